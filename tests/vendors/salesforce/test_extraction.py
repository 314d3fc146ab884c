from datetime import date, timedelta

from tests.support.stories import EARLIER, world_of


def test_all_accounts_load_whatever_the_start_date_and_merges_and_formulas_follow(extraction):
    run = extraction("salesforce", world_of([]), start_date=date(2026, 1, 1))
    survivor, loser, *_ = ids = [account.id for account in run.api.world.accounts]
    run.sync(sweep=True)
    assert set(run.live("accounts")) == set(ids)

    merge = {"IsDeleted": True, "MasterRecordId": survivor, "LastModifiedDate": EARLIER, "SystemModstamp": EARLIER}
    run.api.edits = {loser: merge}
    run.sync(sweep=True)
    assert loser not in run.live("accounts")
    assert survivor in run.rows("accounts")[-1]["payload"]

    run.api.edits[survivor] = {"ARR__c": 1.5}
    run.api.world.now += timedelta(days=7)
    assert run.sync(sweep=True).rows == {"accounts": 1}
    assert run.live("accounts")[survivor]["ARR__c"] == 1.5


def test_a_field_that_the_org_lacks_is_an_error(extraction):
    result = extraction("salesforce", world_of([]), arr_field="Revenue__c").sync("failed")
    assert "arr_field: Account has no visible field Revenue__c" in result.error


def test_accounts_load_when_users_are_hidden(extraction):
    run = extraction("salesforce", world_of([]))
    run.api.hidden.add("User")
    result = run.sync()
    assert (set(result.rows), "Skipped the names of accounts' owners" in result.warnings[0]) == ({"accounts"}, True)
