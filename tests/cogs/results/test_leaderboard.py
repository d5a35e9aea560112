import re

import pytest

from testkit.limits import assert_within_limits
from testkit.simulated_guild import get_buttons, get_labels, get_response_text, get_text
from tests.cogs.results.support import populate_leaderboard
from tests.past_games import record_guild_result
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height
from ui.translator import Translator


def parse_caller_rows(message):
    return re.findall(r"\*\*(\d+)\*\*\. __\*\*(\w+)", get_text(message))


async def test_standings_show_rating_changes_that_survive_restart(sim):
    await sim.start_game("uno")
    table_id = (await sim.get_session()).id
    await sim.play_until_all_moved()
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    changes_pattern = r"Ana.*\n.*1050 \(\+50\)\n.*Binh.*\n.*950 \(−50\)"
    assert re.search(changes_pattern, get_text(sim.find_public("Rematch")))

    await sim.restart()
    result = (await sim.bot.services.tables.get_session(table_id)).table.result
    assert [(seat.rating, seat.rating_change, seat.forfeited) for seat in result.seats] == [
        (1050, 50, False),
        (950, -50, True),
    ]
    assert re.search(r"Ana.* 1050\?", get_text((await sim.slash(sim.ana, "leaderboard")).response))


async def test_standings_of_early_scored_game_show_not_rated(sim):
    await sim.start_game("phase10")
    while (await sim.get_session()).status.hand_number == 1:
        await sim.make_computer_move(sim.random)
    await sim.run_and_confirm(sim.ana, "table end", "Score it now")
    await sim.tap_public(sim.binh, "Agree")
    standings = get_text(sim.find_public("Rematch"))
    assert "Not rated" in standings and "Rating" not in standings


async def test_public_leaderboard_tap_opens_ephemeral_copy(sim):
    await populate_leaderboard(sim)
    public = (await sim.slash(sim.ana, "leaderboard", game="uno")).response
    before = get_text(public)
    # In the unrated section, every player but the winner has one loss, so they tie for second place.
    assert parse_caller_rows(public) == [("24", "Ana"), ("2", "Ana")]

    await sim.tap(sim.binh, public, "Next (1/3)")
    (copy,) = sim.get_messages(sim.binh)
    assert parse_caller_rows(copy) == [("23", "Binh")] and "Player 11" in get_text(copy) and "Ana" not in get_text(copy)
    await sim.tap(sim.binh, copy, "Next (2/3)")
    (copy,) = sim.get_messages(sim.binh)
    assert "Player 21" in get_text(copy) and get_labels(copy) == ["◀", "Next (3/3)"]
    assert get_text(sim.get_messages()[0]) == before


async def test_leaderboard_computer_games_have_separate_pages(sim):
    await populate_leaderboard(sim)
    await sim.tap(sim.ana, (await sim.slash(sim.ana, "leaderboard", game="uno")).response, "Show all")
    (copy,) = sim.get_messages(sim.ana)
    assert "Player 10" in get_text(copy) and "?" not in get_text(copy)
    await sim.tap(sim.ana, copy, "Back")
    assert "by rating" in get_text(sim.get_messages(sim.ana)[0])


async def test_leaderboard_week_resets_and_all_time_persists(sim):
    await populate_leaderboard(sim)
    week = get_text((await sim.slash(sim.ana, "leaderboard", game="uno", period="week")).response)
    assert re.search(r"Player 1\*\* · 1 win\n.*1 game · beat \d+ · rating 10\d\d\?", week)
    await sim.env.advance_time(7 * 86400)
    assert "No games this week" in get_text((await sim.slash(sim.ana, "leaderboard", period="week")).response)
    assert "Ana" in get_text((await sim.slash(sim.ana, "leaderboard")).response)


async def test_full_leaderboard_with_escaped_names_fits_limits(sim):
    await populate_leaderboard(sim, "*" * 32)
    for options in ({}, {"game": "uno"}):
        assert_within_limits((await sim.slash(sim.ana, "leaderboard", **options)).response.components)


@pytest.mark.parametrize("argument", ["", "chess:all:1:0", "uno:year:1:0", "uno:all:1:-1"])
async def test_leaderboard_malformed_page_is_refused(sim, argument):
    await sim.slash(sim.ana, "leaderboard")
    response = get_response_text(await sim.send_tap(sim.ana, sim.get_messages()[0], f"1:::board:{argument}"))
    assert response == Translator()("refused-malformed")


@pytest.mark.parametrize("period", ["all", "week"])
async def test_leaderboard_tied_players_share_place(sim, period):
    for pair in (sim.users[:2], sim.users[2:4]):
        await record_guild_result(sim, "uno", *pair, ended_at=sim.env.now().timestamp())
    board = get_text((await sim.slash(sim.ana, "leaderboard", period=period)).response)
    assert re.findall(r"\*\*(\d)\*\*\.", board) == ["1", "1", "3", "3"]


async def test_leaderboard_shows_caller_by_current_nickname(sim):
    await record_guild_result(sim, "uno", sim.ana, sim.binh)
    sim.env.backend.get_member(sim.guild.id, sim.ana.id).nick = "Annie"
    assert "Annie" in get_text((await sim.slash(sim.ana, "leaderboard")).response)


async def test_leaderboard_duplicate_names_keep_suffixes_across_pages(sim):
    await populate_leaderboard(sim, "Sam")
    first_page = (await sim.slash(sim.ana, "leaderboard", game="uno")).response
    second_page = get_response_text(await sim.tap(sim.ana, first_page, "Next (1/3)"))
    assert re.findall(r"Sam \((\d+)\)", second_page) == [str(suffix) for suffix in range(11, 21)]


async def test_leaderboard_of_two_games_fits_phone_and_expands(sim):
    await populate_leaderboard(sim)
    public = (await sim.slash(sim.ana, "leaderboard")).response
    assert estimate_height(public.components) <= MAX_HEIGHT_PIXELS and get_labels(public) == ["Show all"] * 2
    assert (
        re.findall(r"\*\*(\d+)\*\*\.|(⋯)", get_text(public))
        == [("1", ""), ("2", ""), ("3", ""), ("", "⋯"), ("24", "")] * 2
    )
    expanded_text = get_response_text(await sim.tap(sim.ana, public, custom_id=get_buttons(public)[1]["custom_id"]))
    assert "No Mercy" in expanded_text and "Player 10" in expanded_text and "Against computers" in expanded_text
