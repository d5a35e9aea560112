"""Converts a fragment of a free-text phase list into its label and the tokens for `phase_parser`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.phase10.phase_parser import AND, TIMES, UNSUPPORTED
from games.phase10.phases import ONE_COLOUR

PHASE = "#"
SLASH = "/"
IGNORED = ""
Vocabulary = Mapping[str, str]
"""Maps each word or phrase to its tokens, separated by spaces."""

_MAX_TOTAL_CHARACTERS = 30_000
"""The character budget for one list. A fragment counts again each time it is merged or split."""
_OVERHEAD_PER_ENTRY = 8

_TOKENS_BY_ABBREVIATION = {letter: letter.upper() for letter in "srckef"} | {
    "cr": "K",
    "eo": "E",
    "ce": "F",
    "ceo": "F",
    "x": TIMES,
}
_CHARACTER_REPLACEMENTS = str.maketrans("đ、。&×–—−‒", "d,.+*----")
_EMOJI_NUMBER = re.compile("(?:([0-9])\ufe0f?\u20e3)+|🔟|[①-⑳❶-❿㉑-㉟]")
_MARKUP = re.compile(r"~~.*?~~|\*\*|__|\*$|[`~\"'“”‘’]")
_BULLET = re.compile(r"^(?:[^\w(\[#]|_|#+ (?=\D)|[a-z][.)] )+")
_HYPHEN = re.compile(r"(?<=\w)-(?=[a-z])")
_LABEL = re.compile(
    r"(\d{1,3})(?:[a-z°]{1,3}|\.) ?#(?! *\d)[ .):-]*|#[# ]*(\d{1,3})(?!\d) *[.):-]*|(\d{1,3}) *[.):\]/]+"
    r"|[(\[] *(?P<bracketed>\d{1,3}) *[)\]][.:]?|(?P<dashed>\d{1,3})(?: +-|- )"
)
# A line number before a phase label, as in `2 - phase 2`. In `1. Phase 2 pairs`, the 2 is a count.
_REDUNDANT_LABEL = re.compile(r"^[(\[]?(\d{1,3})[ .:)\]/-]*(?=# *(?:\1(?!\d)|\d{1,3} *[.):-]))")
_INNER_LABEL = re.compile(r"\d *[.):]+ *\w")
# A single letter may be notation, so it is ignored when detecting the language.
_WORD = re.compile(r"[a-z]{2,}")
_TOKEN = re.compile(r"\d+|[^\W\d_]+|[+*!#,/]")
# Each pattern matches a group with redundant tokens. `head` and `tail` capture the tokens to keep.
_COUNTED_KIND_REGEX = r"(?P<head>\d (?P<kind>[SRQ]) (?:\* )?)(?:, )?"
_REDUNDANT_TOKEN_PATTERNS = (
    re.compile(_COUNTED_KIND_REGEX + r"D (?:(?P=kind) )?(?P<tail>\d)"),  # 2 sets, each set 3 cards
    re.compile(_COUNTED_KIND_REGEX + r"(?P<tail>\d+ (?:L )?)D (?=[+,/]|$)"),  # 2 sets, 3 cards each
    re.compile(r"(?P<head>R (?:\* )?)(?P<tail>\d+ )(?:L )+R (?=[+,/]|$)"),  # run of 4 consecutive cards
)


class Entry(NamedTuple):
    text: str
    label: int | None
    """The entry's line number, if punctuation delimits one, as in `3.` or `(3)`."""
    label_may_be_count: bool
    """Whether the label could instead be a count of groups, as in `2 - set of 3` or `(2) set of 3`."""
    tokens: tuple[str, ...]
    ends_with_and: bool
    """Whether the entry ends in "and", so that it may continue on the next line."""
    has_inner_label: bool
    has_redundant_label: bool
    """Whether a line number precedes the label, as in `2 - phase 2`."""
    has_words: bool
    """Whether `text` contains words, and not only notation such as `s4 cr4`."""

    @property
    def is_blank(self) -> bool:
        return not set(self.tokens) - {AND}

    @property
    def leading_number(self) -> int | None:
        if self.label is not None:
            return self.label
        first_token = next(iter(self.tokens), "")
        return int(first_token) if first_token.isdecimal() and len(first_token) < 4 else None


class InputTooComplexError(Exception):
    """The list exceeded `_MAX_TOTAL_CHARACTERS`. The argument is the fragment that exceeded it."""


class Tokenizer:
    """Tokenizes and caches the fragments of one list. Raises `InputTooComplexError` over the budget."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._tokens_by_phrase = _TOKENS_BY_ABBREVIATION | {
            _MARKUP.sub("", _normalize_text(phrase)): tokens for phrase, tokens in vocabulary.items()
        }
        self._phrase_pattern = _compile_alternation(self._tokens_by_phrase)
        self._phase_word_pattern = _compile_alternation(
            phrase for phrase, tokens in self._tokens_by_phrase.items() if tokens == PHASE
        )
        self._entries_by_text: dict[str, Entry] = {}
        self._character_count = 0

    def tokenize(self, text: str) -> Entry:
        if text not in self._entries_by_text:
            normalized = _normalize_text(text)
            # Normalization can expand one character to as many as 18.
            self._character_count += _OVERHEAD_PER_ENTRY + max(len(text), len(normalized))
            if self._character_count > _MAX_TOTAL_CHARACTERS:
                raise InputTooComplexError(text.strip())
            self._entries_by_text[text] = self._build_entry(text, normalized)
        return self._entries_by_text[text]

    def _replace_phrase(self, match: re.Match[str]) -> str:
        phrase = match[0] if match[0] in self._tokens_by_phrase else re.sub("[ -]+", " ", match[0])
        return f" {self._tokens_by_phrase[phrase]} "

    def _build_entry(self, text: str, normalized: str) -> Entry:
        stripped = _BULLET.sub("", _MARKUP.sub("", normalized)).replace("*", " x ")
        # A numeric label is removed first, or `Phase 1 - colour run` would be parsed as `1 colour`.
        with_phase_tokens = self._phase_word_pattern.sub(PHASE, _HYPHEN.sub(" ", stripped))
        with_single_label = _REDUNDANT_LABEL.sub("", with_phase_tokens)
        label, rest = _split_label(with_single_label)
        rest = self._phrase_pattern.sub(self._replace_phrase, rest)
        if label is None:
            label, rest = _split_label(rest.strip())
        raw_tokens = _TOKEN.findall(re.sub(rf", *{ONE_COLOUR}[ .]*$", f" {ONE_COLOUR}", rest))
        tokens = tuple(AND if token == "," else token for token in _remove_redundant_tokens(raw_tokens))
        # Truncate after the last `)`: each later `(` would scan to the end, taking quadratic time.
        parentheticals = re.findall(r"\((.*?)\)", rest[: rest.rfind(")") + 1])
        if any(word.islower() for parenthetical in parentheticals for word in parenthetical.split()):
            tokens += (UNSUPPORTED,)
        return Entry(
            text.strip(),
            int(label[label.lastindex or 0]) if label else None,
            bool(label and label.lastgroup),
            tokens,
            raw_tokens[-1:] == [AND],
            bool(_INNER_LABEL.search(rest)),
            with_single_label != with_phase_tokens,
            bool(re.search("[a-z]{4}", self._phase_word_pattern.sub("", normalized))),
        )


def select_vocabulary(text: str, vocabularies: Sequence[Vocabulary]) -> Vocabulary:
    """Return the first of `vocabularies` that contains the most words of `text`."""
    text_words = set(_WORD.findall(_normalize_text(text)))
    return max(vocabularies, key=lambda vocabulary: len(text_words & _extract_words(" ".join(vocabulary))))


@lru_cache(maxsize=32)
def _extract_words(phrases: str) -> frozenset[str]:
    return frozenset(_WORD.findall(_normalize_text(phrases)))


def _compile_alternation(phrases: Iterable[str]) -> re.Pattern[str]:
    """Compile a pattern that matches the longest of `phrases`, grouped by initial for speed."""
    suffixes_by_initial: dict[str, list[str]] = {}
    for phrase in sorted(phrases, key=len, reverse=True):
        suffixes_by_initial.setdefault(phrase[0], []).append("[ -]+".join(map(re.escape, phrase[1:].split(" "))))
    patterns = (
        ("(?<![0-9])(?<!^)" if initial.isdigit() else "") + f"{re.escape(initial)}(?:{'|'.join(suffixes)})"
        for initial, suffixes in suffixes_by_initial.items()
    )
    return re.compile(rf"(?<![a-z])(?:{'|'.join(patterns)})(?![a-z])")


def _remove_redundant_tokens(tokens: list[str]) -> list[str]:
    token_text = " ".join(tokens) + " "
    for pattern in _REDUNDANT_TOKEN_PATTERNS:
        token_text = pattern.sub(r"\g<head>\g<tail>", token_text)
    return token_text.split()


def _split_label(text: str) -> tuple[re.Match[str] | None, str]:
    label = _LABEL.match(text)
    return label, text[label.end() if label else 0 :]


def _normalize_text(text: str) -> str:
    """Return `text` in lower case, without accents, full-width forms or emoji numbers."""
    with_digits = _EMOJI_NUMBER.sub(lambda match: f"{_convert_emoji_number(match[0])}. ", text)
    return re.sub(r"(?<=[a-z]) ?/ ?", "/", " ".join("".join(map(_normalize_character, with_digits)).split()))


@lru_cache(maxsize=4096)
def _normalize_character(character: str) -> str:
    """Normalize one character. On a whole string, NFKD takes quadratic time to sort combining marks."""
    letters = unicodedata.normalize("NFKD", character.casefold())
    unaccented = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return unaccented.translate(_CHARACTER_REPLACEMENTS)


def _convert_emoji_number(emoji: str) -> str:
    return re.sub(r"[^0-9]", "", emoji) or str(int(unicodedata.numeric(emoji, 10)))
