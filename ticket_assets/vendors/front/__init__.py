"""Front."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.front.client import FrontSettings, account_id, connect
from ticket_assets.vendors.front.connectors import CONNECTORS
from ticket_assets.vendors.front.export import EXPORT
from ticket_assets.vendors.front.gaps import GAPS
from ticket_assets.vendors.front.personal import PERSONAL
from ticket_assets.vendors.front.probe import check_access
from ticket_assets.vendors.front.streams import STREAMS, side_loads
from ticket_assets.vendors.front.sync import sync

VENDOR = Vendor(
    name="front",
    title="Front",
    settings=FrontSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connectors=CONNECTORS,
    gaps=GAPS,
    export=EXPORT,
    connect=connect,
    account_id=account_id,
    sync=sync,
    check_access=check_access,
    side_loads=side_loads,
    lacks={
        "field_history": "No documented event gives a custom field's change.",
        "ticket_type": "Conversations have no type of request.",
        "brands": "Front has inboxes, and no brands.",
        "forms": "A conversation does not name the form that it came from.",
        "parents": "A conversation names no parent.",
        "bot_outcomes": "A conversation does not say how Autopilot's part ended.",
        "spam": "The API documents no spam status to read.",
        "schedules": "The API has no business hours; configure a schedule.",
        "holidays": "The API has no holidays; configure a schedule.",
        "sla_clocks": "Only a breach tag shows on a conversation; configure sla_policies for targets.",
        **dict.fromkeys(
            ("csat", "csat_comments", "csat_reasons", "csat_offers", "bot_ratings"),
            "Ratings are reported only in aggregate.",
        ),
        "vendor_durations": "Durations are reported only in aggregate.",
    },
)
