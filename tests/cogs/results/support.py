"""Stored results for the leaderboard tests."""

from storage.player_store import Player, upsert_player
from tests.storage.finished_games import build_seat_result, store_result


async def populate_leaderboard(sim, name_template="Player {}"):
    """Store contested and solo results of both games for 24 players. Ana ranks last, and Binh 23rd."""
    database = sim.bot.database
    players = [Player(player_id, player_id, name_template.format(player_id)) for player_id in range(1, 23)]
    players += [Player(23, sim.binh.id, "Binh"), Player(24, sim.ana.id, "Ana")]
    for player in players:
        await database.run_transaction(
            lambda connection, player=player: upsert_player(connection, sim.guild.id, player)
        )
    for game in ("uno", "phase10"):
        store_kwargs = {"guild": sim.guild.id, "game": game, "ended_at": sim.env.now().timestamp()}
        await store_result(database, *range(1, 25), **store_kwargs)
        await store_result(
            database,
            *(build_seat_result(player_id, player_id, contested=False) for player_id in range(1, 25)),
            **store_kwargs,
        )
