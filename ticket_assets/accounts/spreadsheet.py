"""Reads a CSV file as spreadsheets save it: any usual separator, header case, title lines and blank rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from babel.numbers import is_currency

from ticket_assets.errors import InputError
from ticket_assets.user_files import read_text

MAX_FILE_BYTES = 200 * 2**20
SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 25
_NEEDS_GUARD = re.compile(r"\s*[=+@'\t\r-]|\d{12,}$|0\d+$")
_UNKNOWN = re.compile(r"#?n/?a|nan|nat|<na>|null|none|tbd", re.IGNORECASE)


@dataclass(frozen=True)
class SheetRow:
    path: Path
    line: int
    cells: Mapping[str, str]
    """Trimmed text by column; a column that the file lacks is empty."""
    headings: Mapping[str, str]
    """The heading of each column that the file has, as typed."""

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.path.name}, row {self.line}: {cause}")

    def known(self, column: str) -> str:
        """A cell's text, or "" for N/A and the like. Full-width digits become plain ones."""
        text = unicodedata.normalize("NFKC", self.cells[column])
        return "" if _UNKNOWN.fullmatch(text) else text

    def id(self, column: str) -> str:
        text = self.cells[column].replace("#N/A", "")  # what a failed look-up leaves
        if not text:
            raise self.error(f"{column} is empty. Fill it in, or delete the row.")
        if re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+", text):
            raise self.error(f"a spreadsheet has rounded {column} to {text}. Format the column as text.")
        if re.fullmatch(r"\d{1,3}(,\d{3})+(\.00?)?", text):
            raise self.error(f"a spreadsheet has written {column} as the amount {text}. Format the column as text.")
        return text.removesuffix(".0") if re.fullmatch(r"\d+\.0", text) else text


def write_sheet(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Writes CSV that is safe to open in a spreadsheet.

    A leading apostrophe keeps a cell from becoming a formula, and a long id from being rounded. Reading removes it.
    """
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_guarded, row) for row in rows)


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _NEEDS_GUARD.match(cell) else cell


def cell_text(value: str) -> str:
    text = unicodedata.normalize("NFC", re.sub("[\0\u200b\ufeff]", "", value)).replace("\xa0", " ").strip()
    if as_text := re.fullmatch(r'="([^"]*)"', text):  # how exports keep a spreadsheet from rounding an id
        return as_text[1]
    return text[1:].strip() if text.startswith("'") and _NEEDS_GUARD.match(text[1:]) else text


def read_sheet(
    path: Path, columns: Mapping[str, Sequence[str]], required: Sequence[str], ranked: Collection[str] = ()
) -> Iterator[SheetRow]:
    """Yields the data rows. `columns` maps each column to its other accepted headings; the rest are ignored.

    Two headings for one column are refused, unless it is `ranked`. The one that is listed first is then used.
    """
    reader, separator, headings = _open(path, columns, required)
    header = _columns_under(headings, columns, ranked)
    typed = {column: heading for column, heading in zip(header, headings, strict=True) if column}
    for column, heading in zip(header, headings, strict=True):
        if column and header.count(column) > 1:
            both = f"'{heading}' and '{typed[column]}'"
            raise InputError(f"{path.name} has two columns that both mean {column}: {both}. Remove one.")
    try:
        for values in reader:
            cells = {column: cell_text(value) for column, value in zip(header, values, strict=False) if column}
            row = SheetRow(path, reader.line_num, dict.fromkeys(columns, "") | cells, typed)
            if any(value.strip() for value in values[len(header) :]):
                raise row.error(f"it has more cells than the header. Put quotes around any that hold {separator!r}.")
            if any(cells.values()) and not values[0].startswith("```"):
                yield row
    except csv.Error as error:
        raise InputError(f"{path.name}, row {reader.line_num}: {error}. Check its quotes.") from None


def unused_headings(
    path: Path, columns: Mapping[str, Sequence[str]], required: Sequence[str], ranked: Collection[str] = ()
) -> list[str]:
    """The headings, as typed, that `read_sheet` ignores."""
    headings = _open(path, columns, required)[2]
    header = _columns_under(headings, columns, ranked)
    return [text for column, text in zip(header, map(cell_text, headings), strict=True) if text and not column]


def with_rows(path: Path, columns: Mapping[str, Sequence[str]], rows: Iterable[Mapping[str, object]]) -> str:
    """The file's text with rows added in its own layout, so that notes and other columns in it are kept."""
    _, separator, headings = _open(path, columns, tuple(columns))
    header = _columns_under(headings, columns)
    added = io.StringIO()
    writer = csv.writer(added, delimiter=separator, lineterminator="\n")
    writer.writerows([_guarded(row[column]) if column else "" for column in header] for row in rows)
    return _text(path).rstrip("\n") + "\n" + added.getvalue()


def _open(path: Path, columns: Mapping[str, Sequence[str]], required: Sequence[str]) -> tuple[Any, str, list[str]]:
    """A reader that has passed the header, the separator, and the headings."""
    text = _text(path)
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True, skipinitialspace=True)
        with suppress(csv.Error):  # quotes only make sense under the right separator
            for headings in islice(reader, _HEADER_WITHIN_ROWS):
                if set(required) <= set(_columns_under(headings, columns)):
                    return reader, separator, headings
    raise InputError(f"{path.name} has no header row with the columns {', '.join(required)}.")


def _columns_under(
    headings: Sequence[str], columns: Mapping[str, Sequence[str]], ranked: Collection[str] = ()
) -> list[str | None]:
    """The column that each heading names. `ARR (USD)` counts as `ARR`, unless another heading is exactly that."""
    names = {_plain(name): column for column, others in columns.items() for name in (column, *others)}
    exact = [names.get(_plain(heading)) for heading in headings]
    loose = (names.get(_plain(_unqualified(heading))) for heading in headings)
    header = [column or (None if other in exact else other) for column, other in zip(exact, loose, strict=True)]
    ranks = {name: rank for rank, name in enumerate(names)}
    for column in ranked:
        rivals = [(ranks.get(_plain(headings[at]), 0), at) for at, found in enumerate(header) if found == column]
        for _, at in sorted(rivals)[1:]:
            header[at] = None
    return header


def _unqualified(heading: str) -> str:
    """A heading without its notes in brackets, a currency's code, or the `__c` of a Salesforce custom field."""
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|\[.*?\]|__c$", " ", heading).upper())
    return " ".join(word for word in words if word != "IN" and not (len(word) == 3 and is_currency(word)))


def _plain(heading: str) -> str:
    return re.sub(r"[^a-z0-9]", "", heading.lower())


def _text(path: Path) -> str:
    return read_text(path, MAX_FILE_BYTES, if_larger=", the limit for a CSV file", save_as="'CSV UTF-8'")
