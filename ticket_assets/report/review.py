"""An account's review, which is sent to that customer. Only what is named here gets into its file."""

from typing import Any

from ticket_assets.report.headlines import SPEEDS, WEEKLY_SPEEDS
from ticket_assets.report.reading import Reader, Rows
from ticket_assets.report.weeks import local_time

_WHOLE = ("as_of", "time_zone", "periods", "weeks", "week_ends")
_RATES = ("sla_attainment", "csat", "csat_response")
_PARTS = {
    "headlines": ("scope_name", "period_name", "tickets_created", *SPEEDS, *_RATES),
    "series": ("scope_name", "created", "resolved", "backlog", *WEEKLY_SPEEDS, *_RATES),
}


def review_figures(reader: Reader, figures: dict[str, Any]) -> dict[str, Any]:
    tickets = reader.rows("review_tickets")
    for row in tickets:
        row["created_at"] = local_time(row.pop("created_at_utc"), reader.time_zone)
    return {
        **{name: figures[name] for name in _WHOLE},
        **{panel: [{name: row[name] for name in names} for row in figures[panel]] for panel, names in _PARTS.items()},
        "title": reader.chosen.title,
        "sources": [],
        "family": reader.rows("review_family"),
        "contract": _contract(reader),
        "tickets": tickets,
    }


def _contract(reader: Reader) -> Rows:
    """Each target once, whichever sources have it."""
    targets: dict[tuple[Any, ...], dict[str, Any]] = {}
    for row in reader.rows("review_contract"):
        terms = {name: row[name] for name in ("metric", "target_minutes", "is_business_hours")}
        target = targets.setdefault(
            tuple(terms.values()), terms | {"clock_count": 0, "met": 0, "missed": 0, "has_rate": True}
        )
        target["has_rate"] &= reader.every_source[row["source_name"]]["rates_sla"]
        for name in ("clock_count", "met", "missed"):
            target[name] += row[name]
    return list(targets.values())
