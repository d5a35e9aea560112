"""Formats No Mercy's public text: piles, seats, score sheets, standings and `/stats` lines."""

from collections.abc import Mapping

from games.interface import Standing
from games.uno.cards import CARD_INFO
from games.uno.rules import Rules
from games.uno.view import View
from storage.results.stats import CounterStats
from ui.components import format_subtext, join_lines
from ui.context import RenderContext
from ui.translator import Translator
from ui.uno.art import get_face
from ui.uno.cards import format_card_name, format_cards, format_colour

# A hand within this many cards of the limit gets a warning, because one typical stack can knock it out.
_WARNING_MARGIN_CARDS = 6
# Each emoji's markup uses over 30 characters of the message length limit.
_MAX_EMOJIS = 60


def format_board(view: View, context: RenderContext) -> str:
    translate = context.translate
    details = [translate("uno-deck", count=view.deck_size), translate("uno-limit", limit=view.rules.limit)]
    if view.to_act is not None and len(view.still_in) > 2:
        details.append(translate("uno-direction-down" if view.direction == 1 else "uno-direction-up"))
    top_line = translate("uno-top", card=format_top_card(view, context))
    details_line = format_subtext(" · ".join(details))
    return join_lines(top_line, format_colour_line(view, context), format_penalty_line(view, context), details_line)


def format_top_card(view: View, context: RenderContext) -> str:
    return (
        f"{context.emojis.format_inline(get_face(view.top_card))} {format_card_name(view.top_card, context.translate)}"
    )


def format_colour_line(view: View, context: RenderContext) -> str | None:
    """Return the line naming the current colour, or None unless the top card is a wild with a chosen colour."""
    if CARD_INFO[view.top_card].colour or view.to_act is None or view.roulette_by is not None:
        return None
    return context.translate("uno-colour-now", colour=format_colour(view.colour, context))


def format_penalty_line(view: View, context: RenderContext) -> str | None:
    if view.to_act is None:
        return None
    name = context.format_name(view.to_act)
    if view.stack:
        message_id = "uno-stack-on-you" if view.is_own_turn else "uno-stack-on"
        return context.translate(message_id, name=name, total=view.stack.total)
    if view.roulette_by is not None:
        return context.translate("uno-roulette-on-you" if view.is_own_turn else "uno-roulette-on", name=name)
    return None


def is_near_limit(view: View, card_count: int) -> bool:
    return view.rules.limit - card_count <= _WARNING_MARGIN_CARDS


def format_seat_status(view: View, seat: int, context: RenderContext) -> str:
    translate, card_count = context.translate, view.hand_sizes[seat]
    if seat in view.out:
        parts = [translate("uno-seat-out", place=view.out.index(seat) + 1)]
    elif seat in view.knocked_out:
        parts = [translate("uno-seat-knocked-out")]
    elif seat in view.left:
        parts = [translate("uno-seat-left")]
    else:
        parts = [translate("uno-seat-cards", count=card_count) + (" ⚠️" if is_near_limit(view, card_count) else "")]
    if seat == view.exposed:
        parts.append(translate("uno-seat-exposed"))
    if view.rules.match_points:
        # A player who joined late has no entry in earlier score sheets.
        totals = view.sheets[-1].totals if view.sheets else ()
        parts.append(translate("uno-points", points=totals[seat] if seat < len(totals) else 0))
    return " · ".join(parts)


def format_score_sheet(view: View, hand_number: int, context: RenderContext) -> str | None:
    if not 1 <= hand_number <= len(view.sheets):
        return None
    sheet, lines = view.sheets[hand_number - 1], [context.translate("uno-sheet", hand=hand_number)]
    for seat in sorted(range(len(sheet.totals)), key=lambda seat: -sheet.totals[seat]):
        if seat == sheet.winner:
            message_id, points = "uno-sheet-winner", sum(sheet.given)
        else:
            message_id = "uno-sheet-knocked-out" if seat in sheet.knocked_out else "uno-sheet-loser"
            points = sheet.given[seat]
        lines.append(
            context.translate(message_id, name=context.format_name(seat), points=points, total=sheet.totals[seat])
        )
        if sheet.cards and sheet.cards[seat]:
            use_emojis = sum(map(len, sheet.cards)) <= _MAX_EMOJIS
            lines.append(format_subtext(format_cards(sheet.cards[seat], context, use_emojis=use_emojis)))
    return "\n".join(lines)


def format_standing(standing: Standing, rules: Rules, translate: Translator) -> str:
    if rules.match_points:
        return translate("uno-points", points=standing.score)
    if standing.counters["went_out"]:
        return translate("uno-standing-out")
    if standing.counters["knocked_out"]:
        return translate("uno-standing-knocked-out")
    card_count = standing.counters["cards_left"]
    return translate("uno-standing-cards", count=card_count) if card_count else translate("uno-seat-left")


def format_personal_records(counts: Mapping[str, CounterStats], translate: Translator) -> list[str]:
    lines = []
    if stacks := counts.get("biggest_stack"):
        lines.append(translate("uno-brag-biggest-stack", cards=stacks.highest))
    if knock_outs := counts.get("knock_outs"):
        lines.append(translate("uno-brag-knock-outs", count=knock_outs.total))
    return lines
