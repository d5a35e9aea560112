"""Plays a thousand tables against a bot process, and compares its cost with a baseline client's."""
