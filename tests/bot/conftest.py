from testkit.loopback.fixtures import loopback  # noqa: F401
