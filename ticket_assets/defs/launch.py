"""Runs a job in this process, recorded in the same instance as the UI's runs."""

from collections.abc import Mapping
from contextlib import ExitStack

import dagster as dg

from ticket_assets.build.config_rows import config_rows
from ticket_assets.config.settings import Settings
from ticket_assets.defs.alert_subjects import RUN, source_conditions
from ticket_assets.defs.alerts import Alerter
from ticket_assets.defs.assembly import assemble
from ticket_assets.defs.dead_runs import command_line_tags, fail_killed_commands
from ticket_assets.defs.instance import dagster_home
from ticket_assets.defs.names import UNPREFIXED
from ticket_assets.defs.options import RunOptions
from ticket_assets.defs.sqlite_tuning import event_files_kept_open
from ticket_assets.errors import InputError, WarehouseError, full_disk
from ticket_assets.landing.connector_tables import Inspection, inspect_tables
from ticket_assets.landing.sync import missing_credentials
from ticket_assets.pipeline.extraction import api_sources
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.lock import warehouse_lock
from ticket_assets.warehouse.storage_format import claim_format


def launch(settings: Settings, options: RunOptions, log: RunLog, *, extract: bool = True) -> None:
    """Bad input raises before anything starts. What goes wrong later is in `log`."""
    _validate(settings, options, extract)
    with ExitStack() as held:
        log.connectors = _lock_and_probe(settings, options, held, log)
        _require_a_source(settings, options, extract, log.connectors.problems)
        names = UNPREFIXED
        job = assemble(settings, names, log).resolve_job_def(names.main_job if extract else names.rebuild_job)
        instance = held.enter_context(dg.DagsterInstance.from_config(str(dagster_home(settings))))
        fail_killed_commands(instance, settings)
        with event_files_kept_open(instance):
            result = job.execute_in_process(
                options.run_config(names),
                instance=instance,
                tags=command_line_tags(settings),
                raise_on_error=False,
            )
    is_explained = any(event.step_failure_data.user_failure_data for event in result.get_step_failure_events())
    if not result.success and not is_explained:
        causes = [event.step_failure_data.error for event in result.get_step_failure_events()]
        told = " ".join((cause.cause or cause).message.strip() for cause in causes if cause)
        log.errors.append(full_disk(told) or WarehouseError(f"The run failed: {told or 'it was interrupted.'}"))


def _lock_and_probe(settings: Settings, options: RunOptions, held: ExitStack, log: RunLog) -> Inspection:
    """A locked or unreachable warehouse is reported now, not by each step."""
    try:
        held.enter_context(warehouse_lock(settings, log.on_message))
        with Warehouse(settings) as warehouse:
            claim_format(warehouse)
            return inspect_tables(warehouse, settings, accept_shrinkage=options.accept_shrinkage)
    except (InputError, WarehouseError) as error:
        Alerter(settings).report({RUN: str(error)})
        raise


def _require_a_source(
    settings: Settings, options: RunOptions, extract: bool, of_connectors: Mapping[str, str | None]
) -> None:
    """A source that lacks a secret or a table fails alone, in the run. If all do, there is nothing to run."""
    problems = dict(of_connectors)
    wanted = [settings.source(name) for name in options.sources] or settings.all_sources()
    if extract:
        read = api_sources(settings, options.sources)
        problems |= {source.name: missing_credentials(source) for source in read}
        wanted = [source for source in wanted if source in read or source.settings.connector != "api"]
    if wanted and all(problems.get(source.name) for source in wanted):
        failed = {source.name: problems[source.name] or "" for source in wanted}
        Alerter(settings).report(source_conditions(failed))
        raise InputError("\n".join(failed.values()))


def _validate(settings: Settings, options: RunOptions, extract: bool) -> None:
    if not settings.sources:
        raise InputError(f"{settings.path.name} has no `sources`. Add a help desk, or try `ticket-assets demo`.")
    options.as_of_instant()
    options.since_instant()
    _require_a_source(settings, options, extract, {})
    config_rows(settings)
