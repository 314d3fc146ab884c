"""The same stories through every vendor's wire format, extractor and staging, in one warehouse."""

from dataclasses import dataclass, replace

from tests.support.oracle import Oracle
from tests.support.site import HELP_DESKS, VENDORS, Site, Snapshot
from tests.support.stories import EARLIER, LATER, WORKED
from ticket_assets.accounts.decisions import Decision, record_decisions
from ticket_assets.extract.times import iso
from ticket_assets.landing.sync import sync_source
from ticket_assets.sandbox.desks import ACCOUNTS_FILE, api_for, serve_all, write_accounts
from ticket_assets.sandbox.generate import generate
from ticket_assets.sandbox.people import FREE_MAIL
from ticket_assets.warehouse.client import Warehouse

TESTER = 109
CONTRACT_MINUTES = 60


def is_excluded(story):
    is_onboarding = any(step.value == "onboarding" for step in story.steps if step.kind == "tag")
    return story.requester_id == TESTER or (is_onboarding and story.fields.get(1) == "API")


def contract_account(world):
    return world.accounts[23]


def with_rules(served):
    """Gives each source two exclusions, and a contract. That is listed last, since it must come first anyway."""
    world = conformance_world()
    when = {"accounts": [contract_account(world).id]}
    contract = {"name": "contract", "when": when, "first_response_minutes": CONTRACT_MINUTES}
    exclude = [
        {"requester_emails": world.people[TESTER].email.upper()},
        {"tags": "onboarding", "custom_fields": {"Product area": "API"}},
    ]
    sources = {
        name: source | {"exclude": exclude, "sla_policies": [*source.get("sla_policies", ()), contract]}
        for name, source in served["sources"].items()
    }
    return served | {"sources": sources}


@dataclass
class Conformance:
    site: Site
    apis: dict
    earlier: Snapshot
    """After a first run at EARLIER."""
    repeated: dict
    """Each source's `SyncResult` from reading again with nothing changed."""
    later: Snapshot
    """After an incremental run, with a sweep, at LATER."""

    def __getstate__(self):
        """An API that has served holds things that cannot be pickled, so a copy has only its world and requests."""
        apis = {vendor: api_for(vendor, api.world) for vendor, api in self.apis.items()}
        for vendor, api in apis.items():
            api.base_url, api.requests = self.apis[vendor].base_url, self.apis[vendor].requests
        return {**vars(self), "apis": apis}

    def oracle(self, vendor, now=LATER):
        return Oracle(vendor, self.apis[vendor], now, is_excluded)


def conformance_world():
    world = generate(seed=7, tickets=70, now=LATER)
    # An API may hold back its last few minutes, so only the worked stories act just before a run.
    settled = [
        story
        for story in world.stories
        if not any(0 <= (now - step.at).total_seconds() < 600 for step in story.steps for now in (EARLIER, LATER))
    ]
    return replace(world, stories=[*settled, *WORKED], now=EARLIER)


def write_account_files(folder):
    """The accounts, and for each help desk the decision that people who write from free mail are not customers."""
    write_accounts(folder / ACCOUNTS_FILE, conformance_world().accounts)
    ignores = [Decision(name, "domain", FREE_MAIL, None, "ignore", None, None) for name in HELP_DESKS]
    record_decisions(folder / "account_decisions.csv", ignores)


def build_conformance(folder, vendors=VENDORS, **settings):
    apis = {vendor: api_for(vendor, conformance_world()) for vendor in vendors}
    write_account_files(folder)
    with serve_all(apis) as served:
        site = Site(folder, {**with_rules(served), **settings})
        for api in apis.values():
            api.throttle_every = 23
        site.run("--as-of", iso(EARLIER))
        earlier = site.snapshot()
        with Warehouse(site.settings) as warehouse:
            repeated = {source.vendor.name: sync_source(warehouse, source) for source in site.settings.all_sources()}
        for api in apis.values():
            api.world.now = LATER
        site.run("--sweep", "--as-of", iso(LATER))
    return Conformance(site, apis, earlier, repeated, site.snapshot())
