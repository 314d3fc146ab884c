"""Runs all of `doctor`'s tests in order. A failure does not stop the rest."""

from collections.abc import Iterator, Sequence
from typing import Any

from ticket_assets.accounts.account_file import read_accounts, unused_columns
from ticket_assets.accounts.decisions import read_decisions
from ticket_assets.cli.doctor.sources import source_findings
from ticket_assets.cli.doctor.warehouse import warehouse_findings
from ticket_assets.config.settings import Settings, Source
from ticket_assets.errors import InputError
from ticket_assets.extract.probe import Finding


def all_findings(settings: Settings, sources: Sequence[Source]) -> Iterator[tuple[str, list[Finding]]]:
    """Yields a heading (the warehouse, the accounts or a source) with its findings."""
    if not settings.sources:
        yield (
            "Sources",
            [Finding.of("sources", InputError(f"Add a help desk under `sources` in {settings.path.name}."))],
        )
    states: dict[str, dict[str, Any]] = {}
    yield "Warehouse", list(warehouse_findings(settings, sources, states.__setitem__))
    findings, known_ids = _accounts(settings)
    if findings:
        yield "Accounts", findings
    for source in sources:
        if source.is_retired:
            note = f"It is not read any more. To read it once: ticket-assets run --source {source.name}"
            yield f"{source.name} ({source.vendor.title})", [Finding("retired", "note", note)]
        elif source.settings.connector == "api":
            yield (
                f"{source.name} ({source.vendor.title})",
                list(source_findings(source, known_ids, states.get(source.name))),
            )


def _accounts(settings: Settings) -> tuple[list[Finding], set[str]]:
    """The findings, and the ids in the accounts file."""
    block, findings = settings.accounts, []
    ids: set[str] = set()
    if not block.is_configured:
        findings.append(Finding("accounts", "note", "None are set, so no ticket will have an account. See `accounts`."))
    if block.file and not settings.resolve(block.file).exists():
        fix = "Create it with the columns account_id, name and domains, or change accounts.file."
        findings.append(Finding.of("accounts file", InputError(f"{settings.resolve(block.file)} is missing. {fix}")))
    elif block.file:
        try:
            accounts = read_accounts(settings.resolve(block.file))
        except InputError as error:
            findings.append(Finding.of("accounts file", error))
        else:
            ids = {key for account in accounts for key in (account.account_id, account.planhat_company_id) if key}
            with_domains = sum(bool(account.domains) for account in accounts)
            detail = f"{len(accounts):,} accounts, {with_domains:,} with a domain."
            fix = "" if with_domains else " Fill the `domains` column to match by e-mail address."
            findings.append(Finding("accounts file", "warning" if fix else "passed", detail + fix))
            if unused := unused_columns(settings.resolve(block.file)):
                findings.append(Finding("accounts file", "note", unused))
            known = {account.account_id.lower() for account in accounts}
            orphans = [each for each in accounts if each.parent_id and each.parent_id.lower() not in known]
            if orphans and not block.salesforce:
                detail = (
                    f"The parents of {len(orphans):,} accounts are not in the file, such as '{orphans[0].parent_id}', "
                    "so those accounts have none. Add a row for each parent, and give it by its id."
                )
                findings.append(Finding("accounts file", "warning", detail))
    if (path := settings.resolve(block.decisions)).exists():
        try:
            findings.append(Finding("decisions file", "passed", f"{len(read_decisions(path)):,} decisions."))
        except InputError as error:
            findings.append(Finding.of("decisions file", error))
    return findings, ids
