"""Signing in to Freshdesk, and its numbered pages."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from itertools import count
from typing import Any, ClassVar

from pydantic import Field, PositiveInt, SecretStr

from ticket_assets.config.policies import Escalation
from ticket_assets.config.source import SourceSettings
from ticket_assets.config.values import Names
from ticket_assets.errors import SourceError
from ticket_assets.extract.auth import basic
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.http import Http, RefusedError, UnavailableError
from ticket_assets.extract.records import Record, dig

OVERLAP = timedelta(minutes=10)
PAGE_SIZE = 100
_ADMIN = "the Administrator role to the agent whose API key this is"
_RESTRICTED_SCOPES = (2, 3)  # a group's tickets, and assigned tickets


class FreshdeskSettings(SourceSettings):
    credentials: ClassVar = (("api_key",),)
    sql_options: ClassVar = ("paused_statuses", "merge_notes")
    default_escalation: ClassVar = Escalation(native=True)

    api_key: SecretStr | None = Field(None, description="The API key of an administrator who sees all tickets.")
    requests_per_minute: PositiveInt = Field(100, description="Most calls a minute; plans allow 50 to 700.")
    lists_per_minute: PositiveInt = Field(
        20, description="Most pages a minute of the ticket list, and of the contact list; plans allow 20 to 200."
    )
    account_id_field: str | None = Field(
        "salesforce_account_id",
        description="The name of a company, contact or ticket field; tried with and without the `cf_` prefix.",
    )
    read_archive: bool = Field(True, description="Look up each ticket number that the list lacks in the archive.")
    archive_misses: PositiveInt = Field(
        500, description="How many unused ticket numbers in a row end the search of a gap in the numbering."
    )
    paused_statuses: Names = Field(
        [], description="Ids or labels of the statuses that stop the SLA timer. Default: as Freshdesk says, else 3."
    )
    merge_notes: Names = Field(
        ["This ticket is closed and merged into ticket"],
        description="How the note on a merged ticket begins, up to the survivor's number.",
    )


Context = SyncContext[FreshdeskSettings]


def connect(settings: FreshdeskSettings) -> Http:
    http = Http(settings, lanes=dict.fromkeys(("tickets", "contacts"), settings.lists_per_minute))
    if settings.api_key:
        http.auth = basic(settings.api_key.get_secret_value(), "X")
    return http


def get(http: Http, path: str, params: Mapping[str, Any] | None = None) -> Any:
    return http.get(f"/api/v2/{path}", params, scope=_ADMIN)


def require_full_access(http: Http) -> None:
    """Fails unless the key's agent sees all tickets. The lists give no sign of what they leave out."""
    agent = get(http, "agents/me")
    if dig(agent, "id") is None:
        raise SourceError("Freshdesk did not say whose API key this is. Check base_url and api_key.")
    if agent.get("ticket_scope") in _RESTRICTED_SCOPES:
        raise SourceError(
            "This API key's agent sees only some tickets, so the rest would be missing. "
            "Give the agent Global Access, the ticket scope of all tickets, or use another api_key."
        )


def find_ticket(http: Http, path: str) -> Record | None:
    """One ticket, or None where Freshdesk has none."""
    try:
        try:
            ticket: Record = get(http, path, {"include": "stats,requester"})
        except RefusedError as error:
            if error.status != 400:  # which includes the archive accepts is not documented
                raise
            ticket = get(http, path)
    except RefusedError as error:
        if error.status != 404:
            raise
        return None
    if dig(ticket, "id") is None:
        raise SourceError(f"Freshdesk's answer for {path} is not a ticket. Check base_url; nothing was marked as read.")
    return ticket


@contextmanager
def despite_server_error(ctx: Context, what: str) -> Iterator[None]:
    """Turns a 500 into a warning. Use it only for a record that a later run asks for again."""
    try:
        yield
    except UnavailableError as error:
        if error.status != 500:
            raise
        ctx.warn(f"Skipped {what}: {error}")


def is_switched_off(error: RefusedError) -> bool:
    """Whether the account does not have this feature at all."""
    return error.status == 404 or dig(error.reply.body, "code") == "require_feature"


def as_list(body: Any, path: str) -> list[Record]:
    if not isinstance(body, list) or (body and not any(isinstance(entry, dict) for entry in body)):
        raise SourceError(
            f"Freshdesk's answer for {path} is not a list of records. Check base_url; nothing was marked as read."
        )
    return body


def read_page(
    http: Http, path: str, params: Mapping[str, Any], number: int, lane: str | None = None
) -> tuple[list[Record], bool]:
    """A page, and whether another may follow. A full page counts as a link, in case a proxy drops the header."""
    query = {**params, "per_page": PAGE_SIZE, "page": number}
    reply = http.request("GET", f"/api/v2/{path}", params=query, lane=lane, scope=_ADMIN)
    records = as_list(reply.body, path)
    has_link = 'rel="next"' in reply.headers.get("Link", "")
    if has_link and not records:
        raise SourceError(f"Freshdesk sent an empty page of {path} that links to another. The next run asks again.")
    return records, has_link or len(records) >= PAGE_SIZE


def pages(
    http: Http, path: str, params: Mapping[str, Any] | None = None, *, first: int = 1, lane: str | None = None
) -> Iterator[tuple[list[Record], int]]:
    """Each page of a list, with its number."""
    previous = None
    for number in count(first):
        records, more = read_page(http, path, params or {}, number, lane)
        if records == previous:
            raise SourceError(f"Freshdesk sent the same page of {path} twice, so the list cannot be read to its end.")
        yield records, number
        if not more:
            return
        previous = records


def whole_list(http: Http, path: str) -> list[Record]:
    return [record for records, _ in pages(http, path) for record in records]


def account_id(http: Http, settings: FreshdeskSettings) -> object:
    return dig(get(http, "account"), "account_id")
