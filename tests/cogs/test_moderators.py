import asyncio
from random import Random

from storage import player_store
from storage.factory import open_database
from storage.player_store import Player
from storage.results import recording, recount, totals
from storage.results.rating_calculator import RatingCalculator, Walkover
from storage.results.recording import GameResult, SeatResult
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import get_open_custom_id, select_option
from tests.past_games import play_quick_win, record_guild_result
from tests.process.database_access import execute_sql


async def get_leaderboard_text(sim):
    return get_text((await sim.slash(sim.ana, "leaderboard")).response)


async def test_strike_needs_confirmation_and_can_be_undone(sim, moderator):
    await record_guild_result(sim, "uno", sim.ana, sim.binh)
    board_without_game = await get_leaderboard_text(sim)
    await sim.start_game("uno")
    await play_quick_win(sim)
    board_with_game = await get_leaderboard_text(sim)
    player_page = (await sim.slash(sim.ana, "history")).response
    await sim.tap(sim.ana, player_page, custom_id=get_open_custom_id(player_page))
    assert "Strike" not in get_labels(player_page)

    page = (await sim.slash(moderator, "history")).response
    await sim.tap(moderator, page, custom_id=get_open_custom_id(page))
    await sim.tap(moderator, page, "Strike")
    assert await get_leaderboard_text(sim) == board_with_game
    confirm_custom_id = page.components[0]["components"][-1]["components"][0]["custom_id"]
    assert "Manage Server" in get_response_text(await sim.send_tap(sim.ana, player_page, confirm_custom_id))
    await sim.tap(moderator, page, "Yes, strike it")
    assert await get_leaderboard_text(sim) == board_without_game and "Struck" in get_text(page)
    await sim.tap(moderator, page, "Undo strike")
    assert await get_leaderboard_text(sim) == board_with_game


def generate_games(count):
    random, all_players = Random(3), [Player(player_id, player_id, f"P{player_id}") for player_id in range(1, 9)]
    for index in range(count):
        guild_id = 1 + index % 5 // 4
        participants = random.sample(
            all_players[:6] if guild_id == 1 else all_players[6:], 2 if guild_id == 2 else random.randint(2, 4)
        )
        has_leaver = random.random() < 0.5
        seats = tuple(
            SeatResult(
                player.player_id,
                None,
                place,
                place,
                None,
                True,
                False,
                {"hands": place},
                is_leaver,
                walkover=Walkover.ONCE_A_DAY if is_leaver else None,
            )
            for place, player in enumerate(participants, 1)
            for is_leaver in [has_leaver and place == len(participants)]
        )
        yield f"t{index}", guild_id, participants, GameResult(1_790_000_000.0 + 9000 * index, "finished", False, seats)


async def store_games(database, games):
    def write_games(connection):
        for table_id, guild_id, participants, result in games:
            for player in participants:
                player_store.upsert_player(connection, guild_id, player)
            recording.record_result(connection, table_id, guild_id, "uno", result)

    await database.run_transaction(write_games)


def dump_totals(path):
    rated_query = """SELECT table_id, seat, counts, rating, rating_change
               FROM results JOIN result_seats ON result_id = id WHERE NOT struck"""
    return [
        sorted(execute_sql(path, query), key=str)
        for query in (
            rated_query,
            *(f"SELECT * FROM {name}" for name in (*totals.TOTALS_TABLES, "ratings", "walkovers")),
        )
    ]


async def test_recount_with_concurrent_results_excludes_struck_games(tmp_path, monkeypatch):
    games, loop = list(generate_games(130)), asyncio.get_running_loop()
    struck_database, reference_database = (
        await open_database(tmp_path / "struck.db"),
        await open_database(tmp_path / "clean.db"),
    )
    await store_games(reference_database, [game for game in games if game[0] not in ("t0", "t41")])
    await store_games(struck_database, games[:120])
    original_method, pending_batches = RatingCalculator.score_results, [games[125:], games[120:125]]

    def store_batch_then_rate(self, rows):
        if pending_batches and isinstance(rows, list):
            asyncio.run_coroutine_threadsafe(store_games(struck_database, pending_batches.pop()), loop).result()
        return original_method(self, rows)

    monkeypatch.setattr(RatingCalculator, "score_results", store_batch_then_rate)
    for table_id in ("t0", "t41"):
        await recount.set_struck(struck_database, 1, table_id, struck=True)
    await recount.recount_guild(struck_database, 1)
    assert not pending_batches
    for database in (struck_database, reference_database):
        await database.close()
    assert dump_totals(struck_database.path) == dump_totals(reference_database.path)
    assert not execute_sql(struck_database.path, "SELECT * FROM recounts")


async def test_ban_removes_seats_survives_forget_me_and_can_be_lifted(sim, moderator):
    await sim.start_game("uno", user_count=3, computers=1)
    session = await sim.get_session()
    assert "Manage Messages" in get_response_text(await sim.slash(sim.ana, "mod bar", player=sim.binh))
    await sim.slash(moderator, "mod bar", player=sim.binh)
    assert session.find_seat(sim.binh.id) is None
    await sim.run_and_confirm(sim.binh, "forget-me", "Yes, forget me")
    assert "barred" in get_response_text(
        await sim.send_tap(sim.binh, sim.get_messages()[0], f"1:{session.id}::take-over:1")
    )
    await sim.env.advance_time(24 * 3600)
    sim.channel = sim.guild.create_text_channel("other")
    assert "barred" in get_response_text(await sim.slash(sim.binh, "uno start"))
    await sim.slash(sim.ana, "uno start")
    assert "barred" in get_response_text(await sim.tap_public(sim.binh, "Join"))
    await sim.slash(moderator, "mod unbar", player=sim.binh)
    await sim.tap_public(sim.binh, "Join")
    assert "Binh" in get_text(sim.find_public("Join"))


async def test_ban_by_seated_moderator_keeps_opponent_seated(sim, moderator):
    sim.users[1] = moderator
    await sim.start_game("uno")
    assert "keeps their seat" in get_response_text(await sim.slash(moderator, "mod bar", player=sim.ana))
    assert (await sim.get_session()).table.stage.name == "playing"


async def test_lobby_host_can_kick_lock_and_disable_rating(sim):
    await sim.open_lobby("uno", user_count=3)
    await sim.slash(sim.ana, "table kick", player=sim.citra)
    assert "removed you" in get_response_text(await sim.tap_public(sim.citra, "Join"))
    panel = (await sim.tap_public(sim.ana, "Options")).response
    for choice in ("Locked: nobody else joins", "Unrated"):
        await select_option(sim, panel, choice)
    assert "locked" in get_response_text(await sim.tap_public(sim.users[3], "Join"))
    assert "Unrated" in get_text(sim.find_public("Join"))
    sim.seated_users = sim.users[:2]
    await sim.tap_public(sim.ana, "Start")
    assert "Not rated" in get_text(await sim.play_to_end()) and "Ana" not in await get_leaderboard_text(sim)
