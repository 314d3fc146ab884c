"""A world's people and settings, as Freshdesk spells them."""

from datetime import UTC, datetime

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import iso
from ticket_assets.sandbox.world import BRANDS, FORMS, CustomField, Organization, Person, World

PRIORITIES = {"low": 1, "normal": 2, "high": 3, "urgent": 4}
WAITING_ON_THIRD_PARTY = 7
WITH_AI_AGENT = 9000
AI_AGENT_ID = 5_000_009
"""Freddy is an assignee of its own kind, and is not among the agents."""
STATUS_FIELD_ID = 1
MAILBOXES = ("Support", "Orders")
PRODUCT_RECORDS = [{"id": key, "name": name} for key, name in enumerate(BRANDS, start=1)]
EMAIL_CONFIG_RECORDS = [{"id": key, "name": name} for key, name in enumerate(MAILBOXES, start=1)]
FORM_RECORDS = [{"id": key, "name": name.lower(), "title": name} for key, name in enumerate(FORMS, start=1)]
_STATUS_LABELS = {
    2: "Open",
    3: "Pending",
    4: "Resolved",
    5: "Closed",
    WAITING_ON_THIRD_PARTY: "Waiting on Third Party",
    WITH_AI_AGENT: "Assigned to AI Agent",
}
_FIELD_TYPES = {"boolean": "checkbox", "select": "dropdown", "multi_select": "multi_select_dropdown"}
_FOUNDED = datetime(2020, 1, 1, tzinfo=UTC)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday")


def is_agent(world: World, person: Person) -> bool:
    """A deleted agent becomes a contact with the same id."""
    return person.role != "customer" and not world.has_left(person)


def agent_record(person: Person) -> Record:
    contact = {"name": person.name, "email": person.email, "active": True}
    return {"id": person.id, "ticket_scope": 1, "type": "support_agent", "contact": contact}


def contact_record(person: Person) -> Record:
    return {
        "id": person.id,
        "name": person.name,
        "email": person.email,
        "active": False,
        "company_id": person.organization_id,
        "custom_fields": {},
        "updated_at": iso(person.left_at or _FOUNDED),
    }


def company_record(organization: Organization) -> Record:
    return {
        "id": organization.id,
        "name": organization.name,
        "domains": list(organization.domains),
        "custom_fields": {"salesforce_account_id": organization.account_id},
    }


def field_name(field_id: int) -> str:
    return f"cf_field_{field_id}"


def _custom_field(field: CustomField) -> Record:
    return {
        "id": 100 + field.id,
        "name": field_name(field.id),
        "label": field.title,
        "type": f"custom_{_FIELD_TYPES.get(field.kind, field.kind)}",
        "default": False,
        **({"choices": list(field.options)} if field.options else {}),
    }


def field_records(world: World) -> list[Record]:
    choices = {str(status): [label, label] for status, label in _STATUS_LABELS.items()}
    status = {"id": STATUS_FIELD_ID, "name": "status", "type": "default_status", "default": True, "choices": choices}
    return [status, *map(_custom_field, world.fields.values())]


def admin_status_field() -> Record:
    choices = [{"id": key, "label": label, "stop_sla_timer": key != 2} for key, label in _STATUS_LABELS.items()]
    return {"id": STATUS_FIELD_ID, "name": "status", "choices": choices}


def policy_records(world: World) -> list[Record]:
    targets = {
        f"priority_{PRIORITIES[priority]}": {
            "respond_within": respond * 60,
            "resolve_within": resolve * 60,
            "business_hours": True,
        }
        for priority, (respond, resolve) in world.sla_minutes.items()
    }
    policy = {"id": "1", "name": "Standard", "active": True, "is_default": True, "position": 1, "sla_target": targets}
    return [policy] if targets else []


def hours_record(world: World) -> Record:
    start, end = (f"{at:%I:%M %p}".lower().removeprefix("0") for at in (world.hours.opens, world.hours.closes))
    week = {day: {"start_time": start, "end_time": end} for day in _WEEKDAYS}
    return {
        "id": "1",
        "name": "Default",
        "is_default": True,
        "time_zone": world.hours.rails_zone,
        "business_hours": week,
    }
