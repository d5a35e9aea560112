"""The loopback Discord's own checks, which every test that uses it relies on."""

import asyncio
import io

import aiohttp
import discord
import pytest
from discord import ui

from testkit.loopback.faults import Fault, FaultInjector
from testkit.loopback.model import DiscordError
from testkit.loopback.server import wait_until


def build_layout(text="Hello", *items):
    view = ui.LayoutView()
    for item in (ui.TextDisplay(text), ui.ActionRow(ui.Button(label="Go", custom_id="go")), *items):
        view.add_item(item)
    view.stop()
    return view


def build_image_message():
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://table.png"))
    return {"view": build_layout("Look", gallery), "file": discord.File(io.BytesIO(b"pixels"), "table.png")}


async def get_http_error(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code


async def receive_interaction(client, action):
    """Start `action`, and return the received interaction and the task that awaits its response."""
    interaction_future = client.wait_for("interaction", timeout=15)
    answer_task = asyncio.create_task(action)
    return await interaction_future, answer_task


@pytest.fixture
async def channel(loopback):
    return await loopback.add_channel()


@pytest.fixture
def ana(loopback):
    return loopback.add_user("Ana")


@pytest.fixture
def messageable(client, channel):
    return client.get_partial_messageable(channel.id)


@pytest.fixture
async def table_message(messageable, channel):
    await messageable.send(view=build_layout())
    return channel.find_message("Go")


async def test_command_delivers_options_locale_and_permissions(loopback, client, channel, ana):
    tree, group = (discord.app_commands.CommandTree(client), discord.app_commands.Group(name="a", description="a"))

    @group.command()
    async def kick(interaction, who: discord.Member, turns: int):
        received = (who.name, turns, interaction.locale.value, interaction.permissions.manage_messages)
        await interaction.response.send_message(view=build_layout(str(received)), ephemeral=True)

    tree.add_command(group)
    await tree.sync()
    ana.locale, ana.permissions.manage_messages = "vi", True
    answer = await ana.slash(channel, "a kick", who=loopback.add_user("Binh"), turns=2)
    assert answer.message.text == "('Binh', 2, 'vi', True)"
    assert (channel.list_public(), channel.list_ephemeral(ana.id)) == ([], [answer.message])


async def test_select_opens_modal_and_receives_values(client, messageable, channel, ana):
    await messageable.send(
        view=build_layout("Pick", ui.ActionRow(ui.Select(options=[discord.SelectOption(label="x")])))
    )
    choice, answer_task = await receive_interaction(client, ana.select(channel.find_message("Go"), "x"))
    modal = ui.Modal(title="Name").add_item(ui.Label(text="Name", component=ui.TextInput(custom_id="name")))
    await choice.response.send_modal(modal)
    submission, answer_task = await receive_interaction(client, ana.submit_modal(await answer_task, {"name": "Ana"}))
    await submission.response.edit_message(view=build_layout("Done"))
    assert choice.data["values"] == ["x"]
    assert modal.children[0].component.value == "Ana"
    assert (await answer_task).message.text == "Done"


async def test_late_response_is_refused_and_recorded(loopback, client, table_message, ana):
    tap, answer_task = await receive_interaction(client, ana.tap(table_message, "Go"))
    await answer_task
    assert await get_http_error(tap.response.defer()) == (404, 10062)
    with pytest.raises(AssertionError, match="unanswered: Ana's tap on go"):
        loopback.assert_no_violations()
    loopback.pop_violations("unanswered")


async def test_second_response_is_refused_and_recorded(loopback, client, table_message, ana):
    tap, _ = await receive_interaction(client, ana.tap(table_message, "Go"))
    results = await asyncio.gather(tap.response.defer(), tap.response.defer(), return_exceptions=True)
    assert [result.code for result in results if isinstance(result, Exception)] == [40060]
    assert loopback.pop_violations("answered twice")


async def test_deferred_reply_is_unanswered_until_completed(loopback, client, table_message, ana):
    tap, answer_task = await receive_interaction(client, ana.tap(table_message, "Go"))
    await tap.response.defer(thinking=True)
    with pytest.raises(AssertionError, match="a deferred reply"):
        loopback.assert_no_violations()
    await tap.followup.send(view=build_layout("Secret"), ephemeral=True)
    assert (await answer_task).message in table_message.channel.list_public()


async def test_token_reaches_only_own_messages_for_15_minutes(loopback, client, messageable, table_message, ana):
    tap, _ = await receive_interaction(client, ana.tap(table_message, "Go"))
    hand = await tap.response.send_message(**build_image_message(), ephemeral=True)
    ping = await tap.followup.send(view=build_layout(), wait=True)
    await ping.edit(view=build_layout("Edited"))
    assert [message.text for message in table_message.channel.list_public()] == ["Hello", "Edited"]
    assert table_message.channel.list_ephemeral(ana.id)[0].uploads[0].data == b"pixels"

    assert await get_http_error(tap.followup.edit_message(table_message.id, view=build_layout())) == (404, 10008)
    assert await get_http_error(messageable.get_partial_message(hand.message_id).delete()) == (404, 10008)
    assert len(loopback.pop_violations("foreign message")) == 2

    loopback.advance_token_age(14 * 60)
    await ping.delete()
    loopback.advance_token_age(61)
    assert await get_http_error(tap.edit_original_response(view=build_layout())) == (401, 50027)
    kinds = {request.route: request.kind for request in loopback.calls}
    assert (kinds["edit_by_token"], kinds["post"]) == ("token", "bot token")


@pytest.mark.parametrize(
    "message",
    [
        lambda: {"view": build_layout("x" * 4001)},
        lambda: {"view": build_layout("Twins", ui.ActionRow(ui.Button(label="Again", custom_id="go")))},
        lambda: {"view": build_image_message()["view"]},
        lambda: {"content": "x" * 2001},
    ],
)
async def test_invalid_message_is_refused_and_recorded(loopback, messageable, channel, message):
    assert await get_http_error(messageable.send(**message())) == (400, 50035)
    assert loopback.pop_violations("invalid message")
    assert not channel.messages


async def test_mention_passes_only_if_explicitly_allowed(loopback, messageable, channel, ana):
    text = f"<@{ana.id}> <@5> @everyone"
    only_ana = discord.AllowedMentions(everyone=False, roles=False, users=[ana])
    message = await messageable.send(text, allowed_mentions=only_ana)
    assert (channel.messages[message.id].pinged_ids, loopback.violations) == ({ana.id}, [])
    await messageable.get_partial_message(message.id).edit(view=build_layout(text), content=None)
    assert len(loopback.pop_violations("mention")) == 3
    await messageable.send(view=build_layout(text), allowed_mentions=only_ana)
    assert "blank" in loopback.pop_violations("mention")[0].detail


@pytest.mark.parametrize(
    ("permission", "code"), [("view_channel", 50001), ("send_messages", 50013), ("attach_files", 50013)]
)
async def test_post_without_permission_is_refused(messageable, channel, permission, code):
    channel.app_permissions.update(**{permission: False})
    assert await get_http_error(messageable.send(**build_image_message())) == (403, code)


@pytest.mark.parametrize("after_effect", [False, True])
async def test_dropped_post_retried_with_nonce_is_deduplicated(loopback, messageable, channel, after_effect):
    loopback.faults.add(Fault("post", drop=True, after_effect=after_effect))
    with pytest.raises(aiohttp.ClientError):
        await messageable.send(view=build_layout(), nonce="once")
    assert len(channel.messages) == after_effect
    sent = await messageable.send(view=build_layout(), nonce="once")
    assert [message.id async for message in messageable.history()] == [sent.id]


async def test_injected_429_is_retried_and_other_error_is_raised(loopback, messageable):
    loopback.faults.add(Fault("post", status=429, times=2))
    loopback.faults.add(Fault("post", status=403, code=160005, delay=0.01))
    assert await get_http_error(messageable.send(view=build_layout())) == (403, 160005)
    assert [request.status for request in loopback.calls if request.route == "post"] == [429, 429, 403]


def test_fault_rate_is_deterministic_per_seed():
    def list_failed_calls(seed):
        faults = FaultInjector(["post"], seed)
        faults.add(Fault(status=503, rate=0.05, times=None))
        return [request for request in range(1000) if faults.take_matching("post")]

    assert list_failed_calls(1) == list_failed_calls(1) != list_failed_calls(2)
    assert 30 < len(list_failed_calls(1)) < 70


async def test_button_with_deleted_emoji_is_refused(client, messageable):
    emoji = await client.create_application_emoji(name="red_9", image=b"\x89PNG\r\n\x1a\n")
    view = build_layout("Card", ui.ActionRow(ui.Button(label="Red 9", emoji=emoji)))
    await messageable.send(view=view)
    assert await client.fetch_application_emojis() == [emoji]
    await emoji.delete()
    assert await get_http_error(messageable.send(view=view)) == (400, 50035)


async def test_events_missed_during_gateway_drop_arrive_on_resume(loopback, client, channel, ana):
    await loopback.gateway.drop_connections()
    chat = await ana.send_message(channel)
    await wait_until(lambda: client.cached_messages)
    assert [message.id for message in client.cached_messages] == [chat.id]
    assert (loopback.gateway.identify_count, loopback.gateway.resume_count) == (1, 1)


async def test_deletion_events_reach_client(loopback, client, channel, table_message):
    thread = await loopback.add_channel(parent=channel)
    for event, deletion in [
        ("raw_message_delete", lambda: loopback.delete_message(table_message)),
        ("raw_thread_delete", lambda: loopback.delete_channel(thread)),
        ("guild_channel_delete", lambda: loopback.delete_channel(channel)),
        ("guild_remove", lambda: loopback.remove_bot(channel.guild)),
    ]:
        await asyncio.gather(client.wait_for(event, timeout=15), deletion())
    assert await get_http_error(client.get_partial_messageable(channel.id).send(view=build_layout())) == (404, 10003)


async def test_duplicate_id_in_allowed_mentions_is_refused(loopback, messageable, ana):
    duplicate_mentions = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(ana.id)] * 2)
    assert await get_http_error(messageable.send(f"<@{ana.id}>", allowed_mentions=duplicate_mentions)) == (400, 50035)
    assert loopback.pop_violations("invalid message")


async def test_thread_without_starter_posts_system_message(client, channel):
    parent = await client.fetch_channel(channel.id)
    await parent.create_thread(name="Table 1", type=discord.ChannelType.public_thread)
    [system_message] = await wait_until(lambda: list(client.cached_messages))
    assert (system_message.type, system_message.channel.id) == (discord.MessageType.thread_created, channel.id)


async def test_message_starts_only_one_thread_with_same_id(loopback, client, channel, table_message):
    message = (await client.fetch_channel(channel.id)).get_partial_message(table_message.id)
    assert (await message.create_thread(name="Table 1")).id == table_message.id
    assert await get_http_error(message.create_thread(name="Table 1")) == (400, 160004)
    assert loopback.channels[table_message.id].parent is channel and channel.list_public() == [table_message]


async def test_thread_creation_on_both_routes_can_be_rate_limited(loopback, client, channel, table_message):
    parent = await client.fetch_channel(channel.id)
    client.http.max_ratelimit_timeout = 30
    loopback.limit_threads()
    for thread_source in (parent, parent.get_partial_message(table_message.id)):
        with pytest.raises(discord.RateLimited) as caught:
            await thread_source.create_thread(name="Table 1")
        assert caught.value.retry_after == 240


async def test_manage_threads_grants_private_thread_access(loopback, client, channel):
    private_thread = await loopback.add_channel(parent=channel, is_private=True)
    assert await get_http_error(client.fetch_channel(private_thread.id)) == (403, 50001)
    private_thread.app_permissions.manage_threads = True
    thread = await client.fetch_channel(private_thread.id)
    assert await get_http_error(thread.fetch_member(client.user.id)) == (404, 10007)
    await thread.send(view=build_layout())


async def test_tap_in_archived_thread_without_permission_fails(loopback, client, channel, ana):
    thread = await loopback.add_channel(parent=channel)
    await client.get_partial_messageable(thread.id).send(view=build_layout())
    thread.is_archived, ana.permissions.send_messages_in_threads = True, False
    with pytest.raises(DiscordError):
        await ana.tap(thread.find_message("Go"), "Go")
    assert not loopback.interactions
