"""Intercom's export of the conversations dataset. Each time's header names its zone."""

from ticket_assets.extract.layouts import Column, Layout, respelled

_STATES = {state: state for state in ("open", "snoozed", "closed")}
_CHANNELS = {"Chat": "conversation", "Email": "email", "Phone call": "phone_call"}


def _handled_by(resolution_state: str) -> str:
    return "bot_then_human" if resolution_state.lower() in ("escalated", "routed to team") else "bot"


EXPORT = Layout(
    evidence="Three public programs that read this export, one of which lists all of its columns.",
    columns=(
        Column("id", "Conversation ID"),
        Column("subject", "Title", "Ticket title"),
        Column("status", "Current conversation state", read=respelled(_STATES)),
        Column("priority", "Conversation priority", read=lambda text: text.lower().replace(" ", "_")),
        Column("channel", "Channel", read=respelled(_CHANNELS)),
        Column("type", "Ticket type", also="form"),
        Column("requester_name", "User name"),
        Column("requester_email", "User email", "User participant emails"),
        Column("assignee_id", "Teammate currently assigned ID"),
        Column("assignee_name", "Teammate currently assigned"),
        Column("team_id", "Team currently assigned ID"),
        Column("team", "Team currently assigned"),
        Column("organization", "Company name"),
        Column("tags", "Conversation tag", "Conversation tags"),
        Column("created_at", "Conversation created at", "Conversation started at"),
        Column("updated_at", "Conversation updated at"),
        Column("first_assigned_at", "First assignment at"),
        Column("first_response_at", "Conversation first replied at"),
        Column("first_resolved_at", "Conversation first closed at"),
        Column("resolved_at", "Conversation last closed at"),
        Column("first_response_time", "First response time (seconds)", kind="seconds"),
        Column(
            "first_response_business_time", "First response time, only within office hours (seconds)", kind="seconds"
        ),
        Column("resolution_time", "Time to close (seconds)", kind="seconds"),
        Column("resolution_business_time", "Time to close, within office hours (seconds)", kind="seconds"),
        Column("rating", "Last teammate rating"),
        Column("rating_comment", "Last teammate rating remark"),
        Column("ai_agent", "Fin AI Agent resolution state", read=_handled_by, also="bot_outcome"),
        Column("ai_agent", "Fin AI Agent involved"),
        Column("bot_rating", "Fin AI Agent rating", "Last chatbot rating"),
        Column("messages", "AI Issue summary", "CX Score explanation"),
        # As from the API, what was written with a bot's rating is not published.
        Column("messages", "Fin AI Agent rating remark", "Last chatbot rating remark"),
    ),
    blanks=("Unassigned",),
    gaps=(
        "Durations are Intercom's own, which do not leave out snoozes.",
        "A ticket has the state of its conversation. A hand-over from Fin has no time.",
    ),
)
