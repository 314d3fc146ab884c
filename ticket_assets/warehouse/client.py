"""The warehouse client: queries, bulk loads and table creation, safe to share between threads."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ticket_assets.config.settings import Settings
from ticket_assets.errors import WarehouseError, full_disk
from ticket_assets.warehouse.engines import engine_for
from ticket_assets.warehouse.engines.base import Column, Result
from ticket_assets.warehouse.session import Session, forget_catalogs, session_for
from ticket_assets.warehouse.tables import Row, Table

_DEFINITION = re.compile(r"\s*(create|alter|drop)\b", re.IGNORECASE)


class Warehouse:
    """A connection, as a context manager. Close it before dbt runs, since DuckDB allows one process at a time."""

    def __init__(self, settings: Settings, *, alone: bool = False) -> None:
        """With `alone` it has a connection of its own, even while a run shares one."""
        self.engine = engine_for(settings)
        self._prefix = settings.warehouse.schema_prefix
        self._session = Session(self.engine, is_shared=False) if alone else session_for(settings, self.engine)

    def __enter__(self) -> Self:
        with self._guarded():
            self._session.enter()
        return self

    def __exit__(self, error: object, *_: object) -> None:
        with self._guarded(needs_lease=False):
            self._session.leave(failed=error is not None)

    def name(self, schema: str, table: str) -> str:
        return f"{self._prefix}{schema}.{table}"

    def name_of(self, table: Table) -> str:
        return self.name(table.schema, table.name)

    def query(self, sql: str, *parameters: Any) -> list[Row]:
        """Run a statement. Values go in `parameters`, marked `%s`, and never into the text."""
        return self._result(sql, *parameters).rows

    def records(self, sql: str, *parameters: Any) -> list[dict[str, Any]]:
        names, rows = self._result(sql, *parameters)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def frame(self, sql: str, *parameters: Any) -> pd.DataFrame:
        names, rows = self._result(sql, *parameters)
        return pd.DataFrame(rows, columns=names)

    def arrays(self, sql: str, *parameters: Any) -> dict[str, NDArray[Any]]:
        """Each column as an array of Python's objects, with None for null."""
        names, rows = self._result(sql, *parameters)
        return dict(zip(names, np.array(rows, dtype=object).reshape(len(rows), len(names)).T, strict=True))

    def columns(self, schema: str) -> dict[str, dict[str, str]]:
        """Each table of one of our schemas, with its columns' types in order, all in lower case."""
        found: dict[str, dict[str, str]] = {}
        name, known = self._prefix + schema, self._session.catalogs if self._session.is_shared else {}
        with self._session.lock:
            listed = known[name] = known.get(name) or self.catalog(name)
        for column in listed:
            found.setdefault(column.table.lower(), {})[column.name.lower()] = column.type
        return found

    def catalog(self, schema: str, database: str | None = None) -> list[Column]:
        """The columns of any schema, as the warehouse spells them."""
        with self._guarded():
            return self.engine.columns(self._session.execute, schema, database)

    def try_lock(self) -> bool:
        with self._guarded():
            return self.engine.try_lock(self._session.execute, f"ticket-assets {self._prefix}")

    def ensure(self, tables: Iterable[Table]) -> None:
        """Create the tables and columns that are missing. Nothing is ever dropped."""
        with self._session.lock:
            schemas: dict[str, dict[str, dict[str, str]]] = {}
            for table in tables:
                if table.schema not in schemas:
                    schemas[table.schema] = self.columns(table.schema)
                    if not schemas[table.schema]:
                        self.query(f"create schema if not exists {self._prefix}{table.schema}")
                self._complete(table, schemas[table.schema].get(table.name, {}))

    def _complete(self, table: Table, present: Mapping[str, str]) -> None:
        if table.columns.keys() <= present.keys():
            return
        missing = [f"{name} {kind}" for name, kind in self.engine.column_types(table).items() if name not in present]
        if not present:
            self.query(f"create table {self.name_of(table)} ({', '.join(missing)})")
            return
        for column in missing:
            self.query(f"alter table {self.name_of(table)} add column {column}")

    def insert(self, table: Table, *rows: Row) -> None:
        """Add a few rows, atomically."""
        marks = ", ".join(f"({', '.join(['%s'] * len(row))})" for row in rows)
        values = (value for row in rows for value in row)
        self.query(f"insert into {self.name_of(table)} ({', '.join(table.columns)}) values {marks}", *values)

    def append(self, data: Mapping[Table, Sequence[Row]]) -> None:
        """Bulk-load rows. If it is cut short, any part of them may have been loaded."""
        for schema in {table.schema for table, rows in data.items() if rows}:
            chosen = {table: rows for table, rows in data.items() if rows and table.schema == schema}
            with self._guarded():
                self.engine.load(self._session.execute, self._prefix + schema, chosen)

    def expect_many_loads(self) -> None:
        with self._guarded():
            self.engine.expect_many_loads(self._session.execute)

    def delete(self, name: str, condition: str, *parameters: Any) -> None:
        """Remove the rows of a table that meet a condition, atomically. Not every warehouse has `delete`."""
        with self._guarded():
            self.engine.delete(self._session.execute, name, condition, *parameters)

    def update(self, name: str, values: Mapping[str, object], condition: str, *parameters: Any) -> None:
        """Set columns to constants in the rows that meet a condition, atomically. Only erasure needs it."""
        with self._guarded():
            self.engine.update(self._session.execute, name, values, condition, *parameters)

    def replace(self, data: Mapping[Table, Sequence[Row]]) -> None:
        """Make the tables hold exactly these rows, leaving alone those that already do."""
        self.ensure(data)
        stale = {
            table: rows
            for table, rows in data.items()
            if Counter(rows) != Counter(self.query(f"select {', '.join(table.columns)} from {self.name_of(table)}"))
        }
        for table in stale:
            self.delete(self.name_of(table), "true")
        self.append(stale)

    def _result(self, sql: str, *parameters: Any) -> Result:
        with self._guarded():
            if _DEFINITION.match(sql):
                forget_catalogs()
            names, rows = self._session.execute(sql, *parameters)
        return Result([name.lower() for name in names], rows)

    @contextmanager
    def _guarded(self, *, needs_lease: bool = True) -> Iterator[None]:
        with self._session.lock:
            if needs_lease and self._session.lease_check:
                self._session.lease_check()
            try:
                yield
            except self.engine.errors as error:
                raise explain_failure(self.engine.location, error) from error


def explain_failure(location: str, error: BaseException | str) -> WarehouseError:
    if full := full_disk(error, location):
        return full
    while isinstance(error, BaseException) and (error.__cause__ or error.__context__):
        error = error.__cause__ or error.__context__ or error
    cause = " ".join(str(error).split())[:400]
    if "set lock" in cause:
        return WarehouseError(
            f"{location} is locked by another program. DuckDB allows one at a time: close the shell or dashboard "
            "that has it open, and run again. Nothing was lost. Point dashboards at a copy: see `ticket-assets export`."
        )
    return WarehouseError(f"{location} failed: {cause} Check the `warehouse` settings and run again.")
