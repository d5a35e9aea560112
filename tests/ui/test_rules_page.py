"""The written rules show each card that they mention."""

import re

import pytest

from tests.ui.uploaded_emojis import EMOJIS
from ui.context import RenderContext
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.translator import LANGUAGES, Translator
from ui.uno.presenter import PRESENTER as UNO


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("presenter", "preset", "expected_emoji_names"),
    [
        (PHASE10, "house", "R8 B8 G8 R3 Y4 B5 G6 W Sskip"),
        (UNO, "house", "Rskip Brev Gall W Y_2 W_4 W_6 W_10"),
        (UNO, "official", "Rskip Brev Gall Yskipall Y_2 G_4 W_6 W_10 Wrev_4 Wroulette R7 B0"),
    ],
)
def test_rules_page_with_emojis_shows_each_mentioned_card(presenter, preset, expected_emoji_names, language):
    context = RenderContext(Translator(language), (), emojis=EMOJIS)
    page = presenter.format_rules_page(presenter.game.presets[preset], context)
    assert set(re.findall(r"<:(\w+)_[0-9a-f]{4}x:", page)) == set(expected_emoji_names.split())
