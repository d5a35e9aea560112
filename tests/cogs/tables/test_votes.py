import pytest

from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import trigger_binh_knock_out
from tests.games.uno.support import UnoTable, build_filler_hand

DAY_SECONDS = 24 * 3600


async def start_three_player_game(sim):
    await sim.start_game("phase10", user_count=3, clock="86400")
    return await sim.get_session()


async def mark_away(sim, member, seconds):
    """Mark `person` as away for the last `seconds` of play."""

    def set_away_since(draft):
        draft.table.occupied_seats[draft.find_seat(member.id)].away_since = draft.now - seconds

    await sim.apply_change(set_away_since)


async def propose_motion(sim, member, label):
    await (sim.slash(member, "table pause") if label == "Pause" else sim.run_and_confirm(member, "table end", label))


parametrize_motions = pytest.mark.parametrize("label", ["Pause", "Abandon", "Score it now", "Finish after this hand"])


@parametrize_motions
async def test_unanimous_vote_passes_and_deletes_its_message(sim, label):
    session = await start_three_player_game(sim)
    await propose_motion(sim, sim.ana, label)
    assert "no seat" in get_response_text(await sim.tap_public(sim.users[5], "Agree"))
    for member in (sim.ana, sim.binh):
        await sim.tap_public(member, "Agree")
    assert "2 of the 3 needed" in get_text(sim.find_public("Agree"))
    assert session.table.stage.name == "playing" and not session.table.progress.is_last_hand
    await sim.tap_public(sim.citra, "Agree")
    expected = {"Pause": "paused", "Abandon": "closed", "Score it now": "over"}.get(label, "playing")
    assert (session.table.stage.name, session.table.progress.is_last_hand) == (expected, expected == "playing")
    assert not sim.find_public("Agree")


@parametrize_motions
@pytest.mark.parametrize("objects", [True, False])
async def test_vote_with_objection_or_timeout_fails(sim, label, objects):
    session = await start_three_player_game(sim)
    await propose_motion(sim, sim.ana, label)
    await sim.tap_public(sim.binh, "Agree")
    await (sim.tap_public(sim.citra, "Object") if objects else sim.env.advance_time(DAY_SECONDS + 1))
    assert (session.table.stage.name, session.table.progress.is_last_hand, sim.find_public("Agree")) == (
        "playing",
        False,
        None,
    )


@pytest.mark.parametrize("label", ["Abandon", "Score it now"])
async def test_score_and_abandon_votes_include_knocked_out_and_away_players(sim, label):
    await sim.start_game("uno", user_count=4)
    await sim.set_game_state(UnoTable("R+2 R1 B5", "B1 B2", "G1 G2", build_filler_hand(24)).set(direction=-1).state)
    await sim.tap_in_hand(sim.ana, "Red +2")
    if "Your turn" in get_text(sim.get_hand(sim.users[3])):
        await sim.tap_in_hand(sim.users[3], "Take")
    await mark_away(sim, sim.citra, DAY_SECONDS)
    assert "still in" in get_response_text(await sim.slash(sim.users[3], "table end"))
    await sim.run_and_confirm(sim.ana, "table end", label)
    session = await sim.get_session()
    for member in sim.seated_users[1:]:
        assert not session.table.has_ended
        await sim.tap_public(member, "Agree")
    assert session.table.has_ended


async def test_pause_vote_excludes_knocked_out_player(sim):
    await sim.start_game("uno", user_count=3)
    await trigger_binh_knock_out(sim)
    await sim.slash(sim.ana, "table pause")
    assert "still in" in get_response_text(await sim.tap_public(sim.binh, "Object"))
    await sim.tap_public(sim.citra, "Agree")
    assert "The players paused" in get_text(sim.find_public("Resume"))


@pytest.mark.parametrize(("away_seconds", "stage"), [(290, "playing"), (301, "paused")])
async def test_pause_vote_waits_five_minutes_for_away_player(sim, away_seconds, stage):
    session = await start_three_player_game(sim)
    await mark_away(sim, sim.citra, away_seconds)
    await sim.slash(sim.ana, "table pause")
    await sim.tap_public(sim.binh, "Agree")
    assert session.table.stage.name == stage


async def test_long_away_player_who_returns_can_object(sim):
    session = await start_three_player_game(sim)
    await mark_away(sim, sim.citra, DAY_SECONDS)
    await sim.slash(sim.ana, "table pause")
    await sim.tap_public(sim.citra, "Object")
    assert not sim.find_public("Agree") and not session.is_away(sim.citra.id)


@pytest.mark.parametrize("interruption", ["outage", "pause"])
async def test_away_time_excludes_outages_and_pauses(sim, moderator, interruption):
    await start_three_player_game(sim)
    await mark_away(sim, sim.citra, 10)
    if interruption == "outage":
        await sim.bot.close()
        await sim.env.advance_time(600)
        await sim.restart()
    else:
        await sim.slash(moderator, "table pause")
        await sim.env.advance_time(600)
        for member in (sim.ana, sim.binh):
            await sim.tap_public(member, "Resume")
    await sim.slash(sim.ana, "table pause")
    assert "1 of the 3 needed" in get_text(sim.find_public("Agree"))


async def test_kick_by_player_is_refused_even_for_long_away_target(sim):
    session = await start_three_player_game(sim)
    await mark_away(sim, sim.citra, 7 * DAY_SECONDS)
    assert "only a moderator" in get_response_text(await sim.slash(sim.ana, "table kick", player=sim.citra))
    assert (len(session.table.occupied_seats), sim.find_public("Agree")) == (3, None)


async def test_kick_by_unseated_moderator_keeps_vote_open(sim, moderator):
    session = await start_three_player_game(sim)
    await sim.run_and_confirm(sim.ana, "table end", "Abandon")
    assert "Another vote" in get_response_text(await sim.slash(sim.binh, "table pause"))
    await sim.slash(moderator, "table kick", player=sim.citra)
    assert session.find_seat(sim.citra.id) is None
    await sim.tap_public(sim.binh, "Agree")
    assert "abandoned. Nothing was recorded. Ended by Ana, Binh." in get_text(sim.get_messages()[0])


async def test_seated_moderator_has_no_override_even_after_leaving(sim):
    sim.users[1] = moderator = sim.add_user("Mod", manage_messages=True)
    session = await start_three_player_game(sim)
    await sim.run_and_confirm(moderator, "table end", "Abandon")
    await sim.tap_public(sim.ana, "Object")
    await sim.run_and_confirm(moderator, "table leave", "Yes, leave")
    assert "no seat" in get_response_text(
        await sim.send_tap(moderator, sim.get_messages()[0], f"1:{session.id}::propose:abandon")
    )
    assert "only a moderator" in get_response_text(await sim.slash(moderator, "table kick", player=sim.ana))
    assert session.table.stage.name == "playing" and len(session.table.occupied_seats) == 2


async def test_erased_moderator_cannot_kick_from_own_game(sim, moderator):
    sim.users[1] = moderator
    session = await start_three_player_game(sim)
    await sim.run_and_confirm(moderator, "forget-me", "Yes, forget me")
    assert "only a moderator" in get_response_text(await sim.slash(moderator, "table kick", player=sim.ana))
    await sim.slash(moderator, "mod bar", player=sim.ana)
    assert len(session.table.occupied_seats) == 2


async def test_take_over_needs_unanimous_vote_and_adds_voter(sim):
    await sim.start_game("uno", computers=2)
    session, dewi = await sim.get_session(), sim.users[3]
    await sim.tap_public(dewi, "My hand")
    await sim.tap_in_hand(dewi, "Take over")
    await sim.tap_public(sim.ana, "Agree")
    assert "Dewi" in get_text(sim.find_public("Agree")) and session.find_seat(dewi.id) is None
    await sim.tap_public(sim.binh, "Object")
    assert "asked" not in get_text(sim.get_hand(dewi))

    await sim.take_over_seat(sim.citra)
    assert "More" in get_labels(sim.get_hand(sim.citra))
    await sim.slash(sim.citra, "table pause")
    assert "1 of the 3 needed" in get_text(sim.find_public("Agree"))


async def test_seat_request_of_erased_spectator_is_withdrawn(sim):
    await sim.start_game("uno", user_count=1, computers=2)
    session = await sim.get_session()
    for _ in range(2):
        await sim.tap_public(sim.binh, "My hand")
        await sim.tap_in_hand(sim.binh, "Take over")
        assert "More" not in get_labels(sim.get_hand(sim.binh))
        await sim.run_and_confirm(sim.binh, "forget-me", "Yes, forget me")
        assert session.table.vote is None and len(session.table.computer_seats) == 2


async def test_finish_now_with_winner_needs_only_active_players(sim):
    await sim.start_game("uno", user_count=3)
    await sim.set_game_state(UnoTable("R1", "B1 B2 B3", "G1 G2").state)
    assert "Finish now" not in get_labels(sim.get_hand(sim.binh))
    await sim.tap_in_hand(sim.ana, "Red 1")
    session = await sim.get_session()
    prompt = (await sim.slash(sim.binh, "table end")).response
    assert "Abandon" not in get_labels(prompt)
    assert "already has a winner" in get_response_text(
        await sim.send_tap(sim.binh, prompt, f"1:{session.id}::propose:abandon")
    )
    await sim.tap_in_hand(sim.binh, "Finish now")
    assert "still in" in get_response_text(await sim.tap_public(sim.ana, "Agree"))
    await sim.tap_public(sim.citra, "Agree")
    assert [seat.place for seat in session.table.result.seats] == [1, 3, 2]
    assert not session.table.result.ended_early


async def test_ending_by_moderator_is_attributed_to_moderator(sim, moderator):
    await sim.start_game("uno")
    await sim.run_and_confirm(moderator, "table end", "Score it now")
    assert "Ended by a moderator." in get_text(sim.find_public("Rematch"))
