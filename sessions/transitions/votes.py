"""Votes after the deal. A motion passes when every voter has said yes, and fails at one no or its timeout."""

from msgspec.structs import replace

from games.interface import Status
from sessions.draft import Actor, Draft
from sessions.errors import RefusedError
from sessions.state.seats import Departure
from sessions.state.stages import SEAT_MOTIONS, CloseReason, InProgress, Motion, Note, Paused, PauseReason, Vote
from sessions.state.table import Table
from sessions.transitions import deadlines, game_end, gameplay, late_join, pauses
from storage.player_store import Player


def get_voters(table: Table, status: Status, motion: Motion, now: float) -> list[int]:
    """Return the seats whose yes `motion` needs at `now`."""
    if motion in ("score", "abandon"):
        return list(table.occupied_seats)
    return pauses.get_awaited_seats(table, status, now)


def propose_motion(draft: Draft, actor: Actor, motion: Motion) -> None:
    """Open a vote on `motion` with `actor`'s yes. A moderator who never sat in the game needs no vote."""
    if motion in SEAT_MOTIONS:
        raise RefusedError("refused-malformed")
    stage, is_override = _require_in_progress(draft), _is_neutral_moderator(draft, actor)
    if motion == "pause" and draft.table.event_id is not None and not is_override:
        raise RefusedError("refused-in-a-tournament")
    if (refusal := _find_refusal(draft, motion)) is not None:
        raise RefusedError(refusal)
    if is_override:
        _apply_motion(draft, stage, motion, None, yes_votes=())
        return
    if (seat := draft.table.get_active_seats(draft.status).get(draft.require_seat(actor.user_id))) is None:
        raise RefusedError("refused-not-still-in")
    vote = stage.vote or _open_vote(draft, stage, motion, None, seat.player_id)
    if vote.motion != motion:
        raise RefusedError("refused-vote-under-way")
    cast_vote(draft, actor.user_id, vote.id, is_yes=True)


def kick_player(draft: Draft, actor: Actor, user_id: int) -> None:
    _require_in_progress(draft)
    if not _is_neutral_moderator(draft, actor):
        raise RefusedError("refused-kick-in-game")
    if (seat_index := draft.find_seat(user_id)) is None:
        raise RefusedError("refused-target-not-seated")
    gameplay.remove_player(draft, seat_index, Departure.KICKED)
    if draft.table.has_ended:
        draft.table.required_progress.end_voters = ()


def request_seat(draft: Draft, player: Player, seat_index: int | None) -> None:
    """Open a vote on `player` taking over the computer at `seat_index`, or a new seat if it is None."""
    stage, table = draft.require_playing(), draft.table
    motion: Motion = "deal-in" if seat_index is None else "take-over"
    if player.player_id in (table.applicant_id, *late_join.get_pending_ids(table)):
        return
    if player.player_id in table.kicked_ids:
        raise RefusedError("seat-kicked")
    if late_join.has_asked_or_played(table, player.player_id):
        raise RefusedError("refused-had-a-seat")
    if (refusal := _find_refusal(draft, motion, seat_index)) is not None:
        raise RefusedError(refusal)
    if stage.vote is not None:
        raise RefusedError("refused-vote-under-way")
    draft.add_player(player)
    _open_vote(draft, stage, motion, seat_index, player.player_id)
    stage.progress.applicant_ids += (player.player_id,)


def withdraw_seat_request(draft: Draft, user_id: int) -> None:
    """Cancel `user_id`'s open seat request, if any."""
    stage, applicant_id = draft.table.stage, draft.table.applicant_id
    if isinstance(stage, InProgress) and applicant_id is not None and applicant_id == draft.find_player_id(user_id):
        stage.vote = None


def cast_vote(draft: Draft, user_id: int, vote_id: int, *, is_yes: bool) -> None:
    """Record `user_id`'s answer to vote `vote_id`, and mark them present."""
    stage = draft.table.stage
    if not isinstance(stage, InProgress) or (vote := stage.vote) is None or vote.id != vote_id:
        raise RefusedError("refused-vote-closed")
    gameplay.mark_present(draft, user_id)
    if (seat := draft.require_seat(user_id)) not in get_voters(draft.table, draft.status, vote.motion, draft.now):
        raise RefusedError("refused-not-still-in")
    if is_yes:
        stage.vote = replace(vote, yes_votes=tuple(dict.fromkeys((*vote.yes_votes, seat))))
        resolve_vote(draft)
    else:
        _reject_vote(draft, stage)


def resolve_vote(draft: Draft) -> None:
    """Apply or close the open vote, if it has been decided."""
    table, stage = draft.table, draft.table.stage
    if not isinstance(stage, InProgress) or (vote := stage.vote) is None:
        return
    if _find_refusal(draft, vote.motion, vote.target_seat):
        late_join.cancel_seat_request(stage)
        stage.vote = None
    elif set(get_voters(table, draft.status, vote.motion, draft.now)) <= set(vote.yes_votes):
        _apply_motion(draft, stage, vote.motion, vote.target_seat, vote.yes_votes)
    elif draft.now >= vote.closes_at:
        _reject_vote(draft, stage)


def _require_in_progress(draft: Draft) -> InProgress:
    return draft.table.stage if isinstance(draft.table.stage, Paused) else draft.require_playing()


def _is_neutral_moderator(draft: Draft, actor: Actor) -> bool:
    return actor.is_moderator and not draft.can_have_played(actor.user_id)


def _open_vote(draft: Draft, stage: InProgress, motion: Motion, target_seat: int | None, proposer_id: int) -> Vote:
    stage.progress.vote_count += 1
    closes_at = draft.now + deadlines.get_vote_seconds(draft.table)
    stage.vote = Vote(stage.progress.vote_count, motion, target_seat, proposer_id, closes_at)
    return stage.vote


def _reject_vote(draft: Draft, stage: InProgress) -> None:
    stage.vote = None
    draft.add_note(Note.VOTE_FAILED)


def _find_refusal(draft: Draft, motion: Motion, target_seat: int | None = None) -> str | None:
    """Return the id of the message that says why `motion` cannot pass, or None if it can."""
    table, status = draft.table, draft.status
    if motion == "pause" and isinstance(table.stage, Paused) and table.stage.reason.is_deliberate:
        return "refused-paused"
    if motion == "abandon" and table.event_id is not None:
        return "refused-in-a-tournament"
    if motion == "abandon" and status.is_decided:
        return "refused-has-winner"
    if motion == "finish" and not status.is_decided:
        return "refused-no-winner-yet"
    if motion == "take-over" and (target_seat not in status.remaining_seats or target_seat not in table.computer_seats):
        return "refused-seat-taken"
    if motion == "deal-in" and late_join.get_new_seat_time(draft) is None:
        return "refused-no-room"
    if motion in SEAT_MOTIONS and not get_voters(table, status, motion, draft.now):
        return "refused-nobody-to-ask"
    return None


def _apply_motion(
    draft: Draft, stage: InProgress, motion: Motion, target_seat: int | None, yes_votes: tuple[int, ...]
) -> None:
    applicant_id = draft.table.applicant_id
    if stage.vote is not None and stage.vote.motion == motion:
        stage.vote = None
    if motion == "pause":
        pauses.pause_game(draft, PauseReason.VOTED if yes_votes else PauseReason.MODERATOR)
    elif motion == "take-over":
        assert target_seat is not None and applicant_id is not None
        gameplay.take_over_seat(draft, target_seat, applicant_id)
    elif motion == "deal-in":
        assert applicant_id is not None
        late_join.accept_player(draft, applicant_id)
    elif motion == "abandon":
        game_end.close_table(draft, CloseReason.ABANDONED)
    elif motion == "after-hand" and draft.status.current_seat is not None:
        stage.progress.is_last_hand = True
        draft.add_note(Note.LAST_HAND)
    else:
        game_end.score_game(draft)
    if draft.table.has_ended or motion == "after-hand":
        stage.progress.end_voters = yes_votes
