"""Signing in to Zendesk, and its three ways of paging."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any, ClassVar, NamedTuple

from pydantic import Field, PositiveInt, SecretStr

from ticket_assets.config.policies import Escalation
from ticket_assets.config.source import SourceSettings
from ticket_assets.config.values import Names
from ticket_assets.errors import SourceError
from ticket_assets.extract.auth import RenewableToken, basic
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.cursor import Cursor
from ticket_assets.extract.http import Http, UnavailableError, listed
from ticket_assets.extract.records import Record, Stream, dig
from ticket_assets.extract.times import epoch_seconds

_EXPORT_PAGE = 1000
_SMALLEST_EXPORT_PAGE = 100
_TOO_RECENT = timedelta(seconds=90)  # a start_time within the last minute is an error
_ADMIN = "the `read` scope, to a client or token of an admin"


class ZendeskSettings(SourceSettings):
    credentials: ClassVar = (("client_id", "client_secret"), ("email", "api_token"))
    default_escalation: ClassVar = Escalation(priority_raised_to=["urgent"], hold_then_reassigned=True, sla_breach=True)
    has_external_id: ClassVar = True
    sql_options: ClassVar = ("internal_channels",)

    client_id: str | None = Field(None, description="The OAuth client's identifier.")
    client_secret: SecretStr | None = Field(None, description="The OAuth client's secret.")
    email: str | None = Field(None, description="The admin that an API token signs in as.")
    api_token: SecretStr | None = Field(None, description="An API token. Zendesk ends these on 2027-04-30.")
    requests_per_minute: PositiveInt = Field(200, description="Most calls a minute; plans allow 200 to 2,500.")
    exports_per_minute: PositiveInt = Field(10, description="Most export calls a minute, shared by the account.")
    read_transcripts: bool = Field(True, description="Read messaging tickets' messages, at a call for each change.")
    account_id_field: str | None = Field(
        "salesforce_account_id",
        description="An organization or user field's key, or a ticket field's id; tried beside `external_id`.",
    )
    internal_channels: Names = Field(
        ["side_conversation"], description="Zendesk's names of the channels whose tickets are not customer support."
    )


Context = SyncContext[ZendeskSettings]


class Export(NamedTuple):
    stream: Stream
    path: str
    params: Mapping[str, str]


class ExportPage(NamedTuple):
    body: Any
    following: dict[str, Any]
    """The parameters that ask for the next page."""
    full_second: int | None = None
    """A second with more records than a page holds. `following` leaves the rest of them out."""


def connect(settings: ZendeskSettings) -> Http:
    http = Http(settings, lanes={"export": settings.exports_per_minute, "deleted": settings.exports_per_minute})
    if settings.client_id and settings.client_secret:
        grant = {
            "grant_type": "client_credentials",
            "client_id": settings.client_id,
            "client_secret": settings.client_secret.get_secret_value(),
            "scope": "read",
            "expires_in": 1800,
        }
        http.auth = RenewableToken(lambda: dig(http.post("/oauth/tokens", grant, anonymous=True), "access_token"))
    elif settings.api_token:
        http.auth = basic(f"{settings.email}/token", settings.api_token.get_secret_value())
    return http


def get(http: Http, path: str, params: Mapping[str, Any] | None = None, lane: str | None = None) -> Any:
    return http.get(f"/api/v2/{path}", params, lane=lane, scope=_ADMIN)


def list_pages(
    http: Http, path: str, params: Mapping[str, Any] | None = None, *, after: str | None = None, lane: str | None = None
) -> Iterator[tuple[Any, str | None]]:
    """Each page of a list, with the cursor after it. Links stay set on the last page, so only flags end it."""
    while True:
        body = get(http, path, {"page[size]": 100, **(params or {}), "page[after]": after}, lane)
        following = dig(body, "meta.after_cursor")
        yield body, following
        if not dig(body, "meta.has_more"):
            return
        if following in (None, after):
            raise SourceError(f"Zendesk's {path} list says there is more but gives no new cursor.")
        after = following


def whole_list(http: Http, path: str, key: str, params: Mapping[str, Any] | None = None) -> list[Record]:
    return [record for body, _ in list_pages(http, path, params) for record in listed(body, key)]


def export_pages(http: Http, export: Export, cursor: Cursor) -> Iterator[ExportPage]:
    key, by_cursor = export.stream.name, export.path.endswith("/cursor")
    position = cursor.resume or {"start_time": max(0, epoch_seconds(min(cursor.start, http.now() - _TOO_RECENT)))}
    size = _EXPORT_PAGE
    while True:
        try:
            body = get(http, f"incremental/{export.path}", {**export.params, **position, "per_page": size}, "export")
        except UnavailableError as error:
            if error.status != 504 or size <= _SMALLEST_EXPORT_PAGE:
                raise
            size //= 4
            continue
        records = listed(body, key)
        # The metric event export may carry no flag: there, a short page is the last.
        ended = body.get("end_of_stream", len(records) < size)
        following = {"cursor": body.get("after_cursor")} if by_cursor else {"start_time": body.get("end_time")}
        stuck = None in following.values() or following == position
        if not (ended or by_cursor) and records and following == position:
            second = position["start_time"]
            position = {"start_time": second + 1}
            yield ExportPage(body, position, second)
            continue
        yield ExportPage(body, position if stuck else following)
        if ended:
            return
        if stuck:
            raise SourceError(
                f"Zendesk's {key} export cannot advance past {position}: it says there is more but gives no new "
                "position. Nothing was skipped; ask Zendesk support to check the export."
            )
        position = following
