"""Intercom's records, in Fivetran's and Airbyte's tables."""

import re
from datetime import UTC, datetime

from tests.connectors.tables import only
from ticket_assets.extract.records import dig
from ticket_assets.sandbox.intercom import records, threads

_CONVERSATIONS = (
    "id created_at updated_at title state priority source contacts admin_assignee_id team_assignee_id "
    "conversation_rating sla_applied statistics tags custom_attributes ai_agent ai_agent_participated"
)
_PARTS = "id conversation_id part_type body author assigned_to attachments redacted created_at updated_at"
_ACTIVE = {"_fivetran_active": True}


def story_records(api):
    """As API 2.11 spells them, which has two priorities and a bare ticket state."""
    world = api.world
    return {
        "conversations": [
            {**found, "priority": "priority" if found["priority"] in ("high", "urgent") else "not_priority"}
            for found in api._records("conversations").values()
        ],
        "tickets": [{**t, "ticket_state": t["ticket_state"]["category"]} for t in api._records("tickets").values()],
        "contacts": list(api._records("contacts").values()),
        "companies": list(api._records("companies").values()),
        "admins": records.admins(world),
        "teams": [{"id": str(records.team_id(team.id)), "name": team.name} for team in world.teams.values()],
        "attributes": list(map(records.attribute, world.fields.values())),
        "tags": [threads.tag(name) for name in sorted({tag for t in api.tickets.values() for tag in t.tags})],
    }


def _parts(found):
    return [
        {**part, "conversation_id": conversation["id"]}
        for conversation in found["conversations"]
        for part in conversation["conversation_parts"]["conversation_parts"]
    ]


def airbyte_tables(found):
    """In append mode, with each part read twice."""
    parts = only(_PARTS, _parts(found))
    tables = {name: rows for name, rows in found.items() if name != "attributes"}
    return tables | {"conversations": only(_CONVERSATIONS, found["conversations"]), "conversation_parts": parts * 2}


def _flat(record, *paths):
    times = {name: datetime.fromtimestamp(record[name], UTC) for name in ("created_at", "updated_at") if name in record}
    return {**{path.replace(".", "_"): dig(record, path) for path in ("id", *paths)}, **times, **_ACTIVE}


def _custom(attributes):
    return {re.sub("[^a-z0-9]+", "_", f"custom_{name.lower()}"): value for name, value in (attributes or {}).items()}


def _statistics(record):
    return {
        f"statistics_{name}": datetime.fromtimestamp(value, UTC) if value and name.endswith("_at") else value
        for name, value in record["statistics"].items()
    }


def _ticket_tables(tickets):
    """A ticket names its state by an id, and its title is on its conversation."""
    states = {ticket["id"]: dig(ticket, "ticket_state.category") or ticket["ticket_state"] for ticket in tickets}
    fields = ("ticket_id", "category", "open", "admin_assignee_id", "team_assignee_id", "ticket_parts.total_count")
    part_fields = ("part_type", "body", "author.id", "author.type", "assigned_to.id", "assigned_to.type")
    kinds = sorted({ticket["ticket_type"]["name"] for ticket in tickets})
    return {
        "ticket_history": [
            _flat(ticket, *fields)
            | {"ticket_state_id": f"s_{states[ticket['id']]}", "ticket_type_id": f"t_{ticket['ticket_type']['name']}"}
            for ticket in tickets
        ],
        "ticket_state": [{"id": f"s_{state}", "category": state} for state in sorted(set(states.values()))],
        "ticket_type_history": [{"id": f"t_{name}", "name": name, **_ACTIVE} for name in kinds],
        "ticket_part_history": [
            _flat(part, *part_fields, "ticket_state", "previous_ticket_state") | {"ticket_id": ticket["id"]}
            for ticket in tickets
            for part in ticket["ticket_parts"]["ticket_parts"]
        ],
        "ticket_link_history": [
            {"ticket_id": ticket["id"], **link, **_ACTIVE}
            for ticket in tickets
            for link in dig(ticket, "linked_objects.data") or ()
        ],
        "ticket_contact_history": [
            {"ticket_id": ticket["id"], "id": contact["id"], **_ACTIVE}
            for ticket in tickets
            for contact in dig(ticket, "contacts.contacts") or ()
        ],
    }


def conversation_row(record):
    asked_at = dig(record, "conversation_rating.created_at")
    source = (f"source.{name}" for name in ("type", "delivered_as", "subject", "body", "author.id", "author.type"))
    fin = (f"ai_agent.{name}" for name in ("source_type", "resolution_state", "rating"))
    return {
        **_flat(record, "state", "priority", "ai_agent_participated", "conversation_rating.teammate.id", *source, *fin),
        **_statistics(record),
        **_custom(record.get("custom_attributes")),
        "title": record.get("title"),
        "team_assignee_id": int(record.get("team_assignee_id", 0)) or None,
        "assignee_id": record.get("admin_assignee_id") or int(record.get("team_assignee_id", 0)) or None,
        "conversation_rating_value": dig(record, "conversation_rating.rating"),
        "conversation_rating_remark": dig(record, "conversation_rating.remark"),
        "conversation_rating_created_at": asked_at and datetime.fromtimestamp(asked_at, UTC),
        "first_contact_reply_created_at": datetime.fromtimestamp(record["created_at"], UTC),
        **{name: dig(record, f"sla_applied.{name}") for name in ("sla_name", "sla_status")},
    }


def fivetran_tables(found):
    """In history mode: each conversation also has a version that is no longer active."""
    conversations = list(map(conversation_row, found["conversations"]))
    past = {"_fivetran_active": False, "state": "snoozed", "source_subject": "Superseded"}
    part_fields = ("conversation_id", "part_type", "body", "author.id", "author.type", "state")
    tables = {
        **_ticket_tables(found.get("tickets", ())),
        "data_attribute": [
            {**row, "model": "conversation"} for row in only("name data_type archived", found.get("attributes", ()))
        ],
        "conversation_history": [*({**row, **past} for row in conversations), *conversations],
        "conversation_part_history": [
            _flat(part, *part_fields, "assigned_to.id", "assigned_to.type") for part in _parts(found)
        ],
        "conversation_contact_history": [
            {"conversation_id": record["id"], "contact_id": contact["id"], **_ACTIVE}
            for record in found["conversations"]
            for contact in record["contacts"]["contacts"]
        ],
        "conversation_tag_history": [
            {"conversation_id": record["id"], "tag_id": tag["id"], **_ACTIVE}
            for record in found["conversations"]
            for tag in dig(record, "tags.tags") or ()
        ],
        "contact_history": [_flat(contact, "name", "email") for contact in found.get("contacts", ())],
        "contact_company_history": [
            {"contact_id": contact["id"], "company_id": company["id"], **_ACTIVE}
            for contact in found.get("contacts", ())
            for company in contact["companies"]["data"]
        ],
        "company_history": [
            _flat(company, "name", "website", "company_id") | _custom(company["custom_attributes"])
            for company in found.get("companies", ())
        ],
        "admin": only("id name email", found["admins"]),
        "team": found.get("teams", []),
        "tag": only("id name", found.get("tags", ())),
    }
    return {name: rows for name, rows in tables.items() if rows}
