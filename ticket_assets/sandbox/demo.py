"""The demo's folder, and the synthetic help desks behind it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from ticket_assets import vendors
from ticket_assets.accounts.decisions import Decision, record_decisions
from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.extract.times import utc_now
from ticket_assets.privacy.erasure_file import erasure_file
from ticket_assets.sandbox.desks import ACCOUNTS_FILE, api_for, serve_all, write_accounts
from ticket_assets.sandbox.generate import generate
from ticket_assets.sandbox.people import FREE_MAIL
from ticket_assets.sandbox.plot import BILLING_WAVE
from ticket_assets.sandbox.world import Account, Step, Story

_MARK = "# Written by `ticket-assets demo`. Its data and credentials are synthetic.\n"
_NOTE = "# The APIs are up only while the demo runs; afterwards use `ticket-assets run --no-extract`.\n"
_WAREHOUSE = "tickets.duckdb"
_THROTTLE_EVERY = 50
_TEST_EVERY, _TEST_TAG = 41, "test"
_THEMES = {"Reliability": ["outage"], "Billing": ["billing"], "Access": ["login"], "How-to": ["export", "onboarding"]}


@contextmanager
def demo_desks(path: Path, tickets: int, seed: int) -> Iterator[Settings]:
    """Serves the synthetic APIs, and yields settings for them.

    It first deletes the last demo's warehouse, since the stories are dated from the present.
    """
    _clear(path)
    now = utc_now().replace(microsecond=0)
    desks = vendors.help_desks()
    shares = {name: len(range(index, tickets, len(desks))) for index, name in enumerate(desks)}
    worlds = {name: generate(seed, shares.get(name, 0), now, name, BILLING_WAVE) for name in vendors.names()}
    apis = {name: api_for(name, world) for name, world in worlds.items()}
    for api in apis.values():
        api.throttle_every = _THROTTLE_EVERY
        api.world.stories = [_as_test(story) if story.id % _TEST_EVERY == 0 else story for story in api.world.stories]
    accounts = apis[desks[0]].world.accounts
    write_accounts(path.parent / ACCOUNTS_FILE, accounts)
    with serve_all(apis) as served:
        for source in served["sources"].values():
            source["exclude"] = [{"tags": [_TEST_TAG]}]
            source["sla_policies"] = [_contract(accounts), *source.get("sla_policies", ())]
        data = {"warehouse": {"type": "duckdb", "path": _WAREHOUSE}, **served, "reporting": {"themes": _THEMES}}
        path.write_text(_MARK + _NOTE + yaml.safe_dump(data, sort_keys=False), encoding="utf-8")
        # Not read back through the environment, which may hold a real warehouse or real credentials.
        settings = Settings.model_validate(data).located_at(path)
        erasure_file(settings).unlink(missing_ok=True)
        # One that is there may hold the user's own decisions, so it is neither deleted nor added to.
        if not (decisions := settings.resolve(settings.accounts.decisions)).exists():
            ignores = [Decision(name, "domain", FREE_MAIL, None, "ignore", "demo", None) for name in settings.sources]
            record_decisions(decisions, ignores)
        yield settings


def _as_test(story: Story) -> Story:
    """A ticket that someone sent to try the help desk out, and that stays open for ever."""
    steps = (story.steps[0], Step(story.created_at, "tag", None, _TEST_TAG))
    return replace(story, subject="Test, please ignore", steps=steps, has_ai_agent=False)


def _contract(accounts: list[Account]) -> dict[str, Any]:
    parents = sorted({account.parent_id for account in accounts if account.parent_id})
    return {"name": "gold", "when": {"accounts": parents}, "first_response_minutes": 60, "business_hours": True}


def _clear(path: Path) -> None:
    owned = [path, *(path.parent / name for name in (ACCOUNTS_FILE, _WAREHOUSE, f"{_WAREHOUSE}.wal"))]
    try:
        is_demo = path.exists() and path.read_bytes().startswith(_MARK.strip().encode())
        if not is_demo and (taken := next((file for file in owned if file.exists()), None)):
            raise InputError(f"{taken} was not written by the demo, so it was left alone. Choose another --dir.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_MARK, encoding="utf-8")
        for file in owned[1:]:
            file.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write in {path.parent}: {error.strerror}. Choose another --dir.") from None
