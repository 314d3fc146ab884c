"""One build: it reads the tickets that something touched, measures those and the ageing ones, and checks the result.

It adds only rows that no reader sees yet. `publication.py` shows them.
"""

from collections.abc import Collection
from dataclasses import replace
from itertools import count
from typing import Any

import networkx as nx

from ticket_assets.build.arrivals import Arrivals, read_arrivals
from ticket_assets.build.build_log import BuildLog, Step
from ticket_assets.build.calls import EXPORT_MODELS, Calls
from ticket_assets.build.config_rows import RUN
from ticket_assets.build.digests import digest_of
from ticket_assets.build.field_registry import register_fields
from ticket_assets.build.leftovers import drop_leftovers
from ticket_assets.build.links import REGROUPED, Regrouping, Ticket
from ticket_assets.build.project import Project
from ticket_assets.build.verdict import add_join_spine, read_verdict
from ticket_assets.config.settings import Settings, Source
from ticket_assets.errors import WarehouseError
from ticket_assets.landing.journal import Journal
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.privacy.erase import erase_again
from ticket_assets.privacy.erasures import read_erasures
from ticket_assets.privacy.stored.connector_copies import redact_copies
from ticket_assets.privacy.stored.marts import MartEraser
from ticket_assets.privacy.stored.raw_cleanup import compact_raw, redact_raw
from ticket_assets.privacy.stored.redact_rows import RedactionProgress
from ticket_assets.restatements.record import record_restatements
from ticket_assets.restatements.rules import Rules
from ticket_assets.warehouse.client import Warehouse


def build(
    settings: Settings,
    project: Project,
    log: RunLog,
    *,
    sweep: bool = False,
    afresh: bool = False,
    accept_shrinkage: bool = False,
) -> dict[str, float]:
    """Returns how long each model took. It reads `config` as it stands."""
    with Warehouse(settings) as warehouse:
        erasures = read_erasures(warehouse)
        if erase_again(warehouse, settings, erasures):
            log.on_message("The warehouse had no record of some erasures, as after a restore. They were applied again.")
            erasures = read_erasures(warehouse)
        progress = RedactionProgress(warehouse)
        log.leftovers = progress.leftovers()
        redact_raw(warehouse, settings, sweep=sweep, erasures=erasures, progress=progress)
        builds = BuildLog(warehouse)
        if project.phases.tables("store") <= warehouse.columns("store").keys():
            # Those of a run that was killed.
            log.restatements += record_restatements(warehouse, builds, log.alert_of)
        step, run_vars = _begin(warehouse, builds, settings, project, log, sweep=sweep, afresh=afresh)
        if not run_vars["is_quiet"]:
            warehouse.delete(warehouse.name_of(REGROUPED), "true")
    done = count(1)
    calls = Calls(
        project,
        warehouse.engine.location,
        run_vars | {"accept_shrinkage": accept_shrinkage},
        on_built=lambda name: log.on_model("Building and checking", name, next(done)),
        on_warning=log.on_message,
    )
    if run_vars["is_quiet"]:
        # So few tickets are still ageing that they are one batch.
        calls.run("list", "measure", "summarize", batch=1)
    else:
        calls.run_vars["batch_tickets"] = settings.warehouse.batch_tickets
        calls.run_vars["has_field_conditions"] = any(
            rule.custom_fields for source in settings.sources.values() for rule in source.conditions()
        )
        regrouping = _read(settings, calls)
        step = replace(step, views=digest_of([project.code_digest, _match(settings, calls, regrouping, log)]))
        _measure(settings, calls)
    with warehouse:
        add_join_spine(warehouse, settings.checks, calls.failed_tests)
        log.checks = read_verdict(warehouse)
        outcome = replace(step, has_sound_spine=not calls.failed_tests, is_held=any(row.blocks for row in log.checks))
        builds.record("checked", outcome)
        if sweep:
            compact_raw(warehouse, settings)
        if "comments" in log.leftovers:
            MartEraser(warehouse, erasures).erase_outdated_comments()
            progress.clear_leftovers("comments")
    return calls.seconds


def _begin(
    warehouse: Warehouse,
    builds: BuildLog,
    settings: Settings,
    project: Project,
    log: RunLog,
    *,
    sweep: bool,
    afresh: bool,
) -> tuple[Step, dict[str, Any]]:
    """Numbers the build, and decides how much of the last finished one it can keep."""
    last = builds.last("checked")
    if not (run := warehouse.query(f"select run_id, as_of, digest from {warehouse.name_of(RUN)}")):
        raise WarehouseError("The settings have not been written to the warehouse. Use `ticket-assets run`.")
    ((run_id, as_of, config),) = run
    arrivals = read_arrivals(warehouse, settings, (builds.last("started").loads or "").split())
    if arrivals.has_lost_loads or arrivals.misaligned:
        log.on_message("The raw tables are not those that the last build read, as after a restore. It starts over.")
        builds.outdate()
        arrivals = _after_restore(warehouse, settings, arrivals)
    log.newest_change = arrivals.newest
    if (
        afresh
        or last.code != project.code_digest
        or not project.phases.tables("store") <= warehouse.columns("store").keys()
    ):
        builds.outdate()
        if last.build:
            redact_raw(warehouse, settings, afresh=True)
    landed = arrivals.extent
    # Two settings are read by Python and so are not in `config`. A new month lengthens the business calendar.
    inputs = digest_of([config, settings.custom_fields, settings.accounts.min_name_score, f"{as_of:%Y-%m}", *landed])
    is_fresh = builds.last("outdated").build > last.build
    is_earlier = last.as_of is not None and as_of < last.as_of
    is_quiet = (
        builds.highest == last.build
        and last.inputs == inputs
        and last.has_sound_spine
        and not (sweep or is_earlier)
        and project.phases.tables("intermediate") <= warehouse.columns("intermediate").keys()
    )
    if builds.highest > last.build:  # it starts over, or follows a build that was killed
        drop_leftovers(warehouse, project.phases)
    number, published = builds.begin("started", " ".join(arrivals.loads)), builds.last("published").build
    # Once built they stay in use, or they would keep the text of rows that are gone.
    has_exports = arrivals.has_exports or (
        not is_quiet and any(table.startswith(EXPORT_MODELS) for table in warehouse.columns("staging"))
    )
    marts = {} if published else warehouse.columns("marts")
    rules = Rules.of(settings, project.release_digest).text()
    return Step(number, "", run_id, as_of, project.code_digest, inputs, last.views, rules=rules), {
        "build": number,
        "previous_build": last.build,
        "published_build": published,
        "has_mart_tables": "bridge_ticket_xref" in marts and "publication" not in marts,  # an earlier release's
        "has_exports": has_exports,
        "is_fresh": is_fresh,
        "is_quiet": is_quiet,
        "is_sweep": sweep,
        "is_earlier": is_earlier,
        "unreadable_sources": [source.name for source in arrivals.unreadable],
        "frozen_sources": _frozen(settings, arrivals.unreadable, log) if last.build else [],
        "tests_everything": is_fresh or sweep or not last.has_sound_spine,
    }


def _after_restore(warehouse: Warehouse, settings: Settings, arrivals: Arrivals) -> Arrivals:
    """Forgets all that was noted by a row's number. Returns what has arrived once that is done."""
    for source in arrivals.misaligned:
        Journal(warehouse, source, "import", align=True)
    RedactionProgress(warehouse).forget()
    redact_raw(warehouse, settings)
    return read_arrivals(warehouse, settings, ())


def _frozen(settings: Settings, unreadable: list[Source], log: RunLog) -> list[str]:
    """The sources whose tickets cannot be read, and so stay as they are.

    These are the unreadable help desks of which we have no copy, and all that a migration joins to them. An imported
    ticket that was read without its original would lose its history, or count twice.
    """
    joined = nx.Graph((new, old.source) for new, block in settings.sources.items() for old in block.replaces)
    joined.add_nodes_from(settings.sources)
    frozen: set[str] = set()
    for source in unreadable:
        if source.name in joined and not source.vendor.connectors.has_api_shape(source.settings.connector):
            group = nx.node_connected_component(joined, source.name)
            frozen |= group
            if others := ", ".join(sorted(group - {source.name})):
                log.on_message(
                    f"The tickets of {others} stay as they were until the tables of {source.name} are mended, since "
                    "a migration joins them."
                )
    return sorted(frozen)


def _read(settings: Settings, calls: Calls) -> Regrouping:
    names, is_fresh = calls.project.phases.names("prepare", "read"), calls.run_vars["is_fresh"]
    redact_copies(settings, names, calls.run_models, afresh=is_fresh, sweep=calls.run_vars["is_sweep"])
    # Nothing is built twice: sync hours that were counted after the copies were made would hide the rows in between.
    built = {key.rpartition(".")[2] for key in calls.seconds}
    calls.run_models([name for name in names if name not in built], full_refresh=is_fresh, batch=1)
    last = _last_batch(settings, "int_work_list")
    for batch in range(2, last + 1):
        calls.run("read", batch=batch)
    regrouping = Regrouping(last, settings.warehouse.batch_tickets)
    _read_again(settings, calls, regrouping)
    return regrouping


def _read_again(settings: Settings, calls: Calls, regrouping: Regrouping, outdated: Collection[Ticket] = ()) -> None:
    while True:
        with Warehouse(settings) as warehouse:
            if not (batches := regrouping.further_batches(warehouse, outdated)):
                return
        for batch in batches:
            calls.run("read", batch=batch, is_regrouped=True)
        outdated = ()


def _with_new_accounts(settings: Settings, calls: Calls) -> list[Ticket]:
    """The tickets that this build gave, or took from, an account that a rule under `exclude` names."""
    if not any(rule.accounts for source in settings.sources.values() for rule in source.exclude):
        return []
    with Warehouse(settings) as warehouse:
        rows = warehouse.query(
            f"select source_name, ticket_id from {warehouse.name('store', 'stored_excludable_tickets')} "
            "where %s in (_from, _until)",
            calls.run_vars["build"],
        )
    return [(source, key) for source, key in rows if source not in calls.run_vars["frozen_sources"]]


def _match(settings: Settings, calls: Calls, regrouping: Regrouping, log: RunLog) -> list[tuple[str, str]]:
    """Matches accounts and places custom fields, over all tickets. Returns the custom columns and their types."""
    calls.run("match")
    if outdated := _with_new_accounts(settings, calls):
        calls.run_vars["has_matched"] = True
        _read_again(settings, calls, regrouping, outdated)
        calls.run("match")
    with Warehouse(settings) as warehouse:
        layout = register_fields(warehouse, settings.custom_fields)
    for warning in layout.warnings:
        log.on_message(warning)
    return sorted({(each.column_name, each.column_type) for each in layout.placements if each.column_type})


def _measure(settings: Settings, calls: Calls) -> None:
    calls.run("list", "measure", batch=1)
    for batch in range(2, _last_batch(settings, "int_measure_list") + 1):
        calls.run("measure", batch=batch)
    calls.run("summarize")


def _last_batch(settings: Settings, model: str) -> int:
    """An empty list still has one, in which the stored tables are made and tidied."""
    with Warehouse(settings) as warehouse:
        ((last,),) = warehouse.query(f"select max(batch) from {warehouse.name('intermediate', model)}")
    return int(last or 1)
