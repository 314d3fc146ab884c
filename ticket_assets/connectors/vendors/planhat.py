"""The table of Planhat's companies."""

from ticket_assets.connectors.feed import AirbyteFeed

_COMPANIES = AirbyteFeed(
    "companies",
    ("_id", "name"),
    required=True,
    updated_at="updatedat",
    nested=("domains",),
    spellings=("sourceId", "externalId"),
)

FEEDS = {"airbyte": (_COMPANIES,)}
REFUSED = {"fivetran": "no public list of its columns was found"}
