"""Phase 10's lesson: one hand on phase 2, which is the first with both a set and a run."""

from msgspec.structs import replace

from games.phase10.cards import DECK, parse_cards, remove_cards
from games.phase10.flow import start_game
from games.phase10.rules import HOUSE_RULES
from games.phase10.state import Seat, State
from games.rng import Rng
from ui.lesson import LEARNER_SEAT, Lesson, LessonStep
from ui.phase10.moves import DRAW, GO_OUT, TAKE

_HANDS = (parse_cards("R1 B2 Y4 G6 R7 B7 G7 Y8 B12 S"), parse_cards("Y1 G2 R5 R8 B8 G8 B9 R10 B10 Y10"))
_DRAW_ORDER = parse_cards("R11 G3 G12 W Y11")
_DISCARDS = parse_cards("G9")


def _build_initial_state() -> State:
    undrawn_cards = remove_cards(DECK, (*_HANDS[0], *_HANDS[1], *_DRAW_ORDER, *_DISCARDS))
    return replace(
        start_game(HOUSE_RULES, len(_HANDS), Rng(b"", 0)).state,
        seats=(Seat(phase=1), Seat(total=35)),
        hand_number=2,
        dealer=1,
        current=LEARNER_SEAT,
        hands=_HANDS,
        deck=undrawn_cards + _DRAW_ORDER[::-1],
        discards=_DISCARDS,
    )


LESSON = Lesson(
    _build_initial_state(),
    len(_HANDS),
    (
        LessonStep("set", DRAW, reason="draw"),
        LessonStep(
            "discard", "discard:B12", opponent_moves=(DRAW, "lay:8=R8B8G8/10=R10B10Y10", "discard:B9"), reason="discard"
        ),
        LessonStep("run", DRAW, reason="draw"),
        LessonStep("skip", "discard:S:1", reason="skip"),
        LessonStep("draw-again", DRAW),
        LessonStep("lay-down", "lay:7=R7B7G7/1=R1B2WY4", reason="lay-down"),
        LessonStep("hit", "hit:Y8:0", reason="hit"),
        LessonStep("discard-again", "discard:G12", opponent_moves=(DRAW, "discard:R5"), reason="discard"),
        LessonStep("take", TAKE, reason="take"),
        LessonStep("go-out", GO_OUT, reason="go-out"),
    ),
)
