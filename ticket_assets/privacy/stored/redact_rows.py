"""Applies erasures, and `drop_bodies`, to records that are already stored."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal, Protocol, get_args

from ticket_assets.extract.records import Stream
from ticket_assets.landing.tables import REJECTS
from ticket_assets.privacy.redactor import Redactor
from ticket_assets.privacy.stored.raw_rows import Stored
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table, among

Task = Literal["screen", "redact", "deleted_people", "rewritten", "unfinished"]
"""The tasks below, under the names that `raw_state.upkeep` stores."""
APPLY_ERASURES: Task = "screen"
REMOVE_EDITED_TEXT: Task = "redact"
REMOVE_DELETED_PEOPLE: Task = "deleted_people"
REWRITTEN: Task = "rewritten"
"""Its `rules` hold the load that last redacted a raw table. A table that lacks it may have been restored."""
_UNFINISHED: Task = "unfinished"
Leftover = Literal["comments", "custom_models", "files"]
"""Where an erased person stays until a later step: old versions of ratings, the user's models, and deleted rows."""
_PROGRESS = Table(
    "raw_state",
    "upkeep",
    "The last raw row that has been redacted, and searched for redactions.",
    {"source": "text", "task": "text", "rules": "text", "last_seq": "bigint"},
)


class RedactionProgress:
    """The last `_seq` that each clean-up task has covered for each source, and what an erasure has left to do."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        warehouse.ensure([_PROGRESS])
        rows = warehouse.query(f"select source, task, rules, last_seq from {warehouse.name_of(_PROGRESS)}")
        self._done = {(source, task): (rules, last_seq) for source, task, rules, last_seq in rows}

    def done_through(self, source: str, task: Task, rules: str = "") -> int:
        """The last `_seq` that the task covered, or 0 if the rules have changed since."""
        earlier_rules, last_seq = self._done.get((source, task), ("", 0))
        return int(last_seq) if earlier_rules == rules else 0

    def rules(self, source: str, task: Task) -> str:
        return self._done.get((source, task), ("", 0))[0] or ""

    def is_noted(self, source: str, task: Task) -> bool:
        return (source, task) in self._done

    def note(self, source: str, task: Task, last_seq: int, rules: str = "") -> None:
        if self._done.get((source, task)) != (rules, last_seq):
            self._warehouse.delete(self._warehouse.name_of(_PROGRESS), "source = %s and task = %s", source, task)
            self._warehouse.insert(_PROGRESS, (source, task, rules, last_seq))
            self._done[source, task] = (rules, last_seq)

    def leftovers(self) -> set[Leftover]:
        return {each for each in get_args(Leftover) if self.done_through(each, _UNFINISHED)}

    def note_leftovers(self, *leftovers: Leftover) -> None:
        """Each run tries to remove them, until `clear_leftovers` says that it is done."""
        for each in leftovers:
            self.note(each, _UNFINISHED, 1)

    def clear_leftovers(self, *leftovers: Leftover) -> None:
        for each in leftovers:
            self.note(each, _UNFINISHED, 0)

    def forget(self) -> None:
        """Has every task start again, as it must once other rows have the numbers that it covered."""
        kept = (REWRITTEN, _UNFINISHED)
        self._warehouse.delete(self._warehouse.name_of(_PROGRESS), "task not in (%s, %s)", *kept)
        self._done = {key: done for key, done in self._done.items() if key[1] in kept}


Batch = dict[Stream, list[Stored]]
_ROWS_PER_LOAD = 20_000


class Pages(Protocol):
    @property
    def streams(self) -> tuple[Stream, ...]: ...

    def pages(self, stream: Stream, after: int = 0) -> Iterator[list[Stored]]: ...


def learn(redactor: Redactor, rows: Pages, after: int = 0) -> None:
    """Finds the erased people's user and ticket ids in stored rows.

    A user leads to tickets, and a ticket to its threads, so the search repeats until it finds nothing new.
    """
    streams = [stream for stream in rows.streams if redactor.identifies_people(stream)]
    streams.sort(key=lambda stream: not redactor.part_of(stream).profile)
    while sum(redactor.learn(s, (row.version for row in page)) for s in streams for page in rows.pages(s, after)):
        after = 0


def changes(redactor: Redactor, rows: Pages, after: int = 0) -> Iterator[tuple[Stream, list[Stored]]]:
    """Pages of the rows that the redactor alters, as they would become."""
    for stream in rows.streams:
        for page in rows.pages(stream, after):
            pairs = ((row, redactor.redacted(stream, row.version)) for row in page)
            if altered := [replace(row, version=version) for row, version in pairs if version is not row.version]:
                yield stream, altered


def redact_stored(redactor: Redactor, rows: Pages, after: int, write: Callable[[Batch], None]) -> None:
    """Redacts the rows after `_seq` `after`, or all rows if those reveal more to erase."""
    rules = redactor.rules
    learn(redactor, rows, after)
    redactor.erasures.save()
    batch: Batch = {}
    for stream, page in changes(redactor, rows, after if redactor.rules == rules else 0):
        batch.setdefault(stream, []).extend(page)
        if sum(map(len, batch.values())) >= _ROWS_PER_LOAD:
            write(batch)
            batch = {}
    if batch:
        write(batch)


def redact_rejects(warehouse: Warehouse, redactor: Redactor) -> None:
    """Clears the rejects' payloads that may hold personal data. The rows stay, so that they are still counted."""
    table, source = warehouse.name_of(REJECTS), redactor.source
    sql = f"select _digest, stream, payload from {table} where source = %s and payload is not null"
    refused = [
        digest
        for digest, stream, payload in warehouse.query(sql, source.name)
        if redactor.redacted_reject(stream, payload) is None
    ]
    for condition in among("_digest", refused):
        warehouse.update(table, {"payload": None}, *condition)
