import re
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from bot.cli import main
from cogs.daily import messages
from cogs.daily.attempt import MIN_MOVES, PLAYER_SEAT, Attempt, find_deal
from games.phase10.game import GAME as PHASE10
from sessions.state.seats import HumanSeat
from sessions.transitions import gameplay as rules_of_play
from sessions.transitions.gameplay import apply_action
from storage import dailies
from storage.results.periods import to_day_number
from storage.settings import UserPreferences
from storage.sqlite.schema import load_migrations
from testkit import scripted_player
from testkit.simulated_guild import get_buttons, get_labels, get_moves, get_response_text, get_text
from tests.cogs.daily.support import finish_daily, open_daily, play_daily
from tests.cogs.support import set_preference
from tests.process.database_access import execute_sql
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height
from ui.translator import LANGUAGES, Translator

DAY_SECONDS = 24 * 3600
parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


@parametrize_games
async def test_daily_same_moves_give_same_private_game_once(sim, game):
    sim.users[1] = other_member = sim.add_user("Bin")
    first_hand = await open_daily(sim, sim.ana, game)
    assert "Hint" not in get_labels(first_hand)
    screens = await play_daily(sim, sim.ana, first_hand)
    assert screens == await play_daily(sim, other_member, await open_daily(sim, other_member, game))
    assert "Par" in screens[-1] and "1 day" in screens[-1] and not sim.get_messages()
    assert not execute_sql(sim.database_path, "SELECT * FROM results")

    result = get_text(first_hand)
    assert "Bin" in get_response_text(await sim.tap(sim.ana, first_hand, "Board"))

    other_guild = sim.env.create_guild("Elsewhere")
    guest, lounge = other_guild.add_member(sim.ana.user), other_guild.create_text_channel("lounge")
    reopened = (await guest.slash(lounge, "daily", game=game)).response
    assert get_text(reopened) == result
    assert "Bin" not in get_response_text(await sim.tap(guest, reopened, "Board"))


@parametrize_games
async def test_daily_after_restart_and_midnight_can_be_continued(sim, game):
    hand = await open_daily(sim, sim.ana, game)
    await play_daily(sim, sim.ana, hand, max_taps=2)
    offered_moves = scripted_player.list_moves(hand.components)
    await sim.restart()
    sim.channel = sim.guild.create_text_channel("other")
    assert scripted_player.list_moves((await open_daily(sim, sim.ana, game)).components) == offered_moves

    await sim.env.advance_time(DAY_SECONDS)
    menu = (await sim.slash(sim.ana, "daily")).response
    await sim.tap(sim.ana, menu, "Continue")
    assert scripted_player.list_moves(menu.components) == offered_moves
    await play_daily(sim, sim.ana, menu)
    assert "2 days" in get_text(await finish_daily(sim, sim.ana, game))
    assert "2 days" in get_text((await sim.slash(sim.ana, "stats")).response)
    expired_custom_id = str(offered_moves[0]._replace(verb="daily", decision=None))
    assert "no longer open" in get_response_text(
        await sim.send_tap(sim.binh, (await sim.slash(sim.binh, "daily")).response, expired_custom_id)
    )


async def test_daily_record_before_day_ends_is_withheld(sim, tmp_path):
    result = await finish_daily(sim, sim.ana, "phase10")
    table_id = f"x{to_day_number(sim.env.now().timestamp())}phase10"
    assert "until the day is over" in get_response_text(await sim.send_tap(sim.ana, result, f"1:{table_id}::record:"))
    assert "Seed:" not in get_response_text(await sim.send_tap(sim.ana, result, f"1:{table_id}::details:"))
    await sim.env.advance_time(DAY_SECONDS)
    followup = (await sim.send_tap(sim.ana, result, f"1:{table_id}::record:")).followups[0]
    (tmp_path / "daily.json").write_bytes(await followup.attachments[0].read())
    assert main(["replay", str(tmp_path / "daily.json")]) == 0
    rules = sim.bot.services.tables.games["phase10"].get_daily_rules
    assert rules(1).phases != rules(2).phases


async def test_daily_share_has_no_spoilers_and_forget_me_erases_streak(sim):
    result = await finish_daily(sim, sim.ana, "uno")
    await sim.tap(sim.ana, result, "Share")
    assert "already shared" in get_response_text(await sim.tap(sim.ana, result, "Share"))
    [share_message] = sim.get_messages()
    assert (
        "Ana" in get_text(share_message) and "par" in get_text(share_message) and "place" not in get_text(share_message)
    )
    assert "matched the expert" in get_response_text(await sim.tap(sim.ana, result, "Review"))
    await sim.run_and_confirm(sim.ana, "forget-me", "Yes, forget me")
    assert await dailies.count_streak(sim.bot.database, sim.ana.id, to_day_number(sim.env.now().timestamp())) == 0
    assert not execute_sql(sim.database_path, "SELECT * FROM daily_entrants")


@pytest.mark.parametrize(("game", "name"), [("uno", "No Mercy"), ("phase10", "Phase 10")])
async def test_daily_result_includes_game_name(sim, game, name):
    assert name in get_text(await finish_daily(sim, sim.ana, game))


async def test_daily_phase_is_named_by_groups(sim):
    await sim.env.advance_time((4 - to_day_number(sim.env.now().timestamp())) % 10 * DAY_SECONDS)
    hand = await open_daily(sim, sim.ana, "phase10")
    assert "**Your phase:** run of 8" in get_text(hand)
    details = get_response_text(await sim.tap(sim.ana, hand, "More"))
    screens = await play_daily(sim, sim.ana, await open_daily(sim, sim.ana, "phase10"))
    assert "laid down the phase (run of 8)" in "".join(screens) and "✓ finished run of 8" in screens[-1]
    assert not [screen for screen in (details, *screens) if re.search(r"(?i)phase\s1\b", screen)]


@pytest.mark.parametrize(
    ("game", "line_pattern"), [("phase10", r"\*\* · \+\d+ → \*\*\d+\*\*"), ("uno", r"(?m)^(?:[🥇🥈🥉]|\W*\d\W).* · ")]
)
async def test_daily_result_after_restart_lists_every_seat(sim, game, line_pattern):
    await finish_daily(sim, sim.ana, game)
    await sim.restart()
    assert len(re.findall(line_pattern, get_text(await open_daily(sim, sim.ana, game)))) == 4


async def test_daily_result_too_tall_for_phone_is_paginated(sim, monkeypatch):
    monkeypatch.setattr(messages, "MAX_HEIGHT_PIXELS", 500)
    result = await finish_daily(sim, sim.ana, "phase10")
    first_page = get_text(result)
    await sim.tap(sim.ana, result, "Next (1/2)")
    assert (first_page + get_text(result)).count(" → ") == 4 and "Share" in get_labels(result)


@parametrize_games
async def test_daily_board_shows_par(sim, game):
    result = await finish_daily(sim, sim.ana, game)
    [par] = re.findall(r"the expert in your seat: (.*)", get_text(result))
    assert f"Par: {par}" in get_response_text(await sim.tap(sim.ana, result, "Board"))


@parametrize_games
@pytest.mark.parametrize("language", LANGUAGES)
async def test_daily_result_and_full_board_fit_phone(sim, monkeypatch, game, language):
    await finish_daily(sim, sim.ana, game)
    [own_entrant] = await dailies.load_entrants(
        sim.bot.database, sim.guild.id, to_day_number(sim.env.now().timestamp()), game
    )

    async def load_fake_entrants(*_):
        return [
            *(own_entrant._replace(user_id=index, name="W" * 15 + chr(64 + index), place=0) for index in range(1, 20)),
            own_entrant,
        ]

    monkeypatch.setattr(dailies, "load_entrants", load_fake_entrants)
    await sim.bot.services.preferences.set_preferences(sim.ana.id, UserPreferences(language=language))
    message = await open_daily(sim, sim.ana, game)
    assert estimate_height(message.components) <= MAX_HEIGHT_PIXELS
    await sim.tap(sim.ana, message, Translator(language)("daily-board"))
    assert "WWW" in get_text(message) and estimate_height(message.components) <= MAX_HEIGHT_PIXELS


async def test_daily_share_shows_date_only_for_earlier_day(sim):
    date = sim.env.now().date().isoformat()
    await finish_daily(sim, sim.ana, "uno")
    await sim.tap(sim.binh, await finish_daily(sim, sim.binh, "uno"), "Share")
    await sim.env.advance_time(DAY_SECONDS)
    menu = (await sim.slash(sim.ana, "daily")).response
    await sim.tap(sim.ana, menu, "Result")
    await sim.tap(sim.ana, menu, "Share")
    assert [re.findall(r"\d+-\d+-\d+", get_text(message)) for message in sim.get_messages()] == [[], [date]]


def assert_lasts_min_moves(attempt):
    for _ in range(MIN_MOVES):
        assert attempt.standing is None
        view = attempt.game.get_view(attempt.table.progress.state, PLAYER_SEAT)
        attempt = attempt.apply_change(
            partial(apply_action, seat=PLAYER_SEAT, action=attempt.game.computers["expert"](view, Random(0))), 0
        )


@pytest.mark.parametrize("day", range(20))
def test_find_deal_on_any_day_lasts_min_moves(day):
    key = dailies.AttemptKey(user_id=1, day=day, game="phase10")
    for secret in (b"x", b"y"):
        assert_lasts_min_moves(Attempt.create(PHASE10, key, secret, find_deal(PHASE10, day, secret), 0))


async def test_daily_repeated_command_leaves_one_hand(sim):
    for _ in range(3):
        await open_daily(sim, sim.ana, "uno")
    assert len(sim.get_messages(sim.ana)) == 1


async def test_daily_board_for_erased_attempt_stores_nothing(sim):
    result = await finish_daily(sim, sim.ana, "uno")
    [board_custom_id] = [button["custom_id"] for button in get_buttons(result) if button["label"] == "Board"]
    await sim.run_and_confirm(sim.ana, "forget-me", "Yes, forget me")
    assert "no longer open" in get_response_text(
        await sim.send_tap(sim.ana, sim.get_messages(sim.ana)[-1], board_custom_id)
    )
    assert not execute_sql(sim.database_path, "SELECT user_id FROM dailies UNION SELECT user_id FROM daily_entrants")


async def test_daily_after_settings_change_rerenders_hand(sim):
    hand = await open_daily(sim, sim.ana, "phase10")
    await play_daily(sim, sim.ana, hand, max_taps=1)
    emoji_labels = get_labels(hand)
    await set_preference(sim, sim.ana, "Card names")
    assert get_labels(hand) != emoji_labels and "More" in get_labels(hand)
    await set_preference(sim, sim.ana, "Tiếng Việt")
    assert "Thêm" in get_labels(hand)


async def test_hand_and_games_commands_find_unfinished_daily(sim):
    offered_moves = get_moves(await open_daily(sim, sim.ana, "uno"))
    await sim.restart()
    assert get_moves((await sim.slash(sim.ana, "hand")).response) == offered_moves
    listing = (await sim.slash(sim.ana, "games")).response
    await sim.tap(sim.ana, listing, "Continue")
    assert get_moves(listing) == offered_moves


@pytest.mark.parametrize("verb", [":m:", ":s:"], ids=["move", "screen"])
async def test_daily_stale_tap_gets_same_warning_as_table(sim, verb):
    async def get_stale_tap_warnings(hand):
        draw_custom_id = next(button["custom_id"] for button in get_moves(hand) if button["label"].startswith("Draw"))
        await sim.tap(sim.ana, hand, custom_id=draw_custom_id)
        await sim.send_tap(sim.ana, hand, draw_custom_id.replace(":m:", verb))
        return [line for line in get_text(hand).splitlines() if "⚠️" in line]

    await sim.start_game("phase10", user_count=1, computers=1)
    table_warnings = await get_stale_tap_warnings(sim.get_hand(sim.ana))
    assert await get_stale_tap_warnings(await open_daily(sim, sim.ana, "phase10")) == table_warnings != []


async def test_daily_board_sorts_best_first_and_shares_tied_places(sim):
    for member in sim.users[:4]:
        result = await finish_daily(sim, member, "uno")
    for member, place, score in zip(sim.users, (3, 1, 3, 3), (40, 0, 5, 40), strict=False):
        await sim.bot.database.write(
            "UPDATE dailies SET place = ?, score = ? WHERE user_id = ?", place, score, member.id
        )
    board = get_response_text(await sim.tap(sim.users[3], result, "Board"))
    assert re.findall(r"\*\*(\d)\*\*\. _*\*\*(\w+)", board) == [
        ("1", "Binh"),
        ("2", "Citra"),
        ("3", "Ana"),
        ("3", "Dewi"),
    ]


async def test_daily_streak_after_missed_day_resets(sim):
    await finish_daily(sim, sim.ana, "uno")
    await sim.env.advance_time(DAY_SECONDS)
    assert "1 day" in get_response_text(await sim.slash(sim.ana, "daily"))
    await sim.env.advance_time(DAY_SECONDS)
    assert "1 day" not in get_response_text(await sim.slash(sim.ana, "daily"))
    assert "1 day" in get_text(await finish_daily(sim, sim.ana, "uno"))


async def test_daily_deal_with_different_secret_differs(sim):
    async def get_dealt_hand(member):
        await open_daily(sim, member, "phase10")
        [(snapshot,)] = execute_sql(sim.database_path, "SELECT snapshot FROM dailies WHERE user_id = ?", member.id)
        return re.search(rb'"hands":\[\[.*?\]', snapshot)[0]

    dealt_hand = await get_dealt_hand(sim.ana)
    assert await get_dealt_hand(sim.binh) == dealt_hand
    await sim.bot.database.write("UPDATE installation SET secret = ?", b"another" * 4)
    assert await get_dealt_hand(sim.citra) != dealt_hand


async def test_hand_command_prefers_channel_table_then_latest_daily(sim):
    uno_hand = await open_daily(sim, sim.citra, "uno")
    await open_daily(sim, sim.citra, "phase10")
    await play_daily(sim, sim.citra, uno_hand, max_taps=1)
    offered_moves = get_moves(uno_hand)
    assert get_moves((await sim.slash(sim.citra, "hand")).response) == offered_moves
    await sim.start_game("uno")
    assert "Play next" in get_labels((await sim.slash(sim.citra, "hand")).response)


@pytest.mark.parametrize("secret", [1, 2, 3])
async def test_daily_on_phase_2_day_lasts_min_moves(sim, secret):
    await sim.bot.database.write("UPDATE installation SET secret = ?", bytes([secret]) * 32)
    await sim.env.advance_time((1 - to_day_number(sim.env.now().timestamp())) % 10 * DAY_SECONDS)
    assert get_moves(await open_daily(sim, sim.ana, "phase10"))
    key = dailies.AttemptKey(sim.ana.id, to_day_number(sim.env.now().timestamp()), "phase10")
    saved_row = await dailies.load_attempt(sim.bot.database, key)
    assert_lasts_min_moves(Attempt.from_row(PHASE10, key, bytes([secret]) * 32, saved_row))


async def test_daily_deal_search_runs_once_per_day_across_restart(sim, monkeypatch):
    seats, original_begin = [], rules_of_play.start_game

    def record_begin(draft, **kwargs):
        seats.append(draft.table.seats[PLAYER_SEAT])
        original_begin(draft, **kwargs)

    monkeypatch.setattr(rules_of_play, "start_game", record_begin)
    await open_daily(sim, sim.ana, "uno")
    await sim.restart()
    seats.clear()
    await open_daily(sim, sim.binh, "uno")
    assert [type(seat) for seat in seats] == [HumanSeat]
    assert len(execute_sql(sim.database_path, "SELECT DISTINCT par, redeals FROM dailies")) == 1


async def test_daily_schema_upgrade_keeps_started_deal(sim):
    key = dailies.AttemptKey(sim.ana.id, to_day_number(sim.env.now().timestamp()), "phase10")
    deal = dailies.DailyDeal(29, b'{"place":2,"score":35,"earned":true,"counters":{}}')
    started_row = Attempt.create(PHASE10, key, bytes(32), deal, sim.env.now().timestamp()).to_row()
    sim.database_path = sim.database_path.with_name("old.db")
    with closing(sqlite3.connect(sim.database_path)) as connection:
        connection.executescript("".join(load_migrations()[:13]) + "PRAGMA user_version = 13")
    execute_sql(sim.database_path, "UPDATE installation SET secret = zeroblob(32)")
    execute_sql(sim.database_path, f"INSERT INTO dailies VALUES ({', '.join('?' * 11)})", *key, *started_row)
    await sim.restart()
    hands = [await open_daily(sim, member, "phase10") for member in (sim.ana, sim.binh)]
    assert get_moves(hands[0]) == get_moves(hands[1])
    assert execute_sql(sim.database_path, "SELECT redeals, par FROM dailies") == [deal, deal]
