"""What the `review` commands do."""

import getpass
import io
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ticket_assets.accounts.decisions import (
    Decision,
    decisions_in_force,
    names_account,
    read_decisions,
    record_decisions,
)
from ticket_assets.accounts.lost_decisions import require_decisions_file
from ticket_assets.accounts.review_queue import QUEUE
from ticket_assets.accounts.spreadsheet import write_sheet
from ticket_assets.cli.common import err, out, plain, show_table
from ticket_assets.cli.review_lookups import Review
from ticket_assets.config.load import load_settings
from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.extract.times import naive_utc, utc_now
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.lock import warehouse_lock

_SHOWN = ("ticket_count", "source_name", "entity_type", "source_id", "name", "reason", "account_key", "evidence")
_DOMAINS_SHOWN = 5


@contextmanager
def _review(settings: Settings) -> Iterator[Review]:
    with warehouse_lock(settings, err.print, writes=False), Warehouse(settings) as warehouse:
        require_decisions_file(warehouse, settings)  # a new file would hold only the next decision
        yield Review(warehouse, decisions_in_force(settings))


def show_queue(config: Path | None, *, as_csv: bool, limit: int) -> None:
    with _review(load_settings(config)) as review:
        rows = review.queue()
    if as_csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # what `review apply` reads, whatever the locale
        write_sheet(sys.stdout, ("decision", *QUEUE.columns), (("", *row.values()) for row in rows))
    elif rows:
        headings = ("Tickets", "Source", "Type", "Id", "Name, address", "Reason", "Proposed account", "Evidence")
        named = (row | {"name": "\n".join(filter(None, (row["name"], row["email"])))} for row in rows[:limit])
        show_table(headings, (["" if row[name] is None else row[name] for name in _SHOWN] for row in named))
        out.print(f"{min(limit, len(rows)):,} of {len(rows):,}. Decide with: ticket-assets review approve SOURCE ID")
        _show_domains(rows)
    else:
        out.print("Nothing is waiting for review.")


def _show_domains(rows: list[dict[str, Any]]) -> None:
    """Many requesters with a ticket each come last in the queue, though one decision on their domain settles them."""
    tickets: Counter[tuple[str, str]] = Counter()
    for row in rows:
        if row["entity_type"] == "requester" and row["domains"] and row["reason"] != "conflicting":
            tickets[row["source_name"], row["domains"]] += row["ticket_count"]
    if tickets:
        commonest = tickets.most_common(_DOMAINS_SHOWN)
        show_table(("Tickets", "Source", "Requesters' domain"), ((count, *domain) for domain, count in commonest))
        out.print("If they are not customers: ticket-assets review ignore SOURCE DOMAIN")


def search_accounts(config: Path | None, text: str, limit: int) -> None:
    settings = load_settings(config)
    with _review(settings) as review:
        found = review.search(text.strip(), settings.accounts.min_name_score)
    if found:
        show_table(("Account", "Name", "Domains"), ([cell or "" for cell in row] for row in found[:limit]))
        out.print(
            f"{min(limit, len(found)):,} of {len(found):,}. Use one with: ticket-assets review link SOURCE ID ACCOUNT"
        )
    else:
        out.print(plain(f"No account has '{text}' in its name, id or domains, or a name like it."))


def decide(
    config: Path | None, decision: str, entity: tuple[str, str | None, str], account: str | None, by: str | None
) -> None:
    settings = load_settings(config)
    source, key = settings.source(entity[0]).name, None
    with _review(settings) as review:
        found = review.entity(source, entity[2].strip(), entity[1] and entity[1].lower())
        if names_account(decision):
            key = review.account(account.strip()) if account else review.proposal(found)
        elif decision == "unignore":
            review.require_ignored(found)
    decided = Decision(*found, key, decision, None, None)
    if decided.problem:
        raise InputError(decided.problem)
    _record(settings, [decided], by)


def apply_sheet(config: Path | None, file: Path, by: str | None) -> None:
    """Nothing is recorded unless every decision is sound."""
    settings = load_settings(config)
    decisions = read_decisions(file)
    if not decisions:
        raise InputError(
            f"{file.name} has no decisions. Write approve, reject, link or ignore in its `decision` column."
        )
    with _review(settings) as review:
        try:
            for decision in decisions:
                review.entity(settings.source(decision.source_name).name, decision.source_id, decision.entity_type)
            checked = [replace(d, account_key=d.account_key and review.account(d.account_key)) for d in decisions]
        except InputError as error:
            raise InputError(f"{file.name}: {error}") from None
    _record(settings, checked, by)


def _record(settings: Settings, decisions: list[Decision], by: str | None) -> None:
    now = naive_utc(utc_now()).replace(microsecond=0)
    signed = [replace(d, reviewed_by=d.reviewed_by or by or getpass.getuser(), reviewed_at=now) for d in decisions]
    path = settings.resolve(settings.accounts.decisions)
    record_decisions(path, signed)
    for decision in signed:
        account = f" and {decision.account_key}" if decision.account_key else ""
        out.print(plain(f"{decision.decision}: {' '.join(decision.entity)}{account}"))
    out.print(plain(f"Recorded in {path.name}. The next run applies it: ticket-assets run --no-extract"))
