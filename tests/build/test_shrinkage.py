"""One warehouse loses published tickets in each way that it can. The tests share its runs."""

from types import SimpleNamespace

import pytest

from tests.connectors.tables import airbyte
from tests.connectors.test_tables import AIRBYTE
from tests.defs.desk import land
from tests.support.site import Site
from tests.support.stories import story, world_of
from tests.vendors.zendesk.builders import merge, opened, ticket
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow
AS_OF = ("--as-of", "2026-12-02T00:00:00Z")
IMPORTED = {"vendor": "zendesk", "connector": "import"}
SIZES = {"large": 600, "medium": 100, "small": 3}
SYNCED = {"vendor": "zendesk", "connector": "airbyte", "schema": "synced"}
LOSSES = (
    "large: 55 of 540 published tickets would be deleted, and at most 54 may be; "
    "small: 1 of 2 published tickets would vanish with no recorded reason, and none may; "
    "synced: 8 of 16 published tickets would be deleted, and at most 7 may be; "
    "synced: 8 of 16 published tickets would lose messages or history, and at most 7 may"
)


def overwrite(site, count, with_messages):
    """Refills the tables with `count` tickets, and with a message for the first `with_messages`."""
    rows = [{**AIRBYTE["tickets"][0], "id": number} for number in range(1, count + 1)]
    (empty,) = AIRBYTE["ticket_audits"]
    message = {"type": "Comment", "public": True, "author_id": 5, "body": "Help."}
    audits = [
        {**empty, "id": 100 + number, "ticket_id": number, "events": [{**message, "id": 200 + number}]}
        for number in range(1, with_messages + 1)
    ]
    with Warehouse(site.settings) as warehouse:
        airbyte(warehouse, "synced", {**AIRBYTE, "tickets": rows, "ticket_audits": [empty, *audits]})


def delete(site, source, first, last):
    land(site, "tickets", [ticket(number, "deleted") for number in range(first, last + 1)], source)


def ran(site, *flags, expect=0):
    output = site.run(*AS_OF, *flags, expect=expect).output
    marts = site.snapshot(("marts",))
    (verdict,) = site.rows("select * from audit.verdict where check_name = 'shrinkage'")
    (build,) = site.rows("select inputs, code from store.builds where status = 'checked' order by build desc limit 1")
    return SimpleNamespace(output=" ".join(output.split()), marts=marts, verdict=verdict, build=build)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("first"), {"sources": {**dict.fromkeys(SIZES, IMPORTED), "synced": SYNCED}})
    for source, count in SIZES.items():
        land(site, "tickets", [ticket(number) for number in range(1, count + 1)], source)
    land(site, "ticket_events", [opened(1, body="My printer is on fire.")], "small")
    overwrite(site, 20, with_messages=20)
    first = ran(site)

    same_schemas = {"warehouse": {"path": str(site.folder / "tickets.duckdb")}, "personal_data": {"drop_bodies": True}}
    other = Site(tmp_path_factory.mktemp("other"), {"sources": {"desk": IMPORTED}, **same_schemas})
    land(other, "tickets", [ticket(1)])
    by_another_project = ran(other, expect=3)
    after_another_project = ran(site)

    delete(site, "large", 1, 60)
    delete(site, "medium", 1, 50)
    land(site, "ticket_audits", [merge(2, 1, "21:00")], "small")
    overwrite(site, 16, with_messages=8)
    ordinary = ran(site)

    delete(site, "large", 61, 115)
    site.rows("delete from raw_zendesk.tickets where source = 'small' and id = '3'")
    overwrite(site, 8, with_messages=0)
    held = [ran(site, *flags, expect=3) for flags in ((), ("--full-refresh",), ())]
    accepted = ran(site, "--accept-shrinkage")

    site.rows("delete from synced.tickets")
    emptied = ran(site, expect=3)
    return SimpleNamespace(**locals())


def test_another_projects_settings_are_held_and_told_whose_tickets_would_go(runs):
    held = runs.by_another_project
    assert (held.verdict["value"], held.marts.comparable()) == (723, runs.first.marts.comparable())
    assert "medium: 100 of 100 published tickets would vanish with no recorded reason" in held.output
    assert "--accept-shrinkage" in held.output


def test_the_first_project_then_publishes_the_same_marts_with_its_messages_whole(runs):
    after = runs.after_another_project.marts
    assert after.comparable() == runs.first.marts.comparable()
    assert "My printer is on fire." in [event["body_text"] for event in after.events("small_1")]


def test_merges_and_deletions_up_to_either_threshold_are_published(runs):
    counts = {name: len(runs.ordinary.marts.where("fct_ticket", source_name=name)) for name in (*SIZES, "synced")}
    assert counts == {"large": 540, "medium": 50, "small": 2, "synced": 16}
    assert (runs.ordinary.verdict["status"], runs.ordinary.verdict["detail"]) == ("passed", None)


def test_one_more_is_held_and_stays_held_through_a_full_refresh_and_a_quiet_run(runs):
    first, *later = ((held.verdict["detail"], held.verdict["sample_keys"]) for held in runs.held)
    # Our copy keeps the messages that left Airbyte's table, until a sweep or a full refresh.
    assert first == (LOSSES.rpartition("; ")[0], "large_100, small_3, synced_10")
    assert later == [(LOSSES, "large_100, small_3, synced_10, synced_1")] * 2
    for held in runs.held:
        assert held.marts.comparable() == runs.ordinary.marts.comparable()


def test_acceptance_publishes_is_recorded_and_is_no_change_of_inputs(runs):
    assert len(runs.accepted.marts.tickets) == 485 + 50 + 1 + 8
    assert runs.accepted.verdict["detail"] == f"accepted for this run: {LOSSES}"
    assert runs.accepted.build == runs.held[-1].build


def test_acceptance_does_not_cover_a_table_that_is_emptied_afterwards(runs):
    assert runs.emptied.verdict["detail"] == "synced: 8 of 8 published tickets would be deleted, and at most 3 may be"
    assert runs.emptied.marts.comparable() == runs.accepted.marts.comparable()


@pytest.mark.release
def test_jira_issues_that_are_hidden_from_the_account_hold_publication(extraction):
    jira = extraction("jsm", world_of([story(number) for number in range(1, 71)]))
    jira.site.run()
    del jira.api.world.stories[10:]  # Jira answers for a hidden issue as for a deleted one
    assert "60 of 70 published tickets would be deleted" in " ".join(jira.site.run("--sweep", expect=3).output.split())
    assert len(jira.site.snapshot(("marts",)).tickets) == 70
