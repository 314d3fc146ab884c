"""A team moves from Freshdesk to Zendesk, and the numbers are those of the same stories had it never moved."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from datetime import date, timedelta
from statistics import median
from types import SimpleNamespace

import pytest

from tests.connectors.tables import fivetran
from tests.connectors.test_tables import FIVETRAN
from tests.support.oracle import Oracle
from tests.support.site import Site, pick
from tests.support.stories import AGENT, EARLIER, LATER
from tests.vendors.zendesk.builders import ticket
from ticket_assets.extract.times import iso
from ticket_assets.landing.sync import sync_source
from ticket_assets.sandbox.desks import api_for, serve_all
from ticket_assets.sandbox.generate import generate
from ticket_assets.sandbox.world import CustomField
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow
CUTOVER, FIRST_RUN, SECOND_BATCH = EARLIER, EARLIER + timedelta(days=2), EARLIER + timedelta(days=5)
FIELD, NEW, KNOWN_WEEK = CustomField(900, "Freshdesk id", "text"), 10_000, date(2026, 3, 16)
MEASURES = (
    *("created_at_utc", "first_response_minutes_calendar", "first_response_minutes_business", "agent_reply_count"),
    *("total_resolution_minutes_calendar", "total_resolution_minutes_business"),
)


def unmigrated_world():
    world = generate(seed=11, tickets=160, now=LATER)
    plain = [
        story
        for story in world.stories
        if not any(step.kind in ("merge", "delete", "spam") for step in story.steps)
        and not any(0 <= (now - step.at).total_seconds() < 600 for step in story.steps for now in (CUTOVER, LATER))
    ]
    return replace(world, stories=plain)


def in_the_new_desk(story):
    """Importers differ: by turns, one keeps everything, one restamps it as its own, and one keeps only the status."""
    past = [step for step in story.steps if step.at <= CUTOVER]
    future = story.steps[len(past) :]
    if not past:
        return replace(story, id=story.id + NEW)
    imported_at = SECOND_BATCH if story.id % 2 and not future else CUTOVER - timedelta(minutes=1)
    restamped = [replace(step, at=imported_at, actor_id=AGENT) for step in past]
    summary = [restamped[0], *[step for step in restamped if step.kind == "status"][-1:]]
    copies = (past, restamped, summary)[story.id % 3]
    return replace(story, id=story.id + NEW, steps=(*copies, *future), fields={FIELD.id: f"#{story.id}"})


def weekly(tickets):
    weeks = defaultdict(list)
    for row in tickets:
        day = row["created_at_utc"].date()
        weeks[day - timedelta(days=day.weekday())].append(row["first_response_minutes_calendar"])
    return {week: (len(all_), median(m for m in all_ if m is not None)) for week, all_ in weeks.items()}


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    world = unmigrated_world()
    oracle = Oracle("zendesk", api_for("zendesk", world), LATER)
    right = {f"zendesk_{story.id + NEW}": pick(oracle.ticket(story), MEASURES) for story in oracle.live()}
    site = Site(tmp_path_factory.mktemp("moved"))
    with serve_all({"freshdesk": api_for("freshdesk", replace(world, now=CUTOVER))}) as before:
        site.configure({**before, "accounts": {}})
        with Warehouse(site.settings) as warehouse:
            assert sync_source(warehouse, site.settings.source("freshdesk")).status == "completed"

    stories = [in_the_new_desk(story) for story in world.stories]
    api = api_for("zendesk", replace(world, now=FIRST_RUN, stories=stories, fields={**world.fields, FIELD.id: FIELD}))
    count, response = weekly(right.values())[KNOWN_WEEK]
    known = {"source": "freshdesk", "week": KNOWN_WEEK, "tickets_created": count, "tolerance": 0}
    with serve_all({"zendesk": api}) as after:
        replaces = {"source": "freshdesk", "id_field": FIELD.title, "cutover": iso(CUTOVER)}
        sources = {
            "freshdesk": {"schedule": "office"},
            "zendesk": {**after["sources"]["zendesk"], "replaces": replaces},
            "switched": {"vendor": "zendesk", "connector": "import"},
        }
        checks = {
            "known_good_weeks": [{**known, "first_response_median_minutes": response}],
            "watermark": {"max_age_hours": 0.0001},
        }
        settings = {"sources": sources, "schedules": before["schedules"], "checks": checks}
        site.configure(settings)
        (site.folder / "one.json").write_text(json.dumps([ticket(1)]))
        assert site.cli("import", "switched", "tickets", site.folder / "one.json").status == 0
        site.run("--as-of", iso(FIRST_RUN))
        first = site.snapshot()
        api.world.now = LATER
        site.run("--as-of", iso(LATER))
    second = site.snapshot()

    sources["switched"] = {"vendor": "zendesk", "connector": "fivetran", "schema": "switched"}
    site.configure(settings)
    with Warehouse(site.settings) as warehouse:
        fivetran(warehouse, "switched", FIVETRAN)
    site.run("--no-extract", "--full-refresh", "--as-of", iso(LATER))
    return SimpleNamespace(right=right, first=first, second=second, rebuilt=site.snapshot())


def published(marts):
    return {pk: pick(row, MEASURES) for pk, row in marts.tickets.items() if row["source_name"] != "switched"}


def test_weekly_volume_and_response_times_are_continuous(moved):
    expected = weekly(moved.right.values())
    assert min(expected) < CUTOVER.date() < max(expected)
    assert weekly(published(moved.second).values()) == expected


def test_each_ticket_equals_the_oracle(moved):
    assert published(moved.second) == moved.right


def test_an_old_ticket_stays_live_until_it_is_imported(moved):
    def dispositions(marts):
        return {row["disposition"] for row in marts.where("bridge_ticket_xref", source_name="freshdesk")}

    assert (dispositions(moved.first), dispositions(moved.second)) == ({"live", "migrated"}, {"migrated"})


@pytest.mark.parametrize("check", ["conservation", "known_good_week", "vendor_reconciliation", "unreadable_records"])
def test_the_checks_hold(moved, check):
    assert {row["status"] for row in moved.second.where("audit.verdict", check_name=check)} == {"passed"}


def test_only_the_sources_in_service_go_stale(moved):
    stale = moved.rebuilt.one("audit.verdict", check_name="watermark")
    assert stale["detail"] == "a source was not read for over 0.0001 hours: 2"
    assert re.fullmatch(r"switched \(\d+ hours\), zendesk \(\d+ hours\)", stale["sample_keys"])


def test_the_incremental_result_equals_a_full_rebuild(moved):
    def rest(marts):
        """Without the source whose connector changed, and November's account weeks, which hold only its ticket."""
        signs = ("switched", "'week_start': datetime.date(2026, 11,")
        return {
            table: [row for row in rows if not any(sign in row for sign in signs)]
            for table, rows in marts.comparable().items()
        }

    assert rest(moved.second) == rest(moved.rebuilt)


def test_changing_a_sources_connector_keeps_its_keys(moved):
    before, after = (marts.one("fct_ticket", source_name="switched") for marts in (moved.second, moved.rebuilt))
    assert (before["ticket_pk"], after["ticket_pk"], after["subject"]) == ("switched_1", "switched_1", "First")
