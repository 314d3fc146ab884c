"""The asset checks: each source's sync, the verdict on a build, and the tests of the user's own models."""

import re
from collections.abc import Iterator, Sequence

import dagster as dg

from ticket_assets.build.check_catalog import CHECKS, headline
from ticket_assets.build.dbt import Build
from ticket_assets.build.verdict import CheckResult
from ticket_assets.config.settings import Source
from ticket_assets.defs.graph import Graph
from ticket_assets.defs.translator import CustomTranslator
from ticket_assets.landing.sync import SyncResult
from ticket_assets.landing.tables import raw_tables
from ticket_assets.pipeline.custom_models import own_nodes
from ticket_assets.pipeline.extraction import api_sources

_TABLE_COLUMNS = ("source_name", "status", "value", "detail", "sample_keys")
_WARN, _ERROR = dg.AssetCheckSeverity.WARN, dg.AssetCheckSeverity.ERROR


def sync_check(graph: Graph, source: Source) -> dg.AssetCheckSpec:
    """It blocks, so that Dagster runs it again when it re-executes only the assets that failed."""
    asset = graph.names.key_of(next(iter(raw_tables(source.vendor).values())))
    name = f"{source.name.replace('.', '_')}_synced"
    return dg.AssetCheckSpec(name, asset=asset, description="The source was read without an error.", blocking=True)


def verdict_checks(graph: Graph) -> Iterator[dg.AssetCheckSpec]:
    """A check is on the table that holds its evidence, and also on `fct_ticket` if it can hold publication."""
    tickets = ("marts", "fct_ticket")
    for name, check in CHECKS.items():
        can_hold = graph.settings.checks.can_hold(name)
        for asset in sorted({check.evidence or tickets, *([tickets] if can_hold else [])}):
            yield dg.AssetCheckSpec(
                name, asset=graph.names.key(*asset), description=check.holds_when, blocking=can_hold
            )


def custom_checks(graph: Graph) -> dict[str, dg.AssetCheckSpec]:
    """By the name of the dbt test. Each is on the model that it tests, or else on the first that it reads."""
    if not (custom := graph.custom_project):
        return {}
    checks, nodes = {}, custom.graph["nodes"]
    for node in own_nodes(custom).values():
        tested = (
            nodes[key] for key in (node.get("attached_node"), *node["depends_on"].get("nodes", ())) if key in nodes
        )
        keys = [key for key in map(CustomTranslator(graph.names).get_asset_key, tested) if key in graph.specs]
        if node["resource_type"] == "test" and keys:
            name = re.sub(r"\W", "_", node["name"], flags=re.ASCII)
            blocks, description = node["config"]["severity"].lower() == "error", node["description"] or None
            checks[node["name"]] = dg.AssetCheckSpec(name, asset=keys[0], description=description, blocking=blocks)
    return checks


def check_specs(graph: Graph) -> list[dg.AssetCheckSpec]:
    syncs = (sync_check(graph, source) for source in api_sources(graph.settings))
    return list({spec.key: spec for spec in (*custom_checks(graph).values(), *syncs, *verdict_checks(graph))}.values())


def sync_result(key: dg.AssetCheckKey, result: SyncResult) -> dg.AssetCheckResult:
    return dg.AssetCheckResult(
        asset_key=key.asset_key,
        check_name=key.name,
        passed=result.status != "failed",
        severity=_ERROR,
        description=result.error or "\n".join(result.warnings) or None,
        metadata={"status": result.status, "api_calls": result.calls, "new_rows": sum(result.rows.values())},
    )


def verdict_result(key: dg.AssetCheckKey, verdict: Sequence[CheckResult]) -> dg.AssetCheckResult:
    if not (rows := [row for row in verdict if row.check_name == key.name]):
        unbuilt = "Nothing has been built and checked, so nothing can be published. Materialize audit/verdict."
        return dg.AssetCheckResult(
            asset_key=key.asset_key, check_name=key.name, passed=False, severity=_WARN, description=unbuilt
        )
    failed = sorted((row for row in rows if row.status == "failed"), key=lambda row: not row.blocks)
    first = (failed or rows)[0]
    records = [dg.TableRecord({name: getattr(row, name) for name in _TABLE_COLUMNS}) for row in rows]
    schema = dg.TableSchema([dg.TableColumn(name, "float" if name == "value" else "string") for name in _TABLE_COLUMNS])
    return dg.AssetCheckResult(
        asset_key=key.asset_key,
        check_name=key.name,
        passed=not failed,
        severity=_ERROR if any(row.blocks for row in rows) else _WARN,
        description=": ".join(filter(None, (first.source_name, headline(first)))),
        metadata={
            # The UI lists these by name.
            **({"next_step": CHECKS[key.name].next_step, "sample_keys": first.sample_keys} if failed else {}),
            "sources": dg.MetadataValue.table(records, schema),
            "threshold": first.threshold,
            "value": first.value,
        },
    )


def custom_results(graph: Graph, outcome: Build) -> Iterator[dg.AssetCheckResult]:
    """A test that dbt skipped has none."""
    failed = {test.name: test for test in outcome.failed_tests}
    for name, spec in custom_checks(graph).items():
        if (test := failed.get(name)) or name in outcome.passed_tests:
            yield dg.AssetCheckResult(
                asset_key=spec.asset_key,
                check_name=spec.name,
                passed=not test,
                severity=_WARN if test and test.is_warning else _ERROR,
                metadata={"failing_rows": test.failures if test else 0},
            )
