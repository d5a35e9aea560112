"""`/event`."""

import asyncio
from collections.abc import Mapping

import discord
import msgspec
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.events import messages
from cogs.events.boards import EventPublisher
from cogs.events.end_time import parse_end_time
from cogs.events.permissions import (
    can_manage_events,
    load_guild_event,
    require_bot_in_guild,
    require_manageable_events,
    require_organiser,
)
from cogs.events.standings import StandingsReader
from cogs.events.start_confirmation import CONFIRM_START_VERB, EventOptions, parse_confirmation, render_confirmation
from cogs.events.tournament import MAX_ROUNDS, Tournament
from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware
from cogs.router import on_button
from messaging.commands import build_game_choices, get_locale_str
from messaging.request import Request
from messaging.transport import get_time
from sessions.errors import RefusedError
from sessions.state.table import TableOptions
from sessions.transitions import deadlines
from storage import events, player_store
from storage.database import Database
from storage.events import Event
from storage.settings import GuildSettingsStore
from ui.ids import ButtonId
from ui.names import PLACEHOLDER_NAME, sanitize_name
from ui.presenter import AnyPresenter
from ui.rule_option import QUICK_MODE
from ui.table.renderer import SHOW_EVENT

_MAX_NAME_LENGTH = 40


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
class EventCog(commands.GroupCog, group_name="event", group_description=get_locale_str("command-event")):
    def __init__(
        self,
        middleware: InteractionMiddleware,
        database: Database,
        reader: StandingsReader,
        event_publisher: EventPublisher,
        guild_settings: GuildSettingsStore,
        presenters: Mapping[str, AnyPresenter],
    ) -> None:
        self._middleware = middleware
        self._database = database
        self._reader = reader
        self._event_publisher = event_publisher
        self._guild_settings = guild_settings
        self._presenters = presenters
        app_commands.choices(game=build_game_choices(presenters))(self.start)

    @app_commands.command(description=get_locale_str("command-event-start"))
    @app_commands.describe(
        name=get_locale_str("option-event-name"),
        game=get_locale_str("option-event-game"),
        ends=get_locale_str("option-event-ends"),
        rounds=get_locale_str("option-event-rounds"),
    )
    async def start(
        self,
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, _MAX_NAME_LENGTH],
        game: str | None = None,
        ends: str | None = None,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
    ) -> None:
        async with self._middleware.handle_interaction(interaction) as request:
            await self._require_can_start(request, game, rounds)
            if (name := sanitize_name(name, _MAX_NAME_LENGTH)) == PLACEHOLDER_NAME:
                raise RefusedError("refused-event-name")
            end_timestamp, needs_confirmation = (
                (None, False) if ends is None else await asyncio.to_thread(parse_end_time, ends, get_time())
            )
            options = EventOptions(name, game, end_timestamp, rounds)
            if needs_confirmation:
                await request.responder.send_private(render_confirmation(options, request.translate))
            else:
                await self._start_event(request, options)

    @on_button(CONFIRM_START_VERB)
    async def handle_confirm_start(self, request: Request, button: ButtonId) -> None:
        options = parse_confirmation(request.interaction.message, button)
        if options.game not in (None, *self._presenters):
            raise RefusedError("refused-malformed")
        await self._require_can_start(request, options.game, options.round_count)
        # Acknowledge first, so that the board is posted separately and the response replaces the prompt.
        await request.responder.acknowledge()
        await self._start_event(request, options)

    @app_commands.command(description=get_locale_str("command-event-show"), extras=ANYONE_ACCESS)
    @app_commands.describe(name=get_locale_str("option-event-to-show"))
    async def show(self, interaction: discord.Interaction, name: str | None = None) -> None:
        async with self._middleware.handle_interaction(interaction) as request:
            require_bot_in_guild(request)
            guild_events = await events.list_guild_events(self._database, request.guild_id, get_time())
            query = (name or "").strip().casefold()
            matches = [event for event in guild_events if query in event.name.casefold()]
            matches.sort(key=lambda event: event.name.casefold() != query)
            if not matches:
                raise RefusedError("refused-no-such-event" if guild_events else "refused-no-events")
            await self._show_board(request, matches[0], 0)

    @app_commands.command(description=get_locale_str("command-event-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._middleware.handle_interaction(interaction) as request:
            require_organiser(request)
            guild_events = await events.list_guild_events(self._database, request.guild_id, get_time())
            if not (running_events := [event for event in guild_events if event.is_running(get_time())]):
                raise RefusedError("refused-no-event-running")
            manageable_events = await require_manageable_events(self._database, request, running_events)
            await request.responder.send_private(messages.render_end_prompt(manageable_events, request.translate))

    @on_button(SHOW_EVENT, access=Access.ANYONE)
    async def handle_page(self, request: Request, button: ButtonId) -> None:
        event_id, _, page = (request.selected_value or button.argument).partition(":")
        event = await load_guild_event(self._database, request, button._replace(argument=event_id).int_argument)
        await self._show_board(request, event, button._replace(argument=page or "0").int_argument)

    @on_button(messages.RESULTS_VERB, access=Access.ANYONE)
    async def handle_results(self, request: Request, button: ButtonId) -> None:
        if not request.responder.can_attach_files:
            raise RefusedError("refused-results-file")
        event = await load_guild_event(self._database, request, button.int_argument)
        standings = await self._reader.load_standings(event)
        locale_code = request.preference.language or request.locale
        await request.responder.send_private(messages.render_results_file(standings, request.translate, locale_code))

    @on_button(messages.END_VERB)
    async def handle_end(self, request: Request, button: ButtonId) -> None:
        require_organiser(request)
        event = await load_guild_event(self._database, request, button.int_argument)
        await require_manageable_events(self._database, request, [event])
        await events.end_event(self._database, event.id, get_time())
        self._event_publisher.refresh_boards(event.guild_id)
        await request.respond_with_text("done-event-ended", channel=f"<#{event.channel_id}>")

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self._event_publisher.on_message_created(message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._event_publisher.on_messages_deleted(event.channel_id, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._event_publisher.on_messages_deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._event_publisher.on_channel_deleted(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._event_publisher.on_channel_deleted(event.thread_id)

    async def _require_can_start(self, request: Request, game: str | None, round_count: int | None) -> None:
        require_organiser(request)
        await self._middleware.require_bot_can_post(request)
        if round_count is not None:
            if game is None:
                raise RefusedError("refused-tournament-game")
            self._middleware.require_allowed_channel(request)

    async def _start_event(self, request: Request, options: EventOptions) -> None:
        """Running events have unique names, so a double tap starts only one."""
        name, game, end_timestamp, round_count = options
        if end_timestamp is not None and end_timestamp <= get_time():
            raise RefusedError("refused-event-length")
        tournament = self._encode_new_tournament(request, game, round_count) if game and round_count else None
        language = request.translate_public.language
        new_event = Event(
            0, request.guild_id, request.channel_id, language, name, game, get_time(), end_timestamp, None, tournament
        )
        async with self._middleware.get_user_lock(request.user_id):
            # A tournament's creator is stored to be notified at the end of each round.
            creator = await player_store.resolve_player(
                self._database, request.guild_id, request.user_id, request.display_name
            )
            stores_creator = tournament is not None or not can_manage_events(request)
            event = await events.create_event(self._database, new_event, creator if stores_creator else None)
        if isinstance(event, str):
            raise RefusedError(f"refused-{event}", most=events.MAX_RUNNING_EVENTS)
        if not await self._event_publisher.respond_with_board(event, request.responder):
            await request.respond_with_text("done-event-started")

    def _encode_new_tournament(self, request: Request, game: str, round_count: int) -> bytes:
        presenter, settings = self._presenters[game], self._guild_settings.get_settings(request.guild_id)
        overrides = presenter.modes[QUICK_MODE].overrides if QUICK_MODE in presenter.modes else {}
        rules = replace(settings.get_rules(presenter.game), **overrides)
        options = TableOptions(rules, turn_seconds=deadlines.get_default_turn_seconds(settings))
        return msgspec.json.encode(Tournament(round_count, options))

    async def _show_board(self, request: Request, event: Event, page_index: int) -> None:
        await self._middleware.update_stored_name(request)
        standings = await self._reader.load_standings(event)
        guild_events = await events.list_guild_events(self._database, event.guild_id, get_time())
        await request.respond_privately(
            messages.render_private_board(
                standings, guild_events, self._presenters, page_index, request.user_id, get_time(), request.translate
            )
        )
