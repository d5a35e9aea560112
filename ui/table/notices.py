"""Renders the temporary public messages that ping players."""

from collections.abc import Iterable, Sequence

from sessions.state.stages import Paused, Vote
from sessions.transitions import deadlines, votes
from ui.components import Style, format_subtext
from ui.ids import DETAILS
from ui.message import Message, build_ping_message, format_countdown
from ui.names import escape_markdown
from ui.table.renderer import TableRenderer

_TIME_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))


def render_turn_ping(renderer: TableRenderer, user_id: int, now: float) -> Message:
    """Render a turn ping. The time left is plain text, because notifications show no countdown."""
    content = renderer.translate("ping-turn", mention=f"<@{user_id}>", game=renderer.game_name)
    if (deadline := renderer.table.deadline) is not None:
        seconds = max(5 * round((deadline - now) / 5), deadlines.PING_GRACE_SECONDS)
        unit, unit_seconds = next(time_unit for time_unit in _TIME_UNITS if seconds >= 2 * time_unit[1])
        content += " " + renderer.translate(f"ping-{unit}-left", count=(seconds + unit_seconds // 20) // unit_seconds)
    return build_ping_message(content, [user_id], renderer.build_button("button-my-hand", "hand", style=Style.PRIMARY))


def render_reminder(renderer: TableRenderer, user_id: int) -> Message:
    countdown = format_countdown(renderer.table.deadline or 0)
    content = renderer.translate("ping-reminder", mention=f"<@{user_id}>", game=renderer.game_name, when=countdown)
    return build_ping_message(content, [user_id], renderer.build_button("button-my-hand", "hand", style=Style.PRIMARY))


def render_seats_ping(renderer: TableRenderer) -> Message:
    """Render a ping of all seated players, which also adds them to the table's thread."""
    user_ids = _get_user_ids(renderer, renderer.table.occupied_seats)
    content = renderer.translate("ping-seats", mentions=_format_mentions(user_ids), game=renderer.game_name)
    if renderer.table.event_label is not None:
        content = f"**{escape_markdown(renderer.table.event_label)}**\n{content}"
    return build_ping_message(content, user_ids, renderer.build_button("button-my-hand", "hand", style=Style.PRIMARY))


def render_invitation(renderer: TableRenderer, user_ids: Sequence[int]) -> Message:
    content = renderer.translate("ping-invitation", mentions=_format_mentions(user_ids), game=renderer.game_name)
    return build_ping_message(content, user_ids, renderer.build_button("button-join", "join", style=Style.PRIMARY))


def render_end_ping(renderer: TableRenderer) -> Message:
    user_ids, result = _get_user_ids(renderer, renderer.table.occupied_seats), renderer.format_result_title()
    line = renderer.translate("ping-end", mentions=_format_mentions(user_ids), game=renderer.game_name, result=result)
    return build_ping_message(line, user_ids, renderer.build_button("button-details", DETAILS))


def render_away_ping(renderer: TableRenderer, user_id: int) -> Message:
    content = renderer.translate("ping-away", mention=f"<@{user_id}>", game=renderer.game_name)
    return_button = renderer.build_button("button-back-again", "hand", style=Style.SUCCESS)
    return build_ping_message(content, [user_id], return_button)


def render_ballot(renderer: TableRenderer, vote: Vote) -> Message:
    """Render the ballot for `vote`, pinging the voters who have not voted."""
    translate, name = renderer.translate, renderer.format_player_name(vote.proposer_id)
    voters = votes.get_voters(renderer.table, renderer.status, vote.motion, renderer.table.saved_at)
    pending = [seat for seat in voters if seat not in vote.yes_votes]
    user_ids = _get_user_ids(renderer, pending)
    target = "" if vote.target_seat is None else renderer.context.format_name(vote.target_seat)
    tally = translate(
        "vote-lapses", ayes=len(voters) - len(pending), needed=len(voters), when=format_countdown(vote.closes_at)
    )
    lines = [
        f"{renderer.game_name} · {translate(f'vote-{vote.motion}', name=name, target=target)}",
        format_subtext(tally),
        _format_mentions(user_ids),
    ]
    buttons = (
        renderer.build_button("button-agree", "agree", str(vote.id), Style.SUCCESS),
        renderer.build_button("button-object", "object", str(vote.id), Style.DANGER),
    )
    return build_ping_message("\n".join(lines).strip(), user_ids, *buttons)


def render_resume_request(renderer: TableRenderer, stage: Paused) -> Message:
    """Render the resume request as of the latest `Resume` tap, pinging active players who were not ready."""
    table, translate, ready = renderer.table, renderer.translate, stage.ready_by_seat
    user_ids = _get_user_ids(renderer, (seat for seat in table.get_active_seats(renderer.status) if seat not in ready))
    names = renderer.context.format_names(ready or {call.caller for call in stage.calls})
    expiries = sorted(readiness.expires_at for readiness in ready.values())
    other_channel_ids = [
        readiness.channel_id for readiness in ready.values() if readiness.channel_id != table.channel.id
    ]
    lines = [
        translate("ping-resume", mentions=_format_mentions(user_ids), names=names, game=renderer.game_name),
        format_subtext(translate("resume-rule")),
    ]
    if expiries:
        lines.append(format_subtext(translate("ping-resume-until", when=f"<t:{int(expiries[-1])}:f>")))
    if other_channel_ids:
        lines.append(format_subtext(translate("ping-resume-elsewhere", channel=f"<#{other_channel_ids[-1]}>")))
    return build_ping_message(
        "\n".join(lines), user_ids, renderer.build_button("button-resume", "resume", style=Style.SUCCESS)
    )


def _get_user_ids(renderer: TableRenderer, seats: Iterable[int]) -> list[int]:
    return [player.user_id for seat in seats if (player := renderer.view.get_player(seat)) and player.user_id]


def _format_mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
