"""The conformance stories, and some conversations written by hand, as Fivetran and Airbyte land Help Scout."""

from datetime import timedelta

from tests.connectors.stories import airbyte_source, api_of, office
from tests.connectors.tables import SYNCED, airbyte, fivetran, only
from tests.vendors.helpscout.builders import OPENING, conversation, thread
from tests.vendors.helpscout.connectors import worked
from tests.vendors.helpscout.connectors.shapes import fivetran_tables
from ticket_assets.sandbox.helpscout import records
from ticket_assets.sandbox.people import BOT_ID

_API = api_of("helpscout")
_BOTS = [str(records.person_id(_API.world.people[BOT_ID]))]
SETTINGS = {
    "sources": {
        "helpscout_airbyte": airbyte_source("helpscout", "ab_hs", ai_agent_user_ids=_BOTS),
        "helpscout_fivetran": airbyte_source("helpscout", "ft_hs", connector="fivetran", ai_agent_user_ids=_BOTS),
        "hs_ft": airbyte_source("helpscout", "ft_hs_worked", connector="fivetran"),
        "hs_ab": airbyte_source("helpscout", "ab_hs_worked"),
    },
    "schedules": office("helpscout"),
}
CUT_SHORT, LOSER, SURVIVOR, DELETED = range(1, 5)
_CONVERSATIONS = (
    "id number threads type status state subject mailboxId createdBy createdAt userUpdatedAt source tags "
    "primaryCustomer customFields _embedded _airbyte_extracted_at"
)


def load(importer):
    """Nothing is imported."""


def _rows(conversations):
    """The source declares every number as fractional."""
    rows = only(_CONVERSATIONS, ({"_airbyte_extracted_at": SYNCED, **found} for found in conversations))
    return [{name: float(value) if type(value) is int else value for name, value in row.items()} for row in rows]


def _worked():
    moved = thread("09:05", "message", id=99_001)
    merged = {"type": "merged", "associatedEntities": {"originalConversation": LOSER}}
    return [
        conversation(CUT_SHORT, thread("10:00", "customer"), thread("10:30", "message"), threads=6, type="chat"),
        conversation(LOSER, OPENING, moved, _airbyte_extracted_at=SYNCED - timedelta(days=1)),
        conversation(SURVIVOR, OPENING, {**moved, "action": merged}, thread("09:45", "message")),
        conversation(DELETED, OPENING, state="deleted"),
    ]


def airbyte_tables(api):
    world, people = api.world, api.world.people.values()
    return {
        "conversations": _rows({**c.record, "_embedded": {"threads": c.threads}} for c in api._conversations.values()),
        "customers": only(
            "id firstName lastName organization updatedAt _embedded",
            (records.customer_record(world, person) for person in people if person.role == "customer"),
        ),
        "users": [records.user_record(person) for person in people if person.role == "agent"],
        "teams": [records.team_record(world, key) for key in world.teams],
        "inboxes": [{"id": float(records.MAILBOX_ID), "name": records.MAILBOX_NAME}],
        "inbox_custom_fields": list(map(records.field_record, world.fields.values())),
    }


def write_tables(warehouse):
    airbyte(warehouse, "ab_hs", airbyte_tables(_API), json_as="text", fold=str.upper)
    airbyte(warehouse, "ab_hs_worked", {"conversations": _rows(_worked())})
    fivetran(warehouse, "ft_hs", fivetran_tables(_API), fold=str.upper)
    fivetran(warehouse, "ft_hs_worked", worked.FIVETRAN)
