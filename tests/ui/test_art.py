import io
import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops

from games.selfplay import play_game
from tests.ui.uploaded_emojis import EMOJIS
from ui.art import four_colours
from ui.art.picture import WIDTH, Picture, Text, get_picture_name
from ui.art.style import BLACK, WHITE
from ui.context import RenderContext
from ui.emojis import draw_emoji
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.translator import Translator
from ui.uno.presenter import PRESENTER as UNO

parametrize_presenter = pytest.mark.parametrize("presenter", [UNO, PHASE10], ids=["uno", "phase10"])
CONTEXT = RenderContext(Translator(), ("Nguyễn Thị Hường", "W" * 16, "Ana", "Binh", "Citra", "Dewi"))


def draw_grey_thumbnail(face):
    card = Image.open(io.BytesIO(draw_emoji(face).png))
    return card.resize((22, 22), Image.Resampling.LANCZOS).convert("L")


def collect_views(presenter):
    collected_views = []

    def record_and_play(view, random):
        collected_views.append(view)
        return presenter.game.computers["normal"](view, random)

    play_game(presenter.game, presenter.game.presets["official"], [record_and_play] * 6, bytes(32), Random(1))
    return collected_views


def assert_all_differ(image_by_face):
    for first_face, second_face in combinations(image_by_face, 2):
        clearly_different_pixels = sum(
            ImageChops.difference(image_by_face[first_face], image_by_face[second_face]).histogram()[40:]
        )
        assert clearly_different_pixels >= 4, (first_face, second_face)


@parametrize_presenter
def test_card_emojis_are_distinct_in_greyscale(presenter):
    assert_all_differ({face: draw_grey_thumbnail(face) for face in presenter.faces})


@parametrize_presenter
def test_card_emoji_names_and_sizes_meet_discord_limits(presenter):
    artworks = [draw_emoji(face) for face in presenter.faces]
    assert len({card_art.name for card_art in artworks}) == len(artworks)
    assert all(
        re.fullmatch(r"\w{2,32}", card_art.name, re.ASCII) and len(card_art.png) < 256 * 1024 for card_art in artworks
    )


def test_rejected_emoji_falls_back_to_card_text():
    assert EMOJIS.get_fallback_text(draw_emoji(four_colours.get_suit_face("B", "+2")).name) == "🔷+2"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Nguyễn Hường", "Nguyễn Hường"),
        ("Ana 🔥", "Ana"),
        ("𝓑𝓲𝓷𝓱", "Binh"),
        ("山田太郎", "Player 1"),
        ("محمد 7", "Player 1"),
    ],
)
def test_picture_name_has_no_missing_glyphs(name, expected):
    assert get_picture_name(RenderContext(Translator(), (name,)), 0) == expected


@parametrize_presenter
def test_six_seat_picture_is_under_60_kb_and_names_every_seat(presenter):
    for view in collect_views(presenter)[::25]:
        picture = presenter.build_picture(view, CONTEXT)
        assert len(picture.encode_png()) < 60_000
        assert {part.content for part in picture.elements if isinstance(part, Text)} >= set(CONTEXT.labels)


def test_laid_wild_in_picture_shows_its_value():
    view, run = next(
        (view, group)
        for view in collect_views(PHASE10)
        for group in view.table
        if group.kind == "R" and "W" in group.cards
    )
    faces = {getattr(part, "face", None) for part in PHASE10.build_picture(view, CONTEXT).elements}
    assert four_colours.get_suit_face("W", str(run.value + run.cards.index("W"))) in faces


@parametrize_presenter
def test_picture_cards_are_distinct_in_greyscale(presenter):
    pictures = [presenter.build_picture(view, CONTEXT) for view in collect_views(presenter)[::25]]
    parts = [part for picture in pictures for part in picture.elements if hasattr(part, "face")]
    min_height = min(part.height for part in parts if part.face in presenter.faces and part.height > 40)

    def draw_at_phone_size(face):
        card_picture = Picture(pictures[0].palette, min_height)
        card_picture.add_card(0, 0, face, min_height)
        grey = Image.open(io.BytesIO(card_picture.encode_png())).convert("L").crop((0, 0, min_height, min_height))
        return grey.resize((min_height * 350 // WIDTH,) * 2, Image.Resampling.LANCZOS)

    assert_all_differ({face: draw_at_phone_size(face) for face in {*presenter.faces, *(part.face for part in parts)}})


@parametrize_presenter
def test_suits_differ_by_shape_alone(presenter):
    def draw_monochrome(face):
        return draw_grey_thumbnail(replace(face, suit=face.suit._replace(background=BLACK, foreground=WHITE)))

    assert_all_differ({face: draw_monochrome(face) for face in presenter.faces})
