import re

import pytest

from testkit.simulated_guild import get_labels, get_text


def parse_winner_name(standings):
    return re.search(r"🏆 (\w+)", get_text(standings))[1]


@pytest.mark.parametrize("player_count", [2, 6])
@pytest.mark.parametrize("rules", ["house", "official"])
@pytest.mark.parametrize(("game", "options"), [("uno", {}), ("phase10", {"phases": 1})])
async def test_game_played_by_buttons_appears_on_leaderboard(sim, game, options, rules, player_count):
    await sim.start_game(game, player_count, rules=rules, **options)
    standings = await sim.play_to_end()

    board = get_text((await sim.slash(sim.ana, "leaderboard", game=game)).response)
    rows = {member.name: re.search(rf"{member.name}.*\n.*", board)[0] for member in sim.seated_users}
    assert "1 win in 1 game · 100%" in rows.pop(parse_winner_name(standings))
    assert all("0 wins in 1 game · 0%" in row for row in rows.values())
    assert "computers" not in board


@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_game_against_computers_is_counted_separately(sim, game):
    await sim.start_game(game, user_count=1, computers=2)
    assert await sim.play_to_end()

    board = get_text((await sim.slash(sim.ana, "leaderboard")).response)
    assert re.search(r"Against computers.*\n.*Ana.*\n.* in 1 game", board)
    assert "Chip" not in board
    assert "No games yet" in board


async def test_phase10_game_leaves_score_sheet_per_hand_and_one_table(sim):
    await sim.start_game("phase10", phases=2)
    standings = await sim.play_to_end()

    *sheets, last = sim.get_messages()
    assert last is standings
    assert len(sheets) >= 2
    for hand_number, sheet in enumerate(sheets, 1):
        assert re.search(rf"[Hh]and {hand_number}\b", get_text(sheet))
        assert not get_labels(sheet)


async def test_rematch_opens_one_lobby_with_same_rules_and_computers(sim):
    await sim.start_game("uno", rules="official", computers=1)
    await sim.play_to_end()
    await sim.tap_public(sim.binh, "Rematch")
    await sim.tap_public(sim.ana, "Rematch")

    lobby = get_text(sim.find_public("Join"))
    assert "Mattel's rules" in lobby
    assert re.search(r"Binh.*host\n.*Chip.*\n.*Ana", lobby)
    assert sim.find_public("Rematch")
