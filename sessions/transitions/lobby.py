"""Transitions of a table in the `Lobby` stage."""

from typing import Any

from sessions.draft import Actor, Draft
from sessions.errors import RefusedError
from sessions.state.seats import ComputerSeat, HumanSeat, Level
from sessions.state.stages import Closed, CloseReason, Lobby, ThreadRefusal
from sessions.state.table import Table, exclude_id
from sessions.transitions import game_end, gameplay
from storage.player_store import Player

MAX_PARTICIPANTS = 60
DEFAULT_COMPUTER_COUNT = 2


def join_lobby(draft: Draft, player: Player, thread_refusal: ThreadRefusal | None = None) -> None:
    """Seat `player`, or add them to the waitlist if no seat is free."""
    lobby, table = _require_unsplit_lobby(draft), draft.table
    if player.player_id in table.participant_ids:
        return
    if table.locked and player.player_id not in (table.unseated_host_id, *table.kicked_ids):
        raise RefusedError("refused-locked")
    join_waitlist(draft, player)
    lobby.thread_refusal = thread_refusal
    _fill_seats(draft)
    priority_ids = table.series.priority_ids if table.series else ()
    if thread_refusal and player.player_id in priority_ids and player.player_id in table.waitlist:
        _seat_with_priority(table, player.player_id, priority_ids)


def join_waitlist(draft: Draft, player: Player) -> None:
    """Add `player` to the waitlist for this game or the next."""
    table = draft.table
    if table.has_ended:
        raise RefusedError("refused-ended")
    if table.event_id is not None:
        raise RefusedError("refused-tournament-table")
    if player.player_id in table.kicked_ids:
        raise RefusedError("seat-kicked-from-lobby" if isinstance(table.stage, Lobby) else "seat-kicked")
    if player.player_id in table.participant_ids:
        return
    if len(table.participant_ids) >= MAX_PARTICIPANTS:
        raise RefusedError("refused-crowd", most=MAX_PARTICIPANTS)
    draft.add_player(player)
    table.waitlist = (*table.waitlist, player.player_id)


def leave_lobby(draft: Draft, user_id: int) -> None:
    """Remove `user_id` from the lobby, even during a split."""
    lobby = _require_lobby(draft)
    player_id = draft.find_player_id(user_id)
    if player_id is None or player_id not in (*draft.table.participant_ids, draft.table.unseated_host_id):
        draft.require_seat(user_id)
    if player_id == draft.table.unseated_host_id:
        draft.table.unseated_host_id = None
    lobby.invited_ids = exclude_id(lobby.invited_ids, player_id)
    _remove_player(draft, player_id)


def kick_player(draft: Draft, actor: Actor, user_id: int) -> None:
    require_host(draft, actor)
    if (player_id := draft.find_player_id(user_id)) is None or player_id not in draft.table.participant_ids:
        raise RefusedError("refused-target-not-seated")
    draft.table.kicked_ids = (*draft.table.kicked_ids, player_id)
    leave_lobby(draft, user_id)


def remove_host_seat(draft: Draft, actor: Actor) -> None:
    require_host(draft, actor)
    if (player_id := draft.find_player_id(actor.user_id)) != draft.table.host_id:
        raise RefusedError("refused-not-host")
    draft.table.unseated_host_id = player_id
    _remove_player(draft, player_id)


def add_computer(draft: Draft, actor: Actor) -> None:
    table = begin_edit(draft, actor)
    if len(table.seats) >= draft.game.seat_range[-1]:
        raise RefusedError("refused-full", seats=draft.game.seat_range[-1])
    table.seats.append(ComputerSeat(table.options.level))


def remove_computer(draft: Draft, actor: Actor) -> None:
    table = begin_edit(draft, actor)
    del table.seats[_get_last_computer_index(table)]
    _fill_seats(draft)


def set_computer_level(draft: Draft, actor: Actor, level: Level) -> None:
    """Set the level of the last computer, and of any added later."""
    table = begin_edit(draft, actor)
    table.seats[_get_last_computer_index(table)] = ComputerSeat(level)
    table.options.level = level


def begin_edit(draft: Draft, actor: Actor) -> Table:
    """Require that `actor` may edit the lobby, reset its idle timeout, and return the table."""
    require_host(draft, actor).changed_at = draft.now
    return draft.table


def set_rules(draft: Draft, actor: Actor, rules: Any) -> None:
    begin_edit(draft, actor).options.rules = rules


def start_with_computers(draft: Draft, actor: Actor) -> None:
    """Add `DEFAULT_COMPUTER_COUNT` computers, or as many as have a free seat, and start the game."""
    for _ in range(min(DEFAULT_COMPUTER_COUNT, draft.game.seat_range[-1] - len(draft.table.seats))):
        add_computer(draft, actor)
    start_game(draft, actor)


def start_game(draft: Draft, actor: Actor) -> None:
    require_host(draft, actor)
    if not draft.table.occupied_seats:
        raise RefusedError("refused-no-person")
    if len(draft.table.seats) < draft.game.seat_range[0]:
        raise RefusedError("refused-too-few", seats=draft.game.seat_range[0])
    gameplay.start_game(draft)


def cancel_lobby(draft: Draft, actor: Actor) -> None:
    """Close the lobby, even during a split. Tables already created from it continue."""
    _require_lobby(draft)
    _require_host_or_moderator(draft, actor)
    game_end.close_table(draft, CloseReason.CANCELLED)


def require_host(draft: Draft, actor: Actor) -> Lobby:
    lobby = _require_unsplit_lobby(draft)
    _require_host_or_moderator(draft, actor)
    return lobby


def _require_host_or_moderator(draft: Draft, actor: Actor) -> None:
    if not (actor.is_moderator or draft.is_host(actor.user_id)):
        raise RefusedError("refused-not-host")


def _require_lobby(draft: Draft) -> Lobby:
    if isinstance(stage := draft.table.stage, Closed) and stage.reason is CloseReason.SPLIT:
        raise RefusedError("refused-split")
    return draft.require_lobby()


def _require_unsplit_lobby(draft: Draft) -> Lobby:
    if (lobby := _require_lobby(draft)).groups:
        raise RefusedError("refused-split")
    return lobby


def _get_last_computer_index(table: Table) -> int:
    if not table.computer_seats:
        raise RefusedError("refused-no-computer")
    return max(table.computer_seats)


def _remove_player(draft: Draft, player_id: int | None) -> None:
    table = draft.table
    table.seats = [seat for seat in table.seats if isinstance(seat, ComputerSeat) or seat.player_id != player_id]
    table.waitlist = exclude_id(table.waitlist, player_id)
    _fill_seats(draft)
    if table.host_id is None:
        game_end.close_table(draft, CloseReason.EMPTY)


def _seat_with_priority(table: Table, player_id: int, priority_ids: tuple[int, ...]) -> None:
    """Give `player_id` the last seat held by neither the host nor one of `priority_ids`."""
    for seat in reversed(table.occupied_seats.values()):
        if seat.player_id not in (table.host_id, *priority_ids):
            table.waitlist = (seat.player_id, *exclude_id(table.waitlist, player_id))
            seat.player_id = player_id
            return


def _fill_seats(draft: Draft) -> None:
    table = draft.table
    free_count = draft.game.seat_range[-1] - len(table.seats)
    table.seats += map(HumanSeat, table.waitlist[:free_count])
    table.waitlist = table.waitlist[free_count:]
    draft.require_lobby().changed_at = draft.now
