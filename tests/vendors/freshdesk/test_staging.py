import pytest

from tests.support.site import pick
from tests.support.stories import utc
from tests.vendors.freshdesk import fixtures


def at(time):
    return utc(f"2026-11-02 {time}")


def staged(imported, family, source="freshdesk"):
    return imported.site.rows(f"select * from staging.stg_all__{family} where source_name = %s", source)


def clocks(imported, source="freshdesk"):
    return {(int(row["ticket_id"]), row["clock_id"]): row for row in staged(imported, "sla_clocks", source)}


def changes(imported, number):
    events = [event for event in imported.events(f"freshdesk_{number}") if not event["event_type"].startswith("sla")]
    assert [event["is_inferred"] for event in events] == [False] + [True] * (len(events) - 1)
    return [(e["occurred_at_utc"], e["event_type"], e["from_value"], e["to_value"]) for e in events[1:]]


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (
            fixtures.LATE_REPLY,
            {"first_response_minutes_calendar": 120, "account_pk": fixtures.ACCOUNT, "csat_score": 1},
        ),
        # The group's hours open at 12:30 in Berlin, half an hour after the reply.
        (fixtures.LATE_REPLY, {"schedule_pk": "freshdesk_9", "first_response_minutes_business": 0}),
        (fixtures.PENDING, {"ticket_url": "https://acme.freshdesk.com/a/tickets/2", "csat_score": 0.5}),
        (fixtures.ON_THIRD_PARTY, {"status_raw": "7", "status_conformed": "on_hold", "csat_score": 0}),
        (fixtures.CUSTOM_STATUS, {"status_conformed": "other", "csat_raw": "-101", "csat_score": pytest.approx(1 / 3)}),
        (fixtures.CHANGING, {"resolved_at_utc": at("12:00"), "closed_at_utc": at("15:00"), "reopen_count": None}),
        (fixtures.CHANGING, {"first_assignment_at_utc": None, "assignee_change_count": None}),
        (fixtures.RESOLVED_THEN_CLOSED, {"is_one_touch": True, "first_assignment_at_utc": at("15:00")}),
        (fixtures.REOPENED, {"resolved_at_utc": None, "reopen_count": None}),
        (fixtures.CLOSED_AGAIN, {"resolved_at_utc": at("15:00")}),
        (fixtures.SURVIVOR, {"first_response_minutes_calendar": 45, "agent_reply_count": 1}),
        (fixtures.QUOTES_A_MERGE, {"status_conformed": "closed", "requester_email": "kim@customer.example"}),
        (fixtures.NOISY, {"first_response_minutes_calendar": 30, "agent_reply_count": 1}),
        (fixtures.OUTBOUND, {"first_response_minutes_calendar": 20, "channel": "email"}),
        (fixtures.WEB_CHAT, {"first_response_minutes_calendar": 3, "channel": "chat"}),
        (fixtures.NO_MESSAGES, {"first_response_minutes_calendar": 25, "agent_reply_count": None}),
        (fixtures.EMBEDDED, {"first_response_minutes_calendar": 10, "agent_reply_count": None}),
        (fixtures.SPAM, {"status_conformed": "spam"}),
    ],
)
def test_tickets_worked_by_hand(imported, number, expected):
    assert pick(imported.tickets[f"freshdesk_{number}"], expected) == expected


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (fixtures.BOT_HOLDS, {"handled_by": "bot", "status_conformed": "open", "first_response_at_utc": None}),
        (fixtures.BOT_SOLVES, {"handled_by": "bot", "is_one_touch": None, "csat_raw": "4", "csat_score": 0.75}),
        (fixtures.HANDED_OVER, {"handled_by": "bot_then_human", "handed_over_at_utc": at("09:40")}),
        (fixtures.HANDED_OVER, {"first_response_minutes_calendar": 42, "agent_reply_count": 1, "csat_score": 0.5}),
        # A later change of status has overwritten the time, and the one answer is not about satisfaction.
        (fixtures.HANDED_OVER_UNSEEN, {"handled_by": "bot_then_human", "handed_over_at_utc": None, "csat_score": None}),
        (fixtures.PARKED, {"handled_by": "human", "first_response_minutes_calendar": 30, "csat_score": 0}),
        (fixtures.ROUND_ROBIN, {"handled_by": "bot"}),
        (fixtures.ROUND_ROBIN_SEEN, {"handled_by": "bot"}),
        (fixtures.REASSIGNED, {"handled_by": "bot_then_human"}),
        (fixtures.PARKED_AFTER_FORMER_AGENT, {"handled_by": "human", "first_response_minutes_calendar": 30}),
        (fixtures.FORMER_AGENTS, {"handled_by": "human", "first_response_minutes_calendar": 30}),
        # Each answer is 3, on a scale that ended at 3 and was then edited to end at 5.
        (fixtures.BEFORE_EDIT, {"csat_score": 1}),
        (fixtures.AFTER_EDIT, {"csat_score": 0.5}),
        (fixtures.BEFORE_ANY_VERSION, {"csat_raw": "3", "csat_score": None}),
        (fixtures.UNDATED_EDIT, {"csat_score": 1}),
        (fixtures.AUTO_REPLY, {"handled_by": "human", "first_response_at_utc": None}),
        (fixtures.RESTORED, {"sla_first_response_breached": True, "sla_resolution_breached": True}),
        (fixtures.MALFORMED, {"first_response_minutes_calendar": 30, "tags_raw": []}),
        (fixtures.BACKDATED, {"total_resolution_minutes_calendar": None, "sla_resolution_breached": None}),
    ],
)
def test_freddy_the_newer_surveys_and_odd_tickets(imported, number, expected):
    assert pick(imported.tickets[f"freshdesk_newer_{number}"], expected) == expected


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (fixtures.PARENT, {"brand": "Kettles", "mailbox": "Returns", "form": "Report a fault"}),
        (fixtures.PARENT, {"parent_ticket_pk": None, "csat_comment": "Call [phone]", "csat_reason": "Wrong"}),
        (fixtures.CHILD, {"parent_ticket_pk": "freshdesk_linked_1", "csat_comment": "First.", "csat_reason": "Slow"}),
        (fixtures.TRACKER, {"parent_ticket_pk": None, "csat_score": 1, "csat_comment": None, "csat_reason": None}),
        (fixtures.RELATED, {"parent_ticket_pk": "freshdesk_linked_3", "csat_comment": "Quick."}),
        (fixtures.RELATED, {"is_csat_offered": None}),
        (fixtures.UNLINKED, {"parent_ticket_pk": None, "brand": None, "is_csat_offered": None}),
    ],
)
def test_names_parents_and_the_words_of_the_latest_rating(imported, number, expected):
    assert pick(imported.tickets[f"freshdesk_linked_{number}"], expected) == expected


def test_changes_between_syncs_are_inferred(imported):
    assert changes(imported, fixtures.CHANGING) == [
        (at("12:00"), "status_change", "2", "4"),
        (at("15:00"), "status_change", "4", "5"),
        (at("16:00"), "assignment_change", "1", "2"),
        (at("16:00"), "priority_change", "1", "4"),
        (at("16:00"), "tag_removed", "a", None),
        (at("16:00"), "tag_added", None, "c"),
    ]
    assert changes(imported, fixtures.REOPENED) == []


def test_a_ticket_first_seen_resolved_was_open_until_then(imported):
    periods = imported.site.rows(
        "select status_conformed, started_at from intermediate.int_status_periods where ticket_pk = %s order by 2",
        f"freshdesk_{fixtures.RESOLVED_THEN_CLOSED}",
    )
    expected = [("open", at("09:00")), ("resolved", at("10:00")), ("closed", at("15:00"))]
    assert [tuple(period.values()) for period in periods] == expected


def test_merged_and_trashed_tickets_leave_the_facts(imported):
    rows = [
        row
        for source in ("freshdesk", "freshdesk_tuned")
        for row in imported.where("bridge_ticket_xref", source_name=source)
    ]
    assert {
        (row["external_id"], row["disposition"], row["ticket_pk"]) for row in rows if row["disposition"] != "live"
    } == {
        (str(fixtures.LOSER), "merged", f"freshdesk_{fixtures.SURVIVOR}"),
        (str(fixtures.SECOND_LOSER), "merged", f"freshdesk_{fixtures.SURVIVOR}"),
        (str(fixtures.TRASHED), "deleted", None),
        ("3", "merged", "freshdesk_tuned_1"),
    }
    events = imported.events(f"freshdesk_{fixtures.SURVIVOR}", "comment_public")
    origins = {event["body_text"]: event["original_ticket_pk"] for event in events}
    assert origins["Moved."] == f"freshdesk_{fixtures.LOSER}"
    assert "Copied." not in origins


def test_only_the_exchange_with_the_customer_is_public(imported):
    events = imported.events(f"freshdesk_{fixtures.NOISY}", "comment_public")
    assert [event["actor_is_bot"] for event in events] == [False, True, True, False]
    assert events[-1]["body_text"] == "Fish & chips"
    assert len(imported.events(f"freshdesk_{fixtures.NOISY}", "comment_private")) == 2
    assert len(imported.events(f"freshdesk_{fixtures.WEB_CHAT}", "comment_public")) == 2


def test_a_reply_an_hour_after_its_deadline_is_a_breach(imported):
    expected = {"due_at": at("10:00"), "stopped_at": at("11:00"), "is_breached": True, "target_minutes": 60}
    assert pick(clocks(imported)[fixtures.LATE_REPLY, "first_response"], expected) == expected
    assert clocks(imported)[fixtures.NOISY, "first_response"]["is_breached"] is False


def test_a_ticket_weeks_past_its_deadline_is_paused_while_its_status_stops_the_timer(imported):
    found = clocks(imported)
    for number in (fixtures.PENDING, fixtures.ON_THIRD_PARTY):
        assert (found[number, "resolution"]["is_paused"], found[number, "resolution"]["is_breached"]) == (True, False)
    pauses = {(int(row["ticket_id"]), row["paused_at"]) for row in staged(imported, "sla_pauses")}
    assert pauses == {(fixtures.PENDING, at("09:30")), (fixtures.ON_THIRD_PARTY, at("09:40"))}
    tuned = clocks(imported, "freshdesk_tuned")
    assert [tuned[number, "resolution"]["is_paused"] for number in (1, 2)] == [False, True]


def test_running_clocks_have_no_verdict_and_only_a_policy_that_fits(imported):
    found = clocks(imported)
    running = {"stopped_at": None, "is_paused": False, "is_breached": None}
    for key, more in {
        (fixtures.REOPENED, "resolution"): {"policy_name": "Standard", "target_minutes": 480},
        (fixtures.CUSTOM_STATUS, "resolution"): {"policy_name": None, "target_minutes": None},
        (fixtures.NEXT_REPLY, "next_response"): {"started_at": at("12:00"), "due_at": at("13:00")},
    }.items():
        assert pick(found[key], running | more) == running | more


def test_custom_fields(imported):
    values = {(row["field_id"], row["value_text"]) for row in staged(imported, "field_values")}
    assert values == {("2", "API"), ("3", "0"), ("4", "false"), ("5", "Web"), ("5", "iOS"), ("60", "Oslo")}
    types = {row["field_id"]: row["field_type"] for row in staged(imported, "fields")}
    assert types == {"2": "select", "3": "number", "4": "boolean", "5": "multi_select", "6": "select", "60": "select"}
    assert sorted(row["label"] for row in staged(imported, "field_options")) == ["API", "Billing"]


def test_business_hours_around_noon_and_midnight(imported):
    periods = {(row["time_zone"], row["start_minute"], row["end_minute"]) for row in staged(imported, "schedules")}
    assert periods == {("Europe/Berlin", 750, 1440), ("Europe/Berlin", 8640, 9195)}


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (17, {"status_conformed": "open", "agent_reply_count": None, "first_response_at_utc": None}),
        (18, {"channel": "portal", "type": None, "assignee_user_pk": "freshdesk_recorded_1"}),
        (20, {"channel": "phone", "type": "question", "agent_reply_count": 0, "priority_conformed": "low"}),
        (21, {"status_conformed": "closed", "total_resolution_minutes_calendar": 0, "first_response_at_utc": None}),
        # 16:03:17 to 16:16:58 UTC, which is after three in the morning in Magadan.
        (22, {"first_response_minutes_calendar": 14, "first_response_minutes_business": 0, "agent_reply_count": 1}),
        (22, {"status_conformed": "pending", "type": "problem", "requester_email": "robin@example.com"}),
    ],
)
def test_recorded_tickets(imported, samples, number, expected):
    assert pick(imported.tickets[f"freshdesk_recorded_{number}"], expected) == expected


def test_recorded_deadlines_and_settings(imported, samples):
    found = clocks(imported, "freshdesk_recorded")
    verdicts = {key: (c["target_minutes"], c["is_paused"], c["is_breached"]) for key, c in found.items() if key[0] > 18}
    assert verdicts == {
        (20, "first_response"): (1440, False, None),
        (20, "resolution"): (4320, False, None),
        (21, "first_response"): (1440, False, False),
        (21, "resolution"): (4320, False, False),
        (22, "first_response"): (1440, False, False),
        (22, "resolution"): (4320, True, False),
    }
    assert (18, "first_response") not in found
    tickets = staged(imported, "tickets", "freshdesk_recorded")
    assert [row["ticket_id"] for row in tickets if row["is_escalated_native"]] == ["20"]
    assert [row["field_id"] for row in staged(imported, "fields", "freshdesk_recorded")] == ["category"]
    companies = {row["name"]: row["domains"] for row in staged(imported, "organizations", "freshdesk_recorded")}
    assert companies == {"Super Nova": "supernova;nova;super", "Poseidon": "poseidon"}


@pytest.mark.parametrize(
    ("number", "breached"),
    [(fixtures.LATE_REPLY, (True, True)), (fixtures.NOISY, (False, True)), (fixtures.PENDING, (False, False))],
)
def test_published_breaches_a_month_after_the_deadlines(imported, number, breached):
    ticket = imported.tickets[f"freshdesk_{number}"]
    assert (ticket["sla_first_response_breached"], ticket["sla_resolution_breached"]) == breached


def test_only_the_recorded_ticket_that_freshdesk_escalated_is_breached(imported, samples):
    columns = ("sla_first_response_breached", "sla_resolution_breached", "is_escalated")
    verdicts = {n: {imported.tickets[f"freshdesk_recorded_{n}"][column] for column in columns} for n in (20, 21, 22)}
    assert verdicts == {20: {True}, 21: {False}, 22: {False}}
