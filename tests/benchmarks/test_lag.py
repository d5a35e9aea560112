"""The load benchmark's measurement of message update lag."""

from benchmarks.load.lag import PUBLIC_VIEWER_ID, Delays, LagTracker, Turn

ANA, BINH = 1, 2


def build_lag_after_first_turn():
    """Ana ends her turn with a tap at time 10, and her hand message updates at time 11."""
    delays = Delays()
    lag = LagTracker([ANA, BINH], delays)
    for reader in (PUBLIC_VIEWER_ID, ANA, BINH):
        lag.record_update(reader, Turn("Ana", "60"), 0, None)
    lag.record_update(ANA, Turn("Binh", "70"), 11, 10)
    return lag, delays


def test_lag_turn_is_timed_from_tap_to_last_hand_update():
    lag, delays = build_lag_after_first_turn()
    lag.record_update(PUBLIC_VIEWER_ID, Turn("Binh", "70"), 12, None)
    lag.record_update(BINH, Turn("Binh", "70"), 15, None)
    assert delays == Delays(hands=[5], tables=[2])


def test_lag_stale_message_counts_until_close():
    lag, delays = build_lag_after_first_turn()
    lag.close(30)
    assert delays == Delays(hands=[20], tables=[20])


def test_lag_deadline_reset_by_ping_ends_no_turn():
    lag, delays = build_lag_after_first_turn()
    for reader in (PUBLIC_VIEWER_ID, ANA, BINH):
        lag.record_update(reader, Turn("Binh", "85"), 25, None)
    assert delays == Delays(hands=[15], tables=[15])
