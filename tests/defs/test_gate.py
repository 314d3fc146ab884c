"""One warehouse is published, broken in every way that a check should see, and mended. The tests share its runs."""

import csv
import io
import json
from types import SimpleNamespace

import dagster as dg
import pytest
import yaml

from tests.defs.desk import land, small_desk
from tests.report.marts import figures_in, headline
from tests.support.receiver import alert_receiver
from tests.vendors.zendesk.builders import ticket
from ticket_assets.build.check_catalog import CHECKS
from ticket_assets.defs.assembly import assemble

pytestmark = pytest.mark.slow
# Responses of 1 to 10 minutes: the median is 5.5, and the 90th percentile 9.1.
WEEK = {"source": "desk", "week": "2026-11-02", "tickets_created": 11, "tolerance": 0}
HEADLINE = "90.0% of tickets have an account; more than 90% is needed"
FIGURES = {"first_response_median_minutes": 5.5, "first_response_p90_minutes": 9.1}


def change_settings(site, **blocks):
    site.configure({**yaml.safe_load(site.path.read_text()), **blocks})


def add_sync(site, step, watermark):
    state = json.dumps(
        {"cursors": {"tickets": {"watermark": watermark, "pass": {"start": watermark}}}, "vendor_total": 5}
    )
    site.rows(
        "insert into raw_state.syncs (vendor, source, step, kind, status, last_seq, state, recorded_at) "
        "values ('zendesk', 'stale', %s, 'api', 'completed', 0, %s, '2026-01-05')",
        step,
        state,
    )


def break_everything(site):
    desks = {name: {"vendor": "zendesk", "connector": "import"} for name in ("desk", "desk_b")}
    change_settings(site, sources={**desks, "stale": {"vendor": "zendesk"}})
    land(site, "tickets", [ticket("b_1", "limbo"), {"subject": "no id"}])
    land(site, "tickets", [ticket(1)], source="desk_b")
    land(site, "ticket_metrics", [{"ticket_id": 2, "reply_time_in_minutes": {"calendar": 50}}])
    site.rows("update store.stored_ticket_states set _until = 999 where ticket_pk = 'desk_3' and _until is null")
    add_sync(site, 1, "2026-01-05T00:00:00Z")
    add_sync(site, 2, "2026-01-04T00:00:00Z")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    with alert_receiver() as receiver:
        checks = {"known_good_weeks": [{**WEEK, **FIGURES}]}
        alerting = {"urls": [receiver.url], "warnings": False, "restatement_threshold": 1}
        site = small_desk(tmp_path_factory.mktemp("gate"), checks=checks, alerts=alerting)
        site.run()
        healthy = site.snapshot()

        land(site, "tickets", [ticket(10, "deleted")])
        change_settings(site, checks={})
        at_ninety = SimpleNamespace(output=site.run(expect=3).output, tables=site.snapshot())
        held_report = figures_in(site.folder / "report.html")
        mart = dg.AssetKey(["marts", "fct_ticket"])
        job = assemble(site.settings).resolve_job_def("tickets")
        one_mart = job.execute_in_process(asset_selection=[mart], raise_on_error=False)
        by_dbt = site.cli("dbt", "run", "--select", "fct_ticket", "--quiet")
        whole_build = site.cli("dbt", "build")
        after_attempts = site.snapshot()

        sheet = site.cli("review", "list", "--csv").output
        (site.folder / "filled.csv").write_text(sheet.replace("\n,1,", "\nYes,1,"))
        assert site.cli("review", "apply", site.folder / "filled.csv", "--by", "steward").status == 0
        site.run("--full-refresh")
        mended = site.snapshot()
        alerts = list(receiver.alerts)
        by_hand = site.cli("dbt", "build", "--empty", "--select", "int_batch_tickets+", "--exclude", "tag:join_spine")
        unchecked = job.execute_in_process(asset_selection=[mart], raise_on_error=False)
        after_dbt = site.snapshot(("marts",))

        break_everything(site)
        change_settings(site, checks={"known_good_weeks": [{**WEEK, "tickets_created": 40}]})
        site.run("--no-extract", expect=3)
        return SimpleNamespace(**locals(), broken=site.snapshot())


def failures(tables):
    return {row["check_name"]: row for row in tables.where("audit.verdict", status="failed")}


def test_a_known_good_week_worked_by_hand_passes_with_no_tolerance(runs):
    assert [row["status"] for row in runs.healthy.tables["audit.known_good_weeks"]] == ["passed"] * 3
    assert set(failures(runs.healthy)) == {"sla_targets"}


def test_exactly_ninety_percent_holds_publication_and_says_what_to_do(runs):
    verdict = runs.at_ninety.tables.one("audit.verdict", check_name="bridge_resolution", source_name=None)
    assert (verdict["value"], verdict["blocks"], verdict["sample_keys"]) == (0.9, True, "desk_11")
    assert runs.at_ninety.tables.comparable() == runs.healthy.comparable()
    said = runs.at_ninety.output
    assert said.rindex(HEADLINE) < said.index("review list") < said.index("For example: desk_11")


def test_a_held_run_redraws_the_report_with_the_failed_check_and_the_last_good_figures(runs):
    failed = {row["meaning"] for row in runs.held_report["checks"] if row["result"] == "failed"}
    assert failed == {"Too many tickets have no account, so figures by account are too low."}
    assert headline(runs.held_report, "tickets_created")["value"] == 11


def test_the_mart_shows_the_check_that_holds_it_and_the_run_fails_with_our_sentence(runs):
    shown = {each.check_name: each for each in runs.one_mart.get_asset_check_evaluations()}
    assert {each.asset_key for each in shown.values()} == {runs.mart}
    assert (shown["bridge_resolution"].passed, shown["join_spine"].passed) == (False, True)
    assert shown["bridge_resolution"].description.startswith(HEADLINE)
    assert sorted(shown["bridge_resolution"].metadata)[:2] == ["next_step", "sample_keys"]  # the UI's order
    (failure,) = runs.one_mart.get_step_failure_events()
    assert failure.step_failure_data.user_failure_data.description.startswith("Publication held")
    assert runs.one_mart.get_asset_materialization_events() == []


def test_with_no_known_good_week_the_check_warns(runs):
    verdict = failures(runs.at_ninety.tables)["known_good_week"]
    assert (verdict["blocks"], verdict["detail"][:14]) == (False, "not reconciled")


def test_selecting_one_mart_does_not_get_round_the_gate(runs):
    assert (runs.one_mart.success, runs.by_dbt.status) == (False, 3)
    assert runs.after_attempts.comparable() == runs.healthy.comparable()


def test_a_whole_dbt_build_does_not_get_round_the_gate(runs):
    assert (runs.whole_build.status, "Publication held" in runs.whole_build.output) == (3, True)
    assert runs.after_attempts.tables["audit.preflight"] != runs.at_ninety.tables.tables["audit.preflight"]
    assert runs.after_attempts.comparable() == runs.healthy.comparable()


def test_dbt_by_hand_changes_no_mart_and_leaves_nothing_to_publish(runs):
    assert "Nothing was published" in runs.by_hand.output
    assert not runs.unchecked.success
    assert runs.after_dbt.comparable() == runs.broken.comparable() == runs.mended.comparable()
    assert runs.after_dbt.tables["publication"] == runs.mended.tables["publication"]


def test_the_queue_is_built_when_the_gate_fails_and_its_cells_are_no_formulas(runs):
    (row,) = csv.DictReader(io.StringIO(runs.sheet))
    assert (row["source_id"], row["account_key"], row["ticket_count"]) == ("2", "WEST", "1")
    assert row["name"] == "'=West Wind Kites Ltd."


def test_an_approved_name_match_is_published_and_survives_a_full_refresh(runs):
    published = runs.mended.tickets["desk_11"]
    assert (published["account_pk"], published["account_match_method"], published["account_match_confidence"]) == (
        "WEST",
        "name_fuzzy",
        0.6,
    )
    assert runs.mended.one("bridge_account_xref", entity_type="organization", source_id="2")["reviewed_by"] == "steward"
    assert runs.mended.tables["audit.account_review_queue"] == []


def test_one_alert_when_it_fails_and_one_when_it_recovers(runs):
    assert [alert["title"] for alert in runs.alerts] == [
        "ticket-assets: bridge_resolution failed",
        "ticket-assets: bridge_resolution recovered",
    ]
    assert all(part in runs.alerts[0]["message"] for part in (HEADLINE, "/runs/", "runbook.md#bridge_resolution"))


def test_every_check_can_fail(runs):
    failed = failures(runs.broken)
    assert set(failed) == set(CHECKS)
    assert "desk_b_1" in failed["join_spine"]["sample_keys"]
    assert "desk_3" in failed["conservation"]["sample_keys"]
    problems = ("not read for over", "moved back", "no watermark", "skipped")
    assert all(problem in failed["watermark"]["detail"] for problem in problems)
    assert runs.broken.one("audit.vendor_reconciliation", ticket_pk="desk_2")["reason"] == "unexplained"
    assert (
        runs.broken.one("audit.verdict", check_name="vendor_reconciliation", source_name="stale")["status"] == "failed"
    )


def test_the_history_of_checks_survives_a_full_refresh(runs):
    assert len({row["run_id"] for row in runs.broken.tables["audit.preflight"]}) == 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("approve", "desk", "77"), "no organization or requester with the id '77'"),
        (("link", "desk", "2", "NOWHERE"), "not the id of one known account"),
        (("approve", "desk", "1"), "proposes no account"),
    ],
)
def test_a_decision_about_something_unknown_is_refused(runs, arguments, message):
    outcome = runs.site.cli("review", *arguments)
    assert (outcome.status, message in outcome.output) == (2, True), outcome.output
