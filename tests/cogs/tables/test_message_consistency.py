"""No message omits, duplicates or misattributes a game event."""

import pytest

from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import open_options, submit_phase_list
from tests.games.uno.support import UnoTable
from tests.past_games import play_quick_win

SIX_HANDS = ("R5 R6 R8", "R0 R1 R2 R9", "R3 R4 R9", "R3 R4 R9", "R3 R4 R9", "R3 R4 R9 R8")


async def play_round_with_zero(sim):
    await sim.start_game("uno", user_count=6)
    await sim.set_game_state(UnoTable(*SIX_HANDS, swaps=True).state)
    await sim.tap_in_hand(sim.ana, "Red 5")
    await sim.tap_in_hand(sim.binh, "Red 0")
    for member in sim.seated_users[2:]:
        await sim.tap_in_hand(member, "Red 9")


async def test_hand_log_keeps_event_affecting_player_until_next_move(sim):
    await play_round_with_zero(sim)
    assert "Binh played Red 0" in get_text(sim.get_hand(sim.ana))
    await sim.make_move()
    assert "Red 0" not in get_text(sim.get_hand(sim.ana))


async def test_more_screen_lists_every_turn_since_own_turn(sim):
    await play_round_with_zero(sim)
    hand = sim.get_hand(sim.ana)
    await sim.tap(sim.ana, hand, "More")
    response_text = "".join(await sim.read_pages(sim.ana, hand))
    assert all(f"{member.name} played" in response_text for member in sim.seated_users)


async def test_log_keeps_move_author_through_take_over_and_leave(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    await sim.play_turn()
    await sim.make_computer_move(sim.random)
    session = await sim.get_session()
    while not any(entry.turn == 2 and entry.event for entry in session.table.progress.log):
        await sim.make_move()
    await sim.take_over_seat(sim.binh)
    assert "Chip discarded" in (response_text := await sim.read_details(sim.ana)) or "Chip took" in response_text
    assert "Binh discarded" not in response_text
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    await sim.restart()
    assert "Binh took over from a computer. Chip has its cards back" in await sim.read_details(sim.ana)


async def test_standings_do_not_mark_winner_as_ranked_behind(sim):
    await sim.start_game("phase10")
    await sim.play_until_all_moved()
    slow_player, opponent = sim.get_current_user(), sim.get_waiting_user()
    await sim.expire_turn()
    await sim.run_and_confirm(opponent, "table leave", "Yes, leave")
    standings = get_text(sim.find_public("Rematch"))
    assert f"{slow_player.name} wins!" in standings and "A stand-in played most" not in standings


async def test_series_score_excludes_uncounted_game(sim):
    await sim.start_game("uno")
    await play_quick_win(sim)
    for member in sim.seated_users:
        await sim.tap_public(member, "Rematch")
    await sim.tap_public(sim.ana, "Start")
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    standings = get_text([message for message in sim.get_messages() if "Rematch" in get_labels(message)][-1])
    assert "Too little" in standings and "after game 1: Ana 1" in standings


async def test_long_phase_list_opens_from_guest_options(sim):
    panel = await open_options(sim, "phase10")
    await submit_phase_list(sim, panel, "\n".join(f"S{2 + index % 3}+R{3 + index % 4}" for index in range(11)) + "\nC9")
    assert "9 of one colour" not in get_text(sim.find_public("Join"))
    assert "9 of one colour" in get_response_text(await sim.tap_public(sim.citra, "Options"))


async def test_hand_is_reposted_below_rules_opened_in_lobby(sim):
    await sim.open_lobby("uno")
    await sim.slash(sim.binh, "uno rules")
    join_reply = sim.get_hand(sim.ana)
    await sim.tap_public(sim.ana, "Start")
    rules, hand = sim.get_messages(sim.binh)
    assert "rules" in get_text(rules) and "More" in get_labels(hand) and sim.get_messages(sim.ana) == [join_reply]


async def test_refusal_is_deleted_when_its_cause_is_resolved(sim):
    await sim.open_lobby("uno", user_count=1)
    for _ in range(2):
        await sim.tap_public(sim.binh, "Leave")
    assert len(sim.get_messages(sim.binh)) == 1
    await sim.tap_public(sim.binh, "Join")
    assert ["You have a seat" in get_text(message) for message in sim.get_messages(sim.binh)] == [True]


@pytest.mark.parametrize("stage", ["lobby", "game"])
async def test_table_close_posts_one_notice_at_channel_bottom(sim, stage):
    await (sim.open_lobby if stage == "lobby" else sim.start_game)("phase10", user_count=1, computers=1)
    await sim.binh.send(sim.channel, "Anyone?")
    await (
        sim.slash(sim.ana, "table end") if stage == "lobby" else sim.run_and_confirm(sim.ana, "table end", "Abandon")
    )
    chat, closed = sim.get_messages()
    assert chat.content == "Anyone?" and "opens a new table" in get_text(closed) and not sim.get_messages(sim.ana)


async def test_hand_log_keeps_all_events_affecting_player(sim):
    await sim.start_game("uno", user_count=5, rules="official")
    await sim.set_game_state(
        UnoTable("R1 B1 B2 B3", "R7 G1 G2 G3", "R0 R0 Y1 Y2", "R2 R3 Y3 Y4 Y5", "R4 G8 G9", preset="official").state
    )
    await sim.tap_in_hand(sim.ana, "Red 1")
    await sim.tap_in_hand(sim.binh, "Red 7", "Ana")
    for member in sim.users[2:4]:
        await sim.tap_in_hand(member, "Red 0")
    assert all(f"{name} played" in get_text(sim.get_hand(sim.ana)) for name in ("Binh", "Citra", "Dewi"))
