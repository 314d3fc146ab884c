"""Makes further batches of tickets that must be read again, keeping linked ones, such as a merge's sides, together.

Linked tickets must be read in one batch, but a link is found only by reading one side, so this follows the first ones.
"""

from collections.abc import Collection, Iterator

import networkx as nx

from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table

REGROUPED = Table(
    "config",
    "regrouped_tickets",
    "The tickets that the latest build read again, being linked or of an account that is excluded.",
    {"source_name": "text", "ticket_id": "text", "batch": "bigint"},
)
Ticket = tuple[str, str]


class Regrouping:
    def __init__(self, last_batch: int, batch_tickets: int) -> None:
        self._last_batch = last_batch
        self._batch_tickets = batch_tickets
        self._moved: dict[Ticket, int] = {}

    def further_batches(self, warehouse: Warehouse, outdated: Collection[Ticket] = ()) -> range:
        """Numbers and stores the batches that must still be read. Reading them may find more links."""
        first, room, rows = self._last_batch + 1, 0, []
        for group in list(self._groups(warehouse, set(outdated))):
            if room < len(group):
                self._last_batch, room = self._last_batch + 1, self._batch_tickets
            room -= len(group)
            self._moved |= dict.fromkeys(group, self._last_batch)
            rows += [(*ticket, self._last_batch) for ticket in group]
        warehouse.append({REGROUPED: rows})
        return range(first, self._last_batch + 1)

    def _groups(self, warehouse: Warehouse, outdated: set[Ticket]) -> Iterator[set[Ticket]]:
        """The groups of linked tickets that span several batches, or that have an outdated ticket.

        A linked ticket that is neither loaded nor on the work list has no rows, so it does not count as a batch.
        """
        links, ids = (warehouse.name("store", name) for name in ("stored_ticket_links", "stored_ticket_ids"))
        listed = warehouse.name("intermediate", "int_work_list")
        pairs = warehouse.query(
            f"select source_name, ticket_id, other_source_name, other_id from {links} where _until is null"
        )
        if not pairs and not outdated:
            return
        ends = warehouse.query(
            f"select ends.source_name, ends.ticket_id, listed.batch from (select source_name, ticket_id from {links} "
            f"where _until is null union distinct select other_source_name, other_id from {links} "
            f"where _until is null) as ends left join {ids} as ids on ends.source_name = ids.source_name "
            f"and ends.ticket_id = ids.ticket_id and ids._until is null left join {listed} as listed "
            "on ends.source_name = listed.source_name and ends.ticket_id = listed.ticket_id "
            "where ids.ticket_id is not null or listed.ticket_id is not null"
        )
        batches = {(source, key): self._moved.get((source, key), batch) for source, key, batch in ends}
        linked = nx.Graph((pair[:2], pair[2:]) for pair in pairs)
        linked.add_nodes_from(outdated)
        for group in nx.connected_components(linked):
            if group & outdated or len({batches[ticket] for ticket in group if ticket in batches}) > 1:
                yield group
