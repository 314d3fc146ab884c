"""What the suites of all the warehouses share."""

import os
import tempfile
from contextlib import contextmanager
from uuid import uuid4

import pyarrow.parquet as pq
import pytest

from tests.support.site import Site, Snapshot
from ticket_assets import vendors
from ticket_assets.warehouse.client import Warehouse

RUN_SPECIFIC = ("_loaded_at", "ticket_url")
_SCHEMAS = (
    *("marts", "audit", "store", "intermediate", "staging", "config", "trial", "raw_state"),
    *(f"raw_{vendor}" for vendor in vendors.names()),
)


def _comparable(snapshot):
    """PostgreSQL puts a new custom column last, so the order of fct_ticket_wide's is not compared."""
    wide = [dict(sorted(row.items())) for row in snapshot.tables["fct_ticket_wide"]]
    return Snapshot({**snapshot.tables, "fct_ticket_wide": wide}).comparable(RUN_SPECIFIC)


def assert_same_marts(ours, duckdb):
    theirs = _comparable(duckdb)
    assert theirs["fct_ticket"]
    built = _comparable(ours)
    different = {table: sorted(set(rows) ^ set(theirs[table]))[:2] for table, rows in built.items()}
    assert not any(different.values()), {table: rows for table, rows in different.items() if rows}
    assert {table: len(rows) for table, rows in built.items()} == {table: len(rows) for table, rows in theirs.items()}


def assert_exports_its_marts(site, published, folder):
    assert site.cli("export", "--to", folder / "bi").status == 0
    exported = Snapshot({path.stem: pq.read_table(path).to_pylist() for path in (folder / "bi").iterdir()})
    assert_same_marts(exported, published)


def account_settings(kind):
    """The `warehouse` block that variables such as TICKET_ASSETS_TEST_SNOWFLAKE__ACCOUNT give, or None."""
    start = f"TICKET_ASSETS_TEST_{kind.upper()}__"
    given = {name.removeprefix(start).lower(): value for name, value in os.environ.items() if name.startswith(start)}
    return {"type": kind, **given} if given else None


@contextmanager
def real_account(kind, otherwise=None):
    """Yields the `warehouse` block of the account in the environment, under a new schema prefix that is then dropped.

    With no account, it yields from the context manager `otherwise()`, or skips. A module that uses it sets
    `pytestmark = marks_for(kind)`. Further builds in the same account are kept `apart`.
    """
    block = account_settings(kind)
    if not block:
        with otherwise() if otherwise else pytest.skip(f"TICKET_ASSETS_TEST_{kind.upper()}__* is not set") as local:
            yield local
        return
    block["schema_prefix"] = prefix = f"test_{uuid4().hex[:8]}_"
    try:
        yield block
    finally:
        with tempfile.TemporaryDirectory() as folder, Warehouse(Site(folder, {"warehouse": block}).settings) as session:
            for schema in (prefix + start + name for start in ("", "dev_", "ops_") for name in _SCHEMAS):
                session.query(f"drop schema if exists {schema} cascade")


def apart(block, prefix):
    """The same warehouse, in other schemas. `real_account` drops those of `dev_` and `ops_`."""
    return {**block, "schema_prefix": block.get("schema_prefix", "") + prefix}


def marks_for(kind):
    """Only a suite that was given an account may open a socket that is not loopback."""
    return [pytest.mark.warehouses, *([pytest.mark.enable_socket] if account_settings(kind) else [])]
