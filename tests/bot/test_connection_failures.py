"""How `cardtable run` handles final close codes, untrusted certificates, refused commands and outages."""

import pytest

from testkit.loopback.model import Guild
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until
from testkit.loopback.tls import create_tls_context


@pytest.fixture
def certificate_path(tmp_path):
    return tmp_path / "certificate.pem"


@pytest.fixture
async def tls_loopback(certificate_path):
    async with Loopback(tls_context=create_tls_context(certificate_path)) as loopback:
        yield loopback


async def read_exit_message(bot):
    assert await bot.wait_for_exit() == 1
    [message] = (line for line in bot.output.splitlines() if " INFO bot.backups: " not in line)
    return message


@pytest.mark.parametrize(("close_code", "expected"), [(4004, "rejected DISCORD_TOKEN"), (4011, "code 4011")])
async def test_run_final_close_over_tls_exits_without_reconnecting(
    tls_loopback, certificate_path, tmp_path, close_code, expected
):
    tls_loopback.gateway.rejection_code = close_code
    async with BotProcess(tls_loopback, tmp_path, SSL_CERT_FILE=str(certificate_path)) as bot:
        await wait_until(
            lambda: bot.process.returncode or tls_loopback.gateway.connection_count > 1, timeout_seconds=60
        )
        assert tls_loopback.gateway.connection_count == 1
        assert expected in await read_exit_message(bot)


async def test_run_shard_count_too_low_names_setting(loopback, tmp_path):
    loopback.guilds = [Guild() for _ in range(2501)]
    async with BotProcess(loopback, tmp_path, SHARD_COUNT="1") as bot:
        message = await read_exit_message(bot)
    assert "code 4011" in message and "SHARD_COUNT" in message


async def test_run_untrusted_certificate_names_cause_and_fix(tls_loopback, tmp_path):
    async with BotProcess(tls_loopback, tmp_path) as bot:
        message = await read_exit_message(bot)
    assert "does not trust" in message and "signed certificate" in message and "SSL_CERT_FILE" in message
    assert "firewall" not in message


async def test_run_guild_install_disabled_names_cause_and_fix(loopback, tmp_path):
    loopback.allows_guild_install = False
    async with BotProcess(loopback, tmp_path) as bot:
        message = await read_exit_message(bot)
    assert "has Guild Install turned off" in message and "Tick Guild Install" in message


async def test_run_20_minute_outage_reconnects_within_60_seconds(loopback, tmp_path):
    gateway = loopback.gateway
    async with BotProcess(loopback, tmp_path, SECONDS_SKIPPED="0") as bot:
        await bot.wait_until_connected()
        gateway.is_down = True
        await gateway.drop_connections(resumable=False)
        # The outage can end at any time, so every minute of it must have a connection attempt.
        for _ in range(20):
            previous_count = gateway.connection_count
            await bot.advance_time(60)
            await wait_until(lambda previous_count=previous_count: gateway.connection_count > previous_count)
        gateway.is_down = False
        await bot.advance_time(30)
        await wait_until(lambda: gateway.identify_count == 2, timeout_seconds=30)
