"""Help Scout's quirks, by hand and as recorded."""

from tests.vendors.helpscout.builders import (
    AGENT,
    BOT,
    CUSTOMER,
    OPENING,
    OTHER_AGENT,
    TEAM,
    conversation,
    customer,
    thread,
    user,
    when,
)

SETTINGS = {
    "sources": {
        "helpscout": {"priority_map": {"vip": "high"}},
        "helpscout_timed": {"vendor": "helpscout", "sla_policies": [{"name": "all", "first_response_minutes": 30}]},
        "helpscout_recorded": {"vendor": "helpscout"},
    }
}
ACCOUNTS = [
    "001HS0000000001YAA,Scout Property,",
    "001HS0000000002YAA,Scout Field,",
    "001HS0000000003YAA,Scout Domain,scout-org.example",
]
NOT_REPLIES, PAGED, NEWEST_ONLY, REOPENED, NO_REPLY, OUTBOUND, CHAT, HANDED_ON = range(1, 9)
SURVIVOR, UNSEEN_LOSER, KEEPER, REDIRECTED, DELETED, DRAFT, SPAM, BY_PROPERTY, BY_FIELD, BY_ORGANIZATION = range(9, 19)
SAME_ID, UNRECORDED_CLOSE, FORWARD, UNDELIVERED, UNPROMPTED, NEW_TYPE, LOST_CLOSE, MISSHAPEN = range(19, 27)
AI_ALONE, AI_ASSIGNED, AI_ROUTED, AI_SILENT = range(1, 5)

_MERGED = {"type": "merged", "associatedEntities": {"originalConversation": UNSEEN_LOSER}}
_MOVED = thread("09:05", "message", id=99_001, status="closed")
_LONG = [OPENING, thread("09:07", "message"), *(thread(f"10:{n:02d}", "message") for n in range(28))]
_CONVERSATIONS = [
    conversation(
        NOT_REPLIES,
        OPENING,
        thread("09:01", "message", source={"type": "workflows", "via": "user"}),
        thread("09:02", "message", user(BOT), rating={"rating": "not_good", "comments": "No help."}),
        thread("09:10", "note"),
        thread("09:20", "message", status="closed", state="draft"),
        thread("09:30", "message", state="review"),
        thread("09:40", "forwardparent"),
        thread("11:00", "message", user(OTHER_AGENT), body="<p>Fish &amp; chips<br>to go</p>"),
    ),
    conversation(PAGED, threads=30),
    conversation(NEWEST_ONLY, *_LONG[5:], threads=30),
    conversation(
        REOPENED,
        OPENING,
        thread("09:30", "message", status="closed", rating={"rating": "great", "comments": "Fast."}),
        thread("09:45", "note"),
        thread("10:00", "customer", status="active"),
        thread("10:30", "message", status="active", rating={"rating": "okay", "comments": "Again?"}),
        closedAt=when("09:30"),
        tags=[{"id": 1, "tag": "low"}, {"id": 2, "tag": "urgent"}],
    ),
    conversation(
        NO_REPLY,
        OPENING,
        thread("11:00", "lineitem", user(BOT), "closed"),
        status="closed",
        closedAt=when("11:00"),
        tags=[{"id": 3, "tag": "vip"}],
    ),
    conversation(
        OUTBOUND,
        *(thread("09:20", "message", status="pending"), thread("10:00", "customer", status="active")),
        thread("10:15", "message"),
        createdBy=user(),
        source={"type": "web", "via": "user"},
    ),
    conversation(CHAT, thread("09:00", "beaconchat", customer()), thread("09:03", "beaconchat"), type="chat"),
    conversation(
        HANDED_ON,
        OPENING,
        thread("09:10", "lineitem", assignedTo=user()),
        thread("09:15", "note"),
        thread("09:20", "note", assignedTo=user()),
        thread("09:30", "lineitem", assignedTo={"id": TEAM, "first": "Tier 2"}),
        assignee={"id": TEAM, "type": "team", "first": "Tier 2"},
    ),
    conversation(
        SURVIVOR,
        OPENING,
        thread("08:00", "customer", action=_MERGED),
        thread("09:05", "message", status="closed", action=_MERGED),
        thread("09:45", "message"),
        thread("14:00", "lineitem", action=_MERGED),
    ),
    conversation(REDIRECTED, OPENING, _MOVED, status="closed"),
    conversation(DELETED, OPENING, state="deleted"),
    conversation(DRAFT, thread("09:00", "message", state="draft"), state="draft"),
    conversation(SPAM, OPENING, thread("09:05", "lineitem", status="spam"), status="spam"),
    conversation(BY_PROPERTY, OPENING, primaryCustomer=customer(22)),
    conversation(
        BY_FIELD,
        OPENING,
        customFields=[
            {"id": 1, "name": "Salesforce_Account_Id", "value": "001HS0000000002", "text": "001HS0000000002"},
            {"id": 2, "name": "Plan", "value": "201", "text": "Old name"},
            {"id": 3, "name": "Seats", "value": "", "text": ""},
        ],
    ),
    conversation(BY_ORGANIZATION, OPENING, primaryCustomer=customer(23)),
    conversation(
        SAME_ID,
        thread("09:00", "customer", customer(AGENT)),
        thread("09:25", "message"),
        primaryCustomer=customer(AGENT),
    ),
    conversation(UNRECORDED_CLOSE, OPENING, thread("09:10", "note"), status="closed", closedAt=when("12:00")),
    conversation(FORWARD, thread("09:00", "forwardchild"), thread("10:00", "customer"), createdBy=user()),
    conversation(
        UNDELIVERED,
        *(OPENING, thread("09:10", "message", state="underreview"), thread("09:20", "message", state="bounced")),
        thread("11:00", "message", state="hidden"),
    ),
    conversation(UNPROMPTED, thread("10:00", "message"), thread("11:00", "message")),
    conversation(NEW_TYPE, thread("09:00", "sms", customer()), thread("09:20", "message")),
    conversation(LOST_CLOSE, OPENING, thread("09:10", "message"), closedAt=when("09:30")),
    conversation(MISSHAPEN, OPENING, thread("09:10", "message"), tags="vip", customFields=[None, 7], source=7),
]
_AI_ANSWERS = thread("09:01", "message", user(BOT))
_WITH_AN_AI_AGENT = [
    conversation(AI_ALONE, OPENING, {**_AI_ANSWERS, "status": "closed"}, status="closed", closedAt=when("09:01")),
    conversation(AI_ASSIGNED, {**OPENING, "assignedTo": user(BOT)}, _AI_ANSWERS, assignee=user(BOT)),
    conversation(
        AI_ROUTED,
        *(OPENING, _AI_ANSWERS, thread("09:40", "lineitem", user(BOT), assignedTo={"id": TEAM, "type": "team"})),
        thread("09:42", "message"),
    ),
    conversation(
        AI_SILENT, OPENING, _AI_ANSWERS, thread("09:40", "customer"), thread("12:00", "message", assignedTo=user())
    ),
]


def load(importer):
    importer.records("helpscout", "conversations", {"_embedded": {"conversations": _CONVERSATIONS}})
    importer.records("helpscout", "conversations", conversation(KEEPER, OPENING, _MOVED, thread("09:50", "message")))
    newest_first = conversation(PAGED, *_LONG)["_embedded"]["threads"]
    for page in (newest_first[:25], newest_first[25:]):
        importer.records("helpscout", "threads", {"_embedded": {"threads": page}}, parent=str(PAGED))
    location = f"https://api.helpscout.net/v2/conversations/{KEEPER}"
    importer.records("helpscout", "redirects", [{"id": REDIRECTED, "location": location}])
    account = {"slug": "salesforce_account_id", "name": "Account", "value": " 001HS0000000001YAA "}
    customers = [
        {"id": CUSTOMER, "firstName": "Pat", "organization": " Scout Buyer "},
        {"id": 22, "_embedded": {"properties": [{"slug": "other", "value": "001HS0000000002"}, account]}},
        {"id": 23, "organizationId": 5, "organization": "Scout Org"},
    ]
    importer.records("helpscout", "customers", customers)
    importer.records("helpscout", "organizations", [{"id": 5, "name": "Scout Org", "domains": ["scout-org.example"]}])
    importer.records("helpscout_timed", "conversations", _WITH_AN_AI_AGENT)
    for source in ("helpscout", "helpscout_timed"):
        importer.records(source, "system_users", [{"id": BOT, "type": "system_user", "firstName": "AI Agent"}])
    plan = {"id": 2, "name": "Plan", "type": "dropdown", "options": [{"id": 201, "label": "Plus"}]}
    importer.records("helpscout", "fields", [plan, {"id": 3, "name": "Seats", "type": "number"}])

    for stream, *names in (
        ("conversations", "conversations.doc_example", "conversations.recorded_2019", "conversations.recorded_2025"),
        ("conversations", "conversations_id.recorded"),
        ("customers", "customers.recorded"),
        ("users", "users.recorded"),
        ("mailboxes", "mailboxes.recorded", "mailboxes.empty.recorded"),
    ):
        importer.samples("helpscout_recorded", stream, *(f"helpscout/{name}.json" for name in names))
    for parent, kind in (("700001", "recorded"), ("123", "doc_example")):
        importer.samples(
            "helpscout_recorded", "threads", f"helpscout/conversations_id_threads.{kind}.json", parent=parent
        )
