"""A seeded random walk over every command and button that checks cross-feature invariants."""
