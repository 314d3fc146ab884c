"""The synthetic HubSpot's records, in Fivetran's and Airbyte's tables."""

from datetime import datetime, timedelta

from tests.connectors.tables import SYNCED
from ticket_assets.sandbox.hubspot import catalog, conversations

_at = datetime.fromisoformat
_TIMES = ("date", "_at", "_time", "timestamp")
_NUMBERS = ("hs_pipeline", "hs_pipeline_stage", "hubspot_owner_id", "created_by", "associatedcompanyid")


def _owners(api):
    return [catalog.owner(api.world, person) for person in api.world.people.values() if person.role == "agent"]


def _links(api, kind):
    """(ticket, far end, type), once for each label."""
    return [
        (ticket, far_end, label)
        for (ticket, linked), ends in api.portal.links.items()
        if linked == kind
        for far_end, labels in ends.items()
        for label in labels
    ]


def airbyte_tables(api):
    """In append mode: each ticket also has a row from an earlier sync. Search finds no archived ticket."""
    objects = api.portal.objects

    def row(record, **links):
        flattened = {f"properties_{name}": value for name, value in record["properties"].items()}
        envelope = {name: _at(record[name]) for name in ("createdAt", "updatedAt")}
        return (
            {"id": record["id"], "archived": False, "properties": record["properties"]} | envelope | flattened | links
        )

    linked = {kind: _links(api, kind) for kind in ("contacts", "companies", "notes", "emails")}
    tickets = [
        row(
            record,
            **{k: [str(end) for ticket, end, _ in linked[k] if ticket == key] for k in ("contacts", "companies")},
        )
        for key, record in objects["tickets"].items()
        if not record["archived"]
    ]
    earlier = {"_airbyte_extracted_at": SYNCED - timedelta(days=1), "properties": {"subject": "Superseded"}}
    return {
        "tickets": [*tickets, *(ticket | earlier for ticket in tickets)],
        "ticket_pipelines": [catalog.pipeline()],
        "properties": [
            *(definition | {"objectType": "deal", "label": "A deal's"} for definition in api.portal.definitions),
            *(definition | {"objectType": "ticket"} for definition in api.portal.definitions),
        ],
        "account_details": [{"portalId": 1234567.0, "uiDomain": "app-eu1.hubspot.com"}],
        **{
            f"engagements_{kind}": [row(objects[kind][str(end)], tickets=[ticket]) for ticket, end, _ in linked[kind]]
            for kind in ("notes", "emails")
        },
        **{kind: [row(record) for record in objects[kind].values()] for kind in ("contacts", "companies")},
        "owners": [owner for owner in _owners(api) if not owner["archived"]],
        "owners_archived": [owner for owner in _owners(api) if owner["archived"]],
    }


def _flat(record, key="id"):
    """Fivetran infers each column's type from its values."""

    def typed(name, value):
        return value and (_at(value) if name.endswith(_TIMES) else float(value) if name in _NUMBERS else value)

    return {key: int(record["id"])} | {f"property_{n}": typed(n, v) for n, v in record["properties"].items()}


def _history(ticket):
    for name, revisions in ticket["propertiesWithHistory"].items():
        for place, revision in enumerate(revisions):
            user = revision.get("updatedByUserId")
            yield {
                "ticket_id": int(ticket["id"]),
                "name": name,
                "value": revision["value"],
                "timestamp_instant": _at(revision["timestamp"]),
                "source": revision["sourceType"],
                "source_id": user and f"userId:{user}",
                "_fivetran_active": place == 0,
            }


def _message(message):
    return {
        "id": message["id"],
        "thread_id": message["conversationsThreadId"],
        "type": message["type"],
        "direction": message.get("direction"),
        "status_type": message.get("status", {}).get("statusType"),
        "created_at": _at(message["createdAt"]),
        "created_by": message["createdBy"],
        "text": message.get("text"),
        "_fivetran_active": True,
    }


def fivetran_tables(api):
    portal, objects, pipeline = api.portal, api.portal.objects, catalog.pipeline()
    tickets = objects["tickets"].values()
    messages = [_message(m) for t in portal.thread_tickets.values() for m in conversations.messages(api.world, t)]
    return {
        "ticket": [
            _flat(t) | {"is_deleted" if int(t["id"]) % 2 else "_fivetran_deleted": t["archived"]} for t in tickets
        ],
        "ticket_property_history": [row for ticket in tickets for row in _history(ticket)],
        "ticket_pipeline": [{"pipeline_id": "0", "label": pipeline["label"]}],
        "ticket_pipeline_stage": [
            {"stage_id": s["id"], "pipeline_id": "0", "label": s["label"], "display_order": s["displayOrder"]}
            | {"ticket_state": s["metadata"]["ticketState"]}
            for s in pipeline["stages"]
        ],
        **{
            f"ticket_{name}": [
                {"ticket_id": int(ticket), f"{name}_id": end, "type_id": label, "category": "HUBSPOT_DEFINED"}
                for kind in kinds.split()
                for ticket, end, label in _links(api, kind)
            ]
            for name, kinds in (("contact", "contacts"), ("company", "companies"), ("engagement", "notes emails"))
        },
        "engagement_email": [_flat(record, "engagement_id") for record in objects["emails"].values()],
        "engagement_note": [_flat(record, "engagement_id") for record in objects["notes"].values()],
        "conversation_thread": [
            {"id": t["id"], "associated_ticket_id": t["threadAssociations"]["associatedTicketId"], "spam": t["spam"]}
            | {"associated_contact_id": t["associatedContactId"], "inbox_id": t["inboxId"]}
            for t in portal.threads
        ],
        "conversation_inbox": [{"id": catalog.INBOX["id"], "name": catalog.INBOX["name"], "active": True}],
        "conversation_message_history": [
            *messages,
            *(m | {"text": "Superseded", "_fivetran_active": False} for m in messages[::5]),
        ],
        "conversation_message_recipient": [
            {
                "message_id": m["id"],
                "actor_id": to["actorId"],
                "delivery_identifier_value": to["deliveryIdentifier"]["value"],
            }
            for t in portal.thread_tickets.values()
            for m in conversations.messages(api.world, t)
            for to in m.get("recipients", ())
        ],
        "contact": [_flat(record) for record in objects["contacts"].values()],
        "company": [_flat(record) for record in objects["companies"].values()],
        "owner": [
            {"owner_id": int(o["id"]), "first_name": o["firstName"], "last_name": o["lastName"], "email": o["email"]}
            | {
                "active_user_id": o["userId"],
                "user_id_including_inactive": o["userIdIncludingInactive"],
                "portal_id": 1234567,
            }
            for o in _owners(api)
        ],
        "owner_team": [{"owner_id": int(o["id"]), "team_id": int(t["id"])} for o in _owners(api) for t in o["teams"]],
        "team": [{"id": team.id, "name": team.name} for team in api.world.teams.values()],
        "property": [
            {"_fivetran_id": f"#{d['name']}", "hubspot_object": "ticket", "name": d["name"], "label": d["label"]}
            | {"type": d["type"], "field_type": d["fieldType"], "hubspot_defined": d.get("hubspotDefined")}
            for d in portal.definitions
        ],
        "property_option": [
            {"property_id": f"#{d['name']}", "value": option["value"], "label": option["label"]}
            for d in portal.definitions
            for option in d["options"]
        ],
    }
