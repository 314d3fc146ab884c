"""Help Scout's tables."""

from datetime import date

from ticket_assets.extract.feeds import AirbyteFeed, Availability, Connectors, Embedded, Feed

_FIVETRAN = (
    Feed("conversation_history", ("id", "updated_at", "created_at", "status", "state", "threads"), required=True),
    Feed(
        "conversation_thread_history",
        ("id", "conversation_id", "conversation_updated_at", "created_at", "type", "state", "created_by_type"),
        required=True,
    ),
    Feed("conversation_tag_history", ("conversation_id", "conversation_updated_at", "tag_id")),
    Feed("tag_history", ("id", "name")),
    Feed("happiness_rating", ("conversation_id", "thread_id", "rating_id")),
    Feed("customer_history", ("id", "updated_at")),
    Feed("customer_email_history", ("customer_id", "customer_updated_at", "value")),
    Feed("user_history", ("id", "updated_at")),
    Feed("team_history", ("id", "updated_at")),
    Feed("mailbox_history", ("id", "updated_at", "name")),
)

_NAMES = ("firstName", "lastName")

_AIRBYTE = (
    # The rows of `conversation_threads` do not name their conversation, so the embedded threads are read.
    AirbyteFeed(
        "conversations",
        ("id", "createdat", "status", "state", "threads", "_embedded"),
        required=True,
        updated_at="userupdatedat",
        deleted=("state", "deleted"),
        nested=("_embedded", "source", "primarycustomer", "createdby", "tags", "customfields"),
        spellings=("createdAt", "createdBy", "mailboxId", "primaryCustomer", "customFields"),
        embedded=Embedded("threads", "_embedded.threads", "createdAt::timestamp"),
    ),
    AirbyteFeed("customers", ("id",), updated_at="updatedat", nested=("_embedded",), spellings=_NAMES),
    AirbyteFeed("users", ("id",), updated_at="updatedat", spellings=_NAMES),
    AirbyteFeed("teams", ("id",), updated_at="updatedat"),
    AirbyteFeed("inboxes", ("id", "name"), stream="mailboxes", updated_at="updatedat"),
    AirbyteFeed("inbox_custom_fields", ("id", "name", "type"), stream="fields", nested=("options",)),
)

CONNECTORS = Connectors(
    availability=Availability(date(2026, 12, 26), fivetran=True, airbyte_certified=False),
    feeds={"fivetran": _FIVETRAN, "airbyte": _AIRBYTE},
)
