"""What Dagster records of a project with two help desks and models of the user's own. The tests share its runs."""

from types import SimpleNamespace
from uuid import uuid4

import dagster as dg
import duckdb
import pytest

from tests.defs.guest import merged
from tests.support.site import Site
from tests.support.stories import OPEN, step, story, world_of
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import api_for
from ticket_assets.sandbox.server import serve

pytestmark = pytest.mark.slow
OWN_FILES = {
    "by_source.sql": "{{ config(materialized='table', schema='marts') }}\n"
    "select source_name, {{ counted() }} as tickets from {{ ref('fct_ticket') }} group by source_name",
    "weekly reports/stg_zendesk__tickets.sql": "select * from {{ ref('by_source') }}",
    "schema.yml": "models: [{name: by_source, columns: [{name: source_name, data_tests: [unique]}]}]",
    "Renamed.sql": "{{ config(alias='Totals', materialized='table') }} select 1 as one",
    "macros/counted.sql": "{% macro counted() %}count(*){% endmacro %}",
    "tests/few_tickets.sql": "select * from {{ ref('by_source') }} where tickets > 100",
}


def key(text):
    return dg.AssetKey(["eu", *text.split("/")])


class Project:
    def __init__(self, site, instance):
        self.site, self.instance = site, instance

    def write(self, name, text):
        path = self.site.folder / "own" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def run(self, **arguments):
        job = dg.build_reconstructable_job("tests.defs.guest", "our_job", (str(self.site.path), uuid4().hex))
        with dg.execute_job(job, self.instance, **arguments) as result:
            events = result.get_asset_materialization_events()
            failures = [event.step_failure_data for event in result.get_step_failure_events()]
            return SimpleNamespace(
                id=result.run_id,
                success=result.success,
                assets={"/".join(event.asset_key.path[1:]): event.materialization.metadata for event in events},
                checks={(each.asset_key, each.check_name): each for each in result.get_asset_check_evaluations()},
                said="".join(failure.user_failure_data.description for failure in failures),
            )

    def again(self, failed):
        return self.run(reexecution_options=dg.ReexecutionOptions.from_failure(failed.id, self.instance))

    def failed_keys(self, failed):
        """The assets and checks that the UI's "From asset failure" selects."""
        plan = self.instance.get_run_by_id(failed.id).execution_plan_snapshot_id
        return self.instance.run_domain.get_keys_to_reexecute(
            failed.id, self.instance.get_execution_plan_snapshot(plan)
        )


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    world = world_of([story(1, OPEN, step("09:30", "message"))])
    zendesk, front = api_for("zendesk", world), api_for("front", world)
    with serve(zendesk) as first_block, serve(front) as second_block, dg.instance_for_test() as instance:
        settings = {"sources": {"zendesk": first_block, "front": second_block}, "custom_models": "own", "export": "bi"}
        site = Site(tmp_path_factory.mktemp("events"), settings)
        project = Project(site, instance)
        for name, text in OWN_FILES.items():
            project.write(name, text)
        repository = merged(site.path).get_repository_def()
        context = dg.build_schedule_context(instance, repository_def=repository)
        (request,) = repository.get_schedule_def("eu_sync").evaluate_tick(context).run_requests
        scheduled = project.run(run_config=request.run_config, tags=request.tags)
        counted = site.rows("select * from custom.stg_zendesk__tickets order by source_name")

        project.write("tests/few_tickets.sql", "select * from {{ ref('by_source') }}")
        project.write("Renamed.sql", "{{ config(alias='Totals', materialized='table') }} select no_such_column")
        quiet = project.run()

        zendesk.interfere = lambda request: Response(401, {"error": "Couldn't authenticate you"})
        raw = [each for each in repository.asset_graph.get_all_asset_keys() if "raw_zendesk" in each.path]
        refused = project.run(asset_selection=raw)
        still_refused = project.again(refused)
        project.write("by_source.sql", "select * from {{ ref('no_such_mart') }}")
        one_of_two = project.run()
        failed_assets, failed_checks = project.failed_keys(one_of_two)
        only_outcome = project.run(asset_selection=[key("audit/source_outcome")])
        zendesk.interfere = lambda request: None
        zendesk.requests.clear()
        mended = project.again(still_refused)
        last = instance.get_latest_materialization_event(key("intermediate/int_events"))
        return SimpleNamespace(**locals())


def test_a_tick_of_the_schedule_publishes_and_runs_nothing_of_the_users(runs):
    assert runs.scheduled.success
    assert runs.scheduled.assets["marts/fct_ticket"]["dagster/row_count"].value == 2
    ours = {
        "/".join(each.path[1:]) for each in runs.repository.asset_graph.get_all_asset_keys() if each.path[0] == "eu"
    }
    # The models of export files are built only once one has been imported.
    assert set(runs.scheduled.assets) == {name for name in ours if not name.startswith("staging/base_export__")}
    assert "their_check" not in {name for _, name in runs.scheduled.checks}


def test_each_publication_is_exported(runs):
    exported = duckdb.read_parquet(str(runs.site.folder / "bi/publication.parquet")).fetchall()
    assert exported == [tuple(row.values()) for row in runs.site.rows("select * from marts.publication")]


def test_the_users_models_follow_the_marts_and_stay_in_their_own_schema(runs):
    assert runs.counted == [{"source_name": "front", "tickets": 1}, {"source_name": "zendesk", "tickets": 1}]
    assert runs.repository.asset_graph.get(key("custom/by_source")).parent_keys == {key("marts/fct_ticket")}
    assert runs.scheduled.assets["custom/Totals"]["dagster/row_count"].value == 1
    tests = {name: each.passed for (asset, name), each in runs.scheduled.checks.items() if "custom" in asset.path}
    assert tests == {"unique_by_source_source_name": True, "few_tickets": True}


def test_a_failed_test_of_theirs_fails_the_run_after_the_publication(runs):
    assert (runs.quiet.success, "marts/publication" in runs.quiet.assets) == (False, True)
    assert "The test few_tickets found 2 rows" in runs.quiet.said
    assert not runs.quiet.checks[key("custom/by_source"), "few_tickets"].passed


def test_so_does_a_model_of_theirs_that_fails(runs):
    assert ("no_such_column" in runs.quiet.said, "custom/Totals" in runs.quiet.assets) == (True, False)


def test_a_model_of_theirs_that_cannot_be_parsed_stops_no_publication(runs):
    assert "marts/publication" in runs.one_of_two.assets
    assert "no_such_mart" in runs.one_of_two.said


def test_an_asset_that_a_quiet_run_does_not_build_keeps_its_last_materialization(runs):
    assert not {"intermediate/int_events", "store/stored_events"} & set(runs.quiet.assets)
    assert runs.last.run_id == runs.scheduled.id
    assert {"dagster/column_schema", "dagster/row_count"} <= runs.last.asset_materialization.metadata.keys()


def test_a_refused_source_materializes_nothing_and_fails_a_run_of_only_its_tables(runs):
    assert (runs.refused.success, runs.refused.assets, runs.refused.said[:8]) == (False, {}, "zendesk:")


def test_a_failed_source_holds_back_no_other(runs):
    schemas = {name.partition("/")[0] for name in runs.one_of_two.assets}
    assert (runs.one_of_two.success, {"raw_front", "raw_zendesk", "marts"} & schemas) == (False, {"raw_front", "marts"})


def test_a_re_execution_reads_the_failed_source_again(runs):
    assert (runs.still_refused.success, runs.mended.success) == (False, True)
    assert runs.zendesk.requests
    assert "raw_zendesk/tickets" in runs.mended.assets


def test_a_re_execution_of_the_failed_assets_checks_the_source_again_and_hides_no_broken_model(runs):
    assert {key("raw_zendesk/tickets"), key("audit/source_outcome")} <= runs.failed_assets
    assert "zendesk_synced" in {check.name for check in runs.failed_checks}
    assert (runs.only_outcome.success, "no_such_mart" in runs.only_outcome.said) == (False, True)
