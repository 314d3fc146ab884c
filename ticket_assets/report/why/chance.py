"""How far differences are beyond chance. A score is a difference in standard errors, without its sign."""

from collections.abc import Iterable
from math import log1p, sqrt
from statistics import NormalDist

import numpy as np

from ticket_assets.report.why.sample import Calendar, Flags, Floats, Sample

FEWEST_DAYS = 3
_TINY = 1e-9
_MANY_GROUPS = 15
_MEDIAN_SCORE = NormalDist().inv_cdf(0.75)
_DAYS_OF_CREDIT = 10
"""No estimate of the days' unrest goes below plain chance, which makes it as safe as one from more days."""

Days = tuple[Floats, Floats]
"""A figure for each day of one period, and the inverse of the variance that plain chance gives it."""


def bar(risk: float, tries: int = 1) -> float:
    """The score that chance passes with this risk in any of so many tries (Bonferroni)."""
    return -NormalDist().inv_cdf(risk / 2 / max(tries, 1))


REAL_CHANGE = bar(0.01)
"""The score beyond which a whole figure is said to have changed."""


def share_scores(counts: Floats) -> Floats:
    """For the change in each group's share of the tickets, by the likelihood ratio. The rows are the periods."""
    totals = counts.sum(axis=1, keepdims=True)
    cells = np.stack([counts, totals - counts])
    expected = cells.sum(axis=1, keepdims=True) * totals / totals.sum()
    deviance = 2 * (cells * np.log(np.maximum(cells, _TINY) / np.maximum(expected, _TINY))).sum(axis=(0, 1))
    return np.asarray(np.sqrt(np.maximum(deviance, 0)), float)


def difference(counts: Floats, sums: Floats, squares: Floats) -> tuple[Floats, Floats]:
    """The second row's means less the first's, and the variance of that.

    It is the larger of the pooled variance and Welch's, since each is too small for some small group.
    """
    sizes = np.maximum(counts, 1)
    means = sums / sizes
    pooled = squares.sum(axis=0) / sizes.sum(axis=0) - (sums.sum(axis=0) / sizes.sum(axis=0)) ** 2
    welch = ((squares / sizes - means**2) / np.maximum(sizes - 1, 1)).sum(axis=0)
    return means[1] - means[0], np.maximum(np.maximum(pooled * (1 / sizes).sum(axis=0), welch), _TINY)


def among_peers(scores: Floats, is_tried: Flags) -> Floats:
    """Where most of many groups move by more than chance, as accounts do, one must stand out from those."""
    if is_tried.sum() < _MANY_GROUPS:
        return scores
    return scores / max(1.0, float(np.median(scores[is_tried])) / _MEDIAN_SCORE)


def despite_unrest(score: float, periods: Iterable[Days], *, by_calmer: bool = True) -> float:
    """Lowers a score by as much as the days of a period differ among themselves beyond plain chance.

    The calmer period is the measure, or else an incident of a few days would hide itself.
    """
    estimates = []
    for figures, weights in periods:
        if (freedom := int((weights > 0).sum()) - 1) >= FEWEST_DAYS - 1:
            mean = (figures * weights).sum() / weights.sum()
            estimates.append((float((weights * (figures - mean) ** 2).sum()) / freedom, freedom))
    if not estimates:
        return 0.0
    freedom = sum(days for _, days in estimates)
    pooled = sum(unrest * days for unrest, days in estimates) / freedom
    unrest, freedom = min(estimates) if by_calmer else (pooled, freedom)
    freedom += _DAYS_OF_CREDIT
    # Wallace's approximation of the normal score that is as rare as this value of Student's t.
    return sqrt(freedom * log1p(score**2 / max(unrest, 1) / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)


def daily_shares(sample: Sample, is_member: Flags) -> Iterable[Days]:
    for period in _both(sample.is_now):
        tickets = np.bincount(sample.days[period])
        members = np.bincount(sample.days[period], is_member[period])
        share = members.sum() / tickets.sum()
        yield members / np.maximum(tickets, 1), tickets / max(share * (1 - share), _TINY)


def daily_gaps(sample: Sample, is_member: Flags) -> Iterable[Days]:
    """A group's mean less that of the other tickets, in which a bad day for everybody cancels out."""
    for period in _both(sample.is_now):
        size = int(sample.days.max()) + 1
        (own, own_weights), (rest, rest_weights) = (
            _daily_means(sample, period & side, size) for side in (is_member, ~is_member)
        )
        yield own - rest, own_weights * rest_weights / np.maximum(own_weights + rest_weights, _TINY)


def _daily_means(sample: Sample, chosen: Flags, size: int) -> Days:
    days, values = sample.days[chosen], sample.values[chosen]
    tickets = np.bincount(days, minlength=size)
    return np.bincount(days, values, size) / np.maximum(tickets, 1), tickets / max(float(values.var()), 1e-6)


def mean_score(sample: Sample) -> float:
    """For the change in the mean of all the tickets."""
    periods = _both(sample.is_now)
    change, variance = difference(
        *(np.array([(sample.values[period] ** power).sum() for period in periods]) for power in range(3))
    )
    days = [_daily_means(sample, period, int(sample.days.max()) + 1) for period in periods]
    return despite_unrest(float(abs(change) / np.sqrt(variance)), days, by_calmer=False)


def volume_score(sample: Sample, calendar: Calendar) -> float:
    """For the change in the number of tickets, beyond what the periods' lengths and weekdays explain."""
    usual = calendar.usual(sample.days)
    ratios = np.bincount(sample.days, minlength=len(usual)) / np.maximum(usual, _TINY)
    sizes = [float(usual[period].sum()) for period in _both(calendar.is_now)]
    if not all(sizes):
        return 0.0
    change = sample.is_now.sum() / sizes[1] - (~sample.is_now).sum() / sizes[0]
    # The weekdays' levels were taken from these same days, which makes the days look calmer than they were.
    weights = usual * len(usual) / max(len(usual) - 7, 1)
    days = [(ratios[period], weights[period]) for period in _both(calendar.is_now)]
    return despite_unrest(float(abs(change)) / sqrt(1 / sizes[0] + 1 / sizes[1]), days, by_calmer=False)


def _both(is_now: Flags) -> tuple[Flags, Flags]:
    return ~is_now, is_now
