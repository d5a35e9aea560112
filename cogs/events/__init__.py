"""Events: open competitions and tournaments, each with its own points, board and podium."""
