"""What `doctor` asks of HubSpot."""

from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import Record, Stream, dig, records_with_id
from ticket_assets.extract.times import EPOCH
from ticket_assets.vendors.hubspot import properties, streams
from ticket_assets.vendors.hubspot.brands import added_brands, brand_pages
from ticket_assets.vendors.hubspot.client import ANY_ID, BATCH, Client, HubSpotSettings, far_ends, ids_of, whole

_SYNCED_ID = "salesforceaccountid"


def check_access(probe: Probe[HubSpotSettings]) -> None:
    client = Client(probe.http, probe.settings.api_version, records_with_id)
    chosen = probe.settings.account_id_field
    brand_ids: set[str] = set()

    def sample(entity: str, records: list[Record], names: list[str]) -> None:
        probe.sample(entity, ({name: dig(record, f"properties.{name}") for name in names} for record in records))

    def tickets(definitions: list[Record]) -> None:
        names, _ = properties.of_tickets(definitions, chosen)
        records = client.read(streams.TICKETS, ticket_ids, names, properties.with_history(names))
        sample("ticket", records, names)
        brand_ids.update(added_brands(records))
        next(client.live_tickets())
        next(client.recycle_bin())

    def linked(stream: Stream, *more_names: str) -> list[Record]:
        links, _ = client.associations(ticket_ids, stream)
        ids = list(dict.fromkeys(far_ends(links)))[:BATCH] or [ANY_ID]
        return client.read(stream, ids, sorted({*properties.of_linked(stream, chosen), *more_names}))

    def conversations() -> None:
        next(client.inboxes())
        next(client.threads())
        next(client.threads(ticket_id=ticket_ids[0]))
        threads, _ = next(client.threads(since=EPOCH))
        for thread_id in ids_of(threads[:1]):
            next(client.messages(thread_id))

    definitions = probe.read("ticket properties", whole, client.definitions())
    found, answer = probe.read("tickets", client.search, EPOCH) or ([], None)
    ticket_ids = found[:BATCH] or [ANY_ID]
    if definitions is not None:
        probe.read("ticket values", tickets, definitions)
    for stream, entity in ((streams.CONTACTS, "contact"), (streams.COMPANIES, "company")):
        records = probe.read(stream.name, linked, stream, _SYNCED_ID)
        sample(entity, records or [], sorted({_SYNCED_ID, chosen or _SYNCED_ID}))
    probe.read("pipelines", whole, client.pipelines())
    owners = probe.read("owners", lambda: [next(client.owners(archived=archived)) for archived in (False, True)])
    if owners and brand_ids:
        probe.read("brands", lambda: next(brand_pages(client, owners[0][0], brand_ids), None), optional=True)
    probe.read("conversations", conversations, optional=True)
    probe.read("notes", linked, streams.NOTES, optional=True)
    probe.read("logged e-mails", linked, streams.EMAILS, optional=True)
    probe.estimate(dig(answer, "total"), 1.12, "one thread to a ticket, and a call for its messages")
