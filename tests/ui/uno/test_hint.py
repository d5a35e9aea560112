from typing import get_args

import pytest

from games.uno.actions import Call
from games.uno.computers.expert import choose_expert_action
from games.uno.computers.reasons import Reason
from games.uno.game import GAME
from tests.games.uno.computers.support import OTHER_HAND, VARIANTS, iter_states
from tests.games.uno.support import UnoTable
from ui.context import RenderContext
from ui.names import MAX_NAME_LENGTH
from ui.translator import LANGUAGES, Translator
from ui.uno.hint import build_hint

CONTEXT = RenderContext(Translator("en"), ("Ana", "Bo", "Cy"))


def test_hint_has_button_label_and_reason():
    assert (
        build_hint(UnoTable("B1 B2", OTHER_HAND).get_view(0), CONTEXT).text
        == "**Draw a card**: none of your cards fits."
    )
    stacked = UnoTable("R+2 B1 B2", OTHER_HAND).play("R+2")
    assert build_hint(stacked.get_view(1), CONTEXT).text == "**Take 2**: you cannot pass it on."


def test_hint_lists_every_tap_with_call_first():
    table = UnoTable("W B1", OTHER_HAND)
    assert build_hint(table.get_view(0), CONTEXT).text.startswith("**UNO! → Wild → Blue**: ")
    assert build_hint(table.apply(Call()).get_view(0), CONTEXT).text.startswith("**Wild → Blue**: ")


def test_hint_names_swap_target():
    table = UnoTable("R7 G1 G2 G3 Y1 Y2 Y3", "B1 B2 B3 B4 B6 B8", "B9", preset="official")
    assert build_hint(table.get_view(0), CONTEXT).text == "**Red 7 → Cy**: you get a smaller hand for yours."


def test_hint_prefers_catch_to_any_move():
    assert (
        build_hint(UnoTable("R1 B1", OTHER_HAND).play("R1").get_view(1), CONTEXT).text
        == "**Catch**: Ana has not called UNO."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_reason_has_text(language):
    for reason in get_args(Reason):
        assert Translator(language)(f"uno-hint-{reason}", name="Bo", colour="Red", count=2).endswith(".")


@pytest.mark.parametrize("language", LANGUAGES)
def test_hint_fits_one_short_line_in_every_state(language):
    context = RenderContext(Translator(language), ("_" * MAX_NAME_LENGTH,) * 6)
    for options, seat_count in VARIANTS:
        for state in iter_states(choose_expert_action, options, seat_count, max_steps=50):
            line = build_hint(GAME.get_view(state, state.to_act), context).text
            assert len(line) < 200 and "\n" not in line
