"""Table commands and votes cannot be used to gain, erase or void a result."""

import pytest

from games.phase10.phases import STANDARD_PHASES
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import start_with_state
from tests.games.phase10.builders import build_state
from tests.games.uno.support import UnoTable
from tests.process.database_access import execute_sql


async def start_game_won_by_ana(sim):
    session = await start_with_state(sim, "uno", UnoTable("R1", "B2 B3", "G2 G3", top="R5").state)
    await sim.tap_in_hand(sim.ana, "Red 1")
    return session


def get_places(session):
    return [seat.place for seat in session.table.result.seats]


async def test_abandon_with_existing_winner_is_refused(sim):
    session = await start_game_won_by_ana(sim)
    answer = await sim.send_tap(sim.binh, sim.find_public("My hand"), f"1:{session.id}::propose:abandon")
    assert "already has a winner" in get_response_text(answer)
    assert session.table.vote is None


async def test_win_is_recorded_after_channel_deletion(sim):
    session = await start_game_won_by_ana(sim)
    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()
    assert get_places(session)[0] == 1


async def test_resume_by_finished_player_keeps_game_paused(sim):
    session = await start_game_won_by_ana(sim)
    for member in (sim.binh, sim.citra):
        await sim.slash(member, "table pause")
    await sim.tap_public(sim.ana, "Resume")
    assert session.table.stage.name == "paused"


async def test_timeout_after_laying_last_phase_keeps_place(sim):
    last_phase = len(STANDARD_PHASES)
    laid_groups = "S1: R1 B1 G1 Y1 R1, S2: R2 B2 G2"
    session = await start_with_state(
        sim, "phase10", build_state("R12", "B5 B6", down={0: laid_groups}, phase_numbers=(last_phase, 1))
    )
    await sim.expire_turn()
    assert get_places(session) == [1, 2]


async def test_late_joiner_leave_restores_computer_and_blocks_take_over(sim):
    await sim.start_game("uno", user_count=1, computers=1, level="easy")
    await sim.take_over_seat(sim.binh)
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    assert "**Chip** 🤖 easy" in await sim.read_details(sim.citra)

    spectator_view = (await sim.tap_public(sim.binh, "My hand")).response
    session = await sim.get_session()
    assert "Take over from Chip" not in get_labels(spectator_view)
    stale_custom_id = f"1:{session.id}::take-over:{min(session.table.computer_seats)}"
    assert "already had" in get_response_text(await sim.send_tap(sim.binh, spectator_view, stale_custom_id))


async def test_resume_in_other_channel_leaves_link_to_it(sim):
    await sim.start_game("uno")
    for member in sim.seated_users:
        await sim.slash(member, "table pause")
    other_channel = sim.guild.create_text_channel("elsewhere")
    for member in sim.seated_users:
        await sim.tap(member, (await member.slash(other_channel, "table resume")).response, "Resume")
    (link_message,) = sim.get_messages()
    assert other_channel.mention in get_text(link_message)


@pytest.mark.parametrize("through_token", [True])
async def test_vote_message_on_token_failure_is_posted_as_bot(sim):
    await sim.start_game("uno")
    sim.env.inject_error("POST", "/webhooks/*", status=404, code=10008, times=None)
    await sim.slash(sim.ana, "table pause")
    assert sim.find_public("Agree")


async def test_tap_on_ended_table_changes_nothing(sim):
    await sim.start_game("phase10")
    sort_custom_id = f"1:{(await sim.get_session()).id}::arrange:colour"
    for member in sim.seated_users:
        await sim.run_and_confirm(member, "table end", "Score it now")
    public_messages = sim.get_messages()
    assert "game is over" in get_response_text(await sim.send_tap(sim.ana, sim.get_hand(sim.ana), sort_custom_id))
    assert sim.get_messages() == public_messages


async def test_rematch_by_non_player_is_refused(sim):
    await sim.start_game("uno")
    for member in sim.seated_users:
        await sim.run_and_confirm(member, "table end", "Score it now")
    assert "those who played" in get_response_text(await sim.tap_public(sim.citra, "Rematch"))
    assert not sim.find_public("Join")


async def test_rematch_from_ephemeral_message_keeps_lobby_and_hand_separate(sim):
    await sim.start_game("uno")
    session = await sim.get_session()
    for member in sim.seated_users:
        await sim.run_and_confirm(member, "table end", "Score it now")
    await sim.send_tap(sim.binh, sim.get_hand(sim.binh), f"1:{session.id}::rematch:")
    assert "Binh" in get_text(sim.find_public("Join"))
    assert "You are hosting" in get_text(sim.get_hand(sim.binh))


async def get_leaderboard_text(sim):
    return get_text((await sim.slash(sim.ana, "leaderboard")).response)


async def start_in_new_channel(sim, game="uno", **options):
    sim.channel = sim.guild.create_text_channel("next")
    await sim.start_game(game, **options)
    return await sim.get_session()


async def test_leave_or_score_at_deal_counts_for_nobody(sim):
    await start_in_new_channel(sim)
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    assert "Too little" in get_text(sim.find_public("Rematch"))
    await start_in_new_channel(sim, "phase10")
    await sim.play_until_all_moved()
    for member in sim.seated_users:
        await sim.run_and_confirm(member, "table end", "Score it now")
    assert "Ana" not in await get_leaderboard_text(sim) and "Binh" not in await get_leaderboard_text(sim)


async def test_game_scored_after_full_hand_counts(sim):
    session = await start_in_new_channel(sim, "phase10")
    await sim.play_until_all_moved()
    await sim.set_game_state(build_state("R1", "B5 B6", down={0: "S8: R8 B8 G8, S2: R2 B2 G2"}))
    await sim.tap_in_hand(sim.ana, "Red 1")
    for member in sim.seated_users:
        await sim.run_and_confirm(member, "table end", "Score it now")
    assert session.table.result.ended_early and "1 win in 1 game" in await get_leaderboard_text(sim)


async def test_leaver_who_never_moved_does_not_void_game(sim):
    session = await start_in_new_channel(sim, "phase10", user_count=3)
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    sim.seated_users.remove(sim.citra)
    for _ in sim.seated_users * 2:
        await sim.play_turn()
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    assert [seat.is_counted for seat in session.table.result.seats] == [True, True, False]


async def test_walkover_credits_once_per_day_and_always_penalises_leaver(sim):
    rating_changes = []
    for delay_seconds in (0, 0, 24 * 3600):
        await sim.env.advance_time(delay_seconds)
        session = await start_in_new_channel(sim)
        await sim.play_until_all_moved()
        await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
        rating_changes.append([seat.rating_change for seat in session.table.result.seats])
    assert (
        rating_changes[0] == [50, -50]
        and rating_changes[1][0] is None
        and rating_changes[1][1] < 0 < rating_changes[2][0]
    )
    assert "2 wins in 2 games" in await get_leaderboard_text(sim) and "0 wins in 3 games" in await get_leaderboard_text(
        sim
    )


async def test_erased_user_cannot_play_for_24_hours(sim):
    await start_in_new_channel(sim)
    await sim.play_until_all_moved()
    assert "cannot play for 24 hours" in get_response_text(await sim.slash(sim.binh, "forget-me"))
    await sim.run_and_confirm(sim.binh, "forget-me", "Yes, forget me")
    assert "1050" in await get_leaderboard_text(sim)
    await sim.restart()
    await sim.env.advance_time(24 * 3600 - 60)
    await sim.slash(sim.ana, "uno start")
    for attempt in (
        await sim.tap_public(sim.binh, "Join"),
        await sim.slash(sim.binh, "uno start"),
        await sim.slash(sim.binh, "daily", game="uno"),
    ):
        assert "you can play again <t:" in get_response_text(attempt)
    [(erasure_hash,)] = execute_sql(sim.database_path, "SELECT hash FROM erasures")
    await sim.env.advance_time(61)
    assert not any(erasure_hash in file.read_bytes() for file in sim.database_path.parent.glob("*.db*"))
    await sim.tap_public(sim.binh, "Join")
    assert "Binh" in get_text(sim.find_public("Join"))


async def test_leave_after_laying_last_phase_does_not_win(sim):
    laid_groups = "S1: R1 B1 G1 Y1 R1, S2: R2 B2 G2"
    session = await start_with_state(
        sim, "phase10", build_state("R12", "B5 B6", down={0: laid_groups}, phase_numbers=(10, 10), totals=(90, 0))
    )
    await sim.run_and_confirm(sim.ana, "table leave", "Yes, leave")
    assert get_places(session) == [2, 1] and "Everyone else left" in get_text(sim.find_public("Rematch"))
