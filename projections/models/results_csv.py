"""Results as a file for a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable

from msgspec.structs import astuple

from dungeonlog.projections.models.results import SeatResult

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def csv_heading() -> bytes:
    """Without the byte order mark, Excel reads the file in the machine's own code page."""
    return codecs.BOM_UTF8 + _lines([SeatResult.__struct_fields__])


def csv_rows(results: Iterable[SeatResult]) -> bytes:
    return _lines(map(_cell, astuple(result)) for result in results)


def _cell(value: object) -> object:
    match value:
        case bool():
            return str(value).lower()
        case tuple():
            return _cell(" | ".join(value))
        case str() if value.startswith(_FORMULA_STARTS):
            return f"'{value}"
    return value


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
