"""Each user has one active ephemeral message, and stale ones are deleted or updated."""

import pytest

from testkit.simulated_guild import get_labels, get_text
from tests.cogs.support import open_guild_settings, select_option, set_preference
from tests.games.uno.support import UnoTable


def get_ephemeral_texts(sim, member):
    return [get_text(message) for message in sim.get_messages(member)]


async def test_options_panel_becomes_hand_on_start(sim):
    await sim.open_lobby("phase10")
    panel = (await sim.tap_public(sim.ana, "Options")).response
    await sim.tap(sim.ana, panel, "More options")
    assert get_labels(panel)[-5:] == ["Phases", "Rules", "Clock", "Table", "Back"]
    assert len(get_ephemeral_texts(sim, sim.ana)) == 1
    await sim.tap_public(sim.ana, "Start")
    [hand] = get_ephemeral_texts(sim, sim.ana)
    assert "Phase 1" in hand


async def test_moderator_panel_and_spectator_view_are_deleted_on_stage_change(sim):
    moderator = sim.add_user("Mod", manage_messages=True)
    await sim.open_lobby("uno")
    await sim.tap_public(moderator, "Options")
    await sim.tap_public(sim.ana, "Start")
    assert get_ephemeral_texts(sim, moderator) == []
    for label in ("My hand", "Details"):
        await sim.tap_public(sim.citra, label)
    [spectator_text] = get_ephemeral_texts(sim, sim.citra)
    await sim.play_turn()
    assert get_ephemeral_texts(sim, sim.citra) == [spectator_text] and "<t:" not in spectator_text
    await sim.play_to_end()
    assert get_ephemeral_texts(sim, sim.citra) == []


async def test_replaced_hand_is_deleted_for_command_or_button(sim):
    await sim.open_lobby("uno")
    await sim.tap_public(sim.binh, "Join")
    await sim.tap_public(sim.ana, "Start")
    await sim.slash(sim.binh, "hand")
    for label in ("Details", "My hand"):
        await sim.tap_public(sim.binh, label)
        assert len(get_ephemeral_texts(sim, sim.binh)) == 1
    await sim.play_to_end()
    assert not any(
        "Your turn" in content for member in sim.seated_users for content in get_ephemeral_texts(sim, member)
    )


@pytest.mark.parametrize("answer", ["Agree", "Object"])
async def test_vote_notice_is_deleted_when_vote_ends(sim, answer):
    await sim.start_game("uno")
    await sim.slash(sim.ana, "table pause")
    assert "have been asked" in get_ephemeral_texts(sim, sim.ana)[-1]
    await sim.tap_public(sim.binh, answer)
    assert len(get_ephemeral_texts(sim, sim.ana)) == 1


async def test_unanswered_prompt_is_deleted_by_next_prompt_or_game_end(sim):
    await sim.start_game("uno")
    for command in ("table end", "table leave"):
        await sim.slash(sim.ana, command)
    assert len(get_ephemeral_texts(sim, sim.ana)) == 2
    await sim.play_to_end()
    assert len(get_ephemeral_texts(sim, sim.ana)) == 1


@pytest.mark.parametrize("resumer_index", [0, 1])
async def test_pause_shows_once_and_resume_reposts_hands_below_table(sim, resumer_index):
    await sim.start_game("phase10")
    for member in sim.seated_users:
        await sim.slash(member, "table pause")
    for member in sim.seated_users:
        assert get_ephemeral_texts(sim, member) == ["⏸️ Paused. Tap **Resume** on the table."]
    for member in (sim.seated_users[resumer_index], sim.seated_users[1 - resumer_index]):
        await sim.tap_public(member, "Resume")
    for member in sim.seated_users:
        [hand] = sim.get_messages(member)
        assert hand.id > sim.find_public("My hand").id and "Phase 1" in get_text(hand)


async def test_hand_in_previous_channel_reports_game_moved(sim):
    await sim.start_game("uno")
    for member in sim.seated_users:
        await sim.slash(member, "table pause")
    first_channel, sim.channel = sim.channel, sim.guild.create_text_channel("elsewhere")
    for member in (sim.binh, sim.ana):
        await sim.run_and_confirm(member, "table resume", "Resume")
    for member in sim.seated_users:
        assert all("has moved" in get_text(message) for message in sim.get_messages(member, first_channel))
    assert sim.get_messages(sim.ana)


async def test_language_or_card_name_change_rerenders_hand(sim):
    await sim.start_game("phase10")
    member = sim.get_current_user()
    await sim.tap_in_hand(member, "Draw")
    hand = sim.get_hand(member)
    assert get_labels(hand)[0].isdigit()
    await set_preference(sim, member, "Card names")
    assert get_labels(hand)[0].split()[0] in ("Red", "Blue", "Green", "Yellow") and "<:" not in get_text(hand)
    await set_preference(sim, member, "Tiếng Việt")
    assert "Lượt bạn" in get_text(hand)


async def test_ephemeral_message_quotes_public_button_in_table_language(sim):
    await set_preference(sim, sim.ana, "Bahasa Indonesia")
    await sim.open_lobby("uno", user_count=1)
    manager = sim.add_user("Hana", manage_guild=True)
    await select_option(sim, await open_guild_settings(sim, manager), "Tiếng Việt", manager)
    assert "Tekan **Start**" in get_text(sim.get_hand(sim.ana))


async def test_beginner_tips_stop_after_first_finished_game_of_type(sim):
    goal = "Get rid of all your cards to win."
    await sim.start_game("uno")
    assert goal in get_text(sim.get_hand(sim.get_waiting_user()))
    await sim.play_to_end()
    await sim.start_game("uno", user_count=3)
    await sim.set_game_state(UnoTable("R1 R2 R3", "G1 G2 G3", "B1 B2 B3").state)
    assert "Match the colour" not in get_text(sim.get_hand(sim.ana))
    assert (goal in get_text(sim.get_hand(sim.binh)), goal in get_text(sim.get_hand(sim.citra))) == (False, True)
    sim.channel = sim.guild.create_text_channel("more")
    await sim.start_game("phase10")
    assert "-# Set: the same number" in get_text(sim.get_hand(sim.get_current_user()))


async def test_more_screen_shows_tools_and_stays_open_until_own_turn(sim):
    await sim.start_game("phase10", user_count=3)
    session = await sim.get_session()
    reader = sim.seated_users[(session.status.current_seat + 2) % 3]
    await sim.tap_in_hand(reader, "More")
    assert {"Sort by colour", "Rules", "Back"} <= set(get_labels(sim.get_hand(reader)))
    await sim.tap_in_hand(reader, "Rules")
    assert "Lay down your whole phase" in get_text(sim.get_hand(reader))
    await sim.tap_in_hand(reader, "Back")
    await sim.make_computer_move(sim.random)
    assert "Top discard" in get_text(sim.get_hand(reader))
    while session.status.current_seat != session.find_seat(reader.id):
        await sim.make_computer_move(sim.random)
    assert "Draw from deck" in get_labels(sim.get_hand(reader))
