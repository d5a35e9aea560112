"""U15, the drawing options, and the clues that the state records."""

import pytest
from msgspec.structs import replace

from games.rng import Rng
from games.uno import events
from games.uno.actions import Call, Draw, Keep, Play, Spin, Take
from games.uno.cards import COLOURS
from games.uno.dealing import draw_cards
from games.uno.game import GAME
from games.uno.state import Clue, StepContext
from tests.games.uno.support import UnoTable, parse_cards

OTHER_HAND = "G1 G2 G3"


def test_draw_with_playable_card_requires_free_draw():
    assert UnoTable("R1 B1 B2", OTHER_HAND).get_refusal_code(Draw()) == "must-play"
    assert UnoTable("R1 B1 B2", OTHER_HAND, free_draw=True).get_legal_actions() == {Play("R1"), Draw()}


def test_draw_unplayable_card_ends_turn():
    table = UnoTable("B1 B2", OTHER_HAND, deck="Y9").apply(Draw())
    assert (table.format_hand(0), table.to_act, table.get_view(0).fresh) == ("B1 B2 Y9", 1, ("Y9",))


def test_u15_drawn_card_may_only_be_played_or_kept():
    table = UnoTable("R1 B1 B2", OTHER_HAND, deck="R9", free_draw=True).apply(Draw())
    assert table.get_legal_actions() == {Play("R9"), Keep()}
    assert table.get_refusal_code(Play("R1")) == table.get_refusal_code(Draw()) == "drawn"
    assert (table.play("R9").format_hand(0), table.to_act) == ("R1 B1 B2", 1)


@pytest.mark.parametrize("deck_size", [1, 50])
def test_u15_keep_is_publicly_identical_to_unplayable_draw(deck_size):
    def get_public_state(table):
        decisions = [GAME.get_decision_number(table.state, seat) for seat in (0, 1)]
        return table.events, table.get_view(None), table.get_view(1), GAME.get_status(table.state), decisions

    playable_table, unplayable_table = (
        UnoTable("B1 B2", OTHER_HAND, deck=deck).truncate_deck(deck_size) for deck in ("R9", "Y9")
    )
    playable_table.set(discards=unplayable_table.discards)
    assert get_public_state(playable_table.apply(Draw()).apply(Keep())) == get_public_state(
        unplayable_table.apply(Draw())
    )


def test_u15_pending_choice_leaves_public_view_unchanged():
    table = UnoTable("B1 B2", OTHER_HAND, deck="R9").truncate_deck(1)
    before = table.get_view(None), table.get_view(1), GAME.get_status(table.state)
    assert table.apply(Draw()).events == ()
    assert (table.get_view(None), table.get_view(1), GAME.get_status(table.state)) == before
    assert table.get_view(0).hand == parse_cards("R9 B1 B2")


def test_draw_until_fit_plays_card_immediately():
    table = UnoTable("B1 B2", OTHER_HAND, deck="Y1 Y2 R9 R8", preset="official").apply(Draw())
    assert table.events == (events.Drew(0, 2), events.Played(0, "R9", drawn=True))
    assert (table.format_hand(0), table.to_act) == ("B1 B2 Y1 Y2", 1)


def test_draw_until_fit_waits_for_colour_or_call_without_keep():
    table = UnoTable("B1 B2", OTHER_HAND, deck="Y1 W+6", preset="official").apply(Draw())
    assert table.get_legal_actions() == {Play("W+6", colour) for colour in COLOURS}
    assert UnoTable("B1", OTHER_HAND, deck="R9", preset="official").apply(Draw()).get_legal_actions() == {
        Play("R9"),
        Call(),
    }


def test_clues_record_lacked_cards_and_gained_count():
    assert UnoTable("B1 B2", OTHER_HAND, deck="Y9").apply(Draw()).get_view(None).clues[0] == Clue(("R5", "R"), 1)
    assert UnoTable("B1 B2", OTHER_HAND, deck="R9").apply(Draw()).play("R9").clues[0] == Clue(("R5", "R"), 0)
    assert UnoTable("B1 B2", OTHER_HAND, deck="Y9", free_draw=True).apply(Draw()).clues[0].lacked is None


def test_clues_record_named_colour_and_attacks_since_stack():
    table = UnoTable("W+4 R1 R2", "B1 B2", deck="R+2 Y1 Y2 Y3").play("W+4", "R").apply(Take())
    assert table.clues == (Clue(named="R", attacks=1), Clue(gained=4, since_stack=4))
    assert table.play("R1").play("R+2").clues[1].attacks == 1


def test_swapped_hand_is_known_only_to_previous_owner():
    table = UnoTable("R7 R1 B2", OTHER_HAND, "Y1 Y2", preset="official").play("R7", target=1)
    assert table.get_view(0).known_cards == ((), ("R1", "B2"), ())
    assert table.get_view(1).known_cards == (parse_cards(OTHER_HAND), (), ())
    assert table.get_view(2).known_cards == table.get_view(None).known_cards == ((), (), ())
    assert table.play("R1").get_view(0).known_cards[1] == ("B2",)


def test_revealed_cards_are_tracked_through_swap_until_played():
    table = UnoTable("Wroulette B7 B1 B2", "G1", deck="Y7 B3", preset="official").play("Wroulette").apply(Spin("B"))
    assert [clue.revealed for clue in table.get_view(None).clues] == [(), ("B3", "Y7")]
    assert [clue.revealed for clue in table.play("B7", target=1).clues] == [("B3", "Y7"), ()]
    assert table.play("B1").play("B3").clues[0].revealed == ("Y7",)


def test_refill_without_cards_raises():
    state = replace(UnoTable("G1", "G2").state, deck=("G3",))
    with pytest.raises(RuntimeError, match="the deck is empty"):
        draw_cards(state, 0, 2, StepContext(Rng(bytes(32), 0), []))
