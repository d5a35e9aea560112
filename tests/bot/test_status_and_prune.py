"""`cardtable status` and `prune` while the bot runs, and their effect on commands and the log."""

import logging
import time
from importlib.metadata import version

import pytest

from bot.cli import main
from storage import guild_store
from testkit.simulated_guild import get_response_text, get_text
from tests.past_games import play_quick_win
from tests.process.database_access import execute_sql

DAY_SECONDS = 24 * 3600


@pytest.fixture
def run_cli(sim, monkeypatch, capsys):
    monkeypatch.chdir(sim.database_path.parent)
    monkeypatch.setenv("DATABASE_PATH", str(sim.database_path))
    monkeypatch.setattr(time, "time", lambda: sim.env.now().timestamp())

    def run_command(*arguments, typed=""):
        monkeypatch.setattr("builtins.input", lambda _: typed)
        return main(arguments), "".join(capsys.readouterr())

    return run_command


async def play_quick_game(sim):
    await sim.start_game("uno")
    await play_quick_win(sim)


def read_all_tables(sim):
    names = [name for (name,) in execute_sql(sim.database_path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: execute_sql(sim.database_path, f"SELECT * FROM {name}") for name in names}


async def test_status_reports_counts_and_log_records_start_and_end(sim, run_cli, caplog):
    caplog.set_level(logging.INFO, "sessions")
    await play_quick_game(sim)
    await sim.env.advance_time(DAY_SECONDS)
    await sim.open_lobby("phase10")
    exit_code, status = run_cli("status")
    assert exit_code == 0 and version("cardtable") in status
    for line in ("Servers          1", "1 (in play 0, lobbies 1)", "0 today, 1 this week", "aside  0", "MB at"):
        assert line in status
    assert [line.split()[2] for line in caplog.messages if line.startswith("Table")] == ["started", "ended"]


async def test_about_command_and_version_flag_show_version(sim, capsys):
    about = get_response_text(await sim.slash(sim.ana, "about"))
    assert version("cardtable") in about and "/forget-me" in about and "Help" not in about
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"cardtable {version('cardtable')}\n"
    await sim.restart(support_url="https://example.org/help")
    assert "<https://example.org/help>" in get_response_text(await sim.slash(sim.ana, "about"))


async def test_prune_after_confirmation_deletes_only_old_tables(sim, run_cli):
    await play_quick_game(sim)
    old_history = (await sim.slash(sim.ana, "history")).response
    await sim.open_lobby("uno")
    await sim.env.advance_time(10 * DAY_SECONDS)
    await play_quick_game(sim)
    await sim.start_game("phase10")
    leaderboard, before = get_text((await sim.slash(sim.ana, "leaderboard")).response), read_all_tables(sim)

    assert "Nothing in" in run_cli("prune", "--older-than", "11")[1]
    exit_code, prompt_output = run_cli("prune", "--older-than", "5", typed="no")
    assert (
        exit_code == 1
        and "1  finished games" in prompt_output
        and "1  closed tables" in prompt_output
        and read_all_tables(sim) == before
    )
    assert run_cli("prune", "--older-than", "5", typed="y")[0] == 0

    after = read_all_tables(sim)
    assert {name for name in before if before[name] != after[name]} == {"tables", "moves"}
    assert len(after["tables"]) == 2
    assert get_text((await sim.slash(sim.ana, "leaderboard")).response) == leaderboard
    history = (await sim.slash(sim.ana, "history")).response
    assert get_text(history).count("record is gone") == 1
    assert "record is gone" in get_response_text(await sim.tap(sim.ana, old_history, "Open"))
    await sim.slash(sim.ana, "hand")
    await sim.play_turn()


async def test_prune_guild_that_removed_bot_deletes_all_rows(sim, run_cli):
    await play_quick_game(sim)
    await sim.bot.services.guild_settings.update_settings(sim.guild.id, lambda settings: settings)
    await guild_store.save_membership(
        sim.bot.database, [sim.guild.id], left_at=sim.env.now().timestamp() - 3 * DAY_SECONDS
    )
    assert "Nothing in" in run_cli("prune", "--older-than", "4", "--yes")[1]
    assert "1  servers" in run_cli("prune", "--older-than", "2", "--yes")[1]
    assert {name for name, rows in read_all_tables(sim).items() if rows} <= {
        "installation",
        "heartbeats",
        "synced_commands",
    }
