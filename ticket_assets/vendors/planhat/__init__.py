"""Planhat's companies, as a source of accounts."""

from ticket_assets.extract.vendor import Vendor
from ticket_assets.privacy.fields import ORGANIZATION, Part, Personal, Who
from ticket_assets.vendors.planhat.connectors import CONNECTORS
from ticket_assets.vendors.planhat.gaps import GAPS
from ticket_assets.vendors.planhat.sync import COMPANIES, USERS, PlanhatSettings, check_access, connect, sync

VENDOR = Vendor(
    name="planhat",
    title="Planhat",
    kind="accounts",
    settings=PlanhatSettings,
    streams=(COMPANIES, USERS),
    connectors=CONNECTORS,
    gaps=GAPS,
    connect=connect,
    sync=sync,
    check_access=check_access,
    personal=Personal(
        {COMPANIES.name: ORGANIZATION, USERS.name: Part(profile=Who("_id", "email", "firstName lastName"))}, keeps="_id"
    ),
)
