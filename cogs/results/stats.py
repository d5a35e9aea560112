"""`/stats`: one player's statistics in one guild."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, InteractionMiddleware
from cogs.results.stats_chart import draw_rating_chart
from messaging.commands import get_locale_str
from messaging.request import Request
from messaging.transport import Transport, get_time
from sessions.state.seats import LEVELS
from storage import dailies, player_store
from storage.database import Database
from storage.results import ratings, stats
from storage.results.periods import to_day_number
from storage.results.stats import HeadToHead, PlayerStats, WinRecord
from ui.boards import format_display_names
from ui.components import (
    FINISHED_ACCENT,
    Component,
    build_container,
    build_divider,
    build_image,
    build_text,
    format_subtext,
)
from ui.message import Message, Upload
from ui.presenter import AnyPresenter
from ui.translator import Translator, format_start_commands


class Profile(NamedTuple):
    name: str
    viewer_name: str
    """The name of the user who ran the command. Both names are Markdown-escaped."""
    careers: Sequence[PlayerStats]
    provisional_games: frozenset[str]
    daily_streak: int = 0

    @property
    def rated_careers(self) -> list[PlayerStats]:
        return [career for career in self.careers if career.ratings]


@dataclass(eq=False, kw_only=True)
class StatsCog(commands.Cog):
    middleware: InteractionMiddleware
    database: Database
    presenters: Mapping[str, AnyPresenter]
    transport: Transport

    @app_commands.command(description=get_locale_str("command-stats"), extras=ANYONE_ACCESS)
    @app_commands.describe(player=get_locale_str("option-stats-player"))
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            user = player or interaction.user
            profile = await self._load_profile(request, user)
            start_hint = format_start_commands(self.presenters, request.translate)
            if profile.careers or profile.daily_streak:
                await self._show_profile(request, profile)
            elif user.bot:
                await request.respond_with_text("stats-bot")
            elif user.id == request.user_id:
                await request.respond_with_text("stats-none-own", starts=start_hint)
            else:
                await request.respond_with_text("stats-none", name=profile.name, starts=start_hint)

    async def _load_profile(self, request: Request, user: discord.User | discord.Member) -> Profile:
        database = self.database
        player = await player_store.resolve_player(database, request.guild_id, user.id, user.display_name)
        viewer = await player_store.resolve_player(database, request.guild_id, request.user_id, request.display_name)
        careers, provisional_games = [], set()
        for game in self.presenters:
            if career := await stats.load_player_stats(database, player.player_id, game, viewer.player_id):
                careers.append(career)
                rating = await ratings.load_rating(database, player.player_id, game)
                if rating is not None and rating.is_provisional:
                    provisional_games.add(game)
        streak = await dailies.count_streak(database, user.id, to_day_number(get_time()))
        name, viewer_name = format_display_names([player.name, viewer.name], request.translate)
        return Profile(name, viewer_name, careers, frozenset(provisional_games), streak)

    async def _show_profile(self, request: Request, profile: Profile) -> None:
        translate = request.translate_public
        handle = await request.respond_publicly(render_stats(profile, self.presenters, translate))
        # Add the chart in a later edit, so that a slow or rejected upload cannot block the response.
        if profile.rated_careers and request.responder.can_attach_files:
            message = render_stats(profile, self.presenters, translate, with_image=True)
            await self.transport.edit_message(handle, message)


def render_stats(
    profile: Profile, presenters: Mapping[str, AnyPresenter], translate: Translator, *, with_image: bool = False
) -> Message:
    streak_text = translate("daily-streak", days=profile.daily_streak) if profile.daily_streak else None
    components = [build_text(f"## 📈 {profile.name}", streak_text)]
    for career in profile.careers:
        components += [build_divider(), _render_career(career, profile, presenters[career.game], translate)]
    if not with_image:
        return Message([build_container(components, FINISHED_ACCENT)])
    upload = Upload("ratings.png", draw_rating_chart(profile.rated_careers, translate))
    alt_text = " ".join(_format_alt_text(career, translate) for career in profile.rated_careers)
    components.insert(1, build_image(upload.name, alt_text))
    return Message([build_container(components, FINISHED_ACCENT)], upload=upload)


def _render_career(career: PlayerStats, profile: Profile, presenter: AnyPresenter, translate: Translator) -> Component:
    groups = (
        [f"### {translate(f'{career.game}-name')}", *_format_rating(career, profile, translate)],
        _format_human_stats(career, profile, translate),
        _format_computer_stats(career, translate),
        presenter.format_personal_records(career.counters, translate),
    )
    return build_text("\n\n".join("\n".join(lines) for lines in groups if lines))


def _format_rating(career: PlayerStats, profile: Profile, translate: Translator) -> list[str]:
    if not career.ratings:
        return [format_subtext(translate("stats-unrated"))]
    message_id = "stats-rating-provisional" if career.game in profile.provisional_games else "stats-rating"
    trend_text = format_subtext(_format_trend(career.ratings, translate))
    return [translate(message_id, rating=str(career.ratings[-1])), trend_text]


def _format_trend(rating_history: Sequence[int], translate: Translator) -> str:
    return translate(
        "stats-trend",
        change=f"{rating_history[-1] - rating_history[0]:+}".replace("-", "\N{MINUS SIGN}"),
        games=len(rating_history) - 1,
        low=str(min(rating_history)),
        high=str(max(rating_history)),
    )


def _format_alt_text(career: PlayerStats, translate: Translator) -> str:
    game, trend = translate(f"{career.game}-name"), _format_trend(career.ratings, translate)
    return translate("stats-chart-alt", game=game, rating=str(career.ratings[-1]), trend=trend)


def _format_human_stats(career: PlayerStats, profile: Profile, translate: Translator) -> list[str]:
    lines = _format_win_record(translate("stats-people"), career.contested, translate)
    if career.head_to_head is not None:
        lines.append(_format_head_to_head(f"**{profile.viewer_name}**", career.head_to_head, translate))
    return lines


def _format_computer_stats(career: PlayerStats, translate: Translator) -> list[str]:
    return _format_win_record(translate("stats-solo"), career.solo, translate) + [
        _format_head_to_head(f"🤖 {translate(f'level-{level}')}", career.by_computer_level[level], translate)
        for level in LEVELS
        if level in career.by_computer_level
    ]


def _format_win_record(label: str, win_record: WinRecord | None, translate: Translator) -> list[str]:
    if win_record is None:
        return []
    win_percent = round(100 * win_record.wins / win_record.games)
    lines = [translate("stats-run", label=label, wins=win_record.wins, games=win_record.games, rate=win_percent)]
    if win_record.wins:
        lines.append(format_subtext(translate("stats-streak", now=win_record.streak, best=win_record.best_streak)))
    return lines


def _format_head_to_head(opponent_name: str, rivalry: HeadToHead, translate: Translator) -> str:
    return translate(
        "stats-rivalry", rival=opponent_name, ahead=rivalry.ahead, behind=rivalry.behind, tied=rivalry.tied
    )
