from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

import dlt
from dlt.common.typing import TLoaderFileFormat

from ticket_assets.warehouse.engines.base import Engine, Execute, Limits, SessionCheck
from ticket_assets.warehouse.engines.server import ServerEngine
from ticket_assets.warehouse.tables import Row, Table

_BYTES_PER_INSERT = 4 * 2**20  # a statement may have 16 MB, and quoting can double a value
# The models quote every key, since vendors use reserved words and dots. Redshift folds a quoted key to lower case, and
# then finds nothing, unless enable_case_sensitive_identifier is on. enable_case_sensitive_super_attribute is documented
# only for keys without quotes.
_KEYS_WITH_CAPITALS = """
select cast(documents.payload."Outer"."innerKey" as varchar(65535))
from (select json_parse('{"Outer": {"innerKey": "found"}}') as payload) as documents
"""


def _needs(setting: str, answers: list[str], otherwise: str) -> SessionCheck:
    return SessionCheck(
        f"show {setting}", [answer.lower() for answer in answers], _fault(otherwise, setting, answers[0])
    )


def _fault(effect: str, setting: str, value: str) -> str:
    return f"""Redshift {effect}. Run this once: alter user "{{user}}" set {setting} to '{value}';"""


class Redshift(ServerEngine):
    title = "Redshift"
    requires = ("dbt-redshift",)
    array_text = "json_serialize({})"
    types: ClassVar[Mapping[str, str]] = {**Engine.types, "text": "varchar(65535)", "array": "super"}
    """Redshift's `text` is only a varchar(256)."""
    now = "getdate()"
    """`current_timestamp` runs only on the leader node, and so not in a statement on a table."""
    limits = Limits(record=2**20, string=65_535)
    """A larger SUPER can only be copied from S3."""
    probes = (
        _needs("navigate_super_null_on_error", ["on", "true"], "would fail on a missing JSON key"),
        _needs("cast_super_null_on_error", ["on", "true"], "would fail on a JSON value of the wrong type"),
        _needs("timezone", ["UTC"], "would shift times that have no offset"),
        SessionCheck(
            _KEYS_WITH_CAPITALS,
            ["found"],
            _fault("reads JSON keys that have capitals as null", "enable_case_sensitive_identifier", "on"),
        ),
    )

    def destination(self) -> Any:
        return dlt.destinations.redshift(self.credentials)

    def file_format(self, tables: Iterable[Table]) -> TLoaderFileFormat:
        return "insert_values"

    def column_types(self, table: Table) -> dict[str, str]:
        return super().column_types(table) | dict.fromkeys(table.documents, "super")

    def column_catalog(self, schema: str, database: str | None) -> str:
        """Unlike information_schema, this also lists late-binding views and external tables."""
        return "svv_columns"

    def load(self, execute: Execute, schema: str, data: Mapping[Table, Sequence[Row]]) -> None:
        """Inserts JSON columns through `json_parse`. dlt would store each as one string, limited to 65,535 bytes."""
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
