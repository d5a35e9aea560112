"""Permission checks and lookup for events."""

from messaging.request import Request
from sessions.errors import RefusedError
from storage import events, player_store
from storage.database import Database
from storage.events import Event


def can_manage_events(request: Request) -> bool:
    return request.can_manage_guild or request.interaction.permissions.manage_events


def require_bot_in_guild(request: Request) -> None:
    if not request.channel.has_bot:
        raise RefusedError("refused-event-without-bot")


def require_organiser(request: Request) -> None:
    require_bot_in_guild(request)
    if not (can_manage_events(request) or request.interaction.permissions.create_events):
        raise RefusedError("refused-not-organiser")


async def require_manageable_events(database: Database, request: Request, candidates: list[Event]) -> list[Event]:
    """Return the `candidates` that the user may manage. Raise `RefusedError` if there are none."""
    require_organiser(request)
    player = await player_store.resolve_player(database, request.guild_id, request.user_id, request.display_name)
    manageable_events = [
        event for event in candidates if can_manage_events(request) or event.creator == player.player_id
    ]
    if not manageable_events:
        raise RefusedError("refused-not-your-event")
    return manageable_events


async def load_guild_event(database: Database, request: Request, event_id: int) -> Event:
    event = await events.find_event(database, event_id)
    if event is None or event.guild_id != request.guild_id:
        raise RefusedError("refused-no-such-event")
    return event
