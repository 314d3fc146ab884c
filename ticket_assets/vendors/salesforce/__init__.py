"""Salesforce as the source of accounts. It shares Service Cloud's client."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import ClassVar

from pydantic import Field
from pydantic.alias_generators import to_snake

from ticket_assets.errors import SourceError
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.feeds import ACCOUNT_OPTIONS, AirbyteFeed, Connectors
from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import Yield
from ticket_assets.extract.vendor import Vendor
from ticket_assets.privacy.fields import ORGANIZATION, Part, Personal, Who
from ticket_assets.vendors.sfdc import streams
from ticket_assets.vendors.sfdc.client import Org, account_id, connect
from ticket_assets.vendors.sfdc.connectors import object_feed
from ticket_assets.vendors.sfdc.probe import try_object
from ticket_assets.vendors.sfdc.reader import Reader
from ticket_assets.vendors.sfdc.settings import FieldName, OrgSettings

ACCOUNTS = replace(
    streams.ACCOUNTS,
    fields=(*streams.ACCOUNTS.fields, "ParentId", "OwnerId"),
    extras=(*streams.ACCOUNTS.extras, "CurrencyIsoCode"),
)
OWNERS = replace(
    streams.USERS,
    stream=replace(streams.USERS.stream, description="The users who can own an account.", incremental=False),
    fields=("Name", "Email"),
    extras=(),
    stamp=None,
    where=("UserType IN ('Standard','PowerPartner')",),
)


def _feeds(spell: Callable[[str], str], needs: str) -> tuple[AirbyteFeed, ...]:
    return (
        object_feed(ACCOUNTS, needs, spell, required=True, options=ACCOUNT_OPTIONS),
        # Of the types of user, only Standard and PowerPartner fit this pattern. Customers are not copied.
        object_feed(OWNERS, "Name UserType", spell, only_rows=(spell("UserType"), "%ar%")),
    )


CONNECTORS = Connectors(feeds={"fivetran": _feeds(to_snake, "Name"), "airbyte": _feeds(str.lower, "Name IsDeleted")})


class SalesforceSettings(OrgSettings):
    sql_options: ClassVar = ACCOUNT_OPTIONS

    domains_field: FieldName | None = Field(None, description="An Account field with domains, used beside `Website`.")
    arr_field: FieldName | None = Field(None, description="The Account field that holds annual recurring revenue.")
    renewal_date_field: FieldName | None = Field(None, description="The Account field that holds the next renewal.")
    tier_field: FieldName | None = Field(None, description="The Account field that holds the customer's tier.")


def _chosen_fields(org: Org, settings: SalesforceSettings) -> list[str]:
    visible = {field["name"] for field in org.describe(ACCOUNTS)}
    chosen = {option: name for option in settings.sql_options if (name := getattr(settings, option))}
    for option, name in chosen.items():
        if name not in visible:
            raise SourceError(
                f"{option}: Account has no visible field {name}. Give its exact API name, and let the run-as user "
                "read it."
            )
    return list(chosen.values())


def sync(ctx: SyncContext[SalesforceSettings]) -> Iterator[Yield]:
    org = Org(ctx.http, ctx.settings, ctx.landed.identified)
    yield from Reader(ctx, org, ACCOUNTS, custom=_chosen_fields(org, ctx.settings), whole_history=True).changes()
    with ctx.optional("the names of accounts' owners"):
        yield from ctx.snapshot(OWNERS.stream, Reader(ctx, org, OWNERS).whole())


def check_access(probe: Probe[SalesforceSettings]) -> None:
    org = Org(probe.http, probe.settings)
    try_object(probe, org, ACCOUNTS, lambda: _chosen_fields(org, probe.settings))
    try_object(probe, org, OWNERS, tuple)


VENDOR = Vendor(
    name="salesforce",
    title="Salesforce",
    kind="accounts",
    settings=SalesforceSettings,
    streams=(ACCOUNTS.stream, OWNERS.stream),
    connectors=CONNECTORS,
    connect=connect,
    account_id=account_id,
    sync=sync,
    check_access=check_access,
    personal=Personal(
        {ACCOUNTS.stream.name: ORGANIZATION, OWNERS.stream.name: Part(profile=Who("Id", "Email", "Name"))},
        keeps="Id attributes UserType",
    ),
    retired_models=("stg_salesforce_fivetran__accounts",),
    example_url="https://DOMAIN.my.salesforce.com",
)
