"""Freshdesk's tables."""

from datetime import date

from ticket_assets.extract.feeds import AirbyteFeed, Availability, Connectors, Feed

_FIVETRAN = (
    # Without the time of the first response, every ticket would seem to have missed that deadline.
    Feed("ticket", ("id", "created_at", "updated_at", "status", "stats_first_responded_at"), required=True),
    Feed("conversation", ("id", "ticket_id", "created_at", "contact_id", "private", "incoming"), required=True),
    Feed("agent", ("id",), required=True),
    Feed("ticket_history", ("id", "updated_at", "status", "priority")),
    Feed("ticket_tag", ("ticket_id", "tag")),
    Feed("contact", ("id",)),
    Feed("company", ("id",)),
    Feed("company_domain", ("company_id", "domain")),
    Feed("group", ("id",)),
    Feed("product", ("id", "name")),
    Feed("email_config", ("id", "name")),
    Feed("status_lookup", ("id", "label_for_agents")),
    Feed("business_hour", ("id",), only_with="time_zone", holds="hours"),
    Feed("sla_policy", ("id",)),
    Feed("sla_policy_target", ("sla_policy_id", "priority", "business_hours")),
    Feed("satisfaction_rating", ("id", "ticket_id", "created_at")),
    Feed("satisfaction_rating_value", ("satisfaction_rating_id", "survey_question_id", "value")),
)

_AIRBYTE = (
    AirbyteFeed(
        "tickets",
        ("id", "created_at", "updated_at", "status", "stats"),
        required=True,
        updated_at="updated_at",
        nested=("stats", "requester", "tags", "custom_fields"),
        tracked=("status", "priority", "responder_id", "group_id", "tags"),
        noted=("stats",),
    ),
    AirbyteFeed(
        "conversations",
        ("id", "ticket_id", "created_at", "user_id", "private", "incoming"),
        required=True,
        parent="ticket_id",
        updated_at="updated_at",
    ),
    # Without them, an agent's answer by e-mail would pass for the customer's.
    AirbyteFeed("agents", ("id", "contact"), required=True, nested=("contact",)),
    AirbyteFeed("contacts", ("id",), updated_at="updated_at", nested=("custom_fields",)),
    AirbyteFeed("companies", ("id",), updated_at="updated_at", nested=("domains", "custom_fields")),
    AirbyteFeed("groups", ("id",), updated_at="updated_at"),
    AirbyteFeed("products", ("id", "name"), updated_at="updated_at"),
    AirbyteFeed("email_configs", ("id", "name"), updated_at="updated_at"),
    AirbyteFeed("ticket_fields", ("id", "name", "type"), updated_at="updated_at", nested=("choices",)),
    AirbyteFeed("sla_policies", ("id", "sla_target"), nested=("sla_target",)),
    AirbyteFeed("business_hours", ("id", "time_zone", "working_hours"), nested=("working_hours",), holds="hours"),
    AirbyteFeed(
        "satisfaction_ratings",
        ("id", "ticket_id", "ratings", "created_at"),
        parent="ticket_id",
        updated_at="updated_at",
        nested=("ratings",),
    ),
)

CONNECTORS = Connectors(
    availability=Availability(date(2026, 12, 26), fivetran=True, airbyte_certified=True),
    feeds={"fivetran": _FIVETRAN, "airbyte": _AIRBYTE},
)
