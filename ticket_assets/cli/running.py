"""Runs the pipeline for a command, shows its progress, and prints a summary of rows, checks and errors."""

import os

from ticket_assets.build.check_catalog import headline
from ticket_assets.build.verdict import CheckResult
from ticket_assets.cli.common import out, plain, show_error, show_table, show_warning
from ticket_assets.cli.progress import shown_run
from ticket_assets.config.settings import Settings
from ticket_assets.defs.launch import launch
from ticket_assets.defs.options import RunOptions
from ticket_assets.errors import InputError
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.restatements.tables import in_words
from ticket_assets.warehouse.engines import engine_for


def run_and_summarize(settings: Settings, options: RunOptions, *, extract: bool = True) -> int:
    if not os.access(settings.path.parent, os.W_OK):
        raise InputError(f"Cannot write in {settings.path.parent}, where {settings.work_dir.name} is kept.")
    with shown_run(settings) as log:
        launch(settings, options, log, extract=extract)
    return summarize(log, engine_for(settings).location)


def _check_row(check: CheckResult) -> tuple[str, str, str]:
    name = f"{check.check_name} ({check.source_name})" if check.source_name else check.check_name
    return name, "warning" if check.status == "failed" and not check.blocks else check.status, headline(check)


def summarize(log: RunLog, location: str) -> int:
    """Print the summary, and return the exit status."""
    syncs = [(sync.source, sync.status, sum(sync.rows.values()), sync.calls) for sync in log.syncs]
    show_table(("Source", "Sync", "New raw rows", "API calls"), syncs)
    shown = [check for check in log.checks if check.source_name is None or check.status == "failed"]
    show_table(("Check", "Result", "Detail"), map(_check_row, shown))
    show_table(("Mart", "Rows"), sorted(log.published.items()))
    for sync in log.syncs:
        for warning in sync.warnings:
            show_warning(f"{sync.source}: {warning}")
    for warning in log.connectors.warnings if log.connectors else ():
        show_warning(warning)
    if log.as_of_warning:
        show_warning(log.as_of_warning)

    for message in dict.fromkeys(map(str, log.errors)):
        show_error(message)
    if log.published:
        out.print(plain(f"Published to the marts schema of {location}"))
    for line in in_words(log.restatements, most=12):
        out.print(plain(f"Restated: {line}"))
    if log.export:
        out.print(plain(f"Export: {log.export}"))
    if log.report:
        out.print(plain(f"Report: {log.report}"))
    if log.report_problem:
        show_warning(log.report_problem)
    return max((error.exit_status for error in log.errors), default=0)
