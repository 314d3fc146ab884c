"""Jira's raw tables."""

import re
from collections.abc import Iterator
from typing import Any

from ticket_assets.extract.records import Page, Record, Stream, dig

RATING_COMMENT = "service-request-feedback-comment"
"""The issue property that holds what a customer wrote with their rating."""
_ISSUE_IN_URL = re.compile(r"/(?:issue|request)/(\d+)/")


def _objects(value: Any) -> list[Record]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _issue_of(record: Record) -> Any:
    match = _ISSUE_IN_URL.search(str(record.get("self") or dig(record, "_links.self")))
    return record.get("issueId") or (match and match[1])


def _sla_id(sla: Record) -> str | None:
    """An id made of the issue and the SLA's name, since an SLA's own id is the same on every request."""
    cycles = [*_objects(sla.get("completedCycles")), sla.get("ongoingCycle")]
    owner = _issue_of(sla) or dig(cycles[0], "startTime.epochMillis")
    return f"{owner}:{sla['name']}" if sla.get("name") else None


class _Changelogs(Stream):
    def records_in(self, body: Any) -> list[Any]:
        """A bulk response groups its entries by issue, so each is given its group's `issueId`."""
        records = []
        for found in super().records_in(body):
            if isinstance(entries := dig(found, "changeHistories"), list):
                records += [{**e, "issueId": found.get("issueId")} if isinstance(e, dict) else e for e in entries]
            else:
                records.append(found)
        return records


def _rich_fields(issue: Record) -> list[object]:
    fields = issue.get("fields")
    names = ("description", "customfield")
    return [value for name, value in fields.items() if name.startswith(names)] if isinstance(fields, dict) else []


ISSUES = Stream(
    "issues",
    "Requests with all of their fields, SLA clocks included.",
    keys=("issues",),
    read_as_text=_rich_fields,
    updated_at="fields.updated",
    holds_tickets=True,
    incremental=True,
)
CHANGELOGS = _Changelogs(
    "changelogs",
    "Changes of status, priority, assignee, team, resolution and labels.",
    keys=("issueChangeLogs", "values", "histories"),
    updated_at="created",
    parent="issueId",
    needs_parent=True,
)
COMMENTS = Stream(
    "comments",
    "Replies and internal notes.",
    keys=("comments",),
    read_as_text=lambda comment: [comment.get("body")],
    updated_at="updated",
    parent=_issue_of,
    needs_parent=True,
)
FIELDS = Stream("fields", "System and custom fields.", keys=("values",), updated_at=None)
STATUSES = Stream("statuses", "Statuses and their categories, retired ones kept.", keys=("values",), updated_at=None)
DESKS = Stream("service_desks", "Service desks and their projects.", keys=("values",), updated_at=None)
ORGANIZATIONS = Stream("organizations", "Customer organizations.", keys=("values",), updated_at=None)
SLAS = Stream(
    "slas",
    "SLA clocks saved apart from their issue. Filled only by `import`.",
    keys=("values",),
    id=_sla_id,
    updated_at=None,
    parent=_issue_of,
    needs_parent=True,
)
USERS = Stream(
    "users",
    "Apps that were assigned issues, and imported people, as for addresses that Jira hides.",
    keys=("values",),
    id="accountId",
    updated_at=None,
)

STREAMS = (ISSUES, CHANGELOGS, COMMENTS, FIELDS, STATUSES, DESKS, ORGANIZATIONS, SLAS, USERS)
RATING_COMMENTS = Stream("rating_comments", "Ratings' comments, which Airbyte syncs by issue key.", updated_at=None)


def embedded_comments(issue: Record) -> list[Record]:
    """Sites send a page of comments; Atlassian's own example has a bare list."""
    return _objects(dig(issue, "fields.comment.comments") or dig(issue, "fields.comment"))


def side_loads(stream: Stream, body: Any) -> Iterator[Page]:
    if stream is ISSUES:
        for issue in _objects(ISSUES.records_in(body)):
            if issue_id := ISSUES.id_of(issue):
                yield Page(COMMENTS, [{**comment, "issueId": issue_id} for comment in embedded_comments(issue)])
                yield Page(CHANGELOGS, _objects(dig(issue, "changelog.histories")), issue_id)
