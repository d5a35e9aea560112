"""Helpers that store generated results through the same code as a finished game."""

from secrets import token_hex

from storage import player_store
from storage.results import recording
from storage.results.recording import GameResult, SeatResult
from tests.games.uno.support import UnoTable


def build_seat(participant, place, score=0, exit=None, contested=None, **counters):
    """`participant` is a `Player` or a computer level. By default, `contested` is derived from the other
    seats.
    """
    return participant, place, score, exit, contested, counters


async def record_result(database, guild_id, game, *seats, cut_short=False, ended_at=1_790_000_000.0):
    humans = [participant for participant, *_ in seats if not isinstance(participant, str)]
    outcomes = tuple(
        SeatResult(
            player_id=participant.player_id if participant in humans else None,
            level=None if participant in humans else participant,
            place=place,
            score=score,
            exit=exit,
            contested=participant in humans and len(humans) > 1 if contested is None else contested,
            is_place_earned=False,
            counters=counters,
        )
        for participant, place, score, exit, contested, counters in seats
    )

    def write_result(connection):
        for player in humans:
            player_store.upsert_player(connection, guild_id, player)
        result = GameResult(ended_at, "finished", cut_short, outcomes)
        recording.record_result(connection, token_hex(6), guild_id, game, result)

    await database.run_transaction(write_result)


async def get_player(sim, member):
    return await player_store.resolve_player(sim.bot.database, sim.guild.id, member.id, member.name)


async def record_guild_result(sim, game, *finishers, **options):
    """Store a result in the guild of `sim`. `finishers` are members or computer levels, best first."""
    seats = [
        build_seat(participant if isinstance(participant, str) else await get_player(sim, participant), place)
        for place, participant in enumerate(finishers, 1)
    ]
    await record_result(sim.bot.database, sim.guild.id, game, *seats, **options)


async def play_quick_win(sim):
    """Finish the running No Mercy game with a rated result whose places follow seat order."""
    await sim.play_until_all_moved()
    other_hands = [
        " ".join(["B2", "B3", "B4", "B6", "B8", "B9"][: seat + 1]) for seat in range(1, len(sim.seated_users))
    ]
    await sim.set_game_state(UnoTable("R1", *other_hands, ending="first-out").state)
    await sim.tap_in_hand(sim.seated_users[0], "Red 1")
