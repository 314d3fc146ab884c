"""Intercom's Conversations and Tickets."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.intercom.client import IntercomSettings, connect
from ticket_assets.vendors.intercom.connectors import CONNECTORS
from ticket_assets.vendors.intercom.export import EXPORT
from ticket_assets.vendors.intercom.gaps import GAPS
from ticket_assets.vendors.intercom.personal import PERSONAL
from ticket_assets.vendors.intercom.probe import check_access
from ticket_assets.vendors.intercom.streams import STREAMS, side_loads
from ticket_assets.vendors.intercom.sync import sync
from ticket_assets.vendors.intercom.workspace import account_id

VENDOR = Vendor(
    name="intercom",
    title="Intercom",
    settings=IntercomSettings,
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
        "spam": "The API has no spam state.",
        "mailboxes": "An inbox is a team's, so it is the team.",
        "csat_reasons": "A rating has a remark, and no list of reasons.",
    },
)
