"""No phase list crashes the parser or is slow. These tests count operations; the benchmark times them."""

from collections import Counter
from random import Random

import pytest

from benchmarks.parsers import CACHES, WORST_CASE_INPUTS, generate_random_input
from games.interface import Refusal
from games.phase10 import phase_parser, tokenizer
from games.phase10.phase_list_parser import MAX_PHASES
from tests.games.phase10.phase_lists import parse_to_notation
from ui.message import MAX_INPUT_LENGTH
from ui.phase10.rules import PHASES
from ui.translator import Translator


@pytest.fixture
def parse_within_bounds(monkeypatch):
    original_normalize, original_parse_groups, work_counts = (
        tokenizer._normalize_text,
        phase_parser._parse_groups,
        Counter(),
    )

    def count_characters(text):
        work_counts["characters"] += len(text)
        assert work_counts["characters"] < 12 * MAX_INPUT_LENGTH
        return original_normalize(text)

    def count_groups(notation):
        work_counts["groups"] += 1
        assert work_counts["groups"] < MAX_INPUT_LENGTH
        return original_parse_groups(notation)

    monkeypatch.setattr(tokenizer, "_normalize_text", count_characters)
    monkeypatch.setattr(phase_parser, "_parse_groups", count_groups)

    def parse_text(list_text):
        work_counts.clear()
        for cached_function in CACHES:
            cached_function.cache_clear()
        if isinstance(result := PHASES.parse_value(list_text), Refusal):
            assert Translator()(result.code, **result.args)

    return parse_text


@pytest.mark.parametrize("name", WORST_CASE_INPUTS)
def test_parser_worst_case_list_takes_bounded_work(parse_within_bounds, name):
    parse_within_bounds(WORST_CASE_INPUTS[name])


def test_parser_random_lists_take_bounded_work(parse_within_bounds):
    random = Random(0)
    for _ in range(150):
        list_text = generate_random_input(random)
        parse_within_bounds(list_text)
        parse_within_bounds(list_text[: random.randrange(40)])


@pytest.mark.parametrize("numbering", ["{}. ", "({}) ", "#{} ", "{} - ", "Phase {}: "])
@pytest.mark.parametrize("separator", ["\n", " ", "; ", ", ", " / "])
def test_parser_longest_wording_is_parsed(numbering, separator):
    phase = "a set of {} and a run of two and a set of 2 and a run of 2 and a run of two cards"
    phases = (
        numbering.format(phase_number) + phase.format(("two", 2)[phase_number % 2])
        for phase_number in range(1, MAX_PHASES + 1)
    )
    assert 0.85 * MAX_INPUT_LENGTH < len(list_text := separator.join(phases)) <= MAX_INPUT_LENGTH
    assert parse_to_notation(list_text).rstrip("?").split() == ["S2+R2+S2+R2+R2"] * MAX_PHASES


def test_parser_long_strikethrough_is_ignored():
    assert parse_to_notation("s3\nr4 ~~" + "s," * 1400 + "s~~") == "S3 R4"


def test_parser_line_of_only_numbering_is_ignored():
    assert parse_to_notation("s3\n1.,2.") == "S3"
