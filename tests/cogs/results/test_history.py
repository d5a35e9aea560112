import copy
import re

import pytest
from msgspec.structs import replace
from openskill.models import PlackettLuce

from games.phase10.state import ScoreLine, ScoreSheet
from sessions.transitions import game_end
from storage.results import ratings, recount
from testkit.simulated_guild import get_buttons, get_labels, get_response_text, get_text
from tests.past_games import record_guild_result


async def open_history(sim):
    assert get_response_text(await sim.slash(sim.ana, "history"))
    return sim.get_messages(sim.ana)[-1]


async def score_after_hands(sim, hand_count):
    """Score the running Phase 10 game with `hand_count` generated score sheets."""

    def add_sheets_and_score(draft):
        lines = tuple(ScoreLine(seat, 8, seat % 2 == 0, 125, 2500) for seat in range(len(draft.table.seats)))
        sheets = tuple(ScoreSheet(hand, "out", 0, False, lines) for hand in range(1, hand_count + 1))
        draft.table.progress.state = replace(draft.table.progress.state, sheets=sheets, hand_number=hand_count + 1)
        game_end.score_game(draft)

    await sim.apply_change(add_sheets_and_score)


async def test_history_without_games_suggests_start_command(sim):
    listing = await open_history(sim)
    assert "`/uno start`" in get_text(listing)
    assert get_labels(listing) == []


async def test_history_lists_newest_first_in_pages(sim):
    for winner in sim.users:
        await record_guild_result(sim, "uno", winner, "easy", cut_short=winner is sim.ana)
    listing = await open_history(sim)
    assert re.findall(r"\*\*(\w+)", get_text(listing)) == ["Giang", "Fitri", "Eko", "Dewi", "Citra"]
    assert "cut short" not in get_text(listing)
    await sim.tap(sim.ana, listing, "Next (1/2)")
    assert re.findall(r"\*\*(\w+)", get_text(listing)) == ["Binh", "Ana"]
    assert get_labels(listing) == ["Open", "Open", "Next (2/2)"]
    assert "cut short" in get_text(listing)


async def test_history_shows_erased_player_as_former_player(sim):
    await record_guild_result(sim, "uno", sim.binh, sim.ana)
    await sim.bot.database.write("UPDATE players SET user_id = NULL, name = NULL WHERE name = 'Binh'")
    assert "**Former player**" in get_text(await open_history(sim))


async def test_history_open_and_back_navigate_without_public_changes(sim):
    await sim.start_game("uno")
    winner = re.search(r"\w+ wins!", get_text(await sim.play_to_end()))[0]
    for _ in range(5):
        await record_guild_result(sim, "uno", sim.citra, "easy")
    await sim.restart()
    before = copy.deepcopy([message.components for message in sim.get_messages()])
    listing = await open_history(sim)
    for label in ("Next (1/2)", "Open"):
        await sim.tap(sim.ana, listing, label)

    assert winner in get_text(listing)
    assert get_labels(listing) == ["Back", "Download the record", "Details", "Review"]
    assert "Seed: " in get_response_text(await sim.tap(sim.ana, listing, "Details"))
    await sim.tap(sim.ana, listing, "Back")
    await sim.tap(sim.ana, listing, "Back")
    assert "Next (2/2)" in get_labels(listing)
    assert [message.components for message in sim.get_messages()] == before


async def test_history_of_60_hand_game_pages_through_every_score_sheet(sim):
    sim.users[1:6] = [sim.add_user("_*" * 8 + str(index)) for index in range(5)]
    await sim.start_game("phase10", user_count=6)
    await score_after_hands(sim, 60)
    listing = await open_history(sim)
    await sim.tap(sim.ana, listing, "Open")
    standings = get_text(listing)
    await sim.tap(sim.ana, listing, "Scores")
    hand_numbers = list(map(int, re.findall(r"Hand (\d+) scores", "".join(await sim.read_pages(sim.ana, listing)))))
    assert hand_numbers == list(range(1, 62))  # Hand 61 is the unfinished one.
    await sim.tap(sim.ana, listing, "Back")
    assert get_text(listing) == standings and "Scored as it stood" in standings


async def test_history_in_other_guild_neither_lists_nor_opens_game(sim):
    await sim.start_game("phase10")
    await score_after_hands(sim, 1)
    listing = await open_history(sim)
    custom_ids = [get_buttons(listing)[0]["custom_id"]]
    await sim.tap(sim.ana, listing, "Open")
    custom_ids.append(get_buttons(listing)[1]["custom_id"])

    other_guild = sim.env.create_guild("Elsewhere")
    ana, channel = other_guild.add_member(sim.ana.user), other_guild.create_text_channel("cards")
    assert "No game has finished" in get_response_text(await ana.slash(channel, "history"))
    for custom_id in custom_ids:
        refusal = await sim.send_tap(ana, sim.get_messages(ana, channel)[0], custom_id)
        assert "not one of the games" in get_response_text(refusal)


async def test_history_open_of_running_game_is_refused(sim):
    await sim.start_game("uno")
    custom_id = f"1:::history-game:0:{(await sim.get_session()).id}"
    assert "not one of the games" in get_response_text(await sim.send_tap(sim.ana, await open_history(sim), custom_id))


@pytest.mark.parametrize("suffix", ["history:-1", "history:", "history:" + "9" * 30, "history-sheets:0:abc"])
async def test_history_malformed_custom_id_is_refused(sim, suffix):
    assert "not one that I understand" in get_response_text(
        await sim.send_tap(sim.ana, await open_history(sim), f"1:::{suffix}")
    )


async def test_history_download_sends_file_and_keeps_game_open(sim):
    await sim.start_game("uno")
    await sim.play_to_end()
    listing = await open_history(sim)
    for label in ("Open", "Download the record"):
        await sim.tap(sim.ana, listing, label)
    assert sim.get_messages(sim.ana)[-1].attachments
    assert "Back" in get_labels(listing)


async def test_history_after_recount_shows_leaderboard_ratings(sim, monkeypatch):
    await sim.start_game("uno")
    assert "Rating 1050 (+50)" in get_text(await sim.play_to_end())
    monkeypatch.setattr(ratings, "_MODEL", PlackettLuce(mu=1000.0, sigma=200.0, beta=400.0))
    await recount.request_all_recounts(sim.bot.database)
    await recount.recount_guild(sim.bot.database, sim.guild.id)
    await sim.restart()
    [(top_rating,)] = await sim.bot.database.read("SELECT ROUND(MAX(mu)) FROM ratings")
    assert top_rating != 1050
    assert f"{top_rating:.0f}" in get_text((await sim.slash(sim.ana, "leaderboard")).response)
    assert f"Rating {top_rating:.0f}" in get_response_text(await sim.run_and_confirm(sim.ana, "history", "Open"))
