"""Tables in channels: creation, lobbies, moves, votes, rematches, `/hand` and `/games`."""
