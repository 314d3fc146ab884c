"""The account's pipeline, property definitions, people and companies."""

from datetime import datetime
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import EPOCH
from ticket_assets.sandbox.world import BRANDS, CustomField, Organization, Person, World

INBOX = {"id": "1", "name": "Support inbox", "type": "HELP_DESK", "archived": False}
BRAND_IDS = {name: str(7000 * place) for place, name in enumerate(BRANDS)}
ON_HOLD_STAGE = "1054000001"
STAGES = {"new": "1", "pending": "2", "open": "3", "on_hold": ON_HOLD_STAGE, "resolved": "4", "closed": "4"}
_LABELS = {
    "1": "New",
    "2": "Waiting on contact",
    "3": "Waiting on us",
    ON_HOLD_STAGE: "With engineering",
    "4": "Closed",
}
_FIELD_TYPES = {
    "text": ("string", "text"),
    "number": ("number", "number"),
    "boolean": ("enumeration", "booleancheckbox"),
    "date": ("date", "date"),
    "select": ("enumeration", "select"),
    "multi_select": ("enumeration", "checkbox"),
}
_STANDARD = (
    *("hs_object_id", "subject", "content", "createdate", "hs_lastmodifieddate", "closed_date", "hs_pipeline"),
    *("hs_pipeline_stage", "hs_ticket_priority", "hs_ticket_category", "source_type", "hubspot_owner_id"),
    *("hubspot_team_id", "hs_merged_object_ids", "hs_conversations_originating_thread_id", "created_by"),
    *("hs_first_agent_message_sent_at", "first_agent_reply_date", "time_to_close", "hs_last_csat_rating"),
    *("hs_time_to_first_response_in_operating_hours", "hs_time_to_close_in_operating_hours", "hs_sla_pause_status"),
    *("hs_customer_agent_ticket_status", "hs_customer_agent_escalated_time"),
    *("hs_inbox_id", "hs_all_assigned_business_unit_ids", "hs_last_csat_comment"),
    *(f"hs_time_to_{c}_sla_{part}" for c in ("first_response", "next_response", "close") for part in ("status", "at")),
)


def stamp(instant: datetime) -> str:
    return instant.isoformat(timespec="milliseconds").replace("+00:00", "Z")


_UNCHANGING = {"createdAt": stamp(EPOCH), "updatedAt": stamp(EPOCH), "archived": False}


def owner_id(person_id: int | None) -> str | None:
    return None if person_id is None else str(30_000 + person_id)


def user_id(person_id: int) -> int:
    """An agent has two ids: tickets name the owner, and histories and messages name the user."""
    return 20_000 + person_id


def crm_object(key: int, properties: Record, **envelope: Any) -> Record:
    return {"id": str(key), "properties": {"hs_object_id": str(key), **properties}, **_UNCHANGING, **envelope}


def pipeline() -> Record:
    stages = [
        {
            "id": key,
            "label": label,
            "displayOrder": place,
            "metadata": {"ticketState": "CLOSED" if key == "4" else "OPEN"},
            "writePermissions": "CRM_PERMISSIONS_ENFORCEMENT",
            **_UNCHANGING,
        }
        for place, (key, label) in enumerate(_LABELS.items())
    ]
    return {"id": "0", "label": "Support Pipeline", "displayOrder": 0, "stages": stages, **_UNCHANGING}


def tag_ids(world: World) -> dict[str, str]:
    names = sorted({step.value for story in world.stories for step in story.steps if step.kind == "tag"})
    return {name: str(number) for number, name in enumerate(names, start=700)}


def field_name(field: CustomField) -> str:
    return f"custom_{field.id}"


def definitions(world: World) -> list[Record]:
    tags = {key: name for name, key in tag_ids(world).items()}
    return [
        *({**_definition(name, name, "text", {}), "hubspotDefined": True} for name in _STANDARD),
        {**_definition("hs_tag_ids", "Tags", "multi_select", tags), "hubspotDefined": True},
        *(_definition(field_name(f), f.title, f.kind, {o: o for o in f.options}) for f in world.fields.values()),
    ]


def _definition(name: str, label: str, kind: str, options: dict[str, str]) -> Record:
    return {
        "name": name,
        "label": label,
        "description": "",
        "groupName": "ticketinformation",
        "type": _FIELD_TYPES[kind][0],
        "fieldType": _FIELD_TYPES[kind][1],
        "options": [{"value": value, "label": shown, "hidden": False} for value, shown in options.items()],
    }


def owner(world: World, person: Person) -> Record:
    first, _, last = person.name.partition(" ")
    has_left = world.has_left(person)
    return {
        **_UNCHANGING,
        "id": owner_id(person.id),
        "type": "PERSON",
        "email": person.email,
        "firstName": first,
        "lastName": last,
        "userId": None if has_left else user_id(person.id),
        "userIdIncludingInactive": user_id(person.id),
        "archived": has_left,
        "teams": [{"id": str(team.id), "name": team.name, "primary": team.id == 1} for team in world.teams.values()],
    }


def contact(person: Person) -> Record:
    first, _, last = person.name.partition(" ")
    employer = person.organization_id and str(person.organization_id)
    return crm_object(
        person.id, {"email": person.email, "firstname": first, "lastname": last, "associatedcompanyid": employer}
    )


def company(organization: Organization) -> Record:
    return crm_object(
        organization.id,
        {
            "name": organization.name,
            "domain": next(iter(organization.domains), None),
            "hs_additional_domains": ";".join(organization.domains[1:]) or None,
            "salesforceaccountid": organization.account_id,
        },
    )
