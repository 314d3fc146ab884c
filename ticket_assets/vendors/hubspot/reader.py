"""Reads tickets by id, with their contacts, companies, notes, e-mails and threads."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ticket_assets.errors import SourceError
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.http import RefusedError
from ticket_assets.extract.records import Gone, Page, Record, Stream, Yield, dig
from ticket_assets.extract.times import EPOCH, parse_instant
from ticket_assets.vendors.hubspot import properties, streams
from ticket_assets.vendors.hubspot.batches import Batch
from ticket_assets.vendors.hubspot.brands import added_brands
from ticket_assets.vendors.hubspot.client import ANY_ID, Client, HubSpotSettings, chunks, far_ends, ids_of, whole

Context = SyncContext[HubSpotSettings]


class Reader:
    """One sync's reads. A linked object or thread is read once in it, however many tickets share it."""

    def __init__(self, ctx: Context, client: Client, ticket_properties: Sequence[str]) -> None:
        self.ctx = ctx
        self.client = client
        self._properties = ticket_properties
        self._history = properties.with_history(ticket_properties)
        self._read: set[tuple[str, str]] = set()
        self._forbidden: set[str] = set()
        self.brand_ids: set[str] = set()
        """The brands of the tickets that were read."""

        batch = partial(Batch, ctx.children)
        self._links = {
            stream: batch(stream.name, partial(self._linked, stream), partial(self._check_links, stream))
            for stream in (streams.CONTACTS, streams.COMPANIES, streams.NOTES, streams.EMAILS)
        }
        self._threads = batch("threads", self._threads_of, lambda: next(client.threads(ticket_id=ANY_ID)))
        self.profiles = {
            stream: batch(
                f"{stream.name} edits",
                partial(self._objects, stream),
                partial(self._check_objects, stream),
                keys_are_tickets=False,
            )
            for stream in (streams.CONTACTS, streams.COMPANIES)
        }
        self.deletions = batch("deletion", self._gone, self._check_tickets, keys_are_tickets=False)

    def tickets(self, ids: Sequence[str], *, is_backfill: bool = False) -> Iterator[Yield]:
        for chunk in chunks(ids):
            found: dict[str, Record] = {}
            collect = partial(self._collect, found)
            yield from Batch(self.ctx.children, "history", collect, self._check_tickets).read(chunk)
            yield from self._with_children(list(found.values()), is_backfill)

    def retry(self) -> Iterator[Yield]:
        """What earlier runs could not read."""
        yield from self.ctx.children.retry("history", lambda key: self._with_children(self._with_history([key])))
        for batch in (*self._links.values(), self._threads, *self.profiles.values(), self.deletions):
            yield from batch.retry()
        yield from self.ctx.children.retry("messages", self._messages)

    def optional(self, what: str, reading: Iterator[Yield]) -> Iterator[Yield]:
        """Yields `reading`, unless HubSpot forbids it. It is then skipped for the rest of this sync."""
        if what not in self._forbidden:
            with self.ctx.optional(what):
                yield from reading
                return
            self._forbidden.add(what)

    def threads(self, threads: Sequence[Record]) -> Iterator[Yield]:
        for thread in threads:
            ticket_id, thread_id = streams.THREADS.parent_of(thread), str(thread["id"])
            if ticket_id and ("threads", thread_id) not in self._read:
                self._read.add(("threads", thread_id))
                yield from self.ctx.children.read("messages", thread_id, self._messages(thread_id), ticket_id)
            yield Page(streams.THREADS, [thread])

    def _with_history(self, ids: Sequence[str]) -> list[Record]:
        return self.client.read(streams.TICKETS, ids, self._properties, self._history)

    def _collect(self, found: dict[str, Record], ids: Sequence[str]) -> Iterator[Yield]:
        """Reads tickets into `found`. One whose history cannot be read is still added, without it."""
        tickets = []
        try:
            tickets = self._with_history(ids)
        except SourceError:
            if len(ids) == 1:
                tickets = self.client.read(streams.TICKETS, ids, self._properties)
            raise
        finally:
            found.update(zip(ids_of(tickets), tickets, strict=True))
        yield from ()

    def _with_children(self, tickets: Sequence[Record], is_backfill: bool = False) -> Iterator[Yield]:
        ids = ids_of(tickets)
        self.brand_ids |= added_brands(tickets)
        yield from self._links[streams.CONTACTS].read(ids)
        yield from self._links[streams.COMPANIES].read(ids)
        yield from self.optional("notes", self._links[streams.NOTES].read(ids))
        yield from self.optional("logged e-mails", self._links[streams.EMAILS].read(ids))
        # Linking a thread, or marking it as spam, does not bring it back to the list of changed threads.
        # A backfill lists every thread anyway, but only from `start_date`.
        unlisted = [ticket for ticket in tickets if not is_backfill or self._predates_start(ticket)]
        for ticket_id in ids_of(self.ctx.landed.changed(streams.TICKETS, unlisted)):
            yield from self.optional("conversations", self._threads.read([ticket_id]))
        yield Page(streams.TICKETS, tickets)

    def _predates_start(self, ticket: Record) -> bool:
        return (parse_instant(ticket.get("createdAt")) or EPOCH) < (self.ctx.start_date or EPOCH)

    def _gone(self, ids: Sequence[str]) -> Iterator[Yield]:
        yield Gone(streams.TICKETS, set(ids) - set(ids_of(self.client.read(streams.TICKETS, ids, ["hs_object_id"]))))

    def _linked(self, stream: Stream, ticket_ids: Sequence[str]) -> Iterator[Yield]:
        links, unlinked = self.client.associations(ticket_ids, stream)
        yield from self._objects(stream, far_ends(links))
        yield Page(streams.ASSOCIATIONS, links)
        yield Gone(streams.ASSOCIATIONS, [streams.association_id(key, stream.name) for key in unlinked])

    def _objects(self, stream: Stream, ids: Iterable[str]) -> Iterator[Yield]:
        unread = sorted({key for key in ids if (stream.name, key) not in self._read})
        wanted = properties.of_linked(stream, self.ctx.settings.account_id_field)
        records = self.client.read(stream, unread, wanted)
        if stream is streams.CONTACTS:
            employers = (dig(contact, "properties.associatedcompanyid") for contact in records)
            yield from self._objects(streams.COMPANIES, map(str, filter(None, employers)))
        yield Page(stream, records)
        if stream is streams.CONTACTS:
            # Asked for alone, a merged contact answers with its survivor.
            missing = sorted(set(unread) - set(ids_of(records)))
            yield Gone(stream, [key for key in missing if not self.client.read(stream, [key], wanted)])
        self._read.update((stream.name, key) for key in unread)

    def _threads_of(self, ticket_ids: Sequence[str]) -> Iterator[Yield]:
        for ticket_id in ticket_ids:
            yield from self.threads(whole(self.client.threads(ticket_id=ticket_id)))

    def _messages(self, thread_id: str) -> Iterator[Yield]:
        try:
            messages = whole(self.client.messages(thread_id))
        except RefusedError as error:
            if error.status != 404:  # deleted since it was listed
                raise
            return
        if messages:
            yield from self.ctx.snapshot(streams.MESSAGES, messages, thread_id, of_ticket=True)

    def _check_tickets(self) -> None:
        self._with_history([ANY_ID])

    def _check_links(self, stream: Stream) -> None:
        self.client.associations([ANY_ID], stream)
        self._check_objects(stream)

    def _check_objects(self, stream: Stream) -> None:
        self.client.read(stream, [ANY_ID], ["hs_object_id"])
        if stream is streams.CONTACTS:  # their employers are read with them
            self._check_objects(streams.COMPANIES)
