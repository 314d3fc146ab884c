"""A folder with settings and a warehouse, driven as a user would drive it."""

import json
import os
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from unittest.mock import patch

import yaml

from ticket_assets import vendors
from ticket_assets.cli.main import main
from ticket_assets.config.load import load_settings
from ticket_assets.warehouse.client import Warehouse

ROOT = Path(__file__).parents[2]
SAMPLES = Path(os.environ["TICKET_ASSETS_SAMPLES"]) if os.environ.get("TICKET_ASSETS_SAMPLES") else None
# TICKET_ASSETS_TEST_VENDORS=zendesk,front keeps the shared builds small while working on those vendors.
VENDORS = [name for name in vendors.names() if name in os.environ.get("TICKET_ASSETS_TEST_VENDORS", name).split(",")]
SEEDS = [int(seed) for seed in os.environ.get("TICKET_ASSETS_TEST_SEEDS", "1").split(",")]
HELP_DESKS = [name for name in vendors.help_desks() if name in VENDORS]


@dataclass
class Outcome:
    status: int
    output: str


class Site:
    def __init__(self, folder, settings=None):
        self.folder = Path(folder)
        self.path = self.folder / "tickets.yaml"
        if settings is not None:
            self.configure(settings)

    def configure(self, settings):
        self.path.write_text(yaml.safe_dump(settings), encoding="utf-8")

    @property
    def settings(self):
        return load_settings(self.path)

    def cli(self, *arguments):
        """Runs a command in this process, which saves importing the libraries again."""
        argv = ["ticket-assets", *map(str, arguments), "--config", str(self.path)]
        status = 0
        with tempfile.TemporaryFile("w+", buffering=1, encoding="utf-8") as sink:
            with patch.object(sys, "argv", argv), redirect_stdout(sink), redirect_stderr(sink):
                try:
                    main()
                except SystemExit as stop:
                    status = stop.code or 0
            sink.seek(0)
            return Outcome(status, sink.read())

    def run(self, *arguments, expect=0):
        outcome = self.cli("run", *arguments)
        assert outcome.status == expect, outcome.output
        return outcome

    def rows(self, sql, *parameters):
        with Warehouse(_settings_as_written(self.path, self.path.read_bytes())) as warehouse:
            return warehouse.records(sql, *parameters)

    def snapshot(self, schemas=("marts", "audit")):
        with Warehouse(self.settings) as warehouse:
            return Snapshot(
                {
                    table if schema == "marts" else f"{schema}.{table}": warehouse.records(
                        f"select * from {warehouse.name(schema, table)}"
                    )
                    for schema in schemas
                    for table in warehouse.columns(schema)
                }
            )


@lru_cache(maxsize=4)
def _settings_as_written(path, _content):
    return load_settings(path)


class Snapshot:
    """The marts (by bare name) and audit tables (as `audit.name`) as they stood."""

    def __init__(self, tables):
        self.tables = tables
        self.tickets = {row["ticket_pk"]: row for row in tables.get("fct_ticket", [])}

    def where(self, table, **values):
        rows = list(self.tables[table])
        for name, value in values.items():
            rows = [row for row in rows if row[name] == value]
        return rows

    def one(self, table, **values):
        (row,) = self.where(table, **values)
        return row

    def events(self, ticket_pk, event_type=None):
        rows = self.where("fct_conversation_event", ticket_pk=ticket_pk)
        chosen = [row for row in rows if event_type in (None, row["event_type"])]
        return sorted(chosen, key=lambda row: (row["occurred_at_utc"], row["event_pk"]))

    def comparable(self, without=()):
        """Each mart's rows in a fixed order, less the named columns.

        A merge that the vendor does not date is dated by its load, so such a time is left out with `_loaded_at`.
        """

        def kept(row):
            loaded_at = row.get("_loaded_at") if "_loaded_at" in without else None
            return {
                name: _canonical(value)
                for name, value in row.items()
                if name not in without and (not loaded_at or value != loaded_at)
            }

        return {
            table: sorted(repr(kept(row)) for row in rows)
            for table, rows in self.tables.items()
            if "." not in table and table != "publication"
        }


def _canonical(value):
    """A custom value that is a JSON object keeps each warehouse's own spacing and order of keys."""
    if isinstance(value, str) and value.startswith('{"'):
        with suppress(ValueError):
            return json.dumps(json.loads(value), sort_keys=True)
    return value


def pick(row, expected):
    """The part of a row that an expectation speaks of."""
    return {name: row[name] for name in expected}
