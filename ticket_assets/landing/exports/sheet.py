"""Turns the rows of one CSV file or sheet into records. A first pass learns how it is written."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from ticket_assets.accounts.spreadsheet import cell_text
from ticket_assets.errors import InputError
from ticket_assets.extract.layouts import PEOPLE, Reading, plain, yes_or_no
from ticket_assets.extract.records import Record
from ticket_assets.extract.times import naive_utc, utc_now
from ticket_assets.landing.exports.files import MAX_LINE_CHARACTERS, TextFile
from ticket_assets.landing.exports.header import Header, Known
from ticket_assets.landing.exports.numbers import NumberColumn, SpoiledError, clock_seconds, exact_id
from ticket_assets.landing.exports.times import DateOrder, Sample, TimeColumn, Times

_DASHES = ("-", "\u2013", "\u2014")
_PLACEHOLDERS = ("--", "n/a", "na", "#n/a", "nan", "nat", "<na>", "null", "none", "\\n")
_SHORTEST_OF_OTHER_TEXT = max(map(len, _PLACEHOLDERS)) + 1
_FREE_TEXT = ("subject", "body", "rating_comment", "messages", "unused")
_TICKET_ID = re.compile(r"(?=.*[\d_])[\w.-]+")
_MOST_CELLS_OF_A_NOTE = 3
_SECONDS = {"minutes": 60, "seconds": 1, "number": 1}
_UNREADABLE_TIME = "unreadable"
"""Staging takes it for a time that is given and impossible. Null would say that nothing had happened."""


@dataclass(frozen=True)
class Row:
    record: Record
    as_of: datetime | None = None
    """Its ticket's last change or, where the file does not say, the latest time in the file."""
    set_aside: str | None = None
    """Why it is no ticket."""


@dataclass(frozen=True)
class _Custom:
    place: int
    header: str
    id: str
    title: str
    type: str


class Sheet:
    """Making one reads the file through, and refuses it if its times or numbers could be read in two ways."""

    def __init__(self, file: TextFile, header: Header, zone: ZoneInfo | None, order: DateOrder | None) -> None:
        self.file, self.header = file, header
        self.names = header.names
        """Our names of its columns. Reading its rows adds the address, if they give it in another column."""
        layout = header.vendor.export
        self._blanks = {*_DASHES, *layout.blanks}
        self._unknowns = {*(blank.casefold() for blank in self._blanks), *_PLACEHOLDERS}
        # The creation is read first, since it tells which is meant of a time that occurs twice.
        self._known = sorted(header.known, key=lambda known: known.column.name != "created_at")
        others = sorted(set(range(len(header.texts))) - {known.place for known in header.known})
        self._untitled = [place for place in others if not plain(header.texts[place])]
        self._customs = [self._custom(place) for place in others if place not in self._untitled]
        self._numbers = {
            **{k.place: NumberColumn(k.header, is_whole=True) for k in self._known if k.column.kind in _SECONDS},
            **{c.place: NumberColumn(c.header, is_whole=False) for c in self._customs if c.type == "number"},
        }
        times = {k.place: TimeColumn(k.header, k.zone) for k in self._known if k.column.kind == "time"}
        self._survey({**times, **self._numbers})
        self._times = Times(file.name, times.values(), zone, order)
        for column in self._numbers.values():
            column.settle(file.name, header.separator)
        self._latest = self._latest_of([times[k.place] for k in self._known if self._is_past(k)])
        self._used_fields: dict[str, _Custom] = {}
        self._filled: Counter[int] = Counter()
        self._unread: Counter[int] = Counter()
        self._first_unread: dict[int, Sample] = {}

    def _custom(self, place: int) -> _Custom:
        header = self.header.texts[place]
        title, kind = self.header.vendor.export.custom_field(header)
        return _Custom(place, header, " ".join(title.lower().split()), title, kind)

    @staticmethod
    def _is_past(known: Known) -> bool:
        return known.column.kind == "time" and not known.column.name.endswith("due_at")

    def _survey(self, columns: dict[int, TimeColumn | NumberColumn]) -> None:
        for line, cells, set_aside in self._cells():
            if not set_aside:
                for place, column in columns.items():
                    if cells[place] and not self._is_unknown(cells[place]):
                        column.note(line, cells[place])

    def _latest_of(self, columns: list[TimeColumn]) -> datetime | None:
        instants = []
        for column in columns:
            for _, sample in column.days.values():
                with suppress(ValueError):
                    instants.append(self._times.instant(sample.text, column.zone))
        self._times.repeated = self._times.skipped = 0
        tomorrow = naive_utc(utc_now()) + timedelta(days=1)
        return max((instant for instant in instants if instant < tomorrow), default=None)

    def _is_unknown(self, text: str) -> bool:
        return text in self._blanks or (len(text) < _SHORTEST_OF_OTHER_TEXT and text.lower() in self._unknowns)

    def _cells(self) -> Iterator[tuple[int, list[str], str | None]]:
        """Each row under the header that holds data, with its line, and the reason if it is no ticket."""
        header, width = self.header, len(self.header.texts)
        ids = [known.place for known in header.known if known.column.name == "id"]
        states = [k.place for k in header.known if k.column.name in ("created_at", "status", "direction")]
        self.notes: list[int] = []
        """The lines under the header that are text and no rows, as in a report's footer."""
        lines = islice(self.file.lines(), header.line, None)
        reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
        line, limit = header.line + 1, csv.field_size_limit(MAX_LINE_CHARACTERS)
        try:
            for row in reader:
                whole = "".join(row)
                is_plain = whole.isascii() and "'" not in whole and '="' not in whole and "\0" not in whole
                cells = [*map(str.strip if is_plain else cell_text, row), *[""] * (width - len(row))]
                filled = len(cells) - cells.count("")
                key = next(filter(None, (cells[place] for place in ids)), "")
                has_id = key.isdecimal() or (bool(key) and self._is_id(line, ids[0], key))
                if any(cells[width:]):
                    yield line, cells, "set aside: more cells than the header"
                elif has_id and any(cells[place] for place in states):
                    yield line, cells, None
                elif filled > _MOST_CELLS_OF_A_NOTE or key.isdecimal() or (filled > 1 and self._is_dated(cells)):
                    if cells[:width] != header.texts:  # as where files were joined
                        yield line, cells, "set aside: no status or creation time" if has_id else "set aside: no id"
                elif filled:
                    self.notes.append(line)
                line = header.line + reader.line_num + 1
        except csv.Error as error:
            raise InputError(
                f"{self.file.name}, row {line}: {error}. Check its quotes, or download it again."
            ) from None
        finally:
            csv.field_size_limit(limit)

    def _is_id(self, line: int, place: int, text: str) -> bool:
        try:
            return bool(_TICKET_ID.fullmatch(exact_id(text)))
        except SpoiledError as error:
            raise Sample(line, self.header.texts[place], text).error(self.file.name, str(error)) from None

    def _is_dated(self, cells: list[str]) -> bool:
        return any(":" in cells[known.place] for known in self._known if known.column.name == "created_at")

    def rows(self) -> Iterator[Row]:
        """Refuses the file, once all are read, if most of a column's times or numbers could not be."""
        plan = [(k, k.place, k.header, k.column.name, *_home(k.column.name), self._reading(k)) for k in self._known]
        customs = [(custom, self._custom_reading(custom)) for custom in self._customs]
        texts, width = self.header.texts, len(self.header.texts)
        for line, cells, set_aside in self._cells():
            if set_aside:
                # Its cells may be under the wrong headers, so all of them count as text that `drop_bodies` removes.
                listed = [[texts[at] if at < width else "", text] for at, text in enumerate(cells) if text]
                yield Row({"row": line, "messages": listed}, set_aside=set_aside)
                continue
            record: Record = {"id": None, "ticket_id": None, "cells": {}}
            instants: dict[str, datetime] = {}
            for known, place, header, name, home, key, read in plan:
                text = cells[place]
                if not text or (text in _DASHES if name in _FREE_TEXT else self._is_unknown(text)):
                    continue
                if not key:
                    record.setdefault(home, []).append([header, text])
                    continue
                if known.column.also:
                    record["cells"].setdefault(known.column.also, [header, text])
                holder = record[home] if home in record else record.setdefault(home, {})
                if key in holder:
                    record.setdefault("unused", []).append([header, text])
                    if name == "tags" and read:
                        holder[key][2] = [*holder[key][2], *read(text)]
                elif known.column.kind == "time":
                    holder[key] = [header, text, self._time(line, known, text, instants)]
                elif read and (value := self._value(line, known, text, read)) is not None:
                    holder[key] = [header, text, value]
                else:
                    holder[key] = [header, text]
            self._add_others(record, cells, customs)
            _identify(record)
            if "email" in record.get("requester", ()):
                self.names.add("requester_email")
            yield Row(record, instants.get("updated_at", self._latest))
        for known in self._known:
            if known.column.kind != "choice" and self._unread[known.place] * 2 > self._filled[known.place]:
                raise self._first_unread[known.place].error(
                    self.file.name,
                    f"cannot be read as {'a date and time' if known.column.kind == 'time' else known.column.kind}, "
                    "nor can most of its column. Use the file as it was downloaded, or remove the column.",
                )

    def _reading(self, known: Known) -> Reading | None:
        kind, read = known.column.kind, known.column.read
        if kind in _SECONDS:
            number, factor = self._numbers[known.place].read, _SECONDS[kind]
            return lambda text: _storable(number(text) * factor)
        if kind == "id":
            return (lambda text: read(exact_id(text))) if read else exact_id
        return (lambda text: _storable(clock_seconds(text))) if kind == "clock" else read and lru_cache(2**10)(read)

    def _custom_reading(self, custom: _Custom) -> Reading | None:
        if custom.type == "number":
            return lambda text: str(self._numbers[custom.place].read(text))
        return yes_or_no("true", "false") if custom.type == "boolean" else None

    def _time(self, line: int, known: Known, text: str, instants: dict[str, datetime]) -> str:
        self._filled[known.place] += 1
        try:
            instant = self._times.instant(text, known.zone, instants.get("created_at"))
        except (ValueError, OverflowError):
            self._note_unread(line, known, text)
            return _UNREADABLE_TIME
        instants[known.column.name] = instant
        return f"{instant.isoformat()}Z"

    def _value(self, line: int, known: Known, text: str, read: Reading) -> Any:
        self._filled[known.place] += 1
        try:
            return read(text)
        except ValueError:
            self._note_unread(line, known, text)
            return None
        except SpoiledError as error:
            raise Sample(line, known.header, text).error(self.file.name, str(error)) from None

    def _note_unread(self, line: int, known: Known, text: str) -> None:
        self._unread[known.place] += 1
        self._first_unread.setdefault(known.place, Sample(line, known.header, text))

    def _add_others(self, record: Record, cells: list[str], customs: list[tuple[_Custom, Reading | None]]) -> None:
        for custom, read in customs:
            text = cells[custom.place]
            if not text or text in _DASHES or (read and self._is_unknown(text)):
                continue
            self._used_fields[custom.id] = custom
            record.setdefault("fields", []).append(cell := {"id": custom.id, "header": custom.header, "text": text})
            if read:
                with suppress(ValueError):  # staging counts it as a value that does not fit its field's type
                    cell["value"] = read(text)
        for place in self._untitled:
            if cells[place]:
                record.setdefault("unused", []).append(["", cells[place]])

    def fields(self) -> list[Record]:
        """The custom fields that had a value in the rows read."""
        return [{"id": field.id, "title": field.title, "type": field.type} for field in self._used_fields.values()]

    def unread(self) -> list[tuple[Sample, int]]:
        """For each column with cells that could not be read, the first of them and their number."""
        return [(sample, self._unread[place]) for place, sample in self._first_unread.items()]

    def warnings(self) -> Iterator[str]:
        name = self.file.name
        if not self._filled:
            yield f"{name} has a header and no tickets."
        if self.notes:
            yield f"{name}: {len(self.notes):,} lines from row {self.notes[0]} are notes or totals, and were skipped."
        for sample, count in self.unread():
            yield f"{name}: {count:,} cells under {sample.header}, from row {sample.line}, cannot be read and are null."
        if self._times.skipped:
            yield f"{name}: {self._times.skipped:,} times lie in an hour that clocks skip. Is the time zone right?"
        if self._times.repeated:
            yield f"{name}: {self._times.repeated:,} times lie in an hour that clocks repeat, and may be an hour early."


def _home(name: str) -> tuple[str, str | None]:
    """Where in a record a column's cells go: a list, or an object and a key."""
    if name in ("messages", "unused"):
        return name, None
    person, _, key = name.partition("_")
    return (person, key) if person in PEOPLE and key in ("id", "name", "email") else ("cells", name)


def _storable(number: float) -> float:
    if abs(number) >= 2**53:
        raise ValueError(number)
    return number


def _identify(record: Record) -> None:
    cells, requester = record["cells"], record.get("requester", {})
    # Some help desks give an address in place of a name, or of an id.
    for key in ("id", "name"):
        if key in requester and "@" in requester[key][1]:
            cell = requester.pop(key)[:2]
            if requester.setdefault("email", cell) is not cell:
                record.setdefault("unused", []).append(cell)
    record["id"] = record["ticket_id"] = cells["id"][2]
    if "direction" in cells:  # a row for each message in each inbox
        # With no id, its time counts as written, which a corrected zone leaves alone. Staging joins two spellings.
        written = [cells.get("created_at", [])[:2], cells["direction"]]
        message = [cells["message_id"]] if "message_id" in cells else written
        parts = (cells["id"], *message, cells.get("team_id") or cells.get("team"))
        record["id"] = "/".join(cell[-1] if cell else "" for cell in parts)
