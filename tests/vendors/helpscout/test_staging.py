import pytest

from tests.support.site import pick
from tests.support.stories import utc
from tests.vendors.helpscout import fixtures

FIRST, RESOLUTION = "first_response_minutes_calendar", "total_resolution_minutes_calendar"


def staged(imported, family, columns, source="helpscout"):
    rows = imported.site.rows(f"select {columns} from staging.stg_all__{family} where source_name = %s", source)
    return {tuple(row.values()) for row in rows}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("NOT_REPLIES", {FIRST: 120, "agent_reply_count": 1, "reopen_count": 0, "priority_conformed": "normal"}),
        ("NOT_REPLIES", {"bot_csat_score": 0.0, "csat_score": None, "csat_comment": None, "is_csat_offered": None}),
        ("REOPENED", {"csat_comment": "Again?", "is_csat_offered": None, "bot_csat_score": None}),
        ("PAGED", {FIRST: 7, "agent_reply_count": 29}),
        ("NEWEST_ONLY", {FIRST: None, "agent_reply_count": None, "reopen_count": None}),
        ("REOPENED", {"reopen_count": 1, "resolved_at_utc": None, "first_resolved_at_utc": utc("2026-11-02 09:30")}),
        ("REOPENED", {"csat_raw": "okay", "csat_score": 0.5, "priority_conformed": "urgent"}),
        ("NO_REPLY", {FIRST: None, RESOLUTION: 120, "is_one_touch": True, "status_conformed": "resolved"}),
        ("NO_REPLY", {"priority_raw": "vip", "priority_conformed": "high", "csat_score": None}),
        ("OUTBOUND", {FIRST: 15, "agent_reply_count": 1, "channel": "email"}),
        ("CHAT", {FIRST: 3, "channel": "chat"}),
        ("HANDED_ON", {"assignee_user_pk": None, "team_pk": "helpscout_14"}),
        ("SURVIVOR", {FIRST: 45, "agent_reply_count": 1, "reopen_count": 0, "first_resolved_at_utc": None}),
        ("KEEPER", {FIRST: 50, "agent_reply_count": 1, "reopen_count": 0, "first_resolved_at_utc": None}),
        ("SPAM", {"status_conformed": "spam", "resolved_at_utc": None}),
        ("BY_PROPERTY", {"account_pk": "001HS0000000001YAA", "account_match_method": "external_id"}),
        ("BY_FIELD", {"account_pk": "001HS0000000002YAA", "account_match_method": "external_id"}),
        ("BY_ORGANIZATION", {"account_pk": "001HS0000000003YAA", "account_match_method": "email_domain"}),
        ("SAME_ID", {FIRST: 25, "requester_user_pk": "helpscout_customer_11"}),
        ("UNRECORDED_CLOSE", {RESOLUTION: 180, "requester_wait_minutes_calendar": None}),
        ("UNDELIVERED", {FIRST: 120, "agent_reply_count": 1}),
        ("UNPROMPTED", {FIRST: None}),
        ("LOST_CLOSE", {FIRST: 10, "reopen_count": None, "requester_wait_minutes_calendar": None}),
        ("MISSHAPEN", {FIRST: 10, "tags_raw": []}),
    ],
)
def test_answers_worked_by_hand(imported, name, expected):
    assert pick(imported.tickets[f"helpscout_{getattr(fixtures, name)}"], expected) == expected


def test_drafts_have_no_event_and_workflows_and_ai_agents_are_bots(imported):
    events = imported.events(f"helpscout_{fixtures.NOT_REPLIES}")
    assert [(event["event_type"], event["actor_is_bot"]) for event in events] == [
        *[("comment_public", False), ("comment_public", True), ("comment_public", True)],
        *[("comment_private", False), ("comment_private", False), ("comment_public", False)],
    ]
    assert events[-1]["body_text"] == "Fish & chips\nto go"
    (close,) = imported.events(f"helpscout_{fixtures.NO_REPLY}", "status_change")
    assert (close["from_value"], close["to_value"], close["actor_is_bot"]) == ("active", "closed", True)


def test_a_customers_thread_of_a_new_type_is_public(imported):
    assert len(imported.events(f"helpscout_{fixtures.NEW_TYPE}", "comment_public")) == 2


@pytest.mark.parametrize(
    ("number", "handled_by", "handed_over", "response", "is_breached"),
    [
        (fixtures.AI_ALONE, "bot", None, None, None),
        (fixtures.AI_ASSIGNED, "bot", None, None, None),
        (fixtures.AI_ROUTED, "bot_then_human", "09:40", 42, False),
        (fixtures.AI_SILENT, "bot_then_human", "09:40", 180, True),
    ],
)
def test_an_ai_agents_conversations(imported, number, handled_by, handed_over, response, is_breached):
    expected = {
        "handled_by": handled_by,
        "handed_over_at_utc": handed_over and utc(f"2026-11-02 {handed_over}"),
        FIRST: response,
        "sla_first_response_breached": is_breached,
    }
    assert pick(imported.tickets[f"helpscout_timed_{number}"], expected) == expected


def test_only_a_change_of_assignee_is_an_event(imported):
    events = imported.events(f"helpscout_{fixtures.HANDED_ON}", "assignment_change")
    assert [(event["assigned_to"], event["from_value"], event["to_value"]) for event in events] == [
        ("user", None, "11"),
        ("user", "11", None),
        ("team", None, "14"),
    ]


@pytest.mark.parametrize(
    ("loser", "survivor"), [(fixtures.UNSEEN_LOSER, fixtures.SURVIVOR), (fixtures.REDIRECTED, fixtures.KEEPER)]
)
def test_a_merged_conversations_threads_show_once_under_its_survivor(imported, loser, survivor):
    row = imported.one("bridge_ticket_xref", source_name="helpscout", external_id=str(loser))
    assert (row["disposition"], row["ticket_pk"]) == ("merged", f"helpscout_{survivor}")
    origins = [event["original_ticket_pk"] for event in imported.events(row["ticket_pk"], "comment_public")]
    assert sorted(origins) == sorted([f"helpscout_{loser}", row["ticket_pk"]] * 2)


def test_a_merge_is_dated_by_its_line_item(imported):
    (merge,) = imported.events(f"helpscout_{fixtures.SURVIVOR}", "merge")
    assert (merge["occurred_at_utc"], merge["actor_user_pk"]) == (utc("2026-11-02 14:00"), "helpscout_11")


@pytest.mark.parametrize(
    ("number", "disposition"),
    [(fixtures.DELETED, "deleted"), (fixtures.DRAFT, "internal"), (fixtures.FORWARD, "internal")],
)
def test_deleted_unsent_and_forwarded_conversations_stay_out(imported, number, disposition):
    row = imported.one("bridge_ticket_xref", source_name="helpscout", external_id=str(number))
    assert row["disposition"] == disposition
    assert f"helpscout_{number}" not in imported.tickets


def test_custom_fields_come_from_definitions_and_else_from_conversations(imported):
    assert staged(imported, "fields", "field_id, field_type") == {("1", "text"), ("2", "select"), ("3", "number")}
    assert staged(imported, "field_options", "field_id, option_value, label") == {("2", "201", "Plus")}
    assert staged(imported, "field_values", "field_id, value_text") == {("1", "001HS0000000002"), ("2", "201")}


def test_free_text_employers_are_organizations_and_placeholders_are_no_users(imported):
    assert staged(imported, "organizations", "name") == {("Scout Org",), ("Scout Buyer",)}
    staff = {row for row in staged(imported, "users", "user_id, role") if row[1] != "customer"}
    assert staff == {("11", "agent"), ("12", "agent"), ("13", "bot")}


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (123, {"external_number": "12", "requester_email": "rob@acme.com", "tags_raw": ["vip"], "channel": "email"}),
        # 22:46:22 to 14:07:23 the next day.
        (123, {"status_conformed": "resolved", RESOLUTION: 921, "assignee_user_pk": "helpscout_recorded_256"}),
        # 6 April 18:43:13 to 12 April 13:33:47.
        (700001, {RESOLUTION: 8331, "tags_raw": ["gat_laitini", "initial_tag", "pro", "vip"], "reopen_count": None}),
        (700001, {"first_response_at_utc": utc("2019-07-09 18:40:17"), "agent_reply_count": 1}),
        (700001, {"first_assignment_at_utc": None, "_source_updated_at": utc("2019-07-16 19:19:32")}),
        (868570854, {"status_conformed": "open", "channel": "api", "assignee_user_pk": None, "reopen_count": None}),
        (868570854, {"ticket_url": "https://secure.helpscout.net/conversation/868570854/191860"}),
        (2967917399, {"requester_email": "help@helpscout.com", "requester_user_pk": None, "tags_raw": []}),
        (2967917399, {"created_at_utc": utc("2025-06-12 12:29:49"), "channel": "portal", "resolved_at_utc": None}),
    ],
)
def test_recorded_conversations(imported, samples, number, expected):
    assert pick(imported.tickets[f"helpscout_recorded_{number}"], expected) == expected


def test_every_recorded_conversation_thread_and_field_is_there(imported, samples):
    assert len(imported.where("fct_ticket", source_name="helpscout_recorded")) == 8
    assert [event["body_text"] for event in imported.events("helpscout_recorded_700001")] == [
        *("This is a dummy thread.", "Hello, note!", "Sounds good!"),
        *["Hello, note!"] * 3,
    ]
    options = staged(imported, "field_options", "field_id, option_value, label", "helpscout_recorded")
    assert options == {("8", "8518", "Free"), ("6688", "33077", "Trial")}


def test_recorded_users_and_customers(imported, samples):
    assert staged(imported, "users", "user_id, email, role, organization_id", "helpscout_recorded") >= {
        ("856834", "p856834@example.com", "agent", None),
        ("customer_260118404", "p349911250@example.com", "customer", "name_example co"),
        ("customer_260060078", "p349839137@example.com", "customer", None),
    }
