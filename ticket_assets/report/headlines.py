"""Each headline beside the previous period's, and whether chance alone would often give such a difference.

A busy desk's weeks differ by far more than counting alone would make them, so a difference must stand out from those
swings too. The allowance and the bar are those of `why`, which goes by days.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import hypot, sqrt
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ticket_assets.report.why import chance

Sums = Mapping[str, float]
_Week = TypeVar("_Week")
Runs = Iterable[Sequence[_Week]]
"""The whole weeks before a period, and those in it. The step between the two is the change, and no swing."""
SPEEDS = ("first_response_calendar", "first_response_business", "resolution_calendar", "resolution_business")
WEEKLY_SPEEDS = (*SPEEDS, "next_response_calendar", "next_response_business")
MEANS = {
    "sla_attainment": ("sla_known", "sla_kept", "sla_kept"),
    "escalation_rate": ("escalation_known", "escalated", "escalated"),
    "csat": ("rated", "rating_sum", "rating_squares"),
    "csat_response": ("offered", "offers_rated", "offers_rated"),
}
"""The columns of `totals.sql` that hold each mean's count, its sum, and the sum of its squares."""
_Z = 1.96
"""The standard errors on each side of a median's interval."""
_FEWEST = 6
"""A median of fewer has no 95% interval."""


class Median(NamedTuple):
    span_count: int = 0
    median: float | None = None
    p90: float | None = None
    median_low: float = 0
    median_high: float = 0


def mean(sums: Sums, measure: str) -> float | None:
    count, total, _ = MEANS[measure]
    return sums[total] / sums[count] if sums[count] else None


def of_count(now: float, before: float | None, ratios: tuple[float, float], weeks: Runs[float]) -> dict[str, Any]:
    """Tickets are compared by the day. `ratios` are of this period to the last: in length, and by weekdays."""
    if before is None:
        return {"value": now, "count": now, "before": None, "change": None}
    gap, unusual = (now - before * ratio for ratio in ratios)
    score = 0.0
    if gap * unusual > 0:
        score = (abs(unusual) - (1 + ratios[1]) / 2) / sqrt((now + before) * ratios[1])
    growth = gap / (before * ratios[0]) if before else None
    change = _change(gap, score, weeks, lambda tickets: (tickets, max(tickets, 1)))
    return {"value": now, "count": now, "before": before, "growth": growth, "change": change}


def of_mean(now: Sums, before: Sums, measure: str, weeks: Runs[Sums]) -> dict[str, Any]:
    count, total, squares = MEANS[measure]
    value, earlier = mean(now, measure), mean(before, measure)
    told: dict[str, Any] = {"value": value, "count": now[count], "before": earlier, "change": None}
    if value is None or earlier is None:
        return told
    if min(now[count], before[count]) < _FEWEST:
        return told | {"change": "few"}
    both, scale = now[count] + before[count], 1 / now[count] + 1 / before[count]
    variance = max(1e-9, (now[squares] + before[squares]) / both - ((now[total] + before[total]) / both) ** 2)

    def point(week: Sums) -> tuple[float, float] | None:
        return (week[total] / week[count], variance / week[count]) if week[count] else None

    score = (abs(value - earlier) - scale / 2) / sqrt(variance * scale)
    return told | {"change": _change(value - earlier, score, weeks, point)}


def of_median(now: Median, before: Median, weeks: Runs[Median]) -> dict[str, Any]:
    told = {"value": now.median, "p90": now.p90, "count": now.span_count, "before": before.median}
    if now.median is None or before.median is None:
        return told | {"change": None}
    if min(now.span_count, before.span_count) < _FEWEST:
        return told | {"change": "few"}
    gap = now.median - before.median
    # Each interval counts on the side that faces the other median.
    if gap > 0:
        margin = hypot(now.median - now.median_low, before.median_high - before.median)
    else:
        margin = hypot(now.median_high - now.median, before.median - before.median_low)

    def point(week: Median) -> tuple[float, float] | None:
        if week.median is None or week.span_count < _FEWEST:
            return None
        return week.median, _error((week.median_high - week.median_low) / 2) ** 2

    return told | {"change": _change(gap, abs(gap) / _error(margin), weeks, point)}


def agree_with_findings(opening: dict[str, Any], changed: Iterable[str]) -> None:
    """Marks as changed each time or rate that the findings above it, which go by days, found to have changed.

    The number of tickets keeps its own verdict, since whole weeks are busy or quiet together.
    """
    for name in (name for metric in changed for name in (metric, f"{metric}_calendar") if name in (*SPEEDS, *MEANS)):
        told = opening[name]
        if told["change"] == "chance" and (gap := told["value"] - told["before"]):
            told["change"] = "up" if gap > 0 else "down"


def _error(margin: float) -> float:
    """A median's standard error. Minutes are whole, so an interval of no width is no certainty."""
    return max(margin, 1) / _Z


def _change(gap: float, score: float, weeks: Runs[_Week], point: Callable[[_Week], tuple[float, float] | None]) -> str:
    """`point` gives a week's figure, and the variance that plain chance gives it."""
    if score > chance.REAL_CHANGE:
        steps = [
            (later[0] - earlier[0], 1 / (later[1] + earlier[1]))
            for run in weeks
            for earlier, later in pairwise(filter(None, map(point, run)))
        ]
        if len(steps) >= chance.FEWEST_DAYS:
            sizes, weights = np.array(steps).T
            score = chance.despite_unrest(score, [(sizes, weights)])
    return ("up" if gap > 0 else "down") if score > chance.REAL_CHANGE else "chance"
