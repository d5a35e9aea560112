import pytest

from storage import snapshots
from testkit.simulated_guild import get_buttons, get_response_text, get_text
from tests.cogs.support import set_preference

DANGER_STYLE = 4


def read_database_bytes(sim):
    return b"".join(file.read_bytes() for file in sim.database_path.parent.glob("cardtable.db*"))


def find_stored_identifiers(sim, member):
    database_bytes = read_database_bytes(sim)
    return [
        identifier
        for identifier in (member.name.encode(), str(member.id).encode(), member.id.to_bytes(8))
        if identifier in database_bytes
    ]


async def test_forget_me_asks_for_confirmation_with_danger_button(sim):
    await sim.open_lobby("uno")
    prompt = (await sim.slash(sim.binh, "forget-me")).response
    assert get_buttons(prompt)[0]["style"] == DANGER_STYLE
    assert "Nothing has changed" in get_response_text(await sim.tap(sim.binh, prompt, "Cancel"))
    assert find_stored_identifiers(sim, sim.binh)
    assert "Binh" in get_text(sim.find_public("Join"))


async def test_forget_me_erases_user_in_all_guilds_and_keeps_others(sim):
    await set_preference(sim, sim.citra, "Never ping me")
    await sim.start_game("uno", user_count=3)
    await sim.play_until_all_moved()
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    await sim.start_game("phase10", user_count=3)
    other_guild = sim.env.create_guild("Elsewhere")
    lounge = other_guild.create_text_channel("lounge")
    await other_guild.add_member(sim.citra.user).slash(lounge, "uno start")
    database = sim.bot.database
    results = await database.read("SELECT * FROM result_seats")
    board = get_text((await sim.slash(sim.ana, "leaderboard")).response).split("\n")

    await sim.run_and_confirm(sim.citra, "forget-me", "Yes, forget me")

    assert find_stored_identifiers(sim, sim.citra) == []
    assert find_stored_identifiers(sim, sim.binh)
    assert await database.read("SELECT * FROM result_seats") == results
    after = get_text((await sim.slash(sim.ana, "leaderboard")).response)
    assert "Citra" not in after
    # Strip the rank numbers, which shift when a row is removed.
    rows = [line.partition(". ")[2] for line in board if "Ana" in line or "Binh" in line]
    assert len(rows) == 2
    assert all(row and row in after for row in rows)
    assert "Everyone left" in get_text(sim.get_messages(channel=lounge)[0])
    assert "Citra" not in get_text(sim.find_public("My hand"))

    sim.seated_users.remove(sim.citra)
    await sim.restart()
    await sim.make_move()
    assert "Former player" in get_text(sim.find_public("My hand"))


async def test_forget_me_removes_name_from_game_already_left(sim):
    await sim.start_game("uno", user_count=3)
    await sim.play_until_all_moved()
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    await sim.run_and_confirm(sim.citra, "forget-me", "Yes, forget me")
    assert not any("Citra" in get_text(message) for message in (sim.find_public("My hand"), sim.get_hand(sim.ana)))


@pytest.mark.parametrize("command", ["forget-me", "bar"])
async def test_forget_me_and_ban_load_only_target_tables(sim, moderator, monkeypatch, command):
    for member in sim.users[:4]:
        await sim.slash(member, "phase10 start", computers=1)
        await sim.tap_public(member, "Start")
        await sim.slash(member, "table pause")
    await sim.restart()
    loaded_ids, original_load = [], snapshots.load_row
    monkeypatch.setattr(
        snapshots, "load_row", lambda database, table: loaded_ids.append(table) or original_load(database, table)
    )
    if command == "bar":
        await sim.slash(moderator, "mod bar", player=sim.ana)
    else:
        await sim.run_and_confirm(sim.ana, "forget-me", "Yes, forget me")
    assert len(set(loaded_ids)) == 1
