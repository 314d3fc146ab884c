"""What a run found to be failing or sound, in words fit to send."""

import re
from collections.abc import Mapping

from ticket_assets.build.check_catalog import CHECKS, headline
from ticket_assets.build.verdict import CheckResult
from ticket_assets.errors import PublicationHeldError
from ticket_assets.pipeline.run_log import RunLog

Conditions = dict[str, str | None]
"""What is wrong with each subject, or None if it is sound. A subject that was not looked at has no entry.

`name (part)` is looked at whenever `name` is.
"""

RUN = "run"
_COUNTED = re.compile(r"(?:^|; )([^;]+): \d+")


def source_conditions(problems: Mapping[str, str | None]) -> Conditions:
    return {f"source {name}": problem for name, problem in problems.items()}


def conditions_of(log: RunLog, *, warnings: bool) -> Conditions:
    conditions = source_conditions({sync.source: sync.error for sync in log.syncs})
    conditions |= source_conditions(log.connectors.problems if log.connectors else {})
    for check in log.checks:
        conditions.setdefault(check.check_name, None)
        if check.blocks:
            conditions[check.check_name] = conditions[check.check_name] or _figures(check, log)
        elif check.status == "failed" and warnings and not check.is_unset:
            # Each warning is a subject of its own, so that a standing one hides neither a new one nor a block.
            kinds = [check.source_name] if check.source_name else _COUNTED.findall(check.detail or "")
            conditions |= {f"{check.check_name} ({kind})": _figures(check, log) for kind in kinds or ["overall"]}
    is_held = any(isinstance(error, PublicationHeldError) for error in log.errors)
    if log.failed_stages:
        # A database's own error can quote a ticket's text, so it stays in the run's log.
        conditions[RUN] = f"The run failed at this stage: {', '.join(log.failed_stages)}. Its log has the cause."
    elif log.published or is_held:
        conditions[RUN] = None
    return conditions


def _figures(check: CheckResult, log: RunLog) -> str:
    is_held = any(other.blocks for other in log.checks if other.check_name == check.check_name)
    parts = (
        f"{check.source_name}: {headline(check)}." if check.source_name else f"{headline(check)}.",
        "Publication is held; the marts are as they were." if is_held else "This is a warning.",
        CHECKS[check.check_name].next_step,
    )
    return " ".join(parts)
