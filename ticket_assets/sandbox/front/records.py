"""The world's things as Front spells them, with ticketing on."""

from datetime import UTC, datetime, timedelta
from typing import Any
from zlib import crc32

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.replay import SOLVED, Ticket
from ticket_assets.sandbox.world import CustomField, Organization, Person, Team, World

HOST = "https://synthetic.api.frontapp.example"
"""Links name the company's own host, which is not the one that was called."""
LONG_AGO = datetime(2024, 1, 1, tzinfo=UTC).timestamp()
SNOOZED = ("pending", "on_hold")
CATEGORIES = ("open", "waiting", "resolved")
PRIORITY_TAGS = ("low", "high", "urgent")
ROOT_TAGS = ("Priority", "Topics")
RULE = {"id": "tea_0", "first_name": "Triage", "type": "rule"}
"""The author of what a rule writes."""
_FIELD_TYPES = {"number": "number", "boolean": "boolean", "date": "datetime", "select": "enum"}


def related(**paths: str | None) -> Record:
    return {"_links": {"related": {name: path and f"{HOST}/{path}" for name, path in paths.items()}}}


def teammate(person: Person) -> Record:
    first, _, last = person.name.partition(" ")
    kind = "ai" if person.role == "bot" else "user"
    names = {"first_name": first, "last_name": last, "username": f"teammate{person.id}"}
    return {"id": f"tea_{person.id}", "email": person.email, **names, "is_blocked": False, "type": kind}


def contact(person: Person) -> Record:
    handles = [{"handle": f"@customer{person.id}", "source": "twitter"}, {"handle": person.email, "source": "email"}]
    return {"id": f"crd_{person.id}", "name": person.name, "handles": handles, "custom_fields": {}}


def recipient(person: Person, role: str) -> Record:
    return {**related(contact=f"contacts/crd_{person.id}"), "name": person.name, "handle": person.email, "role": role}


def account(organization: Organization) -> Record:
    """Half keep the Salesforce id in `external_id`, and half in a custom field."""
    in_field = organization.id % 2
    return {
        "id": f"acc_{organization.id}",
        "name": organization.name,
        "domains": list(organization.domains),
        "external_id": None if in_field else organization.account_id,
        "custom_fields": {"Salesforce Account ID": organization.account_id} if in_field else {},
        "updated_at": LONG_AGO + organization.id,
    }


def inbox(team: Team) -> Record:
    return {"id": f"inb_{team.id}", "name": team.name, "is_private": False}


def tag(name: str) -> Record:
    parent = None if name in ROOT_TAGS else tag(ROOT_TAGS[name not in PRIORITY_TAGS])["id"]
    links = related(parent_tag=parent and f"tags/{parent}")
    return {**links, "id": f"tag_{crc32(name.encode()):x}", "name": name, "is_private": False}


def custom_field(field: CustomField) -> Record:
    values = [{"value": label, "label": label} for label in field.options if field.kind == "select"]
    kind = _FIELD_TYPES.get(field.kind, "string")
    return {"id": f"fld_{field.id}", "name": field.title, "type": kind, **({"values": values} if values else {})}


def _field_value(field: CustomField, value: Any) -> Any:
    if field.kind == "date":
        return datetime.fromisoformat(value).replace(tzinfo=UTC).timestamp()
    return ", ".join(value) if field.kind == "multi_select" else value


def conversation(world: World, ticket: Ticket) -> Record:
    story, is_snoozed = ticket.story, ticket.status in SNOOZED
    category = "resolved" if ticket.status in SOLVED else "waiting" if is_snoozed else "open"
    status = "archived" if category != "open" else "assigned" if ticket.assignee_id else "unassigned"
    writers = [change.step.actor_id for change in ticket.changes if change.step.kind == "message"]
    # The main recipient follows the latest message, so it is not always who asked.
    latest = next((key for key in reversed(writers) if key and world.role_of(key) == "customer"), story.requester_id)
    wakes_at = (ticket.updated_at + timedelta(days=365)).timestamp()
    fields = {world.fields[key]: value for key, value in ticket.fields.items()}
    return {
        "id": f"cnv_{ticket.id}",
        "type": "conversation",
        "subject": story.subject,
        "status": "deleted" if ticket.is_deleted or ticket.is_spam else status,
        "status_id": f"sts_{category}",
        "status_category": category,
        "ticket_ids": [f"SUP-{ticket.id}"],
        "assignee": teammate(world.people[ticket.assignee_id]) if ticket.assignee_id else None,
        "recipient": recipient(world.people[latest], "from"),
        "tags": [tag(name) for name in (*ticket.tags, ticket.priority) if name != "normal"],
        "custom_fields": {field.title: _field_value(field, value) for field, value in fields.items()},
        "created_at": ticket.created_at.timestamp(),
        "updated_at": ticket.updated_at.timestamp(),
        "is_private": False,
        "scheduled_reminders": [{"scheduled_at": wakes_at}] if is_snoozed else [],
    }
