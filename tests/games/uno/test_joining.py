import pytest

from games.uno.actions import Draw, Take
from games.uno.events import Reshuffled
from games.uno.game import GAME
from tests.games.uno.support import UnoTable, build_filler_hand, list_all_cards


@pytest.mark.parametrize(("largest_hand_size", "expected_count"), [(2, 7), (9, 9), (24, 24)])
def test_u20_late_joiner_gets_largest_hand_size_and_at_least_seven(largest_hand_size, expected_count):
    table = UnoTable("R1", build_filler_hand(largest_hand_size))
    assert GAME.get_join_timing(table.state) == "now"
    assert table.join().counts == (1, largest_hand_size, expected_count) and table.still_in == (0, 1, 2)


@pytest.mark.parametrize("deck_size", [1, 7, 8])
def test_u20_join_with_short_deck_preserves_drawn_card(deck_size):
    table = UnoTable("B1 B2", "G1", deck="R9").truncate_deck(deck_size).apply(Draw())
    before = list_all_cards(table.state)
    assert table.join().events == ((Reshuffled(),) if deck_size < 8 else ())
    assert table.get_view(0).drawn == "R9" and table.counts[2] == 7 and list_all_cards(table.state) == before


def test_u20_join_is_refused_when_full_or_after_player_is_out():
    assert GAME.get_join_timing(UnoTable("R1", "R2", "R3", "R4", "R6", "R7").state) is None
    assert GAME.get_join_timing(UnoTable("R1", "R2", "R3").play("R1").state) is None
    assert (
        GAME.get_join_timing(UnoTable("R+2 W W", build_filler_hand(23), "R3").play("R+2").apply(Take()).state) is None
    )
    assert GAME.get_join_timing(UnoTable("R1", "R2").leave(1).state) is None


def test_u20_match_join_waits_for_next_deal_with_zero_points():
    table = UnoTable("R+2 W W", build_filler_hand(23), ending=500).play("R+2").apply(Take())
    assert GAME.get_join_timing(table.state) == "next-deal"
    assert table.join().deal().counts == (7, 7, 7)
    assert [seat.score for seat in GAME.get_standings(table.state).seats] == [250, 0, 0]
