"""The periods that a report offers, each with the windows of tickets that it compares."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from ticket_assets.report.periods import Period, Window, local_day
from ticket_assets.report.weeks import monday_of, week_of

DAWN = datetime.fromisoformat("1970-01-01")
ALL_TIME = Window(DAWN, *[datetime.fromisoformat("9000-01-01")] * 2)
_WEEKS = (4, 13, 52)
_MONTHS = 4
_FEWEST_DRAWN_WEEKS = 13
_MOST_DRAWN_WEEKS = 520  # one misdated ticket must not stretch the charts


@dataclass(frozen=True)
class Choice:
    name: str
    period: Period | None
    """None for all time, which is compared with nothing."""
    now: Window
    before: Window | None
    today: date
    time_zone: str

    @property
    def days(self) -> tuple[date, date] | None:
        return (self.period.first_day, min(self.period.last_day, self.today)) if self.period else None

    @property
    def days_before(self) -> tuple[date, date] | None:
        if not self.before:
            return None
        last = max(self.before.since, self.before.until - timedelta(seconds=1))
        return local_day(self.before.since, self.time_zone), local_day(last, self.time_zone)

    @property
    def weeks(self) -> range:
        """Those that its charts draw: its own and the previous period's, and enough to show a trend."""
        last = week_of(self.days[1] if self.days else self.today)
        first = week_of(self.days_before[0]) if self.days_before else 0
        return range(max(min(first, last + 1 - _FEWEST_DRAWN_WEEKS), last + 1 - _MOST_DRAWN_WEEKS), last + 1)

    def described(self) -> dict[str, Any]:
        drawn = [monday_of(self.weeks[place]) for place in (0, -1)]
        is_over = bool(self.period and self.period.last_day < self.today)
        return {"name": self.name, "days": self.days, "before": self.days_before, "weeks": drawn, "is_over": is_over}


def choices(asked: Period | None, as_of: datetime, time_zone: str) -> list[Choice]:
    """The period that was asked for, or else the last weeks and months and all time. A report opens on the first."""
    today = local_day(as_of, time_zone)

    def choice(name: str, period: Period) -> Choice:
        before, now = period.windows(as_of, time_zone)
        return Choice(name, period, now, before, today, time_zone)

    if asked:
        asked.require_begun(today)
        return [choice(name_of(asked), asked)]
    next_week = week_of(today) + 1
    sunday = monday_of(next_week) - timedelta(days=1)
    months = [f"{today - relativedelta(months=back):%Y-%m}" for back in range(_MONTHS)]
    return [
        *(choice(f"{count}w", Period(monday_of(next_week - count), sunday)) for count in _WEEKS),
        *(choice(month, Period.parse(month)) for month in months),
        Choice("all", None, ALL_TIME, None, today, time_zone),
    ]


def name_of(period: Period) -> str:
    """As `--period` takes it."""
    first = period.first_day
    if period.months == 1:
        return f"{first:%Y-%m}"
    if period.months == 3 and first.month % 3 == 1:
        return f"{first.year}-Q{first.month // 3 + 1}"
    return f"{first}..{period.last_day}"
