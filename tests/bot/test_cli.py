import signal
import socket
import subprocess
import sys

import pytest

from bot.cli import main


@pytest.fixture(autouse=True)
def no_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_PATH", "COMPUTER_DELAY"):
        monkeypatch.delenv(name, raising=False)


def run_python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=60)


def test_help_lists_commands_without_importing_discord():
    result = run_python("-X", "importtime", "-m", "bot", "--help")
    assert result.returncode == 0
    assert "run" in result.stdout and "demo" in result.stdout
    assert "argparse" in result.stderr and "discord" not in result.stderr


@pytest.mark.parametrize("port", ["http", "-1", "65536"])
def test_demo_invalid_port_is_reported(port, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["demo", "--port", port])
    assert f"from 0 to 65535, not '{port}'" in capsys.readouterr().err


def test_demo_missing_extra_prints_install_command(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert main(["demo", "--no-browser"]) == 1
    assert 'pip install ".[demo]"' in capsys.readouterr().err


def test_demo_port_in_use_is_reported():
    with socket.create_server(("127.0.0.1", 0)) as bound_socket:
        port = bound_socket.getsockname()[1]
        result = run_python("-m", "bot", "demo", "--no-browser", "--port", str(port))
    [message] = result.stderr.splitlines()
    assert result.returncode == 1
    assert message.startswith(f"Port {port} is taken")


def test_backup_interrupted_exits_130(monkeypatch, capsys):
    monkeypatch.setattr("bot.cli.database.run_backup", lambda _: signal.raise_signal(signal.SIGINT))
    assert main(["backup", "copy.db"]) == 130 and "Interrupted" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["DATABASE_PATH", "BACKUP_FOLDER"])
@pytest.mark.parametrize("value", ["x" * 5000, "x/" * 2500, "x" * 300], ids=["name", "nested", "short"])
@pytest.mark.parametrize("command", ["run", "doctor", "status", "restore", "rebuild-ratings"])
def test_command_with_overlong_path_setting_names_setting(monkeypatch, capsys, name, value, command):
    monkeypatch.setattr("bot.cli.doctor.report.configure_logging", lambda: None)
    monkeypatch.setenv(name, value)
    assert main([command]) == 1
    output = "".join(capsys.readouterr())
    assert f"{name} must be a path" in output and len(output) < 300
