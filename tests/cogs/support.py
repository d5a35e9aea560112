"""Scenario steps that several cog test modules share."""

from testkit.limits import assert_within_limits, walk_components
from testkit.simulated_guild import get_buttons, get_labels, get_text
from tests.games.uno.support import UnoTable, build_filler_hand

SUCCESS_STYLE = 3


async def set_preference(sim, member, label):
    await select_option(sim, (await sim.slash(member, "settings")).response, label, member)


async def open_guild_settings(sim, manager, game=None):
    panel = (await sim.slash(manager, "settings")).response
    await sim.tap(manager, panel, "Server settings")
    if game:
        await sim.tap(manager, panel, custom_id=f"1:::default-rules:{game}.show")
    assert_within_limits(panel.components)
    return panel


def use_threadless_channel(sim):
    sim.channel = sim.guild.create_voice_channel("voice")


async def request_record(sim, session):
    return await sim.send_tap(sim.citra, sim.get_messages()[-1], f"1:{session.id}::record:")


async def download_record(sim, session):
    (attachment,) = (await request_record(sim, session)).followups[0].attachments
    return sim.env.backend.cdn.get(attachment.url)


async def follow_hint(sim):
    """Request a hint, tap the highlighted button, assert that it made a move, and return the hint's text."""
    session = await sim.get_session()
    await sim.tap_in_hand(sim.ana, "Hint")
    hand, step = sim.get_hand(sim.ana), session.table.progress.step_count
    [highlighted_button], [hint] = (
        [button for button in get_buttons(hand) if button["style"] == SUCCESS_STYLE],
        [line for line in get_text(hand).splitlines() if "💡" in line],
    )
    await sim.tap(sim.ana, hand, custom_id=highlighted_button["custom_id"])
    assert session.table.progress.step_count > step
    return hint


async def request_deal_in(sim, member):
    await sim.tap_public(member, "My hand")
    await sim.tap_in_hand(member, "Deal me in")


async def deal_in(sim, member):
    await request_deal_in(sim, member)
    for voter in sim.seated_users:
        await sim.tap_public(voter, "Agree")


async def trigger_binh_knock_out(sim):
    await sim.set_game_state(UnoTable("R+2 R1 R2 B5", build_filler_hand(24), "G1 G2 G3 R8").state)
    await sim.tap_in_hand(sim.ana, "Red +2")
    if "Your turn" in get_text(sim.get_hand(sim.binh)):
        await sim.tap_in_hand(sim.binh, "Take")


async def select_option(sim, panel, label, member=None):
    """Select the option `label` in whichever menu has it, searching every page of `panel`."""
    member = member or sim.ana
    for page in (None, "More options", "Rules", "Phases", "Clock", "Table", "Language"):
        if page in get_labels(panel):
            await sim.tap(member, panel, page)
        for menu in walk_components(panel.components):
            for option in menu.get("options", ()):
                if option["label"] == label:
                    return await member.select(
                        sim.to_response_message(panel), [option["value"]], custom_id=menu["custom_id"]
                    )
    raise AssertionError(f"No menu has {label!r}")


async def open_options(sim, game, **options):
    await sim.open_lobby(game, **options)
    await sim.tap_in_host_panel(sim.ana, "More options")
    return sim.get_hand(sim.ana)


async def submit_phase_list(sim, panel, list_text, label="Type a list", member=None):
    member = member or sim.ana
    return await member.submit_modal(await sim.tap(member, panel, label), {"text": list_text})


def get_gallery_items(message):
    return [
        item
        for component in walk_components(message.components)
        if component["type"] == 12
        for item in component["items"]
    ]


async def start_with_state(sim, game, state):
    await sim.start_game(game, user_count=len(state.hands))
    await sim.set_game_state(state)
    return await sim.get_session()


def get_open_custom_id(listing):
    section = next(component for component in listing.components[0]["components"] if "accessory" in component)
    return section["accessory"]["custom_id"]
