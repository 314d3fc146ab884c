"""What a vendor's admin edits or deletes does not rewrite closed history. The fixtures work out the numbers."""

import re
from datetime import UTC, datetime

import pytest

from tests.measures.calendar.changes.fixtures import CHANGED, SPANS
from tests.support.site import ROOT
from tests.vendors.sfdc.builders import sid
from ticket_assets import vendors


def minutes(imported, source, *numbers):
    keys = (sid("500", number) if source.startswith("sf") else number for number in numbers)
    return [imported.tickets[f"{source}_{key}"]["total_resolution_minutes_business"] for key in keys]


@pytest.mark.parametrize("source", ["zd_edited", "zd_ft_dropped", "sf_edited"])
def test_deleted_holidays_and_former_hours_apply_only_before_the_change(imported, source):
    assert minutes(imported, source, 1, 2) == [120, 300]


@pytest.mark.parametrize("source", ["zd_dropped", "fd_dropped"])
def test_a_deleted_schedule_covers_the_time_before_its_deletion_by_default_or_by_name(imported, source):
    assert minutes(imported, source, 1, 2, 3, 4) == [600, 300, 600, 300]


@pytest.mark.parametrize(
    ("source", "expected"), [("zd_backdated", [600, 120]), ("sf_added", [600, 120]), ("zd_new_hours", [42 * 60, 120])]
)
def test_a_holiday_or_schedule_that_is_added_later_does_not_apply_backwards(imported, source, expected):
    assert minutes(imported, source, 1, 2) == expected


def test_hours_and_holidays_that_were_only_read_late_cover_all_time(imported):
    assert minutes(imported, "zd_read_late", 1, 2) == [120, 120]


def test_intercoms_deleted_office_hours_and_exceptions(imported):
    def open_minutes(span):
        start, end = (int(datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp()) for time in span)
        (row,) = imported.site.rows(
            f"select sum(least(end_second, {end}) - greatest(start_second, {start})) as seconds "
            "from intermediate.int_business_calendar "
            f"where schedule_pk = 'ic_dropped_1' and is_open and end_second > {start} and start_second < {end}"
        )
        return row["seconds"] / 60

    assert [open_minutes(span) for span in SPANS.values()] == [120, 600]
    ranks = imported.site.rows(
        "select distinct default_rank, deleted_at from staging.stg_all__schedules "
        "where source_name = 'ic_dropped' order by default_rank"
    )
    assert [row["deleted_at"] for row in ranks] == [CHANGED.replace(tzinfo=None), None]


@pytest.mark.parametrize(("source", "number"), [("zd_dropped", 5), ("zd_unread", 1)])
def test_hours_or_holidays_that_were_never_read_give_no_business_time(imported, source, number):
    assert minutes(imported, source, number) == [None]
    assert imported.tickets[f"{source}_{number}"]["total_resolution_minutes_calendar"] == 42 * 60


def test_a_source_that_shows_no_hours_counts_every_minute(imported):
    assert minutes(imported, "fd_unread", 1) == [42 * 60]


def test_only_time_across_a_holiday_that_the_settings_do_not_place_is_unknown(imported):
    assert minutes(imported, "sf_unlinked", 1, 2, 3) == [None, 600, 600]
    across, clear = (imported.one("fct_ticket_sla", ticket_pk=f"sf_unlinked_{sid('500', n)}") for n in (1, 2))
    assert (across["elapsed_minutes"], across["due_at_utc"], across["is_breached"]) == (None, None, None)
    # Of 200 minutes, 60 pass on the Tuesday.
    assert (f"{clear['due_at_utc']:%d %H:%M}", clear["is_breached"]) == ("25 11:20", True)


def test_a_clock_keeps_the_policy_that_was_deleted_since(imported):
    clocks = (imported.one("fct_ticket_sla", ticket_pk=f"fd_dropped_{number}") for number in (1, 2))
    assert [(clock["policy_name"], clock["target_minutes"]) for clock in clocks] == [("Old", 60), ("New", 120)]


def test_a_deleted_option_keeps_its_label(imported):
    assert imported.one("fct_ticket_custom_field", ticket_pk="zd_edited_1")["value_text"] == "Old plan"


def test_compaction_keeps_every_version_of_the_streams_whose_history_is_read():
    paths = (path for folder in ("models", "macros") for path in ROOT.glob(f"dbt_models/{folder}/**/*.sql"))
    sql = "".join(path.read_text(encoding="utf-8") for path in paths)
    read = set(re.findall(r"raw_history\('(\w+)', '(\w+)'", sql))
    assert {vendors.get(vendor).stream(stream).history for vendor, stream in read} == {"all"}
