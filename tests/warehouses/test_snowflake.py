"""The real connector, dlt destination and dbt adapter against fakesnow, or against the account in the environment."""

import re
from contextlib import nullcontext
from datetime import datetime, timedelta
from types import SimpleNamespace

import dagster as dg
import jwt
import pytest
from dagster_snowflake import SnowflakeResource

from tests.lifecycle.losses import assert_no_loss_goes_unnoticed
from tests.restatements.desk import assert_restates
from tests.support.conformance import build_conformance, conformance_world
from tests.support.dialect import Dialect, every_case, macro_bench
from tests.support.site import Site
from tests.support.snowflake import fake_snowflake
from tests.support.stories import EARLIER
from tests.support.warehouses import (
    account_settings,
    apart,
    assert_exports_its_marts,
    assert_same_marts,
    marks_for,
    real_account,
)
from tests.warehouses.dialect.subqueries import refused_subqueries
from tests.warehouses.materializations import assert_every_kind_of_build
from ticket_assets import build_definitions, vendors
from ticket_assets.build.connector_vars import connected_var
from ticket_assets.cli.doctor.warehouse import warehouse_findings
from ticket_assets.errors import WarehouseError
from ticket_assets.extract.times import iso, naive_utc
from ticket_assets.landing.connector_tables import COLUMNS, MARKS, inspect_tables
from ticket_assets.sandbox.desks import ACCOUNTS_FILE, api_for, serve_all, write_accounts
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.engines import engine_for

pytestmark = marks_for("snowflake")
BY_SETTINGS = {"verdict", "known_good_weeks", "watermarks", "unmapped_values", "int_synced_sources"}
"""The tables that have a row for each check, source or mapped value, however many tickets there are."""


@pytest.fixture(scope="module")
def emulator():
    with nullcontext() if account_settings("snowflake") else fake_snowflake() as started:
        yield started


@pytest.fixture(scope="module")
def snowflake(emulator):
    with real_account("snowflake", otherwise=lambda: nullcontext(emulator.block)) as block:
        yield block


@pytest.fixture(scope="module")
def macros(snowflake, tmp_path_factory):
    with macro_bench(tmp_path_factory.mktemp("macros"), snowflake) as bench:
        yield bench


@every_case
def test_macro(macros, case):
    macros.check(case)


@pytest.fixture(scope="module")
def built(snowflake, tmp_path_factory):
    return build_conformance(tmp_path_factory.mktemp("site"), warehouse=snowflake)


@pytest.fixture
def sent(emulator, built):
    """Every statement of both builds, in lower case and on one line."""
    return [" ".join(sql.lower().split()) for sql in only(emulator).statements]


def test_the_users_assets_can_share_the_resource_whose_key_dagster_does_not_show(built):
    ((name, resource),) = build_definitions(built.site.path).resources.items()

    @dg.asset
    def counted(ticket_assets_snowflake: SnowflakeResource) -> int:
        with ticket_assets_snowflake.get_connection() as connection:
            tickets = Warehouse(built.site.settings).name("marts", "fct_ticket")
            return connection.cursor().execute(f"select count(*) from {tickets}").fetchone()[0]

    assert dg.materialize([counted], resources={name: resource}).output_for_node("counted") == len(built.later.tickets)
    assert "PRIVATE KEY" not in repr(resource.model_dump())


def test_the_marts_can_be_exported(built, tmp_path):
    assert_exports_its_marts(built.site, built.site.snapshot(), tmp_path)


def only(emulator):
    return emulator or pytest.skip("it looks at what the emulator received")


def named(pattern, statements):
    return {match[1] for sql in statements if (match := re.search(pattern, sql))}


def test_every_kind_of_build(emulator, macros, tmp_path):
    assert_every_kind_of_build(macros.warehouse, tmp_path)
    made = [sql for sql in only(emulator).statements if "create or replace view SUPPORT.trial.shown" in sql]
    assert ["copy grants" in sql for sql in made] == [False, True, True]


def test_the_first_and_the_incremental_build(built, conformance):
    assert_same_marts(built.earlier, conformance.earlier)
    assert_same_marts(built.later, conformance.later)


def test_doctor_and_explain_read_what_was_built(built):
    findings = list(warehouse_findings(built.site.settings, built.site.settings.all_sources()))
    assert {finding.status for finding in findings} == {"passed"}, findings
    ticket = built.later.tables["fct_ticket_sla"][0]["ticket_pk"]
    outcome = built.site.cli("explain", ticket)
    assert (outcome.status, ticket in outcome.output) == (0, True), outcome.output


def test_nothing_was_sent_that_only_the_emulator_accepts(emulator, built):
    assert not only(emulator).faults


def test_the_emulator_notices_such_sql(emulator, macros):
    before = set(only(emulator).faults)
    macros.warehouse.query("select exists (select 1) as found, 1 as increment, '{}':id as id")
    noticed, emulator.faults = emulator.faults - before, before
    assert {fault.partition(":")[0] for fault in noticed} == {"exists outside where", "reserved word", "path"}
    with pytest.raises(WarehouseError, match="not a variant"):
        macros.warehouse.query("select get('{}', 'id')")


def test_json_is_only_read_after_parse_json(sent):
    text = " ".join(sent)
    assert "parse_json(payload) as _document" in text
    readers = set(re.findall(r"(?:\bget\(|flatten\(input => )(?!get\()(\w+)", text))
    assert readers == {"_document", "parse_json", "regexp_substr_all"}


def test_every_mart_first_gets_the_analysts_future_grant(sent, built):
    """A future grant on views does not reach one that is made with `copy grants`."""
    for mart in (name for name in built.later.tables if "." not in name):
        first, *later = (sql for sql in sent if f"create or replace view support.marts.{mart} " in sql)
        assert "copy grants" not in first, mart
        assert all("copy grants" in sql for sql in later), mart
    assert any('"source_system" comment $$the vendor.$$' in sql for sql in sent)


def test_a_run_with_nothing_new_is_a_few_statements_on_small_tables(emulator, snowflake, tmp_path):
    logins, statements = only(emulator).logins, emulator.statements
    write_accounts(tmp_path / ACCOUNTS_FILE, conformance_world().accounts)
    with serve_all({"zendesk": api_for("zendesk", conformance_world())}) as served:
        site = Site(tmp_path, {**served, "warehouse": {**snowflake, "schema_prefix": "dev_"}})
        site.run("--as-of", iso(EARLIER))
        logins_before, statements_before = len(logins), len(statements)
        site.run("--as-of", iso(EARLIER + timedelta(hours=1)))
    quiet = [" ".join(sql.lower().split()) for sql in statements[statements_before:]]
    assert len(quiet) <= 120, [sql[:80] for sql in quiet]
    assert len(logins) - logins_before <= 3
    assert site.rows("select as_of from dev_marts.publication") == [{"as_of": naive_utc(EARLIER) + timedelta(hours=1)}]

    replaced = named(r"create or replace transient table support\.(\S+)", quiet)
    assert {name.partition(".")[0] for name in replaced} == {"dev_intermediate", "dev_audit"}
    ageing = site.rows("select ticket_pk from dev_intermediate.int_measure_list")
    assert 0 < len(ageing) < len(site.rows("select ticket_pk from dev_marts.fct_ticket")) / 2
    with Warehouse(site.settings) as warehouse:
        columns = warehouse.columns("intermediate")
    by_ticket = {name for name in replaced if "ticket_pk" in columns.get(name.partition(".")[2], ())}
    assert {name.partition(".")[2] for name in replaced - by_ticket} <= BY_SETTINGS
    for name in by_ticket:
        assert all(row in ageing for row in site.rows(f"select distinct ticket_pk from {name}")), name


def test_no_subquery_was_sent_that_snowflake_cannot_plan(emulator, built):
    """Python's and dbt's own statements too. `tests/warehouses/dialect` has the models of connectors and migrations."""
    nested = {sql for sql in only(emulator).statements if re.search(r"\bexists\s*\(|\(\s*select\b", sql, re.IGNORECASE)}
    assert any("as _is_gone" in sql for sql in nested)
    assert [fault for sql in nested for fault in refused_subqueries(sql)] == []


def test_no_loaded_file_is_left_in_a_stage(sent):
    loaded = named(r"^copy into .* from '(@[^']+)'", sent)
    assert loaded
    assert loaded == named(r"^remove '(@[^']+)'", sent)


def test_every_client_signs_in_with_the_key_role_warehouse_and_tag(emulator, built):
    logins = only(emulator).logins
    assert {login["CLIENT_ENVIRONMENT"]["APPLICATION"] for login in logins} == {
        "DagsterLabs_Dagster",
        "dltHub_dlt",
        "dbt",
    }
    for login in logins:
        claims = jwt.decode(login["TOKEN"], emulator.key.public_key(), ["RS256"], options={"verify_exp": False})
        tag = login["SESSION_PARAMETERS"]["QUERY_TAG"]
        assert (claims["sub"], login["roleName"], login["warehouse"], tag) == (
            "ACME-TEST.TICKETS", "LOADER", "SMALL", "ticket-assets",
        )  # fmt: skip


def test_the_key_is_not_written_to_disk(emulator, built):
    secret = engine_for(built.site.settings).profile_secrets["private_key"][100:120].encode()
    kept = [path for path in built.site.settings.work_dir.rglob("*") if path.is_file()]
    assert any(path.name == "profiles.yml" for path in kept)
    assert not [path for path in kept if secret in path.read_bytes()]


def test_a_connector_s_upper_case_tables_in_another_database(emulator, snowflake, tmp_path):
    only(emulator)
    source = {"connector": "fivetran", "database": "fivetran_db", "schema": "zendesk"}
    settings = Site(tmp_path, {"warehouse": snowflake, "sources": {"zendesk": source}}).settings
    with Warehouse(settings) as warehouse:
        warehouse.query("create database fivetran_db")
        warehouse.query("create schema fivetran_db.zendesk")
        for feed in vendors.get("zendesk").connectors.feeds["fivetran"]:
            if feed.required:
                needed = "".join(f", '1' as {name}" for name in feed.needs if name not in ("id", "created_at"))
                name = warehouse.engine.quote("FIVETRAN_DB", "ZENDESK", feed.table.upper())
                warehouse.query(
                    f"create table {name} as select cast(9007199254740993 as bigint) as id{needed}, "
                    "cast('2026-03-01 02:00:00+01:00' as timestamp_tz) as created_at, created_at as _fivetran_synced"
                )
    with Warehouse(settings) as warehouse:
        found = inspect_tables(warehouse, settings).rows
        warehouse.replace({COLUMNS: found[COLUMNS]})
        assert ("zendesk", "ticket", True, 1, datetime.fromisoformat("2026-03-01 01:00")) in [
            r[:5] for r in found[MARKS]
        ]

        dialect = Dialect(
            "snowflake",
            warehouse.engine.types,
            var={"types": warehouse.engine.types, "connected": connected_var(settings, warehouse.engine)}.get,
            source=lambda name, table: f"{name}.{table}",
            run_query=lambda sql: SimpleNamespace(rows=warehouse.query(sql)),
        )
        sql = dialect.render("{{ fivetran_rows('zendesk', 'ticket', {'id': 'id', 'made': 'created_at::timestamp'}) }}")
        assert '"FIVETRAN_DB"."ZENDESK"."TICKET"' in sql
        assert "convert_timezone('UTC', synced.\"CREATED_AT\")" in sql
        (row,) = warehouse.records(sql)
        assert (row["id"], row["made"]) == ("9007199254740993", datetime.fromisoformat("2026-03-01 01:00"))


def test_restatements_have_the_same_figures_and_causes(snowflake, tmp_path):
    assert_restates(tmp_path, snowflake)


@pytest.mark.release
def test_a_restore_is_followed_and_renamed_sources_or_a_second_project_are_held(snowflake, tmp_path):
    assert_no_loss_goes_unnoticed(tmp_path, ["zendesk", "freshdesk"], apart(snowflake, "ops_"))
