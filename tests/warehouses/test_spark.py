"""A real Spark session gives the same marts as DuckDB. A process has one, so the tests differ by schema prefix."""

import shutil
from contextlib import contextmanager
from copy import deepcopy
from datetime import date
from pathlib import Path

import pytest
import yaml

from tests.lifecycle.losses import assert_no_loss_goes_unnoticed
from tests.restatements.desk import assert_restates
from tests.support.conformance import conformance_world, with_rules, write_account_files
from tests.support.dialect import every_case, macro_bench
from tests.support.site import ROOT, VENDORS, Site, Snapshot
from tests.support.spark import spark_block
from tests.support.stories import LATER, utc
from tests.support.warehouses import apart, assert_same_marts
from tests.warehouses.materializations import assert_every_kind_of_build
from ticket_assets.build.dbt import Dbt
from ticket_assets.errors import WarehouseError
from ticket_assets.extract.times import iso
from ticket_assets.landing.sync import sync_source
from ticket_assets.sandbox.desks import api_for, serve_all
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table

pytestmark = pytest.mark.warehouses
ROWS = Table(
    "raw_state",
    "samples",
    "",
    {"id": "bigint", "said": "text", "seen_at": "timestamp", "is_ok": "bool", "day": "date", "score": "double"},
)
AWKWARD = (
    2**63 - 1,
    "it's \\' ${env:HOME} %s\n日本語 🙂",
    utc("2026-03-29 02:30:00.000005"),
    True,
    date(2026, 1, 1),
    0.1,
)
EMPTY = (None,) * 6


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    return spark_block(tmp_path_factory.mktemp("spark sessions"))


@pytest.fixture(scope="module")
def macros(spark, tmp_path_factory):
    with macro_bench(tmp_path_factory.mktemp("macros"), spark) as bench:
        yield bench


@contextmanager
def opened(folder, block, prefix):
    with Warehouse(Site(folder, {"warehouse": {**block, "schema_prefix": prefix}}).settings) as warehouse:
        yield warehouse


def stored_bytes(block, schema):
    return b"".join(path.read_bytes() for path in Path(block["path"], "tables", f"{schema}.db").rglob("*.parquet"))


@every_case
def test_macro(macros, case):
    for ansi in ("false", "true"):  # a Databricks workspace may have either
        macros.warehouse.query(f"set spark.sql.ansi.enabled = {ansi}")
        macros.check(case)


def test_patterns_mean_what_they_do_on_duckdb_and_bear_long_text(macros):
    def answer(call, text):
        expression = macros.dialect.render("{{ " + call + " }}").replace("%", "%%")
        return macros.warehouse.query(f"select {expression} from (select %s as a)", text)[0][0]

    assert answer("mask('a')", "x" * 300_000 + " a@b.io1c@d.io") == "x" * 300_000 + " [email][email]"
    assert answer("""regex_replace('a', '[^0-9](.|\\\\s)*', "''")""", "12" + "a\n" * 100_000) == "12"
    assert answer("""regex_replace('a', 'a$', "'$1'")""", "a\n") == "a\n"
    assert answer("""regex_replace('a', 'a.', "'$1'")""", "a\r") == "$1"
    assert answer("decode_entities('a')", "&euro;&mdash;&eacute;") == "€—é"


def test_values_come_back_as_they_were_inserted_or_loaded(spark, tmp_path):
    with opened(tmp_path, spark, "values_") as warehouse:
        warehouse.ensure([ROWS])
        for row in (AWKWARD, EMPTY):
            warehouse.insert(ROWS, row)
            warehouse.append({ROWS: [row]})
        assert warehouse.query("select * from values_raw_state.samples order by id") == [EMPTY] * 2 + [AWKWARD] * 2
        assert warehouse.columns("raw_state")["samples"]["seen_at"] == "timestamp_ntz"
        assert warehouse.columns("marts") == {}
        with pytest.raises(WarehouseError, match="TABLE_OR_VIEW_NOT_FOUND"):
            warehouse.query("select * from values_raw_state.missing")


@pytest.mark.parametrize(("cut", "left"), [("before", [None, 1, 2]), ("after", [None, 2])])
def test_a_delete_that_is_cut_short_loses_nothing_and_can_be_done_again(spark, tmp_path, cut, left):
    with opened(tmp_path, spark, f"{cut}_") as warehouse:
        name = warehouse.name_of(ROWS)
        warehouse.replace({ROWS: [(1, "private", *EMPTY[2:]), (2, "public", *EMPTY[2:]), EMPTY]})

        def ids():
            return [number for (number,) in warehouse.query(f"select id from {name} order by id")]

        with warehouse.engine.connect() as execute:

            def dying_at_the_switch(sql, *parameters):
                is_switch = "set location" in sql
                result = None if is_switch and cut == "before" else execute(sql, *parameters)
                if is_switch:
                    raise InterruptedError
                return result

            with pytest.raises(InterruptedError):
                warehouse.engine.delete(dying_at_the_switch, name, "id = %s", 1)
        assert ids() == left
        assert b"private" in stored_bytes(spark, f"{cut}_raw_state")
        warehouse.delete(name, "id = %s", 1)
        warehouse.append({ROWS: [(3, *EMPTY[1:])]})
        assert ids() == [None, 2, 3]
        assert b"private" not in stored_bytes(spark, f"{cut}_raw_state")


def test_a_purge_deletes_the_files_that_no_table_reads(spark, tmp_path):
    with opened(tmp_path, spark, "purged_") as warehouse:
        warehouse.replace({ROWS: [(1, "private", *EMPTY[2:]), (2, "public", *EMPTY[2:])]})
        schema = Path(spark["path"], "tables", "purged_raw_state.db")
        old = shutil.copytree(schema / "samples", tmp_path / "old")
        warehouse.delete(warehouse.name_of(ROWS), "id = %s", 1)
        for left in ("samples", "dropped", "samples__spare/_temporary/0"):
            shutil.copytree(old, schema / left)
        assert b"private" in stored_bytes(spark, "purged_raw_state")
        warehouse.engine.purge()
        assert b"private" not in stored_bytes(spark, "purged_raw_state")
        assert warehouse.query(f"select said from {warehouse.name_of(ROWS)}") == [("public",)]


def test_a_process_refuses_a_second_warehouse(macros, spark, tmp_path):
    with pytest.raises(WarehouseError, match="Start another"), opened(tmp_path, {**spark, "path": "other"}, ""):
        pass


def test_a_failed_build_keeps_the_rows_and_a_key_replaces_all_of_its_own(spark, tmp_path):
    """The materializations, in a project of one model."""
    shutil.copytree(ROOT / "dbt_models/macros/dialect", tmp_path / "macros")
    shutil.copytree(ROOT / "dbt_models/dialects/spark", tmp_path / "macros/spark")
    (tmp_path / "models").mkdir()
    with opened(tmp_path, spark, "") as warehouse:
        target = {**warehouse.engine.profile, "schema": "keyed"}
        profile = {"ticket_assets": {"target": "warehouse", "outputs": {"warehouse": target}}}
        (tmp_path / "profiles.yml").write_text(yaml.safe_dump(profile))
        (tmp_path / "dbt_project.yml").write_text("{name: trial, profile: ticket_assets}")
        options = "materialized='incremental', unique_key='id', on_schema_change='append_new_columns'"

        def build(sql, *, full_refresh=False):
            (tmp_path / "models/kept.sql").write_text(f"{{{{ config({options}) }}}} {sql}")
            dbt = Dbt(tmp_path, tmp_path, warehouse.engine, {}, tmp_path / "parsed")
            dbt.parse()
            outcome = dbt.build(["kept"], full_refresh=full_refresh)
            return bool(outcome.errors), warehouse.query("select * from keyed.kept order by all")

        left_by_a_kill = Path(spark["path"], "tables/keyed.db/kept/part-0.parquet")
        left_by_a_kill.parent.mkdir(parents=True)
        left_by_a_kill.write_text("half a file")
        first = [(1, "gone"), (1, "gone too"), (2, "stays")]
        assert build(f"select * from values {str(first)[1:-1]} as given (id, said)") == (False, first)
        # It fails only in ANSI mode, and only once it has begun to write.
        assert build("select cast(said as int) as id, said from {{ this }}", full_refresh=True) == (True, first)
        later = [(1, "new", 7), (2, "stays", None)]
        assert build("select 7 as added, 'new' as said, min(id) as id from {{ this }}") == (False, later)
        assert list(warehouse.columns("keyed")) == ["kept"]
        assert b"gone" not in stored_bytes(spark, "keyed")


def test_every_kind_of_build(macros, tmp_path):
    assert_every_kind_of_build(macros.warehouse, tmp_path)


@pytest.mark.release
def test_every_model_and_then_a_run_with_nothing_new(spark, conformance, tmp_path):
    """Planning the models takes Spark minutes, so both syncs are read by one build."""
    apis = {vendor: api_for(vendor, conformance_world()) for vendor in VENDORS}
    write_account_files(tmp_path)
    with serve_all(apis) as served:
        site = Site(tmp_path, {**with_rules(served), "warehouse": spark})
        with Warehouse(site.settings) as warehouse:
            for source in site.settings.all_sources():
                sync_source(warehouse, source)
        for api in apis.values():
            api.world.now = LATER
        site.run("--sweep", "--as-of", iso(LATER))
    site.run("--no-extract", "--as-of", iso(LATER))
    assert_same_marts(site.snapshot(["marts"]), with_variant_numbers(conformance.later))
    assert site.rows("select distinct reason from intermediate.int_measure_list") == [{"reason": "ageing"}]
    assert "fct_ticket" in {row["viewname"] for row in site.rows("show views in marts")}
    assert site.rows("describe marts.fct_ticket")[1]["comment"] == "The vendor."


def with_variant_numbers(snapshot):
    """Spark reads Jira's JSON number 40.0 as the text `40`. Its `value_number` must still be the same."""
    tables = deepcopy(snapshot.tables)
    for row in tables["fct_ticket_custom_field"]:
        if row["source_name"] == "jsm" and row["value_number"] is not None:
            row |= {name: row[name].removesuffix(".0") for name in ("value_raw", "value_text")}
    return Snapshot(tables)


def test_restatements_have_the_same_figures_and_causes(spark, tmp_path):
    assert_restates(tmp_path, spark)


@pytest.mark.release
def test_a_restore_is_followed_and_renamed_sources_or_a_second_project_are_held(spark, tmp_path):
    assert_no_loss_goes_unnoticed(tmp_path, ["zendesk"], apart(spark, "ops_"))
