"""Table state transitions: functions that mutate a `Draft` or raise `RefusedError`."""
