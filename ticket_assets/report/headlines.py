"""Each headline beside the previous period's, and whether chance alone would often give such a difference.

A difference is beyond chance when it lies outside a 95% interval.
"""

from collections.abc import Mapping
from math import hypot, sqrt
from typing import Any, NamedTuple

Sums = Mapping[str, float]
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


def of_count(now: float, before: float | None, length_ratio: float) -> dict[str, Any]:
    """Months differ in length, so it is the tickets a day that are compared. The ratio is this period's to the last."""
    if before is None:
        return {"value": now, "count": now, "before": None, "change": None}
    gap = now - before * length_ratio
    is_beyond = abs(gap) - (1 + length_ratio) / 2 > _Z * sqrt((now + before) * length_ratio)
    growth = gap / (before * length_ratio) if before else None
    return {"value": now, "count": now, "before": before, "growth": growth, "change": _change(gap, is_beyond)}


def of_mean(now: Sums, before: Sums, measure: str) -> dict[str, Any]:
    count, total, squares = MEANS[measure]
    value, earlier = mean(now, measure), mean(before, measure)
    told: dict[str, Any] = {"value": value, "count": now[count], "before": earlier, "change": None}
    if value is None or earlier is None:
        return told
    if min(now[count], before[count]) < _FEWEST:
        return told | {"change": "few"}
    both, scale = now[count] + before[count], 1 / now[count] + 1 / before[count]
    variance = max(0, (now[squares] + before[squares]) / both - ((now[total] + before[total]) / both) ** 2)
    return told | {"change": _change(value - earlier, abs(value - earlier) - scale / 2 > _Z * sqrt(variance * scale))}


def of_median(now: Median, before: Median) -> dict[str, Any]:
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
    return told | {"change": _change(gap, abs(gap) > margin)}


def _change(gap: float, is_beyond_chance: bool) -> str:
    return ("up" if gap > 0 else "down") if is_beyond_chance else "chance"
