"""A source's SLA policies, exclusions and escalation rules."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from ticket_assets.config.values import Channels, Model, Names, Priorities, Statuses

SlaMetric = Literal[
    "first_response",
    "next_response",
    "resolution",
    "requester_wait",
    "agent_work",
    "periodic_update",
    "pausable_update",
    "group_ownership",
    "other",
]


class Conditions(Model):
    """A ticket matches when it has one of the listed values for every condition given."""

    priorities: Priorities = Field([], description="Conformed priorities.")
    channels: Channels = Field([], description="Conformed channels.")
    tags: Names = Field([], description="Tag names.")
    teams: Names = Field([], description="Team ids or names.")
    mailboxes: Names = Field([], description="Ids or names of mailboxes, inboxes or service desks.")
    accounts: Names = Field([], description="Account ids. Each stands for its child accounts too.")
    brands: Names = Field([], description="Brand names.")
    forms: Names = Field([], description="Ids or names of forms, record types, request types or pipelines.")
    requester_domains: Names = Field([], description="Domains of the requester's address, with their subdomains.")
    requester_emails: Names = Field([], description="The requester's address.")
    custom_fields: dict[str, Annotated[Names, Field(min_length=1)]] = Field(
        {}, description="Values or labels, by a field's id or title. Each field is a condition."
    )

    def given(self) -> Iterator[tuple[str, list[str]]]:
        """Each condition's name, with its values."""
        yield from ((name, values) for name, values in self if values and name != "custom_fields")
        yield from ((f"custom_fields.{field.strip()}", values) for field, values in self.custom_fields.items())


class Exclusion(Conditions):
    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if not any(self.given()):
            raise ValueError("give at least one condition, since a rule with none would exclude every ticket")
        return self


class SlaPolicy(Model):
    name: str = Field(description="Shown as the clock's policy.")
    when: Conditions = Field(Conditions(), description="Which tickets it covers. Default: all.")
    first_response_minutes: PositiveInt | None = Field(None, description="Target for the first response.")
    next_response_minutes: PositiveInt | None = Field(None, description="Target for each later response.")
    resolution_minutes: PositiveInt | None = Field(None, description="Target for resolution.")
    business_hours: bool = Field(False, description="Count only the schedule's open hours.")
    pause_statuses: Statuses = Field([], description="Conformed statuses in which the clocks stand still.")
    overrides_vendor: bool | None = Field(
        None, description="Whether it outranks the vendor's own clocks. Default: whether it names `accounts`."
    )

    @property
    def is_contract(self) -> bool:
        return bool(self.when.accounts)


class Escalation(Model):
    """Each rule is off when false or empty."""

    native: bool = Field(False, description="The vendor's own flag is set.")
    priority_raised_to: Priorities = Field([], description="The priority was raised to one of these.")
    priorities: Priorities = Field([], description="The priority is one of these.")
    teams: Names = Field([], description="Moved to one of these teams or groups, by id or name.")
    users: Names = Field([], description="Assigned to one of these users, by id or e-mail address.")
    statuses: Names = Field([], description="Entered one of these vendor statuses or stages, by id or name.")
    tags: Names = Field([], description="Carries one of these tags.")
    reassigned: bool = Field(False, description="Passed from one assignee to another.")
    hold_then_reassigned: bool = Field(False, description="Put on hold, and later passed to another assignee.")
    sla_breach: bool = Field(False, description="An SLA clock was breached.")
