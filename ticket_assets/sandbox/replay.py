"""A story, played up to the world's present: what a vendor would hold for the ticket."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from ticket_assets.sandbox.world import Step, Story, World

SOLVED = ("resolved", "closed")
_FIELDS = {"status": "status", "assign": "assignee_id", "team": "team_id", "priority": "priority", "rate": "rating"}


@dataclass(frozen=True)
class Change:
    id: int
    """Unique in the world, and rising within a ticket."""
    step: Step
    previous: Any
    """The field's earlier value; for a tag, the earlier list; for a merge or deletion, the status."""


@dataclass
class Ticket:
    story: Story
    priority: str
    team_id: int | None
    updated_at: datetime
    changed_at: datetime
    """As `updated_at`, but it also follows silent steps."""
    changes: list[Change] = field(default_factory=list)
    status: str = "new"
    assignee_id: int | None = None
    tags: tuple[str, ...] = ()
    fields: dict[int, Any] = field(default_factory=dict)
    """The custom values that are set."""
    rating: bool | None = None
    merged_into: int | None = None
    is_deleted: bool = False
    is_spam: bool = False
    replies: list[datetime] = field(default_factory=list)
    """Public messages by agents other than the requester, after the opening one."""
    solves: list[datetime] = field(default_factory=list)
    reopens: int = 0

    @property
    def id(self) -> int:
        return self.story.id

    @property
    def created_at(self) -> datetime:
        return self.story.created_at

    @property
    def solved_at(self) -> datetime | None:
        return self.solves[-1] if self.status in SOLVED else None

    def first(self, kind: str) -> datetime | None:
        return next((change.step.at for change in self.changes if change.step.kind == kind), None)


def replay(world: World) -> dict[int, Ticket]:
    tickets = (_play(world, story) for story in world.stories)
    return {ticket.id: ticket for ticket in tickets if ticket.changes}


def _play(world: World, story: Story) -> Ticket:
    ticket = Ticket(story, story.priority, story.team_id, story.created_at, story.created_at, fields=dict(story.fields))
    for index, step in enumerate(story.steps):
        if (step.visible_at or step.at) <= world.now:
            ticket.changes.append(Change(story.id * 1000 + index, step, _apply(ticket, step)))
            ticket.changed_at = step.at
            if not step.is_silent:
                ticket.updated_at = step.at
            by_agent = world.role_of(step.actor_id) == "agent" and step.actor_id != story.requester_id
            if step.kind == "message" and index and by_agent:
                ticket.replies.append(step.at)
    return ticket


def _apply(ticket: Ticket, step: Step) -> Any:
    """Returns what the step replaced."""
    if step.kind == "status":
        if step.value in SOLVED and ticket.status not in SOLVED:
            ticket.solves.append(step.at)
        ticket.reopens += ticket.status in SOLVED and step.value not in SOLVED
    if step.kind in _FIELDS:
        previous = getattr(ticket, _FIELDS[step.kind])
        setattr(ticket, _FIELDS[step.kind], step.value)
        return previous
    if step.kind == "field":
        key, value = step.value
        previous = ticket.fields.pop(key, None)
        ticket.fields |= {} if value is None else {key: value}
        return previous
    if step.kind in ("tag", "untag"):
        tags = ticket.tags
        ticket.tags = (*(tag for tag in tags if tag != step.value), *([step.value] if step.kind == "tag" else []))
        return tags
    if step.kind in ("delete", "restore"):
        ticket.is_deleted = step.kind == "delete"
    ticket.is_spam |= step.kind == "spam"
    if step.kind == "merge":
        ticket.merged_into = step.value
    return ticket.status
