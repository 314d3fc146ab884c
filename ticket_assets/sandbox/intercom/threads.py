"""Whole conversations and tickets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from zlib import crc32

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import epoch_seconds
from ticket_assets.sandbox.intercom import records
from ticket_assets.sandbox.intercom.parts import PRIORITIES, SLA_NAME, Thread, html
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import REMARKS, Story

PART_CAP = 500
_OWN_TICKET_IDS, _BACK_OFFICE_IDS, _TRACKER_IDS = 7_000_000, 8_000_000, 9_000_000
_SOURCE_TYPES = {"email": "email", "phone": "phone_call"}
_NOT_ON_TICKET_PARTS = ("state", "event_details")


def tag(name: str) -> Record:
    return {"type": "tag", "id": str(crc32(name.encode())), "name": name}


def _ticket_id(thread: Thread) -> str:
    """Whether a ticket always shares its conversation's id is unconfirmed, so some here do not."""
    return str(thread.ticket.id + (_OWN_TICKET_IDS if thread.ticket.id % 5 == 0 else 0))


def tracker_id(story: Story) -> int | None:
    """The incidents of one problem are linked to one tracker ticket."""
    return story.parent_id and story.parent_id + _TRACKER_IDS


def _links(thread: Thread) -> Record:
    story = thread.ticket.story
    linked = {"Back-office": thread.ticket.first("team") and story.id + _BACK_OFFICE_IDS, "Tracker": tracker_id(story)}
    return _link_list([{"type": "ticket", "id": str(key), "category": kind} for kind, key in linked.items() if key])


def _link_list(data: list[Record]) -> Record:
    return {"type": "list", "data": data, "total_count": len(data), "has_more": False}


def _header(thread: Thread) -> Record:
    ticket = thread.ticket
    merged_at = [part["created_at"] for part in thread.parts if part["part_type"] == "merged_primary_conversation"]
    requester = {"type": "contact", "id": records.contact_id(ticket.story.requester_id)}
    return {
        "created_at": epoch_seconds(ticket.created_at),
        "updated_at": max([epoch_seconds(ticket.updated_at), *merged_at]),
        "open": thread.state != "closed",
        "admin_assignee_id": ticket.assignee_id or 0,
        "team_assignee_id": records.team_id(ticket.team_id),
        "contacts": {"type": "contact.list", "contacts": [requester]},
        "linked_objects": _links(thread),
    }


def _parts(kind: str, parts: list[Record]) -> Record:
    newest = parts[-PART_CAP:]
    return {f"{kind}_parts": {"type": f"{kind}_part.list", f"{kind}_parts": newest, "total_count": len(newest)}}


def conversation(thread: Thread) -> Record:
    world, ticket, story = thread.world, thread.ticket, thread.ticket.story
    opening = story.steps[0]
    by_customer = world.role_of(opening.actor_id) == "customer"
    sla = {"type": "conversation_sla_summary", "sla_name": SLA_NAME, "sla_status": thread.sla_status}
    rating = None if ticket.rating is None else 5 if ticket.rating else 1
    return {
        "type": "conversation",
        "id": str(ticket.id),
        **_header(thread),
        "title": None if story.channel == "email" else story.subject,
        "state": thread.state,
        "priority": PRIORITIES[ticket.priority],
        "source": {
            "type": _SOURCE_TYPES.get(story.channel, "conversation"),
            "id": str(ticket.id),
            "delivered_as": "customer_initiated" if by_customer else "admin_initiated",
            "subject": html(story.subject) if story.channel == "email" else "",
            "body": html(opening.value),
            "author": records.author(world, opening.actor_id),
            "attachments": [],
            "redacted": False,
        },
        "tags": {"type": "tag.list", "tags": [tag(name) for name in ticket.tags]},
        "custom_attributes": {
            world.fields[key].title: records.attribute_value(world.fields[key], value)
            for key, value in ticket.fields.items()
        }
        | {"Brand": story.brand},
        "conversation_rating": None if thread.is_fins else _survey(ticket, rating),
        "ai_agent_participated": story.has_ai_agent,
        "ai_agent": _fin(thread, rating) if story.has_ai_agent else None,
        "sla_applied": sla if thread.sla_status else None,
        "statistics": _statistics(thread),
        "ticket": thread.ticket_state
        and {"type": "ticket", "id": int(_ticket_id(thread)), "state": thread.ticket_state},
        **_parts("conversation", thread.parts),
    }


def _survey(ticket: Ticket, rating: int | None) -> Record | None:
    """It is sent when the conversation is first closed, and has no rating until the customer gives one."""
    sent_at = min(ticket.solves, default=ticket.first("rate"))
    given = {} if ticket.rating is None else {"rating": rating, "remark": REMARKS[ticket.rating]}
    return {"created_at": epoch_seconds(sent_at), **given} if sent_at else None


def _fin(thread: Thread, rating: int | None) -> Record:
    return {
        "source_type": "workflow",
        "last_answer_type": "ai_answer",
        "resolution_state": "assumed_resolution" if thread.is_fins else "escalated",
        "rating": rating if thread.is_fins else None,
    }


def _statistics(thread: Thread) -> Record:
    ticket = thread.ticket
    instants: dict[str, datetime | None] = {
        "first_contact_reply_at": ticket.created_at,
        "first_assignment_at": ticket.first("assign"),
        "first_admin_reply_at": min(ticket.replies, default=None),
        "first_close_at": min(ticket.solves, default=None),
        "last_close_at": max(ticket.solves, default=None),
    }
    spans = {"time_to_admin_reply": instants["first_admin_reply_at"], "time_to_last_close": instants["last_close_at"]}
    between = thread.world.hours.between
    return {
        "type": "conversation_statistics",
        **{name: at and epoch_seconds(at) for name, at in instants.items()},
        **{name: at and int(between(ticket.created_at, at).total_seconds()) for name, at in spans.items()},
        "count_reopens": ticket.reopens,
        "count_conversation_parts": len(thread.parts),
    }


def tickets(thread: Thread) -> list[Record]:
    """The customer's ticket, if the conversation became one, and a back-office one if it changed teams."""
    story, header, found = thread.ticket.story, _header(thread), []
    if thread.ticket_state:
        parts = [
            {name: value for name, value in part.items() if name not in _NOT_ON_TICKET_PARTS}
            | {"type": "ticket_part", **thread.state_changes.get(part["id"], {})}
            for part in thread.parts
        ]
        kind = records.ticket_type(records.TYPES[story.type])
        found.append(header | _ticket(_ticket_id(thread), story.subject, kind, thread.ticket_state, parts))
    if moved_at := thread.ticket.first("team"):
        kind = records.ticket_type("Investigation", "Back-office")
        stamps = dict.fromkeys(("created_at", "updated_at"), epoch_seconds(moved_at))
        found.append(stamps | _ticket(str(story.id + _BACK_OFFICE_IDS), story.subject, kind, "submitted", []))
    return found


def trackers(played: Iterable[Thread]) -> Iterator[Record]:
    """Each is opened for the first of its reports, and changes with each later one."""
    reports: defaultdict[int, list[Ticket]] = defaultdict(list)
    for thread in played:
        if key := tracker_id(thread.ticket.story):
            reports[key].append(thread.ticket)
    for key, reported in reports.items():
        times = [epoch_seconds(ticket.created_at) for ticket in reported]
        links = _link_list([{"type": "conversation", "id": str(ticket.id), "category": None} for ticket in reported])
        header = {"created_at": min(times), "updated_at": max(times), "linked_objects": links}
        yield header | _ticket(str(key), "Known issue", records.ticket_type("Known issue", "Tracker"), "submitted", [])


def _ticket(key: str, title: str, kind: Record, state: str, parts: list[Record]) -> Record:
    return {
        "type": "ticket",
        "id": key,
        "ticket_id": str(int(key) + 100),
        "category": kind["category"],
        "ticket_type": kind,
        "ticket_state": {"type": "ticket_state", "category": state, "internal_label": state.replace("_", " ")},
        "ticket_attributes": {"_default_title_": title, "_default_description_": None},
        **_parts("ticket", parts),
    }
