"""The conformance stories, as Fivetran lands Freshdesk and Airbyte does in append mode; and some written by hand."""

from datetime import timedelta

from tests.connectors.stories import airbyte_source, api_of, office
from tests.connectors.tables import SYNCED, airbyte, fivetran, only
from tests.support.stories import NOTE_THEN_REPLY
from tests.vendors.freshdesk.connectors import worked
from tests.vendors.freshdesk.connectors.shapes import fivetran_tables
from ticket_assets.sandbox.freshdesk import directory, ratings, tickets
from ticket_assets.sandbox.people import BOT_ID

_BOTS = {"bot_user_ids": [str(BOT_ID)]}
SETTINGS = {
    "sources": {
        "freshdesk_airbyte": airbyte_source("freshdesk", "ab_fd", **_BOTS),
        "freshdesk_fivetran": airbyte_source("freshdesk", "ft_fd", connector="fivetran", **_BOTS),
        "fd_ft": {"vendor": "freshdesk", "connector": "fivetran", "schema": "ft_fd_worked"},
    },
    "schedules": office("freshdesk"),
}
_CONVERSATIONS = "id ticket_id user_id body body_text private incoming source created_at updated_at"


def load(importer):
    """Nothing is imported."""


def airbyte_tables(api):
    world, people = api.world, api.world.people.values()
    listed = [ticket for ticket in api.tickets.values() if not (ticket.is_deleted or ticket.is_spam)]
    records = [tickets.ticket_record(world, ticket, ["description", "requester", "stats"]) for ticket in listed]
    earlier = {"_airbyte_extracted_at": SYNCED - timedelta(days=1), "status": 2, "subject": "Superseded"}
    threads = tickets.conversations_by_ticket(world, api.tickets)
    hours = directory.hours_record(world)
    return {
        "tickets": [*records, *({**record, **earlier} for record in records)],
        "conversations": only(_CONVERSATIONS, (found for ticket in listed for found in threads[ticket.id])) * 2,
        "agents": [directory.agent_record(person) for person in people if directory.is_agent(world, person)],
        "contacts": [directory.contact_record(person) for person in people if not directory.is_agent(world, person)],
        "companies": list(map(directory.company_record, world.organizations.values())),
        "groups": [{"id": team.id, "name": team.name} for team in world.teams.values()],
        "products": directory.PRODUCT_RECORDS,
        "email_configs": directory.EMAIL_CONFIG_RECORDS,
        "ticket_fields": directory.field_records(world),
        "sla_policies": directory.policy_records(world),
        "business_hours": [{**hours, "business_hours": None, "working_hours": hours["business_hours"]}],
        "satisfaction_ratings": [rating for ticket in listed for rating in ratings.rating_records(ticket)],
    }


def write_tables(warehouse):
    api = api_of("freshdesk")
    tables = airbyte_tables(api)
    present = next(row for row in tables["tickets"] if row["id"] == NOTE_THEN_REPLY)
    first = {"_airbyte_extracted_at": SYNCED - timedelta(days=2), "updated_at": present["created_at"]}
    tables["tickets"].append(present | first | {"priority": 1, "tags": ["triage"]})
    airbyte(warehouse, "ab_fd", tables, json_as="text", fold=str.upper)
    fivetran(warehouse, "ft_fd", fivetran_tables(api), fold=str.upper)
    fivetran(warehouse, "ft_fd_worked", worked.FIVETRAN)
