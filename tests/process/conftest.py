from tests.loopback.fixtures import loopback  # noqa: F401
