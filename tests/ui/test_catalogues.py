"""The catalogues agree with each other and with the source."""

import re
from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from babel import Locale
from fluent.runtime import FluentResource
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from games.uno.rules import Rules as UnoRules
from ui import translator
from ui.translator import DEFAULT_LANGUAGE, LANGUAGES

ROOT = Path(__file__).parents[2]
TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


class MessageOutline(Visitor):
    """The arguments, commands and selectors that every translation of a message must keep."""

    def __init__(self, message):
        self.arguments, self.commands, self.selects = set(), set(), []
        self.visit(message.value)

    def visit_VariableReference(self, node):
        self.arguments.add(node.id.name)

    def visit_TextElement(self, node):
        self.commands.update(re.findall(r"`/[\w ]+`", node.value))

    def visit_SelectExpression(self, node):
        keys = {getattr(variant.key, "name", None) or variant.key.value for variant in node.variants}
        self.selects.append((node.selector.id.name, keys))
        self.generic_visit(node)

    def get_cases(self):
        """Return the (selector, key) pairs of all variants except plural forms."""
        return {(selector, key) for selector, keys in self.selects if not is_count(keys) for key in keys} | {
            (selector, key) for selector, keys in self.selects for key in keys if key.isdigit()
        }


def is_count(keys):
    return all(key.isdigit() or key in PLURAL_FORMS for key in keys)


def list_catalogue_files(language):
    return sorted((ROOT / "ui" / "locales" / language).glob("*.ftl"))


@cache
def parse_entries(language):
    parser = FluentParser(with_spans=False)
    return [entry for file in list_catalogue_files(language) for entry in parser.parse(file.read_text("utf-8")).body]


@cache
def load_messages(language):
    return {entry.id.name: MessageOutline(entry) for entry in parse_entries(language) if isinstance(entry, ast.Message)}


@cache
def read_source():
    packages = ("cogs", "messaging", "ui", "sessions", "games")
    return "\n".join(file.read_text("utf-8") for package in packages for file in (ROOT / package).rglob("*.py"))


def find_mismatches(language, is_equivalent):
    english = load_messages(DEFAULT_LANGUAGE)
    return [
        name
        for name, translation in load_messages(language).items()
        if not is_equivalent(translation, english.get(name, translation))
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_catalogue_has_no_syntax_error_or_duplicate(language):
    assert [entry.content for entry in parse_entries(language) if isinstance(entry, ast.Junk)] == []
    assert len(load_messages(language)) == sum(isinstance(entry, ast.Message) for entry in parse_entries(language))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_translation_has_same_files_and_messages_as_english(language):
    assert [file.name for file in list_catalogue_files(language)] == [
        file.name for file in list_catalogue_files(DEFAULT_LANGUAGE)
    ]
    assert load_messages(language).keys() ^ load_messages(DEFAULT_LANGUAGE).keys() == set()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_translation_has_same_arguments_as_english(language):
    assert find_mismatches(language, lambda translation, english: translation.arguments == english.arguments) == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_translation_has_same_commands_as_english(language):
    assert find_mismatches(language, lambda translation, english: translation.commands == english.commands) == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_translation_has_every_english_variant(language):
    assert find_mismatches(language, lambda translation, english: translation.get_cases() >= english.get_cases()) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_catalogue_uses_only_plural_forms_of_its_language(language):
    unused_forms = PLURAL_FORMS - Locale(language).plural_form.tags - {"other"}
    for name, message in load_messages(language).items():
        assert not any(is_count(keys) and keys & unused_forms for _, keys in message.selects), name


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("option", ["stacking", "drawing"])
def test_rule_dependent_message_covers_every_value(language, option):
    values = set(get_args(get_type_hints(UnoRules)[option]))
    selects = {
        name: keys
        for name, message in load_messages(language).items()
        for selector, keys in message.selects
        if selector == option
    }
    assert selects
    for name, keys in selects.items():
        # This prompt is never shown when `stacking` is "off".
        possible_values = values - {"off"} if name == "uno-prompt-stack" else values
        assert keys == possible_values or ("other" in keys and keys - {"other"} < possible_values), name


def test_every_referenced_message_exists():
    callee_pattern = r"translate|RefusedError|Refusal|respond_with_text|show_text|get_locale_str|renderer\.build_button"
    call_pattern = rf'\b(?:{callee_pattern})\(\s*"([a-z0-9-]+)"[,)]'
    referenced_ids = set(re.findall(call_pattern, read_source()))
    assert len(referenced_ids) > 100
    assert referenced_ids - load_messages(DEFAULT_LANGUAGE).keys() == set()


def test_every_message_is_referenced_by_literal_or_pattern():
    literals = set(re.findall(r"""["']([\w-]+)["']""", read_source()))
    # An id such as f"note-{note}" references every message id that it could produce.
    templates = re.findall(r"""\bf["']((?:[a-z0-9-]|\{[^{}]+\})+)["']""", read_source())
    patterns = {re.sub(r"\{[^{}]+\}", ".+", template) for template in templates}
    id_pattern = re.compile("|".join(pattern for pattern in patterns if re.search("[a-z]-|-[a-z]", pattern)))
    assert [
        name for name in load_messages(DEFAULT_LANGUAGE) if name not in literals and not id_pattern.fullmatch(name)
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_begins_with_button_label(language):
    """The button may be in another language, so it cannot be the sentence's verb."""
    text = "\n".join(file.read_text("utf-8") for file in list_catalogue_files(language))
    assert not re.findall(r"^.*(?:= |^ +|[.!?] )(?:\{\"\"\})?\**\{ PUBLIC.*$", text, re.MULTILINE)


def test_missing_message_falls_back_to_english(monkeypatch):
    english, partial_catalogue = translator._load_catalogues(DEFAULT_LANGUAGE), [FluentResource("button-join = Aliĝi")]
    monkeypatch.setattr(translator, "LANGUAGES", (*LANGUAGES, "eo"))
    monkeypatch.setattr(
        translator, "_load_catalogues", lambda language: partial_catalogue if language == "eo" else english
    )
    assert translator.Translator("eo")("refused-no-person").endswith("must tap **Aliĝi**.")
