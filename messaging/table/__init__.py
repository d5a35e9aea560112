"""Keeps each table's messages up to date. `TablePublisher` is the entry point."""
