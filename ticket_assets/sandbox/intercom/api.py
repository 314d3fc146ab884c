"""Intercom's API. Its search compares whole days, ignores `sort` and puts the latest change first."""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any, ClassVar

from ticket_assets.extract.records import Record, dig
from ticket_assets.extract.times import epoch_seconds
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.intercom import records, threads
from ticket_assets.sandbox.intercom.parts import Thread
from ticket_assets.sandbox.replay import Change, Ticket
from ticket_assets.sandbox.world import World

TOKEN = "sandbox-token"
_DAY = 86400
_SCROLL = "scroll-1"
_PERMISSIONS = {
    "conversations": "Read conversations",
    **dict.fromkeys(("contacts", "companies"), "Read and list users and companies"),
    **dict.fromkeys(("tickets", "ticket_types"), "Read tickets"),
    **dict.fromkeys(("admins", "teams"), "Read admins"),
    "tags": "Read tags",
    "office_hours_schedules": "read_write_office_hours",
}


def error(status: int, code: str, message: str, **headers: str) -> Response:
    return Response(status, {"type": "error.list", "errors": [{"code": code, "message": message}]}, headers)


def _list(items: Iterable[Record], kind: str = "list", key: str = "data") -> Record:
    return {"type": kind, key: list(items)}


def _is_gone(ticket: Ticket) -> bool:
    return ticket.is_deleted or ticket.is_spam


class IntercomApi(Api):
    STATUS_AS: ClassVar = {"new": "open", "closed": "resolved"}
    STOPS_CLOCK_IN: ClassVar = ("on_hold",)
    KEEPS_MERGED = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.merged_contacts: dict[int, int] = {}
        """People who vanish from search, and who each was merged into."""
        self.scroll_size = 100
        self._scrolled: int | None = None

    def settings(self) -> dict[str, Any]:
        return {"token": TOKEN}

    def form_of(self, ticket: Ticket) -> str | None:
        """Only a conversation that became a ticket has a type."""
        return records.TYPES[ticket.story.type] if Thread(self.world, ticket, []).ticket_state else None

    def parent_of(self, ticket: Ticket) -> int | None:
        return threads.tracker_id(ticket.story)

    def refusal(self, request: Request) -> Response | None:
        if request.headers.get("authorization") != f"Bearer {TOKEN}":
            return error(401, "unauthorized", "Access Token Invalid")
        if request.headers.get("intercom-version") != "2.16":
            return error(400, "intercom_version_invalid", "Only 2.16 is served here")
        return None

    def scope_refusal(self, request: Request) -> Response | None:
        needed = _PERMISSIONS.get(request.path.split("/")[1])
        if needed and not self.permits(needed):
            return error(401, "token_unauthorized", "Not authorized to access resource")
        return None

    def endpoint(self, request: Request) -> str:
        return request.method + " " + re.sub(r"/[0-9a-f]+\b", "/{id}", request.path)

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        return request.path == f"/conversations/{story_id}"

    def routes(self) -> Iterable[Route]:
        world = self.world
        teams = ({"type": "team", "id": str(records.team_id(t.id)), "name": t.name} for t in world.teams.values())
        workspace = {"type": "app", "id_code": f"sandbox{self.account_number}", "region": "US"}
        return (
            ("GET", "/me", lambda _: {"type": "admin", "id": "1", "app": workspace}),
            ("POST", "/(conversations|tickets|contacts)/search", self._search),
            ("GET", "/conversations/deleted", self._deleted),
            ("GET", "/conversations/attributes", lambda _: _list(map(records.attribute, world.fields.values()))),
            ("GET", "/companies/scroll", self._scroll),
            ("GET", r"/(conversations|tickets|contacts|companies)/(\w+)", self._one),
            ("GET", "/admins", lambda _: _list(records.admins(world), "admin.list", "admins")),
            ("GET", "/teams", lambda _: _list(teams, "team.list", "teams")),
            ("GET", "/tags", self._tags),
            ("GET", "/ticket_types", lambda _: _list(map(records.ticket_type, records.TYPES.values()))),
            ("GET", "/office_hours_schedules", lambda _: _list([records.schedule(world)])),
            ("GET", r"/office_hours_schedules/\d+/office_hours_exceptions", lambda _: _list(records.exceptions(world))),
        )

    def _threads(self) -> list[Thread]:
        merges_in: defaultdict[int, list[Change]] = defaultdict(list)
        for ticket in self.tickets.values():
            for change in ticket.changes:
                if change.step.kind == "merge":
                    merges_in[change.step.value].append(change)
        return [Thread(self.world, t, merges_in[t.id]) for t in self.tickets.values() if not _is_gone(t)]

    def _records(self, kind: str) -> dict[str, Record]:
        def build() -> dict[str, Record]:
            people, played = self.world.people.values(), self.cached("threads", self._threads)
            found: dict[str, Iterable[Record]] = {
                "conversations": map(threads.conversation, played),
                "tickets": chain(chain.from_iterable(map(threads.tickets, played)), threads.trackers(played)),
                "contacts": (
                    records.contact(p) for p in people if p.role == "customer" and p.id not in self.merged_contacts
                ),
                "companies": map(records.company, self.world.organizations.values()),
            }
            return {record["id"]: record for record in found[kind]}

        return self.cached(kind, build)

    def _one(self, _: Request, kind: str, key: str) -> Record | Response:
        for loser, survivor in self.merged_contacts.items():
            if key == records.contact_id(loser):
                link = f'</contacts/{records.contact_id(survivor)}>; rel="canonical"'
                return error(410, "contact_merged", "This contact has been merged", Link=link)
        return self._records(kind).get(key) or error(404, "not_found", "Resource Not Found")

    def _search(self, request: Request, kind: str) -> Record | Response:
        query, size = request.body["query"], dig(request.body, "pagination.per_page") or 20
        if size > 150:
            return error(400, "parameter_invalid", "Per Page is too big")
        if (query["field"], query["operator"]) != ("updated_at", ">"):
            return error(400, "invalid_query", "Only updated_at > is served here")
        after = dig(request.body, "pagination.starting_after")
        try:
            last = after and json.loads(base64.b64decode(after))
        except ValueError:
            return error(400, "parameter_invalid", "Invalid starting_after param")
        matches = [r for r in self._records(kind).values() if r["updated_at"] // _DAY > query["value"] // _DAY]
        rest = sorted((r for r in matches if not last or _place(r) < last), key=_place, reverse=True)
        page = [{name: value for name, value in r.items() if name != "conversation_parts"} for r in rest[:size]]
        pages: Record = {"type": "pages", "per_page": size, "total_pages": -(-len(matches) // size)}
        if rest[size:]:
            pages["next"] = {"starting_after": base64.b64encode(json.dumps(_place(page[-1])).encode()).decode()}
        body = _list(page) if kind == "contacts" else _list(page, f"{kind[:-1]}.list", kind)
        return {**body, "total_count": len(matches), "pages": pages}

    def _deleted(self, request: Request) -> Record | Response:
        page, size = int(request.query.get("page", 1)), int(request.query.get("per_page", 20))
        if size > 60:
            return error(400, "parameter_invalid", "Per Page is too big")
        gone = sorted(((t.changed_at, t.id) for t in self.tickets.values() if _is_gone(t)), reverse=True)
        items = [
            {"type": "conversation", "id": str(key), "metrics_retained": False, "deleted_at": epoch_seconds(at)}
            for at, key in gone[(page - 1) * size : page * size]
        ]
        following = f"{self.base_url}/conversations/deleted?per_page={size}&page={page + 1}"
        pages = {"type": "pages", "page": page, "per_page": size, "next": following if gone[page * size :] else None}
        return {**_list(items, "conversations.list", "conversations"), "total_count": len(gone), "pages": pages}

    def _scroll(self, request: Request) -> Record | Response:
        """The position is kept here, not in the parameter, so a lost answer loses its page."""
        if "scroll_param" not in request.query:
            self._scrolled = 0
        if self._scrolled is None or request.query.get("scroll_param", _SCROLL) != _SCROLL:
            return error(404, "not_found", "scroll parameter not found")
        page = list(self._records("companies").values())[self._scrolled : self._scrolled + self.scroll_size]
        self._scrolled = self._scrolled + len(page) if page else None
        return {**_list(page), "pages": None, "total_count": None, "scroll_param": _SCROLL}

    def _tags(self, _: Request) -> Record:
        return _list(map(threads.tag, sorted({name for ticket in self.tickets.values() for name in ticket.tags})))


def _place(record: Record) -> list[Any]:
    return [record["updated_at"], record["id"]]
