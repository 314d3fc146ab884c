"""What a steward looks up in the warehouse. It reads no mart, so it works before the first publication."""

from collections.abc import Sequence
from typing import Any

from ticket_assets.accounts.decisions import Decision, domains_over, plain_domain
from ticket_assets.accounts.names import NameIndex
from ticket_assets.accounts.review_queue import QUEUE, entity_of, undecided
from ticket_assets.build.build_log import BUILDS, BuildLog
from ticket_assets.build.config_rows import RUN
from ticket_assets.errors import InputError
from ticket_assets.warehouse.client import Warehouse

_CUSTOMER_TABLES = ("int_customer_clues", "int_customers")


class Review:
    def __init__(self, warehouse: Warehouse, decisions: Sequence[Decision]) -> None:
        """`decisions` are those in force in the file."""
        if QUEUE.name not in warehouse.columns(QUEUE.schema):
            raise InputError("There is no review queue yet. Build it with: ticket-assets run")
        self._warehouse = warehouse
        self._decisions = decisions

    def _built_queue(self) -> list[dict[str, Any]]:
        rows = self._warehouse.records(f"select * from {self._warehouse.name_of(QUEUE)} order by place")
        return [{column: row.get(column) for column in QUEUE.columns} for row in rows]

    def _built_decisions(self) -> set[tuple[Any, ...]]:
        """The decisions in `config`, unless the run that loaded them did not finish its build."""
        warehouse = self._warehouse
        if BUILDS.name in warehouse.columns(BUILDS.schema):
            loaded_by = warehouse.query(f"select run_id from {warehouse.name_of(RUN)}")
            if loaded_by != [(BuildLog(warehouse).last("checked").run_id,)]:
                return set()
        table = warehouse.name("config", "account_decisions")
        return set(warehouse.query(f"select source_name, entity_type, source_id, account_key, decision from {table}"))

    def queue(self) -> list[dict[str, Any]]:
        """The queue, less what was decided since the last run. A row that a run's decisions left in it is shown."""
        built = self._built_decisions()
        new = [each for each in self._decisions if (*each.entity, each.account_key, each.decision) not in built]
        return list(undecided(self._built_queue(), new))

    def entity(self, source_name: str, source_id: str, given: str | None) -> tuple[str, str, str]:
        """The organization, else the requester, else the domain that an id names, unless `given` says which.

        A domain that nobody in the source has yet is taken only if `given` says that it is one.
        """
        domain = plain_domain(source_id)
        if given == "domain":
            return source_name, given, domain
        known = f"{self._warehouse.name('store', 'stored_account_xref')} where _until is null and source_name = %s"
        sql = f"select entity_type from {known} and source_id = %s and entity_type <> 'ticket' order by entity_type"
        for (found,) in self._warehouse.query(sql, source_name, source_id):
            if given in (None, found):
                return source_name, found, source_id
        if given or "." not in domain or "@" in domain:
            raise InputError(f"{source_name} has no {given or 'organization or requester'} with the id '{source_id}'.")
        listed = self._warehouse.query(f"select distinct domains from {known}", source_name)
        if not any(domain in domains_over(text) for (text,) in listed):
            raise InputError(
                f"{source_name} has no organization or requester with the id or domain '{source_id}'. "
                "To decide on a domain that is yet to appear, add --type domain."
            )
        return source_name, "domain", domain

    def require_ignored(self, entity: tuple[str, str, str]) -> None:
        if not any(each.entity == entity and each.decision == "ignore" for each in self._decisions):
            raise InputError(f"No decision ignores {' '.join(entity)}, so there is none to undo.")

    def search(self, text: str, min_score: float) -> list[tuple[str, str | None, str]]:
        """The id, name and domains of each account that has the text in one of them, or else has a similar name."""
        clues, customers = (self._warehouse.name("intermediate", name) for name in _CUSTOMER_TABLES)
        domains: dict[str, list[str]] = {}
        for key, domain in self._warehouse.query(
            f"select customer_key, clue from {clues} where kind = 'domain' and customer_key is not null order by clue"
        ):
            domains.setdefault(key, []).append(domain)
        accounts = [
            (account, name, " ".join(domains.get(key, ())))
            for key, account, name in self._warehouse.query(
                f"select customer_key, coalesce(account_key, planhat_company_id), name from {customers} "
                "order by name, customer_key"
            )
        ]
        if found := [row for row in accounts if any(text.casefold() in (cell or "").casefold() for cell in row)]:
            return found
        return [accounts[at] for at, _ in NameIndex([name or "" for _, name, _ in accounts]).similar(text, min_score)]

    def account(self, given: str) -> str:
        """The id under which an account or Planhat company is known, from any of its spellings."""
        clues, customers = (self._warehouse.name("intermediate", name) for name in _CUSTOMER_TABLES)
        rows = self._warehouse.query(
            f"select distinct coalesce(customers.account_key, customers.planhat_company_id) from {clues} as clues "
            f"inner join {customers} as customers on clues.customer_key = customers.customer_key "
            "where clues.kind = 'id' and clues.clue = %s",
            given.lower() if len(given) == 18 else given,
        )
        if len(rows) != 1:
            raise InputError(
                f"'{given}' is not the id of one known account or Planhat company. "
                "Find it with: ticket-assets review search NAME"
            )
        return str(rows[0][0])

    def proposal(self, entity: tuple[str, str, str]) -> str:
        """The one account that the queue proposes, or that it proposed before the latest decisions hid it."""

        def proposed_in(rows: list[dict[str, Any]]) -> list[str]:
            return [row["account_key"] for row in rows if row["account_key"] and entity_of(row) == entity]

        keys = proposed_in(self.queue()) or proposed_in(self._built_queue())
        if len(keys) != 1:
            proposed = ", ".join(keys) or "no account"
            raise InputError(f"The queue proposes {proposed} for {' '.join(entity[1:])}. Name the account too.")
        return keys[0]
