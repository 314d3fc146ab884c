"""The names of brands. HubSpot has no list of them, only of those that one user may see."""

from collections.abc import Iterable, Iterator, Set

from ticket_assets.extract.records import Page, Record, dig
from ticket_assets.vendors.hubspot import properties, streams
from ticket_assets.vendors.hubspot.client import Client, ids_of, whole

_ACCOUNT_ITSELF = "0"


def added_brands(tickets: Iterable[Record]) -> set[str]:
    """The ids of these tickets' brands, other than the one that every account has."""
    lists = (str(dig(ticket, f"properties.{properties.BRAND_IDS}") or "") for ticket in tickets)
    return {key for listed in lists for key in listed.split(";")} - {"", _ACCOUNT_ITSELF}


def brand_pages(client: Client, owners: Iterable[Record], wanted: Set[str]) -> Iterator[Page]:
    """Asks for one owner's brands after another's, until all that are wanted have been seen."""
    for user_id in filter(None, (owner.get("userId") for owner in owners)):
        if not wanted:
            return
        brands = whole(client.brands(user_id))
        wanted = wanted - set(ids_of(brands))
        yield Page(streams.BRANDS, brands)
