"""Which models are behind the tables that they read, so that a run with little new builds little."""

import hashlib
import json
from collections.abc import Mapping
from graphlib import TopologicalSorter
from typing import Any

from ticket_assets.landing.tables import REJECTS, SYNCS
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table

Manifest = Mapping[str, Any]
Marks = dict[str, str]
"""What each input held, by `schema.table`. An input with no mark, such as a connector's table, counts as changed."""

_BUILT_FROM = Table(
    "raw_state",
    "built_from",
    "The inputs' marks when the candidates were last built.",
    {"run_id": "text", "marks": "text"},
)


def read_marks(warehouse: Warehouse, tables: list[Table]) -> Marks:
    """A raw table is known by its size and its vendor's completed syncs, and any other by its rows."""
    completed = warehouse.query(
        f"select vendor, source, max(last_seq) from {warehouse.name_of(SYNCS)} "
        "where status = 'completed' group by vendor, source"
    )
    raw = {_name(table): table for table in tables if "_seq" in table.columns}
    sizes = [f"select '{name}', count(*) from {warehouse.name_of(table)}" for name, table in raw.items()]
    marks = {
        name: _digest([size, *(row for row in completed if raw[name].schema == f"raw_{row[0]}")])
        for name, size in (warehouse.query(" union all ".join(sizes)) if sizes else [])
    }
    for table in tables:
        if _name(table) not in raw and table not in (SYNCS, REJECTS):
            marks[_name(table)] = _digest(warehouse.query(f"select * from {warehouse.name_of(table)}"))
    return marks


def take_earlier_marks(warehouse: Warehouse) -> Marks:
    """The last whole build's marks, if nothing was built since. They are removed until this build is whole too."""
    warehouse.ensure([_BUILT_FROM])
    stored = {row[0]: row[1] for row in warehouse.query(f"select run_id, marks from {warehouse.name_of(_BUILT_FROM)}")}
    warehouse.replace({_BUILT_FROM: []})
    marks: Marks = json.loads(stored.get(_judged_run(warehouse), "{}"))
    return marks


def record_marks(warehouse: Warehouse, marks: Marks) -> None:
    if run_id := _judged_run(warehouse):
        warehouse.insert(_BUILT_FROM, (run_id, json.dumps(marks)))


def current_models(warehouse: Warehouse, manifest: Manifest, earlier: Marks, marks: Marks) -> list[str]:
    """The ids of the models and seeds that exist, and that a build would leave as they are, parents first."""
    if not earlier:
        return []
    nodes = {key: node for key, node in manifest["nodes"].items() if node["resource_type"] in ("model", "seed")}
    built = {key: node for key, node in nodes.items() if node["config"]["materialized"] != "ephemeral"}
    present = {schema: warehouse.columns(schema) for schema in {node["config"]["schema"] for node in built.values()}}
    behind = [key for key, node in built.items() if node["name"] not in present[node["config"]["schema"]]]
    for key, source in manifest["sources"].items():
        name = f"{source['source_name']}.{source['name']}"
        readers = [child for child in manifest["child_map"][key] if child in nodes]
        if name == _name(SYNCS):  # staging takes from it only what the raw tables' marks hold
            behind += [child for child in readers if nodes[child]["config"]["schema"] != "staging"]
        elif name not in marks or marks[name] != earlier.get(name):
            behind += readers
    reached: set[str] = set()
    while behind:
        if (key := behind.pop()) not in reached:
            reached.add(key)
            behind += manifest["child_map"][key]
    ordered = TopologicalSorter[str](manifest["parent_map"]).static_order()
    return [key for key in ordered if key in built and key not in reached]


def _judged_run(warehouse: Warehouse) -> str | None:
    """Building any candidate, by any means, empties the verdict or gives it another run's id."""
    if "verdict" not in warehouse.columns("audit"):
        return None
    run_id: str | None = warehouse.query(f"select max(run_id) from {warehouse.name('audit', 'verdict')}")[0][0]
    return run_id


def _name(table: Table) -> str:
    return f"{table.schema}.{table.name}"


def _digest(values: list[Any]) -> str:
    return hashlib.sha256(repr(sorted(map(repr, values))).encode()).hexdigest()[:20]
