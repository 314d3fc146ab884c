"""The figures inside the file, against answers worked by hand."""

from contextlib import nullcontext

import numpy as np
import pytest

from tests.report.marts import (
    HOSTILE,
    HOSTILE_THEME,
    figures_in,
    headline,
    judged,
    of_account,
    panel,
    published,
    report_of,
    ticket,
    timed,
)
from tests.support.postgres import postgres_server
from tests.support.site import pick


@pytest.fixture(scope="module", params=["duckdb", pytest.param("postgres", marks=pytest.mark.warehouses)])
def report(request, tmp_path_factory):
    with postgres_server() if request.param == "postgres" else nullcontext({"type": "duckdb"}) as block:
        return report_of(published(tmp_path_factory.mktemp("report"), warehouse=block))


@pytest.fixture(scope="module")
def figures(report):
    return figures_in(report)


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


@pytest.mark.parametrize(
    ("scope", "period", "median", "p90"),
    [
        ("desk", "4w", 20, 52),  # 10, 20, 60
        ("desk", "all", 40, 718),  # and 1000, created a second before the four weeks
        ("bare", "all", 100, 100),
        ("", "4w", 40, 88),  # 10, 20, 60, 100; the mean of the sources' medians would be 60
        ("", "all", 60, 640),
    ],
)
def test_percentiles_are_exact_under_each_filter(figures, scope, period, median, p90):
    row = headline(figures, "first_response_calendar", scope, period)
    assert (row["value"], row["p90"]) == pytest.approx((median, p90))


def test_volume_and_backlog_by_week(figures):
    assert figures["weeks"] == ["2026-11-02", "2026-11-09", "2026-11-16", "2026-11-23", "2026-11-30"]
    expected = {"created": [1, 2, 2, 0, 2], "resolved": [0, 1, 1, 0, 0], "backlog": [1, 2, 3, 2, 4]}
    assert pick(panel(figures, "series")[0], expected) == expected


def test_a_backlog_point_has_the_date_of_its_count(figures):
    assert figures["week_ends"] == ["2026-11-08", "2026-11-15", "2026-11-22", "2026-11-29", "2026-12-02"]


def test_weeks_that_ended_before_the_start_date_are_not_drawn_or_compared(tmp_path):
    days = {"11-17": None, "11-22": 4, "11-29": 5}
    backlog = [{"source_name": "desk", "backlog_date": f"2026-{day}", "ticket_count": n} for day, n in days.items()]
    tickets = [ticket("desk_1", "2026-10-12", **timed(5)), ticket("desk_2", "2026-11-30", **timed(5))]
    figures = figures_in(report_of(published(tmp_path, tickets, {"fct_backlog_daily": backlog})))
    (series,) = figures["series"]
    assert (len(figures["weeks"]), series["created"], series["backlog"]) == (8, [0, 0, 1], [4, 5, 0])
    assert headline(figures, "first_response_calendar", period="4w")["before"] is None


def rate(figures, measure, scope=""):
    found = headline(figures, measure, scope)
    return found["value"], found["count"]


def test_rates_count_only_the_tickets_that_can_be_judged(figures):
    measures = ("tickets_created", "sla_attainment", "escalation_rate", "resolution_calendar")
    assert [rate(figures, measure) for measure in measures[:3]] == [(7, 7), (0.5, 4), (0.5, 4)]
    assert [rate(figures, measure, "bare") for measure in measures] == [(2, 2), (None, 0), (None, 0), (None, 0)]


def test_open_tickets_by_channel_and_age(figures):
    assert sorted(columns(panel(figures, "ageing"), "label", "place", "tickets", "marked")) == [
        ("chat", 0, 1, 0),  # under 8 hours
        ("email", 0, 1, 0),
        ("email", 1, 1, 1),  # 8 to 40
        ("email", 4, 1, 0),  # unknown
    ]


def test_only_running_clocks_breach_next(figures):
    assert columns(panel(figures, "due_next"), "ticket_number", "subject") == [("5", "Plain"), ("4", HOSTILE)]


def test_accounts_themes_and_tiers(figures):
    accounts = columns(panel(figures, "accounts"), "account_name", "open_tickets", "at_risk", "breached", "arr")
    assert accounts == [("Big", 2, 1, 1, 120000), (HOSTILE, 1, 1, 0, None)]
    themes = columns(panel(figures, "themes"), "label", "tickets", "marked")
    assert themes == [(None, 4, 1), ("bug", 2, 0), (HOSTILE_THEME, 1, 1)]
    tiers = dict(columns(panel(figures, "bridge", period="4w"), "label", "tickets"))
    assert tiers == {"external_id": 2, "email_domain": 1, "unresolved": 3}


def test_ticket_text_cannot_leave_the_data(report):
    page = report.read_text(encoding="utf-8")
    assert page.count("</script>") == 2
    assert "<img src=x" not in page


@pytest.mark.slow
def test_the_file_does_not_grow_with_the_tickets(tmp_path):
    site = published(tmp_path)
    sizes = []
    for first, last in ((0, 100), (100, 5000)):
        site.rows(
            "insert into marts.fct_ticket select original.* replace (ticket_pk || '-' || n as ticket_pk, "
            "'theme ' || n as theme, 'account ' || n as account_pk, n as first_response_minutes_calendar) "
            f"from marts.fct_ticket as original, range({first}, {last}) as copies (n) where ticket_pk not like '%-%'"
        )
        sizes.append(report_of(site).stat().st_size)
    assert sizes[1] - sizes[0] < 5000  # longer numbers
    assert sizes[1] < 10**7


def test_stray_dates_are_counted_and_do_not_stretch_the_weeks(tmp_path):
    created = (None, "0001-01-01", "2026-12-01", "2099-01-01")
    tickets = [ticket(f"desk_{number}", day) for number, day in enumerate(created)]
    figures = figures_in(report_of(published(tmp_path, tickets)))
    assert (headline(figures, "tickets_created")["value"], panel(figures, "series")[0]["created"]) == (
        4,
        [0, 0, 0, 0, 1],
    )


def test_weeks_and_periods_start_in_the_reporting_zone(tmp_path):
    """Adelaide's Monday starts on Sunday at 14:30 UTC until 4 October, and then at 13:30."""
    created = ("2026-09-27 14:29:59", "2026-09-27 14:30", "2026-10-04 13:30", "2026-11-08 13:29:59", "2026-11-08 13:30")
    tickets = [ticket(f"desk_{number}", instant) for number, instant in enumerate(created)]
    figures = figures_in(report_of(published(tmp_path, tickets, reporting={"time_zone": "Australia/Adelaide"})))
    assert figures["weeks"][0] == "2026-09-21"
    assert panel(figures, "series")[0]["created"] == [1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0]
    assert headline(figures, "tickets_created", period="4w")["value"] == 1


def test_a_run_writes_a_report_that_agrees_with_its_marts(imported):
    figures = figures_in(imported.site.folder / "report.html")
    tickets = [
        row for row in imported.tickets.values() if row["status_conformed"] != "spam" and row["handled_by"] != "bot"
    ]
    assert headline(figures, "tickets_created")["value"] == len(tickets)
    minutes = [value for (value,) in columns(tickets, "first_response_minutes_calendar") if value is not None]
    speed = headline(figures, "first_response_calendar")
    assert [speed["value"], speed["p90"]] == pytest.approx(np.percentile(minutes, [50, 90]))
    last_day = max(row["backlog_date"] for row in imported.tables["fct_backlog_daily"])
    backlog = sum(row["ticket_count"] for row in imported.where("fct_backlog_daily", backlog_date=last_day))
    assert panel(figures, "series")[0]["backlog"][-1] == backlog


def test_a_late_next_reply_is_a_breach_in_every_rate(tmp_path):
    late = ticket(
        "desk_1", "2026-11-30", **judged(False, False, False, next_response=True), **of_account("big", "manual")
    )
    figures = figures_in(report_of(published(tmp_path, [late])))
    (ageing,), (account,) = (panel(figures, name) for name in ("ageing", "accounts"))
    assert rate(figures, "sla_attainment") == (0, 1)
    assert (ageing["marked"], account["breached"]) == (1, 1)


def test_breaches_alone_give_no_rate(tmp_path):
    late = ticket("front_1", "2026-11-30", is_sla_breached=True)
    figures = figures_in(report_of(published(tmp_path, [late, ticket("front_2", "2026-11-30")])))
    assert (rate(figures, "sla_attainment"), panel(figures, "ageing")[0]["marked"]) == ((None, 0), 1)
