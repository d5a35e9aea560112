import asyncio
from itertools import accumulate, pairwise, product
from random import Random

import pytest

from bot.cli.database import rebuild_ratings
from storage.errors import ConstraintError, StorageError
from storage.results import recount
from storage.results.ratings import PROVISIONAL_GAME_COUNT, Rating, Skill, compute_skills, load_rating
from storage.sqlite.instance_lock import acquire_instance_lock
from tests.storage.finished_games import build_seat_result, erase_player, store_result


async def get_rating_changes(database, *seats, **options):
    return [seat_result.rating_change for seat_result in (await store_result(database, *seats, **options)).seats]


async def read_rating_tables(database):
    return [await database.read(f"SELECT * FROM {table} ORDER BY 1, 2") for table in ("ratings", "result_seats")]


async def test_rating_starts_at_1000_and_is_separate_per_game(database):
    assert await get_rating_changes(database, 1, 2) == [50, -50]
    assert await load_rating(database, 1, "uno") == Rating(1050, is_provisional=True)
    assert await load_rating(database, 1, "phase10") is None


async def test_rating_gain_follows_place_and_is_equal_for_ties(database):
    first, second, tied, last = await get_rating_changes(database, 1, 2, build_seat_result(3, 2), 4)
    assert first > second == tied > last


async def test_rating_is_provisional_for_first_games(database):
    for _ in range(PROVISIONAL_GAME_COUNT):
        rating = await load_rating(database, 1, "uno")
        assert rating is None or rating.is_provisional
        await store_result(database, 1, 2)
    assert not (await load_rating(database, 1, "uno")).is_provisional


async def test_rating_excludes_computers_and_late_joiners(database):
    computer, late_joiner = (
        build_seat_result(None, 1, level="easy", contested=False),
        build_seat_result(9, 3, contested=False),
    )
    assert await get_rating_changes(database, computer, 1, late_joiner, 2) == [None, 50, None, -50]


async def test_rating_ignores_game_cut_short(database):
    assert await get_rating_changes(database, 1, 2, cut_short=True) == [None, None]
    assert await load_rating(database, 1, "uno") is None


async def test_rating_after_kick_penalizes_only_kicked_player(database):
    assert await get_rating_changes(database, 1, build_seat_result(2, 2, exit="kicked", forfeited=True)) == [0, -50]
    winner, loser, kicked = await get_rating_changes(
        database, 3, 4, build_seat_result(5, 3, exit="kicked", forfeited=True)
    )
    assert 0 < winner <= 50 and loser == -50 and kicked < 0


async def test_rating_after_kicking_winner_keeps_loss(database):
    assert await get_rating_changes(database, build_seat_result(1, 1, exit="kicked", is_place_earned=True), 2) == [
        50,
        -50,
    ]


async def test_rating_of_forfeited_seat_never_increases(database):
    away, left = (
        build_seat_result(1, 1, exit="away", forfeited=True),
        build_seat_result(2, 2, exit="left", forfeited=True),
    )
    assert await get_rating_changes(database, away, left) == [0, 0]


async def test_rating_with_stand_in_ahead_equals_game_without_it(database):
    stand_in = build_seat_result(9, 1, exit="away", forfeited=True)
    assert await get_rating_changes(database, stand_in, 1, 2) == [0, 50, -50]


async def test_rating_of_tied_players_is_mean_of_their_places(database):
    places = [1, 2, 2, 2, 5, 6]
    assert await get_rating_changes(database, *map(build_seat_result, range(1, 7), places)) == [
        48,
        21,
        21,
        21,
        -26,
        -84,
    ]


@pytest.mark.parametrize("player_count", range(2, 7))
def test_rating_among_equals_never_rises_with_worse_place(player_count):
    for is_tied in product([False, True], repeat=player_count - 1):
        places = list(accumulate((not tied for tied in is_tied), initial=1))
        ratings = [round(skill.mu, 6) for skill in compute_skills([Skill()] * player_count, places)]
        assert [left > right for left, right in pairwise(ratings)] == [not tied for tied in is_tied]


async def test_rating_for_place_earned_before_leaving_increases(database):
    assert await get_rating_changes(database, build_seat_result(1, 1, exit="left", is_place_earned=True), 2) == [
        50,
        -50,
    ]


async def test_result_retried_after_batch_failure_counts_once(database):
    stored, failed = await asyncio.gather(
        store_result(database, 1, 2), database.write("INSERT INTO ratings (player) VALUES (1)"), return_exceptions=True
    )
    assert isinstance(failed, ConstraintError) and stored.seats[0].rating == 1050
    assert await database.read("SELECT DISTINCT games FROM tallies") == [(1,)]


async def test_rebuild_after_forgetting_player_gives_same_ratings(database, monkeypatch):
    monkeypatch.setattr(recount, "_RESULTS_PER_BATCH", 7)
    random = Random(1)
    for _ in range(60):
        seats = [
            build_seat_result(
                player_id,
                random.randint(1, 4),
                exit=(exit := random.choice([None, None, "kicked", "away"])),
                forfeited=bool(exit),
            )
            for player_id in random.sample(range(1, 9), random.randint(2, 6))
        ]
        await store_result(database, *seats, game=random.choice(["uno", "phase10"]), cut_short=random.random() < 0.1)
    before = await read_rating_tables(database)
    await erase_player(database, 3)
    await database.write("UPDATE ratings SET mu = 0")
    await database.write("UPDATE result_seats SET rating = NULL, rating_change = NULL")

    await recount.request_all_recounts(database)
    for guild_id in await recount.list_pending_guilds(database):
        await recount.recount_guild(database, guild_id)
    assert await read_rating_tables(database) == before


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_rebuild_ratings_requires_existing_unlocked_database(database, tmp_path):
    path = tmp_path / "cardtable.db"
    await store_result(database, 1, 2)
    await database.write("DELETE FROM ratings")
    with pytest.raises(StorageError, match="no database"):
        await rebuild_ratings(tmp_path / "other.db")
    with acquire_instance_lock(path), pytest.raises(StorageError, match="already running"):
        await rebuild_ratings(path)
    await rebuild_ratings(path)
    assert (await load_rating(database, 1, "uno")).value == 1050
