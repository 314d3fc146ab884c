"""One metric in two periods: its values, what is decomposed, and the causes."""

from dataclasses import dataclass, replace

import numpy as np

from ticket_assets.report.why.causes import FEWEST_TICKETS, Cause, Verdict, causes_of_count, causes_of_mean
from ticket_assets.report.why.chance import FEWEST_DAYS
from ticket_assets.report.why.cohorts import Cohorts, Outcome
from ticket_assets.report.why.metrics import VOLUME, Metric
from ticket_assets.report.why.parts import Part, parts_of
from ticket_assets.report.why.sample import Dimension, Flags, Floats, Sample

_EXAMPLES = 3

Pair = tuple[float | None, float | None]
"""The earlier period's, and this one's."""


@dataclass(frozen=True)
class Explanation:
    metric: Metric
    figures: Pair
    """The metric itself. A duration's is the median, in calendar minutes."""
    decomposed: Pair
    """The same as `figures`, but for a duration the share of tickets that took longer than the earlier median."""
    sample: Sample
    """The tickets that have a value."""
    cohorts: Cohorts
    is_counted: Flags
    """Which of the cohorts' tickets those are."""
    obstacle: str | None
    """Why no cause could be looked for."""
    verdict: Verdict

    @property
    def tickets(self) -> tuple[int, int]:
        return int((~self.sample.is_now).sum()), int(self.sample.is_now.sum())

    @property
    def change(self) -> float | None:
        before, after = self.decomposed
        return None if before is None or after is None else after - before

    @property
    def tickets_in_doubt(self) -> int:
        in_doubt = self.cohorts.outcomes[self.metric.name].in_doubt
        return 0 if in_doubt is None else int(in_doubt.sum())

    def dimension(self, name: str) -> Dimension:
        return next(dimension for dimension in self.sample.dimensions if dimension.name == name)

    def parts(self, name: str) -> list[Part]:
        if self.change is None:
            return []
        is_shift = any((cause.dimension, cause.kind) == (name, "mix") for cause in self.verdict.causes)
        return parts_of(self.sample, self.dimension(name), is_count=self.metric == VOLUME, is_shift=is_shift)

    def part(self, cause: Cause) -> Part:
        return next(part for part in self.parts(cause.dimension) if part.group == cause.group)

    def examples(self, cause: Cause | None = None) -> list[str]:
        """The tickets that show a cause, or the whole change, best: this period's, if the group has any."""
        places = np.arange(len(self.sample.days))
        direction = self.change or 0.0
        if cause:
            dimension, part = self.dimension(cause.dimension), self.part(cause)
            places = np.flatnonzero(dimension.codes == dimension.groups.index(cause.group))
            before, after = self.tickets
            has_shrunk = cause.kind == "mix" and part.tickets_after * before < part.tickets_before * after
            direction = -cause.effect if has_shrunk else cause.effect
        values = self.cohorts.outcomes[self.metric.name].values[self.is_counted][places]
        # A ticket that is still waiting has no value yet, and comes after those that show the whole wait.
        order = np.lexsort((-self.sample.days[places], -np.sign(direction) * values, ~self.sample.is_now[places]))
        return list(self.cohorts.ticket_pks[self.is_counted][places[order[:_EXAMPLES]]])


def explain(cohorts: Cohorts, metric: Metric) -> Explanation:
    outcome = cohorts.outcomes[metric.name]
    periods = [outcome.values[side & ~np.isnan(outcome.values)] for side in (~cohorts.is_now, cohorts.is_now)]
    figures = _figure(metric, periods[0]), _figure(metric, periods[1])
    values = _longer_than(figures[0], outcome) if metric.is_duration else outcome.values
    stand_ins = {dimension.name: dimension for dimension in cohorts.stand_ins.get(metric.name, ())}
    dimensions = [stand_ins.get(dimension.name, dimension) for dimension in cohorts.dimensions]
    is_counted = ~np.isnan(values)
    sample = Sample(cohorts.is_now, cohorts.days, values, dimensions).where(is_counted)
    decomposed = figures
    if metric.is_duration:
        decomposed = _mean(sample.values[~sample.is_now]), _mean(sample.values[sample.is_now])
    found = Explanation(metric, figures, decomposed, sample, cohorts, is_counted, None, Verdict([], 0.0, False))
    if cohorts.unread_sources and not len(cohorts.days):
        obstacle = "The two periods begin before the start_date, so not all of their tickets were read."
        return replace(found, figures=(None, None), decomposed=(None, None), obstacle=obstacle)
    if metric == VOLUME and cohorts.history_begins:
        obstacle = f"The first ticket is from {cohorts.history_begins}, so the earlier period is not whole."
        return replace(found, figures=(None, figures[1]), decomposed=(None, figures[1]), obstacle=obstacle)
    if reason := _obstacle(found):
        return replace(found, obstacle=reason)
    verdict = causes_of_count(sample, cohorts.calendar) if metric == VOLUME else causes_of_mean(sample)
    if outcome.in_doubt is not None and outcome.in_doubt.any():
        verdict = _either_way(verdict, sample, outcome.in_doubt[is_counted])
    return replace(found, verdict=verdict)


def _either_way(verdict: Verdict, sample: Sample, in_doubt: Flags) -> Verdict:
    """Keeps what also holds if all that is in doubt came later."""
    other = replace(sample, values=np.where(in_doubt, 1 - sample.values, sample.values))
    second = causes_of_mean(other)

    def claim(cause: Cause) -> tuple[str, str, str, bool]:
        return cause.dimension, cause.group, cause.kind, cause.effect > 0

    rises = {one.values[one.is_now].mean() > one.values[~one.is_now].mean() for one in (sample, other)}
    return Verdict(
        [cause for cause in verdict.causes if claim(cause) in map(claim, second.causes)],
        min(verdict.score, second.score),
        verdict.is_beyond_chance and second.is_beyond_chance and len(rises) == 1,
    )


def _mean(values: Floats) -> float | None:
    return float(values.mean()) if len(values) else None


def _figure(metric: Metric, values: Floats) -> float | None:
    if metric == VOLUME:
        return len(values)
    return float(np.median(values)) if metric.is_duration and len(values) else _mean(values)


def _longer_than(median: float | None, outcome: Outcome) -> Floats:
    """A ticket that is younger than the median is left out even if it is done, or only quick ones would count."""
    if median is None or outcome.ages is None:
        return np.full(len(outcome.values), np.nan)
    return np.where(outcome.ages > median, np.isnan(outcome.values) | (outcome.values > median), np.nan)


def _obstacle(found: Explanation) -> str | None:
    calendar, (before, after) = found.cohorts.calendar, found.tickets
    if min(before, after) < FEWEST_TICKETS:
        return (
            f"There are too few {found.metric.counted} to tell a cause from chance: {before:,} before and {after:,} "
            f"now, and each period needs {FEWEST_TICKETS}."
        )
    if (calendar.covered[calendar.is_now] > 0).sum() < FEWEST_DAYS:
        return f"It takes {FEWEST_DAYS} days to tell a cause from the usual differences between days."
    return None
