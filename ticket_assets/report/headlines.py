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
from ticket_assets.report.why.metrics import METRICS, VOLUME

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
_UNDATED = {"sla_attainment": ("sla_undated", 1), "escalation_rate": ("escalation_undated", -1)}
"""The column that counts what may have come after the earlier period is seen, and what each would then add."""
_FOUND = [f"{name}_calendar" if metric.is_duration else name for name, metric in METRICS.items() if metric != VOLUME]
"""The times and rates that findings are about."""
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
    """A change must hold whenever the breaches or escalations that have no date came."""
    told = _of_mean(now, before, measure, weeks)
    column, step = _UNDATED.get(measure, ("", 0))
    if before.get(column) and told["change"] in ("up", "down"):
        total = MEANS[measure][1]
        at_best = {**before, total: before[total] + step * before[column]}
        if _of_mean(now, at_best, measure, weeks)["change"] != told["change"]:
            told["change"] = "unclear"
    return told


def _of_mean(now: Sums, before: Sums, measure: str, weeks: Runs[Sums]) -> dict[str, Any]:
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


def no_news(opening: Mapping[str, Any]) -> set[str]:
    """The metrics whose change is no finding, since weeks tell what days cannot.

    Less than a week is set against other weekdays, and whole weeks are busy or quiet together.
    """
    short = {name.removesuffix("_calendar") for name in _FOUND if opening[name]["change"] == "few"}
    return short | ({VOLUME.name} if opening[VOLUME.name]["change"] in ("few", "chance") else set())


def agree_with_findings(opening: Mapping[str, Any], is_better: Mapping[str, bool]) -> None:
    """Makes each time or rate follow the finding above it, which goes by days and in calendar time.

    A median can fall because the slow tickets are still waiting. It is then neither better nor worse.
    """
    for name, told in opening.items():
        metric = name.removesuffix("_calendar").removesuffix("_business")
        if metric not in is_better or not told["change"]:
            continue
        has_risen, gap = is_better[metric] == METRICS[metric].more_is_better, told["value"] - told["before"]
        is_alike = gap > 0 if has_risen else gap < 0
        if name in _FOUND:
            told["change"] = ("up" if has_risen else "down") if is_alike else "unclear"
        elif told["change"] in ("up", "down") and not is_alike:
            told["change"] = "unclear"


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
