"""HubSpot's quirks, by hand and as recorded."""

from tests.vendors.hubspot import builders as b
from tests.vendors.hubspot.builders import message, question, revisions, thread, ticket, when

SETTINGS = {
    "sources": {
        "hubspot": {"scoped_status_maps": {"7": {"71": "on_hold"}}, "status_map": {"Solved": "resolved"}},
        "hubspot_odd": {"vendor": "hubspot", "type_map": {"Outage, partial": "incident"}},
        "hubspot_recorded": {"vendor": "hubspot"},
        "hubspot_pipelines": {"vendor": "hubspot", "exclude": [{"forms": ["7", "onboarding"]}]},
    }
}
ACCOUNT = "001000000000HUBAA2"
ACCOUNTS = [f"{ACCOUNT},Hub Works,hub-works.example"]
PRIMARY, SECONDARY, MINTED, KEEPER, ABSORBED, ARCHIVED, NOT_REPLIES, LOGGED, LONG_HISTORY, MIGRATED = range(1, 11)
CUSTOM_STAGE, SLA, PAUSED, FIELDS, SPAM, NO_MESSAGES, FORMER_AGENT, SOLVED, REOPENED = range(11, 20)
NEVER_LOADED = 99
# The tickets of `hubspot_odd`.
CLOSED_WAITING = 30
LABELLED, FORWARDED, SUPPLIER, SUPPLIER_THREAD, COLLEAGUE, NEW_ADDRESS, OUTBOUND, DELETED_STAGE, GAP = range(1, 10)
AI_ALONE, AI_ESCALATED, AI_REASSIGNED, AI_OVERTAKEN, AI_LATE, CHAT_BOT, UNDATED_ESCALATION = range(10, 17)
TRANSLATED, EARLY_REPLY, MALFORMED, WROTE_AGAIN = range(17, 21)
FORM_MAILER, PASSED_ON, ONLY_OUTSIDE, AI_QUICK_OWNER, AI_OWNED, AI_OWNED_CLOSED = range(40, 46)
MIDDLEMEN = {FORM_MAILER: "mailer@forms.example", PASSED_ON: "ann@desk.example"}
PAT, SUPPLIES = "pat@elsewhere.example", "orders@supplier.example"
STOCK = [("1", "New", "OPEN"), ("2", "Waiting on contact", "OPEN"), ("3", "Waiting on us", "OPEN")]
STOCK += [("4", "Closed", "CLOSED")]
SECOND = [("71", "With vendor", "OPEN"), ("72", "Triage", "OPEN"), ("73", "Solved", "CLOSED")]


def load(importer):
    _before_the_merges(importer)
    _tickets(importer)
    _conversations(importer)
    _catalog(importer)
    _odd_tickets(importer)
    _odd_messages(importer)
    _pipelines(importer)
    for stream, *names in (
        ("tickets", "objects_tickets_get"),
        ("owners", "owners"),
        ("contacts", "objects_contacts_search", "objects_contacts_list", "objects_contacts_batch_read"),
        ("associations", "associations_batch_read"),
        ("pipelines", "pipelines_contacts"),
    ):
        importer.samples("hubspot_recorded", stream, *(f"hubspot/{name}.json" for name in names))


def _pipelines(importer):
    """Only the last two are support. The third has two brands, its thread's inbox, and an owner with no history."""
    tickets = [
        ticket(1, hs_pipeline="7"),
        ticket(2, hs_pipeline="8"),
        ticket(3, hs_all_assigned_business_unit_ids="52;0", hubspot_owner_id=b.OWNER),
        ticket(4, hs_all_assigned_business_unit_ids="53", hs_customer_agent_ticket_status="NONE"),
    ]
    for stream, records in {
        "tickets": tickets,
        "pipelines": [b.pipeline("0", "Support", *STOCK), b.pipeline("7", "Sales"), b.pipeline("8", "Onboarding")],
        "threads": [thread(3, 3, inboxId="9")],
        "inboxes": [{"id": "9", "name": "Help desk"}],
        "brands": [{"id": "0", "name": "Hub"}, {"id": "52", "name": "Hub Pro"}],
    }.items():
        importer.records("hubspot_pipelines", stream, records)


def _before_the_merges(importer):
    tickets = [
        ticket(PRIMARY, hs_conversations_originating_thread_id=str(PRIMARY)),
        ticket(SECONDARY, created="09:05"),
        ticket(KEEPER),
        ticket(ABSORBED),
        ticket(ARCHIVED),
        ticket(LONG_HISTORY, ("09:30", "74"), ("10:00", "3")),
    ]
    importer.records("hubspot", "tickets", tickets)
    importer.records("hubspot", "threads", [thread(key, key) for key in (PRIMARY, SECONDARY, KEEPER, ABSORBED)])
    importer.records("hubspot", "pipelines", [b.pipeline("7", "Partners", *SECOND, ("74", "Done", "CLOSED"))])


def _tickets(importer):
    shortened = {"hs_pipeline_stage": revisions(("10:00", "3"), ("11:00", "4"))}
    tickets = [
        ticket(MINTED, hs_merged_object_ids="1;2", history={"hs_merged_object_ids": revisions(("11:00", "1;2"))}),
        ticket(
            KEEPER,
            hs_merged_object_ids=f"{KEEPER};{ABSORBED};{NEVER_LOADED}",
            hs_conversations_originating_thread_id=str(KEEPER),
        ),
        {**ticket(ARCHIVED), "archived": True},
        *(ticket(key) for key in (NOT_REPLIES, LOGGED, SPAM, FORMER_AGENT)),
        ticket(LONG_HISTORY, hs_pipeline_stage="4", history=shortened),
        ticket(
            MIGRATED,
            hs_pipeline_stage="4",
            closed_date=when("09:45"),
            history={"hs_pipeline_stage": revisions(("12:00", "4"))},
        ),
        ticket(CUSTOM_STAGE, ("09:10", "71"), hs_pipeline="7"),
        ticket(SOLVED, ("10:00", "73"), hs_pipeline="7"),
        ticket(REOPENED, ("10:00", "4"), ("11:00", "3"), hs_last_closed_date=when("10:00")),
        ticket(
            SLA,
            ("11:00", "4"),
            closed_date=when("11:00"),
            hs_first_agent_message_sent_at=when("10:30"),
            hs_time_to_first_response_sla_status="4",
            hs_time_to_first_response_sla_at=when("10:00"),
            hs_time_to_first_response_in_operating_hours="5400000",
            hs_time_to_close_sla_status="3",
            hs_time_to_close_sla_at=when("17:00"),
        ),
        ticket(
            PAUSED,
            hs_time_to_close_sla_status="0",
            hs_sla_pause_status="paused",
            history={"hs_sla_pause_status": revisions(("09:10", "paused"), ("09:20", ""), ("09:40", "paused"))},
        ),
        ticket(
            FIELDS,
            platforms="Web, mobile;Desk top",
            seats="12",
            remark="",
            hs_tag_ids="801;802",
            hs_last_csat_rating="1",
            hs_ticket_priority="URGENT",
            hs_ticket_category="FEATURE_REQUEST",
            source_type="FORM",
            history={
                "hs_tag_ids": revisions(("09:10", "800;801"), ("09:20", "801;802")),
                "hubspot_owner_id": revisions(("09:30", b.OWNER), ("09:40", b.OWNER), ("09:50", b.OTHER_OWNER)),
            },
        ),
        ticket(NO_MESSAGES, first_agent_reply_date=when("09:25"), hs_first_agent_message_sent_at=when("09:50")),
    ]
    importer.records("hubspot", "tickets", {"results": tickets})


def _conversations(importer):
    moved = [thread(PRIMARY, MINTED), thread(SECONDARY, MINTED), thread(ABSORBED, KEEPER)]
    others = [thread(key, key, spam=key == SPAM) for key in (NOT_REPLIES, SPAM, FORMER_AGENT)]
    importer.records("hubspot", "threads", [*moved, *others])
    messages = [
        *(question(key) for key in (PRIMARY, KEEPER, ABSORBED, NOT_REPLIES, SPAM, FORMER_AGENT)),
        question(SECONDARY, "09:05"),
        *(message(PRIMARY, "09:40"), message(SECONDARY, "09:10"), message(KEEPER, "09:45"), message(ABSORBED, "09:05")),
        message(NOT_REPLIES, "09:01", type="WELCOME_MESSAGE"),
        message(NOT_REPLIES, "09:02", "L-5"),
        message(NOT_REPLIES, "09:10", type="COMMENT", direction=None),
        message(NOT_REPLIES, "09:20", status={"statusType": "FAILED"}),
        message(NOT_REPLIES, "11:00", senders=[{"actorId": "E-help@acme.example"}]),
        message(FORMER_AGENT, "09:30", "A-29"),
    ]
    importer.records("hubspot", "messages", messages)
    emails = [
        b.email(1, "11:00:02"),
        b.email(2, "09:15", hs_email_status="SCHEDULED"),
        b.email(3, "09:20", "INCOMING_EMAIL"),
        b.email(4, "09:35"),
    ]
    importer.records("hubspot", "emails", emails)
    note = b.crm_object(1, hs_note_body="<p>R&amp;D knows.</p>", hs_timestamp=when("09:05"), hubspot_owner_id=b.OWNER)
    importer.records("hubspot", "notes", [note])
    associations = [
        b.links(NOT_REPLIES, (1, 223)),
        b.links(LOGGED, (2, 223), (3, 223), (4, 223)),
        b.links(LOGGED, (1, 227)),
        b.links(LOGGED, (b.CONTACT, 16)),
        b.links(LOGGED, (61, 339), (62, 339, 26)),
    ]
    importer.records("hubspot", "associations", associations)


def _catalog(importer):
    pipelines = [b.pipeline("0", "Support", *STOCK), b.pipeline("7", "Partners", *SECOND)]
    importer.records("hubspot", "pipelines", pipelines)
    owners = [
        {"id": b.OWNER, "userId": b.USER, "teams": [{"id": "5", "name": "Tier 1"}]},
        {"id": "39", "userId": None, "userIdIncludingInactive": 29, "archived": True},
    ]
    importer.records("hubspot", "owners", owners)
    importer.records("hubspot", "contacts", [b.crm_object(b.CONTACT, email="Pat@Elsewhere.example")])
    companies = [b.crm_object(61, name="Reseller"), b.crm_object(62, name="HW", salesforceaccountid=ACCOUNT[:15])]
    importer.records("hubspot", "companies", companies)
    definitions = [
        b.definition("platforms", "enumeration", "checkbox", ("Web, mobile", "Web"), ("Desk top", "Desktop")),
        b.definition("seats", "number", "number"),
        b.definition("remark", "string", "text"),
        b.definition("content", "string", "textarea", hubspotDefined=True),
        b.definition("hs_tag_ids", "enumeration", "checkbox", ("800", "new"), ("801", "billing")),
    ]
    importer.records("hubspot", "properties", definitions)


def _odd_tickets(importer):
    german = [("1", "Neu", "OPEN"), ("2", "Wartet auf Kontakt", "OPEN"), ("3", "Wartet auf uns", "OPEN"), STOCK[3]]
    pipelines = [b.pipeline("0", "Support", *german), b.pipeline("8", "Partner", ("82", "Wartet auf Kontakt", "OPEN"))]
    pipelines.append(b.pipeline("9", "Returns", ("92", "Waiting on contact", "CLOSED")))
    importer.records("hubspot_odd", "pipelines", pipelines)
    importer.records("hubspot_odd", "tickets", [ticket(GAP, ("09:30", "3"))])

    owners = revisions(("09:00:30", "77"), ("09:20", b.OWNER))
    tickets = [
        ticket(LABELLED, hs_ticket_category="PRODUCT_ISSUE;BILLING_ISSUE", hs_last_csat_rating="5"),
        ticket(FORWARDED, hs_ticket_category="BILLING_ISSUE;Outage, partial", hs_last_csat_rating="2"),
        *(ticket(key) for key in (SUPPLIER, SUPPLIER_THREAD, COLLEAGUE, NEW_ADDRESS, AI_OVERTAKEN, AI_LATE, CHAT_BOT)),
        ticket(OUTBOUND, hs_outbound_ticket="true", hs_first_agent_message_sent_at=when("09:00")),
        ticket(DELETED_STAGE, ("09:30", "555"), ("11:30", "3"), ("12:00", "4")),
        ticket(GAP, hs_pipeline_stage="4", history={"hs_pipeline_stage": revisions(("11:00", "2"), ("11:30", "4"))}),
        ticket(AI_ALONE, ("09:05", "4"), history={"hubspot_owner_id": owners[1:]}),
        ticket(AI_ESCALATED, hs_customer_agent_escalated_time=when("09:40")),
        ticket(AI_REASSIGNED, history={"hubspot_owner_id": owners}),
        *(ticket(key) for key in (*MIDDLEMEN, ONLY_OUTSIDE)),
        ticket(AI_QUICK_OWNER, history={"hubspot_owner_id": revisions(("09:00:50", b.OWNER))}),
        ticket(AI_OWNED, history={"hubspot_owner_id": revisions(("09:00", b.OWNER))}),
        ticket(AI_OWNED_CLOSED, ("09:05", "4"), history={"hubspot_owner_id": revisions(("09:00", b.OWNER))}),
        ticket(UNDATED_ESCALATION, hs_customer_agent_ticket_status="ESCALATED"),
        ticket(CLOSED_WAITING, ("10:00", "92"), hs_pipeline="9"),
        ticket(TRANSLATED, ("10:00", "82"), hs_pipeline="8"),
        ticket(
            EARLY_REPLY,
            hs_first_agent_message_sent_at=when("08:00"),
            hs_time_to_first_response_sla_status="3",
            time_to_close="1e30",
        ),
        {**ticket(MALFORMED), "propertiesWithHistory": {"hs_pipeline_stage": [None, 7], "hs_tag_ids": "text"}},
        ticket(
            WROTE_AGAIN,
            hs_time_to_next_response_sla_status="4",
            hs_time_to_next_response_sla_at=when("10:00"),
            hs_last_message_sent_at=when("10:30"),
            hs_last_message_received_at=when("11:00"),
        ),
    ]
    importer.records("hubspot_odd", "tickets", tickets)


def _odd_messages(importer):
    contact = b.crm_object(b.CONTACT, email="Pat@Elsewhere.example", hs_additional_emails="pat@home.example")
    importer.records("hubspot_odd", "contacts", [contact, b.crm_object(502, email=MIDDLEMEN[FORM_MAILER])])
    importer.records("hubspot_odd", "owners", [{"id": b.OWNER, "email": MIDDLEMEN[PASSED_ON], "userId": b.USER}])
    own_label = {"category": "USER_DEFINED", "typeId": 16}
    company = b.links(LABELLED, (61, 339))
    company["to"][0]["associationTypes"].insert(0, own_label)
    links = [
        *(b.links(key, (b.CONTACT, 16)) for key in range(LABELLED, OUTBOUND + 1)),
        company,
        b.links(FORM_MAILER, (502, 16)),
        b.links(ONLY_OUTSIDE, (b.CONTACT, 16)),
        b.links(FORWARDED, (1, 223), (2, 223), (3, 223)),
        b.links(SUPPLIER, (4, 223), (5, 223), (6, 223)),
        {"from": {"id": str(MALFORMED)}, "to": [None, {"toObjectId": 61, "associationTypes": [None, 7]}]},
    ]
    importer.records("hubspot_odd", "associations", links)
    emails = [
        b.email(1, "09:10", "FORWARDED_EMAIL", hs_email_from_email=PAT),
        b.email(2, "09:20", "FORWARDED_EMAIL", hs_email_from_email=SUPPLIES),
        b.email(3, "09:30", hs_email_to_email="Pat <pat@home.example>"),
        b.email(4, "09:10", hs_email_to_email=SUPPLIES),
        b.email(5, "09:20", hs_email_to_email=PAT, hs_email_status="BOUNCED"),
        b.email(6, "11:00", hs_email_to_email=SUPPLIES, hs_email_cc_email=f"boss@elsewhere.example;{PAT}"),
    ]
    importer.records("hubspot_odd", "emails", emails)

    asked = [SUPPLIER_THREAD, COLLEAGUE, NEW_ADDRESS, AI_ALONE, AI_ESCALATED, AI_REASSIGNED, AI_OVERTAKEN, AI_LATE]
    asked += [CHAT_BOT, MALFORMED, ONLY_OUTSIDE, AI_QUICK_OWNER, AI_OWNED, AI_OWNED_CLOSED]
    importer.records("hubspot_odd", "threads", [thread(key, key) for key in (*asked, OUTBOUND, *MIDDLEMEN)])
    messages = [
        *({**question(key), "status": {"statusType": "FAILED"} if key == COLLEAGUE else None} for key in asked),
        message(SUPPLIER_THREAD, "09:10", recipients=b.sent_to(SUPPLIES)),
        b.written_by(SUPPLIER_THREAD, "09:15", SUPPLIES),
        message(SUPPLIER_THREAD, "09:20", recipients=b.sent_to(SUPPLIES)),
        message(SUPPLIER_THREAD, "11:00", recipients=b.sent_to(SUPPLIES, PAT)),
        b.written_by(COLLEAGUE, "09:05", "sam@elsewhere.example"),
        message(COLLEAGUE, "09:25", recipients=b.sent_to("Sam@elsewhere.example")),
        message(NEW_ADDRESS, "09:15", recipients=b.sent_to("pat@before.example", actor=f"V-{b.CONTACT}")),
        message(OUTBOUND, "09:00", recipients=b.sent_to(PAT)),
        *(message(key, "09:00:10", "L-5") for key in (AI_ALONE, AI_ESCALATED, AI_REASSIGNED, AI_OVERTAKEN)),
        *(message(key, "09:42") for key in (AI_ESCALATED, AI_OVERTAKEN, AI_LATE)),
        *(message(key, "09:00:10", "L-5") for key in (AI_QUICK_OWNER, AI_OWNED, AI_OWNED_CLOSED)),
        *(b.written_by(key, "09:00", sender) for key, sender in MIDDLEMEN.items()),
        *(message(key, time, recipients=b.sent_to(PAT)) for key in MIDDLEMEN for time in ("09:20", "09:50")),
        *(b.written_by(key, "09:40", PAT) for key in MIDDLEMEN),
        message(ONLY_OUTSIDE, "09:10", recipients=b.sent_to(SUPPLIES)),
        message(AI_LATE, "10:00", "L-5"),
        message(CHAT_BOT, "09:00:10", "B-6"),
        message(MALFORMED, "09:35", recipients=[None, 7], senders="text"),
    ]
    importer.records("hubspot_odd", "messages", messages)
