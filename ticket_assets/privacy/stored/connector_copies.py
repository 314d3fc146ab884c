"""Redacts our copies of a connector's records before any model reads them. Its own tables are never written."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from ticket_assets.config.settings import Settings, Source
from ticket_assets.extract.records import Stream
from ticket_assets.landing.envelope import rewritten
from ticket_assets.privacy.erasures import Erasures
from ticket_assets.privacy.fields import filled
from ticket_assets.privacy.redactor import Redactor, ticket_of
from ticket_assets.privacy.stored.deleted_people import remove_deleted_people
from ticket_assets.privacy.stored.raw_rows import Stored
from ticket_assets.privacy.stored.redact_rows import (
    APPLY_ERASURES,
    REMOVE_DELETED_PEOPLE,
    Batch,
    RedactionProgress,
    redact_stored,
)
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row, Table, among

_MODEL = re.compile(r"base_(airbyte|\w*fivetran)__records")
# Holds redacted payloads briefly, so that one statement can join them to the rows that they replace.
_INCOMING = Table("raw_state", "screened", "Payloads on their way in.", {"record_key": "text", "payload": "text"})


class CopiedRows:
    """One source's rows in a model that holds a connector's rows as the API's records."""

    def __init__(self, warehouse: Warehouse, source: Source, model: str) -> None:
        self._warehouse = warehouse
        self._source = source
        self.streams = (*source.vendor.streams, *source.vendor.connectors.own_streams)
        self.model = model
        self._name = warehouse.name("staging", model)

    def _select(self, columns: str, condition: str, *parameters: object) -> list[Row]:
        sql = f"select {columns} from {self._name} where source = %s and {condition}"
        return self._warehouse.query(sql, self._source.name, *parameters)

    def last_seq(self) -> int:
        return int(self._select("coalesce(max(_seq), 0)", "true")[0][0])

    def select(self, stream: Stream, columns: str, condition: str, *parameters: object) -> list[Row]:
        return self._select(columns, f"stream = %s and id is not null and {condition}", stream.name, *parameters)

    def versions_of(self, stream: Stream, ids: Iterable[str]) -> Iterator[list[Stored]]:
        columns = "id, parent_id, source_updated_at, is_deleted, payload, '', _loaded_at, _seq"
        return (list(map(Stored.of, self.select(stream, columns, *condition))) for condition in among("id", ids))

    def pages(self, stream: Stream, after: int = 0) -> Iterator[list[Stored]]:
        return self.versions_of(stream, [key for (key,) in self.select(stream, "id", "_seq > %s", after)])

    def rewrite(self, changed: Batch) -> None:
        """Replaces rows: inserts them under a higher `_seq`, which incremental models notice, and deletes the old."""
        warehouse, seq = self._warehouse, self.last_seq() + 1
        payloads = {
            f"{self._source.name} {stream.name} {row.version.id}": row.version.payload
            for stream, page in changed.items()
            for row in page
        }
        warehouse.replace({_INCOMING: list(payloads.items())})
        new = {"payload": "redacted.payload", "_seq": str(seq)}
        columns = ", ".join(new.get(name, f"kept.{name}") for name in warehouse.columns("staging")[self.model])
        warehouse.query(
            f"insert into {self._name} select {columns} from {self._name} as kept "
            f"inner join {warehouse.name_of(_INCOMING)} as redacted on kept.record_key = redacted.record_key"
        )
        for condition, *keys in among("record_key", payloads):
            warehouse.delete(self._name, f"_seq < %s and {condition}", seq, *keys)
        warehouse.replace({_INCOMING: []})


def _redactors(settings: Settings, erasures: Erasures) -> list[Redactor]:
    return [Redactor(source, erasures) for source in settings.all_sources() if source.settings.schema_name]


def copies_to_redact(
    warehouse: Warehouse, settings: Settings, erasures: Erasures, tables: Iterable[str]
) -> Iterator[tuple[Redactor, CopiedRows]]:
    """The copies among these staging tables, for each source that has rows in them."""
    for model in filter(_MODEL.fullmatch, tables):
        for redactor in _redactors(settings, erasures):
            if (rows := CopiedRows(warehouse, redactor.source, model)).last_seq():
                yield redactor, rows


def redact_copies(
    settings: Settings, names: Sequence[str], build: Callable[..., None], *, afresh: bool, sweep: bool
) -> None:
    """Builds and redacts the connector copies among the models `names`, if there may be anything to remove."""
    if not (copies := list(filter(_MODEL.fullmatch, names))):
        return
    with Warehouse(settings) as warehouse:
        if not (sweep or any(_redactors(settings, Erasures(warehouse)))):
            return
    build([*copies, *(f"+{name}" for name in copies)], full_refresh=afresh)
    with Warehouse(settings) as warehouse:
        progress = RedactionProgress(warehouse)
        for redactor, rows in copies_to_redact(warehouse, settings, Erasures(warehouse), copies):
            key = f"{rows.model} {redactor.source.name}"
            if afresh:  # the rows have new numbers
                progress.note(key, REMOVE_DELETED_PEOPLE, 0)
            if sweep:
                remove_deleted_people(redactor, rows, rows.rewrite, progress, key, rows.last_seq())
                _remove_deleted_text(redactor, rows)
            if redactor:
                after = 0 if afresh else progress.done_through(key, APPLY_ERASURES, redactor.rules)
                redact_stored(redactor, rows, after, rows.rewrite)
                progress.note(key, APPLY_ERASURES, rows.last_seq(), redactor.rules)


def _remove_deleted_text(redactor: Redactor, rows: CopiedRows) -> None:
    """Removes the text of deleted messages. One that went with its ticket may be published under a merge's survivor."""
    streams = rows.streams
    kept = {None} | {
        key for stream in streams if stream.holds_tickets for (key,) in rows.select(stream, "id", "is_deleted")
    }
    for stream in streams:
        root = redactor.part_of(stream)
        if stream.holds_tickets or not root.bodies:
            continue
        for page in rows.versions_of(stream, [key for (key,) in rows.select(stream, "id", "is_deleted")]):
            changed = []
            for row in (row for row in page if ticket_of(root, row.version) not in kept):
                record = json.loads(row.version.payload)
                for holder, key in filled(record, root.bodies, root.excerpts):
                    holder[key] = redactor.placeholder(holder[key])
                if record != json.loads(row.version.payload):
                    changed.append(replace(row, version=rewritten(stream, row.version, record)))
            if changed:
                rows.rewrite({stream: changed})
