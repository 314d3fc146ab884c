"""Clean-up around each build: redacts stored raw rows, and deletes superseded versions."""

import json
from collections.abc import Iterator
from functools import partial
from uuid import uuid4

from ticket_assets import vendors
from ticket_assets.build.build_log import BuildLog, held_at, stored_tables
from ticket_assets.build.calls import EXPORT_MODELS
from ticket_assets.config.settings import Settings, Source
from ticket_assets.extract.records import Stream, dig
from ticket_assets.landing.tables import SYNCS, raw_tables
from ticket_assets.privacy.erasures import Erasures, read_erasures
from ticket_assets.privacy.redactor import Redactor
from ticket_assets.privacy.stored.connector_mentions import find_connector_mentions
from ticket_assets.privacy.stored.deleted_people import remove_deleted_people
from ticket_assets.privacy.stored.edited_messages import remove_outdated_text
from ticket_assets.privacy.stored.raw_rows import RawRows
from ticket_assets.privacy.stored.redact_rows import (
    APPLY_ERASURES,
    REMOVE_EDITED_TEXT,
    REWRITTEN,
    Batch,
    RedactionProgress,
    redact_rejects,
    redact_stored,
)
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import among


def landed_sources(warehouse: Warehouse, settings: Settings) -> Iterator[tuple[Source, int, bool]]:
    """Each source that has raw rows, even if it has left the settings.

    With it come the last row of its last completed sync, and whether that sync is its latest.
    """
    configured = {(source.vendor.name, source.name): source for source in settings.all_sources()}
    for vendor_name, name, last_seq, is_whole in warehouse.query(
        "select vendor, source, max(case when status = 'completed' then last_seq else 0 end), "
        "max(case when status = 'completed' then step else 0 end) = max(step) "
        f"from {warehouse.name_of(SYNCS)} group by vendor, source order by vendor, source"
    ):
        vendor = vendors.get(vendor_name)
        source = configured.get((vendor_name, name))
        warehouse.ensure(raw_tables(vendor).values())  # a release may have added streams since the last sync
        if source is None:
            # Until its removal is published it may be another project's, whose text these settings must not destroy.
            drops_bodies = settings.personal_data.drop_bodies and not _is_published(warehouse, name)
            source = Source(name, vendor, vendor.settings.model_construct(), drops_bodies)
        yield source, last_seq, is_whole


def _is_published(warehouse: Warehouse, source_name: str) -> bool:
    if "stored_tickets" not in stored_tables(warehouse):
        return False
    tickets = held_at(warehouse, "stored_tickets", BuildLog(warehouse).last("published").build)
    return bool(warehouse.query(f"select 1 from {tickets} as tickets where source_name = %s limit 1", source_name))


def redact_raw(
    warehouse: Warehouse,
    settings: Settings,
    *,
    sweep: bool = False,
    afresh: bool = False,
    erasures: Erasures | None = None,
    progress: RedactionProgress | None = None,
) -> None:
    """Applies erasures and `drop_bodies` to raw rows, and removes edited messages' old text, before each build.

    Only a sweep looks for the people whom vendors have deleted, since removing one has every model built again.
    `afresh` goes over the rows that were redacted before too, since a table may have been restored from a backup.
    So does a sweep, once someone has been erased. Pass `erasures` and `progress` if they have just been read.
    """
    erasures = read_erasures(warehouse) if erasures is None else erasures
    progress = progress or RedactionProgress(warehouse)
    afresh = afresh or (sweep and bool(erasures.keys("address")))
    erasures.mend()
    for source, last_seq, is_whole in landed_sources(warehouse, settings):
        redactor, raw = Redactor(source, erasures), RawRows(warehouse, source)
        key = f"{source.vendor.name} {source.name}"
        write = partial(_rewrite, warehouse, raw, progress, key)
        if sweep and is_whole:
            remove_deleted_people(redactor, raw, write, progress, key, last_seq)
        if redactor:
            _notice_restored_tables(raw, progress, key)
            is_from_start = afresh or _unmarked(redactor, progress, key)
            after = 0 if is_from_start else progress.done_through(key, APPLY_ERASURES, redactor.rules)
            if not (is_whole and after == last_seq):
                redact_stored(redactor, raw, after, write)
            redact_rejects(warehouse, redactor)
            progress.note(key, APPLY_ERASURES, last_seq, redactor.rules)
            for stream in _unmarked(redactor, progress, key):
                progress.note(f"{key} {stream.name}", REWRITTEN, 0, raw.mark(stream))
        if is_whole and (after := progress.done_through(key, REMOVE_EDITED_TEXT)) < last_seq:
            progress.note(key, REMOVE_EDITED_TEXT, max(last_seq, remove_outdated_text(warehouse, redactor, after)))
    for source in settings.all_sources():
        find_connector_mentions(warehouse, source, erasures, progress)


def _unmarked(redactor: Redactor, progress: RedactionProgress, key: str) -> list[Stream]:
    """The streams whose restore could bring back an erased person unnoticed, as after an earlier release's erasure."""
    streams = redactor.source.vendor.streams if redactor.erasures.keys("address") else ()
    return [stream for stream in streams if not progress.is_noted(f"{key} {stream.name}", REWRITTEN)]


def _notice_restored_tables(raw: RawRows, progress: RedactionProgress, key: str) -> None:
    """Has the source redacted from its first row if a table has lost the rows that were last redacted in it."""
    loads = {stream: progress.rules(f"{key} {stream.name}", REWRITTEN) for stream in raw.source.vendor.streams}
    for stream in raw.lacking({stream: load for stream, load in loads.items() if load}):
        progress.note(key, APPLY_ERASURES, 0)
        # Compaction may have deleted them instead. The row that superseded them is as good a sign.
        newest = raw.select(stream, "_load_id", "true order by _seq desc limit 1")
        progress.note(f"{key} {stream.name}", REWRITTEN, 0, newest[0][0] if newest else "")


def _rewrite(warehouse: Warehouse, raw: RawRows, progress: RedactionProgress, key: str, batch: Batch) -> None:
    """Rewrites raw rows, and forces a full rebuild only if a model has already read one of them."""
    if min(row.seq for rows in batch.values() for row in rows) <= _last_read(warehouse, raw.source):
        BuildLog(warehouse).outdate()
    load_id = uuid4().hex
    for stream in batch:
        progress.note(f"{key} {stream.name}", REWRITTEN, 0, load_id)
    raw.rewrite(batch, load_id)


def _last_read(warehouse: Warehouse, source: Source) -> int:
    """The source's last raw row that a model holds. After a killed build, staging may be ahead of the store."""
    places = [
        (warehouse.name("staging", table), "_seq")
        for table, columns in warehouse.columns("staging").items()
        if table.startswith((f"base_{source.vendor.name}__", EXPORT_MODELS))
        and {"source_name", "_seq"} <= columns.keys()
    ]
    if "stored_marks" in stored_tables(warehouse):
        places.append((warehouse.name("store", "stored_marks"), "last_seq"))
    queries = (f"select coalesce(max({column}), 0) from {name} where source_name = %s" for name, column in places)
    return max((int(warehouse.query(sql, source.name)[0][0]) for sql in queries), default=0)


def compact_raw(warehouse: Warehouse, settings: Settings) -> None:
    """Deletes the superseded raw versions that nothing reads.

    It runs after a sweep's build, which needs a moved record's earlier version to find the ticket that it left.
    """
    for source, last_seq, is_whole in landed_sources(warehouse, settings):
        if is_whole:  # otherwise a superseded version may yet be needed to notice a redaction
            compact(RawRows(warehouse, source), last_seq)


def delete_replaced_messages(warehouse: Warehouse, published: int) -> None:
    """Deletes the stored message versions that a publication has replaced.

    Redacted text must go now, since the next build with new records may be far off.
    """
    warehouse.delete(warehouse.name("store", "stored_events"), "_until <= %s and body_text is not null", published)


def compact(raw: RawRows, through: int) -> None:
    """Deletes one source's superseded versions, except those that each stream's `history` keeps.

    `through` is the last row of the last completed sync, since staging reads no further.
    """
    for stream in raw.source.vendor.streams:
        if stream.history != "all":
            raw.delete(stream, _superseded(raw, stream, through))


def _superseded(raw: RawRows, stream: Stream, through: int) -> Iterator[int]:
    repeated = raw.select(stream, "id", "_seq <= %s group by id having count(*) > 1", through)
    column = "payload" if isinstance(stream.history, tuple) else "parent_id"
    for condition, *ids in among("id", (key for (key,) in repeated)):
        rows = raw.select(stream, f"id, _seq, {column}", f"_seq <= %s and {condition} order by _seq", through, *ids)
        kept = set({key: seq for key, seq, _ in rows}.values())
        if stream.history != "latest":
            kept.update({(key, _value(stream, held)): seq for key, seq, held in reversed(rows)}.values())
        yield from (seq for _, seq, _ in rows if seq not in kept)


def _value(stream: Stream, held: str) -> str:
    return repr(dig(json.loads(held), stream.history[0])) if isinstance(stream.history, tuple) else held
