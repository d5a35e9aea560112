import discord

from testkit.simulated_guild import get_response_text, get_text
from tests.cogs.support import get_gallery_items
from tests.past_games import record_guild_result


async def request_stats(sim, caller, **options):
    await sim.slash(caller, "stats", **options)
    return sim.get_messages()[-1]


async def test_stats_after_game_show_rating_chart_and_head_to_head(sim):
    await sim.start_game("uno")
    standings = get_text(await sim.play_to_end())
    winner, loser = sim.seated_users if "Ana wins" in standings else reversed(sim.seated_users)
    message = await request_stats(sim, loser, player=winner)

    for expected in (winner.name, "provisional", "won 1 of 1", "1 now", f"{loser.name}**: 1 ahead, 0 behind"):
        assert expected in get_text(message)
    assert "Phase 10" not in get_text(message)
    assert "UNO No Mercy rating" in get_gallery_items(message)[0]["description"]
    assert sim.env.backend.cdn.get(message.attachments[0]["url"]).startswith(b"\x89PNG")


async def test_stats_against_computers_show_levels_and_no_chart(sim):
    await record_guild_result(sim, "phase10", "expert", sim.ana, "easy")
    message = await request_stats(sim, sim.ana)
    for expected in ("No rating yet", "easy: 1 ahead, 0 behind", "expert: 0 ahead, 1 behind"):
        assert expected in get_text(message)
    assert not message.attachments


async def test_stats_without_attach_files_are_text_only(sim):
    overwrites = {sim.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    sim.channel = sim.guild.create_text_channel("plain", overwrites=overwrites)
    await record_guild_result(sim, "uno", sim.ana, sim.binh)
    message = await request_stats(sim, sim.ana)
    assert "range 1000" in get_text(message)
    assert not get_gallery_items(message)


async def test_stats_after_rejected_upload_fall_back_to_text(sim):
    await record_guild_result(sim, "uno", sim.ana, sim.binh)
    sim.env.inject_error("PATCH", "/webhooks/*", status=403, code=50013)
    message = await request_stats(sim, sim.ana)
    assert "won 1 of 1" in get_text(message)
    assert not get_gallery_items(message)


async def test_stats_for_new_player_or_bot_reply_privately(sim):
    bot_member = sim.guild.add_member(sim.env.create_user("Robot", bot=True))
    assert "You have not finished" in get_response_text(await sim.slash(sim.ana, "stats"))
    assert "**Binh** has not finished" in get_response_text(await sim.slash(sim.ana, "stats", player=sim.binh))
    assert "Bots keep no records" in get_response_text(await sim.slash(sim.ana, "stats", player=bot_member))


async def test_stats_in_other_guild_are_empty(sim):
    await record_guild_result(sim, "uno", sim.ana, sim.binh)
    other_guild = sim.env.create_guild("Elsewhere")
    ana = other_guild.add_member(sim.ana.user)
    assert "You have not finished" in get_response_text(
        await ana.slash(other_guild.create_text_channel("cards"), "stats")
    )
