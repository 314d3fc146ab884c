import pytest

from tests.connectors.stories import custom_values
from tests.connectors.tables import fivetran
from tests.support.site import VENDORS, Site, pick
from tests.support.stories import utc
from tests.vendors.jsm.connectors.worked import FIVETRAN
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.skipif("jsm" not in VENDORS, reason="jsm is left out of this run")
SOURCE = "jsm_fivetran_worked"


def test_only_the_chosen_projects_are_read_whatever_their_kind(imported):
    assert {row["external_number"] for row in imported.where("fct_ticket", source_name=SOURCE)} == {
        "OPS-1",
        "SUP-1",
        "SUP-2",
        "SUP-3",
    }


def test_a_misspelt_project_is_refused(tmp_path):
    site = Site(tmp_path, {"sources": {"jsm": {"connector": "fivetran", "schema": "jira", "projects": ["sup", "SPU"]}}})
    with Warehouse(site.settings) as warehouse:
        fivetran(warehouse, "jira", FIVETRAN)
    outcome = site.cli("run")
    assert (outcome.status, "`projects` names SPU, but jira.project has DEV, HR, OPS, SUP." in outcome.output) == (
        2,
        True,
    )


def test_automation_portal_accounts_and_restricted_comments_are_no_replies(imported):
    expected = {"first_response_minutes_calendar": 40, "agent_reply_count": 1, "type": "task", "reopen_count": 0}
    assert pick(imported.tickets[f"{SOURCE}_1"], expected) == expected


def test_a_first_value_is_no_change(imported):
    expected = {"first_assignment_at_utc": utc("2026-03-03 09:00"), "assignee_change_count": 0}
    assert pick(imported.tickets[f"{SOURCE}_1"], expected) == expected


def test_labels_are_those_last_set(imported):
    assert [imported.tickets[f"{SOURCE}_{number}"]["tags_raw"] for number in (1, 2)] == [["new", "vip"], []]


def test_an_author_of_unknown_kind_gives_no_first_response(imported):
    assert imported.tickets[f"{SOURCE}_2"]["first_response_at_utc"] is None


@pytest.mark.parametrize(("number", "status"), [(2, "open"), (3, "resolved")])
def test_a_history_that_is_missing_or_behind_gives_null_measures(imported, number, status):
    expected = {"status_conformed": status, "reopen_count": None, "requester_wait_minutes_calendar": None}
    assert pick(imported.tickets[f"{SOURCE}_{number}"], expected) == expected


def test_without_clocks_no_breach_is_ruled_out(imported):
    expected = {"sla_first_response_breached": None, "sla_resolution_breached": None, "csat_score": None}
    assert pick(imported.tickets[f"{SOURCE}_1"], expected) == expected


def test_a_change_of_labels_is_the_difference_of_two_sets(imported):
    changes = [imported.events(f"{SOURCE}_1", kind) for kind in ("tag_added", "tag_removed")]
    assert [sorted(row["to_value"] or row["from_value"] for row in rows) for rows in changes] == [
        ["new", "vip"],
        ["old"],
    ]


def test_project_roles_tell_an_app_from_an_agent(imported):
    expected = {"first_response_minutes_calendar": 25, "agent_reply_count": 1}
    assert pick(imported.tickets[f"{SOURCE}_3"], expected) == expected


def test_choices_are_named_and_texts_that_look_like_ids_or_numbers_stay(imported):
    assert custom_values(imported, f"{SOURCE}_1") == {
        "Jira Site": ("select", "Europe / Paris"),
        "Jira Order": ("text", "11"),
        "Jira Release": ("text", "1.10"),
        "Request Type": ("select", "Get help"),
    }


def test_a_property_that_cannot_be_read_gives_no_channel(imported):
    assert [imported.tickets[f"{SOURCE}_{number}"]["channel_raw"] for number in (1, 2, 3)] == ["email", None, None]


def test_a_ratings_comment_is_masked_and_one_that_is_empty_or_cannot_be_read_is_null(imported):
    comments = [imported.tickets[f"{SOURCE}_{number}"]["csat_comment"] for number in (1, 2, 3)]
    assert comments == ['"Quick"? Ask [email]', None, None]


def test_a_cycle_counts_once_and_a_running_one_has_no_verdict(imported):
    clocks = imported.where("fct_ticket_sla", ticket_pk=f"{SOURCE}_3")
    assert sorted(
        (row["metric"], row["target_minutes"], row["elapsed_minutes"], row["is_breached"]) for row in clocks
    ) == [
        ("first_response", 60, 90, True),
        ("resolution", 60, None, None),
    ]


def test_both_connectors_give_the_channels_and_the_same_stopped_clocks(imported):
    columns = ("metric", "started_at_utc", "stopped_at_utc", "target_minutes", "elapsed_minutes", "is_breached")
    channels, clocks = [], []
    for source in ("jsm_fivetran", "jsm_airbyte"):
        tickets = {row["ticket_pk"]: row for row in imported.where("fct_ticket", source_name=source)}
        channels.append({row["external_id"]: row["channel_raw"] for row in tickets.values()})
        stopped = [row for row in imported.where("fct_ticket_sla", source_name=source) if row["stopped_at_utc"]]
        clocks.append({(tickets[row["ticket_pk"]]["external_id"], *map(row.get, columns)) for row in stopped})
    assert channels[0] == channels[1]
    assert {"email", "jira"} <= set(channels[0].values())
    assert clocks[0] == clocks[1]
    assert {clock[-1] for clock in clocks[0]} == {True, False}


def test_the_parent_is_an_issues_parent_or_cause(imported):
    parents = [imported.tickets[f"{SOURCE}_{number}"]["parent_ticket_pk"] for number in (1, 2, 3, 8)]
    assert parents == [None, f"{SOURCE}_1", f"{SOURCE}_8", None]
