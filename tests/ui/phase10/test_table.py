import re
from importlib.resources import files
from random import Random
from typing import get_args

from msgspec.structs import replace

from games.interface import Refusal
from games.phase10 import events
from games.phase10.actions import Discard
from games.phase10.game import GAME
from games.phase10.phases import STANDARD_PHASES
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES
from tests.games.phase10.builders import FILLER_HAND, apply_actions, build_rng, build_state, deal_hand
from tests.ui.phase10.hand_driver import CONTEXT
from ui.context import RenderContext
from ui.phase10.presenter import PRESENTER

NO_BREAK = "\N{NO-BREAK SPACE}"
TRANSLATOR = CONTEXT.translate
SET_AND_RUN = "S8: R8 B8 W, R3: B3 B4 W Y6"


def test_seat_shows_cards_phase_score_skip_and_wild_values():
    state = build_state("S R1", FILLER_HAND, "R2", phase_numbers=(1, 1, 2), totals=(0, 0, 45), down={2: SET_AND_RUN})
    view = GAME.get_view(apply_actions(state, Discard("S", 2)), None)
    assert PRESENTER.format_seat_status(view, 2, CONTEXT).replace(NO_BREAK, "_").splitlines() == [
        "1 card · Skip waiting",
        "-# phase_2_·_45_pts",
        "8_8_W · 3_4_W=5_6",
    ]
    assert PRESENTER.format_seat_status(view, 1, CONTEXT).replace(NO_BREAK, " ").endswith("needs 2 sets of 3")


def test_score_sheet_is_available_after_next_deal():
    state = apply_actions(build_state("R1", "R6 B10 S", totals=(10, 5), down={0: SET_AND_RUN}), Discard("R1"))
    view = GAME.get_view(deal_hand(state), None)
    assert PRESENTER.format_score_sheet(view, 1, CONTEXT).splitlines() == [
        "### Hand 1 scores",
        "-# Ana discarded ❤️1.",
        "Ana went out.",
        "**Ana** · +0 → **10**",
        "-# ✓ finished phase 1",
        "**Binh** · +40 → **45**",
        "-# tries phase 1 again · ❤️6 🔷10 🚫Skip",
        "-# Points are for cards left in hand: fewer is better.",
    ]
    assert PRESENTER.format_score_sheet(view, 2, CONTEXT) is None
    assert (
        PRESENTER.format_standing(GAME.get_standings(state).seats[0], HOUSE_RULES, TRANSLATOR)
        == "1 of 10 phases · 10 pts"
    )


def test_score_sheet_announces_playoff():
    down = dict.fromkeys((0, 1), SET_AND_RUN)
    state = apply_actions(build_state("R1", "R2", phase_numbers=(10, 10), totals=(5, 0), down=down), Discard("R1"))
    assert "replay set of 5 + set of 3" in PRESENTER.format_score_sheet(GAME.get_view(state, None), 1, CONTEXT)
    assert "Play-off" in PRESENTER.format_board(GAME.get_view(deal_hand(state), None), CONTEXT)


def test_every_event_except_deck_draw_has_text():
    step = GAME.start(replace(HOUSE_RULES, phases=STANDARD_PHASES[:2], order="any"), 4, build_rng())
    emitted_events = [*step.events, events.Reshuffled(), events.HandReturned(1), events.Dealt(9, 0, "W", True)]
    emitted_events += [events.HandEnded(ending, None) for ending in get_args(events.Ending) if ending != "out"]
    while GAME.get_outcome(state := step.state) is None:
        if action := GAME.computers["normal"](GAME.get_view(state, state.current), Random(0)):
            step = GAME.apply(state, state.current, action, build_rng(state.decision))
        else:
            step = GAME.deal(state, build_rng(state.decision))
        emitted_events += step.events
    assert set(map(type, emitted_events)) == set(get_args(events.Event))
    assert {type(event) for event in emitted_events if not PRESENTER.format_event(event, CONTEXT)} == {events.Drew}


def test_every_refusal_and_ending_has_text():
    source = (files("games.phase10") / "legality.py").read_text(encoding="utf-8")
    codes = {
        *re.findall(r'"(phase10-[a-z-]+)"', source),
        *(f"phase10-needs-natural-in-{natural_in}" for natural_in in ("phase", "group")),
    }
    assert len({PRESENTER.format_refusal(Refusal(code), CONTEXT) for code in codes}) == len(codes) > 10
    reasons = ["finished", "several-finished", "lowest-total", "playoff", "last-player", "unfinished"]
    assert all(TRANSLATOR(f"phase10-ended-{reason}") for reason in reasons)


def test_rules_page_reflects_preset_differences():
    house, official = (
        PRESENTER.format_rules_page(rules, RenderContext(TRANSLATOR, ())).splitlines()
        for rules in (HOUSE_RULES, OFFICIAL_RULES)
    )
    natural, skip_once, last_card, skip = (line for line in official if line not in house)
    assert "Each group" in natural
    assert "cannot be skipped again" in skip_once
    assert "may be hit" in last_card
    assert "15 for a Skip" in skip


def test_rules_text_follows_options():
    short = replace(OFFICIAL_RULES, phases=STANDARD_PHASES[:2], winner="lowest-total")
    assert PRESENTER.format_rules_summary(short, TRANSLATOR) == "Official rules · 2 phases · lowest total wins"
    assert "1. 2 sets of 3\n2. set of 3 + run of 4\n###" in PRESENTER.format_rules_page(
        short, RenderContext(TRANSLATOR, ())
    )
    custom = replace(OFFICIAL_RULES, skip_hits="next", advancing="everyone")
    assert PRESENTER.format_rules_summary(custom, TRANSLATOR).splitlines() == [
        "Custom rules · 10 phases · lowest total wins",
        "Unlike Mattel's rules: All advance every hand · Skip the next player",
    ]
    assert "the next player loses a turn" in PRESENTER.format_rules_page(custom, RenderContext(TRANSLATOR, ()))
