"""Stays, waits and teams equal the oracle's, through every API and connector."""

from datetime import UTC
from typing import NamedTuple

import pytest

from tests.connectors.stories import SourceOracle
from tests.connectors.test_conformance import ORACLES, PAIRS
from tests.support import holders
from tests.support.site import HELP_DESKS


class Desk(NamedTuple):
    oracle: object
    published: holders.Published
    stories: dict


@pytest.fixture(params=[*HELP_DESKS, *(pair for pair in PAIRS if pair.partition("_")[0] in HELP_DESKS)])
def desk(request, conformance, imported):
    if (source := request.param) in HELP_DESKS:
        oracle, marts = conformance.oracle(source), conformance.later
    else:
        oracle, marts = ORACLES.get(source, SourceOracle)(source), imported
    return Desk(oracle, holders.Published(marts), {oracle.pk(each.id): each for each in holders.peoples_work(oracle)})


def test_stays_equal_the_oracle(desk):
    """Vendors differ on whether their AI agent is an assignee."""
    right = {pk: holders.stays(desk.oracle, story) for pk, story in desk.stories.items() if not story.has_ai_agent}
    assert {pk: desk.published.stays(pk) for pk in right} == right


def test_waits_equal_the_oracle(desk):
    right = {pk: holders.waits(desk.oracle, story) for pk, story in desk.stories.items()}
    assert {(len(each) > 1, each[-1][1] is None) for each in right.values()} >= {(True, False), (False, True)}
    known = {pk: desk.oracle.known_waits(desk.stories[pk], waits) for pk, waits in right.items()}
    assert {pk: desk.published.waits(pk) for pk in right} == known


def test_a_tickets_teams_equal_the_oracle(desk):
    for pk, story in desk.stories.items():
        ticket, replies = desk.published.marts.tickets[pk], desk.oracle.replies(story)
        first = holders.team_up_to(desk.oracle, story, min(replies)) if replies else None
        ours = (desk.published.team(ticket["first_response_team_pk"]), ticket["team_change_count"])
        assert ours == (first, holders.team_changes(desk.oracle, story)), pk


def test_each_clock_has_the_team_that_held_its_ticket_when_it_breached_or_stopped(desk):
    clocks = [row for row in desk.published.marts.tables["fct_ticket_sla"] if row["ticket_pk"] in desk.stories]
    ours, right = {}, {}
    for clock in clocks:
        instant, story = clock["breached_at_utc"] or clock["stopped_at_utc"], desk.stories[clock["ticket_pk"]]
        ours[clock["sla_pk"]] = desk.published.team(clock["team_pk"])
        right[clock["sla_pk"]] = instant and holders.team_up_to(desk.oracle, story, instant.replace(tzinfo=UTC))
    assert ours == right
