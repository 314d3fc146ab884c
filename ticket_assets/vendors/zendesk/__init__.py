"""Zendesk Support."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.zendesk.client import ZendeskSettings, connect
from ticket_assets.vendors.zendesk.connectors import CONNECTORS
from ticket_assets.vendors.zendesk.export import EXPORT
from ticket_assets.vendors.zendesk.gaps import GAPS
from ticket_assets.vendors.zendesk.personal import PERSONAL
from ticket_assets.vendors.zendesk.probe import check_access
from ticket_assets.vendors.zendesk.streams import STREAMS, side_loads
from ticket_assets.vendors.zendesk.sync import sync

VENDOR = Vendor(
    name="zendesk",
    title="Zendesk",
    settings=ZendeskSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connectors=CONNECTORS,
    gaps=GAPS,
    export=EXPORT,
    connect=connect,
    sync=sync,
    check_access=check_access,
    example_url="https://SUBDOMAIN.zendesk.com",
    side_loads=side_loads,
    lacks={
        "spam": "A ticket marked as spam is reported as deleted.",
        "mailboxes": "Tickets are not kept in mailboxes. Use brands, forms or groups.",
        "bot_outcomes": "A ticket says only whether an AI agent has it. A field for the outcome is a custom field.",
        "bot_ratings": "Ratings of an AI agent are not in the Support API.",
    },
    is_default=True,
    retired_models=("base_zendesk_fivetran__versions",),
)
