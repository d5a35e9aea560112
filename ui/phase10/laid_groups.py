"""Formats laid-down groups as card emojis, or as numbers if the emojis would not fit."""

from games.phase10.cards import NUMBERS, WILD
from games.phase10.flow import HAND_SIZE
from games.phase10.groups import Group, Groups, flatten_groups
from games.phase10.phases import ONE_COLOUR, RUN, RUN_KINDS, SET
from games.phase10.view import View
from ui.components import format_subtext
from ui.context import RenderContext
from ui.phase10.cards import format_card, format_colour_name, get_wild_face, has_emojis
from ui.phase10.formatting import describe_group, format_group, format_group_name, make_non_breaking
from ui.sizes import SMALL_LINE_HEIGHT, estimate_text_height, truncate_to_height
from ui.translator import Translator

# Each emoji's markup uses over 30 characters of the message length limit.
MAX_EMOJIS = 44
_MAX_CARDS_PER_LINE = 7
_MAX_DESCRIBED_GROUPS = 2
_HEIGHT_LIMITS = 8 * SMALL_LINE_HEIGHT, 13 * SMALL_LINE_HEIGHT
"""The maximum height of the table's groups in a hand: with the accepted cards, and without them."""
_FULL_HAND_HEIGHT_LIMITS = 2 * SMALL_LINE_HEIGHT, 7 * SMALL_LINE_HEIGHT
"""The same after a draw and before a lay-down, when the discard buttons need most of the screen."""
# For these kinds, the cards alone show which hits are legal. Other kinds also need the group's name.
_UNLABELLED_KINDS = (SET, RUN, ONE_COLOUR)


def format_laid_groups(view: View, seat: int, context: RenderContext) -> str:
    """Return all cards of the groups of `seat`, allowing line breaks only between groups.

    A Wild in a run is shown as the number that it represents.
    """
    table_cards = flatten_groups(view.table)
    use_emojis = len(table_cards) <= MAX_EMOJIS and has_emojis(table_cards, context)
    return " · ".join(
        make_non_breaking(
            _format_as_emojis(group, context) if use_emojis else _format_as_numbers(group, context.translate)
        )
        for group in view.get_groups(seat)
    )


def format_table_groups(view: View, context: RenderContext) -> str:
    """Return the groups of each seat that has laid down, in turn order after the viewer.

    A second line for each seat lists the cards that its groups accept, if the total height allows.
    The other seats are omitted, because they all hold ten cards.
    """
    seat_count, first_seat = len(view.seats), 0 if view.seat is None else view.seat + 1
    seats = [
        seat % seat_count for seat in range(first_seat, first_seat + seat_count) if seat % seat_count in view.owners
    ]
    summaries = [_format_seat_summary(view, seat, context) for seat in seats]
    full_text = format_subtext(
        "\n".join(
            f"{summary}\n{_format_accepted_line(view.get_groups(seat), context.translate)}"
            for seat, summary in zip(seats, summaries, strict=True)
        )
    )
    max_full_height, max_height = _FULL_HAND_HEIGHT_LIMITS if len(view.hand) > HAND_SIZE else _HEIGHT_LIMITS
    if estimate_text_height(full_text) <= max_full_height:
        return full_text
    return truncate_to_height(format_subtext("\n".join(summaries)), max_height)


def _format_seat_summary(view: View, seat: int, context: RenderContext) -> str:
    message_id = "phase10-own-groups" if seat == view.seat else "phase10-groups"
    groups_text = summarize_laid_groups(view, seat, context)
    return context.translate(message_id, name=context.format_name(seat), count=view.hand_sizes[seat], laid=groups_text)


def summarize_laid_groups(view: View, seat: int, context: RenderContext) -> str:
    """Return the groups of `seat`: as cards if they are sets and runs that fit one line, otherwise by name."""
    groups = view.get_groups(seat)
    cards = flatten_groups(groups)
    has_only_sets_and_runs = all(group.kind in (SET, RUN) for group in groups)
    if has_only_sets_and_runs and len(cards) <= _MAX_CARDS_PER_LINE and has_emojis(cards, context):
        return " ".join(_format_as_emojis(group, context) for group in groups)
    format_name = describe_group if len(groups) <= _MAX_DESCRIBED_GROUPS else format_group_name
    return " · ".join(make_non_breaking(format_name(group, context.translate)) for group in groups)


def _format_accepted_line(groups: Groups, translate: Translator) -> str:
    return "↳ " + " · ".join(_format_accepted_cards(group, translate) for group in groups)


def _format_accepted_cards(group: Group, translate: Translator) -> str:
    """Return the natural cards that can be hit on `group`, such as `run takes 2 or 7`."""
    colour = "" if group.colour is None else format_colour_name(group.colour, translate)
    if group.kind == SET:
        return translate("phase10-set-takes", number=group.value)
    if group.kind == ONE_COLOUR:
        return translate("phase10-colour-takes", colour=colour)
    if group.kind not in RUN_KINDS:
        return translate("phase10-parity-takes", name=format_group_name(group, translate))
    ends = [
        translate("phase10-card", colour=colour, number=number) if colour else str(number)
        for number in (group.low - 1, group.high + 1)
        if number in NUMBERS
    ]
    if not ends:
        return translate("phase10-run-full")
    return translate(
        "phase10-run-takes", cards=translate("list-or", others=ends[0], last=ends[1]) if ends[1:] else ends[0]
    )


def _format_as_emojis(group: Group, context: RenderContext) -> str:
    translate = context.translate
    faces = "".join(
        context.emojis.format_inline(get_wild_face(number), str(number))
        if card == WILD and group.kind in RUN_KINDS
        else format_card(card, context)
        for number, card in enumerate(group.cards, group.low)
    )
    if group.kind not in _UNLABELLED_KINDS or (group.is_all_wild and group.kind != RUN):
        return translate("phase10-all-wild", faces=faces, group=format_group_name(group, translate))
    return faces


def _format_as_numbers(group: Group, translate: Translator) -> str:
    if group.kind != RUN:
        return format_group(group, translate)
    wild = translate("phase10-wild-letter")
    return " ".join(
        translate("phase10-wild-as", wild=wild, number=number) if card == WILD else str(number)
        for number, card in enumerate(group.cards, group.value)
    )
