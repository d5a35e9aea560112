"""The only write path for tables: mutate a draft, save it, and then notify the listeners."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec

from sessions import loader
from sessions.draft import Draft, TableChange
from sessions.errors import IllegalMoveError, RefusedError
from sessions.outages import OutageTracker
from sessions.session import TableSession
from sessions.signals import Signal
from sessions.state import codec
from sessions.state.stages import Closed, Note, Over, PauseReason, Playing
from sessions.state.table import Move, Table
from sessions.transitions import pauses
from sessions.transitions.scheduled_actions import DelayConfig, apply_side_effects, find_next_action
from storage import snapshots
from storage.connection import Topic
from storage.database import Database
from storage.errors import ChannelTakenError, StorageError, VersionConflictError
from storage.player_store import Player
from storage.results.recording import GameResult
from storage.shards import ShardSet

_log = logging.getLogger(__name__)

_MAX_ATTEMPTS = 3


class TableCommitter:
    def __init__(
        self,
        database: Database,
        delays: DelayConfig,
        outages: OutageTracker,
        shards: ShardSet,
        now: Callable[[], float],
    ) -> None:
        self._shards = shards
        self.table_changed = Signal[TableSession]()
        """Emitted after each commit, and when an unfinished table is loaded."""
        self._database = database
        self._delays = delays
        self._outages = outages
        self._now = now

    async def create_table(
        self, session: TableSession, players: Sequence[Player], initial_change: TableChange | None
    ) -> None:
        """Apply `initial_change` and insert the table. Raise `ChannelTakenError` if its channel is in use."""
        draft = Draft(session, self._now())
        if initial_change is not None:
            initial_change(draft)
        row, has_bot = self._build_row(session, draft.table), draft.table.channel.has_bot
        await snapshots.insert_table(
            self._database, row, players, draft.table.roles, _encode_moves(draft), has_bot=has_bot
        )
        self._publish_draft(session, draft)

    async def apply_change(self, session: TableSession, change: TableChange) -> None:
        """Apply `change`, save it and notify the listeners. On any exception, `change` has no effect."""
        async with session.lock:
            for _ in range(_MAX_ATTEMPTS):
                draft = self._outages.create_corrected_draft(session)
                try:
                    change(draft)
                    apply_side_effects(draft)
                    return await self._commit_draft(session, draft)
                except VersionConflictError:
                    continue
                except (RefusedError, IllegalMoveError, StorageError):
                    raise
                except Exception:
                    log_fault(draft)
                    await self._add_fault_note(session)
                    raise RefusedError("refused-fault") from None
        raise StorageError(f"other processes keep changing table {session.id}")

    async def commit_if_unchanged(self, session: TableSession, base_table: Table, draft: Draft) -> None:
        """Commit `draft`, built outside the lock, unless `base_table` is stale or an outage occurred."""
        async with session.lock:
            if session.table is base_table and not self._outages.needs_time_correction(session):
                with suppress(VersionConflictError):
                    await self._commit_draft(session, draft)

    async def restore_unreadable(self, session: TableSession) -> None:
        """Restore a table that was marked unreadable. Suspend it if its channel is now in use."""
        async with session.lock:
            try:
                await self._write_snapshot(session, Draft(session, self._now()), None)
            except ChannelTakenError:
                draft = self._outages.create_corrected_draft(session)
                pauses.suspend_table(draft, PauseReason.DISPLACED)
                await self._commit_draft(session, draft)

    async def remove_identity(self, session: TableSession, user_id: int) -> None:
        """Remove `user_id` and their name from `session`, after their erasure from the database."""
        if (player_id := session.find_player_id(user_id)) is None:
            return
        async with session.lock:
            # Replacing the table makes `commit_if_unchanged` reject drafts of the old one.
            session.table = session.table.copy()
            session.players = {**session.players, player_id: Player(player_id, None, None)}
        if not session.table.has_ended:
            self.notify_listeners(session)

    async def reload_table(self, session: TableSession) -> None:
        """Replace `session`'s state with the stored version. The caller must hold `session.lock`."""
        _, stored_session = await loader.load_session(self._database, {session.game.name: session.game}, session.id)
        if stored_session.version != session.version:
            session.table, session.players = stored_session.table, stored_session.players
            session.version, session.stored_roles = stored_session.version, None
        self.notify_listeners(session)

    def can_change_owner(self, table: Table) -> bool:
        """Return whether another process could receive `table`'s interactions, as in a guild without the bot."""
        return not (self._shards.is_complete or table.channel.has_bot or table.channel.is_dm)

    def notify_listeners(self, session: TableSession) -> None:
        if not session.is_remote:
            self.table_changed.emit(session, f"table {session.id}")

    async def _commit_draft(self, session: TableSession, draft: Draft) -> None:
        table = draft.table
        if table == session.table and not draft.is_time_corrected:
            return
        if session.table.has_ended:
            raise RefusedError("refused-ended")
        table.saved_at = self._now()
        try:
            rated_result = await self._write_snapshot(session, draft, table.result)
        except ChannelTakenError:
            if draft.fallback_table is None:
                raise RefusedError("refused-channel-busy") from None
            draft.table, draft.fallback_table = draft.fallback_table, None
            await self._commit_draft(session, draft)
            return
        except StorageError:
            session.stalled_at = session.stalled_at or draft.now
            raise
        if isinstance(table.stage, Over) and rated_result is not None:
            table.stage.result = rated_result
        self._publish_draft(session, draft)

    async def _write_snapshot(
        self, session: TableSession, draft: Draft, result: GameResult | None
    ) -> GameResult | None:
        """On a concurrent write by another process, reload the table and raise `VersionConflictError`."""
        table, topic = draft.table, None
        if session.is_remote:
            topic = Topic.TABLE_CHANGED
        elif self.can_change_owner(table):
            topic = Topic.TABLE_TAKEN
        row, roles = self._build_row(session, table, session.version + 1), table.roles
        new_roles = None if roles == session.stored_roles else roles
        try:
            rated_result = await snapshots.update_table(
                self._database, row, _encode_moves(draft), draft.new_player, result, new_roles, topic
            )
        except VersionConflictError:
            await self.reload_table(session)
            raise
        session.version, session.stored_roles = row.version, roles
        return rated_result

    def _publish_draft(self, session: TableSession, draft: Draft) -> None:
        _log_start_or_end(session.table, draft.table)
        session.table, session.players, session.stalled_at = draft.table, draft.players, None
        self.notify_listeners(session)

    async def _add_fault_note(self, session: TableSession) -> None:
        if isinstance(session.table.stage, Playing):
            draft = self._outages.create_corrected_draft(session)
            draft.add_note(Note.FAULT)
            with suppress(VersionConflictError):
                await self._commit_draft(session, draft)

    def _build_row(self, session: TableSession, table: Table, version: int = 0) -> snapshots.SnapshotRow:
        action = find_next_action(session.game, table, self._delays)
        row = codec.build_row(table, session.seed, None if action is None else action.due_at, version)
        # A table run outside its guild's shard is saved under shard 0, which receives its interactions.
        if not session.is_remote:
            session.gateway_id = row.gateway_id if self._shards.contains_guild(row.gateway_id) else 0
        return row._replace(gateway_id=session.gateway_id)


def log_fault(draft: Draft) -> None:
    """Log the current exception with `draft`'s moves, which will never be saved."""
    _log.exception(
        "Table %s failed at step %d. Last move tried: %s. Steps undone: %s",
        draft.table.id,
        0 if draft.table.progress is None else draft.table.progress.step_count,
        "none" if draft.attempted_move is None else _format_move(draft.attempted_move),
        "; ".join(f"{step}: {_format_move(move)}" for step, move in draft.moves) or "none",
    )


def _format_move(move: Move) -> str:
    return f"{move.kind} {move.action!r} by seat {move.seat}"


def _encode_moves(draft: Draft) -> list[tuple[int, bytes]]:
    return [(step, msgspec.json.encode(move)) for step, move in draft.moves]


def _log_start_or_end(before: Table, after: Table) -> None:
    if after.progress is None:
        return
    if before.progress is None:
        seat_summary = f"{len(after.seats)} seats, {len(after.computer_seats)} of them computers"
        _log.info("Table %s started %s in server %d: %s", after.id, after.game, after.channel.guild_id, seat_summary)
    if isinstance(stage := after.stage, Over | Closed):
        reason = stage.result.reason if isinstance(stage, Over) else stage.reason
        _log.info("Table %s ended after %d steps: %s", after.id, after.progress.step_count, reason)
