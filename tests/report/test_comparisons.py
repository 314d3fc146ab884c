"""Headlines beside the previous period, the weekly lines, slices and reviews, against answers worked by hand."""

import json
from contextlib import nullcontext
from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from tests.report import story
from tests.report.marts import AS_OF, figures_in, headline, panel, published, report_of, ticket, timed
from tests.support.postgres import postgres_server
from tests.support.site import pick
from ticket_assets.report.headlines import of_count


@pytest.fixture(scope="module", params=["duckdb", pytest.param("postgres", marks=pytest.mark.warehouses)])
def site(request, tmp_path_factory):
    with postgres_server() if request.param == "postgres" else nullcontext({"type": "duckdb"}) as block:
        yield story.told(tmp_path_factory.mktemp("story"), warehouse=block)


@pytest.fixture(scope="module")
def figures(site):
    return figures_in(report_of(site))


@pytest.mark.parametrize(
    ("measure", "value", "before", "change"),
    [
        ("tickets_created", 40, 40, "chance"),
        ("first_response_calendar", 39.5, 79.5, "down"),
        ("first_response_business", 29.5, 69.5, "down"),
        ("resolution_calendar", 619.5, 619.5, "chance"),
        ("sla_attainment", 0.9, 0.9, "chance"),
        ("escalation_rate", 0.5, 0.05, "up"),
        ("csat", 0.8, 0.8, "chance"),
        ("csat_response", 0.5, 0.5, "chance"),
    ],
)
def test_each_headline_stands_beside_the_previous_period(figures, measure, value, before, change):
    found = headline(figures, measure, period="4w")
    assert (found["value"], found["before"], found["change"]) == (value, before, change)


def test_it_opens_with_the_findings_of_the_last_four_weeks(figures):
    told = {finding["metric"]: finding["is_better"] for finding in figures["findings"]}
    assert (told["first_response"], told["escalation_rate"]) == (True, False)


def test_the_filter_has_the_last_weeks_and_months(figures):
    periods = {period["name"]: period for period in figures["periods"]}
    assert list(periods) == ["4w", "13w", "52w", "2026-12", "2026-11", "2026-10", "2026-09", "all"]
    assert (periods["4w"]["days"], periods["4w"]["before"]) == (
        ["2026-11-09", "2026-12-02"],
        ["2026-10-12", "2026-11-04"],
    )


def test_nothing_is_compared_with_a_time_before_the_records(figures):
    assert headline(figures, "tickets_created", period="13w")["before"] is None


def test_earlier_tickets_are_seen_at_the_same_age(tmp_path):
    """The earlier period is seen on 4 November at noon. What came after would flatter this one."""
    late = {"is_sla_breached": True, "first_breached_at_utc": "2026-11-05"}
    tickets = [
        ticket("desk_1", "2026-10-12", "2026-10-13", **timed(10, 1440), is_sla_breached=False),
        ticket("desk_2", "2026-11-04", "2026-11-14", **timed(2000, 14400), **late),
        ticket("desk_3", "2026-11-05", **timed(5)),
        ticket("desk_4", "2026-12-02"),
    ]
    (row,) = panel(figures_in(report_of(published(tmp_path, tickets))), "headlines", period="4w")
    measures = ("tickets_created", "first_response_calendar", "resolution_calendar", "sla_attainment")
    assert [row[measure]["before"] for measure in measures] == [2, 10, 1440, 1]


def test_a_resolution_that_was_undone_later_counts_as_it_stood(tmp_path):
    """On 4 November, 1 and 2 stood resolved after one and three days, and 3 had already been reopened."""
    moves = {
        "desk_1": ("10-12", "10-13", "11-10"),
        "desk_2": ("10-12", "10-13", "10-14", "10-15", "11-10", "11-20"),
        "desk_3": ("10-12", "10-22", "11-01", "11-20"),
    }
    tickets, stays = [ticket("desk_4", "2026-12-02")], []
    for key, days in moves.items():
        times = [datetime.fromisoformat(f"2026-{day}") for day in days]
        resolved = None if len(times) % 2 else times[-1]
        tickets.append(ticket(key, times[0], resolved, total_resolution_minutes_calendar=resolved and 39 * 1440))
        tickets[-1]["reopen_count"] = (len(days) - 1) // 2
        for place, (start, end) in enumerate(pairwise([*times, None])):
            length = ((end or AS_OF) - start).days
            stays.append(
                {"ticket_pk": key, "period_number": place + 1, "status_conformed": ("open", "resolved")[place % 2]}
                | {"started_at_utc": start, "ended_at_utc": end}
                | {"minutes_calendar": 1440 * length, "minutes_business": 480 * length}
            )
    site = published(tmp_path, tickets, {"fct_ticket_status_period": stays})
    (row,) = panel(figures_in(report_of(site)), "headlines", period="4w")
    assert (row["resolution_calendar"]["before"], row["resolution_business"]["before"]) == (2880, 960)
    answer = json.loads(site.cli("why", "resolution", "--period", "2026-11-09..2026-12-06", "--json").output)
    assert (answer["before"], answer["decomposed"]["before"]) == (2880, pytest.approx(2 / 3))


@pytest.mark.parametrize(("resolved", "changes"), [("2026-11-02", ["up", "down"]), ("2026-11-20", ["unclear"] * 2)])
def test_an_improvement_must_not_rest_on_what_has_no_date(tmp_path, resolved, changes):
    """Half of the earlier tickets breached and were escalated. If they were open on 4 November, that may be later."""
    tickets = [
        ticket(f"desk_{start:%m}{n}", start + timedelta(days=n // 4), resolved if is_bad else None)
        | {"is_escalated": is_bad, "is_sla_breached": is_bad}
        for start in (story.BEFORE, story.NOW)
        for n in range(80)
        for is_bad in [start == story.BEFORE and n % 2 == 0]
    ]
    figures = figures_in(report_of(published(tmp_path, tickets)))
    assert [headline(figures, name, period="4w")["change"] for name in ("sla_attainment", "escalation_rate")] == changes
    assert len(figures["findings"]) == (0 if "unclear" in changes else 2)


def test_a_longer_month_alone_is_not_more_tickets():
    changes = [of_count(now, 28000, (31 / 28, 31 / 28), [])["change"] for now in (31000, 32000, 30000)]
    assert changes == ["chance", "up", "down"]


def test_the_weekly_lines(figures):
    (series,) = panel(figures, "series")
    expected = {
        "first_response_calendar": [26.5, 40.5, 53.5, None],
        "next_response_calendar": [150, None, None, None],
        "resolution_calendar": [610, 620, 630, None],  # 606.5, 620.5 and 633.5, to the nearest ten
        "csat": [0.8, None, None, None],
        "sla_attainment": [0.7143, 1, 1, None],
        "csat_response": [0.7143, 0, None, None],
        "reason_tags": [7, 7, 6, 0],
        "reason_sla_breach": [2, 0, 0, 0],
        "bot": [2, 0, 0, 0],
    }
    assert {name: series[name][-4:] for name in expected} == expected


def test_teams_bots_and_arrivals(figures):
    expected = {"team_name": "Frontline", "tickets": 30, "first_response_calendar": 34.5, "escalation_rate": 0.5}
    assert pick(panel(figures, "teams", period="4w")[0], expected) == expected
    assert [(row["label"], row["tickets"], row["marked"]) for row in panel(figures, "bots")] == [("bot", 2, 1)]
    # 09:00 UTC is 11:00 in Berlin until 25 October, and then 10:00. Sunday the 25th is already winter.
    hours = panel(figures, "arrivals", period="2026-10")[0]["hours"]
    assert (hours[11], hours[10], hours[6 * 24 + 11], hours[6 * 24 + 10], sum(hours)) == (4, 2, 2, 2, 40)


@pytest.mark.parametrize(
    ("options", "tickets"),
    [(("--team", "frontline"), 30), (("--brand", "Pro"), 10), (("--source", "sidedesk"), 0), ((), 40)],
)
def test_a_slice_of_a_period(site, options, tickets):
    figures = figures_in(report_of(site, "--period", "2026-11", *options))
    assert [period["name"] for period in figures["periods"]] == ["2026-11"]
    assert headline(figures, "tickets_created", period="2026-11")["value"] == tickets


def test_a_review_rolls_up_the_children_and_shows_the_contract(site):
    figures = figures_in(report_of(site, "--account", "amber"))
    assert headline(figures, "tickets_created", period="4w")["value"] == 30
    family = [(row["account_name"], row["created"], row["open_tickets"]) for row in figures["family"]]
    assert family == [("Amber", 10, 1), ("Amber Germany", 10, 0), ("Amber Europe", 10, 0)]
    assert [(row["target_minutes"], row["met"], row["missed"]) for row in figures["contract"]] == [(60, 1, 1)]
    assert (len(figures["tickets"]), figures["tickets"][0]["ticket_number"]) == (31, "900")
    assert set(figures["series"][0]["backlog"]) == {1}


def test_a_review_holds_nothing_of_another_account_and_nothing_internal(site):
    whole = report_of(site).read_bytes().lower()
    review = report_of(site, "--account", "amber").read_bytes().lower()
    others = [b"rival", b"secret", b"sidedesk", b"987654", b'"901"']
    internal = [b"123456", b"frontline", b'escalation_rate":', b"reason_", b"restat", b"127.0.0.1"]
    internal += [b"matched to a customer account", b"held back", b"arr_currency"]
    never = [b"holding", b"7777", b"olga", b"laggard"]
    assert [text for text in others + internal + never if text in review] == []
    assert [text for text in others + internal if text not in whole] == []


def test_a_review_is_the_same_without_the_other_accounts(site, tmp_path):
    """So no total, scale or count in it can come from them."""
    own = [row for row in story.TICKETS if row.get("account_pk", "").startswith("amber")]
    alone = published(tmp_path, own, story.OTHERS, reporting={"time_zone": "Europe/Berlin"})
    assert report_of(alone, "--account", "amber").read_bytes() == report_of(site, "--account", "amber").read_bytes()


@pytest.mark.parametrize(
    ("options", "rows"), [(("--source", "desk"), 2), (("--team", "frontline"), 0), (("--brand", "Pro"), 0)]
)
def test_a_sources_restatements_are_not_those_of_a_team_or_brand(site, options, rows):
    assert len(figures_in(report_of(site, *options))["restatements"]) == rows


def test_one_sources_many_restatements_do_not_hide_anothers(tmp_path):
    site = story.told(tmp_path)
    site.rows(
        "insert into audit.restatements select date '2026-10-01', 'sidedesk', 'csat', 1, 0, "
        "timestamp '2026-11-21' + to_minutes(n), 'deleted', 1 from range(600) as runs (n)"
    )
    sources = [row["source_name"] for row in figures_in(report_of(site))["restatements"]]
    assert sources == ["sidedesk"] * 13 + ["desk"] * 2


def test_a_bot_resolved_what_its_help_desk_says_that_it_did(tmp_path):
    """Of the four closed ones, two count: the confirmed one, and the one with no outcome. So does the open one."""
    outcomes = ("confirmed_resolution", "negative_feedback", "Abandoned", None)
    tickets = [
        *(
            ticket(f"desk_{n}", "2026-11-30", "2026-12-01", handled_by="bot", bot_outcome=one)
            for n, one in enumerate(outcomes)
        ),
        ticket("desk_4", "2026-11-30", handled_by="bot", bot_outcome="Assumed resolved"),
    ]
    (row,) = panel(figures_in(report_of(published(tmp_path, tickets))), "bots")
    assert (row["tickets"], row["marked"]) == (5, 3)
