"""An optional table that cannot be read is skipped, and what rests on it is null."""

import pytest

from tests.connectors.tables import fivetran
from tests.connectors.test_tables import FIVETRAN, site_with
from tests.support.site import Site, pick
from tests.vendors.hubspot.connectors import worked
from tests.vendors.sfdc.connectors import worked as salesforce
from ticket_assets.landing.connector_tables import MARKS, inspect_tables
from ticket_assets.warehouse.client import Warehouse

TAGS = {"ticket_tag": [{"ticket_id": 1, "tag": "vip"}]}
HOURS = {"id": 1, "start_time": 0, "end_time": 10080}


def inspected(site, *statements, **options):
    with Warehouse(site.settings) as warehouse:
        for statement in statements:
            warehouse.query(statement)
        found = inspect_tables(warehouse, site.settings, **options)
        warehouse.replace(found.rows)
    return found


@pytest.mark.parametrize(
    ("statements", "said"),
    [
        (["alter table desk.ticket_tag drop column tag"], "Desk.ticket_tag has no column tag"),
        (["update desk.ticket_tag set ticket_id = null"], "1 rows of desk.ticket_tag have no ticket_id"),
        (
            [
                "alter table desk.ticket_tag rename to kept",
                "create view desk.ticket_tag as select * from desk.kept where error('refused')",
            ],
            "desk.ticket_tag cannot be queried",
        ),
    ],
)
def test_the_warning_names_the_table_and_the_source_is_still_read(tmp_path, statements, said):
    found = inspected(site_with(tmp_path, FIVETRAN | TAGS), *statements)
    assert [said in warning for warning in found.warnings] == [True]
    assert (found.problems, {row[1] for row in found.rows[MARKS]}) == ({"zendesk": None}, set(FIVETRAN))


def test_a_table_that_can_no_longer_be_seen_is_missed_until_that_is_accepted(tmp_path):
    site = site_with(tmp_path, FIVETRAN | TAGS)
    looks = [inspected(site), inspected(site, "drop table desk.ticket_tag"), inspected(site)]
    looks += [inspected(site, accept_shrinkage=True), inspected(site)]
    missed = ["Desk.ticket_tag was read before" in " ".join(found.warnings) for found in looks]
    assert missed == [False, True, True, False, False]


def test_accepting_a_loss_does_not_open_the_holidays_of_a_table_that_has_gone(tmp_path):
    holidays = {"schedule_holiday": [{"schedule_id": 1, "start_date": "2026-12-25", "end_date": "2026-12-25"}]}
    site = site_with(tmp_path, FIVETRAN | holidays)
    looks = [inspected(site), inspected(site, "drop table desk.schedule_holiday", accept_shrinkage=True)]
    assert [found.lacks for found in (*looks, inspected(site))] == [[], [("zendesk", "hours")], [("zendesk", "hours")]]


@pytest.mark.parametrize(("origin", "lacks"), [("Email", [("sfdc", "replies")]), ("Web", []), (None, [])])
def test_replies_are_unknown_if_cases_came_by_e_mail_and_no_e_mail_was_synced(tmp_path, origin, lacks):
    site = Site(tmp_path, {"sources": {"sfdc": {"connector": "fivetran", "schema": "desk"}}})
    tables = {name: rows for name, rows in salesforce.FIVETRAN.items() if name != "email_message"}
    with Warehouse(site.settings) as warehouse:
        fivetran(warehouse, "desk", tables | {"case": [case | {"origin": origin} for case in tables["case"]]})
    assert inspected(site).lacks == lacks


@pytest.mark.slow
def test_published_messages_go_only_if_that_is_accepted_and_return_with_their_table(tmp_path):
    site = Site(
        tmp_path, {"sources": {name: {"connector": "fivetran", "schema": name} for name in ("hubspot", "zendesk")}}
    )
    # Among so many tickets, the few that lose an e-mail are within what `shrinkage` otherwise allows.
    others = [worked.FIVETRAN["ticket"][0] | {"id": number} for number in range(100, 140)]
    hours = {"schedule": [HOURS | {"time_zone": "UTC"}], "schedule_holiday": [{"schedule_id": 1}]}
    with Warehouse(site.settings) as warehouse:
        fivetran(warehouse, "hubspot", worked.FIVETRAN | {"ticket": [*worked.FIVETRAN["ticket"], *others]})
        fivetran(warehouse, "zendesk", FIVETRAN | hours)
    assert "zendesk.schedule_holiday has no column start_date" in " ".join(site.run().output.split())
    before = site.snapshot()
    check = before.one("audit.verdict", check_name="unreadable_records")
    assert "zendesk table schedule_holiday is skipped" in check["detail"]
    assert site.rows("select is_unknown from staging.stg_all__holidays") == [{"is_unknown": True}]
    answered = {"first_response_minutes_calendar": 30, "agent_reply_count": 1}
    assert pick(before.tickets["hubspot_1"], answered) == answered

    site.rows("alter table hubspot.engagement_email rename column property_hs_email_direction to hidden")
    outcome = site.cli("run")
    assert outcome.status != 0
    assert "3 of 43 published tickets would lose messages" in " ".join(outcome.output.split())
    assert pick(site.snapshot().tickets["hubspot_1"], answered) == answered

    site.run("--accept-shrinkage")
    tickets = site.snapshot().tickets
    # Ticket 2 has HubSpot's own figure. Ticket 3 has a reply in its thread, but an e-mail may have come before it.
    measured = [list(pick(tickets[f"hubspot_{number}"], answered).values()) for number in (1, 2, 3)]
    assert measured == [[None, None], [20, None], [None, None]]

    site.rows("alter table hubspot.engagement_email rename column hidden to property_hs_email_direction")
    site.run()
    assert pick(site.snapshot().tickets["hubspot_1"], answered) == answered
