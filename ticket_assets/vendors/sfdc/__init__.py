"""Salesforce Service Cloud."""

from ticket_assets.extract.salesforce_ids import with_case_suffix
from ticket_assets.extract.vendor import Vendor
from ticket_assets.vendors.sfdc.client import account_id, connect
from ticket_assets.vendors.sfdc.connectors import CONNECTORS
from ticket_assets.vendors.sfdc.export import EXPORT
from ticket_assets.vendors.sfdc.gaps import GAPS
from ticket_assets.vendors.sfdc.personal import PERSONAL
from ticket_assets.vendors.sfdc.probe import check_access
from ticket_assets.vendors.sfdc.settings import SfdcSettings
from ticket_assets.vendors.sfdc.streams import STREAMS
from ticket_assets.vendors.sfdc.sync import sync

VENDOR = Vendor(
    name="sfdc",
    title="Salesforce Service Cloud",
    settings=SfdcSettings,
    streams=STREAMS,
    personal=PERSONAL,
    connectors=CONNECTORS,
    gaps=GAPS,
    export=EXPORT,
    connect=connect,
    account_id=account_id,
    form_id=lambda given: with_case_suffix(given) if given.startswith("012") else given,  # a record type
    sync=sync,
    check_access=check_access,
    example_url="https://DOMAIN.my.salesforce.com",
    lacks={
        "spam": "A case has no spam flag. Map a status to spam with `status_map`.",
        "brands": "A case has no brand.",
        "mailboxes": "A case is in a queue, which is its team.",
        "bot_outcomes": "Agentforce keeps its outcomes with its sessions, which are not read.",
        **dict.fromkeys(
            ("csat", "csat_comments", "csat_reasons", "csat_offers", "bot_ratings"),
            "A case has no rating, and Salesforce Surveys are not read.",
        ),
        "vendor_durations": "A case has a closing date, but no response or resolution time.",
    },
)
