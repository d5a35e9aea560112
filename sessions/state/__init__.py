"""Persisted table state. Class tags, field names and enum values define the snapshot format."""
