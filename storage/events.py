"""Events and their points. `cogs.events` decodes a tournament's bytes, and pruning searches them for ids."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import msgspec

from storage.connection import Connection, format_placeholders
from storage.database import Database
from storage.player_store import Player, upsert_player
from storage.posts import Posts, decode_posts
from storage.snapshots import UNFINISHED_CONDITION

MAX_RUNNING_EVENTS = 5
StartRefusal = Literal["too-many-events", "event-name-taken"]


class Event(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    language: str
    name: str
    game: str | None
    began: float
    ends: float | None
    creator: int | None = None
    """The creator's player id. Set for a tournament, or if they may end only their own events."""
    tournament: bytes | None = None

    def is_running(self, now: float) -> bool:
        return self.ends is None or self.ends > now


class EventEntrant(NamedTuple):
    player_id: int
    user_id: int | None
    name: str | None
    points: int
    wins: int
    games: int
    opponent_points: float = 0
    """In a tournament, the mean of their opponents' points."""
    final_place: int | None = None
    """The player's place in the final."""
    has_played: bool = True
    """False if the player forfeited every game, or has none. For a finalist, only the final counts."""


class SeatFinish(NamedTuple):
    """One seat's result at a finished table."""

    table_id: str
    player_id: int | None
    place: int
    forfeited: bool
    struck: bool


async def create_event(database: Database, event: Event, creator: Player | None = None) -> Event | StartRefusal:
    """Insert `event` and return it with its id, or return why it cannot start."""

    def write(connection: Connection) -> Event | StartRefusal:
        connection.lock_guild(event.guild_id)
        query = "SELECT name FROM events WHERE guild_id = ? AND (ends IS NULL OR ends > ?)"
        names = [name.casefold() for (name,) in connection.execute(query, (event.guild_id, event.began))]
        if event.name.casefold() in names:
            return "event-name-taken"
        if len(names) >= MAX_RUNNING_EVENTS:
            return "too-many-events"
        if creator is not None:
            upsert_player(connection, event.guild_id, creator)
        stored = event._replace(creator=creator and creator.player_id)
        ((event_id,),) = connection.execute(
            f"""INSERT INTO events ({", ".join(Event._fields[1:])})
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
            stored[1:],
        )
        return stored._replace(id=event_id)

    return await database.run_transaction(write)


async def end_event(database: Database, event_id: int, now: float) -> None:
    await database.write("UPDATE events SET ends = ?1 WHERE id = ?2 AND (ends IS NULL OR ends > ?1)", now, event_id)


async def save_tournament(database: Database, event: Event, new_player: Player | None = None) -> None:
    def write(connection: Connection) -> None:
        if new_player is not None:
            upsert_player(connection, event.guild_id, new_player)
        connection.execute("UPDATE events SET tournament = ? WHERE id = ?", (event.tournament, event.id))

    await database.run_transaction(write)


async def load_posts(database: Database, event_id: int) -> Posts:
    """Return the event's posts. If none is stored, its first board is treated as unconfirmed."""
    rows = await database.read("SELECT posts FROM events WHERE id = ? AND posts IS NOT NULL", event_id)
    return decode_posts(rows[0][0]) if rows else Posts(has_unconfirmed_send=True)


async def save_posts(database: Database, event_id: int, posts: Posts) -> None:
    await database.write("UPDATE events SET posts = ? WHERE id = ?", msgspec.json.encode(posts), event_id)


async def mark_podium_posted(database: Database, event_id: int) -> None:
    await database.write("UPDATE events SET has_podium = 1 WHERE id = ?", event_id)


async def find_event(database: Database, event_id: int) -> Event | None:
    return next(iter(await _select_events(database, "id = ?", event_id)), None)


async def list_guild_events(database: Database, guild_id: int, now: float) -> list[Event]:
    """Return the running events and then the rest, newest first."""
    return sorted(await _select_events(database, "guild_id = ?", guild_id), key=lambda event: not event.is_running(now))


async def list_without_podium(database: Database) -> list[Event]:
    return await _select_events(database, "has_podium = 0")


async def load_entrants(database: Database, event_id: int) -> list[EventEntrant]:
    query = """SELECT key, user_id, name, points, wins, games
               FROM event_points JOIN players ON key = player WHERE event_id = ?"""
    rows = await database.read(query, event_id)
    return [EventEntrant(*row)._replace(has_played=row[-1] > 0) for row in rows]


async def count_struck_games(database: Database, event: Event) -> int:
    """Return how many games that would count for an open event have been struck."""
    ((count,),) = await database.read(
        """SELECT COUNT(*) FROM events JOIN results USING (guild_id)
           WHERE events.id = ? AND struck = 1 AND COALESCE(events.game, results.game) = results.game
               AND began <= dealt_at AND (ends IS NULL OR ended_at <= ends)""",
        event.id,
    )
    return int(count)


async def load_finishes(database: Database, table_ids: Collection[str], cutoff: float) -> list[SeatFinish]:
    """Return the seat results of those of `table_ids` that had finished by `cutoff`."""
    query = f"""SELECT table_id, player, place, forfeited, struck FROM results JOIN result_seats ON result_id = id
                WHERE ended_at <= ? AND table_id IN ({format_placeholders(table_ids)})"""
    rows = await database.read(query, cutoff, *table_ids)
    return [SeatFinish(*row) for row in rows]


async def load_unfinished_channels(database: Database, table_ids: Collection[str]) -> dict[str, int]:
    """Return the channel id of each of `table_ids` that has not ended."""
    placeholders = format_placeholders(table_ids)
    query = f"SELECT id, channel_id FROM tables WHERE {UNFINISHED_CONDITION} AND id IN ({placeholders})"
    return dict(await database.read(query, *table_ids))


async def _select_events(database: Database, condition: str, *parameters: object) -> list[Event]:
    columns = ", ".join(Event._fields)
    rows = await database.read(f"SELECT {columns} FROM events WHERE {condition} ORDER BY id DESC", *parameters)
    return [Event(*row) for row in rows]
