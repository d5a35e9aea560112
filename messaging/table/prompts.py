"""A table's ephemeral prompts and refusals, which are deleted when they become obsolete."""

from collections.abc import Callable

from messaging.private_messages import PrivateMessage, PrivateMessageRegistry, SentMessage
from messaging.request import Request
from messaging.table.hand_renderer import HandRenderer
from messaging.transport import MessageHandle
from messaging.updater import UpdaterGroup
from sessions.session import TableSession
from ui.message import Message
from ui.table.renderer import TableRenderer

RenderFunction = Callable[[TableRenderer], Message]


class Prompt(PrivateMessage):
    """An ephemeral question or response, deleted when the table's stage or vote changes."""

    _render_function: RenderFunction
    _locale: str
    _state_key: object

    def __init__(
        self,
        session: TableSession,
        owner_id: int,
        hand_renderer: HandRenderer,
        registry: PrivateMessageRegistry,
        updaters: UpdaterGroup,
    ) -> None:
        super().__init__(owner_id, registry, updaters)
        self._session = session
        self._hand_renderer = hand_renderer

    async def respond(self, request: Request, render: RenderFunction) -> None:
        self._render_function, self._locale, self._state_key = render, request.locale, self._get_state_key()
        await self._respond(request.responder)

    def refresh(self) -> None:
        if self._sent is not None:
            self._updater.mark_dirty()

    async def _render(self) -> Message:
        return self._render_function(self._hand_renderer.create_renderer(self._session, self.owner_id, self._locale))

    def _is_outdated(self) -> bool:
        return self._get_state_key() != self._state_key

    def _get_state_key(self) -> object:
        return self._session.table.stage.name, self._session.table.vote_id


class RefusalMessage(PrivateMessage):
    """A user's latest refusal, deleted when the table's stage, vote or participants change."""

    _state_key: object = None

    def __init__(
        self, session: TableSession, owner_id: int, registry: PrivateMessageRegistry, updaters: UpdaterGroup
    ) -> None:
        super().__init__(owner_id, registry, updaters)
        self._session = session

    def track_refusal(self, handle: MessageHandle) -> None:
        self._state_key = self._get_state_key()
        self._track_message(SentMessage(handle))

    def refresh(self) -> None:
        if self._is_outdated():
            self.delete()

    def invalidate(self) -> None:
        """Delete the message, because only its rendered text exists."""
        self.delete()

    async def _render(self) -> Message:
        raise AssertionError("RefusalMessage cannot be re-rendered")

    def _is_outdated(self) -> bool:
        return self._get_state_key() != self._state_key

    def _get_state_key(self) -> object:
        table = self._session.table
        return table.stage.name, table.vote_id, table.participant_ids, len(table.seats), table.locked
