"""Service Cloud's quirks. No recording of case rows is public, so these follow the recorded describe and envelope."""

from tests.vendors.sfdc.builders import (
    AGENT,
    AUTOMATION,
    CONTACT,
    FORMER_AGENT,
    INTEGRATION,
    PORTAL_USER,
    QUEUE,
    TIER_2,
    answer,
    case,
    change,
    comment,
    email,
    holiday,
    milestone,
    record,
    sid,
    status,
    when,
)

NOTE, NOTE_THEN_REPLY, DEPARTED, REOPENED, NO_REPLY, AUTOMATIC, OUTBOUND, AGED_OUT, UNTRACKED_CLOSE = range(1, 10)
LOSER, MIDDLE, SURVIVOR, EARLY_LOSER, LATE_SURVIVOR, DELETED, SCOPED, UNSCOPED, ROUTED, OWNED = range(10, 20)
CLOCKS, STOPPED, FIELDS, OWN_ACCOUNT, CONTACTS_ACCOUNT, ID_FIELD, HOLIDAY, CHAT = range(20, 28)
SUPPLIER, COPIED, COLLEAGUE, SECOND_ADDRESS, ONLY_INSIDE, UNPROMPTED, FLAGGED = range(28, 35)
TRANSLATED, WAITING, CLOSED_WAITING, AI_ALONE, AI_HANDS_OVER, AI_AFTER_PERSON, AI_TO_QUEUE = range(35, 42)
FORM_MAILER, PASSED_ON, ONLY_OUTSIDE, THEN_UNADDRESSED, FORM_WITH_CONTACT = range(60, 65)
REQUEUED, CHILD = range(70, 72)
REAL = "real@buyer.example"
MIDDLEMEN = {FORM_MAILER: "no-reply@forms.example", PASSED_ON: "sales@desk.example"}
AI_USER, AI_PROFILE, PAT = sid("005", 6), sid("00e", 1), "Pat@sfdc-customer.example"
RECORD_TYPE, OFFICE, ALWAYS = "0125g000000AbCdAAK", sid("01m", 1), sid("01m", 2)
ACCOUNT, OTHER_ACCOUNT = "001ak00000OKNPHAA5", "001ak00000OKNPFAA5"
ACCOUNTS = (f"{ACCOUNT},Case Holdings,case-holdings.example", f"{OTHER_ACCOUNT},Contact Corp,sfdc-customer.example")
SETTINGS = {
    "sources": {
        "sfdc": {
            "base_url": "https://acme.my.salesforce.com",
            "bot_user_ids": [INTEGRATION],
            "account_id_field": "CRM_Id__c",
            "scoped_status_maps": {RECORD_TYPE[:15]: {"Parked": "on_hold"}},
            "holidays": {"office": "all", ALWAYS: ["Stocktake"]},
        },
        "sfdc_recorded": {"vendor": "sfdc"},
        "sfdc_no_profiles": {"vendor": "sfdc"},
        "sfdc_no_emails": {"vendor": "sfdc"},
        "sfdc_record_types": {"vendor": "sfdc", "exclude": [{"forms": [RECORD_TYPE[:15], sid("012", 2), "returns"]}]},
    }
}

CASES = [
    *(case(number) for number in (NOTE, NOTE_THEN_REPLY, DEPARTED, SURVIVOR, CLOCKS, CONTACTS_ACCOUNT)),
    case(REOPENED, "Working", ClosedDate=when("10:00")),
    case(NO_REPLY, "done", closed="10:15"),
    case(AUTOMATIC, Origin="Email", SuppliedEmail="pat@sfdc-customer.example"),
    case(OUTBOUND, Description=None),
    case(AGED_OUT, "Closed", closed="12:00"),
    case(UNTRACKED_CLOSE, "Closed", closed="12:00"),
    case(LOSER, IsDeleted=True, MasterRecordId=sid("500", MIDDLE)),
    case(MIDDLE, MasterRecordId=sid("500", SURVIVOR)),  # a duplicate that the merge kept
    case(EARLY_LOSER, IsDeleted=True, MasterRecordId=sid("500", LATE_SURVIVOR), LastModifiedDate=when("10:10")),
    case(LATE_SURVIVOR, opened="10:00"),
    case(DELETED, IsDeleted=True),
    case(SCOPED, "Parked", RecordTypeId=RECORD_TYPE),
    case(UNSCOPED, "Parked", RecordTypeId=sid("012", 2)),
    case(ROUTED, "Escalated", OwnerId=AGENT, Priority="High", Origin="Phone", Type="Problem"),
    case(OWNED, OwnerId=AGENT),
    case(STOPPED, IsStopped=True, StopStartDate=when("09:40")),
    case(FIELDS, Areas__c="Web app;Billing, plans", Seats__c=5.0, Paid__c=False, Empty__c=None),
    case(OWN_ACCOUNT, AccountId=ACCOUNT),
    case(ID_FIELD, AccountId=OTHER_ACCOUNT, CRM_Id__c=ACCOUNT[:15]),
    case(HOLIDAY, "Closed", "2024-12-24T16:00", "2024-12-26T10:00", BusinessHoursId=OFFICE),
    case(CHAT, Origin="Chat"),
    case(REQUEUED, OwnerId=TIER_2),
    case(CHILD, ParentId=sid("500", REQUEUED)),
    *(case(number) for number in (SUPPLIER, COPIED, SECOND_ADDRESS, ONLY_INSIDE, FLAGGED)),
    *(case(n, ContactId=None, ContactEmail=None, SuppliedEmail=sender) for n, sender in MIDDLEMEN.items()),
    *(case(number) for number in (ONLY_OUTSIDE, THEN_UNADDRESSED)),
    case(FORM_WITH_CONTACT, SuppliedEmail="no-reply@forms.example"),
    case(COLLEAGUE, AccountId=OTHER_ACCOUNT),
    case(UNPROMPTED, Description=None, Origin=None),
    case(TRANSLATED, "Closed", closed="14:00", Priority="High"),
    case(WAITING, "On Hold", Priority="Critical"),
    case(CLOSED_WAITING, "Waiting for Customer", closed="12:00"),
]

ADDRESSED = [
    *(email(number, "09:00", incoming=True, FromAddress=sender) for number, sender in MIDDLEMEN.items()),
    *(email(number, time, ToAddress=REAL) for number in MIDDLEMEN for time in ("09:20", "09:50")),
    *(email(number, "09:40", incoming=True, FromAddress=REAL) for number in MIDDLEMEN),
    email(FORM_MAILER, "10:00", incoming=True, FromAddress="boss@buyer.example"),
    email(ONLY_OUTSIDE, "09:00:05", ToAddress=PAT),
    *(email(number, "09:10", ToAddress=REAL) for number in (ONLY_OUTSIDE, THEN_UNADDRESSED, FORM_WITH_CONTACT)),
    email(THEN_UNADDRESSED, "09:45"),
    email(FORM_WITH_CONTACT, "09:00", incoming=True, FromAddress="no-reply@forms.example"),
    email(FORM_WITH_CONTACT, "09:30", ToAddress=PAT),
    email(SUPPLIER, "09:10", ToAddress="parts@supplier.example"),
    email(SUPPLIER, "09:20", ToAddress=PAT, IsBounced=True),
    email(SUPPLIER, "09:30", incoming=True, FromAddress="parts@supplier.example"),
    email(SUPPLIER, "09:40", ToAddress="parts@supplier.example"),
    email(SUPPLIER, "11:00", ToAddress=PAT),
    email(COPIED, "09:10", ToAddress="parts@supplier.example", CcAddress=f"x@supplier.example; Pat <{PAT}>"),
    email(COLLEAGUE, "09:15", ToAddress="sam@sfdc-customer.example"),
    email(SECOND_ADDRESS, "09:05", incoming=True, FromAddress="pat@home.example"),
    email(SECOND_ADDRESS, "09:25", ToAddress="pat@home.example"),
    email(ONLY_INSIDE, "09:05", incoming=True, FromAddress="ann@desk.example"),
    email(ONLY_INSIDE, "09:25", ToAddress="ann@desk.example"),
    email(UNPROMPTED, "10:00", ToAddress=PAT),
    email(FLAGGED, "09:30", incoming=True, IsBounced=True, Status="4"),
]

AI_CASES = [
    case(AI_ALONE, "Closed", closed="13:00", OwnerId=AI_USER),
    case(AI_HANDS_OVER, OwnerId=AGENT),
    case(AI_AFTER_PERSON, OwnerId=AI_USER),
    case(AI_TO_QUEUE),
]
AI_EMAILS = [
    *(
        email(number, "09:01", AutomationType="AiAutomated", CreatedById=AI_USER)
        for number in (AI_ALONE, AI_HANDS_OVER, AI_TO_QUEUE)
    ),
    email(AI_HANDS_OVER, "09:42"),
    email(AI_AFTER_PERSON, "09:10"),
    email(AI_AFTER_PERSON, "09:30", AutomationType="AiAutomated", CreatedById=AI_USER),
]
AI_HISTORY = [
    *(change(number, "09:00", "created") for number in (AI_ALONE, AI_HANDS_OVER, AI_AFTER_PERSON, AI_TO_QUEUE)),
    *(change(number, "09:40", "Owner", AI_USER, QUEUE) for number in (AI_HANDS_OVER, AI_TO_QUEUE)),
    change(AI_HANDS_OVER, "09:41", "ownerAccepted", QUEUE, AGENT),
    change(AI_AFTER_PERSON, "09:20", "Owner", AGENT, AI_USER),
    change(AI_ALONE, "13:00", "Status", "New", "Closed"),
]

HISTORY = [
    *(change(number, "09:00", "created") for number in (REOPENED, NO_REPLY, UNTRACKED_CLOSE, ROUTED, OWNED, NOTE)),
    change(REOPENED, "10:00", "Status", "New", "Closed"),
    change(REOPENED, "11:00", "Status", "Closed", "Working"),
    change(NO_REPLY, "10:15", "Status", "New", "All done"),
    change(ROUTED, "09:00", "ownerAssignment", "Ann Agent", "Support"),
    change(ROUTED, "09:00", "ownerAssignment", AGENT, QUEUE),
    change(ROUTED, "09:10", "ownerEscalated", QUEUE, TIER_2),
    change(ROUTED, "09:20", "ownerAccepted", "Tier 2", "Ann Agent"),
    change(ROUTED, "09:20", "ownerAccepted", TIER_2, AGENT),
    change(ROUTED, "09:30", "Status", "New", "Escalated"),
    change(ROUTED, "09:30", "IsEscalated", False, True),
    change(ROUTED, "09:40", "IsEscalated", True, False),
    change(REQUEUED, "09:00", "created"),
    change(REQUEUED, "09:10", "Owner", QUEUE, AGENT),
    change(REQUEUED, "09:30", "Owner", AGENT, QUEUE),
    change(REQUEUED, "09:35", "Owner", QUEUE, AGENT),
    change(REQUEUED, "10:00", "Owner", AGENT, TIER_2),
    change(STOPPED, "09:10", "IsStopped", False, True),
    change(STOPPED, "09:20", "IsStopped", True, False),
    change(TRANSLATED, "09:00", "created"),
    change(TRANSLATED, "09:30", "Priority", "Moyenne", "Haute"),
    change(TRANSLATED, "10:00", "Status", "Nouveau", "En attente du client"),
    change(TRANSLATED, "14:00", "Status", "En attente du client", "Fermé"),
]

HOLIDAYS = [
    holiday("Christmas", "2023-12-25", "RecursYearly", "2025-12-31", MonthOfYear="December", DayOfMonth=25),
    holiday(
        "Thanksgiving",
        "2025-01-01",
        "RecursYearlyNth",
        "2026-12-31",
        MonthOfYear="November",
        Instance="Fourth",
        DayOfWeekMask=16,
    ),
    holiday(
        "Quarter end", "2025-03-01", "RecursMonthlyNth", "2025-07-31", Interval=3, Instance="Last", DayOfWeekMask=62
    ),
    holiday("Month end", "2025-01-31", "RecursMonthly", "2025-03-01", Interval=1, DayOfMonth=31),
    holiday("Training", "2025-09-01", "RecursWeekly", "2025-09-20", Interval=2, DayOfWeekMask=34),
    holiday("Move", "2025-08-01", "RecursDaily", "2025-08-05", Interval=2),
    holiday("Summer", "2025-08-08", "RecursEveryWeekday", "2025-08-11", DayOfWeekMask=62),
    holiday("Stocktake", "2025-06-02", IsAllDay=False, StartTimeInMinutes=780, EndTimeInMinutes=900),
]


def _hours(record_id, name, days, opens, closes):
    week = {f"{day}{edge}Time": at for day in days for edge, at in (("Start", opens), ("End", closes))}
    return record("BusinessHours", record_id, Name=name, IsDefault=record_id == ALWAYS, TimeZoneSidKey="GMT", **week)


def _load_record_types(importer):
    """A case of each record type. The history shows a change of status, and none of owner."""
    names = {RECORD_TYPE: "Sales", sid("012", 2): "Legal", sid("012", 3): "Returns", sid("012", 4): "Support"}
    for stream, records in {
        "record_types": [record("RecordType", key, Name=name) for key, name in names.items()],
        "cases": [case(n, "Working", RecordTypeId=key, OwnerId=AGENT) for n, key in enumerate(names, start=1)],
        "case_history": [change(4, "09:00", "created"), change(4, "09:30", "Status", "New", "Working")],
    }.items():
        importer.records("sfdc_record_types", stream, answer(records))


def load(importer):
    moved = comment(LOSER, "09:05")
    importer.records("sfdc", "case_comments", answer([moved, comment(SURVIVOR, "09:45")]))
    comments = [
        moved | {"ParentId": sid("500", SURVIVOR), "LastModifiedDate": when("14:00")},
        comment(LATE_SURVIVOR, "09:05"),
        comment(LATE_SURVIVOR, "10:20"),
        comment(NOTE, "09:10", published=False),
        comment(NOTE_THEN_REPLY, "09:00", published=False),
        comment(NOTE_THEN_REPLY, "09:30", IsDeleted=True),
        comment(NOTE_THEN_REPLY, "11:00"),
        comment(DEPARTED, "09:30", FORMER_AGENT),
        *(comment(AUTOMATIC, "09:05", by) for by in (AUTOMATION, PORTAL_USER, INTEGRATION)),
    ]
    emails = [
        email(AUTOMATIC, "08:57", incoming=True, CreatedDate=when("09:00")),
        email(AUTOMATIC, "09:00:01"),
        email(AUTOMATIC, "09:10", AutomationType="AiAutomated"),
        email(AUTOMATIC, "09:20", Status="5"),
        email(AUTOMATIC, "09:40", AutomationType="AiAssisted", TextBody=None, HtmlBody="<p>Fixed &amp; done</p>"),
        *(email(OUTBOUND, "09:00"), email(OUTBOUND, "10:00", incoming=True), email(OUTBOUND, "10:25")),
    ]
    milestones = [
        milestone(CLOCKS, "10:00", completed="10:30"),
        milestone(CLOCKS, "17:00", kind=2),
        milestone(STOPPED, "10:10"),
        milestone(DEPARTED, "09:30", completed="09:30"),
    ]
    users = [
        record("User", AGENT, UserType="Standard", IsActive=True, Email="Ann@desk.example", ProfileId=sid("00e", 2)),
        record("User", FORMER_AGENT, UserType="Standard", IsActive=False),
        record("User", AI_USER, UserType="Standard", ProfileId=AI_PROFILE),
        record("User", INTEGRATION, UserType="Standard"),
        record("User", AUTOMATION, UserType="AutomatedProcess"),
        record("User", PORTAL_USER, UserType="PowerCustomerSuccess", ContactId=CONTACT),
    ]
    weekdays = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
    for stream, records in {
        "case_comments": [*comments, comment(AI_ALONE, "09:02", AI_USER)],  # first, so that it starts a second load
        "cases": [*CASES, *AI_CASES],
        "email_messages": [*emails, *ADDRESSED, *AI_EMAILS],
        "case_history": [*HISTORY, *AI_HISTORY],
        "case_milestones": milestones,
        "milestone_types": [
            record("MilestoneType", sid("557", n), Name=name) for n, name in ((1, "First Response"), (2, "Close Case"))
        ],
        "case_statuses": [
            *(status("New"), status("Closed", closed=True), status("done", "All done", closed=True)),
            status("Waiting for Customer", closed=True),
        ],
        "profiles": [
            record("Profile", AI_PROFILE, Name="Einstein Agent User"),
            record("Profile", sid("00e", 2), Name="Standard User"),
        ],
        "users": users,
        "contacts": [
            record("Contact", CONTACT, Email="pat@sfdc-customer.example", AccountId=OTHER_ACCOUNT),
            record("Contact", sid("003", 2), Email="sam@sfdc-customer.example", AccountId=OTHER_ACCOUNT),
        ],
        "accounts": [record("Account", OTHER_ACCOUNT, Name="Contact Corp")],
        "business_hours": [
            _hours(OFFICE, "Office", weekdays, "09:00:00.000Z", "17:00:00.000Z"),
            _hours(ALWAYS, "Default", (*weekdays, "Saturday", "Sunday"), "00:00:00.000Z", "00:00:00.000Z"),
        ],
        "holidays": HOLIDAYS,
    }.items():
        importer.records("sfdc", stream, answer(records))
    choices = [{"value": "Web app", "label": "The web app"}]
    french = {
        "Status": {"New": "Nouveau", "Waiting on Customer": "En attente du client", "Closed": "Fermé"},
        "Priority": {"Medium": "Moyenne", "High": "Haute"},
    }
    described = [
        *(
            {"name": name, "picklistValues": [None, 7, *({"value": k, "label": v} for k, v in labels.items())]}
            for name, labels in french.items()
        ),
        {"name": "Subject", "label": "Subject", "type": "string", "custom": False},
        {"name": "Areas__c", "label": "Areas", "type": "multipicklist", "custom": True, "picklistValues": choices},
        {"name": "Seats__c", "label": "Seats", "type": "double", "custom": True},
        {"name": "Paid__c", "label": "Paid", "type": "boolean", "custom": True},
    ]
    importer.records("sfdc", "case_fields", {"name": "Case", "fields": described})

    without_profiles = {"cases": AI_CASES, "email_messages": AI_EMAILS, "case_history": AI_HISTORY, "users": users}
    for stream, records in without_profiles.items():
        importer.records("sfdc_no_profiles", stream, answer(records))
    mailed = case(1, Origin="Email", SuppliedEmail=PAT)
    for stream, records in {"cases": [mailed, case(2)], "case_comments": [comment(2, "09:30")], "users": users}.items():
        importer.records("sfdc_no_emails", stream, answer(records))

    _load_record_types(importer)

    importer.samples("sfdc_recorded", "case_fields", "sfdc/sobjects_Case_describe.json")
    importer.samples("sfdc_recorded", "contacts", "sfdc/query_Contact.json")
    importer.samples("sfdc_recorded", "cases", "sfdc/sobjects_deleted.json")
