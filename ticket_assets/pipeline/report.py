"""Draws the report from the published marts and the latest checks, which are newer while publication is held."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ticket_assets.build.check_catalog import CHECKS, headline
from ticket_assets.build.verdict import CheckResult, read_verdict
from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.report.choices import name_of
from ticket_assets.report.document import render, write_page
from ticket_assets.report.figures import read_figures
from ticket_assets.report.periods import Period
from ticket_assets.report.reading import require_marts
from ticket_assets.report.slices import Slice
from ticket_assets.warehouse.client import Warehouse

_log = logging.getLogger(__name__)


def draw_report(settings: Settings, log: RunLog) -> Path | None:
    """At the end of a run. The marts are as they should be by then, so a failure is only a warning."""
    try:
        log.report = write_report(settings, verdict=log.checks)
    except Exception as error:
        log.report_problem = f"The report was not written, so any earlier one is out of date. {error}"
        _log.exception("The report was not written")
    return log.report


def write_report(
    settings: Settings,
    path: Path | None = None,
    period: Period | None = None,
    verdict: Sequence[CheckResult] = (),
    **names: str | None,
) -> Path:
    """`names` are those of `Slice.resolve`. The caller must hold the warehouse's lock."""
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"The report is a web page, so its name must end in .html, and '{path.name}' does not.")
    with Warehouse(settings) as warehouse:
        require_marts(warehouse)
        chosen = Slice.resolve(warehouse, **names)
        figures = read_figures(warehouse, settings.reporting.time_zone, chosen, period)
        if not chosen.account:
            figures["checks"] = list(map(_in_words, verdict or read_verdict(warehouse)))
    path = path or _own_path(settings.report_path, chosen, period)
    write_page(path, render(figures, is_review=bool(chosen.account)))
    return path.absolute()


def _own_path(whole: Path, chosen: Slice, period: Period | None) -> Path:
    """Such as report.team-tier-2.2026-10.html, so that a part never replaces the whole report."""
    parts = [_slug(chosen.title.lower()) or "slice"] if chosen.title else []
    # Two customers may have one name, and the review of one must not take the place of the other's.
    parts += [_slug(key) for key in chosen.account_keys[:1] if key != parts[0]]
    parts += [name_of(period).replace("..", "-to-")] if period else []
    return whole.with_name(".".join([whole.stem, *parts]) + whole.suffix)


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text)[:50].strip("-")


def _in_words(result: CheckResult) -> dict[str, Any]:
    check = CHECKS[result.check_name]
    outcome = "skipped" if result.is_unset else "warning" if result.status == "failed" else result.status
    outcome = "failed" if result.blocks else outcome
    return {
        "title": check.title,
        "source_name": result.source_name,
        "result": outcome,
        "meaning": check.if_failed if outcome in ("failed", "warning") else None,
        "detail": None if outcome == "passed" else headline(result),
    }
