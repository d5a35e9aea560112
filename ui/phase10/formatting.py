"""Formats phases and groups briefly enough to fit a button on a phone."""

from collections.abc import Sequence
from itertools import groupby

from games.phase10.cards import NUMBER_BY_CARD, WILD, Card
from games.phase10.groups import Group, Groups
from games.phase10.phases import ONE_COLOUR, RUN, RUN_KINDS, SET, Phase
from ui.phase10.cards import format_colour_name
from ui.translator import Translator


def describe_phase(phase: Phase, translate: Translator) -> str:
    if len(phase) > 1 and len(set(phase)) == 1 and phase[0].kind in (SET, RUN):
        return translate("phase10-needs-alike", kind=phase[0].kind, size=phase[0].size, count=len(phase))
    return " + ".join(translate("phase10-need", kind=need.kind, size=need.size) for need in phase)


def format_group_name(group: Group, translate: Translator) -> str:
    """Return a short name that identifies `group` for a hit: `8s`, `3-7`, `Red cards`, `Red evens`."""
    if group.kind == SET:
        return translate("phase10-set-name", number=group.value)
    if group.kind == ONE_COLOUR:
        return translate("phase10-colour-name", colour=format_colour_name(group.value, translate))
    if group.kind in RUN_KINDS:
        return _format_with_colour(group, translate("phase10-run-name", low=group.low, high=group.high), translate)
    return _format_with_colour(group, translate("phase10-parity-name", odd=group.low), translate)


def describe_group(group: Group, translate: Translator) -> str:
    """Return a name for `group` that includes its kind: `set of 8s`, `run 3-7`, `Red cards`, `Red evens`."""
    if group.kind == SET:
        return translate("phase10-set-description", number=group.value)
    name = format_group_name(group, translate)
    return translate("phase10-run-description", name=name) if group.kind in RUN_KINDS else name


def format_card_number(card: Card, translate: Translator) -> str:
    return str(NUMBER_BY_CARD.get(card) or translate("phase10-wild-letter"))


def _format_with_colour(group: Group, faces: str, translate: Translator) -> str:
    if group.colour is None:
        return faces
    return translate("phase10-colour-group", colour=format_colour_name(group.colour, translate), faces=faces)


def format_number_ranges(numbers: Sequence[int]) -> str:
    """Format ascending `numbers` as ranges, such as `1-3 5`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def format_group(group: Group, translate: Translator) -> str:
    """Return a group's cards as text: `8 8 W`, `3-7`, `3 W 5 6`, `Red 1 4 W`."""
    if group.kind in RUN_KINDS and WILD not in group.cards:
        return format_group_name(group, translate)
    faces = " ".join(format_card_number(card, translate) for card in group.cards)
    if group.is_all_wild and group.kind != ONE_COLOUR:
        return translate("phase10-all-wild", faces=faces, group=format_group_name(group, translate))
    return _format_with_colour(group, faces, translate)


def format_lay_down(groups: Groups, translate: Translator) -> str:
    return " + ".join(format_group(group, translate) for group in groups)


def make_non_breaking(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")
