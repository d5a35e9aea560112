"""Prometheus metrics for interactions and Discord API calls. No label contains an id."""

from prometheus_client import Counter, Histogram

_LATENCY_BUCKETS_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 5, 10, 30)

INTERACTIONS = Counter("cardtable_taps", "Taps and commands, by how they ended", ["outcome"])
RESPONSE_SECONDS = Histogram(
    "cardtable_answer_seconds", "From a tap's arrival until Discord has its answer", buckets=_LATENCY_BUCKETS_SECONDS
)
API_CALLS = Counter("cardtable_calls", "Calls to Discord", ["token"])
API_CALL_FAILURES = Counter(
    "cardtable_call_failures", "Calls that Discord refused or never answered", ["token", "status"]
)
QUEUE_SECONDS = Histogram(
    "cardtable_queue_seconds",
    "How long each call with the bot's token waited for its turn",
    buckets=_LATENCY_BUCKETS_SECONDS,
)
