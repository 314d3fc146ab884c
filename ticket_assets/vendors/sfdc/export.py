"""A Salesforce report of cases, exported as details only."""

from ticket_assets.extract.layouts import Column, Layout, yes_or_no
from ticket_assets.extract.salesforce_ids import with_case_suffix

EXPORT = Layout(
    evidence="Public programs that read such reports, and the labels of the standard fields.",
    columns=(
        Column("id", "Case ID", read=with_case_suffix),
        Column("number", "Case Number"),
        Column("subject", "Subject"),
        Column("status", "Status"),
        Column("status_category", "Closed", read=yes_or_no("closed", "open")),
        Column("status_category", "Open", read=yes_or_no("open", "closed")),
        Column("priority", "Priority"),
        Column("channel", "Case Origin"),
        Column("type", "Type"),
        Column("form", "Case Record Type"),
        Column("parent_id", "Parent Case ID", read=with_case_suffix),
        Column("requester_id", "Contact ID", read=with_case_suffix),
        Column("requester_name", "Contact Name"),
        Column("requester_email", "Contact: Email", "Web Email"),
        Column("assignee_name", "Case Owner"),
        Column("account_id", "Account ID", read=with_case_suffix),
        Column("organization", "Account Name"),
        Column("created_at", "Date/Time Opened"),
        Column("updated_at", "Case Date/Time Last Modified"),
        Column("closed_at", "Date/Time Closed"),
        Column("is_escalated", "Escalated"),
        Column("messages", "Description", "Case Comments"),
        Column("unused", "Age (Hours)", "Age (Days)", "Age (Minutes)"),
    ),
    url="{site}/lightning/r/Case/{id}/view",
    gaps=("A queue that owns a case is its assignee, since the report does not tell queues from users.",),
)
