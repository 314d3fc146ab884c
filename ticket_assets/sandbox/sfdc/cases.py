"""A story as a Case and its child records."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from html import escape
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.hours import whole_minutes
from ticket_assets.sandbox.people import BOT_ID, OWN_DOMAIN
from ticket_assets.sandbox.replay import SOLVED, Change, Ticket
from ticket_assets.sandbox.sfdc.org import stamps
from ticket_assets.sandbox.sfdc.setup import (
    CASE_USER,
    HOURS_ID,
    PRIORITIES,
    STATUSES,
    account_id,
    field_name,
    record_type_id,
    sf_id,
    topic_id,
)
from ticket_assets.sandbox.world import Step, World

_ORIGINS = {"email": "Email", "portal": "Web", "phone": "Phone", "chat": "Chat", "api": "API"}
_REMOVALS = ("merge", "delete", "spam", "restore")
_EDITS = ("status", "assign", "team", "hand_over", "priority", "field", *_REMOVALS)


def _written(step: Step) -> datetime:
    return step.visible_at or step.at


def _user(person_id: int | None) -> str:
    return CASE_USER if person_id is None else sf_id("005", person_id)


def _custom(value: Any) -> Any:
    return ";".join(value) if isinstance(value, list) else value


class Case:
    def __init__(self, world: World, tickets: Mapping[int, Ticket], ticket: Ticket) -> None:
        self._world, self._tickets, self._ticket = world, tickets, ticket
        self.id = sf_id("500", ticket.id)
        self._is_deleted = ticket.is_deleted or ticket.is_spam or ticket.merged_into is not None

    def _changes(self, *kinds: str) -> list[Change]:
        return [change for change in self._ticket.changes if change.step.kind in kinds]

    def record(self) -> Record:
        """Messages and topics are records of their own, and leave the case's timestamps alone."""
        ticket, story = self._ticket, self._ticket.story
        requester, opening = self._world.people[story.requester_id], story.steps[0]
        edits = [opening, *(change.step for change in self._changes(*_EDITS))]
        last = [opening, *(step for step in edits if not step.is_silent)][-1]
        by_agent = opening.actor_id != requester.id
        return {
            "Id": self.id,
            "IsDeleted": self._is_deleted,
            "MasterRecordId": ticket.merged_into and sf_id("500", ticket.merged_into),
            "ParentId": story.parent_id and sf_id("500", story.parent_id),
            "RecordTypeId": record_type_id(story.form),
            "CaseNumber": f"{ticket.id:08d}",
            "Subject": story.subject,
            "Description": None if by_agent else opening.value,
            "Status": STATUSES[ticket.status],
            "Priority": PRIORITIES[ticket.priority],
            "Origin": _ORIGINS[story.channel],
            "Type": story.type and story.type.title(),
            "IsClosed": ticket.status in SOLVED,
            "ClosedDate": ticket.solves[-1] if ticket.solves else None,
            "IsEscalated": "escalated" in ticket.tags,
            "OwnerId": [owner for _, owner in self._owners()][-1][0],
            "AccountId": account_id(self._world, requester.organization_id),
            "ContactId": sf_id("003", requester.id),
            "ContactEmail": requester.email and requester.email.lower(),
            "SuppliedEmail": requester.email if story.channel == "email" and not by_agent else None,
            "BusinessHoursId": HOURS_ID,
            "CreatedById": _user(opening.actor_id if by_agent else None),
            "LastModifiedById": _user(last.actor_id),
            **stamps(ticket.created_at, last.at, max(map(_written, edits))),
            **{field_name(key): _custom(value) for key, value in ticket.fields.items()},
        }

    def _owners(self) -> Iterator[tuple[Change, tuple[str, str]]]:
        """One field holds either a queue or a user. Each change comes with the new owner's id and name."""
        world, team = self._world, self._ticket.story.team_id or min(self._world.teams)
        if self._ticket.story.has_ai_agent:
            yield self._ticket.changes[0], (_user(BOT_ID), world.people[BOT_ID].name)
        else:
            yield self._ticket.changes[0], (sf_id("00G", team), world.teams[team].name)
        for change in self._changes("assign", "team", "hand_over"):
            step = change.step
            team = step.value if step.kind == "team" else team
            if step.kind == "assign" and step.value:
                yield change, (_user(step.value), world.people[step.value].name)
            else:
                yield change, (sf_id("00G", team), world.teams[team].name)

    def history(self) -> Iterator[Record]:
        def row(change: Change, slot: int, field: str, kind: str | None, old: Any, new: Any) -> Record:
            return {
                "Id": sf_id("017", change.id * 2 + slot),
                "CaseId": self.id,
                "Field": field,
                "DataType": kind,
                "OldValue": old,
                "NewValue": new,
                "CreatedById": _user(change.step.actor_id),
                "CreatedDate": change.step.at,
            }

        yield row(self._ticket.changes[0], 0, "created", None, None, None)
        for kind, names in (("status", STATUSES), ("priority", PRIORITIES)):
            for change in self._changes(kind):
                yield row(change, 0, kind.title(), "DynamicEnum", names[change.previous], names[change.step.value])
        for change in self._changes("field"):
            key, value = change.step.value
            yield row(change, 0, field_name(key), None, _custom(change.previous), _custom(value))
        for change in self._changes("tag", "untag"):
            if change.step.value == "escalated":
                yield row(
                    change, 0, "IsEscalated", "Boolean", "escalated" in change.previous, change.step.kind == "tag"
                )
        (_, old), *changes = self._owners()
        for change, new in changes:
            yield row(change, 0, "Owner", "Text", old[1], new[1])
            yield row(change, 1, "Owner", "EntityId", old[0], new[0])
            old = new

    def messages(self) -> Iterator[Record]:
        """Comments and e-mails. A merge moves them to the surviving case."""
        home, moved_at = self._ticket, self._ticket.created_at
        for _ in self._tickets:
            if home.merged_into is None or home.merged_into not in self._tickets:
                break
            home, moved_at = self._tickets[home.merged_into], max(moved_at, home.first("merge") or moved_at)
        removed = [change.step.at for change in home.changes if change.step.kind in _REMOVALS]
        for change in self._changes("message", "note"):
            if body := self._message(change):
                step = change.step
                yield {
                    "ParentId": sf_id("500", home.id),
                    "IsDeleted": home.is_deleted or home.is_spam,
                    **stamps(step.at, max(step.at, moved_at, *removed), _written(step)),
                    **body,
                }

    def _message(self, change: Change) -> Record | None:
        step, story = change.step, self._ticket.story
        role, is_opening = self._world.role_of(step.actor_id), change is self._ticket.changes[0]
        is_incoming = role == "customer" or step.actor_id == story.requester_id
        if is_opening and is_incoming and story.channel != "email":
            return None
        if step.kind == "note" or (story.channel == "portal" and not is_opening):
            comment = {"IsPublished": step.kind == "message", "CommentBody": step.value}
            return {"Id": sf_id("00a", change.id), "CreatedById": _user(step.actor_id), **comment}
        return {
            "Id": sf_id("02s", change.id),
            "Incoming": is_incoming,
            "Status": "0" if is_incoming else "3",
            "MessageDate": step.at,
            "TextBody": step.value if is_incoming else None,
            "HtmlBody": f"<p>{escape(step.value)}</p>",
            "FromAddress": step.actor_id and self._world.people[step.actor_id].email,
            "ToAddress": f"help@{OWN_DOMAIN}" if is_incoming else self._world.people[story.requester_id].email,
            "IsBounced": False,
            "AutomationType": "AiAutomated" if role == "bot" and story.has_ai_agent else None,
            "CreatedById": _user(None if is_incoming else step.actor_id),
        }

    def milestones(self) -> Iterator[Record]:
        """IsViolated is as of the last write: an open milestone passes its target with no update."""
        ticket, hours = self._ticket, self._world.hours
        ends = (min(ticket.replies, default=None), ticket.solved_at)
        writes = (ends[0], max((change.step.at for change in self._changes("status")), default=None))
        raised = [change.step.at for change in self._changes("priority")]
        for index, (done_at, written_at) in enumerate(zip(ends, writes, strict=True)):
            moves = [c.step.value for c in self._changes("priority") if not done_at or c.step.at <= done_at]
            if targets := self._world.sla_minutes.get([ticket.story.priority, *moves][-1]):
                due_at = hours.after(ticket.created_at, timedelta(minutes=targets[index]))
                yield {
                    "Id": sf_id("555", ticket.id * 2 + index),
                    "CaseId": self.id,
                    "IsDeleted": False,
                    "MilestoneTypeId": sf_id("557", index),
                    "BusinessHoursId": HOURS_ID,
                    "StartDate": ticket.created_at,
                    "TargetDate": due_at,
                    "TargetResponseInMins": targets[index],
                    "CompletionDate": done_at,
                    "IsCompleted": done_at is not None,
                    "IsViolated": done_at is not None and done_at > due_at,
                    "ElapsedTimeInMins": done_at and whole_minutes(hours.between(ticket.created_at, done_at)),
                    **stamps(ticket.created_at, max([written_at or ticket.created_at, *raised])),
                }

    def topics(self) -> Iterator[Record]:
        """A removed topic leaves no trace."""
        latest = {change.step.value: change for change in self._changes("tag")}
        for name in self._ticket.tags:
            change = latest[name]
            yield {
                "Id": sf_id("0FT", change.id),
                "IsDeleted": False,
                "EntityId": self.id,
                "EntityKeyPrefix": "500",
                "TopicId": topic_id(name),
                "CreatedById": _user(change.step.actor_id),
                **stamps(change.step.at),
            }
