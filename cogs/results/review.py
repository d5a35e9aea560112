"""A finished game's record file, and `Review`, which compares a player's moves with the expert's."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from discord.ext import commands

from cogs.middleware import Access
from cogs.router import on_hand_button
from cogs.table_context import TableContext
from games.interface import Refusal
from games.rng import Rng
from sessions.errors import RefusedError
from sessions.session import TableSession
from sessions.state.table import Move
from sessions.verification import count_seats_per_step, replay_step
from ui.components import FINISHED_ACCENT, build_container, build_divider, build_rows, build_text, format_subtext
from ui.ids import REVIEW, ButtonId
from ui.message import Message, Upload
from ui.pager import Page
from ui.table.renderer import RendererFactory, TableRenderer

_MAX_MISTAKES_SHOWN = 3


class ReviewedMove(NamedTuple):
    regret: float
    turn: int
    """The number of the player's own turn within `hand`, from 1."""
    hand: int
    view: Any
    """The player's view before the move, which is the expert's only input."""
    action: Any


class Review(NamedTuple):
    move_count: int
    matched_count: int
    worst_moves: list[ReviewedMove]


class ReviewCog(commands.Cog):
    def __init__(self, renderers: RendererFactory) -> None:
        self._renderers = renderers

    @on_hand_button(REVIEW, access=Access.ANYONE)
    async def handle_review(self, ctx: TableContext, button: ButtonId) -> None:
        """Send the first page as a new message, to keep the result visible. Later pages replace it."""
        session, request = ctx.session, ctx.request
        if session.table.result is None:
            raise RefusedError("refused-not-over")
        if (seat := session.find_played_seat(ctx.user_id)) is None:
            raise RefusedError("refused-nothing-to-review")
        page_index, moves = button.int_argument if button.argument else 0, await ctx.load_moves()
        renderer = self._renderers.create_for_seat(
            session, seat, request.translate, card_names=request.preference.card_names
        )
        message = await asyncio.to_thread(
            lambda: render_review(renderer, compute_review(session, moves, seat), page_index)
        )
        await request.responder.send_private(message, replace_source=bool(button.argument))

    @on_hand_button("record", access=Access.ANYONE)
    async def handle_record(self, ctx: TableContext, button: ButtonId) -> None:
        renderer = self._renderers.create_for_seat(ctx.session, None, ctx.request.translate)
        record = await ctx.export_record(renderer.context.labels)
        await ctx.request.responder.acknowledge()
        await ctx.request.responder.send_private(render_record(renderer, record))


def compute_review(session: TableSession, moves: Sequence[Move], seat: int) -> Review:
    """Replay the game and score the moves of `seat`. This is too slow for the event loop."""
    game, table, human_seat = session.game, session.table, session.table.human_seats[seat]
    attendance, takeover = human_seat.attendance, human_seat.takeover
    stand_in_turns, first_turn = attendance.stand_in_turn_numbers, takeover.first_turn if takeover else 0
    is_ownership_unknown = attendance.stand_in_turns > len(stand_in_turns) or (takeover and not first_turn)
    if game.compute_regret is None or table.required_progress.revision != game.revision or is_ownership_unknown:
        raise RefusedError("refused-no-review")
    rules, state, reviewed_moves = msgspec.to_builtins(table.options.rules), None, []
    seat_counts = count_seats_per_step(moves, len(table.seats))
    own_turns_by_hand: defaultdict[int, set[int]] = defaultdict(set)
    for move_index, move in enumerate(moves):
        if (move.kind, move.seat) == ("act", seat):
            status, view = game.get_status(state), game.get_view(state, seat)
            action = msgspec.convert(move.action, game.action_type)
            own_turns = own_turns_by_hand[status.hand_number]
            if status.current_seat == seat:
                own_turns.add(status.turn_number)
            is_player_move = status.turn_number >= first_turn and status.turn_number not in stand_in_turns
            if is_player_move and (regret := game.compute_regret(view, action)) is not None:
                reviewed_moves.append(ReviewedMove(regret, len(own_turns), status.hand_number, view, action))
        step = replay_step(game, rules, seat_counts[move_index], state, move, Rng(session.seed, move_index))
        if isinstance(step, Refusal):
            raise RefusedError("refused-no-review")
        state = step.state
    mistakes = sorted((move for move in reviewed_moves if move.regret > 0), key=lambda move: -move.regret)
    return Review(len(reviewed_moves), len(reviewed_moves) - len(mistakes), mistakes[:_MAX_MISTAKES_SHOWN])


def render_review(renderer: TableRenderer, review: Review, requested_index: int) -> Message:
    translate, presenter, context = renderer.translate, renderer.presenter, renderer.context
    summary = (
        translate("review-matched", matched=review.matched_count, choices=review.move_count)
        if review.move_count
        else translate("review-no-choices")
    )
    components = [build_text(f"### {translate('button-review')}", format_subtext(summary))]
    if review.worst_moves:
        assert presenter.format_review is not None
        page = Page.from_request(len(review.worst_moves), requested_index)
        reviewed_move = review.worst_moves[page.page_index]
        position, played_text, expert_text = presenter.format_review(reviewed_move.view, reviewed_move.action, context)
        turn_text = (
            translate("review-when", hand=reviewed_move.hand, turn=reviewed_move.turn)
            if renderer.status.hand_number > 1
            else translate("review-turn", turn=reviewed_move.turn)
        )
        comparison = build_text(translate("review-yours", move=played_text), f"💡 {expert_text}")
        page_buttons = page.build_buttons(lambda index: ButtonId(renderer.table.id, REVIEW, str(index)), translate)
        situation = build_text(format_subtext(turn_text), position)
        components += [build_divider(), situation, build_divider(), comparison, *build_rows(page_buttons)]
    return Message([build_container(components, FINISHED_ACCENT)])


def render_record(renderer: TableRenderer, record: bytes) -> Message:
    upload = Upload(f"{renderer.table.game}-{renderer.table.id}.json", record)
    file = {"type": 13, "file": {"url": f"attachment://{upload.name}"}}
    return Message([build_text(renderer.translate("fair-record", file=upload.name)), file], upload=upload)
