"""Jira Service Management Cloud."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.jsm.connectors import CONNECTORS
from ticket_assets.vendors.jsm.export import EXPORT
from ticket_assets.vendors.jsm.gaps import GAPS
from ticket_assets.vendors.jsm.personal import PERSONAL
from ticket_assets.vendors.jsm.probe import check_access
from ticket_assets.vendors.jsm.settings import JsmSettings, account_id, connect
from ticket_assets.vendors.jsm.streams import STREAMS, side_loads
from ticket_assets.vendors.jsm.sync import sync

VENDOR = Vendor(
    name="jsm",
    title="Jira Service Management",
    settings=JsmSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connectors=CONNECTORS,
    gaps=GAPS,
    export=EXPORT,
    connect=connect,
    account_id=account_id,
    sync=sync,
    check_access=check_access,
    example_url="https://SITE.atlassian.net",
    side_loads=side_loads,
    lacks={
        "merges": "Jira has no merge; a duplicate stays a ticket of its own.",
        "spam": "There is no spam flag; spam is deleted or closed like any other request.",
        "brands": "A request has no brand.",
        "csat_reasons": "The survey asks for stars and a comment only.",
        "csat_offers": "An issue's fields do not say whether a survey was sent.",
        "bot_outcomes": "An issue does not hold the outcome of the virtual service agent's chat.",
        "bot_ratings": "An issue does not hold the rating of the virtual service agent's chat.",
        "schedules": "The API does not expose SLA calendars. Set `schedule`.",
        "holidays": "The API does not expose SLA calendars. Set `schedule`.",
        "vendor_durations": "Jira times only its SLA clocks, whose start and stop conditions each site defines.",
    },
)
