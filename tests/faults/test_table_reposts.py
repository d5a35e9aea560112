"""Reposting of table and hand messages in long games, on simcord's virtual clock."""

import pytest

from testkit.simulated_guild import disable_turn_timeout, get_labels


async def start_untimed(sim, game="phase10"):
    await sim.start_game(game)
    session = await sim.get_session()
    await sim.bot.services.committer.apply_change(session, disable_turn_timeout)
    await sim.env.settle()


def get_table_messages(sim):
    return [
        message
        for message in sim.get_messages()
        if "My hand" in get_labels(message) and message.components[0]["type"] == 17
    ]


async def test_table_after_chat_is_reposted_between_turns_above_hands(sim):
    await sim.start_game("phase10")
    [old_message], mover = get_table_messages(sim), sim.get_current_user()
    hand = sim.get_hand(mover)
    for _ in range(8):
        await sim.citra.send(sim.channel, "chat")
    await sim.make_move()
    assert (get_table_messages(sim)[0].id, sim.get_hand(mover).id) == (old_message.id, hand.id)
    await sim.play_turn()
    [new_message] = get_table_messages(sim)
    assert new_message.id > old_message.id
    assert all(sim.get_hand(member).id > new_message.id for member in sim.seated_users)
    assert all(len(sim.get_messages(member)) == 1 for member in sim.seated_users)


async def test_hand_is_not_reposted_until_turn_ends(sim):
    await sim.start_game("phase10")
    mover = sim.get_current_user()
    await sim.make_move()
    hand = sim.get_hand(mover)
    await sim.slash(sim.citra, "table show")
    assert sim.get_hand(mover).id == hand.id < get_table_messages(sim)[0].id
    await sim.play_turn()
    assert sim.get_hand(mover).id > get_table_messages(sim)[0].id


@pytest.mark.parametrize("through_token", [True])
async def test_table_is_reposted_before_token_expires(sim):
    await start_untimed(sim)
    [old_message] = get_table_messages(sim)
    await sim.env.advance_time(13 * 60)
    await sim.play_turn()
    await sim.play_turn()
    [new_message] = get_table_messages(sim)
    assert new_message.id != old_message.id


@pytest.mark.parametrize("game", ["phase10", "uno"])
@pytest.mark.parametrize("minutes", [20, 70])
async def test_expired_hand_still_plays_and_old_table_is_reposted(sim, game, minutes):
    await start_untimed(sim, game)
    session, [old_message] = await sim.get_session(), get_table_messages(sim)
    turn = session.status.turn_number
    await sim.env.advance_time(minutes * 60)
    await sim.play_turn()
    assert session.status.turn_number > turn
    [new_message] = get_table_messages(sim)
    assert new_message.id != old_message.id or minutes < 60
