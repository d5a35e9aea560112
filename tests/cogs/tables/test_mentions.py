"""Timing of the ping to the current player."""

import pytest

from testkit.simulated_guild import get_text


@pytest.mark.parametrize(("game", "options"), [("uno", {}), ("phase10", {"phases": 1})])
async def test_game_at_18_seconds_per_turn_mentions_nobody(sim, game, options):
    await sim.start_game(game, user_count=4, **options)
    session = await sim.get_session()
    while not session.table.has_ended:
        turn = session.status.turn_number
        await sim.env.advance_time(18)
        assert not any(message.ping_user_ids for message in sim.get_messages())
        while session.status.turn_number == turn and not session.table.has_ended:
            await sim.make_computer_move(sim.random)


@pytest.mark.parametrize(
    ("clock", "delay_seconds", "expected_suffix"),
    [
        ("30", 15, "You have 15 seconds."),
        ("60", 30, "You have 30 seconds."),
        ("300", 60, "You have 4 minutes."),
        ("86400", 60, "You have 24 hours."),
        ("none", 60, "Phase 10."),
    ],
)
async def test_ping_shows_remaining_time_and_edits_nothing(sim, clock, delay_seconds, expected_suffix):
    await sim.start_game("phase10", clock=clock)
    session, member = await sim.get_session(), sim.get_current_user()
    deadline = session.table.deadline
    await sim.env.advance_time(delay_seconds - 2)
    sim.env.http_requests.clear()
    await sim.env.advance_time(2.1)
    [ping] = sim.get_pings(member)
    assert ping.content.endswith(expected_suffix) and [call.method for call in sim.env.http_requests] == ["POST"]
    assert session.table.deadline == pytest.approx(deadline, abs=1 if clock == "30" else 0)


async def test_ping_after_slow_turn_is_immediate_for_three_turns(sim):
    await sim.start_game("phase10")
    slow_player, immediate_pings = sim.get_current_user(), []
    await sim.env.advance_time(31)
    for _ in range(4):
        await sim.play_turn()
        assert not sim.get_pings(sim.get_current_user())
        await sim.play_turn()
        immediate_pings.append(bool(sim.get_pings(slow_player)))
    assert immediate_pings == [True, True, True, False]


async def test_hand_countdown_is_labelled(sim):
    await sim.start_game("phase10")
    assert "Your turn** · ends <t:" in get_text(sim.get_hand(sim.get_current_user()))


async def test_late_ping_extends_deadline_to_15_seconds(sim):
    await sim.start_game("phase10")
    await sim.apply_change(lambda draft: setattr(draft.table.stage, "deadline", draft.now + 35))
    session = await sim.get_session()
    await sim.env.advance_time(30.1)
    assert sim.get_pings(sim.get_current_user())[0].content.endswith("You have 15 seconds.")
    assert session.table.deadline - sim.env.now().timestamp() == pytest.approx(15, abs=0.2)


@pytest.mark.parametrize(("labels", "expected_count"), [(("More", "Rules", "Next"), 1), (("Draw", "More"), 0)])
async def test_ping_is_suppressed_only_by_move(sim, labels, expected_count):
    await sim.start_game("phase10")
    user = sim.get_current_user()
    await sim.env.advance_time(20)
    await sim.tap_in_hand(user, *labels)
    assert not sim.get_pings(user)
    await sim.env.advance_time(10.1)
    assert len(sim.get_pings(user)) == expected_count


@pytest.mark.parametrize("game", ["phase10", "uno"])
@pytest.mark.parametrize("labels", [("More",), ("More", "Rules")])
async def test_details_pages_on_own_turn_show_deadline(sim, game, labels):
    await sim.start_game(game, user_count=6)
    user, session = sim.get_current_user(), await sim.get_session()
    await sim.tap_in_hand(user, *labels)
    pages = await sim.read_pages(user, sim.get_hand(user))
    assert {page.count(f"ends <t:{int(session.table.deadline)}:R>") for page in pages} == {1}


@pytest.mark.parametrize("command", ["phase10 rules", "table leave", "table end"])
async def test_command_response_shows_deadline_only_on_own_turn(sim, command):
    await sim.start_game("phase10")
    countdown = f"<t:{int((await sim.get_session()).table.deadline)}:R>"
    current_user, waiting_user = sim.get_current_user(), sim.get_waiting_user()
    pages = await sim.read_pages(current_user, (await sim.slash(current_user, command)).response)
    assert all(countdown in page for page in pages)
    assert countdown not in await sim.read_response(waiting_user, command)
