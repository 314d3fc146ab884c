"""Signing in to Front, and paging."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from pydantic import Field, PositiveInt, SecretStr

from ticket_assets.config.policies import Escalation
from ticket_assets.config.source import SourceSettings
from ticket_assets.config.values import Names, Origin
from ticket_assets.errors import SourceError
from ticket_assets.extract.auth import bearer
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.http import Http, RefusedError, listed
from ticket_assets.extract.records import Record, dig

_BREACH_TAGS = ["SLA breach", "sla-breached"]
_STALE_LINK = (400, 404, 410, 422)
Pages = Iterator[tuple[list[Record], str | None]]


class FrontSettings(SourceSettings):
    credentials: ClassVar = (("token",),)
    sql_options: ClassVar = ("breach_tag", "include_private")
    default_escalation: ClassVar = Escalation(native=True, tags=_BREACH_TAGS)

    token: SecretStr | None = Field(None, description="An API token.")
    base_url: Origin | None = Field("https://api2.frontapp.com", description="Scheme and host of the API.")
    requests_per_minute: PositiveInt = Field(
        40, description="Most calls a minute; plans allow 50 to 200, shared by the whole company."
    )
    account_id_field: str | None = Field(
        "Salesforce Account ID",
        description="The name of an account, contact or conversation field; tried beside an account's `external_id`.",
    )
    breach_tag: Names | None = Field(_BREACH_TAGS, description="The names of the tags that mark a missed time goal.")
    include_private: bool = Field(False, description="Count conversations in teammates' private inboxes as support.")

    def escalation_rules(self) -> Escalation:
        """A breach tag escalates beside any listed tags, and as `native` once removed. No tags switches all off."""
        rules = super().escalation_rules()
        if not rules.tags:
            return rules.model_copy(update={"native": self.escalation.native})
        tags = dict.fromkeys((*(self.breach_tag or ()), *self.escalation.tags))
        return rules.model_copy(update={"tags": list(tags)})


Context = SyncContext[FrontSettings]


def connect(settings: FrontSettings) -> Http:
    http = Http(settings)
    if settings.token:
        http.auth = bearer(settings.token)
    return http


def needs(scope: str) -> str:
    """A scope's name, as an error message gives it."""
    return f"the `{scope}:read` scope"


def pages(
    http: Http, path: str, scope: str, params: Mapping[str, Any] | None = None, *, resume: str | None = None
) -> Pages:
    """Each page, with the link to the next. Only a missing link ends a list: a page can be short or empty."""
    first = {"limit": 100, **(params or {})}
    try:
        body = http.get(resume or path, None if resume else first, scope=needs(scope))
    except RefusedError as error:
        if not resume or error.status not in _STALE_LINK:
            raise
        body = http.get(path, first, scope=needs(scope))
    followed = set()
    while True:
        link = dig(body, "_pagination.next") or None
        if link in followed:
            raise SourceError(f"Front's {path} list links back to a page that was already read, so it cannot end.")
        yield listed(body, "_results"), link
        if link is None:
            return
        followed.add(link)
        body = http.get(link, scope=needs(scope))


def whole_list(http: Http, path: str, scope: str) -> list[Record]:
    return [record for records, _ in pages(http, path, scope) for record in records]


def account_id(http: Http, settings: FrontSettings) -> object:
    """The id of the company that the token belongs to."""
    return dig(http.get("/me"), "id")
