"""Writes games in progress directly to a database, for a bot to load at startup."""

import asyncio
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.client import get_presenters
from games.interface import AnyGame
from sessions.draft import Draft, TableState
from sessions.state import codec
from sessions.state.seats import HumanSeat, Seat
from sessions.state.stages import Lobby
from sessions.state.table import Table, TableChannel, TableOptions
from sessions.transitions import gameplay
from storage import player_store, posts, snapshots
from storage.database import Database
from storage.factory import open_database
from testkit.benchmark_helpers import TURN_SECONDS, add_channels
from testkit.loopback.model import Message
from testkit.loopback.server import Loopback, wait_until
from testkit.loopback.users import SimulatedUser
from ui.ids import ButtonId

_MOVES_TO_MID_GAME = 20
_POSITIONS_PER_GAME = 8
_CONTAINER = 17
_SEED = bytes(32)


class SavedTable(NamedTuple):
    table: Table
    users: list[SimulatedUser]
    message: Message


async def time_hand_request(saved_table: SavedTable, seat: int = 0) -> float:
    """Request the hand of `seat`, and return the seconds until it arrives."""
    user, channel = saved_table.users[seat], saved_table.message.channel
    existing_ids, started = {message.id for message in channel.list_ephemeral(user.id)}, time.monotonic()
    interaction = await user.tap_id(saved_table.message, str(ButtonId(saved_table.table.id, "hand")))
    # The loopback records an unanswered tap as a violation, which fails the run.
    if interaction.responded.is_set():
        new_messages = await wait_until(
            lambda: [message for message in channel.list_ephemeral(user.id) if message.id not in existing_ids]
        )
        if new_messages[0].components[-1]["type"] != _CONTAINER:
            raise RuntimeError(f"A tap was refused: {new_messages[0].text}")
    return time.monotonic() - started


async def save_tables(discord: Loopback, directory: Path, count: int) -> list[SavedTable]:
    """Save `count` games, each with a table message but no ping, which is the worst case for a restart."""
    positions = [
        _play_to_mid_game(item.game, Random(seed))
        for seed in range(_POSITIONS_PER_GAME)
        for item in get_presenters().values()
    ]
    database = await open_database(directory / "cardtable.db")
    try:
        saved_tables = []
        for index, channel in enumerate(await add_channels(discord, database, count)):
            assert channel.guild is not None
            users = [discord.add_user(f"{name} {index}") for name in ("Ana", "Binh", "Citra", "Dewi")]
            table = positions[index % len(positions)].copy()
            table.id, table.location = f"{index:012x}", TableChannel(channel.guild.id, channel.id)
            for seat, user in zip(table.human_seats.values(), users, strict=True):
                seat.player_id = user.id
            saved_tables.append(SavedTable(table, users, await discord.post_message(Message(channel))))
        await asyncio.gather(*(_store_table(database, item) for item in saved_tables))
    finally:
        await database.close()
    return saved_tables


async def _store_table(database: Database, saved_table: SavedTable) -> None:
    users = [player_store.Player(user.id, user.id, user.name) for user in saved_table.users]
    await snapshots.insert_table(
        database, codec.build_row(saved_table.table, _SEED, saved_table.table.deadline), users, saved_table.table.roles
    )
    await posts.save_posts(database, saved_table.table.id, _build_posts(saved_table.message))


def _build_posts(message: Message) -> posts.Posts:
    return posts.Posts(posts.Post(message.channel.id, message.id, time.time()))


def _play_to_mid_game(game: AnyGame, random: Random) -> Table:
    seats: list[Seat] = [HumanSeat(player_id) for player_id in range(4)]
    options, now = TableOptions(game.presets["house"], turn_seconds=TURN_SECONDS), time.time()
    lobby = Table("", game.name, None, "en", options, seats, Lobby(now), now)
    draft = Draft(TableState(game, lobby, random.randbytes(32), {}), now)
    gameplay.start_game(draft)
    for _ in range(_MOVES_TO_MID_GAME):
        seat = draft.status.current_seat
        assert seat is not None
        gameplay.apply_action(draft, seat, game.baseline(draft.get_game_view(seat), random))
    return draft.table
