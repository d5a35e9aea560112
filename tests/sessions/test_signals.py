from itertools import permutations

import pytest

from sessions.signals import ListenerOrder, Signal


@pytest.mark.parametrize("subscription_order", list(permutations(["REPOSITORY", "PUBLISHER", "FEATURE"])))
def test_emit_with_any_subscription_order_follows_listener_order(subscription_order):
    signal, calls = Signal(), []
    for name in subscription_order:
        signal.subscribe(lambda payload, name=name: calls.append((name, payload)), ListenerOrder[name])
    signal.emit(7)
    assert calls == [("REPOSITORY", 7), ("PUBLISHER", 7), ("FEATURE", 7)]


def test_emit_with_failing_listener_logs_and_calls_the_rest(caplog):
    signal, payloads = Signal(), []
    signal.subscribe(lambda payload: 1 / payload)
    signal.subscribe(payloads.append)
    signal.emit(0, "table abc")
    assert payloads == [0]
    assert "A listener of table abc failed" in caplog.text
