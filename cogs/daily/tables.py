"""The `PrivateTables` implementation that loads, changes and shows daily deals."""

import asyncio
from collections.abc import Mapping, Sequence

from cogs.daily import messages
from cogs.daily.attempt import Attempt, find_deal, format_daily_id, parse_daily_id
from cogs.middleware import InteractionMiddleware
from cogs.table_context import TableContext
from games.interface import AnyGame
from messaging.private_messages import PrivateMessageRegistry
from messaging.request import Request
from messaging.table.hand_renderer import HandRenderer
from messaging.table.hands import HandMessage
from messaging.transport import get_time
from messaging.updater import UpdaterGroup
from sessions import records
from sessions.draft import TableChange
from sessions.errors import RefusedError
from sessions.session import TableSession
from sessions.state.table import Move
from sessions.tasks import BackgroundTasks
from storage import dailies, installation
from storage.dailies import AttemptKey, AttemptRow, DailyDeal
from storage.database import Database
from storage.results.periods import to_day_number
from ui.components import Component
from ui.message import Message
from ui.table.hand import HandRequest

_HAND_RETENTION_SECONDS = 15 * 60
"""How long a hand stays in memory after its last tap, which is an interaction token's lifetime."""


class DailyHandMessage(HandMessage):
    """A daily deal's hand message, which shows the result or board once the hand has ended."""

    def __init__(
        self,
        attempt: Attempt,
        database: Database,
        hand_renderer: HandRenderer,
        registry: PrivateMessageRegistry,
        tasks: BackgroundTasks,
    ) -> None:
        self.attempt = attempt
        self.session = TableSession(attempt.game, attempt.table, attempt.seed, {})
        self.expiry_timer: asyncio.TimerHandle | None = None
        self._database = database
        self._updaters = UpdaterGroup(f"daily deal {self.session.id}", tasks)
        super().__init__(self.session, attempt.key.user_id, hand_renderer, registry, self._updaters)

    def set_attempt(self, attempt: Attempt, display_name: str) -> None:
        self.attempt = attempt
        self.session.table, self.session.players = attempt.table, attempt.build_players(display_name)

    def close(self) -> None:
        super().close()
        self._updaters.close()

    async def _render(self) -> Message:
        attempt, context = self.attempt, self._context
        if attempt.standing is None:
            return await super()._render()
        key, today = attempt.key, to_day_number(get_time())
        renderer = self._hand_renderer.create_renderer(self.session, self.owner_id, context.locale)
        screen, _, page = context.hand_request.screen.partition(":")
        if screen == messages.BOARD_ACTION:
            entrants = await dailies.load_entrants(self._database, context.guild_id, key.day, key.game)
            return messages.render_board(renderer, attempt, entrants, page)
        streak = await dailies.count_streak(self._database, self.owner_id, today)
        return messages.render_result(renderer, attempt, streak, today, page)


class DailyTables:
    """Loads the attempt from the database on each interaction, and caches only editable hands."""

    def __init__(
        self,
        middleware: InteractionMiddleware,
        database: Database,
        games: Mapping[str, AnyGame],
        hand_renderer: HandRenderer,
        private_messages: PrivateMessageRegistry,
        tasks: BackgroundTasks,
    ) -> None:
        self.games = {game_name: game for game_name, game in games.items() if game.get_daily_rules}
        self._middleware = middleware
        self._database = database
        self._hand_renderer = hand_renderer
        self._private_messages = private_messages
        self._tasks = tasks
        self._hands_by_key: dict[AttemptKey, DailyHandMessage] = {}
        self._search_locks = {game_name: asyncio.Lock() for game_name in self.games}

    def has_table(self, table_id: str) -> bool:
        return parse_daily_id(table_id) is not None

    async def open_context(self, request: Request, table_id: str) -> "DailyContext":
        async with self._middleware.get_user_lock(request.user_id):
            return self._create_context(request, await self._load_attempt(self._parse_key(request, table_id)))

    async def enter_attempt(self, request: Request, table_id: str, *, can_begin: bool) -> "DailyContext":
        """Load an attempt and add it to the guild's board. `can_begin` creates it, for today only."""
        key = self._parse_key(request, table_id)
        async with self._middleware.get_user_lock(request.user_id):
            is_today = key.day == to_day_number(get_time())
            if can_begin and is_today and not await dailies.load_attempt(self._database, key):
                await self._middleware.require_can_play(request)
                secret = await installation.load_secret(self._database)
                game, deal = self.games[key.game], await self._ensure_deal(key, secret)
                attempt = await asyncio.to_thread(Attempt.create, game, key, secret, deal, get_time())
                await dailies.insert_attempt(self._database, key, attempt.to_row())
            attempt = await self._load_attempt(key)
            await dailies.add_entrant(self._database, key, request.guild_id, request.display_name)
            return self._create_context(request, attempt)

    async def commit_change(self, request: Request, hand: DailyHandMessage, change: TableChange) -> None:
        async with self._middleware.get_user_lock(request.user_id):
            key, is_stored = hand.attempt.key, False
            # Retry on conflict: an interaction in another guild can reach another process and write first.
            while not is_stored:
                previous_row = await self._load_row(key)
                hand.set_attempt(attempt := await self._decode_attempt(key, previous_row), request.display_name)
                attempt = await asyncio.to_thread(attempt.apply_change, change, get_time())
                is_stored = await dailies.update_attempt(self._database, key, previous_row, attempt.to_row())
            hand.set_attempt(attempt, request.display_name)

    async def list_unfinished(self, request: Request) -> dict[str, Component]:
        today = to_day_number(get_time())
        keys = await dailies.list_unfinished(self._database, request.user_id, today - 1)
        return {
            format_daily_id(key.day, key.game): messages.render_game_entry(key, today, request.translate)
            for key in keys
        }

    def on_user_erased(self, user_id: int) -> None:
        """Delete the hand messages of `user_id`, whose attempts have been erased."""
        for key, hand in self._hands_by_key.items():
            if key.user_id == user_id:
                hand.delete()

    def _parse_key(self, request: Request, table_id: str) -> AttemptKey:
        if (parsed_id := parse_daily_id(table_id)) is None or parsed_id[1] not in self.games:
            raise RefusedError("refused-malformed")
        return AttemptKey(request.user_id, *parsed_id)

    async def _ensure_deal(self, key: AttemptKey, secret: bytes) -> DailyDeal:
        """Load the day's deal, or search for it and save it. Concurrent callers wait for one search."""
        async with self._search_locks[key.game]:
            if (deal := await dailies.load_deal(self._database, key.day, key.game)) is None:
                deal = await asyncio.to_thread(find_deal, self.games[key.game], key.day, secret)
                await dailies.save_deal(self._database, key.day, key.game, deal)
            return deal

    async def _load_attempt(self, key: AttemptKey) -> Attempt:
        return await self._decode_attempt(key, await self._load_row(key))

    async def _load_row(self, key: AttemptKey) -> AttemptRow:
        if (row := await dailies.load_attempt(self._database, key)) is None:
            raise RefusedError("refused-daily-gone")
        return row

    async def _decode_attempt(self, key: AttemptKey, row: AttemptRow) -> Attempt:
        return Attempt.from_row(self.games[key.game], key, await installation.load_secret(self._database), row)

    def _create_context(self, request: Request, attempt: Attempt) -> "DailyContext":
        if (hand := self._hands_by_key.get(key := attempt.key)) is None:
            hand = DailyHandMessage(attempt, self._database, self._hand_renderer, self._private_messages, self._tasks)
            self._hands_by_key[key] = hand
        if hand.expiry_timer is not None:
            hand.expiry_timer.cancel()
        hand.expiry_timer = asyncio.get_running_loop().call_later(
            _HAND_RETENTION_SECONDS, lambda: self._hands_by_key.pop(key).close()
        )
        hand.set_attempt(attempt, request.display_name)
        return DailyContext(request, hand, self)


class DailyContext(TableContext):
    def __init__(self, request: Request, hand: DailyHandMessage, tables: DailyTables) -> None:
        super().__init__(request, hand.session)
        self._hand = hand
        self._tables = tables

    @property
    def attempt(self) -> Attempt:
        return self._hand.attempt

    async def commit(self, change: TableChange) -> None:
        await self._tables.commit_change(self.request, self._hand, change)

    async def show_hand(self, hand_request: HandRequest = HandRequest()) -> None:
        await self._hand.respond(self.request, hand_request)

    async def refuse_double_tap(self, within_seconds: float) -> bool:
        return await self._hand.refuse_double_tap(self.request, within_seconds)

    async def load_moves(self) -> Sequence[Move]:
        return self.attempt.moves

    async def export_record(self, player_names: Sequence[str]) -> bytes:
        if self.attempt.key.day >= to_day_number(get_time()):
            raise RefusedError("refused-daily-record")
        return records.export_record(self.session, self.attempt.moves, player_names)
