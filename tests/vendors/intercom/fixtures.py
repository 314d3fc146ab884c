"""Intercom's quirks, by hand and as recorded."""

from tests.vendors.intercom import cases
from tests.vendors.intercom.builders import (
    AGENT,
    BOT,
    CUSTOMER,
    OPERATOR,
    conversation,
    moved,
    part,
    reply,
    sla,
    ticket,
    when,
)

SETTINGS = {
    "sources": {
        "intercom": {},
        "intercom_recorded": {"vendor": "intercom"},
        "ic_cases": {"vendor": "intercom", **cases.POLICIES},
    }
}
ACCOUNTS = ["0015g0000Ic0001AAA,Intercom Customer,"]
TO_AGENT = {"type": "admin", "id": "1"}


def _messages():
    return [
        conversation(
            "assigned",
            part("09:02", "assignment", assigned_to={"type": "team", "id": "7"}),
            part("09:05", "assignment", body="<p>On it.</p>", assigned_to=TO_AGENT),
            reply("09:40"),
        ),
        conversation("botclose", reply("09:10"), part("11:00", "close", BOT), state="closed"),
        conversation(
            "automatic",
            reply("09:01", OPERATOR),
            reply("09:02", {**AGENT, "from_ai_agent": True}),
            part("09:03", "comment"),
            part("09:04", "conversation_summary", body="<p>Summary.</p>"),
            part("09:10", "note", body="a < b\nand c"),
            part("11:00", "comment", attachments=[{"name": "fix.pdf"}]),
        ),
        conversation(
            "outbound",
            part("09:00", "message_assignment", assigned_to=TO_AGENT, state="closed"),
            part("10:00", "open", CUSTOMER, "<p>Yes?</p>"),
            reply("10:15"),
            by=AGENT,
            statistics={"first_contact_reply_at": when("10:00")},
        ),
        conversation("sourceless", reply("09:00", CUSTOMER), reply("09:20"), source=None),
        conversation("reopened", part("10:00", "close"), reply("11:00", CUSTOMER), statistics={"count_reopens": 0}),
        conversation(
            "snoozed",
            part("10:00", "snoozed"),
            part("12:00", "timer_unsnooze", BOT),
            part("13:00", "close"),
            state="closed",
        ),
        conversation(
            "details",
            part("09:10", "priority_changed", event_details={"previous_priority": "none", "current_priority": "high"}),
            part("09:20", "conversation_tags_updated", event_details={"tags_added": ["b"], "tags_removed": ["a"]}),
            priority="high",
            tags={"tags": [{"id": "2", "name": "b"}]},
            conversation_rating={"rating": 4},
            contacts={"contacts": [{"id": "vanished"}]},
            company={"id": "co1", "name": "Unlisted", "company_id": "0015g0000Ic0001"},
            custom_attributes={"Due": when("12:00"), "CX Score rating": 4, "Empty": None},
        ),
    ]


def _overlaps():
    answer = reply("09:30")
    states = [moved("09:00", "submitted", "submitted"), moved("10:00", "submitted", "resolved")]
    conversations = [
        conversation("same", answer, ticket={"id": "same"}),
        conversation("linked", reply("09:30"), part("10:00", "snoozed"), state="snoozed", ticket={"id": "alias"}),
        conversation("asks", ticket={"id": "backoffice", "state": "resolved"}),
        conversation("tracker"),
    ]
    tickets = [
        ticket("same", "resolved", answer, *states, moved("11:00", "resolved", "resolved")),
        ticket("alias", "in_progress", moved("09:10", "submitted", "in_progress"), reply("09:30")),
        ticket("backoffice", "resolved", category="Back-office"),
        ticket("tracker", "submitted", category="Tracker"),
        ticket(
            "alone",
            "",
            reply("09:00:30"),
            moved("09:45", "submitted", "waiting_on_customer"),
            ticket_state="waiting_on_customer",
            ticket_attributes={"_default_description_": "It broke.", "Logs": [{"name": "a.log"}, {"name": "b.log"}]},
        ),
    ]
    return conversations, tickets


def _oddities():
    waits = moved("10:00", "submitted", "waiting_on_customer")
    shared = reply("09:30")
    misshapen = dict.fromkeys(("tags", "contacts", "custom_attributes", "statistics", "ai_agent", "ticket"), 7)
    searched = cases.with_fin("searched", "assumed_resolution", statistics={"first_admin_reply_at": when("09:30")})
    del searched["conversation_parts"]
    conversations = [
        conversation("misshapen", reply("09:30"), **misshapen),
        conversation(
            "nulls",
            part("09:20", "conversation_tags_updated", event_details={"tags_added": [None], "tags_removed": 7}),
            tags={"tags": [None, {"id": "2", "name": "b"}, 7]},
        ),
        conversation("twice", shared, shared),
        conversation("elsewhere", shared),
        conversation("sales", reply("09:01", BOT), sales_agent_participated=True, sales_agent={"outcome": None}),
        searched,
    ]
    tickets = [
        ticket("shut", "waiting_on_customer", waits, part("03-06 09:00", "close"), open=False),
        ticket("shut_unseen", "waiting_on_customer", waits, open=False),
        ticket("retyped", "submitted", ticket_type={"id": "3", "name": "Bug Report"}),
        ticket("holed", "resolved", waits, moved("12:00", "in_progress", "resolved")),
    ]
    return conversations, tickets


def _merges():
    def side(key, time, kind, **more):
        state = "closed" if kind == "secondary" else "open"
        return conversation(key, part(time, f"merged_{kind}_conversation"), state=state, **more)

    return [
        side("loser", "14:00:00", "secondary"),
        side("survivor", "14:00:01", "primary"),
        side("stranger", "14:00:00", "primary", contacts={"contacts": [{"id": "c2"}]}),
        side("unclear", "15:00", "secondary"),
        *(side(key, "15:00", "primary") for key in ("either", "other")),
    ]


def _clocks():
    targets = {"first_reply_time": 1800, "next_reply_time": 600, "time_to_close": 14400, "resolution_time": None}
    return [
        conversation(
            "clocks",
            sla("09:00", "applied_by_rule", sla_definition=targets),
            sla("09:30", "target_missed", sla_target_type="first_reply_time"),
            reply("09:45"),
            reply("10:00", CUSTOMER),
            reply("10:02", CUSTOMER),
            reply("10:05"),
            sla("11:00", "paused"),
            sla_applied={"sla_name": "Gold", "sla_status": "missed"},
        ),
        conversation("summary", sla_applied={"sla_name": "Old", "sla_status": "missed"}),
    ]


def _long(key, parts, counted):
    return conversation(
        key, *parts, statistics={"count_conversation_parts": counted, "first_admin_reply_at": when("09:06")}
    )


def load(importer):
    long = [reply("09:07"), *(reply(f"{10 + n // 60}:{n % 60:02d}", CUSTOMER) for n in range(500))]
    overlapping, tickets = _overlaps()
    odd, odd_tickets = _oddities()
    conversations = [*_messages(), *overlapping, *odd, *_merges(), *_clocks()]
    versions = [_long("grown", long[:300], 300), _long("grown", long[1:], 501), _long("cut", long[1:], 501)]
    importer.records("intercom", "conversations", [*conversations, *versions])
    importer.records("intercom", "tickets", [*tickets, *odd_tickets])
    importer.records("intercom", "ticket_types", [{"id": "3", "name": "Defect"}])
    importer.records("intercom", "contacts", [{"id": "c2", "email": "Kept@intercom-customer.example"}])
    importer.records("intercom", "merged_contacts", [{"id": "vanished", "merged_into": "c2"}])
    importer.records("intercom", "conversation_attributes", [{"id": 1, "name": "Due", "data_type": "datetime"}])
    for stream, records in cases.RECORDS.items():
        importer.records("ic_cases", stream, records)

    for stream, *names in (
        ("conversations", "conversations_id", "conversations_id_merge", "conversations_deleted"),
        ("conversations", "conversations_search", "conversations_search.recorded"),
        ("tickets", "tickets_id", "tickets_search"),
        ("contacts", "contacts.first_page.recorded", "contacts.last_page.recorded"),
        ("companies", "companies_scroll"),
        ("conversation_attributes", "conversations_attributes"),
        ("office_hours_exceptions", "office_hours_schedules_id_office_hours_exceptions"),
        *((name, name) for name in ("admins", "teams", "tags", "ticket_types", "office_hours_schedules", "me")),
    ):
        importer.samples("intercom_recorded", stream, *(f"intercom/{name}.json" for name in names))
