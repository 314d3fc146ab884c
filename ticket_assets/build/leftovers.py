"""Drops the tables and views of ours that no build replaces. They hold personal data, and take up room."""

from contextlib import suppress

from ticket_assets import vendors
from ticket_assets.build.phases import Phases
from ticket_assets.build.project import shipped_models
from ticket_assets.errors import WarehouseError
from ticket_assets.warehouse.client import Warehouse

RETIRED = {
    "intermediate": {"int_ticket_versions"},
    "raw_state": {"built", "built_from"},
}
"""What an earlier release built under a name that nothing has now. Add a model here when you delete or rename it,
or to `retired_models` in its vendor's declaration."""

# Users may have models of their own in these schemas, under names as common as `stg_zendesk__tickets`.
_SHARED_SCHEMAS = ("staging", "intermediate", "audit")
_OUR_COLUMNS = {"source_name", "ticket_pk", "record_key"}


def retired_names(schema: str) -> set[str]:
    """The shared names and every vendor's, since a source may have been removed from the settings."""
    owners = vendors.names() if schema == "staging" else []
    return RETIRED.get(schema, set()).union(*(vendors.get(name).retired_models for name in owners))


def drop_leftovers(warehouse: Warehouse, phases: Phases) -> None:
    """Drops the models of earlier releases and of removed sources, and a killed build's temporary tables."""
    for schema in (*_SHARED_SCHEMAS, "store", "marts", "raw_state"):
        built, retired = phases.tables(schema), retired_names(schema)
        ours = built | retired | shipped_models(schema)
        for table, columns in warehouse.columns(schema).items():
            model, is_temporary, _ = table.partition("__dbt_")
            is_unbuilt = schema in _SHARED_SCHEMAS and model not in built and not _OUR_COLUMNS.isdisjoint(columns)
            if model in ours and (is_temporary or is_unbuilt or model in retired):
                _drop(warehouse, warehouse.name(schema, table))


def _drop(warehouse: Warehouse, name: str) -> None:
    """Drops a table or view by trying each form: the catalog does not say which it is, and some lack `cascade`."""
    for attempt in (f"table if exists {name} cascade", f"view if exists {name} cascade", f"view if exists {name}"):
        with suppress(WarehouseError):
            warehouse.query(f"drop {attempt}")
            return
    warehouse.query(f"drop table if exists {name}")
