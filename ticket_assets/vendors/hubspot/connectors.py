"""HubSpot's tables."""

from datetime import date
from typing import Any

from ticket_assets.extract.feeds import AirbyteFeed, Availability, Connectors, Feed


def _object_feed(table: str, *needs: str, **more: Any) -> AirbyteFeed:
    """Airbyte's table of a CRM object. Its associations are lists of ids, in columns named for the linked type."""
    return AirbyteFeed(
        table,
        ("id", "properties", *needs),
        updated_at="updatedat",
        deleted=("archived", "true"),
        nested=("properties", "contacts", "companies", "tickets"),
        spellings=("createdAt",),
        flattened="properties_",
        **more,
    )


_OWNER_FIELDS = ("firstName", "lastName", "userId", "userIdIncludingInactive")
_AIRBYTE = (
    _object_feed("tickets", "updatedat", required=True),
    AirbyteFeed(
        "ticket_pipelines",
        ("id", "stages"),
        required=True,
        stream="pipelines",
        updated_at="updatedat",
        nested=("stages",),
    ),
    _object_feed("engagements_emails", stream="emails", only_with="tickets", holds="replies"),
    _object_feed("engagements_notes", stream="notes", only_with="tickets"),
    AirbyteFeed(
        "properties",
        ("name", "objecttype", "type"),
        updated_at="updatedat",
        deleted=("archived", "true"),
        only_rows=("objecttype", "ticket"),
        shares_ids=True,
        nested=("options",),
        spellings=("fieldType", "hubspotDefined"),
    ),
    AirbyteFeed("account_details", ("portalid",), spellings=("uiDomain",)),
    _object_feed("contacts"),
    _object_feed("companies"),
    *(
        AirbyteFeed(table, ("id",), updated_at="updatedat", nested=("teams",), spellings=_OWNER_FIELDS)
        for table in ("owners", "owners_archived")
    ),
)

_FIVETRAN = (
    Feed("ticket", ("id", "property_createdate", "property_hs_pipeline", "property_hs_pipeline_stage"), required=True),
    Feed("ticket_pipeline_stage", ("stage_id", "pipeline_id", "label", "ticket_state"), required=True),
    Feed("ticket_pipeline", ("pipeline_id",)),
    Feed("ticket_property_history", ("ticket_id", "name", "timestamp_instant", "value")),
    Feed("ticket_contact", ("ticket_id", "contact_id")),
    Feed("ticket_company", ("ticket_id", "company_id")),
    Feed("ticket_engagement", ("ticket_id", "engagement_id"), holds="replies"),
    Feed(
        "engagement_email", ("engagement_id", "property_hs_timestamp", "property_hs_email_direction"), holds="replies"
    ),
    Feed("engagement_note", ("engagement_id", "property_hs_timestamp")),
    Feed("conversation_thread", ("id",), only_with="associated_ticket_id", holds="replies"),
    Feed(
        "conversation_message_history",
        ("id", "thread_id", "type", "direction", "created_at", "created_by"),
        holds="replies",
    ),
    Feed("conversation_message_sender", ("message_id",), holds="replies"),
    Feed("conversation_message_recipient", ("message_id",), holds="replies"),
    Feed("conversation_inbox", ("id", "name")),
    Feed("contact", ("id",)),
    Feed("company", ("id",)),
    Feed("owner", ("owner_id",)),
    Feed("owner_team", ("owner_id", "team_id")),
    Feed("team", ("id",)),
    Feed("property", ("_fivetran_id", "hubspot_object", "name", "type")),
    Feed("property_option", ("property_id", "value")),
)

CONNECTORS = Connectors(
    availability=Availability(date(2026, 12, 26), fivetran=True, airbyte_certified=True),
    feeds={"fivetran": _FIVETRAN, "airbyte": _AIRBYTE},
)
