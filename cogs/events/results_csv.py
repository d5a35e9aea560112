"""Exports an event's standings as CSV."""

import csv
import io
import re

from babel import Locale
from babel.numbers import format_decimal, get_decimal_symbol

from cogs.events.standings import Standings, rank_entrants
from ui.translator import Translator

_MONTH_PATTERN = "jan|ene|f[eé][bv]|m[aä]r|a[bpv]r|m[ae][iy]|ju[iln]|aug|ag[ou]|aoû|se[pt]|o[cku]t|nov|d[eéi][csz]"
# A spreadsheet could parse any other cell as a formula, a number, a date or a boolean.
_TEXT_CELL_PATTERN = re.compile(rf" *(?!true$|false$|(?:{_MONTH_PATTERN})\w*[ ./-]?\d)[^\W\d_]", re.IGNORECASE)


def build_csv(standings: Standings, translate: Translator, locale_code: str) -> bytes:
    """Return every row of `standings`, with the delimiter and decimal mark of `locale_code`, such as pt-BR.

    Excel needs the byte-order mark to decode the file as UTF-8.
    """
    locale = Locale.parse(locale_code, sep="-")
    delimiter, other_delimiter = (";", ",") if get_decimal_symbol(locale) == "," else (",", ";")
    columns = ["place", "name", "points", "wins", "games"]
    columns += [] if standings.progress is None else ["opponents", "final"]
    csv_writer = csv.writer(file := io.StringIO(), delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    csv_writer.writerow(translate(f"event-column-{column}") for column in columns)
    for row in rank_entrants(standings, translate, len(standings.entrants) or 1).rows:
        entrant = row.entrant
        cells = (
            row.place,
            _escape_name(entrant.name or translate("name-forgotten"), other_delimiter),
            entrant.points,
            entrant.wins,
            entrant.games,
            format_decimal(entrant.opponent_points, "0.0", locale),
            entrant.final_place,
        )
        csv_writer.writerow(cells[: len(columns)])
    return file.getvalue().encode("utf-8-sig")


def _escape_name(name: str, other_delimiter: str) -> str:
    """Prefix an apostrophe to each part of `name` that a spreadsheet would not parse as text.

    Quoting does not protect `name` from a spreadsheet that splits the file at `other_delimiter`.
    """
    parts = name.split(other_delimiter)
    return other_delimiter.join(part if _TEXT_CELL_PATTERN.match(part) else f"'{part}" for part in parts)
