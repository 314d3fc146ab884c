"""Intercom's Conversations and Tickets."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.intercom.client import IntercomSettings, connect
from ticket_assets.vendors.intercom.personal import PERSONAL
from ticket_assets.vendors.intercom.probe import probe
from ticket_assets.vendors.intercom.streams import STREAMS, side_loads
from ticket_assets.vendors.intercom.sync import sync

VENDOR = Vendor(
    name="intercom",
    title="Intercom",
    settings=IntercomSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connect=connect,
    sync=sync,
    probe=probe,
    side_loads=side_loads,
    lacks={"spam": "The API has no spam state."},
)
