"""HubSpot's endpoints, on dated and numbered paths, with its paging and its traps."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import EPOCH, parse_instant
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.hubspot import catalog, conversations
from ticket_assets.sandbox.hubspot.portal import Portal
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import World

_TOKEN = "synthetic-service-key"
_SEARCH_CAP = 10_000
_OPERATORS = {"GT": operator.gt, "GTE": operator.ge, "LT": operator.lt, "LTE": operator.le, "EQ": operator.eq}
_DEFAULT_PROPERTIES = ("subject", "content", "hs_pipeline", "hs_pipeline_stage")
_SCOPES = {  # by the end of the path; all else needs `tickets`
    r"/account-info/.*": (),
    r"/conversations/.*": ("conversations.read",),
    r"/business-units/.*": ("business_units_view.read",),
    r"/owners.*": ("crm.objects.owners.read",),
    r"(?<!tickets)/companies/batch/read": ("crm.objects.companies.read",),
    r"(?<!tickets)/(contacts|notes)/batch/read": ("crm.objects.contacts.read",),
    r"(?<!tickets)/emails/batch/read": ("crm.objects.contacts.read", "sales-email-read"),
}
_OWN_LABEL = {"category": "USER_DEFINED", "typeId": 16, "label": "Billed company"}
"""An account's own labels are numbered apart, so this one has the id of HubSpot's link to a contact."""


def _error(status: int, category: str, **more: Any) -> Response:
    return Response(status, {"status": "error", "message": category.capitalize(), "category": category, **more})


def _not_found(**context: list[str]) -> Record:
    return {"status": "error", "message": "Not found", "category": "OBJECT_NOT_FOUND", "context": context}


def _paging(after: object) -> Record:
    return {"paging": {"next": {"after": str(after)}}}


def _number(ticket: Record, name: str) -> float:
    value = ticket["properties"][name]
    return int(value) if value.isdigit() else (parse_instant(value) or EPOCH).timestamp() * 1000


def _page(query: Mapping[str, str], records: Iterable[Record], key: Callable[[Record], str], most: int = 100) -> Record:
    """In order of `key`, from the one that `after` names."""
    size = min(int(query.get("limit", 10)), most)
    rest = sorted((record for record in records if key(record) >= query.get("after", "")), key=key)
    return {"results": rest[:size], **(_paging(key(rest[size])) if len(rest) > size else {})}


def _by_id(record: Record) -> str:
    return str(record["id"]).zfill(12)


class HubSpotApi(Api):
    STATUS_AS: ClassVar = {"resolved": "closed"}

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.unindexed: set[str] = set()
        """Tickets that search does not show yet."""
        self.association_page = 100

    @property
    def portal(self) -> Portal:
        return self.cached("portal", lambda: Portal(self.world, self.tickets))

    def settings(self) -> dict[str, Any]:
        stages = {"0": {catalog.ON_HOLD_STAGE: "on_hold"}}
        return {"token": _TOKEN, "searches_per_minute": 600_000, "scoped_status_maps": stages}

    def mailbox_of(self, ticket: Ticket) -> str:
        return str(catalog.INBOX["name"])

    def form_of(self, ticket: Ticket) -> str:
        return str(catalog.pipeline()["label"])

    def refusal(self, request: Request) -> Response | None:
        is_signed_in = request.headers.get("authorization") == f"Bearer {_TOKEN}"
        return None if is_signed_in else _error(401, "INVALID_AUTHENTICATION")

    def scope_refusal(self, request: Request) -> Response | None:
        needed = next((scopes for path, scopes in _SCOPES.items() if re.search(path, request.path)), ("tickets",))
        absent = [scope for scope in needed if not self.permits(scope)]
        return _error(403, "MISSING_SCOPES", context={"requiredGranularScopes": absent}) if absent else None

    def endpoint(self, request: Request) -> str:
        path = re.sub(r"/(threads|user)/\d+", r"/\1/{id}", request.path)
        options = {*request.query, *(name for name, value in (request.body or {}).items() if value)} - {"after"}
        if request.path.endswith("/tickets/batch/read"):
            options.add("propertiesWithHistory")  # whatever allows a read with history allows one without
        return f"{request.method} {path} {sorted(options)} {request.query.get('archived', '')}"

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        if "/associations/" in request.path:
            return str(story_id) in (given["id"] for given in request.body["inputs"])
        messages = f"/threads/{conversations.thread_id(self.tickets[story_id])}/messages"
        return request.path.endswith(messages) or request.query.get("associatedTicketId") == str(story_id)

    def routes(self) -> Iterable[Route]:
        yield "GET", "/account-info/(?:2026-09|v3)/details", lambda _: {"portalId": self.account_number}
        brands = [{"id": key, "name": name} for name, key in catalog.BRAND_IDS.items()]
        yield "GET", r"/business-units/(?:public/2026-09|v3)/business-units/user/\d+", lambda _: {"results": brands}
        linked = "contacts|companies|notes|emails"
        for method, api, rest, handler in (
            ("GET", "properties", "/tickets", lambda _: {"results": self.portal.definitions}),
            ("GET", "pipelines", "/tickets", lambda _: {"results": [catalog.pipeline()]}),
            ("GET", "owners", "/?", self._owners),
            ("GET", "objects", "/tickets", self._list),
            ("POST", "objects", "/tickets/search", self._search),
            ("POST", "objects", f"/(tickets|{linked})/batch/read", self._read),
            ("POST", "associations", f"/tickets/({linked})/batch/read", self._associations),
            ("GET", "conversations", "/inboxes", lambda _: {"total": 1, "results": [catalog.INBOX]}),
            ("GET", "conversations", "/threads", self._threads),
            ("GET", "conversations", r"/threads/(\d+)/messages", self._messages),
        ):
            product = "conversations" if api == "conversations" else "crm"
            numbered = "v4" if api == "associations" else "v3"
            yield method, f"/{product}/(?:{api}/2026-09|{numbered}/{api}){rest}", handler

    def _shown(self, kind: str, record: Record, names: Sequence[str], history: Sequence[str] = ()) -> Record:
        """Only what was asked for. A name that does not exist is left out without a word."""
        held = record["properties"]
        defined = (
            self.cached("names", lambda: {d["name"] for d in self.portal.definitions}) if kind == "tickets" else held
        )
        wanted = ("hs_object_id", *(names or _DEFAULT_PROPERTIES))
        shown = {**record, "properties": {name: held.get(name) for name in wanted if name in defined}}
        revisions = shown.pop("propertiesWithHistory", {})
        return {**shown, "propertiesWithHistory": {n: revisions.get(n, []) for n in history}} if history else shown

    def _tickets(self, archived: bool = False) -> list[Record]:
        return [ticket for ticket in self.portal.objects["tickets"].values() if ticket["archived"] == archived]

    def _owners(self, request: Request) -> Record:
        owners = (catalog.owner(self.world, person) for person in self.world.people.values() if person.role == "agent")
        archived = request.query.get("archived", "").lower() == "true"
        return _page(request.query, (owner for owner in owners if owner["archived"] == archived), _by_id)

    def _list(self, request: Request) -> Record:
        page = _page(request.query, self._tickets(request.query.get("archived", "").lower() == "true"), _by_id)
        names = [name for name in request.query.get("properties", "").split(",") if name]
        return {**page, "results": [self._shown("tickets", ticket, names) for ticket in page["results"]]}

    def _search(self, request: Request) -> Any:
        query = request.body
        start, size = int(query.get("after") or 0), query.get("limit") or 10
        if size > 200 or start + size > _SEARCH_CAP:
            return _error(400, "VALIDATION_ERROR")
        found = [ticket for ticket in self._tickets() if ticket["id"] not in self.unindexed]
        for rule in (rule for group in query.get("filterGroups") or [] for rule in group["filters"]):
            values, holds = self._numbers(rule["propertyName"]), _OPERATORS[rule["operator"]]
            found = [ticket for ticket in found if holds(values[ticket["id"]], int(rule["value"]))]
        (sort,) = query.get("sorts") or [{"propertyName": "hs_lastmodifieddate", "direction": "DESCENDING"}]
        values = self._numbers(sort["propertyName"])
        found.sort(key=lambda ticket: values[ticket["id"]], reverse=sort["direction"] == "DESCENDING")
        results = [
            self._shown("tickets", ticket, query.get("properties") or ()) for ticket in found[start : start + size]
        ]
        return {"total": len(found), "results": results, **(_paging(start + size) if start + size < len(found) else {})}

    def _numbers(self, name: str) -> dict[str, float]:
        return self.cached(f"{name} index", lambda: {ticket["id"]: _number(ticket, name) for ticket in self._tickets()})

    def _read(self, request: Request, kind: str) -> Response:
        query, held = request.body, self.portal.objects[kind]
        history = query.get("propertiesWithHistory") or ()
        if len(query["inputs"]) > (50 if history else 100):
            return _error(400, "VALIDATION_ERROR")
        survivors = self.portal.survivors if kind == "tickets" else {}
        ids = dict.fromkeys(survivors.get(given["id"], given["id"]) for given in query["inputs"])
        absent = [key for key in ids if key not in held or held[key]["archived"]]
        results = [self._shown(kind, held[key], query["properties"], history) for key in ids if key not in absent]
        return self._batch(results[::-1], [_not_found(ids=absent)] if absent else [])

    def _associations(self, request: Request, kind: str) -> Response:
        results, errors = [], []
        own = [_OWN_LABEL] if kind == "companies" else []
        for given in request.body["inputs"]:
            ends = [
                {
                    "toObjectId": key,
                    "associationTypes": [*own, *({"category": "HUBSPOT_DEFINED", "typeId": t} for t in types)],
                }
                for key, types in self.portal.links.get((given["id"], kind), {}).items()
            ]
            start = int(given.get("after") or 0)
            end = start + self.association_page
            if ends:
                more = _paging(end) if end < len(ends) else {}
                results.append({"from": {"id": given["id"]}, "to": ends[start:end], **more})
            else:
                nothing = _not_found(fromObjectId=[given["id"]])
                errors.append({**nothing, "subCategory": "crm.associations.NO_ASSOCIATIONS_FOUND"})
        return self._batch(results, errors)

    def _batch(self, results: list[Record], errors: list[Record]) -> Response:
        now = catalog.stamp(self.world.now)
        body = {"status": "COMPLETE", "startedAt": now, "completedAt": now, "results": results}
        return Response(207, {**body, "errors": errors, "numErrors": len(errors)}) if errors else Response(200, body)

    def _threads(self, request: Request) -> Any:
        query, threads = request.query, self.portal.threads
        by_time = query.get("sort") == "latestMessageTimestamp"
        if since := parse_instant(query.get("latestMessageTimestampAfter")):
            if not by_time:
                return _error(400, "VALIDATION_ERROR")
            floor = catalog.stamp(since)
            threads = [thread for thread in threads if thread["latestMessageTimestamp"] > floor]
        if ticket_id := query.get("associatedTicketId"):
            threads = [thread for thread in threads if thread["threadAssociations"]["associatedTicketId"] == ticket_id]
        if query.get("association") != "TICKET":
            threads = [{k: v for k, v in thread.items() if k != "threadAssociations"} for thread in threads]
        return _page(query, threads, lambda t: (t["latestMessageTimestamp"] if by_time else "") + _by_id(t), most=500)

    def _messages(self, request: Request, thread_id: str) -> Any:
        if thread_id not in self.portal.thread_tickets:
            return _error(404, "OBJECT_NOT_FOUND")
        messages = conversations.messages(self.world, self.portal.thread_tickets[thread_id])
        places = {message["id"]: f"{place:06d}" for place, message in enumerate(messages)}
        return _page(request.query, messages, lambda message: places[message["id"]])
