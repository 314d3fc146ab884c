"""More records in one second than a page holds, with the pages made small."""

import pytest

from tests.support.stories import LATER, OPEN, step, story, world_of
from ticket_assets.sandbox.api import Response

SOLVE = step("15:00", "status", value="resolved")
BULK = range(1, 9)
SOLVED_BEFORE, OPENED_AFTER, HIDDEN = 20, 21, 22


def audited(run):
    return [int(request.path.split("/")[-2]) for request in run.api.requests if request.path.endswith("/audits")]


def histories(run):
    return {*run.live("ticket_events"), *run.live("ticket_audits")}, set(run.live("ticket_metric_events"))


@pytest.fixture
def stories():
    return [
        *(story(n, SOLVE, step("15:00:01", "note"), opened=f"09:{n:02d}") for n in BULK),
        story(SOLVED_BEFORE, step("11:00", "status", value="resolved"), opened="10:00"),
        story(OPENED_AFTER, opened="16:00"),
        # Its last change is in the minute before the first sync, so that sync's ticket export leaves it out.
        story(HIDDEN, OPEN, SOLVE, step("03-24 11:59:30", "note"), opened="08:00"),
    ]


def test_nothing_is_lost_and_each_history_is_read_once(extraction, stories):
    whole = extraction("zendesk", world_of(stories, LATER))
    whole.sync()
    run = extraction("zendesk", world_of(stories), max_attempts=1)
    run.api.export_page_size = 4

    run.api.interfere = lambda request: Response(500) if request.path.endswith("/5/audits") else None
    run.sync(expect="failed")
    assert audited(run) == [1, 2, 3, 4, 5]
    run.api.interfere = lambda request: None
    run.sync()
    assert audited(run) == [5, 6, 7, 8]
    run.api.world.now = LATER
    run.sync()
    assert audited(run) == [HIDDEN]

    assert histories(run) == histories(whole)
    assert run.live("organizations") == whole.live("organizations")
    assert set(run.state()["crowded_seconds"]) == {"ticket_events", "ticket_metric_events", "organizations"}
    assert (dict(run.sync().rows), audited(run)) == ({}, [])
