"""The raw tables. Their layout is a stored format: add columns, and never change one."""

from datetime import datetime
from functools import cache

from ticket_assets.extract.vendor import Vendor
from ticket_assets.landing.envelope import Version
from ticket_assets.warehouse.tables import ColumnType, Row, Table

_ENVELOPE: dict[str, ColumnType] = {
    "source": "text",
    "id": "text",
    "parent_id": "text",
    "source_updated_at": "timestamp",
    "is_deleted": "bool",
    "payload": "text",
    "_digest": "text",
    "_load_id": "text",
    "_loaded_at": "timestamp",
    "_seq": "bigint",  # rises with every row of a source; an id's highest is its latest version
}

SYNCS = Table(
    "raw_state",
    "syncs",
    "Each step of each sync, with the watermarks as they stood after it.",
    {
        "vendor": "text",
        "source": "text",
        "step": "bigint",
        "load_id": "text",
        "kind": "text",
        "status": "text",
        "last_seq": "bigint",
        "state": "text",
        "message": "text",
        "recorded_at": "timestamp",
    },
)
REJECTS = Table(
    "raw_state",
    "rejects",
    "Records that were set aside, repaired or understood only in part, and why.",
    {
        "vendor": "text",
        "source": "text",
        "stream": "text",
        "id": "text",
        "reason": "text",
        "payload": "text",
        "_digest": "text",
        "_loaded_at": "timestamp",
    },
)
ERASURES = Table(
    "raw_state",
    "erasures",
    "Who has been erased: salted hashes of addresses and names, and the vendors' ids of their users and tickets.",
    {"kind": "text", "source": "text", "erased_key": "text", "erased_at": "timestamp"},
)
STATE_TABLES = (SYNCS, REJECTS, ERASURES)


@cache
def _raw_table(vendor: str, stream: str, description: str) -> Table:
    return Table(f"raw_{vendor}", stream, description, _ENVELOPE, documents=("payload",))


def raw_tables(vendor: Vendor) -> dict[str, Table]:
    return {stream.name: _raw_table(vendor.name, stream.name, stream.description) for stream in vendor.streams}


def raw_row(source: str, v: Version, load_id: str, loaded_at: datetime, seq: int) -> Row:
    return source, v.id, v.parent_id, v.updated_at, v.is_deleted, v.payload, v.digest, load_id, loaded_at, seq
