"""A real PostgreSQL server gives the same marts as DuckDB."""

import shutil

import dagster as dg
import pytest

from tests.lifecycle.losses import assert_no_loss_goes_unnoticed
from tests.restatements.desk import assert_restates
from tests.support.conformance import build_conformance
from tests.support.dialect import every_case, macro_bench
from tests.support.imported import build_imported
from tests.support.postgres import postgres_server
from tests.support.site import ROOT, Site
from tests.support.warehouses import apart, assert_exports_its_marts, assert_same_marts, marks_for, real_account
from tests.warehouses.materializations import assert_every_kind_of_build
from ticket_assets.defs.instance import dagster_home
from ticket_assets.warehouse.tables import Table

pytestmark = marks_for("postgres")


@pytest.fixture(scope="module")
def postgres():
    with real_account("postgres", otherwise=postgres_server) as block:
        yield block


@pytest.fixture(scope="module")
def macros(postgres, tmp_path_factory):
    with macro_bench(tmp_path_factory.mktemp("macros"), postgres) as bench:
        yield bench


@every_case
def test_macro(macros, case):
    macros.check(case)


def test_empty_text_is_not_loaded_as_null(macros):
    table = Table("config", "texts", "", {"said": "text"})
    macros.warehouse.replace({table: [("",), (None,), ("it's \\ %s",)]})
    stored = macros.warehouse.query(f"select said from {macros.warehouse.name_of(table)} order by said")
    assert stored == [("",), ("it's \\ %s",), (None,)]


def test_every_kind_of_build(macros, tmp_path):
    assert_every_kind_of_build(macros.warehouse, tmp_path)


def test_the_first_and_the_incremental_build(postgres, conformance, tmp_path):
    built = build_conformance(tmp_path, warehouse=postgres)
    assert_same_marts(built.earlier, conformance.earlier)
    assert_same_marts(built.later, conformance.later)
    assert_exports_its_marts(built.site, built.later, tmp_path)


def test_hand_written_and_recorded_responses_under_a_schema_prefix(postgres, imported, tmp_path):
    assert_same_marts(
        build_imported(tmp_path, imported.site, warehouse=apart(postgres, "dev_")),
        imported,
    )


def test_the_production_instance_keeps_its_history_in_postgres(tmp_path, monkeypatch):
    shutil.copy(ROOT / "docs" / "dagster.yaml", tmp_path)
    table = dg.asset(name="table")(lambda: None)
    with postgres_server() as block:
        monkeypatch.setenv("DAGSTER_HOME", str(tmp_path))
        monkeypatch.setenv("DAGSTER_POSTGRES_URL", f"postgresql+psycopg2://postgres@127.0.0.1:{block['port']}/postgres")
        site = Site(tmp_path, {"warehouse": block})
        with dg.DagsterInstance.from_config(str(dagster_home(site.settings))) as instance:
            dg.materialize([table], instance=instance)
        assert site.rows("select status from runs") == [{"status": "SUCCESS"}]
        assert site.rows("select asset_key from asset_keys") == [{"asset_key": '["table"]'}]


def test_the_suite_can_use_an_account_from_the_environment(tmp_path, monkeypatch):
    def schemas(site):
        return site.rows("select schema_name from information_schema.schemata where schema_name ~ '^test_'")

    with postgres_server() as local:
        for key, value in local.items():
            monkeypatch.setenv(f"TICKET_ASSETS_TEST_POSTGRES__{key.upper()}", str(value))
        with real_account("postgres") as block, macro_bench(tmp_path, block):
            assert len(schemas(Site(tmp_path))) == 2
        assert not schemas(Site(tmp_path))


def test_restatements_have_the_same_figures_and_causes(postgres, tmp_path):
    assert_restates(tmp_path, postgres)


def test_a_restore_is_followed_and_renamed_sources_or_a_second_project_are_held(postgres, tmp_path):
    assert_no_loss_goes_unnoticed(tmp_path, ["zendesk", "freshdesk"], apart(postgres, "ops_"))
