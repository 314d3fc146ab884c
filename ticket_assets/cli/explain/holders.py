"""Who had a ticket, and how long its customer waited for each answer."""

from collections.abc import Iterator

from ticket_assets.cli.explain.ticket_record import TicketRecord
from ticket_assets.cli.explain.timeline import figure, span


def stays(record: TicketRecord) -> Iterator[str]:
    for stay in record.stays:
        team = named(record, "team", stay["team_pk"]) or "no team"
        assignee = named(record, "user", stay["assignee_user_pk"]) or "unassigned"
        seconds = (stay[f"{basis}_seconds"] for basis in ("calendar", "business"))
        length = _lengths(*(None if each is None else (each + 30) // 60 for each in seconds))
        yield f"{team}, {assignee}: {span(stay['started_at'], stay['ended_at'])}" + (length if stay["ended_at"] else "")
    if not record.stays:
        yield _not_peoples_work(record) or "Unknown: its changes of team, assignee and status are not all on record."


def waits(record: TicketRecord) -> Iterator[str]:
    ticket = record.ticket
    first = {
        "reply_number": 1,
        "asked_at": ticket["first_asked_at"],
        "replied_at": ticket["first_response_at_utc"],
        "minutes_calendar": ticket["first_response_minutes_calendar"],
        "minutes_business": ticket["first_response_minutes_business"],
        "agent_user_pk": ticket["first_agent_user_pk"],
        "team_pk": ticket["first_wait_team_pk"],
    }
    listed = [wait for wait in (first, *record.later_waits) if wait["asked_at"]]
    for wait in listed:
        line = f"{wait['reply_number']}: {span(wait['asked_at'], wait['replied_at'])}"
        if wait["replied_at"]:
            agent = named(record, "user", wait["agent_user_pk"]) or "an agent"
            line += f"{_lengths(wait['minutes_calendar'], wait['minutes_business'])}, answered by {agent}"
        else:
            line += ", not answered"
        yield f"{line}, with {team}" if (team := named(record, "team", wait["team_pk"])) else line
    if not listed:
        yield _not_peoples_work(record) or "None on record."


def named(record: TicketRecord, kind: str, key: str | None) -> str | None:
    return key and (record.names[kind].get(key) or key)


def _lengths(calendar: int | None, business: int | None) -> str:
    return f" ({figure(calendar)} calendar and {figure(business)} business minutes)"


def _not_peoples_work(record: TicketRecord) -> str | None:
    if record.ticket["handled_by"] == "bot" or record.ticket["status_conformed"] == "spam":
        return "None: spam and bots' conversations are in no figure of people's work."
    return None
