"""HubSpot Service Hub."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.hubspot.client import HubSpotSettings, connect
from ticket_assets.vendors.hubspot.personal import PERSONAL
from ticket_assets.vendors.hubspot.probe import probe
from ticket_assets.vendors.hubspot.streams import STREAMS
from ticket_assets.vendors.hubspot.sync import sync

VENDOR = Vendor(
    name="hubspot",
    title="HubSpot Service Hub",
    settings=HubSpotSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connect=connect,
    sync=sync,
    probe=probe,
    lacks={
        "schedules": "The ticket and conversation APIs do not give an SLA's operating hours.",
        "holidays": "The ticket and conversation APIs do not give an SLA's holidays.",
    },
)
