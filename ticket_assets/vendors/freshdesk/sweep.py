"""What watermarks cannot see: silent changes, edited notes and tickets that were deleted for good."""

from collections.abc import Iterator
from dataclasses import replace

from ticket_assets.extract.deletions import LOOK_UPS_A_SWEEP, in_rotation, until_next_sweep
from ticket_assets.extract.records import Gone, Page, Yield
from ticket_assets.extract.times import EPOCH
from ticket_assets.vendors.freshdesk.archive import NEVER_ARCHIVED_WITHIN, find_archived
from ticket_assets.vendors.freshdesk.client import OVERLAP, Context, despite_server_error, find_ticket
from ticket_assets.vendors.freshdesk.directory import CONTACT_STATES
from ticket_assets.vendors.freshdesk.streams import TICKETS
from ticket_assets.vendors.freshdesk.tickets import VIEWS, conversations, whole_ticket

_RESOLVED, _CLOSED = 4, 5
_PAYLOADS_AT_ONCE = 2000
_PLACE = "closed_looked_up_to"


def begin_sweep(ctx: Context) -> None:
    """Sends every list back to its beginning, and notes the tickets that the lists should hold.

    The sweep lives in the state, so later runs finish one that the time budget stopped.
    """
    for name in VIEWS:
        replace(ctx, since=ctx.start_date or EPOCH).cursor(name, OVERLAP)
    for name in CONTACT_STATES:
        replace(ctx, since=EPOCH).cursor(name, OVERLAP, whole_history=True)
    ctx.state.pop("companies_read_at", None)

    recent = ctx.http.now() - NEVER_ARCHIVED_WITHIN
    ids = sorted(ctx.landed.live_ids(TICKETS))
    unlisted: dict[str, None] = {}
    unresolved = []
    for start in range(0, len(ids), _PAYLOADS_AT_ONCE):
        for key, ticket in ctx.landed.latest(TICKETS, ids[start : start + _PAYLOADS_AT_ONCE]).items():
            if ticket.get("status") != _CLOSED or (TICKETS.updated_at_of(ticket) or recent) >= recent:
                unlisted[key] = None
            if ticket.get("status") not in (_RESOLVED, _CLOSED) and not ticket.get("spam"):
                unresolved.append(key)
    long_closed = in_rotation(ctx, _PLACE, set(ids) - set(unlisted))[:LOOK_UPS_A_SWEEP]
    ctx.state["sweep"] = {
        "unlisted": unlisted,
        "unresolved": unresolved,
        "expected": len(unlisted),
        "long_closed": long_closed if ctx.settings.read_archive else [],
    }


def finish_sweep(ctx: Context) -> Iterator[Yield]:
    sweep = ctx.state["sweep"]
    if sweep["unlisted"] and len(sweep["unlisted"]) == sweep["expected"]:
        ctx.warn(f"The ticket lists held none of the {sweep['expected']} tickets expected there; all were kept.")
    else:
        sweep["expected"] = None
        with ctx.optional("the search for permanently deleted tickets"):
            for key in list(sweep["unlisted"]):
                with despite_server_error(ctx, f"ticket {key} until the next sweep"):
                    yield from _look_up(ctx, key)
                del sweep["unlisted"][key]
        live = ctx.landed.live_ids(TICKETS)
        while sweep["unresolved"]:
            if (key := sweep["unresolved"][-1]) in live:
                yield from conversations(ctx, ctx.landed.latest(TICKETS, [key])[key])
            sweep["unresolved"].pop()
        yield from _deleted_long_after_closing(ctx, sweep.get("long_closed", []))
    del ctx.state["sweep"]


def _deleted_long_after_closing(ctx: Context, keys: list[str]) -> Iterator[Yield]:
    """These may have been archived, so no list tells of them, and each sweep asks for some in turn."""
    with until_next_sweep(ctx, "the search for deleted archived tickets"):
        while keys:
            key = ctx.state[_PLACE] = keys[0]
            is_gone = not (find_ticket(ctx.http, f"tickets/{key}") or find_archived(ctx.http, key))
            yield Gone(TICKETS, [key] * is_gone)
            del keys[0]


def _look_up(ctx: Context, key: str) -> Iterator[Yield]:
    """Fetches a ticket that the lists lacked. It counts as deleted only on a 404 from both the desk and its archive."""
    if ticket := find_ticket(ctx.http, f"tickets/{key}"):
        yield from whole_ticket(ctx, ticket)
    elif not (ticket := find_archived(ctx.http, key)):
        yield Gone(TICKETS, [key])
    elif ticket.get("stats") or ctx.landed.latest(TICKETS, [key])[key].get("status") != _CLOSED:
        yield from whole_ticket(ctx, ticket, archived=True)
    else:
        yield Page(TICKETS, [])  # the listed version has the stats that this one lacks
