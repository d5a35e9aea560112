"""Parses one phase from the tokens that `tokenizer` produces, such as `2 S * 3 + R 4`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise

from games.interface import Refusal
from games.phase10.cards import DECK, MAX_NUMBER, WILD
from games.phase10.phases import CARD_VALUES_BY_KIND, RUN, RUN_KINDS, SET, GroupKind, Phase, Requirement

MAX_GROUPS = 5
MAX_CARDS = 10
MIN_GROUP_SIZE = 2

# The tokens other than numbers and `GroupKind` letters.
AND, PLURAL, CARDS, TIMES, PAIR, OF_A_KIND, UNSUPPORTED = "+", "*", "L", "X", "P", "O", "!"
EACH, SET_OR_RUN = "D", "Q"

GROUP_TOKENS = frozenset("SRCKEF") | {PAIR, OF_A_KIND, SET_OR_RUN}

_MAX_TOKENS = 60
_KIND_BY_LETTERS: dict[str, GroupKind] = {
    **{"S": "S", "R": "R", "C": "C", "K": "K", "E": "E", "F": "F", "O": "S"},
    **{"CR": "K", "RC": "K", "CE": "F", "EC": "F", "SO": "S"},
}
_COUNT_REGEX, _SIZE_REGEX = r"(?:(?P<count>[1-9]\d?) (?:X )?)?", r"(?P<size>\d{1,3}) "
_REPEAT_REGEX = r"(?:X (?P<times>[1-9]) )?"
_GROUP_PATTERNS = [
    re.compile(_COUNT_REGEX + pattern + _REPEAT_REGEX)
    for pattern in (
        r"(?P<kind>(?:C )?[SRCKEF] (?:\* )?(?:C )?)(?:L )?" + _SIZE_REGEX + r"(?:L )?(?P<after>[CO] )?(?:L )?",
        # In a language without plurals, only the word "cards" distinguishes a set of 3 from 3 sets.
        _SIZE_REGEX + r"(?:L |(?=C [^R]|C $|[EO]))(?P<kind>(?:C )?[SRCEO] (?:\* )?)(?:L )?(?P<after>C )?(?:L )?",
        r"(?P<kind>P (?:\* )?)",
    )
]
_ANY_GROUP_PATTERN = re.compile("|".join(re.sub(r"\?P<\w+>", "?:", pattern.pattern) for pattern in _GROUP_PATTERNS))
_UNSUPPORTED_GROUP_PATTERN = re.compile(
    r"R (?:\* )?\d+ P |[EF] R |C S |S (?:\* )?C |[SO] (?:\* )?(?:\d+ )?(?:L )?C (?!\d|R)"
)
# A `SET_OR_RUN` is a set if its cards are of a kind, and a run if it has 6 or more cards or one colour.
_IMPLIED_SET_PATTERN = re.compile(r"Q(?= (?:\* )?\d+ (?:L )?O )")
_IMPLIED_RUN_PATTERN = re.compile(r"Q(?= (?:\* )?(?:[6-9] |\d\d |(?:\d (?:L )?)?C ))")


@lru_cache(maxsize=256)
def parse_phase_candidates(tokens: tuple[str, ...]) -> list[Phase]:
    """Return every playable phase that `tokens` could mean, or else the first unplayable one, if any."""
    if len(tokens) > _MAX_TOKENS:
        return []
    phases = dict.fromkeys(phase for phase in _parse_segmentations(resolve_set_or_run(tokens)) if phase)
    playable = [phase for phase in phases if check_phase(phase) is None]
    return playable or list(phases)[:1]


def resolve_set_or_run(tokens: tuple[str, ...], default_kind: GroupKind = SET) -> tuple[str, ...]:
    """Replace each `SET_OR_RUN` with the kind that the tokens after it imply, or else with `default_kind`."""
    token_text = _IMPLIED_RUN_PATTERN.sub(RUN, _IMPLIED_SET_PATTERN.sub(SET, " ".join(tokens) + " "))
    return tuple(default_kind if token == SET_OR_RUN else token for token in token_text.split())


def has_possible_duplicate_group(tokens: tuple[str, ...]) -> bool:
    """Return whether adjacent groups of equal size lack an `AND`, as in `triple (3 of a kind)`."""
    parts = (tuple(part) for is_and, part in groupby(tokens, AND.__eq__) if not is_and)
    return any(
        first.size == second.size
        for part in parts
        if not _ANY_GROUP_PATTERN.fullmatch(" ".join(part) + " ")
        for phase in parse_phase_candidates(part)
        for first, second in pairwise(phase)
    )


def explain_parse_failure(tokens: tuple[str, ...]) -> Refusal:
    is_unsupported = {UNSUPPORTED, EACH} & set(tokens) or _UNSUPPORTED_GROUP_PATTERN.search(" ".join(tokens) + " ")
    return Refusal("phase10-typed-unsupported" if is_unsupported else "phase10-typed-unreadable")


def check_phase(phase: Phase) -> Refusal | None:
    for requirement in phase:
        if requirement.size > (max_size := _get_max_group_size(requirement.kind)):
            return Refusal("phase10-typed-unmakeable", {"most": max_size})
        if requirement.size < MIN_GROUP_SIZE:
            return Refusal("phase10-typed-small-group", {"least": MIN_GROUP_SIZE})
    if len(phase) > MAX_GROUPS:
        return Refusal("phase10-typed-many-groups", {"count": len(phase), "most": MAX_GROUPS})
    if (card_count := sum(requirement.size for requirement in phase)) > MAX_CARDS:
        return Refusal("phase10-typed-many-cards", {"count": card_count, "most": MAX_CARDS})
    return None


@cache
def _get_max_group_size(kind: GroupKind) -> int:
    values = [CARD_VALUES_BY_KIND[kind].get(card) for card in DECK]
    return MAX_NUMBER if kind in RUN_KINDS else values.count(values[0]) + DECK.count(WILD)


@lru_cache(maxsize=1024)
def _parse_segmentations(tokens: tuple[str, ...], depth: int = 0) -> list[Phase]:
    """Return the first segmentation of `tokens` into groups, followed by every other playable one.

    The longest match comes first. Groups need no separator.
    """
    if not tokens:
        return [()]
    if tokens[0] == AND:
        return _parse_segmentations(tokens[1:], depth)
    if depth > MAX_GROUPS + 1:
        return []
    phases = [
        requirements + rest
        for requirements, end in _parse_leading_groups(tokens[:10])
        for rest in _parse_segmentations(tokens[end:], depth + 1)
    ]
    # Prepending groups cannot make an unplayable suffix playable, so those are pruned.
    return phases[:1] + [phase for phase in phases[1:] if check_phase(phase) is None]


@lru_cache(maxsize=1024)
def _parse_leading_groups(tokens: tuple[str, ...]) -> list[tuple[Phase, int]]:
    """Return each parse of a prefix of `tokens`, with the number of tokens that it consumes."""
    prefixes = list(accumulate(f"{token} " for token in tokens))
    matching_prefixes = filter(_ANY_GROUP_PATTERN.fullmatch, reversed(prefixes))
    return [(groups, prefix.count(" ")) for prefix in matching_prefixes for groups in _parse_groups(prefix)]


def _parse_groups(token_text: str) -> Iterator[Phase]:
    for match in filter(None, (pattern.fullmatch(token_text) for pattern in _GROUP_PATTERNS)):
        captures = match.groupdict()
        letters = re.sub(r"[ *]", "", captures["kind"] + (captures.get("after") or ""))
        count = captures["count"] or captures["times"]
        kind = "S" if letters == PAIR else _KIND_BY_LETTERS.get(letters)
        has_required_count = PLURAL not in captures["kind"] or count
        if kind and has_required_count and not (captures["count"] and captures["times"]):
            yield (Requirement(kind, int(captures.get("size") or 2)),) * int(count or 1)
