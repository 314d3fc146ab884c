"""Every vendor, when a source's account, address or start date changes, or half of its raw schemas is restored."""

from datetime import date, timedelta

import pytest

from tests.support.site import HELP_DESKS, VENDORS
from tests.support.stories import LATER, OPEN, at, step, story, world_of
from ticket_assets import vendors
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.server import serve

pytestmark = pytest.mark.slow
WITHOUT_ID = ("zendesk", "planhat")
WITH_ID = [name for name in VENDORS if name not in WITHOUT_ID]


def three_tickets():
    """One from before 10 March, one that is answered in a gap after the first sync, and one opened in that gap."""
    return world_of(
        [
            story(1, OPEN, step("09:30", "message")),
            story(
                2, step("03-26 10:00", "message"), step("03-26 11:00", "status", value="resolved"), opened="03-20 09:00"
            ),
            story(3, step("03-27 10:00", "message"), opened="03-27 09:00"),
        ]
    )


def ids(run):
    return {stream.name: set(run.live(stream.name)) for stream in vendors.get(run.vendor).streams}


def tickets(run):
    stream = next(stream for stream in vendors.get(run.vendor).streams if stream.holds_tickets)
    return run.live(stream.name)


@pytest.mark.parametrize("vendor", WITH_ID)
def test_an_account_with_an_id_may_move_and_another_is_refused_at_the_same_address(extraction, vendor):
    run = extraction(vendor, three_tickets())
    run.sync()
    with serve(run.api) as moved:
        run.configure(base_url=moved["base_url"])
        run.sync()
        before = run.state()
        run.api.account_number, run.api.world.now = 2, LATER
        refused = run.sync("failed")
        assert ("now open account" in refused.error, refused.rows, refused.calls <= 2) == (True, {}, True)
        assert run.state() == before
        assert "This source holds" in run.site.cli("doctor").output


@pytest.mark.parametrize("vendor", [name for name in VENDORS if name in WITHOUT_ID])
def test_an_account_with_no_id_moves_only_with_its_previous_address(extraction, vendor):
    run = extraction(vendor, three_tickets())
    run.sync()
    old = run.block["base_url"]
    with serve(run.api) as moved:
        run.configure(base_url=moved["base_url"])
        assert f"previous_base_url: {old}" in run.sync("failed").error
        assert run.api.requests == []
        run.configure(previous_base_url=old)
        run.sync()
        run.configure(previous_base_url=None)
        run.sync()


def test_new_credentials_that_may_not_read_the_id_are_refused_until_vouched_for(extraction):
    run = extraction("hubspot", three_tickets())
    run.sync()
    run.api.interfere = lambda request: Response(403, {}) if "account-info" in request.path else None
    run.api.refusal = lambda request: None
    run.configure(token="another-token")
    assert "The credentials have changed" in run.sync("failed").error
    run.configure(previous_base_url=run.block["base_url"])
    run.sync()


def test_a_proxy_that_refuses_jiras_anonymous_call_stops_no_sync(extraction):
    run = extraction("jsm", three_tickets())
    run.api.interfere = lambda request: Response(401, {}) if "tenant_info" in request.path else None
    assert run.sync().rows


def test_an_id_that_cannot_be_read_neither_refuses_nor_unbinds(extraction):
    run = extraction("hubspot", three_tickets())
    run.sync()
    run.api.interfere = lambda request: Response(403, {}) if "account-info" in request.path else None
    assert "did not say which account" in run.sync().warnings[0]
    run.api.interfere, run.api.account_number = lambda request: None, 2
    assert "account 1, but" in run.sync("failed").error


def test_a_source_that_an_earlier_release_loaded_is_bound_by_its_next_sync(extraction):
    run = extraction("hubspot", three_tickets())
    run.sync()
    run.site.rows("""update raw_state.syncs set state = json_merge_patch(state, '{"account": null}')""")
    assert "account" not in run.state()
    run.sync()
    run.api.account_number = 2
    assert "account 1, but" in run.sync("failed").error


def test_a_source_that_has_landed_nothing_is_not_bound(extraction):
    run = extraction("zendesk", three_tickets())
    run.api.interfere = lambda request: Response(401, {})
    run.sync("failed")
    run.api.interfere = lambda request: None
    with serve(run.api) as moved:
        run.configure(base_url=moved["base_url"])
        run.sync()


@pytest.mark.parametrize("vendor", HELP_DESKS)
def test_a_later_start_date_leaves_no_gap_and_an_earlier_one_reads_the_older_tickets(extraction, vendor):
    run, whole = extraction(vendor, three_tickets(), start_date=date(2026, 3, 10)), extraction(vendor, three_tickets())
    if vendor == "front":  # only its list shows a conversation that has no events
        run.api.imported = whole.api.imported = {1}
    for each in (run, whole):
        each.sync()
        each.api.world.now = LATER
    assert len(tickets(run)) == 1
    run.configure(start_date=date(2026, 4, 5))
    run.sync()
    assert len(tickets(run)) == 2
    run.configure(start_date=None)
    for each in (run, whole):
        each.api.world.now = LATER + timedelta(hours=1)
        each.sync()
    assert len(tickets(run)) == 3
    loaded = ids(run)
    assert {name: held - loaded[name] for name, held in ids(whole).items() if held - loaded[name]} == {}


@pytest.mark.parametrize("restored", ["raw_state", "raw_zendesk"])
def test_restoring_only_the_journal_or_only_the_records_loses_nothing(extraction, restored):
    run = extraction("zendesk", three_tickets())
    run.sync()
    tables = [f"{restored}.{name}" for name in (["syncs"] if restored == "raw_state" else ids(run))]
    for number, table in enumerate(tables):
        run.site.rows(f"create table backup_{number} as select * from {table}")
    run.api.world.now = at("03-26 10:30")
    run.sync()
    run.api.world.now = LATER
    run.sync()
    expected = tickets(run)
    for number, table in enumerate(tables):
        run.site.rows(f"create or replace table {table} as select * from backup_{number}")
    run.sync()
    assert tickets(run) == expected
    numbers = [row["_seq"] for name in ids(run) for row in run.rows(name)]
    assert sorted(numbers) == list(range(1, len(numbers) + 1))
    assert run.site.rows("select last_seq from raw_state.syncs order by step")[-1] == {"last_seq": len(numbers)}
