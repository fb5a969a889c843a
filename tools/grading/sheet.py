"""Writes marks as a CSV file that a spreadsheet reads as it is meant."""

import csv
import re
from pathlib import Path

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
MONTH_ENDINGS = "uary|ruary|ch|il|e|y|ust|t|tember|ober|ember"
NOT_TEXT = re.compile(rf"true|false|({MONTHS})({MONTH_ENDINGS})?[\W\d]*\d[\W\d]*", re.IGNORECASE)


def as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from running =1+1, or from making 7 of 007 and a date of
    may-1. An apostrophe in front does."""
    return name if name[:1].isalpha() and not NOT_TEXT.fullmatch(name.strip()) else f"'{name}"


def write_sheet(path: Path, rows: list[list[str | int]]) -> None:
    """A failure leaves an earlier file as it was."""
    unfinished = path.with_name(f".{path.name}.part")
    try:
        # Excel takes a file for UTF-8 only if it begins with a byte order mark.
        with unfinished.open(
            "w", encoding="utf-8-sig", errors="backslashreplace", newline=""
        ) as file:
            cells = ([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
            csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
