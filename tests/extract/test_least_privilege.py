"""Every vendor with exactly the scopes that its page in the manual lists under "Permissions"."""

import re
from dataclasses import replace

import pytest

from tests.support.site import ROOT, VENDORS
from tests.support.stories import LATER, LONG_THREAD, WORKED, world_of
from ticket_assets import vendors
from ticket_assets.cli.doctor.sources import source_findings

pytestmark = pytest.mark.slow
every_vendor = pytest.mark.parametrize("vendor", VENDORS)


def documented(vendor, need="required|optional"):
    page = (ROOT / f"docs/vendors/{vendor}.md").read_text(encoding="utf-8")
    return set(re.findall(rf"^\| `([^`]+)` \| (?:{need}) \|", page, re.MULTILINE))


@pytest.fixture
def granted(extraction):
    def start(vendor, scopes):
        run = extraction(vendor, world_of(told for told in WORKED if told.id != LONG_THREAD))
        run.api.granted = scopes
        return run

    return start


def findings(run, status):
    found = source_findings(run.site.settings.source(run.vendor), set())
    return " ".join(finding.detail for finding in found if finding.status == status)


def tickets(run):
    vendor = vendors.get(run.vendor)
    streams = vendor.streams[:1] if vendor.kind == "accounts" else vendor.streams
    return {key for stream in [s for s in streams if s.holds_tickets][:1] or streams for key in run.live(stream.name)}


@every_vendor
def test_the_documented_scopes_read_everything_and_doctor_tries_all_that_a_sync_sends(granted, vendor):
    run = granted(vendor, documented(vendor))
    sent = set()
    for sweep in (False, True):
        # Freshdesk reports the unused ticket numbers below the first story's.
        assert [said for said in run.sync(sweep=sweep).warnings if not said.startswith("Ticket numbers")] == []
        sent |= set(map(run.api.endpoint, run.api.requests))
        run.api.world = replace(run.api.world, now=LATER)
    assert findings(run, "failed") + findings(run, "warning") == ""

    run.api.requests.clear()
    list(source_findings(run.site.settings.source(vendor), set()))
    assert sent - set(map(run.api.endpoint, run.api.requests)) == set()


@every_vendor
def test_the_required_scopes_load_the_tickets_and_each_missing_one_is_named(granted, vendor):
    run, unlimited = granted(vendor, documented(vendor, "required")), granted(vendor, None)
    warnings = " ".join(run.sync(sweep=True).warnings)
    unlimited.sync(sweep=True)
    assert tickets(run) == tickets(unlimited) != set()
    assert findings(run, "failed") == ""
    for said in (warnings, findings(run, "warning")):
        assert {scope for scope in documented(vendor, "optional") if scope not in said} == set()


@every_vendor
def test_without_a_required_scope_the_sync_and_doctor_fail_and_name_it(granted, vendor):
    assert documented(vendor, "required")
    run = granted(vendor, None)
    for scope in sorted(documented(vendor, "required")):
        run.api.granted = documented(vendor) - {scope}
        assert scope in findings(run, "failed")
        assert scope in run.sync(expect="failed").error
