"""A ticket as a conversation and its threads."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from html import escape

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import iso
from ticket_assets.sandbox.helpscout.records import (
    MAILBOX_ID,
    NOBODY,
    SUPPLIER,
    field_value,
    mention,
    team_mention,
)
from ticket_assets.sandbox.replay import Change, Ticket
from ticket_assets.sandbox.world import REMARKS, Step, World

CONVERSATION_IDS = 3_000_000_000
_THREAD_IDS = 9_000_000_000
_ASIDE = 10_000_000_000
"""Added to a thread's id, for the id of a thread or conversation that no step stands for."""
_STATUSES = {"pending": "pending", "on_hold": "pending", "resolved": "closed", "closed": "closed"}
_SOURCES = {"portal": "beacon", "phone": "web"}


@dataclass(frozen=True)
class Conversation:
    record: Record
    threads: list[Record]
    """Newest first."""
    modified_at: datetime
    """What `modifiedSince` filters on, and no response shows. Ratings leave it alone."""


def conversation(world: World, ticket: Ticket, absorbed: list[Ticket]) -> Conversation:
    """`absorbed` are the tickets that were merged into it."""
    story = ticket.story
    threads, status, assignee, closed_at = _own_threads(world, ticket)
    steps = [change.step for change in ticket.changes]
    for loser in absorbed:
        merge = next(change for change in loser.changes if change.step.kind == "merge")
        action = {"type": "merged", "associatedEntities": {"originalConversation": CONVERSATION_IDS + loser.id}}
        moved = [thread for thread in _own_threads(world, loser)[0] if thread["type"] != "lineitem"]
        threads += [{**thread, "action": action} for thread in (*moved, _thread(world, ticket, merge))]
        steps.append(merge.step)
    by_users = [step.at for step in steps if world.role_of(step.actor_id) == "agent" and not step.is_silent]
    wrote_at = max(step.at for step in steps if step.kind == "message")
    tags = [*ticket.tags, *([ticket.priority] if ticket.priority != "normal" else [])]
    opener = mention(world, story.steps[0].actor_id)
    record = {
        "id": CONVERSATION_IDS + ticket.id,
        "number": ticket.id,
        "threads": sum(thread["type"] != "lineitem" for thread in threads),
        "type": story.channel if story.channel in ("chat", "phone") else "email",
        "status": status,
        "state": "published",
        "subject": story.subject,
        "mailboxId": MAILBOX_ID,
        **({} if assignee is NOBODY else {"assignee": assignee}),
        "createdBy": opener,
        "createdAt": iso(ticket.created_at),
        "closedBy": 0,
        **({"closedAt": closed_at} if closed_at else {}),
        "userUpdatedAt": iso(max(by_users, default=ticket.created_at)),
        "customerWaitingSince": {
            "time": iso(wrote_at),
            "friendly": f"{(world.now - wrote_at).total_seconds() // 60:.0f} min ago",
        },
        "source": {"type": _SOURCES.get(story.channel, story.channel), "via": opener["type"]},
        "tags": [{"id": sum(tag.encode()), "color": "#A5B2BD", "tag": tag} for tag in tags],
        "primaryCustomer": mention(world, story.requester_id),
        "customFields": [field_value(world.fields[key], value) for key, value in ticket.fields.items()],
    }
    threads.sort(key=lambda thread: (thread["createdAt"], thread["id"]), reverse=True)
    return Conversation(record, threads, max(step.at for step in steps if step.kind != "rate" and not step.is_silent))


def forwards_of(original: Conversation) -> Iterator[Conversation]:
    """Forwarding starts a second conversation, with whoever it was sent to."""
    for thread in original.threads:
        if thread["type"] == "forwardparent":
            key, sender, sent_at = thread["id"] + _ASIDE, thread["createdBy"], thread["createdAt"]
            record = {
                **{name: original.record[name] for name in ("state", "mailboxId")},
                "id": key,
                "number": key,
                "threads": 1,
                "type": "email",
                "status": "active",
                "subject": "Fwd",
                "createdBy": sender,
                "createdAt": sent_at,
                "userUpdatedAt": sent_at,
                "primaryCustomer": SUPPLIER,
            }
            child = {"id": key, "type": "forwardchild", "createdBy": sender, "createdAt": sent_at, "body": "See below."}
            yield Conversation(record, [child], datetime.fromisoformat(sent_at))


def _own_threads(world: World, ticket: Ticket) -> tuple[list[Record], str, Record, str | None]:
    """The threads, oldest first, with the status, assignee and last closing time that they lead to."""
    threads: list[Record] = []
    status, assignee, closed_at = "active", NOBODY, None
    for change in ticket.changes:
        step, before = change.step, (status, assignee)
        if step.kind == "spam" or (step.kind == "status" and status != "spam"):
            status = "spam" if step.kind == "spam" else _STATUSES.get(step.value, "active")
        elif step.kind in ("assign", "team"):
            assignee = _assignee(world, step)
        elif step.kind == "hand_over":
            assignee = team_mention(world, ticket.story.team_id or 1)
        elif step.kind == "rate":
            rated = next((thread for thread in reversed(threads) if thread["type"] == "message"), threads[-1])
            rated["rating"] = {"rating": "great" if step.value else "not_good", "comments": REMARKS[step.value]}
        if status == "closed" != before[0]:
            closed_at = iso(step.at)
        if step.kind not in ("message", "note") and (status, assignee) == before:
            continue
        thread = _thread(world, ticket, change)
        # The reference says `nochange` where recordings repeat the status, so both are served.
        says_no_change = ticket.id % 2 and threads and status == before[0]
        thread.update(status="nochange" if says_no_change else status, assignedTo=assignee)
        if ticket.id % 7 == 6 and step.kind == "message" and step.at in ticket.replies:
            # A second reply at the same moment, which collision detection holds back.
            threads.append({**thread, "id": thread["id"] + _ASIDE, "state": "underreview"})
        if step.kind == "status" and len(threads) > 1 and _came_with(threads[-1], thread):
            threads[-1]["status"] = status
        else:
            threads.append(thread)
    return threads, status, assignee, closed_at


def _assignee(world: World, step: Step) -> Record:
    if step.value is None:
        return NOBODY
    return team_mention(world, step.value) if step.kind == "team" else mention(world, step.value)


def _came_with(message: Record, line_item: Record) -> bool:
    """A message that changes the status gets no line item."""
    return "body" in message and all(message[key] == line_item[key] for key in ("createdAt", "createdBy"))


def _thread(world: World, ticket: Ticket, change: Change) -> Record:
    step = change.step
    author = mention(world, step.actor_id)
    thread = {"id": _THREAD_IDS + change.id, "type": "lineitem", "createdBy": author, "createdAt": iso(step.at)}
    if step.kind not in ("message", "note"):
        return thread
    kind = "customer" if author["type"] == "customer" else "message"
    source = "email" if kind == "customer" else "web"
    if step.kind == "note":
        kind = "forwardparent" if ticket.id % 7 == 4 else "note"
    elif ticket.story.channel == "chat":
        kind = "beaconchat"
    if world.role_of(step.actor_id) == "bot" and not ticket.story.has_ai_agent:
        # An auto-reply comes from a workflow. Only the AI agent writes as a system user.
        thread["createdBy"], source = mention(world, None), "workflows"
    return {
        **thread,
        "type": kind,
        "state": "published",
        "action": {"type": "default"},
        "body": f"{escape(step.value)}<br />",
        "source": {"type": source, "via": author["type"]},
    }
