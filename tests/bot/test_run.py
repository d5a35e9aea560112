"""`cardtable run` as a subprocess, against the loopback Discord."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from testkit.loopback.faults import Fault
from testkit.loopback.model import BOT_ID, BOT_TOKEN
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until


async def run_expecting_failure(discord, directory, **settings):
    async with BotProcess(discord, directory, **settings) as bot:
        assert await bot.wait_for_exit() == 1, bot.output
    assert "Traceback" not in bot.output
    assert (settings.get("DISCORD_TOKEN") or BOT_TOKEN) not in bot.output
    return bot.output.splitlines()


@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT])
async def test_run_prints_invite_link_serves_game_and_stops_cleanly(loopback, tmp_path, stop_signal):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={BOT_TOKEN}")
    channel = await loopback.add_channel()
    async with BotProcess(loopback, tmp_path, DISCORD_TOKEN="") as bot:
        await bot.wait_until_connected()
        await wait_until(lambda: loopback.commands)
        await loopback.add_user("Ana").slash(channel, "uno start")
        await wait_until(lambda: channel.find_message("Join"))
        assert await bot.stop(stop_signal) == 0
    assert f"https://discord.com/oauth2/authorize?client_id={BOT_ID}" in bot.output
    assert "Traceback" not in bot.output and BOT_TOKEN not in bot.output
    assert (tmp_path / "cardtable.db").exists()


async def test_run_stop_completes_in_flight_interaction(loopback, tmp_path):
    channel, ana = await loopback.add_channel(), loopback.add_user("Ana")
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        loopback.faults.add(Fault("create_response", delay=0.3, after_effect=True))
        await ana.slash(channel, "uno start")
        assert await bot.stop() == 0
    assert channel.find_message("Join") and channel.list_ephemeral(ana.id)
    assert "Traceback" not in bot.output


async def test_run_stop_during_login_exits_cleanly(loopback, tmp_path):
    loopback.faults.add(delay_fault := Fault("get_current_user", delay=60))
    async with BotProcess(loopback, tmp_path) as bot:
        await wait_until(lambda: delay_fault.times == 0, timeout_seconds=60)
        assert await bot.stop() == 0
    assert "Traceback" not in bot.output


async def test_run_without_token_prints_steps_and_creates_nothing(loopback, tmp_path):
    lines = await run_expecting_failure(loopback, tmp_path, DISCORD_TOKEN="")
    assert [line.split()[0] for line in lines if line.startswith("  ")] == ["1.", "2.", "3.", "4."]
    assert not list(tmp_path.iterdir())


async def test_run_rejected_token_prints_one_message(loopback, tmp_path):
    [message] = await run_expecting_failure(loopback, tmp_path, DISCORD_TOKEN="an.old.token")
    assert message.startswith("Discord rejected DISCORD_TOKEN")


async def test_run_token_reset_while_connected_exits_with_message(loopback, tmp_path):
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        await loopback.gateway.drop_connections(4004)
        assert await bot.wait_for_exit() == 1
    assert bot.output.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"COMPUTER_DELAY": "soon"}, "COMPUTER_DELAY"), ({"DATABASE_PATH": "a-file/games.db"}, "a-file")],
)
async def test_run_invalid_setting_or_database_exits_before_any_request(loopback, tmp_path, settings, cause):
    (tmp_path / "a-file").touch()
    [message] = await run_expecting_failure(loopback, tmp_path, **settings)
    assert cause in message
    assert not loopback.calls


@pytest.mark.parametrize(
    ("fault", "cause"), [({"status": 503}, "Discord answered 503"), ({"drop": True}, "Cannot reach Discord")]
)
async def test_run_discord_outage_prints_one_message(loopback, tmp_path, fault, cause):
    loopback.faults.add(Fault("get_current_user", times=None, **fault))
    [message] = await run_expecting_failure(loopback, tmp_path)
    assert message.startswith(cause)


async def test_run_connection_refused_prints_one_message(tmp_path):
    async with Loopback() as closed_loopback:
        pass
    [message] = await run_expecting_failure(closed_loopback, tmp_path)
    assert message.startswith("Cannot reach Discord")


async def test_run_database_path_is_directory_reports_cause(loopback, tmp_path):
    (tmp_path / "data").mkdir()
    async with BotProcess(loopback, tmp_path, DATABASE_PATH="data") as bot:
        assert await bot.wait_for_exit() == 1 and "it is a folder" in bot.output
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_main_script_without_arguments_runs_bot(tmp_path):
    command = [sys.executable, Path(__file__).parents[2] / "main.py"]
    result = subprocess.run(command, cwd=tmp_path, env={}, capture_output=True, text=True, check=False)
    assert result.returncode == 1 and "needs a bot token" in result.stderr
