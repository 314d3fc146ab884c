"""People, organizations and custom fields, as Help Scout spells them."""

from datetime import UTC, datetime
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import iso
from ticket_assets.sandbox.world import CustomField, Organization, Person, World

MAILBOX_ID, MAILBOX_NAME = 700, "Support"
SET_UP_AT = datetime(2020, 1, 1, tzinfo=UTC)
NOBODY: Record = {"id": 1, "first": "Help", "last": "Scout", "email": "none@nowhere.com"}
SUPPLIER: Record = {"id": 999, "type": "customer", "first": "Parts", "email": "parts@supplier.example"}
# Users and customers are numbered apart, and some of their ids coincide.
_USER_IDS, _CUSTOMER_IDS, _TEAM_IDS = 1100, 1000, 5000
_FIELD_TYPES = {"text": "singleline", "multi_select": "multiline", "select": "dropdown", "boolean": "dropdown"}


def person_id(person: Person) -> int:
    return person.id + (_CUSTOMER_IDS if person.role == "customer" else _USER_IDS)


def mention(world: World, who: int | None) -> Record:
    """Version 2 shows an AI agent as a plain user."""
    if who is None:
        return {**NOBODY, "type": "user"}
    person = world.people[who]
    first, _, last = person.name.partition(" ")
    kind = "customer" if person.role == "customer" else "user"
    return {"id": person_id(person), "type": kind, "first": first, "last": last, "email": person.email}


def team_mention(world: World, team_id: int) -> Record:
    return {"id": _TEAM_IDS + team_id, "type": "team", "first": world.teams[team_id].name, "last": ""}


def team_record(world: World, team_id: int) -> Record:
    return {"id": _TEAM_IDS + team_id, "name": world.teams[team_id].name, "updatedAt": iso(SET_UP_AT)}


def _named(person: Person) -> Record:
    first, _, last = person.name.partition(" ")
    return {"id": person_id(person), "firstName": first, "lastName": last, "updatedAt": iso(SET_UP_AT)}


def user_record(person: Person) -> Record:
    return {**_named(person), "email": person.email, "type": "system_user" if person.role == "bot" else "user"}


def customer_record(world: World, person: Person) -> Record:
    organization = world.organizations.get(person.organization_id or 0)
    account = {"type": "text", "slug": "salesforce_account_id", "name": "Salesforce account"}
    if organization and organization.account_id:
        account["value"] = organization.account_id
    emails = [{"id": person.id, "value": person.email, "type": "work"}] if person.email else []
    employer = {"organizationId": organization.id, "organization": organization.name} if organization else {}
    return {**_named(person), **employer, "_embedded": {"emails": emails, "properties": [account]}}


def organization_record(organization: Organization) -> Record:
    return {"id": organization.id, "name": organization.name, "domains": list(organization.domains)}


def _options(field: CustomField) -> dict[str, int]:
    labels = {"select": field.options, "boolean": ("true", "false")}.get(field.kind, ())
    return {label: field.id * 100 + place for place, label in enumerate(labels)}


def field_record(field: CustomField) -> Record:
    """There are no checkboxes or multiple choices, so these become a dropdown and text."""
    options = [{"id": key, "order": key % 100, "label": label} for label, key in _options(field).items()]
    return {"id": field.id, "name": field.title, "type": _FIELD_TYPES.get(field.kind, field.kind), "options": options}


def field_value(field: CustomField, value: Any) -> Record:
    text = (
        ", ".join(value) if isinstance(value, list) else str(value).lower() if field.kind == "boolean" else str(value)
    )
    return {"id": field.id, "name": field.title, "value": str(_options(field).get(text, text)), "text": text}
