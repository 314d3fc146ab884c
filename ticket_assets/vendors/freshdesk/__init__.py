"""Freshdesk."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.freshdesk.client import FreshdeskSettings, account_id, connect
from ticket_assets.vendors.freshdesk.connectors import CONNECTORS
from ticket_assets.vendors.freshdesk.export import EXPORT
from ticket_assets.vendors.freshdesk.gaps import GAPS
from ticket_assets.vendors.freshdesk.personal import PERSONAL
from ticket_assets.vendors.freshdesk.probe import check_access
from ticket_assets.vendors.freshdesk.streams import STREAMS, side_loads
from ticket_assets.vendors.freshdesk.sync import sync

VENDOR = Vendor(
    name="freshdesk",
    title="Freshdesk",
    settings=FreshdeskSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connectors=CONNECTORS,
    gaps=GAPS,
    export=EXPORT,
    connect=connect,
    account_id=account_id,
    sync=sync,
    check_access=check_access,
    example_url="https://SUBDOMAIN.freshdesk.com",
    side_loads=side_loads,
    lacks={
        "field_history": "The API keeps no history of custom fields.",
        "status_history": "The API keeps no history. Changes between syncs are inferred; reopens and waits are null.",
        "assignment_history": "The API keeps no history. Changes between syncs are inferred.",
        "team_history": "The API keeps no history. Changes between syncs are inferred.",
        "csat_offers": "The API lists the ratings that were given, and not the surveys that were sent.",
        "bot_outcomes": "A ticket does not say how Freddy's part ended.",
        "bot_ratings": "Ratings are of the ticket, and none is marked as Freddy's.",
        "holidays": "The API returns business hours without their holidays.",
        "vendor_durations": "The API gives the times of the first response and the resolution, but no durations.",
    },
)
