"""Front's export of messages, from Analytics. It has a row for each message in each of its inboxes."""

import numpy as np

from ticket_assets.extract.layouts import Column, Layout, Reading, respelled

_STATUSES = {status: status for status in ("unassigned", "assigned", "archived", "spam")} | {"trashed": "deleted"}


def _api_id(prefix: str) -> Reading:
    """The API writes an internal id in base 36, after a prefix."""
    return lambda text: f"{prefix}_{np.base_repr(int(text), 36).lower()}" if text.isdecimal() else text


EXPORT = Layout(
    evidence="Front's older documentation of the file, and its API's list of the columns. That an API id is the "
    "number in base 36 comes from one public program; where the file has the API's ids, those are used.",
    columns=(
        Column("id", "Conversation API ID", "Conversation ID", read=_api_id("cnv")),
        Column("message_id", "Message API ID", "Message ID", read=_api_id("msg")),
        Column("subject", "Subject"),
        Column("status", "Status", read=respelled(_STATUSES)),
        Column("direction", "Direction"),
        Column("created_at", "Message date"),
        Column("is_autoreply", "Autoreply"),
        Column("is_first_message", "New Conversation"),
        Column("reply_time", "Response time", kind="seconds"),
        Column("team_id", "Inbox API ID"),
        Column("team", "Inbox"),
        Column("assignee_name", "Assignee"),
        Column("author_name", "Author"),
        Column("requester_name", "Contact name"),
        Column("requester_email", "Contact handle"),
        Column("organization", "Account names"),
        Column("tags", "Tags"),
        Column("rating", "Survey rating"),
        Column("rating_comment", "Survey comment"),
        Column("body", "Extract"),
        Column(
            "unused",
            *("Handle time", "Reaction time", "Total reply time", "First response", "Business hours", "Attributed to"),
            *("From", "To", "Cc", "Bcc", "Tag API IDs", "Inbox at activity time", "Inbox API IDs at activity time"),
            *("Segment", "Segment ID", "Segment start", "Segment end", "Segment closed", "Last segment activity"),
        ),
    ),
    url="https://app.frontapp.com/open/{id}",
    priority_from_tags=True,
    gaps=(
        "The file holds only the messages of its period. A conversation that began earlier has no creation time and "
        "no durations. Without `New Conversation`, that shows only if its first row is a reply.",
        "The status is that of the inbox. A ticket status, such as Waiting, is a custom field.",
        "The file does not mark private conversations. They are `internal` only if the source has also loaded "
        "`inboxes`; otherwise name their inboxes in `exclude`.",
        "Without `Autoreply`, an automatic reply counts as a person's. Messages are extracts, and there are no notes.",
    ),
)
