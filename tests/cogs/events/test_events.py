import re
import sqlite3
from contextlib import closing

import pytest

from storage.results import history, recount
from storage.sqlite.schema import load_migrations
from testkit.simulated_guild import get_buttons, get_response_text, get_text
from tests.past_games import play_quick_win, record_guild_result
from tests.process.database_access import execute_sql
from ui.components import build_button
from ui.message import build_text_message

DAY_SECONDS = 24 * 3600
NEW_YEAR = 1_767_225_600


@pytest.fixture
def organiser(sim):
    return sim.add_user("Organiser", manage_events=True)


def parse_points(message):
    return {name: int(points) for name, points in re.findall(r"([\w ]+)\*\*_* · (\d+) point", get_text(message))}


async def play_scored_game(sim):
    await sim.start_game("uno", user_count=3)
    await play_quick_win(sim)
    return {"Ana": 2, "Binh": 1, "Citra": 0}


async def test_event_board_counts_own_games_and_follows_strike_and_forget_me(sim, organiser):
    await sim.start_game("uno")
    await sim.env.advance_time(1)
    assert "Manage Events" in get_response_text(await sim.slash(sim.ana, "event start", name="Mine"))
    await sim.slash(organiser, "event start", name="@everyone **Night", game="uno")
    board = sim.get_messages()[-1]
    assert "@\u200beveryone \\*\\*Night" in get_text(board)
    await play_quick_win(sim)
    await sim.start_game("phase10")
    await sim.play_until_all_moved()
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    assert not parse_points(board)
    expected_points = await play_scored_game(sim)
    assert parse_points(board) == expected_points

    await play_scored_game(sim)
    moderator, [latest_game, *_] = (
        sim.add_user("Mod", manage_guild=True),
        await history.list_games(sim.bot.database, sim.guild.id, 0, 1),
    )
    await sim.send_tap(
        moderator, (await sim.slash(moderator, "history")).response, f"1:::strike:0:{latest_game.table_id}:yes"
    )
    assert parse_points(board) == expected_points
    await sim.run_and_confirm(sim.citra, "forget-me", "Yes, forget me")
    assert parse_points(board) == {"Ana": 2, "Binh": 1, "Former player": 0}


async def test_event_at_end_time_posts_podium_once_and_stays_viewable(sim, organiser):
    await sim.slash(organiser, "event start", name="Season", ends="2 days")
    expected_points = await play_scored_game(sim)
    await sim.restart()
    await sim.env.advance_time(2 * DAY_SECONDS + 1)
    await sim.bot.database.write("UPDATE events SET has_podium = FALSE")
    await sim.restart()
    [podium] = [message for message in sim.get_messages() if "Season" in get_text(message)]
    assert "🏆" in get_text(podium) and parse_points(podium) == expected_points
    await play_scored_game(sim)
    await sim.slash(organiser, "event start", name="Another")
    assert parse_points((await sim.slash(sim.ana, "event show", name="seas")).response) == expected_points


async def test_event_start_with_five_running_is_refused(sim, organiser):
    for index in range(5):
        await sim.slash(organiser, "event start", name=f"Cup {index}")
    assert "5 events" in get_response_text(await sim.slash(organiser, "event start", name="Sixth"))
    await sim.run_and_confirm(organiser, "event end", "End Cup 2")
    assert "Sixth" in get_text((await sim.slash(organiser, "event start", name="Sixth")).response)


async def test_leaderboard_last_month_orders_tied_wins_by_players_beaten(sim):
    await record_guild_result(sim, "uno", *reversed(sim.users[:6]), ended_at=NEW_YEAR - DAY_SECONDS)
    await record_guild_result(sim, "uno", sim.ana, sim.binh, ended_at=NEW_YEAR)
    board = get_text((await sim.slash(sim.ana, "leaderboard", period="last-month")).response)
    assert re.findall(r"\. _*\*\*(\w+)", board) == [member.name for member in reversed(sim.users[:6])]


async def test_event_show_prefers_exact_name_over_longer_match(sim):
    organiser = sim.add_user("Organiser", manage_events=True)
    for name in ("Week 1", "Week 10"):
        await sim.slash(organiser, "event start", name=name, ends="3 months")
    assert "Week 1\n" in get_response_text(await sim.slash(organiser, "event show", name="week 1"))


async def test_event_end_button_without_permission_is_refused(sim, organiser):
    await sim.slash(organiser, "event start", name="Cup")
    [end_button, _] = get_buttons((await sim.slash(organiser, "event end")).response)
    assert "Manage Events" in get_response_text(
        await sim.send_tap(sim.ana, sim.get_messages()[0], end_button["custom_id"])
    )
    assert ["🎉" in get_text(message) for message in sim.get_messages()] == [True]


async def test_event_tied_points_are_ordered_by_wins(sim, organiser):
    await sim.slash(organiser, "event start", name="Cup")
    await sim.start_game("uno", user_count=3)
    await play_quick_win(sim)
    sim.users[1] = sim.citra
    await sim.start_game("uno")
    await sim.play_until_all_moved()
    await sim.run_and_confirm(sim.ana, "table leave", "Yes, leave")
    await sim.run_and_confirm(organiser, "event end", "End Cup")
    podium = sim.get_messages()[-1]
    assert list(parse_points(podium).items()) == [("Ana", 2), ("Citra", 1), ("Binh", 1)]
    assert "🥉 **Binh" in get_text(podium)


async def test_event_podium_after_forget_me_keeps_winner_first(sim, organiser):
    await sim.slash(organiser, "event start", name="Cup")
    await play_scored_game(sim)
    await sim.run_and_confirm(organiser, "event end", "End Cup")
    await sim.run_and_confirm(sim.ana, "forget-me", "Yes, forget me")
    board = get_response_text(await sim.slash(sim.citra, "event show"))
    assert re.findall(r"([🥇🥈]) \W*([\w ]+\w)", board) == [("🥇", "Former player"), ("🥈", "Binh")]


async def test_event_boards_distinguish_long_names_with_same_prefix(sim, organiser):
    sim.ana, sim.binh = sim.users[:2] = [sim.add_user(f"Team Dragonfire {name}") for name in ("Mia", "Tom")]
    await sim.slash(organiser, "event start", name="Cup")
    board = sim.get_messages()[-1]
    await play_scored_game(sim)
    board_texts = [get_text(board), get_text((await sim.slash(sim.citra, "leaderboard")).response)]
    await sim.run_and_confirm(organiser, "event end", "End Cup")
    assert all(
        re.search("Mia.*Tom", board_text, re.DOTALL) for board_text in (*board_texts, get_text(sim.get_messages()[-1]))
    )


async def test_event_ending_during_recount_excludes_struck_game(sim, organiser):
    await sim.slash(organiser, "event start", name="Cup")
    await play_scored_game(sim)
    [(table_id,)] = execute_sql(sim.database_path, "SELECT table_id FROM results")
    # The strike is stored but its recount is still pending. The restart runs the recount.
    await recount.set_struck(sim.bot.database, sim.guild.id, table_id, struck=True)
    await sim.run_and_confirm(organiser, "event end", "End Cup")
    await sim.restart()
    [podium] = [message for message in sim.get_messages() if "Cup" in get_text(message)]
    assert "🏁" in get_text(podium) and "Ana" not in get_text(podium)


@pytest.mark.parametrize("permission", ["create_events", "manage_events", "manage_guild"])
async def test_event_start_and_end_accept_any_of_three_permissions(sim, permission):
    organiser = sim.add_user("Organiser", **{permission: True})
    await sim.slash(organiser, "event start", name="Cup")
    await sim.run_and_confirm(organiser, "event end", "End Cup")
    assert ["🏁" in get_text(message) for message in sim.get_messages()] == [True]


@pytest.mark.parametrize(
    ("ends", "podium_state", "markers", "expected_text"),
    [
        (None, None, [None], "🎉"),
        (None, None, ["e1", "e1"], "🎉"),
        (NEW_YEAR, "posting", [None], "🏁"),
        (NEW_YEAR, "posting", ["e1", "p1"], "🏁"),
        (NEW_YEAR, "posted", ["p1"], "Old"),
    ],
    ids=["running", "doubled board", "podium due", "podium landed", "over"],
)
async def test_event_from_schema_13_continues_with_one_message(sim, ends, podium_state, markers, expected_text):
    for marker in markers:
        components = [build_button("Everyone", f"1:{marker}::event:1")] if marker else []
        await sim.bot.services.transport.post_message(sim.channel.id, build_text_message("Old", *components))
    board_id = 1 if podium_state == "posted" else sim.get_messages()[0].id
    sim.database_path = sim.database_path.with_name("old.db")
    with closing(sqlite3.connect(sim.database_path)) as connection:
        connection.executescript("".join(load_migrations()[:13]) + "PRAGMA user_version = 13")
    row = (sim.guild.id, sim.channel.id, NEW_YEAR - DAY_SECONDS, ends, board_id, podium_state)
    execute_sql(sim.database_path, "INSERT INTO events VALUES (1, ?, ?, 'en', 'Cup', NULL, ?, ?, ?, ?)", *row)
    await sim.restart()
    [message] = sim.get_messages()
    assert expected_text in get_text(message) and (message.id == board_id) == (ends is None)
    assert "Cup" in get_response_text(await sim.tap(sim.ana, message, custom_id=get_buttons(message)[0]["custom_id"]))


async def test_event_end_with_create_events_refuses_others_event(sim, organiser):
    await sim.slash(organiser, "event start", name="Cup")
    member = sim.add_user("Member", create_events=True)
    assert "someone else's event" in get_response_text(await sim.slash(member, "event end"))
    assert "someone else's event" in get_response_text(
        await sim.send_tap(member, sim.get_messages()[0], "1:::event-end:1")
    )


async def test_event_start_shows_local_end_time_and_refuses_two_years(sim, organiser):
    assert "within a year" in get_response_text(await sim.slash(organiser, "event start", name="Cup", ends="2 years"))
    board = (await sim.slash(organiser, "event start", name="Cup", ends="2026-03-31 21:00 UTC")).response
    assert "<t:1774990800:f>" in get_text(board)


async def test_event_start_refuses_duplicate_name_and_list_shows_dates(sim, organiser):
    await sim.slash(organiser, "event start", name="Cup", ends="2026-01-02")
    assert "already has that name" in get_response_text(await sim.slash(organiser, "event start", name="CUP"))
    await sim.env.advance_time(3 * DAY_SECONDS)
    await sim.slash(organiser, "event start", name="Cup")
    listing_text = str((await sim.slash(sim.ana, "event show")).response.components)
    assert "2026-01-01 – 2026-01-02" in listing_text and "2026-01-04 – …" in listing_text


async def test_ended_event_after_strike_reports_it_and_offers_csv(sim, organiser, moderator):
    await sim.slash(organiser, "event start", name="Cup")
    await sim.start_game("uno")
    await play_quick_win(sim)
    await sim.run_and_confirm(organiser, "event end", "End Cup")
    file = (await sim.tap_public(sim.citra, "Results")).response.attachments[0]
    assert '1,"Ana",1,1,1' in sim.env.backend.cdn.get(file.url).decode("utf-8-sig").splitlines()
    game_page = (await sim.run_and_confirm(moderator, "history", "Open")).response
    await sim.tap(moderator, game_page, "Strike")
    await sim.tap(moderator, game_page, get_buttons(game_page)[0]["label"])
    assert "struck 1 game" in get_response_text(await sim.slash(sim.ana, "event show"))
