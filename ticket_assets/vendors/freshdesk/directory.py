"""The people, companies and settings that tickets refer to."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from ticket_assets.extract.cursor import Cursor
from ticket_assets.extract.deletions import deleted_people
from ticket_assets.extract.http import Http, RefusedError
from ticket_assets.extract.records import Page, Record, Stream, Yield, dig
from ticket_assets.extract.times import EPOCH, iso, parse_instant
from ticket_assets.vendors.freshdesk import streams
from ticket_assets.vendors.freshdesk.client import OVERLAP, Context, as_list, get, is_switched_off, pages, whole_list

CONTACT_STATES = {"contacts": None, "blocked_contacts": "blocked", "deleted_contacts": "deleted"}
"""The `state` filter of each contact list, by the name of its cursor."""
NAME_LISTS = (streams.PRODUCTS, streams.EMAIL_CONFIGS, streams.FORMS)
"""The lists that only give names to ids on tickets."""

_COMPANIES_KEEP_FOR = timedelta(hours=6)
_REPORTED_LAST_PAGES = (499, 500)


def directory(ctx: Context) -> Iterator[Yield]:
    yield from ctx.snapshot(streams.AGENTS, whole_list(ctx.http, "agents"))
    listed: set[str | None] = set()
    for name, state in CONTACT_STATES.items():
        for page in _contacts(ctx, name, state):
            listed.update(map(streams.CONTACTS.id_of, page.records) if isinstance(page, Page) else ())
            yield page
    if ctx.sweep:  # it has sent the lists back to their beginning
        yield from deleted_people(ctx, streams.CONTACTS, listed, lambda key: get(ctx.http, f"contacts/{key}"))
    with ctx.optional("companies"):
        yield from _companies(ctx)
    for stream in (streams.GROUPS, streams.POLICIES, streams.HOURS):
        with ctx.optional(stream.name):
            yield from ctx.snapshot(stream, whole_list(ctx.http, stream.name))
    with ctx.optional("ticket fields"):
        yield from _fields(ctx)
    for stream in NAME_LISTS:
        with ctx.optional(stream.name.replace("_", " ")):
            yield Page(stream, names(ctx.http, stream))


def names(http: Http, stream: Stream) -> list[Record]:
    """One of `NAME_LISTS`. It is empty on a plan without the feature, where no ticket can refer to it."""
    try:
        if stream is streams.FORMS:
            return as_list(get(http, "ticket-forms"), "ticket-forms")  # it has no pages
        return whole_list(http, stream.name)
    except RefusedError as error:
        if is_switched_off(error):
            return []
        raise


def unordered(
    ctx: Context, stream: Stream, path: str, params: Mapping[str, str | None], cursor: Cursor, lane: str | None = None
) -> Iterator[Yield]:
    """Reads a list that is not sorted by time. Its watermark is therefore the time at which the pass began."""
    number, began = cursor.resume or (0, iso(ctx.http.now()))
    try:
        for records, read in pages(ctx.http, path, params, first=number + 1, lane=lane):
            yield Page(stream, records)
            number = read
            cursor.advance((number, began), parse_instant(began))
    except RefusedError as error:
        if error.status != 400 or number < 2:
            raise
        ctx.warn(f"Freshdesk refused to list {stream.name} past page {number}. Import the rest from an export.")
    else:
        if number in _REPORTED_LAST_PAGES:
            ctx.warn(f"Freshdesk's list of {stream.name} ended at page {number}, where it may have been cut short.")
    cursor.finish(ctx.http.now())


def _contacts(ctx: Context, name: str, state: str | None) -> Iterator[Yield]:
    """Reads changed contacts. Public clients disagree on the filter's name, so both are tried."""
    cursor = ctx.cursor(name, OVERLAP, whole_history=True)
    since = iso(cursor.start) if cursor.start > EPOCH else None

    def read(bound: str) -> Iterator[Yield]:
        return unordered(ctx, streams.CONTACTS, "contacts", {"state": state, bound: since}, cursor, "contacts")

    try:
        yield from read("updated_since")
    except RefusedError as error:
        if error.status != 400:
            raise
        yield from read("_updated_since")


def _companies(ctx: Context) -> Iterator[Yield]:
    """Reads all companies, but only every few hours, since the list has no filter on time."""
    now = ctx.http.now()
    if now - (parse_instant(ctx.state.get("companies_read_at")) or EPOCH) >= _COMPANIES_KEEP_FOR or ctx.since:
        for records, _ in pages(ctx.http, "companies"):
            yield Page(streams.COMPANIES, records)
        ctx.state["companies_read_at"] = iso(now)


def _fields(ctx: Context) -> Iterator[Yield]:
    fields = ctx.landed.identified(streams.FIELDS, ticket_fields(ctx.http))
    yield from ctx.snapshot(streams.FIELDS, fields)
    for field in fields:
        if field.get("type") == "default_status":
            with ctx.optional("the statuses' SLA timer flags"):
                yield Page(streams.STATUSES, statuses(ctx.http, field))


def ticket_fields(http: Http) -> list[Record]:
    return as_list(get(http, "ticket_fields"), "ticket_fields")


def statuses(http: Http, status_field: Record) -> list[Record]:
    choices = dig(get(http, f"admin/ticket_fields/{status_field['id']}"), "choices")
    return choices if isinstance(choices, list) else []
