"""Splits a change among a dimension's groups, so that the parts add up to the whole."""

from dataclasses import dataclass

import numpy as np

from ticket_assets.report.why.sample import Dimension, Sample


@dataclass(frozen=True)
class Part:
    group: str | None
    tickets_before: int
    tickets_after: int
    value_before: float | None
    value_after: float | None
    mix: float
    """What the change in the group's share of the tickets would have done, had the group kept its earlier value."""
    within: float
    """What the change in the group's own value did."""
    change: float


def parts_of(sample: Sample, dimension: Dimension, *, is_count: bool) -> list[Part]:
    """The largest comes first. Unless it is a count, each period must have a ticket."""
    counts = sample.totals(dimension)
    if is_count:
        means, within = counts, counts[1] - counts[0]
        mix = np.zeros_like(within)
    else:
        sums = sample.totals(dimension, sample.values)
        means = np.where(counts > 0, sums / np.maximum(counts, 1), np.nan)
        shares = counts / counts.sum(axis=1, keepdims=True)
        # A group that is in only one period did not change within itself, so all that it did is mix.
        before, after = np.where(counts > 0, means, means[::-1])
        mix = (shares[1] - shares[0]) * (before - sums[0].sum() / counts[0].sum())
        within = shares[1] * (after - before)
    rows = zip(dimension.groups, counts.T.tolist(), means.T.tolist(), mix.tolist(), within.tolist(), strict=True)
    parts = [
        Part(group, int(tickets[0]), int(tickets[1]), _known(values[0]), _known(values[1]), moved, own, moved + own)
        for group, tickets, values, moved, own in rows
        if any(tickets)
    ]
    return sorted(parts, key=lambda part: -abs(part.change))


def _known(value: float) -> float | None:
    return None if np.isnan(value) else value
