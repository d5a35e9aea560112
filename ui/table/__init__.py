"""Renders the game-independent messages of a table."""
