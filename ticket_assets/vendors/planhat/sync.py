"""Planhat's settings, sync and access test. With no change filter or deletion marker, each sync reads it all."""

from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field, PositiveInt, SecretStr

from ticket_assets.config.source import ConnectionSettings
from ticket_assets.config.values import Origin
from ticket_assets.errors import SourceError
from ticket_assets.extract.auth import bearer
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.http import Http
from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import Record, Stream, Yield
from ticket_assets.extract.vendor import way_to_replace_accounts


class PlanhatSettings(ConnectionSettings):
    credentials: ClassVar = (("token",),)
    sql_options: ClassVar = ("tier_field",)

    base_url: Origin | None = Field("https://api.planhat.com", description="Scheme and host of your region's API.")
    token: SecretStr | None = Field(None, description="A service account's API token.")
    requests_per_minute: PositiveInt = Field(200, description="Most calls a minute; Planhat's soft limit is 200.")
    tier_field: str | None = Field(None, description="The name of the custom company field that holds its tier.")


def connect(settings: PlanhatSettings) -> Http:
    http = Http(settings)
    if settings.token:
        http.auth = bearer(settings.token)
    return http


COMPANIES = Stream("companies", "Customers, prospects and former customers.", id="_id", updated_at="updatedAt")
USERS = Stream("users", "Your own team, who own the companies.", id="_id", updated_at=None)

_SELECTED = "name,sourceId,externalId,domains,web,status,arr,mrr,renewalDate,orgPath,owner"
_USER_KEYS = ("_id", "firstName", "lastName", "email")
_ATTEMPTS = 3
_TELLING_COUNT = 5
"""So many companies are not all replaced between two runs."""


def sync(ctx: SyncContext[PlanhatSettings]) -> Iterator[Yield]:
    for _ in range(_ATTEMPTS):
        if (companies := _companies(ctx)) is not None:
            _refuse_another_account(ctx, companies)
            yield from ctx.snapshot(COMPANIES, _with_only_tiers(ctx, companies))
            if any(company.get("owner") for company in companies):
                with ctx.optional("the names of companies' owners"):
                    yield from ctx.snapshot(USERS, _users(ctx))
            return
    raise SourceError(
        f"Planhat's pages of companies did not join up in {_ATTEMPTS} tries, so those already loaded were kept. "
        "Run again once any bulk change in Planhat has ended."
    )


def _with_only_tiers(ctx: SyncContext[PlanhatSettings], companies: list[Record]) -> list[Record]:
    """Leaves out the other custom fields, which change often and may name people."""
    if not (field := ctx.settings.tier_field):
        return companies
    for company in companies:
        custom = company.pop("custom", None)
        if isinstance(custom, dict) and field in custom:
            company["custom"] = {field: custom[field]}
    if companies and not any("custom" in company for company in companies):
        ctx.warn(f"tier_field: no company has a value in a custom field '{field}'. Give its exact name.")
    return companies


def _users(ctx: SyncContext[PlanhatSettings]) -> list[Record]:
    """Only their names and addresses are kept. A page with nobody new ends the list."""
    users: dict[str | None, Record] = {}
    while True:
        count = len(users)
        for user in ctx.landed.identified(USERS, user_page(ctx.http, count)):
            users[USERS.id_of(user)] = {key: user[key] for key in _USER_KEYS if key in user}
        if len(users) == count:
            return list(users.values())


def _refuse_another_account(ctx: SyncContext[PlanhatSettings], companies: list[Record]) -> None:
    """Planhat's accounts share an address and show no id, so an account is known by its companies."""
    known = ctx.landed.live_ids(COMPANIES, None)
    shares_none = companies and known.isdisjoint(map(COMPANIES.id_of, companies))
    if shares_none and len(known) >= _TELLING_COUNT and not ctx.settings.previous_base_url:
        raise SourceError(
            f"Planhat lists none of the {len(known):,} companies that this source holds, so the token opens another "
            f"account. {way_to_replace_accounts('planhat')} Otherwise put back its token. If it is the same account, "
            f"set `previous_base_url: {ctx.settings.base_url}` for a run."
        )


def _companies(ctx: SyncContext[PlanhatSettings]) -> list[Record] | None:
    """The whole list, or None if it shifted while it was read.

    Each page starts with the last company of the one before, which shows that none slipped between them. There is
    no total, and a short page may be a lower cap than was asked for, so only a page with nothing more ends the list.
    """
    entries = company_page(ctx.http, ctx.settings, 0)
    companies = ctx.landed.identified(COMPANIES, entries)
    # An entry that is no company may have a place in the list, and the next page then starts that much earlier.
    strays = len(entries) - len(companies)
    while companies:
        entries = company_page(ctx.http, ctx.settings, len(companies) - 1)
        page = ctx.landed.identified(COMPANIES, entries)
        overlap = [COMPANIES.id_of(company) for company in page[: strays + 1]]
        if (last := COMPANIES.id_of(companies[-1])) not in overlap:
            return None
        if not (more := page[overlap.index(last) + 1 :]):
            break
        companies += more
        strays += len(entries) - len(page)
    return companies


def company_page(http: Http, settings: PlanhatSettings, offset: int) -> list[Record]:
    selected = f"{_SELECTED},custom" if settings.tier_field else _SELECTED
    params = {"limit": 5000, "sort": "_id", "select": selected, "offset": offset}
    body = http.get("/companies", params, scope="the service account View on Company")
    if not isinstance(body, list) or (body and not any(map(COMPANIES.id_of, body))):
        raise SourceError("Planhat did not answer with a list of companies. Check base_url; nothing was changed.")
    return body


def user_page(http: Http, offset: int) -> list[Record]:
    body = http.get("/users", {"limit": 2000, "offset": offset}, scope="the service account View on User")
    if not isinstance(body, list):
        raise SourceError("Planhat did not answer with a list of users. Check base_url.")
    return body


def check_access(probe: Probe[PlanhatSettings]) -> None:
    if probe.read("companies", company_page, probe.http, probe.settings, 0) == []:
        probe.warn("companies", "The token sees no company. Give its service account access to every portfolio.")
    probe.read("users", user_page, probe.http, 0, optional=True)
