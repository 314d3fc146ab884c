"""`audit.account_review_queue`: what a steward could decide, with the most tickets first."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from ticket_assets.accounts.decisions import Decision, domains_over
from ticket_assets.accounts.names import NameIndex
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row, Table

QUEUE = Table(
    "audit",
    "account_review_queue",
    "Unresolved organizations and requesters, with proposed accounts, by the tickets that a decision would resolve.",
    {
        "place": "bigint",
        "source_name": "text",
        "entity_type": "text",
        "source_id": "text",
        "name": "text",
        "ticket_count": "bigint",
        "reason": "text",
        "account_key": "text",
        "account_name": "text",
        "score": "double",
        "evidence": "text",
        "email": "text",
        "domains": "text",
    },
)
_MOST_PROPOSALS = 3
_ENTITY = ["source_name", "entity_type", "source_id"]


def build_queue(warehouse: Warehouse, min_score: float) -> int:
    def frame(columns: str, table: str, rest: str = "") -> pd.DataFrame:
        found = warehouse.frame(f"select {columns} from {warehouse.name('intermediate', table)} {rest}")
        return found.astype(object).where(found.notna(), None)

    entities = frame("*", "int_review_entities")
    named = "where name is not null order by customer_key" if len(entities) else "where 1 = 0"
    customers = frame("customer_key, coalesce(account_key, planhat_company_id) as id, name", "int_customers", named)
    rejected = frame(f"{', '.join(_ENTITY)}, customer_key", "int_account_decisions", "where decision = 'reject'")
    rows = sorted(
        _proposals(entities, customers, set(rejected.itertuples(index=False, name=None)), min_score),
        key=lambda row: (-row[4], row[:3], -(row[8] or 0), row[6] or ""),
    )
    warehouse.replace({QUEUE: [(place, *row) for place, row in enumerate(rows, start=1)]})
    return len(rows)


def _proposals(entities: pd.DataFrame, customers: pd.DataFrame, rejected: set[Any], min_score: float) -> Iterator[Row]:
    keys, ids, names = (customers[column].tolist() for column in ("customer_key", "id", "name"))
    index = NameIndex(names)
    for entity in entities.to_dict("records"):
        key = tuple(entity[column] for column in _ENTITY)
        about = (*key, entity["name"], int(entity["ticket_count"]))
        addresses = (entity["email"], entity["domains"])
        # A name cannot settle a conflict between better evidence, and a requester's name is a person's.
        by_name = entity["entity_type"] == "organization" and entity["name"] and not entity["is_conflicting"]
        similar = index.similar(entity["name"], min_score) if by_name else []
        proposed = [(at, score) for at, score in similar if (*key, keys[at]) not in rejected][:_MOST_PROPOSALS]
        for at, score in proposed:
            evidence = f"{entity['name']} ~ {names[at]}"
            yield *about, "similar_name", ids[at], names[at], round(score, 1), evidence, *addresses
        if not proposed:
            reason = "conflicting" if entity["is_conflicting"] else "unresolved"
            yield *about, reason, None, None, None, entity["evidence"], *addresses


def entity_of(row: dict[str, Any]) -> tuple[str, ...]:
    return tuple(row[column] for column in _ENTITY)


def undecided(rows: Sequence[dict[str, Any]], decisions: Sequence[Decision]) -> Iterator[dict[str, Any]]:
    """The queue's rows as they will be once these decisions are built. An entity outlasts its rejected proposals."""
    settled = {each.entity: each.decision for each in decisions if each.decision != "reject"}
    rejected = {(each.entity, each.account_key) for each in decisions if each.decision == "reject"}
    waiting: dict[tuple[str, ...], list[dict[str, Any]]] = {}
    for row in rows:
        by_domain = {settled.get((row["source_name"], "domain", domain)) for domain in domains_over(row["domains"])}
        is_covered = "link" in by_domain or ("ignore" in by_domain and row["entity_type"] == "requester")
        if entity_of(row) not in settled and (row["reason"] == "conflicting" or not is_covered):
            waiting.setdefault(entity_of(row), []).append(row)
    for entity, own in waiting.items():
        bare = own[0] | dict.fromkeys(("account_key", "account_name", "score"))
        bare |= {"reason": "unresolved", "evidence": bare["domains"]}
        yield from [row for row in own if (entity, row["account_key"]) not in rejected] or [bare]
