"""How often the statistics are right, on help desks whose truth is known."""

from dataclasses import replace

import numpy as np
import pytest

from tests.report.why.stories import story, tally
from ticket_assets.report.why.causes import causes_of_count, causes_of_mean
from ticket_assets.report.why.explanation import explain
from ticket_assets.report.why.metrics import METRICS
from ticket_assets.report.why.sample import Dimension, Sample

STORIES = [pytest.param(20, id="few"), pytest.param(200, id="many", marks=pytest.mark.slow)]


@pytest.mark.parametrize("stories", STORIES)
@pytest.mark.parametrize("metric", METRICS)
class TestRates:
    def test_a_planted_cause_comes_first(self, metric, stories):
        assert tally(metric, "within", stories)["right"] >= 0.95 * stories

    def test_a_pure_shift_of_mix_is_called_one(self, metric, stories):
        assert tally(metric, "mix", stories)["right"] >= 0.95 * stories

    def test_chance_is_seldom_named(self, metric, stories):
        assert tally(metric, "nothing", stories)["named"] <= 0.05 * stories


@pytest.mark.parametrize("metric", METRICS)
def test_the_parts_of_every_dimension_add_up_to_the_whole(metric):
    found = explain(story(1, metric, "mix", a_day=5)[0], METRICS[metric])  # so small that accounts come and go
    assert found.change
    for dimension in found.sample.dimensions:
        assert sum(part.mix + part.within for part in found.parts(dimension.name)) == pytest.approx(found.change)


def test_a_longer_month_is_no_change_however_large_the_desk():
    cohorts, _ = story(3, "tickets_created", "nothing", a_day=1500, lengths=(28, 31))
    found = explain(cohorts, METRICS["tickets_created"])
    assert found.change > 3 * np.sqrt(sum(found.tickets))
    assert (found.verdict.causes, found.verdict.is_beyond_chance) == ([], False)


def test_an_incident_of_one_day_is_a_cause():
    cohorts, _ = story(3, "tickets_created", "nothing", lengths=(28, 28))
    theme = next(dimension for dimension in cohorts.dimensions if dimension.name == "theme")
    copied = np.flatnonzero(cohorts.is_now & (theme.codes == 2))
    places = np.concatenate([np.arange(len(cohorts.days)), copied])
    days = np.concatenate([cohorts.days, np.full(len(copied), 40)])
    dimensions = [replace(dimension, codes=dimension.codes[places]) for dimension in cohorts.dimensions]
    first, *_ = causes_of_count(Sample(days >= 28, days, np.ones(len(days)), dimensions), cohorts.calendar).causes
    assert (first.dimension, first.group, first.kind) == ("theme", "1", "within")


def test_a_quick_group_that_grew_and_slowed_is_named_once_for_each():
    """Of 1,000 tickets, 200 and then 600 are billing's, of which 10% and then 90% are slow. Half of the others are."""
    cells = {(0, "billing"): (200, 20), (0, "other"): (800, 400), (1, "billing"): (600, 540), (1, "other"): (400, 200)}
    rows = [
        (now, 20 * now + n % 20, n < slow, group) for (now, group), (count, slow) in cells.items() for n in range(count)
    ]
    is_now, days, values, groups = map(np.array, zip(*rows, strict=True))
    found = causes_of_mean(Sample(is_now == 1, days, values * 1.0, [Dimension.of("theme", groups)])).causes
    assert [(cause.group, cause.kind) for cause in found] == [("billing", "within"), ("billing", "mix")]
    assert [cause.effect for cause in found] == pytest.approx([0.6 * 0.8, 0.4 * -0.4])  # 74% less 42%
