"""HubSpot's raw tables."""

from typing import Any

from ticket_assets.extract.records import MessageTypes, Record, Stream, dig
from ticket_assets.privacy.fields import values

# An association names the type of its far end only through these ids. An account's own labels are numbered apart.
_LINKED_BY_TYPE = {"16": "contacts", "26": "companies", "339": "companies", "227": "notes", "223": "emails"}


def association_id(ticket_id: str, linked: str) -> str:
    return f"{ticket_id}:{linked}"


def _association_id(record: Record) -> str | None:
    labels = values(record, "to.*.associationTypes.*")
    types = [str(dig(label, "typeId")) for label in labels if dig(label, "category") in (None, "HUBSPOT_DEFINED")]
    linked = next((_LINKED_BY_TYPE[kind] for kind in types if kind in _LINKED_BY_TYPE), "other")
    origin = dig(record, "from.id")
    return association_id(origin, linked) if origin else None


def _is_archived(record: Record) -> bool:
    return record.get("archived") is True


def _stream(name: str, description: str, **options: Any) -> Stream:
    return Stream(name, description, **{"keys": ("results",), "updated_at": "updatedAt", **options})


TICKETS = _stream(
    "tickets",
    "Tickets, with the recent history of some properties. Earlier versions hold the older history.",
    deleted=_is_archived,
    holds_tickets=True,
    incremental=True,
    history="all",
)
PROPERTIES = _stream("properties", "Definitions of ticket properties.", id="name", deleted=_is_archived, history="all")
PIPELINES = _stream("pipelines", "Ticket pipelines and their stages.", history="all")
OWNERS = _stream("owners", "Agents and their teams, deactivated ones included.")
INBOXES = _stream("inboxes", "The names of inboxes and help desks.")
BRANDS = _stream("brands", "The names of brands, or business units.", updated_at=None)
COMPANIES = _stream("companies", "The companies of tickets and of their contacts.")
CONTACTS = _stream("contacts", "The contacts of tickets.")
ASSOCIATIONS = _stream(
    "associations",
    "A ticket's links to one type of object.",
    id=_association_id,
    updated_at=None,
    parent="from.id",
)
NOTES = _stream("notes", "Notes on tickets.", deleted=_is_archived)
EMAILS = _stream("emails", "E-mails logged on tickets.", deleted=_is_archived)
THREADS = _stream(
    "threads",
    "Conversation threads.",
    updated_at="latestMessageTimestamp",
    parent="threadAssociations.associatedTicketId",
    incremental=True,
    history="parents",
)
MESSAGES = _stream(
    "messages",
    "Each thread's messages, comments and system events.",
    updated_at=lambda message: message.get("updatedAt") or message.get("createdAt"),
    parent="conversationsThreadId",
    needs_parent=True,
    message_types=MessageTypes("MESSAGE|COMMENT|WELCOME_MESSAGE", text="text"),
    deleted=_is_archived,
)

STREAMS = (
    TICKETS,
    PROPERTIES,
    PIPELINES,
    OWNERS,
    INBOXES,
    BRANDS,
    COMPANIES,
    CONTACTS,
    ASSOCIATIONS,
    NOTES,
    EMAILS,
    THREADS,
    MESSAGES,
)
