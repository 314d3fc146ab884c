"""What is restated and why, without dbt."""

from dataclasses import replace
from datetime import date
from unittest.mock import patch

import pytest

from tests.restatements.desk import (
    LATELY,
    RESOLUTION,
    RESPONSE,
    RULES,
    Desk,
    assert_several_causes,
    at,
    november,
    resolved,
)
from tests.support.site import Site
from ticket_assets.build.build_log import BuildLog, Step
from ticket_assets.restatements.rules import Rules
from ticket_assets.restatements.tables import Restatement, in_words
from ticket_assets.warehouse.client import Warehouse


@pytest.fixture
def desk(tmp_path):
    with Warehouse(Site(tmp_path, {}).settings) as warehouse:
        yield november(warehouse)


def test_each_cause_has_a_row_with_the_whole_change_and_its_own_tickets(desk):
    assert_several_causes(desk)


def test_tickets_that_go_on_are_no_news_and_are_not_blamed_later(desk):
    went_on = {
        3: resolved(900.0, LATELY) | {"csat_score": 0.0},
        4: {"is_sla_breached": True, "first_breached_at_utc": LATELY, "is_escalated": True},
        6: {RESPONSE: 500.0, "first_response_at_utc": at("2026-11-30 23:50")},  # not yet synced when last published
    }
    assert desk.publish(went_on) == []
    figures = max(desk.rows("monthly_figures"), key=lambda row: row["published_at"])
    assert list(figures.values())[:-1] == [date(2026, 11, 1), "desk", 6, 35, 200, 0.833333, 0.166667, 0.5]
    reopened = {"status_conformed": "open", RESOLUTION: None, "resolved_at_utc": None, "reopen_count": 1}
    assert desk.publish({1: reopened}) == [("resolution", 200, 550, "reopened", 1)]


def test_a_deletion_is_not_blamed_for_what_an_answer_moved(desk):
    """The median of 10 to 50 was 30. The answer alone makes it 35, and the deleted ticket had none."""
    assert desk.publish({9: {}}) == [("tickets_created", 6, 7, "late data", 1)]
    answered = {RESPONSE: 500.0, "first_response_at_utc": LATELY}
    assert desk.publish({9: "deleted", 6: answered}) == [("tickets_created", 7, 6, "deleted", 1)]
    assert max(desk.rows("monthly_figures"), key=lambda row: row["published_at"])["first_response"] == 35


def test_a_correction_that_moves_no_figure_restates_nothing(desk):
    assert desk.publish({2: {RESPONSE: 25.0}}) == []


def test_a_reply_from_before_the_last_known_update_is_late_data(desk):
    late = {RESPONSE: 5.0, "first_response_at_utc": at("2026-11-03 00:05")}
    assert desk.publish({6: late}) == [("first_response", 30, 25, "late data", 1)]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [(replace(RULES, sources={"desk": "b"}), "settings"), (replace(RULES, release="two"), "upgrade")],
)
def test_a_breach_that_new_rules_put_in_the_past_is_theirs(desk, rules, cause):
    breached = {"is_sla_breached": True, "first_breached_at_utc": at("2026-11-25")}
    assert desk.publish({3: breached}, rules=rules) == [("sla_attainment", 1, 0.833333, cause, 1)]


def test_another_time_zone_moves_tickets_between_months(desk):
    assert desk.publish({9: {"created_at_utc": at("2026-12-01 02:00")}}) == []
    assert desk.publish({}, rules=replace(RULES, time_zone="America/Chicago")) == [
        ("tickets_created", 6, 7, "settings", 1)
    ]


def test_a_month_is_restated_only_once_it_has_been_published_as_finished(desk):
    december = {"created_at_utc": LATELY}
    assert desk.publish({9: december, 10: december, 11: december}) == []
    assert desk.publish({9: "deleted"}, "2027-01-01") == []
    assert desk.publish({10: "deleted"}, "2027-01-02") == [("tickets_created", 2, 1, "deleted", 1)]


def test_a_source_that_shows_only_breaches_has_no_rate(desk):
    unknown = {"source_name": "other", "is_sla_breached": None, "is_escalated": None}
    desk.publish({9: unknown, 10: unknown | {"is_sla_breached": True, "is_escalated": True}})
    (row,) = [row for row in desk.rows("monthly_figures") if row["source_name"] == "other"]
    assert (row["tickets_created"], row["sla_attainment"], row["escalation_rate"]) == (2, None, None)


def test_a_new_source_restates_nothing(desk):
    assert desk.publish({9: {"source_name": "other"}}, rules=replace(RULES, sources={"desk": "a", "other": "a"})) == []


def test_a_held_build_restates_nothing_until_it_is_published(desk):
    desk.store({6: "deleted"})
    assert desk.record() == []
    assert desk.publish({}) == [("tickets_created", 6, 5, "deleted", 1)]


@pytest.mark.parametrize("killed_at", ["restatements", "monthly_figures", "builds"])
def test_a_kill_loses_no_row_or_alert_and_doubles_no_row(desk, killed_at):
    desk.store({6: "deleted"})
    BuildLog(desk.warehouse).record("published", Step(desk.build, as_of=LATELY, rules=RULES.text()))
    insert = desk.warehouse.insert

    def dying(table, *rows):
        if table.name == killed_at:
            raise KeyboardInterrupt
        insert(table, *rows)

    with patch.object(desk.warehouse, "insert", dying), pytest.raises(KeyboardInterrupt):
        desk.record()
    desk.record()
    assert {(row.value_before, row.value_after, row.cause) for row in desk.told} == {(6, 5, "deleted")}
    assert (desk.record(), len(desk.rows("restatements")), len(desk.rows("monthly_figures"))) == ([], 1, 2)


def test_with_the_store_lost_the_cause_is_unknown(desk):
    def rebuilt(tickets):
        desk.warehouse.query("drop schema store cascade")
        return Desk(desk.warehouse).publish(tickets)

    desk.tickets[6] |= {RESPONSE: 500.0}
    assert rebuilt(desk.tickets) == []
    del desk.tickets[6]
    assert rebuilt(desk.tickets) == [("tickets_created", 6, 5, None, None), ("first_response", 35, 30, None, None)]


def test_the_tables_of_an_earlier_release_are_what_was_said_before(desk):
    for statement in (
        "create schema marts",
        "create table marts.fct_ticket as select * exclude (handled_by, is_sla_breached, first_breached_at_utc, "
        "escalated_at_utc, _from, _until), timestamp '2026-12-01' as _as_of from store.stored_tickets",
        "create table marts.bridge_ticket_xref as select *, 'live' as disposition from marts.fct_ticket",
        "drop schema store cascade",
        "drop schema audit cascade",
    ):
        desk.warehouse.query(statement)
    assert Desk(desk.warehouse).publish(desk.tickets | {6: "deleted"}) == [
        ("tickets_created", 7, 5, "deleted", 1),
        ("tickets_created", 7, 5, "upgrade", 1),
    ]


def test_only_settings_that_bear_on_figures_are_new_rules(tmp_path):
    def rules(**source):
        return Rules.of(Site(tmp_path, {"sources": {"zendesk": source, "front": {}}}).settings, "one")

    assert rules(max_minutes=5).changed_sources(rules()) == []
    assert rules(bot_user_ids=["7"]).changed_sources(rules()) == ["zendesk"]


def test_a_rate_is_judged_in_points_and_a_count_by_its_share():
    rate = Restatement(date(2026, 11, 1), "desk", "escalation_rate", 0.01, 0.02, LATELY, "reopened", 3)
    count = rate._replace(measure="tickets_created", value_before=100, value_after=94)
    assert [row.exceeds(0.05) for row in (rate, count, count._replace(value_after=95))] == [False, True, False]
    assert in_words([rate, rate._replace(cause="merged", ticket_count=1), count], most=1) == [
        "desk, November 2026: escalation_rate from 1% to 2% (tickets: 3 reopened, 1 merged).",
        "1 more in audit.restatements.",
    ]
