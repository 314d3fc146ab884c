"""One ticket's whole history, for what the exports leave out."""

from collections.abc import Iterator
from typing import Any

from ticket_assets.extract.http import RefusedError
from ticket_assets.extract.records import Page, Yield, dig
from ticket_assets.vendors.zendesk import streams
from ticket_assets.vendors.zendesk.client import API, Context, whole_list


def audits(ctx: Context, ticket_id: Any) -> Iterator[Yield]:
    try:
        yield Page(streams.AUDITS, whole_list(ctx.http, f"tickets/{ticket_id}/audits", "audits"), str(ticket_id))
    except RefusedError as error:
        if error.status != 404:  # a deleted ticket has no history to read
            raise


def metric_events(ctx: Context, ticket_id: Any) -> Iterator[Yield]:
    try:
        body = ctx.http.get(f"{API}/tickets/{ticket_id}", {"include": "metric_events"})
    except RefusedError as error:
        if error.status != 404:
            raise
        return
    by_metric = dig(body, "ticket.metric_events") or {}
    yield Page(streams.METRIC_EVENTS, [event for events in by_metric.values() for event in events], str(ticket_id))
