"""The periods that results are counted in. Each begins at midnight UTC."""

from datetime import UTC, datetime, timedelta
from typing import Literal, get_args

DAY_SECONDS = 24 * 3600
Period = Literal["all", "week", "month", "last-month"]
PERIODS: tuple[Period, ...] = get_args(Period)


def to_day_number(timestamp: float) -> int:
    """Return the number of whole days since 1970."""
    return int(timestamp // DAY_SECONDS)


def get_period_start(period: Period, timestamp: float) -> int:
    """Return when the period began. Weeks start on Monday, and months on the 1st."""
    day = datetime.fromtimestamp(timestamp, UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    if period == "all":
        return 0
    if period == "last-month":
        return get_period_start("month", get_period_start("month", timestamp) - 1)
    return int((day - timedelta(days=day.weekday()) if period == "week" else day.replace(day=1)).timestamp())
