"""Several synthetic APIs at once, with the settings that read them."""

import csv
import importlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from ticket_assets import vendors
from ticket_assets.config.settings import ACCOUNT_SOURCES
from ticket_assets.sandbox.api import Api
from ticket_assets.sandbox.people import CURRENCY
from ticket_assets.sandbox.server import serve
from ticket_assets.sandbox.world import Account, World

ACCOUNTS_FILE = "accounts.csv"


def api_for(vendor: str, world: World) -> Api:
    """Each vendor has a module of its name in this package, which exposes its `API` class."""
    api: Api = importlib.import_module(f"{__package__}.{vendor}").API(world)
    return api


def write_accounts(path: Path, accounts: list[Account]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        file.write("account_id,name,domains,planhat_company_id,arr,currency,renewal_date,parent_id,owner,tier\n")
        csv.writer(file, lineterminator="\n").writerows(
            (
                a.id,
                a.name,
                ";".join(a.domains),
                a.planhat_id,
                a.arr,
                CURRENCY,
                a.renewal_date,
                a.parent_id,
                a.owner,
                a.tier,
            )
            for a in accounts
        )


@contextmanager
def serve_all(apis: Mapping[str, Api]) -> Iterator[dict[str, Any]]:
    """`apis` are by vendor. Yields settings in which a vendor that has no hours of its own is given its world's."""
    settings: dict[str, Any] = {"sources": {}, "accounts": {"file": ACCOUNTS_FILE}, "schedules": {}}
    with ExitStack() as stack:
        for name, api in apis.items():
            block = stack.enter_context(serve(api))
            if name in ACCOUNT_SOURCES:
                settings["accounts"][name] = block
                continue
            if {"schedules", "holidays"} & set(vendors.get(name).lacks):
                settings["schedules"]["office"] = api.world.hours.as_setting()
                block["schedule"] = "office"
            settings["sources"][name] = block
        yield settings
