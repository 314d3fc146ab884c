"""A ticket's history in Zendesk's two shapes: audits, and the export's events."""

from collections.abc import Iterator
from datetime import datetime
from html import escape
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import epoch_seconds, iso
from ticket_assets.sandbox.replay import Change, Ticket
from ticket_assets.sandbox.world import World
from ticket_assets.sandbox.zendesk.messaging import chat_history
from ticket_assets.sandbox.zendesk.records import STATUSES, is_messaging, is_with_ai_agent, stored_value

_FIELD_NAMES = {"status": "status", "assign": "assignee_id", "team": "group_id", "priority": "priority"}
_VIA_LABELS = {"web": "Web form", "rule": "Rule", "sla": "SLA"}


def audits(world: World, ticket: Ticket) -> list[Record]:
    """Applying an SLA policy is an update of its own, with nothing in it."""
    found = [_audit(world, ticket, change) for change in ticket.changes]
    if ticket.story.priority in world.sla_minutes and not ticket.story.has_ai_agent:
        applied = {"id": ticket.id * 1000 + 999, "author_id": -1, "via": {"channel": "sla"}, "events": []}
        found.append(found[0] | applied)
    return found


def _audit(world: World, ticket: Ticket, change: Change) -> Record:
    step = change.step
    source: Record = {"from": {}, "to": {}, "rel": None}
    if step.kind == "merge":
        source = {"from": {"ticket_id": step.value}, "to": {}, "rel": "merge"}
    events = list(_events(world, ticket, change))
    if change is ticket.changes[0] and is_messaging(ticket):
        events.append({"type": "ChatStartedEvent", "value": {"history": chat_history(world, ticket)}})
    return {
        "id": change.id,
        "ticket_id": ticket.id,
        "author_id": step.actor_id or -1,
        "created_at": iso(step.at),
        "via": {"channel": "web" if step.actor_id else "rule", "source": source},
        "events": [{"id": change.id * 10 + index, **event} for index, event in enumerate(events)],
    }


def _events(world: World, ticket: Ticket, change: Change) -> Iterator[Record]:
    step, story = change.step, ticket.story
    is_first = change is ticket.changes[0]
    if step.kind == "note" or (step.kind == "message" and not is_messaging(ticket)):
        bodies = {"body": step.value, "html_body": f"<p>{escape(step.value)}</p>"}
        yield {"type": "Comment", "author_id": step.actor_id or -1, "public": step.kind == "message", **bodies}
    if is_first:
        status = "open" if story.has_ai_agent else "new"
        for name, value in (("status", status), ("priority", story.priority), ("group_id", story.team_id)):
            yield {"type": "Create", "field_name": name, "value": _text(value)}
        for place, (key, value) in enumerate(story.fields.items(), start=1):
            created = {"type": "Create", "field_name": str(key), "value": _custom(world, key, value)}
            yield {"id": place * 10**12 + change.id, **created}
    elif step.kind == "field":
        key, value = step.value
        sides = {"value": _custom(world, key, value), "previous_value": _custom(world, key, change.previous)}
        yield {"type": "Change", "field_name": str(key), **sides}
    elif step.kind == "hand_over":
        yield from _hand_over(ticket, change)
    elif step.kind == "status" and change.previous == "new" and is_with_ai_agent(ticket, step.at):
        yield _change("status", "open", step.value) if step.value != "open" else {"type": "Notification"}
    elif step.kind in _FIELD_NAMES:
        yield _change(_FIELD_NAMES[step.kind], change.previous, step.value)
    elif step.kind in ("tag", "untag"):
        after = [tag for tag in change.previous if tag != step.value] + [step.value] * (step.kind == "tag")
        yield {"type": "Change", "field_name": "tags", "value": after, "previous_value": list(change.previous)}
    elif step.kind in ("merge", "delete", "spam"):
        yield _change("status", change.previous, "closed" if step.kind == "merge" else "deleted")
    elif step.kind == "restore":
        yield _change("status", "deleted", change.previous)
    elif step.kind == "rate":
        yield {"type": "SatisfactionRating"}
    elif step.kind == "message" and is_messaging(ticket):
        yield {"type": "ChatEndedEvent"}


def _hand_over(ticket: Ticket, change: Change) -> Iterator[Record]:
    """An AI agent's ticket is open, and a hand-over sets it back to new. A trigger then gives it the story's status."""
    earlier = [c.step.value for c in ticket.changes if c.step.kind == "status" and c.id < change.id]
    yield _change("status", earlier[-1] if earlier else "open", "new")
    if earlier:
        yield _change("status", "new", earlier[-1])


def _text(value: Any) -> str | None:
    return None if value is None else str(STATUSES.get(value, value))


def _custom(world: World, key: int, value: Any) -> Any:
    """History has a checkbox as "1" or "0"."""
    return str(int(value)) if isinstance(value, bool) else stored_value(world.fields[key], value)


def _change(name: str, previous: Any, value: Any) -> Record:
    return {"type": "Change", "field_name": name, "value": _text(value), "previous_value": _text(previous)}


def exported_event(full: Record) -> Record:
    via = _VIA_LABELS[full["via"]["channel"]]
    return {
        "id": full["id"],
        "ticket_id": full["ticket_id"],
        "timestamp": epoch_seconds(datetime.fromisoformat(full["created_at"])),
        "created_at": full["created_at"],
        "updater_id": full["author_id"],
        "via": via,
        "child_events": [_child(full, event, via) for event in full["events"]],
    }


def _child(full: Record, event: Record, via: str) -> Record:
    child = {"id": event["id"], "via": via, "event_type": event["type"]}
    if event["type"] == "Comment":
        return {**event, **child, "via": full["via"], "audit_id": full["id"], "created_at": full["created_at"]}
    if event.get("field_name") == "tags":
        before, after = set(event["previous_value"]), set(event["value"])
        return {
            **child,
            "tags": event["value"],
            "added_tags": sorted(after - before),
            "removed_tags": sorted(before - after),
        }
    previous = {"previous_value": event["previous_value"]} if "previous_value" in event else {}
    if event.get("field_name", "").isdigit():
        return {**child, "custom_ticket_fields": {event["field_name"]: event["value"]}, **previous}
    if "field_name" in event:
        value = int(event["value"]) if (event["value"] or "").isdigit() else event["value"]
        return {**child, event["field_name"]: value, **previous}
    return child
