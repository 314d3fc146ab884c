"""A ticket's properties and their history."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.hubspot import catalog
from ticket_assets.sandbox.hubspot.catalog import stamp
from ticket_assets.sandbox.hubspot.conversations import has_thread, thread_id
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import REMARKS, World

KEPT_REVISIONS = 20
_PRIORITIES = {"low": "LOW", "normal": "MEDIUM", "high": "HIGH", "urgent": "URGENT"}
_SOURCES = {"email": "EMAIL", "chat": "CHAT", "portal": "FORM", "phone": "PHONE"}
_CATEGORIES = {
    "question": "GENERAL_INQUIRY",
    "problem": "BILLING_ISSUE;PRODUCT_ISSUE",
    "incident": "Incident",
    "task": "Task",
}
Revision = tuple[str, datetime, int | None, str | None]


def ticket_record(world: World, ticket: Ticket, losers: Sequence[Ticket], tags: Mapping[str, str]) -> Record:
    story = ticket.story
    history = _history(world, _revisions(world, ticket, losers, tags))
    updated_at = stamp(max(member.updated_at for member in (ticket, *losers)))
    replied_at = min(ticket.replies, default=None)
    handed_over_at = ticket.first("hand_over")
    properties = {
        **{name: revisions[0]["value"] or None for name, revisions in history.items()},
        "subject": story.subject,
        "content": story.steps[0].value,
        "createdate": stamp(ticket.created_at),
        "hs_lastmodifieddate": updated_at,
        "closed_date": ticket.solved_at and stamp(ticket.solved_at),
        "source_type": _SOURCES.get(story.channel),
        "hs_ticket_category": _CATEGORIES.get(story.type or ""),
        "hs_customer_agent_escalated_time": handed_over_at and stamp(handed_over_at),
        "created_by": str(story.requester_id),
        "hs_conversations_originating_thread_id": thread_id(ticket) if has_thread(ticket) else None,
        "hs_first_agent_message_sent_at" if has_thread(ticket) else "first_agent_reply_date": (
            replied_at and stamp(replied_at)
        ),
        "time_to_close": ticket.solved_at and _milliseconds(ticket.solved_at - ticket.created_at),
        "hs_last_csat_rating": None if ticket.rating is None else str(2 * ticket.rating),
        "hs_last_csat_comment": None if ticket.rating is None else REMARKS[ticket.rating],
        "hs_inbox_id": catalog.INBOX["id"],
        "hs_all_assigned_business_unit_ids": catalog.BRAND_IDS[story.brand],
        **_clocks(world, ticket, {"first_response": replied_at, "close": ticket.solved_at}),
    }
    return catalog.crm_object(
        ticket.id,
        properties,
        propertiesWithHistory=history,
        createdAt=stamp(ticket.created_at),
        updatedAt=updated_at,
        archived=ticket.is_deleted,
        url=f"https://app.hubspot.example/contacts/1/record/0-5/{ticket.id}",
    )


def _revisions(world: World, ticket: Ticket, losers: Sequence[Ticket], tags: Mapping[str, str]) -> Iterator[Revision]:
    story = ticket.story
    yield "hs_pipeline", ticket.created_at, None, "0"
    yield "hs_pipeline_stage", ticket.created_at, None, catalog.STAGES["new"]
    yield "hs_ticket_priority", ticket.created_at, None, _PRIORITIES[story.priority]
    yield "hubspot_team_id", ticket.created_at, None, _text(story.team_id)
    for key, value in story.fields.items():
        yield catalog.field_name(world.fields[key]), ticket.created_at, None, _text(value)
    for change in ticket.changes:
        step = change.step
        if step.kind == "status":
            yield "hs_pipeline_stage", step.at, step.actor_id, catalog.STAGES[step.value]
        elif step.kind == "priority":
            yield "hs_ticket_priority", step.at, step.actor_id, _PRIORITIES[step.value]
        elif step.kind == "assign":
            yield "hubspot_owner_id", step.at, step.actor_id, catalog.owner_id(step.value)
        elif step.kind == "team":
            yield "hubspot_team_id", step.at, step.actor_id, _text(step.value)
        elif step.kind == "field":
            yield catalog.field_name(world.fields[step.value[0]]), step.at, step.actor_id, _text(step.value[1])
        elif step.kind == "hand_over":
            yield "hs_customer_agent_ticket_status", step.at, None, "ESCALATED"
        elif step.kind in ("tag", "untag"):
            names = {*change.previous, step.value} - ({step.value} if step.kind == "untag" else set())
            yield "hs_tag_ids", step.at, step.actor_id, ";".join(sorted(tags[name] for name in names))
    merges = [(loser.id, change.step) for loser in losers for change in loser.changes if change.step.kind == "merge"]
    merges.sort(key=lambda merge: merge[1].at)
    for count, (_, step) in enumerate(merges, start=1):
        yield "hs_merged_object_ids", step.at, step.actor_id, ";".join(str(key) for key, _ in merges[:count])


def _history(world: World, revisions: Iterator[Revision]) -> dict[str, list[Record]]:
    """Newest first, with no earlier value and no id."""
    history: dict[str, list[Record]] = {}
    for name, at, actor, value in revisions:
        kept = history.setdefault(name, [])
        if not kept or kept[0]["value"] != (value or ""):
            source: Record = {"sourceType": "AUTOMATION_PLATFORM"}
            if actor is not None and world.role_of(actor) == "agent":
                source = {"sourceType": "CRM_UI", "updatedByUserId": catalog.user_id(actor)}
            kept.insert(0, {"value": value or "", "timestamp": stamp(at), **source})
            del kept[KEPT_REVISIONS:]
    return history


def _clocks(world: World, ticket: Ticket, stops: Mapping[str, datetime | None]) -> Record:
    """A status turns overdue without moving `hs_lastmodifieddate`. The figures named hours are milliseconds."""
    properties = {}
    for (clock, stopped_at), target in zip(stops.items(), world.sla_minutes.get(ticket.priority, ()), strict=False):
        due_at = world.hours.after(ticket.created_at, timedelta(minutes=target))
        is_late = (stopped_at or world.now) > due_at
        properties[f"hs_time_to_{clock}_sla_at"] = stamp(due_at)
        properties[f"hs_time_to_{clock}_sla_status"] = str((3 if stopped_at else 0) + is_late)
        if stopped_at:
            spent = world.hours.between(ticket.created_at, stopped_at)
            properties[f"hs_time_to_{clock}_in_operating_hours"] = _milliseconds(spent)
    return properties


def _milliseconds(span: timedelta) -> str:
    return str(span // timedelta(milliseconds=1))


def _text(value: Any) -> str | None:
    if isinstance(value, list):
        return ";".join(value)
    return None if value is None else str(value).lower() if isinstance(value, bool) else str(value)
