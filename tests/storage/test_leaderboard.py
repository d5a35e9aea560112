from datetime import datetime

import pytest

from cogs.results.leaderboard import load_board
from storage.results.leaderboard import LeaderboardKey
from tests.storage.finished_games import build_seat_result, erase_player, store_result
from ui.translator import Translator


def parse_utc(iso_time):
    return datetime.fromisoformat(f"{iso_time}Z").timestamp()


async def read_rows(database, period="all", *, guild=1, contested=True, now=0):
    leaderboard = await load_board(
        database, LeaderboardKey(guild, "uno", period, contested), now, 0, 10, 0, Translator()
    )
    return [(int(row.name.split()[1]), row.entrant.wins, row.entrant.games) for row in leaderboard.rows]


async def test_leaderboard_sorts_all_time_by_rating_and_week_by_wins(database):
    await store_result(database, 1, 2)
    for _ in range(2):
        await store_result(database, 3, 2, cut_short=True)
    assert await read_rows(database) == [(1, 1, 1), (2, 0, 3), (3, 2, 2)]
    assert await read_rows(database, "week") == [(3, 2, 2), (1, 1, 1), (2, 0, 3)]


@pytest.mark.parametrize(
    ("period", "period_end", "next_period_start"),
    [("week", "2027-01-03T23:59:59", "2027-01-04T00:00"), ("month", "2026-12-31T23:59:59", "2027-01-01T00:00")],
)
async def test_leaderboard_period_resets_at_midnight_utc(database, period, period_end, next_period_start):
    await store_result(database, 1, 2, ended_at=parse_utc(period_end))
    assert await read_rows(database, period, now=parse_utc(period_end)) == [(1, 1, 1), (2, 0, 1)]
    assert await read_rows(database, period, now=parse_utc(next_period_start)) == []
    await store_result(database, 3, 1, ended_at=parse_utc(next_period_start))
    await store_result(database, 1, 3, ended_at=parse_utc(period_end))
    assert await read_rows(database, period, now=parse_utc(next_period_start)) == [(3, 1, 1), (1, 0, 1)]


async def test_leaderboard_separates_guilds_games_and_solo_play(database):
    await store_result(database, 1, 2)
    await store_result(database, 3, 4, guild=2)
    await store_result(database, 5, 6, game="phase10")
    await store_result(
        database, build_seat_result(None, 1, level="easy", contested=False), build_seat_result(1, 2, contested=False)
    )
    assert await read_rows(database) == [(1, 1, 1), (2, 0, 1)]
    assert await read_rows(database, guild=2) == [(3, 1, 1), (4, 0, 1)]
    assert await read_rows(database, contested=False) == [(1, 0, 1)]


@pytest.mark.parametrize("period", ["all", "week", "month"])
async def test_leaderboard_forgotten_player_leaves_no_gap(database, period):
    await store_result(database, 1, 2)
    await erase_player(database, 1)
    (row,) = (await load_board(database, LeaderboardKey(1, "uno", period, True), 0, 0, 10, 0, Translator())).rows
    assert (row.place, row.name, row.entrant.rating.value) == (1, "Player 2", 950)


@pytest.mark.parametrize(
    ("requested_page", "expected_page", "positions"),
    [(0, 0, [1, 2, 3]), (1, 1, [3, 4]), (2, 2, [3, 5]), (9, 0, [1, 2, 3])],
)
async def test_leaderboard_every_page_has_viewer_row_once(database, requested_page, expected_page, positions):
    await store_result(database, 1, 2, 3, 4, 5)
    leaderboard = await load_board(
        database, LeaderboardKey(1, "uno", "all", True), 0, requested_page, 2, 3, Translator()
    )
    assert (leaderboard.page.page_index, leaderboard.page.page_count, [row.place for row in leaderboard.rows]) == (
        expected_page,
        3,
        positions,
    )
    assert [row.name for row in leaderboard.rows if row.is_viewer] == ["Player 3"]
