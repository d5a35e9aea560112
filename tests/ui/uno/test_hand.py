import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.uno.actions import Call, Draw, Play, Spin
from games.uno.cards import CARD_INFO, COLOURS
from games.uno.game import GAME
from testkit.limits import assert_within_limits, extract_buttons
from tests.games.uno.support import UnoTable, build_filler_hand, build_rules
from tests.ui.colourless import strip_colour
from tests.ui.uploaded_emojis import EMOJIS
from ui.components import build_text, format_subtext
from ui.context import RenderContext
from ui.ids import MOVE, parse_id
from ui.sizes import SMALL_LINE_HEIGHT, estimate_text_height
from ui.translator import LANGUAGES, Translator
from ui.uno.cards import format_card, format_card_name
from ui.uno.presenter import PRESENTER

CONTEXT = RenderContext(Translator(), ("Ana", "Binh", "Chi", "Dewi", "Eko", "Fay"), "t", 7)
OTHER_HAND = "G1 G2 G3"


def render_panel(table, seat=0, screen=""):
    return PRESENTER.build_hand_panel(table.get_view(seat), screen, CONTEXT)


def get_notes(table, seat=0):
    return PRESENTER.build_more_section(table.get_view(seat), CONTEXT)[0]


def get_labels(hand_panel):
    return [button["label"] for button in extract_buttons(hand_panel.controls)]


def get_enabled_ids(hand_panel):
    return [
        parse_id(button["custom_id"]) for button in extract_buttons(hand_panel.controls) if "disabled" not in button
    ]


def find_reachable_actions(view, screen="", tap_count=1):
    """Return the tap count of each action that the buttons reach from `screen`."""
    tap_count_by_action = {}
    for button in get_enabled_ids(PRESENTER.build_hand_panel(view, screen, CONTEXT)):
        if button.verb == MOVE:
            (action,) = PRESENTER.parse_move(view, button.argument)
            tap_count_by_action[action] = tap_count
        elif button.argument:
            tap_count_by_action = find_reachable_actions(view, button.argument, tap_count + 1) | tap_count_by_action
    return tap_count_by_action


def test_hand_has_one_button_per_distinct_playable_card():
    assert get_labels(render_panel(UnoTable("R9 R9 R+2 B1 W+4", OTHER_HAND))) == ["Red 9", "Red +2", "Wild +4"]


def test_hand_shows_top_card_turn_order_and_all_cards():
    hand_panel = render_panel(UnoTable("R9 B1 B2", OTHER_HAND, "Y1 Y2", top="W+6", colour="G").set(direction=-1))
    assert hand_panel.table_text.replace("\xa0", " ").splitlines() == [
        "-# Cards: **You** (3) → Chi (2) → Binh (3)",
        "Top: **🌈 Wild +6** · Colour: 🟩 Green",
    ]
    assert hand_panel.hand_text.replace("\xa0", " ") == "❤️ 9 🔷 1, 2"


def test_tip_depends_on_state():
    assert get_labels(render_panel(UnoTable("B1 B2", OTHER_HAND))) == ["Draw a card"]
    assert render_panel(UnoTable("B1 B2", OTHER_HAND)).tips[0].text == "Nothing fits, so draw."
    assert render_panel(UnoTable("R1 B2 B3", OTHER_HAND)).tips[0].text == "Match the colour, number or symbol."
    assert "you play again" in render_panel(UnoTable("Rskip B2 B3", OTHER_HAND)).tips[-1].text
    assert "UNO!" in render_panel(UnoTable("R1 B2", OTHER_HAND)).tips[-1].text
    assert "Pass it on" in render_panel(UnoTable("W+6 B1 B2", "W+10 G+2 G1").play("W+6", "G"), 1).tips[-1].text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tip", ["play", "no-match", "stack", "no-answer", "call", "call-now"])
def test_tips_fit_one_line(language, tip):
    assert estimate_text_height(format_subtext(Translator(language)(f"uno-tip-{tip}"))) == SMALL_LINE_HEIGHT


def test_card_button_with_emojis_shows_face():
    hand_panel = PRESENTER.build_hand_panel(
        UnoTable("R9 R+2 B1 W", OTHER_HAND).get_view(0), "", replace(CONTEXT, emojis=EMOJIS)
    )
    assert re.fullmatch(r"(<:\w+:\d+> ?){4}", hand_panel.hand_text)
    assert get_labels(hand_panel) == ["9", "+2", "Wild"]


def test_playable_drawn_card_is_named_with_play_and_keep():
    hand_panel = render_panel(UnoTable("B1 B2", OTHER_HAND, deck="R9").apply(Draw()))
    assert get_labels(hand_panel) == ["Red 9", "Keep"]
    assert "You drew **Red 9**" in hand_panel.hand_text


@pytest.mark.parametrize(("hand_size", "label"), [(14, "Take 10"), (15, "Take 10: knocks you out")])
def test_take_button_warns_of_knock_out(hand_size, label):
    hand_panel = render_panel(UnoTable("W+10 B1 B2", build_filler_hand(hand_size)).play("W+10", "G"), 1)
    assert get_labels(hand_panel) == [label]
    assert "+10 is on you" in hand_panel.table_text


def test_wild_opens_colour_picker_with_back_button():
    table = UnoTable("W B1 B2", OTHER_HAND)
    (wild,) = get_enabled_ids(render_panel(table))
    picker = render_panel(table, screen=wild.argument)
    assert get_labels(picker) == ["Red", "Blue", "Green", "Yellow", "Back"]
    assert render_panel(table, screen=get_enabled_ids(picker)[-1].argument) == render_panel(table)


def test_seven_prompts_only_with_several_targets():
    table = UnoTable("R7 B1 B2", OTHER_HAND, "Y1", preset="official")
    assert get_labels(render_panel(table, screen="R7")) == ["Binh · 3 cards", "Chi · 1 card", "Back"]
    assert find_reachable_actions(table.leave(1).get_view(0)) == {Play("R7", target=2): 1}


def test_last_card_and_roulette_colour_take_one_tap():
    assert find_reachable_actions(UnoTable("W+4", OTHER_HAND).get_view(0)) == {Play("W+4"): 1}
    table = UnoTable("Wroulette B1 B2", OTHER_HAND, preset="official").play("Wroulette")
    assert find_reachable_actions(table.get_view(1)) == {Spin(colour): 1 for colour in COLOURS}


def test_off_turn_buttons_are_uno_and_catch_without_decision_id():
    table = UnoTable("R1 B1", OTHER_HAND, "Y1")
    assert (get_labels(render_panel(table)), get_labels(render_panel(table, 2))) == (["Red 1", "UNO!"], [])
    table.play("R1")
    assert (get_labels(render_panel(table)), get_labels(render_panel(table, 2))) == (["UNO!"], ["Catch"])
    assert [button.decision for seat in (0, 2) for button in get_enabled_ids(render_panel(table, seat))] == [None, None]
    assert PRESENTER.build_table_buttons(table.get_view(None), CONTEXT) == extract_buttons(
        render_panel(table, 2).controls
    )
    assert PRESENTER.build_table_buttons(table.apply(Call(), 0).get_view(None), CONTEXT) == []


def test_notes_describe_each_playable_action_card():
    three_player_notes = get_notes(UnoTable("Rskip Rrev Rall Wrev+4 Bskipall", OTHER_HAND, "Y1", preset="official"))
    for note in ("Binh loses a turn", "round to Chi", "sheds 2 more cards", "Chi draws that many"):
        assert note in three_player_notes
    assert "play again" not in three_player_notes
    two_player_notes = get_notes(UnoTable("Rskip Wrev+4 B1", OTHER_HAND, preset="official"))
    assert "**Skip:** you play again" in two_player_notes and "puts +4 on **you**" in two_player_notes


def test_notes_merge_equal_effects_and_show_stack_total():
    assert "**+2, +6:** Binh draws that many" in get_notes(UnoTable("R+2 W+6 B1", OTHER_HAND))
    assert "Ana takes 8" in get_notes(UnoTable("R+2 B1 B2", "W+6 G1").play("R+2"), 1)


def test_card_text_is_distinct_without_colour():
    assert len({format_card_name(card, Translator()) for card in CARD_INFO}) == len(CARD_INFO)
    assert len({strip_colour(format_card(card, CONTEXT)) for card in CARD_INFO}) == len(CARD_INFO)


def test_largest_hand_fits_limits_and_reaches_every_move():
    reds = " ".join(card for card in CARD_INFO if card[0] == "R")
    hand_cards = f"{reds} B7 G7 Y7 Wroulette Wrev+4 W+6 W+10 B1"
    table = UnoTable(hand_cards, *["G1", "G2", "G3", "G4", "G5"], top="R7", preset="official", free_draw=True)
    view = table.set(exposed=5, fresh=table.hands).get_view(0)
    hand_panel = PRESENTER.build_hand_panel(
        view, "", RenderContext(Translator(), ("*" * 16,) * 6, "t" * 16, 999_999_999, EMOJIS)
    )
    assert len(view.hand) == 24 and len(extract_buttons(hand_panel.controls)) == 25
    assert_within_limits(hand_panel.controls, max_components=36)
    assert_within_limits([build_text(hand_panel.table_text), build_text(hand_panel.hand_text)], max_characters=3000)
    assert set(find_reachable_actions(view)) == table.get_legal_actions()


@pytest.mark.parametrize("options", [{}, {"preset": "official"}, {"free_draw": True, "ending": 250}])
@pytest.mark.parametrize("seat_count", [2, 6])
def test_buttons_equal_legal_moves_throughout_game(options, seat_count):
    random, table = Random(seat_count), UnoTable(*["R1"] * seat_count)
    table.state = GAME.start(build_rules(**options), seat_count, table.create_rng()).state
    while table.outcome is None:
        if table.to_act is None:
            table.deal()
        seat = table.to_act if table.exposed is None else random.choice(table.still_in)
        tap_count_by_action = find_reachable_actions(table.get_view(seat))
        assert set(tap_count_by_action) == table.get_legal_actions(seat)
        for action, count in tap_count_by_action.items():
            assert count == 1 or (count == 2 and (action.colour or action.target is not None))
        table.apply(random.choice(list(tap_count_by_action)), seat)
    assert all(render_panel(table, seat).controls == [] for seat in range(seat_count))


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=65) | st.sampled_from(["play:", "play:R1:9", "play:W:X", "spin:", "B1", "R1", "W+6"]))
def test_malformed_move_is_ignored_and_unknown_screen_shows_main(malformed_text):
    table = UnoTable("R1 W B1", OTHER_HAND)
    assert PRESENTER.parse_move(table.get_view(0), malformed_text + ":") == []
    assert malformed_text == "W" or render_panel(table, screen=malformed_text) == render_panel(table)
    assert render_panel(table, 1, "W") == render_panel(table, 1)
