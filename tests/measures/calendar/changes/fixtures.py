"""Help desks whose admins edit and delete their settings on Friday 20 November 2026. All times are UTC.

They are open on weekdays from 09:00 to 17:00, or with short hours to 13:00. Each ticket runs from a Tuesday at 16:00 to
the Thursday at 10:00: 600 minutes, 120 if the Wednesday is a holiday, and 300 with short hours. Ticket 1 is before the
changes and ticket 2 after them.
"""

from datetime import UTC, datetime

from tests.connectors.tables import fivetran
from tests.vendors.freshdesk import fixtures as freshdesk
from tests.vendors.sfdc import builders as sfdc
from tests.vendors.zendesk import builders as zendesk

FIRST_SYNC, CHANGED = datetime(2026, 11, 1, tzinfo=UTC), datetime(2026, 11, 20, 20, tzinfo=UTC)
SPANS = {1: ("2026-11-03T16:00", "2026-11-05T10:00"), 2: ("2026-11-24T16:00", "2026-11-26T10:00")}
WEDNESDAYS = {1: "2026-11-04", 2: "2026-11-25"}
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
POLICIES = [{"name": "all", "resolution_minutes": 200, "business_hours": True}]
SETTINGS = {
    "sources": {
        "zd_edited": {"vendor": "zendesk"},
        "zd_dropped": {"vendor": "zendesk"},
        "zd_unread": {"vendor": "zendesk"},
        "zd_backdated": {"vendor": "zendesk"},
        "zd_new_hours": {"vendor": "zendesk"},
        "zd_read_late": {"vendor": "zendesk"},
        "zd_ft_dropped": {"vendor": "zendesk", "connector": "fivetran", "schema": "ft_zd_dropped"},
        "fd_dropped": {"vendor": "freshdesk"},
        "fd_unread": {"vendor": "freshdesk"},
        "ic_dropped": {"vendor": "intercom"},
        "sf_edited": {"vendor": "sfdc", "holidays": {"Office": "all"}},
        "sf_added": {"vendor": "sfdc", "holidays": {"Office": "all"}},
        "sf_unlinked": {"vendor": "sfdc", "holidays": {"Other": []}, "sla_policies": POLICIES},
    }
}


def zendesk_hours(number, closes):
    days = [{"start_time": day * 1440 + 540, "end_time": day * 1440 + closes * 60} for day in range(1, 6)]
    return {"id": number, "time_zone": "UTC", "intervals": days}


def _zendesk_tickets(importer, source, named=()):
    """`named` is (ticket, span, schedule) for each further ticket, which a trigger gave a schedule."""
    tickets, events = [], []
    for number, span, schedule in ((1, 1, None), (2, 2, None), *named):
        start, end = (f"{time}:00Z" for time in SPANS[span])
        tickets.append(zendesk.ticket(number, "solved", start, custom_fields=[{"id": 7, "value": "old_plan"}]))
        events += [zendesk.opened(number, start), zendesk.update(number, end, zendesk.change("new", status="solved"))]
        if schedule:
            assignment = {"event_type": "ScheduleAssignment", "new_schedule_id": schedule}
            events.append(zendesk.update(number, start, assignment, by=-1))
    importer.records(source, "tickets", tickets)
    importer.records(source, "ticket_events", events)


def _zendesk(importer):
    holidays = [{"id": number, "start_date": day, "end_date": day} for number, day in WEDNESDAYS.items()]
    field = {"id": 7, "type": "tagger", "title": "Former plan", "removable": True}
    offered = {**field, "custom_field_options": [{"value": "old_plan", "name": "Old plan"}]}
    long, short = zendesk_hours(1, 17), zendesk_hours(2, 13)
    importer.synced("zd_edited", FIRST_SYNC, "1", schedules=[long], holidays=holidays, ticket_fields=[offered])
    importer.synced("zd_edited", CHANGED, "1", schedules=[{**short, "id": 1}], holidays=[], ticket_fields=[field])
    _zendesk_tickets(importer, "zd_edited")

    importer.synced("zd_dropped", FIRST_SYNC, schedules=[long, short])
    importer.synced("zd_dropped", CHANGED, schedules=[short])
    _zendesk_tickets(importer, "zd_dropped", [(3, 1, "1"), (4, 2, "1"), (5, 1, "99")])

    importer.synced("zd_unread", FIRST_SYNC, schedules=[long], unread=[{"id": "h", "kind": "holidays", "key": "1"}])
    _zendesk_tickets(importer, "zd_unread")

    christmas = {"id": 3, "start_date": "2026-12-25", "end_date": "2026-12-25"}
    importer.synced("zd_backdated", FIRST_SYNC, "1", schedules=[long], holidays=[christmas])
    importer.synced("zd_backdated", datetime(2026, 11, 20, 19, tzinfo=UTC))
    importer.synced("zd_backdated", CHANGED, "1", holidays=[christmas, *holidays])
    _zendesk_tickets(importer, "zd_backdated")

    for source, made in (("zd_new_hours", "2026-11-20T19:30:00Z"), ("zd_read_late", "2020-01-01T00:00:00Z")):
        importer.synced(source, FIRST_SYNC)
        importer.synced(source, CHANGED, "1", schedules=[{**long, "created_at": made}], holidays=holidays)
        _zendesk_tickets(importer, source)


def _freshdesk(importer):
    def hours(number, closes, is_default):
        week = {day.lower(): {"start_time": "9:00 am", "end_time": closes} for day in DAYS}
        return {"id": number, "is_default": is_default, "time_zone": "UTC", "business_hours": week}

    def solved(number, span, **fields):
        start, end = (f"{time}:00Z" for time in SPANS[span])
        times = {"created_at": start, "updated_at": end, "fr_due_by": None, "due_by": "2026-11-30T00:00:00Z"}
        return {**freshdesk.ticket(number, 4, **fields), **times, "stats": {"resolved_at": end}}

    importer.synced(
        "fd_dropped",
        FIRST_SYNC,
        business_hours=[hours(1, "5:00 pm", True), hours(3, "5:00 pm", False)],
        groups=[{"id": 7, "business_hour_id": 3}],
        sla_policies=[freshdesk.policy(1, "Old", 900, 3600)],
    )
    importer.synced(
        "fd_dropped",
        CHANGED,
        business_hours=[hours(2, "1:00 pm", True)],
        groups=[{"id": 7, "business_hour_id": None}],
        sla_policies=[{**freshdesk.policy(2, "New", 900, 7200), "created_at": "2026-11-20T19:30:00Z"}],
    )
    tickets = [solved(1, 1), solved(2, 2), solved(3, 1, group_id=7), solved(4, 2, group_id=7)]
    importer.records("fd_dropped", "tickets", tickets)
    importer.synced("fd_unread", CHANGED, tickets=[solved(1, 1)])


def _intercom(importer):
    def hours(number, closes):
        days = [{"start_minute": day * 1440 + 540, "end_minute": day * 1440 + closes * 60} for day in range(5)]
        return {"id": number, "time_zone_name": "UTC", "time_intervals": days}

    closed = [{"id": n, "exception_date": day, "exception_type": "closed"} for n, day in WEDNESDAYS.items()]
    long, short = hours(1, 17), hours(2, 13)
    importer.synced("ic_dropped", FIRST_SYNC, "1", office_hours_schedules=[long, short], office_hours_exceptions=closed)
    importer.synced("ic_dropped", CHANGED, office_hours_schedules=[short], office_hours_exceptions=[])


def _salesforce(importer):
    def hours(number, name, closes):
        week = {f"{day}{edge}Time": time for day in DAYS for edge, time in (("Start", "09:00"), ("End", closes))}
        facts = {"Name": name, "IsDefault": number == 1, "TimeZoneSidKey": "UTC"}
        return sfdc.record("BusinessHours", sfdc.sid("01m", number), **facts, **week)

    def closed(number, span, **fields):
        return sfdc.case(number, "Closed", *span, LastModifiedDate=sfdc.when(span[1]), **fields)

    cases = [closed(number, span) for number, span in SPANS.items()]
    statuses = [sfdc.status("New"), sfdc.status("Closed", closed=True)]
    weekly = sfdc.holiday("Wednesdays", WEDNESDAYS[1], "RecursWeekly", Interval=1, DayOfWeekMask=8)
    importer.synced("sf_edited", FIRST_SYNC, business_hours=[hours(1, "Office", "17:00")], holidays=[weekly])
    importer.synced(
        "sf_edited", CHANGED, business_hours=[hours(1, "Office", "13:00")], holidays=[], case_statuses=statuses
    )
    importer.records("sf_edited", "cases", cases)

    importer.synced("sf_added", FIRST_SYNC, business_hours=[hours(1, "Office", "17:00")], case_statuses=statuses)
    importer.synced("sf_added", CHANGED, holidays=[{**weekly, "CreatedDate": sfdc.when("2026-11-20T19:30")}])
    importer.records("sf_added", "cases", cases)

    both = [hours(1, "Office", "17:00"), hours(2, "Other", "17:00")]
    once = sfdc.holiday("Founders' day", WEDNESDAYS[1])
    importer.synced("sf_unlinked", FIRST_SYNC, business_hours=both, holidays=[once], case_statuses=statuses)
    importer.records("sf_unlinked", "cases", [*cases, closed(3, SPANS[1], BusinessHoursId=sfdc.sid("01m", 2))])


def load(importer):
    for vendor in (_zendesk, _freshdesk, _intercom, _salesforce):
        vendor(importer)


def zendesk_ticket_tables():
    tables = {"ticket": [], "ticket_comment": [], "ticket_field_history": [], "user": [{"id": 5, "role": "end-user"}]}
    for number, span in SPANS.items():
        start, end = (datetime.fromisoformat(time).replace(tzinfo=UTC) for time in span)
        ticket = {"id": number, "created_at": start, "updated_at": end, "status": "solved", "requester_id": 5}
        tables["ticket"].append({**ticket, "subject": "Help", "merged_ticket_ids": []})
        tables["ticket_comment"].append(
            {"id": number, "ticket_id": number, "created": start, "public": True, "user_id": 5}
        )
        tables["ticket_field_history"] += [
            {"ticket_id": number, "field_name": "status", "value": status, "updated": time}
            for status, time in (("new", start), ("solved", end))
        ]
    return tables


def write_tables(warehouse):
    deleted = {"_fivetran_deleted": True, "_fivetran_synced": CHANGED}
    tables = zendesk_ticket_tables()
    tables["schedule"] = [
        {"id": number, "time_zone": "UTC", **period, **marks}
        for number, closes, marks in ((1, 17, deleted), (2, 13, {}))
        for period in zendesk_hours(number, closes)["intervals"]
    ]
    tables["schedule_holiday"] = [
        {"id": number, "schedule_id": number, "start_date": day, "end_date": day, **deleted}
        for number, day in WEDNESDAYS.items()
    ]
    fivetran(warehouse, "ft_zd_dropped", tables)
