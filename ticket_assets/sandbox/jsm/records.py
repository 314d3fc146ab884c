"""A ticket as Jira's issue, comments and changelog."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.jsm import site
from ticket_assets.sandbox.jsm.clocks import sla_fields
from ticket_assets.sandbox.people import BOT_ID
from ticket_assets.sandbox.replay import Change, Ticket
from ticket_assets.sandbox.world import FORMS, REMARKS, CustomField, World

_EMBEDDED_COMMENTS = 20
_TYPES = {"question": "Ask a question", "incident": "[System] Incident", "problem": "[System] Problem", "task": "Task"}
_CAUSES = {"name": "Problem/Incident", "inward": "is caused by", "outward": "causes"}
_CHANGED_FIELDS = {
    "status": "status",
    "priority": "priority",
    "assign": "assignee",
    "team": site.TEAM,
    "tag": "labels",
    "untag": "labels",
}


def issue(world: World, ticket: Ticket, project: str) -> Record:
    story, thread = ticket.story, comments(world, ticket)
    organization = world.organizations.get(world.people[story.requester_id].organization_id or 0)
    writers = {change.step.actor_id for change in ticket.changes} - {story.requester_id}
    participants = sorted(person for person in writers if person and world.role_of(person) == "customer")
    assignee_id = ticket.assignee_id or (BOT_ID if story.has_ai_agent and not ticket.first("hand_over") else None)
    fields = {
        "summary": story.subject,
        "description": site.document(story.steps[0].value),
        "project": {"id": project, "key": site.PROJECTS.get(project, "DEV"), "name": site.PROJECT_NAMES.get(project)},
        "issuelinks": [{"type": _CAUSES, "inwardIssue": {"id": site.issue_id(story.parent_id)}}]
        if story.parent_id
        else [],
        "issuetype": {"name": _TYPES.get(story.type or "", "[System] Service request")},
        "status": site.status(ticket.status),
        "priority": dict(zip(("id", "name"), site.PRIORITIES[ticket.priority], strict=True)),
        "labels": list(ticket.tags),
        "reporter": site.user(world, story.requester_id),
        "creator": site.user(world, story.steps[0].actor_id),
        "assignee": site.user(world, assignee_id) if assignee_id else None,
        "created": site.local_time(ticket.created_at),
        "updated": site.local_time(ticket.updated_at),
        "resolutiondate": ticket.solved_at and site.local_time(ticket.solved_at),
        "comment": {"comments": thread[-_EMBEDDED_COMMENTS:], "total": len(thread)},
        site.TEAM: {"id": f"team-{ticket.team_id}", "name": world.teams[ticket.team_id].name}
        if ticket.team_id
        else None,
        site.ORGANIZATIONS: [{"id": str(organization.id), "name": organization.name}] if organization else [],
        site.PARTICIPANTS: [site.user(world, person) for person in participants],
        site.SATISFACTION: None if ticket.rating is None else {"rating": 5 if ticket.rating else 1},
        site.ACCOUNT_ID: organization and organization.account_id,
        site.REQUEST_TYPE: {"requestType": {"id": str(1 + FORMS.index(story.form)), "name": story.form}},
        **sla_fields(world, ticket),
        **{site.field_id(key): custom_value(field, ticket.fields.get(key)) for key, field in world.fields.items()},
    }
    properties = {"request.channel.type": {"value": "jira" if story.channel == "phone" else story.channel}}
    if ticket.rating is not None:
        properties["service-request-feedback-comment"] = {"comment": REMARKS[ticket.rating]}
    return {
        "id": site.issue_id(ticket.id),
        "key": f"{site.PROJECTS.get(project, 'DEV')}-{ticket.id}",
        "fields": fields,
        "properties": properties,
    }


def custom_value(field: CustomField, value: Any) -> Any:
    labels = field.options or ("No", "Yes")
    options = {label: {"id": str(field.id * 100 + place), "value": label} for place, label in enumerate(labels)}
    if value is None or field.kind in ("text", "date"):
        return value
    if field.kind == "number":
        return float(value)
    if field.kind == "multi_select":
        return [options[label] for label in value]
    return options[labels[value] if field.kind == "boolean" else value]


def comments(world: World, ticket: Ticket) -> list[Record]:
    return [
        {
            "id": str(change.id),
            "author": site.user(world, change.step.actor_id),
            "body": site.document(change.step.value),
            "created": site.local_time(change.step.at),
            "updated": site.local_time(change.step.at),
            "jsdPublic": change.step.kind == "message",
        }
        for change in ticket.changes[1:]
        if change.step.kind in ("message", "note")
    ]


def histories(world: World, ticket: Ticket) -> list[Record]:
    """The changelog as the bulk endpoint sends it: newest first, with times in epoch milliseconds."""
    return [
        {
            "id": str(change.id),
            "author": site.user(world, change.step.actor_id),
            "created": site.millis(change.step.at),
            "items": [_item(world, change)],
        }
        for change in reversed(list(_field_changes(ticket)))
    ]


def _field_changes(ticket: Ticket) -> Iterator[Change]:
    """A Rovo agent is the assignee from creation, and hands over by giving the issue up."""
    for change in ticket.changes:
        if change.step.kind == "hand_over":
            yield Change(change.id, replace(change.step, kind="assign", value=None), BOT_ID)
        elif change.step.kind in (*_CHANGED_FIELDS, "field"):
            yield change


def _item(world: World, change: Change) -> Record:
    kind, before, after = change.step.kind, change.previous, change.step.value
    if kind == "field":
        return _custom_item(world.fields[after[0]], before, after[1])
    field = _CHANGED_FIELDS[kind]
    if field == "labels":
        after = [*(tag for tag in before if tag != after), *([after] if kind == "tag" else [])]
    item: Record = {"field": "Team" if field == site.TEAM else field, "fieldId": field}
    for side, value in (("from", before), ("to", after)):
        item[side], item[f"{side}String"] = _spelled(world, field, value)
    return item


def _custom_item(field: CustomField, before: Any, after: Any) -> Record:
    item: Record = {"field": field.title, "fieldtype": "custom", "fieldId": site.field_id(field.id)}
    for side, value in (("from", before), ("to", after)):
        item[side], item[f"{side}String"] = _custom_spelled(field, custom_value(field, value))
    return item


def _custom_spelled(field: CustomField, held: Any) -> tuple[str | None, str | None]:
    if isinstance(held, list):
        return f"[{', '.join(each['id'] for each in held)}]", ",".join(each["value"] for each in held)
    if isinstance(held, dict):
        return held["id"], held["value"]
    if held and field.kind == "date":
        return held, date.fromisoformat(held).strftime("%d/%b/%y")
    return None, f"{held:g}" if isinstance(held, float) else held


def _spelled(world: World, field: str, value: Any) -> tuple[str | None, str | None]:
    if value is None:
        return None, None
    if field == "labels":
        return None, " ".join(value)
    if field == "assignee":
        return site.account_id(value), world.people[value].name
    if field == site.TEAM:
        return f"team-{value}", world.teams[value].name
    return site.STATUSES[value][:2] if field == "status" else site.PRIORITIES[value]
