"""The stored tables, and a restatement in words."""

from collections.abc import Iterable
from datetime import date, datetime
from itertools import groupby
from typing import NamedTuple

from ticket_assets.warehouse.tables import Table

_SHARES = ("sla_attainment", "escalation_rate", "csat")
MEASURES = ("tickets_created", "first_response", "resolution", *_SHARES)

FIGURES = Table(
    "audit",
    "monthly_figures",
    "Each source's headline figures for each finished month, with a row for each publication that changed them.",
    {"month": "date", "source_name": "text", **dict.fromkeys(MEASURES, "double"), "published_at": "timestamp"},
)
RESTATEMENTS = Table(
    "audit",
    "restatements",
    "Each change to a finished month's published figure, with a row for each cause. It survives full refreshes.",
    {
        "month": "date",
        "source_name": "text",
        "measure": "text",
        "value_before": "double",
        "value_after": "double",
        "restated_at": "timestamp",
        "cause": "text",
        "ticket_count": "bigint",
    },
)


class Restatement(NamedTuple):
    month: date
    source_name: str
    measure: str
    value_before: float | None
    value_after: float | None
    restated_at: datetime
    cause: str | None
    """None, as is the count, if the tickets of the earlier publication were lost."""
    ticket_count: int | None

    def exceeds(self, threshold: float) -> bool:
        """A rate or a score is judged by its difference, and any other figure by its relative change."""
        if self.value_before is None or self.value_after is None:
            return True
        scale = 1 if self.measure in _SHARES else self.value_before
        return round(abs(self.value_after - self.value_before) - threshold * scale, 9) > 0


def in_words(restatements: Iterable[Restatement], most: int) -> list[str]:
    """A line for each of the first figures, with all of its causes."""
    lines = []
    for (month, source, measure, before, after, _), rows in groupby(restatements, key=lambda row: row[:6]):
        causes = ", ".join(f"{row.ticket_count:,} {row.cause}" for row in rows if row.cause)
        change = f"from {_shown(measure, before)} to {_shown(measure, after)}"
        why = f"tickets: {causes}" if causes else "cause unknown"
        lines.append(f"{source}, {month:%B %Y}: {measure} {change} ({why}).")
    return lines if len(lines) <= most else [*lines[:most], f"{len(lines) - most:,} more in audit.restatements."]


def _shown(measure: str, value: float | None) -> str:
    if value is None:
        return "none"
    number = f"{value * 100 if measure in _SHARES else value:,.2f}".rstrip("0").rstrip(".")
    return number + ("%" if measure in _SHARES else "" if measure == "tickets_created" else " calendar min")
