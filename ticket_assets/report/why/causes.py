"""Finds the groups whose change is beyond chance.

The best-supported group is taken first, and the search is repeated without it. So a team that merely gets most of a
slow theme's tickets is not named as well as the theme.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from ticket_assets.report.why import chance
from ticket_assets.report.why.sample import Calendar, Dimension, Flags, Floats, Sample

FEWEST_TICKETS = 10
"""In each period, for a figure or a group's own value to be compared."""
_RISK = 0.01
"""Of naming a group by chance, in each search. It leaves room for two searches and for approximate scores."""
_MOST_CAUSES = 3
_MOST_CHECKED = 20
_CLEAR_GAP = 3.0
_LEAST_PART = 0.1


@dataclass(frozen=True)
class Cause:
    dimension: str
    group: str
    kind: Literal["mix", "within"]
    effect: float
    """How much of the change it made, apart from the causes that were found before it."""
    score: float


class Verdict(NamedTuple):
    causes: list[Cause]
    score: float
    """Of the whole change."""
    is_beyond_chance: bool


class _Scan(NamedTuple):
    """An entry for each of a dimension's groups."""

    is_tried: Flags
    is_eligible: Flags
    scores: Floats
    merits: Floats
    effects: Floats


def causes_of_mean(sample: Sample) -> Verdict:
    """Shifts of mix are taken out first, since each looks like a change within the groups of other dimensions."""
    score, causes = chance.mean_score(sample), []
    change = float(sample.values[sample.is_now].mean() - sample.values[~sample.is_now].mean())
    is_left, values = np.ones(len(sample.days), bool), sample.values.copy()
    for _ in range(_MOST_CAUSES):
        left = sample.where(is_left)
        if not (found := _best(left, "mix", _scan_mix, chance.daily_shares)):
            break
        cause, is_member = found
        causes.append(replace(cause, effect=cause.effect * float(is_left[sample.is_now].mean())))
        members = np.flatnonzero(is_left)[is_member]
        values[members] -= _gap(left, is_member)
        is_left[members] = False
    sample = replace(sample, values=values)
    tickets_now = sample.is_now.sum()
    for _ in range(_MOST_CAUSES):
        if not (found := _best(sample, "within", _scan_within, chance.daily_gaps)):
            break
        causes.append(replace(found[0], effect=float(found[0].effect / tickets_now)))
        sample = sample.where(~found[1])
    return _ranked(causes, change, score)


def causes_of_count(sample: Sample, calendar: Calendar) -> Verdict:
    """A group is judged by its share of the tickets, which a longer month or a busy day leaves alone."""
    score, growth, causes = chance.volume_score(sample, calendar), calendar.growth(sample.days), []

    def excess(sample: Sample) -> float:
        return float(sample.is_now.sum() - growth * (~sample.is_now).sum())

    change = excess(sample)
    for _ in range(_MOST_CAUSES):
        found = _best(sample, "within", partial(_scan_count, growth=growth), chance.daily_shares)
        if not found:
            break
        causes.append(found[0])
        sample = sample.where(~found[1])
    # Where the other tickets made up for most of it, tickets only moved between groups.
    if (
        causes
        and change / causes[0].effect < 0.5
        and sum(cause.effect for cause in causes[1:]) / causes[0].effect < 0.5
    ):
        causes = [replace(cause, kind="mix") for cause in causes]
    return _ranked(causes, change, score)


def _gap(sample: Sample, is_member: Flags) -> float:
    """How far a group's mean lies above that of the other tickets of the same period."""
    shares = np.where(sample.is_now, is_member[sample.is_now].mean(), is_member[~sample.is_now].mean())
    return float(((is_member - shares) * sample.values).sum() / ((is_member - shares) ** 2).sum())


def _ranked(causes: list[Cause], change: float, score: float) -> Verdict:
    """The largest comes first, but what pulled against a real change comes after what made it."""
    is_real = score > chance.REAL_CHANGE
    kept = [cause for cause in causes if abs(cause.effect) >= _LEAST_PART * abs(change)]
    kept.sort(key=lambda cause: (is_real and cause.effect * change < 0, -abs(cause.effect)))
    return Verdict(kept, score, is_real)


def _best(
    sample: Sample,
    kind: Literal["mix", "within"],
    scan: Callable[[Sample, Dimension], _Scan],
    daily: Callable[[Sample, Flags], Iterable[chance.Days]],
) -> tuple[Cause, Flags] | None:
    """The group with most merit among those beyond chance, and which tickets are in it."""
    if min(sample.is_now.sum(), (~sample.is_now).sum()) < FEWEST_TICKETS:
        return None
    scans = [(dimension, scan(sample, dimension)) for dimension in sample.dimensions]
    bar = chance.bar(_RISK, sum(int(found.is_tried[1:].sum()) for _, found in scans))

    def passing() -> Iterator[tuple[Dimension, _Scan, int]]:
        for dimension, found in scans:
            passes = found.is_tried & found.is_eligible & (chance.among_peers(found.scores, found.is_tried) > bar)
            # Having no value is no cause: fields and tags are often filled in only as a ticket is worked on.
            yield from ((dimension, found, int(code)) for code in np.flatnonzero(passes) if code)

    for dimension, found, code in sorted(passing(), key=lambda one: -one[1].merits[one[2]])[:_MOST_CHECKED]:
        is_member = dimension.codes == code
        if (score := chance.despite_unrest(found.scores[code], daily(sample, is_member))) > bar:
            group = str(dimension.groups[code])
            return Cause(dimension.name, group, kind, float(found.effects[code]), score), is_member
    return None


def _rest(totals: Floats) -> Floats:
    return np.asarray(totals.sum(axis=1, keepdims=True) - totals, float)


def _moments(sample: Sample, dimension: Dimension) -> list[Floats]:
    return [sample.totals(dimension, weights) for weights in (None, sample.values, sample.values**2)]


def _is_sizeable(counts: Floats) -> Flags:
    return np.asarray(np.minimum(counts.sum(axis=0), _rest(counts).sum(axis=0)) >= 2 * FEWEST_TICKETS)


def _stands_out(own: Floats, rest: Floats) -> Flags:
    """It moved twice as far as the rest did the same way, or half as far as they did the other way."""
    return np.abs(own) > np.abs(rest) * np.where(own * rest > 0, 2, 0.5)


def _scan_within(sample: Sample, dimension: Dimension) -> _Scan:
    """Whether a group's mean changed by more than that of the other tickets. Effects are in tickets."""
    moments = _moments(sample, dimension)
    counts = moments[0]
    own, own_variance = chance.difference(*moments)
    rest, rest_variance = chance.difference(*map(_rest, moments))
    scores = np.abs(own - rest) / np.sqrt(own_variance + rest_variance)
    is_tried = np.minimum(counts, _rest(counts)).min(axis=0) >= FEWEST_TICKETS
    # Of two groups that mirror each other, the one that moved further is named.
    merits = scores * (1 + 1e-6 * np.abs(own))
    return _Scan(is_tried, _stands_out(own, rest), scores, merits, counts[1] * own)


def _scan_mix(sample: Sample, dimension: Dimension) -> _Scan:
    """Whether a group's share changed, and its mean already differed from that of the other tickets."""
    moments = _moments(sample, dimension)
    counts = moments[0]
    gaps, variances = chance.difference(*(np.stack([_rest(moment), moment]) for moment in moments))
    sizes = np.minimum(counts, _rest(counts))
    is_new = sizes[0] < FEWEST_TICKETS
    gap, variance = (np.where(is_new, figures[1], figures[0]) for figures in (gaps, variances))
    shares = counts / counts.sum(axis=1, keepdims=True)
    shift = shares[1] - shares[0]
    is_different = (np.abs(gap) > _CLEAR_GAP * np.sqrt(variance)) & (sizes.max(axis=0) >= FEWEST_TICKETS)
    pooled_gap = (gaps * sizes).sum(axis=0) / np.maximum(sizes.sum(axis=0), 1)
    # Of two groups that mirror each other, the smaller is named.
    merits = np.abs(shift * pooled_gap) * (1 - 1e-6 * shares.sum(axis=0))
    return _Scan(_is_sizeable(counts), is_different, chance.share_scores(counts), merits, shift * gap)


def _scan_count(sample: Sample, dimension: Dimension, growth: float) -> _Scan:
    counts = sample.totals(dimension)
    own, rest = (np.log((side[1] + 0.5) / (growth * side[0] + 0.5)) for side in (counts, _rest(counts)))
    scores = chance.share_scores(counts)
    # Of two groups that mirror each other, the one that grew is named.
    merits = scores * (1 + 1e-6 * np.sign(own))
    return _Scan(_is_sizeable(counts), _stands_out(own, rest), scores, merits, counts[1] - growth * counts[0])
