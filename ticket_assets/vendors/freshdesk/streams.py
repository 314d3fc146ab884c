"""Freshdesk's raw tables. Its lists are bare arrays, so most need no `keys`."""

from collections.abc import Iterator
from typing import Any

from ticket_assets.extract.records import Page, Record, Stream, dig


def _response_id(response: Record) -> str | None:
    """The survey's id and the response's, which is not documented to be unique across surveys."""
    return f"{dig(response, 'survey_id')}:{key}" if (key := dig(response, "id")) else None


TICKETS = Stream(
    "tickets",
    "Tickets with their stats, requester and description. Earlier versions are the only history that there is.",
    deleted=lambda ticket: ticket.get("deleted") is True,
    holds_tickets=True,
    incremental=True,
    history="all",
)
CONVERSATIONS = Stream("conversations", "Replies and notes.", parent="ticket_id", needs_parent=True, history="parents")
CONTACTS = Stream("contacts", "Customers, deleted and blocked ones included.", incremental=True)
COMPANIES = Stream("companies", "Customer companies.")
AGENTS = Stream("agents", "Agents.")
GROUPS = Stream("groups", "Agent groups.", history="all")
PRODUCTS = Stream("products", "Products, which are published as brands.")
EMAIL_CONFIGS = Stream("email_configs", "Support addresses, which are published as mailboxes.")
FORMS = Stream("ticket_forms", "Ticket forms.")
ASSOCIATIONS = Stream("associations", "The parent or tracker of each ticket that has one.", updated_at=None)
FIELDS = Stream("ticket_fields", "System and custom ticket fields.", history="all")
STATUSES = Stream("statuses", "Ticket statuses, and whether each stops the SLA timer.", keys=("choices",))
POLICIES = Stream("sla_policies", "SLA policies and their targets.", history="all")
HOURS = Stream("business_hours", "Business hours.", history="all")
RATINGS = Stream("satisfaction_ratings", "Answers to the older satisfaction surveys.", parent="ticket_id")
SURVEYS = Stream(
    "csat_surveys", "The newer satisfaction surveys, with their questions and scales.", keys=("data",), history="all"
)
SURVEY_RESPONSES = Stream(
    "survey_responses", "Answers to the newer surveys.", keys=("data",), id=_response_id, parent="ticket_id"
)

STREAMS = (
    *(TICKETS, CONVERSATIONS, CONTACTS, COMPANIES, AGENTS, GROUPS, FIELDS, STATUSES, POLICIES, HOURS),
    *(PRODUCTS, EMAIL_CONFIGS, FORMS, ASSOCIATIONS, RATINGS, SURVEYS, SURVEY_RESPONSES),
)


def side_loads(stream: Stream, body: Any) -> Iterator[Page]:
    """A ticket saved with `include=conversations` holds its first ten."""
    if stream is TICKETS:
        for ticket in TICKETS.records_in(body):
            if isinstance(embedded := dig(ticket, "conversations"), list):
                yield Page(CONVERSATIONS, embedded, TICKETS.id_of(ticket))
