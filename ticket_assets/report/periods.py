"""A period of whole days in the reporting zone, and the one before it that it is compared with."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.extract.times import naive_utc

_FORMS = "Write a month (2026-10), a quarter (2026-Q4), a year, or FROM..TO, as in 2026-10-01..2026-10-15."
_NEVER = datetime.fromisoformat("9000-01-01")


class Window(NamedTuple):
    """The tickets that were created in a span, as they stood at an instant. All are UTC without a zone."""

    since: datetime
    until: datetime
    seen_at: datetime

    def is_on_record(self, first_created_at: datetime) -> bool:
        """Fewer tickets are no news if the very first comes well into the span."""
        return first_created_at <= self.since + min((self.until - self.since) / 10, timedelta(days=7))


@dataclass(frozen=True)
class Period:
    first_day: date
    last_day: date

    @classmethod
    def parse(cls, text: str) -> Self:
        first, dots, last = text.partition("..")
        try:
            period = cls(_days_of(first)[0], _days_of(last if dots else first)[1])
        except ValueError:
            raise InputError(f"'{text}' is not a period. {_FORMS}") from None
        if period.first_day > period.last_day:
            raise InputError(f"The period '{text}' ends before it begins.")
        return period

    @property
    def end_day(self) -> date:
        return self.last_day + timedelta(days=1)

    @property
    def months(self) -> int | None:
        """How many calendar months it is, if it is whole ones."""
        span = relativedelta(self.end_day, self.first_day)
        return span.years * 12 + span.months if self.first_day.day == self.end_day.day == 1 else None

    def require_begun(self, today: date) -> None:
        if self.first_day > today:
            raise InputError(f"The period begins on {self.first_day}, and the published tickets end on {today}.")

    def previous(self) -> Self:
        """As many months before whole months, and otherwise as many days."""
        length = relativedelta(months=self.months) if self.months else self.end_day - self.first_day
        return type(self)(self.first_day - length, self.first_day - timedelta(days=1))

    def windows(self, as_of: datetime, time_zone: str) -> tuple[Window, Window]:
        """The previous period and this one, like with like.

        The previous one is seen as it stood when it was as old as this one is now. If this one is still under way, only
        as much of the previous one is taken as has passed of this.
        """
        zone = ZoneInfo(time_zone)
        earlier, start, end = (
            naive_utc(datetime.combine(day, time.min, zone))
            for day in (self.previous().first_day, self.first_day, self.end_day)
        )
        if as_of < end:
            seen_at = min(start, earlier + max(as_of - start, timedelta()))
            return Window(earlier, seen_at, seen_at), Window(start, end, _NEVER)
        return Window(earlier, start, start + (as_of - end)), Window(start, end, _NEVER)


def local_day(instant: datetime, time_zone: str) -> date:
    return instant.replace(tzinfo=UTC).astimezone(ZoneInfo(time_zone)).date()


def first_day_read(settings: Settings, source: str, first_created_at: datetime, time_zone: str) -> date:
    """A source's `start_date`, if it has no older ticket. If it has, the backlog marks the days before that date."""
    start = settings.sources[source].start_date if source in settings.sources else None
    return start if start and start <= local_day(first_created_at, time_zone) + timedelta(days=1) else date.min


def _days_of(text: str) -> tuple[date, date]:
    """The first and last day of a year, quarter, month or day."""
    if not (found := re.fullmatch(r"((?:19|20)\d\d)(?:[- ]?q([1-4])|-(\d\d?)(?:-(\d\d?))?)?", text.strip().lower())):
        raise ValueError(text)
    year, quarter, month, day = found.groups()
    first = date(int(year), int(quarter) * 3 - 2 if quarter else int(month or 1), int(day or 1))
    return first, first if day else first + relativedelta(months=3 if quarter else 1 if month else 12, days=-1)
