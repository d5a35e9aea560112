"""Request counts and update timing for actions in the middle of a No Mercy turn."""

from testkit.simulated_guild import get_labels, get_text
from tests.games.uno.support import UnoTable

OTHER_HANDS = ("G1 G2 G3", "Y1 Y2 Y3")


async def start_with_two_cards(sim):
    await sim.start_game("uno", user_count=3)
    await sim.set_game_state(UnoTable("R1 B2", *OTHER_HANDS).state)
    sim.env.http_requests.clear()


async def test_uno_call_costs_one_request_and_is_shown_with_card(sim):
    await start_with_two_cards(sim)
    await sim.tap_in_hand(sim.ana, "UNO")
    assert len(sim.env.http_requests) == 1
    await sim.tap_in_hand(sim.ana, "Red 1")
    for message in (sim.get_hand(sim.binh), sim.find_public("My hand")):
        assert "called **UNO**" in get_text(message)
        assert "Catch" not in get_labels(message)


async def test_catch_button_appears_and_disappears_immediately(sim):
    await start_with_two_cards(sim)
    await sim.tap_in_hand(sim.ana, "Red 1")
    assert all("Catch" in get_labels(message) for message in (sim.get_hand(sim.citra), sim.find_public("My hand")))
    await sim.tap_in_hand(sim.ana, "UNO")
    assert not any("Catch" in get_labels(message) for message in (sim.get_hand(sim.citra), sim.find_public("My hand")))


async def test_deferred_update_already_sent_with_turn_is_not_resent(sim):
    await start_with_two_cards(sim)
    await sim.tap_in_hand(sim.ana, "UNO", "Red 1")
    sim.env.http_requests.clear()
    await sim.env.advance_time(20)
    assert not sim.env.http_requests
