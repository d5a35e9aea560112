"""Formats No Mercy's events and refusals as text."""

from collections.abc import Sequence
from itertools import pairwise
from typing import assert_never

from games.interface import Refusal
from games.uno import events
from games.uno.cards import CARD_INFO, COLOURS, Card, Cards
from games.uno.rules import CATCH_PENALTY
from games.uno.view import View
from ui.context import RenderContext
from ui.uno.cards import format_card_name, format_colour_name

_BIG_STACK_CARDS = 20


def format_event(event: events.Event, context: RenderContext) -> str | None:
    translate, get_name = context.translate, context.format_name
    match event:
        case events.Dealt(dealer, top):
            return translate("uno-event-dealt", name=get_name(dealer), card=format_card_name(top, translate))
        case events.Played():
            return _format_played(event, context)
        case events.Shed(seat, cards):
            return translate("uno-event-shed", name=get_name(seat), count=len(cards))
        case events.Skipped(seat):
            return translate("uno-event-skipped", name=get_name(seat))
        case events.Reversed():
            return translate("uno-event-reversed")
        case events.TurnRepeated(seat):
            return translate("uno-event-again", name=get_name(seat))
        case events.Swapped(seat, target):
            return translate("uno-event-swapped", name=get_name(seat), target=get_name(target))
        case events.Passed():
            return translate("uno-event-passed")
        case events.Drew(seat, count):
            return translate("uno-event-drew", name=get_name(seat), count=count)
        case events.Took(seat, count):
            return translate("uno-event-took", name=get_name(seat), count=count)
        case events.Revealed(seat, colour, cards):
            colour_name, card_names = format_colour_name(colour, translate), _format_card_names(cards, context)
            return translate(
                "uno-event-revealed", name=get_name(seat), colour=colour_name, count=len(cards), cards=card_names
            )
        case events.Reshuffled():
            return translate("uno-event-reshuffled")
        case events.Called(seat):
            return translate("uno-event-called", name=get_name(seat))
        case events.Caught(seat, catcher):
            return translate("uno-event-caught", name=get_name(seat), by=get_name(catcher), count=CATCH_PENALTY)
        case events.KnockedOut(seat):
            return translate("uno-event-knocked-out", name=get_name(seat))
        case events.Cancelled(seat):
            return translate("uno-event-cancelled", name=get_name(seat))
        case events.Finished(seat, place):
            return translate("uno-event-out", name=get_name(seat), place=place)
        case events.Won(seat, survived, points):
            if points is not None:
                return translate("uno-event-won-hand", name=get_name(seat), points=points)
            return translate("uno-event-survived" if survived else "uno-event-won", name=get_name(seat))
        case _:
            assert_never(event)


def is_seat_affected(event: events.Event, seat: int) -> bool:
    match event:
        case events.Swapped(_, affected_seat) | events.Caught(affected_seat, _):
            return affected_seat == seat
    return isinstance(event, events.Passed)


def format_key_moment(
    earlier_events: Sequence[events.Event], turn_events: Sequence[events.Event], view: View, context: RenderContext
) -> str | None:
    """Return a line for each knock-out, big stack, and win that does not end the game."""
    lines = []
    last_play = next((event for event in reversed(earlier_events) if isinstance(event, events.Played)), None)
    translate, get_name = context.translate, context.format_name
    relevant_events = [event for event in turn_events if not isinstance(event, events.Reshuffled)]
    for event, next_event in pairwise([*relevant_events, None]):
        is_knock_out = isinstance(next_event, events.KnockedOut)
        match event:
            case events.Played():
                last_play = event
            case events.Took(seat, count) if last_play and last_play.seat != seat:
                total = last_play.stack or CARD_INFO[last_play.card].penalty or count
                if is_knock_out or total >= _BIG_STACK_CARDS:
                    message_id = "uno-moment-fatal-stack" if is_knock_out else "uno-moment-stack"
                    lines.append(translate(message_id, by=get_name(last_play.seat), name=get_name(seat), count=total))
            case events.Revealed(seat, _, cards) if last_play and is_knock_out:
                lines.append(
                    translate("uno-moment-roulette", by=get_name(last_play.seat), name=get_name(seat), count=len(cards))
                )
            case events.Drew(seat, count) | events.Took(seat, count) if is_knock_out:
                lines.append(translate("uno-moment-drew", name=get_name(seat), count=count))
            case events.Won(seat, _, None) if view.to_act is not None:
                lines.append(translate("uno-moment-won", name=get_name(seat)))
    return "\n".join(lines) or None


def format_refusal(refusal: Refusal, context: RenderContext) -> str:
    colour_names: dict[str | int, str] = {colour: format_colour_name(colour, context.translate) for colour in COLOURS}
    args = dict(refusal.args)
    if "card" in args:
        args["card"] = format_card_name(Card(str(args["card"])), context.translate)
    if "colour" in args:
        args["colour"] = colour_names[args["colour"]]
    return context.translate(refusal.code, **args)


def _format_played(event: events.Played, context: RenderContext) -> str:
    card = format_card_name(event.card, context.translate)
    if event.colour:
        card = context.translate(
            "uno-card-named", card=card, colour=format_colour_name(event.colour, context.translate)
        )
    verb = "stacked" if event.stack else "drew-and-played" if event.drawn else "played"
    return context.translate(f"uno-event-{verb}", name=context.format_name(event.seat), card=card, total=event.stack)


def _format_card_names(cards: Cards, context: RenderContext) -> str:
    return ", ".join(format_card_name(card, context.translate) for card in cards)
