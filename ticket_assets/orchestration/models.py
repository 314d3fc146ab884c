"""The two dbt steps: the candidates with their verdict, then the gate and the marts."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

import dagster as dg
from dagster_dbt import dbt_assets

from ticket_assets.config.settings import Settings
from ticket_assets.errors import PublicationHeldError, TicketAssetsError, WarehouseError, full_disk
from ticket_assets.orchestration.changes import files_digest, note_build
from ticket_assets.orchestration.configuration import input_tables
from ticket_assets.orchestration.metadata import ROW_COUNT, column_schema, row_count
from ticket_assets.orchestration.resources import RunLog, RunOptions
from ticket_assets.orchestration.staleness import current_models, read_marks, record_marks, take_earlier_marks
from ticket_assets.orchestration.translator import Translator
from ticket_assets.privacy.copies import build_screened
from ticket_assets.privacy.upkeep import tidy_raw
from ticket_assets.transform.builds import built_by_other_code, record_build
from ticket_assets.transform.project import Project
from ticket_assets.warehouse.client import Warehouse, explain_failure

_PUBLISH = "tag:publish"
_HELD = "Publication held"
Results = Iterator[dg.MaterializeResult[None]]


def model_assets(settings: Settings, project: Project) -> tuple[dg.AssetsDefinition, dg.AssetsDefinition]:
    manifest = json.loads(project.manifest.read_bytes())
    translator = Translator()
    files = files_digest(settings)

    def build(
        context: dg.AssetExecutionContext, log: RunLog, *, full_refresh: bool = False, current: Sequence[str] = ()
    ) -> Results:
        unchanged = [translator.get_asset_key(manifest["nodes"][unique_id]) for unique_id in current]
        for key in unchanged:
            yield dg.MaterializeResult(asset_key=key, metadata={"unchanged": True})
        names = [key.path[-1] for key in context.selected_asset_keys - set(unchanged)]
        done = count(1)
        outcome = build_screened(
            settings,
            project.dbt,
            names,
            full_refresh=full_refresh,
            on_built=lambda name: log.on_model(context.op_execution_context.op.name, name, next(done), len(names)),
        )
        with Warehouse(settings) as warehouse:
            results = list(_described(warehouse, translator, manifest, outcome.seconds))
        for key, metadata in results:
            if key.path[0] == "marts":
                log.published[key.path[-1]] = metadata[ROW_COUNT]
            yield dg.MaterializeResult(asset_key=key, metadata=metadata)
        if outcome.errors:
            raise _failure(warehouse.engine.location, outcome.errors)

    @dbt_assets(manifest=manifest, exclude=_PUBLISH, dagster_dbt_translator=translator)
    def candidates(context: dg.AssetExecutionContext, options: RunOptions, log: dg.ResourceParam[RunLog]) -> Results:
        is_whole = context.selected_asset_keys == candidates.keys
        if is_whole:
            note_build(settings, files)
        with log.step():
            with Warehouse(settings) as warehouse:
                tidy_raw(warehouse, settings, sweep=options.sweep)
                is_stale = built_by_other_code(warehouse, project)
                if is_stale:
                    record_build(warehouse, None)
                full_refresh = options.full_refresh or is_stale
                earlier = take_earlier_marks(warehouse)
                marks = read_marks(warehouse, input_tables(settings.vendors())) if is_whole else {}
                current = current_models(warehouse, manifest, earlier, marks) if is_whole and not full_refresh else ()
            yield from build(context, log, full_refresh=full_refresh, current=current)
            if is_whole:
                with Warehouse(settings) as warehouse:
                    record_marks(warehouse, marks)
                    if is_stale:
                        record_build(warehouse, project)

    @dbt_assets(manifest=manifest, select=_PUBLISH, dagster_dbt_translator=translator)
    def marts(context: dg.AssetExecutionContext, log: dg.ResourceParam[RunLog]) -> Results:
        with log.step():
            yield from build(context, log)

    return candidates, marts


def _described(
    warehouse: Warehouse, translator: Translator, manifest: Mapping[str, Any], seconds: Mapping[str, float]
) -> Iterator[tuple[dg.AssetKey, dict[str, Any]]]:
    nodes = [manifest["nodes"][unique_id] for unique_id in seconds]
    schemas = {name: warehouse.columns(name) for name in {node["config"]["schema"] for node in nodes}}
    for node in nodes:
        key = translator.get_asset_key(node)
        descriptions = {name: column["description"] for name, column in node["columns"].items()}
        metadata = column_schema(schemas[key.path[0]].get(node["name"], {}), descriptions)
        if node["config"]["materialized"] != "view":  # counting a view would compute it again
            metadata |= row_count(warehouse, key)
        yield key, {**metadata, "seconds": round(seconds[node["unique_id"]], 2)}


def _failure(location: str, errors: list[str]) -> TicketAssetsError:
    text = "\n".join(errors)
    if _HELD in text:
        return PublicationHeldError(text[text.index(_HELD) :].splitlines()[0])
    if "set lock" in text or full_disk(text):
        return explain_failure(location, text)
    return WarehouseError(f"dbt could not build the models:\n{text[:2000]}")
