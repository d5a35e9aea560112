import re

import pytest

from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import follow_hint, get_open_custom_id

SHORT_GAME_OPTIONS = {"uno": {}, "phase10": {"phases": 1}}


def parse_match_counts(review_text):
    return tuple(map(int, re.search(r"in (\d+) of (\d+) choices", review_text).groups()))


@pytest.mark.parametrize("game", SHORT_GAME_OPTIONS)
async def test_review_shows_three_disagreements_from_result_or_history(sim, game):
    await sim.start_game(game, user_count=1, computers=1, **SHORT_GAME_OPTIONS[game])
    await sim.play_to_end()
    review = (await sim.tap(sim.ana, sim.get_hand(sim.ana), "Review")).response
    matched, choices = parse_match_counts(first_page := get_text(review))
    assert matched < choices
    for _ in range(page_count := min(3, choices - matched)):
        player_move, expert_move = re.search(r"You chose \*\*(.*)\*\*.\n💡 \*\*(.*?)\*\*: ", get_text(review)).groups()
        assert player_move != expert_move and "%" not in get_text(review)
        if page_count > 1:
            await sim.tap(sim.ana, review, get_labels(review)[0])
    assert get_text(review) == first_page

    for member in (sim.ana, sim.binh):
        page = (await sim.slash(member, "history")).response
        await sim.tap(member, page, custom_id=get_open_custom_id(page))
        assert ("Review" in get_labels(page)) == (member is sim.ana)


@pytest.mark.parametrize("game", SHORT_GAME_OPTIONS)
async def test_review_after_following_hints_matches_all_and_skips_stand_in(sim, game):
    await sim.start_game(game, user_count=1, computers=1, clock="60", **SHORT_GAME_OPTIONS[game])
    session = await sim.get_session()
    while not session.table.has_ended:
        if session.status.turn_number % 3 == 0:
            await sim.expire_turn()
            if session.table.stage.name == "paused":
                await sim.tap_public(sim.ana, "Resume")
        else:
            await follow_hint(sim)
    assert session.table.seats[0].attendance.stand_in_turn_numbers
    matched, choices = parse_match_counts(
        get_response_text(await sim.send_tap(sim.ana, sim.get_messages()[-1], f"1:{session.id}::review:"))
    )
    assert matched == choices > 0


@pytest.mark.parametrize("game", SHORT_GAME_OPTIONS)
async def test_review_turn_number_counts_only_own_turns(sim, game):
    await sim.start_game(game, user_count=1, computers=3, **SHORT_GAME_OPTIONS[game])
    session = await sim.get_session()
    await sim.play_to_end()
    review = (await sim.send_tap(sim.ana, sim.get_messages()[-1], f"1:{session.id}::review:")).response
    for _ in range(3):
        [turn_number] = re.findall(r"[Yy]our turn (\d+)", get_text(review))
        assert 1 <= int(turn_number) <= session.table.seats[0].attendance.own_turns
        await sim.tap(sim.ana, review, get_labels(review)[0])
