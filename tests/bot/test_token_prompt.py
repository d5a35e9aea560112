"""`cardtable run` with no token on a pseudoterminal, against the loopback Discord."""

import asyncio
import os
import stat
import sys
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import pytest

from testkit.loopback import launch
from testkit.loopback.model import BOT_TOKEN
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until


@asynccontextmanager
async def run_on_terminal(loopback, directory, typed_text):
    """Start the bot on a pseudoterminal, and type `typed_text` at its prompt."""
    controller_fd, terminal_fd = os.openpty()
    loop = asyncio.get_running_loop()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", launch.__file__, loopback.url),
        cwd=directory,
        env=os.environ | {"DISCORD_TOKEN": ""},
        stdin=terminal_fd,
        stdout=terminal_fd,
        stderr=terminal_fd,
        start_new_session=True,
    )
    terminal = SimpleNamespace(output="", process=process)

    def read_output():
        terminal.output += os.read(controller_fd, 65536).decode(errors="replace")

    loop.add_reader(controller_fd, read_output)
    try:
        await wait_until(lambda: "Token: " in terminal.output or process.returncode is not None, timeout_seconds=60)
        assert process.returncode is None, terminal.output
        os.write(controller_fd, typed_text.encode())
        yield terminal
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        loop.remove_reader(controller_fd)
        os.close(controller_fd)
        os.close(terminal_fd)
    assert BOT_TOKEN not in terminal.output and "Traceback" not in terminal.output


async def test_prompt_with_valid_token_saves_private_file_and_starts(loopback, tmp_path):
    async with run_on_terminal(loopback, tmp_path, f" {BOT_TOKEN} \n") as terminal:
        await wait_until(lambda: "Connected as" in terminal.output, timeout_seconds=60)
    assert "Reset Token" in terminal.output
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={BOT_TOKEN}\n"
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600
    async with BotProcess(loopback, tmp_path, DISCORD_TOKEN="") as bot:
        await bot.wait_until_connected()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
async def test_prompt_with_existing_file_keeps_other_settings(loopback, tmp_path, encoding):
    template = "# Réglages du café\nDISCORD_TOKEN={}\nDATABASE_PATH=données.db\n"
    env_file = tmp_path / ".env"
    env_file.write_text(template.format(""), encoding)
    env_file.chmod(0o644)
    async with run_on_terminal(loopback, tmp_path, f"{BOT_TOKEN}\n") as terminal:
        await wait_until(lambda: "Connected as" in terminal.output, timeout_seconds=60)
    assert env_file.read_text(encoding) == template.format(BOT_TOKEN)
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600
    assert (tmp_path / "données.db").exists()


@pytest.mark.parametrize(
    ("typed_text", "expected_message"),
    [
        ("an.old.token\n", "Discord rejected"),
        ("123456789012345678\n", "not its id"),
        ("\n", "No token was entered"),
        ("\x04", "No token was entered"),
    ],
)
async def test_prompt_with_invalid_token_saves_nothing(loopback, tmp_path, typed_text, expected_message):
    async with run_on_terminal(loopback, tmp_path, typed_text) as terminal:
        assert await terminal.process.wait() == 1
        await wait_until(lambda: expected_message in terminal.output)
    assert not (tmp_path / ".env").exists()


async def test_prompt_with_env_directory_names_cause(loopback, tmp_path):
    (tmp_path / ".env").mkdir()
    async with run_on_terminal(loopback, tmp_path, f"{BOT_TOKEN}\n") as terminal:
        assert await terminal.process.wait() == 1
        await wait_until(lambda: "Cannot save the token" in terminal.output)
