"""`/forget-me`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware
from cogs.router import on_button
from messaging.commands import get_locale_str
from messaging.request import Request
from messaging.transport import get_time
from sessions.committer import TableCommitter
from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.repository import TableRepository
from sessions.state.seats import Departure
from sessions.tasks import BackgroundTasks, retry_on_storage_error, schedule_callback
from sessions.transitions import seating
from storage import erasures, player_store, snapshots
from storage.database import Database
from storage.player_store import Player
from storage.settings import PreferenceStore, UserPreferences
from ui.components import Style, build_button
from ui.ids import ButtonId
from ui.message import build_text_message, format_countdown

_FORGET_VERB = "forget"
_ERASURE_COOLDOWN_SECONDS = 24 * 3600


@dataclass(eq=False, kw_only=True)
class ForgetMeCog(commands.Cog):
    middleware: InteractionMiddleware
    database: Database
    preferences: PreferenceStore
    tables: TableRepository
    committer: TableCommitter
    tasks: BackgroundTasks
    on_erased: Callable[[int], None]
    """Called with the id of each erased user."""

    def __post_init__(self) -> None:
        self._expiry_timer: asyncio.TimerHandle | None = None

    @app_commands.command(name="forget-me", description=get_locale_str("command-forget-me"), extras=ANYONE_ACCESS)
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            await _prompt_confirmation(request)

    @on_button(_FORGET_VERB, access=Access.ANYONE)
    async def handle_confirmation(self, request: Request, button: ButtonId) -> None:
        if (answer := button.parse_argument("ask|yes|no")[0]) != "yes":
            await (_prompt_confirmation(request) if answer == "ask" else request.respond_with_text("done-cancelled"))
            return
        async with self.middleware.get_user_lock(request.user_id):
            # Without this cooldown, a new player id would bypass kicks and the walkover and daily limits.
            cooldown_end = get_time() + _ERASURE_COOLDOWN_SECONDS
            await erasures.add_cooldown(self.database, request.user_id, cooldown_end)
            self.tasks.spawn(self.delete_expired_hashes())
            await self.preferences.set_preferences(request.user_id, UserPreferences())
            await self._erase_user(request.user_id, notify_processes=True)
        await request.respond_with_text("forget-done", when=format_countdown(cooldown_end))

    async def on_remote_erasure(self, user_id: int) -> None:
        """Repeat another process's erasure of `user_id`, whom this process may have been seating."""
        async with self.middleware.get_user_lock(user_id):
            await self._erase_user(user_id, notify_processes=False)

    async def delete_expired_hashes(self) -> None:
        """Delete the hashes of erased accounts whose cooldown has ended, and schedule the next run."""
        find_next_expiry = partial(erasures.find_next_expiry, self.database)
        next_expiry = await retry_on_storage_error("Deleting a hash", find_next_expiry)
        if next_expiry is not None and next_expiry <= get_time():
            delete_expired = partial(erasures.delete_expired, self.database, get_time())
            await retry_on_storage_error("Deleting a hash", delete_expired)
            await self.delete_expired_hashes()
        elif next_expiry is not None:
            if self._expiry_timer is not None:
                self._expiry_timer.cancel()
            self._expiry_timer = schedule_callback(
                next_expiry - get_time(), lambda: self.tasks.spawn(self.delete_expired_hashes())
            )

    async def _erase_user(self, user_id: int, *, notify_processes: bool) -> None:
        """Vacate the user's seats while their ids still resolve, then erase them. This is idempotent."""
        # Leaving can end a game, and the process that posts its standings reads the names from the database.
        await player_store.erase_name(self.database, user_id)
        for _, player_id in await player_store.load_player_ids(self.database, user_id):
            change = partial(_leave_anonymously, user_id=user_id, player_id=player_id)
            table_ids = await snapshots.list_referencing_player(self.database, player_id)
            for session in await self.tables.load_readable(table_ids):
                if player_id in session.table.referenced_ids:
                    with suppress(RefusedError):  # The game has already ended.
                        await self.committer.apply_change(session, change)
        await player_store.erase_user(self.database, user_id, notify=notify_processes)
        for session in self.tables.list_loaded():
            await self.committer.remove_identity(session, user_id)
        self.on_erased(user_id)


async def _prompt_confirmation(request: Request) -> None:
    translate = request.translate
    confirm_button = build_button(translate("button-forget"), str(ButtonId("", _FORGET_VERB, "yes")), Style.DANGER)
    cancel_button = build_button(translate("button-cancel"), str(ButtonId("", _FORGET_VERB, "no")))
    await request.respond_privately(build_text_message(translate("forget-question"), confirm_button, cancel_button))


def _leave_anonymously(draft: Draft, user_id: int, player_id: int) -> None:
    seating.remove_user(draft, user_id, Departure.LEFT)
    # The table's departure message must not contain the player's name.
    draft.players = {**draft.players, player_id: Player(player_id, None, None)}
