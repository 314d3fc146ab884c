"""Removes, from the raw tables or our copy of a connector's, the people whom a vendor has deleted for good."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple, Protocol

from ticket_assets.extract.records import Stream, dig
from ticket_assets.extract.times import naive_utc, utc_now
from ticket_assets.landing.envelope import digest_of
from ticket_assets.privacy.fields import values
from ticket_assets.privacy.redactor import Redactor
from ticket_assets.privacy.stored.raw_rows import Stored
from ticket_assets.privacy.stored.redact_rows import REMOVE_DELETED_PEOPLE, Batch, RedactionProgress, redact_stored
from ticket_assets.warehouse.tables import Row

_IS_DELETED = "_seq > %s group by id having max(_seq) = max(case when is_deleted then _seq end)"
_MOST_PATTERNS = 200


class Rows(Protocol):
    streams: tuple[Stream, ...]

    def select(self, stream: Stream, columns: str, condition: str, *parameters: object) -> list[Row]: ...

    def versions_of(self, stream: Stream, ids: Iterable[str]) -> Iterator[list[Stored]]: ...


@dataclass(frozen=True)
class _Mentioning:
    """The records that may hold any of some ids or addresses. With very many of those, it is every record."""

    rows: Rows
    texts: Collection[str]

    @property
    def streams(self) -> tuple[Stream, ...]:
        return self.rows.streams

    def ids(self, stream: Stream) -> list[str]:
        patterns = [f"%{re.sub('[^a-z0-9@._-]+', '%', text.lower())}%" for text in self.texts]
        patterns = patterns if len(patterns) <= _MOST_PATTERNS else ["%"]
        condition = " or ".join(["lower(id || payload) like %s"] * len(patterns))
        return [key for (key,) in self.rows.select(stream, "distinct id", f"({condition})", *patterns)]

    def pages(self, stream: Stream, after: int = 0) -> Iterator[list[Stored]]:
        return self.rows.versions_of(stream, self.ids(stream))


class _Person(NamedTuple):
    key: str
    addresses: list[str]
    is_deleted: bool
    is_merged: bool


def remove_deleted_people(
    redactor: Redactor, rows: Rows, write: Callable[[Batch], None], progress: RedactionProgress, place: str, last: int
) -> None:
    """Registers those deleted since the last sweep, and redacts their rows. `last` is the last row's `_seq`."""
    erasures, source = redactor.erasures, redactor.source
    deletion, known = source.vendor.personal.deletion, erasures.keys("deleted_user", source.name)
    after = progress.done_through(place, REMOVE_DELETED_PEOPLE, _digest(known))
    if deletion.renamed_to:
        deleted = set(_renamed(redactor, rows, deletion.renamed_to, after))
    elif directory := source.vendor.stream(deletion.directory or ""):
        erasures.withdraw("deleted_user", source.name, _restored(redactor, rows, directory, known, after))
        ends = naive_utc(utc_now()) - timedelta(days=deletion.restorable_days)
        tombstones = rows.select(directory, "id, max(_seq), max(_loaded_at)", _IS_DELETED, after)
        waiting = {key: seq for key, seq, at in tombstones if deletion.restorable_days and (not at or at > ends)}
        last = min([last, *(seq - 1 for seq in waiting.values())])
        deleted = _unmerged(redactor, rows, directory, [key for key, *_ in tombstones if key not in waiting])
    else:
        return
    # With no progress on record, an earlier sweep may have been killed between registering and redacting.
    if new := deleted - known if after else deleted | known:
        erasures.add_salt()
        erasures.add("deleted_user", source.name, new)
        erasures.save()
        redact_stored(redactor, _Mentioning(rows, set(map(_bare, new))), 0, write)
    progress.note(place, REMOVE_DELETED_PEOPLE, last, _digest(known))


def _digest(keys: set[str]) -> str:
    return digest_of(repr(sorted(keys)).encode())


def _bare(key: str) -> str:
    """The end of a user id, which the vendor's records hold even where we add a prefix."""
    return re.split("[_-]", key)[-1]


def _renamed(redactor: Redactor, raw: Rows, name: str, after: int) -> Iterator[str]:
    nobody = redactor.source.vendor.personal.deletion.nobody
    for stream in redactor.source.vendor.streams:
        root = redactor.part_of(stream)
        if not root.has("profile"):
            continue
        for (payload,) in raw.select(stream, "payload", "_seq > %s and payload like %s", after, f"%{name}%"):
            for part, found in root.walk(json.loads(payload)):
                who = part.profile
                is_renamed = who and found.get("active") is False and values(found, who.name) == [name]
                if who and is_renamed and (key := who.user_id(found)) and key != nobody:
                    yield key


def _restored(redactor: Redactor, raw: Rows, directory: Stream, known: set[str], after: int) -> set[str]:
    if not (ends := set(map(_bare, known))):
        return set()
    ids = {key for (key,) in raw.select(directory, "id", "_seq > %s and not is_deleted", after) if _bare(key) in ends}
    return known & {person.key for person in _people(redactor, raw, directory, ids) if not person.is_deleted}


def _unmerged(redactor: Redactor, raw: Rows, directory: Stream, ids: list[str]) -> set[str]:
    """These deleted people, but for those whose id or address a live contact has, or anyone who was ever an agent."""
    deleted = [person for person in _people(redactor, raw, directory, ids) if not person.is_merged]
    if not deleted:
        return set()
    vendor = redactor.source.vendor
    others = _Mentioning(raw, {text for person in deleted for text in (_bare(person.key), *person.addresses)})
    taken: set[str] = set()
    for stream in filter(None, (directory, vendor.stream(vendor.personal.deletion.staff or ""))):
        for person in _people(redactor, raw, stream, others.ids(stream)):
            if stream is not directory or not person.is_deleted:
                taken.update((person.key, *person.addresses))
    return {person.key for person in deleted if taken.isdisjoint((person.key, *person.addresses))}


def _people(redactor: Redactor, raw: Rows, stream: Stream, ids: Iterable[str]) -> Iterator[_Person]:
    """What the latest version of each record says."""
    who, merged_into = redactor.part_of(stream).profile, redactor.source.vendor.personal.deletion.merged_into
    assert who
    for page in raw.versions_of(stream, ids):
        for version in {row.version.id: row.version for row in page}.values():
            record = {str(who.id): version.id, **json.loads(version.payload)}
            listed = (text for holder, key in who.address_slots(record) for text in str(holder[key]).lower().split(";"))
            key = who.user_id(record) or version.id
            yield _Person(key, list(filter(None, listed)), version.is_deleted, bool(dig(record, merged_into)))
