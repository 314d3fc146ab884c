"""Reads the tickets of a period and of the one before it, in two statements."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ticket_assets.errors import InputError
from ticket_assets.report.periods import Period, Window, first_day_read, local_day
from ticket_assets.report.rates import SOURCE_RATES
from ticket_assets.report.slices import Slice
from ticket_assets.report.why.sample import Calendar, Dimension, Flags, Floats, Ints
from ticket_assets.warehouse.client import Warehouse

MARTS = (
    "fct_ticket",
    "fct_ticket_reply",
    "fct_ticket_status_period",
    "fct_ticket_custom_field",
    "fct_conversation_event",
    "fct_backlog_daily",
    "dim_account",
    "dim_custom_field",
    "dim_team",
)
_HERE = Path(__file__).parent
_SHARED = _HERE.with_name("queries")
_INSTANTS = {
    "created": "outcomes.created_at_utc",
    "answered": "outcomes.first_response_at_utc",
    "asked": "unanswered.asked_at_utc",
}
_EPOCH = datetime.fromisoformat("1970-01-01")

Columns = Mapping[str, NDArray[Any]]
Records = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Outcome:
    """What had become of each ticket, by one metric."""

    values: Floats
    """Minutes, a rating, or 1 and 0 for yes and no. NaN is unknown, or not yet."""
    ages: Floats | None = None
    """For a duration, the minutes that it has had to end in. NaN where it is neither known nor running."""
    blind_sources: Sequence[str] = ()
    in_doubt: Flags | None = None
    """Where a yes or no may be the opposite, since what happened has no date and may have come later."""


@dataclass(frozen=True)
class Cohorts:
    ticket_pks: NDArray[Any]
    is_now: Flags
    days: Ints
    calendar: Calendar
    dimensions: Sequence[Dimension]
    outcomes: Mapping[str, Outcome]
    """By the metric's name."""
    stand_ins: Mapping[str, Sequence[Dimension]] = field(default_factory=dict)
    """By the metric's name, the groups that tickets were in at the time, in place of those that they are in now."""
    unread_sources: Sequence[str] = ()
    """Left out, since their start_date cuts into the two periods."""
    history_begins: date | None = None
    """The day of the very first ticket, if much of the earlier period is before it."""


def published_as_of(warehouse: Warehouse, period: Period, time_zone: str) -> datetime:
    """The instant that the marts show, provided that they can tell something of the period."""
    as_of: datetime | None = warehouse.query(f"select max(_as_of) from {warehouse.name('marts', 'fct_ticket')}")[0][0]
    if as_of is None:
        raise InputError("No tickets have been published, so there is nothing to explain.")
    period.require_begun(local_day(as_of, time_zone))
    return as_of


def read_cohorts(warehouse: Warehouse, period: Period, as_of: datetime, time_zone: str, chosen: Slice) -> Cohorts:
    windows = period.windows(as_of, time_zone)
    first_day = period.previous().first_day
    sources = _sql(warehouse, _SHARED / "sources.sql", chosen="true", **SOURCE_RATES)
    sql = _sql(warehouse, _HERE / "sources.sql", sources=sources)
    facts = warehouse.records(sql, first_day.isoformat(), period.last_day.isoformat())
    facts = [row for row in facts if chosen.source in (None, row["source_name"]) and row["first_created_at"]]
    first_created = min((row["first_created_at"] for row in facts), default=windows[0].since)
    unread = sorted({row["source_name"] for row in facts if _is_unread(warehouse, row, first_day, time_zone)})
    drop_downs = _drop_downs(facts)
    tickets = _tickets(warehouse, windows, chosen, unread, list(drop_downs.values()))

    is_now = ~tickets["is_before"].astype(bool)
    local = pd.to_datetime(tickets["created"].astype(np.int64), unit="s", utc=True).tz_convert(time_zone)
    since_first = local.tz_localize(None).to_numpy() - np.datetime64(first_day)
    days, minutes = np.divmod(since_first // np.timedelta64(1, "m"), 24 * 60)
    seen_before, seen_now = ((min(window.seen_at, as_of) - _EPOCH).total_seconds() for window in windows)
    first_team = Dimension.of("team", tickets["first_team"])
    return Cohorts(
        tickets["ticket_pk"],
        is_now,
        days,
        _calendar(period, (windows[0].until, as_of), time_zone, minutes),
        _dimensions(tickets, minutes // 60, list(drop_downs)),
        _outcomes(tickets, np.where(is_now, seen_now, seen_before), facts),
        {
            "tickets_created": [first_team],
            "first_response": [first_team],
            # Escalating a ticket moves it to another team and raises its priority, so those would be results.
            "escalation_rate": [first_team, Dimension.of("priority", tickets["first_priority"])],
        },
        unread,
        None if windows[0].is_on_record(first_created) else local_day(first_created, time_zone),
    )


def _sql(warehouse: Warehouse, path: Path, **parts: str) -> str:
    marts = {mart: warehouse.name("marts", mart) for mart in MARTS}
    return path.read_text(encoding="utf-8").strip().format(**marts, **parts)


def _is_unread(warehouse: Warehouse, source: Mapping[str, Any], first_day: date, time_zone: str) -> bool:
    start = first_day_read(warehouse.engine.settings, source["source_name"], source["first_created_at"], time_zone)
    return bool(source["is_partly_read"]) or first_day < start


def _drop_downs(facts: Records) -> dict[str, list[tuple[str, str]]]:
    """Each title, with the sources and ids of the fields that have it. Help desks that share a title share a field."""
    fields = [row for row in facts if row["field_id"] is not None]
    uses = Counter((row["source_name"], row["title"]) for row in fields)
    found: dict[str, list[tuple[str, str]]] = {}
    for row in fields:
        title = row["title"] if uses[row["source_name"], row["title"]] == 1 else f"{row['title']} ({row['field_id']})"
        found.setdefault(title, []).append((row["source_name"], row["field_id"]))
    return found


def _tickets(
    warehouse: Warehouse,
    windows: tuple[Window, Window],
    chosen: Slice,
    unread: Sequence[str],
    drop_downs: Sequence[Sequence[tuple[str, str]]],
) -> Columns:
    condition, keys = chosen.condition("published")
    instants = ", ".join(f"cast(%s as timestamp) as {name}" for name in Window._fields)
    tests = [" or ".join(["(source_name = %s and field_id = %s)"] * len(fields)) for fields in drop_downs]
    field_keys = [key for fields in drop_downs for pair in fields for key in pair]
    sql = _sql(
        warehouse,
        _HERE / "tickets.sql",
        windows=" union all ".join(
            f"select 'why' as period_name, {is_before} as is_before, {instants}" for is_before in ("true", "false")
        ),
        chosen=condition + " and published.source_name <> %s" * len(unread),
        outcomes=_sql(warehouse, _SHARED / "outcomes.sql"),
        choices="".join(f", max(case when {test} then value_text end) as choice_{n}" for n, test in enumerate(tests)),
        has_choices=" or ".join(tests) or "false",
        choice_columns="".join(f", choices.choice_{n}" for n in range(len(tests))),
        **{name: warehouse.engine.epoch_seconds.format(column) for name, column in _INSTANTS.items()},
    )
    since, until = windows[0].since, windows[1].until
    return warehouse.arrays(sql, *windows[0], *windows[1], since, until, *keys, *unread, since, *field_keys * 2)


def _calendar(period: Period, ends: tuple[datetime, datetime], time_zone: str, minutes: Ints) -> Calendar:
    first_day = period.previous().first_day
    places = np.arange((period.end_day - first_day).days)
    is_now = places >= (period.first_day - first_day).days
    covered = np.ones(len(places))
    for end, side in zip(ends, (~is_now, is_now), strict=True):
        local = pd.Timestamp(end, tz="UTC").tz_convert(time_zone)
        last = (local.date() - first_day).days
        covered[side & (places > last)] = 0
        covered[side & (places == last)] = (minutes < local.hour * 60 + local.minute).sum() / max(len(minutes), 1)
    return Calendar(is_now, (places + first_day.weekday()) % 7, covered)


def _dimensions(tickets: Columns, hours: Ints, titles: Sequence[str]) -> list[Dimension]:
    """Of two dimensions that split the tickets alike, the earlier in this list is named."""
    accounts = Dimension.of("account", tickets["account_pk"])
    names = dict(zip(tickets["account_pk"], tickets["account_name"], strict=True))
    uses = Counter(names.values())
    labels = [
        names[key] if uses[names[key]] == 1 and names[key] else f"{names[key] or 'account'} ({key})"
        for key in accounts.groups[1:]
    ]
    return [
        Dimension.of("source", tickets["source_name"]),
        *(Dimension.of(name, tickets[name]) for name in ("team", "channel", "priority", "brand", "theme")),
        Dimension("account", [None, *labels], accounts.codes),
        _clock("hour", hours, 1),
        _clock("part_of_day", hours, 6),
        *(Dimension.of(f"field:{title}", tickets[f"choice_{n}"], title) for n, title in enumerate(titles)),
    ]


def _clock(name: str, hours: Ints, length: int) -> Dimension:
    spans = [f"{hour:02d}:00-{hour + length:02d}:00" for hour in range(0, 24, length)]
    return Dimension(name, [None, *spans], hours // length + 1)


def _outcomes(tickets: Columns, seen_at: Floats, facts: Records) -> dict[str, Outcome]:
    def numbers(name: str) -> Floats:
        return tickets[name].astype(float)

    sources = Dimension.of("source", tickets["source_name"])

    def without(blind: set[str], values: Floats, ages: Floats | None = None) -> Outcome:
        is_blind = np.array([name in blind for name in sources.groups])[sources.codes]
        kept_ages = None if ages is None else np.where(is_blind, np.nan, ages)
        return Outcome(np.where(is_blind, np.nan, values), kept_ages, sorted(blind & set(map(str, sources.groups))))

    def duration(minutes: Floats, ages: Floats) -> Outcome:
        """A source that times none of them would be counted by its waiting tickets alone."""
        timed = np.bincount(sources.codes, ~np.isnan(minutes), len(sources.groups))
        blind = {name for name, count in zip(sources.groups, timed, strict=True) if name and not count}
        return without(blind, minutes, ages)

    def rate(flag: str, values: Floats, doubt: str) -> Outcome:
        found = without({row["source_name"] for row in facts if not row[flag]}, values)
        return replace(found, in_doubt=(numbers(doubt) == 1) & ~np.isnan(found.values))

    age = (seen_at - numbers("created")) / 60
    was_open = tickets["was_open"].astype(bool)
    response = np.where(tickets["was_answered"].astype(bool), numbers("response_minutes"), np.nan)
    waited = np.fmax(
        numbers("response_minutes") - (numbers("answered_later") - seen_at) / 60,
        np.where(was_open, (seen_at - numbers("asked")) / 60, np.nan),
    )
    resolution = numbers("resolution_minutes")
    return {
        "tickets_created": Outcome(np.ones(len(age))),
        "first_response": duration(response, np.where(np.isnan(response), waited, age)),
        "resolution": duration(resolution, np.where(was_open | ~np.isnan(resolution), age, np.nan)),
        "sla_attainment": rate("rates_sla", 1 - numbers("was_breached"), "is_breach_in_doubt"),
        "escalation_rate": rate("rates_escalation", numbers("was_escalated"), "is_escalation_in_doubt"),
        "csat": Outcome(numbers("rating")),
    }
