"""Renders the ephemeral panels of `/settings`."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, get_args

from sessions.transitions.deadlines import TURN_SECONDS_CHOICES
from storage.settings import PingMode, UserPreferences
from ui.components import (
    TABLE_ACCENT,
    Component,
    build_button,
    build_channel_select,
    build_container,
    build_divider,
    build_rows,
    build_select,
    build_text,
    format_subtext,
)
from ui.ids import ButtonId
from ui.message import Message
from ui.presenter import AnyPresenter
from ui.rule_option import RULES, IdBuilder
from ui.table.options import (
    SHOW,
    TURN_TIMEOUT,
    build_rules_controls,
    build_tabs,
    build_timeout_select,
    list_pages,
    resolve_page,
)
from ui.translator import LANGUAGES, Translator

PREFERENCE_VERB = "prefer"
GUILD_VERB = "server"
DEFAULT_RULES_VERB = "default-rules"
AUTO_LANGUAGE = "auto"
CARD_NAMES_BY_VALUE = {"art": False, "names": True}
_GUILD_PAGES = (RULES, TURN_TIMEOUT, "language", "channels")


def render_user_panel(preference: UserPreferences, translate: Translator, *, can_manage_guild: bool) -> Message:
    ping_labels = {choice: translate(f"settings-pings-{choice}") for choice in get_args(PingMode)}
    components = [
        build_text(translate("settings-own")),
        build_divider(),
        build_text(translate("settings-pings")),
        build_select(_build_custom_id(PREFERENCE_VERB, "pings"), ping_labels, preference.pings),
        build_text(translate("settings-language")),
        _build_language_menu(PREFERENCE_VERB, translate("settings-language-auto"), preference.language),
        build_text(translate("settings-cards")),
        build_select(
            _build_custom_id(PREFERENCE_VERB, "cards"),
            {value: translate(f"settings-cards-{value}") for value in CARD_NAMES_BY_VALUE},
            "names" if preference.card_names else "art",
        ),
    ]
    if can_manage_guild:
        guild_button = build_button(translate("settings-button-server"), _build_custom_id(GUILD_VERB, SHOW))
        components += [build_divider(), *build_rows([guild_button])]
    return Message([build_container(components, TABLE_ACCENT)])


def render_guild_panel(
    page: str,
    default_rules: Iterable[tuple[AnyPresenter, Any]],
    language: str | None,
    turn_seconds: int | None,
    channel_ids: Sequence[int],
    translate: Translator,
    timeout_choices: Iterable[int | None] = TURN_SECONDS_CHOICES,
) -> Message:
    """`default_rules` pairs each game's presenter with the guild's default rules."""
    page = resolve_page(page, _GUILD_PAGES)
    if page == TURN_TIMEOUT:
        controls = [
            build_text(translate("settings-clock")),
            build_timeout_select(_build_custom_id(GUILD_VERB, TURN_TIMEOUT), turn_seconds, translate, timeout_choices),
        ]
    elif page == "language":
        menu = _build_language_menu(GUILD_VERB, translate("settings-public-language-auto"), language)
        controls = [build_text(translate("settings-public-language")), menu]
    elif page == "channels":
        placeholder = translate("settings-channels-any")
        menu = build_channel_select(_build_custom_id(GUILD_VERB, "channels"), channel_ids, placeholder)
        controls = [build_text(translate("settings-channels")), menu]
    else:
        controls = _render_rules_summaries(default_rules, translate)
    footer_buttons = [
        *build_tabs(_GUILD_PAGES, page, partial(_build_custom_id, GUILD_VERB), translate),
        build_button(translate("options-back"), _build_custom_id(PREFERENCE_VERB, SHOW)),
    ]
    heading = build_text(translate("settings-server"))
    return Message([build_container([heading, *controls, build_divider(), *build_rows(footer_buttons)], TABLE_ACCENT)])


def _render_rules_summaries(
    default_rules: Iterable[tuple[AnyPresenter, Any]], translate: Translator
) -> list[Component]:
    summaries, buttons = [], []
    for presenter, rules in default_rules:
        game = presenter.game.name
        name, summary = translate(f"{game}-name"), presenter.format_rules_summary(rules, translate).splitlines()[0]
        summaries.append(format_subtext(f"**{name}:** {summary}"))
        buttons.append(build_button(name, make_rules_id_builder(game)(SHOW)))
    return [build_text(translate("settings-rules"), *summaries), *build_rows(buttons)]


def make_rules_id_builder(game: str) -> IdBuilder:
    return lambda argument: _build_custom_id(DEFAULT_RULES_VERB, f"{game}.{argument}")


def render_default_rules_panel(presenter: AnyPresenter, rules: Any, page: str, translate: Translator) -> Message:
    game, page_names = presenter.game.name, list_pages(presenter)
    build_id, page = make_rules_id_builder(game), resolve_page(page, page_names)
    footer_buttons = [
        *(build_tabs(page_names, page, build_id, translate) if page_names[1:] else []),
        build_button(translate("options-back"), _build_custom_id(GUILD_VERB, SHOW)),
    ]
    heading = build_text(translate("settings-default-rules", game=translate(f"{game}-name")))
    controls = build_rules_controls(presenter, rules, page, build_id, translate)
    return Message([build_container([heading, *controls, build_divider(), *build_rows(footer_buttons)], TABLE_ACCENT)])


def get_language_names() -> dict[str, str]:
    """Return each language's name in that language."""
    return {language: Translator(language)("language-name") for language in LANGUAGES}


def _build_language_menu(verb: str, auto_label: str, selected_language: str | None) -> Component:
    labels = {AUTO_LANGUAGE: auto_label, **get_language_names()}
    return build_select(_build_custom_id(verb, "language"), labels, selected_language or AUTO_LANGUAGE)


def _build_custom_id(verb: str, argument: str) -> str:
    return str(ButtonId("", verb, argument))
