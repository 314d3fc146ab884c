"""The same through connectors, whose tables lose what an admin edits or deletes. See the fixtures for the numbers."""

from datetime import UTC, datetime, timedelta

import pytest
from pydantic.alias_generators import to_snake

from tests.connectors.tables import airbyte, fivetran
from tests.connectors.test_tables import AIRBYTE as ZENDESK_AIRBYTE
from tests.measures.calendar.changes.fixtures import (
    CHANGED,
    DAYS,
    FIRST_SYNC,
    SPANS,
    WEDNESDAYS,
    zendesk_hours,
    zendesk_ticket_tables,
)
from tests.support.site import Site
from tests.vendors.freshdesk.connectors import worked as freshdesk
from tests.vendors.sfdc.connectors import worked as sfdc
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow
CHRISTMAS = "2026-12-25"
RUNS = ("changed", "refreshed")


def zendesk_fivetran(closes, holidays):
    return zendesk_ticket_tables() | {
        "schedule": [{"id": 1, "time_zone": "UTC", **period} for period in zendesk_hours(1, closes)["intervals"]],
        "schedule_holiday": [
            {"id": number, "schedule_id": 1, "start_date": day, "end_date": day} for number, day in holidays.items()
        ],
    }


def zendesk_airbyte(closes, _):
    return ZENDESK_AIRBYTE | {"schedules": [zendesk_hours(1, closes)]}


def freshdesk_fivetran(closes, _):
    edges = (("start", "9:00 am"), ("end", f"{closes - 12}:00 pm"))
    week = {f"{day.lower()}_{edge}_time": time for day in DAYS for edge, time in edges}
    return freshdesk.FIVETRAN | {"business_hour": [{"id": 1, "time_zone": "UTC", "is_default": True, **week}]}


def freshdesk_airbyte(closes, _):
    week = {day.lower(): {"start_time": "9:00 am", "end_time": f"{closes - 12}:00 pm"} for day in DAYS}
    ticket = {**freshdesk.ticket(1), "stats": {}, "tags": [], "custom_fields": {}}
    return {
        "tickets": [ticket],
        "conversations": [freshdesk.conversation(1, 1, "09:30") | {"user_id": 1}],
        "agents": [{"id": 1, "contact": {"name": "Agent"}}],
        "business_hours": [{"id": 1, "time_zone": "UTC", "is_default": True, "working_hours": week}],
    }


def sfdc_fivetran(closes, holidays):
    edges = (("Start", "09:00"), ("End", f"{closes}:00"))
    week = {to_snake(f"{day}{edge}Time"): time for day in DAYS for edge, time in edges}
    return sfdc.FIVETRAN | {
        "business_hours": [{"id": "1", "name": "Office", "time_zone_sid_key": "UTC", "is_default": True, **week}],
        "holiday": [
            {"id": str(number), "name": "Closed", "activity_date": day, "is_all_day": True}
            for number, day in holidays.items()
        ],
    }


def sfdc_airbyte(closes, holidays):
    return {
        table.replace("_", ""): [
            {name.replace("_", ""): value for name, value in row.items() if not name.startswith("_")}
            for row in rows
            if row.get("_fivetran_active", True)
        ]
        for table, rows in sfdc_fivetran(closes, holidays).items()
    }


PAIRS = (zendesk_fivetran, zendesk_airbyte, freshdesk_fivetran, freshdesk_airbyte, sfdc_fivetran, sfdc_airbyte)
WITH_HOLIDAYS = ("zendesk_fivetran", "sfdc_fivetran", "sfdc_airbyte")


def block(name):
    vendor, connector = name.split("_")
    links = {"holidays": {"Office": "all"}} if vendor == "sfdc" else {}
    return {"vendor": vendor, "connector": connector, "schema": name, **links}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """The hours are shortened. The first Wednesday's holiday is moved to Christmas, the Thursday after it and the
    coming Wednesday are deleted, and the Tuesday before it is added. That leaves ticket 1 its hour on the Tuesday.
    """
    checks = {"watermark": {"severity": "warn"}}
    sources = {pair.__name__: block(pair.__name__) for pair in PAIRS}
    site = Site(tmp_path_factory.mktemp("site"), {"sources": sources, "checks": checks})

    def sync(when, *settings):
        with Warehouse(site.settings) as warehouse:
            for pair in PAIRS:
                (airbyte if "airbyte" in pair.__name__ else fivetran)(warehouse, pair.__name__, pair(*settings), when)

    def run(*flags):
        site.run("--as-of", "2026-12-01T12:00:00Z", *flags)
        return site.snapshot(("marts",))

    sync(FIRST_SYNC, 17, WEDNESDAYS | {4: "2026-11-05"})
    run()
    sync(CHANGED, 13, {1: CHRISTMAS, 3: "2026-11-03"})
    changed = run()
    sync(CHANGED + timedelta(days=9), 13, {1: CHRISTMAS, 3: "2026-11-03"})
    return site, dict(zip(RUNS, (changed, run("--full-refresh")), strict=True))


def open_minutes(marts, source, span):
    start, end = map(datetime.fromisoformat, span)
    overlaps = (
        min(row["ends_at_utc"], end) - max(row["starts_at_utc"], start)
        for row in marts.where("dim_business_calendar", schedule_pk=f"{source}_1", is_open=True)
    )
    return sum(max(0, overlap.total_seconds()) for overlap in overlaps) / 60


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("source", [pair.__name__ for pair in PAIRS])
def test_former_hours_and_holidays_apply_only_before_the_change(runs, source, run):
    found = [open_minutes(runs[1][run], source, span) for span in SPANS.values()]
    assert found == [60 if source in WITH_HOLIDAYS else 600, 300]


@pytest.mark.parametrize("run", RUNS)
def test_a_closed_ticket_keeps_its_business_minutes(runs, run):
    assert runs[1][run].tickets["zendesk_fivetran_1"]["total_resolution_minutes_business"] == 60


def test_a_sync_that_changes_nothing_adds_no_version(runs):
    versions = runs[0].rows("select distinct _seq, _loaded_at from store.stored_connector_history where _until is null")
    assert len({row["_seq"] for row in versions}) == 2
    assert max(row["_loaded_at"] for row in versions).replace(tzinfo=UTC) == CHANGED
