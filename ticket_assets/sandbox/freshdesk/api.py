"""Freshdesk's endpoints, with its paging and its traps."""

import base64
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, ClassVar
from urllib.parse import urlencode

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import EPOCH, iso, parse_instant
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.freshdesk import directory, ratings
from ticket_assets.sandbox.freshdesk.tickets import (
    conversations_by_ticket,
    mailbox_of,
    ticket_record,
    view_of,
)
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import World

_KEY = "synthetic-key"
_AUTHORIZATION = "Basic " + base64.b64encode(f"{_KEY}:X".encode()).decode()
_NOT_FOUND = Response(404, b"")
_DEFAULT_WINDOW = timedelta(days=30)
_EMBEDDED_CONVERSATIONS = 10
_FOR_ADMINISTRATORS = (
    r"/api/v2/(account|agents|groups|sla_policies|business_hours|products|email_configs|ticket-forms"
    r"|(admin|surveys|customer-satisfaction)/.*)"
)


def _invalid(field: str) -> Response:
    return Response(400, {"description": "Validation failed", "errors": [{"field": field, "code": "invalid_value"}]})


class FreshdeskApi(Api):
    STATUS_AS: ClassVar = {"new": "open"}
    KEEPS_MERGED = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.last_page = 300
        self.bound_is_inclusive = True
        self.contacts_bound = "updated_since"
        self.responses_bound = "created_after"
        self.has_newer_surveys = True
        """Then the older list of ratings is empty."""

    def settings(self) -> dict[str, Any]:
        return {
            "api_key": _KEY,
            "lists_per_minute": 600_000,
            "archive_misses": 5,
            "status_map": {str(directory.WAITING_ON_THIRD_PARTY): "on_hold"},
        }

    def refusal(self, request: Request) -> Response | None:
        if request.headers.get("authorization") != _AUTHORIZATION:
            return Response(401, {"code": "invalid_credentials"})
        return None

    def scope_refusal(self, request: Request) -> Response | None:
        if re.fullmatch(_FOR_ADMINISTRATORS, request.path) and not self.permits("Administrator role"):
            return Response(403, {"code": "access_denied", "message": "You are not authorized to perform this action."})
        return None

    def endpoint(self, request: Request) -> str:
        path = re.sub(r"/[0-9][0-9a-f-]*", "/{id}", request.path)
        return " ".join([path, *(request.query.get(name, "") for name in ("filter", "state", "include", "order_by"))])

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        return request.path.endswith(f"/{story_id}/conversations")

    def mailbox_of(self, ticket: Ticket) -> str | None:
        return mailbox_of(ticket)

    def routes(self) -> Iterable[Route]:
        handlers: dict[str, Callable[..., Any]] = {
            r"tickets/(archived/)?(\d+)/conversations": self._conversations,
            r"tickets/(archived/)?(\d+)": self._ticket,
            "tickets": self._tickets,
            "contacts": self._contacts,
            r"contacts/(\d+)": lambda _, key: self.one_person(key, directory.contact_record),
            "account": lambda _: {"account_id": self.account_number, "account_name": "Sandbox"},
            "agents/me": lambda _: {"id": 1, "ticket_scope": 1 if self.permits("Global Access") else 2},
            "(agents|companies|groups|sla_policies|business_hours|products|email_configs)": self._list,
            "ticket-forms": lambda _: directory.FORM_RECORDS,
            "ticket_fields": lambda _: directory.field_records(self.world),
            f"admin/ticket_fields/{directory.STATUS_FIELD_ID}": lambda _: directory.admin_status_field(),
            "surveys/satisfaction_ratings": self._ratings,
            "customer-satisfaction/surveys": self._surveys,
            "customer-satisfaction/surveys/([^/]+)/responses": self._responses,
        }
        for pattern, handler in handlers.items():
            yield "GET", f"/api/v2/{pattern}", handler

    def _page(self, request: Request, items: Sequence[Any], spell: Callable[[Any], Record] = dict) -> Response:
        size, number = int(request.query.get("per_page", 30)), int(request.query.get("page", 1))
        if size > 100 or number > self.last_page:
            return _invalid("per_page" if size > 100 else "page")
        following = f"{self.base_url}{request.path}?{urlencode({**request.query, 'page': number + 1})}"
        headers = {"Link": f'<{following}>; rel="next"'} if len(items) > size * number else {}
        return Response(200, [spell(item) for item in items[size * (number - 1) : size * number]], headers)

    def _held(self) -> dict[int, Ticket]:
        """The tickets, with each merge also advancing its survivor's `updated_at`."""

        def build() -> dict[int, Ticket]:
            held = dict(self.tickets)
            for loser in self.tickets.values():
                if survivor := held.get(loser.merged_into or 0):
                    held[survivor.id] = replace(survivor, updated_at=max(survivor.updated_at, loser.updated_at))
            return held

        return self.cached("held tickets", build)

    def _tickets(self, request: Request) -> Response:
        query, view = request.query, request.query.get("filter")
        includes = query.get("include", "").split(",")
        if view not in (None, "spam", "deleted") or "conversations" in includes:
            return _invalid("include" if "conversations" in includes else "filter")
        found = self.cached(
            f"{view} tickets",
            lambda: sorted(
                (ticket for ticket in self._held().values() if view_of(self.world, ticket) == view),
                key=lambda ticket: (ticket.updated_at, -ticket.id),
            ),
        )
        if since := parse_instant(query.get("updated_since")):
            bisect = bisect_left if self.bound_is_inclusive else bisect_right
            found = found[bisect(found, since, key=lambda ticket: ticket.updated_at) :]
        else:
            found = [ticket for ticket in found if ticket.created_at > self.world.now - _DEFAULT_WINDOW]
        if query.get("order_by") != "updated_at":
            found = sorted(found, key=lambda ticket: ticket.created_at)
        ordered = found if query.get("order_type") == "asc" else found[::-1]
        return self._page(request, ordered, lambda ticket: ticket_record(self.world, ticket, includes))

    def _find(self, archived: str | None, number: str) -> Ticket | None:
        ticket = self._held().get(int(number))
        return ticket if ticket and (view_of(self.world, ticket) == "archived") == bool(archived) else None

    def _messages(self, ticket: Ticket) -> list[Record]:
        return self.cached("conversations", lambda: conversations_by_ticket(self.world, self.tickets))[ticket.id]

    def _ticket(self, request: Request, archived: str | None, number: str) -> Any:
        if not (ticket := self._find(archived, number)):
            return _NOT_FOUND
        includes = request.query.get("include", "").split(",")
        record = ticket_record(self.world, ticket, ["description", *includes])
        if ticket.story.parent_id:
            record["associated_tickets_list"] = [ticket.story.parent_id]  # the list of tickets leaves it out
        if "conversations" in includes:
            record["conversations"] = self._messages(ticket)[:_EMBEDDED_CONVERSATIONS]
        return record

    def _conversations(self, request: Request, archived: str | None, number: str) -> Response:
        ticket = self._find(archived, number)
        return self._page(request, self._messages(ticket)) if ticket and not ticket.is_deleted else _NOT_FOUND

    def _contacts(self, request: Request) -> Response:
        if unknown := set(request.query) - {"page", "per_page", "state", self.contacts_bound}:
            return _invalid(min(unknown))
        people = [] if "state" in request.query else sorted(self.world.people.values(), key=lambda person: person.name)
        since = request.query.get(self.contacts_bound, iso(EPOCH))
        contacts = (directory.contact_record(p) for p in people if not directory.is_agent(self.world, p))
        return self._page(request, [contact for contact in contacts if contact["updated_at"] >= since])

    def _list(self, request: Request, name: str) -> Response:
        world = self.world
        lists: dict[str, Iterable[Record]] = {
            "agents": (directory.agent_record(p) for p in world.people.values() if directory.is_agent(world, p)),
            "companies": map(directory.company_record, world.organizations.values()),
            "groups": ({"id": team.id, "name": team.name, "business_hour_id": None} for team in world.teams.values()),
            "sla_policies": directory.policy_records(world),
            "business_hours": [directory.hours_record(world)],
            "products": directory.PRODUCT_RECORDS,
            "email_configs": directory.EMAIL_CONFIG_RECORDS,
        }
        return self._page(request, list(lists[name]))

    def _ratings(self, request: Request) -> Response:
        since = request.query.get("created_since", iso(self.world.now - _DEFAULT_WINDOW))
        rated = () if self.has_newer_surveys else self.tickets.values()
        found = (rating for ticket in rated for rating in ratings.rating_records(ticket))
        return self._page(request, [rating for rating in found if rating["created_at"] >= since])

    def _token_page(self, request: Request, records: list[Record]) -> Record:
        start = int(request.query.get("next_token", 0))
        end = start + min(100, int(request.query.get("per_page", 30)))
        following = f"{self.base_url}{request.path}?next_token={end}" if end < len(records) else None
        return {"data": records[start:end], "paging": {"next": following, "previous": None}}

    def _surveys(self, request: Request) -> Any:
        if not self.has_newer_surveys:
            return Response(403, {"code": "require_feature"})
        return self._token_page(request, ratings.survey_records())

    def _responses(self, request: Request, survey_id: str) -> Any:
        if unknown := set(request.query) - {"per_page", "next_token", self.responses_bound}:
            return _invalid(min(unknown))
        found = [response for ticket in self.tickets.values() for response in ratings.response_records(ticket)]
        if survey_id != ratings.ANSWERED_SURVEY or not found:
            return _NOT_FOUND
        since = request.query.get(self.responses_bound, iso(EPOCH))
        return self._token_page(request, [response for response in found if response["created_at"] > since])
