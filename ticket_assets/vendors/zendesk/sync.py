"""One Zendesk sync: tickets and their history, then the people and settings that they refer to."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from ticket_assets.extract.http import RefusedError, listed
from ticket_assets.extract.records import Gone, Page, Record, Stream, Yield, dig
from ticket_assets.extract.times import EPOCH, epoch_seconds, parse_instant
from ticket_assets.vendors.zendesk import streams
from ticket_assets.vendors.zendesk.client import API, METRIC_EVENT_PARAMS, Context, export_pages, list_pages, whole_list
from ticket_assets.vendors.zendesk.crowds import Crowds
from ticket_assets.vendors.zendesk.histories import audits, metric_events

_OVERLAP = timedelta(minutes=10)
_METRIC_EVENT_OVERLAP = timedelta(hours=1)  # they are written up to half an hour late
_SURVEY_EDIT_WINDOW = timedelta(days=29)
_EXPORT_REFUSED = (403, 404, 410)
_TICKET_PARAMS = {"include": "metric_sets", "support_type_scope": "all"}
_REWRITES = ("CommentRedactionEvent", "CommentPrivacyChange")


def sync(ctx: Context) -> Iterator[Yield]:
    """People come after tickets, so that the author of every loaded comment is loaded too."""
    try:
        yield from _exported_tickets(ctx)
        yield from _exported_events(ctx)
        yield from _exported(ctx, streams.USERS, "users/cursor")
        yield from _exported(ctx, streams.ORGANIZATIONS, "organizations")
    except RefusedError as error:
        if error.status not in _EXPORT_REFUSED:
            raise
        yield from _listed_instead(ctx)
    else:
        with ctx.optional("SLA events"):
            yield from _exported(ctx, streams.METRIC_EVENTS, "ticket_metric_events", METRIC_EVENT_PARAMS)
    yield from _small_lists(ctx)


def _exported(ctx: Context, stream: Stream, path: str, params: dict[str, Any] | None = None) -> Iterator[Yield]:
    is_history = stream is streams.METRIC_EVENTS
    overlap = _METRIC_EVENT_OVERLAP if is_history else _OVERLAP
    cursor = ctx.cursor(stream.name, overlap, whole_history=not is_history)
    crowds = Crowds(ctx, stream)
    for body, position, crowded_second in export_pages(ctx.http, path, stream.name, cursor, params):
        records = body[stream.name]
        yield Page(stream, records)
        yield from crowds.read(crowded_second, overlap)
        cursor.advance(position, *map(stream.updated_at_of, records))
    cursor.finish(ctx.http.now())


def _exported_tickets(ctx: Context) -> Iterator[Yield]:
    cursor = ctx.cursor("tickets", _OVERLAP)
    for body, position, _ in export_pages(ctx.http, "tickets/cursor", "tickets", cursor, _TICKET_PARAMS):
        tickets = body["tickets"]
        special = [ticket for ticket in tickets if _is_merged(ticket) or _predates_start(ctx, ticket)]
        for ticket in ctx.landed.changed(streams.TICKETS, special):
            yield from audits(ctx, ticket["id"])
            if _predates_start(ctx, ticket):
                yield from metric_events(ctx, ticket["id"])
        for stream in (streams.EVENTS, streams.METRIC_EVENTS):
            yield from Crowds(ctx, stream).read_latecomers(tickets)
        yield from streams.side_loads(streams.TICKETS, body)
        yield Page(streams.TICKETS, tickets)
        cursor.advance(position, *map(streams.TICKETS.updated_at_of, tickets))
    cursor.finish(ctx.http.now())


def _is_merged(ticket: Record) -> bool:
    """Only the audit names the survivor."""
    return "closed_by_merge" in (ticket.get("tags") or [])


def _predates_start(ctx: Context, ticket: Record) -> bool:
    """The event exports begin at `start_date`, so they lack such a ticket's first reply."""
    return (parse_instant(ticket.get("created_at")) or EPOCH) < (ctx.start_date or EPOCH)


def _exported_events(ctx: Context) -> Iterator[Yield]:
    cursor = ctx.cursor("ticket_events", _OVERLAP)
    # A comment that was rewritten before we first read any arrives already rewritten.
    began = datetime.fromisoformat(ctx.state.setdefault("events_first_read_at", ctx.http.now().isoformat()))
    pages = export_pages(ctx.http, "ticket_events", "ticket_events", cursor, {"include": "comment_events"})
    crowds = Crowds(ctx, streams.EVENTS)
    for body, position, crowded_second in pages:
        events = body["ticket_events"]
        recent = [event for event in events if (streams.EVENTS.updated_at_of(event) or began) >= began]
        rewrites = ctx.landed.changed(streams.EVENTS, [event for event in recent if _may_rewrite(event)])
        for ticket_id in {event["ticket_id"] for event in rewrites if event.get("ticket_id")}:
            yield from audits(ctx, ticket_id)
        yield Page(streams.EVENTS, events)
        yield from crowds.read(crowded_second, _OVERLAP)
        cursor.advance(position, *map(streams.EVENTS.updated_at_of, events))
    cursor.finish(ctx.http.now())


def _may_rewrite(event: Record) -> bool:
    """A redaction rewrites an old comment, and making one private leaves an update with no children."""
    children = event.get("child_events") or []
    return not children or any(dig(child, "event_type") in _REWRITES for child in children)


def _listed_instead(ctx: Context) -> Iterator[Yield]:
    """List every ticket on every run: `updated_at` misses system updates, so no watermark is safe here."""
    ctx.warn(
        "Zendesk refused an incremental export, so tickets were read from its list endpoints. These leave out "
        "archived tickets (closed about 120 days ago) and cost two calls for each changed ticket. "
        "Sign in as an admin to use the exports."
    )
    cursor = ctx.cursor("listed_tickets", _OVERLAP)
    for body, after in list_pages(ctx.http, "tickets", {"include": "metric_sets", "sort": "id"}, after=cursor.resume):
        tickets = [ticket for ticket in listed(body, "tickets") if _changed_since_start(ctx, ticket)]
        for ticket in ctx.landed.changed(streams.TICKETS, tickets):
            yield from audits(ctx, ticket["id"])
            yield from metric_events(ctx, ticket["id"])
            yield Page(streams.TICKETS, [ticket])
        yield from streams.side_loads(streams.TICKETS, body)
        cursor.advance(after, *map(streams.TICKETS.updated_at_of, tickets))
    with ctx.optional("deleted tickets"):
        for body, _ in list_pages(ctx.http, "deleted_tickets", lane="deleted"):
            yield Gone(streams.TICKETS, _ids(listed(body, "deleted_tickets")))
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
        yield Page(streams.GROUPS, whole_list(http, "groups", "groups", {"exclude_deleted": "false"}))
    with ctx.optional("ticket fields"):
        yield from ctx.snapshot(streams.FIELDS, whole_list(http, "ticket_fields", "ticket_fields"))
    with ctx.optional("custom statuses"):
        yield Page(streams.STATUSES, listed(http.get(f"{API}/custom_statuses"), "custom_statuses"))
    with ctx.optional("SLA policies"):
        yield from ctx.snapshot(streams.POLICIES, listed(http.get(f"{API}/slas/policies"), "sla_policies"))
    with ctx.optional("business hours"):
        schedules = listed(http.get(f"{API}/business_hours/schedules"), "schedules")
        yield from ctx.snapshot(streams.SCHEDULES, schedules)
        for schedule_id in _ids(schedules):
            # Past holidays may be left out unless a range is asked for.
            body = http.get(f"{API}/business_hours/schedules/{schedule_id}/holidays", {"start_date": "2000-01-01"})
            yield from ctx.snapshot(streams.HOLIDAYS, listed(body, "holidays"), schedule_id)
    with ctx.optional("survey responses"):
        yield from _surveys(ctx)
    if ctx.sweep and not ctx.start_date:
        with ctx.optional("the ticket count"):
            count = dig(http.get(f"{API}/tickets/count"), "count.value")
            if isinstance(count, int):
                ctx.report_total(count)


def _surveys(ctx: Context) -> Iterator[Yield]:
    """Answers can be edited for 28 days, and the list filters only on creation."""
    cursor = ctx.cursor("survey_responses", _SURVEY_EDIT_WINDOW)
    started = ctx.http.now()
    params = {"page[size]": 50, "filter[created_at_start]": epoch_seconds(cursor.start) * 1000}
    for body, after in list_pages(ctx.http, "guide/survey_responses", params, after=cursor.resume):
        yield Page(streams.SURVEYS, listed(body, "survey_responses"))
        cursor.advance(after, started)
    cursor.finish(started)
