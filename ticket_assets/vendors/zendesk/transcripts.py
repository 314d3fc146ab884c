"""The messages of messaging and chat tickets, which are not comments and so are in no export."""

from collections.abc import Iterator
from functools import partial

from ticket_assets.extract.http import RefusedError, listed
from ticket_assets.extract.records import Page, Record, Yield, dig
from ticket_assets.vendors.zendesk import endpoints
from ticket_assets.vendors.zendesk.client import Context
from ticket_assets.vendors.zendesk.streams import CONVERSATION_LOG, TICKETS

_CHANNELS = ("native_messaging", "chat", "whatsapp", "instagram_dm")  # as in the macro `zendesk_is_messaging`
_WHAT = "messaging transcripts"


def is_messaging(ticket: Record) -> bool:
    channel = str(dig(ticket, "via.channel"))
    return ticket.get("from_messaging_channel") is True or channel in _CHANNELS or channel.startswith("sunshine")


def has_transcript(ctx: Context, ticket: Record) -> bool:
    return ctx.settings.read_transcripts and is_messaging(ticket) and ticket.get("status") != "deleted"


def transcript(ctx: Context, ticket: Record) -> Iterator[Yield]:
    ticket_id = str(ticket["id"])
    return ctx.children.read("transcripts", ticket_id, _messages(ctx, ticket_id, ticket), ticket_id)


def retry_transcripts(ctx: Context) -> Iterator[Yield]:
    return ctx.children.retry("transcripts", partial(_messages, ctx))


def _receipt(ticket: Record) -> Record:
    """Our own entry in a log, dated as the version of the ticket that the log was read for.

    Unchanged messages do not land again, so nothing else tells a log that is up to date from one no longer read.
    """
    version = TICKETS.updated_at_of(ticket)
    return {"id": "_read", "created_at": version.isoformat() if version else None}


def _messages(ctx: Context, ticket_id: str, ticket: Record | None = None) -> Iterator[Yield]:
    """Yields the whole log or none of it, less its comments. Once refused, it is not asked for again in this sync."""
    if not ctx.settings.read_transcripts or any(said.startswith(f"Skipped {_WHAT}") for said in ctx.warnings):
        return
    with ctx.optional(_WHAT):
        try:
            events = [e for body, _ in endpoints.log_pages(ctx.http, ticket_id) for e in listed(body, "events")]
        except RefusedError as error:
            if error.status != 404:  # the ticket has just been deleted
                raise
        else:
            messages = [event for event in events if dig(event, "type") != "Comment"]
            ticket = ticket or ctx.landed.latest(TICKETS, [ticket_id]).get(ticket_id, {})
            yield Page(CONVERSATION_LOG, [*messages, _receipt(ticket)], ticket_id)
