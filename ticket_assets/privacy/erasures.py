"""Who has been erased, in `raw_state.erasures`. Addresses, names and phone numbers are kept as salted hashes."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from secrets import token_hex
from typing import Literal, cast

from ticket_assets.errors import WarehouseError
from ticket_assets.extract.times import naive_utc, utc_now
from ticket_assets.landing.envelope import digest_of
from ticket_assets.landing.tables import ERASURES, STATE_TABLES
from ticket_assets.privacy.erasure_file import HASHED, erasure_file, read_hashes, write_hashes
from ticket_assets.privacy.fields import REMOVED
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.storage_format import WITH_ERASURES, claim_format, raise_format
from ticket_assets.warehouse.tables import Table, among

Kind = Literal[
    "salt", "address", "name", "name_start", "phone", "user", "deleted_user", "ticket", "message", "body", "subject",
    "text", "kept_field",
]  # fmt: skip
EVERY_SOURCE = ""
Key = tuple[Kind, str, str]
"""A kind, the source that it holds for, and a hash or a vendor's id."""
_COPY = replace(ERASURES, schema="store")
"""The same rows outside the raw schemas, so that restoring those from a backup forgets nobody."""

ADDRESS = re.compile(r"(?<![\w.+'&-])([\w.+'&-]+)(?:@|%40|&#64;)([\w-]+(?:\.[\w-]+)+)")
_PSEUDONYM = re.compile(r"erased-([0-9a-f]{16})")
_UNSPACED = r"\u0e00-\u0e7f\u2e80-\ud7ff"  # Thai, Chinese, Japanese and Korean put words right against an address
_BEFORE_ADDRESS = re.compile(rf"(.*([{_UNSPACED}]|\.\.))?[.'_&-]*(E-)?")  # quotes, emphasis, and HubSpot's actor ids
_AFTER_ADDRESS = re.compile(rf"[{_UNSPACED}].*")
_NEXT_WORD = re.compile(r"(?<=[a-z])(\.?[A-Z]|\.[a-z]{4,}$)")  # as in `.com.Thanks`, but not `.com.au`
_WORDS = re.compile(r"\w+(?:(?:[ \xa0'.-]{1,2}|, )\w+)+")
_REST_OF_ADDRESS = re.compile(r"[\w.+'&-]{0,64}@")
_NUMBER = re.compile(r"\+?\(?\d(?:[ \xa0()./-]{0,2}\d){7,}")
_DIGITS = re.compile(r"\d+")
_PHONE_DIGITS = 8
"""A phone number is known by its end, which is the same with and without a country code."""
_WORD = re.compile(r"\w+")
_MOST_WORDS = 6


class Erasures:
    """The register of erased people, and the text functions that remove them.

    Added keys take effect at once in memory, and are stored by `save`.
    """

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._known: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        warehouse.ensure([_COPY])
        original, copy = warehouse.name_of(ERASURES), warehouse.name_of(_COPY)
        self._is_raw_behind = self._is_copy_behind = False
        for kind, source, key, in_raw, in_copy in warehouse.query(
            "select kind, source, erased_key, max(in_raw), max(1 - in_raw) from ("
            f"select kind, source, erased_key, 1 as in_raw from {original} union all "
            f"select kind, source, erased_key, 0 as in_raw from {copy}) as recorded group by kind, source, erased_key"
        ):
            self._known[kind, source or EVERY_SOURCE].add(key)
            self._is_raw_behind |= not in_raw
            self._is_copy_behind |= not in_copy
        if self._is_raw_behind and len(self.keys("salt")) > 1:
            raise WarehouseError(
                f"{original} and {copy} come from different warehouses, and cannot be joined. Delete the rows of "
                f"{copy}, and erase again the people who were erased here."
            )
        self._short_hash = lru_cache(2**16)(lambda word: self._hash(word)[:2])
        self.unsaved: list[Key] = []
        self._read_file()
        self.exported_ids: dict[str, str] = {}
        """The ids that exports made from erased people's addresses and names, and what replaces each."""
        self.in_clear: dict[str, Kind] = {}
        """The names, phone numbers and other addresses met in the profiles of the erased. They are never stored."""

    def _read_file(self) -> None:
        self._file = erasure_file(self._warehouse.engine.settings)
        self._in_file, salts = read_hashes(self._file), self.keys("salt")
        self.forgotten = self._in_file - self._hashes()
        """The hashes that only the folder's file has, as after a restore. They apply, and `remember` stores them."""
        for kind, key in sorted(self.forgotten):
            if kind != "salt":
                self._known[kind, EVERY_SOURCE].add(key)
            elif salts:
                raise WarehouseError(
                    f"{self._file} records the erasures of another warehouse that was in this one's place. Delete "
                    "the file, and erase again the people who were erased there."
                )
            else:  # nothing may be stored without it
                self.add("salt", EVERY_SOURCE, [key])

    def _hashes(self) -> set[tuple[str, str]]:
        return {(kind, key) for kind in HASHED for key in self._known[kind, EVERY_SOURCE]}

    def _write_file(self) -> None:
        if self.keys("address") and (hashes := self._hashes()) != self._in_file:
            write_hashes(self._file, hashes)
            self._in_file = hashes

    def remember(self) -> None:
        """Stores the `forgotten` hashes. Call it last: until then, each run erases those people again."""
        self.unsaved += [(cast(Kind, kind), EVERY_SOURCE, key) for kind, key in self.forgotten if kind != "salt"]
        self.save()
        self.forgotten = set()

    def __bool__(self) -> bool:
        return bool(self.keys("salt"))

    def keys(self, kind: Kind, source: str = EVERY_SOURCE) -> set[str]:
        return self._known[kind, source]

    def primary_keys(self, kind: Kind) -> list[str]:
        """The erased users' `user_pk` values, or the erased tickets' `ticket_pk` values."""
        return [f"{source}_{key}" for (of, source), keys in self._known.items() if of == kind for key in keys]

    def digest(self, source: str) -> str:
        """A hash of the erasures that apply to a source, which shows when its stored rows need redacting again."""
        kept = (
            *(self.keys("address"), self.keys("name"), self.keys("phone")),
            *(self.keys("user", source), self.keys("ticket", source)),
        )
        return digest_of(repr([sorted(keys) for keys in kept]).encode())

    def add(self, kind: Kind, source: str, keys: Iterable[str | None]) -> None:
        for key in keys:
            if key and key not in self.keys(kind, source):
                self.keys(kind, source).add(key)
                self.unsaved.append((kind, source, key))

    def withdraw(self, kind: Kind, source: str, keys: set[str]) -> None:
        self.keys(kind, source).difference_update(keys)
        tables = map(self._warehouse.name_of, (_COPY, ERASURES))
        for table, (condition, *chunk) in product(tables, among("erased_key", keys)):
            self._warehouse.delete(table, f"kind = %s and source = %s and {condition}", kind, source, *chunk)

    def add_salt(self) -> None:
        if not self.keys("salt"):
            self.add("salt", EVERY_SOURCE, [token_hex(16)])

    def add_address(self, address: str) -> None:
        self.add_salt()
        self.add("address", EVERY_SOURCE, [self._hash(address)])

    def add_name(self, name: str) -> None:
        """Registers a full name, also with the surname first and with no middle name.

        A single word is ignored, since it would match too much else. One byte of the first word's hash tells where
        the name may start in lower case, so that not every run of words has to be hashed.
        """
        if 2 <= len(words := _WORD.findall(name)) <= _MOST_WORDS and "@" not in name:
            forms = [form[at:] + form[:at] for form in (words, [words[0], words[-1]]) for at in range(len(form))]
            self.add("name", EVERY_SOURCE, (self._hash(" ".join(form)) for form in forms))
            self.add("name_start", EVERY_SOURCE, map(self._short_hash, words))
            self.in_clear[name] = "name"

    def add_phone(self, text: str) -> None:
        if "@" not in text and (number := _NUMBER.match(text.strip())):
            self.add("phone", EVERY_SOURCE, [self._hash("".join(_DIGITS.findall(number[0]))[-_PHONE_DIGITS:])])
            self.in_clear[number[0]] = "phone"

    def patterns(self, *, is_free_text: bool) -> list[str]:
        """`like` patterns, one of which any text in lower case fits if it mentions what is `in_clear`."""
        found = []
        for text, kind in self.in_clear.items():
            if kind == "address":
                found.append(f"%{text.lower()}%")
            elif is_free_text and kind == "name":
                first, *_, last = _WORD.findall(text.lower())
                found += [f"%{first}%{last}%", f"%{last}%{first}%"]
            elif is_free_text:
                digits = "".join(_DIGITS.findall(text))
                found.append(f"%{digits[-4:-2]}%{digits[-2:]}%")
        return found

    def save(self) -> None:
        """Stores the new keys. The salt goes first and alone, since an interrupted load may keep any of its rows."""
        now = naive_utc(utc_now())
        rows = [(kind, source or None, key, now) for kind, source, key in self.unsaved]
        if rows and rows[0][0] == "salt":
            self._warehouse.insert(ERASURES, rows.pop(0))
        self._warehouse.append({ERASURES: rows})
        if self.unsaved:
            self._complete(_COPY, ERASURES)
            self._write_file()
        self.unsaved.clear()

    def mend(self) -> None:
        """Gives the register and its copy the rows that only the other has, and the folder's file what it lacks."""
        self._write_file()
        if self._is_raw_behind:
            claim_format(self._warehouse)
            raise_format(self._warehouse, WITH_ERASURES)
            self._complete(ERASURES, _COPY)
        if self._is_copy_behind:
            self._complete(_COPY, ERASURES)

    def _complete(self, table: Table, other: Table) -> None:
        name = self._warehouse.name_of
        self._warehouse.query(
            f"insert into {name(table)} ({', '.join(table.columns)}) "
            f"select {', '.join(f'offered.{column}' for column in table.columns)} from {name(other)} as offered "
            f"left join {name(table)} as held on offered.kind = held.kind and offered.erased_key = held.erased_key "
            "and coalesce(offered.source, '') = coalesce(held.source, '') where held.kind is null"
        )

    def _hash(self, text: str) -> str:
        """The salted hash of an address or name. It must match the dbt macro `address_hash`."""
        return digest_of((min(self.keys("salt")) + text.lower()).encode())[:16]

    def _token(self, local: str, domain: str) -> str:
        return found[1] if (found := _PSEUDONYM.fullmatch(local)) else self._hash(f"{local}@{domain}")

    def is_erased(self, text: object) -> bool:
        """Whether this is, or holds, an erased address or its pseudonym."""
        return isinstance(text, str) and any(self._erased_in(found) for found in ADDRESS.finditer(text))

    def _erased_in(self, found: re.Match[str]) -> tuple[str, str] | None:
        """The local part and the domain of an erased address, less the text that runs into them."""
        local, domain = found.groups()
        is_escaped = found.string.endswith("%", 0, found.start())  # as in `%3Cada@`
        heads = dict.fromkeys((local, _BEFORE_ADDRESS.sub("", local, count=1), local[2:] if is_escaped else local))
        bare = _AFTER_ADDRESS.sub("", domain).rstrip("._-")
        tails = dict.fromkeys((bare, domain, *(bare[: word.start()] for word in _NEXT_WORD.finditer(bare))))
        return next((parts for parts in product(heads, tails) if self._token(*parts) in self.keys("address")), None)

    def pseudonym(self, text: object) -> str | None:
        """The pseudonyms of the addresses in a text, joined by `;`. Each keeps its domain, for account matching."""
        found = ADDRESS.findall(text) if isinstance(text, str) else []
        return ";".join(dict.fromkeys(self._pseudonym(*parts) for parts in found)) or None

    def add_other_addresses(self, text: object, *, are_erased: bool) -> None:
        """Notes the addresses that a record of an erased person holds in clear."""
        for local, domain in ADDRESS.findall(text) if isinstance(text, str) else ():
            if not _PSEUDONYM.fullmatch(local):
                self.in_clear[f"{local}@{domain}".lower()] = "address"
            if are_erased:
                self.add("address", EVERY_SOURCE, [self._token(local, domain)])

    def _pseudonym(self, local: str, domain: str) -> str:
        return f"erased-{self._token(local, domain)}@{domain.lower()}"

    def without_addresses(self, text: str) -> str:
        def respell(found: re.Match[str]) -> str:
            if not (parts := self._erased_in(found)) or _PSEUDONYM.fullmatch(parts[0]):
                return found[0]
            return found[1].removesuffix(parts[0]) + self._pseudonym(*parts) + found[2].removeprefix(parts[1])

        return ADDRESS.sub(respell, text) if "@" in text or "%40" in text or "&#64;" in text else text

    def add_exported_address(self, address: str) -> None:
        """The id of someone whom exports know only by address becomes the one that their pseudonym will get."""
        self.exported_ids[_exported_id(address)] = _exported_id(self.pseudonym(address) or REMOVED)

    def add_exported_name(self, user_id: str, name: str) -> str | None:
        """If this is an erased agent whom exports know only by name, returns the salted id that replaces theirs."""
        old, new = _exported_id(name), _exported_id(self._hash(name))
        if user_id not in (old, new) or self.without_mentions(name) == name:
            return None
        self.exported_ids[old] = new
        return new

    def without_exported_ids(self, text: str) -> str:
        """The text with each of the `exported_ids` replaced, since a guess could be tested against it."""
        for old, new in self.exported_ids.items():
            text = text.replace(old, new)
        return text

    def without_mentions(self, text: str) -> str:
        """The text without erased people's full names and phone numbers."""
        if self.keys("name"):
            text = _WORDS.sub(self._without_names, text)
        return _NUMBER.sub(self._without_phones, text) if self.keys("phone") else text

    def _without_phones(self, run: re.Match[str]) -> str:
        kept, position, digits = "", 0, ""
        for group in _DIGITS.finditer(run[0]):
            digits = (digits + group[0])[-_PHONE_DIGITS:]
            if self._hash(digits) in self.keys("phone"):
                kept, position = kept + REMOVED, group.end()
        return kept + run[0][position:]

    def _without_names(self, run: re.Match[str]) -> str:
        text, words = run.string, list(_WORD.finditer(run.string, *run.span()))
        kept, position = [], run.start()
        for first, word in enumerate(words):
            if word.start() >= position and (end := self._end_of_name(text, words[first : first + _MOST_WORDS])):
                kept += [text[position : word.start()], REMOVED]
                position = end
        return "".join(kept) + text[position : run.end()]

    def _end_of_name(self, text: str, words: list[re.Match[str]]) -> int | None:
        """Where the longest erased name that starts with the first of these words ends."""
        may_be_lower = self._short_hash(words[0][0]) in self.keys("name_start")
        for count in range(len(words), 1, -1) if may_be_lower or _is_capitalized(words[0][0]) else ():
            first, last = words[0], words[count - 1]
            # In lower case and with no space, it is more likely a domain or an id.
            is_spaced = len(text[first.start() : last.end()].split()) > 1
            if (
                ((may_be_lower and is_spaced) or (_is_capitalized(first[0]) and _is_capitalized(last[0])))
                and self._hash(" ".join(word[0] for word in words[:count])) in self.keys("name")
                and (is_spaced or not _REST_OF_ADDRESS.match(text, last.end()))
            ):
                return last.end()
        return None


def read_erasures(warehouse: Warehouse) -> Erasures:
    """The register, in a warehouse that may not have its table yet."""
    warehouse.ensure(STATE_TABLES)
    return Erasures(warehouse)


def _exported_id(known_as: str) -> str:
    """The id of someone whom exports know only by address or name. It must match the model `base_export__names`."""
    return f"export-{digest_of(known_as.lower().encode())[:16]}"


def _is_capitalized(word: str) -> bool:
    """True too in a script that has no capitals."""
    return word[0].isalpha() and not word[0].islower()
