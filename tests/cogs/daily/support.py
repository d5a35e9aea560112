"""Scenario steps for the daily deal."""

from testkit import scripted_player
from testkit.simulated_guild import get_moves, get_text


async def play_daily(sim, member, hand, max_taps=500):
    """Make up to `max_taps` taps in `hand`, and return its text after each."""
    screens = []
    sim.random.seed(1)
    while len(screens) < max_taps and get_moves(hand):
        await sim.tap(member, hand, custom_id=str(scripted_player.choose_greedy_tap(hand.components, sim.random)))
        screens.append(get_text(hand).replace(member.name, "X"))
    return screens


async def open_daily(sim, member, game):
    return (await sim.slash(member, "daily", game=game)).response


async def finish_daily(sim, member, game):
    await play_daily(sim, member, hand := await open_daily(sim, member, game))
    return hand
