"""One HubSpot sync: changed tickets, deletions, changed threads, then the settings that they refer to."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from ticket_assets.extract.cursor import Cursor
from ticket_assets.extract.records import Gone, Page, Yield
from ticket_assets.vendors.hubspot import properties, streams
from ticket_assets.vendors.hubspot.brands import brand_pages
from ticket_assets.vendors.hubspot.client import Client, ids_of, whole
from ticket_assets.vendors.hubspot.reader import Context, Reader
from ticket_assets.vendors.hubspot.sweep import sweep

_OVERLAP = timedelta(hours=1)  # the search index trails the records


def sync(ctx: Context) -> Iterator[Yield]:
    client = Client(ctx.http, ctx.settings.api_version, ctx.landed.identified)
    definitions = whole(client.definitions())
    yield from ctx.snapshot(streams.PROPERTIES, definitions)
    # Those that a short list left out are still asked for, or the tickets read now would lose their values.
    kept = ctx.landed.live_ids(streams.PROPERTIES) - set(map(streams.PROPERTIES.id_of, definitions))
    definitions = [*definitions, *ctx.landed.latest(streams.PROPERTIES, sorted(kept)).values()]
    names, absent = properties.of_tickets(definitions, ctx.settings.account_id_field)
    if absent:
        ctx.warn(f"This account has no ticket property {', '.join(absent)}; what rests on them stays unknown.")

    reader = Reader(ctx, client, names)
    yield from _changed_tickets(ctx, reader)
    yield from _recycle_bin(ctx, reader)
    yield from reader.optional("conversations", _changed_threads(ctx, reader))
    yield from reader.retry()
    if ctx.sweep or "sweep" in ctx.state:
        yield from sweep(ctx, reader)

    yield Page(streams.PIPELINES, whole(client.pipelines()))
    owners = whole(client.owners(archived=False))
    yield Page(streams.OWNERS, owners)
    yield Page(streams.OWNERS, whole(client.owners(archived=True)))
    yield from reader.optional("conversations", (Page(streams.INBOXES, page) for page, _ in client.inboxes()))
    named = ctx.landed.live_ids(streams.BRANDS)
    wanted = reader.brand_ids | named if ctx.sweep else reader.brand_ids - named
    yield from reader.optional("the names of brands", brand_pages(client, owners, wanted))


def _position(ctx: Context, cursor: Cursor) -> tuple[str | None, datetime]:
    """Where a pass goes on from, and when it first began.

    That instant becomes the watermark, since a record that the pass has left behind may change while it runs.
    """
    if cursor.resume:
        return cursor.resume["after"], datetime.fromisoformat(cursor.resume["began"])
    return None, ctx.http.now()


def _advance(cursor: Cursor, after: str | None, began: datetime) -> None:
    cursor.advance({"after": after, "began": began.isoformat()}, began)


def _changed_tickets(ctx: Context, reader: Reader) -> Iterator[Yield]:
    cursor = ctx.cursor("tickets", _OVERLAP)
    after, began = _position(ctx, cursor)
    for ids in reader.client.changed_ticket_ids(cursor.start, after or "0"):
        yield from reader.tickets(ids, is_backfill=cursor.is_backfill)
        _advance(cursor, ids[-1], began)
    _advance(cursor, None, began)
    cursor.finish(began)


def _recycle_bin(ctx: Context, reader: Reader) -> Iterator[Yield]:
    """Marks the bin's tickets as deleted, and rereads those that have left it, which search may not show."""
    listed = whole(reader.client.recycle_bin())
    binned = set(ids_of(ticket for ticket in listed if ticket.get("archived") is True))
    yield from reader.tickets(sorted(set(ctx.state.get("recycle_bin", ())) - binned))
    yield Gone(streams.TICKETS, binned)
    ctx.state["recycle_bin"] = sorted(binned)


def _changed_threads(ctx: Context, reader: Reader) -> Iterator[Yield]:
    cursor = ctx.cursor("threads", _OVERLAP)
    after, began = _position(ctx, cursor)
    for threads, following in reader.client.threads(after, since=cursor.start):
        # In a backfill, a thread that has landed was read by the run that this one resumes.
        yield from reader.threads(ctx.landed.changed(streams.THREADS, threads) if cursor.is_backfill else threads)
        _advance(cursor, following, began)
    cursor.finish(began)
