"""Plays full games against a bot process, while killing it and injecting Discord API failures."""
