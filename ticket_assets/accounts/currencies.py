"""Currencies in a column of money. Amounts are never converted, so a column must be in just one."""

import re
from collections.abc import Sequence

from babel.numbers import is_currency

from ticket_assets.accounts.spreadsheet import SheetRow
from ticket_assets.errors import InputError

_SYMBOLS = {
    "$": ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"),
    "US$": ("USD",),
    "CA$": ("CAD",),
    "A$": ("AUD",),
    "R$": ("BRL",),
    "€": ("EUR",),
    "£": ("GBP",),
    "¥": ("JPY", "CNY"),
    "₹": ("INR",),
}
"""What each symbol may stand for, the likeliest first."""
_MARK = re.compile(r"[A-Z]{0,2}\$|[€£¥₹]|(?<![A-Za-z])[A-Za-z]{3}(?![A-Za-z])")


def _marks(text: str) -> list[str]:
    """The currency codes and symbols in a text."""
    return [mark.upper() for mark in _MARK.findall(text) if not mark.isalpha() or is_currency(mark.upper())]


def without_currency(text: str) -> str:
    return _MARK.sub(lambda match: "" if _marks(match[0]) else match[0], text)


def one_currency(rows: Sequence[SheetRow], column: str, currency_column: str) -> str | None:
    """The code of the currency that a column's heading, its cells or the column of currencies name. Two are refused.

    None if they name none, or only by a symbol that several share.
    """
    if not rows:
        return None
    in_heading = _marks(rows[0].headings.get(column, ""))
    first = certain = None
    for row in rows:
        if re.search(r"[1-9]", cell := row.known(column)):
            # Beside a heading or a cell that has a code, that column may be about something else, such as invoices.
            marks = [*in_heading, *_marks(cell)]
            if not in_heading and not any(map(str.isalpha, marks)):
                marks += _marks(row.known(currency_column))
            codes = [mark for mark in marks if mark.isalpha()]
            for meanings in (_SYMBOLS.get(mark, (mark,)) for mark in marks):
                currency = next((code for code in codes if code in meanings), meanings[0])
                if (first := first or currency) != currency:
                    raise row.error(f"{column} mixes {first} and {currency}. Convert the column to one currency.")
                if len(meanings) == 1:
                    certain = currency
    return certain


def refuse_scaled(rows: Sequence[SheetRow], column: str) -> None:
    """Refuses a heading such as `ARR ($M)`, which says more in brackets than a currency."""
    heading = rows[0].headings.get(column, "") if rows else ""
    notes = " ".join(re.findall(r"[(\[](.*?)[)\]]", heading))
    if set(re.findall(r"\w+|%", without_currency(notes).lower())) - {column, "in", "converted"}:
        raise InputError(
            f"{rows[0].path.name}: the column '{heading}' may not hold whole amounts. If it does, name it {column}."
        )
