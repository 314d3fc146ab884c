"""`Dbt`, on a project of a few nodes."""

import pytest
import yaml

from tests.support.site import Site
from ticket_assets.build.dbt import Dbt
from ticket_assets.errors import InputError
from ticket_assets.warehouse.engines import engine_for

FILES = {
    "dbt_project.yml": "{name: trial, profile: ticket_assets, models: {+materialized: table}}",
    "models/inlined.sql": "{{ config(materialized='ephemeral') }} select {{ var('base') + var('more', 0) }} as answer",
    "models/real/answers.sql": "select answer from {{ ref('inlined') }}",
    "models/answers/later.sql": "select * from {{ ref('answers') }}",
    "models/allowed.sql": "select parse_formatted_bytes(current_setting('memory_limit')) as bytes",
    "models/broken.sql": "select error('no good') as answer",
    "tests/is_small.sql": "select * from {{ ref('answers') }} cross join range(3) where answer > 100",
    "models/unit.yml": """
unit_tests:
  - name: never_holds
    model: later
    given: [{input: ref('answers'), rows: [{answer: 1}]}]
    expect: {rows: [{answer: 2, day: 2026-01-31}]}
""",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("runner"), {})
    target = {**engine_for(site.settings).profile, "schema": "trial"}
    profile = yaml.safe_dump({"ticket_assets": {"target": "warehouse", "outputs": {"warehouse": target}}})
    for name, text in {
        **{f"project/{name}": text for name, text in FILES.items()},
        "out/profiles.yml": profile,
    }.items():
        (site.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (site.folder / name).write_text(text)
    new_dbt(site).parse()
    return site


def new_dbt(site):
    folder = site.folder
    return Dbt(folder / "project", folder / "out", engine_for(site.settings), {"base": 42}, folder / "out/parsed")


@pytest.fixture
def dbt(site, monkeypatch):
    """It has only the saved manifest to go by."""
    monkeypatch.delattr(Dbt, "parse")
    return new_dbt(site)


def test_models_run_under_the_memory_limit(site, dbt):
    assert dbt.build(["allowed"]).errors == []
    assert site.rows("select bytes from trial.allowed") == [{"bytes": pytest.approx(2e9, rel=0.1)}]


def test_run_vars_hold_for_one_call_and_reach_ephemeral_parents(site, dbt):
    found = []
    for run_vars in ({"more": 1}, {"more": 2}, {}):
        assert dbt.build(["answers"], run_vars=run_vars).errors == []
        found += site.rows("select answer from trial.answers")
    assert found == [{"answer": 43}, {"answer": 44}, {"answer": 42}]


def test_a_name_selects_no_folder_no_data_test_and_no_unit_test(dbt):
    told = []
    alone = dbt.build(["answers"], run_vars={"more": 100}, on_built=told.append)
    assert (told, list(alone.seconds), alone.failed_tests) == (["answers"], ["model.trial.answers"], [])
    with_unit_test = dbt.build(["later"])
    assert (list(with_unit_test.seconds), with_unit_test.failed_tests) == (["model.trial.later"], [])


def test_a_failed_data_test_is_no_error_and_comes_with_its_sql(site, dbt):
    outcome = dbt.build(["answers", "is_small", "later"], run_vars={"more": 100})
    (failed,) = outcome.failed_tests
    assert (outcome.errors, outcome.skipped, failed.name, failed.failures) == ([], ["later"], "is_small", 3)
    assert [row["answer"] for row in site.rows(failed.sql)] == [142] * 3
    assert dbt.build(["answers", "is_small"]).failed_tests == []


def test_a_failed_model_and_an_unknown_name_are_errors(dbt):
    assert "no good" in dbt.build(["broken"]).errors[0]
    assert "named missing" in dbt.build(["answers", "missing"]).errors[0]


@pytest.mark.parametrize("damage", [b"", b"half a file"])
def test_a_damaged_manifest_is_parsed_again(site, damage):
    (site.folder / "out/parsed/manifest.msgpack").write_bytes(damage)
    assert list(new_dbt(site).build(["answers"]).seconds) == ["model.trial.answers"]


@pytest.mark.slow
def test_a_users_vars_join_ours_and_nothing_is_written_in_the_project(site, dbt):
    assert dbt.command(["run", "--vars", "{more: 8}", "--select", "answers.sql"]) == 0
    assert site.rows("select answer from trial.answers") == [{"answer": 50}]
    project = site.folder / "project"
    assert {path.relative_to(project).as_posix() for path in project.rglob("*") if path.is_file()} == set(FILES)


@pytest.mark.parametrize(("given", "told"), [("--vars={base: 1}", "cannot set base"), ("--vars=[", "YAML mapping")])
def test_vars_that_are_ours_or_malformed_are_refused(dbt, given, told):
    with pytest.raises(InputError, match=told):
        dbt.command(["run", given])
