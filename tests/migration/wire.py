"""Three Zendesk accounts: `desk_a` moved to `desk_b` on Tuesday 10 November at 12:00, and that to `desk_c` on the 20th.

Old tickets open on Tuesday 3 November at 09:00. `desk_a` works 09:00 to 17:00, and the others around the clock.
"""

from tests.sla.scenarios import Desk, clock, started, when
from tests.vendors.zendesk.builders import USERS, comment, merge, ticket, update

ACCOUNTS = ["001MovedAcct001IAA,Moved,moved.example"]
POLICY = {"name": "old terms", "when": {"tags": ["terms"]}, "first_response_minutes": 20}
SETTINGS = {
    "schedules": {"desk_a": {"time_zone": "UTC", "hours": {"mon-fri": ["09:00-17:00"]}}},
    "sources": {
        "desk_a": {"vendor": "zendesk", "schedule": "desk_a", "sla_policies": [POLICY]},
        "desk_b": {
            "vendor": "zendesk",
            "retired": False,
            "replaces": {"source": "desk_a", "id_field": "old id", "cutover": "2026-11-10T13:00:00+01:00"},
        },
        "desk_c": {
            "vendor": "zendesk",
            "replaces": {"source": "desk_b", "id_field": "external_id", "id_prefix": "B-", "cutover": "2026-11-20"},
        },
    },
}
KEPT, RESTAMPED, UNANSWERED, REOPENED, LATE_IMPORT, LATE_COPIES, CANNED, TWICE, LOSER, SURVIVOR = range(1, 11)
PURGED, TRIAL, LEFT, CHAIN, ON_HOLD, UNREAD, EARLY_SYNC, MERGED_LATER = range(11, 19)
NEVER_LOADED, SECOND_COPY, FOLLOW_UP = 99, 90, 91
NEW = 100
"""Added to an old ticket's id to give its copy's."""
FIELD, IMPORTER, KNOWN = 7, 8, 9
IMPORTED = "11-10 11:00"
SOLVED = (("09:30", "reply"), ("10:00", "solved"))


def old_desk():
    desk = Desk()
    met = clock("reply_time", *started(60), ("09:30", "fulfill"))
    desk.add(KEPT, *SOLVED, ("11-07 10:00", "closed"), clocks=[met], satisfaction_rating={"score": "good"})
    desk.add(RESTAMPED, *SOLVED, by=KNOWN, requester_id=KNOWN)
    # Abandoned at the cut-over, it breaches there and is closed in bulk.
    abandoned = clock("reply_time", *started(240, "11-10 10:00"), ("11-10 14:00", "breach"), ("11-12 09:00", "fulfill"))
    desk.add(UNANSWERED, ("11-12 09:00", "closed"), at="11-10 10:00", clocks=[abandoned])
    for number in (REOPENED, LATE_IMPORT, LATE_COPIES, TWICE, TRIAL, MERGED_LATER):
        desk.add(number, *SOLVED)
    desk.add(CANNED, ("09:30", "reply"), ("10:00", "ask"), ("11:00", "reply"))
    desk.add(LOSER, ("09:05", "reply"), ("10:00", "closed"))
    desk.add(SURVIVOR, ("09:45", "reply"), ("11:00", "solved"))
    desk.add(LEFT)
    desk.add(CHAIN, ("09:30", "reply"), ("10:00", "pending"))
    waiting = clock("requester_wait_time", *started(300), ("10:00", "pause"))
    desk.add(ON_HOLD, ("10:00", "pending"), clocks=[waiting])
    desk.add(EARLY_SYNC)
    desk.tickets += [{"id": PURGED, "status": "deleted", "updated_at": when("11-15 00:00")}, ticket(UNREAD, "solved")]
    return desk


def new_desk():
    desk = Desk()

    def add(old, *steps, named=None, number=None, **options):
        fields = [{"id": FIELD, "value": named or str(old)}]
        desk.add(number or old + NEW, *steps, custom_fields=fields, **{"via": {"channel": "api"}, **options})

    def restamped(old, *steps, at=IMPORTED, status="solved", **options):
        add(old, (at, "reply"), (at, status), *steps, at=at, **options)

    instant = clock("reply_time", *started(5), ("09:05", "breach"), ("09:30", "fulfill"))
    add(KEPT, ("09:30", "reply"), (IMPORTED, "closed"), named=f" #{KEPT} ", clocks=[instant])
    restamped(RESTAMPED, named=f"{RESTAMPED}.0", by=IMPORTER, requester_id=IMPORTER, tags=["terms"])
    address = f"https://a.example/agent/tickets/{UNANSWERED}/?tab=1"
    add(UNANSWERED, ("11-10 13:00", "reply"), ("11-11 10:00", "solved"), at=IMPORTED, named=address)
    restamped(REOPENED, ("11-11 09:00", "open"), ("11-11 09:30", "reply"), ("11-11 10:00", "solved"))
    restamped(LATE_IMPORT, at="11-15 08:00")
    add(LATE_COPIES, ("11-15 08:00", "reply"), ("11-15 08:00", "open"), ("11-15 08:01", "solved"))
    add(CANNED, ("11-11 09:00", "reply"), at=IMPORTED)
    restamped(TWICE)
    restamped(TWICE, number=SECOND_COPY + NEW, at="11-10 11:30")
    add(TWICE, ("11-16 09:20", "reply"), number=FOLLOW_UP + NEW, at="11-16 09:00")
    restamped(LOSER, status="closed")
    restamped(SURVIVOR)
    for number in (PURGED, UNREAD, NEVER_LOADED):
        add(number, *SOLVED)
    restamped(TRIAL, status="deleted")
    restamped(CHAIN, ("11-11 09:00", "open"), status="pending")
    desk.events.append(update(CHAIN + NEW, when("11-11 09:10"), comment(body="From the second desk.")))
    add(ON_HOLD, (IMPORTED, "pending"), ("11-11 09:00", "open"), ("11-11 11:00", "solved"), at=IMPORTED)
    add(EARLY_SYNC, ("09:30", "reply"), ("10:00", "ask"))
    restamped(MERGED_LATER, ("11-16 10:00", "closed"))
    return desk


def load(importer):
    newest = Desk()
    copies = (("11-19 20:00", "reply"),) * 2
    newest.add(1, *copies, ("11-23 09:00", "solved"), at="11-19 20:00", external_id=f"b-{CHAIN + NEW}")
    newest.add(2, at="11-23 09:00", external_id=str(KEPT + NEW))
    people = [
        {"id": IMPORTER, "role": "admin", "email": "import@desk.example"},
        {"id": KNOWN, "role": "end-user", "email": "kim@moved.example"},
    ]
    desks = {"desk_a": old_desk(), "desk_b": new_desk(), "desk_c": newest}
    for source, desk in desks.items():
        importer.records(source, "tickets", desk.tickets)
        importer.records(source, "ticket_events", desk.events)
        importer.records(source, "users", [*USERS, *people])
        if desk.metric_events:
            importer.records(source, "ticket_metric_events", desk.metric_events)
    importer.records("desk_a", "ticket_audits", [merge(LOSER, SURVIVOR, "10:00")])
    importer.records("desk_b", "ticket_audits", [merge(MERGED_LATER + NEW, FOLLOW_UP + NEW, when("11-16 10:00"))])
    importer.records("desk_b", "ticket_fields", [{"id": FIELD, "type": "text", "title": "Old ID", "active": True}])
