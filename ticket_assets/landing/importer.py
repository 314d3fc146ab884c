"""Lands saved responses as a completed sync."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ticket_assets.config.settings import Source, did_you_mean
from ticket_assets.errors import InputError
from ticket_assets.extract.records import Page, Record, Stream, dig
from ticket_assets.landing.envelope import Version
from ticket_assets.landing.exports.recognition import refuse_export
from ticket_assets.landing.lander import Lander
from ticket_assets.landing.saved_json import bodies_in, refuse_reshaped
from ticket_assets.landing.sync import SyncResult
from ticket_assets.warehouse.client import Warehouse

_OF_TICKETS = {"status", "state", "subject", "ticket_state", "ticket_attributes", "fields", "properties"}
_OF_OTHER_RECORDS = {"name", "email", "role", "ticket_id", "body"}


def import_files(
    warehouse: Warehouse, source: Source, stream_name: str, paths: Sequence[Path], parent_id: str | None = None
) -> SyncResult:
    """Lands the files' records, or none if any file is unreadable. Watermarks are left as they are."""
    require_own_tables(source)
    stream = source.vendor.stream(stream_name.lower())
    if stream is None:
        names = [stream.name for stream in source.vendor.streams]
        raise InputError(f"{source.vendor.title} has no stream '{stream_name}'; {did_you_mean(stream_name, names)}")
    lander = Lander(warehouse, source, "import")
    return complete_import(lander, source, read_files(lander, source, stream, paths, parent_id))


def read_files(lander: Lander, source: Source, stream: Stream, paths: Sequence[Path], parent_id: str | None) -> int:
    """Gives the files' records to the lander. Returns how many `keep_newest` left out."""
    found: dict[Stream, list[Version]] = {}
    for path in paths:
        refuse_export(source, stream.name, path)
        for page in _pages(source, stream, path, parent_id):
            found.setdefault(page.stream, []).extend(lander.versions_of(page.stream, page.records, page.parent_id))
    return sum(len(keep_newest(lander, target, versions)) for target, versions in found.items())


def require_own_tables(source: Source) -> None:
    if source.settings.schema_name:
        raise InputError(f"{source.name} reads only {source.settings.connector}'s tables. Import into another source.")


def complete_import(lander: Lander, source: Source, older: int, notes: Sequence[str] = ()) -> SyncResult:
    """Confirms what an import has given the lander. `older` is how many records `keep_newest` left out."""
    warnings = [f"{count} {problem}; see raw_state.rejects." for problem, count in lander.problems.items()]
    if older:
        warnings.append(f"{older} records were older than another version of themselves, which was kept instead.")
    journal = lander.journal
    status = journal.status_of_import
    if status == "checkpoint":
        warnings.append(f"{source.name} has an unfinished sync, so these records will show once it completes.")
    lander.flush(status, journal.state(), "\n".join(warnings))
    return SyncResult(source.name, status, +lander.landed, warnings=(*notes, *warnings))


def _pages(source: Source, stream: Stream, path: Path, parent_id: str | None) -> Iterator[Page]:
    total = usable = 0
    for body in bodies_in(path):
        _refuse_other_stream(source, stream, path, body)
        records = stream.records_in(body)
        keyed = [record for record in records if isinstance(record, dict) and stream.id_of(record)]
        for record in keyed:
            refuse_reshaped(path, record)
        if stream.needs_parent and parent_id is None and keyed and not any(map(stream.parent_of, keyed)):
            raise InputError(f"The {stream.name} in {path} do not say what they belong to. Pass --parent ID.")
        if stream.holds_tickets and keyed and all(map(_is_something_else, keyed)):
            raise InputError(f"The records in {path} are not {stream.name}. Check the stream's name.")
        total, usable = total + len(records), usable + len(keyed)
        yield Page(stream, records, parent_id)
        yield from source.vendor.side_loads(stream, body)
    if total and not usable:
        raise InputError(
            f"{path} holds no {stream.name} with an id. Check the stream's name, that it is no error, and that it "
            'lists whole records (orient="records" in pandas).'
        )


def _is_something_else(record: Record) -> bool:
    """Whether a record looks like a user or comment, not a ticket. Landed as a ticket, it would stay one."""
    return bool(record.keys() & _OF_OTHER_RECORDS) and not record.keys() & _OF_TICKETS


def _refuse_other_stream(source: Source, stream: Stream, path: Path, body: object) -> None:
    if isinstance(body, dict) and not stream.id_of(body) and all(dig(body, key) is None for key in stream.keys):
        for other in source.vendor.streams:
            if any(dig(body, key) is not None for key in other.keys):
                raise InputError(f"{path} holds {other.name}, not {stream.name}. Import it as {other.name}.")


def keep_newest(lander: Lander, stream: Stream, versions: list[Version]) -> list[Version]:
    """Keeps each record's newest version, since files come in any order. Returns those that were older."""
    newest = lander.versions(stream, [version.id for version in versions])
    older = []
    for version in versions:
        known = newest.get(version.id)
        if known and known.updated_at and version.updated_at and version.updated_at < known.updated_at:
            older.append(version)
            continue
        newest[version.id] = version
        if stream.updated_at is None and known and known.updated_at != version.updated_at:
            lander.repeat(stream, version)  # its file dates it, so the same text may come with a later time
        else:
            lander.keep(stream, [version])
    return older
