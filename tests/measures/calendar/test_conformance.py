"""`dim_business_calendar` equals the oracle's reading of the wall clock, for each vendor's schedule."""

from datetime import UTC
from itertools import pairwise

import pytest

from tests.report.test_ready_queries import QUERIES
from tests.support.oracle import RESOLVED, minutes, naive, open_seconds
from tests.support.site import HELP_DESKS
from tests.support.stories import LATER

every_desk = pytest.mark.parametrize("vendor", HELP_DESKS)


@every_desk
def test_the_stretches_leave_no_gap_and_add_up_the_open_time(conformance, vendor):
    oracle, marts = conformance.oracle(vendor), conformance.later
    (schedule,) = {ticket["schedule_pk"] for ticket in marts.where("fct_ticket", source_name=vendor)}
    rows = sorted(marts.where("dim_business_calendar", schedule_pk=schedule), key=lambda row: row["starts_at_utc"])
    assert rows[0]["starts_at_utc"] <= naive(min(story.created_at for story in oracle.live()))
    assert rows[-1]["ends_at_utc"] > naive(LATER)
    for row, following in pairwise(row for row in rows if row["starts_at_utc"] <= naive(LATER)):
        start, end = (row[column].replace(tzinfo=UTC) for column in ("starts_at_utc", "ends_at_utc"))
        right = open_seconds(oracle.world.hours, start, end)
        assert (row["utc_date"], following["starts_at_utc"]) == (start.date(), naive(end))
        assert row["is_open"] * (end - start).total_seconds() == right, row
        assert following["open_seconds_before"] - row["open_seconds_before"] == right, row


def test_the_ready_query_gives_the_oracles_business_time_to_the_first_resolution(conformance):
    found = conformance.site.rows(QUERIES["Your own business time"])
    ours, right = {row["ticket_pk"]: row["minutes_business"] for row in found}, {}
    for oracle in (each for each in map(conformance.oracle, HELP_DESKS) if "status_history" not in each.lacks):
        for story in oracle.live():
            solves = [step.at for step in oracle.steps(story, "status") if step.value in RESOLVED]
            if solves and not oracle.steps(story, "spam", "delete"):
                right[oracle.pk(story.id)] = minutes(open_seconds(oracle.world.hours, story.created_at, solves[0]))
    assert len(set(right.values())) > 20
    assert {pk: ours.get(pk) for pk in right} == right
