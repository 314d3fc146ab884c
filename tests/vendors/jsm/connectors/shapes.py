"""The synthetic Jira's records, in Fivetran's tables."""

import json
from dataclasses import replace
from datetime import UTC, datetime

from ticket_assets.extract.times import parse_instant
from ticket_assets.sandbox.jsm import records, site
from ticket_assets.sandbox.world import FORMS

_at = datetime.fromisoformat
_CATEGORIES = {"new": 2, "indeterminate": 4, "done": 3}
_PROJECT = next(iter(site.PROJECTS))


def _id(found):
    found = found and found.get("requestType", found)
    return found and found.get("id", found.get("accountId"))


def _issue(issue, is_deleted):
    fields = issue["fields"]
    return {
        "id": int(issue["id"]),
        "key": issue["key"],
        "summary": fields["summary"],
        "description": "Some text.",
        **{name: int(_id(fields[name])) for name in ("project", "status", "priority")},
        **{name: _id(fields[name]) for name in ("reporter", "assignee")},
        **{name: _at(fields[name]) for name in ("created", "updated")},
        "resolved": fields["resolutiondate"] and _at(fields["resolutiondate"]),
        "_fivetran_deleted": is_deleted,
    }


def _history(issue, histories):
    """Each field's first value has the issue's creation time. Only its last is active."""
    for field in ("status", "priority", "assignee", site.TEAM, site.ACCOUNT_ID, site.REQUEST_TYPE):
        changes = [entry for entry in reversed(histories) if entry["items"][0]["fieldId"] == field]
        present = issue["fields"][field]
        first = changes[0]["items"][0]["from"] if changes else present if isinstance(present, str) else _id(present)
        values = [(_at(issue["fields"]["created"]), first, None)] if first else []
        values += [(parse_instant(c["created"]), c["items"][0]["to"], _id(c["author"])) for c in changes]
        for place, (time, value, author) in enumerate(values, start=1):
            row = {"issue_id": int(issue["id"]), "field_id": field, "time": time, "value": value, "author_id": author}
            yield row | {"is_active": place == len(values)}


def _labels(issue, histories):
    """Each change writes all the labels, or a null."""
    changes = [entry for entry in reversed(histories) if entry["items"][0]["fieldId"] == "labels"]
    first = changes[0]["items"][0]["fromString"] if changes else " ".join(issue["fields"]["labels"])
    sets = {_at(issue["fields"]["created"]): first}
    sets |= {parse_instant(change["created"]): change["items"][0]["toString"] for change in changes}
    for time, labels in sets.items():
        row = {"issue_id": int(issue["id"]), "field_id": "labels", "time": time, "is_active": time == max(sets)}
        yield from (row | {"value": label} for label in (labels or "").split() or [None])


def _members(issue, fields):
    """The present members of fields that hold lists."""
    for field in fields:
        row = {"issue_id": int(issue["id"]), "field_id": field, "time": _at(issue["fields"]["updated"])}
        yield from (row | {"value": _id(each), "is_active": True} for each in issue["fields"][field])


def _custom(world, ticket, as_list):
    """Each value of the custom fields that hold lists, or of those that do not. A change writes all its choices."""
    for key, field in world.fields.items():
        if (field.kind == "multi_select") != as_list:
            continue
        sets = [(ticket.created_at, ticket.story.fields[key], None)] if key in ticket.story.fields else []
        steps = [change.step for change in ticket.changes if change.step.kind == "field"]
        sets += [(step.at, step.value[1], site.account_id(step.actor_id)) for step in steps if step.value[0] == key]
        for place, (time, value, author) in enumerate(sets, start=1):
            row = {"issue_id": int(site.issue_id(ticket.id)), "field_id": site.field_id(key), "time": time}
            held = records.custom_value(field, value)
            for each in held if isinstance(held, list) else [held]:
                text = _id(each) if isinstance(each, dict) else each and str(each)
                yield row | {"value": text, "author_id": author, "is_active": place == len(sets)}


def _options(world):
    chosen = [
        records.custom_value(replace(field, kind="select"), label)
        for field in world.fields.values()
        for label in (("No", "Yes") if field.kind == "boolean" else field.options)
    ]
    return [{"id": int(option["id"]), "name": option["value"]} for option in chosen]


def _cycles(issue):
    for sla in (issue["fields"][field] for field in (site.FIRST_RESPONSE, site.RESOLUTION)):
        for cycle in filter(None, (*sla["completedCycles"], sla.get("ongoingCycle"))):
            times = {end: cycle[f"{end}Time"]["epochMillis"] for end in ("start", "stop") if f"{end}Time" in cycle}
            yield {
                "issue_id": int(issue["id"]),
                "sla_id": int(sla["id"]),
                **{f"{end}_time": datetime.fromtimestamp(millis / 1000, UTC) for end, millis in times.items()},
                "goal_duration": cycle["goalDuration"]["millis"],
                "elapsed_time": cycle["elapsedTime"]["millis"],
                "breached": cycle["breached"],
                "paused": cycle.get("paused"),
                "is_ongoing_cycle": "stop" not in times,
            }


def fivetran_tables(api):
    world, tickets = api.world, list(api.tickets.values())
    issues = {ticket.id: records.issue(world, ticket, _PROJECT) for ticket in tickets}
    histories = [(issues[ticket.id], records.histories(world, ticket)) for ticket in tickets]
    lists = [site.ORGANIZATIONS, site.PARTICIPANTS]
    return {
        "issue": [_issue(issues[t.id], t.is_deleted or t.is_spam) for t in tickets],
        "comment": [
            {"id": int(c["id"]), "issue_id": int(site.issue_id(t.id)), "author_id": _id(c["author"])}
            | {"body": "Some text.", "created": _at(c["created"]), "is_public": c["jsdPublic"]}
            for t in tickets
            for c in records.comments(world, t)
        ],
        "issue_field_history": [
            *(row for issue, past in histories for row in _history(issue, past)),
            *(row for ticket in tickets for row in _custom(world, ticket, as_list=False)),
        ],
        "issue_multiselect_history": [
            *(row for issue, past in histories for row in (*_labels(issue, past), *_members(issue, lists))),
            *(row for ticket in tickets for row in _custom(world, ticket, as_list=True)),
        ],
        "field_option": _options(world),
        "issue_property": [
            {"issue_id": int(issue["id"]), "key": key, "value": json.dumps(value)}
            for issue in issues.values()
            for key, value in issue["properties"].items()
        ],
        "sla": [row for issue in issues.values() for row in _cycles(issue)],
        "project": [
            {
                "id": int(_PROJECT),
                "key": site.PROJECTS[_PROJECT],
                "name": site.PROJECT_NAMES[_PROJECT],
                "project_type_key": "service_desk",
            }
        ],
        "request_type": [{"id": key, "name": name} for key, name in enumerate(FORMS, start=1)],
        "issue_link": [
            {"issue_id": int(link["inwardIssue"]["id"]), "related_issue_id": int(issue["id"]), "relationship": "causes"}
            for issue in issues.values()
            for link in issue["fields"]["issuelinks"]
        ],
        "status": [
            {"id": int(number), "name": name, "status_category_id": _CATEGORIES[category]}
            for number, name, category in site.STATUSES.values()
        ],
        "priority": [{"id": int(number), "name": name} for number, name in site.PRIORITIES.values()],
        "field": [
            *({"id": name, "name": name.capitalize()} for name in ("status", "priority", "assignee", "labels")),
            *({"id": field["id"], "name": field["name"]} for field in site.field_records(world)),
        ],
        "user": [
            {"id": site.account_id(person.id), "name": person.name, "email": person.email}
            for person in world.people.values()
        ],
        "team": [{"id": f"team-{team.id}", "name": team.name} for team in world.teams.values()],
        "organization": [{"id": found.id, "name": found.name} for found in world.organizations.values()],
    }
