"""A synthetic Salesforce org that holds the world's accounts."""

from collections.abc import Mapping
from typing import Any

from ticket_assets.sandbox.people import CURRENCY, OWNERS, address_of
from ticket_assets.sandbox.sfdc.org import OrgApi, Table, stamps
from ticket_assets.sandbox.sfdc.setup import ACCOUNT_FIELDS, FOUNDED, sf_id

_FIELDS = {
    "domains_field": "Domains__c",
    "arr_field": "ARR__c",
    "renewal_date_field": "Renewal_Date__c",
    "tier_field": "Tier__c",
}


class AccountsApi(OrgApi):
    def settings(self) -> dict[str, Any]:
        return {**super().settings(), **_FIELDS}

    def tables(self) -> Mapping[str, Table]:
        owners = {name: sf_id("005", number) for number, name in enumerate(OWNERS, start=9001)}
        users = [
            {"Id": key, "Name": name, "Email": address_of(name), "UserType": "Standard"} for name, key in owners.items()
        ]
        rows = [
            {
                "Id": account.id,
                "IsDeleted": False,
                "Name": account.name,
                "Website": f"https://www.{account.domains[0]}/" if account.domains else None,
                "Domains__c": ";".join(account.domains[1:]) or None,
                "ARR__c": account.arr,
                "Renewal_Date__c": account.renewal_date and str(account.renewal_date),
                "CurrencyIsoCode": CURRENCY,
                "ParentId": account.parent_id,
                "OwnerId": owners.get(account.owner or ""),
                "Tier__c": account.tier,
                **stamps(FOUNDED),
            }
            for account in self.world.accounts
        ]
        custom = [{"name": name, "custom": True, "calculated": name == "ARR__c"} for name in _FIELDS.values()]
        return {
            "Account": Table(f"{ACCOUNT_FIELDS} ParentId OwnerId CurrencyIsoCode", rows, custom),
            "User": Table("Name Email UserType", users),
        }


API = AccountsApi
