"""Zendesk's CSV and JSON exports, from Admin Center."""

import re

from ticket_assets.extract.layouts import Column, JsonExport, Layout, one_of, respelled, tags_split_by
from ticket_assets.extract.records import Record, dig
from ticket_assets.vendors.zendesk.json_export import is_json_export, pages

_FIELD_TYPES = {"list": "select", "txt": "text", "dec": "number", "int": "number", "flag": "boolean"}
_TIMED = {
    "first_response": "First reply",
    "first_resolution": "First resolution",
    "resolution": "Full resolution",
    "agent_wait": "Agent wait",
    "requester_wait": "Requester wait",
    "on_hold": "On hold",
}
_STATUSES = {status: status for status in ("new", "open", "pending", "hold", "solved", "closed")} | {"on-hold": "hold"}
_CHANNELS = {
    "Mail": "email",
    "Web form": "web",
    "Web Widget": "web_widget",
    "Web service": "api",
    "Closed ticket": "closed_ticket",
    "Mobile SDK": "mobile_sdk",
    "Side conversation": "side_conversation",
    "Ticket sharing": "ticket_sharing",
    "Phone call (incoming)": "phone_call_inbound",
    "Phone call (outbound)": "phone_call_outbound",
}
_RATINGS = {"Good": 1.0, "Bad": 0.0, "Offered": True, "Not Offered": False, "Unoffered": False}
_JSON_GAPS = (
    "Changes of status, assignee and priority: waits, resolution, reopens and first assignment are Zendesk's own.",
    "The comments of a ticket of over 1 MB: its first response and reply count are null.",
    "AI agents' tickets, and hand-overs: every ticket is a person's.",
    "Messaging transcripts: first response and replies are Zendesk's own.",
    "Schedules: business minutes are Zendesk's own, and open tickets have no age in them, unless you set `schedule`.",
    "SLA events: set `sla_policies`.",
    "Survey answers, and the names of brands, forms, custom fields and custom statuses, unless you import them too.",
)


def _custom_field(header: str) -> tuple[str, str]:
    typed = re.fullmatch(rf"(.+?)\s*\[({'|'.join(_FIELD_TYPES)})\]", header, re.IGNORECASE)
    return (typed[1], _FIELD_TYPES[typed[2].lower()]) if typed else (header, "text")


def _is_unlike_the_api(record: Record) -> bool:
    """The API's tickets hold neither their comments nor their people."""
    ticket = record.get("ticket", record)
    return isinstance(dig(ticket, "comments"), list) or isinstance(dig(ticket, "requester"), dict)


EXPORT = Layout(
    evidence="The headers are those of Zendesk's help article 4408886165402. The spellings of `Via` are unconfirmed.",
    columns=(
        Column("id", "Id"),
        Column("subject", "Subject"),
        Column("status", "Status", read=respelled(_STATUSES)),
        Column("priority", "Priority", read=str.lower),
        Column("channel", "Via", read=respelled(_CHANNELS)),
        Column("type", "Ticket type", read=str.lower),
        Column("brand", "Brand"),
        Column("form", "Ticket form"),
        Column("requester_id", "Requester id"),
        Column("requester_name", "Requester"),
        Column("requester_email", "Requester email"),
        Column("assignee_name", "Assignee"),
        Column("team", "Group"),
        Column("organization", "Organization"),
        Column("tags", "Tags", read=tags_split_by(r"[\s,]+")),
        Column("created_at", "Created at"),
        Column("updated_at", "Updated at"),
        Column("first_assigned_at", "Initially assigned at"),
        Column("resolved_at", "Solved at"),
        Column("rating", "Satisfaction Score", read=one_of(_RATINGS), also="rating_offer"),
        Column("reopens", "Reopens"),
        Column("replies", "Replies"),
        *(Column(f"{ours}_time", f"{theirs} time in minutes") for ours, theirs in _TIMED.items()),
        *(
            Column(f"{ours}_business_time", f"{theirs} time in minutes within business hours")
            for ours, theirs in _TIMED.items()
        ),
        Column(
            "unused",
            *("Summation column", "Requester external id", "Requester domain", "Submitter", "Assigned at", "Due date"),
            *("Resolution time", "Group stations", "Assignee stations"),
        ),
    ),
    custom_field=_custom_field,
    url="{site}/agent/tickets/{id}",
    gaps=(
        "Waits are Zendesk's own, so an open ticket's do not grow after the export.",
        "A merged ticket is a closed ticket of its own. AI agents' tickets are not exported.",
        "No column names a ticket's problem, or the ticket that it follows up.",
    ),
    json=JsonExport(is_json_export, _is_unlike_the_api, pages, _JSON_GAPS),
)
