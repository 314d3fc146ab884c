"""One Zendesk sync: tickets and their history, then the people and settings that they refer to."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from ticket_assets.extract.cursor import Cursor
from ticket_assets.extract.http import RefusedError, listed
from ticket_assets.extract.records import Gone, Page, Record, Stream, Yield, dig
from ticket_assets.extract.times import EPOCH, parse_instant
from ticket_assets.vendors.zendesk import endpoints, streams
from ticket_assets.vendors.zendesk.client import Context, Export, export_pages, list_pages
from ticket_assets.vendors.zendesk.histories import audits, metric_events, retry_histories
from ticket_assets.vendors.zendesk.same_second import OverflowReader
from ticket_assets.vendors.zendesk.surveys import survey_responses
from ticket_assets.vendors.zendesk.transcripts import has_transcript, retry_transcripts, transcript

_OVERLAP = timedelta(minutes=10)
_METRIC_EVENT_OVERLAP = timedelta(hours=1)  # they are written up to half an hour late
_REWRITES = ("CommentRedactionEvent", "CommentPrivacyChange")


def sync(ctx: Context) -> Iterator[Yield]:
    """Reads tickets and then people, so that the author of every loaded comment is loaded too."""
    yield from retry_histories(ctx)
    yield from retry_transcripts(ctx)
    try:
        yield from _exported_tickets(ctx)
        yield from _exported_events(ctx)
        yield from _exported(ctx, endpoints.USER_EXPORT)
        yield from _exported(ctx, endpoints.ORGANIZATION_EXPORT)
    except RefusedError as error:
        if error.status not in endpoints.EXPORT_REFUSED:
            raise
        yield from _listed_instead(ctx)
    else:
        with ctx.optional("SLA events"):
            yield from _exported(ctx, endpoints.METRIC_EVENT_EXPORT)
    yield from _small_lists(ctx)


def _records(ctx: Context, stream: Stream, body: Any) -> list[Record]:
    return ctx.landed.identified(stream, listed(body, stream.name))


def _exported(ctx: Context, export: Export) -> Iterator[Yield]:
    stream = export.stream
    is_history = stream is streams.METRIC_EVENTS
    overlap = _METRIC_EVENT_OVERLAP if is_history else _OVERLAP
    cursor = ctx.cursor(stream.name, overlap, whole_history=not is_history)
    overflows = OverflowReader(ctx, stream)
    for body, position, full_second in export_pages(ctx.http, export, cursor):
        records = _records(ctx, stream, body)
        yield Page(stream, records)
        yield from overflows.read(full_second, overlap)
        cursor.advance(position, *map(stream.updated_at_of, records))
    cursor.finish(ctx.http.now())


def _exported_tickets(ctx: Context) -> Iterator[Yield]:
    cursor = ctx.cursor("tickets", _OVERLAP)
    for body, position, _ in export_pages(ctx.http, endpoints.TICKET_EXPORT, cursor):
        tickets = _records(ctx, streams.TICKETS, body)
        for stream in (streams.EVENTS, streams.METRIC_EVENTS):
            yield from OverflowReader(ctx, stream).read_late_tickets(tickets)
        yield from streams.side_loads(streams.TICKETS, body)
        yield from _after_their_children(ctx, tickets)
        cursor.advance(position, *map(streams.TICKETS.updated_at_of, tickets))
    cursor.finish(ctx.http.now())


def _after_their_children(ctx: Context, tickets: Sequence[Record]) -> Iterator[Yield]:
    """Yields each ticket that needs calls of its own right after them, so that a resumed page repeats none."""
    special = [t for t in tickets if _is_merged(t) or _predates_start(ctx, t) or has_transcript(ctx, t)]
    changed = set(_ids(ctx.landed.changed(streams.TICKETS, special)))
    done = 0
    for place, (key, ticket) in enumerate(zip(_ids(tickets), tickets, strict=True), start=1):
        if key in changed and (_is_merged(ticket) or _predates_start(ctx, ticket)):
            yield from audits(ctx, key)
        if key in changed and _predates_start(ctx, ticket):
            yield from metric_events(ctx, key)
        yield from _transcript(ctx, ticket, is_changed=key in changed)
        if key in changed:
            yield Page(streams.TICKETS, tickets[done:place])
            done = place
    yield Page(streams.TICKETS, tickets[done:])


def _transcript(ctx: Context, ticket: Record, *, is_changed: bool) -> Iterator[Yield]:
    """That of a changed ticket or, under `--since`, of any."""
    if (is_changed or ctx.since) and has_transcript(ctx, ticket):
        yield from transcript(ctx, ticket)


def _is_merged(ticket: Record) -> bool:
    """Whether the ticket was merged into another. Its audits are then read, since only they name the survivor."""
    return isinstance(tags := ticket.get("tags"), list) and "closed_by_merge" in tags


def _predates_start(ctx: Context, ticket: Record) -> bool:
    """Whether the ticket is older than `start_date`, so that the event exports lack its first reply."""
    return (parse_instant(ticket.get("created_at")) or EPOCH) < (ctx.start_date or EPOCH)


def _exported_events(ctx: Context) -> Iterator[Yield]:
    _go_back_for_ai_agents(ctx)
    cursor = ctx.cursor("ticket_events", _OVERLAP)
    # A comment that was rewritten before we first read any arrives already rewritten.
    began = datetime.fromisoformat(ctx.state.setdefault("events_first_read_at", ctx.http.now().isoformat()))
    overflows = OverflowReader(ctx, streams.EVENTS)
    for body, position, full_second in export_pages(ctx.http, endpoints.EVENT_EXPORT, cursor):
        events = _records(ctx, streams.EVENTS, body)
        recent = [event for event in events if (streams.EVENTS.updated_at_of(event) or began) >= began]
        rewrites = ctx.landed.changed(streams.EVENTS, [event for event in recent if _may_rewrite(event)])
        for ticket_id in sorted({key for event in rewrites if (key := streams.EVENTS.parent_of(event))}):
            yield from audits(ctx, ticket_id)
        yield Page(streams.EVENTS, events)
        yield from overflows.read(full_second, _OVERLAP)
        cursor.advance(position, *map(streams.EVENTS.updated_at_of, events))
    cursor.finish(ctx.http.now())


def _go_back_for_ai_agents(ctx: Context) -> None:
    """Rewinds the event cursor, once, if an older release read events without AI agents' tickets."""
    name = streams.EVENTS.name
    if name in ctx.state["cursors"] and not ctx.state.get("events_include_ai_agents"):
        theirs = endpoints.EVENT_EXPORT._replace(params={"support_type_scope": "ai_agent"})
        from_the_start = Cursor({}, overlap=_OVERLAP, start_date=ctx.start_date, since=None)
        events = next(export_pages(ctx.http, theirs, from_the_start)).body[name]
        if first := min(filter(None, map(streams.EVENTS.updated_at_of, events)), default=None):
            ctx.state["cursors"][name].pop("pass", None)
            replace(ctx, since=first).cursor(name, _OVERLAP)
    ctx.state["events_include_ai_agents"] = True


def _may_rewrite(event: Record) -> bool:
    """Whether an update may have redacted an old comment or made it private, so that audits must be reread.

    Making one private leaves an update with no children. So does applying an SLA or sending a notice, but no person
    makes those updates.
    """
    children = event.get("child_events")
    if isinstance(children, list) and children:
        return any(dig(child, "event_type") in _REWRITES for child in children)
    return str(event.get("updater_id")) != "-1" and event.get("via") not in ("SLA", "Rule")


def _listed_instead(ctx: Context) -> Iterator[Yield]:
    """The fallback when exports are refused. It lists every ticket, since `updated_at` misses system updates."""
    ctx.warn(
        "Zendesk refused an incremental export, so tickets were read from its list endpoints. These leave out "
        "archived tickets (closed about 120 days ago) and AI agents' tickets, and cost two calls for each changed "
        "ticket. Sign in as an admin to use the exports."
    )
    cursor = ctx.cursor("listed_tickets", _OVERLAP)
    for body, after in endpoints.ticket_pages(ctx.http, cursor.resume):
        tickets = [ticket for ticket in _records(ctx, streams.TICKETS, body) if _changed_since_start(ctx, ticket)]
        changed = set(_ids(ctx.landed.changed(streams.TICKETS, tickets)))
        for key, ticket in zip(_ids(tickets), tickets, strict=True):
            yield from _transcript(ctx, ticket, is_changed=key in changed)
            if key in changed:
                yield from audits(ctx, key)
                yield from metric_events(ctx, key)
                yield Page(streams.TICKETS, [ticket])
        yield from streams.side_loads(streams.TICKETS, body)
        cursor.advance(after, *map(streams.TICKETS.updated_at_of, tickets))
    with ctx.optional("deleted tickets"):
        for body, _ in endpoints.deleted_ticket_pages(ctx.http):
            yield Gone(streams.TICKETS, _ids(_records(ctx, streams.DELETED_TICKETS, body)))
    for stream in (streams.USERS, streams.ORGANIZATIONS):
        for body, _ in list_pages(ctx.http, stream.name):
            yield Page(stream, listed(body, stream.name))
    cursor.finish(ctx.http.now())


def _changed_since_start(ctx: Context, ticket: Record) -> bool:
    start = ctx.start_date or EPOCH
    return (streams.TICKETS.updated_at_of(ticket) or start) >= min(start, ctx.since or start)


def _ids(records: Sequence[Record]) -> list[str]:
    return [str(record["id"]) for record in records]


def _small_lists(ctx: Context) -> Iterator[Yield]:
    http = ctx.http
    with ctx.optional("groups"):
        yield Page(streams.GROUPS, endpoints.groups(http))
    with ctx.optional("brands"):
        yield from _if_renamed(ctx, streams.BRANDS, endpoints.brands(http))
    with ctx.optional("ticket forms"):
        yield from _if_renamed(ctx, streams.FORMS, endpoints.ticket_forms(http))
    with ctx.optional("ticket fields"):
        yield from ctx.snapshot(streams.FIELDS, endpoints.ticket_fields(http))
    with ctx.optional("custom statuses"):
        yield Page(streams.STATUSES, endpoints.custom_statuses(http))
    with ctx.optional("SLA policies"):
        yield from ctx.snapshot(streams.POLICIES, endpoints.sla_policies(http))
    with ctx.optional("business hours"):
        schedules = ctx.landed.identified(streams.SCHEDULES, endpoints.schedules(http))
        yield from ctx.snapshot(streams.SCHEDULES, schedules)
        for schedule_id in _ids(schedules):
            yield from ctx.children.read("holidays", schedule_id, _holidays(ctx, schedule_id), None)
        yield from ctx.children.retry("holidays", partial(_holidays, ctx))
    with ctx.optional("survey responses"):
        yield from survey_responses(ctx)
    if ctx.sweep and not ctx.start_date:
        with ctx.optional("the ticket count"):
            if isinstance(count := endpoints.ticket_count(http), int):
                ctx.report_total(count)


def _if_renamed(ctx: Context, stream: Stream, records: Sequence[Record]) -> Iterator[Yield]:
    """Yields a list of which only the names are used, unless it has those of the last sync. That saves a query."""
    names = zlib.crc32(ascii([(dig(record, "id"), dig(record, "name")) for record in records]).encode())
    if ctx.sweep or ctx.state.get(f"{stream.name}_checksum") != names:
        yield Page(stream, records)
        ctx.state[f"{stream.name}_checksum"] = names


def _holidays(ctx: Context, schedule_id: str) -> Iterator[Yield]:
    with ctx.optional("holidays"):
        yield from ctx.snapshot(streams.HOLIDAYS, endpoints.holidays(ctx.http, schedule_id), schedule_id)
