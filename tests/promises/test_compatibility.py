"""The two guarantees of docs/compatibility.md. Never edit a fixture, or remove a line from public.txt."""

import json

import pytest

from bot.cli import main
from testkit.simulated_guild import get_labels, get_moves, get_response_text, get_text
from tests.promises.released import CURRENT_FIXTURE_NAME, FIXTURES, PUBLIC_SURFACE_PATH, open_fixed_id_guild
from tests.promises.surface import get_public_surface

RELEASES = sorted(FIXTURES.iterdir())
parametrize_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
REGENERATE_HINT = "Run `python -m tests.promises.released`."


async def test_public_surface_matches_public_txt(sim):
    listed_lines, current_lines = set(PUBLIC_SURFACE_PATH.read_text("utf-8").splitlines()), get_public_surface(sim)
    assert listed_lines - current_lines == set()
    assert current_lines - listed_lines == set(), REGENERATE_HINT


def test_current_formats_have_fixture():
    assert (FIXTURES / CURRENT_FIXTURE_NAME).is_dir(), REGENERATE_HINT


@pytest.mark.parametrize(
    ("release", "game", "ending"),
    [
        pytest.param(release, game, ending, id=f"{game}-{release.name}")
        for release in RELEASES
        for game, ending in json.loads((release / "endings.json").read_text("utf-8")).items()
    ],
)
async def test_stored_game_with_old_button_ids_reaches_same_result(tmp_path, release, game, ending, location):
    async with open_fixed_id_guild(tmp_path / "cardtable.db", release / "database.sql", location) as sim:
        sim.channel = sim.channels[game]
        session, member_by_name = await sim.get_session(), {member.name: member for member in sim.seated_users}
        for member in sim.seated_users:
            await sim.slash(member, "hand")
        for name, custom_id in ending["taps"]:
            await sim.send_tap(member_by_name[name], sim.get_hand(member_by_name[name]), custom_id)
        assert [[seat.place, seat.score] for seat in session.table.result.seats] == ending["result"]


@parametrize_release
async def test_stored_lobby_pause_result_and_settings_load(tmp_path, release, location):
    async with open_fixed_id_guild(tmp_path / "cardtable.db", release / "database.sql", location) as sim:
        sim.channel = sim.channels["lobby"]
        await sim.tap_public(sim.ana, "Start")
        assert "Chip" in await sim.read_details(sim.ana)
        assert (await sim.get_session()).table.stage.name == "playing"

        sim.channel = sim.channels["paused"]
        for member in sim.seated_users:
            await sim.run_and_confirm(member, "table resume", "Resume")
        assert "🤖 expert" in await sim.read_details(sim.ana)
        assert (await sim.get_session()).table.stage.name == "playing"

        sim.channel = sim.channels["finished"]
        assert "1050" in get_text((await sim.slash(sim.ana, "leaderboard")).response)
        assert "Phase 10" in get_text((await sim.slash(sim.ana, "history")).response)
        await sim.open_lobby("uno")
        assert "2 minutes a turn" in get_text(sim.find_public("Join"))
        assert sim.env.bot.services.preferences.get_preferences(sim.binh.id).pings == "always"


@pytest.mark.parametrize("release", [path for path in RELEASES if not path.name.startswith("schema-6-")])
async def test_stored_event_and_daily_in_progress_load(tmp_path, release, location):
    async with open_fixed_id_guild(tmp_path / "cardtable.db", release / "database.sql", location) as sim:
        standings_text = get_response_text(await sim.slash(sim.ana, "event show"))
        assert "Winter" in standings_text and "Ana" in standings_text
        daily = (await sim.slash(sim.ana, "daily")).response
        await sim.tap(sim.ana, daily, "Continue")
        assert get_moves(daily)


@pytest.mark.parametrize("release", [path for path in RELEASES if int(path.name.split("-")[1]) >= 17])
async def test_stored_tournament_continues_to_final(tmp_path, release, location):
    async with open_fixed_id_guild(tmp_path / "cardtable.db", release / "database.sql", location) as sim:
        sim.channel, manager = sim.channels["cup"], sim.add_user("Manager", manage_guild=True)
        prompt = (await sim.tap_public(manager, "Score a table")).response
        await sim.tap(manager, prompt, get_labels(prompt)[0])
        await sim.tap_public(manager, "Final")
        session = await sim.get_session()
        assert not session.table.has_ended and {
            session.players[player_id].name for player_id in session.table.participant_ids
        } == {"Ana", "Binh"}


@parametrize_release
def test_released_record_replays(release, capsys):
    assert main(["replay", str(release / "record.json")]) == 0
    assert "all from the seed" in capsys.readouterr().out


@parametrize_release
async def test_forget_me_removes_player_from_every_stored_table(tmp_path, release, location):
    async with open_fixed_id_guild(tmp_path / "cardtable.db", release / "database.sql", location) as sim:
        await sim.run_and_confirm(sim.binh, "forget-me", "Yes, forget me")
        for name in ("uno", "phase10", "paused", "lobby"):
            session = await sim.bot.services.tables.find_in_channel(sim.guild.id, sim.channels[name].id)
            assert session is None or [
                session.players[player_id].name for player_id in session.table.participant_ids
            ] == ["Ana"]
