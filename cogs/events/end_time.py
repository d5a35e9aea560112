"""Parses an event's end: a duration, or a day, time and zone. Ambiguous text is refused."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil.relativedelta import relativedelta

from sessions.errors import RefusedError
from ui.translator import LANGUAGES, Translator

_MAX_LENGTH, _ONE_DAY = 100, timedelta(days=1)
_UNITS = ("years", "months", "weeks", "days", "hours", "minutes")
_DURATION_PATTERN = "".join(rf"(?:(?P<{unit}>\d+(?:\.\d\d?)?) {unit.upper()} ?)?" for unit in _UNITS)
# No unit, or also a time of day: `minggu` is both "week" and "Sunday", and `mo` "month" and "Montag".
_AMBIGUOUS_PATTERN = r"(\d+(\.\d+)?)?|\d+ HOURS \d+|\d+:\d\d HOURS|\d+\.[0-5]\d (HOURS|WEEKS|MONTHS)"
_UTC_OFFSET_PATTERN = (
    r"(?:(?:utc|gmt) ?|(?<= )(?=.\d\d:?\d\d)|(?<=:\d\d:\d\d)|(?<=:\d\d)(?=\+))([+-])(\d\d?):?(\d\d)?\b"
)
_TIME_FORMATS = ("%H:%M", "%H:%M:%S", "%H:%M h", "%H h", "%H h %M", "%I %p", "%I:%M %p")
_DATE_FORMATS = ("%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d MONTH%m/%Y", "MONTH%m %d/%Y")


def parse_end_time(text: str, now: float) -> tuple[float, bool]:
    """Return the timestamp, and whether `text` has a time of day but no zone. The default zone is UTC."""
    interpretations = set()
    with suppress(OverflowError, ValueError):
        if len(text) <= _MAX_LENGTH:  # NFKC takes quadratic time to sort a run of accents.
            interpretations = set(_iter_interpretations(unicodedata.normalize("NFKC", text).casefold().strip(), now))
    if len(interpretations) != 1:
        raise RefusedError("refused-event-ends")
    if not now < min(interpretations)[0] <= now + 366 * _ONE_DAY.total_seconds():
        raise RefusedError("refused-event-length")
    return interpretations.pop()


def _iter_interpretations(text: str, now: float) -> Iterator[tuple[float, bool]]:
    durations = {" ".join(tokens) for tokens in _tokenize(text, "event-duration-words")}
    # `m` could mean months, unless it follows hours or its number is over 12.
    durations = {
        re.sub(r"(HOURS \d+|(?<!\S)(?!1[0-2] )[1-9]\d+) m$", r"\1 MINUTES", candidate) for candidate in durations
    }
    if re.fullmatch(r"(1[3-9]|2[0-3]) ?h", text) or any(
        re.fullmatch(_AMBIGUOUS_PATTERN, candidate) for candidate in durations
    ):
        return
    if timestamp := re.fullmatch(r"<t:([0-9]{1,12})(?::[a-z])?>", text):
        yield int(timestamp[1]), False
    elif matches := [match for duration in durations if (match := re.fullmatch(_DURATION_PATTERN, duration))]:
        for match in matches:
            amounts = {unit: float(amount) for unit, amount in match.groupdict("0").items()}
            yield (datetime.fromtimestamp(now, UTC) + relativedelta(**amounts)).timestamp(), False  # type: ignore[arg-type]
    else:
        text, zone = _split_zone(re.sub(r"(?<=\d)h(?=\d\d\b)", ":", text))  # `20h15` is one token.
        for tokens in set(map(tuple, _tokenize(text, "event-date-words"))):
            for index in range(len(tokens)):
                head, tail = " ".join(tokens[:index]), " ".join(tokens[index:])
                yield from _combine_parts(head, tail, zone, now)
                yield from _combine_parts(tail, head, zone, now)


def _combine_parts(day_text: str, time_text: str, zone: tzinfo | None, now: float) -> Iterator[tuple[float, bool]]:
    if (offset := _parse_time(time_text)) is not None:
        today = datetime.fromtimestamp(now, zone or UTC).replace(hour=0, minute=0, second=0, microsecond=0)
        earliest = today if time_text and (today + offset).timestamp() > now else today + _ONE_DAY
        for parsed_day in _iter_days(day_text, today.date(), earliest.date()):
            end = datetime.combine(parsed_day, time(), today.tzinfo) + offset
            # A time that daylight saving skips or repeats has two interpretations.
            yield from ((end.replace(fold=fold).timestamp(), bool(time_text) and not zone) for fold in (0, 1))


def _parse_time(text: str) -> timedelta | None:
    """Return the offset from the start of the day. An empty `text` means the end of the day."""
    if text in ("", "MIDNIGHT", "24:00", "24 h"):
        return _ONE_DAY
    # strptime would accept one digit of minutes, and read `1.5` as 01:05.
    for time_format in _TIME_FORMATS if re.fullmatch(r"\d\d?(([:.]| h )\d\d)*( h| [ap]m)?", text) else ():
        with suppress(ValueError):
            return datetime.strptime(text.replace(".", ":"), time_format) - datetime(1900, 1, 1)
    return None


def _iter_days(text: str, today: date, earliest: date) -> Iterator[date]:
    """Yield each date that `text` can mean. A weekday or "" is the first match from `earliest`."""
    if match := re.fullmatch(r"(?:WEEKDAY(\d))?", text):
        yield earliest + relativedelta(weekday=int(match[1]) - 1 if match[1] else None)
    elif match := re.fullmatch(r"TODAY\+(\d)|MONTH_END", text):
        yield today + (relativedelta(days=int(match[1])) if match[1] else relativedelta(day=31))
    elif match := re.fullmatch(r"(?:WEEKDAY(\d) )?(.+)", re.sub(r"\.(?= |$)", "", text)):
        for date_format in _DATE_FORMATS:
            days = []
            for year in ("", f" {today.year}", f" {today.year + 1}"):
                with suppress(ValueError):
                    date_text = re.sub(r"[.-]| (?=\d{4}$)", "/", match[2] + year)
                    days.append(datetime.strptime(date_text, date_format).date())
            days = [day for day in days if day >= today][:1] or days[:1]
            yield from (day for day in days if match[1] in (None, str(day.isoweekday())))


def _split_zone(text: str) -> tuple[str, tzinfo | None]:
    for match in re.finditer(rf"{_UTC_OFFSET_PATTERN}|[^\W\d]+(?:/[\w-]+)*", text):
        remainder = f"{text[: match.start()]} {text[match.end() :]}"
        if match[1]:
            return remainder, datetime.strptime(f"{match[1]}{match[2]:0>2}{match[3] or '00'}", "%z").tzinfo
        if key := _load_zone_keys().get(match[0]):
            return remainder, ZoneInfo(key)
    return text, None


@cache
def _load_zone_keys() -> dict[str, str]:
    keys = {key.casefold(): key for key in available_timezones() if "/" in key and "GMT" not in key}
    return keys | {
        phrase: zone_key
        for language in LANGUAGES
        for phrase, zone_key in _load_lexicon(language, "event-zone-words").items()
    }


@cache
def _load_lexicon(language: str, message_id: str) -> dict[str, str]:
    entries = (line.split(": ") for line in Translator(language)(message_id).splitlines())
    return {phrase: token for token, phrases in entries for phrase in phrases.split(", ")}


def _tokenize(text: str, message_id: str) -> Iterator[list[str]]:
    """Yield the tokens of `text` in each language. The English catalogue documents the tokens."""
    text = re.sub(r"(?<=\d),(?=\d)", ".", re.sub(r"(?<=[^\W\d])\.", "", text.replace("’", "'")))
    text = " ".join(re.findall(r"[\d:./-]*\d\.?|[^\s\d,()]+", text))
    for lexicon in (_load_lexicon(language, message_id) for language in LANGUAGES):
        phrases = "|".join(map(re.escape, sorted(lexicon, key=len, reverse=True)))
        tokens = [lexicon.get(phrase, phrase) for phrase in re.findall(rf"(?:{phrases})(?!\S)|\S+", text)]
        yield re.sub(r"PREFIX |IGNORED", "", " ".join(tokens)).split()
