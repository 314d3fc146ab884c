"""HubSpot Service Hub."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.hubspot.client import HubSpotSettings, account_id, connect
from ticket_assets.vendors.hubspot.connectors import CONNECTORS
from ticket_assets.vendors.hubspot.export import EXPORT
from ticket_assets.vendors.hubspot.gaps import GAPS
from ticket_assets.vendors.hubspot.personal import PERSONAL
from ticket_assets.vendors.hubspot.probe import check_access
from ticket_assets.vendors.hubspot.streams import STREAMS
from ticket_assets.vendors.hubspot.sync import sync

VENDOR = Vendor(
    name="hubspot",
    title="HubSpot Service Hub",
    settings=HubSpotSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connectors=CONNECTORS,
    gaps=GAPS,
    export=EXPORT,
    connect=connect,
    account_id=account_id,
    sync=sync,
    check_access=check_access,
    lacks={
        "parents": "Tickets can be associated with each other, but neither is marked as the parent.",
        "csat_reasons": "A ticket holds only the last survey's rating and comment.",
        "csat_offers": "A ticket does not say whether a survey was sent.",
        "bot_ratings": "A ticket holds no separate rating of the customer agent.",
        "schedules": "The ticket and conversation APIs do not give an SLA's operating hours.",
        "holidays": "The ticket and conversation APIs do not give an SLA's holidays.",
    },
)
