"""Hours and weeks in the reporting zone, numbered so that any warehouse can count by them.

An hour's number is the hours since 1970 on the zone's clocks. That year began 72 hours into a week, so a week's number
is `(hour + 72) // 168`, and weeks start on Monday.
"""

from bisect import bisect_left
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

_FIRST_MONDAY = date(1969, 12, 29)
_WEEK_SECONDS = 7 * 24 * 3600


def week_of(day: date) -> int:
    return (day - _FIRST_MONDAY).days // 7


def monday_of(week: int) -> date:
    return _FIRST_MONDAY + timedelta(weeks=week)


def local_time(instant: datetime, time_zone: str) -> datetime:
    return instant.replace(tzinfo=UTC).astimezone(ZoneInfo(time_zone)).replace(tzinfo=None)


def hours_of_week(since: datetime, until: datetime, time_zone: str) -> list[float]:
    """How often each hour of the week, from Monday's first, comes round in a span."""
    monday = datetime.combine(_FIRST_MONDAY, time.min)
    start, end = ((local_time(instant, time_zone) - monday) / timedelta(hours=1) for instant in (since, until))

    def passed(hours: float, hour: int) -> float:
        return hours // 168 + min(max(hours % 168 - hour, 0), 1)

    return [passed(end, hour) - passed(start, hour) for hour in range(168)]


def hour_sql(seconds: str, time_zone: str, since: datetime, until: datetime) -> str:
    """SQL for the number of an hour, from SQL for seconds since 1970. It follows the clocks' changes in a span."""
    zone = ZoneInfo(time_zone)

    def offset(second: int) -> int:
        return int((datetime.fromtimestamp(second, zone).utcoffset() or timedelta()).total_seconds())

    def change(start: int, end: int) -> int:
        return start + bisect_left(range(start, end), True, key=lambda second: offset(second) == offset(end))

    first, last = (int(instant.replace(tzinfo=UTC).timestamp()) for instant in (since, until))
    weeks = pairwise(range(first, last + 2 * _WEEK_SECONDS, _WEEK_SECONDS))
    changes = [change(start, end) for start, end in weeks if offset(start) != offset(end)]
    cases = " ".join(f"when {seconds} >= {second} then {offset(second)}" for second in reversed(changes))
    shift = f"case {cases} else {offset(first)} end" if cases else f"({offset(first)})"
    return f"cast(floor(({seconds} + {shift}) / 3600) as bigint)"
