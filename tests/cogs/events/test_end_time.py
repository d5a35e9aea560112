from datetime import datetime

import pytest

from cogs.events.end_time import parse_end_time
from sessions.errors import RefusedError

DAY = 24 * 3600
NEW_YEAR = 1_767_225_600
FRIDAY_NOON = datetime.fromisoformat("2027-01-08T12:00Z").timestamp()


@pytest.mark.parametrize(
    ("text", "expected", "needs_confirmation"),
    [
        ("demain 20h CET", "2027-01-09T19:00Z", False),
        ("domingo às 20h BRT", "2027-01-10T23:00Z", False),
        ("tomorrow midnight", "2027-01-10T00:00Z", True),
        ("15.02.", "2027-02-16T00:00Z", False),
        ("31/01/2027", "2027-02-01T00:00Z", False),
        ("2027-07-10 20:00 Europe/London", "2027-07-10T19:00Z", False),
        ("2027-03-31 21:00", "2027-03-31T21:00Z", True),
        ("in 4 hours", "2027-01-08T16:00Z", False),
    ],
)
def test_parse_end_time_day_time_and_zone_returns_timestamp_and_flag(text, expected, needs_confirmation):
    expected_timestamp = datetime.fromisoformat(expected).timestamp()
    assert parse_end_time(text, FRIDAY_NOON) == (expected_timestamp, needs_confirmation)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("12H", 0.5),
        ("2h30m", 2.5 / 24),
        ("eine Woche", 7),
        ("dos horas", 2 / 24),
        ("ngày mai 21h", 1.875),
        ("18 Uhr", 0.75),
        ("à 2h15 mar.", 5 + 2.25 / 24),
        ("jusqu’à 18h", 0.75),
        ("tomorrow 12:30 a.m.", 1 + 0.5 / 24),
        ("18:00 am Freitag", 1.75),
        ("Friday, January 2nd", 2),
        ("18h30 minggu", 3 + 18.5 / 24),
        ("2026-01-02T03:00:00-03:00", 1.25),
        ("tomorrow 11:30 (UTC+5:30)", 1.25),
        (" 2  weeks", 14),
        ("３ hari", 3),
        ("month", 31),
        ("2026-01-02", 2),
        ("2h15m", 2.25 / 24),
        ("in 6 hours", 0.25),
        ("1 year", 365),
        ("2026-01-03 18:00", 2.75),
        ("2026-01-03 19:00 +01:00", 2.75),
        (f"<t:{NEW_YEAR + DAY}:R>", 1),
        ("1,5h", 1.5 / 24),
        ("90m", 1.5 / 24),
        ("1w", 7),
        ("1d 6h", 1.25),
        ("demain 18h", 1.75),
        ("amanhã às 18h", 1.75),
        ("31/01/2026 1h30", 30 + 1.5 / 24),
        ("morgen 18 Uhr", 1.75),
        ("hasta el viernes", 2),
        ("até sexta", 2),
        ("bis Monatsende", 31),
        ("in 2 Wochen", 14),
        ("today", 1),
        ("tomorrow", 2),
        ("2026-01-02T00:00:00Z", 1),
        ("until friday", 2),
        ("31/01/2026", 31),
        ("2 tuần", 14),
        ("tomorrow 6pm", 1.75),
        ("end of the month", 31),
        ("thursday 18:00", 0.75),
        ("thursday", 8),
        ("january 1", 1),
        ("10pm EST", 3 / 24),
        ("tomorrow 9pm UTC +3", 1.75),
        ("21:00 UTC +3", 0.75),
        ("thứ 6 18:00", 1.75),
        ("thứ 7 18:00", 2.75),
        ("18h thứ 7", 2.75),
        ("18h demain", 1.75),
        ("2h and 15m", 2.25 / 24),
        ("6h from now", 0.25),
        ("2026-01-02 UTC+6", 1.75),
        ("tomorrow 6.00pm", 1.75),
        ("besok 18.00", 1.75),
        ("besok jam 18:00", 1.75),
        ("1.50 days", 1.5),
        ("2 heures et 15 minutes", 2.25 / 24),
    ],
)
def test_parse_end_time_duration_or_date_returns_timestamp(text, days):
    assert parse_end_time(text, NEW_YEAR)[0] == NEW_YEAR + days * DAY


@pytest.mark.parametrize(
    "text",
    [
        "3m",
        "1y 3m",
        "20h30",
        "20h",
        "9.00 Mo",
        "2 heures 30",
        "15.02",
        "9.30 minggu",
        "tomorrow evening 7:30",
        "tonight 7:30",
        "9:00 de la mañana",
        "9:00 am Morgen",
        "tối mai 7h",
        "next friday",
        "tomorrow 1.5",
        "at 10 30",
        "8:00-10:00",
        "tomorrow 21:00 CET EST",
        "tomorrow 21:00 Etc/GMT+3",
        "tomorrow 21:00 Europe/Nowhere",
        "monday 2026-01-02",
        "30 february",
        "1.5 months",
        "2h 3h",
        "2026-03-29 02:30 Europe/Berlin",
        "2026-10-25 02:30 Europe/Berlin",
        "UTC",
        "until",
        "7",
        "March",
        "2h30",
        "5.3.",
        "5.3",
        "1j",
        "tomorrow at 9",
        "2 hours 30",
        "2 Stunden 30",
        "2:30 hours",
        "1:30h",
        "2026-07-09 21:00 ET",
        "21:00 IST",
        "9pm ET friday",
        "9pm (PT)",
        "tomorrow 2130",
        "1/2",
        "3/4 21:00",
        "in 3m",
        "1,000 minutes",
        "0001-01-01 00:00 +14:00",
        "1/2/2026",
        "0h",
        "2025-12-30",
        "9999-12-31",
        "999 weeks",
        "",
    ],
)
def test_parse_end_time_ambiguous_or_invalid_text_is_refused(text):
    with pytest.raises(RefusedError):
        parse_end_time(text, NEW_YEAR)


@pytest.mark.parametrize("today", ["2026-12-31", "2027-01-01", "2027-02-28", "2027-03-31", "2027-04-01"])
@pytest.mark.parametrize(
    ("text", "hours"), [("9:00", 23), ("1am", 15), ("midnight", 14), ("21:00", 11), ("9pm EST", 16)]
)
def test_parse_end_time_time_without_day_returns_next_occurrence(today, text, hours):
    now = datetime.fromisoformat(f"{today}T10:00Z").timestamp()
    assert parse_end_time(text, now)[0] == now + hours * 3600


@pytest.mark.parametrize("today", ["2026-12-30", "2027-03-31", "2027-09-01"])
def test_parse_end_time_weekday_at_month_end_returns_next_month(today):
    wednesday = datetime.fromisoformat(f"{today}T12:00Z").timestamp()
    assert parse_end_time("friday 12:00", wednesday)[0] == wednesday + 2 * DAY
    assert parse_end_time("tuesday 12:00", wednesday)[0] == wednesday + 6 * DAY
    assert parse_end_time("monday", wednesday)[0] == wednesday + 5.5 * DAY
