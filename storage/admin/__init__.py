"""Database operations for the command line."""
