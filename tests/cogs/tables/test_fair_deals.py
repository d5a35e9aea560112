import hashlib
import json
import re

import pytest

from bot.cli import main
from testkit.simulated_guild import get_response_text, get_text
from tests.cogs.support import download_record, request_record

parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


@pytest.fixture
def replay(tmp_path, capsys):
    def run_replay(record):
        path = tmp_path / "record.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        status = main(["replay", str(path)])
        output = capsys.readouterr()
        assert bool(output.err) == bool(status) != bool(output.out)
        return output.out or output.err

    return run_replay


@pytest.fixture
async def record(sim):
    await sim.start_game("uno", user_count=3)
    session = await sim.get_session()
    for _ in range(4):
        await sim.play_turn()
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    for member in (sim.ana, sim.binh):
        await sim.run_and_confirm(member, "table end", "Score it now")
    return json.loads(await download_record(sim, session))


@parametrize_games
async def test_seed_hash_at_deal_matches_seed_revealed_at_end(sim, replay, game):
    await sim.start_game(game, user_count=1, computers=2, **({"phases": 1} if game == "phase10" else {}))
    session = await sim.get_session()
    await sim.tap_public(sim.citra, "Details")
    details_pages = await sim.read_pages(sim.citra, sim.get_hand(sim.citra))
    seed_hash = re.search("Seed hash: (\\w{64})", "\n".join(details_pages))[1]
    assert "Seed" not in get_text(sim.find_public("My hand")) + get_text(await sim.play_to_end())
    seed = re.search("Seed: (\\w{64})", await sim.read_details(sim.citra))[1]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == seed_hash

    output = replay(await download_record(sim, session))
    assert all(expected in output for expected in (seed_hash, "all from the seed", "are legal", "Ana ", "Chip "))


async def test_seed_of_running_or_paused_game_is_never_sent(sim):
    await sim.start_game("uno")
    session = await sim.get_session()
    assert "not ended yet" in get_response_text(await request_record(sim, session))
    for member in sim.seated_users:
        await sim.slash(member, "table pause")
    assert "not ended yet" in get_response_text(await request_record(sim, session))
    assert "Seed hash" in await sim.read_details(sim.citra)
    assert not any(session.seed.hex() in str(call.json) for call in sim.env.http_requests)


async def test_replay_accepts_editor_encodings_and_line_endings(record, replay):
    output = replay(record)
    assert "Citra gave up their seat" in output
    for encoding in ("utf-8-sig", "utf-16"):
        assert replay(json.dumps(record, indent=2).replace("\n", "\r\n").encode(encoding)) == output


async def test_replay_after_rules_revision_verifies_shuffles_only(record, replay):
    record["revision"] -= 1
    record["moves"][1] |= {"action": {"type": "Retired"}, "events": [{"type": "Retired"}]}
    output = replay(record)
    assert all(expected in output for expected in ("all from the seed", "Moves: not checked", "Retired", "dealt"))


async def test_replay_of_forged_or_corrupt_record_reports_cause(record, replay):
    def with_move(move_index, **changes):
        moves = [*record["moves"]]
        moves[move_index] = moves[move_index] | changes
        return record | {"moves": moves}

    other_seed = {"seed": "00" * 32, "seed_hash": hashlib.sha256(bytes(32)).hexdigest()}
    (shuffle,) = record["moves"][0]["shuffles"]
    stacked_deck = shuffle | {"cards": sorted(shuffle["cards"])}
    better_score = [seat | {"score": 0} for seat in record["seats"]]
    for forged, expected_error in [
        (record | {"seed": "00" * 32}, "seed is wrong"),
        (record | other_seed, "does not come from its seed"),
        (with_move(0, shuffles=[stacked_deck]) | {"revision": 0}, "does not come from its seed"),
        (with_move(1, seat=(record["moves"][1]["seat"] + 1) % 3), "step 1 is an illegal move"),
        (with_move(1, seat=-1), "no such seat"),
        (with_move(1, action={"type": "Play", "card": "X99"}), "step 1 is an illegal move"),
        (with_move(1, kind="deal"), "the hand was not over"),
        (with_move(0, events=[]), "not what the rules make"),
        (record | {"seats": better_score}, "its result is not"),
        (record | {"moves": record["moves"][:-1]}, "truncated"),
        (record | {"stopped_early": False}, "truncated"),
        (json.dumps(record).encode()[:-40], "truncated"),
        (b" " * 5_000_001, "too large"),
        (b"\x89PNG", "not JSON"),
        (b"[" * 100_000, "refused"),
        ({"hello": 1}, "not a Cardtable record"),
        (record | {"format": 2}, "newer Cardtable"),
        (record | {"game": "poker"}, "unknown game"),
    ]:
        assert expected_error in replay(forged)


def test_replay_of_missing_file_reports_error(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "nothing.json")]) == 1
    assert "Cannot read" in capsys.readouterr().err
