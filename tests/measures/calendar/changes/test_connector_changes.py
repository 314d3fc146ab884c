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
RUNS = ("changed", "misspelt", "refreshed")
LOGGED = {
    "id": 1,
    "source_id": 1,
    "source_type": "zendesk/business_hours/workweek",
    "change_description": 'Workweek changed from {"tue":{"09:00":"10:00"}} to {}',
    "created_at": datetime(2026, 10, 15, tzinfo=UTC),
}
POLICY = {"id": 1, "name": "All", "active": True, "updated_at": datetime(2026, 1, 1, tzinfo=UTC)}
TARGET = {"sla_policy_id": 1, "priority": 1, "respond_within": 900, "business_hours": False}
BACKDATED = {"id": "5", "name": "Late", "activity_date": "2026-11-03", "is_all_day": True, "created_date": CHANGED}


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
    hours = {"id": 1, "time_zone": "UTC", "is_default": True, **week}
    return freshdesk.FIVETRAN | {"business_hour": [hours], "sla_policy": [POLICY]}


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


def sync(warehouse, when, *settings):
    for pair in PAIRS:
        (airbyte if "airbyte" in pair.__name__ else fivetran)(warehouse, pair.__name__, pair(*settings), when)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """The hours are shortened. The first Wednesday's holiday is moved to Christmas, and those of the Thursday after it
    and of the coming Wednesday are deleted. That leaves ticket 1 its hour on the Tuesday.
    """
    sources = {pair.__name__: block(pair.__name__) for pair in PAIRS}
    sources["logged"] = block("zendesk_fivetran") | {"schema": "logged"}
    settings = {"sources": sources, "checks": {"watermark": {"severity": "warn"}}}
    site, marts = Site(tmp_path_factory.mktemp("site"), settings), {}

    def run(name, *flags, expect=0):
        site.run("--as-of", "2026-12-01T12:00:00Z", *flags, expect=expect)
        marts[name] = site.snapshot(("marts",))

    with Warehouse(site.settings) as warehouse:
        sync(warehouse, FIRST_SYNC, 17, WEDNESDAYS | {4: "2026-11-05"})
        fivetran(warehouse, "logged", zendesk_fivetran(17, {9: CHRISTMAS}) | {"audit_log": [LOGGED]}, FIRST_SYNC)
    run("first")

    with Warehouse(site.settings) as warehouse:
        sync(warehouse, CHANGED, 13, {1: CHRISTMAS})
        fivetran(warehouse, "freshdesk_fivetran", {"sla_policy_target": [TARGET]}, CHANGED)
        fivetran(
            warehouse, "sfdc_fivetran", {"holiday": [*sfdc_fivetran(13, {1: CHRISTMAS})["holiday"], BACKDATED]}, CHANGED
        )
        during_a_sync = zendesk_fivetran(17, {})["schedule"] + zendesk_fivetran(19, {})["schedule"]
        fivetran(warehouse, "logged", {"schedule": during_a_sync}, CHANGED)
    run("changed")

    with Warehouse(site.settings) as warehouse:
        fivetran(warehouse, "logged", {"schedule": zendesk_fivetran(13, {})["schedule"]}, CHANGED)
    misspelt = {name: sources[name] | {"schema": "misspelt"} for name in ("zendesk_fivetran", "sfdc_airbyte")}
    site.configure(settings | {"sources": sources | misspelt})
    run("misspelt", expect=1)

    site.configure(settings)
    with Warehouse(site.settings) as warehouse:
        sync(warehouse, CHANGED + timedelta(days=9), 13, {1: CHRISTMAS})
    run("refreshed", "--full-refresh")
    return site, marts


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


def test_the_audit_log_gives_the_hours_before_the_first_run_and_those_seen_during_a_sync_never_apply(runs):
    spans = (("2026-10-06T09:00", "2026-10-07T00:00"), *SPANS.values())
    assert [open_minutes(runs[1]["refreshed"], "logged", span) for span in spans] == [60, 600, 300]


def test_a_sync_that_repeats_a_record_or_completes_it_adds_no_version(runs):
    rows = runs[0].rows(
        "select stream, payload from store.stored_connector_history "
        "where source = 'freshdesk_fivetran' and _until is null and stream in ('business_hours', 'sla_policies')"
    )
    assert sorted(row["stream"] for row in rows) == ["business_hours", "business_hours", "sla_policies"]
    assert any("respond_within" in row["payload"] for row in rows)
