"""The manual's examples of stays, waits and exclusions, worked by hand."""

from tests.measures.sla.scenarios import FRONT_LINE, OTHER_AGENT, TIER_2
from tests.report.test_ready_queries import QUERIES
from tests.vendors.zendesk.builders import AGENT

TICKET = "sla_policy_tiered"
TIER_1_PK, TIER_2_PK, FIRST_AGENT, SECOND_AGENT = (
    f"sla_policy_{key}" for key in (FRONT_LINE, TIER_2, AGENT, OTHER_AGENT)
)


def rows(marts, mart, *columns):
    return sorted(tuple(row[name] for name in columns) for row in marts.where(mart, ticket_pk=TICKET))


def test_time_while_resolved_is_in_no_stay(marts):
    columns = ("stay_number", "team_pk", "assignee_user_pk", "minutes_calendar", "minutes_business")
    assert rows(marts, "fct_ticket_assignment", *columns) == [
        (1, TIER_1_PK, None, 30, 30),
        (2, TIER_1_PK, FIRST_AGENT, 2670, 270),
        (3, TIER_2_PK, SECOND_AGENT, 60, 60),
        (4, TIER_2_PK, SECOND_AGENT, 120, 120),
    ]


def test_an_unanswered_wait_has_a_row_and_no_length(marts):
    columns = ("reply_number", "team_pk", "wait_minutes_calendar", "wait_minutes_business", "is_waiting")
    assert rows(marts, "fct_ticket_reply", *columns) == [
        (1, TIER_1_PK, 2520, 120, False),
        (2, TIER_2_PK, 60, 60, False),
        (3, TIER_2_PK, None, None, False),
    ]


def test_a_breach_stays_with_the_team_that_had_the_ticket_then(marts):
    clock = marts.one("fct_ticket_sla", ticket_pk=TICKET, metric="first_response")
    assert (clock["is_breached"], clock["team_pk"]) == (True, TIER_1_PK)
    columns = ("team_pk", "first_response_team_pk", "team_change_count")
    assert rows(marts, "fct_ticket", *columns) == [(TIER_2_PK, TIER_1_PK, 1)]


def test_the_calendars_ready_query_gives_the_business_minutes_of_a_span(marts):
    minutes = {row["ticket_pk"]: row["minutes_business"] for row in marts.site.rows(QUERIES["Your own business time"])}
    assert minutes[TICKET] == 60 + 300  # Tuesday from 16:00 and Thursday to 14:00; Wednesday is a holiday


def test_a_policy_that_never_applies_is_reported(marts):
    check = marts.one("audit.verdict", check_name="sla_targets")
    assert (check["status"], check["blocks"]) == ("failed", False)
    assert "a policy applies to no ticket" in check["detail"]
