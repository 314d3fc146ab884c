"""One conversation's past, for when the event feed has not told it."""

from collections.abc import Generator, Iterator, Sequence
from datetime import timedelta

from ticket_assets.extract.http import RefusedError
from ticket_assets.extract.records import Page, Record
from ticket_assets.extract.times import iso, parse_instant
from ticket_assets.vendors.front.client import Context, whole_list
from ticket_assets.vendors.front.streams import COMMENTS, EVENTS, MESSAGES, REDIRECTS

_AT_CREATION = timedelta(seconds=10)


def hold_opening(events: Sequence[Record], conversation: Record) -> bool:
    """Whether these events include the one that began the conversation."""
    created_at = parse_instant(conversation.get("created_at"))
    openers = ("comment",) if conversation.get("type") in ("discussion", "task") else ("inbound", "outbound")
    return created_at is not None and any(
        (emitted_at := EVENTS.updated_at_of(event)) and emitted_at <= created_at + _AT_CREATION
        for event in events
        if event.get("type") in openers and EVENTS.parent_of(event) == conversation["id"]
    )


def news(ctx: Context, events: Sequence[Record]) -> list[Record]:
    """Drops known events that differ only in their embedded conversation, which a merge or later change rewrites."""
    known = ctx.landed.latest(EVENTS, [key for event in events if (key := EVENTS.id_of(event))])
    return [
        event
        for event in events
        if (earlier := known.get(EVENTS.id_of(event) or "")) is None
        or (
            earlier.get("target") != ctx.screened(EVENTS, event).get("target")
            and EVENTS.parent_of(earlier) == EVENTS.parent_of(event)
        )
    ]


def read_history(
    ctx: Context, conversation: Record, *, with_messages: bool = False
) -> Generator[Page, None, list[Record]]:
    """Yields what is new, and returns all its events. Imported messages, and those of long ago, may have none."""
    key = conversation["id"]
    path = f"/conversations/{key}"
    events: list[Record] = []
    unread = ctx.state.setdefault("unread", {})
    try:
        events = whole_list(ctx.http, f"{path}/events", "events:*")
        yield Page(EVENTS, news(ctx, events), key)
        if with_messages or not hold_opening(events, conversation):
            yield Page(MESSAGES, whole_list(ctx.http, f"{path}/messages", "messages"), key)
            yield Page(COMMENTS, whole_list(ctx.http, f"{path}/comments", "comments"), key)
        unread.pop(key, None)
    except RefusedError as error:
        if error.status == 403:
            unread[key] = True
            ctx.warn(
                "Front forbade the history of some conversations. Grant `messages:read` and `comments:read`, and "
                "access to their inboxes; each sweep tries them again."
            )
        elif error.status != 404:  # the sweep decides whether it is deleted
            yield from redirect(ctx, key, error)
    return events


def redirect(ctx: Context, key: str, error: RefusedError) -> Iterator[Page]:
    """A merged id answers 301. Following it would file the survivor's messages under the loser."""
    location = error.reply.headers.get("Location") or ""
    survivor = location.partition("/conversations/")[2].partition("?")[0].partition("/")[0]
    if error.status != 301 or survivor in ("", key):
        raise error
    yield Page(REDIRECTS, [{"id": key, "survivor_id": survivor, "found_at": iso(ctx.http.now())}])
