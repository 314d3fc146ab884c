"""The conformance stories, as each help desk's export button would write them."""

import csv
import io
from datetime import timedelta
from functools import cache
from itertools import pairwise
from zoneinfo import ZoneInfo

from tests.connectors.stories import NOW, api_of
from tests.exports.samples import ZONE
from ticket_assets.sandbox.hours import whole_minutes
from ticket_assets.sandbox.replay import SOLVED

_STATUSES = ("new", "open", "pending", "on_hold", "resolved", "closed")
_WAITS = {"Requester wait": ("new", "open", "on_hold"), "Agent wait": ("pending",), "On hold": ("on_hold",)}


def exported(vendor):
    """Merges, spam and deletions show in no export, and Zendesk leaves out its AI agents' tickets."""
    return [
        ticket
        for ticket in api_of(vendor).tickets.values()
        if not (ticket.is_deleted or ticket.is_spam or ticket.merged_into)
        and not (vendor == "zendesk" and ticket.story.has_ai_agent)
    ]


class _Told:
    """One ticket, in the terms that the exports share."""

    def __init__(self, api, ticket):
        self.ticket, self.world, self.id = ticket, api.world, api.external_id(ticket.id)
        self.subject, self.created, self.solved = ticket.story.subject, ticket.created_at, ticket.solved_at
        self.replied = min(ticket.replies, default=None)
        self.requester = api.world.people[ticket.story.requester_id]
        self.assignee = ticket.assignee_id and api.world.people[ticket.assignee_id].name
        self.team = ticket.team_id and api.world.teams[ticket.team_id].name

    def status(self, *words):
        return words[_STATUSES.index(self.ticket.status)]

    def priority(self, *words):
        return words[("low", "normal", "high", "urgent").index(self.ticket.priority)]

    def rating(self, good, bad, none=None):
        return {True: good, False: bad, None: none}[self.ticket.rating]

    def until(self, end, write, business=False):
        return end and write(self.world.hours.between(self.created, end) if business else end - self.created)


def _local(instant, pattern="%Y-%m-%d %H:%M:%S", zone=ZONE):
    return instant and instant.astimezone(ZoneInfo(zone)).strftime(pattern)


def _seconds(span):
    return int(span.total_seconds())


def _clock(span):
    return f"{_seconds(span) // 3600:02}:{_seconds(span) // 60 % 60:02}:{_seconds(span) % 60:02}"


def _zendesk(told):
    ticket = told.ticket
    row = {
        "Id": told.id,
        "Requester": told.requester.name,
        "Requester id": told.requester.id,
        "Requester email": told.requester.email,
        "Assignee": told.assignee,
        "Group": told.team,
        "Subject": told.subject,
        "Tags": " ".join(ticket.tags),
        "Status": told.status("New", "Open", "Pending", "On-hold", "Solved", "Closed"),
        "Priority": told.priority("Low", "Normal", "High", "Urgent"),
        "Created at": _local(told.created),
        "Updated at": _local(ticket.updated_at),
        "Initially assigned at": _local(ticket.first("assign")),
        "Solved at": _local(told.solved),
        "Satisfaction Score": told.rating("Good", "Bad", "Offered" if told.ticket.solves else "Not Offered"),
        "Reopens": ticket.reopens,
        "Replies": len(ticket.replies),
    }
    for name, end in (("First reply", told.replied), ("Full resolution", told.solved)):
        row[f"{name} time in minutes"] = told.until(end, whole_minutes)
        row[f"{name} time in minutes within business hours"] = told.until(end, whole_minutes, business=True)
    changes = [(change.step.at, change.step.value) for change in ticket.changes if change.step.kind == "status"]
    periods = list(pairwise([(told.created, "new"), *changes, (NOW, None)]))
    for name, statuses in _WAITS.items():
        spans = [(start, end) for (start, status), (end, _) in periods if status in statuses]
        row[f"{name} time in minutes"] = whole_minutes(sum((end - start for start, end in spans), timedelta()))
        business = sum((told.world.hours.between(*span) for span in spans), timedelta())
        row[f"{name} time in minutes within business hours"] = whole_minutes(business)
    yield row


def _freshdesk(told):
    yield {
        "Ticket ID": told.id,
        "Subject": told.subject,
        "Status": told.status("Open", "Open", "Pending", "On Hold", "Resolved", "Closed"),
        "Priority": told.priority("Low", "Medium", "High", "Urgent"),
        "Agent": told.assignee or "No Agent",
        "Group": told.team or "No Group",
        "Created time": _local(told.created),
        "Resolved time": _local(told.solved),
        "Last update time": _local(told.ticket.updated_at),
        "Initial response time": _local(told.replied),
        "First response time (in hrs)": told.until(told.replied, _clock, business=True) or "00:00:00",
        "Resolution time (in hrs)": told.until(told.solved, _clock, business=True) or "00:00:00",
        "Tags": ",".join(told.ticket.tags),
        "Full name": told.requester.name,
        "Email": told.requester.email,
    }


def _jsm(told):
    times = {"Created": told.created, "Updated": told.ticket.updated_at, "Resolved": told.solved}
    yield {
        "Summary": told.subject,
        "Issue id": told.id,
        "Status": told.status("To Do", "In Progress", "Waiting for customer", "On Hold", "Resolved", "Closed"),
        "Priority": told.priority("Low", "Medium", "High", "Highest"),
        "Assignee": told.assignee,
        "Reporter": told.requester.email,
        **{header: _local(instant, "%d/%b/%y %I:%M:%S %p") for header, instant in times.items()},
        "Custom field (Team)": told.team,
        "Satisfaction rating": told.rating(5, 1),
    }


def _hubspot(told):
    yield {
        "Ticket ID": told.id,
        "Ticket name": told.subject,
        "Ticket status": told.status("New", "Waiting on us", "Waiting on contact", "On Hold", "Closed", "Closed"),
        "Priority": told.priority("Low", "Medium", "High", "Urgent"),
        "Ticket owner": told.assignee,
        "Create date": _local(told.created),
        "Close date": _local(told.solved),
        "All associated contact emails": told.requester.email,
        "Time to first agent email reply (HH:mm:ss)": told.until(told.replied, _clock),
    }


def _sfdc(told):
    yield {
        "Case ID": told.id[:15],
        "Subject": told.subject,
        "Date/Time Opened": _local(told.created, "%m/%d/%Y, %I:%M:%S %p"),
        "Date/Time Closed": _local(told.solved, "%m/%d/%Y, %I:%M:%S %p"),
        "Open": int(told.ticket.status not in SOLVED),
        "Case Owner": told.assignee,
        "Status": told.status("New", "Working", "Waiting on Customer", "On Hold", "Resolved", "Closed"),
        "Priority": told.priority("Low", "Medium", "High", "Critical"),
        "Contact: Email": told.requester.email,
    }


def _intercom(told):
    ticket, zone = told.ticket, "America/New_York"
    times = {
        "Conversation created at": told.created,
        "Conversation first replied at": told.replied,
        "Conversation last closed at": max(ticket.solves, default=None),
        "First assignment at": ticket.first("assign"),
    }
    is_fins = ticket.story.has_ai_agent and not ticket.first("hand_over")
    outcome = "Escalated" if ticket.first("hand_over") else "Assumed resolved" if told.solved else None
    yield {
        "Conversation ID": told.id,
        "Title": told.subject,
        **{f"{header} ({zone})": _local(instant, zone=zone) for header, instant in times.items()},
        "Current conversation state": told.status("Open", "Open", "Open", "Snoozed", "Closed", "Closed"),
        "Conversation priority": told.priority("Not priority", "Medium", "High", "Urgent"),
        "Team currently assigned": told.team,
        "Teammate currently assigned": told.assignee,
        "User email": told.requester.email,
        "Last teammate rating": None if is_fins else told.rating(5, 1),
        "Fin AI Agent rating": told.rating(5, 1) if is_fins else None,
        "Fin AI Agent involved": str(ticket.story.has_ai_agent).lower(),
        "Fin AI Agent resolution state": outcome if ticket.story.has_ai_agent else None,
        "First response time, only within office hours (seconds)": told.until(told.replied, _seconds, business=True),
        "Time to close, within office hours (seconds)": told.until(told.solved, _seconds, business=True),
    }


def _front(told):
    for place, change in enumerate(change for change in told.ticket.changes if change.step.kind == "message"):
        author = told.world.people[change.step.actor_id]
        is_inbound = author.role == "customer" or author is told.requester
        yield {
            "Message ID": change.id,
            "Conversation API ID": told.id,
            "Direction": "Inbound" if is_inbound else "Outbound",
            "Status": "archived" if told.ticket.status in SOLVED else "assigned",
            "Inbox": told.team,
            "Message date": _local(change.step.at),
            "Autoreply": int(author.role == "bot"),
            "New Conversation": int(place == 0),
            "Assignee": told.assignee,
            "Author": None if is_inbound else author.name,
            "Contact handle": author.email if is_inbound else told.requester.email,
            "Subject": told.subject,
            "Extract": change.step.value,
            "Tags": told.priority("low priority", "", "high priority", "urgent"),
        }


WRITERS = {write.__name__[1:]: write for write in (_zendesk, _freshdesk, _jsm, _hubspot, _sfdc, _intercom, _front)}


@cache
def export_of(vendor):
    rows = [row for ticket in exported(vendor) for row in WRITERS[vendor](_Told(api_of(vendor), ticket))]
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
