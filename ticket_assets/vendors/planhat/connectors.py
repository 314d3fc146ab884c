"""Planhat's tables."""

from ticket_assets.extract.feeds import AirbyteFeed, Connectors, Feed

_FIVETRAN = (
    Feed("company", ("id", "name"), required=True, options=("tier_field",)),
    Feed("company_domain", ("company_id", "domain")),
    Feed("users", ("id", "first_name")),
)

_AIRBYTE = (
    AirbyteFeed(
        "companies",
        ("_id", "name"),
        required=True,
        updated_at="updatedat",
        nested=("domains", "custom"),
        spellings=("sourceId", "externalId", "renewalDate", "renewalDaysFromNow", "orgPath"),
    ),
    AirbyteFeed("users", ("_id", "firstname"), spellings=("firstName", "lastName")),
    # Only their dates are read. Their custom fields may name people, and are left out of the copy.
    AirbyteFeed(
        "licenses",
        ("_id", "companyid"),
        spellings=("companyId", "renewalDate", "renewalDaysFromNow"),
        flattened="custom",
    ),
)

CONNECTORS = Connectors(feeds={"fivetran": _FIVETRAN, "airbyte": _AIRBYTE})
