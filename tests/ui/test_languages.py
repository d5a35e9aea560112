"""The largest messages and the pictures, in every language."""

import pytest
from msgspec.structs import replace

from games.phase10.game import GAME as PHASE10
from games.uno.game import GAME as UNO
from testkit.limits import assert_within_limits, extract_buttons
from testkit.worst_case import LONG_NAMES
from tests.games.phase10.builders import build_state, parse_phase
from tests.games.uno.support import UnoTable, build_filler_hand
from tests.ui.uploaded_emojis import EMOJIS
from ui.art.names import to_drawable_name
from ui.art.picture import Text
from ui.art.style import load_font
from ui.context import RenderContext
from ui.ids import SCREEN, parse_id
from ui.phase10.presenter import PRESENTER as PHASE10_PRESENTER
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height
from ui.table.hand import HandRequest, create_notice, render_hand
from ui.table.public import render_table
from ui.table.renderer import TableRenderer
from ui.tips import TipHistory
from ui.translator import LANGUAGES, Translator
from ui.uno.presenter import PRESENTER as UNO_PRESENTER

MARKDOWN_NAMES = [letter + "*_~`|" * 3 for letter in "ABCDEF"]
ALL_DOWN_ON_PHASE_2 = {
    seat: f"S{number}: R{number} B{number} G{number}, R{low}: "
    + " ".join(f"{colour}{low + offset}" for offset in range(4))
    for seat, (number, colour, low) in enumerate(
        [(1, "Y", 2), (2, "Y", 6), (3, "R", 4), (10, "B", 4), (11, "G", 4), (12, "Y", 7)]
    )
}


def build_largest_uno_state():
    """Seat 0 has 24 cards, including every card that is playable on the top card."""
    reds = [f"R{face}" for face in (*range(10), "skip", "skipall", "rev", "all", "+2", "+4")]
    hand = [*reds, "Bskipall", "Gskipall", "Yskipall", "Rall", "Wrev+4", "W+6", "W+10", "Wroulette"]
    other_hands = [build_filler_hand(3), "B1 B2", "B3", "B4 B5", "B6 B7"]
    return UnoTable(" ".join(hand), *other_hands, top="Rskipall", preset="official").state


def build_largest_phase10_state():
    """Every card in the hand can be hit."""
    hands = ["W R1 G3 B10 G11", "B1", "B2", "G2", "R12", "B12"]
    return build_state(*hands, phase_numbers=[2] * 6, totals=[1000] * 6, down=ALL_DOWN_ON_PHASE_2)


def iter_renderers(app, session, seat):
    """Yield a renderer for `seat` in each language."""
    for language in LANGUAGES:
        renderer = app.services.renderers.create_for_seat(session, seat, Translator(language))
        yield TableRenderer(renderer.view, renderer.presenter, renderer.translate, EMOJIS)


def render_screens(renderer):
    """Return the hand message with a long notice, and each screen that is one tap from it."""
    hand = render_hand(
        renderer, HandRequest(notice=create_notice("hand-welcome-back")), select_tip=TipHistory().select_tip
    )
    button_ids = [parse_id(button["custom_id"]) for button in extract_buttons(hand.components)]
    screen_names = [button_id.argument for button_id in button_ids if button_id.verb == SCREEN] + [
        "details:0",
        "details:1",
        "rules:0",
    ]
    return [hand, *(render_hand(renderer, HandRequest(screen)) for screen in screen_names)]


def assert_every_view_fits(app, session):
    for seat in (0, 1, None):
        for renderer in iter_renderers(app, session, seat):
            for message in (
                render_screens(renderer) if seat is not None else [*render_screens(renderer), render_table(renderer)]
            ):
                assert_within_limits(message.components)


@pytest.mark.parametrize(
    ("game", "build_largest_state"), [("uno", build_largest_uno_state), ("phase10", build_largest_phase10_state)]
)
async def test_largest_messages_fit_discord_limits(sim, game, build_largest_state):
    sim.users = [sim.add_user(name) for name in MARKDOWN_NAMES]
    sim.ana = sim.users[0]
    await sim.open_lobby(game, 6)
    app, session = sim.bot, await sim.get_session()
    assert_every_view_fits(app, session)

    await sim.tap_public(sim.ana, "Start")
    for _ in range(7):
        await sim.play_turn()
    await sim.set_game_state(build_largest_state())
    assert_every_view_fits(app, session)

    await sim.run_and_confirm(sim.add_user("Moderator", manage_messages=True), "table end", "Score it now")
    assert sim.find_public("Rematch")
    assert_every_view_fits(app, session)


async def test_hand_with_five_groups_down_at_five_seats_fits_screen(sim):
    sim.users = [sim.add_user(name) for name in LONG_NAMES]
    sim.ana = sim.users[0]
    await sim.start_game("phase10", user_count=6)
    rules = replace(PHASE10.presets["house"], phases=(parse_phase("F2+K2+F2+E2+R2"),) * 2)
    down = dict.fromkeys(range(1, 6), "F32: G2 G8, K52: Y4 Y5, F49: Y1 Y3, E1: R1 B3, R10: R10 B11")
    await sim.set_game_state(build_state("Y1 Y2 G3 Y4 G5 Y7 G8 Y10 G11 Y12 W", *["B1"] * 5, rules=rules, down=down))
    for renderer in iter_renderers(sim.bot, await sim.get_session(), 0):
        assert estimate_height(render_hand(renderer).components) <= MAX_HEIGHT_PIXELS


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("presenter", [UNO_PRESENTER, PHASE10_PRESENTER], ids=["uno", "phase10"])
def test_rules_page_leaves_space_for_heading(language, presenter):
    for rules in presenter.game.presets.values():
        assert len(presenter.format_rules_page(rules, RenderContext(Translator(language), ()))) < 3500


def iter_pictures(context):
    """Yield pictures that together contain every string that a picture can show."""
    for colour in "RBGY":
        table = UnoTable("R1", "", "", "", "B1", "G1", top=f"{colour}5").set(out=(1,), knocked_out=(2,))
        yield UNO_PRESENTER.build_picture(UNO.get_view(table.state, None), context)
    for first_phase in (1, 5):
        state = build_state(
            *["R1", "B1", "G1", "Y1", "R2", "B2"], phase_numbers=range(first_phase, first_phase + 6), totals=[995] * 6
        )
        yield PHASE10_PRESENTER.build_picture(PHASE10.get_view(state, None), context)
    yield PHASE10_PRESENTER.build_picture(replace(PHASE10.get_view(state, None), playoff=(0, 1)), context)


@pytest.mark.parametrize("language", LANGUAGES)
def test_picture_text_has_glyphs_and_fits_width(language):
    context = RenderContext(Translator(language), ("😀",) * 6)
    texts = {part for picture in iter_pictures(context) for part in picture.elements if isinstance(part, Text)}
    assert context.translate("picture-player", number=6) in {text.content for text in texts}
    for text in texts:
        assert to_drawable_name(text.content) == text.content
        assert load_font(text.font_size).getlength(text.content) <= text.max_width, text.content


def test_translate_accepts_argument_over_fluent_limit():
    assert "x" * 3000 in Translator()("phase10-hint-line", move="x" * 3000, why="y")
