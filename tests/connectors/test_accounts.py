"""Accounts through each connector. A vendor has one such source, so each connector needs a build of its own."""

from datetime import date

import pytest

from tests.connectors.tables import airbyte, fivetran, only
from tests.support.site import Site
from tests.vendors.planhat.fixtures import ALONE, COMPANIES, LINKED, LINKED_ACCOUNT
from tests.vendors.sfdc.builders import sid
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow

KEPT, MERGED = sid("001", 1), sid("001", 2)
ROWS = [
    (
        KEPT,
        "Kestrel",
        "kestrel.example",
        False,
        None,
        "kestrel-eu.example",
        12000.5,
        "2027-02-01",
        MERGED,
        "u",
        "EUR",
        "Gold",
    ),
    (MERGED, "Kestrel Ltd", None, True, KEPT, *[None] * 7),
]
COLUMNS = {
    fivetran: "id name website is_deleted master_record_id domains_c arr_c renews_c "
    "parent_id owner_id currency_iso_code tier_c",
    airbyte: "Id Name Website IsDeleted MasterRecordId Domains__c ARR__c Renews__c "
    "ParentId OwnerId CurrencyIsoCode Tier__c",
}
# A setting takes the API's name or the column's.
SETTINGS = {fivetran: "domains_c ARR__c Renews__c Tier__c", airbyte: "Domains__c ARR__c Renews__c Tier__c"}
USERS = {
    fivetran: [{"id": "u", "name": "Olive Owner", "user_type": "Standard"}],
    airbyte: [{"Id": "u", "Name": "Olive Owner", "UserType": "Standard"}],
}
LICENSE = {"companyId": ALONE, "renewalDate": "2027-02-01T00:00:00.000Z", "renewalDaysFromNow": 62}
PLANHAT = {
    fivetran: {
        "company": [
            {"id": LINKED, "name": "Linked", "source_id": "001PH0000000001", "external_id": "hat-1"},
            {
                "id": ALONE,
                "name": "Alone",
                "external_id": "hat-2",
                "arr": 1000,
                "renewal_date": LICENSE["renewalDate"],
                "org_path": f",{LINKED},",
                "owner": "u",
                "custom_customer_tier": "Gold",
            },
        ],
        "users": [{"id": "u", "first_name": "Pat", "last_name": "Hat"}],
        "company_domain": [
            {"company_id": key, "domain": f"hat-{letter}.example", "_fivetran_deleted": letter == "z"}
            for key, letter in ((LINKED, "a"), (ALONE, "b"), (ALONE, "c"), (ALONE, "z"))
        ],
    },
    airbyte: {
        "companies": 2
        * only(
            "_id name sourceId externalId domains web arr mrr renewalDaysFromNow orgPath owner custom",
            [
                COMPANIES[0],
                COMPANIES[1]
                | {
                    "renewalDaysFromNow": 62.0,
                    "orgPath": f",{LINKED},{ALONE},",
                    "owner": "u",
                    "custom": {"Customer Tier": "Gold"},
                },
            ],
        ),
        "users": [{"_id": "u", "firstName": "Pat", "lastName": "Hat"}],
        "licenses": [
            LICENSE | {"_id": "next"},
            LICENSE | {"_id": "lapsed", "renewalDate": "2026-02-01T00:00:00.000Z", "renewalDaysFromNow": -303},
            LICENSE | {"_id": "another's", "companyId": LINKED},
        ],
    },
}


@pytest.fixture(scope="module", params=list(COLUMNS))
def site(request, tmp_path_factory):
    """Salesforce and Planhat come through each connector in turn."""
    write, names = request.param, COLUMNS[request.param].split()
    named = dict(
        zip(("domains_field", "arr_field", "renewal_date_field", "tier_field"), SETTINGS[write].split(), strict=True)
    )
    accounts = {
        "salesforce": {"connector": write.__name__, "schema": "crm", **named},
        "planhat": {"connector": write.__name__, "schema": "hat", "tier_field": "Customer Tier"},
    }
    site = Site(
        tmp_path_factory.mktemp("site"), {"sources": {"zendesk": {"connector": "import"}}, "accounts": accounts}
    )
    with Warehouse(site.settings) as warehouse:
        write(
            warehouse,
            "crm",
            {"account": [dict(zip(names, row, strict=True)) for row in ROWS], "user": USERS[write]},
            fold=str.upper,
        )
        write(warehouse, "hat", PLANHAT[write], json_as="text", fold=str.upper)
    outcome = site.cli("dbt", "run", "--select", "+stg_all__accounts", "+stg_all__companies")
    assert outcome.status == 0, outcome.output
    return site


def test_accounts_keep_their_merges_and_the_fields_that_settings_name(site):
    columns = "account_id, domains, survivor_id, is_deleted, arr, renewal_date"
    assert [
        tuple(row.values()) for row in site.rows(f"select {columns} from staging.stg_all__accounts order by 1")
    ] == [
        (KEPT, "kestrel.example;kestrel-eu.example", None, False, 12000.5, date(2027, 2, 1)),
        (MERGED, None, KEPT, True, None, None),
    ]


def test_companies_keep_their_ids_domains_revenue_and_renewal(site):
    columns = "company_id, external_id, domains, arr, renewal_date"
    found = site.rows(f"select {columns} from staging.stg_all__companies order by 1")
    assert [tuple(row.values()) for row in found] == [
        (LINKED, f"hat-1;{LINKED_ACCOUNT}", "hat-a.example", None, None),
        (ALONE, "hat-2;", "hat-b.example;hat-c.example", 1000, date(2027, 2, 1)),
    ]


def test_parents_owners_and_tiers_are_read(site):
    account = site.rows(
        "select parent_id, owner, tier, arr_currency from staging.stg_all__accounts order by account_id"
    )
    assert tuple(account[0].values()) == (MERGED, "Olive Owner", "Gold", "EUR")
    companies = site.rows("select parent_id, owner, tier from staging.stg_all__companies order by company_id")
    assert [tuple(row.values()) for row in companies] == [(None, None, None), (LINKED, "Pat Hat", "Gold")]
