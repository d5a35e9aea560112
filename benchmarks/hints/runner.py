"""Plays games in which seat 0 follows every hint, against `normal` computers and under random options."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from sessions.draft import Draft
from sessions.session import TableSession
from sessions.state.seats import ComputerSeat, HumanSeat, Seat
from sessions.state.stages import Lobby
from sessions.state.table import Table, TableChannel, TableOptions
from sessions.transitions import gameplay
from sessions.transitions.scheduled_actions import play_computer_turns
from storage.player_store import Player
from testkit.limits import extract_buttons
from ui.components import Style
from ui.emojis import EmojiRegistry
from ui.ids import MOVE, parse_id
from ui.presenter import AnyPresenter
from ui.table.hand import render_hand
from ui.table.renderer import RendererFactory
from ui.translator import Translator

_MAX_TURNS_PER_GAME = 150


class FollowedHint(NamedTuple):
    reason: str
    view: Any
    actions: list[Any]
    before: Any
    after: Any
    """`before` and `after` are the full game states before and after this move."""


class HintChecker(NamedTuple):
    presenter: AnyPresenter
    get_reason: Callable[[Any], str]
    is_reason_true: Callable[[list[FollowedHint]], bool]
    """Returns whether the first hint's reason is true, given the hints that follow it in the same turn."""
    no_reason: str = ""


@dataclass
class Report:
    reason_counts: Counter[str] = field(default_factory=Counter)
    choice_count: int = 0
    failures: list[str] = field(default_factory=list)


def check_hints(checker: HintChecker, hint_count: int) -> Report:
    report, game = Report(), checker.presenter.game
    turns = (turn for seed in count() for turn in islice(_iter_turns(checker, seed, report), _MAX_TURNS_PER_GAME))
    for hints in islice((turn[index:] for turn in turns for index in range(len(turn))), hint_count):
        report.reason_counts[hints[0].reason] += 1
        report.choice_count += len(list(islice(game.get_legal_actions(hints[0].view), 2))) > 1
        if not checker.is_reason_true(hints):
            report.failures.append(f"Untrue: {hints[0].reason} {[hint.actions for hint in hints]} {hints[0].view}")
    return report


def _iter_turns(checker: HintChecker, seed: int, report: Report) -> Iterator[list[FollowedHint]]:
    presenter, game, random = checker.presenter, checker.presenter.game, Random(seed)
    rules = random.choice(list(game.presets.values()))
    for option in random.sample(list(presenter.options), 2):
        rules = option.apply_choice(rules, str(random.choice(option.values)), random)
    seats: list[Seat] = [HumanSeat(1), *[ComputerSeat("normal")] * (random.choice(game.seat_range) - 1)]
    table = Table("0", game.name, TableChannel(0, 0), "en", TableOptions(rules), seats, Lobby(0), 0)
    session = TableSession(game, table, random.randbytes(32), {1: Player(1, 1, "Ana")})
    draft, renderers = Draft(session, 0), RendererFactory({game.name: presenter}, EmojiRegistry())
    gameplay.start_game(draft)
    while True:
        play_computer_turns(draft, random)
        if draft.table.has_ended:
            return
        if draft.status.current_seat is None:
            gameplay.deal_hand(draft)
            continue
        turn, followed_hints = draft.status.turn_number, []
        while draft.table.is_live and (draft.status.turn_number, draft.status.current_seat) == (turn, 0):
            session.table = draft.table.copy()
            renderer = renderers.create_for_seat(session, 0, Translator())
            hint, view = renderer.build_hint(), renderer.game_view
            buttons = extract_buttons(render_hand(renderer, hint=hint).components)
            hinted_ids = [parse_id(button["custom_id"]) for button in buttons if button["style"] == Style.SUCCESS]
            if len(hinted_ids) != 1 or hinted_ids[0] is None or hinted_ids[0].verb != MOVE:
                report.failures.append(f"No button makes it at once: {hint.text}")
                return
            actions, reason = list(presenter.parse_move(view, hinted_ids[0].argument)), checker.get_reason(view)
            for action in actions:
                gameplay.apply_action(draft, 0, action)
            before, after = session.table.required_progress.state, draft.table.required_progress.state
            followed_hints.append(FollowedHint(reason, view, actions, before, after))
        yield followed_hints
