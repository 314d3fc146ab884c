"""Row counts and column schemas, for the UI."""

from collections.abc import Mapping
from typing import Any

import dagster as dg

from ticket_assets.warehouse.client import Warehouse

ROW_COUNT = "dagster/row_count"


def column_schema(columns: Mapping[str, str], descriptions: Mapping[str, str] | None = None) -> dict[str, Any]:
    described = descriptions or {}
    listed = [dg.TableColumn(name, kind, described.get(name)) for name, kind in columns.items()]
    return {"dagster/column_schema": dg.TableSchema(listed)}


def row_counts(warehouse: Warehouse, tables: Mapping[dg.AssetKey, str]) -> dict[dg.AssetKey, int]:
    """In one statement."""
    keys = list(tables)
    counts = [f"select {place}, count(*) from {tables[key]}" for place, key in enumerate(keys)]
    return {keys[place]: count for place, count in (warehouse.query(" union all ".join(counts)) if counts else ())}


def _rows(warehouse: Warehouse, node: Any) -> str:
    """What to count. A costly mart names, in `meta.row_for_each`, a store table with as many rows."""
    if stored := node["config"].get("meta", {}).get("row_for_each"):
        return f"{warehouse.name('store', stored)} where _until is null"
    return str(node["relation_name"])


def described_models(
    warehouse: Warehouse, nodes: Mapping[dg.AssetKey, Any], seconds: Mapping[str, float]
) -> dict[dg.AssetKey, dict[str, Any]]:
    """The columns, rows and build time of dbt's nodes. A plain view is not counted, which would compute it again."""
    schemas = {name: warehouse.columns(name) for name in {key.path[-2] for key in nodes}}
    columns = {key: schemas[key.path[-2]].get(node["alias"].lower(), {}) for key, node in nodes.items()}
    counted = {key: _rows(warehouse, node) for key, node in nodes.items() if node["config"]["materialized"] != "view"}
    counts = row_counts(warehouse, counted)
    return {
        key: {
            **column_schema(columns[key], {name: each["description"] for name, each in node["columns"].items()}),
            **({ROW_COUNT: counts[key]} if key in counts else {}),
            **({"seconds": round(seconds[node["unique_id"]], 2)} if node["unique_id"] in seconds else {}),
        }
        for key, node in nodes.items()
    }
