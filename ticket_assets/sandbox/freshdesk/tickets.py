"""Tickets and conversations, as Freshdesk spells them."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from html import escape
from itertools import pairwise

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import iso
from ticket_assets.sandbox.freshdesk.directory import (
    AI_AGENT_ID,
    MAILBOXES,
    PRIORITIES,
    WAITING_ON_THIRD_PARTY,
    WITH_AI_AGENT,
    field_name,
)
from ticket_assets.sandbox.replay import SOLVED, Change, Ticket
from ticket_assets.sandbox.world import BRANDS, FORMS, World

_STATUSES = {"new": 2, "open": 2, "pending": 3, "on_hold": WAITING_ON_THIRD_PARTY, "resolved": 4, "closed": 5}
_SOURCES = {"email": 1, "portal": 2, "api": 2, "phone": 3, "chat": 7}
_CHILD, _RELATED = 2, 4
_PAUSED = ("pending", "on_hold")
_ARCHIVED_AFTER = timedelta(days=120)


def _iso(instant: datetime | None) -> str | None:
    return iso(instant) if instant else None


def _statuses(ticket: Ticket) -> list[tuple[datetime, str]]:
    """The ticket's statuses from creation, each with its time. A merge closes the merged ticket."""
    steps = [change.step for change in ticket.changes if change.step.kind in ("status", "merge")]
    moves = [(step.at, step.value if step.kind == "status" else "closed") for step in steps]
    return [(ticket.created_at, "open"), *moves]


def _is_with_ai_agent(ticket: Ticket) -> bool:
    return ticket.story.has_ai_agent and not ticket.first("hand_over")


def _status(ticket: Ticket) -> tuple[datetime, int]:
    """The status's number, and since when it has held. A hand-over moves a ticket from Freddy's own status to Open."""
    handed_over = ticket.first("hand_over")
    moves = [(at, _STATUSES[status]) for at, status in _statuses(ticket)]
    if handed_over:
        before = [move for move in moves if move[0] <= handed_over]
        moves.insert(len(before), (handed_over, before[-1][1]))
    since, status = ticket.created_at, 0
    for at, number in moves:
        is_held = ticket.story.has_ai_agent and number == 2 and (not handed_over or at < handed_over)
        if (shown := WITH_AI_AGENT if is_held else number) != status:
            since, status = at, shown
    return since, status


def view_of(world: World, ticket: Ticket) -> str | None:
    """Which list holds the ticket: a filter's name, `archived` for none, or None for the plain one."""
    if ticket.is_deleted or ticket.is_spam:
        return "deleted" if ticket.is_deleted else "spam"
    return "archived" if ticket.status == "closed" and world.now - ticket.updated_at > _ARCHIVED_AFTER else None


def _stats(ticket: Ticket) -> Record:
    """A reopening leaves the old `resolved_at` in place."""
    statuses = _statuses(ticket)
    transitions = [
        (at, now in SOLVED) for (_, was), (at, now) in pairwise(statuses) if (was in SOLVED) != (now in SOLVED)
    ]
    changed_at, status = statuses[-1]
    steps = [change.step for change in ticket.changes[1:]]
    asked = [step.at for step in steps if step.kind == "message" and step.actor_id == ticket.story.requester_id]
    return {
        "first_responded_at": _iso(min(ticket.replies, default=None)),
        "agent_responded_at": _iso(max(ticket.replies, default=None)),
        "requester_responded_at": _iso(max(asked, default=None)),
        "status_updated_at": iso(_status(ticket)[0]),
        "resolved_at": _iso(max((at for at, resolves in transitions if resolves), default=None)),
        "reopened_at": _iso(max((at for at, resolves in transitions if not resolves), default=None)),
        "closed_at": _iso(changed_at if status == "closed" else None),
        "pending_since": _iso(changed_at if status == "pending" else None),
    }


def _due(world: World, ticket: Ticket, minutes: int) -> datetime:
    """A pause moves the deadline only once it ends."""
    due = world.hours.after(ticket.created_at, timedelta(minutes=minutes))
    for (start, status), (end, _) in pairwise(_statuses(ticket)):
        if status in _PAUSED and start < due:
            due = world.hours.after(due, world.hours.between(start, end))
    return due


def _sla(world: World, ticket: Ticket) -> Record:
    if ticket.priority not in world.sla_minutes:
        return {"fr_due_by": None, "due_by": None, "fr_escalated": False, "is_escalated": False}
    respond_by, resolve_by = (_due(world, ticket, minutes) for minutes in world.sla_minutes[ticket.priority])
    changed_at, status = _statuses(ticket)[-1]
    ran_until = ticket.solved_at or (changed_at if status in (*_PAUSED, *SOLVED) else world.now)
    return {
        "fr_due_by": iso(respond_by),
        "due_by": iso(resolve_by),
        "fr_escalated": min(ticket.replies, default=ran_until) > respond_by,
        "is_escalated": ran_until > resolve_by,
    }


def mailbox_of(ticket: Ticket) -> str | None:
    return MAILBOXES[ticket.id // 2 % len(MAILBOXES)] if ticket.story.channel == "email" else None


def ticket_record(world: World, ticket: Ticket, includes: list[str]) -> Record:
    story, requester = ticket.story, world.people[ticket.story.requester_id]
    mailbox = mailbox_of(ticket)
    record = {
        "id": ticket.id,
        "subject": story.subject,
        "status": _status(ticket)[1],
        "priority": PRIORITIES[ticket.priority],
        "source": 10 if world.role_of(story.steps[0].actor_id) == "agent" else _SOURCES[story.channel],
        "type": story.type and story.type.title(),
        "requester_id": requester.id,
        "responder_id": AI_AGENT_ID if _is_with_ai_agent(ticket) else ticket.assignee_id,
        "group_id": ticket.team_id,
        "company_id": requester.organization_id,
        "product_id": 1 + BRANDS.index(story.brand),
        "form_id": 1 + FORMS.index(story.form),
        "email_config_id": mailbox and 1 + MAILBOXES.index(mailbox),
        "association_type": story.parent_id and (_CHILD if story.parent_id % 2 else _RELATED),
        "spam": ticket.is_spam,
        "tags": list(ticket.tags),
        "custom_fields": {field_name(key): ticket.fields.get(key) for key in world.fields},
        "created_at": iso(ticket.created_at),
        "updated_at": iso(ticket.updated_at),
        **_sla(world, ticket),
        **({"deleted": True} if ticket.is_deleted else {}),
    }
    if "description" in includes:
        record.update(description=f"<div>{escape(story.steps[0].value)}</div>", description_text=story.steps[0].value)
    if "requester" in includes:
        record["requester"] = {"id": requester.id, "name": requester.name, "email": requester.email}
    if "stats" in includes:
        record["stats"] = _stats(ticket)
    return record


def _conversation(world: World, change: Change, ticket_id: int, text: str) -> Record:
    step = change.step
    role, is_private = world.role_of(step.actor_id), step.kind != "message"
    return {
        "id": change.id,
        "ticket_id": ticket_id,
        "user_id": step.actor_id,
        "body": f"<div>{escape(text)}</div>",
        "body_text": text,
        "private": is_private,
        "incoming": role == "customer",
        "source": 2 if is_private else 0,
        "auto_response": role in ("bot", None),
        "created_at": iso(step.at),
        "updated_at": iso(step.at),
    }


def conversations_by_ticket(world: World, tickets: Mapping[int, Ticket]) -> dict[int, list[Record]]:
    """Replies and notes, without the opening message. A merge moves them to the survivor."""
    found: dict[int, list[Record]] = {key: [] for key in tickets}
    for ticket in tickets.values():
        home = tickets.get(ticket.merged_into or ticket.id, ticket).id
        for change in ticket.changes[1:]:
            if change.step.kind in ("message", "note"):
                record = _conversation(world, change, home, change.step.value)
                if ticket.story.has_ai_agent and world.role_of(change.step.actor_id) == "bot":
                    record.update(user_id=AI_AGENT_ID, auto_response=False)
                found[home].append(record)
            elif change.step.kind == "merge":
                note = f"This ticket is closed and merged into ticket {change.step.value}"
                found[ticket.id].append(_conversation(world, change, ticket.id, note))
    return {key: sorted(records, key=lambda record: record["created_at"]) for key, records in found.items()}
