"""A headline is not said to have changed when a desk's weekdays or its usual swings explain the difference."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import product
from unittest.mock import patch

import numpy as np
import pytest

from tests.report.marts import headline
from tests.report.why.marts import published
from tests.report.why.stories import story
from ticket_assets.report.figures import read_figures
from ticket_assets.report.headlines import Median, agree_with_findings, of_count, of_mean, of_median
from ticket_assets.report.periods import Period
from ticket_assets.report.slices import Slice
from ticket_assets.report.why import words
from ticket_assets.report.why.explanation import explain
from ticket_assets.report.why.metrics import VOLUME
from ticket_assets.report.why.sample import Calendar
from ticket_assets.warehouse.client import Warehouse

MONDAY = datetime.fromisoformat("2026-08-03T09:00")


def figures_of(site, period):
    with Warehouse(site.settings) as warehouse:
        return read_figures(warehouse, "UTC", Slice(), Period.parse(period))


def change(site, period):
    return headline(figures_of(site, period), "tickets_created", period=period)["change"]


def desk(folder, arrivals):
    rows = [{"created_at_utc": MONDAY + timedelta(days=day)} for day in range(139) for _ in range(arrivals(day))]
    return published(folder, rows)


def test_more_working_days_are_not_more_tickets(tmp_path):
    """Nine days from a Monday have seven working days, and the nine before them five."""
    site = desk(tmp_path, lambda day: 40 * (day % 7 < 5))
    assert [change(site, "2026-11-09..2026-11-17"), change(site, "2026-11-09..2026-11-09")] == ["chance", "few"]


@pytest.mark.parametrize(("usual", "expected"), [((20, 20), "up"), ((30, 20), "chance")])
def test_a_busy_week_is_news_only_on_a_steady_desk(tmp_path, usual, expected):
    week = "2026-11-09..2026-11-15"
    figures = figures_of(desk(tmp_path, lambda day: 30 if day // 7 == 14 else usual[day // 7 % 2]), week)
    assert headline(figures, "tickets_created", period=week)["change"] == expected
    assert len(figures["findings"]) == (expected == "up")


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
    opening = {name: dict(unsure) for name in ("first_response_calendar", "resolution_calendar", "csat")}
    opening["first_response_business"] = {"value": 100, "before": 200, "change": "down"}
    agree_with_findings(opening, {"first_response": False, "csat": True})
    assert [one["change"] for one in opening.values()] == ["up", "chance", "up", "unclear"]


def test_a_median_that_fell_because_the_slow_tickets_still_wait_is_not_better(tmp_path):
    """October's were resolved in 10 or 30 hours. A fifth of November's took an hour, and the rest are open."""
    rows = []
    for month, n in product((10, 11), range(200)):
        created = datetime.fromisoformat(f"2026-{month}-{1 + n // 10:02d}")
        rows.append({"created_at_utc": created})
        if minutes := (600, 1800)[n % 2] if month == 10 else 60 * (n % 5 == 0):
            rows[-1] |= {"resolved_at_utc": created + timedelta(minutes=minutes), "status_conformed": "resolved"}
            rows[-1] |= {"total_resolution_minutes_calendar": minutes}
    figures = figures_of(published(tmp_path, rows), "2026-11")
    assert [(one["metric"], one["is_better"]) for one in figures["findings"]] == [("resolution", False)]
    assert headline(figures, "resolution_calendar", period="2026-11")["change"] == "unclear"


def test_more_tickets_in_a_longer_month_can_be_fewer():
    """100 a day in September's 30 days, and 97 in October's 31."""
    found = explain(story(3, "tickets_created", "nothing", lengths=(30, 31))[0], VOLUME)
    found = replace(found, figures=(3000, 3007), verdict=found.verdict._replace(is_beyond_chance=True))
    with patch.object(Calendar, "growth", return_value=31 / 30):
        assert words.headline(found) == (
            "The number of new tickets rose from 3,000 to 3,007. For the periods' lengths and weekdays, that is fewer."
        )
