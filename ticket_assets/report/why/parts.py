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


def parts_of(sample: Sample, dimension: Dimension, *, is_count: bool, is_shift: bool) -> list[Part]:
    """The largest comes first. Unless it is a count, each period must have a ticket.

    A count has a mix only where tickets shifted between these groups: what each has beyond its earlier share of them.
    """
    counts = sample.totals(dimension)
    if is_count:
        mix = counts[1] - counts[0] * counts[1].sum() / counts[0].sum() if is_shift else np.zeros_like(counts[0])
        means, within = counts, counts[1] - counts[0] - mix
    else:
        sums = sample.totals(dimension, sample.values)
        means = np.where(counts > 0, sums / np.maximum(counts, 1), np.nan)
        shares = counts / counts.sum(axis=1, keepdims=True)
        # A group that is in only one period did not change within itself, so all that it did is mix.
        before, after = np.where(counts > 0, means, means[::-1])
        mix = (shares[1] - shares[0]) * (before - sums[0].sum() / counts[0].sum())
        within = shares[1] * (after - before)
    changes = counts[1] - counts[0] if is_count else mix + within
    rows = zip(dimension.groups, *(column.T.tolist() for column in (counts, means, mix, within, changes)), strict=True)
    parts = [
        Part(group, int(tickets[0]), int(tickets[1]), _known(values[0]), _known(values[1]), *amounts)
        for group, tickets, values, *amounts in rows
        if any(tickets)
    ]
    return sorted(parts, key=lambda part: -abs(part.change))


def _known(value: float) -> float | None:
    return None if np.isnan(value) else value
