import pytest

from storage.factory import open_database
from storage.player_store import Player
from storage.results import ratings, stats, totals
from storage.results.stats import CounterStats, HeadToHead, WinRecord
from tests.past_games import build_seat, record_result

ANA, BINH, CITRA = (Player(key, 100 + key, name) for key, name in enumerate(("Ana", "Binh", "Citra"), 1))


@pytest.fixture
async def database(tmp_path):
    database = await open_database(tmp_path / "stats.db")
    yield database
    await database.close()


async def store_duels(database, outcomes):
    for outcome in outcomes:
        await record_result(
            database, 1, "uno", build_seat(ANA, 1 + (outcome == "L")), build_seat(BINH, 1 + (outcome == "W"))
        )


async def load_career(database, game="uno"):
    return await stats.load_player_stats(database, ANA.player_id, game, BINH.player_id)


async def test_streak_resets_on_loss_and_keeps_best(database):
    await store_duels(database, "WWWLWW")
    assert (await load_career(database)).contested == WinRecord(games=6, wins=5, streak=2, best_streak=3)


async def test_career_separates_games_and_solo_play(database):
    await store_duels(database, "W")
    await record_result(database, 1, "uno", build_seat(ANA, 2), build_seat("easy", 1))
    career = await load_career(database)
    assert (career.contested, career.solo) == (WinRecord(1, 1, 1, 1), WinRecord(1, 0, 0, 0))
    assert await load_career(database, "phase10") is None


async def test_head_to_head_compares_places_and_excludes_late_joiners(database):
    await store_duels(database, "LT")
    await record_result(database, 1, "uno", build_seat(CITRA, 1), build_seat(ANA, 2), build_seat(BINH, 3))
    await record_result(
        database, 1, "uno", build_seat(ANA, 1), build_seat(CITRA, 2), build_seat(BINH, 3, contested=False)
    )
    assert (await load_career(database)).head_to_head == HeadToHead(ahead=1, behind=1, tied=1)


async def test_level_win_requires_beating_every_computer_of_level(database):
    await record_result(
        database, 1, "uno", build_seat("expert", 1), build_seat(ANA, 2), build_seat("expert", 3), build_seat("easy", 4)
    )
    assert (await load_career(database)).by_computer_level == {
        "easy": HeadToHead(1, 0, 0),
        "expert": HeadToHead(0, 1, 0),
    }


async def test_counter_covers_only_games_where_player_incremented_it(database):
    for score, exit, stack in ((90, None, 4), (70, None, 10), (5, None, 0), (1, "away", 30)):
        await record_result(database, 1, "uno", build_seat(ANA, 1, score, exit, stack=stack), build_seat("easy", 2))
    assert (await load_career(database)).counters == {"stack": CounterStats(total=14, highest=10, lowest_score=70)}


async def test_rating_history_spans_latest_rated_games(database, monkeypatch):
    await store_duels(database, "WWL")
    await record_result(database, 1, "uno", build_seat(ANA, 1), build_seat(BINH, 2), cut_short=True)
    start, first, second, third = (await load_career(database)).ratings
    assert start < first < second > third == (await ratings.load_rating(database, ANA.player_id, "uno")).value
    monkeypatch.setattr(stats, "RATING_HISTORY_LENGTH", 2)
    assert (await load_career(database)).ratings == [first, second, third]


async def test_totals_rebuild_matches_incremental_totals(database):
    await store_duels(database, "WWLTW")
    await record_result(database, 1, "uno", build_seat(ANA, 2, 7, stack=6), build_seat("easy", 1))
    incremental_career = await load_career(database)
    for table in ("player_runs", "player_counts", "player_rivalries"):
        await database.write(f"DELETE FROM {table}")
    await database.run_transaction(lambda connection: totals.rebuild_player(connection, ANA.player_id))
    assert await load_career(database) == incremental_career
