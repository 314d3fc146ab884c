from datetime import date

import pytest

from tests.support.site import HELP_DESKS, pick
from tests.support.stories import utc
from tests.vendors.jsm import fixtures

pytestmark = pytest.mark.skipif("jsm" not in HELP_DESKS, reason="jsm is not among the vendors under test")


def staged(imported, family, columns, source="jsm", where="1 = 1"):
    sql = f"select {columns} from staging.stg_all__{family} where source_name = %s and {where} order by {columns}"
    return [tuple(row.values()) for row in imported.site.rows(sql, source)]


@pytest.mark.parametrize("index", range(len(fixtures.DOCUMENTS)))
def test_a_document_becomes_plain_text_whatever_the_order_of_its_keys(imported, index):
    bodies = [event["body_text"] for event in imported.events(f"jsm_{fixtures.BODIES}")[1:]]
    assert bodies[index * 2 : index * 2 + 2] == [fixtures.DOCUMENTS[index][1]] * 2


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        pytest.param(
            fixtures.LONG_HISTORY,
            {"reopen_count": 1, "first_resolved_at_utc": utc("2026-11-02 09:03"), "resolved_at_utc": None},
            id="the third of 130 changes resolves and the fourth reopens",
        ),
        pytest.param(
            fixtures.SPEAKERS,
            {"first_response_minutes_calendar": 120, "agent_reply_count": 1},
            id="bots, participants, strangers, notes and restricted comments are no reply",
        ),
        pytest.param(fixtures.DEMOTED, {"first_response_minutes_calendar": 30}, id="a former agent's reply stays one"),
        pytest.param(
            fixtures.LISTED_AGENT, {"first_response_minutes_calendar": 15}, id="a listed agent who participates"
        ),
        pytest.param(
            fixtures.SAME_NAME,
            {"status_raw": "Shipped", "status_conformed": "resolved", "total_resolution_minutes_calendar": 60},
            id="statuses that share a name keep their own categories",
        ),
        pytest.param(fixtures.CUT_SHORT, {"reopen_count": None, "agent_reply_count": None}, id="truncated embeds"),
        pytest.param(fixtures.GAP, {"reopen_count": None}, id="a gap in the history"),
        pytest.param(
            fixtures.NO_HISTORY,
            {"total_resolution_minutes_calendar": 240, "reopen_count": None, "agent_wait_minutes_calendar": None},
            id="with no history the resolution date stands",
        ),
        pytest.param(
            fixtures.BOT_SOLVES,
            {"total_resolution_minutes_calendar": 120, "is_one_touch": True, "first_response_at_utc": None},
            id="solved with no reply",
        ),
        pytest.param(
            fixtures.CHANGES,
            {
                "priority_conformed": "urgent",
                "first_assignment_at_utc": utc("2026-11-02 09:00"),
                "assignee_change_count": 1,
                "team_pk": "jsm_t2",
                "tags_raw": ["b", "c"],
                "requester_email": "kim@jsm-customer.example",
            },
            id="assigned at creation",
        ),
        pytest.param(
            fixtures.FIELDS,
            {
                "status_conformed": "on_hold",
                "channel": "portal",
                "type": "incident",
                "csat_raw": "4",
                "csat_score": 0.75,
                "requester_email": None,
                "account_match_method": "external_id",
                "ticket_url": "https://acme.atlassian.net/browse/SUP-9",
            },
            id="columns from fields and properties",
        ),
        pytest.param(fixtures.ROVO_SOLVES, {"handled_by": "bot", "is_one_touch": None}, id="a Rovo agent's own"),
        pytest.param(
            fixtures.ROVO_HANDS_OVER,
            {
                "handled_by": "bot_then_human",
                "handed_over_at_utc": utc("2026-11-02 09:40"),
                "first_response_minutes_calendar": 42,
            },
            id="a Rovo agent hands over",
        ),
        pytest.param(fixtures.APP_HOLDS, {"handled_by": "human"}, id="another app is no AI agent"),
        pytest.param(fixtures.MALFORMED, {"first_response_minutes_calendar": 30, "tags_raw": []}, id="wrong types"),
        pytest.param(
            fixtures.BACKDATED, {"total_resolution_minutes_calendar": None}, id="resolved before its creation"
        ),
        pytest.param(
            fixtures.TWICE, {"agent_reply_count": 1, "reopen_count": 0}, id="a comment and a change sent twice"
        ),
    ],
)
def test_answers_worked_by_hand(imported, number, expected):
    assert pick(imported.tickets[f"jsm_{number}"], expected) == expected


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (fixtures.TRANSLATED, {"agent_wait_minutes_calendar": 240, "requester_wait_minutes_calendar": 60}),
        (fixtures.NOT_LISTED, {"status_raw": "On Hold", "status_conformed": "on_hold"}),
        (fixtures.OVERRIDDEN, {"agent_wait_minutes_calendar": 0, "on_hold_minutes_calendar": 240}),
    ],
)
def test_a_translated_status_goes_by_the_name_that_a_map_knows(imported, number, expected):
    assert pick(imported.tickets[f"jsm_french_{number}"], expected) == expected


def test_the_issues_own_status_wins_over_a_change_stamped_just_after_it(imported):
    for ticket_pk, status in (("jsm_late_1", "pending"), ("jsm_late_2", "resolved")):
        period = imported.one("fct_ticket_status_period", ticket_pk=ticket_pk, is_current=True)
        assert (imported.tickets[ticket_pk]["status_conformed"], period["status_conformed"]) == (status, status)
    backlog = imported.where("fct_backlog_daily", source_name="jsm_late", backlog_date=date(2026, 11, 30))
    assert [(row["status_conformed"], row["ticket_count"]) for row in backlog] == [("pending", 1)]


def test_every_change_of_a_long_history_is_an_event(imported):
    assert len(imported.events(f"jsm_{fixtures.LONG_HISTORY}", "status_change")) == 130


def test_an_apps_change_is_a_bots(imported):
    assert [event["actor_is_bot"] for event in imported.events(f"jsm_{fixtures.BOT_SOLVES}", "status_change")] == [True]


def test_each_item_of_a_changelog_entry_is_an_event(imported):
    events = [event for event in imported.events(f"jsm_{fixtures.CHANGES}") if event["event_type"] != "comment_public"]
    assert [(event["event_type"], event["from_value"], event["to_value"]) for event in events] == [
        ("assignment_change", None, "earlier"),
        ("priority_change", "Medium", "Highest"),
        ("assignment_change", "earlier", "agent"),
        ("tag_removed", "a", None),
        ("tag_added", None, "c"),
        ("assignment_change", None, "t2"),
    ]


def test_custom_fields_of_each_shape(imported):
    assert staged(imported, "field_values", "field_id, value_text") == [
        ("customfield_10", "Get IT help"),
        ("customfield_5", f" {fixtures.ACCOUNT} "),
        ("customfield_6", "61"),
        ("customfield_6", "62"),
        ("customfield_7", "72"),
        ("customfield_8", "One.\nTwo."),
        ("customfield_9", "2.5"),
    ]
    options = [("61", "Web"), ("62", "iOS"), ("72", "EU / Berlin")]
    assert staged(imported, "field_options", "option_value, label") == options
    assert dict(staged(imported, "fields", "title, field_type")) == {
        "customfield_10": "select",
        "Salesforce account ID": "text",
        "Platforms": "multi_select",
        "Region": "select",
        "Steps": "text",
        "Seats": "number",
    }


def test_a_ticket_takes_the_first_of_its_organizations(imported):
    assert staged(imported, "organizations", "organization_id, name") == [("7", "Reseller"), ("8", "Acme")]
    assert staged(imported, "tickets", "organization_id", where=f"ticket_id = '{fixtures.FIELDS}'") == [("8",)]


def test_a_breach_time_is_no_breach_and_a_paused_clock_has_no_deadline(imported):
    columns = "metric_raw, target_minutes, elapsed_minutes, due_at, breached_at, is_paused, is_breached"
    assert staged(imported, "sla_clocks", columns) == [
        ("Time to first response", 60, 20, utc("2026-11-02 10:00"), None, False, False),
        ("Time to resolution", 480, 30, None, None, True, False),
        ("Time to triage", 15, None, utc("2026-11-02 09:15"), utc("2026-11-02 09:15"), False, False),
    ]


def test_the_recorded_search(imported, samples):
    expected = {
        "external_number": "AM-2",
        "subject": "Another one",
        "created_at_utc": utc("2024-07-22 19:41:48.474"),
        "status_conformed": "new",
        "priority_conformed": "normal",
        "type": "task",
        "requester_email": "agent@example.com",
        "assignee_user_pk": None,
        "first_response_at_utc": None,
        "reopen_count": None,
        "ticket_url": "https://b.example/browse/AM-2",
    }
    assert pick(imported.tickets["jsm_recorded_10001"], expected) == expected
    assert imported.tickets["jsm_recorded_10000"]["created_at_utc"] == utc("2024-07-22 19:41:35.069")
    titles = dict(staged(imported, "fields", "title, field_type", "jsm_recorded"))
    assert (titles["Submitted forms"], titles["Project overview key"]) == ("number", "text")


def test_atlassians_search_example_has_plain_bodies_and_no_status_or_creation(imported, samples):
    expected = {"external_number": "ED-1", "status_conformed": "other", "created_at_utc": None}
    assert pick(imported.tickets["jsm_recorded_10002"], expected) == expected
    events = imported.where("fct_conversation_event", ticket_pk="jsm_recorded_10002")
    assert {event["event_type"]: event["body_text"][:22] for event in events} == {
        "comment_public": "Main order flow broken",
        "comment_private": "Lorem ipsum dolor sit ",
    }


def test_atlassians_comment_example_finds_its_issue_and_is_private(imported, samples):
    (note,) = imported.events("jsm_examples_10010", "comment_private")
    assert note["occurred_at_utc"] == utc("2021-01-17 12:34")
    assert note["body_text"].startswith("Lorem ipsum dolor")
    assert note["body_text"].endswith("posuere augue semper.")


def test_atlassians_changelog_examples_are_dated_by_seconds_and_by_text(imported, samples):
    sql = "select ticket_id, occurred_at from staging.base_jsm__changes where source_name = %s and record_id = '10001'"
    assert [tuple(imported.site.rows(sql, source)[0].values()) for source in ("jsm_examples", "jsm_recorded")] == [
        ("10100", utc("2017-04-13 08:00:29")),
        ("10000", utc("1970-01-18 06:27:50.429")),
    ]


def test_atlassians_sla_example(imported, samples):
    columns = "started_at, target_minutes, elapsed_minutes, is_breached"
    where = "ticket_id = '101102' and metric_raw = 'Time To First Response'"
    assert staged(imported, "sla_clocks", columns, "jsm_examples", where) == [
        (utc("2015-10-09 03:45:23"), 240, 7, False),
        (utc("2015-10-10 03:52:23"), 240, 323, True),
        (utc("2015-10-10 12:15:23"), 240, None, False),
    ]
    assert len(staged(imported, "sla_clocks", "clock_id", "jsm_examples")) == 9


def test_the_parent_is_the_issue_that_caused_it_or_else_the_one_above_it(imported):
    parents = [imported.tickets[f"jsm_linked_{number}"]["parent_ticket_pk"] for number in (1, 2, 3)]
    assert parents == [None, "jsm_linked_1", "jsm_linked_1"]


def test_a_renamed_request_type_or_project_reaches_issues_that_were_read_before(imported):
    names = {(row["form"], row["mailbox"]) for row in imported.where("fct_ticket", source_name="jsm_linked")}
    assert names == {("Report an outage", "Help desk")}
