"""Tables of figures as files that Excel opens properly."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from typing import TypeAlias

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from rules.messages import translated

Cell: TypeAlias = str | int | float | date | None
# Words that Excel would read as something else: "True", and dates such as "May 5".
_NOT_WORDS = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d", re.IGNORECASE
)
# Where commas are decimal points, Excel starts a new cell at each semicolon instead.
_FORMULA_WITHIN = re.compile(r'(?<=;)(?=[\s"]*[=+@-])')


def spreadsheet(filename: str, rows: Iterable[Iterable[Cell]]) -> HttpResponse:
    """Words follow the reader. Numbers, dates and commas are the same for all, for programs."""
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, filename))
    response.write("\ufeff")  # Without it, Excel takes the file for the local code page.
    csv.writer(response).writerows(map(_as_itself, translated(list(row))) for row in rows)
    return response


def _as_itself(cell: Cell) -> Cell:
    """An apostrophe keeps "=1+1" from being a formula, and "007" from being a number."""
    if not isinstance(cell, str) or not cell:
        return cell
    is_a_word = cell[0].isalpha() or unicodedata.category(cell[0]) == "So"
    text = _FORMULA_WITHIN.sub("'", cell)
    return text if is_a_word and not _NOT_WORDS.match(text) else f"'{text}"
