"""The demo's first message, and the handler of its `Play against computers` buttons."""

from collections.abc import Iterable

from discord.ext import commands

from bot.client import Cardtable
from cogs.router import on_button
from cogs.tables.lobby_creator import build_lobby
from cogs.tables.rematches import RematchCog
from messaging.request import Request
from sessions.state.seats import ComputerSeat
from sessions.state.stages import CloseReason
from sessions.state.table import TableOptions
from sessions.transitions import deadlines, game_end, lobby
from ui.components import TABLE_ACCENT, Style, build_button, build_container, build_divider, build_rows, build_text
from ui.ids import ButtonId
from ui.message import Message
from ui.translator import Translator

_PLAY_VERB = "demo-play"
_COMPUTER_COUNT = 2
_HEADING = "## Cardtable demo\nThis is the real bot in a simulated Discord. You are Ana, the server's admin."
_FOOTER = """\
-# The leaderboards start with sample games, which computers played as Sample A to D.
-# Commands work too: type `/` below. `/uno start` opens a lobby, and **Viewing as**, at the top, lets \
Binh, Citra or Dewi join it."""


def render_menu(game_names: Iterable[str]) -> Message:
    translate, components = Translator(), [build_text(_HEADING)]
    for name in game_names:
        buttons = [
            build_button(translate("button-play-alone"), _build_play_id(name), Style.PRIMARY),
            build_button(translate("button-how-to-play"), str(ButtonId("", "lesson", f"{name}:0"))),
            build_button("Leaderboard", str(ButtonId("", "board", f"{name}:all:1:0"))),
        ]
        title = build_text(f"### {translate(f'{name}-name')}")
        components += [build_divider(), title, *build_rows(buttons[:1]), *build_rows(buttons[1:])]
    return Message([build_container([*components, build_divider(), build_text(_FOOTER)], TABLE_ACCENT)])


class DemoMenuCog(commands.Cog):
    """Add this before `bot` starts, because the router collects its handlers only once."""

    def __init__(self, bot: Cardtable) -> None:
        self._bot = bot

    @on_button(_PLAY_VERB)
    async def handle_play(self, request: Request, button: ButtonId) -> None:
        """Deal a game. The demo has one channel, so a live table is closed first, after a confirmation."""
        services = self._bot.services
        game_name, replaced_table_id = button.parse_argument("|".join(services.tables.games), r"\w*")
        session = await services.tables.find_in_channel(request.guild_id, request.channel_id)
        if session is not None and session.table.is_live:
            if session.id != replaced_table_id:
                with services.finder.enter_table(request, session) as ctx:
                    await ctx.show_prompt(lambda _: _render_confirmation(game_name, session.id))
                return
            reason = CloseReason.CANCELLED if session.table.progress is None else CloseReason.ABANDONED
            await services.committer.apply_change(session, lambda draft: game_end.close_table(draft, reason))
        await self._start_game(request, game_name)

    async def _start_game(self, request: Request, game_name: str) -> None:
        services, rematch_cog = self._bot.services, self._bot.get_cog(RematchCog.__cog_name__)
        assert isinstance(rematch_cog, RematchCog)
        game, settings = services.tables.games[game_name], services.guild_settings.get_settings(request.guild_id)
        options = TableOptions(settings.get_rules(game), turn_seconds=deadlines.get_default_turn_seconds(settings))
        table = build_lobby(request, game, options, [ComputerSeat(options.level)] * _COMPUTER_COUNT)
        session = await rematch_cog.lobby_creator.create_lobby(request, table)
        with services.finder.enter_table(request, session) as ctx:
            await ctx.show_lobby()
            await ctx.commit(lambda draft: lobby.start_game(draft, request.actor))
            await ctx.show_hand()


def _render_confirmation(game_name: str, live_table_id: str) -> Message:
    question = build_text("The demo has one table at a time, and one is open. Close it without a result?")
    buttons = [
        build_button("Close it and play", _build_play_id(game_name, live_table_id), Style.DANGER),
        build_button("Cancel", str(ButtonId("", "cancel"))),
    ]
    return Message([build_container([question, *build_rows(buttons)], TABLE_ACCENT)])


def _build_play_id(game_name: str, replaced_table_id: str = "") -> str:
    return str(ButtonId("", _PLAY_VERB, f"{game_name}:{replaced_table_id}"))
