from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, cast

import dlt

from ticket_assets.config.warehouse.redshift import RedshiftSettings
from ticket_assets.warehouse.engines.base import Engine, Execute, Limits
from ticket_assets.warehouse.engines.through_dlt import DltEngine
from ticket_assets.warehouse.tables import Row, Table

_BYTES_PER_INSERT = 4 * 2**20  # a statement may have 16 MB, and quoting can double a value


class Redshift(DltEngine):
    requires = ("dbt-redshift",)
    file_format = "insert_values"
    types: ClassVar[Mapping[str, str]] = {**Engine.types, "text": "varchar(65535)", "array": "super"}
    """Its `text` is a varchar(256)."""
    limits = Limits(record=2**20, string=65_535)
    """A larger SUPER can only be copied from S3."""

    @property
    def _block(self) -> RedshiftSettings:
        return cast(RedshiftSettings, self.settings.warehouse)

    @property
    def location(self) -> str:
        return f"Redshift database {self._block.database} at {self._block.host}:{self._block.port}"

    @property
    def profile(self) -> dict[str, Any]:
        return self._block.model_dump(include={"type", "host", "port", "database", "user", "sslmode"})

    @property
    def profile_secrets(self) -> dict[str, str]:
        return {"password": self._block.password.get_secret_value()}

    def destination(self) -> Any:
        block = self._block
        credentials = block.model_dump(include={"host", "port", "database"}) | self.profile_secrets
        return dlt.destinations.redshift(credentials | {"username": block.user, "query": {"sslmode": block.sslmode}})

    def column_types(self, table: Table) -> dict[str, str]:
        return super().column_types(table) | dict.fromkeys(table.documents, "super")

    def column_catalog(self, schema: str, database: str | None) -> str:
        """Unlike information_schema, this also lists late-binding views and external tables."""
        return "svv_columns"

    def load(self, execute: Execute, schema: str, data: Mapping[Table, Sequence[Row]]) -> None:
        """dlt would store JSON text as one SUPER string, which has the same limit as any other."""
        if plain := {table: rows for table, rows in data.items() if not table.documents}:
            super().load(execute, schema, plain)
        for table in (table for table in data if table.documents):
            marks = ", ".join("json_parse(%s)" if name in table.documents else "%s" for name in table.columns)
            start = f"insert into {schema}.{table.name} ({', '.join(table.columns)}) values "
            for batch in _batches(data[table]):
                execute(start + ", ".join([f"({marks})"] * len(batch)), *(value for row in batch for value in row))


def _batches(rows: Sequence[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += sum(len(str(value).encode()) for value in row)
        if size >= _BYTES_PER_INSERT:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


ENGINE = Redshift
