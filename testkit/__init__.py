"""Shared code for tests and benchmarks: two Discord simulators, and scripted users for them."""
