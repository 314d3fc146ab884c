"""Periods, and the windows in which two are compared."""

from datetime import datetime

import pytest

from ticket_assets.errors import InputError
from ticket_assets.report.periods import Period

at = datetime.fromisoformat


@pytest.mark.parametrize(
    ("text", "days", "previous"),
    [
        ("2028-03", "2028-03-01..2028-03-31", "2028-02-01..2028-02-29"),
        ("2027-q1", "2027-01-01..2027-03-31", "2026-10-01..2026-12-31"),
        ("2026", "2026-01-01..2026-12-31", "2025-01-01..2025-12-31"),
        ("2026-10..2026-11", "2026-10-01..2026-11-30", "2026-08-01..2026-09-30"),
        ("2026-10-05..2026-10-11", "2026-10-05..2026-10-11", "2026-09-28..2026-10-04"),
    ],
)
def test_a_period_and_the_one_before(text, days, previous):
    period = Period.parse(text)
    assert [f"{one.first_day}..{one.last_day}" for one in (period, period.previous())] == [days, previous]


@pytest.mark.parametrize("text", ["", "October", "2026-13", "2026-00", "2026-Q5", "2026-02-30", "2026..", "2026..2025"])
def test_what_is_no_period_is_refused(text):
    with pytest.raises(InputError):
        Period.parse(text)


def test_a_finished_period_is_compared_at_the_same_age_across_a_change_of_clocks():
    before, now = Period.parse("2026-11").windows(at("2026-12-03T23:00"), "Europe/Berlin")
    assert before == (at("2026-09-30T22:00"), at("2026-10-31T23:00"), at("2026-11-03T23:00"))
    assert now[:2] == (at("2026-10-31T23:00"), at("2026-11-30T23:00"))


@pytest.mark.parametrize(("as_of", "until"), [("2027-03-10T12:00", "2027-02-10T12:00"), ("2027-03-30", "2027-03-01")])
def test_a_period_under_way_is_compared_with_as_much_of_the_one_before(as_of, until):
    before, _ = Period.parse("2027-03").windows(at(as_of), "UTC")
    assert before == (at("2027-02-01"), at(until), at(until))
