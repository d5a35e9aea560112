import re
from functools import partial
from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError, load_settings

TOKEN = "first.second_-.third"
ENV_TEXT = f"DISCORD_TOKEN={TOKEN}\nCOMPUTER_DELAY=0.5\n"
build_settings = partial(Settings, backup_directory=Path("backups"))


@pytest.fixture
def load_env_file(tmp_path):
    def load_env_file(content, **environ):
        (tmp_path / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings(environ, tmp_path / ".env")

    return load_env_file


def test_settings_unset_use_defaults(tmp_path):
    assert load_settings({}, tmp_path / ".env") == build_settings("", Path("cardtable.db"), 1.5)


def test_settings_example_file_matches_defaults(load_env_file):
    example = Path(__file__).parents[2].joinpath(".env.example").read_text()
    uncommented = re.sub(r"# (?=[A-Z_]+=)", "", example)
    assert load_env_file(example) == load_env_file(uncommented) == build_settings()


def test_settings_nonempty_environment_overrides_file(load_env_file):
    assert load_env_file(ENV_TEXT, COMPUTER_DELAY="0", DISCORD_TOKEN="") == build_settings(
        TOKEN, computer_delay_seconds=0
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_settings_file_with_any_encoding_or_newline_loads(load_env_file, encoding, newline):
    content = (ENV_TEXT + "DATABASE_PATH=café.db").replace("\n", newline).encode(encoding)
    assert load_env_file(content) == build_settings(TOKEN, Path("café.db"), 0.5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("path", ["é", "ñ.db", "ÀÉÎÕÜ.db", "€"])
def test_settings_short_file_encoding_is_detected(load_env_file, encoding, path):
    assert load_env_file(f"DATABASE_PATH={path}".encode(encoding)).database_path == Path(path)


@pytest.mark.parametrize(
    "line",
    [
        "export DISCORD_TOKEN={}",
        "  DISCORD_TOKEN = {}  ",
        "discord_token={}",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}' # mine",
        "DISCORD_TOKEN=“{}” # it’s mine",
        "DISCORD_TOKEN=‘{}’",
        "DISCORD_TOKEN={} # mine",
        "DISCORD_TOKEN=\u00a0{}\u200b",
    ],
)
def test_settings_token_line_variants_are_parsed(load_env_file, line):
    assert load_env_file(line.format(TOKEN)).discord_token == TOKEN


def test_settings_quoted_environment_value_is_unquoted(load_env_file):
    assert load_env_file("", DISCORD_TOKEN=f'"{TOKEN}"').discord_token == TOKEN


def test_settings_comment_only_value_is_empty(load_env_file):
    assert load_env_file("DISCORD_TOKEN= # paste it here\nDATABASE_PATH= # optional") == build_settings()


@pytest.mark.parametrize("quotes", ["{}", "“{}”"])
@pytest.mark.parametrize("path", [r"C:\new\table $HOME.db", r"\\host\bots\table.db", "Ana’s games.db"])
def test_settings_path_is_not_unescaped_or_interpolated(load_env_file, quotes, path):
    assert load_env_file("DATABASE_PATH=" + quotes.format(path)).database_path == Path(path)


@pytest.mark.parametrize("name", ["DATABASE_PATH", "BACKUP_FOLDER"])
@pytest.mark.parametrize("value", [r'"C:\new"', r'"C:\table.db"', "~no-such-user/games"])
def test_load_settings_with_invalid_path_names_the_setting(load_env_file, name, value):
    with pytest.raises(SettingsError, match=f"{name} must be a path"):
        load_env_file(f"{name}={value}")


@pytest.mark.parametrize("delay", ["soon", "-1", "nan", "inf", "1500", "2s", "1,500", "0,5"])
def test_settings_invalid_delay_is_reported(load_env_file, delay):
    with pytest.raises(SettingsError, match=r"COMPUTER_DELAY .* 0 to 60"):
        load_env_file("", COMPUTER_DELAY=delay)


def test_settings_health_endpoint_defaults_to_off_and_loopback(load_env_file):
    assert (load_env_file("").health_port, load_env_file("HEALTH_PORT=8080").health_host) == (None, "127.0.0.1")
    assert load_env_file("HEALTH_PORT=8080\nHEALTH_HOST=::1") == build_settings(health_port=8080, health_host="::1")


@pytest.mark.parametrize(("raw_value", "expected"), [("False", False), ("0", False), ("TRUE", True)])
def test_settings_boolean_accepts_common_spellings(load_env_file, raw_value, expected):
    assert load_env_file(f"TABLE_THROUGH_TOKEN={raw_value}").table_through_token is expected


@pytest.mark.parametrize(
    "line",
    ["TABLE_THROUGH_TOKEN=maybe", "HEALTH_PORT=0", "HEALTH_PORT=65536", "HEALTH_PORT=web", "SUPPORT_URL=ask in chat"],
)
def test_settings_invalid_boolean_port_or_url_is_reported(load_env_file, line):
    with pytest.raises(SettingsError, match=line.partition("=")[0] + " must be"):
        load_env_file(line)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("DISCORD_TOKEN=123456789012345678", "not its id"),
        ("DISCORD_TOKEN=" + "aB_-" * 8, "secret"),
        ("DISCORD_TOKEN=" + "0f" * 32, "public key"),
        ("DISCORD_TOKEN=first.second third", "DISCORD_TOKEN must be"),
        ("DISCORD_TOKEN=Bot first.second.third", "DISCORD_TOKEN must be"),
        (f"# mine\n\n{TOKEN}", "NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", "line 1"),
        (f'COMPUTER_DELAY=1\nDISCORD_TOKEN="{TOKEN}', "line 2"),
    ],
)
def test_settings_invalid_token_is_reported_without_secret(load_env_file, content, cause):
    with pytest.raises(SettingsError, match=cause) as caught:
        load_env_file(content)
    assert content[-12:] not in str(caught.value)


@pytest.mark.parametrize("prefix", [b"# mine\n", b"# mine\r\n", b"# mine\r\n" * 200], ids=len)
def test_settings_file_with_mixed_encodings_is_refused(load_env_file, prefix):
    """PowerShell's `>>` appends UTF-16 to a UTF-8 file."""
    with pytest.raises(SettingsError, match="UTF-8"):
        load_env_file(prefix + ENV_TEXT.encode("utf-16-le"))


def test_settings_env_directory_is_ignored(tmp_path):
    (tmp_path / ".env").mkdir()
    assert load_settings({"DISCORD_TOKEN": TOKEN}, tmp_path / ".env").discord_token == TOKEN


def test_settings_repr_hides_token():
    assert TOKEN not in repr(Settings(TOKEN))


LONG_TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAx.Gabcde.made-up_made-up_made-up_made-up"


def contains_token_part(message):
    return any(part in message for part in LONG_TOKEN.split("."))


@pytest.mark.parametrize(
    ("line", "expected_location"),
    [
        ("{}", "NAME=value"),
        ("DISCORD_TOKEN=\n{}", "NAME=value"),
        ("DISCORD_TOKEN: {}", "NAME=value"),
        ("set DISCORD_TOKEN={}", "NAME=value"),
        ("'DISCORD_TOKEN={}'", "NAME=value"),
        ("SUPPORT_URL={}", "SUPPORT_URL"),
        ("HEALTH_PORT=8080DISCORD_TOKEN={}", "HEALTH_PORT"),
    ],
)
def test_settings_invalid_line_with_token_is_reported_without_secret(load_env_file, line, expected_location):
    with pytest.raises(SettingsError, match=expected_location) as exc_info:
        load_env_file(line.format(LONG_TOKEN))
    assert not contains_token_part(str(exc_info.value))


@pytest.mark.parametrize(
    ("ids", "expected_ids"),
    [("", (0, 1, 2, 3)), ("0-3", (0, 1, 2, 3)), ("0,2", (0, 2)), (" 3, 0 – 1,", (0, 1, 3)), ("2", (2,))],
)
def test_settings_shard_ids_accept_ranges_and_lists(tmp_path, ids, expected_ids):
    environ = {"DATABASE_URL": "postgres://db/games", "SHARD_COUNT": "4", "SHARD_IDS": ids}
    assert load_settings(environ, tmp_path / ".env").shards == (4, expected_ids)


@pytest.mark.parametrize(
    ("environ", "cause"),
    [
        ({"SHARD_IDS": "0"}, "needs SHARD_COUNT"),
        ({"SHARD_COUNT": "0"}, "from 1 to"),
        ({"SHARD_COUNT": "4", "SHARD_IDS": "2-4"}, "from 0 to 3"),
        ({"SHARD_COUNT": "4", "SHARD_IDS": "3-1"}, "from 0 to 3"),
        ({"SHARD_COUNT": "4", "SHARD_IDS": "0"}, "only PostgreSQL can be shared"),
        ({"DATABASE_URL": "postgres://db/games", "BACKUP_FOLDER": "copies"}, "pg_dump"),
        ({"DATABASE_PATH": "games.db # keep"}, "no comment"),
        ({"DATABASE_PATH": "games.db #keep"}, "no comment"),
        ({"DATABASE_PATH": "games #keep"}, "no comment"),
        ({"DYNO": "worker.1"}, "Heroku.*DATABASE_URL"),
        ({"BACKUP_FOLDER": "copies #daily"}, "no comment"),
        ({"BACKUP_FOLDER": "copies # daily"}, "no comment"),
    ],
)
def test_settings_unusable_combination_reports_cause(tmp_path, environ, cause):
    with pytest.raises(SettingsError, match=cause):
        load_settings(environ, tmp_path / ".env")


@pytest.mark.parametrize(
    ("environ", "expected"),
    [
        ({}, Path("backups")),
        ({"DATABASE_PATH": "/data/games.db"}, Path("/data/backups")),
        ({"BACKUP_FOLDER": "copies"}, Path("copies")),
        ({"BACKUP_FOLDER": "./off"}, Path("off")),
        ({"BACKUP_FOLDER": "Off"}, None),
        ({"DATABASE_URL": "postgres://db/games"}, None),
        ({"DATABASE_URL": "postgres://db/games", "BACKUP_FOLDER": "off"}, None),
    ],
)
def test_settings_backup_directory_defaults_to_database_directory(load_env_file, environ, expected):
    assert load_env_file("", **environ).backup_directory == expected


@pytest.mark.parametrize("setting", ["DATABASE_URL=postgres://db/games", "DATABASE_PATH=/mount/games.db"])
def test_load_settings_on_heroku_with_database_setting_succeeds(load_env_file, setting):
    assert "games" in str(load_env_file(setting, DYNO="worker.1").database)
