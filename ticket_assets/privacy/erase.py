"""The `erase` operation: finds everything that belongs to one person, then removes it."""

from dataclasses import dataclass

from ticket_assets.build.build_log import BuildLog
from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.landing.tables import STATE_TABLES
from ticket_assets.privacy.erasures import ADDRESS, Erasures
from ticket_assets.privacy.redactor import Redactor
from ticket_assets.privacy.stored.connector_copies import copies_to_redact
from ticket_assets.privacy.stored.files import erase_from_files
from ticket_assets.privacy.stored.marts import MartEraser
from ticket_assets.privacy.stored.raw_cleanup import landed_sources, redact_raw
from ticket_assets.privacy.stored.raw_rows import RawRows
from ticket_assets.privacy.stored.redact_rows import RedactionProgress, changes, learn
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.storage_format import WITH_ERASURES, claim_format, raise_format


def checked_address(given: str) -> str:
    address = given.strip().lower()
    if not ADDRESS.fullmatch(address) or "@" not in address or len(address) > 320:
        raise InputError("--email needs one plain address, such as ada@example.com. Nothing was changed.")
    return address


@dataclass(frozen=True)
class Plan:
    rows: dict[str, int]
    """How many rows of each table will change."""
    names: list[str]
    """Their full names and phone numbers."""
    own_addresses: list[str]
    """Further addresses that the person's contact record lists as their own. These are erased too."""
    other_addresses: list[str]
    """Addresses in their profiles that may be shared. These are only reported."""


class Erasure:
    """One person's erasure. Call `plan`, which changes no data, and then `carry_out`.

    With no `address`, it is that of the people on record whom the warehouse holds again.
    """

    def __init__(self, warehouse: Warehouse, settings: Settings, address: str | None) -> None:
        claim_format(warehouse)
        warehouse.ensure(STATE_TABLES)
        self._warehouse, self._settings, self._address = warehouse, settings, address
        self._erasures = Erasures(warehouse)
        self._marts = MartEraser(warehouse, self._erasures)
        if address:
            self._erasures.add_address(address)
            self._erasures.in_clear[address] = "address"
        else:
            for text in filter(self._erasures.is_erased, self._marts.addresses()):
                self._erasures.add_other_addresses(text, are_erased=False)

    def plan(self) -> Plan:
        warehouse, erasures = self._warehouse, self._erasures
        raw = [(Redactor(s, erasures), RawRows(warehouse, s)) for s, _, _ in landed_sources(warehouse, self._settings)]
        copies = list(copies_to_redact(warehouse, self._settings, erasures, warehouse.columns("staging")))
        searched: set[str] = set()
        # One source's contact may list an address under which another source knows the person.
        while True:
            addresses = set(filter(erasures.is_erased, self._addresses())) - searched
            searched |= addresses
            for address in addresses:
                self._marts.learn(address)
            for redactor, rows in raw:
                learn(redactor, rows)
            for redactor, copied in copies:
                learn(redactor, copied)
            if set(filter(erasures.is_erased, self._addresses())) <= searched:
                break
        self._marts.learn_exported_agents()
        counts: dict[str, int] = {}
        for redactor, rows in raw:
            for stream, page in changes(redactor, rows):
                counts[rows.name(stream)] = counts.get(rows.name(stream), 0) + len(page)
        counts |= {warehouse.name("marts", table): count for table, count in self._marts.count().items()}
        names = sorted(text for text, kind in erasures.in_clear.items() if kind in ("name", "phone"))
        return Plan(counts, names, sorted(searched - {self._address}), sorted(self._addresses() - searched))

    def _addresses(self) -> set[str]:
        return {text for text, kind in self._erasures.in_clear.items() if kind == "address"}

    def carry_out(self) -> None:
        """Erases what `plan` found.

        The erasure is recorded before any change, so that a later run finishes the raw tables if this is killed.
        The `Leftover` places are for the caller, or a later run, to clear.
        """
        raise_format(self._warehouse, WITH_ERASURES)
        BuildLog(self._warehouse).outdate()
        progress = RedactionProgress(self._warehouse)
        progress.note_leftovers("comments", "files")
        if self._settings.custom_models:
            progress.note_leftovers("custom_models")
        self._erasures.save()
        self._marts.erase()
        if self._address:  # a restore of the warehouse brings nobody back to the folder's files
            erase_from_files(self._settings, self._erasures)
        redact_raw(self._warehouse, self._settings, afresh=True)
        self._erasures.remember()


def erase_again(warehouse: Warehouse, settings: Settings, erasures: Erasures) -> bool:
    """Repeats the erasures that a restore of the whole warehouse has undone. Returns whether there were any."""
    if erasures.forgotten:
        erasure = Erasure(warehouse, settings, None)
        erasure.plan()
        erasure.carry_out()
    return bool(erasures.forgotten)
