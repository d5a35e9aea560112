"""`cardtable doctor`, in this process, against the loopback Discord."""

import asyncio
import os
import shutil
from types import SimpleNamespace

import discord
import pytest

from bot.cli import main
from bot.client import list_card_faces
from storage.factory import open_database
from storage.sqlite.instance_lock import acquire_instance_lock
from testkit.loopback import Fault, Loopback, payloads
from testkit.loopback.model import BOT_ID, BOT_TOKEN, Guild, generate_snowflake
from testkit.loopback.tls import create_tls_context
from tests.process.database_access import execute_sql
from ui.emojis import draw_emoji


@pytest.fixture
async def database_path(tmp_path):
    await (await open_database(tmp_path / "cardtable.db")).close()
    return tmp_path / "cardtable.db"


@pytest.fixture
def run_doctor(loopback, database_path, monkeypatch, capsys):
    monkeypatch.chdir(database_path.parent)
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")
    monkeypatch.setattr("bot.cli.doctor.report.configure_logging", lambda: None)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**10))

    async def run_doctor(*arguments, **settings):
        for name, value in ({"DISCORD_TOKEN": BOT_TOKEN, "DATABASE_PATH": str(database_path)} | settings).items():
            monkeypatch.setenv(name, value)
        actual_exit_code = await asyncio.to_thread(main, ["doctor", *arguments])
        report = "".join(capsys.readouterr())
        assert (settings.get("DISCORD_TOKEN") or BOT_TOKEN) not in report
        assert report.count("Fix: ") == sum(line.startswith(("warning", "broken")) for line in report.split("\n"))
        return actual_exit_code, report

    return run_doctor


async def test_doctor_healthy_running_bot_passes_without_changes(run_doctor, loopback, database_path):
    before = database_path.read_bytes()
    with acquire_instance_lock(database_path):
        actual_exit_code, report = await run_doctor()
    assert actual_exit_code == 0 and "Fix" not in report and "has every permission" in report
    assert database_path.read_bytes() == before
    assert {call.route for call in loopback.calls} == {
        "get_current_user",
        "get_application",
        "get_gateway",
        "list_guilds",
    }
    assert loopback.gateway.identify_count == 0


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "an.old.token"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "aB_-" * 8}, "not its id, public key or secret"),
        ({"HEALTH_PORT": "web"}, "HEALTH_PORT"),
        ({"DATABASE_PATH": "."}, "No database can be at"),
        ({"DATABASE_PATH": "cardtable.db/inside.db"}, "No database can be at"),
    ],
)
async def test_doctor_invalid_setting_reports_broken(run_doctor, settings, cause):
    actual_exit_code, report = await run_doctor(**settings)
    assert actual_exit_code == 1 and cause in report


@pytest.mark.parametrize(
    ("statement", "exit_code", "cause"),
    [
        ("PRAGMA user_version = 999", 1, "A newer Cardtable"),
        ("PRAGMA user_version = 1", 0, "next start upgrades"),
        (
            "INSERT INTO tables VALUES ('abc', 'uno', 1, 1, 'unreadable', x'', 1, x'', NULL, 0, 1, NULL)",
            0,
            "aside: abc",
        ),
    ],
)
async def test_doctor_schema_version_or_unreadable_table_is_reported(
    run_doctor, database_path, statement, exit_code, cause
):
    execute_sql(database_path, statement)
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == exit_code and cause in report


@pytest.mark.parametrize("offset", [0, 4096])
async def test_doctor_corrupt_database_reports_broken(run_doctor, database_path, offset):
    data = database_path.read_bytes()
    database_path.write_bytes(data[:offset] + b"\xff" * 4096 + data[offset + 4096 :])
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == 1 and "restore a backup" in report


async def test_doctor_missing_database_is_not_created(run_doctor, tmp_path):
    actual_exit_code, report = await run_doctor(DATABASE_PATH="new/games.db")
    assert actual_exit_code == 0 and "no database" in report and not (tmp_path / "new").exists()


async def test_doctor_read_only_database_and_full_disk_report_broken(run_doctor, database_path, monkeypatch):
    # Patch `os.access`, because root ignores the file mode.
    monkeypatch.setattr(os, "access", lambda checked_path, _: checked_path != database_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2_000_000))
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == 1 and "is read-only" in report and "2 MB free" in report and "mend: 2" in report


@pytest.mark.parametrize(
    ("permission", "name", "exit_code"),
    [("view_channel", "View Channels", 1), ("send_messages", "Send Messages", 1), ("attach_files", "Attach Files", 0)],
)
async def test_doctor_missing_permission_among_many_guilds_is_reported(
    run_doctor, loopback, permission, name, exit_code
):
    loopback.guilds += [Guild(permissions=discord.Permissions(administrator=True)) for _ in range(200)]
    loopback.guilds.append(last_guild := Guild())
    last_guild.permissions.update(**{permission: False})
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == exit_code and f"({last_guild.id}) the bot lacks {name}," in report
    assert report.count("has every permission") == 201


async def test_doctor_no_guild_few_sessions_and_endpoint_url_are_reported(run_doctor, loopback, monkeypatch):
    application = payloads.build_application() | {"interactions_endpoint_url": "https://example.invalid"}
    monkeypatch.setattr(payloads, "build_application", lambda: application)
    loopback.guilds.clear()
    loopback.gateway.identify_count = 950
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == 1
    assert "in no server" in report and "keeps restarting" in report and "Endpoint URL" in report


async def test_doctor_discord_outage_is_reported(run_doctor, loopback):
    loopback.faults.add(Fault("list_guilds", times=None, status=503))
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == 1 and "Discord answered 503" in report


async def test_doctor_guild_install_disabled_is_broken(run_doctor, loopback):
    loopback.allows_guild_install = False
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == 1 and "has Guild Install turned off" in report and "Fix: Tick Guild Install" in report


@pytest.mark.parametrize(
    ("shard_count", "guild_count", "level"), [(1, 2501, "broken"), (1, 2500, "warning"), (3, 2501, "ok")]
)
async def test_doctor_shard_count_is_compared_with_discords(run_doctor, loopback, shard_count, guild_count, level):
    loopback.gateway.shard_count = 3
    loopback.guilds = [Guild(id=index << 22) for index in range(1, guild_count + 1)]
    actual_exit_code, report = await run_doctor(SHARD_COUNT=str(shard_count))
    assert f"{level:<9}SHARD_COUNT is {shard_count}, and Discord recommends 3." in report
    assert actual_exit_code == (level == "broken") and ("set SHARD_COUNT=3" in report) == (level != "ok")
    assert f"A start takes {shard_count}." in report


async def test_doctor_untrusted_certificate_names_cause_and_fix(run_doctor, tmp_path, monkeypatch):
    async with Loopback(tls_context=create_tls_context(tmp_path / "certificate.pem")) as tls_loopback:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{tls_loopback.url}/api/v10")
        actual_exit_code, report = await run_doctor()
    assert (
        actual_exit_code == 1 and "does not trust" in report and "SSL_CERT_FILE" in report and "firewall" not in report
    )


@pytest.fixture
async def channel(loopback, monkeypatch):
    monkeypatch.setattr("bot.cli.doctor.channel.WRITE_INTERVAL_SECONDS", 0)
    monkeypatch.setattr("bot.cli.doctor.samples._MAX_STEPS", 12)
    for face in list_card_faces():
        emoji_id = str(generate_snowflake())
        loopback.emojis[emoji_id] = {"id": emoji_id, "name": draw_emoji(face).name}
    yield await loopback.add_channel()
    # The sample messages show synthetic cards, so no private card leaks.
    loopback.pop_violations("private card")


async def test_doctor_channel_check_sends_all_samples_and_deletes_them(run_doctor, loopback, channel, database_path):
    messages, before = [], database_path.read_bytes()
    loopback.message_listeners.append(messages.append)
    loopback.faults.add(Fault("delete", status=503, times=4))
    with acquire_instance_lock(database_path):
        actual_exit_code, report = await run_doctor("--channel", f"https://discord.com/channels/1/{channel.id}")
    assert (
        actual_exit_code == 0 and "Fix" not in report and not channel.messages and database_path.read_bytes() == before
    )
    for kind in ("phase10 hand", "uno lobby", "uno ballot", "phase10 standings", "/stats", "/leaderboard"):
        assert f"ok       {kind}\n" in report
    assert any("ư" in message.text for message in messages), "Vietnamese makes some message largest"
    assert all(any(f":{emoji}>" in message.text for message in messages) for emoji in loopback.emojis)
    assert messages[-1].id == messages[-2].id and messages[-1].uploads[0].data != messages[-2].uploads[0].data
    assert {user for message in messages for user in message.pinged_ids} == {BOT_ID}


async def test_doctor_rejected_image_or_message_quotes_discord_error(run_doctor, loopback, channel):
    channel.guild.uploads_are_limited = True
    loopback.message_listeners.append(
        lambda message: "is checking" in message.text and loopback.faults.add(Fault("post", 400, 50035))
    )
    actual_exit_code, report = await run_doctor("--channel", str(channel.id))
    assert actual_exit_code == 1 and not channel.messages
    assert "broken   Every card emoji: Discord answered 400 (code 50035)" in report
    assert "(code 400001): Access to file uploads has been limited" in report and "Attach Files" in report


async def test_doctor_forbidden_or_unknown_channel_stops_check(run_doctor, channel):
    channel.app_permissions.view_channel = False
    for channel_id, fix in ((channel.id, "View Channel"), (channel.id + 1, "Check the id")):
        actual_exit_code, report = await run_doctor("--channel", str(channel_id))
        assert actual_exit_code == 1 and fix in report and report.count("Discord answered") == 1


@pytest.mark.parametrize(("is_enabled", "expected"), [(True, "integration_type=1"), (False, "Tick User Install")])
async def test_doctor_user_install_setting_is_reported(run_doctor, loopback, is_enabled, expected):
    loopback.allows_user_install = is_enabled
    actual_exit_code, report = await run_doctor()
    assert actual_exit_code == 0 and expected in report
