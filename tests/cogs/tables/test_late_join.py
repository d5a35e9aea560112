"""Joining a running game, and the options of a player who is out before it ends."""

import re

import pytest
from msgspec.structs import replace

from bot.cli import main
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import deal_in, download_record, request_deal_in, trigger_binh_knock_out, use_threadless_channel
from tests.games.uno.support import UnoTable
from tests.past_games import play_quick_win

HASH_PATTERN = re.compile("[0-9a-f]{64}")


async def test_uno_late_join_is_immediate_and_unrated(sim, tmp_path):
    await sim.start_game("uno", rules="official")
    await sim.play_until_all_moved()
    session = await sim.get_session()
    await deal_in(sim, sim.citra)
    hands = session.table.progress.state.hands
    assert len(hands[2]) == max(7, *map(len, hands[:2])) and "Citra was dealt in" in get_text(
        sim.find_public("My hand")
    )
    assert "More" in get_labels(sim.get_hand(sim.citra))
    sim.seated_users = sim.users[:3]
    await sim.play_to_end()
    assert [seat.rating is not None for seat in session.table.result.seats] == [True, True, False]
    assert "Review" in get_response_text(await sim.tap(sim.citra, sim.get_hand(sim.citra), "Review"))
    (tmp_path / "game.json").write_bytes(await download_record(sim, session))
    assert main(["replay", str(tmp_path / "game.json")]) == 0


@pytest.mark.parametrize("stays", [True, False])
async def test_phase10_late_join_applies_at_next_deal_across_restart(sim, stays):
    await sim.start_game("phase10")
    await deal_in(sim, sim.citra)
    view = sim.get_hand(sim.citra)
    assert "in from the next deal" in get_text(view) and "watching" not in get_text(view)
    assert not {"Deal me in", "Play next"}.intersection(get_labels(view))
    if not stays:
        await sim.slash(sim.citra, "table leave")
    await sim.restart()
    session = await sim.get_session()
    for member in sim.seated_users:
        await sim.slash(member, "hand")
    while session.status.hand_number == 1:
        assert len(session.table.seats) == 2
        await sim.make_computer_move(sim.random)
    assert session.find_seat(sim.citra.id) == (2 if stays else None) and not session.table.waitlist


async def test_late_join_after_objection_cannot_be_requested_again(sim):
    await sim.start_game("uno")
    await request_deal_in(sim, sim.citra)
    await sim.tap_public(sim.binh, "Object")
    session = await sim.get_session()
    await sim.send_tap(sim.citra, sim.get_hand(sim.citra), f"1:{session.id}::deal-in:")
    assert len(session.table.seats) == 2 and not sim.find_public("Agree")


@pytest.mark.parametrize("reason", ["locked", "full", "someone is out", "last hand"])
async def test_late_join_when_unavailable_is_hidden_and_refused(sim, reason):
    await sim.start_game("phase10" if reason == "last hand" else "uno", user_count=6 if reason == "full" else 3)
    session, spectator = await sim.get_session(), sim.users[6]
    if reason == "locked":
        await sim.apply_change(lambda draft: setattr(draft.table, "locked", True))
    elif reason == "someone is out":
        await trigger_binh_knock_out(sim)
    elif reason == "last hand":
        await sim.run_and_confirm(sim.ana, "table end", "Finish after this hand")
        for voter in (sim.binh, sim.citra):
            await sim.tap_public(voter, "Agree")
    view = (await sim.tap_public(spectator, "My hand")).response
    assert "Deal me in" not in get_labels(view)
    assert "Nobody more" in get_response_text(await sim.send_tap(spectator, view, f"1:{session.id}::deal-in:"))


@pytest.mark.parametrize(("player_count", "minutes"), [(1, 15), (2, 60)])
async def test_lobby_timeout_depends_on_player_count(sim, player_count, minutes):
    await sim.open_lobby("uno", user_count=player_count)
    await sim.env.advance_time(minutes * 60 - 5)
    assert sim.find_public("Join")
    await sim.env.advance_time(10)
    assert not sim.find_public("Join")


async def test_knocked_out_view_shows_place_and_position_without_hash(sim):
    await sim.start_game("uno", user_count=3)
    await sim.play_until_all_moved()
    await trigger_binh_knock_out(sim)
    view = sim.get_hand(sim.binh)
    assert (
        "place 3 of 3" in get_text(view) and "knocked out" in get_text(view) and not HASH_PATTERN.search(get_text(view))
    )
    assert get_labels(view) == ["Play again", "Refresh"]
    before = get_text(view)
    await sim.make_move()
    assert get_text(view) != before
    await sim.restart()
    sim.seated_users.remove(sim.binh)
    for member in sim.seated_users:
        await sim.slash(member, "hand")
    await sim.play_to_end()
    await sim.tap(sim.binh, view, "Refresh")
    assert "place 3 of 3" in get_text(view) and "knocked Binh out" in get_text(view) and "Review" in get_labels(view)


async def test_details_show_seed_hash_only_on_last_page(sim):
    await sim.start_game("phase10", user_count=6)
    while (await sim.get_session()).status.hand_number == 1:
        await sim.make_computer_move(sim.random)
    pages = await sim.read_pages(sim.users[6], (await sim.tap_public(sim.users[6], "Details")).response)
    assert [bool(HASH_PATTERN.search(page)) for page in pages] == [False] * (len(pages) - 1) + [True] and pages[1:]


async def test_play_again_opens_lobby_at_once_and_invites_others_later(sim):
    await sim.start_game("uno", user_count=3)
    await sim.play_until_all_moved()
    await trigger_binh_knock_out(sim)
    await sim.tap_in_hand(sim.binh, "Play again")
    [thread] = sim.get_threads()
    assert not any(message.ping_user_ids for message in sim.get_messages(channel=thread))
    sim.seated_users.remove(sim.binh)
    await sim.play_to_end()
    assert "place 3 of 3" in get_text(sim.get_hand(sim.binh)) and "Review" in get_labels(sim.get_hand(sim.binh))
    pinged = {user_id for message in sim.get_messages(channel=thread) for user_id in message.ping_user_ids}
    assert pinged == {sim.ana.id, sim.citra.id} and "after game 1" in get_text(sim.find_public("Start", thread))
    assert thread.mention in get_response_text(await sim.tap_public(sim.ana, "Rematch"))
    assert re.search("after game 1.*Binh.*Ana", get_text(sim.find_public("Start", thread)), re.DOTALL)


async def test_play_again_without_threads_is_hidden_and_refused(sim):
    use_threadless_channel(sim)
    await sim.start_game("uno", user_count=3)
    await trigger_binh_knock_out(sim)
    view, session = sim.get_hand(sim.binh), await sim.get_session()
    assert get_labels(view) == ["Refresh"]
    assert "threads" in get_response_text(await sim.send_tap(sim.binh, view, f"1:{session.id}::rematch:"))


async def test_knocked_out_view_during_pause_says_paused(sim):
    await sim.start_game("uno", user_count=3)
    await trigger_binh_knock_out(sim)
    await sim.slash(sim.add_user("Mod", manage_messages=True), "table pause")
    assert "A moderator paused the game." in get_text(sim.get_hand(sim.binh))
    for user in (sim.ana, sim.citra):
        await sim.tap_public(user, "Resume")
    assert "paused" not in get_text(sim.get_hand(sim.binh))


@pytest.mark.parametrize(
    ("game", "rule_overrides", "expected_terms"),
    [
        ("phase10", {}, "next deal, on the lowest phase and with the worst score"),
        ("uno", {}, "at once, with as many cards as the largest hand"),
        ("uno", {"ending": 1000}, "next deal, with 0 points"),
    ],
)
async def test_spectator_view_shows_terms_before_request(sim, game, rule_overrides, expected_terms):
    await sim.open_lobby(game)
    await sim.set_options(rules=replace((await sim.get_session()).table.options.rules, **rule_overrides))
    await sim.tap_public(sim.ana, "Start")
    view = (await sim.tap_public(sim.citra, "My hand")).response
    assert "Deal me in" in get_labels(view)
    assert expected_terms in get_text(view) and "ask once to join in, unrated" in get_text(view)


async def test_rematch_accepts_waiting_spectator_and_skips_departed_host(sim):
    await sim.start_game("uno")
    await sim.tap_public(sim.citra, "My hand")
    await sim.tap_in_hand(sim.citra, "Play next")
    await play_quick_win(sim)
    for member in (sim.ana, sim.citra):
        await sim.tap_public(member, "Rematch")
    await sim.tap_public(sim.ana, "Leave")
    assert "Citra" in get_text(sim.find_public("Start")) and sim.get_pings(sim.binh) and not sim.get_pings(sim.ana)


async def test_rematch_does_not_invite_player_already_playing(sim):
    await sim.start_game("uno", user_count=3)
    await trigger_binh_knock_out(sim)
    await sim.tap_in_hand(sim.binh, "Play again")
    [thread] = sim.get_threads()
    await sim.tap_in_host_panel(sim.binh, "Add computer", thread)
    await sim.tap_public(sim.binh, "Start", thread)
    sim.seated_users.remove(sim.binh)
    await sim.play_to_end()
    await sim.tap_public(sim.ana, "Rematch")
    assert sim.get_pings(sim.citra) and not sim.get_pings(sim.binh)


async def test_seat_request_interrupted_by_pause_can_be_repeated(sim, moderator):
    await sim.start_game("phase10")
    await request_deal_in(sim, sim.citra)
    await sim.slash(moderator, "table pause")
    for member in sim.seated_users:
        await sim.tap_public(member, "Resume")
    await deal_in(sim, sim.citra)
    assert "in from the next deal" in get_text(sim.get_hand(sim.citra))


async def test_knock_out_during_seat_vote_is_not_reported_as_rejection(sim):
    await sim.start_game("uno", user_count=3)
    await request_deal_in(sim, sim.users[3])
    await trigger_binh_knock_out(sim)
    view = sim.get_hand(sim.users[3])
    assert "knocked out" in get_text(view) and "did not pass" not in get_text(view) and not sim.find_public("Agree")


async def test_late_joiner_without_next_deal_is_queued_for_next_game(sim):
    await sim.start_game("phase10")
    await deal_in(sim, sim.citra)
    await sim.run_and_confirm(sim.ana, "table end", "Finish after this hand")
    await sim.tap_public(sim.binh, "Agree")
    assert "in line for the next game" in get_text(sim.get_hand(sim.citra))


async def test_play_next_after_withdrawn_late_join_waits_for_next_game(sim):
    await sim.start_game("phase10")
    await deal_in(sim, sim.citra)
    await sim.slash(sim.citra, "table leave")
    assert "next deal" not in get_text(sim.get_hand(sim.citra))
    await sim.tap_in_hand(sim.citra, "Play next")
    session = await sim.get_session()
    while session.status.hand_number == 1:
        await sim.make_computer_move(sim.random)
    assert len(session.table.seats) == 2


async def test_pause_proposed_by_late_joiner_passes_after_others_leave(sim):
    await sim.start_game("uno", user_count=1, computers=1)
    await deal_in(sim, sim.citra)
    await sim.slash(sim.citra, "table pause")
    assert sim.find_public("Agree") and not sim.find_public("Resume")
    await sim.run_and_confirm(sim.ana, "table leave", "Yes, leave")
    assert sim.find_public("Resume")


async def test_pause_keeps_result_view_of_knocked_out_player(sim, moderator):
    await sim.start_game("uno", user_count=3)
    await trigger_binh_knock_out(sim)
    await sim.slash(moderator, "table pause")
    assert "place 3 of 3" in get_text(sim.get_hand(sim.binh))


async def test_play_again_after_earlier_invitation_notifies_last_finishers(sim):
    await sim.start_game("uno", user_count=4)
    await sim.set_game_state(UnoTable("R1", "R2", "G1 G2 G3 R8", "B1 B2 B3").state)
    await sim.tap_in_hand(sim.ana, "Red 1")
    await sim.tap_in_hand(sim.binh, "Red 2", "Play again")
    sim.seated_users = sim.users[2:4]
    await sim.play_to_end()
    posts = (call.json for call in sim.env.http_requests if call.method == "POST" and call.json)
    notified_ids = {
        int(user) for post in posts if "another game" in str(post) for user in post["allowed_mentions"]["users"]
    }
    assert {sim.ana.id, *(user.id for user in sim.seated_users)} == notified_ids


async def test_game_after_late_joiner_leaves_is_solo_again(sim):
    await sim.start_game("uno", user_count=1, computers=2)
    await deal_in(sim, sim.citra)
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    await sim.env.advance_time(120)
    assert "Hint" in get_labels(sim.get_hand(sim.ana)) and not sim.get_pings(sim.ana)


async def test_pending_late_joiner_is_listed_and_finds_paused_game(sim, moderator):
    await sim.start_game("phase10")
    await deal_in(sim, sim.citra)
    table_text = get_text(sim.find_public("My hand"))
    assert "In from the next deal: Citra" in table_text and "next game" not in table_text
    await sim.slash(moderator, "table pause")
    assert "Phase 10" in get_response_text(await sim.slash(sim.citra, "games"))
    assert "no paused game" in get_response_text(await sim.slash(sim.citra, "table resume"))


@pytest.mark.parametrize("computer_delay", [30])
@pytest.mark.parametrize("reason", ["objected to", "nobody to ask"])
async def test_spectator_view_omits_unavailable_seat_offers(sim, reason):
    await sim.start_game("uno", user_count=1, computers=2)
    if reason == "objected to":
        await request_deal_in(sim, sim.binh)
        await sim.tap_public(sim.ana, "Object")
    else:
        await deal_in(sim, sim.citra)
        await sim.set_game_state(UnoTable("R1", "G1 G2 G3", "B1 B2 B3", "Y1 Y2 Y3").state)
        await sim.tap_in_hand(sim.ana, "Red 1")
        await sim.apply_change(lambda draft: setattr(draft.table.seats[3], "away_since", draft.now - 600))
    await sim.tap_public(sim.binh, "My hand")
    view = sim.get_hand(sim.binh)
    assert get_labels(view) == ["Play next", "Rules", "Refresh"] and "join in" not in get_text(view)


async def test_table_on_last_hand_omits_next_deal_notice(sim):
    await sim.start_game("phase10")
    await deal_in(sim, sim.citra)
    assert "next deal" in get_text(sim.find_public("My hand"))
    await sim.run_and_confirm(sim.ana, "table end", "Finish after this hand")
    await sim.tap_public(sim.binh, "Agree")
    assert "next deal" not in get_text(sim.find_public("My hand"))


async def test_deal_in_with_last_seat_reserved_is_refused(sim):
    await sim.start_game("phase10", user_count=2, computers=3)
    await deal_in(sim, sim.citra)
    session, spectator = await sim.get_session(), sim.users[3]
    assert len(session.table.seats) == 5 and "in from the next deal" in get_text(sim.get_hand(sim.citra))
    view = (await sim.tap_public(spectator, "My hand")).response
    assert "Deal me in" not in get_labels(view)
    assert "Nobody more" in get_response_text(await sim.send_tap(spectator, view, f"1:{session.id}::deal-in:"))
