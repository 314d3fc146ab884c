from datetime import date

import pytest

from tests.support.site import VENDORS, pick
from tests.vendors.salesforce import fixtures
from tests.vendors.salesforce.fixtures import DELETED, LOSER, MIDDLE, SURVIVOR

pytestmark = pytest.mark.skipif("salesforce" not in VENDORS, reason="salesforce is not among the tested vendors")


def test_the_fields_that_settings_name_are_read(imported):
    (account,) = imported.site.rows("select * from staging.stg_all__accounts where account_id = %s", SURVIVOR)
    expected = {
        "domains": "https://www.kestrel.example/about;kestrel-eu.example",
        "arr": 12000.5,
        "renewal_date": date(2027, 2, 1),
        "arr_currency": "EUR",
        "owner": "Olive Owner",
    }
    assert pick(account, expected) == expected


def test_merged_accounts_stand_for_their_survivor_and_deleted_ones_leave(imported):
    rows = imported.site.rows("select * from intermediate.int_account_records")
    keys = {row["account_id"]: row["account_key"] for row in rows}
    assert [keys.get(key) for key in (SURVIVOR, MIDDLE, LOSER, DELETED)] == [SURVIVOR, SURVIVOR, SURVIVOR, None]
    assert imported.one("dim_account", account_key=SURVIVOR)


@pytest.mark.parametrize(
    ("key", "parent"),
    [
        (fixtures.OF_SHORT_ID, SURVIVOR),
        (fixtures.OF_MERGED, SURVIVOR),
        (fixtures.OF_DELETED, None),
        (fixtures.OF_UNKNOWN, None),
        (SURVIVOR, None),
    ],
    ids=["short id", "merged", "deleted", "unknown", "merged into its child"],
)
def test_a_parent_is_a_live_account_or_null(imported, key, parent):
    account = imported.one("dim_account", account_key=key)
    assert (account["parent_account_key"], account["top_account_key"]) == (parent, parent or key)
