"""The assets of one project: every table, from the raw ones to the user's own models, and the report."""

from collections.abc import Iterator
from datetime import timedelta
from graphlib import TopologicalSorter
from typing import Any

import dagster as dg
from dagster_dbt import DagsterDbtTranslator, build_dbt_asset_specs

from ticket_assets.accounts.review_queue import QUEUE
from ticket_assets.build.build_log import BUILDS
from ticket_assets.build.config_rows import config_tables
from ticket_assets.build.custom_project import STAND_INS, prepare_custom_project
from ticket_assets.build.field_registry import COLUMNS
from ticket_assets.build.links import REGROUPED
from ticket_assets.build.project import Project, prepare_project
from ticket_assets.build.verdict import HISTORY
from ticket_assets.config.settings import Settings
from ticket_assets.defs.metadata import column_schema
from ticket_assets.defs.names import Names
from ticket_assets.defs.translator import CustomTranslator, Translator
from ticket_assets.errors import InputError
from ticket_assets.landing.tables import STATE_TABLES, raw_tables
from ticket_assets.report.reading import MARTS
from ticket_assets.restatements.tables import FIGURES, RESTATEMENTS
from ticket_assets.warehouse.tables import Table

# The tables that Python writes in the course of a build, and what each is made from.
_WRITTEN_BETWEEN = {
    COLUMNS: ("intermediate", "int_custom_fields"),
    REGROUPED: ("intermediate", "int_work_list"),
    BUILDS: ("audit", "verdict"),
}
_QUEUE_PARENTS = ("int_review_entities", "int_customers", "int_account_decisions")


class Graph:
    """`raw`, `config`, `models`, `marts` and `custom` each hold the keys of one stage of a run."""

    def __init__(self, settings: Settings, names: Names) -> None:
        self.settings, self.names = settings, names
        self.project = prepare_project(settings)
        self.specs: dict[dg.AssetKey, dg.AssetSpec] = {}
        self.nodes: dict[dg.AssetKey, Any] = {}
        """dbt's node for each asset that has one."""

        self.raw_tables = [*(t for vendor in settings.vendors() for t in raw_tables(vendor).values()), *STATE_TABLES]
        self.raw = {self._add_table(table, kind="dlt") for table in self.raw_tables}
        self.config = {self._add_table(table) for table in config_tables()}
        models, published = self._add_models(self.project, Translator(names)), set(self.project.phases.names("publish"))
        self.marts = {key for key in models if key.path[-1] in published}
        self.between = {self._add_table(table, names.key(*parent)) for table, parent in _WRITTEN_BETWEEN.items()}
        self.models = (models - self.marts) | self.between
        self.queue = self._add_table(QUEUE, *(names.key("intermediate", name) for name in _QUEUE_PARENTS))
        self.history = self._add_table(HISTORY, names.key("audit", "verdict"))
        self.figures = self._add_table(FIGURES, names.key("marts", "fct_ticket"))
        self.restatements = self._add_table(RESTATEMENTS, self.figures)
        self.report, self.source_outcome = (self._add(spec) for spec in self._last_specs())
        self.export = names.key("export")
        if settings.export.to:
            where = f"A copy of the marts in {settings.export.to}, for BI tools."
            self._add(
                dg.AssetSpec(self.export, deps=sorted(self.marts), description=where, group_name=names.name("report"))
            )
        self._expect_fresh_marts()

        self.custom_project: Project | None = None
        self.custom_error: InputError | None = None
        """The user's models are left out if dbt cannot read them, and each publication is followed by this."""
        self.custom: set[dg.AssetKey] = set()
        try:
            if settings.custom_models:
                custom = prepare_custom_project(settings)
                self.custom, self.custom_project = self._add_models(custom, CustomTranslator(names)), custom
        except InputError as error:
            self.custom_error = error
        except dg.DagsterInvalidDefinitionError as error:
            self.custom_error = InputError(f"custom_models: {error}")

        parents = {key: [dep.asset_key for dep in spec.deps] for key, spec in self.specs.items()}
        self.parents_first = list(TopologicalSorter(parents).static_order())

    def _add(self, spec: dg.AssetSpec) -> dg.AssetKey:
        """Every asset may be skipped, since a run materializes only what it has written."""
        self.specs[spec.key] = spec.replace_attributes(skippable=True)
        return spec.key

    def _add_table(self, table: Table, *parents: dg.AssetKey, kind: str = "python") -> dg.AssetKey:
        return self._add(
            dg.AssetSpec(
                self.names.key_of(table),
                deps=parents,
                description=table.description,
                group_name=self.names.name(table.schema),
                kinds={kind},
                metadata=column_schema(table.columns),
            )
        )

    def _add_models(self, project: Project, translator: DagsterDbtTranslator) -> set[dg.AssetKey]:
        nodes = (node for node in project.graph["nodes"].values() if node["resource_type"] in ("model", "seed"))
        own = {translator.get_asset_key(node): node for node in nodes if STAND_INS not in node["fqn"]}
        specs = build_dbt_asset_specs(manifest=project.graph, dagster_dbt_translator=translator)
        self.nodes |= own
        return {self._add(spec) for spec in specs if spec.key in own}

    def _last_specs(self) -> Iterator[dg.AssetSpec]:
        key, name = self.names.key, self.names.name
        yield dg.AssetSpec(
            key("report"),
            deps=[*(key("marts", mart) for mart in MARTS), self.restatements],
            description="report.html, beside the settings: the marts and the checks, as one page that opens offline.",
            group_name=name("report"),
            kinds={"python"},
        )
        yield dg.AssetSpec(
            key("audit", "source_outcome"),
            deps=[key("marts", "fct_ticket")],
            description="Materialized at the end of a run in which nothing failed, with the number of sources read.",
            group_name=name("audit"),
        )

    def _expect_fresh_marts(self) -> None:
        window = timedelta(minutes=self.settings.automation.refresh_minutes)
        policy = dg.FreshnessPolicy.time_window(fail_window=4 * window, warn_window=2 * window)
        self.specs |= {key: self.specs[key].replace_attributes(freshness_policy=policy) for key in self.marts}
