"""`/settings`, for a user and for a guild, and `/forget-me`."""
