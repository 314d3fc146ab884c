import pytest

from tests.support.site import VENDORS, pick
from tests.support.stories import utc
from tests.vendors.sfdc import fixtures
from tests.vendors.sfdc.builders import AGENT, CONTACT, QUEUE, TIER_2, sid

pytestmark = pytest.mark.skipif("sfdc" not in VENDORS, reason="sfdc is not among TICKET_ASSETS_TEST_VENDORS")
FIRST_RESPONSE, RESOLUTION = "first_response_minutes_calendar", "total_resolution_minutes_calendar"


def pk(number):
    return f"sfdc_{sid('500', number)}"


def at(time):
    return utc(f"2026-03-03 {time}")


def staged(imported, family, *columns, source="sfdc", **where):
    rows = imported.site.rows(f"select * from staging.stg_all__{family} where source_name = %s", source)
    chosen = [row for row in rows if pick(row, where) == where]
    return sorted((tuple(row[name] for name in columns) for row in chosen), key=str)


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "NOTE": {FIRST_RESPONSE: None, "external_number": "00000001", "channel": "portal", "reopen_count": 0},
        "NOTE_THEN_REPLY": {FIRST_RESPONSE: 120, "agent_reply_count": 1},
        "DEPARTED": {FIRST_RESPONSE: 30},
        "REOPENED": {"status_conformed": "open", "reopen_count": 1, "resolved_at_utc": None},
        "NO_REPLY": {"status_conformed": "closed", RESOLUTION: 75, "is_one_touch": True, FIRST_RESPONSE: None},
        "AUTOMATIC": {FIRST_RESPONSE: 40, "agent_reply_count": 1},
        "OUTBOUND": {FIRST_RESPONSE: 25},
        "AGED_OUT": {RESOLUTION: 180, "reopen_count": None},
        "UNTRACKED_CLOSE": {RESOLUTION: 180, "reopen_count": None},
        "SURVIVOR": {FIRST_RESPONSE: 45, "agent_reply_count": 1},
        "LATE_SURVIVOR": {FIRST_RESPONSE: 20, "agent_reply_count": 1},
        "SCOPED": {"status_conformed": "on_hold"},
        "UNSCOPED": {"status_conformed": "open", "assignee_user_pk": None, "team_pk": f"sfdc_{QUEUE}"},
        "ROUTED": {
            "status_conformed": "open",
            "priority_conformed": "high",
            "type": "problem",
            "first_assignment_at_utc": at("09:20"),
            "assignee_change_count": 0,
            "team_pk": f"sfdc_{TIER_2}",
        },
        "OWNED": {"first_assignment_at_utc": at("09:00"), "assignee_user_pk": f"sfdc_{AGENT}"},
        "OWN_ACCOUNT": {"account_pk": fixtures.ACCOUNT, "account_match_method": "external_id"},
        "CONTACTS_ACCOUNT": {"account_pk": fixtures.OTHER_ACCOUNT, "account_match_method": "external_id"},
        "ID_FIELD": {"account_pk": fixtures.ACCOUNT},
        "HOLIDAY": {"total_resolution_minutes_business": 120},
        "SUPPLIER": {FIRST_RESPONSE: 120, "agent_reply_count": 1},
        "FORM_MAILER": {FIRST_RESPONSE: 20, "agent_reply_count": 2},
        "PASSED_ON": {FIRST_RESPONSE: 20, "agent_reply_count": 2},
        "ONLY_OUTSIDE": {FIRST_RESPONSE: None, "agent_reply_count": None},
        "THEN_UNADDRESSED": {FIRST_RESPONSE: 45, "agent_reply_count": 1},
        "FORM_WITH_CONTACT": {FIRST_RESPONSE: 30, "agent_reply_count": 1},
        "COPIED": {FIRST_RESPONSE: 10},
        "COLLEAGUE": {FIRST_RESPONSE: 15},
        "SECOND_ADDRESS": {FIRST_RESPONSE: 25},
        "ONLY_INSIDE": {FIRST_RESPONSE: None, "agent_reply_count": 0},
        "UNPROMPTED": {FIRST_RESPONSE: None},
        "TRANSLATED": {"agent_wait_minutes_calendar": 240, "requester_wait_minutes_calendar": 60, RESOLUTION: 300},
        "WAITING": {"status_conformed": "on_hold", "priority_conformed": "urgent"},
        "CLOSED_WAITING": {"status_conformed": "closed", RESOLUTION: 180},
        "AI_HANDS_OVER": {"first_assignment_at_utc": at("09:41"), "assignee_change_count": 0},
        "CHAT": {
            "agent_reply_count": None,
            "ticket_url": "https://acme.my.salesforce.com/lightning/r/Case/500000000000027AAA/view",
        },
    }.items(),
)
def test_case(imported, name, expected):
    assert pick(imported.tickets[pk(getattr(fixtures, name))], expected) == expected


def test_an_opening_email_replaces_the_description_and_drafts_are_left_out(imported):
    events = imported.events(pk(fixtures.AUTOMATIC), "comment_public")
    assert [event["actor_is_bot"] for event in events] == [False, True, True, False, True, True, False]
    assert (events[0]["actor_user_pk"], events[-1]["body_text"]) == (f"sfdc_{CONTACT}", "Fixed & done")


def test_only_what_a_customer_sent_or_received_is_public(imported):
    def times(number, event_type):
        return [f"{event['occurred_at_utc']:%H:%M}" for event in imported.events(pk(number), event_type)]

    assert times(fixtures.SUPPLIER, "comment_public") == ["09:00", "11:00"]
    assert times(fixtures.SUPPLIER, "comment_private") == ["09:10", "09:20", "09:30", "09:40"]
    assert times(fixtures.FORM_WITH_CONTACT, "comment_private") == ["09:10"]
    assert times(fixtures.FLAGGED, "comment_public") == ["09:00", "09:30"]


def test_translated_priorities_are_read_by_their_api_names(imported):
    (event,) = imported.events(pk(fixtures.TRANSLATED), "priority_change")
    assert (event["from_value"], event["to_value"]) == ("Medium", "High")


@pytest.mark.parametrize("source", ["sfdc", "sfdc_no_profiles"])
@pytest.mark.parametrize(
    ("name", "handled_by", "handed_over", "first_response"),
    [
        ("AI_ALONE", "bot", None, None),
        ("AI_HANDS_OVER", "bot_then_human", "09:40", 42),
        ("AI_TO_QUEUE", "bot_then_human", "09:40", None),
        ("AI_AFTER_PERSON", "human", None, 10),
    ],
)
def test_agentforce_is_known_by_its_profile_or_its_emails(
    imported, source, name, handled_by, handed_over, first_response
):
    expected = {
        "handled_by": handled_by,
        "handed_over_at_utc": handed_over and at(handed_over),
        FIRST_RESPONSE: first_response,
    }
    assert pick(imported.tickets[f"{source}_{sid('500', getattr(fixtures, name))}"], expected) == expected


def test_where_emails_are_not_read_the_replies_to_an_emailed_case_are_unknown(imported):
    counts = [imported.tickets[f"sfdc_no_emails_{sid('500', number)}"]["agent_reply_count"] for number in (1, 2)]
    assert counts == [None, 1]


def test_owner_changes_are_read_from_the_rows_with_ids(imported):
    events = imported.events(pk(fixtures.ROUTED), "assignment_change")
    assert [(e["assigned_to"], e["to_value"]) for e in events] == [("team", QUEUE), ("team", TIER_2), ("user", AGENT)]


def test_an_escalation_outlasts_its_cleared_flag(imported):
    assert staged(imported, "tickets", "ticket_id", is_escalated_native=True) == [(sid("500", fixtures.ROUTED),)]


def test_a_case_from_before_the_flag_is_seen_to_be_tracked_may_have_been_escalated(imported):
    earlier = [row for row in imported.where("fct_ticket", source_name="sfdc") if row["created_at_utc"] < at("09:30")]
    assert {row["is_escalated"] for row in earlier} == {True, None}


def test_merges_follow_chains_and_deleted_cases_leave(imported):
    found = {
        number: pick(
            imported.one("bridge_ticket_xref", source_name="sfdc", external_id=sid("500", number)),
            ("disposition", "ticket_pk"),
        )
        for number in (fixtures.LOSER, fixtures.MIDDLE, fixtures.DELETED)
    }
    merged = {"disposition": "merged", "ticket_pk": pk(fixtures.SURVIVOR)}
    deleted = {"disposition": "deleted", "ticket_pk": None}
    assert found == {fixtures.LOSER: merged, fixtures.MIDDLE: merged, fixtures.DELETED: deleted}
    assert [event["occurred_at_utc"] for event in imported.events(pk(fixtures.SURVIVOR), "merge")] == [at("14:00")] * 2


def test_a_stale_is_violated_is_no_verdict(imported):
    def clocks(number):
        columns = ("metric_raw", "due_at", "is_breached", "is_paused")
        return staged(imported, "sla_clocks", *columns, ticket_id=sid("500", number))

    assert clocks(fixtures.CLOCKS) == [
        ("Close Case", at("17:00"), None, False),
        ("First Response", at("10:00"), True, False),
    ]
    assert clocks(fixtures.DEPARTED) == [("First Response", at("09:30"), False, False)]
    assert clocks(fixtures.STOPPED) == [("First Response", at("10:10"), None, True)]
    pauses = staged(imported, "sla_pauses", "paused_at", "resumed_at")
    assert pauses == [(at("09:10"), at("09:20")), (at("09:40"), None)]


def test_midnight_to_midnight_is_open_and_null_is_closed(imported):
    def shifts(schedule):
        return sorted(staged(imported, "schedules", "start_minute", "end_minute", schedule_id=schedule))

    assert shifts(fixtures.ALWAYS) == [(day * 1440, day * 1440 + 1440) for day in range(7)]
    assert shifts(fixtures.OFFICE) == [(540, 1020), (1980, 2460), (3420, 3900), (4860, 5340), (6300, 6780)]


def test_holidays_recur_on_the_hours_that_the_settings_link(imported):
    days = {}
    for name, start in staged(imported, "holidays", "name", "starts_at", schedule_id=fixtures.OFFICE):
        days.setdefault(name, set()).add(str(start.date()))
    assert days == {
        "Christmas": {"2023-12-25", "2024-12-25", "2025-12-25"},
        "Thanksgiving": {"2025-11-27", "2026-11-26"},
        "Quarter end": {"2025-03-31", "2025-06-30"},
        "Month end": {"2025-01-31", "2025-02-28"},
        "Training": {"2025-09-01", "2025-09-05", "2025-09-15", "2025-09-19"},
        "Move": {"2025-08-01", "2025-08-03", "2025-08-05"},
        "Summer": {"2025-08-08", "2025-08-11"},
        "Stocktake": {"2025-06-02"},
    }
    partial = staged(imported, "holidays", "starts_at", "ends_at", schedule_id=fixtures.ALWAYS)
    assert partial == [(utc("2025-06-02 13:00"), utc("2025-06-02 15:00"))]


def test_custom_fields(imported):
    kinds = staged(imported, "fields", "field_id", "field_type")
    assert kinds == [("Areas__c", "multi_select"), ("Paid__c", "boolean"), ("Seats__c", "number")]
    assert staged(imported, "field_options", "option_value", "label") == [("Web app", "The web app")]
    columns = ("field_id", "value_index", "value_text")
    assert staged(imported, "field_values", *columns, ticket_id=sid("500", fixtures.FIELDS)) == [
        ("Areas__c", 1, "Web app"),
        ("Areas__c", 2, "Billing, plans"),
        ("Paid__c", None, "false"),
        ("Seats__c", None, "5"),
    ]


def test_recorded_responses(imported, samples):
    contacts = dict(staged(imported, "users", "user_id", "organization_id", source="sfdc_recorded"))
    assert (len(contacts), contacts["003ak000003dQCGAA2"]) == (20, "001ak00000OKNPHAA5")
    assert imported.one("bridge_ticket_xref", external_id="a00D0000008pQRAIA2")["disposition"] == "deleted"
    assert len(imported.site.rows("select id from raw_sfdc.case_fields where source = 'sfdc_recorded'")) == 35
    assert staged(imported, "fields", "field_id", source="sfdc_recorded") == []


def test_a_record_type_is_excluded_by_either_spelling_of_its_id_or_by_name(imported):
    rows = imported.where("bridge_ticket_xref", source_name="sfdc_record_types")
    assert [row["disposition"] for row in sorted(rows, key=lambda row: row["external_id"])] == [
        *["excluded"] * 3,
        "live",
    ]
    assert imported.one("fct_ticket", source_name="sfdc_record_types")["form"] == "Support"


def test_a_case_names_its_parent(imported):
    assert imported.tickets[pk(fixtures.CHILD)]["parent_ticket_pk"] == pk(fixtures.REQUEUED)


def test_a_case_keeps_its_queue_as_its_team_until_it_enters_another(imported):
    stays = sorted(
        imported.where("fct_ticket_assignment", ticket_pk=pk(fixtures.REQUEUED)), key=lambda row: row["stay_number"]
    )
    first, agent = f"sfdc_{QUEUE}", f"sfdc_{AGENT}"
    assert [(row["team_pk"], row["assignee_user_pk"], row["started_at_utc"]) for row in stays] == [
        (first, None, at("09:00")),
        (first, agent, at("09:10")),
        (first, None, at("09:30")),
        (first, agent, at("09:35")),
        (f"sfdc_{TIER_2}", None, at("10:00")),
    ]
    moves = {"ticket_id": sid("500", fixtures.REQUEUED), "event_type": "team_change"}
    assert staged(imported, "conversations", "from_value", "to_value", **moves) == [(QUEUE, TIER_2)]


def test_who_held_a_case_is_unknown_where_owners_are_not_tracked(imported):
    ticket = imported.one("fct_ticket", source_name="sfdc_record_types")
    assert (ticket["reopen_count"], ticket["team_change_count"]) == (0, None)
    assert imported.where("fct_ticket_assignment", ticket_pk=ticket["ticket_pk"]) == []
