"""Lands a help desk's export as one completed sync, a batch at a time."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

import orjson

from ticket_assets.config.settings import Source
from ticket_assets.errors import InputError
from ticket_assets.extract.layouts import EXPORT, EXPORT_FIELDS, EXPORTED, KINDS
from ticket_assets.extract.records import Stream
from ticket_assets.landing.envelope import REJECT_BYTES_KEPT, Problem, Version
from ticket_assets.landing.exports.recognition import Export
from ticket_assets.landing.exports.sheet import Sheet
from ticket_assets.landing.importer import complete_import, keep_newest, require_own_tables
from ticket_assets.landing.lander import Lander
from ticket_assets.landing.sync import CHECKPOINT_BYTES, SyncResult
from ticket_assets.warehouse.client import Warehouse

_MOST_SET_ASIDE = 10_000


def import_export(warehouse: Warehouse, source: Source, export: Export) -> SyncResult:
    """Lands every row, or none: nothing is confirmed before the last."""
    require_own_tables(source)
    lander = Lander(warehouse, source, "import")
    warehouse.expect_many_loads()
    batch: defaultdict[Stream, list[Version]] = defaultdict(list)
    size = older = outranked = 0

    def keep_batch() -> None:
        nonlocal size, older, outranked
        older += sum(_keep(lander, *pair) for pair in batch.items())
        outranked += _outranked(lander, source, batch[EXPORT])
        batch.clear()
        size = 0

    try:
        for stream, version in chain(_json_versions(lander, export), *(_rows(lander, s) for s in export.sheets)):
            batch[stream].append(version)
            if (size := size + len(version.payload)) > CHECKPOINT_BYTES:
                keep_batch()
                lander.load()
                gc.collect()  # dlt leaves what it loaded in reference cycles
    except InputError:
        lander.drop_unconfirmed()
        raise
    keep_batch()
    warnings = [*export.warnings, *(warning for sheet in export.sheets for warning in sheet.warnings())]
    if outranked:
        warnings.append(f"{outranked:,} rows are not used, since their tickets came from the API or a JSON export.")
    return complete_import(lander, source, older, warnings)


def _keep(lander: Lander, stream: Stream, versions: list[Version]) -> int:
    """Keeps the newest versions, and returns how many were older. A row that only reads as older is kept too."""
    older = keep_newest(lander, stream, versions)
    if stream is not EXPORT or not older:
        return len(older)
    kept = lander.versions(EXPORT, [version.id for version in older], payloads=True)
    corrected = [version for version in older if _is_read_another_way(version, kept[version.id])]
    lander.keep(EXPORT, corrected)
    return len(older) - len(corrected)


def _is_read_another_way(row: Version, kept: Version) -> bool:
    """Whether the same times are given other instants, as when a wrong zone or order of dates is put right."""
    new, old = (
        {name: cell for name, cell in orjson.loads(version.payload)["cells"].items() if KINDS.get(name) == "time"}
        for version in (row, kept)
    )
    return new != old and new.keys() == old.keys() and all(new[name][1] == old[name][1] for name in new)


def _outranked(lander: Lander, source: Source, rows: list[Version]) -> int:
    """How many of the rows staging will pass over, since the API's own streams have their tickets."""
    tickets = [row.parent_id for row in rows if row.parent_id]
    streams = [stream for stream in source.vendor.streams if stream.holds_tickets]
    payloads = bool(source.vendor.export.json)
    loaded = {key: v for stream in streams for key, v in lander.versions(stream, tickets, payloads=payloads).items()}
    return sum(row.parent_id in loaded and not _replaces(row, loaded[row.parent_id]) for row in rows if row.parent_id)


def _replaces(row: Version, ticket: Version) -> bool:
    """Whether the ticket is an older one from a JSON export. It must match the model `base_export__tickets`."""
    is_older = ticket.updated_at and row.updated_at and ticket.updated_at < row.updated_at
    return bool(is_older and not ticket.is_deleted and ticket.payload and EXPORTED in orjson.loads(ticket.payload))


def _json_versions(lander: Lander, export: Export) -> Iterator[tuple[Stream, Version]]:
    if reader := export.vendor.export.json:
        for page in reader.pages(record for file in export.json for record in file.records()):
            for version in lander.versions_of(page.stream, page.records, page.parent_id):
                yield page.stream, version


def _rows(lander: Lander, sheet: Sheet) -> Iterator[tuple[Stream, Version]]:
    set_aside = 0
    for row in sheet.rows():
        if not row.set_aside:
            for version in lander.versions_of(EXPORT, [row.record], None):
                yield EXPORT, version._replace(updated_at=row.as_of)
        elif (set_aside := set_aside + 1) > _MOST_SET_ASIDE:
            raise InputError(
                f"{sheet.file.name} has over {_MOST_SET_ASIDE:,} rows that are no tickets, such as row "
                f"{row.record['row']} ({row.set_aside}). Use the file as it was downloaded."
            )
        else:
            payload = orjson.dumps(row.record)[:REJECT_BYTES_KEPT].decode(errors="ignore")
            lander.note(EXPORT, Problem(None, row.set_aside, payload))
    for sample, _ in sheet.unread():
        lander.note(EXPORT, Problem(sample.header, "kept: a column has cells that cannot be read", None))
    yield from ((EXPORT_FIELDS, version) for version in lander.versions_of(EXPORT_FIELDS, sheet.fields(), None))
