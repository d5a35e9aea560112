"""Posts a permanent line for each of a game's highlights, such as an elimination."""

import logging

from messaging.errors import ErrorKind, SendError
from messaging.rate_limiter import Priority
from messaging.senders import MessageSender
from messaging.transport import get_time
from messaging.updater import UpdaterGroup
from sessions.session import TableSession
from storage.posts import Post
from ui.message import build_text_message
from ui.table.renderer import RendererFactory

_log = logging.getLogger(__name__)

_MERGE_WINDOW_SECONDS = 30


class HighlightPublisher:
    """Never retries a post, because a duplicate would have no button id by which to detect it."""

    def __init__(
        self, session: TableSession, renderers: RendererFactory, updaters: UpdaterGroup, sender: MessageSender
    ) -> None:
        self._session = session
        self._renderers = renderers
        self._sender = sender
        self._updater = updaters.create_updater(self._post_pending_lines)
        self._next_turn = self._get_unfinished_turn()
        self._pending_lines: list[str] = []
        self._last_post: tuple[Post, list[str]] | None = None

    def refresh(self) -> None:
        table = self._session.table
        format_highlight = self._renderers.presenters[table.game].format_key_moment
        first_turn, self._next_turn = self._next_turn, self._get_unfinished_turn()
        is_enabled = table.options.moments and not table.is_solo
        if first_turn == self._next_turn or not (is_enabled and format_highlight and table.progress):
            return
        renderer = self._renderers.create_public(self._session)
        entries = [entry for entry in table.progress.log if not entry.note]
        winner = renderer.view.winner_seat
        is_win_forfeited = winner is not None and renderer.view.is_forfeited(winner)
        suppressed_turns = {entry.turn for entry in table.progress.winning_turn if is_win_forfeited}
        for turn in sorted(set(range(first_turn, self._next_turn)) - suppressed_turns):
            earlier_events = [entry.event for entry in entries if entry.turn < turn]
            turn_events = [entry.event for entry in entries if entry.turn == turn]
            if line := format_highlight(earlier_events, turn_events, renderer.game_view, renderer.context):
                self._pending_lines.append(line)
                self._updater.mark_dirty()

    def _get_unfinished_turn(self) -> int:
        status = self._session.status
        return status.turn_number + (status.current_seat is None)

    async def _post_pending_lines(self) -> None:
        lines, self._pending_lines = self._pending_lines, []
        try:
            if lines and not await self._append_to_last_post(lines):
                handle = await self._sender.post_message(lambda: build_text_message("\n".join(lines)), Priority.BOARD)
                assert handle is not None
                self._sender.store_handle(handle)
                self._last_post = Post(handle.channel_id, handle.message_id, get_time()), lines
        except SendError as error:
            _log.warning("Table %s failed to post a highlight: %s", self._session.id, error)

    async def _append_to_last_post(self, lines: list[str]) -> bool:
        if self._last_post is None or get_time() - self._last_post[0].posted_at >= _MERGE_WINDOW_SECONDS:
            return False
        post, posted_lines = self._last_post
        posted_lines += lines
        try:
            await self._sender.edit_message(post, lambda: build_text_message("\n".join(posted_lines)), Priority.BOARD)
        except SendError as error:
            if error.kind is not ErrorKind.MESSAGE_NOT_FOUND:
                raise
            return False
        return True
