"""A headline is not said to have changed when a desk's weekdays or its usual swings explain the difference."""

from datetime import datetime, timedelta

import numpy as np
import pytest

from tests.report.marts import headline
from tests.report.why.marts import published
from ticket_assets.report.figures import read_figures
from ticket_assets.report.headlines import Median, agree_with_findings, of_count, of_mean, of_median
from ticket_assets.report.periods import Period
from ticket_assets.report.slices import Slice
from ticket_assets.warehouse.client import Warehouse

MONDAY = datetime.fromisoformat("2026-08-03T09:00")


def change(site, period):
    with Warehouse(site.settings) as warehouse:
        figures = read_figures(warehouse, "UTC", Slice(), Period.parse(period))
    return headline(figures, "tickets_created", period=period)["change"]


def desk(folder, arrivals):
    rows = [{"created_at_utc": MONDAY + timedelta(days=day)} for day in range(139) for _ in range(arrivals(day))]
    return published(folder, rows)


def test_more_working_days_are_not_more_tickets(tmp_path):
    """Nine days from a Monday have seven working days, and the nine before them five."""
    site = desk(tmp_path, lambda day: 40 * (day % 7 < 5))
    assert [change(site, "2026-11-09..2026-11-17"), change(site, "2026-11-09..2026-11-09")] == ["chance", "few"]


@pytest.mark.parametrize(("usual", "expected"), [((20, 20), "up"), ((30, 20), "chance")])
def test_a_busy_week_is_news_only_on_a_steady_desk(tmp_path, usual, expected):
    site = desk(tmp_path, lambda day: 30 if day // 7 == 14 else usual[day // 7 % 2])
    assert change(site, "2026-11-09..2026-11-15") == expected


def test_uneven_days_seldom_pass_for_a_change_and_a_large_one_shows():
    """About 200 tickets a day, give or take a fifth. Counting alone would call over a third of these a change."""
    random, called = np.random.default_rng(1), {}
    for growth in (1, 1.4):
        levels = 200 * random.gamma(25, 1 / 25, (300, 13, 7)) * np.repeat([1, growth], [9, 4])[:, None]
        desks = random.poisson(levels).sum(axis=2).tolist()
        told = [of_count(sum(weeks[9:]), sum(weeks[5:9]), (1, 1), [weeks[:9], weeks[9:]]) for weeks in desks]
        called[growth] = np.mean([one["change"] != "chance" for one in told])
    assert called[1] <= 0.05
    assert called[1.4] >= 0.95


@pytest.mark.parametrize(("usual", "expected"), [((80, 80), "up"), ((90, 80), "chance")])
def test_a_rate_and_a_median_must_stand_out_from_their_usual_swings(usual, expected):
    sums = {level: {"sla_known": 1000, "sla_kept": 10 * level} for level in (80, 90)}
    medians = {level: Median(1000, level, 200, level - 3, level + 3) for level in (80, 90)}
    rate = of_mean(sums[90], sums[80], "sla_attainment", [[sums[level] for level in usual * 6]])
    median = of_median(medians[90], medians[80], [[medians[level] for level in usual * 6]])
    assert (rate["change"], median["change"]) == (expected, expected)


def test_a_headline_does_not_deny_the_finding_above_it():
    unsure = {"value": 1116, "before": 222, "change": "chance"}
    opening = {"first_response_calendar": dict(unsure), "resolution_calendar": dict(unsure)}
    opening["tickets_created"] = dict(unsure)
    agree_with_findings(opening, ["first_response", "tickets_created"])
    assert [one["change"] for one in opening.values()] == ["up", "chance", "chance"]
