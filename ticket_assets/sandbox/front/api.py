"""Front's endpoints, with its paging and its traps."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar
from urllib.parse import urlencode

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.front import records
from ticket_assets.sandbox.front.events import events_of
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import World

_TOKEN = "synthetic-token"
_NOT_FOUND = Response(404, {"_error": {"status": 404, "title": "Not found"}})
Order = Callable[[Record], list[Any]]


def _by_id(record: Record) -> list[Any]:
    return [record["id"]]


def _by_time(stamp: str, sign: int) -> Order:
    return lambda record: [sign * record[stamp], sign * int(record["id"].partition("_")[2])]


class FrontApi(Api):
    STATUS_AS: ClassVar[Mapping[str, str]] = {"new": "open", "on_hold": "pending", "closed": "resolved"}
    KEEPS_TRASH = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.purged: set[int] = set()
        """Stories deleted for good, which no event tells of."""
        self.imported: set[int] = set()
        """Stories that have messages but no events."""

    def settings(self) -> dict[str, Any]:
        return {"token": _TOKEN, "sla_policies": self.world.sla_policies()}

    def external_id(self, story_id: int) -> str:
        return f"cnv_{story_id}"

    def mailbox_of(self, ticket: Ticket) -> str | None:
        return self.world.teams[ticket.team_id].name if ticket.team_id else None

    def refusal(self, request: Request) -> Response | None:
        if request.headers.get("authorization") != f"Bearer {_TOKEN}":
            return Response(401, {"_error": {"status": 401, "title": "Unauthenticated"}})
        return None

    def scope_refusal(self, request: Request) -> Response | None:
        """A scope is named for the last thing in the path."""
        resource = re.sub(r"/cnv_\d+$", "", request.path).rpartition("/")[2]
        if resource == "me" or self.permits("events:*:read" if resource == "events" else f"{resource}:read"):
            return None
        return Response(403, {"_error": {"status": 403, "title": "Forbidden", "message": "The token lacks a scope."}})

    def endpoint(self, request: Request) -> str:
        filters = sorted(request.query.keys() - {"page_token", "q[updated_after]"})
        return " ".join((re.sub(r"_\d+", "", request.path), *filters))

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        return request.path.startswith(f"/conversations/{self.external_id(story_id)}/")

    def routes(self) -> Iterable[Route]:
        world = self.world
        staff = (p for p in world.people.values() if p.role == "agent" and not world.has_left(p))
        statuses = ({"id": f"sts_{name}", "name": name.title(), "category": name} for name in records.CATEGORIES)
        handlers: dict[str, Callable[..., Any]] = {
            "me": lambda _: {"id": f"cmp_{self.account_number}", "name": "Sandbox"},
            "events": self._feed,
            "conversations": self._list,
            r"conversations/cnv_(\d+)(?:/(events|messages|comments))?": self._one,
            r"(?:accounts/acc_(\d+)/)?contacts": self._contacts,
            r"contacts/(crd_\d+)": lambda _, key: self.one_person(key, records.contact),
            "accounts": self._accounts,
            "tags": self._tags,
            "teammates": lambda _: {"_results": list(map(records.teammate, staff))},
            "inboxes": lambda _: {"_results": list(map(records.inbox, world.teams.values()))},
            "company/statuses": lambda _: {"_results": list(statuses)},
            "conversations/custom_fields": lambda _: {
                "_results": list(map(records.custom_field, world.fields.values()))
            },
        }
        for pattern, handler in handlers.items():
            yield "GET", f"/{pattern}", handler

    def _conversations(self) -> dict[int, Record]:
        return self.cached(
            "conversations", lambda: {key: records.conversation(self.world, t) for key, t in self.tickets.items()}
        )

    def _events(self) -> dict[int, list[Record]]:
        """Events by ticket. Each embeds its conversation as it is now, and not as it was then."""

        def build() -> dict[int, list[Record]]:
            conversations = self._conversations()
            events: dict[int, list[Record]] = {key: [] for key in conversations}
            for ticket in self.tickets.values():
                for key, event in events_of(self.world, ticket):
                    events[key].append({**event, "conversation": conversations[key]})
            return events

        return self.cached("events", build)

    def _feed(self, request: Request) -> Any:
        after, hidden = float(request.query.get("q[after]", 0)), self.purged | self.imported
        order = _by_time("emitted_at", 1 if request.query.get("sort_order") == "asc" else -1)

        def build() -> list[Record]:
            shown = (event for key, events in self._events().items() if key not in hidden for event in events)
            return sorted((event for event in shown if event["emitted_at"] > after), key=order)

        return _page(request, self.cached(f"feed {after} {request.query.get('sort_order')} {hidden}", build), order, 15)

    def _list(self, request: Request) -> Any:
        """The filter says `trashed` where a conversation says `deleted`, and the trash must be asked for."""
        wanted = request.query.get("q[statuses]", "assigned,unassigned,archived").split(",")
        listed = [
            conversation
            for key, conversation in self._conversations().items()
            if conversation["status"].replace("deleted", "trashed") in wanted
            and not (key in self.purged or self.tickets[key].merged_into)
        ]
        return _sorted_page(request, listed, _by_time("updated_at", -1))

    def _one(self, request: Request, number: str, child: str | None) -> Any:
        ticket = self.tickets.get(int(number))
        if ticket is None or ticket.id in self.purged:
            return _NOT_FOUND
        if ticket.merged_into:
            path = request.path.replace(f"cnv_{number}", f"cnv_{ticket.merged_into}")
            return Response(301, None, {"Location": records.HOST + path})
        if child is None:
            return self._conversations()[ticket.id]
        events = self._events()[ticket.id]
        if child == "events":
            return _sorted_page(request, [] if ticket.id in self.imported else events, _by_time("emitted_at", -1))
        if child == "comments":
            return {"_results": [event["target"]["data"] for event in events if event["type"] == "comment"]}
        sent = [event["target"]["data"] for event in events if event["type"] in ("inbound", "outbound", "out_reply")]
        return _sorted_page(request, sent, _by_time("created_at", -1))

    def _contacts(self, request: Request, account: str | None) -> Any:
        people = [
            records.contact(person)
            for person in self.world.people.values()
            if person.role == "customer" and account in (None, str(person.organization_id))
        ]
        is_changed = float(request.query.get("q[updated_after]", 0)) < records.LONG_AGO
        return _sorted_page(request, people if is_changed else [], _by_id)

    def _accounts(self, request: Request) -> Any:
        is_sorted = (request.query.get("sort_by"), request.query.get("sort_order")) == ("updated_at", "desc")
        order = _by_time("updated_at", -1) if is_sorted else _by_id
        return _sorted_page(request, map(records.account, self.world.organizations.values()), order)

    def _tags(self, request: Request) -> Any:
        used = {step.value for story in self.world.stories for step in story.steps if step.kind == "tag"}
        return _sorted_page(request, map(records.tag, {*records.ROOT_TAGS, *records.PRIORITY_TAGS, *used}), _by_id)


def _sorted_page(request: Request, found: Iterable[Record], order: Order) -> Record:
    return _page(request, sorted(found, key=order), order, 100)


def _page(request: Request, ordered: Sequence[Record], order: Order, cap: int) -> Record:
    token = request.query.get("page_token")
    start = bisect_right(ordered, json.loads(bytes.fromhex(token)), key=order) if token else 0
    end = start + min(cap, int(request.query.get("limit", 50)))
    link = None
    if end < len(ordered):
        query = {**request.query, "page_token": json.dumps(order(ordered[end - 1])).encode().hex()}
        link = f"{records.HOST}{request.path}?{urlencode(query)}"
    return {"_pagination": {"next": link}, "_results": ordered[start:end]}
