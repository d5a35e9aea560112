"""Trains the No Mercy expert: `python -m training.uno`."""
