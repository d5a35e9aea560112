"""Text is generated from a known end time, using Babel and `PHRASES`, never the catalogues."""

from datetime import UTC, datetime, time, timedelta, timezone
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date
from babel.units import format_unit

from cogs.events.end_time import parse_end_time
from sessions.errors import RefusedError
from ui.translator import LANGUAGES


class Phrases(NamedTuple):
    duration_prefix: str
    until: str
    relative_days: str
    time_patterns: str
    evening_pattern: str
    midnight: str


PHRASES = {
    "en": Phrases("in", "until", "today|tomorrow", "at {h}:{m}|{i}:{m}{p}|{i}.{m} {p}", "evening {i}:{m}", "midnight"),
    "de": Phrases(
        "in", "bis", "heute|morgen", "um {h}:{m} Uhr|{h}.{m} Uhr|{h} Uhr", "{i}:{m} Uhr abends", "Mitternacht"
    ),
    "es": Phrases(
        "en", "hasta", "hoy|mañana", "a las {h}:{m}|{h}:{m} h|{i}:{m} {p}", "{i}:{m} de la noche", "a medianoche"
    ),
    "fr": Phrases("dans", "jusqu'à", "aujourd'hui|demain", "à {h}h{m}|à {h} h {m}|à {h}h", "soir {i}h{m}", "à minuit"),
    "id": Phrases(
        "selama", "sampai", "hari ini|besok", "jam {h}.{m}|pukul {h}:{m}", "jam {i}.{m} malam", "tengah malam"
    ),
    "pt": Phrases("em", "até", "hoje|amanhã", "às {h}h{m}|às {h}h|às {h}:{m}", "{i}:{m} da noite", "à meia-noite"),
    "vi": Phrases("trong", "đến", "hôm nay|ngày mai", "lúc {h}h{m}|lúc {h} giờ|lúc {h}:{m}", "{i}h{m} tối", "nửa đêm"),
}
UTC_OFFSETS = {"UTC": 0, "CET": 1, "BRT": -3, "WIB": 7, "PST": -8, "UTC+5:30": 5.5, "GMT-4": -4, "+09:00": 9}
ZONES = {name: timezone(timedelta(hours=hours)) for name, hours in UTC_OFFSETS.items()} | {
    key: ZoneInfo(key) for key in ("Europe/London", "America/New_York", "Asia/Ho_Chi_Minh", "Pacific/Auckland")
}
UNIT_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60}


def generate_duration(random, language, now):
    units = sorted(random.sample(list(UNIT_SECONDS), random.randint(1, 2)), key=UNIT_SECONDS.get, reverse=True)
    amounts = {unit: random.choice([1, 1.5, random.randint(2, 40)]) for unit in units}
    parts = [format_unit(amount, f"duration-{unit}", locale=language) for unit, amount in amounts.items()]
    prefix = random.choice(["", PHRASES[language].duration_prefix])
    seconds = sum(amount * UNIT_SECONDS[unit] for unit, amount in amounts.items())
    return " ".join([prefix, *parts]), (now + seconds, False)


def generate_day(random, language, today):
    if (kind := random.choice(["relative", "weekday", "date", "date"])) == "relative":
        day_count = random.randint(0, 1)
        return PHRASES[language].relative_days.split("|")[day_count], today + timedelta(day_count)
    day = today + timedelta(random.randint(1, 6 if kind == "weekday" else 360))
    patterns = ["EEEE", "EEE"] if kind == "weekday" else ["full", "long", "medium", "d MMMM", "y-MM-dd"]
    if kind == "date":
        patterns += {"en": ["M/d/y", "MMM d"], "de": ["dd.MM.y", "dd.MM."]}.get(language, ["dd/MM/y", "d/M"])
    return format_date(day, random.choice(patterns), locale=language), day


def generate_time(random, language):
    phrases = PHRASES[language]
    pattern = random.choice([*phrases.time_patterns.split("|"), "{h}:{m}", phrases.midnight])
    hour = 24 if pattern == phrases.midnight else random.randrange(24)
    if 18 <= hour < 24 and random.random() < 0.2:
        pattern = phrases.evening_pattern
    minute = random.randrange(60) if "{m}" in pattern else 0
    text = pattern.format(h=hour, m=f"{minute:02}", i=hour % 12 or 12, p="am" if hour < 12 else "pm")
    return text, timedelta(hours=hour, minutes=minute)


def generate_case(random, language):
    """Return the text, the time at which it is typed, and the expected result."""
    now = 1_799_409_600 + random.randrange(4 * 365 * 86_400)
    if random.random() < 0.2:
        text, expected = generate_duration(random, language, now)
        return text, now, expected
    zone_name = random.choice(["", random.choice(list(ZONES))])
    zone = ZONES.get(zone_name, UTC)
    day_text, day = generate_day(random, language, datetime.fromtimestamp(now, zone).date())
    time_text, offset = generate_time(random, language) if random.random() < 0.8 else ("", timedelta(1))
    end = (datetime.combine(day, time()) + offset).replace(tzinfo=zone).timestamp()
    if day == datetime.fromtimestamp(now, zone).date() and time_text and random.random() < 0.5:
        day_text, end = (
            "",
            end if end > now else (datetime.combine(day, time(), zone) + offset + timedelta(1)).timestamp(),
        )
    parts = random.choice([(day_text, time_text, zone_name), (time_text, zone_name, day_text)])
    text = " ".join([random.choice(["", PHRASES[language].until]), *parts])
    return random.choice([text, text.lower(), text.upper()]), now, (end, bool(time_text) and not zone_name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_parse_end_time_generated_text_is_correct_or_refused(language):
    random, parsed_count = Random(language), 0
    for _ in range(500):
        text, now, expected = generate_case(random, language)
        try:
            actual = parse_end_time(text, now)
        except RefusedError as error:
            is_in_range = now < expected[0] <= now + 366 * 86_400
            assert error.refusal.code == "refused-event-ends" or not is_in_range, (text, now)
            continue
        assert actual == expected, (text, now)
        parsed_count += 1
    assert parsed_count > 400
