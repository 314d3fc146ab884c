"""Planhat's lists of companies and users: bare arrays with no total, a small default page, and unset keys left out."""

from collections.abc import Iterable
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.people import OWNERS, address_of, lineage
from ticket_assets.sandbox.world import Account

_TOKEN = "synthetic-token"
_DEFAULT_LIMIT = 100
_TIER_FIELD = "Customer Tier"
_USER_IDS = {name: f"{0x65B0 << 80 | number:024x}" for number, name in enumerate(OWNERS)}


class PlanhatApi(Api):
    max_limit = 5000

    def settings(self) -> dict[str, Any]:
        has_tiers = any(account.tier for account in self.world.accounts)
        return {"token": _TOKEN, **({"tier_field": _TIER_FIELD} if has_tiers else {})}

    def refusal(self, request: Request) -> Response | None:
        return None if request.headers.get("authorization") == f"Bearer {_TOKEN}" else Response(401, b"Unauthorized")

    def scope_refusal(self, request: Request) -> Response | None:
        scope = "View on User" if request.path == "/users" else "View on Company"
        return None if self.permits(scope) else Response(403, b"Forbidden")

    def routes(self) -> Iterable[Route]:
        yield "GET", "/companies", self._companies
        yield "GET", "/users", self._users

    def _users(self, request: Request) -> list[Record]:
        users = [
            {"_id": key, "firstName": name.split()[0], "lastName": name.split()[1], "email": address_of(name)}
            for name, key in _USER_IDS.items()
        ]
        return users[int(request.query.get("offset", 0)) :][: int(request.query.get("limit", _DEFAULT_LIMIT))]

    def _companies(self, request: Request) -> list[Record]:
        query = request.query
        companies = [_company(account, self.world.accounts) for account in self.world.accounts if account.planhat_id]
        companies.sort(key=lambda company: company[query.get("sort", "name")])
        offset, limit = int(query.get("offset", 0)), min(self.max_limit, int(query.get("limit", _DEFAULT_LIMIT)))
        selected = ("_id", *query.get("select", "name").split(","))
        return [{key: found[key] for key in selected if key in found} for found in companies[offset : offset + limit]]


def _company(account: Account, accounts: list[Account]) -> Record:
    """Some Salesforce ids were typed by hand, in their short form."""
    path = [str(each.planhat_id) for each in reversed(lineage(account, accounts))]
    company = {
        "_id": account.planhat_id,
        "name": account.name,
        "status": "customer",
        "sourceId": account.id[:15] if int(account.planhat_id or "0", 16) % 3 == 0 else account.id,
        "domains": list(account.domains),
        "mrr": account.arr and account.arr / 12,
        "renewalDate": account.renewal_date and f"{account.renewal_date}T00:00:00.000Z",
        "orgPath": f",{','.join(path)}," if account.parent_id else None,
        "owner": _USER_IDS.get(account.owner or ""),
        "custom": {"Seats": 10, **({_TIER_FIELD: account.tier} if account.tier else {})},
    }
    return {key: value for key, value in company.items() if value is not None}


API = PlanhatApi
