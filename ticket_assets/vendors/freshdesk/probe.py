"""What `doctor` asks of Freshdesk."""

from ticket_assets.extract.http import Http, RefusedError
from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import Record, dig
from ticket_assets.extract.times import EPOCH, iso
from ticket_assets.vendors.freshdesk import directory, ratings
from ticket_assets.vendors.freshdesk.archive import find_archived
from ticket_assets.vendors.freshdesk.client import (
    FreshdeskSettings,
    find_ticket,
    is_switched_off,
    read_page,
    require_full_access,
)
from ticket_assets.vendors.freshdesk.ticket_list import ticket_pages
from ticket_assets.vendors.freshdesk.tickets import VIEWS, conversations_path

_NEWEST = {"order_by": "created_at", "order_type": "desc", "updated_since": iso(EPOCH)}


def check_access(probe: Probe[FreshdeskSettings]) -> None:
    http = probe.http

    def first_page(what: str, path: str, params: Record | None = None, optional: bool = False) -> list[Record] | None:
        return probe.read(what.replace("_", " "), lambda: read_page(http, path, params or {}, 1)[0], optional=optional)

    probe.read("the key's agent", require_full_access, http)
    for name, view in VIEWS.items():
        probe.read(name.replace("_", " "), next, ticket_pages(http, view, EPOCH))
    tickets = first_page("the newest tickets", "tickets", _NEWEST)
    if tickets:
        probe.read("a ticket by number", find_ticket, http, f"tickets/{tickets[0]['id']}", optional=True)
        first_page("conversations", conversations_path(tickets[0]["id"], archived=False))
    if probe.settings.read_archive:
        oldest = probe.read("archived tickets", find_archived, http, 1, optional=True)
        if oldest:
            first_page("archived conversations", conversations_path(oldest["id"], archived=True))
    first_page("agents", "agents")
    contacts, *_ = [first_page(name, "contacts", {"state": state}) for name, state in directory.CONTACT_STATES.items()]
    companies = first_page("companies", "companies", optional=True)
    for path in ("groups", "sla_policies", "business_hours"):
        first_page(path, path, optional=True)
    for stream in directory.NAME_LISTS:
        probe.read(stream.name.replace("_", " "), directory.names, http, stream, optional=True)
    for field in probe.read("ticket fields", directory.ticket_fields, http, optional=True) or []:
        if dig(field, "type") == "default_status":
            probe.read("statuses", directory.statuses, http, field, optional=True)
    surveys = probe.read("surveys", ratings.list_surveys, http, optional=True)
    if surveys:
        probe.read("survey answers", next, ratings.response_pages(http, surveys[0]["id"], EPOCH), None, optional=True)
    probe.read("satisfaction ratings", _legacy_ratings, http, bool(surveys), optional=True)

    chosen = probe.settings.account_id_field
    for entity, records in (("ticket", tickets), ("contact", contacts), ("company", companies)):
        fields = (record.get("custom_fields") for record in records or [])
        probe.sample(entity, fields, lambda name: chosen in (name, name.removeprefix("cf_")))
    highest = None if tickets is None else max((ticket["id"] for ticket in tickets), default=0)
    probe.estimate(highest, 1.06, "a call for each ticket, and as many tickets as the highest ticket number")


def _legacy_ratings(http: Http, has_newer_surveys: bool) -> None:
    try:
        read_page(http, ratings.LEGACY_PATH, {"created_since": iso(EPOCH)}, 1)
    except RefusedError as error:
        if not (has_newer_surveys and is_switched_off(error)):
            raise
