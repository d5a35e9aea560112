"""`python -m benchmarks.parsers`: times the parsing of worst-case phase lists.

Every input has `MAX_INPUT_LENGTH` characters, and the caches are cleared. The fuzz tests use the same inputs.
"""

import gc
import sys
from random import Random
from time import thread_time

from games.phase10 import phase_parser, tokenizer
from ui.message import MAX_INPUT_LENGTH
from ui.phase10.rules import PHASES
from ui.translator import LANGUAGES, Translator

_TARGET_MILLISECONDS = 50
_RANDOM_INPUT_COUNT = 2000
CACHES = (
    phase_parser.parse_phase_candidates,
    phase_parser._parse_segmentations,
    phase_parser._parse_leading_groups,
    tokenizer._normalize_character,
)
_FRAGMENTS = (
    *("s3", "r4", "c7", "s", "2", "99", "x", "3 c cards 2 e ", "2 pair ", "sets of ", "one ", "a ", "colour "),
    *("{}. ", "({}) ", "#{} ", "{} - ", "phase {} ", "{}", "1.", "2)", "①", "1️⃣", "٣", "²", "½", "sảnh "),
    *(" ", " ", "\n", "\n", ",", ", ", ";", "|", "+", "、", "-", "(", ")", "~~", "*", "/", ".", "#", "_"),
    *("\ufdfa", "㌖", "⑴", "…", "\u0f73", "\u0315\u0316", "\u200b", "\u2028", "\0", "İ", "ß"),
)


def _repeat_to_limit(start: str, unit: str, end: str = "") -> str:
    """Repeat `unit` up to `MAX_INPUT_LENGTH`, replacing `{}` with the repetition's number."""
    middle = "".join(unit.replace("{}", str(number)) for number in range(1, MAX_INPUT_LENGTH))
    return start + middle[: MAX_INPUT_LENGTH - len(start + end)] + end


WORST_CASE_INPUTS = {
    "Clauses that join": _repeat_to_limit("s3\n", "s,"),
    "Clauses that expand": _repeat_to_limit("s3\n", "\ufdfa,"),
    "One word that expands": _repeat_to_limit("", "\ufdfa"),
    "Accents out of order": _repeat_to_limit("s3", "\u0315\u0f73"),
    "Open brackets": _repeat_to_limit("s3", "("),
    "Lines that join": _repeat_to_limit("1. ", "a ", "\n2 pair" * 20),
    "Lines that stay blank": _repeat_to_limit("1. ~~", "\nb~~ ~~"),
    "Labels with no line breaks": _repeat_to_limit("", "{}. s3 "),
    "Labels that cut nothing": _repeat_to_limit("1. ", "a-", " s" + " 2. s" * 20),
    "Groups that split many ways": _repeat_to_limit("", "{}. " + "3c card 2e" * 6 + " s{}\n"),
    "Many bare labels": _repeat_to_limit("", ",{}①;①①①"),
    "Slashes that join": _repeat_to_limit("s3 / ", "even/odd "),
    "Many slashes": _repeat_to_limit("", "s{}/"),
    "Many short lines": _repeat_to_limit("", "s{}+\n"),
}


def generate_random_input(random: Random) -> str:
    """Return a prefix, a repeated unit and a suffix, each made of random `_FRAGMENTS`."""
    start, unit, end = ("".join(random.choices(_FRAGMENTS, k=random.randint(min_count, 8))) for min_count in (0, 1, 0))
    return _repeat_to_limit(start.replace("{}", "1"), unit, end.replace("{}", "2"))


def _time_parse_ms(input_text: str) -> float:
    for cached_function in CACHES:
        cached_function.cache_clear()
    started = thread_time()
    PHASES.parse_value(input_text)
    return (thread_time() - started) * 1000


def main() -> int:
    for language in LANGUAGES:
        Translator(language)("language-name")
    # The bot also freezes its loaded objects, so that garbage collection skips them.
    gc.freeze()
    random = Random(0)
    input_by_name = {"The first list, which compiles the patterns": "s3", **WORST_CASE_INPUTS}
    duration_by_name = {name: _time_parse_ms(input_text) for name, input_text in input_by_name.items()}
    duration_by_name[f"The slowest of {_RANDOM_INPUT_COUNT:,} random lists"] = max(
        _time_parse_ms(generate_random_input(random)) for _ in range(_RANDOM_INPUT_COUNT)
    )
    for name, milliseconds in duration_by_name.items():
        print(f"{milliseconds:6.1f} ms  {name}")
    print(f"Worst: {max(duration_by_name.values()):.1f} ms of CPU (target: under {_TARGET_MILLISECONDS})")
    return 0 if max(duration_by_name.values()) < _TARGET_MILLISECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
