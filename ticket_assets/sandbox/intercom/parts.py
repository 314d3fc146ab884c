"""A story's steps, as the parts of a conversation and of the ticket that it may become."""

import json
from datetime import datetime, timedelta
from html import escape
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import epoch_seconds
from ticket_assets.sandbox.intercom import records
from ticket_assets.sandbox.replay import SOLVED, Change, Ticket
from ticket_assets.sandbox.world import World

PRIORITIES = {"low": "low", "normal": "medium", "high": "high", "urgent": "urgent"}
SLA_NAME = "Standard"
_STATES = {"on_hold": "snoozed", "resolved": "closed", "closed": "closed"}
_TICKET_STATES = {"pending": "waiting_on_customer", "resolved": "resolved", "closed": "resolved"}
_PART_TYPES = {"snoozed": "snoozed", "closed": "close"}


def html(text: str) -> str:
    return f"<p>{escape(text)}</p>"


class Thread:
    """Plays a story as parts. It becomes a ticket when it first waits on the customer or, if typed, is worked on."""

    def __init__(self, world: World, ticket: Ticket, merges_in: list[Change]) -> None:
        self.world, self.ticket = world, ticket
        self.state = "open"
        self.ticket_state: str | None = None
        self.sla_status: str | None = None
        self.parts: list[Record] = []
        self.state_changes: dict[str, Record] = {}
        """What only the ticket's view of a part shows, by part id."""
        self._team_id = ticket.story.team_id
        self.handed_over_at = ticket.first("hand_over")
        if self._team_id:
            self._add(ticket.created_at, ticket.id * 10_000 + 3, None, "default_assignment", assigned_to=self._team())
        for change in ticket.changes[1:]:
            self._play(change)
        for change in merges_in:
            self._add(change.step.at, change.id * 10 + 9, change.step.actor_id, "merged_primary_conversation")
        self._apply_sla()
        self.parts.sort(key=lambda part: (part["created_at"], int(part["id"])))
        self._stamp_states()

    @property
    def is_fins(self) -> bool:
        return self.ticket.story.has_ai_agent and not self.handed_over_at

    def _team(self) -> Record:
        return {"type": "team" if self._team_id else "nobody_admin", "id": str(records.team_id(self._team_id))}

    def _add(self, at: datetime, number: int, actor: int | None, part_type: str, **more: Any) -> None:
        from_fin = self.ticket.story.has_ai_agent and self.world.role_of(actor) == "bot"
        self.parts.append(
            {
                "type": "conversation_part",
                "id": str(number),
                "part_type": part_type,
                "body": None,
                "created_at": epoch_seconds(at),
                "updated_at": epoch_seconds(at),
                "assigned_to": None,
                "author": records.author(self.world, actor) | {"from_ai_agent": from_fin},
                "attachments": [],
                "redacted": False,
                **more,
            }
        )

    def _play(self, change: Change) -> None:
        step = change.step
        where = (step.at, change.id * 10, step.actor_id)
        if step.kind in ("message", "note"):
            self._add(*where, "comment" if step.kind == "message" else "note", body=html(step.value))
        elif step.kind == "assign":
            kind = "admin" if step.value else "nobody_admin"
            self._add(*where, "assignment", assigned_to={"type": kind, "id": str(step.value or 0)})
        elif step.kind == "team":
            self._team_id = step.value
            # One part can assign a team and a teammate, and then it names only the teammate.
            if not any(other.step.kind == "assign" and other.step.at == step.at for other in self.ticket.changes):
                self._add(*where, "assignment", assigned_to=self._team())
        elif step.kind == "hand_over":
            self._add(*where, "assignment", assigned_to=self._team())
        elif step.kind == "priority":
            details = {"current_priority": PRIORITIES[step.value], "previous_priority": PRIORITIES[change.previous]}
            self._add(*where, "priority_changed", event_details=details)
        elif step.kind in ("tag", "untag"):
            side = "tags_added" if step.kind == "tag" else "tags_removed"
            self._add(*where, "conversation_tags_updated", event_details={side: [step.value]})
        elif step.kind == "field":
            self._add(*where, "conversation_attribute_updated_by_admin", event_details=self._attribute_update(change))
        elif step.kind == "rate":
            self._add(*where, "conversation_rating_changed")
        elif step.kind == "merge":
            self.state = "closed"
            self._add(*where, "merged_secondary_conversation", state=self.state)
        elif step.kind == "status":
            self._move(change)

    def _attribute_update(self, change: Change) -> Record:
        key, value = change.step.value
        field = self.world.fields[key]
        held = (None if each is None else records.attribute_value(field, each) for each in (change.previous, value))
        before, after = (each if each is None or isinstance(each, str) else json.dumps(each) for each in held)
        return {"attribute": {"name": field.title}, "value": {"name": after, "previous": before}}

    def _move(self, change: Change) -> None:
        step, number = change.step, change.id * 10
        state = _STATES.get(step.value, "open")
        if state != self.state:
            woken = "unsnoozed" if self.state == "snoozed" else "open"
            self._add(step.at, number + 2, step.actor_id, _PART_TYPES.get(state, woken), state=state)
            self.state = state
        if not self.ticket_state and (step.value == "pending" or (step.value == "open" and self.ticket.story.type)):
            self._move_ticket(change, number, "submitted")
        wanted = _TICKET_STATES.get(step.value, "in_progress")
        stays_waiting = state == "closed" and self.ticket_state == "waiting_on_customer"  # closing resolves nothing
        if self.ticket_state and wanted != self.ticket_state and not stays_waiting:
            self._move_ticket(change, number + 1, wanted)

    def _move_ticket(self, change: Change, number: int, state: str) -> None:
        """A new ticket's first part goes from `submitted` to itself."""
        self._add(change.step.at, number, change.step.actor_id, "ticket_state_updated_by_admin")
        self.state_changes[str(number)] = {"previous_ticket_state": self.ticket_state or state, "ticket_state": state}
        self.ticket_state = state

    def _apply_sla(self) -> None:
        """The summary turns to `missed` only once a teammate replies. Fin's conversations get an SLA at hand-over."""
        ticket, number = self.ticket, self.ticket.id * 10_000
        if self.is_fins or not (minutes := self.world.sla_minutes.get(ticket.story.priority)):
            return
        applied_at = self.handed_over_at or ticket.created_at
        targets = {"first_reply_time": minutes[0] * 60, "time_to_close": minutes[1] * 60}
        details = {"sla_name": SLA_NAME, "sla_definition": targets}
        self._add(applied_at, number, None, "conversation_sla_applied_by_rule", event_details=details)
        closes = [change.step.at for change in ticket.changes if _closes(change)]
        self.sla_status = "hit" if ticket.replies or closes else "active"
        for slot, (target, ends) in enumerate(zip(targets, (ticket.replies + closes, closes), strict=True), start=1):
            due_at = self.world.hours.after(applied_at, timedelta(seconds=targets[target]))
            if due_at < min(ends, default=self.world.now):
                missed = {"sla_name": SLA_NAME, "sla_target_type": target}
                self._add(due_at, number + slot, None, "conversation_sla_target_missed", event_details=missed)
                if any(reply > due_at for reply in ticket.replies):
                    self.sla_status = "missed"

    def _stamp_states(self) -> None:
        state = "open"
        for part in self.parts:
            state = part.setdefault("state", state)


def _closes(change: Change) -> bool:
    return change.step.kind == "merge" or (change.step.kind == "status" and change.step.value in SOLVED)
