"""One run of the pipeline, as the events that Dagster records. Only what was really written is materialized."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import dagster as dg

from ticket_assets.accounts.account_file import unused_columns
from ticket_assets.accounts.review_queue import build_queue
from ticket_assets.build.check_catalog import held_message
from ticket_assets.build.config_rows import RUN
from ticket_assets.build.digests import digest_of
from ticket_assets.build.verdict import keep_verdict, read_verdict
from ticket_assets.defs import checks
from ticket_assets.defs.changes import note_build, note_landing
from ticket_assets.defs.graph import Graph
from ticket_assets.defs.metadata import ROW_COUNT, described_models, row_counts
from ticket_assets.defs.options import RunOptions
from ticket_assets.errors import PublicationHeldError, SourceError, TicketAssetsError
from ticket_assets.landing.connector_tables import connected_sources, inspect_tables
from ticket_assets.landing.tables import raw_tables
from ticket_assets.pipeline.after_erasure import note_custom_models_refreshed, purge_files
from ticket_assets.pipeline.build import build
from ticket_assets.pipeline.custom_models import build_custom, raise_for_failures
from ticket_assets.pipeline.export import export
from ticket_assets.pipeline.extraction import api_sources, extract
from ticket_assets.pipeline.inputs import prepare_inputs
from ticket_assets.pipeline.publication import publish
from ticket_assets.pipeline.report import draw_report
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.restatements.tables import in_words
from ticket_assets.warehouse.client import Warehouse

Event = dg.MaterializeResult[None] | dg.AssetCheckResult
Events = Iterator[Event]


class Run:
    """A stage does all of its work however few of its assets were selected, since its tables must agree."""

    def __init__(
        self, graph: Graph, context: dg.AssetExecutionContext, options: RunOptions, log: RunLog, files_digest: str
    ) -> None:
        self._graph, self._settings, self._names = graph, graph.settings, graph.names
        self._context, self._options, self._log, self._files_digest = context, options, log, files_digest
        self._assets, self._checks = context.selected_asset_keys, context.selected_asset_check_keys
        self._built: set[dg.AssetKey] = set()

    def events(self) -> Events:
        """What fails is in the log afterwards. A failed source or a held publication stops nothing else."""
        for stage in (self._extract, self._look_at_connectors, self._configure, self._build):
            yield from self._attempt(stage)
            if self._log.failed_stages:
                return
        after_marts = (self._export, self._custom_models, self._report)
        for stage in (self._keep_history, self._publish, self._judge, self._queue, *after_marts, self._purge):
            yield from self._attempt(stage)
        if not self._log.errors:
            yield from self._materialized({self._graph.source_outcome: {"sources_read": len(self._log.syncs)}})

    def _attempt(self, stage: Callable[[], Events]) -> Events:
        try:
            yield from stage()
        except PublicationHeldError as error:
            self._log.errors.append(error)
        except Exception as error:
            self._log.failed_stages.append(stage.__name__.strip("_").replace("_", " "))
            if not isinstance(error, TicketAssetsError):
                raise
            self._log.errors.append(error)

    def _materialized(
        self, written: Mapping[dg.AssetKey, Mapping[str, Any]], versions: Mapping[dg.AssetKey, object] | None = None
    ) -> Events:
        """An asset whose version is as it was does not make the assets below it look out of date."""
        for key in self._graph.parents_first:
            if key in written and key in self._assets:
                version = dg.DataVersion(str(versions[key])) if versions and key in versions else None
                yield dg.MaterializeResult(asset_key=key, metadata=written[key], data_version=version)

    def _extract(self) -> Events:
        graph, options = self._graph, self._options
        chosen = graph.raw & {*self._assets, *(check.asset_key for check in self._checks)}
        if not chosen:
            return
        schemas = {key.path[-2] for key in chosen}
        sources = [s for s in api_sources(self._settings, options.sources) if f"raw_{s.vendor.name}" in schemas]
        with Warehouse(self._settings) as warehouse:
            warehouse.ensure(graph.raw_tables)
            results = extract(warehouse, sources, self._log, sweep=options.sweep, since=options.since_instant())
            counts = row_counts(warehouse, {key: warehouse.name(*key.path[-2:]) for key in chosen})
        new_rows: Counter[dg.AssetKey] = Counter()
        for source, result in zip(sources, results, strict=True):
            tables = raw_tables(source.vendor)
            new_rows.update({self._names.key_of(tables[stream]): rows for stream, rows in result.rows.items()})
            for message in filter(None, (*result.warnings, result.error)):
                self._context.log.warning(f"{source.name}: {message}")
        if new_rows:
            note_landing(self._settings)
        # Sources of one vendor share its tables. Leaving those out makes a re-execution read the failed source again.
        failed = {f"raw_{source.vendor.name}" for source, result in zip(sources, results, strict=True) if result.error}
        unread = {f"raw_{s.vendor.name}" for s in api_sources(self._settings)} - {
            f"raw_{s.vendor.name}" for s in sources
        }
        left_out = failed | unread | ({"raw_state"} if results and all(result.error for result in results) else set())
        fresh = {key: rows for key, rows in counts.items() if key.path[-2] not in left_out}
        yield from self._materialized(
            {key: {ROW_COUNT: rows, "new_rows": new_rows[key]} for key, rows in fresh.items()}, fresh
        )
        for source, result in zip(sources, results, strict=True):
            if (check := checks.sync_check(graph, source).key) in self._checks:
                yield checks.sync_result(check, result)

    def _look_at_connectors(self) -> Events:
        """A connector's source that cannot be read fails any run that goes beyond the raw tables."""
        if self._assets - self._graph.raw and connected_sources(self._settings):
            with Warehouse(self._settings) as warehouse:
                found = self._log.connectors = self._log.connectors or inspect_tables(
                    warehouse, self._settings, accept_shrinkage=self._options.accept_shrinkage
                )
            self._log.errors += map(SourceError, filter(None, found.problems.values()))
            for warning in found.warnings:
                self._context.log.warning(warning)
        yield from ()

    def _configure(self) -> Events:
        if not self._assets & self._graph.config:
            return
        options, log, key_of = self._options, self._log, self._names.key_of
        with Warehouse(self._settings) as warehouse:
            tables = prepare_inputs(
                warehouse,
                self._settings,
                self._context.run.run_id,
                options.as_of_instant() or log.started_at,
                verify=options.sweep or options.full_refresh,
                connectors=log.connectors,
            )
        if (file := self._settings.accounts.file) and (unused := unused_columns(self._settings.resolve(file))):
            log.on_message(unused)
            self._context.log.info(unused)
        counts = {key_of(RUN): {ROW_COUNT: 1}} | {
            key_of(table): {ROW_COUNT: len(rows)} for table, rows in tables.items()
        }
        yield from self._materialized(counts, {key_of(table): digest_of(rows) for table, rows in tables.items()})

    def _build(self) -> Events:
        graph, options = self._graph, self._options
        if not self._assets & graph.models:
            return
        if self._assets & graph.config and self._assets & graph.marts:  # or the sensor still has work to do
            note_build(self._settings, self._files_digest)
        seconds = build(
            self._settings,
            graph.project,
            self._log,
            sweep=options.sweep,
            afresh=options.full_refresh,
            accept_shrinkage=options.accept_shrinkage,
        )
        if warning := options.as_of_warning(self._log.newest_change):
            self._log.as_of_warning = warning
            self._context.log.warning(warning)
        described = self._describe(graph.models, seconds)
        self._built = set(described)
        # A table that Python writes between two phases is written whenever its parent is built.
        between = (key for key in graph.between if any(dep.asset_key in described for dep in graph.specs[key].deps))
        yield from self._materialized(described | {key: {} for key in between})

    def _describe(self, keys: set[dg.AssetKey], seconds: Mapping[str, float]) -> dict[dg.AssetKey, dict[str, Any]]:
        built = {key: node for key, node in self._graph.nodes.items() if key in keys and node["unique_id"] in seconds}
        with Warehouse(self._settings) as warehouse:
            return described_models(warehouse, built, seconds)

    def _keep_history(self) -> Events:
        if self._graph.history in self._assets:
            with Warehouse(self._settings) as warehouse:
                keep_verdict(warehouse)
            yield from self._materialized({self._graph.history: {}})

    def _publish(self) -> Events:
        graph = self._graph
        if not (chosen := self._assets & graph.marts):
            return
        publish(self._settings, graph.project, self._log)
        with Warehouse(self._settings) as warehouse:
            described = described_models(warehouse, {key: graph.nodes[key] for key in chosen}, {})
        self._log.published = {
            key.path[-1]: each[ROW_COUNT] for key, each in described.items() if key.path[-2] == "marts"
        }
        for line in in_words(self._log.restatements, most=50):
            self._context.log.info(f"Restated: {line}")
        history = {graph.figures: {}, graph.restatements: {"new_rows": len(self._log.restatements)}}
        yield from self._materialized(described | history)

    def _judge(self) -> Events:
        if not (chosen := [spec.key for spec in checks.verdict_checks(self._graph) if spec.key in self._checks]):
            return
        if not self._log.checks:  # this run built nothing
            with Warehouse(self._settings) as warehouse:
                self._log.checks = read_verdict(warehouse)
        yield from (checks.verdict_result(key, self._log.checks) for key in chosen)
        if any(row.blocks for row in self._log.checks):
            raise PublicationHeldError(held_message(self._log.checks))

    def _queue(self) -> Events:
        """A build with nothing new leaves the queue's inputs alone, and so the queue."""
        queue = self._graph.queue
        is_current = self._built and not any(dep.asset_key in self._built for dep in self._graph.specs[queue].deps)
        if queue in self._assets and not is_current:
            with Warehouse(self._settings) as warehouse:
                rows = build_queue(warehouse, self._settings.accounts.min_name_score)
            yield from self._materialized({queue: {ROW_COUNT: rows}})

    def _follows_marts(self, keys: set[dg.AssetKey]) -> bool:
        """Whether any was selected, unless this run was to publish the marts and could not."""
        return bool(self._assets & keys and (self._log.published or not self._assets & self._graph.marts))

    def _export(self) -> Events:
        if (target := self._settings.export.to) and (self._log.published or self._follows_marts({self._graph.export})):
            self._log.export = export(self._settings, self._settings.resolve(target))
            yield from self._materialized({self._graph.export: {"path": dg.MetadataValue.path(self._log.export)}})

    def _custom_models(self) -> Events:
        graph = self._graph
        tests = {spec.key for spec in checks.custom_checks(graph).values()} & self._checks
        # `source_outcome` says that nothing failed, so it needs them too: one that cannot be parsed is not an asset.
        is_selected = self._follows_marts(graph.custom | {graph.source_outcome})
        if not (self._log.published or is_selected or (tests and not self._assets)):
            return
        if graph.custom_error:
            raise graph.custom_error
        if graph.custom_project:
            afresh = self._options.full_refresh or "custom_models" in self._log.leftovers
            outcome = build_custom(graph.custom_project, self._log, full_refresh=afresh)
            if not (outcome.errors or outcome.skipped):
                note_custom_models_refreshed(self._settings, self._log)
            yield from self._materialized(self._describe(graph.custom, outcome.seconds))
            results = checks.custom_results(graph, outcome)
            yield from (
                each for each in results if any((each.asset_key, each.check_name) == tuple(key) for key in tests)
            )
            raise_for_failures(outcome)

    def _purge(self) -> Events:
        purge_files(self._settings, self._log)
        yield from ()

    def _report(self) -> Events:
        if self._follows_marts({self._graph.report}):
            if path := draw_report(self._settings, self._log):
                yield from self._materialized({self._graph.report: {"path": dg.MetadataValue.path(path)}})
        elif any(row.blocks for row in self._log.checks) and self._settings.report_path.exists():
            # It must not go on saying that the checks passed. Its figures are not new, so nothing is materialized.
            draw_report(self._settings, self._log)
        if self._log.report_problem:
            self._context.log.warning(self._log.report_problem)
