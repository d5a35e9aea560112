import re
from importlib.resources import files
from typing import get_args

import pytest

from games.uno.actions import Call, Catch, Draw, Keep, Play, Spin, Take
from games.uno.game import GAME
from games.uno.state import EndReason
from tests.games.uno.support import UnoTable, build_filler_hand, build_rules
from ui.context import RenderContext
from ui.translator import Translator
from ui.uno.presenter import PRESENTER

TRANSLATOR = Translator()
CONTEXT = RenderContext(TRANSLATOR, ("Ana", "Binh", "Chi", "Dewi"), "t")
OTHER_HAND = "G1 G2 G3"


def format_events(table, context=CONTEXT):
    return " ".join(PRESENTER.format_event(event, context) for event in table.events)


def test_board_shows_top_card_stack_and_direction():
    table = UnoTable("Wrev+4 B1 B2", OTHER_HAND, "Y1", preset="official").play("Wrev+4", "B")
    top, colour, stack, direction = PRESENTER.format_board(table.get_view(None), CONTEXT).splitlines()
    assert "Wild Reverse +4" in top and "Blue" in colour
    assert "**+4** is on Chi" in stack and "up the list" in direction
    assert f"Deck: {len(table.state.deck)}" in direction and "knock-out at 25" in direction


def test_seats_and_standings_show_player_status():
    table = UnoTable("R+2", build_filler_hand(23), "B1 B2 B3", build_filler_hand(20)).play("R+2").apply(Take())
    facts = [PRESENTER.format_seat_status(table.get_view(None), seat, CONTEXT) for seat in range(4)]
    assert facts == ["out first", "💀 knocked out", "3 cards", "20 cards ⚠️"]
    standings = [
        PRESENTER.format_standing(seat, table.rules, TRANSLATOR) for seat in GAME.get_standings(table.state).seats
    ]
    assert standings == ["went out", "knocked out", "3 cards left", "20 cards left"]
    leaver = GAME.get_standings(table.leave(2).state).seats[2]
    assert PRESENTER.format_seat_status(table.get_view(None), 2, CONTEXT) == "left the game"
    assert PRESENTER.format_standing(leaver, table.rules, TRANSLATOR) == "left the game"


def test_score_sheet_exists_only_in_match_and_survives_deal():
    assert PRESENTER.format_score_sheet(UnoTable("R1", "B9").play("R1").get_view(None), 1, CONTEXT) is None
    view = UnoTable("R1", "B9", ending=250).play("R1").deal().get_view(None)
    assert PRESENTER.format_score_sheet(view, 1, CONTEXT).splitlines() == [
        "### Hand 1 scores",
        "**Ana** won 9 · total **9**",
        "Binh gave 9 · total **0**",
        "-# 🔷\xa09",
    ]
    assert PRESENTER.format_score_sheet(view, 0, CONTEXT) is PRESENTER.format_score_sheet(view, 2, CONTEXT) is None


def test_events_are_formatted_as_sentences():
    table = UnoTable("R+2 B1 B2", "W+6 Y1 Y2", OTHER_HAND)
    assert format_events(table.play("R+2")) == "Ana played Red +2."
    assert format_events(table.play("W+6", "G")) == "Binh stacked Wild +6 as Green (+8)."
    assert format_events(table.apply(Take())) == "Chi took 8 cards."


def test_roulette_first_card_match_is_described():
    table = UnoTable("Wroulette B1 B2", OTHER_HAND, deck="Y4", preset="official").play("Wroulette").apply(Spin("Y"))
    assert format_events(table) == "Binh named Yellow and kept the first card: Yellow 4."


def test_player_name_is_escaped_for_mentions_and_markdown():
    context = RenderContext(TRANSLATOR, ("@everyone **x", "@everyone **x"))
    table = UnoTable("R+2 B1", "B+2 G1 G2").play("R+2")
    hand = PRESENTER.build_hand_panel(table.get_view(1), "", context)
    for text in (
        format_events(table, context),
        PRESENTER.format_board(table.get_view(None), context),
        hand.table_text,
        hand.hand_text,
    ):
        assert "everyone" in text and "@everyone" not in text and "**x" not in text


@pytest.mark.parametrize(
    ("table", "seat", "action", "reason"),
    [
        (UnoTable("R1 B1", OTHER_HAND), 1, Draw(), "not your turn"),
        (UnoTable("R1 B1", OTHER_HAND), 0, Play("B1"), "Blue 1 does not fit. Play Red"),
        (UnoTable("R1 B1", OTHER_HAND), 0, Play("nonsense"), "not in your hand"),
        (UnoTable("R1 B1", OTHER_HAND), 0, Keep(), "nothing to take, keep or name"),
        (UnoTable("R1 B1", OTHER_HAND), 0, Catch(), "Nobody can be caught"),
        (UnoTable("R1 B1", OTHER_HAND), 1, Call(), "one card"),
        (UnoTable("W B1", OTHER_HAND), 0, Play("W"), "Wild cannot be played that way"),
        (UnoTable("R+2 B1", OTHER_HAND).play("R+2"), 1, Draw(), "+2 is on you"),
        (UnoTable("B1", OTHER_HAND, deck="W+6", preset="official").apply(Draw()), 0, Keep(), "Wild +6. You must play"),
    ],
)
def test_refusal_states_reason(table, seat, action, reason):
    assert reason in PRESENTER.format_refusal(GAME.apply(table.state, seat, action, table.create_rng()), CONTEXT)


def test_every_referenced_message_is_in_catalogue():
    catalogue = "".join(file.read_text("utf-8") for file in (files("ui") / "locales/en").iterdir())
    modules = [file for package in ("games.uno", "ui.uno") for file in files(package).iterdir() if file.is_file()]
    referenced_ids = {name for file in modules for name in re.findall(r'"(uno-[a-z-]+)"', file.read_text("utf-8"))}
    assert len(referenced_ids) > 50
    assert referenced_ids <= set(re.findall(r"^([a-z-]+) =", catalogue, re.MULTILINE))
    assert all(TRANSLATOR(f"uno-ended-{reason}") for reason in (*get_args(EndReason), "unfinished"))


def test_rules_page_reflects_preset_differences():
    house, official = (
        PRESENTER.format_rules_page(build_rules(preset), RenderContext(TRANSLATOR, ()))
        for preset in ("house", "official")
    )
    for rule in ("Draw one card", "any draw card", "play on for places"):
        assert rule in house and rule not in official
    for rule in ("Draw until", "equal or higher", "swap hands", "Roulette", "Skip Everyone"):
        assert rule in official and rule not in house


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"stacking": "off"}, "do not stack"),
        ({"free_draw": True}, "may draw even"),
        ({"limit": 15}, "15 cards"),
        ({"ending": 500}, "500 points"),
    ],
)
def test_rules_text_follows_each_option(options, rule):
    assert rule in PRESENTER.format_rules_page(build_rules(**options), RenderContext(TRANSLATOR, ()))
    assert PRESENTER.format_rules_summary(build_rules(**options), TRANSLATOR) != PRESENTER.format_rules_summary(
        build_rules(), TRANSLATOR
    )
