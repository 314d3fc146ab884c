"""Freshdesk's quirks, by hand and as recorded. Hand-written tickets open on Monday 2 November 2026 at 09:00."""

ACCOUNT = "0015g00000FreshAAB"
ACCOUNTS = [f"{ACCOUNT},Fresh Produce,fresh-produce.example"]
SETTINGS = {
    "sources": {
        "freshdesk": {"base_url": "https://acme.freshdesk.com", "status_map": {"Waiting on Third Party": "on_hold"}},
        "freshdesk_recorded": {"vendor": "freshdesk"},
        "freshdesk_newer": {"vendor": "freshdesk"},
        "freshdesk_linked": {"vendor": "freshdesk"},
        "freshdesk_tuned": {"vendor": "freshdesk", "paused_statuses": [8], "merge_notes": "Zusammengeführt mit"},
    }
}
AGENT, OTHER_AGENT, FORMER_AGENT, CUSTOMER = 1, 2, 3, 100
LATE_REPLY, PENDING, ON_THIRD_PARTY, CUSTOM_STATUS, CHANGING, RESOLVED_THEN_CLOSED, REOPENED = range(1, 8)
LOSER, SURVIVOR, QUOTES_A_MERGE, NOISY, OUTBOUND, WEB_CHAT, NO_MESSAGES, TRASHED, SPAM, EMBEDDED = range(8, 18)
CLOSED_AGAIN, SECOND_LOSER, NEXT_REPLY = range(18, 21)
FREDDY = 50
BOT_HOLDS, BOT_SOLVES, HANDED_OVER, HANDED_OVER_UNSEEN, PARKED = range(1, 6)
AUTO_REPLY, RESTORED, MALFORMED, BACKDATED = range(6, 10)
ROUND_ROBIN, ROUND_ROBIN_SEEN, REASSIGNED, PARKED_AFTER_FORMER_AGENT, FORMER_AGENTS = range(10, 15)
BEFORE_EDIT, AFTER_EDIT, BEFORE_ANY_VERSION, UNDATED_EDIT = range(15, 19)
PARENT, CHILD, TRACKER, RELATED, UNLINKED = range(1, 6)
MERGE_NOTE = "This ticket is closed and merged into ticket"


def when(time):
    return f"2026-11-02T{time}:00Z"


def ticket(number, status=2, updated="09:00", stats=None, **fields):
    return {
        "id": number,
        "status": status,
        "priority": 1,
        "source": 1,
        "requester_id": CUSTOMER,
        "requester": {"id": CUSTOMER, "name": "Kim", "email": "Kim@customer.example"},
        "description_text": "Help.",
        "created_at": when("09:00"),
        "updated_at": when(updated),
        "fr_due_by": when("10:00"),
        "due_by": when("17:00"),
        "is_escalated": False,
        "stats": {name: when(time) for name, time in {"status_updated_at": "09:00", **(stats or {})}.items()},
        **fields,
    }


def replied(time, last=None):
    return {"first_responded_at": time, "agent_responded_at": last or time}


def solved(time, closed=None):
    return {"resolved_at": time, "status_updated_at": closed or time, **({"closed_at": closed} if closed else {})}


def message(number, time, by=AGENT, text="Hello.", **fields):
    return {
        "id": number * 10_000 + int(time.replace(":", "")),
        "ticket_id": number,
        "user_id": by,
        "body_text": text,
        "private": False,
        "incoming": by == CUSTOMER,
        "source": 0,
        "created_at": when(time),
        **fields,
    }


def policy(number, name, respond, resolve):
    target = {"respond_within": respond, "resolve_within": resolve, "business_hours": False}
    return {"id": str(number), "name": name, "active": True, "position": number, "sla_target": {"priority_1": target}}


VALUES = {"cf_area": "API", "seats": 0, "cf_ok": False, "cf_os": ["Web", "iOS"], "cf_city": "Oslo", "cf_none": None}
TICKETS = [
    ticket(LATE_REPLY, stats=replied("11:00"), company_id=5, group_id=7, custom_fields=VALUES),
    ticket(PENDING, 3, stats={"pending_since": "09:30", "status_updated_at": "09:30"}),
    ticket(ON_THIRD_PARTY, 7, stats={"status_updated_at": "09:40"}),
    ticket(CUSTOM_STATUS, 8, due_by=when("16:00")),
    ticket(CHANGING, responder_id=AGENT, tags=["a", "b"]),
    ticket(RESOLVED_THEN_CLOSED, 4, "10:00", solved("10:00")),
    ticket(REOPENED, 2, "11:00", {"resolved_at": "10:00", "reopened_at": "11:00"}),
    ticket(LOSER, 5, "14:00", {**replied("09:05"), **solved("14:00", "14:00")}),
    ticket(SECOND_LOSER, 5, "14:00", {**replied("09:07"), **solved("14:00", "14:00")}),
    ticket(SURVIVOR, 2, "14:00", replied("09:45")),
    ticket(QUOTES_A_MERGE, 5, "14:00", solved("14:00", "14:00")),
    ticket(NOISY, stats=replied("09:30")),
    ticket(OUTBOUND, source=10, responder_id=AGENT, stats=replied("10:20")),
    ticket(WEB_CHAT, source=15, stats=replied("09:03")),
    ticket(NO_MESSAGES, stats=replied("09:25")),
    ticket(TRASHED, deleted=True),
    ticket(SPAM, spam=True),
    ticket(EMBEDDED, stats=replied("09:10", "12:00"), conversations=[message(EMBEDDED, f"09:1{n}") for n in range(10)]),
    ticket(CLOSED_AGAIN, 5, "15:00", {**solved("10:00", "15:00"), "reopened_at": "11:00"}),
    ticket(NEXT_REPLY, stats={**replied("09:10"), "requester_responded_at": "12:00"}, nr_due_by=when("13:00")),
]
LATER_VERSIONS = [
    ticket(CHANGING, 5, "16:00", solved("12:00", "15:00"), priority=4, responder_id=OTHER_AGENT, tags=["b", "c"]),
    ticket(RESOLVED_THEN_CLOSED, 5, "15:00", solved("10:00", "15:00"), responder_id=AGENT),
]
MESSAGES = [
    message(LATE_REPLY, "09:10", private=True, source=2),
    message(LATE_REPLY, "11:00"),
    message(LOSER, "14:00", text=f"{MERGE_NOTE} {SURVIVOR}.\n2 more lines", private=True, source=2),
    message(SECOND_LOSER, "09:07"),
    message(SECOND_LOSER, "14:00", text=f"{MERGE_NOTE} #{SURVIVOR}", private=True, source=2),
    message(SURVIVOR, "09:05", text="Moved."),
    message(SURVIVOR, "09:07", text="Copied."),
    message(SURVIVOR, "09:45"),
    message(SURVIVOR, "14:00", text=f"Merged from ticket {LOSER}", source=2),
    message(QUOTES_A_MERGE, "10:00", CUSTOMER, f"{MERGE_NOTE} {SURVIVOR}"),
    message(NOISY, "09:01", auto_response=True),
    message(NOISY, "09:02", automation_id=4),
    message(NOISY, "09:03", source=8),
    message(NOISY, "09:30", FORMER_AGENT, None, body="<div>Fish &amp; chips</div>"),
    message(NOISY, "12:00", CUSTOMER, source=6),
    message(OUTBOUND, "10:00", CUSTOMER),
    message(OUTBOUND, "10:20"),
    message(WEB_CHAT, "09:00", CUSTOMER, "Help."),
    message(WEB_CHAT, "09:03"),
    message(NEXT_REPLY, "09:10"),
    message(NEXT_REPLY, "12:00", CUSTOMER),
]
FIELDS = [
    {"id": 1, "type": "default_status", "choices": {"7": ["Waiting on Third Party", "Open"], "8": ["Triage", "Open"]}},
    {"id": 2, "type": "custom_dropdown", "name": "cf_area", "label": "Area", "choices": ["API", "Billing"]},
    {"id": 3, "type": "custom_number", "name": "seats", "label": "Seats"},
    {"id": 4, "type": "custom_checkbox", "name": "cf_ok", "label": "OK"},
    {"id": 5, "type": "custom_multi_select_dropdown", "name": "cf_os", "label": "OS"},
    {
        "id": 6,
        "type": "nested_field",
        "name": "cf_country",
        "label": "Country",
        "choices": {"Norway": ["Oslo"]},
        "nested_ticket_fields": [{"id": 60, "name": "cf_city", "label": "City"}],
    },
]
WEEK = {
    "monday": {"start_time": "12:30 pm", "end_time": "11:59 pm"},
    "sunday": {"start_time": "12:00 am", "end_time": "9:15 am"},
}
RECORDS = {
    "conversations": MESSAGES,
    "ticket_fields": FIELDS,
    "statuses": {"choices": [{"id": 7, "stop_sla_timer": True}, {"id": 8, "stop_sla_timer": False}]},
    "sla_policies": [policy(1, "VIP", 900, 3600), policy(2, "Standard", 3600, 28800)],
    "companies": [{"id": 5, "name": "FP", "custom_fields": {"cf_salesforce_account_id": ACCOUNT[:15]}}],
    "groups": [{"id": 7, "name": "Nights", "business_hour_id": 9}],
    "business_hours": [{"id": "9", "is_default": False, "time_zone": "Berlin", "business_hours": WEEK}],
    "satisfaction_ratings": [
        {"id": number, "ticket_id": number, "ratings": {"default_question": rating}}
        for number, rating in ((1, 103), (2, 100), (3, -103), (4, -101))
    ],
}
RECORDED = {
    "tickets": ("tickets", "tickets.no_include"),
    "conversations": ("tickets_22_conversations",),
    "satisfaction_ratings": ("surveys_satisfaction_ratings",),
    **{
        name: (name,)
        for name in ("agents", "business_hours", "companies", "contacts", "groups", "sla_policies", "ticket_fields")
    },
}


def survey(key, highest, updated=None):
    questions = [
        None,
        {"id": "Q_1", "type": "range", "question_identifier": "CSAT", "scale": {"min": 1, "max": highest}},
        {"id": "Q_2", "type": "range", "scale": {"min": 0, "max": 10}},
    ]
    return {"id": key, "questions": questions, "updated_at": updated and when(updated)}


def response(number, survey_id, time="12:00", **answers):
    """Each survey numbers its own responses and questions."""
    given = [{"question_id": question, "value": value} for question, value in answers.items()]
    return {"id": time, "survey_id": survey_id, "ticket_id": number, "answers": given, "created_at": when(time)}


def _load_newer(importer):
    """An account with Freddy and the newer surveys."""
    tickets = [
        ticket(BOT_HOLDS, 9000, "09:01", responder_id=FREDDY),
        ticket(BOT_SOLVES, 4, "09:05", solved("09:05"), responder_id=FREDDY),
        ticket(HANDED_OVER, 2, "09:42", {**replied("09:42"), "status_updated_at": "09:40"}, responder_id=AGENT),
        ticket(HANDED_OVER_UNSEEN, 4, "11:00", {**replied("09:42"), **solved("11:00")}, responder_id=AGENT),
        ticket(PARKED, 9000, "10:00", {**replied("09:30"), "status_updated_at": "10:00"}, responder_id=AGENT),
        ticket(AUTO_REPLY),
        ticket(RESTORED, updated="09:10", deleted=True),
        ticket(MALFORMED, stats=replied("09:30"), tags="vip", custom_fields=[None], requester=7),
        {**ticket(BACKDATED, 4), "stats": {"resolved_at": "2025-11-02T09:00:00Z"}},
        ticket(ROUND_ROBIN_SEEN, 9000, "09:01", responder_id=AGENT),
        ticket(REASSIGNED, 9000, "09:01"),
        ticket(PARKED_AFTER_FORMER_AGENT, 9000, "10:00", {**replied("09:30"), "status_updated_at": "10:00"}),
        ticket(FORMER_AGENTS, 4, "11:00", {**replied("09:30"), **solved("11:00")}, responder_id=FORMER_AGENT),
        *map(ticket, (BEFORE_EDIT, AFTER_EDIT, BEFORE_ANY_VERSION, UNDATED_EDIT)),
    ]
    with_an_assignee = (ROUND_ROBIN, ROUND_ROBIN_SEEN, REASSIGNED)
    messages = [
        *(message(number, "09:01", FREDDY) for number in (BOT_HOLDS, BOT_SOLVES, HANDED_OVER, HANDED_OVER_UNSEEN)),
        *(message(number, "09:42") for number in (HANDED_OVER, HANDED_OVER_UNSEEN)),
        *(message(number, "09:30") for number in (PARKED, MALFORMED)),
        message(AUTO_REPLY, "09:01", auto_response=True),
        *(message(number, "09:01", FREDDY) for number in with_an_assignee),
        *(message(number, "09:30", FORMER_AGENT) for number in (PARKED_AFTER_FORMER_AGENT, FORMER_AGENTS)),
    ]
    responses = [
        response(BOT_SOLVES, "five", Q_2=10, Q_1=4),
        response(HANDED_OVER, "three", Q_1=2),
        response(HANDED_OVER_UNSEEN, "five", "13:00", Q_2=10),
        response(PARKED, "five", "14:00", Q_1=1),
        response(BEFORE_ANY_VERSION, "edited", "09:30", Q_1=3),
        response(BEFORE_EDIT, "edited", "12:00", Q_1=3),
        response(AFTER_EDIT, "edited", "14:00", Q_1=3),
        response(UNDATED_EDIT, "undated", Q_1=3),
    ]
    older = {"id": 1, "ticket_id": PARKED, "ratings": {"default_question": 103}, "created_at": when("11:00")}
    for stream, records in (
        ("tickets", tickets),
        ("tickets", [ticket(RESTORED, updated="09:20")]),
        ("tickets", [ticket(number, 4, "09:05", solved("09:05"), responder_id=AGENT) for number in with_an_assignee]),
        ("conversations", messages),
        ("agents", [{"id": AGENT}]),
        ("csat_surveys", {"data": [survey("five", 5), survey("three", 3)]}),
        ("csat_surveys", {"data": [survey("edited", 3, "10:00"), survey("undated", 3, "10:00")]}),
        ("survey_responses", {"data": responses}),
        ("csat_surveys", {"data": [survey("edited", 5, "13:00"), survey("undated", 5, "10:00")]}),
        ("satisfaction_ratings", [older]),
    ):
        importer.records("freshdesk_newer", stream, records)


def _load_linked(importer):
    tickets = [
        ticket(PARENT, association_type=1, associated_tickets_list=[CHILD], product_id=7, email_config_id=7, form_id=7),
        ticket(CHILD, association_type=2),
        ticket(TRACKER, association_type=3, associated_tickets_list=[RELATED]),
        ticket(RELATED, association_type=4, associated_tickets_list=[TRACKER]),
        ticket(UNLINKED),
    ]
    links = {CHILD: PARENT, UNLINKED: TRACKER}
    asked = survey("why", 5)
    choices = [{"value": key, "label": key.title()} for key in ("slow", "wrong")]
    asked["questions"] += [{"id": "Q_3", "choices": choices}, {"id": "Q_4", "choices": []}, {"id": "Q_5"}]
    responses = [
        response(PARENT, "why", "12:00", Q_2=7, Q_1=1, Q_3="wrong", Q_4=" ", Q_5="Call +1 202-555-0143"),
        response(CHILD, "why", "12:01", Q_1=1, Q_3=["slow", "wrong"], Q_4="First.", Q_5="Also."),
        response(TRACKER, "why", "12:02", Q_1=1, Q_3="slow", Q_4="Before."),
        response(TRACKER, "why", "12:03", Q_1=5),
    ]
    for stream, records in {
        "tickets": tickets,
        "associations": [{"id": key, "associated_tickets_list": [parent]} for key, parent in links.items()],
        "products": [{"id": 7, "name": "Kettles"}],
        "email_configs": [{"id": 7, "name": "Returns"}],
        "ticket_forms": [{"id": 7, "name": "report_a_fault", "title": "Report a fault"}],
        "csat_surveys": {"data": [asked]},
        "survey_responses": {"data": responses},
        "satisfaction_ratings": [
            {"id": 1, "ticket_id": RELATED, "ratings": {"default_question": 103}, "feedback": "Quick."}
        ],
    }.items():
        importer.records("freshdesk_linked", stream, records)


def load(importer):
    _load_linked(importer)
    _load_newer(importer)
    importer.records("freshdesk", "tickets", TICKETS)
    importer.records("freshdesk", "tickets", LATER_VERSIONS)
    for stream, records in RECORDS.items():
        importer.records("freshdesk", stream, records)
    importer.records("freshdesk_tuned", "tickets", [ticket(1, 3), ticket(2, 8), ticket(3, 5)])
    importer.records("freshdesk_tuned", "conversations", [message(3, "10:00", text="Zusammengeführt mit 1")])
    for stream, names in RECORDED.items():
        importer.samples("freshdesk_recorded", stream, *(f"freshdesk/{name}.json" for name in names))
