from testkit.loopback import rate_limits
from testkit.loopback.rate_limits import RateLimits


def count_refusals(limits, request_count, route, **path):
    return sum(limits.check_request(route, path).error_body is not None for _ in range(request_count))


def test_rate_limits_refuse_excess_requests_until_window_resets(monkeypatch):
    limits = RateLimits()
    for now in (0, 5):
        with monkeypatch.context() as patch:
            patch.setattr(rate_limits.time, "monotonic", lambda now=now: now)
            assert count_refusals(limits, 3, "post", channel="1") + count_refusals(limits, 3, "edit", channel="1") == 1
            assert count_refusals(limits, 46, "delete", channel="1") == 2
            assert count_refusals(limits, 8, "edit_by_token", token="a") == 3
            assert (
                count_refusals(limits, 5, "create_followup", token="b")
                + count_refusals(limits, 9, "create_response", token="a")
                == 0
            )
    assert limits.rejection_counts == {"channel": 2, "global": 4, "token": 6}
