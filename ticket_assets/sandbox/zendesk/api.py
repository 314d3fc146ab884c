"""Zendesk's endpoints, with its paging and its traps."""

import base64
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import EPOCH, epoch_seconds, parse_instant
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.world import World
from ticket_assets.sandbox.zendesk import records
from ticket_assets.sandbox.zendesk.clocks import metric_events
from ticket_assets.sandbox.zendesk.history import audits, exported_event
from ticket_assets.sandbox.zendesk.messaging import conversation_log

_SECRET = "synthetic-secret"
_API_TOKEN = "Basic " + base64.b64encode(f"admin@support-team.example/token:{_SECRET}".encode()).decode()
_STAMPS = {"tickets": "generated_timestamp", "ticket_events": "timestamp", "ticket_metric_events": "time"}
_NOT_FOUND = Response(404, {"error": "RecordNotFound"})


class ZendeskApi(Api):
    KEEPS_MERGED = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.tokens: set[str] = set()
        self.allows_exports = True
        self.export_page_size = 1000
        self.lists_metric_events = True

    def settings(self) -> dict[str, Any]:
        bots = [person.id for person in self.world.people.values() if person.role == "bot"]
        return {"client_id": "synthetic", "client_secret": _SECRET, "exports_per_minute": 600_000, "bot_user_ids": bots}

    def refusal(self, request: Request) -> Response | None:
        if request.path != "/oauth/tokens" and request.headers.get("authorization") not in (_API_TOKEN, *self.tokens):
            return Response(401, {"error": "Couldn't authenticate you"})
        if "/incremental/" in request.path and not self.allows_exports:
            return Response(403, {"error": "Forbidden"})
        return None

    def scope_refusal(self, request: Request) -> Response | None:
        if request.path == "/oauth/tokens" or self.permits("read"):
            return None
        missing = "You are missing the following required scopes: read"
        return Response(403, {"error": "Forbidden", "description": missing})

    def endpoint(self, request: Request) -> str:
        options = [request.query.get(name, "") for name in ("include", "include_changes", "support_type_scope")]
        return " ".join([request.method, re.sub(r"/\d+", "/{id}", request.path), *options])

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        return re.fullmatch(rf"/api/v2/tickets/{story_id}(/audits|/conversation_log)?", request.path) is not None

    def routes(self) -> Iterable[Route]:
        world = self.world
        yield "POST", "/oauth/tokens", self._token
        handlers: dict[str, Callable[..., Any]] = {
            "incremental/(tickets|users)/cursor": self._cursor_export,
            "incremental/(ticket_events|ticket_metric_events|organizations)": self._time_export,
            "(tickets|users|organizations|groups|brands|ticket_forms|ticket_fields|deleted_tickets)": self._list,
            "tickets/count": lambda _: {"count": {"value": len(self._listed("tickets"))}},
            r"tickets/(\d+)": self._ticket,
            r"tickets/(\d+)/audits": self._audits,
            r"tickets/(\d+)/conversation_log": self._log,
            "custom_statuses": lambda _: {"custom_statuses": []},
            "slas/policies": lambda _: {"sla_policies": [{"id": 1, "title": "Standard"}] if world.sla_minutes else []},
            "business_hours/schedules": lambda _: {"schedules": [records.schedule_record(world)]},
            "business_hours/schedules/1/holidays": self._holidays,
            "guide/survey_responses": lambda request: self._list(request, "survey_responses"),
            "guide/en-us/surveys/{id}/{version}".format_map(records.SURVEY): lambda _: {"survey": records.SURVEY},
        }
        for pattern, handler in handlers.items():
            yield "GET", rf"/api/v2/{pattern}(?:\.json)?", handler

    def _token(self, request: Request) -> Any:
        if request.body.get("client_secret") != _SECRET:
            return Response(401, {"error": "invalid_client"})
        token = f"token-{len(self.requests)}"
        self.tokens.add(f"Bearer {token}")
        return Response(201, {"access_token": token, "token_type": "bearer", "scope": "read"})

    def _all(self, key: str) -> list[Record]:
        world, tickets = self.world, self.tickets.values()
        everything: dict[str, Iterable[Record]] = {
            "tickets": (records.ticket_record(world, ticket) for ticket in tickets),
            "deleted_tickets": ({"id": ticket.id} for ticket in tickets if records.is_gone(ticket)),
            "ticket_events": (exported_event(audit) for ticket in tickets for audit in audits(world, ticket)),
            "ticket_metric_events": (event for ticket in tickets for event in metric_events(world, ticket)),
            "users": (records.user_record(world, person) for person in world.people.values()),
            "organizations": map(records.organization_record, world.organizations.values()),
            "groups": ({"id": team.id, "name": team.name, "deleted": False} for team in world.teams.values()),
            "survey_responses": (response for ticket in tickets for response in records.survey_responses(ticket)),
            "brands": records.BRAND_RECORDS,
            "ticket_forms": records.FORM_RECORDS,
            "ticket_fields": map(records.field_record, world.fields.values()),
        }
        return self.cached(f"{key} records", lambda: list(everything[key]))

    def _listed(self, key: str) -> list[Record]:
        live = (record for record in self._all(key) if record.get("status") != "deleted")
        return [record for record in live if record.get("support_type") != "ai_agent"]

    def _in_scope(self, request: Request, key: str, items: Sequence[Record]) -> Sequence[Record]:
        """AI agents' tickets, their events and their deletions are left out unless they are asked for."""
        scope = request.query.get("support_type_scope", "agent")
        if scope == "all" or key not in ("tickets", "ticket_events", "deleted_tickets"):
            return items
        types = {ticket["id"]: ticket["support_type"] for ticket in self._all("tickets")}
        return [item for item in items if types[item.get("ticket_id", item["id"])] == scope]

    def _exportable(self, key: str) -> Sequence[Record]:
        """In the export's order, which leaves out the latest minute."""
        horizon = epoch_seconds(self.world.now) - 60
        position = partial(_position, key)
        return self.cached(
            f"{key} export", lambda: sorted((r for r in self._all(key) if position(r)[0] <= horizon), key=position)
        )

    def _export(self, request: Request, key: str, after: tuple[int, int]) -> tuple[Record, tuple[int, int] | None]:
        """A page from a position, and its last record's."""
        ordered, position = self._in_scope(request, key, self._exportable(key)), partial(_position, key)
        start = bisect_left(ordered, after, key=position)
        size = min(self.export_page_size, int(request.query.get("page[size]", request.query.get("per_page", 1000))))
        page = [ordered[index] for index in range(start, min(start + size, len(ordered)))]
        last = position(page[-1]) if page else None
        if key == "ticket_events" and request.query.get("include") != "comment_events":
            page = [{**event, "child_events": [{"comment_present": True}]} for event in page]
        body = {key: page, "count": len(page), "end_of_stream": start + size >= len(ordered)}
        return {**body, **self._metric_sets(request, page)}, last

    def _cursor_export(self, request: Request, key: str) -> Any:
        if "cursor" not in request.query and self._is_too_recent(request):
            return Response(422, {"error": "StartTimeTooRecent"})
        body, cursor = self._after_cursor(request, key, "cursor")
        return {**body, "after_cursor": cursor, "after_url": f"{self.base_url}{request.path}?cursor={cursor}"}

    def _after_cursor(self, request: Request, key: str, parameter: str) -> tuple[Record, str | None]:
        stamp, _, record_id = request.query.get(parameter, request.query.get("start_time", "0")).partition("-")
        body, last = self._export(request, key, (int(stamp), int(record_id or -1) + 1))
        return body, last and f"{last[0]}-{last[1]}"

    def _time_export(self, request: Request, key: str) -> Any:
        if self._is_too_recent(request):
            return Response(422, {"error": "StartTimeTooRecent"})
        if key == "ticket_metric_events" and "page[size]" in request.query and self.lists_metric_events:
            body, cursor = self._after_cursor(request, key, "page[after]")
            return {key: body[key], "meta": {"has_more": not body["end_of_stream"], "after_cursor": cursor}}
        body, last = self._export(request, key, (int(request.query["start_time"]), 0))
        end_time = last and last[0]
        return {**body, "end_time": end_time, "next_page": f"{self.base_url}{request.path}?start_time={end_time}"}

    def _is_too_recent(self, request: Request) -> bool:
        return int(request.query["start_time"]) > epoch_seconds(self.world.now) - 60

    def _metric_sets(self, request: Request, tickets: list[Record]) -> Record:
        if request.query.get("include") != "metric_sets":
            return {}
        live = (self.tickets[ticket["id"]] for ticket in tickets if ticket["status"] != "deleted")
        return {"metric_sets": [records.metric_set(self.world, ticket) for ticket in live]}

    def _page(self, request: Request, key: str, items: Sequence[Record]) -> Record:
        later = [item for item in items if int(item["id"]) > int(request.query.get("page[after]", 0))]
        page = sorted(later, key=lambda item: item["id"])[: min(100, int(request.query.get("page[size]", 100)))]
        cursor = str(page[-1]["id"]) if page else None
        return {
            key: page,
            "meta": {"has_more": len(later) > len(page), "after_cursor": cursor},
            "links": {"next": f"{self.base_url}{request.path}?page[size]=100&page[after]={cursor}"},
            **self._metric_sets(request, page),
        }

    def _list(self, request: Request, key: str) -> Record:
        return self._page(request, key, self._in_scope(request, key, self._listed(key)))

    def _ticket(self, request: Request, ticket_id: str) -> Any:
        ticket = self.tickets.get(int(ticket_id))
        if ticket is None or records.is_gone(ticket):
            return _NOT_FOUND
        by_metric: dict[str, list[Record]] = {}
        for event in metric_events(self.world, ticket) if request.query.get("include") == "metric_events" else ():
            by_metric.setdefault(event["metric"], []).append(event)
        return {"ticket": {**records.ticket_record(self.world, ticket), "metric_events": by_metric}}

    def _audits(self, request: Request, ticket_id: str) -> Any:
        ticket = self.tickets.get(int(ticket_id))
        if ticket is None or records.is_gone(ticket):
            return _NOT_FOUND
        return self._page(request, "audits", audits(self.world, ticket))

    def _log(self, request: Request, ticket_id: str) -> Any:
        ticket = self.tickets.get(int(ticket_id))
        if ticket is None or records.is_gone(ticket):
            return _NOT_FOUND
        return self._page(request, "events", conversation_log(self.world, ticket))

    def _holidays(self, request: Request) -> Record:
        first = request.query.get("start_date", self.world.now.date().isoformat())
        return {"holidays": [day for day in records.holiday_records(self.world) if day["end_date"] >= first]}


def _position(key: str, record: Record) -> tuple[int, int]:
    return epoch_seconds(parse_instant(record[_STAMPS.get(key, "updated_at")]) or EPOCH), record["id"]
