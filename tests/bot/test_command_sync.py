import discord
import pytest

from messaging.commands import DescriptionTranslator
from testkit.loopback import payloads
from testkit.loopback.model import BOT_TOKEN
from testkit.simulated_guild import create_bot


@pytest.fixture
def start_and_check_sync(loopback, tmp_path, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")

    async def start_and_check_sync():
        loopback.calls.clear()
        async with create_bot(tmp_path / "cardtable.db") as bot:
            await bot.login(BOT_TOKEN)
        return any(call.route == "sync_commands" for call in loopback.calls)

    return start_and_check_sync


async def test_sync_runs_once_and_again_after_translation_change(start_and_check_sync, monkeypatch):
    assert await start_and_check_sync()
    assert not await start_and_check_sync()
    translate = DescriptionTranslator.translate

    async def translate_uppercase(self, string, locale, context):
        text = await translate(self, string, locale, context)
        return text and text.upper()

    monkeypatch.setattr(DescriptionTranslator, "translate", translate_uppercase)
    assert await start_and_check_sync()


async def test_sync_runs_after_missing_command_or_application_change(start_and_check_sync, loopback, monkeypatch):
    await start_and_check_sync()
    loopback.commands.pop()
    assert await start_and_check_sync()
    other_application = payloads.build_application() | {"id": "100000000000000002"}
    monkeypatch.setattr(payloads, "build_application", lambda: other_application)
    assert await start_and_check_sync()


@pytest.mark.parametrize("is_enabled", [True, False])
async def test_sync_user_install_follows_application_setting(start_and_check_sync, loopback, is_enabled):
    loopback.allows_user_install = is_enabled
    await start_and_check_sync()
    install_types_by_command = {
        command["name"]: (command["integration_types"], command["contexts"]) for command in loopback.commands
    }
    assert install_types_by_command["uno"] == (([0, 1], [0, 1, 2]) if is_enabled else ([0], [0, 1]))
    assert install_types_by_command["event"] == ([0], [0]) and install_types_by_command["mod"][1] == [0]
