"""Removes erased people's data, and all message text under `drop_bodies`, from one source's records."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from zlib import crc32

from ticket_assets.config.settings import Source
from ticket_assets.extract.records import Record, Stream, dig
from ticket_assets.landing.envelope import Version, rewritten
from ticket_assets.privacy.erasures import Erasures
from ticket_assets.privacy.fields import REMOVED, Part, Slot, Who, filled, values

_KEPT_PROFILE_KEYS = "id type role organization_id company_id created_at updated_at createdAt updatedAt"
_ACCOUNT_ID = re.compile(r"001[0-9A-Za-z]{12}([0-9A-Za-z]{3})?|[0-9a-f]{24}")  # Salesforce's or Planhat's
_ESCAPE = re.compile(r'\\([nrtbf"\\]|u00[01].)')
_PHONE_KEY = re.compile("phone|mobile|handle", re.IGNORECASE)
_NOTHING_DECLARED = Part()


def _text_paths(parts: Iterable[Part]) -> str:
    """Where these parts hold message text. A release may declare more of it than stored rows have lost."""
    return " ".join(f"{part.at} {part.bodies} {part.excerpts} {_text_paths(part.parts)}" for part in parts)


class Redactor:
    """Applies a vendor's `Personal` declaration to records. It is idempotent, and falsy if it has nothing to remove."""

    def __init__(self, source: Source, erasures: Erasures) -> None:
        self.source = source
        self.erasures = erasures
        self._personal = source.vendor.personal
        self._users, self._tickets = erasures.keys("user", source.name), erasures.keys("ticket", source.name)
        self._deleted = erasures.keys("deleted_user", source.name)
        self._messages = erasures.keys("message", source.name)
        self._keeps = {*_KEPT_PROFILE_KEYS.split(), *self._personal.keeps.split()}
        field = getattr(source.settings, "account_id_field", None)
        replaced = [replacement.id_field for replacement in getattr(source.settings, "replaces", ())]
        self._id_fields = {name.lower() for name in (*replaced, *([field, f"cf_{field}"] if field else []))}
        self._id_field_aliases = erasures.keys("kept_field", source.name)

    def __bool__(self) -> bool:
        return self.source.drops_bodies or bool(self.erasures)

    @property
    def rules(self) -> str:
        """A fingerprint of what is to be removed. When it changes, stored rows must be redacted again."""
        dropped = self.source.drops_bodies and crc32(_text_paths(self._personal.streams.values()).encode())
        return f"{self.erasures.digest(self.source.name)} {dropped} {sorted(self._id_fields)}"

    def part_of(self, stream: Stream) -> Part:
        return self._personal.streams.get(stream.name, _NOTHING_DECLARED)

    def identifies_people(self, stream: Stream) -> bool:
        """Whether the stream's records can reveal more ids or tickets of an erased person."""
        return bool(self.erasures) and (
            stream.history == "parents"
            or self.part_of(stream).has("profile", "requester", "claims", "linked_to", "defines")
        )

    def learn(self, stream: Stream, versions: Iterable[Version]) -> bool:
        """Note the ids and tickets that these records show to be an erased person's. True if any was new."""
        before = len(self.erasures.unsaved)
        root = self.part_of(stream)
        for version in versions if self.identifies_people(stream) else ():
            record = {"id": version.id, **json.loads(version.payload)}  # a connector's copy may lack its id
            for part, found in root.walk(record):
                if part.profile and self._is_erased(part.profile, found):
                    self._learn_person(part.profile, found)
                if part.requester and self._is_erased(part.requester, found):
                    self.erasures.add("ticket", self.source.name, [ticket_of(root, version)])
                    if part.requester.owns_addresses:
                        self._learn_addresses(part.requester, found)
                elif self._personal.deletion.takes_text and self._is_deleted(part.requester, found):
                    self.erasures.add("ticket", self.source.name, [ticket_of(root, version)])
                if part.message and ticket_of(root, version) in self._tickets:  # a merge may move it to another's
                    self.erasures.add("message", self.source.name, [_message_id(part, found)])
            if any(str(key) in self._tickets for key in values(record, root.linked_to)):
                self.erasures.add("ticket", self.source.name, [ticket_of(root, version)])
            spellings = {str(holder[key]).strip().lower() for holder, key in filled(record, root.defines)}
            if spellings & self._id_fields:
                self.erasures.add("kept_field", self.source.name, spellings)
            if root.claims and (ticket_of(root, version) in self._tickets or self._is_erased(root.author, record)):
                self.erasures.add("ticket", self.source.name, root.claims(record))
        return len(self.erasures.unsaved) > before

    def _learn_person(self, who: Who, profile: Record) -> None:
        self.erasures.add("user", self.source.name, [who.user_id(profile)])
        names = [value for path in who.name.split() for value in values(profile, path) if isinstance(value, str)]
        self.erasures.add_name(" ".join(names))
        self._learn_addresses(who, profile)
        for number in _phones(profile):
            self.erasures.add_phone(number)

    def _learn_addresses(self, who: Who, found: Record) -> None:
        for holder, key in who.address_slots(found):
            self.erasures.add_other_addresses(holder[key], are_erased=who.owns_addresses)

    def _is_erased(self, who: Who | None, found: Record) -> bool:
        if who is None or not self.erasures:
            return False
        addresses = (holder[key] for holder, key in who.address_slots(found))
        return who.user_id(found) in self._users or any(map(self.erasures.is_erased, addresses))

    def _is_deleted(self, who: Who | None, found: Record) -> bool:
        """Whether the vendor has deleted this person. Nothing about them is then applied to other sources."""
        return bool(who and self._deleted and who.user_id(found) in self._deleted)

    def _loses_text(self, who: Who, found: Record) -> bool:
        return self._is_erased(who, found) or (self._personal.deletion.takes_text and self._is_deleted(who, found))

    def redacted(self, stream: Stream, version: Version) -> Version:
        """The redacted version, or the same object if nothing had to be removed."""
        if not self:
            return version
        if not version.id:
            return version._replace(payload=self.redacted_reject(stream.name, version.payload) or "")
        record = json.loads(version.payload)
        record.setdefault("id", version.id)
        before = repr(record)
        root = self.part_of(stream)
        # A deleted person's live record is either one that was restored, or an old version that compaction deletes.
        is_listed = stream.name == self._personal.deletion.directory and not version.is_deleted
        self._redact(root, record, ticket_of(root, version) in self._tickets, is_listed=is_listed)
        if self._mentions_address(version.payload):
            self._remove_addresses(record)
        return version if repr(record) == before else rewritten(stream, version, record)

    def redact(self, records: Mapping[Stream, Sequence[Version]]) -> dict[Stream, list[Version]]:
        """Redacts a batch on its way to the raw tables. This is landing's only call into `privacy`.

        It takes all the streams at once, since a ticket may come before the user record that shows its requester is
        erased.
        """
        if not self:
            return {stream: list(versions) for stream, versions in records.items()}
        with_ids = {stream: [version for version in versions if version.id] for stream, versions in records.items()}
        while sum(self.learn(stream, versions) for stream, versions in with_ids.items()):
            pass
        self.erasures.save()
        return {stream: [self.redacted(stream, each) for each in versions] for stream, versions in records.items()}

    def _mentions_address(self, payload: str) -> bool:
        text = _ESCAPE.sub(" ", payload)
        return bool(self.erasures) and self.erasures.without_addresses(text) != text

    def redacted_reject(self, stream_name: str, payload: str | None) -> str | None:
        """A rejected record's payload if it holds nothing to remove, else None.

        It may be truncated, so it cannot be redacted in part.
        """
        stream = self.source.vendor.stream(stream_name)
        if not (self and payload and stream):
            return payload
        try:
            record = json.loads(payload)
        except ValueError:
            return None
        self._redact(
            self.part_of(stream), record, isinstance(record, dict) and stream.parent_of(record) in self._tickets
        )
        return payload if record == json.loads(payload) and not self._mentions_address(payload) else None

    def placeholder(self, body: Any) -> str:
        return self._personal.placeholder(body, self.source.settings) if isinstance(body, str) else REMOVED

    def _redact(self, part: Part, value: Any, is_theirs: bool, *, is_listed: bool = False) -> None:
        for found in part.found_in(value):
            owners = [who for who in (part.requester, part.author) if who and self._loses_text(who, found)]
            is_copy = _message_id(part, found) in self._messages or str(dig(found, part.copy_of)) in self._tickets
            is_erased = is_theirs or bool(owners) or is_copy
            is_their_profile = self._is_erased(part.profile, found) or (
                not is_listed and self._is_deleted(part.profile, found)
            )
            for inner in part.parts:
                self._redact(inner, found, is_erased)
            if is_erased or self.source.drops_bodies:
                for holder, key in filled(found, part.bodies, part.excerpts):
                    holder[key] = self.placeholder(holder[key])
            if is_their_profile if part.profile else is_erased:
                self._empty(part, found)
            for holder, key in (slot for who in owners for slot in who.address_slots(found)):
                holder[key] = self.erasures.pseudonym(holder[key]) or REMOVED
            if self.erasures:
                for slot in filled(found, part.bodies, part.excerpts, part.details, part.fields, part.mentions):
                    self._remove_mentions(_texts(*slot))
                self._remove_mentions(self._notes(part, found))

    def _notes(self, part: Part, found: Record) -> list[Slot]:
        """The text of an organization, or of a person's own record, but for what names it or ties it to an account."""
        names = part.named_by or (part.profile.name if part.profile and not part.at and not part.details else "")
        if not names:
            return []
        spared = {(id(holder), key) for slot in filled(found, names, *self._keeps) for holder, key in _texts(*slot)}
        return [
            (holder, key)
            for holder, key in _texts([found], 0)
            if (id(holder), key) not in spared and not self._is_link(holder, key)
        ]

    def _empty(self, part: Part, found: Record) -> None:
        if part.profile and not part.details:
            found.update(self._stripped(found))
        for holder, key in filled(found, part.details):
            holder[key] = _blank(holder[key])
        for holder, key in filled(found, part.fields):
            if part.is_field(key, holder[key]) and not self._is_link(holder, key):
                holder[key] = None

    def _is_link(self, holder: Any, key: Any) -> bool:
        """Whether a custom value ties its record to an account, or an imported ticket to its original."""
        labels = [key, *(holder.get(name) for name in ("id", "name", "slug") if key in ("value", "text"))]
        is_the_field = {str(label).lower() for label in labels} & (self._id_fields | self._id_field_aliases)
        return bool(is_the_field or _ACCOUNT_ID.fullmatch(str(holder[key]).strip()))

    def _stripped(self, value: Any) -> Any:
        """A profile with only what measures and account matches need."""
        if isinstance(value, dict):
            return {
                key: item if key in self._keeps or self._is_link(value, key) else self._stripped_member(value, key)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self._stripped(item) for item in value]
        return value if isinstance(value, bool) else self.erasures.pseudonym(value)

    def _stripped_member(self, holder: Record, key: str) -> Any:
        if key in ("slug", "name") and "value" in holder and self._is_link(holder, "value"):
            return holder[key]
        bare = self._stripped(holder[key])
        return REMOVED if key == "handle" and holder[key] and not bare else bare  # staging tests that it is set

    def _remove_mentions(self, texts: Iterable[Slot]) -> None:
        for holder, key in texts:
            holder[key] = self.erasures.without_mentions(holder[key])

    def _remove_addresses(self, record: Record) -> None:
        """Replaces erased addresses with pseudonyms, and removes the name in the same text or beside it."""
        for holder, key in _texts([record], 0):
            if (text := self.erasures.without_addresses(holder[key])) != holder[key]:
                holder[key] = self.erasures.without_mentions(text)
                if key == "address" and holder.get("name"):
                    holder["name"] = REMOVED


def ticket_of(root: Part, version: Version) -> str | None:
    if "{parent}" in root.ticket and version.parent_id is None:
        return None
    return root.ticket.format(id=version.id, parent=version.parent_id)


def _message_id(part: Part, found: Record) -> str:
    return str(dig(found, part.message) or "")


def _phones(profile: Record) -> list[str]:
    """The texts of a profile, at any depth, that are under a key for phone numbers."""
    return [
        text
        for key, value in profile.items()
        for text in (
            [holder[at] for holder, at in _texts(profile, key)]
            if _PHONE_KEY.search(key)
            else _phones(value if isinstance(value, dict) else {})
        )
    ]


def _texts(holder: Any, key: Any) -> list[Slot]:
    value = holder[key]
    if isinstance(value, dict | list):
        keys = value if isinstance(value, dict) else range(len(value))
        return [slot for inner in keys for slot in _texts(value, inner)]
    return [(holder, key)] * isinstance(value, str)


def _blank(value: Any) -> Any:
    """Blanks every value but keeps the structure, since an attachment can be what makes a message a reply."""
    if isinstance(value, dict):
        return {key: _blank(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_blank(item) for item in value]
    return REMOVED if isinstance(value, str) else None
