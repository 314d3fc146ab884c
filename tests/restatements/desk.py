"""Publications written by hand in the store. November has five tickets, answered after 10 to 50 minutes."""

from datetime import date, datetime

from tests.support.site import Site
from ticket_assets.build.build_log import BUILDS, BuildLog, Step
from ticket_assets.restatements.record import record_restatements
from ticket_assets.restatements.rules import Rules
from ticket_assets.restatements.tables import FIGURES, RESTATEMENTS
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table

at = datetime.fromisoformat
VERSIONS = {"_from": "bigint", "_until": "bigint"}
RESPONSE, RESOLUTION = "first_response_minutes_calendar", "total_resolution_minutes_calendar"
TIMES = ("created_at_utc", "first_response_at_utc", "resolved_at_utc", "first_breached_at_utc", "escalated_at_utc")
COLUMNS = {
    **dict.fromkeys(("ticket_pk", "source_name", "external_id", "status_conformed", "handled_by"), "text"),
    **dict.fromkeys((*TIMES, "_source_updated_at"), "timestamp"),
    **dict.fromkeys((RESPONSE, RESOLUTION, "csat_score"), "double"),
    **dict.fromkeys(("is_sla_breached", "is_escalated"), "bool"),
    "reopen_count": "bigint",
}
TICKETS = Table("store", "stored_tickets", "", COLUMNS | VERSIONS)
STATE = dict.fromkeys(("source_name", "ticket_id", "disposition", "survivor_pk"), "text")
STATES = Table("store", "stored_ticket_states", "", STATE | VERSIONS)
RULES = Rules("one", "UTC", {"desk": "a"})
USUAL = {
    "source_name": "desk",
    "status_conformed": "open",
    "handled_by": "human",
    "reopen_count": 0,
    "created_at_utc": at("2026-11-03"),
    "_source_updated_at": at("2026-11-20"),
    "is_sla_breached": False,
    "is_escalated": False,
}
LATELY = at("2026-12-01 12:00")


def resolved(minutes, when=at("2026-11-04")):  # noqa: B008
    return {"status_conformed": "resolved", RESOLUTION: minutes, "resolved_at_utc": when}


class Desk:
    def __init__(self, warehouse):
        self.warehouse, self.tickets, self.build = warehouse, {}, 0
        self.told = []
        warehouse.ensure([TICKETS, STATES])

    def store(self, changes):
        """A change is a ticket's new values, or its disposition."""
        self.build += 1
        rows = {TICKETS: [], STATES: []}
        for key, change in changes.items():
            for table, column in ((TICKETS, "external_id"), (STATES, "ticket_id")):
                name = self.warehouse.name_of(table)
                self.warehouse.update(name, {"_until": self.build}, f"_until is null and {column} = %s", str(key))
            is_live = isinstance(change, dict)
            ticket = self.tickets.setdefault(key, {**USUAL, "ticket_pk": f"desk_{key}", "external_id": str(key)})
            state = ("live", ticket["ticket_pk"]) if is_live else (change, "desk_1" if change == "merged" else None)
            rows[STATES].append((ticket["source_name"], str(key), *state, self.build, None))
            if is_live:
                ticket.update(change)
                rows[TICKETS].append((*map(ticket.get, COLUMNS), self.build, None))
        for table in (table for table in rows if rows[table]):
            self.warehouse.insert(table, *rows[table])

    def publish(self, changes, as_of="2026-12-02", rules=RULES):
        self.store(changes)
        BuildLog(self.warehouse).record("published", Step(self.build, as_of=at(as_of), rules=rules.text()))
        return self.record()

    def record(self):
        rows = record_restatements(self.warehouse, BuildLog(self.warehouse), self.told.extend)
        return [(row.measure, row.value_before, row.value_after, row.cause, row.ticket_count) for row in rows]

    def rows(self, table):
        return self.warehouse.records(f"select * from {self.warehouse.name('audit', table)}")


def november(warehouse):
    desk = Desk(warehouse)
    tickets = {number: {RESPONSE: number * 10.0} for number in range(1, 6)}
    tickets[1] |= resolved(100.0) | {"csat_score": 1.0}
    tickets[2] |= resolved(200.0)
    others = {6: {}, 7: {"handled_by": "bot"}, 8: {"status_conformed": "spam"}}
    assert desk.publish(tickets | others, "2026-12-01") == []
    return desk


def assert_several_causes(desk):
    assert desk.publish({3: "deleted", 4: "deleted", 5: "merged", 6: "excluded", 9: {}}) == [
        ("tickets_created", 6, 3, "deleted", 2),
        ("tickets_created", 6, 3, "merged", 1),
        ("tickets_created", 6, 3, "late data", 1),
        ("tickets_created", 6, 3, "settings", 1),
        ("first_response", 30, 15, "deleted", 2),
        ("first_response", 30, 15, "merged", 1),
    ]


def assert_restates(folder, warehouse):
    with Warehouse(Site(folder, {"warehouse": {**warehouse, "schema_prefix": "restated_"}}).settings) as opened:
        desk = november(opened)
        try:
            assert_several_causes(desk)
            assert {row["month"] for row in desk.rows("restatements")} == {date(2026, 11, 1)}
        finally:
            for table in (TICKETS, STATES, BUILDS, FIGURES, RESTATEMENTS):
                opened.query(f"drop table {opened.name_of(table)}")
