"""Freshdesk's export of the ticket list."""

from ticket_assets.extract.layouts import Column, Layout, one_of, respelled

_STATUSES = {"Open": "2", "Pending": "3", "Resolved": "4", "Closed": "5"}
_PRIORITIES = {"Low": "1", "Medium": "2", "High": "3", "Urgent": "4"}
_CHANNELS = {"Email": "1", "Portal": "2", "Phone": "3", "Chat": "7", "Feedback Widget": "9", "Outbound Email": "10"}
_IS_LATE = one_of({"Within SLA": False, "SLA Violated": True})

EXPORT = Layout(
    evidence="Several public programs that handle this export agree on the headers. They show that the durations "
    "`in hrs` count business hours, and are `00:00:00` until there is something to time.",
    columns=(
        Column("id", "Ticket ID"),
        Column("subject", "Subject"),
        Column("status", "Status", read=respelled(_STATUSES)),
        Column("priority", "Priority", read=respelled(_PRIORITIES)),
        Column("channel", "Source", read=respelled(_CHANNELS)),
        Column("type", "Type"),
        Column("brand", "Product"),
        Column("requester_id", "Contact ID"),
        Column("requester_name", "Full name", "Requester Name"),
        Column("requester_email", "Email", "Requester Email"),
        Column("assignee_name", "Agent"),
        Column("team", "Group"),
        Column("organization", "Company Name"),
        Column("tags", "Tags"),
        Column("created_at", "Created time"),
        Column("updated_at", "Last update time", "Last Updated Time"),
        Column("first_response_at", "Initial response time"),
        Column("resolved_at", "Resolved time"),
        Column("closed_at", "Closed time"),
        Column("resolution_due_at", "Due by Time"),
        Column("first_response_business_time", "First response time (in hrs)", kind="clock"),
        Column("resolution_business_time", "Resolution time (in hrs)", kind="clock"),
        Column("is_first_response_late", "First response status", read=_IS_LATE),
        Column("is_resolution_late", "Resolution status", read=_IS_LATE),
        Column("messages", "Description"),
    ),
    blanks=("No Agent", "No Group", "No Product"),
    url="{site}/a/tickets/{id}",
    gaps=(
        "SLA clocks have verdicts, and no targets or elapsed times. The resolution clock of an unresolved ticket "
        "counts as paused unless its status is Open.",
        "`Survey results` is a custom field, since each account words its own scale.",
    ),
)
