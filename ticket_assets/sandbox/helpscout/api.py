"""Help Scout's endpoints, with its default filter, offset paging and truncated embeds."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from math import ceil
from typing import Any, ClassVar
from urllib.parse import urlencode

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import EPOCH, parse_instant
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.helpscout import records
from ticket_assets.sandbox.helpscout.conversations import (
    CONVERSATION_IDS,
    Conversation,
    conversation,
    forwards_of,
)
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import World

_SECRET = "synthetic-secret"
_TOKEN_PATH = "/v2/oauth2/token"
_SHORT_PAGE, _LONG_PAGE, _EMBEDDED_OF_A_CHAT = 25, 50, 2
_NOT_FOUND = Response(404, {"message": "Not Found"})


class HelpScoutApi(Api):
    STATUS_AS: ClassVar = {"new": "open", "on_hold": "pending", "closed": "resolved"}
    HOLDS_BY_TEAM_OR_PERSON = True
    TEAM_REPLACES_ASSIGNEE = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.tokens: set[str] = set()

    def settings(self) -> dict[str, Any]:
        return {"client_id": "synthetic", "client_secret": _SECRET, "sla_policies": self.world.sla_policies()}

    def external_id(self, story_id: int) -> str:
        return str(CONVERSATION_IDS + story_id)

    def mailbox_of(self, ticket: Ticket) -> str | None:
        return records.MAILBOX_NAME

    def handle(self, request: Request) -> Response:
        response = super().handle(request)
        if response.status == 429 and "Retry-After" in response.headers:
            return Response(429, response.body, {"X-RateLimit-Retry-After": response.headers["Retry-After"]})
        return response

    def refusal(self, request: Request) -> Response | None:
        if request.path != _TOKEN_PATH and request.headers.get("authorization") not in self.tokens:
            return Response(401, {"error": "invalid_token"})
        return None

    def scope_refusal(self, request: Request) -> Response | None:
        """There are no scopes. Lists leave out the inboxes that the app's owner cannot open."""
        if self.permits("access to every inbox"):
            return None
        if request.path in ("/v2/mailboxes", "/v2/conversations"):
            return Response(200, self._page(request, [], _LONG_PAGE))
        is_in_an_inbox = request.path.startswith(("/v2/mailboxes/", "/v2/conversations/"))
        return Response(403, {"message": "Forbidden"}) if is_in_an_inbox else None

    def endpoint(self, request: Request) -> str:
        shape = (f"{name}={request.query.get(name)}" for name in ("status", "embed", "sortField", "sortOrder"))
        return " ".join((re.sub(r"/\d+", "/id", request.path), *shape))

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        return request.path == f"/v2/conversations/{self.external_id(story_id)}/threads"

    def routes(self) -> Iterable[Route]:
        world = self.world
        staff = [person for person in world.people.values() if not world.has_left(person)]
        lists: dict[str, Iterable[Record]] = {
            "/v2/mailboxes": [{"id": records.MAILBOX_ID, "name": records.MAILBOX_NAME}],
            f"/v2/mailboxes/{records.MAILBOX_ID}/fields": map(records.field_record, world.fields.values()),
            "/v2/users": (records.user_record(person) for person in staff if person.role == "agent"),
            "/v3/system-users": (records.user_record(person) for person in staff if person.role == "bot"),
            "/v2/teams": (records.team_record(world, team_id) for team_id in world.teams),
            "/v2/organizations": map(records.organization_record, world.organizations.values()),
        }
        yield "POST", _TOKEN_PATH, self._token
        yield "GET", "/v2/users/me", lambda _: {"id": 1, "companyId": self.account_number}
        yield "GET", "/v2/conversations", self._list
        yield "GET", r"/v2/conversations/(\d+)", self._conversation
        yield "GET", r"/v2/conversations/(\d+)/threads", self._threads
        yield "GET", "/v2/customers", self._customers
        yield (
            "GET",
            r"/v2/customers/(\d+)",
            lambda _, key: self.one_person(key, partial(records.customer_record, world)),
        )
        yield "GET", "|".join(lists), lambda request: self._page(request, list(lists[request.path]), _LONG_PAGE)

    def _token(self, request: Request) -> Any:
        if (request.body.get("grant_type"), request.body.get("client_secret")) != ("client_credentials", _SECRET):
            return Response(400, {"error": "invalid_client"})
        token = f"token-{len(self.requests)}"
        self.tokens.add(f"Bearer {token}")
        return {"token_type": "bearer", "access_token": token, "expires_in": 172800}

    def _survivor(self, ticket: Ticket) -> Ticket:
        return self._survivor(self.tickets[ticket.merged_into]) if ticket.merged_into else ticket

    @property
    def _conversations(self) -> dict[int, Conversation]:
        def build() -> dict[int, Conversation]:
            absorbed: defaultdict[int, list[Ticket]] = defaultdict(list)
            for ticket in self.tickets.values():
                if ticket.merged_into:
                    absorbed[self._survivor(ticket).id].append(ticket)
            live = (ticket for ticket in self.tickets.values() if not ticket.merged_into and not ticket.is_deleted)
            found = [conversation(self.world, kept, absorbed[kept.id]) for kept in live]
            return {one.record["id"]: one for one in (*found, *chain.from_iterable(map(forwards_of, found)))}

        return self.cached("conversations", build)

    def _list(self, request: Request) -> Any:
        query = request.query
        status = query.get("status", "active")
        statuses = ("active", "pending", "closed") if status == "all" else (status,)
        since = parse_instant(query.get("modifiedSince")) or EPOCH
        window = re.fullmatch(r"(?:\(createdAt:\[(\S+Z) TO \*\]\))?", query.get("query", ""))
        if window is None:
            return Response(400, {"message": "Invalid query"})
        found = [
            one
            for one in self._conversations.values()
            if one.record["status"] in statuses
            and one.modified_at >= since
            and one.record["createdAt"] >= (window[1] or "")
        ]
        by_change = query.get("sortField") == "modifiedAt"
        found.sort(
            key=lambda one: (one.modified_at if by_change else one.record["createdAt"], one.record["id"]),
            reverse=query.get("sortOrder") != "asc",
        )
        return self._page(request, found, _SHORT_PAGE, lambda one: _shown(request, one))

    def _conversation(self, request: Request, conversation_id: str) -> Any:
        if found := self._conversations.get(int(conversation_id)):
            return _shown(request, found)
        ticket = self.tickets.get(int(conversation_id) - CONVERSATION_IDS)
        if ticket is None or not ticket.merged_into:
            return _NOT_FOUND
        survivor_id = self.external_id(self._survivor(ticket).id)
        return Response(301, b"", {"Location": f"{self.base_url}/v2/conversations/{survivor_id}"})

    def _threads(self, request: Request, conversation_id: str) -> Any:
        found = self._conversations.get(int(conversation_id))
        return self._page(request, found.threads, _SHORT_PAGE) if found else _NOT_FOUND

    def _customers(self, request: Request) -> Record:
        """A customer is modified by each new conversation of theirs."""
        since = parse_instant(request.query.get("modifiedSince")) or EPOCH
        wrote = {ticket.story.requester_id for ticket in self.tickets.values() if ticket.created_at >= since}
        found = [
            person
            for person in self.world.people.values()
            if person.role == "customer" and (since <= records.SET_UP_AT or person.id in wrote)
        ]
        return self._page(request, found, _LONG_PAGE, lambda person: records.customer_record(self.world, person))

    def _page(self, request: Request, items: list[Any], size: int, show: Callable[[Any], Record] = dict) -> Record:
        number, pages = int(request.query.get("page", 1)), ceil(len(items) / size)
        key = request.path.rpartition("/")[2].replace("-", "_")
        following = f"{self.base_url}{request.path}?{urlencode({**request.query, 'page': number + 1})}"
        return {
            "_embedded": {key: [show(item) for item in items[(number - 1) * size : number * size]]},
            "_links": {"next": {"href": following}} if number < pages else {},
            "page": {"size": size, "totalElements": len(items), "totalPages": pages, "number": number},
        }


def _shown(request: Request, found: Conversation) -> Record:
    limit = _EMBEDDED_OF_A_CHAT if found.record["type"] == "chat" else _SHORT_PAGE
    return {**found.record, "_embedded": {"threads": found.threads[:limit] if request.query.get("embed") else []}}
