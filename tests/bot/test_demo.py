"""The demo, driven through the requests that its page sends."""

import asyncio
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord import ui

from bot.demo import realtime
from bot.demo.serve import open_demo
from bot.settings import Settings
from testkit.limits import extract_buttons, extract_text
from tests.process.database_access import execute_sql


class BrowserTab:
    """A simulated browser tab. `view` is the last polled state."""

    def __init__(self, session, preview):
        self.session = session
        self.origin, capability = preview.url.split("/#")
        self.headers = {"X-Simcord-Capability": capability}
        self.sequence = 0

    async def request(self, method, path, body=None):
        async with self.session.request(method, self.origin + path, json=body, headers=self.headers) as reply:
            return await reply.json()

    async def open(self):
        self.view = await self.request("POST", "/api/pages", {})
        self.headers["X-Simcord-Context"] = self.view["context"]["id"]
        return self

    async def poll(self):
        self.view = await self.request("GET", "/api/state")
        return extract_text(self.get_components())

    def get_components(self):
        return [part for message in self.view["messages"].values() for part in message["components"]]

    def get_labels(self):
        return [button["label"] for button in extract_buttons(self.get_components())]

    async def tap(self, label, index=0):
        buttons = [button for button in extract_buttons(self.get_components()) if button["label"] == label]
        control_key = buttons[index]["control_key"]
        return await self.send_action(kind="click", control_key=control_key, target_id=control_key.split(":")[1])

    async def wait_for_button(self, label):
        async with asyncio.timeout(60):
            while label not in self.get_labels():
                await self.poll()

    async def send_action(self, **fields):
        action = {
            **fields,
            "protocol_version": 3,
            "sequence": self.sequence + 1,
            "request_id": f"request-{self.sequence}",
            "generation": self.view["context"]["generation"],
            "bot_generation": self.view["botGeneration"],
            "published_revision": self.view["publishedRevision"],
        }
        receipt = await self.request("POST", "/api/action", action)
        self.sequence = receipt["expectedSequence"]
        return receipt["settlement"]


class TickingClient(discord.Client):
    """Edits its message every second, as a game of computers does. Each edit changes one button id."""

    move_count = tap_count = 0

    async def on_message(self, message):
        if message.author != self.user:
            self.table_message = await message.channel.send(view=self.build_layout())
            self.loop.call_later(1, self.on_timer)

    def on_timer(self):
        self.move_count += 1
        self.edit_task = asyncio.create_task(self.table_message.edit(view=self.build_layout()))
        self.loop.call_later(1, self.on_timer)

    async def on_interaction(self, interaction):
        self.tap_count += 1
        await interaction.response.edit_message(view=self.build_layout())

    def build_layout(self):
        buttons = ui.Button(label="Same", custom_id="same"), ui.Button(label="New", custom_id=str(self.move_count))
        view = ui.LayoutView().add_item(ui.TextDisplay(f"{self.move_count} moves, {self.tap_count} taps"))
        view.add_item(ui.ActionRow(*buttons)).stop()
        return view


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=int(time.time()))
    monkeypatch.setattr(realtime, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.fixture
async def page_and_tab(clock):
    env = realtime.WallClockEnv(TickingClient(intents=discord.Intents.default()))
    await env.start()
    guild = env.create_guild()
    channel, ana = guild.create_text_channel("cards"), guild.add_member(env.create_user("Ana"))
    await ana.send(channel, "Go")
    async with (
        env.preview(channel, viewers=[ana], layout="channel") as preview,
        aiohttp.ClientSession() as http_session,
    ):
        yield realtime.RealtimePage(preview), await BrowserTab(http_session, preview).open()
    await env.shutdown()


async def test_demo_timers_follow_wall_clock_and_update_page(page_and_tab, clock):
    page, tab = page_and_tab
    clock.now += 3.5
    await page.run_tick()
    assert await tab.poll() == "3 moves, 0 taps"
    assert datetime.fromisoformat(tab.view["profile"]["presentationTime"]).timestamp() == clock.now


async def test_demo_tap_settles_without_waiting_for_timers(page_and_tab):
    _, tab = page_and_tab
    assert await tab.tap("Same") == "settled"
    assert await tab.poll() == "0 moves, 1 taps"


async def test_demo_page_without_change_is_not_republished(page_and_tab, clock):
    page, tab = page_and_tab
    await page.run_tick()
    await tab.poll()
    before = tab.view["publishedRevision"]
    clock.now += 0.5
    await page.run_tick()
    await tab.poll()
    assert tab.view["publishedRevision"] == before


@pytest.mark.parametrize(("label", "outcome", "tap_count"), [("Same", "settled", 1), ("New", "rejected", 0)])
async def test_demo_stale_tap_is_accepted_only_if_button_unchanged(page_and_tab, clock, label, outcome, tap_count):
    page, tab = page_and_tab
    clock.now += 1.5
    _, result = await asyncio.gather(page.run_tick(), tab.tap(label))
    assert (result, await tab.poll()) == (outcome, f"1 moves, {tap_count} taps")


async def test_demo_starts_game_without_creating_database(tmp_path):
    settings = Settings(database_path=tmp_path / "real.db")
    async with open_demo(settings, port=0) as page, aiohttp.ClientSession() as http_session:
        preview = page.preview
        assert [viewer.name for viewer in preview.viewers] == ["Ana", "Binh", "Citra", "Dewi"]
        await preview.viewers[0].slash(preview.channel, "uno start", computers=5)
        tab = await BrowserTab(http_session, preview).open()
        assert await tab.tap("Start") == "settled"
        await page.run_tick()
        await tab.poll()
        assert "My hand" in tab.get_labels()
    assert not list(tmp_path.iterdir())


@pytest.fixture
async def demo():
    """Yield a browser tab on the demo, and a function that returns its text after the next tick."""
    async with open_demo(Settings(), 0, Random(1)) as page, aiohttp.ClientSession() as http_session:
        tab = await BrowserTab(http_session, page.preview).open()

        async def read_page():
            await page.run_tick()
            return await tab.poll()

        yield tab, read_page


async def test_demo_menu_play_deals_game_and_replaces_it_only_after_confirmation(demo):
    tab, read_page = demo
    await tab.tap("Play against computers", 0)
    assert "Phase 1" in await read_page()
    assert tab.get_labels().count("My hand") == 1

    await tab.tap("Play against computers", 1)
    await read_page()
    await tab.tap("Cancel")
    assert "abandoned" not in await read_page()
    assert "Close it and play" not in tab.get_labels()

    await tab.tap("Play against computers", 1)
    await read_page()
    await tab.tap("Close it and play")
    text = await read_page()
    assert "The game was abandoned" in text and "Phase 1:" not in text
    assert tab.get_labels().count("My hand") == 1
    assert "Close it and play" not in tab.get_labels()


@pytest.mark.parametrize(("index", "game_name"), [(0, "Phase 10"), (1, "UNO No Mercy")])
async def test_demo_menu_leaderboard_lists_only_sample_players(demo, index, game_name):
    tab, read_page = demo
    menu_text = await read_page()
    await tab.tap("Leaderboard", index)
    board_text = (await read_page()).removeprefix(menu_text)
    assert game_name in board_text and "Ana" not in board_text
    assert all(f"Sample {letter}" in board_text for letter in "ABCD")


@pytest.mark.parametrize(("index", "expected_label"), [(0, "Draw from deck"), (1, "Wild")])
async def test_demo_menu_how_to_play_opens_lesson(demo, index, expected_label):
    tab, read_page = demo
    await tab.tap("How to play", index)
    assert "Lesson · step 1" in await read_page()
    assert expected_label in tab.get_labels()


async def test_demo_history_opens_sample_game(demo):
    tab, read_page = demo
    await tab.send_action(kind="send_message", content="/history")
    await read_page()
    await tab.tap("Open")
    await read_page()
    assert "Details" in tab.get_labels()


async def test_demo_typed_command_with_colons_in_values_keeps_them(demo):
    tab, read_page = demo
    end = (datetime.now(UTC) + timedelta(days=30)).replace(hour=21, minute=0, second=0, microsecond=0)
    command = f"/event start name:Spring cup: finals ends:{end:%Y-%m-%d} 21:00 game:uno"
    assert await tab.send_action(kind="send_message", content=command) == "settled"
    text = await read_page()
    assert f"<t:{int(end.timestamp())}:" in text and "Spring cup: finals" in text.replace("\N{ZERO WIDTH SPACE}", "")


async def test_installed_demo_command_with_two_players_deals_game(tmp_path):
    """Under `make test-ranges`, the wheel provides `executable`."""
    executable = Path(sys.executable).with_name("cardtable")
    process = await asyncio.create_subprocess_exec(
        executable, "demo", "--no-browser", cwd=tmp_path, stdout=asyncio.subprocess.PIPE
    )
    try:
        first_line = (await process.stdout.readline()).decode()
        assert first_line.startswith("The demo is at http://127.0.0.1:")
        async with aiohttp.ClientSession() as session:
            tab = await BrowserTab(session, SimpleNamespace(url=first_line.split()[-1])).open()
            assert await tab.send_action(kind="send_message", content="/uno start computers:1") == "settled"
            await tab.wait_for_button("Start")
            assert await tab.tap("Start") == "settled"
            await tab.wait_for_button("My hand")
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


async def test_demo_concurrent_card_image_requests_succeed():
    async with open_demo(Settings(computer_delay_seconds=0), 0, Random(1)) as page, aiohttp.ClientSession() as session:
        preview = page.preview
        ana = preview.viewers[0]
        await ana.click((await ana.slash(preview.channel, "phase10 start", computers=5)).response, label="Start")
        tab = await BrowserTab(session, preview).open()

        async def fetch_asset(asset_id):
            async with session.get(f"{tab.origin}/api/assets/{asset_id}", headers=tab.headers) as reply:
                return await reply.read()

        images = await asyncio.gather(
            *(fetch_asset(key) for key, entry in tab.view["assets"].items() if entry["available"])
        )
        assert len(images) > 8
        assert all(image.startswith(b"\x89PNG") for image in images)


async def test_demo_with_database_url_leaves_database_empty(postgres):
    url = postgres.create_database()
    async with open_demo(Settings(database_url=url), 0):
        assert not execute_sql(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")
