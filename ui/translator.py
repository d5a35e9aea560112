"""Translation with Fluent catalogues. Each language is one directory in `locales`."""

import re
from collections.abc import Collection
from functools import cache, lru_cache, partial
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

DEFAULT_LANGUAGE = "en"
_MAX_INLINE_LENGTH = 200
_LOCALES = files("ui") / "locales"
LANGUAGES = tuple(sorted(directory.name for directory in _LOCALES.iterdir() if directory.is_dir()))


class Translator:
    """Formats messages in one language: `translate("lobby-seats", count=3)`.

    A missing message falls back to English. `{ PUBLIC("button-start") }` in a message quotes a public
    button's label in `public_language`.
    """

    def __init__(self, locale: str | None = None, public_locale: str | None = None) -> None:
        self.language = _get_language(locale)
        self.public_language = _get_language(public_locale or locale)

    def __call__(self, message_id: str, /, **args: str | int) -> str:
        return _format_message(self.language, self.public_language, message_id, **args)


def format_start_commands(games: Collection[str], translate: Translator) -> str:
    """Return the start commands of `games` as a translated "a, b or c" list."""
    *others, last = (f"`/{game} start`" for game in games)
    return translate("list-or", others=", ".join(others), last=last) if others else last


def _get_language(locale: str | None) -> str:
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


@cache
def _load_catalogues(language: str) -> list[Resource]:
    paths = (path for path in (_LOCALES / language).iterdir() if path.name.endswith(".ftl"))
    return [FluentResource(catalogue.read_text(encoding="utf-8")) for catalogue in paths]


@cache
def _build_bundle(language: str, public_language: str) -> FluentBundle:
    functions: dict[str, Any] = {"PUBLIC": partial(_format_message, public_language, public_language)}
    # Unicode isolation marks around arguments would break mentions and timestamps.
    bundle = FluentBundle([language], functions, use_isolating=False)
    for catalogue in _load_catalogues(language):
        bundle.add_resource(catalogue)
    return bundle


@lru_cache(maxsize=16_384)
def _format_message(language: str, public_language: str, message_id: str, /, **args: str | int) -> str:
    bundle = _build_bundle(language, public_language)
    if not bundle.has_message(message_id):
        bundle = _build_bundle(DEFAULT_LANGUAGE, public_language)
    pattern = bundle.get_message(message_id).value
    assert pattern is not None
    # Fluent rejects a placeable of over 1,000 characters, so `long_args` are substituted after formatting.
    long_args = {
        name: value for name, value in args.items() if isinstance(value, str) and len(value) > _MAX_INLINE_LENGTH
    }
    formatted, errors = bundle.format_pattern(pattern, args | {name: f"\0{name}\0" for name in long_args})
    if errors:
        raise LookupError(f"{language}/{message_id}: {errors[0]}")
    return re.sub("\0(.*?)\0", lambda match: long_args.get(match[1], match[0]), str(formatted))
