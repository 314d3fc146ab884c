"""DuckDB plans any correlated subquery, so neither it nor the emulator notices one that Snowflake would refuse."""

import pytest

from tests.support.site import ROOT
from tests.warehouses.dialect.statements import snowflake_statements
from tests.warehouses.dialect.subqueries import refused_subqueries


@pytest.fixture(scope="module")
def statements(tmp_path_factory):
    return snowflake_statements(tmp_path_factory.mktemp("snowflake"))


@pytest.mark.slow
def test_no_model_has_a_subquery_that_snowflake_refuses(statements):
    faults = [
        f"{name}, {form}: {fault}" for (name, form), sql in statements.items() for fault in refused_subqueries(sql)
    ]
    assert not faults, "Use an anti-join.\n" + "\n".join(dict.fromkeys(faults))


@pytest.mark.slow
def test_every_model_is_rendered_with_its_incremental_form(statements):
    assert {name for name, _ in statements} == {path.stem for path in ROOT.glob("dbt_models/models/**/*.sql")}
    assert 'synced."updated_at"' in statements["base_airbyte__records", "incremental"]
    assert "standin.stored_tickets" in statements["int_measure_list", "full"]
    assert "erased_key" in statements["stg_all__users", "full"]


@pytest.mark.parametrize(
    "condition",
    [
        "not exists (select 1 from b where b.id = a.id and coalesce(b.x, b.y) = coalesce(a.x, b.y))",
        "not exists (select 1 from b where b.id = a.id and b.x > a.x)",
        "exists (select 1 from b where b.id = a.id or b.x = a.x)",
        "exists (select 1 from b where a.id in (b.x, b.y))",
        "exists (select 1 from b where b.id = a.id and a.x = 1)",
        "exists (select 1 from b join c on c.id = a.id)",
        "exists (select 1 from b where exists (select 1 from c where c.id = a.id))",
        "exists (select 1 from b where b.id = a.id limit 1)",
        "exists (select 1 from b where b.id = a.id union all select 1 from c)",
        "a.x = 1 or not exists (select 1 from b where b.id = a.id)",
        "a.x in (select b.x from b where b.y < a.y)",
        "a.x = (select b.x from b where b.id = a.id)",
    ],
)
def test_a_refused_shape_is_found(condition):
    assert refused_subqueries(f"select * from a where {condition}")
    assert refused_subqueries(f"delete from t as a where {condition}")


@pytest.mark.parametrize(
    "sql",
    [
        "select (select max(b.x) from b where b.id = a.id) from a",
        "select * from a join c on exists (select 1 from b where b.id = a.id)",
        "select * from a join c on (select max(b.x) from b where b.id = a.id)",
    ],
)
def test_a_correlation_outside_where_is_found(sql):
    assert refused_subqueries(sql)


@pytest.mark.parametrize(
    "condition",
    [
        "a.x = 1 and not exists (select 1 from b where lower(a.id) = b.id and (b.x > 1 or b.y is null))",
        "exists (select 1 from b where coalesce(b.x, b.y) = coalesce(a.x, a.y))",
        "exists (select 1 from b as a where a.x > a.y)",
        "a.x = 1 or a.x in (select x from b)",
        "a.x = (select max(b.x) from b where b.id = a.id)",
    ],
)
def test_a_supported_shape_passes(condition):
    assert refused_subqueries(f"select * from a where {condition}") == []
