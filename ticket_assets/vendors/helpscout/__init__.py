"""Help Scout's Inbox API."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.helpscout.client import HelpScoutSettings, account_id, connect
from ticket_assets.vendors.helpscout.connectors import CONNECTORS
from ticket_assets.vendors.helpscout.export import EXPORT
from ticket_assets.vendors.helpscout.gaps import GAPS
from ticket_assets.vendors.helpscout.personal import PERSONAL
from ticket_assets.vendors.helpscout.probe import check_access
from ticket_assets.vendors.helpscout.streams import STREAMS, side_loads
from ticket_assets.vendors.helpscout.sync import sync

VENDOR = Vendor(
    name="helpscout",
    title="Help Scout",
    settings=HelpScoutSettings,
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
        "field_history": "Threads do not record changes of custom fields.",
        "ticket_type": "Conversations have no type other than their channel.",
        "brands": "Help Scout has inboxes, and no brands.",
        "forms": "A conversation does not name the form that it came from.",
        "parents": "A conversation names no parent.",
        "bot_outcomes": "A conversation does not say how an AI agent's part ended.",
        "csat_reasons": "A rating has a comment, and no list of reasons.",
        "csat_offers": "A reply does not say whether it asked for a rating.",
        "schedules": "Office hours are not in the API; set `schedule`.",
        "holidays": "Office hours are not in the API; set `schedule`.",
        "sla_clocks": "SLA clocks are not in the API; set `sla_policies`.",
        "vendor_durations": "Conversations carry no response or resolution durations.",
    },
)
