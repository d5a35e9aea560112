"""Every screen of each lesson fits Discord's limits and a phone."""

from itertools import product

import pytest

from cogs.lesson.messages import render_lesson
from cogs.lesson.position import LessonPosition
from cogs.tables.games import GAMES
from testkit.limits import assert_within_limits
from tests.ui.uploaded_emojis import EMOJIS
from ui.emojis import EmojiRegistry
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height
from ui.translator import LANGUAGES, Translator


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("presenter", GAMES.values(), ids=lambda presenter: presenter.game.name)
def test_lesson_every_screen_fits_limits(presenter, language):
    oversized_screens = []
    for step_index in range(len(presenter.lesson.steps) + 1):
        position = LessonPosition.replay_steps(presenter, presenter.lesson, step_index)
        for emojis, is_wrong_tap, table_id in product((EMOJIS, EmojiRegistry()), (False, True), (None, "abc")):
            message = render_lesson(
                position, "W" * 32, Translator(language), emojis, is_wrong_tap=is_wrong_tap, dealt_table_id=table_id
            )
            assert_within_limits(message.components)
            if (height := estimate_height(message.components)) > MAX_HEIGHT_PIXELS:
                oversized_screens.append((step_index, len(emojis), is_wrong_tap, table_id, height))
    assert oversized_screens == []
