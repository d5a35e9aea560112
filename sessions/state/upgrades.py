"""Upgrades a decoded JSON snapshot from each released format to the next."""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

_FORMAT_1_OPTION_FIELDS = ("rules", "level", "turn_seconds", "clock_asked_for", "rated", "hints")
_FORMAT_1_PROGRESS_FIELDS = (
    *("state", "revision", "step", "recent", "deciding"),
    *("exposed_at", "last_hand", "latecomers", "votes_held"),
)
_FORMAT_3_NAMES = {
    "": {
        "place": "location",
        "terms": "options",
        "waiting": "waitlist",
        "kicked": "kicked_ids",
        "unseated_host": "unseated_host_id",
        "occasion": "event_label",
    },
    "location": {"is_unseen": "is_ephemeral_only"},
    "series": {
        "last_table": "previous_table_id",
        "games": "game_count",
        "wins": "wins_by_player",
        "waited": "priority_ids",
    },
    "seats.*": {"player": "player_id", "took_over": "takeover", "came_late": "joined_late"},
    "seats.*.attendance": {"stood_in": "stand_in_turn_numbers"},
    "stage": {
        "play": "progress",
        "invited": "invited_ids",
        "no_threads": "thread_refusal",
        "threads_at": "thread_retry_at",
        "since": "paused_at",
        "stopped": "stop_reason",
    },
    "stage.vote": {"number": "id", "target": "target_seat", "proposer": "proposer_id"},
    "stage.result": {"cut_short": "ended_early"},
    "stage.result.seats.*": {
        "player": "player_id",
        "earned": "is_place_earned",
        "credit": "walkover",
        "counts": "is_counted",
    },
    "stage.progress": {
        "step": "step_count",
        "recent": "log",
        "deciding": "winning_turn",
        "last_hand": "is_last_hand",
        "latecomers": "applicant_ids",
        "votes_held": "vote_count",
        "ended_by": "end_voters",
        "last_turns": "final_turn_by_seat",
        "arriving": "pending_ids",
    },
    "stage.progress.log.*": {"player": "player_id"},
    "stage.progress.winning_turn.*": {"player": "player_id"},
    "stage.progress.final_turn_by_seat.*.*": {"player": "player_id"},
    "stage.progress.state.sheets.*": {"went_out": "out_seat"},
    "stage.progress.state.clues.*": {"shown": "revealed"},
}
"""By the path of an object, each field's name in format 2 and in format 3. A path uses the names of format 3."""


def _rename_fields(node: Any, path: list[str], new_names: dict[str, str]) -> None:
    """Apply `new_names` to each object at `path` under `node`. `*` matches every item of a list or an object."""
    if not node:
        return
    if not path:
        node.update({new: node.pop(old) for old, new in new_names.items() if old in node})
    elif path[0] != "*":
        _rename_fields(node.get(path[0]), path[1:], new_names)
    else:
        for child in node.values() if isinstance(node, dict) else node:
            _rename_fields(child, path[1:], new_names)


def _pick_fields(record: Json, *names: str) -> Json:
    """Return those of `names` that `record` has. A field that a release lacked then takes its default."""
    return {name: record[name] for name in names if name in record}


def _upgrade_format_1(table: Json) -> Json:
    """Split format 1's flat table into a location, options, typed seats and a typed stage."""
    saved_at = table.get("saved_at") or table["active_at"]
    if (thread := table.get("thread")) is not None:
        thread["has_preview"] = thread.pop("has_card", True)
    channel = {"guild_id": table["guild_id"], "id": table["channel_id"], "thread": thread}
    return _pick_fields(table, "id", "game", "language", "locked", "waiting", "kicked", "series") | {
        "place": channel if table.get("daily") is None else None,
        "terms": _pick_fields(table, *_FORMAT_1_OPTION_FIELDS),
        "seats": [_upgrade_format_1_seat(seat, table["stage"], saved_at) for seat in table["seats"]],
        "stage": {"type": table["stage"].title(), **_upgrade_format_1_stage(table)},
        "saved_at": saved_at,
        "unseated_host": table.get("runner"),
    }


def _upgrade_format_1_seat(seat: Json, stage: str, saved_at: float) -> Json:
    if seat["player"] is None:
        return {"type": "computer", "level": seat["level"]}
    participation = "yet-to-move" if seat.get("yet_to_move") or stage == "lobby" else "playing"
    turn_counts = _pick_fields(seat, "own_turns", "stand_in_turns", "stood_in")
    computer_level = seat.get("taken_from")
    return _pick_fields(seat, "player", "exit", "arrangement", "last_turn") | {
        "type": "person",
        "away_since": saved_at if seat["away"] else None,
        "took_over": computer_level and {"level": computer_level, "first_turn": seat.get("first_turn", 0)},
        "attendance": {"participation": participation, **turn_counts},
    }


def _upgrade_format_1_stage(table: Json) -> Json:
    progress = _pick_fields(table, *_FORMAT_1_PROGRESS_FIELDS) | {"dealt_at": table.get("dealt_at")}
    if (vote := table["vote"]) is not None:
        vote["proposer"] = vote.get("applicant") or table["seats"][vote["ayes"][0]]["player"] or 0
    match table["stage"]:
        case "lobby":
            lobby = _pick_fields(table, "invited", "no_threads", "groups")
            return lobby | {"changed_at": table["active_at"]}
        case "playing":
            turn = _pick_fields(table, "deadline", "pinged_turn")
            return turn | {"play": progress, "vote": vote, "moved_at": table["active_at"]}
        case "paused":
            pause = {"reason": table["why"], "since": table["active_at"], "returned": table["returned"]}
            return pause | {"play": progress, "vote": vote}
        case "closed":
            return {"play": table["state"] and progress, "reason": table["why"]}
    return {"play": progress, "result": table["result"], "stopped": table["why"]}


def _upgrade_format_2(table: Json) -> Json:
    """Drop the state of majority votes, of lobby shortcuts, of the forced restart and of places lowered by absence."""
    stage = table["stage"]
    human_seats = [seat_index for seat_index, seat in enumerate(table["seats"]) if seat["type"] == "person"]
    for attendance in (table["seats"][seat_index]["attendance"] for seat_index in human_seats):
        attendance["has_moved"] = attendance.pop("participation") != "yet-to-move"
        attendance.pop("placed_in_person", None)
    stage.pop("replaced_rules", None)
    (stage.get("play") or {}).pop("paused_in_turn", None)
    if (vote := stage.get("vote")) is not None:
        can_pass = vote["motion"] != "kick" and not vote["noes"]
        vote_fields = _pick_fields(vote, "number", "motion", "target", "proposer", "closes_at")
        stage["vote"] = vote_fields | {"yes_votes": vote["ayes"]} if can_pass else None
    if stage["type"] == "Paused":
        callers = [int(seat_index) for seat_index in stage["returned"]]
        table["stage"] = _pick_fields(stage, "type", "play", "vote", "since", "moved_at") | {
            "reason": {"idle": "away", "long-wait": "out-of-reach"}.get(stage["reason"], stage["reason"]),
            # The time of each call was not stored. It was no later than `saved_at`.
            "calls": [
                {"caller": caller, "callee": callee, "created_at": table["saved_at"]}
                for caller in callers
                for callee in human_seats
                if callee not in callers
            ],
        }
    for path, new_names in _FORMAT_3_NAMES.items():
        _rename_fields(table, path.split(".") if path else [], new_names)
    return table


UPGRADES: dict[int, Callable[[Json], Json]] = {1: _upgrade_format_1, 2: _upgrade_format_2}
"""For each released format, the function that converts its snapshot to the next format."""
