"""Tournaments, through the real bot."""

import re
from copy import copy
from statistics import fmean

import pytest
from discord import Permissions
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from storage.admin import pruning
from testkit.limits import assert_within_limits
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.events.tournament_driver import TournamentDriver
from tests.cogs.support import select_option, use_threadless_channel
from tests.past_games import play_quick_win
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height

DAY_SECONDS = 24 * 3600


@pytest.fixture
def driver(sim):
    return TournamentDriver(sim, sim.add_user("Organiser", create_events=True))


async def test_tournament_signup_uses_quick_rules_and_organiser_options(sim, driver):
    await driver.open_signup(3, rounds=2, game="phase10")
    assert get_labels(driver.board) == ["Join", "Leave", "Start", "Options", "Remove someone"]
    assert re.search(
        r"2 rounds and a final.*3 phases.*About \d+ min.*People: 3.*Citra, Binh, Ana", get_text(driver.board), re.DOTALL
    )
    await driver.click("Leave", sim.binh)
    assert "Binh" not in get_text(driver.board) and "not in this" in get_response_text(
        await driver.click("Leave", sim.binh)
    )
    for label in ("Options", "Start"):
        assert "takes Create Events" in get_response_text(await driver.click(label, sim.ana))
    panel = (await driver.click("Options")).response
    await select_option(sim, panel, "The first 2 phases", driver.organiser)
    await select_option(sim, panel, "2 minutes a turn", driver.organiser)
    assert "2 phases" in get_text(driver.board) and "2 minutes a turn" in get_text(driver.board)
    await driver.click("Start")
    options = (await sim.get_session()).table.options
    assert (len(options.rules.phases), options.turn_seconds) == (2, 120) and not sim.get_threads()
    assert "rules are fixed" in get_response_text(await sim.tap(driver.organiser, panel, "Rules"))


async def test_tournament_of_six_or_fewer_plays_in_channel_and_final_decides(sim, driver):
    use_threadless_channel(sim)
    await driver.start(4)
    [table] = driver.get_tables()
    assert all(sim.get_pings(member) for member in driver.members)
    await driver.finish_table(table)
    [round_over_message] = sim.get_pings(driver.organiser)
    assert not sim.find_public("Rematch") and "Round 1 of **Cup** is over" in get_text(round_over_message)
    leaders = re.findall(r"\. \*\*(\w+)", get_text(driver.board))[:2]
    assert "No round is left" in get_response_text(await driver.click("Join", sim.users[5]))
    await sim.tap(driver.organiser, round_over_message, "Final")
    [final] = driver.get_tables()
    assert leaders[0] in [player.name for player in final.seated_users] and len(final.seated_users) == 2
    assert not sim.get_pings(driver.organiser)
    leader = next(player for player in final.seated_users if player.name == leaders[0])
    await driver.move_all_players()
    await final.run_and_confirm(leader, "table leave", "Yes, leave")
    [champion] = [member for member in final.seated_users if member is not leader]
    assert f"🥇 **{champion.name}**" in get_text(driver.board) and "🥈" not in get_text(driver.board)
    assert get_labels(driver.board) == ["Everyone's points", "Results"]


async def test_later_rounds_seat_by_standing_in_same_threads(sim, driver):
    await driver.start(14, rounds=2)
    threads = sim.get_threads()
    assert [len(table.seated_users) for table in driver.get_tables()] == [5, 5, 4] and len(threads) == 3
    assert "Next round" not in get_labels(driver.board) and all(
        item.mention in get_text(driver.board) for item in threads
    )
    assert driver.board.id > threads[-1].id
    await driver.play_round()
    points = {row[1]: float(row[2]) for row in (await driver.read_results())[1:]}
    await sim.env.advance_time(3600)
    board = sim.to_response_message(driver.board)
    await driver.click("Next round")
    assert "already been dealt" in get_response_text(
        await sim.send_tap(driver.organiser, board, "1:e1::event-deal:1:2")
    )
    first, second, third = ([points[item.name] for item in table.seated_users] for table in driver.get_tables())
    assert fmean(first) > fmean(second) > fmean(third)
    assert [item.id for item in sim.get_threads()] == [item.id for item in threads]
    for table in driver.get_tables():
        assert set(table.get_messages()[-1].ping_user_ids + table.get_messages()[-2].ping_user_ids) >= {
            item.id for item in table.seated_users
        }


async def test_tournament_counts_only_own_tables_and_refuses_pause_or_join(sim, driver):
    await driver.start(3)
    other_sim = copy(sim)
    other_sim.channel = sim.guild.create_text_channel("elsewhere")
    await other_sim.start_game("uno")
    await play_quick_win(other_sim)
    assert "No table has finished" in get_text(driver.board)
    session = await sim.get_session()
    assert "cannot be paused" in get_response_text(await sim.slash(sim.ana, "table pause"))
    prompt = (await sim.slash(sim.ana, "table end")).response
    assert "Abandon" not in get_labels(prompt)
    assert "cannot be paused" in get_response_text(
        await sim.send_tap(sim.ana, prompt, f"1:{session.id}::propose:abandon")
    )
    view = (await sim.slash(sim.users[5], "hand")).response
    assert not {"Deal me in", "Play next"}.intersection(get_labels(view))
    for verb in ("play-next", "rematch"):
        assert "deals its own" in get_response_text(await sim.send_tap(sim.users[5], view, f"1:{session.id}::{verb}:"))


async def test_absent_entrants_are_dropped_and_can_rejoin(sim, driver):
    await driver.start(3, rounds=2)
    await sim.slash(sim.ana, "hand")
    sim.seated_users, session = [sim.ana], await sim.get_session()
    while not session.table.has_ended:
        await (sim.make_move() if sim.get_current_user() else sim.expire_turn())
    ana_row, *absent_rows = (await driver.read_results())[1:]
    assert ana_row[:2] == ["1", "Ana"] and [row[2:4] for row in absent_rows] == [["0", "0"]] * 2
    assert "takes two people" in get_response_text(await driver.click("Next round"))
    driver.members.append(sim.users[4])
    for member in (sim.binh, sim.users[4]):
        assert "from the next round" in get_response_text(await driver.click("Join", member))
    await driver.click("Next round")
    assert {player.name for player in driver.get_tables()[0].seated_users} == {"Ana", "Binh", "Eko"}


async def test_score_table_by_seated_organiser_is_refused(sim, driver):
    await driver.open_signup(2)
    await driver.click("Join", driver.organiser)
    await driver.click("Start")
    assert "its players decide" in get_response_text(
        await sim.tap(driver.organiser, (await driver.click("Score a table")).response, "Table 1")
    )


async def test_tournament_reflects_strike_ban_and_forget_me(sim, driver, moderator):
    await driver.open_signup(6, rounds=2)
    await sim.slash(moderator, "mod bar", player=sim.users[5])
    assert "Fitri" not in get_text(driver.board) and "barred" in get_response_text(
        await driver.click("Join", sim.users[5])
    )
    await driver.click("Start")
    await driver.score_all()
    await sim.run_and_confirm(sim.binh, "forget-me", "Yes, forget me")
    await sim.slash(moderator, "mod bar", player=sim.citra)
    assert "Former player" in get_text(driver.board) and "Binh" not in get_text(driver.board)
    game_page = (await sim.run_and_confirm(moderator, "history", "Open")).response
    await sim.tap(moderator, game_page, "Strike")
    await sim.tap(moderator, game_page, get_labels(game_page)[0])
    assert "struck 1 game" in get_text(driver.board) and {row[2] for row in (await driver.read_results())[1:]} == {"0"}
    await driver.click("Next round")
    assert {player.name for player in driver.get_tables()[0].seated_users} == {"Ana", "Dewi", "Eko"}


async def test_next_round_with_busy_or_deleted_thread_seats_everyone(sim, driver):
    await driver.start(7, rounds=2)
    await driver.score_all()
    deleted_thread, busy_thread = sim.get_threads()
    sim.env.backend.delete_channel(deleted_thread.id)
    await sim.users[6].slash(busy_thread, "uno start")
    await driver.click("Next round")
    assert sorted(player.id for table in driver.get_tables() for player in table.seated_users) == sorted(
        player.id for player in driver.members
    )


async def test_start_without_thread_permission_is_refused(sim, driver):
    await driver.open_signup(7)
    denied = Permissions(create_public_threads=True).value
    sim.env.backend.set_overwrite(sim.channel.id, Overwrite(sim.guild.id, OverwriteType.ROLE, deny=denied))
    assert "2 tables" in get_response_text(await driver.click("Start")) and "Start" in get_labels(driver.board)


async def test_join_without_threads_is_limited_to_one_table(sim, driver):
    use_threadless_channel(sim)
    await driver.open_signup(6)
    assert "table is full" in get_response_text(await driver.click("Join", sim.users[6]))
    await driver.click("Start")
    assert [len(table.seated_users) for table in driver.get_tables()] == [6]


async def test_unstarted_tournament_closes_after_one_week(sim, driver):
    await driver.open_signup(2)
    await sim.env.advance_time(7 * DAY_SECONDS - 60)
    await sim.restart()
    assert "Join" in get_labels(driver.board)
    await sim.env.advance_time(120)
    assert "No game was finished" in get_text(driver.board) and not sim.find_public("Join")


async def test_tournament_start_without_game_is_refused(sim, driver):
    assert "Choose it with" in get_response_text(await sim.slash(driver.organiser, "event start", name="Cup", rounds=2))


async def test_tournament_of_120_fits_phone_and_refuses_next_join(sim, driver):
    await driver.open_signup(120)
    assert "120 people" in get_response_text(await driver.click("Join", driver.organiser))
    boards = [list(driver.board.components)]
    await driver.click("Start")
    assert [len(table.seated_users) for table in driver.get_tables()] == [6] * 20
    prompt = (await driver.click("Score a table")).response
    assert_within_limits(prompt.components)
    await sim.tap(driver.organiser, prompt, "Table 20")
    boards += [driver.board.components, (await driver.click("Everyone's points", sim.ana)).response.components]
    assert max(map(estimate_height, boards)) <= MAX_HEIGHT_PIXELS


async def test_csv_names_are_escaped_as_text(sim, driver):
    names = ["=1+1", "007", "@SUM(A1)", "TRUE", "Mar 1", 'Đạt, "Jr"']
    sim.users[:6] = [sim.add_user(name) for name in names]
    await driver.start(6)
    await driver.score_all()
    header, *rows = await driver.read_results()
    assert header[:3] == ["Place", "Name", "Points"]
    assert {row[1] for row in rows} == {*(f"'{name}" for name in names[:5]), names[5]}


async def test_table_in_deleted_thread_is_redealt(sim, driver):
    await driver.start(7)
    sim.env.backend.delete_channel(sim.get_threads()[0].id)
    await sim.env.settle()
    assert sorted(len(table.seated_users) for table in driver.get_tables()) == [3, 4]


async def test_final_without_result_is_offered_again(sim, driver, moderator):
    await driver.start(4)
    await driver.play_round()
    assert "Not rated" in get_text(sim.find_public("Details"))
    await driver.click("Final")
    await sim.run_and_confirm(moderator, "table end", "Score it now")
    assert "Final" in get_labels(driver.board) and "🏆" not in get_text(driver.board)
    await driver.click("Final")
    assert len(driver.get_tables()) == 1


async def test_join_during_missed_round_keeps_entrant(sim, driver):
    await driver.start(4, rounds=2)
    for member in (sim.binh, sim.citra):
        await sim.run_and_confirm(member, "table leave", "Yes, leave")
    await driver.click("Join", sim.binh)
    await driver.score_all()
    await driver.click("Next round")
    assert {player.name for player in driver.get_tables()[0].seated_users} == {"Ana", "Binh", "Dewi"}


async def test_table_after_event_end_can_be_abandoned(sim, driver):
    await driver.start(2)
    await sim.run_and_confirm(driver.organiser, "event end", "End Cup")
    assert "Abandon" in get_labels((await sim.slash(sim.ana, "table end")).response)


async def test_deleted_tournament_board_is_reposted(sim, driver, moderator):
    await driver.open_signup(2)
    await moderator.delete(sim.to_response_message(driver.board))
    assert "Start" in get_labels(driver.board)


async def test_lobby_split_during_tournament_uses_season_points(sim, driver):
    await sim.slash(driver.organiser, "event start", name="Season")
    await sim.start_game("uno")
    await play_quick_win(sim)
    await sim.slash(driver.organiser, "event start", name="Cup", game="uno", rounds=1)
    host, *others = reversed(sim.users)
    await sim.slash(host, "uno start")
    lobby = sim.get_messages()[-1]
    for member in others:
        await sim.tap(member, lobby, "Join")
    await sim.tap(host, lobby, "Start")
    assert "Ana" in "".join(map(get_text, sim.get_messages(channel=sim.get_threads()[0])))


async def test_tournament_options_can_disable_highlights(sim, driver):
    await driver.open_signup(3)
    await select_option(sim, (await driver.click("Options")).response, "Do not post big moments", driver.organiser)
    await driver.click("Start")
    assert not (await sim.get_session()).table.options.moments


async def start_with_turn_timeout(sim, driver, entrant_count, timeout_label):
    await driver.open_signup(entrant_count, rounds=2)
    await select_option(sim, (await driver.click("Options")).response, timeout_label, driver.organiser)
    await driver.click("Start")


async def test_absent_entrant_at_scored_table_gets_no_points_and_is_out(sim, driver):
    await start_with_turn_timeout(sim, driver, 3, "24 hours a turn")
    [table], session = driver.get_tables(), await sim.get_session()
    absent = table.seated_users.pop((session.status.current_seat + 2) % 3)
    for member in table.seated_users:
        await table.slash(member, "hand")
    while table.get_current_user():
        await table.make_move()
    await sim.env.advance_time(DAY_SECONDS / 2)
    await driver.score_all()
    assert (await driver.read_results())[-1][1:3] == [absent.name, "0"]
    assert f"Out, unless they tap Join: {absent.name}" in get_text(sim.get_pings(driver.organiser)[0])
    assert f"**{absent.name}** · 0 points · out" in get_text(driver.board) and "People: 2" in get_text(driver.board)
    await driver.click("Next round")
    assert absent not in driver.get_tables()[0].seated_users


async def test_final_keeps_size_after_withdrawals_and_is_labelled(sim, driver):
    await driver.start(12)
    await driver.play_round()
    for member in driver.members[:4]:
        await driver.click("Leave", member)
    await driver.click("Final")
    [final] = driver.get_tables()
    assert len(final.seated_users) == 6 and "Cup · Final" in "".join(
        map(get_text, final.get_pings(final.seated_users[0]))
    )


async def test_final_played_only_by_stand_ins_has_no_champion(sim, driver):
    await driver.start(4)
    await driver.play_round()
    await driver.click("Final")
    await sim.env.advance_time(3600)
    assert "Final" in get_labels(driver.board) and "🏆" not in get_text(driver.board)


async def test_prune_skips_tables_of_running_tournament(sim, driver):
    await start_with_turn_timeout(sim, driver, 7, "No turn limit")
    await driver.finish_table(driver.get_tables()[0])
    await sim.env.advance_time(1.5 * DAY_SECONDS)
    cutoff = sim.env.now().timestamp() - DAY_SECONDS
    assert not pruning.plan_prune(sim.database_path, cutoff).finished_ids
    await sim.run_and_confirm(driver.organiser, "event end", "End Cup")
    assert len(pruning.plan_prune(sim.database_path, cutoff).finished_ids) == 1


async def test_event_show_in_threadless_channel_accepts_join(sim, driver):
    await driver.open_signup(6)
    latecomer, voice = sim.users[6], sim.guild.create_voice_channel("voice")
    message = (await latecomer.slash(voice, "event show")).response
    assert "Citra, Binh, Ana" in get_text(message)
    await sim.tap(latecomer, message, "Join")
    assert latecomer.name in get_text(driver.board)


async def test_tournament_ends_when_channel_is_deleted(sim, driver):
    await driver.start(3)
    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()
    sim.channel = sim.guild.create_text_channel("new")
    await driver.open_signup(2)
    assert "Start" in get_labels(driver.board)


@pytest.mark.parametrize("is_final", [False, True])
async def test_opponent_leave_after_missed_turn_still_awards_win(sim, driver, is_final):
    await driver.start(2)
    if is_final:
        await driver.play_round()
        await driver.click("Final")
    [table] = driver.get_tables()
    for member in table.seated_users:
        await table.slash(member, "hand")
    await table.play_until_all_moved()
    slow, quitter = table.get_current_user(), table.get_waiting_user()
    await table.expire_turn()
    await table.run_and_confirm(quitter, "table leave", "Yes, leave")
    assert (f"🏆 {slow.name}" if is_final else f"**{slow.name}** · 60 points") in get_text(driver.board)


async def test_scored_final_without_moves_has_no_champion(sim, driver):
    await driver.open_signup(4)
    await select_option(sim, (await driver.click("Options")).response, "24 hours a turn", driver.organiser)
    await driver.click("Start")
    await driver.play_round()
    await driver.click("Final")
    await sim.env.advance_time(DAY_SECONDS / 2)
    await driver.score_all()
    assert "Final" in get_labels(driver.board) and "🏆" not in get_text(driver.board)
    assert "final of **Cup** did not count" in get_text(sim.get_pings(driver.organiser)[0])


async def test_prune_during_tournament_includes_unrelated_tables(sim, driver):
    await driver.start(3, rounds=2)
    await driver.score_all()
    sim.channel = sim.guild.create_text_channel("elsewhere")
    await sim.start_game("uno")
    other_session = await sim.get_session()
    await play_quick_win(sim)
    assert pruning.plan_prune(sim.database_path, sim.env.now().timestamp() + DAY_SECONDS).finished_ids == [
        other_session.id
    ]


async def test_round_over_message_omits_banned_entrant(sim, driver, moderator):
    await driver.start(4, rounds=2)
    await sim.slash(moderator, "mod bar", player=sim.binh)
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    await driver.score_all()
    assert get_text(sim.get_pings(driver.organiser)[0]).endswith("Join: Citra")


async def test_event_show_omits_start_and_checks_event_channel_permission(sim, driver):
    await driver.open_signup(6)
    denied = Permissions(create_public_threads=True).value
    sim.env.backend.set_overwrite(sim.channel.id, Overwrite(sim.guild.id, OverwriteType.ROLE, deny=denied))
    latecomer, voice = sim.users[6], sim.guild.create_voice_channel("voice")
    message = (await latecomer.slash(voice, "event show")).response
    assert get_labels(message) == ["Join", "Leave"]
    assert "Create Public Threads" in get_response_text(await sim.tap(latecomer, message, "Join"))
