from datetime import date

import pytest

from tests.measures.bots import fixtures
from tests.support.site import HELP_DESKS, pick
from tests.support.stories import BOT_ALONE, BOT_HOLDS, HANDED_OVER, utc

NOT_PEOPLES = {"handled_by": "bot", **dict.fromkeys(("is_sla_breached", "is_escalated", "is_one_touch"))}
every_desk = pytest.mark.parametrize("vendor", HELP_DESKS)


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (fixtures.SOLVED, {**NOT_PEOPLES, "total_resolution_minutes_calendar": 4 * 1440}),
        (
            fixtures.HANDED_OVER,
            {
                "handled_by": "bot_then_human",
                "handed_over_at_utc": utc("2026-11-03 09:40"),
                "first_response_minutes_calendar": 42,
                "is_sla_breached": False,
            },
        ),
    ],
)
def test_an_ai_agent_that_the_settings_list_resolves_or_hands_over(imported, number, expected):
    assert pick(imported.tickets[f"bots_{number}"], expected) == expected


def test_a_known_good_week_and_the_backlog_leave_bots_out_and_count_any_breach(imported):
    figures = imported.where("audit.known_good_weeks", source_name="bots")
    assert {row["measure"]: row["actual"] for row in figures} == {"tickets_created": 5, "breach_rate": 0.25}
    first_day = imported.where("fct_backlog_daily", source_name="bots", backlog_date=date(2026, 11, 3))
    assert sum(row["ticket_count"] for row in first_day) == 4


@every_desk
def test_each_vendors_ai_agent_has_no_clock_and_hands_over(conformance, vendor):
    oracle, marts = conformance.oracle(vendor), conformance.later
    if "ai_agents" in oracle.lacks:
        assert {row["handled_by"] for row in marts.where("fct_ticket", source_name=vendor)} == {"human"}
        return
    for number in (BOT_ALONE, BOT_HOLDS):
        assert pick(marts.tickets[oracle.pk(number)], NOT_PEOPLES) == NOT_PEOPLES
        assert marts.where("fct_ticket_sla", ticket_pk=oracle.pk(number)) == []
    handed_over = marts.tickets[oracle.pk(HANDED_OVER)]
    assert (handed_over["handled_by"], handed_over["first_response_minutes_calendar"]) == ("bot_then_human", 42)


@pytest.fixture
def peoples(conformance):
    tickets = conformance.later.tickets.values()
    return [row for row in tickets if row["handled_by"] != "bot" and row["status_conformed"] != "spam"]


def test_the_scorecards_and_bridge_rate_count_only_peoples_work(conformance, peoples):
    marts = conformance.later
    assert marts.where("fct_ticket", handled_by="bot") or all(
        "ai_agents" in conformance.oracle(v).lacks for v in HELP_DESKS
    )

    def total(table, column):
        return sum(row[column] or 0 for row in marts.tables[table])

    assert total("fct_account_support_weekly", "tickets_created") == len(peoples)
    assert total("fct_account_support_weekly", "tickets_breached") == sum(bool(t["is_sla_breached"]) for t in peoples)
    assert total("fct_agent_weekly", "tickets_resolved") == sum(
        bool(row["resolved_at_utc"] and row["assignee_user_pk"]) for row in peoples
    )
    bridge = marts.one("audit.verdict", check_name="bridge_resolution", source_name=None)
    customers = [ticket for ticket in peoples if ticket["account_match_method"] != "ignored"]
    assert f" of {len(customers)} tickets" in bridge["detail"]
