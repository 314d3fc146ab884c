"""Writes tables as a managed connector would."""

import json
from datetime import datetime

SYNCED = datetime.fromisoformat("2026-12-01T11:00:00+00:00")
_TYPES = {
    bool: "boolean",
    int: "bigint",
    float: "float8",
    datetime: "timestamp with time zone",
    dict: "json",
    list: "json",
}


def write_table(warehouse, schema, table, rows, *, fold=str, json_as="json"):
    """Replaces the table. A column that is null throughout is left out. `fold` sets the case of every name."""
    kinds = {name: _TYPES.get(type(value), "text") for row in rows for name, value in row.items() if value is not None}
    columns = ", ".join(f'"{fold(name)}" {json_as if kind == "json" else kind}' for name, kind in kinds.items())
    relation = f'"{fold(schema)}"."{fold(table)}"'
    warehouse.query(f'create schema if not exists "{fold(schema)}"')
    warehouse.query(f"drop table if exists {relation}")
    warehouse.query(f"create table {relation} ({columns})")
    values = [row.get(name) for row in rows for name in kinds]
    marks = ", ".join([f"({', '.join(['%s'] * len(kinds))})"] * len(rows))
    warehouse.query(f"insert into {relation} values {marks}", *map(_stored, values))


def _stored(value):
    return json.dumps(value) if isinstance(value, dict | list) else value


def fivetran(warehouse, schema, tables, synced=SYNCED, **options):
    for table, rows in tables.items():
        write_table(warehouse, schema, table, [{"_fivetran_synced": synced, **row} for row in rows], **options)


def airbyte(warehouse, schema, tables, synced=SYNCED, **options):
    for table, rows in tables.items():
        stamped = [{"_airbyte_raw_id": str(n), "_airbyte_extracted_at": synced, **row} for n, row in enumerate(rows)]
        write_table(warehouse, schema, table, stamped, **options)


def only(columns, records):
    """Airbyte drops the top-level fields that a stream's schema does not declare."""
    return [{name: record.get(name) for name in columns.split()} for record in records]
