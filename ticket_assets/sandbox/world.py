"""A help desk's contents, in no vendor's terms. Ids are small integers, which each vendor's API respells."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from ticket_assets.sandbox.hours import Hours

Role = Literal["agent", "customer", "bot"]
StepKind = Literal[
    "message",  # public; value is the text
    "note",  # private; value is the text
    "status",  # new, open, pending, on_hold, resolved or closed
    "assign",  # a person's id, or None
    "team",  # a team's id
    "priority",  # low, normal, high or urgent
    "field",  # a custom field's id and its new value, which may be None
    "tag",
    "untag",
    "merge",  # value is the survivor's id
    "delete",
    "restore",
    "spam",
    "hand_over",  # the AI agent passes the conversation to people
    "rate",  # True for a good rating, False for a bad one
]
BRANDS = ("Acme", "Acme Pro")
FORMS = ("Question", "Fault", "Billing")
REMARKS = {True: "Thank you.", False: "I had to ask twice."}
"""What a customer writes with a good rating, and with a bad one."""
REASON = "The issue took too long to resolve"
"""What a customer chooses with a bad rating."""


@dataclass(frozen=True)
class Account:
    """A customer as Salesforce and Planhat know it."""

    id: str
    name: str
    domains: tuple[str, ...]
    planhat_id: str | None = None
    arr: float | None = None
    renewal_date: date | None = None
    parent_id: str | None = None
    owner: str | None = None
    tier: str | None = None


@dataclass(frozen=True)
class Organization:
    id: int
    name: str
    domains: tuple[str, ...] = ()
    account_id: str | None = None
    """What was typed in the help desk's Salesforce id field."""


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    email: str | None
    role: Role
    organization_id: int | None = None
    left_at: datetime | None = None
    """When an agent stopped being one."""


@dataclass(frozen=True)
class Team:
    id: int
    name: str


@dataclass(frozen=True)
class CustomField:
    id: int
    title: str
    kind: Literal["text", "number", "boolean", "date", "select", "multi_select"]
    options: tuple[str, ...] = ()
    """Labels. A story's value is one of them, or a list of them."""


@dataclass(frozen=True)
class Step:
    at: datetime
    kind: StepKind
    actor_id: int | None
    """None is the system."""
    value: Any = None
    visible_at: datetime | None = None
    """When the API first shows it, if that is later than `at`."""
    is_silent: bool = False
    """It leaves the ticket's `updated_at` alone."""


@dataclass(frozen=True)
class Story:
    """A ticket starts as `new`. Its first step is the opening message, at its creation."""

    id: int
    subject: str
    requester_id: int
    steps: tuple[Step, ...]
    channel: Literal["email", "chat", "portal", "phone", "api"] = "email"
    priority: str = "normal"
    type: Literal["question", "incident", "problem", "task"] | None = None
    team_id: int | None = None
    fields: dict[int, Any] = field(default_factory=dict)
    """Custom values at creation."""
    has_ai_agent: bool = False
    """The vendor's AI agent takes it at creation, and holds it until a `hand_over`."""
    parent_id: int | None = None
    """The story that this one is an incident of, or a child of."""

    @property
    def created_at(self) -> datetime:
        return self.steps[0].at

    @property
    def brand(self) -> str:
        return BRANDS[self.id % len(BRANDS)]

    @property
    def form(self) -> str:
        return FORMS[self.id % len(FORMS)]


@dataclass
class World:
    """Stories may run past `now`; moving `now` forward reveals the rest."""

    now: datetime
    hours: Hours
    people: dict[int, Person]
    organizations: dict[int, Organization]
    teams: dict[int, Team]
    stories: list[Story]
    fields: dict[int, CustomField] = field(default_factory=dict)
    accounts: list[Account] = field(default_factory=list)
    sla_minutes: dict[str, tuple[int, int]] = field(default_factory=dict)
    """First-response and resolution targets by priority, in business minutes."""

    def role_of(self, person_id: int | None) -> Role | None:
        """The role in which a person acted, even if they have left it since."""
        return None if person_id is None else self.people[person_id].role

    def has_left(self, person: Person) -> bool:
        return person.left_at is not None and person.left_at <= self.now

    def sla_policies(self) -> list[dict[str, Any]]:
        """`sla_minutes` as settings, for a vendor that has no clocks of its own."""
        return [
            {
                "name": priority,
                "when": {"priorities": [priority]},
                "first_response_minutes": first_response,
                "resolution_minutes": resolution,
                "business_hours": True,
            }
            for priority, (first_response, resolution) in self.sla_minutes.items()
        ]
