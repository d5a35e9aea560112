"""The daily deal: one hand against three experts, identical for all, with no channel or timeout."""
