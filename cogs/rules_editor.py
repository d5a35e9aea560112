"""Handles the rule option components of a lobby, a tournament or a guild's defaults."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import discord
from msgspec.structs import replace

from games.interface import Refusal
from messaging.request import Request
from sessions.errors import RefusedError
from ui.presenter import AnyPresenter
from ui.rule_option import (
    OPEN_FORM,
    REPLACE_CUSTOM,
    RULES,
    SUBMIT_FORM,
    USE_INTERPRETATION,
    IdBuilder,
    Option,
    TextInputOption,
    apply_preset,
)
from ui.table.options import (
    PRESET,
    SHOW,
    extract_quoted_input,
    render_ambiguous_input,
    render_rejected_input,
    render_replacement_prompt,
)

RulesEdit = Callable[[Any], Any]

_REPLACE_ACTION_PATTERN = re.compile(rf"{REPLACE_CUSTOM}\.(?P<seed>[0-9]+)\.(?P<choice>.+)")


@dataclass(frozen=True)
class RulesEditor:
    """Handles one interaction. The caller must have checked the user's permission."""

    request: Request
    presenter: AnyPresenter
    rules: Any
    build_id: IdBuilder
    save_edit: Callable[[RulesEdit], Awaitable[None]]
    """Applies an edit to the latest rules, which a concurrent interaction may have changed."""
    show_page: Callable[[str], Awaitable[None]]
    """Responds with the named options page."""

    async def handle_argument(self, argument: str) -> None:
        field, _, action = argument.partition(".")
        presets = self.presenter.game.presets
        option = next((option for option in self.presenter.options if option.field == field), None)
        if field == SHOW:
            await self.show_page(action)
        elif field == PRESET and action in presets:
            await self._save_and_show(RULES, lambda rules: apply_preset(self.presenter.options, rules, presets[action]))
        elif isinstance(option, TextInputOption) and action == OPEN_FORM:
            await self._open_modal(option)
        elif isinstance(option, TextInputOption) and action == SUBMIT_FORM:
            await self._submit_text(option, self.request.modal_text)
        elif isinstance(option, TextInputOption) and action == USE_INTERPRETATION:
            await self._submit_text(option, self._find_draft_text() or "")
        elif option is not None and (confirmed := _REPLACE_ACTION_PATTERN.fullmatch(action)):
            await self._save_and_show(option.page, _create_edit(option, confirmed["choice"], int(confirmed["seed"])))
        elif option is not None:
            await self._handle_choice(option, action or self.request.selected_value or "")
        else:
            raise RefusedError("refused-malformed")

    async def _save_and_show(self, page: str, edit: RulesEdit) -> None:
        await self.save_edit(edit)
        await self.show_page(page)

    async def _handle_choice(self, option: Option, choice: str) -> None:
        """Apply `choice`, or ask for confirmation if it would overwrite a custom value."""
        seed, translate = self.request.interaction.id, self.request.translate
        edit = _create_edit(option, choice, seed)
        if (
            isinstance(option, TextInputOption)
            and option.has_custom_value(self.rules)
            and edit(self.rules) != self.rules
        ):
            preview = option.build_controls(edit(self.rules), self.build_id, translate)
            # The id holds `seed`, so that confirming a random choice gives the previewed value.
            confirm_id = self.build_id(f"{option.field}.{REPLACE_CUSTOM}.{seed}.{choice}")
            cancel_id = self.build_id(f"{SHOW}.{option.page}")
            await self.request.respond_privately(render_replacement_prompt(preview, confirm_id, cancel_id, translate))
        else:
            await self._save_and_show(option.page, edit)

    def _find_draft_text(self) -> str | None:
        source_message = self.request.interaction.message
        components = source_message.components if source_message else ()
        texts = (component.content for component in components if isinstance(component, discord.TextDisplay))
        return next(filter(None, map(extract_quoted_input, texts)), None)

    async def _open_modal(self, option: TextInputOption) -> None:
        form = option.build_form(self.rules, self.build_id, self.request.translate)
        if not await self.request.responder.send_modal(form._replace(value=self._find_draft_text() or form.value)):
            raise RefusedError("refused-form-late")

    async def _submit_text(self, option: TextInputOption, input_text: str) -> None:
        # The first call loads every language's catalogues, which would block the event loop.
        translate, parsed = self.request.translate, await asyncio.to_thread(option.parse_value, input_text)
        if isinstance(parsed, Refusal):
            reason = translate(parsed.code, **parsed.args)
            message = render_rejected_input(reason, input_text, option.field, self.build_id, translate)
        else:
            value, is_unambiguous = parsed
            if is_unambiguous:
                await self._save_and_show(option.page, lambda rules: replace(rules, **{option.field: value}))
                return
            interpretation = option.format_value(value, translate)
            message = render_ambiguous_input(interpretation, option.field, self.build_id, translate)
        await self.request.respond_privately(message)


def _create_edit(option: Option, choice: str, seed: int) -> RulesEdit:
    def apply_choice(rules: Any) -> Any:
        new_rules = option.apply_choice(rules, choice, Random(seed))
        if new_rules is None:
            raise RefusedError("refused-malformed")
        return new_rules

    return apply_choice
