"""Game results, and the ratings, leaderboards and statistics derived from them."""
