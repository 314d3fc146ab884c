import pytest

from tests.support.site import pick
from tests.support.stories import utc


def on(time):
    return utc(f"2026-03-03 {time}")


def staged(imported, family, columns, where="1 = 1", source="intercom"):
    sql = (
        f"select {columns} from staging.stg_all__{family} where source_name = '{source}' and {where} order by {columns}"
    )
    return [tuple(row.values()) for row in imported.site.rows(sql)]


def disposition(imported, key, source="intercom"):
    row = imported.one("bridge_ticket_xref", source_name=source, external_id=key)
    return row["disposition"], row["ticket_pk"]


RESPONSE, RESOLUTION = "first_response_minutes_calendar", "total_resolution_minutes_calendar"
WORKED = {
    "assigned": {RESPONSE: 5, "agent_reply_count": 2, "first_assignment_at_utc": on("09:05"), "subject": "Q & A"},
    "botclose": {RESPONSE: 10, RESOLUTION: 120, "status_conformed": "resolved", "assignee_user_pk": None},
    "automatic": {RESPONSE: 120, "agent_reply_count": 1, "priority_conformed": "low", "team_pk": None},
    "outbound": {RESPONSE: 15, "reopen_count": 0},
    "sourceless": {RESPONSE: 20},
    "reopened": {"reopen_count": 1, RESOLUTION: None},
    "snoozed": {RESOLUTION: 240, "total_resolution_minutes_business": 120, "reopen_count": 0, "is_one_touch": True},
    "details": {
        "csat_score": 0.75,
        "tags_raw": ["b"],
        "requester_email": "kept@intercom-customer.example",
        "account_match_method": "external_id",
    },
    "same": {"status_raw": "resolved", RESOLUTION: 60, "agent_reply_count": 1, "subject": "Ticket title"},
    "linked": {"status_conformed": "on_hold", "business_minute_aging": 60, "agent_reply_count": 1, "type": "problem"},
    "asks": {"status_conformed": "open", "subject": "Q & A"},
    "alone": {"status_conformed": "pending", "first_response_at_utc": on("09:00:30"), "external_number": "#alone"},
    "shut": {"status_raw": "closed", RESOLUTION: 4320, "agent_wait_minutes_calendar": 4260},
    "shut_unseen": {"status_conformed": "resolved", RESOLUTION: None, "agent_wait_minutes_calendar": None},
    "retyped": {"form": "Defect"},
    "holed": {RESOLUTION: 180, "agent_wait_minutes_calendar": None, "reopen_count": None},
    "misshapen": {RESPONSE: 30, "tags_raw": [], "handled_by": "human"},
    "nulls": {"tags_raw": ["b"]},
    "sales": {"handled_by": "bot"},
    "searched": {"handled_by": "bot_then_human", "handed_over_at_utc": None, "csat_score": None},
    "grown": {RESPONSE: 7, "reopen_count": 0},
    "cut": {RESPONSE: 6, "reopen_count": None, "agent_reply_count": None},
}


@pytest.mark.parametrize("key", WORKED)
def test_answers_worked_by_hand(imported, key):
    assert pick(imported.tickets[f"intercom_{key}"], WORKED[key]) == WORKED[key]


def test_an_assignment_with_a_body_is_also_a_comment(imported):
    assert [(e["occurred_at_utc"], e["event_type"], e["body_text"]) for e in imported.events("intercom_assigned")] == [
        (on("09:00"), "comment_public", "Help."),
        (on("09:02"), "assignment_change", None),
        (on("09:05"), "comment_public", "On it."),
        (on("09:05"), "assignment_change", None),
        (on("09:40"), "comment_public", "Text."),
    ]


@pytest.mark.parametrize("key", ["twice", "elsewhere"])
def test_a_part_that_is_listed_twice_or_in_two_threads_is_one_event_in_each(imported, key):
    assert [event["body_text"] for event in imported.events(f"intercom_{key}", "comment_public")] == ["Help.", "Text."]


def test_a_close_by_a_bot_is_a_bots(imported):
    (close,) = imported.events("intercom_botclose", "status_change")
    assert (close["to_value"], close["actor_is_bot"], close["actor_is_agent"]) == ("closed", True, False)


def test_summaries_and_notes_are_private_and_plain_text_is_left_alone(imported):
    private = imported.events("intercom_automatic", "comment_private")
    assert [event["body_text"] for event in private] == ["Summary.", "a < b\nand c"]


def test_priority_and_tag_changes_come_from_event_details(imported):
    assert [(e["event_type"], e["from_value"], e["to_value"]) for e in imported.events("intercom_details")[1:]] == [
        ("priority_change", "none", "high"),
        ("tag_added", None, "b"),
        ("tag_removed", "a", None),
    ]


def test_a_move_from_a_state_to_itself_is_no_change(imported):
    moves = imported.events("intercom_same", "status_change")
    assert [(move["from_value"], move["to_value"]) for move in moves] == [("submitted", "resolved")]


def test_a_tickets_own_id_is_an_alias_with_no_merge_event(imported):
    assert disposition(imported, "alias") == ("merged", "intercom_linked")
    assert not imported.events("intercom_linked", "merge")


def test_back_office_and_tracker_tickets_are_internal(imported):
    assert [disposition(imported, key) for key in ("backoffice", "tracker")] == [("internal", None)] * 2


def test_a_merge_is_followed_only_where_one_survivor_fits(imported):
    assert disposition(imported, "loser") == ("merged", "intercom_survivor")
    assert disposition(imported, "unclear") == ("live", "intercom_unclear")
    unclear = imported.tickets["intercom_unclear"]
    assert (unclear["status_conformed"], unclear["resolved_at_utc"]) == ("closed", None)


def test_sla_parts_become_clocks_and_pauses(imported):
    columns = "metric_raw, target_minutes, started_at, stopped_at, breached_at, is_breached, is_paused"
    assert staged(imported, "sla_clocks", columns, "ticket_id = 'clocks'") == [
        ("first_reply_time", 30, on("09:00"), on("09:45"), on("09:30"), True, False),
        ("next_reply_time", 10, on("10:00"), on("10:05"), None, None, False),
        ("time_to_close", 240, on("09:00"), None, None, None, True),
    ]
    assert staged(imported, "sla_pauses", "clock_id, paused_at, resumed_at") == [("time_to_close", on("11:00"), None)]


def test_without_sla_parts_the_summary_is_the_verdict(imported):
    clocks = staged(imported, "sla_clocks", "policy_name, target_minutes, is_breached", "ticket_id = 'summary'")
    assert clocks == [("Old", None, True)]
    ticket = imported.tickets["intercom_summary"]
    assert (ticket["is_sla_breached"], ticket["sla_first_response_breached"]) == (True, None)


def test_attributes_are_fields_by_name(imported):
    assert staged(imported, "field_values", "ticket_id, field_id, value_text") == [
        ("alone", "Logs", "a.log"),
        ("alone", "Logs", "b.log"),
        ("details", "CX Score rating", "4"),
        ("details", "Due", "2026-03-03T12:00:00"),
    ]


RECORDED = {
    # A search result has no parts, so Intercom's figure stands in: 1726752145 less 1726752048 is 97 seconds.
    "5": {
        "subject": "What is return policy?",
        "created_at_utc": utc("2024-09-19 13:20:48"),
        "first_response_at_utc": utc("2024-09-19 13:22:25"),
        RESPONSE: 2,
        "status_conformed": "open",
        "priority_conformed": "low",
        "channel": "chat",
        "requester_email": "customer1@example.com",
        "ticket_url": "https://app.intercom.com/a/inbox/this_is_an_id1_that_should_be_at_least_40/inbox/conversation/5",
    },
    # Its one comment is the Operator's, and only its last part says `closed`.
    "503": {RESPONSE: None, "resolved_at_utc": utc("2025-02-21 12:44:17"), "tags_raw": ["Test tag"]},
    "515": {"status_conformed": "resolved", "resolved_at_utc": None, "team_pk": "intercom_recorded_5017691"},
    "456": {"status_conformed": "open", "assignee_user_pk": None, "reopen_count": 0, "subject": None},
}


@pytest.mark.parametrize("key", RECORDED)
def test_recorded_conversations(imported, samples, key):
    assert pick(imported.tickets[f"intercom_recorded_{key}"], RECORDED[key]) == RECORDED[key]


def test_recorded_tickets_are_internal_and_recorded_deletions_are_kept_account_of(imported, samples):
    found = [disposition(imported, key, "intercom_recorded")[0] for key in ("631", "633", "512", "513")]
    assert found == ["internal", "internal", "deleted", "deleted"]


def test_recorded_people_and_settings(imported, samples):
    def listed(family, columns, where="1 = 1"):
        return staged(imported, family, columns, where, "intercom_recorded")

    assert listed("users", "email, role", "is_active") == [
        ("admin7@example.com", "agent"),
        ("customer2@example.com", "customer"),
        ("customer3@example.com", "customer"),
    ]
    assert listed("organizations", "name, account_external_id") == [("IntercomQATest1", "remote_companies_scroll_2;")]
    assert listed("tags", "tag_id, name") == [("102", "Manual tag 1")]
    assert {("test 2", "text"), ("test list", "select"), ("name", "text")} <= set(listed("fields", "title, field_type"))
    assert {ticket["handled_by"] for ticket in imported.where("fct_ticket", source_name="intercom_recorded")} == {
        "human"
    }


def test_recorded_office_hours_repeat_their_exceptions_each_year(imported, samples):
    week = staged(imported, "schedules", "start_minute, end_minute, time_zone", source="intercom_recorded")
    assert week == [(540, 1020, "America/New_York"), (1980, 2460, "America/New_York")]
    in_2027 = "starts_at between '2027-01-01' and '2027-12-31'"
    assert staged(imported, "holidays", "starts_at, ends_at, is_open", in_2027, "intercom_recorded") == [
        (utc("2027-12-24"), utc("2027-12-25"), False),
        (utc("2027-12-24 09:00"), utc("2027-12-24 13:00"), True),
        (utc("2027-12-25"), utc("2027-12-26"), False),
    ]
