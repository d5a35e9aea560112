"""The groups in a hand and on the table, as a player reads them."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as replace_struct

from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES
from tests.games.phase10.builders import FILLER_HAND, build_state
from tests.ui.phase10.hand_driver import CONTEXT, HandDriver
from tests.ui.uploaded_emojis import EMOJIS
from ui.phase10.presenter import PRESENTER

EMOJI_CONTEXT = replace(CONTEXT, emojis=EMOJIS)
SET_AND_RUN = "S8: R8 B8 W, R3: B3 B4 W Y6"


def get_lines(state, context=CONTEXT):
    return HandDriver(state, context=context).text.replace("\N{NO-BREAK SPACE}", " ").splitlines()


def test_hand_before_draw_shows_groups_gaps_and_spares():
    state = build_state("R9 B9 G9 R3 B4 G6 Y12 S", FILLER_HAND, phase_numbers=(2, 1), stage="draw")
    assert get_lines(state) == [
        "**Phase 2:** set of 3 + run of 4",
        "🔒 Keep: ❤️9 🔷9 🟩9 + ❤️3 🔷4 ❔ 🟩6",
        "Spare: ⭐12  🚫Skip",
    ]


def test_discard_buttons_with_duplicate_mark_only_needed_copy():
    state = build_state("R3 R3 B4 G12", FILLER_HAND, phase_numbers=(4, 1))
    assert HandDriver(state, context=EMOJI_CONTEXT).labels == ["3", "12", "3🔒", "4🔒"]
    assert HandDriver(state).labels == ["Red 3", "Green 12", "Blue 4🔒"]


def test_hand_before_phase_choice_is_not_grouped():
    state = build_state(FILLER_HAND, FILLER_HAND, rules=replace_struct(HOUSE_RULES, order="any"), stage="choose")
    assert get_lines(state)[1:] == ["❤️1  🔷3  🟩5  ⭐7"]


@pytest.mark.parametrize(
    ("laid", "expected_name", "expected_accepted"),
    [
        (SET_AND_RUN, "set of 8s · run 3-6", "set takes any 8 · run takes 2 or 7"),
        ("R1: R1 B2 G3", "run 1-3", "run takes 4"),
        ("R1: R1 B2 G3 R4 R5 R6 R7 R8 R9 R10 R11 R12", "run 1-12", "run is full"),
        ("C3: Y1 Y5 W", "Yellow cards", "takes any Yellow card"),
        ("K20: B4 B5 W", "run Blue 4-6", "run takes Blue 3 or Blue 7"),
        ("E1: R1 B3", "odds", "takes any odds"),
        ("F32: G2 G8", "Green evens", "takes any Green evens"),
    ],
)
def test_laid_group_of_each_kind_shows_name_and_accepted_cards(laid, expected_name, expected_accepted):
    lines = get_lines(build_state(FILLER_HAND, FILLER_HAND, down={1: laid}))
    assert lines[:2] == [f"-# Binh, 4 left · {expected_name}", f"-# ↳ {expected_accepted}"]


def test_long_mixed_set_is_not_shown_as_one_coloured_card():
    state = build_state("R1", FILLER_HAND, down={1: "S5: R5 R5 B5 G5 Y5 Y5 W, S9: R9 B9 B9 G9 Y9 W W"})
    assert get_lines(state, EMOJI_CONTEXT)[0] == "-# Binh, 4 left · set of 5s · set of 9s"
    picture = PRESENTER.build_picture(GAME.get_view(state, None), CONTEXT)
    faces = [element.face for element in picture.elements if hasattr(element, "face")]
    assert [face.suit.background for face in faces if face.label == "5"] == [(255, 255, 255)]


def test_accepted_cards_with_eleven_discard_buttons_are_omitted_for_several_seats():
    down = dict.fromkeys((1, 2), SET_AND_RUN)
    hand = "R1 B2 G3 Y4 R5 B6 G7 Y9 R10 B11"
    before_draw = HandDriver(build_state(hand, FILLER_HAND, FILLER_HAND, down=down, stage="draw"))
    assert (before_draw.text.count("↳"), before_draw.tap("Draw from deck").text.count("↳")) == (2, 0)


def test_hit_all_with_many_cards_lists_numbers():
    state = build_state("R2 Y7 G8 Y8 R11 R12", FILLER_HAND, down={0: SET_AND_RUN})
    action, _, cards = HandDriver(state).labels[0].partition(": ")
    assert (action, sorted(cards.split(", "))) == ("Hit all", ["2", "7", "8", "8"])
