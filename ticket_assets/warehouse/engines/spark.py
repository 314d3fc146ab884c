"""Spark in this process, over Parquet tables in a folder. dlt has no destination for it."""

import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast
from unittest.mock import patch
from uuid import uuid4

import pyarrow.parquet as pq

from ticket_assets.config.warehouses import SparkSettings
from ticket_assets.errors import WarehouseError
from ticket_assets.warehouse.engines.base import Column, Engine, Execute, Result
from ticket_assets.warehouse.engines.spark_sql import SESSION_ZONE, TYPES, backticked, standard_type
from ticket_assets.warehouse.tables import Row, Table

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

_DEFAULTS = {
    "spark.master": "local[*]",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.memory": "4g",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.sql.catalogImplementation": "hive",
    "spark.sql.shuffle.partitions": "8",
}
_ANSI = {"spark.sql.ansi.enabled": "true"}
_REQUIRED = {
    **SESSION_ZONE,
    **_ANSI,
    "spark.sql.sources.default": "parquet",
    # Otherwise `${...}` is expanded, even inside a string.
    "spark.sql.variable.substitute": "false",
    "spark.sql.cteRecursionRowLimit": "-1",
    # A killed build leaves files where the next one creates its table.
    "spark.sql.legacy.allowNonEmptyLocationInCTAS": "true",
    # Hive has no `timestamp_ntz`, so a table that gains one is described to it afresh.
    "spark.hadoop.hive.metastore.disallow.incompatible.col.type.changes": "false",
    # With version 1, the next write to a table also commits what a killed one left.
    "spark.hadoop.mapreduce.fileoutputcommitter.algorithm.version": "2",
}
_COLUMN_TYPES = {"text": "string", "bool": "boolean", "timestamp": "timestamp_ntz"}
_COLUMN = re.compile(r"^ \|-- (.+): (\S+) \(nullable = \w+\)$", re.MULTILINE)
_LOCATION = re.compile(r"^Location: (.+)$", re.MULTILINE)
_TYPE_NAMES = {"long": "bigint", "integer": "int", "short": "smallint", "byte": "tinyint"}
_SPARE = "__spare"


class Spark(Engine):
    requires = ("dbt-spark", "pyspark")
    types = TYPES
    array_text = "cast({} as string)"
    epoch_seconds = "unix_seconds(cast({} as timestamp))"
    shares_session = True

    @property
    def _block(self) -> SparkSettings:
        return cast(SparkSettings, self.settings.warehouse)

    @property
    def file(self) -> Path:
        return self.settings.resolve(self._block.path).resolve()

    @property
    def location(self) -> str:
        return str(self.file)

    @property
    def profile(self) -> dict[str, Any]:
        return {"type": "spark", "method": "session", "host": "localhost", "server_side_parameters": self._properties}

    @property
    def _properties(self) -> dict[str, str]:
        chosen = self._block.properties
        own = {name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in chosen.items()}
        places = {
            "spark.sql.warehouse.dir": str(self.file / "tables"),
            "spark.hadoop.javax.jdo.option.ConnectionURL": f"jdbc:derby:{self.file / 'metastore'};create=true",
            # Derby otherwise writes its log in the working directory.
            "spark.driver.defaultJavaOptions": "-Dderby.stream.error.method=java.io.Writer.nullWriter",
        }
        return _DEFAULTS | own | _REQUIRED | places

    def around_dbt(self) -> AbstractContextManager[object]:
        """Keeps ANSI mode on, which dbt-spark turns off whatever the profile says. Else a bad cast would pass."""
        from dbt.adapters.spark.connections import SparkCredentials

        complete = SparkCredentials.__post_init__

        def keeping_ansi(credentials: SparkCredentials) -> None:
            complete(credentials)
            credentials.server_side_parameters |= _ANSI

        return patch.object(SparkCredentials, "__post_init__", keeping_ansi)

    @property
    def errors(self) -> tuple[type[Exception], ...]:
        from py4j.protocol import Py4JError
        from pyspark.errors import PySparkException

        return (PySparkException, Py4JError, *super().errors)

    def connect(self) -> AbstractContextManager[Execute]:
        """The session is the one that dbt uses, and lasts as long as the process."""
        from pyspark.sql import SparkSession

        session = SparkSession.builder.config(map=dict(self._properties)).getOrCreate()
        opened = _local(session.conf.get("spark.sql.warehouse.dir") or "").parent
        if opened != self.file:
            raise WarehouseError(f"This process has the Spark warehouse {opened} open. Start another for {self.file}.")
        return nullcontext(partial(_execute, session))

    def load(self, execute: Execute, schema: str, data: Mapping[Table, Sequence[Row]]) -> None:
        """Adds a file to each table. Spark passes over a file whose name starts with a dot."""
        for table, rows in data.items():
            name = f"{schema}.{table.name}"
            draft = _folder_of(execute, name) / ".loading"
            draft.parent.mkdir(exist_ok=True)
            pq.write_table(table.arrow(rows), draft)
            draft.rename(draft.with_name(f"{uuid4().hex}.parquet"))
            execute(f"refresh table {name}")

    def delete(self, execute: Execute, name: str, condition: str, *parameters: Any) -> None:
        kept = (f"select * from {name} where not coalesce({condition}, false)", *parameters)
        self._rewrite(execute, name, (condition, *parameters), kept)

    def update(self, execute: Execute, name: str, values: Mapping[str, Any], condition: str, *parameters: Any) -> None:
        columns = execute(f"select * from {name} limit 0").names
        given = [values[column] for column in columns if values.get(column) is not None]
        new = {column: "null" if value is None else "%s" for column, value in values.items()}
        chosen = (f"if(_is_met, {new[c]}, {c}) as {c}" if c in new else c for c in columns)
        rows = f"select {', '.join(chosen)} from (select *, {condition} as _is_met from {name}) as marked"
        self._rewrite(execute, name, (condition, *parameters), (rows, *given, *parameters))

    def _rewrite(self, execute: Execute, name: str, if_any: tuple[Any, ...], rows: tuple[Any, ...]) -> None:
        """Writes the rows to a second folder, and points the table at it in one step, as the models do.

        `if_any` is a condition and `rows` a query, each followed by its parameters.
        """
        current = _folder_of(execute, name)
        is_spare = current.name.endswith(_SPARE)
        other = current.with_name(current.name.removesuffix(_SPARE) if is_spare else current.name + _SPARE)
        if execute(f"select 1 from {name} where {if_any[0]} limit 1", *if_any[1:]).rows:
            execute(f"insert overwrite directory %s using parquet {rows[0]}", str(other), *rows[1:])
            execute(f"alter table {name} set location %s", str(other))
            other = current
        # Also when nothing changed: an attempt that was killed may have left the old rows there.
        if other.exists():
            shutil.rmtree(other)

    def purge(self) -> None:
        """Deletes the folders that no table points at, and what killed writes left in the others."""
        with self.connect() as execute:
            in_use = {
                Path(location).parts[-2:]  # the folders above may be spelled as in a URL
                for (schema,) in execute("show schemas").rows
                for *_, details in execute(f"show table extended in {self.quote(schema)} like '*'").rows
                for location in _LOCATION.findall(details)
            }
        for folder in [path for path in self.file.glob("*/*.db/*") if path.is_dir()]:
            unfinished = [path for name in (".loading", "_temporary", ".spark-staging*") for path in folder.glob(name)]
            for path in unfinished if folder.parts[-2:] in in_use else [folder]:
                shutil.rmtree(path) if path.is_dir() else path.unlink()

    def column_types(self, table: Table) -> dict[str, str]:
        return {name: _COLUMN_TYPES.get(kind, kind) for name, kind in table.columns.items()}

    def columns(self, execute: Execute, schema: str, database: str | None = None) -> list[Column]:
        if not execute("show schemas like %s", schema).rows:
            return []
        return [
            Column("spark_catalog", found_in, table, name, standard_type(_TYPE_NAMES.get(kind, kind)))
            for found_in, table, _, details in execute(f"show table extended in {self.quote(schema)} like '*'").rows
            if found_in  # temporary views are listed too, under no schema
            for name, kind in _COLUMN.findall(details)
        ]

    def quote(self, *names: str) -> str:
        return backticked(*names)


def _execute(session: "SparkSession", sql: str, /, *parameters: Any) -> Result:
    """Runs SQL with its parameters inlined. Spark's own cost a Java call each, and some statements refuse them."""
    frame = session.sql(sql % tuple(map(_literal, parameters)) if parameters else sql)
    return Result(frame.columns, [tuple(row) for row in frame.collect()])


def _literal(value: Any) -> str:
    match value:
        case None:
            return "null"
        case bool() | int():
            return str(value)
        case float():
            return f"double('{value}')"
        case datetime():
            return f"timestamp_ntz '{value}'"
        case date():
            return f"date '{value}'"
        case str():
            return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
    raise TypeError(f"Spark has no literal for {type(value).__name__}")


def _local(location: str) -> Path:
    return Path(location.removeprefix("file:"))


def _folder_of(execute: Execute, name: str) -> Path:
    details = {row[0]: row[1] for row in execute(f"describe extended {name}").rows}
    return _local(details["Location"])


ENGINE = Spark
