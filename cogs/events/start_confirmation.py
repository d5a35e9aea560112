"""The confirmation prompt for an event whose end has a time of day but no time zone."""

from typing import NamedTuple

import discord

from cogs.events.tournament import MAX_ROUNDS
from sessions.errors import RefusedError
from ui.components import Style, build_button, build_rows, build_text
from ui.ids import ButtonId
from ui.message import Message
from ui.names import escape_markdown, strip_markdown
from ui.translator import Translator

CONFIRM_START_VERB = "event-start"


class EventOptions(NamedTuple):
    name: str
    game: str | None
    end_timestamp: float | None
    round_count: int | None


def render_confirmation(options: EventOptions, translate: Translator) -> Message:
    """Store `options.name` in the heading, as it may not fit a `custom_id`, and the rest in the id."""
    timestamp = int(options.end_timestamp or 0)
    button_id = ButtonId("", CONFIRM_START_VERB, f"{timestamp}:{options.round_count or ''}:{options.game or ''}")
    buttons = [
        build_button(translate("event-confirm-start"), str(button_id), Style.PRIMARY),
        build_button(translate("button-cancel"), str(ButtonId("", "cancel"))),
    ]
    question = translate("event-zone-question", when=f"<t:{timestamp}:F>")
    return Message([build_text(f"### {escape_markdown(options.name)}"), build_text(question), *build_rows(buttons)])


def parse_confirmation(message: discord.Message | None, button_id: ButtonId) -> EventOptions:
    """Return the options that `render_confirmation` stored in `message` and `button_id`."""
    timestamp, round_count, game = button_id.parse_argument("[0-9]{1,12}", "[0-9]{0,2}", "[^:]*")
    if not 1 <= int(round_count or 1) <= MAX_ROUNDS:
        raise RefusedError("refused-malformed")
    # A late tap can arrive after the prompt was replaced, so verify the message's structure.
    match message.components if message else ():
        case [discord.TextDisplay(content=heading), _, discord.ActionRow(children=[confirm_button, _])] if (
            confirm_button.custom_id == str(button_id)
        ):
            name = strip_markdown(heading)
            return EventOptions(name, game or None, int(timestamp), int(round_count) if round_count else None)
    raise RefusedError("refused-event-answered")
