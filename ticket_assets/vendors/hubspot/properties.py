"""The properties to ask for. HubSpot returns no others, and ignores a name that it does not know."""

from collections.abc import Sequence

from ticket_assets.errors import SourceError
from ticket_assets.extract.records import Record, Stream

BRAND_IDS = "hs_all_assigned_business_unit_ids"
_ESSENTIAL = ("subject", "createdate", "hs_lastmodifieddate", "hs_pipeline", "hs_pipeline_stage")
_EXPECTED = (
    *("content", "closed_date", "hs_ticket_priority", "hs_ticket_category", "source_type", "hubspot_owner_id"),
    "hs_merged_object_ids",
)
_SLA = tuple(
    f"hs_time_to_{clock}_sla_{part}"
    for clock in ("first_response", "next_response", "close")
    for part in ("status", "at")
)
_BY_PLAN = (
    *("hs_tag_ids", "hubspot_team_id", "hs_inbox_id", "created_by", "hs_conversations_originating_thread_id"),
    *("hs_first_agent_message_sent_at", "first_agent_reply_date", "hs_last_closed_date", "time_to_close"),
    *("hs_last_message_received_at", "hs_last_message_sent_at", "hs_last_csat_rating", "hs_sla_pause_status"),
    *("hs_time_to_first_response_in_operating_hours", "hs_time_to_close_in_operating_hours", "hs_outbound_ticket"),
    *("hs_customer_agent_ticket_status", "hs_customer_agent_escalated_time", "hs_last_csat_comment", BRAND_IDS),
)
_WITH_HISTORY = (
    *("hs_pipeline", "hs_pipeline_stage", "hs_ticket_priority", "hubspot_owner_id", "hubspot_team_id", "hs_tag_ids"),
    *("hs_merged_object_ids", "hs_sla_pause_status", "hs_customer_agent_ticket_status"),
)
_OF_LINKED = {
    "contacts": ("email", "hs_additional_emails", "firstname", "lastname", "associatedcompanyid"),
    "companies": ("name", "domain", "hs_additional_domains"),
    "notes": ("hs_note_body", "hs_timestamp", "hubspot_owner_id", "hs_created_by_user_id"),
    "emails": (
        *("hs_email_direction", "hs_email_status", "hs_email_text", "hs_email_html", "hs_timestamp"),
        *("hubspot_owner_id", "hs_created_by_user_id", "hs_email_from_email", "hs_email_to_email", "hs_email_cc_email"),
    ),
}


def is_custom(name: str) -> bool:
    return not name.startswith("hs_") and name not in (*_ESSENTIAL, *_EXPECTED, *_BY_PLAN)


def of_linked(stream: Stream, account_id_field: str | None) -> list[str]:
    may_name_account = stream.name in ("contacts", "companies")
    return [*_OF_LINKED[stream.name], *([account_id_field] if account_id_field and may_name_account else [])]


def with_history(names: Sequence[str]) -> list[str]:
    return [name for name in names if name in _WITH_HISTORY or is_custom(name)]


def of_tickets(definitions: Sequence[Record], account_id_field: str | None) -> tuple[list[str], list[str]]:
    """The names to ask for, custom ones included, and those whose absence the user should hear of."""
    defined = {definition["name"] for definition in definitions}
    if absent := [name for name in _ESSENTIAL if name not in defined]:
        raise SourceError(f"HubSpot defines no ticket property {', '.join(absent)}. Check base_url and api_version.")
    custom = {d["name"] for d in definitions if not d.get("hubspotDefined") and not str(d["name"]).startswith("hs_")}
    wanted = {*_ESSENTIAL, *_EXPECTED, *_SLA, *_BY_PLAN, *custom, account_id_field}
    return sorted(defined & wanted), [name for name in (*_EXPECTED, *_SLA) if name not in defined]
