"""Persistence, in SQLite or PostgreSQL.

Private: nothing here is part of the public Python API.
"""
