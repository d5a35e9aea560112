import pytest
from msgspec.structs import replace

from games.phase10.game import GAME
from games.phase10.groups import Group
from games.phase10.rules import OFFICIAL_RULES
from tests.games.phase10.builders import FILLER_HAND, build_state
from tests.ui.phase10.hand_driver import CONTEXT
from ui.ids import SCREEN, parse_id
from ui.phase10.discards import build_discard_buttons
from ui.phase10.laid_groups import summarize_laid_groups
from ui.phase10.picture import build_picture


def test_long_groups_of_different_kinds_render_differently():
    state, renderings = build_state("R1", FILLER_HAND, down={1: "S2: R2 R2"}), []
    for kind, value in (("S", 2), ("C", 0), ("E", 0), ("F", 0)):
        table = (Group(kind, value, ("R2",) + ("W",) * 11), Group("S", 3, ("B3",) * 8))
        view = GAME.get_view(replace(state, table=table, owners=(1, 1)), None)
        renderings.append((summarize_laid_groups(view, 1, CONTEXT), build_picture(view, CONTEXT).encode_png()))
    assert len({summary for summary, _ in renderings}) == len({image for _, image in renderings}) == 4


@pytest.mark.parametrize("opponent_count", [1, 2])
def test_skip_with_immune_opponent_opens_prompt(opponent_count):
    state = build_state("S R1 B9", *[FILLER_HAND] * opponent_count, rules=OFFICIAL_RULES)
    seats = (state.seats[0], replace(state.seats[1], just_skipped=True), *state.seats[2:])
    *_, skip = build_discard_buttons(GAME.get_view(replace(state, seats=seats), 0), None, CONTEXT)
    assert "Skip" in skip["label"] and parse_id(skip["custom_id"]).verb == SCREEN
