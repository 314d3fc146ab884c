import logging
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, cast

import dlt
import duckdb
import orjson
import tenacity

from ticket_assets.config.warehouses import DuckDbSettings
from ticket_assets.warehouse.engines.base import Execute, Result
from ticket_assets.warehouse.engines.dlt_engine import DltEngine, result_of
from ticket_assets.warehouse.tables import Condition, Row, Table

WAITING = logging.getLogger(f"{__name__}.waiting")
"""Tells the person at the terminal what a command is waiting for."""
_MEGABYTES_FOR_LOADS = 250
_LARGE_LOAD_MEGABYTES = 16


class DuckDb(DltEngine):
    is_exclusive = True
    writes_parquet = True

    @property
    def _block(self) -> DuckDbSettings:
        return cast(DuckDbSettings, self.settings.warehouse)

    @property
    def file(self) -> Path:
        return self.settings.resolve(self._block.path)

    @property
    def location(self) -> str:
        return str(self.file)

    @property
    def profile(self) -> dict[str, Any]:
        options = {"TimeZone": "UTC", "preserve_insertion_order": False, "autoinstall_known_extensions": False}
        options["disabled_compression_methods"] = "" if self._block.compress_text else "dict_fsst,fsst,zstd"
        limit = {"module": "ticket_assets.build.duckdb_plugin", "config": {"memory_limit": self._block.memory_limit}}
        # A viewer can open the file between two calls of dbt, which doubles its pause with each attempt.
        retries = {"connect_attempts": max(1, self._block.viewer_wait_seconds.bit_length())}
        return {"type": "duckdb", "path": self.location, "settings": options, "plugins": [limit], "retries": retries}

    @property
    def errors(self) -> tuple[type[Exception], ...]:
        return (duckdb.Error, *super().errors)

    @contextmanager
    def connect(self) -> Iterator[Execute]:
        """Waits for any other program to close the file, and connects.

        Without a memory limit, DuckDB fills four fifths of the machine's memory with cached blocks.
        """
        patient = tenacity.Retrying(
            retry=tenacity.retry_if_exception_message(match="(?s).*set lock"),
            stop=tenacity.stop_after_delay(self._block.viewer_wait_seconds),
            wait=tenacity.wait_fixed(0.5),
            before_sleep=self._say_waiting,
            reraise=True,
        )
        with patient(duckdb.connect, self.file) as database:  # through dlt, connecting takes three times as long

            def execute(sql: str, /, *parameters: Any) -> Result:
                return result_of(database.execute(sql.replace("%s", "?") if parameters else sql, parameters or None))

            execute("set TimeZone = 'UTC'; set memory_limit = %s", self._block.memory_limit)
            yield execute

    def _say_waiting(self, state: tenacity.RetryCallState) -> None:
        if state.attempt_number == 1:
            seconds = self._block.viewer_wait_seconds
            WAITING.warning("Another program has %s open; waiting up to %s s for it to close.", self.file.name, seconds)

    def load(self, execute: Execute, schema: str, data: Mapping[Table, Sequence[Row]]) -> None:
        """Loads under a low memory limit, which makes DuckDB release the blocks that a backfill has cached."""
        megabytes = sum(table.payload_length(rows) for table, rows in data.items()) // 10**6
        execute("set memory_limit = %s", f"{_MEGABYTES_FOR_LOADS + 4 * megabytes}MB")
        try:
            super().load(execute, schema, data)
        finally:
            execute("set memory_limit = %s", self._block.memory_limit)
        if megabytes >= _LARGE_LOAD_MEGABYTES:
            # dlt has DuckDB hold up to a gigabyte before it writes the file. Writing merges row groups, and with
            # large records that fails under the load's limit.
            execute("checkpoint")

    def expect_many_loads(self, execute: Execute) -> None:
        """Each load is a small row group. Merging those as they come would take over a gigabyte."""
        execute("set max_vacuum_tasks = 0")

    def looking_up(self, column: str, keys: Sequence[str]) -> Iterator[Condition]:
        if keys:  # binding one text is far quicker than binding a list
            yield f"""{column} in (select unnest(from_json(%s, '["varchar"]')))""", orjson.dumps(keys).decode()

    def purge(self) -> None:
        """Copies the database into a new file, which replaces the old one in one step.

        DuckDB leaves deleted rows in freed blocks, in blocks that it still uses, and in each column's statistics.
        """
        file = self.file.resolve()
        folder = file.with_name(f".{file.name}.rewrite")
        draft = folder / file.name
        try:
            with duckdb.connect(file) as database:  # while it is open, no other program can write to the file
                for left in (folder, file.with_name(f"{file.name}.tmp")):
                    if left.exists():
                        shutil.rmtree(left)
                folder.mkdir(mode=0o700)
                try:
                    database.execute("set memory_limit = ?", [self._block.memory_limit])
                    database.execute("checkpoint")  # the old file's log must not be replayed on the new one
                    self._copy(database, draft)
                    with suppress(PermissionError, AttributeError):  # not everyone may, and Windows has no owners
                        os.chown(draft, file.stat().st_uid, file.stat().st_gid)
                    with draft.open("r+b") as written:
                        os.fsync(written.fileno())
                    shutil.copymode(file, draft)
                    if os.name == "nt":  # Windows replaces no file that is open
                        database.close()
                    draft.replace(file)
                finally:
                    shutil.rmtree(folder)
        except duckdb.Error as error:
            raise OSError(str(error)) from error

    def _copy(self, database: duckdb.DuckDBPyConnection, draft: Path) -> None:
        """Keeps the storage version, so that the programs that could read the file still can."""
        ((name, version),) = database.execute(
            "select database_name, tags['storage_version'] from duckdb_databases() "
            "where database_name = current_database()"
        ).fetchall()
        path, copy = str(draft).replace("'", "''"), self.quote(f"{name}_rewritten")
        database.execute(f"attach '{path}' as {copy} (storage_version '{version.removesuffix('+')}')")
        database.execute(f"copy from database {self.quote(name)} to {copy}")
        database.execute(f"checkpoint {copy}")
        database.execute(f"detach {copy}")

    def destination(self) -> Any:
        return self._destination

    @cached_property
    def _destination(self) -> Any:
        """dlt's destination, configured once. Resolving that at each use would be a third of a small load."""
        destination: Any = dlt.destinations.duckdb(self.location)
        resolved, ask = destination.configuration(destination.spec(), accept_partial=True), destination.capabilities
        destination.capabilities = lambda config=None, naming=None: ask(config or resolved, naming)
        return destination


ENGINE = DuckDb
