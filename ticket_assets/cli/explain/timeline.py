"""What happened on a ticket, and what each message meant to the first-response clock."""

from collections.abc import Iterator
from datetime import datetime
from textwrap import shorten

from ticket_assets.cli.explain.ticket_record import Record, TicketRecord

_EXCERPT = 70
_NOT_A_RESPONSE = {
    "opening": "the opening message",
    "note": "a private note",
    "automatic": "sent by a bot or a rule",
    "customer": "written by the requester or another customer",
    "merged_in": "a merge moved it here from another ticket",
    "unknown": "its author's role is unknown",
    "reply": "sent before the customer first wrote",
}
_CHANGES = {
    "status_change": "status {earlier} -> {later}",
    "priority_change": "priority {earlier} -> {later}",
    "assignment_change": "assigned {assigned_to} -> {later}",
    "tag_added": "tag added: {to_value}",
    "tag_removed": "tag removed: {from_value}",
    "merge": "ticket {from_value} merged into {to_value}",
    "sla_breach": "SLA breached: {to_value}",
    "sla_clock_paused": "SLA clock paused: {to_value}",
}


def timeline(record: TicketRecord) -> Iterator[str]:
    yield f"{moment(record.ticket['created_at_utc'])}  created"
    is_answered = False
    for event in record.events:
        is_own = event["measured_pk"] == record.ticket["ticket_pk"]
        remarks = [] if is_own else [f"on {event['original_ticket_pk']}, so it alters no measure here"]
        if is_own and event["original_ticket_pk"] != event["measured_pk"]:
            remarks.append(f"on {event['original_ticket_pk']}")
        if is_own and event["message_kind"] and not is_answered:
            remarks.append(_role_in_response(event, record))
            is_answered = event["is_first_response"]
        if event["is_inferred"]:
            remarks.append("approximate time")
        yield f"{moment(event['occurred_at_utc'])}  {_what(event)}" + "".join(f"  [{remark}]" for remark in remarks)


def _role_in_response(message: Record, record: TicketRecord) -> str:
    if message["is_first_response"]:
        return "first reply on record" if record.state["uses_vendor_response"] else "FIRST RESPONSE"
    if message["starts_clock"]:
        return "the customer's first message: it starts the response clock"
    return f"not a response: {_NOT_A_RESPONSE[message['message_kind']]}"


def _what(event: Record) -> str:
    if event["event_type"] in _CHANGES:
        earlier, later = event["from_value"] or "none", event["to_name"] or event["to_value"] or "none"
        return _CHANGES[event["event_type"]].format(earlier=earlier, later=later, **event)
    kind = "note" if event["event_type"] == "comment_private" else "message"
    author = event["actor_name"] or event["actor_user_pk"] or "nobody named"
    role = spoken(event["speaks_as"] or "unknown")
    return f'{kind} from {author} ({role}): "{shorten(event["body_text"] or "", _EXCERPT, placeholder="...")}"'


def moment(instant: datetime | None) -> str:
    return f"{instant:%a %Y-%m-%d %H:%M:%S}" if instant else "an unknown time"


def span(start: datetime, end: datetime | None) -> str:
    return f"{moment(start)} to {moment(end)}" if end else f"since {moment(start)}"


def figure(value: int | None) -> str:
    return "unknown" if value is None else f"{value:,}"


def spoken(name: str) -> str:
    return name.replace("_", " ")
