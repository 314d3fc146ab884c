"""The table of Salesforce's accounts."""

from ticket_assets.connectors.feed import ACCOUNT_OPTIONS, Feed
from ticket_assets.connectors.vendors.sfdc import object_feed
from ticket_assets.vendors.sfdc.streams import ACCOUNTS

FEEDS = {
    "fivetran": (Feed("account", ("id", "name"), required=True, options=ACCOUNT_OPTIONS),),
    "airbyte": (object_feed(ACCOUNTS, "Name IsDeleted", required=True, options=ACCOUNT_OPTIONS),),
}
