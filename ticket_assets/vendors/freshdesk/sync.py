"""One Freshdesk sync."""

from collections.abc import Iterator

from ticket_assets.extract.records import Yield
from ticket_assets.vendors.freshdesk.archive import archived_tickets
from ticket_assets.vendors.freshdesk.client import Context, require_full_access
from ticket_assets.vendors.freshdesk.directory import directory
from ticket_assets.vendors.freshdesk.ratings import ratings
from ticket_assets.vendors.freshdesk.sweep import begin_sweep, finish_sweep
from ticket_assets.vendors.freshdesk.tickets import listed_tickets, retry_associations, retry_conversations


def sync(ctx: Context) -> Iterator[Yield]:
    """Reads tickets and then people, so that the author of every loaded message is loaded too."""
    require_full_access(ctx.http)
    if ctx.sweep and "sweep" not in ctx.state:
        begin_sweep(ctx)
    yield from listed_tickets(ctx)
    if ctx.settings.read_archive:
        with ctx.optional("archived tickets, so those closed over about 120 days before the first sync are missing"):
            yield from archived_tickets(ctx)
    if "sweep" in ctx.state:
        yield from finish_sweep(ctx)
    yield from retry_conversations(ctx)
    yield from retry_associations(ctx)
    yield from directory(ctx)
    yield from ratings(ctx)
