import dataclasses
from dataclasses import replace as replace_field
from random import Random

import pytest
from msgspec.structs import replace

from games.phase10.actions import LayDown
from games.phase10.game import GAME
from games.phase10.phases import STANDARD_PHASES
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES
from tests.games.phase10 import oracle
from tests.games.phase10.builders import (
    FILLER_HAND,
    build_lay_down,
    build_rng,
    build_state,
    deal_hand,
    parse_groups,
    parse_phase,
)
from tests.ui.phase10.hand_driver import CONTEXT, HandDriver
from tests.ui.uploaded_emojis import EMOJIS
from ui.ids import parse_id
from ui.phase10.presenter import PRESENTER

SET_AND_RUN = "S8: R8 B8 W, R3: B3 B4 W Y6"
HAS_PHASE_2 = "R9 B9 G9 R4 B5 G6 Y7 Y1 R12 B11 W"
LONG_NAMES_CONTEXT = replace_field(CONTEXT, labels=tuple(f"{'*' * 15}{seat}" for seat in range(6)))


def build_phase_2_hand(hand=HAS_PHASE_2, **changes):
    return HandDriver(build_state(hand, FILLER_HAND, phase_numbers=(2, 1), **changes))


def normalize_actions(actions):
    return {oracle.normalize_groups(action.groups) if isinstance(action, LayDown) else action for action in actions}


def test_hand_plain_turn_takes_two_taps():
    before = HandDriver(build_state(FILLER_HAND, FILLER_HAND, stage="draw", discards="R2 G6"))
    assert before.labels == ["Draw from deck", "Take Green 6"]
    after = before.tap("Take Green 6")
    assert after.labels == ["Green 5", "Green 6", "Yellow 7", "Red 1🔒", "Blue 3🔒"]
    assert "New card: " in before.tap("Draw from deck").text
    off_turn = after.tap("Red 1")
    assert (off_turn.state.current, off_turn.buttons) == (1, [])


def test_hand_omits_drawn_card_after_it_is_laid_down():
    hand = build_phase_2_hand("R9 B9 G9 R4 B5 G6 Y1 R12 B11", stage="draw", deck=("Y7", "Y7")).tap("Draw from deck")
    assert "New card: " in hand.text
    assert "New card: " not in hand.click(hand.enabled_buttons[0]).text


def test_hand_with_emojis_has_one_button_per_card_four_per_row():
    state, context = (
        build_state("R1 R1 B3 G5 Y7 W", FILLER_HAND),
        replace_field(CONTEXT, emojis=EMOJIS, arrangement="number"),
    )
    rows = PRESENTER.build_hand_panel(GAME.get_view(state, 0), "", context).play_rows
    assert [[component["label"] for component in row["components"]] for row in rows] == [
        ["1", "1", "3", "5"],
        ["7", "Wild"],
    ]
    hand = HandDriver(state, context=context)
    assert [hand.click(button).state.discards[-1] for button in hand.enabled_buttons[:2]] == ["R1", "R1"]


def test_hand_shows_missing_count_and_groups_by_phase():
    grouped = build_phase_2_hand("R9 B9 R4 B5 G6 Y7")
    assert grouped.text.count("❔") == 1
    assert "1\xa0short" in HandDriver(grouped.state, context=replace_field(CONTEXT, arrangement="number")).text
    by_colour = HandDriver(build_state("R9 B1 R2 B5 B5", FILLER_HAND, phase_numbers=(8, 1)))
    assert by_colour.labels == ["Red 2", "Red 9", "Blue 1🔒", "Blue 5🔒"]


def test_hand_omits_take_for_skip_and_labels_hand_ending_draw():
    state = build_state(FILLER_HAND, FILLER_HAND, stage="draw", discards="S", deck=(), reshuffles=2)
    assert HandDriver(state).labels == ["Draw: ends the hand"]


def test_hand_renders_with_empty_discard_pile():
    state = HandDriver(build_state(FILLER_HAND, FILLER_HAND, stage="draw")).tap("Take Yellow 12").state
    assert all(HandDriver(state, seat=seat).text for seat in (0, 1))
    assert "Top discard: none" in PRESENTER.format_board(GAME.get_view(state, None), CONTEXT)


def test_best_lay_down_takes_one_tap_and_others_take_two():
    hand = build_phase_2_hand("R9 B9 G9 R4 B5 G6 Y7 Y8 R12 B1 B1")
    assert hand.tap("Lay down 9 9 9 + 4-7").state.seats[0].down
    assert hand.tap("Other ways").labels == ["Lay down 9 9 9 + 5-8", "Pick cards", "Back"]
    assert hand.tap("Other ways", "Back").labels == hand.labels


def open_picker(hand):
    alternatives = hand.tap("Other ways")
    return alternatives if alternatives.menu else alternatives.tap("Pick cards")


def test_picker_takes_one_selection_per_group():
    completed_picker = (
        open_picker(build_phase_2_hand())
        .choose("Red 9", "Blue 9", "Green 9")
        .choose("Red 4", "Blue 5", "Green 6", "Yellow 7")
    )
    assert completed_picker.tap("Lay down 9 9 9 + 4-7").state.seats[0].down
    assert completed_picker.tap("Back", "Back", "Back").labels == build_phase_2_hand().labels


def test_picker_allows_extra_cards_and_wild_position():
    run = (
        open_picker(build_phase_2_hand())
        .choose("Red 9", "Blue 9", "Green 9")
        .choose("Wild", "Red 4", "Blue 5", "Green 6", "Yellow 7")
    )
    assert run.labels == ["3-7", "4-8", "Back"]
    assert run.tap("3-7", "Lay down 9 9 9 + W 4 5 6 7").state.table == parse_groups("S9: R9 B9 G9, R3: W R4 B5 G6 Y7")


def test_picker_invalid_selection_explains_and_prompts_again():
    first = open_picker(build_phase_2_hand("R9 B9 G9 R4 B5 G6 Y1 R12 B11 W"))
    assert "do not make it: set of 3" in first.choose("Red 9", "Blue 9", "Red 4").text
    greedy = first.choose("Red 9", "Blue 9", "Wild")
    assert "could not be laid down" in greedy.text and greedy.menu == first.menu


def test_picker_allows_all_wild_group_only_if_rules_do():
    def pick_wild_group(rules):
        hand = HandDriver(build_state("R9 B9 G9 Y1 W W W", FILLER_HAND, rules=rules))
        return open_picker(hand).choose("Red 9", "Blue 9", "Green 9").choose(*["Wild"] * 3)

    assert pick_wild_group(HOUSE_RULES).tap("5s", "Lay down 9 9 9 + W W W as 5s").state.table[1].value == 5
    assert "⚠️" in pick_wild_group(OFFICIAL_RULES).text


def test_picker_reaches_group_whose_only_natural_is_extra():
    rules = replace(OFFICIAL_RULES, phases=(parse_phase("R3"),))
    assert (
        build_lay_down("R2: W W W R5")
        in HandDriver(build_state("W W W R5 S", FILLER_HAND, rules=rules)).find_reachable_actions()
    )


@pytest.mark.parametrize("rules", [HOUSE_RULES, OFFICIAL_RULES])
@pytest.mark.parametrize(
    ("hand", "phase_number"), [("R3 B3 G3 R8 B8 W S", 1), ("R9 B9 R4 B4 B5 G6 W W S", 2), ("R1 B3 R5 G5 W W W W", 4)]
)
def test_hand_before_lay_down_reaches_every_legal_move(hand, phase_number, rules):
    hand = HandDriver(build_state(hand, FILLER_HAND, "R2", phase_numbers=(phase_number, 1, 1), rules=rules))
    assert normalize_actions(GAME.get_legal_actions(hand.view)) <= normalize_actions(hand.find_reachable_actions())


def test_alternative_lay_downs_are_paged():
    first = build_phase_2_hand("R2 B5 G8 W W W W W W W W").tap("Other ways")
    next_label = next(label for label in first.labels if label.startswith("Next"))
    assert not set(first.labels[:4]) & set(first.tap(next_label).labels)


def test_hit_button_names_card_and_group_with_both_ends_for_wild():
    hand = HandDriver(build_state("W G8 R11 R12", FILLER_HAND, down={0: "S1: R1 B1 G1", 1: SET_AND_RUN}))
    assert hand.labels[0] == "Hit all: Green 8, Wild"
    alternatives = hand.tap("Other ways")
    assert [
        label for label in alternatives.labels + alternatives.tap("Next (1/2)").labels if label.startswith("Hit")
    ] == [
        "Hit Green 8 on set of 8s (Binh)",
        "Hit Wild on your set of 1s",
        "Hit Wild on set of 8s (Binh)",
        "Hit Wild as 2 on run 3-6 (Binh)",
        "Hit Wild as 7 on run 3-6 (Binh)",
    ]
    assert hand.tap("Hit all: Green 8, Wild").view.hand == ("R11", "R12")


@pytest.mark.parametrize("rules", [HOUSE_RULES, OFFICIAL_RULES])
@pytest.mark.parametrize("last_card", ["S", "Y9", "R12"])
def test_go_out_lays_down_hits_and_discards_in_one_tap(rules, last_card):
    hand = build_phase_2_hand(f"R9 B9 G9 R3 R4 B5 G6 Y7 Y8 W {last_card}", rules=rules)
    assert hand.tap("Go out").state.sheets[-1].out_seat == 0
    assert "Go out" not in build_phase_2_hand().labels


def test_skip_prompts_only_with_several_targets():
    assert HandDriver(build_state("S R1", FILLER_HAND)).tap("Skip").state.discards[-1] == "S"
    prompt = HandDriver(build_state("S R1", FILLER_HAND, FILLER_HAND)).tap("Skip")
    assert prompt.labels == ["Skip Binh", "Skip Citra", "Back"]
    assert prompt.tap("Skip Citra").state.seats[2].skip_waiting


@pytest.mark.parametrize(("hand", "down", "label"), [("W R1", None, "Wild"), ("G8 R1", {0: SET_AND_RUN}, "Red 1")])
def test_discard_likely_mistake_asks_confirmation(hand, down, label):
    prompt = HandDriver(build_state(hand, FILLER_HAND, down=down)).tap(label)
    assert prompt.labels == ["Discard anyway", "Back"]
    assert prompt.tap("Discard anyway").state.current == 1


def test_discard_last_card_needs_no_confirmation():
    assert (
        HandDriver(build_state("W", FILLER_HAND, down={0: SET_AND_RUN}, rules=OFFICIAL_RULES)).tap("Wild").state.sheets
    )


def test_discard_with_complete_phase_confirms_once_per_hand():
    state = build_phase_2_hand().tap("Yellow 1", "Discard anyway").state
    next_turn = HandDriver(replace(state, current=0, stage="play"))
    assert next_turn.tap("Red 12").state.current == 1
    assert not GAME.get_view(state, 1).held_back
    assert not GAME.get_view(deal_hand(state), 0).held_back


@pytest.mark.parametrize(
    ("hand", "laid"),
    [("W W R8 G7 B2", SET_AND_RUN), ("W R8 B8 G8 Y8 R7 B7 G7 R2 B2", "R3: B3 W W Y6, R3: W G4 W W, R9: R9 W")],
)
def test_hand_with_full_table_fits_limits_and_reaches_every_move(hand, laid):
    state = build_state(
        hand, *[FILLER_HAND] * 5, phase_numbers=[2] * 6, down=dict.fromkeys(range(6), laid), rules=OFFICIAL_RULES
    )
    hand = HandDriver(state, context=dataclasses.replace(LONG_NAMES_CONTEXT, emojis=EMOJIS))
    assert set(GAME.get_legal_actions(hand.view)) <= hand.find_reachable_actions()


@pytest.mark.parametrize(("rules", "seats"), [(HOUSE_RULES, 2), (OFFICIAL_RULES, 6)])
def test_random_taps_finish_game(rules, seats):
    random = Random(seats)
    state = GAME.start(replace(rules, phases=STANDARD_PHASES[:2]), seats, build_rng()).state
    while GAME.get_outcome(state) is None:
        hand = HandDriver(state if state.is_in_play else deal_hand(state))
        while hand.enabled_buttons:
            progress_buttons = [
                button for button in hand.enabled_buttons if button["label"].startswith(("Lay", "Hit", "Go out"))
            ]
            hand = hand.click(
                random.choice(progress_buttons if progress_buttons and random.random() < 0.7 else hand.enabled_buttons)
            )
        state = hand.state
    assert all(
        PRESENTER.format_score_sheet(hand.view, hand_number, CONTEXT) for hand_number in range(1, state.hand_number + 1)
    )


def test_malformed_moves_and_screens_never_raise():
    random = Random(1)
    hands = [
        build_phase_2_hand(),
        build_phase_2_hand(down={0: SET_AND_RUN}),
        build_phase_2_hand(stage="draw"),
        HandDriver(build_phase_2_hand().state, seat=1),
    ]
    seeds = [
        "pick:9=R9B9G9/4=R4",
        "pick:9=R9B9G9+R4~0,B5~1,G6~2,Y7~3",
        "pick:99=",
        "ways:7",
        "hit:W:1",
        "ask:W~2",
        "skip",
        "ask:W",
        "hit-all",
        "out",
    ]
    seeds += ["lay:9=R9B9G9/4=R4B5G6Y7", *(parse_id(button["custom_id"]).argument for button in hands[1].buttons)]
    for _ in range(1500):
        hand, letters = random.choice(hands), list(random.choice(seeds))
        index = random.randrange(len(letters) + 1)
        letters[index : index + random.randint(0, 3)] = random.choices("0129:/=+WSR²-", k=random.randint(0, 2))
        argument = "".join(letters)
        assert bool(HandDriver(hand.state, argument, hand.view.seat).enabled_buttons) == hand.view.is_own_turn
        for action in PRESENTER.parse_move(hand.view, argument):
            GAME.apply(hand.state, hand.view.seat, action, build_rng())
    assert PRESENTER.parse_move(hands[0].view, "discard:R13") == ()
    assert HandDriver(hands[0].state, "pick:1=R9").labels == hands[0].labels


def test_hand_between_deals_has_no_buttons():
    state = HandDriver(build_state("R1", FILLER_HAND, down={0: SET_AND_RUN})).tap("Go out").state
    assert [PRESENTER.build_hand_panel(GAME.get_view(state, seat), "", CONTEXT).controls for seat in (0, 1, None)] == [
        []
    ] * 3
