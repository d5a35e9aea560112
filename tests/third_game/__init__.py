"""High Card: a minimal game that shows what a new game needs, and that shared code supports it."""
