"""Intercom's tables."""

from datetime import date

from ticket_assets.extract.feeds import AirbyteFeed, Availability, Connectors, Embedded, Feed

# Without it, every past version of a row would pass for a present one.
_ACTIVE = "_fivetran_active"
_ACCOUNT_ID = ("account_id_field",)

_FIVETRAN = (
    Feed(
        "conversation_history",
        ("id", "created_at", "updated_at", "state", "source_author_type", _ACTIVE),
        required=True,
        options=_ACCOUNT_ID,
    ),
    Feed(
        "conversation_part_history",
        ("id", "conversation_id", "created_at", "part_type", "author_id", "author_type", "body", _ACTIVE),
        required=True,
    ),
    # Only its address tells the Operator from a teammate.
    Feed("admin", ("id", "email"), required=True),
    Feed("team", ("id",)),
    Feed("tag", ("id", "name")),
    Feed("conversation_tag_history", ("conversation_id", "tag_id", _ACTIVE)),
    Feed("conversation_contact_history", ("conversation_id", "contact_id", _ACTIVE)),
    Feed("contact_history", ("id", _ACTIVE), options=_ACCOUNT_ID),
    Feed("contact_company_history", ("contact_id", "company_id", _ACTIVE)),
    Feed("company_history", ("id", _ACTIVE), options=_ACCOUNT_ID),
    Feed("conversation_part_attachment_history", ("conversation_part_id",)),
    Feed("ticket_history", ("id", "created_at", "updated_at")),
    Feed("ticket_part_history", ("id", "ticket_id", "created_at", "part_type", "author_id", "author_type")),
    Feed("ticket_part_attachment_history", ("ticket_part_id", "ticket_id")),
    Feed("ticket_contact_history", ("ticket_id", "id")),
    Feed("ticket_link_history", ("ticket_id", "id", "category")),
    Feed("ticket_state", ("id", "category")),
    Feed("ticket_type_history", ("id", "name")),
    Feed("ticket_type_attribute_history", ("id", "name", "data_type")),
    Feed("data_attribute", ("name", "model", "data_type")),
)

_AIRBYTE = (
    AirbyteFeed(
        "conversations",
        ("id", "created_at", "updated_at", "state", "source", "statistics"),
        required=True,
        updated_at="updated_at",
        nested=(
            *("source", "contacts", "conversation_rating", "sla_applied", "statistics", "tags", "custom_attributes"),
            "ai_agent",
        ),
    ),
    AirbyteFeed(
        "conversation_parts",
        ("id", "conversation_id", "created_at", "part_type", "author", "body"),
        required=True,
        stream="parts",
        parent="conversation_id",
        updated_at="updated_at",
        nested=("author", "assigned_to", "attachments"),
    ),
    AirbyteFeed(
        "tickets",
        ("id", "created_at", "updated_at", "category", "ticket_state", "ticket_parts"),
        updated_at="updated_at",
        nested=("contacts", "ticket_attributes", "ticket_parts", "ticket_type", "linked_objects"),
        embedded=Embedded("parts", "ticket_parts.ticket_parts", "updated_at::epoch_seconds", id_prefix="ticket"),
    ),
    AirbyteFeed("contacts", ("id",), updated_at="updated_at", nested=("companies", "custom_attributes")),
    AirbyteFeed("companies", ("id",), updated_at="updated_at", nested=("custom_attributes",)),
    AirbyteFeed("admins", ("id",)),
    AirbyteFeed("teams", ("id",)),
    AirbyteFeed("tags", ("id",)),
)

CONNECTORS = Connectors(
    availability=Availability(date(2026, 12, 26), fivetran=True, airbyte_certified=True),
    feeds={"fivetran": _FIVETRAN, "airbyte": _AIRBYTE},
)
