import shutil
from importlib import import_module
from pathlib import Path

import pytest

from bot.cli import main
from cogs.tables.games import GAMES
from testkit.simulated_guild import create_bot, get_labels, get_response_text, get_text
from tests.cogs.support import download_record
from tests.third_game.presenter import PRESENTER
from ui import translator


@pytest.fixture
def simcord_bot(tmp_path, monkeypatch):
    """Steps 4 and 6 of docs/adding-a-game.md: its catalogue, and its line in the list of games."""
    locales = shutil.copytree(translator._LOCALES, tmp_path / "locales")
    monkeypatch.setattr(translator, "_LOCALES", locales)
    for language in translator.LANGUAGES:
        shutil.copy(Path(__file__).with_name("highcard.ftl"), locales / language)
    translator._load_catalogues.cache_clear()
    translator._build_bundle.cache_clear()
    monkeypatch.setitem(GAMES, import_module("tests.third_game.cog").HighCard, PRESENTER)
    yield create_bot(tmp_path / "cardtable.db")
    translator._load_catalogues.cache_clear()
    translator._build_bundle.cache_clear()


async def test_third_game_eight_seats_reach_leaderboard_and_replay(sim, tmp_path):
    await sim.start_game("highcard", user_count=6, computers=2, rules="triple")
    session = await sim.get_session()
    await sim.make_move()
    assert sim.find_public("My hand").attachments
    assert "<:" in get_text(sim.find_public("My hand")) and "Ana showed" in get_text(sim.find_public("My hand"))
    assert "Every card is up" in get_text(await sim.play_to_end())
    assert len(session.table.result.seats) == 8
    leaderboard = get_text((await sim.slash(sim.ana, "leaderboard", game="highcard")).response)
    assert "High Card" in leaderboard and all(member.name in leaderboard for member in sim.seated_users)
    (tmp_path / "record.json").write_bytes(await download_record(sim, session))
    assert main(["replay", str(tmp_path / "record.json")]) == 0


async def test_third_game_uses_own_seat_limits_and_presets(sim):
    await sim.open_lobby("highcard")
    assert "2 cards each" in get_text(sim.find_public("Join")) and "2 of 8" in get_text(sim.find_public("Join"))
    assert "at least 3 seats" in get_response_text(await sim.tap_public(sim.ana, "Start"))
    panel = (await sim.tap_public(sim.ana, "Options")).response
    await sim.tap(sim.ana, panel, "More options")
    assert {"Preset single", "Preset triple"} <= set(get_labels(panel))
    for _ in range(6):
        await sim.tap_in_host_panel(sim.ana, "Add computer")
    assert "8 of 8" in get_text(sim.find_public("Join")) and "Add computer" not in get_labels(sim.get_hand(sim.ana))


async def test_third_game_seven_computers_get_distinct_names(sim):
    await sim.start_game("highcard", user_count=1, computers=7)
    assert "(" not in get_text(await sim.play_to_end())


@pytest.mark.parametrize("command", ["help", "hand", "history", "stats"])
async def test_shared_messages_list_third_game(sim, command):
    assert "`/phase10 start`, `/uno start` or `/highcard start`" in get_response_text(await sim.slash(sim.ana, command))


async def test_third_game_without_lesson_offers_none(sim):
    labels = get_labels((await sim.slash(sim.ana, "help")).response)
    assert "Phase 10" in labels and "High Card" not in labels
    await sim.open_lobby("highcard")
    assert "How to play" not in get_labels(sim.find_public("Join"))
