"""Reads, in one query, what two publications say of each month, and why they differ. See `comparison.sql`."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

from ticket_assets.extract.times import naive_utc
from ticket_assets.report.periods import local_day
from ticket_assets.report.rates import gives_rate
from ticket_assets.restatements.rules import Rules
from ticket_assets.restatements.tables import FIGURES, MEASURES
from ticket_assets.warehouse.client import Warehouse

Figures = dict[str, float | None]
Months = dict[tuple[str, int], Figures]
"""By source and month. A month is numbered `year * 12 + month - 1`."""

FIRST_MONTH = 2000 * 12
_PLACES = 6  # so that the order of floating-point addition changes no figure
_BY_SOURCE = "sum({}) over (partition by is_now, source_name)"
_MIDDLE = (
    "case when 2 * row_number() over (partition by {group} order by {column} nulls last) "
    "- count({column}) over (partition by {group}) between 0 and 2 then {column} end"
)
"""Keeps only the middle one or two values, whose mean is the median."""


@dataclass(frozen=True)
class Publication:
    build: int
    """Builds count from 1. What an earlier release published as tables is 0, and -1 has no tickets."""
    as_of: datetime
    rules: Rules

    @property
    def is_in_tables(self) -> bool:
        return self.build == 0

    @property
    def first_unfinished(self) -> int:
        today = local_day(self.as_of, self.rules.time_zone)
        return today.year * 12 + today.month - 1


def first_day(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def compare(warehouse: Warehouse, earlier: Publication, later: Publication) -> defaultdict[str, Months]:
    """The rows of `comparison.sql`, by kind."""
    # With the same months on both sides, a stored row that both publications share cannot differ.
    shares_rows = earlier.rules.time_zone == later.rules.time_zone
    in_earlier, in_later = (f"(_from <= {p.build} and coalesce(_until > {p.build}, true))" for p in (earlier, later))
    shared = f"({in_earlier} and {in_later})" if shares_rows else "false"
    retired, added = f"{in_earlier} and not {shared}", f"{in_later} and not {shared}"
    # An earlier `--as-of` takes back breaches, as a setting might.
    changed = later.rules.changed_sources(Rules() if later.as_of < earlier.as_of else earlier.rules) or [""]
    is_upgrade = earlier.rules.release != later.rules.release
    sums_all = earlier.first_unfinished != later.first_unfinished
    sql = _sql("comparison").format(
        retired=_ticket_values(warehouse, earlier, retired),
        added=_ticket_values(warehouse, later, added),
        unchanged=_ticket_values(warehouse, later, shared),
        retired_states=_states(warehouse, earlier, retired),
        added_states=_states(warehouse, later, added),
        figures=warehouse.name_of(FIGURES),
        earlier_as_of=_instant(earlier.as_of),
        first_unfinished=later.first_unfinished,
        changed_sources=", ".join(["%s"] * len(changed)),
        is_upgrade=str(is_upgrade).lower(),
        new_rules_cause="upgrade" if is_upgrade else "settings",
        is_summed="true" if sums_all else "source_name in (select source_name from changes)",
        float=warehouse.engine.types["float"],
        rates_sla=gives_rate("attained = 0", "counted = 1", _BY_SOURCE),
        rates_escalation=gives_rate("escalated = 1", "counted = 1", _BY_SOURCE),
        **{
            f"middle_{column}": _MIDDLE.format(column=column, group="is_now, source_name, month_number")
            for column in ("response", "resolution")
        },
    )
    found: defaultdict[str, Months] = defaultdict(dict)
    for kind, source, month, *values in warehouse.query(sql, *changed):
        rounded = (None if value is None else round(float(value), _PLACES) for value in values)
        found[kind][source, int(month)] = dict(zip(MEASURES, rounded, strict=True))
    return found


def _sql(name: str) -> str:
    return Path(__file__).with_name(f"{name}.sql").read_text(encoding="utf-8")


def _instant(moment: datetime) -> str:
    return f"cast('{moment.isoformat(' ')}' as timestamp)"


def _ticket_values(warehouse: Warehouse, publication: Publication, condition: str) -> str:
    if publication.is_in_tables:  # that release told no bots apart, and gave no verdict on a ticket's SLA
        tickets = (
            "(select shown.*, 'human' as handled_by, cast(null as boolean) as is_sla_breached, "
            "cast(null as timestamp) as first_breached_at_utc, cast(null as timestamp) as escalated_at_utc, "
            f"0 as _from, 1 as _until from {warehouse.name('marts', 'fct_ticket')} as shown)"
        )
    else:
        tickets = warehouse.name("store", "stored_tickets")
    zone = ZoneInfo(publication.rules.time_zone)
    starts = (
        f"when created_at_utc >= {_instant(naive_utc(datetime.combine(first_day(month), time.min, zone)))} then {month}"
        for month in range(max(publication.first_unfinished, FIRST_MONTH), FIRST_MONTH - 1, -1)
    )
    month_number = f"case {' '.join(starts)} else 0 end"
    return _sql("ticket_values").format(tickets=tickets, condition=condition, month_number=month_number)


def _states(warehouse: Warehouse, publication: Publication, condition: str) -> str:
    if publication.is_in_tables:
        xref = warehouse.name("marts", "bridge_ticket_xref")
        return f"(select source_name, external_id as ticket_id, disposition, ticket_pk as survivor_pk from {xref})"
    states = warehouse.name("store", "stored_ticket_states")
    return f"(select source_name, ticket_id, disposition, survivor_pk from {states} where {condition})"
