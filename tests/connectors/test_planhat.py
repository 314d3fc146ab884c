"""Planhat's companies through Airbyte. There is one such source, so it needs a build of its own."""

import pytest

from tests.connectors.tables import airbyte, only
from tests.support.site import Site
from tests.vendors.planhat.wire import ALONE, COMPANIES, LINKED, LINKED_ACCOUNT
from ticket_assets.warehouse.client import Warehouse


@pytest.mark.slow
def test_companies_keep_their_ids_domains_and_revenue(tmp_path):
    accounts = {"planhat": {"connector": "airbyte", "schema": "hat"}}
    site = Site(tmp_path, {"sources": {"zendesk": {"connector": "import"}}, "accounts": accounts})
    rows = only("_id name sourceId externalId domains web arr mrr", COMPANIES[:2])
    with Warehouse(site.settings) as warehouse:
        airbyte(warehouse, "hat", {"companies": rows * 2}, json_as="text", fold=str.upper)
    outcome = site.cli("dbt", "run", "--select", "+stg_all__companies")
    assert outcome.status == 0, outcome.output
    found = site.rows("select company_id, external_id, domains, arr from staging.stg_all__companies order by 1")
    assert [tuple(row.values()) for row in found] == [
        (LINKED, f"hat-1;{LINKED_ACCOUNT}", "hat-a.example", None),
        (ALONE, "hat-2;", "hat-b.example;hat-c.example", 1000),
    ]
