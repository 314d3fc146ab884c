"""HubSpot's export of a view of tickets."""

import re

from ticket_assets.extract.layouts import Column, Layout, one_of

_IS_LATE = one_of(
    dict.fromkeys(("Overdue", "SLA completed late"), True)
    | dict.fromkeys(("Active SLA", "Due soon", "SLA completed on time"), False)
)

EXPORT = Layout(
    evidence="Public programs that read this export. The headers of the SLA columns, the first response's date and the "
    "survey's comment are the labels of HubSpot's default properties, and were seen in no export.",
    columns=(
        Column("id", "Ticket ID", "Record ID"),
        Column("subject", "Ticket name"),
        # A stage may be followed by its pipeline, in brackets.
        Column("status", "Ticket status", read=lambda text: re.sub(r" \([^()]*pipeline\)$", "", text, flags=re.I)),
        Column("priority", "Priority"),
        Column("channel", "Source"),
        Column("form", "Pipeline"),
        Column("requester_email", "All associated contact emails"),
        Column("assignee_name", "Ticket owner"),
        Column("team", "HubSpot team"),
        Column("organization", "Associated Company (Primary)"),
        Column("created_at", "Create date"),
        Column("updated_at", "Last modified date"),
        Column("first_response_at", "First agent email response date"),
        Column("closed_at", "Close date"),
        Column("first_response_time", "Time to first agent email reply (HH:mm:ss)", kind="clock"),
        Column("resolution_time", "Time to close (HH:mm:ss)", kind="clock"),
        Column("first_response_due_at", "Time to first response SLA due date"),
        Column("resolution_due_at", "Time to close SLA due date"),
        Column("is_first_response_late", "Time to first response SLA ticket status", read=_IS_LATE),
        Column("is_resolution_late", "Time to close SLA ticket status", read=_IS_LATE),
        Column("rating_comment", "Last CSAT survey comment"),
        Column("messages", "Ticket description"),
    ),
    blanks=("(No value)", "Unassigned"),
    gaps=(
        "The first response is the first by e-mail. The requester is the first of the associated contacts.",
        "A duration whose header names no unit, such as `Time to close`, is a custom field.",
        "`Last CSAT survey rating` is a custom field, since how the file writes its scale is not known.",
    ),
)
