"""Lists the tips that apply to a first-time player's current decision."""

from games.phase10.cards import SKIP, WILD
from games.phase10.legality import list_single_hits, list_skippable_seats
from games.phase10.view import View
from ui.tips import Tip, build_tip
from ui.translator import Translator


def list_tips(view: View, seat: int, translate: Translator) -> list[Tip]:
    """Return the applicable tips in priority order. There are none outside the turn of `seat`."""
    if not view.is_own_turn or view.stage == "choose":
        return []
    has_drawn, tips = view.stage == "play", []
    if has_drawn and list_single_hits(view):
        tips.append(build_tip("phase10-tip-hit", translate))
    if has_drawn and SKIP in view.hand and list_skippable_seats(view):
        tips.append(build_tip("phase10-tip-skip", translate))
    if view.seats[seat].down:
        return [*tips, build_tip("phase10-tip-go-out", translate)]
    if not has_drawn:
        kinds = dict.fromkeys(need.kind for need in view.get_phase(seat))
        return [Tip(kind, translate("phase10-tip-kind", kind=kind)) for kind in kinds]
    return [*tips, build_tip("phase10-tip-wild", translate)] if WILD in view.hand else tips
