"""Zendesk's tables."""

from datetime import date

from ticket_assets.extract.feeds import AirbyteFeed, Availability, Connectors, Embedded, Feed, FreeText

_FIVETRAN = (
    Feed(
        "ticket",
        ("id", "created_at", "updated_at", "status"),
        required=True,
        free_text=(FreeText("subject", "subject"), FreeText("custom_*")),
    ),
    Feed(
        "ticket_comment",
        ("id", "ticket_id", "created", "public", "user_id"),
        required=True,
        free_text=(FreeText("body", "body"),),
    ),
    Feed(
        "ticket_field_history",
        ("ticket_id", "field_name", "updated", "value"),
        required=True,
        free_text=(
            FreeText("value", only_rows=("field_name", "satisfaction_comment")),
            FreeText("value", timed_by="updated", only_rows=("field_name", *"123456789")),  # custom fields' ids
        ),
    ),
    Feed("user", ("id", "role"), required=True),
    Feed("organization", ("id",), options=("account_id_field",)),
    Feed("domain_name", ("organization_id", "domain_name")),
    Feed("group", ("id",)),
    Feed("ticket_tag", ("ticket_id", "tag")),
    Feed("schedule", ("id", "start_time", "end_time", "time_zone"), holds="hours"),
    Feed("schedule_holiday", ("schedule_id", "start_date", "end_date"), holds="hours"),
    Feed("ticket_schedule", ("ticket_id", "schedule_id", "created_at"), holds="hours"),
    Feed("ticket_tag_history", ("ticket_id", "tag", "updated", "tagged")),
    Feed("ticket_chat", ("chat_id", "ticket_id")),
    Feed(
        "ticket_chat_event",
        ("chat_id", "created_at", "type", "actor_id"),
        free_text=(FreeText("message", timed_by="created_at"),),
    ),
    Feed("ticket_custom_field", ("id", "title", "type")),
    Feed("ticket_field_option", ("value", "ticket_custom_field_id", "name")),
    Feed("ticket_custom_status", ("id", "agent_label", "default")),
    Feed("brand", ("id", "name")),
    Feed("ticket_form_history", ("id", "name", "updated_at")),
    Feed("satisfaction_rating", ("id", "ticket_id", "score"), free_text=(FreeText("comment"),)),
    Feed("ticket_csat_survey", ("survey_response_id", "ticket_id")),
    Feed("csat_survey_answer", ("survey_response_id", "question_id", "type"), free_text=(FreeText("value"),)),
    Feed("csat_survey_question", ("question_id", "survey_id", "survey_version")),
    Feed("csat_survey_rating_option", ("question_id", "survey_id", "survey_version", "rating")),
    Feed("csat_survey_closed_ended_option", ("option_id", "survey_id", "survey_version")),
    Feed("ticket_sla_policy", ("ticket_id", "sla_policy_id", "policy_applied_at")),
    Feed("sla_policy_history", ("id", "title", "updated_at")),
    Feed(
        "sla_policy_metric_history",
        ("sla_policy_id", "sla_policy_updated_at", "metric", "priority", "target", "business_hours"),
    ),
    Feed("audit_log", ("id", "created_at", "source_id", "source_type", "change_description")),
)

_AIRBYTE = (
    AirbyteFeed(
        "tickets",
        ("id", "created_at", "updated_at", "status", "generated_timestamp"),
        required=True,
        updated_at="generated_timestamp",
        deleted=("status", "deleted"),
        nested=("via", "tags", "custom_fields", "satisfaction_rating"),
    ),
    AirbyteFeed(
        "ticket_audits",
        ("id", "ticket_id", "created_at", "author_id", "events"),
        required=True,
        parent="ticket_id",
        nested=("via", "events"),
        overlaps="ticket_audits_per_ticket",
    ),
    AirbyteFeed(
        "ticket_audits_per_ticket",
        ("id", "ticket_id", "created_at", "author_id", "events"),
        stream="ticket_audits",
        parent="ticket_id",
        nested=("via", "events"),
        overlaps="ticket_audits",
    ),
    # Zendesk's list of all audits skips some, and every archived ticket's. This stream has the same updates.
    AirbyteFeed(
        "ticket_events",
        ("id", "ticket_id", "timestamp", "child_events"),
        parent="ticket_id",
        nested=("child_events",),
        holds="replies",
    ),
    AirbyteFeed("deleted_tickets", ("id", "deleted_at")),
    AirbyteFeed("users", ("id", "role"), required=True, updated_at="updated_at", nested=("user_fields",)),
    AirbyteFeed(
        "ticket_comments",
        ("id", "ticket_id", "created_at", "author_id", "public"),
        parent="ticket_id",
        nested=("via",),
        holds="replies",
    ),
    AirbyteFeed(
        "ticket_metrics",
        ("ticket_id",),
        parent="ticket_id",
        updated_at="updated_at",
        nested=(
            *("reply_time_in_minutes", "reply_time_in_seconds"),
            *("first_resolution_time_in_minutes", "full_resolution_time_in_minutes"),
            *("agent_wait_time_in_minutes", "on_hold_time_in_minutes"),
        ),
    ),
    # Without the targets only breached clocks could be told from plain metrics, and every clock would be a breach.
    AirbyteFeed(
        "ticket_metric_events",
        ("id", "ticket_id", "metric", "type", "time"),
        only_with="sla",
        parent="ticket_id",
        deleted=("deleted", "true"),
        nested=("sla", "group_sla", "status"),
    ),
    AirbyteFeed(
        "organizations",
        ("id",),
        updated_at="updated_at",
        deleted=("deleted_at", "_%"),
        nested=("domain_names", "organization_fields"),
    ),
    AirbyteFeed("groups", ("id",), updated_at="updated_at"),
    AirbyteFeed("brands", ("id", "name"), updated_at="updated_at"),
    AirbyteFeed("ticket_forms", ("id", "name"), updated_at="updated_at"),
    AirbyteFeed("satisfaction_ratings", ("id", "ticket_id", "score"), parent="ticket_id", updated_at="updated_at"),
    AirbyteFeed(
        "ticket_fields",
        ("id", "type"),
        updated_at="updated_at",
        nested=("custom_field_options", "custom_statuses"),
        embedded=Embedded("custom_statuses", "custom_statuses", "updated_at::timestamp"),
    ),
    AirbyteFeed(
        "schedules", ("id", "time_zone", "intervals"), updated_at="updated_at", nested=("intervals",), holds="hours"
    ),
)

CONNECTORS = Connectors(
    availability=Availability(date(2026, 12, 26), fivetran=True, airbyte_certified=True),
    feeds={"fivetran": _FIVETRAN, "airbyte": _AIRBYTE},
    fivetran_in_place=True,
)
