"""With a BigQuery or Redshift account in the environment, it gives the same marts as DuckDB."""

import pytest

from tests.support.conformance import build_conformance
from tests.support.warehouses import account_settings, assert_same_marts, marks_for, real_account


def on(kind):
    absent = pytest.mark.skipif(not account_settings(kind), reason=f"TICKET_ASSETS_TEST_{kind.upper()}__* is not set")
    return pytest.param(kind, marks=[*marks_for(kind), absent])


@pytest.mark.parametrize("kind", [on("bigquery"), on("redshift")])
def test_the_first_and_the_incremental_build(kind, conformance, tmp_path):
    with real_account(kind) as block:
        built = build_conformance(tmp_path, warehouse=block)
    assert_same_marts(built.earlier, conformance.earlier)
    assert_same_marts(built.later, conformance.later)
