"""Formats Phase 10's public text: the table, events, score sheets, standings and `/stats` lines."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from games.interface import Standing
from games.phase10 import events
from games.phase10.phases import GroupKind, Requirement
from games.phase10.rules import MAX_SEATS, Rules
from games.phase10.state import ScoreLine, ScoreSheet
from games.phase10.view import View
from storage.results.stats import CounterStats
from ui.components import format_subtext
from ui.context import RenderContext
from ui.phase10.cards import format_card, has_emojis
from ui.phase10.formatting import describe_phase, format_group_name, format_number_ranges, make_non_breaking
from ui.phase10.laid_groups import format_laid_groups
from ui.sizes import MAX_HEIGHT_PIXELS, ROW_HEIGHT, estimate_text_height
from ui.table.turn_log import merge_sentences
from ui.translator import Translator

_HANDS_ON_PREFIX = "hands_on:"

# Reserves height for the container's padding and the buttons that `/history` adds.
_MAX_SHEET_HEIGHT = MAX_HEIGHT_PIXELS - 3 * ROW_HEIGHT


def format_board(view: View, context: RenderContext) -> str:
    translate = context.translate
    hand_label = (
        translate("phase10-playoff") if view.playoff else translate("phase10-hand-number", number=view.hand_number)
    )
    if not view.is_in_play:
        return hand_label
    top = format_card(view.discards[-1], context) if view.discards else translate("phase10-no-discard")
    details = [hand_label, translate("phase10-deck", deck=view.deck_size)]
    return f"{translate('phase10-top', top=top)}\n{format_subtext(' · '.join(details))}"


def format_seat_status(view: View, seat: int, context: RenderContext) -> str:
    """Return the text equivalent of the seat's panel in the picture."""
    translate, progress = context.translate, [_format_progress(view, seat, context.translate)]
    if not view.is_in_play or seat not in view.active_seats:
        lines = [" · ".join(progress)]
    else:
        if not view.seats[seat].down and not view.must_choose_phase(seat):
            needs = translate("phase10-seat-needs", needs=describe_phase(view.get_phase(seat), translate))
            progress.append(make_non_breaking(needs))
        lines = [" · ".join(_format_hand_status(view, seat, translate)), format_subtext(" · ".join(progress))]
    if view.is_in_play and view.get_groups(seat):
        lines.append(format_laid_groups(view, seat, context))
    return "\n".join(lines)


def _format_hand_status(view: View, seat: int, translate: Translator) -> list[str]:
    count_text = translate("phase10-card-count", count=view.hand_sizes[seat])
    return [count_text, translate("phase10-skip-waiting")] if view.seats[seat].skip_waiting else [count_text]


def _format_progress(view: View, seat: int, translate: Translator) -> str:
    player = view.seats[seat]
    points = translate("phase10-points", points=player.total)
    if player.phase == len(view.rules.phases) and not (view.is_in_play and seat in view.playoff):
        phase = translate("phase10-finished")
    elif len(view.rules.phases) == 1:
        return make_non_breaking(points)
    else:
        phase = translate("phase10-on-phase", number=view.get_phase_index(seat) + 1)
    if view.rules.order == "any" and (remaining_phases := format_remaining_phases(view, seat, translate)):
        current_phase_parts = [] if view.must_choose_phase(seat) else [make_non_breaking(phase)]
        return " · ".join([*current_phase_parts, remaining_phases, make_non_breaking(points)])
    return make_non_breaking(f"{phase} · {points}")


def format_remaining_phases(view: View, seat: int, translate: Translator) -> str:
    """Return the phases that `seat` has not laid down, or "" if there are none."""
    laid_phase_index = view.get_phase_index(seat) if view.is_in_play and view.seats[seat].down else None
    numbers = [phase + 1 for phase in view.list_remaining_phases(seat) if phase != laid_phase_index]
    return translate("phase10-to-do", phases=format_number_ranges(numbers)) if numbers else ""


def format_event(event: events.Event, context: RenderContext) -> str | None:
    translate = context.translate
    match event:
        case events.Dealt(hand, dealer, top, playoff):
            message_id = "phase10-dealt-playoff" if playoff else "phase10-dealt"
            return translate(message_id, name=context.format_name(dealer), hand=hand, card=format_card(top, context))
        case events.Chose(seat, phase):
            return translate("phase10-chose", name=context.format_name(seat), phase=phase)
        case events.Drew():
            # Every turn has a draw, so only taking a discard is reported.
            return None
        case events.Took(seat, card):
            return translate("phase10-took", name=context.format_name(seat), card=format_card(card, context))
        case events.Reshuffled():
            return translate("phase10-reshuffled")
        case events.LaidDown(seat) if context.rules and len(context.rules.phases) == 1:
            needs = describe_phase(context.rules.phases[0], translate)
            return translate("phase10-single-laid-down", name=context.format_name(seat), needs=needs)
        case events.LaidDown(seat, phase):
            return translate("phase10-laid-down", name=context.format_name(seat), phase=phase)
        case events.CardsHit(seat):
            return translate("phase10-cards-hit", name=context.format_name(seat), cards=_format_hits(event, context))
        case events.Discarded(seat, card, target):
            if target is not None:
                return translate("phase10-skipped", name=context.format_name(seat), target=context.format_name(target))
            return translate("phase10-discarded", name=context.format_name(seat), card=format_card(card, context))
        case events.LostTurn(seat):
            return translate("phase10-lost-turn", name=context.format_name(seat))
        case events.HandReturned(seat):
            return translate("phase10-hand-returned", name=context.format_name(seat))
        case events.HandEnded(ending, out_seat):
            return _format_ending(ending, out_seat, context)


def _format_hits(hit: events.CardsHit, context: RenderContext) -> str:
    translate, cards = context.translate, [format_card(card, context) for card in hit.cards]
    if not hit.onto:
        return " ".join(cards)
    cards_by_group: dict[str, list[str]] = {}
    for card, group in zip(cards, hit.onto, strict=True):
        cards_by_group.setdefault(format_group_name(group, translate), []).append(card)
    return ", ".join(
        translate("phase10-cards-on", cards=" ".join(group_cards), group=name)
        for name, group_cards in cards_by_group.items()
    )


def _format_last_turn(score_sheet: ScoreSheet, context: RenderContext) -> list[str]:
    sentences = [(sentence, False) for event in score_sheet.last_turn if (sentence := format_event(event, context))]
    return [format_subtext(merge_sentences(sentences, context))] if sentences else []


def format_score_sheet(view: View, hand_number: int, context: RenderContext) -> str | None:
    score_sheet = next((sheet for sheet in view.sheets if sheet.hand == hand_number), None)
    if score_sheet is None:
        return None
    translate = context.translate
    lines = [
        translate("phase10-sheet-playoff") if score_sheet.playoff else translate("phase10-sheet", hand=hand_number),
        _format_ending(score_sheet.ending, score_sheet.out_seat, context),
    ]
    if not score_sheet.playoff:
        ranked = sorted(score_sheet.lines, key=lambda line: _get_sheet_sort_key(line, view.rules))
        is_last = _is_last_scored_hand(view, score_sheet)
        lines += [_format_sheet_line(line, view.rules, context, is_last=is_last) for line in ranked]
        # With `MAX_SEATS` players, this line would not fit on a phone.
        if len(ranked) < MAX_SEATS:
            lines.append(format_subtext(translate("phase10-sheet-help")))
    if _is_followed_by_playoff(view, score_sheet):
        lines.append(translate("phase10-playoff-follows", phase=describe_phase(view.rules.phases[-1], translate)))
    full_text = "\n".join([lines[0], *_format_last_turn(score_sheet, context), *lines[1:]])
    return full_text if estimate_text_height(full_text) <= _MAX_SHEET_HEIGHT else "\n".join(lines)


def format_standing(standing: Standing, rules: Rules, translate: Translator) -> str:
    completed_count = standing.counters["phases_done"] + standing.counters.get("phases_given", 0)
    return translate("phase10-standing", done=completed_count, phases=len(rules.phases), points=standing.score)


def _format_ending(ending: events.Ending, out_seat: int | None, context: RenderContext) -> str:
    if out_seat is not None:
        return context.translate("phase10-went-out", name=context.format_name(out_seat))
    return context.translate(f"phase10-hand-{ending}")


def _get_sheet_sort_key(line: ScoreLine, rules: Rules) -> tuple[int, int]:
    return 0 if rules.lowest_total_wins else -(line.completed_phase_count + line.laid), line.total


def _format_sheet_line(line: ScoreLine, rules: Rules, context: RenderContext, *, is_last: bool) -> str:
    translate = context.translate
    score = translate("phase10-sheet-line", name=context.format_name(line.seat), points=line.points, total=line.total)
    if line.laid:
        result = "laid"
    elif rules.order == "any":
        # The hand may have ended before the player chose a phase.
        result = "none"
    else:
        result = "missed" if is_last or rules.advancing == "everyone" else "repeats"
    if len(rules.phases) == 1:
        needs = describe_phase(rules.phases[0], translate)
        outcome = translate("phase10-single-laid" if line.laid else "phase10-single-missed", needs=needs)
    else:
        outcome = translate("phase10-sheet-result", result=result, phase=line.phase + 1)
    cards = ("" if has_emojis(line.cards, context) else " ").join(format_card(card, context) for card in line.cards)
    return f"{score}\n{format_subtext(' · '.join(filter(None, [outcome, cards])))}"


def _is_last_scored_hand(view: View, score_sheet: ScoreSheet) -> bool:
    """Return whether `score_sheet` is the game's last scored hand, after which no phase is repeated."""
    is_latest = score_sheet.hand == max(sheet.hand for sheet in view.sheets if not sheet.playoff)
    return is_latest and (view.stage == "over" or bool(view.playoff))


def _is_followed_by_playoff(view: View, score_sheet: ScoreSheet) -> bool:
    last_scored = max(sheet.hand for sheet in view.sheets if not sheet.playoff)
    is_played = view.stage != "over" or view.hand_number > last_scored
    return bool(view.playoff) and is_played and score_sheet.hand == last_scored


class _PhaseRecord(NamedTuple):
    notation: str
    hand_count: int
    lay_down_count: int


def format_personal_records(counts: Mapping[str, CounterStats], translate: Translator) -> list[str]:
    lines = []
    if full_games := counts.get("full_game"):
        lines.append(translate("phase10-brag-lowest-total", points=full_games.lowest_score))
    if slowest := _find_slowest_phase(counts):
        phase = tuple(Requirement(cast(GroupKind, need[0]), int(need[1:])) for need in slowest.notation.split("+"))
        lines.append(
            translate(
                "phase10-brag-slowest-phase",
                phase=describe_phase(phase, translate),
                laid=slowest.lay_down_count,
                hands=slowest.hand_count,
            )
        )
    return lines


def _find_slowest_phase(counts: Mapping[str, CounterStats]) -> _PhaseRecord | None:
    """Return the phase with the most hands per lay-down, or None if no phase averages over one."""
    totals = {counter: count.total for counter, count in counts.items()}
    notations = [counter.removeprefix(_HANDS_ON_PREFIX) for counter in totals if counter.startswith(_HANDS_ON_PREFIX)]
    records = [
        _PhaseRecord(phase, totals[_HANDS_ON_PREFIX + phase], totals.get(f"laid:{phase}", 0)) for phase in notations
    ]
    slow_records = [record for record in records if _compute_hands_per_lay_down(record) > 1]
    return max(
        slow_records, key=lambda record: (_compute_hands_per_lay_down(record), -record.lay_down_count), default=None
    )


def _compute_hands_per_lay_down(record: _PhaseRecord) -> float:
    return record.hand_count / max(record.lay_down_count, 1)
