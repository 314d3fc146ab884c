"""Salesforce accounts: a chain of merges, a deletion, their children, and the fields that settings name."""

from tests.vendors.sfdc.builders import answer, record, sid

SURVIVOR, MIDDLE, LOSER, DELETED = (sid("001", number) for number in range(7001, 7005))
OF_SHORT_ID, OF_MERGED, OF_DELETED, OF_UNKNOWN = (sid("001", number) for number in range(7005, 7009))
OWNER = sid("005", 7001)
SETTINGS = {
    "accounts": {
        "salesforce": {"domains_field": "Domains__c", "arr_field": "ARR__c", "renewal_date_field": "Renews__c"}
    }
}


def load(importer):
    chosen = {"Domains__c": "kestrel-eu.example", "ARR__c": 12000.5, "Renews__c": "2027-02-01"}
    chosen |= {"OwnerId": OWNER, "CurrencyIsoCode": "EUR", "ParentId": LOSER}
    parents = {OF_SHORT_ID: SURVIVOR[:15], OF_MERGED: LOSER, OF_DELETED: DELETED, OF_UNKNOWN: sid("001", 7999)}
    accounts = [
        *(record("Account", key, Name=f"Child {key}", ParentId=parent) for key, parent in parents.items()),
        record("Account", SURVIVOR, Name="Kestrel", Website="https://www.kestrel.example/about", **chosen),
        record("Account", MIDDLE, Name="Kestrel Ltd", IsDeleted=True, MasterRecordId=SURVIVOR),
        record("Account", LOSER, Name="Kestrel Old", IsDeleted=True, MasterRecordId=MIDDLE),
        record("Account", DELETED, Name="Gone", IsDeleted=True),
    ]
    importer.records("salesforce", "accounts", answer(accounts))
    importer.records("salesforce", "users", answer([record("User", OWNER, Name="Olive Owner")]))
