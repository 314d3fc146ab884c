"""Tickets and their conversations."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from ticket_assets.extract.http import RefusedError
from ticket_assets.extract.records import Gone, Page, Record, Yield
from ticket_assets.extract.times import EPOCH, parse_instant
from ticket_assets.vendors.freshdesk.client import OVERLAP, Context, find_ticket, whole_list
from ticket_assets.vendors.freshdesk.streams import ASSOCIATIONS, COMPANIES, CONVERSATIONS, TICKETS
from ticket_assets.vendors.freshdesk.ticket_list import ticket_pages

VIEWS = {"tickets": None, "spam_tickets": "spam", "deleted_tickets": "deleted"}
"""The `filter` of each ticket list, by the name of its cursor. The plain list hides spam and the trash."""
_CHILD, _RELATED = 2, 4  # the `association_type` of a ticket that has a parent, and of one that has a tracker
_LINKED = "associated_tickets_list"


def listed_tickets(ctx: Context) -> Iterator[Yield]:
    """Reads changed tickets with their conversations.

    A note can appear late without changing its ticket, so tickets updated around the last sync are read once more.
    """
    started = ctx.http.now()
    settled = parse_instant(ctx.state.get("settled_before"))
    if settled and ctx.since:
        settled = min(settled, ctx.since)
        ctx.state["settled_before"] = settled.isoformat()
    for name, view in VIEWS.items():
        yield from _view(ctx, name, view, settled)
    ctx.state["settled_before"] = (min(started, ctx.http.now()) - OVERLAP).isoformat()


def _view(ctx: Context, name: str, view: str | None, settled: datetime | None) -> Iterator[Yield]:
    cursor = ctx.cursor(name, OVERLAP)
    reread: set[str] = set()
    start = parse_instant(cursor.resume) or cursor.start
    for page, position in ticket_pages(ctx.http, view, start, ctx.configured_start):
        tickets = ctx.landed.identified(TICKETS, page)
        ids = [str(ticket["id"]) for ticket in tickets]
        times = [TICKETS.updated_at_of(ticket) for ticket in tickets]
        fresh = {key for key, time in zip(ids, times, strict=True) if settled and (time or EPOCH) >= settled} - reread
        changed = ctx.landed.changed(TICKETS, tickets)
        _expect_companies(ctx, changed)
        wanted = fresh | {TICKETS.id_of(ticket) for ticket in changed}
        for key, ticket in zip(ids, tickets, strict=True):
            if key in wanted:
                yield from whole_ticket(ctx, ticket)
        yield Page(TICKETS, [ticket for key, ticket in zip(ids, tickets, strict=True) if key not in wanted])
        if view == "deleted" and not all(ticket.get("deleted") for ticket in tickets):
            ctx.warn("Freshdesk listed tickets in its trash without marking them deleted; they were kept.")
        reread |= fresh
        for key in ids:
            ctx.state.get("sweep", {}).get("unlisted", {}).pop(key, None)
        cursor.advance(position.isoformat(), *times)
    cursor.finish(ctx.http.now())


def _expect_companies(ctx: Context, tickets: Sequence[Record]) -> None:
    """Has the companies read in this sync if a ticket names one that is not loaded."""
    named = {str(ticket["company_id"]) for ticket in tickets if ticket.get("company_id")}
    if "companies_read_at" in ctx.state and named - set(ctx.landed.latest(COMPANIES, sorted(named))):
        del ctx.state["companies_read_at"]


def whole_ticket(ctx: Context, ticket: Record, *, archived: bool = False) -> Iterator[Yield]:
    if not ticket.get("deleted"):
        yield from conversations(ctx, ticket, archived=archived)
        if ticket.get("association_type") in (_CHILD, _RELATED) and not (archived or ticket.get(_LINKED)):
            key = str(ticket["id"])
            yield from ctx.children.read(ASSOCIATIONS.name, key, _association(ctx, key), None)
    yield Page(TICKETS, [ticket])


def _association(ctx: Context, key: str) -> Iterator[Yield]:
    """The list says that a ticket has a parent or a tracker. Only the ticket by itself says which."""
    if ticket := find_ticket(ctx.http, f"tickets/{key}"):
        yield Page(ASSOCIATIONS, [{"id": ticket["id"], _LINKED: ticket.get(_LINKED)}])


def retry_associations(ctx: Context) -> Iterator[Yield]:
    return ctx.children.retry(ASSOCIATIONS.name, lambda key: _association(ctx, key))


def conversations(ctx: Context, ticket: Record, *, archived: bool = False) -> Iterator[Yield]:
    key = str(ticket["id"])
    return ctx.children.read(CONVERSATIONS.name, key, _conversations(ctx, ticket, archived), key)


def retry_conversations(ctx: Context) -> Iterator[Yield]:
    """Retries failed reads of conversations, except for tickets that have since been deleted."""

    def read(key: str) -> Iterator[Yield]:
        if key in ctx.landed.live_ids(TICKETS):
            yield from _conversations(ctx, ctx.landed.latest(TICKETS, [key])[key], archived=False)

    return ctx.children.retry(CONVERSATIONS.name, read)


def conversations_path(ticket_id: str, archived: bool) -> str:
    return f"tickets/{'archived/' if archived else ''}{ticket_id}/conversations"


def _conversations(ctx: Context, ticket: Record, archived: bool) -> Iterator[Yield]:
    """Replaces a ticket's whole set, since notes can be edited and deleted."""
    ticket_id = str(ticket["id"])
    try:
        records = whole_list(ctx.http, conversations_path(ticket_id, archived))
    except RefusedError as error:
        if error.status == 404 and ticket.get("spam"):
            return  # no measure needs them
        if error.status != 404 or archived:
            raise
        records = whole_list(ctx.http, conversations_path(ticket_id, archived=True))  # it may have moved there since
    absent = ctx.landed.live_ids(CONVERSATIONS, ticket_id) - {CONVERSATIONS.id_of(record) for record in records}
    yield Page(CONVERSATIONS, records, ticket_id)
    if absent and not records:
        ctx.warn(f"Ticket {ticket_id} came back with no conversations; the {len(absent)} already loaded were kept.")
    elif absent:
        # A merge moves conversations, and one that has already landed under the survivor is not deleted.
        latest = ctx.landed.latest(CONVERSATIONS, sorted(absent))
        moved = {key for key, record in latest.items() if CONVERSATIONS.parent_of(record) not in (None, ticket_id)}
        yield Gone(CONVERSATIONS, absent - moved)
