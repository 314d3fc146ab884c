"""Makes Dagster's SQLite event log cheap to write to during a run.

For each statement, Dagster makes a new SQLAlchemy engine, which compiles the statement and opens the file again. An
asset's materialization takes about ten statements, and that setting up is most of what it costs.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

import dagster as dg
from sqlalchemy import Connection, Engine, create_engine, event

Connect = Callable[..., AbstractContextManager[Connection]]

_BUSY_SECONDS = 30
"""How long to wait for another process that is writing, as Dagster does."""


@contextmanager
def event_files_kept_open(instance: dg.DagsterInstance) -> Iterator[None]:
    """Has the instance reuse one engine for each file of its event log. An idle connection locks nobody out."""
    storage = instance.event_log_storage
    with ExitStack() as stack:
        if type(storage).__name__ == "SqliteEventLogStorage":  # Dagster does not export the class
            for name in ("index_connection", "run_connection"):
                stack.enter_context(patch.object(storage, name, _reusing(getattr(storage, name), stack)))
            # Dagster asks these before each event, and only a migration changes the answers.
            for name in ("has_table", "has_asset_key_col", "has_secondary_index"):
                stack.enter_context(patch.object(storage, name, cache(getattr(storage, name))))
        yield


def _reusing(connect: Connect, stack: ExitStack) -> Connect:
    """Like `connect`, which opens a transaction on the index or on a run's file. `stack` closes the engines."""

    @cache
    def engine_of(run_id: str | None) -> Engine:
        with connect(run_id) if run_id else connect() as first:  # it makes a new run's file and tables
            engine = create_engine(first.engine.url, connect_args={"timeout": _BUSY_SECONDS})
        event.listen(engine, "connect", _sync_less)
        stack.callback(engine.dispose)
        return engine

    return lambda run_id=None: engine_of(run_id).begin()


def _sync_less(connection: sqlite3.Connection, _: object) -> None:
    """In write-ahead mode, a power cut can then lose the last events, but cannot damage the file."""
    if connection.execute("pragma journal_mode").fetchall() == [("wal",)]:
        connection.execute("pragma synchronous = normal")
