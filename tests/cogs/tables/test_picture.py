import discord
import pytest

from testkit.simulated_guild import get_text
from tests.cogs.support import get_gallery_items


@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_picture_appears_only_on_table_and_updates(sim, game):
    await sim.start_game(game)
    table = sim.find_public("My hand")
    before = sim.env.backend.cdn.get(table.attachments[0]["url"])
    await sim.play_turn()

    (attachment,) = table.attachments
    assert before.startswith(b"\x89PNG")
    assert sim.env.backend.cdn.get(attachment["url"]) != before
    assert f"▶ {sim.get_current_user().name} · " in get_gallery_items(table)[0]["description"]
    assert "cards" in get_gallery_items(table)[0]["description"] and "cards" not in get_text(table)
    assert not any(sim.get_hand(member).attachments for member in sim.seated_users)


async def test_table_without_attach_files_is_text_only(sim):
    overwrites = {sim.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    sim.channel = sim.guild.create_text_channel("plain", overwrites=overwrites)
    await sim.start_game("uno")
    await sim.play_turn()
    assert not get_gallery_items(sim.find_public("My hand"))
    assert f"**{sim.get_current_user().name}**" in get_text(sim.find_public("My hand"))


async def test_rejected_upload_falls_back_to_text_without_pausing(sim):
    await sim.start_game("uno")
    await sim.restart()
    for member in sim.seated_users:
        await sim.slash(member, "hand")
    sim.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)
    await sim.play_turn()
    assert (await sim.get_session()).table.stage.name == "playing"
    assert f"▶ **{sim.get_current_user().name}**" in get_text(sim.find_public("My hand"))
