"""Jira's CSV export of a search for issues."""

import re

from ticket_assets.extract.layouts import Column, Layout, one_of, tags_split_by


def _is_late(time_left: str) -> bool:
    if not re.fullmatch(r"[-\u2212]?[\d,]+:\d\d(:\d\d)?( [AP]M)?", time_left):
        raise ValueError(time_left)
    return not time_left[0].isdigit()


def _custom_field(header: str) -> tuple[str, str]:
    named = re.fullmatch(r"custom field \((.+)\)", header, re.IGNORECASE)
    return named[1] if named else header, "text"


EXPORT = Layout(
    evidence="Public copies of Jira Cloud's exports, and programs that read them.",
    columns=(
        Column("id", "Issue id"),
        Column("number", "Issue key"),
        Column("subject", "Summary"),
        Column("status", "Status"),
        Column(
            "status_category",
            "Status Category",
            read=one_of({"To Do": "new", "In Progress": "open", "Done": "resolved"}),
        ),
        Column("priority", "Priority"),
        Column("type", "Issue Type"),
        Column("form", "Custom field (Request Type)"),
        Column("mailbox", "Project name"),
        Column("parent_id", "Parent", "Parent id", read=lambda text: text if text.isdecimal() else None),
        Column("requester_id", "Reporter Id"),
        Column("requester_name", "Reporter"),
        Column("assignee_id", "Assignee Id"),
        Column("assignee_name", "Assignee"),
        Column("team", "Custom field (Team)"),
        Column("organization", "Custom field (Organizations)"),
        Column("tags", "Labels", read=tags_split_by(r"\s+")),
        Column("created_at", "Created"),
        Column("updated_at", "Updated"),
        Column("resolved_at", "Resolved"),
        Column("rating", "Satisfaction rating", "Custom field (Satisfaction rating)"),
        Column("is_first_response_late", "Custom field (Time to first response)", read=_is_late),
        Column("is_resolution_late", "Custom field (Time to resolution)", read=_is_late),
        Column("messages", "Description", "Comment", "Log Work"),
        Column("unused", "Creator", "Creator Id", "Watchers", "Watchers Id", "Attachment", "Last Viewed"),
    ),
    blanks=("Unassigned",),
    custom_field=_custom_field,
    url="{site}/browse/{number}",
    gaps=(
        "Comments are not read, since the file does not say which were public.",
        "An SLA's column holds only the time left, so its clock has a verdict and no target, and ends with its ticket.",
        "The parent is the one in the hierarchy. A linked problem is a custom field, since the file has only its key.",
        "A reporter has an address only where the file gives one in place of the name.",
    ),
)
