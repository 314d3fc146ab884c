"""`why` and the report's findings through the real SQL, on marts whose figures are worked by hand."""

import json
from datetime import date, datetime, timedelta
from itertools import product
from unittest.mock import patch

import pytest

from tests.report.why.marts import AS_OF, published
from tests.report.why.stories import story
from ticket_assets.report.findings import top_findings
from ticket_assets.report.periods import Period
from ticket_assets.report.slices import Slice
from ticket_assets.warehouse.client import Warehouse

HOSTILE = "[red]it's %s {chosen}"
at = datetime.fromisoformat


def tickets(count, month, minutes=None, **columns):
    """They arrive at 09:00 UTC on the first 20 days in turn, and are answered after so many minutes."""
    rows = [{"created_at_utc": at(f"2026-{month}-{1 + n % 20:02d}T09:00"), **columns} for n in range(count)]
    for row in rows if minutes else ():
        answered_at = row["created_at_utc"] + timedelta(minutes=minutes)
        row |= {"first_response_at_utc": answered_at, "first_response_minutes_calendar": minutes}
    return rows


def why(site, metric, *options, period="2026-11"):
    outcome = site.cli("why", metric, "--period", period, "--json", *options)
    assert outcome.status == 0, outcome.output
    return json.loads(outcome.output)


def parts(answer, dimension):
    return {
        part["group"]: part for one in answer["dimensions"] if one["dimension"] == dimension for part in one["parts"]
    }


def causes(answer):
    return [(cause["dimension"], cause["group"], cause["kind"]) for cause in answer["causes"]]


def findings(site):
    with Warehouse(site.settings) as warehouse:
        with patch.object(warehouse, "_result", wraps=warehouse._result) as sent:
            found = top_findings(warehouse, Period.parse("2026-11"), AS_OF, "UTC", Slice())
        assert sent.call_count == 2
        return found


@pytest.fixture(scope="module")
def slow_team(tmp_path_factory):
    """Half of each team's tickets waited 10 minutes and half 50, until all of Billing's waited 300.

    Every ticket has since passed to Tier 2.
    """
    rows = []
    for team in ("desk_1", "desk_2", "desk_3"):
        held = {"first_response_team_pk": team, "team_pk": "desk_9", "account_pk": "child"}
        rows += [*tickets(60, 10, 10, **held), *tickets(60, 10, 50, **held)]
        rows += [
            row for wait in ((300, 300) if team == "desk_1" else (10, 50)) for row in tickets(60, 11, wait, **held)
        ]
    rows += [*tickets(50, 11, 999, status_conformed="spam"), *tickets(50, 11, 999, handled_by="bot")]
    names = {"desk_1": "Billing", "desk_2": HOSTILE, "desk_3": "Sales", "desk_9": "Tier 2"}
    teams = [{"team_pk": key, "source_name": "desk", "name": name} for key, name in names.items()]
    accounts = [{"account_key": "top", "name": "Top"}, {"account_key": "child", "parent_account_key": "top"}]
    return published(tmp_path_factory.mktemp("why"), rows, dim_team=teams, dim_account=accounts)


def test_a_slow_first_response_is_laid_to_the_team_that_held_the_ticket_then(slow_team):
    answer = why(slow_team, "first_response")
    assert (answer["before"], answer["after"], answer["tickets"]) == (30, 50, {"before": 360, "after": 360})
    assert answer["decomposed"] == {
        "quantity": "the share of tickets that waited over 30 calendar minutes for an answer",
        "before": 0.5,
        "after": pytest.approx(2 / 3),
        "change": pytest.approx(1 / 6),
    }
    assert causes(answer) == [("team", "Billing", "within")]
    assert answer["causes"][0]["effect"] == pytest.approx(1 / 6)
    assert [120 <= int(key.removeprefix("desk_")) < 240 for key in answer["causes"][0]["examples"]] == [True] * 3


def test_the_text_says_what_is_decomposed_and_leaves_names_as_they_are(slow_team):
    text = slow_team.cli("why", "first_response", "--period", "2026-11").output
    assert "The median first response rose from 30 to 50 calendar minutes." in text
    assert "A median has no parts that add up" in text
    cause = "1. Of tickets with the team Billing, 100% waited over 30 calendar minutes for an answer, against 50%"
    assert cause in " ".join(text.split())
    assert "[red]it's" in text


@pytest.mark.parametrize(
    ("before", "after", "change"),
    [(8784, 2808, "fell from 6.1 to 1.9 calendar days"), (5, 180, "rose from 5 to 180 calendar minutes")],
)
def test_a_sentence_has_one_unit(tmp_path, before, after, change):
    site = published(tmp_path, [*tickets(1, 10, before), *tickets(1, 11, after)])
    assert why(site, "first_response")["summary"] == f"The median first response {change}."


def test_a_slow_hour_is_named(tmp_path):
    """In each of three hours half of the tickets waited 10 minutes and half 50, until all of the last's waited 300."""
    rows = []
    for month, hour in product((10, 11), (9, 10, 11)):
        for wait in (300, 300) if (month, hour) == (11, 11) else (10, 50):
            rows += [
                row | {"created_at_utc": row["created_at_utc"].replace(hour=hour)} for row in tickets(60, month, wait)
            ]
    answer = why(published(tmp_path, rows), "first_response")
    assert causes(answer) == [("hour", "11:00-12:00", "within")]
    assert answer["causes"][0]["effect"] == pytest.approx(1 / 6)
    assert answer["causes"][0]["sentence"].startswith("Of tickets that arrived at 11:00-12:00, 100% waited")


def test_a_count_that_is_called_a_shift_of_mix_has_one_in_its_parts(tmp_path):
    """Of 400 and then 440, chat has 100 and then 310. At its earlier quarter it would have had 110."""
    counts = {(10, "chat"): 100, (10, "email"): 300, (11, "chat"): 310, (11, "email"): 130}
    rows = [row for (month, channel), count in counts.items() for row in tickets(count, month, channel=channel)]
    site = published(tmp_path, rows)
    answer = why(site, "tickets_created")
    assert causes(answer) == [("channel", "chat", "mix")]
    split = {
        group: [part[name] for name in ("mix", "within", "change")] for group, part in parts(answer, "channel").items()
    }
    assert split == {"chat": pytest.approx([200, 10, 210]), "email": pytest.approx([-200, 30, -170])}
    assert "chat 100 310 +210" in " ".join(site.cli("why", "tickets_created", "--period", "2026-11").output.split())


def test_the_report_names_the_team(slow_team):
    (found,) = findings(slow_team)
    assert (found.metric, found.is_better, len(found.examples)) == ("first_response", False, 3)
    assert "the team Billing" in found.sentence


def test_an_account_has_the_tickets_of_those_below_it(slow_team):
    assert why(slow_team, "tickets_created", "--account", "top")["after"] == 360


def test_a_figure_that_no_ticket_has_is_unknown(slow_team):
    for metric in ("csat", "sla_attainment", "escalation_rate", "resolution"):
        answer = why(slow_team, metric)
        assert (answer["before"], answer["after"], answer["causes"], answer["dimensions"]) == (None, None, [], [])
        assert "too few" in answer["obstacle"]
    assert "is unknown, and was unknown" in slow_team.cli("why", "csat", "--period", "2026-11").output


def test_a_slice_with_no_tickets_is_said_to_have_too_few(slow_team):
    assert "0 before and 0 now" in why(slow_team, "tickets_created", "--team", "sales")["obstacle"]
    assert "0 before and 0 now" in slow_team.cli("why", "first_response", "--period", "2020").output


@pytest.mark.parametrize(("period", "after"), [("2026-10", 360), ("2026-10-05..2026-10-11", 126)])
def test_a_period_before_the_first_ticket_is_no_surge(slow_team, period, after):
    answer = why(slow_team, "tickets_created", period=period)
    assert answer["summary"] == f"The number of new tickets is {after}, and was unknown before."
    assert answer["obstacle"] == "The first ticket is from 2026-10-01, so the earlier period is not whole."


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("speed", "--period", "2026-11"), "Choose one of tickets_created, first_response"),
        (("csat", "--period", "2026-13"), "is not a period"),
        (("csat", "--period", "2027-Q1"), "the published tickets end on 2026-12-20"),
        (("csat", "--period", "2026-11", "--team", "Biling"), "Billing"),
    ],
)
def test_bad_input_is_explained(slow_team, arguments, message):
    outcome = slow_team.cli("why", *arguments)
    assert (outcome.status, message in outcome.output) == (2, True), outcome.output


def test_a_shift_of_mix_in_a_drop_down_is_split_by_hand(tmp_path):
    """API tickets keep 50% of their SLAs and others 90%. They go from 20% to 60%, so attainment from 82% to 66%."""
    rows, values, late = [], [], {"is_sla_breached": True, "first_breached_at_utc": at("2026-11-20T10:00")}
    for month, area, kept, breached in (
        (10, "API", 40, 40),
        (10, "Web", 288, 32),
        (11, "API", 120, 120),
        (11, "Web", 144, 16),
    ):
        new = [*tickets(kept, month, is_sla_breached=False), *tickets(breached, month, **late)]
        values += [{"ticket_pk": f"desk_{len(rows) + n}", "value_text": area} for n in range(len(new))]
        rows += new
    rows += [*tickets(70, 11), *tickets(30, 11, source_name="front", is_sla_breached=True)]
    rows += tickets(30, 10, source_name="front")
    field = {"source_name": "desk", "field_id": "7"}
    site = published(
        tmp_path,
        rows,
        dim_custom_field=[field | {"title": HOSTILE, "field_type": "select", "is_active": True}],
        fct_ticket_custom_field=[field | value for value in values],
    )
    answer = why(site, "sla_attainment")
    assert (answer["before"], answer["after"]) == pytest.approx((0.82, 0.66))
    assert causes(answer) == [(f"field:{HOSTILE}", "API", "mix")]
    assert answer["causes"][0]["effect"] == pytest.approx(-0.16)
    split = parts(answer, f"field:{HOSTILE}")
    figures = [split[area][kind] for area in ("API", "Web") for kind in ("mix", "within")]
    assert figures == pytest.approx([0.4 * (0.5 - 0.82), 0, -0.4 * (0.9 - 0.82), 0])
    assert "Left out, since they show no ticket that kept an SLA: front." in answer["notes"]


def test_tickets_that_still_wait_count_once_they_are_older_than_the_median(tmp_path):
    waiting = [{"created_at_utc": AS_OF - timedelta(minutes=age)} for age in (31, 500, 29)]
    young = {"created_at_utc": AS_OF - timedelta(minutes=20), "first_response_at_utc": AS_OF}
    needless = {"created_at_utc": at("2026-12-02"), "resolved_at_utc": at("2026-12-03"), "status_conformed": "closed"}
    unanswered = [*waiting, needless]
    rows = [*unanswered, young | {"first_response_minutes_calendar": 20}, *tickets(1, 12), *tickets(2, 12, 10)]
    # November is seen as on its 20th, when the last of these was still waiting.
    rows += [*tickets(1, 11, 10), *tickets(1, 11, 50), *tickets(1, 11, 40 * 24 * 60)]
    waits = [
        {"ticket_pk": f"desk_{number}", "reply_number": 1, "asked_at_utc": row["created_at_utc"]}
        for number, row in enumerate(unanswered)
    ]
    answer = why(published(tmp_path, rows, fct_ticket_reply=waits), "first_response", period="2026-12")
    assert (answer["before"], answer["after"], answer["tickets"]) == (30, 10, {"before": 3, "after": 4})
    assert (answer["decomposed"]["before"], answer["decomposed"]["after"]) == pytest.approx((2 / 3, 2 / 4))


def test_the_earlier_period_is_seen_as_it_stood_at_the_same_age(tmp_path):
    """November ended 19.5 days ago, so October is seen as at noon on 20 November."""
    rows = tickets(1, 11, is_sla_breached=False, is_escalated=False, csat_score=1.0)
    for instant, rating in ((at("2026-11-20T12:00"), 1.0), (at("2026-11-20T12:01"), 0.0)):
        instants = dict.fromkeys(("first_breached_at_utc", "escalated_at_utc", "resolved_at_utc"), instant)
        spans = {"total_resolution_minutes_calendar": 100 - 50 * rating, "status_conformed": "resolved"}
        rows += tickets(1, 10, is_sla_breached=True, is_escalated=True, csat_score=rating, **instants, **spans)
    site = published(tmp_path, rows)
    earlier = [why(site, metric)["before"] for metric in ("sla_attainment", "escalation_rate", "csat", "resolution")]
    assert earlier == [0.5, 0.5, 1, 50]


def test_a_priority_that_escalation_raised_is_not_its_cause(tmp_path):
    rows = []
    for month, theme, escalated in ((10, "Login", 20), (10, "Export", 20), (11, "Login", 120), (11, "Export", 20)):
        rows += tickets(escalated, month, theme=theme, is_escalated=True, priority_conformed="urgent")
        rows += tickets(200 - escalated, month, theme=theme, is_escalated=False, priority_conformed="normal")
    raised = {"event_type": "priority_change", "from_conformed": "normal", "occurred_at_utc": at("2026-11-21")}
    events = [raised | {"ticket_pk": f"desk_{number}"} for number, row in enumerate(rows) if row["is_escalated"]]
    site = published(tmp_path, rows, fct_conversation_event=events)
    assert causes(why(site, "escalation_rate")) == [("theme", "Login", "within")]


def test_days_and_hours_are_those_of_the_reporting_zone(tmp_path):
    rows = [{"created_at_utc": at(instant)} for instant in ("2026-10-01T03:00", "2026-10-31T18:29", "2026-10-31T18:30")]
    answer = why(published(tmp_path, rows, {"reporting": {"time_zone": "Asia/Kolkata"}}), "tickets_created")
    changes = {hour: part["change"] for hour, part in parts(answer, "hour").items()}
    assert changes == {"08:00-09:00": -1, "23:00-24:00": -1, "00:00-01:00": 1}


@pytest.mark.parametrize("is_in_backlog", [True, False])
def test_a_source_whose_start_date_cuts_into_the_periods_is_left_out(tmp_path, is_in_backlog):
    rows = [*tickets(40, 10), *tickets(40, 11), *tickets(400, 11, source_name="late")]
    block = {"vendor": "zendesk", "connector": "fivetran", "schema": "zendesk", "start_date": date(2026, 11, 1)}
    backlog = [{"source_name": "late", "backlog_date": date(2026, 10, 31)}]
    settings, marts = ({}, {"fct_backlog_daily": backlog}) if is_in_backlog else ({"sources": {"late": block}}, {})
    site = published(tmp_path, rows, settings, **marts)
    answer = why(site, "tickets_created")
    assert (answer["before"], answer["after"], answer["causes"]) == (40, 40, [])
    assert answer["notes"][0] == "Left out, since the periods begin before their start_date: late."
    alone = why(site, "tickets_created", "--source", "late")
    assert (alone["before"], alone["after"], "start_date" in alone["obstacle"]) == (None, None, True)


@pytest.mark.parametrize(("metric", "plot"), [("tickets_created", "within"), ("csat", "mix"), ("csat", "nothing")])
def test_a_seeded_story_comes_through_the_warehouse(tmp_path, metric, plot):
    cohorts, planted = story(4, metric, plot, lengths=(31, 30))
    groups = {dimension.name: dimension.codes - 1 for dimension in cohorts.dimensions}
    rows = [
        {
            "created_at_utc": at("2026-10-01") + timedelta(days=int(day), hours=int(groups["hour"][n])),
            "csat_score": cohorts.outcomes[metric].values[n],
            **{name: str(groups[name][n]) for name in ("channel", "brand", "theme")},
            **{f"{name}_pk": str(groups[name][n]) for name in ("team", "account")},
        }
        for n, day in enumerate(cohorts.days)
    ]
    assert causes(why(published(tmp_path, rows), metric))[:1] == ([] if plot == "nothing" else [(*planted, plot)])
