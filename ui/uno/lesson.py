"""No Mercy's lesson: the end of a hand in which one opponent is close to the card limit."""

from msgspec.structs import replace

from games.rng import Rng
from games.uno.cards import DECKS, Card, Cards, is_number, remove_cards, sort_cards
from games.uno.dealing import start_game
from games.uno.rules import PRESETS
from games.uno.state import State
from ui.lesson import LEARNER_SEAT, Lesson, LessonStep

_SEAT_COUNT = 3


def _parse_cards(notation: str) -> Cards:
    return tuple(map(Card, notation.split()))


def _build_initial_state() -> State:
    rules = PRESETS["house"]
    learner_hand, last_hand = _parse_cards("R8 B4 G+2 Y9 Y9 W"), _parse_cards("R4 B3 Y+2 G6 Y3 Y4 R0 B1 B8")
    scripted_cards, draw_order, discards = _parse_cards("R2 B7 Y5"), _parse_cards("R6 B6 Y6 Y7 G3"), _parse_cards("R3")
    deck = remove_cards(DECKS[rules.deck], (*learner_hand, *last_hand, *scripted_cards, *draw_order, *discards))
    # After its `scripted_cards`, seat 1 holds 21 numbers, so a stack of 4 takes it to `rules.limit`.
    number_cards = tuple(filter(is_number, deck))[:21]
    return replace(
        start_game(rules, _SEAT_COUNT, Rng(b"", 0)).state,
        hands=tuple(map(sort_cards, (learner_hand, scripted_cards + number_cards, last_hand))),
        fresh=((),) * _SEAT_COUNT,
        deck=draw_order + remove_cards(deck, number_cards),
        discards=discards,
        colour="R",
        to_act=LEARNER_SEAT,
    )


LESSON = Lesson(
    _build_initial_state(),
    _SEAT_COUNT,
    (
        LessonStep("match-colour", "play:R8", opponent_moves=("play:R2", "play:R4"), reason="keep-wild"),
        LessonStep("match-number", "play:B4", opponent_moves=("play:B7", "play:B3"), reason="keep-wild"),
        LessonStep("wild", screen="W"),
        LessonStep("choose-colour", "play:W:Y", opponent_moves=("play:Y5", "play:Y+2"), reason="colour"),
        LessonStep("stack", "play:G+2", opponent_moves=("take", "play:G6"), reason="stack"),
        LessonStep("limit", "draw"),
        LessonStep("play-drawn", "play:G3", opponent_moves=("play:Y3",), reason="play-drawn"),
        LessonStep("call", "uno", reason="call"),
        LessonStep("catch", "play:Y9", opponent_moves=("play:Y4",)),
        LessonStep("go-out", "play:Y9"),
    ),
)
