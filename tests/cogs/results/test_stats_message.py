import pytest

from cogs.results.stats import Profile, render_stats
from storage.results.stats import CounterStats, HeadToHead, PlayerStats, WinRecord
from testkit.limits import assert_within_limits
from ui.art.picture import WIDTH, Text
from ui.art.style import load_font
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.translator import LANGUAGES, Translator
from ui.uno.presenter import PRESENTER as UNO


def build_counts(counters):
    return {counter: CounterStats(total, 1, 0) for counter, total in counters.items()}


def test_uno_records_show_largest_stack_and_total_knock_outs():
    stack, knock_outs = UNO.format_personal_records(
        {"biggest_stack": CounterStats(40, 16, 0), "knock_outs": CounterStats(7, 2, 0)}, Translator()
    )
    assert stack.endswith("**+16**")
    assert knock_outs.endswith("**7**")


def test_phase10_lowest_total_counts_only_full_games():
    assert PHASE10.format_personal_records({"went_out": CounterStats(1, 1, 0)}, Translator()) == []
    (record_line,) = PHASE10.format_personal_records(
        {"went_out": CounterStats(1, 1, 0), "full_game": CounterStats(2, 1, 85)}, Translator()
    )
    assert record_line.endswith("**85**")


def test_phase10_slowest_phase_uses_hands_per_completion():
    counters = {"hands_on:S3+S3": 30, "laid:S3+S3": 25, "hands_on:S4+R4": 7, "laid:S4+R4": 2, "hands_on:R9": 1}
    (record_line,) = PHASE10.format_personal_records(build_counts(counters), Translator())
    assert "set of 4 + run of 4" in record_line
    assert "2 of 7 hands" in record_line


def test_phase10_slowest_phase_is_omitted_when_each_took_one_hand():
    assert (
        PHASE10.format_personal_records(build_counts({"hands_on:R7": 2, "laid:R7": 2, "hands_on:R8": 1}), Translator())
        == []
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ratings", [[1000, 1000], [1000, 931], [-15, *range(900, 2900, 20)]])
def test_largest_stats_message_and_chart_fit_limits(language, ratings):
    run, rivalry = WinRecord(20_000, 10_000, 100, 100), HeadToHead(9000, 9000, 2000)
    counts = build_counts({"biggest_stack": 9, "knock_outs": 9, "full_game": 9, "hands_on:S5+S3": 9})
    levels = dict.fromkeys(("easy", "normal", "expert"), rivalry)
    presenters = {"phase10": PHASE10, "uno": UNO}
    careers = [PlayerStats(game, run, run, ratings, rivalry, levels, counts) for game in presenters]
    profile = Profile("x" * 32, "y" * 32, careers, frozenset(presenters))
    message = render_stats(profile, presenters, Translator(language), with_image=True)

    assert_within_limits(message.components)
    assert message.upload.read().startswith(b"\x89PNG")
    picture = message.upload.content
    for part in picture.elements:
        if isinstance(part, Text):
            available_width = part.x if part.align == "right" else WIDTH - part.x
            assert load_font(part.font_size).getlength(part.content) < available_width
        assert all(0 < x < WIDTH and 0 < y < picture.height for x, y in getattr(part, "points", ()))
