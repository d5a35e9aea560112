"""Random text, as an event's end time or a button id, is either parsed or refused."""

import unicodedata
from contextlib import suppress
from random import Random

import pytest

from cogs.events.end_time import parse_end_time
from sessions.errors import RefusedError
from ui.ids import NUMBER_PATTERN, find_table_id, parse_id

NOW = 1_780_000_000.0
EDGE_CASE_STRINGS = (
    "",
    " ",
    "\n",
    "\0",
    "-",
    ".",
    ":",
    "0",
    "1",
    "9" * 30,
    "٣",
    "²",
    "３",
    "\ufdfa",
    "\u0f73",
    "\ud800",
)


def test_parse_end_time_random_text_is_in_range_or_refused():
    fragments = (
        *EDGE_CASE_STRINGS,
        "h",
        "mo",
        "ngày",
        "month",
        "2026",
        "9999",
        "-12-31",
        "-W53",
        "-7",
        "T",
        "e9",
        "nan",
    )
    random, parsed_count = Random(0), 0
    for _ in range(600):
        with suppress(RefusedError):
            end, _ = parse_end_time("".join(random.choices(fragments, k=random.randint(0, 5))), NOW)
            assert NOW < end <= NOW + 366 * 86400
            parsed_count += 1
    assert parsed_count > 5


def test_parse_end_time_long_text_is_refused_before_normalizing(monkeypatch):
    with monkeypatch.context() as patched, pytest.raises(RefusedError):
        patched.delattr(unicodedata, "normalize")
        parse_end_time("\u0f73" * 6000, NOW)


def test_parse_button_id_random_text_round_trips_or_is_refused():
    random, parsed_count = Random(0), 0
    for _ in range(20_000):
        parts = ["1", "abc123", "7", "m", "12:34"]
        for _ in range(random.randint(1, 2)):
            parts[random.randrange(len(parts))] = "".join(random.choices(EDGE_CASE_STRINGS, k=random.randint(1, 3)))
        button = parse_id(custom_id := ":".join(parts))
        assert find_table_id([{"components": [{"custom_id": custom_id}]}]) == ((button and button.table_id) or None)
        if button is not None:
            parsed_count += 1
            assert parse_id(str(button)) == button
            with suppress(RefusedError):
                assert 0 <= button.int_argument < 10**9
            with suppress(RefusedError):
                assert ":".join(button.parse_argument(NUMBER_PATTERN, NUMBER_PATTERN)) == button.argument
    assert parsed_count > 100
