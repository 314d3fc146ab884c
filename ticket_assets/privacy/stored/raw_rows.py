"""Reads and rewrites one source's raw rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self
from uuid import uuid4

from ticket_assets.config.settings import Source
from ticket_assets.extract.records import Stream
from ticket_assets.landing.envelope import Version
from ticket_assets.landing.tables import raw_row, raw_tables
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row, among

_ROWS_PER_PAGE = 20_000


@dataclass(frozen=True)
class Stored:
    """A raw row: a record's version, with its load time and sequence number."""

    version: Version
    loaded_at: datetime
    seq: int

    @classmethod
    def of(cls, row: Row) -> Self:
        """From the columns of a `Version`, then `_loaded_at` and `_seq`."""
        return cls(Version(*row[:-2]), *row[-2:])


class RawRows:
    def __init__(self, warehouse: Warehouse, source: Source) -> None:
        self._warehouse = warehouse
        self.source = source
        self.streams = source.vendor.streams
        self._tables = raw_tables(source.vendor)

    def name(self, stream: Stream) -> str:
        return self._warehouse.name_of(self._tables[stream.name])

    def select(self, stream: Stream, columns: str, condition: str, *parameters: Any) -> list[Row]:
        sql = f"select {columns} from {self.name(stream)} where source = %s and {condition}"
        return self._warehouse.query(sql, self.source.name, *parameters)

    def where(self, stream: Stream, condition: str, *parameters: Any) -> list[Stored]:
        columns = "id, parent_id, source_updated_at, is_deleted, payload, _digest, _loaded_at, _seq"
        rows = self.select(stream, columns, f"{condition} order by _seq", *parameters)
        return list(map(Stored.of, rows))

    def versions_of(self, stream: Stream, ids: Iterable[str]) -> Iterator[list[Stored]]:
        """Pages that each hold every version of some of the records, oldest first."""
        return (self.where(stream, *condition) for condition in among("id", ids))

    def pages(self, stream: Stream, after: int = 0) -> Iterator[list[Stored]]:
        while (first := self.select(stream, "min(_seq)", "_seq > %s", after)[0][0]) is not None:
            after = first + _ROWS_PER_PAGE
            yield self.where(stream, "_seq between %s and %s", first, after)

    def rewrite(self, changed: Mapping[Stream, Sequence[Stored]], load_id: str = "") -> None:
        """Replaces rows, keeping their `_seq`. Each is added before the old one is deleted, so a kill loses nothing."""
        load_id = load_id or uuid4().hex
        self._warehouse.append(
            {
                self._tables[stream.name]: [
                    raw_row(self.source.name, row.version, load_id, row.loaded_at, row.seq)
                    for row in {row.seq: row for row in rows}.values()
                ]
                for stream, rows in changed.items()
            }
        )
        for stream, rows in changed.items():
            self.delete(stream, [row.seq for row in rows], but_load=load_id)

    def mark(self, stream: Stream) -> str:
        """Gives the newest row a load id that no earlier backup has, and returns it. It is empty if there is no row."""
        if (seq := self.select(stream, "max(_seq)", "true")[0][0]) is None:
            return ""
        load_id = uuid4().hex
        condition = "source = %s and _seq = %s"
        self._warehouse.update(self.name(stream), {"_load_id": load_id}, condition, self.source.name, seq)
        return load_id

    def lacking(self, loads: Mapping[Stream, str]) -> list[Stream]:
        """The streams that have no row of the load that is given for them."""
        if not loads:
            return []
        selects = (f"select '{stream.name}', count(*) from {self.name(stream)} where _load_id = %s" for stream in loads)
        counts: dict[str, int] = dict(self._warehouse.query(" union all ".join(selects), *loads.values()))
        return [stream for stream in loads if not counts[stream.name]]

    def delete(self, stream: Stream, seqs: Iterable[int], but_load: str = "") -> None:
        for condition, *numbers in among("_seq", seqs):
            self._warehouse.delete(
                self.name(stream),
                f"source = %s and _load_id <> %s and {condition}",
                self.source.name,
                but_load,
                *numbers,
            )
