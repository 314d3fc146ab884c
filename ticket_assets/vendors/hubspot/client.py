"""Signing in to HubSpot, and its lists, searches and batch reads."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, ClassVar

from pydantic import Field, PositiveInt, SecretStr

from ticket_assets.config.policies import Escalation
from ticket_assets.config.source import SourceSettings
from ticket_assets.config.values import Origin
from ticket_assets.errors import SourceError
from ticket_assets.extract.auth import bearer
from ticket_assets.extract.http import Http, listed
from ticket_assets.extract.records import Record, Stream, dig
from ticket_assets.extract.times import epoch_seconds, iso
from ticket_assets.privacy.fields import values
from ticket_assets.vendors.hubspot import streams

BATCH = 100
ANY_ID = "1"
"""For a call that only tests an endpoint. HubSpot checks the scope whether or not the record exists."""
_BATCH_WITH_HISTORY = 50
_SEARCH_PAGE = 200
_TICKETS_SCOPE = "the `tickets` scope (or else `crm.objects.tickets.read` and `crm.schemas.tickets.read`)"
_OTHER_SCOPES = {
    "contacts": "crm.objects.contacts.read",
    "companies": "crm.objects.companies.read",
    "owners": "crm.objects.owners.read",
    "notes": "crm.objects.contacts.read",
    "emails": "sales-email-read",
    "threads": "conversations.read",
    "messages": "conversations.read",
    "inboxes": "conversations.read",
    "brands": "business_units_view.read",
}

Pages = Iterator[tuple[list[Record], str | None]]
"""Each page of a list, with the cursor after it."""


class HubSpotSettings(SourceSettings):
    credentials: ClassVar = (("token",),)
    default_escalation: ClassVar = Escalation(priorities=["high", "urgent"], reassigned=True)

    base_url: Origin | None = Field("https://api.hubapi.com", description="Scheme and host of the API.")
    token: SecretStr | None = Field(None, description="A service key, or a private app's access token.")
    api_version: str = Field(
        "2026-09", pattern=r"^(\d{4}-\d{2}|v3)$", description="A dated version, or `v3` for the numbered ones."
    )
    requests_per_minute: PositiveInt = Field(540, description="Most calls a minute; plans allow 600 to 1,140.")
    searches_per_minute: PositiveInt = Field(240, description="Most searches a minute; the account shares 300.")
    account_id_field: str | None = Field(
        "salesforceaccountid", description="The internal name of a company, contact or ticket property."
    )


def connect(settings: HubSpotSettings) -> Http:
    http = Http(settings, lanes={"search": settings.searches_per_minute})
    if settings.token:
        http.auth = bearer(settings.token)
    return http


def chunks(ids: Sequence[str], size: int = BATCH) -> Iterator[Sequence[str]]:
    return (ids[start : start + size] for start in range(0, len(ids), size))


def ids_of(records: Iterable[Record]) -> list[str]:
    return [str(record["id"]) for record in records]


def far_ends(links: Iterable[Record]) -> list[str]:
    """The ids of the objects that these associations point to."""
    return [str(key) for link in links for key in values(link, "to.*.toObjectId") if key]


def whole(pages: Pages) -> list[Record]:
    return [record for page, _ in pages for record in page]


def _scope(stream: Stream) -> str:
    return f"the `{_OTHER_SCOPES[stream.name]}` scope" if stream.name in _OTHER_SCOPES else _TICKETS_SCOPE


class Client:
    """Every request that a sync or `doctor` sends. `identified` picks the records out of a page's entries."""

    def __init__(self, http: Http, version: str, identified: Callable[[Stream, Iterable[Any]], list[Record]]) -> None:
        self._http = http
        self._version = version
        self._identified = identified

    def _path(self, api: str, rest: str) -> str:
        product = "conversations" if api == "conversations" else "crm"
        if api == "business-units":
            parts = (api, "v3" if self._version == "v3" else f"public/{self._version}", api, rest)
        elif self._version == "v3":
            parts = (product, "v4" if api == "associations" else "v3", api, rest)
        else:
            parts = (product, api, self._version, rest)
        return "/" + "/".join(filter(None, parts))

    def _pages(self, stream: Stream, api: str, rest: str, params: Mapping[str, Any], after: str | None = None) -> Pages:
        while True:
            body = self._http.get(self._path(api, rest), {**params, "after": after}, scope=_scope(stream))
            following = dig(body, "paging.next.after")
            if following and following == after:
                raise SourceError(f"HubSpot's list of {stream.name} says there is more but gives no new cursor.")
            yield self._identified(stream, listed(body, "results")), following
            if not following:
                return
            after = following

    def definitions(self) -> Pages:
        return self._pages(streams.PROPERTIES, "properties", "tickets", {})

    def pipelines(self) -> Pages:
        return self._pages(streams.PIPELINES, "pipelines", "tickets", {})

    def owners(self, *, archived: bool) -> Pages:
        return self._pages(streams.OWNERS, "owners", "", {"limit": BATCH, "archived": str(archived).lower()})

    def inboxes(self) -> Pages:
        return self._pages(streams.INBOXES, "conversations", "inboxes", {"limit": BATCH})

    def brands(self, user_id: object) -> Pages:
        return self._pages(streams.BRANDS, "business-units", f"user/{user_id}", {})

    def live_tickets(self, after: str | None = None) -> Pages:
        return self._pages(streams.TICKETS, "objects", "tickets", {"limit": BATCH, "properties": "closed_date"}, after)

    def recycle_bin(self) -> Pages:
        params = {"archived": "true", "limit": BATCH, "properties": "hs_object_id"}
        return self._pages(streams.TICKETS, "objects", "tickets", params)

    def threads(
        self, after: str | None = None, *, since: datetime | None = None, ticket_id: str | None = None
    ) -> Pages:
        # Without `association`, a thread does not name its ticket.
        params = {"association": "TICKET", "limit": 500, "associatedTicketId": ticket_id}
        if since:
            params.update(sort="latestMessageTimestamp", latestMessageTimestampAfter=iso(since))
        return self._pages(streams.THREADS, "conversations", "threads", params, after)

    def messages(self, thread_id: str) -> Pages:
        return self._pages(streams.MESSAGES, "conversations", f"threads/{thread_id}/messages", {"limit": 100})

    def search(self, since: datetime, after: str = "0") -> tuple[list[str], Any]:
        """The next ids of the tickets that changed since an instant, and the whole answer."""
        filters = [
            {"propertyName": "hs_lastmodifieddate", "operator": "GTE", "value": str(epoch_seconds(since) * 1000)},
            {"propertyName": "hs_object_id", "operator": "GT", "value": after},
        ]
        query = {
            "filterGroups": [{"filters": filters}],
            "sorts": [{"propertyName": "hs_object_id", "direction": "ASCENDING"}],
            "properties": ["hs_object_id"],
            "limit": _SEARCH_PAGE,
        }
        body = self._http.post(self._path("objects", "tickets/search"), query, lane="search", scope=_TICKETS_SCOPE)
        return ids_of(self._identified(streams.TICKETS, listed(body, "results"))), body

    def changed_ticket_ids(self, since: datetime, after: str) -> Iterator[list[str]]:
        """Pages of changed tickets' ids, in id order.

        Each page is a new search, since one ends at 10,000 results and more than that can share a timestamp.
        """
        while True:
            ids, body = self.search(since, after)
            has_more = bool(dig(body, "paging.next.after"))
            numbers = [int(after), *map(int, ids)]
            if numbers != sorted(set(numbers)) or (has_more and not ids):
                raise SourceError(
                    f"HubSpot's ticket search did not go on in order from id {after}. Nothing was skipped."
                )
            if ids:
                yield ids
                after = ids[-1]
            if not has_more:
                return

    def read(
        self, stream: Stream, ids: Sequence[str], properties: Sequence[str], history: Sequence[str] = ()
    ) -> list[Record]:
        """Reads records by id. A deleted id yields nothing, and a merged one may yield its survivor."""
        found: dict[str, Record] = {}
        for chunk in chunks(ids, _BATCH_WITH_HISTORY if history else BATCH):
            query = {
                "inputs": [{"id": key} for key in chunk],
                "properties": properties,
                "propertiesWithHistory": history,
            }
            records, _ = self._batch("objects", f"{stream.name}/batch/read", query, stream)
            found.update({str(record["id"]): record for record in self._identified(stream, records)})
        return list(found.values())

    def associations(self, ticket_ids: Sequence[str], stream: Stream) -> tuple[list[Record], set[str]]:
        """A record for each ticket, with all of its pages in one, and the tickets that HubSpot says have no link."""
        ends: dict[str, list[Record]] = {}
        unlinked: set[str] = set()
        inputs = [{"id": key} for key in ticket_ids]
        while inputs:
            records, errors = self._batch(
                "associations", f"tickets/{stream.name}/batch/read", {"inputs": inputs}, stream
            )
            unlinked.update(str(key) for error in errors for key in dig(error, "context.fromObjectId") or [])
            asked, inputs = inputs, []
            for record in self._identified(streams.ASSOCIATIONS, records):
                ticket_id = str(record["from"]["id"])
                ends.setdefault(ticket_id, []).extend(listed(record, "to"))
                if after := dig(record, "paging.next.after"):
                    inputs.append({"id": ticket_id, "after": after})
            if any(position in asked for position in inputs):
                raise SourceError(f"HubSpot says a ticket has more {stream.name} but gives no new cursor.")
        linked = {key: to for key, to in ends.items() if to}
        return [{"from": {"id": key}, "to": to} for key, to in linked.items()], (unlinked | set(ends)) - set(linked)

    def _batch(self, api: str, rest: str, query: Record, stream: Stream) -> tuple[list[Any], list[Record]]:
        """Posts a batch read, and returns its records and errors. Any error but "not found" fails the whole batch."""
        body = self._http.post(self._path(api, rest), query, scope=_scope(stream))
        records = listed(body, "results")
        errors = [error for error in body.get("errors") or [] if isinstance(error, dict)]
        failed = any(error.get("category") != "OBJECT_NOT_FOUND" for error in errors)
        if failed or (api == "objects" and not records and not errors):
            raise SourceError(
                f"HubSpot answered only part of a batch of {stream.name}. Nothing is lost: the next run resumes."
            )
        return records, errors


def account_id(http: Http, settings: HubSpotSettings) -> object:
    return dig(http.get(f"/account-info/{settings.api_version}/details"), "portalId")
