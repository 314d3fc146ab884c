"""Everything that the last finished build holds about one ticket."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from ticket_assets.build.build_log import BUILDS, BuildLog, held_at
from ticket_assets.errors import InputError
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import among

Record = dict[str, Any]

_GONE = {"deleted": "was deleted at the vendor", "internal": "is internal work, not customer support"}


@dataclass(frozen=True)
class Schedule:
    name: str
    time_zone: str
    open_periods: list[tuple[datetime, datetime]]
    """The open periods that overlap the ticket's life, in UTC."""
    holidays: list[Record]


@dataclass(frozen=True)
class ExcludedTicket:
    asked_for: str
    matching_pk: str
    """Its own key, or that of the ticket that it went into."""
    source_name: str
    rule_number: int
    conditions: list[tuple[str, str]]


@dataclass(frozen=True)
class TicketRecord:
    asked_for: str
    is_published: bool
    imported_from: list[str]
    ticket: Record
    state: Record
    """Its milestones, the gaps in its record and the vendor's own figures."""
    events: list[Record]
    periods: list[Record]
    stays: list[Record]
    later_waits: list[Record]
    names: dict[str, dict[str, str | None]]
    """Those of its `team`s and `user`s, by key."""
    schedules: dict[str, Schedule]
    clocks: list[Record]
    pauses: list[Record]
    escalations: list[Record]
    account_name: str | None
    differences: dict[str, str]
    """Why a measure differs from the vendor's, by its column."""


def read_ticket(warehouse: Warehouse, asked_for: str) -> TicketRecord | ExcludedTicket:
    builds = BuildLog(warehouse) if BUILDS.name in warehouse.columns(BUILDS.schema) else None
    if not builds or not (last := builds.last("checked")).build:
        raise InputError(
            f"Nothing has been built in {warehouse.engine.location} by this release. Use `ticket-assets run` first."
        )
    reader = _Reader(warehouse, last.build)
    found = reader.state(asked_for)
    if found["disposition"] == "excluded":
        return reader.exclusion(found)
    pk = found["survivor_pk"]
    ticket = {**reader.rows("tickets", pk)[0], "_as_of": last.as_of}
    clocks = reader.rows("sla_clocks", pk, "started_at_utc, sla_pk")
    policies = {(clock["sla_pk"], clock["policy_number"]) for clock in clocks}
    pauses = reader.rows("clock_pauses", pk, "paused_at")
    schedules = {ticket["schedule_pk"], ticket["response_schedule_pk"]} - {None}
    stays, waits = reader.rows("stays", pk, "stay_number"), reader.rows("later_waits", pk, "reply_number")
    people = [
        ticket["first_agent_user_pk"],
        *(s["assignee_user_pk"] for s in stays),
        *(w["agent_user_pk"] for w in waits),
    ]
    teams = [stay[column] for stay in stays for column in ("team_pk", "taking_team_pk")]
    return TicketRecord(
        asked_for=asked_for,
        is_published=builds.last("published").build == last.build,
        imported_from=reader.imported_from(pk),
        ticket=ticket,
        state=reader.rows("ticket_states", pk)[0],
        events=reader.events(pk),
        periods=reader.rows("status_periods", pk, "period_number"),
        stays=stays,
        later_waits=waits,
        names={"team": reader.names("team", teams), "user": reader.names("user", people)},
        schedules={key: reader.schedule(key, ticket) for key in schedules},
        clocks=clocks,
        pauses=[pause for pause in pauses if (pause["sla_pk"], pause["policy_number"]) in policies],
        escalations=reader.escalations(ticket),
        account_name=reader.account_name(ticket),
        differences={row["measure"]: row["reason"] for row in reader.rows("reconciliation", pk)},
    )


class _Reader:
    def __init__(self, warehouse: Warehouse, build: int) -> None:
        self._warehouse = warehouse
        self._build = build

    def _stored(self, name: str) -> str:
        return held_at(self._warehouse, f"stored_{name}", self._build)

    def rows(self, name: str, pk: str, order: str = "ticket_pk") -> list[Record]:
        return self._warehouse.records(
            f"select * from {self._stored(name)} as stored where ticket_pk = %s order by {order}", pk
        )

    def state(self, asked_for: str) -> Record:
        if not (found := self.rows("ticket_states", asked_for)):
            raise InputError(f"No ticket has the key {asked_for}. {self._advice(asked_for)}")
        if reason := _GONE.get(found[0]["disposition"]):
            raise InputError(f"{asked_for} {reason}, so it has no measures. See marts.bridge_ticket_xref.")
        return found[0]

    def exclusion(self, state: Record) -> ExcludedTicket:
        source, number = self.state(state["excluded_pk"])["source_name"], state["exclusion_number"]
        conditions = self._warehouse.query(
            f"select setting, value from {self._warehouse.name('config', 'exclusions')} "
            "where source_name = %s and rule_number = %s order by 1, 2",
            *(source, number),
        )
        return ExcludedTicket(state["ticket_pk"], state["excluded_pk"], source, number, conditions)

    def names(self, kind: str, keys: list[str | None]) -> dict[str, str | None]:
        return {
            key: name
            for condition, *chunk in among(f"{kind}_pk", set(filter(None, keys)))
            for key, name in self._warehouse.query(
                f"select {kind}_pk, name from {self._stored(f'{kind}s')} as named where {condition}", *chunk
            )
        }

    def imported_from(self, pk: str) -> list[str]:
        found = self._warehouse.query(
            f"select ticket_pk from {self._stored('ticket_states')} as states "
            "where survivor_pk = %s and disposition = 'migrated' order by 1",
            pk,
        )
        return [origin_pk for (origin_pk,) in found]

    def _advice(self, asked_for: str) -> str:
        alike = self._warehouse.query(
            f"select ticket_pk from {self._stored('tickets')} as tickets "
            "where %s in (external_id, external_number, source_name || '_' || external_number) order by 1 limit 8",
            asked_for.removeprefix("#"),
        )
        if alike:
            return f"Did you mean {' or '.join(pk for (pk,) in alike)}?"
        return "Give a ticket_pk from marts.fct_ticket: the source's name, an underscore and the ticket's id."

    def events(self, pk: str) -> list[Record]:
        events = self._warehouse.records(
            "select events.*, coalesce(events.heir_pk, events.original_ticket_pk) as measured_pk, "
            "actors.name as actor_name, coalesce(users.name, teams.name) as to_name "
            f"from {self._stored('events')} as events "
            f"left join {self._stored('users')} as actors on events.actor_user_pk = actors.user_pk "
            f"left join {self._stored('users')} as users "
            "on events.assigned_to = 'user' and events.to_conformed = users.user_pk "
            f"left join {self._stored('teams')} as teams "
            "on events.assigned_to = 'team' and events.to_conformed = teams.team_pk "
            "where events.ticket_pk = %s",
            pk,
        )
        lacking = dict.fromkeys(("from_value", "to_name", "message_kind", "is_opening", "sequence"))
        events += [
            {**lacking, **event, "occurred_at_utc": event["occurred_at"], "measured_pk": pk, "original_ticket_pk": pk}
            for event in self.rows("sla_events", pk)
        ]
        return sorted(events, key=_in_order)

    def schedule(self, schedule_pk: str, ticket: Record) -> Schedule:
        windows, holidays = (self._warehouse.name("intermediate", f"int_schedule_{x}") for x in ("windows", "holidays"))
        ((name, time_zone),) = self._warehouse.query(
            f"select min(name), min(time_zone) from {windows} where schedule_pk = %s and valid_to is null", schedule_pk
        )
        life = [ticket[column] for column in ("created_at_utc", "first_response_at_utc", "resolved_at_utc", "_as_of")]
        seconds = [int(instant.replace(tzinfo=UTC).timestamp()) for instant in life if instant]
        periods = self._warehouse.query(
            f"select start_second, end_second from {self._stored('calendar')} as segments "
            "where schedule_pk = %s and is_open and end_second > %s and start_second <= %s order by start_second",
            *(schedule_pk, min(seconds), max(seconds)),
        )
        return Schedule(
            name or schedule_pk,
            time_zone,
            [(datetime.fromtimestamp(start, UTC), datetime.fromtimestamp(end, UTC)) for start, end in periods],
            self._warehouse.records(f"select * from {holidays} where schedule_pk = %s order by starts_at", schedule_pk),
        )

    def escalations(self, ticket: Record) -> list[Record]:
        """The outcome of each enabled rule. A rule with no stored row did not fire."""
        rules = self._warehouse.query(
            f"select distinct rule_name from {self._warehouse.name('config', 'escalation_rules')} "
            "where source_name = %s order by 1",
            ticket["source_name"],
        )
        stored = {row["rule_name"]: row for row in self.rows("escalations", ticket["ticket_pk"])}
        return [
            stored.get(name, {"rule_name": name, "has_fired": False, "evidence": None, "fired_at": None})
            for (name,) in rules
            if ticket["handled_by"] != "bot"
        ]

    def account_name(self, ticket: Record) -> str | None:
        name: str | None = self._warehouse.query(
            f"select min(name) from {self._stored('customers')} as customers where customer_key = %s",
            ticket["account_pk"] or f"planhat:{ticket['planhat_company_id']}",
        )[0][0]
        return name


def _in_order(event: Record) -> tuple[Any, ...]:
    """A sort key: by time, then as the dbt macro `event_order` breaks ties."""
    time, sequence, key = event["occurred_at_utc"], event["sequence"], event["event_pk"]
    return (
        time is None,
        time,
        not event["is_opening"],
        event["is_opening"] is None,
        sequence is None,
        sequence,
        len(key),
        key,
    )
