"""The figures in a report's file. The warehouse computes them for every source and period that the page offers.

So the page never averages a median, and its size follows the sources and weeks and not the tickets.
"""

from collections import Counter, defaultdict
from dataclasses import asdict
from typing import Any

from ticket_assets.report.findings import top_findings
from ticket_assets.report.headlines import agree_with_findings, no_news
from ticket_assets.report.measures import Measures
from ticket_assets.report.periods import Period
from ticket_assets.report.reading import LISTED, Reader, Rows
from ticket_assets.report.review import review_figures
from ticket_assets.report.slices import Slice
from ticket_assets.report.weeks import local_time, monday_of
from ticket_assets.warehouse.client import Warehouse

_MOST_RESTATEMENTS = 13
"""Of each source and month. It is one more than the page lists, which tells it that there are more."""


def read_figures(warehouse: Warehouse, time_zone: str, chosen: Slice, asked: Period | None) -> dict[str, Any]:
    reader = Reader(warehouse, time_zone, chosen, asked)
    counts = reader.rows("counts")
    measures = Measures(reader, counts)
    panels, headlines = _counted_panels(reader, counts), measures.headlines()
    figures = {
        "as_of": local_time(reader.as_of, time_zone),
        "time_zone": time_zone,
        "periods": [choice.described() for choice in reader.choices],
        "headlines": headlines,
        **measures.weekly(),
    }
    if chosen.account:
        return review_figures(reader, figures)
    findings = _findings(warehouse, reader, headlines[0])
    return {
        **figures,
        **panels,
        "title": chosen.title,
        "sources": reader.sources,
        "has_accounts": any(row["account_count"] for row in reader.every_source.values()),
        "teams": measures.teams(),
        "accounts": reader.rows("accounts"),
        "due_next": _due_next(reader),
        "findings": findings,
        "restatements": _restatements(warehouse, reader),
    }


def _counted_panels(reader: Reader, counts: Rows) -> dict[str, Rows]:
    """Adds the sources up. Weekly rows are left to `Measures`."""
    sums: defaultdict[tuple[Any, ...], Counter[str]] = defaultdict(Counter)
    hours: defaultdict[tuple[str, str], list[int]] = defaultdict(lambda: [0] * 168)
    for row in counts:
        if row["panel"] == "backlog" or row["period_name"] == "weeks":
            continue
        for scope in reader.scopes_of(row["source_name"]):
            if row["panel"] == "arrivals":
                hours[scope, row["period_name"]][row["place"]] += row["ticket_count"]
            else:
                key = row["panel"], scope, row["period_name"], row["label"], row["place"]
                sums[key].update(tickets=row["ticket_count"], known=row["known"], marked=row["marked"])
    panels: dict[str, Rows] = {"themes": [], "bridge": [], "bots": [], "ageing": []}
    themes: Counter[tuple[str, str]] = Counter()
    for key in sorted(sums, key=lambda key: (-sums[key]["tickets"], key[3] or "", key[4], key[:3])):
        panel, scope, period, label, place = key
        if panel == "themes" and label is not None:
            themes[scope, period] += 1
            if themes[scope, period] > LISTED:
                continue
        panels[panel].append(
            {"scope_name": scope, "period_name": period or None, "label": label, "place": place, **sums[key]}
        )
    arrivals = [{"scope_name": key[0], "period_name": key[1], "hours": hours[key]} for key in sorted(hours)]
    return panels | {"arrivals": arrivals}


def _due_next(reader: Reader) -> Rows:
    rows = reader.rows("due_next")
    for row in rows:
        due = row.pop("due_at_utc")
        row["due_at"] = local_time(due, reader.time_zone)
        row["minutes_left"] = max(0, (due - reader.as_of).total_seconds() / 60)
    return rows


def _findings(warehouse: Warehouse, reader: Reader, opening: dict[str, Any]) -> Rows:
    """Those of the period that the report opens on, whose headlines are made to agree with them."""
    if not (reader.sources and (period := reader.choices[0].period)):
        return []
    found = top_findings(warehouse, period, reader.as_of, reader.time_zone, reader.chosen, no_news(opening))
    is_better = {one.metric: one.is_better for one in found if one.is_overall and one.is_better is not None}
    agree_with_findings(opening, is_better)
    return list(map(asdict, found))


def _restatements(warehouse: Warehouse, reader: Reader) -> Rows:
    """The latest changes to the months that the report draws. They are whole sources', so a team or brand has none."""
    if reader.chosen.is_within_sources or "restatements" not in warehouse.columns("audit"):
        return []
    rows = warehouse.records(
        "select * from (select changes.*, dense_rank() over (partition by source_name, changes.month "
        "order by restated_at desc, measure <> 'tickets_created', measure) as place "
        f"from {warehouse.name('audit', 'restatements')} as changes "
        f"where changes.month >= %s and changes.month < %s) as ranked where place <= {_MOST_RESTATEMENTS} "
        "order by restated_at desc, ranked.month desc, source_name, place, cause",
        monday_of(reader.weeks.start).replace(day=1),
        monday_of(reader.weeks.stop),
    )
    told = ("month", "source_name", "measure", "value_before", "value_after", "cause", "ticket_count")
    return [
        {name: row[name] for name in told} | {"restated_at": local_time(row["restated_at"], reader.time_zone)}
        for row in rows
        if row["source_name"] in reader.sources
    ]
