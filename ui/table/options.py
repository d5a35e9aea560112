"""Renders the pages behind the host's `More options`. `/settings` reuses their controls."""

from collections.abc import Iterable, Sequence
from typing import Any

from sessions.transitions.deadlines import TURN_SECONDS_CHOICES
from ui.components import (
    TABLE_ACCENT,
    Component,
    Style,
    build_button,
    build_divider,
    build_rows,
    build_select,
    build_text,
)
from ui.ids import ButtonId
from ui.message import Message, build_container_message
from ui.presenter import AnyPresenter
from ui.rule_option import OPEN_FORM, RULES, USE_INTERPRETATION, IdBuilder, apply_preset
from ui.sizes import pack_button_rows
from ui.table.lobby import format_turn_timeout, get_turn_seconds, is_host_seat
from ui.table.renderer import TableRenderer
from ui.translator import Translator

TIMEOUT_BY_VALUE = {str(seconds or "none"): seconds for seconds in TURN_SECONDS_CHOICES}
TOGGLE_VALUES = {"off": False, "on": True}
TABLE_PAGE = "table"
PRESET = "preset"
SHOW = "show"
TURN_TIMEOUT = "clock"
MOMENTS = "moments"
SCREEN_PREFIX = "options:"
"""The prefix of an options screen's name, which is followed by the page name."""

_CODE_FENCE = "```"


def create_lobby_id_builder(table_id: str) -> IdBuilder:
    return lambda argument: str(ButtonId(table_id, "set", argument))


def is_options_screen(screen: str) -> bool:
    return screen.startswith(SCREEN_PREFIX)


def render_options_panel(renderer: TableRenderer, screen: str) -> Message:
    table, translate, build_id = renderer.table, renderer.translate, create_lobby_id_builder(renderer.table.id)
    page_names = [*list_pages(renderer.presenter), TURN_TIMEOUT, TABLE_PAGE]
    page = resolve_page(screen.removeprefix(SCREEN_PREFIX), page_names)
    if page == TURN_TIMEOUT:
        allowed_seconds = filter(table.channel.allows_timeout, TURN_SECONDS_CHOICES)
        controls = [build_timeout_select(build_id(TURN_TIMEOUT), get_turn_seconds(table), translate, allowed_seconds)]
    elif page == TABLE_PAGE:
        toggles = {"locked": table.locked, "rated": table.options.rated, "hints": table.options.hints}
        toggles |= {MOMENTS: table.options.moments} if renderer.presenter.format_key_moment else {}
        controls = [build_toggle(field, is_on, build_id, translate) for field, is_on in toggles.items()]
        if is_host_seat(renderer, renderer.seat) and table.channel.has_bot:
            controls += build_rows([renderer.build_button("button-no-seat", "no-seat")])
    else:
        controls = build_rules_controls(renderer.presenter, table.options.rules, page, build_id, translate)
    heading = build_text(translate("options-heading", game=renderer.game_name))
    back_button = renderer.build_button("options-back", "options")
    tabs = pack_button_rows([*build_tabs(page_names, page, build_id, translate), back_button])
    return build_container_message(heading, *controls, build_divider(), *tabs, accent=TABLE_ACCENT)


def list_pages(presenter: AnyPresenter) -> list[str]:
    return list(dict.fromkeys(option.page for option in presenter.options))


def resolve_page(page: str, page_names: Sequence[str]) -> str:
    return page if page in page_names else page_names[0]


def build_tabs(page_names: Sequence[str], page: str, build_id: IdBuilder, translate: Translator) -> list[Component]:
    """Return a button per page. They belong at the bottom, which does not move when the page changes."""
    return [
        build_button(
            translate(f"page-{name}"), build_id(f"{SHOW}.{name}"), Style.PRIMARY if name == page else Style.SECONDARY
        )
        for name in page_names
    ]


def build_toggle(field: str, is_on: bool, build_id: IdBuilder, translate: Translator) -> Component:
    labels = {value: translate(f"options-{field}-{value}") for value in TOGGLE_VALUES}
    return build_select(build_id(field), labels, "on" if is_on else "off")


def build_timeout_select(
    custom_id: str,
    turn_seconds: int | None,
    translate: Translator,
    allowed_seconds: Iterable[int | None] = TURN_SECONDS_CHOICES,
) -> Component:
    labels = {str(seconds or "none"): format_turn_timeout(seconds, translate) for seconds in allowed_seconds}
    return build_select(custom_id, labels, str(turn_seconds or "none"))


def build_rules_controls(
    presenter: AnyPresenter, rules: Any, page: str, build_id: IdBuilder, translate: Translator
) -> list[Component]:
    options = [option for option in presenter.options if option.page == page]
    controls = [part for option in options for part in option.build_controls(rules, build_id, translate)]
    if page != RULES:
        return controls
    preset_buttons = [
        build_button(
            translate(f"{presenter.game.name}-preset", preset=name),
            build_id(f"{PRESET}.{name}"),
            disabled=apply_preset(presenter.options, rules, preset) == rules,
        )
        for name, preset in presenter.game.presets.items()
    ]
    return [*controls, build_text(translate("options-reset")), *build_rows(preset_buttons)]


def render_rejected_input(
    reason: str, input_text: str, field: str, build_id: IdBuilder, translate: Translator
) -> Message:
    """Render an error that quotes `input_text`, so that it can be edited even after a restart."""
    buttons = [
        build_button(translate("options-edit"), build_id(f"{field}.{OPEN_FORM}"), Style.PRIMARY),
        build_button(translate("options-back"), build_id(SHOW)),
    ]
    quoted_input = build_text(_CODE_FENCE, input_text.replace("`", "'"), _CODE_FENCE)
    return Message([build_text(f"⚠️ {reason}"), quoted_input, *build_rows(buttons)])


def render_ambiguous_input(interpretation: str, field: str, build_id: IdBuilder, translate: Translator) -> Message:
    """Ask the user to confirm `interpretation`. Both buttons read it back from this message."""
    buttons = [
        build_button(translate("options-use"), build_id(f"{field}.{USE_INTERPRETATION}"), Style.SUCCESS),
        build_button(translate("options-edit"), build_id(f"{field}.{OPEN_FORM}")),
    ]
    return Message([build_text(translate("options-unsure")), build_text(interpretation), *build_rows(buttons)])


def render_replacement_prompt(
    preview: Sequence[Component], confirm_id: str, cancel_id: str, translate: Translator
) -> Message:
    """Ask the user whether the value in `preview` may replace their custom one."""
    buttons = [
        build_button(translate("options-use"), confirm_id, Style.DANGER),
        build_button(translate("options-keep-list"), cancel_id),
    ]
    question = build_text(translate("options-replace-list"))
    return build_container_message(question, *preview, build_divider(), *pack_button_rows(buttons), accent=TABLE_ACCENT)


def extract_quoted_input(content: str) -> str | None:
    """Return the phase list if `content` is the part of a rejected or ambiguous input message that holds it."""
    return content.strip("`\n") if content.startswith((_CODE_FENCE, "1. ")) else None
