"""Records what the last publication restated, and its figures.

It follows the publication, and must come before the next build, which deletes the earlier publication's rows. Until
its `restated` step is logged, it is repeated, and writes only what is missing.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from ticket_assets.build.build_log import BuildLog, Step
from ticket_assets.restatements.comparison import FIRST_MONTH, Figures, Months, Publication, compare, first_day
from ticket_assets.restatements.rules import Rules
from ticket_assets.restatements.tables import FIGURES, MEASURES, RESTATEMENTS, Restatement
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row, Table

_CAUSES = ("deleted", "merged", "reopened", "late data", "settings", "upgrade")
_NO_TICKETS: Figures = {**dict.fromkeys(MEASURES), "tickets_created": 0}
_ROWS_PER_INSERT = 500


def record_restatements(
    warehouse: Warehouse, builds: BuildLog, tell: Callable[[list[Restatement]], object]
) -> list[Restatement]:
    """Returns nothing if that was already done. After a kill, `tell` may be told again, but misses nothing."""
    published, last = builds.last("published"), builds.last("restated")
    if published.build == last.build or not (later := _publication(published)) or not published.recorded_at:
        return []
    warehouse.ensure([FIGURES, RESTATEMENTS])
    nothing = replace(later, build=-1)
    earlier = _publication(last) or _in_tables(warehouse, later) or nothing
    found = compare(warehouse, earlier, later)
    kept = said = found["kept"]
    measures: Sequence[str] = MEASURES
    finished = min(earlier.first_unfinished, later.first_unfinished)
    if earlier.is_in_tables:
        said = compare(warehouse, replace(earlier, build=-1), earlier)["now"]
        measures = [name for name in MEASURES if name != "sla_attainment"]
    elif earlier is nothing:  # only the kept figures tell which months were over
        finished = min(finished, max((month + 1 for _, month in kept), default=0))
    summed = {source for source, _ in found["now"]} | ({source for source, _ in kept} - {*later.rules.sources})
    now = {
        key: found["now"].get(key, _NO_TICKETS)
        for key in sorted({*found["now"], *kept}, key=lambda key: (-key[1], key[0]))
        if key[0] in summed and FIRST_MONTH <= key[1] < later.first_unfinished
    }
    known = {source for source, _ in said}  # a source's first publication restates nothing
    restated = [
        Restatement(first_day(key[1]), key[0], name, before[name], after[name], published.recorded_at, cause, count)
        for key, after in now.items()
        if key[0] in known and key[1] < finished
        for before in [said.get(key, _NO_TICKETS)]
        for name in measures
        if before[name] != after[name]
        for cause, count in _causes(found, key, name, before, after)
    ]
    _insert(warehouse, RESTATEMENTS, _unwritten(warehouse, restated, published.recorded_at))
    tell(restated)  # once the new figures are kept, a repeat finds no change
    _insert(
        warehouse,
        FIGURES,
        [
            (first_day(month), source, *figures.values(), published.recorded_at)
            for (source, month), figures in now.items()
            if figures != kept.get((source, month), _NO_TICKETS)
        ],
    )
    builds.record("restated", published)
    return restated


def _publication(step: Step) -> Publication | None:
    return Publication(step.build, step.as_of, Rules.parse(step.rules)) if step.as_of and step.rules else None


def _in_tables(warehouse: Warehouse, later: Publication) -> Publication | None:
    """What an earlier release published, if its marts are still there. They are replaced only after this."""
    marts = warehouse.columns("marts")
    if "publication" in marts or "bridge_ticket_xref" not in marts or "handled_by" in marts.get("fct_ticket", {}):
        return None
    ((as_of,),) = warehouse.query(f"select max(_as_of) from {warehouse.name('marts', 'fct_ticket')}")
    return Publication(0, as_of, replace(later.rules, release="")) if as_of else None


def _causes(
    found: Mapping[str, Months], key: tuple[str, int], measure: str, before: Figures, after: Figures
) -> Iterator[tuple[str | None, int | None]]:
    expected = found["expected"].get(key, _NO_TICKETS)
    if expected["tickets_created"] != before["tickets_created"]:
        # The store has lost the earlier tickets. Only a change in their number shows that they did more than go on.
        if after["tickets_created"] != before["tickets_created"]:
            yield None, None
    elif expected[measure] != after[measure]:
        for cause in _CAUSES:
            if count := found[cause].get(key, _NO_TICKETS)[measure]:
                yield cause, int(count)


def _unwritten(warehouse: Warehouse, rows: list[Restatement], restated_at: datetime) -> list[Restatement]:
    if not rows:
        return []
    sql = f"select kept.month, source_name, measure, cause from {warehouse.name_of(RESTATEMENTS)} as kept"
    written = set(warehouse.query(f"{sql} where restated_at = %s", restated_at))
    return [row for row in rows if (row.month, row.source_name, row.measure, row.cause) not in written]


def _insert(warehouse: Warehouse, table: Table, rows: Sequence[Row]) -> None:
    for start in range(0, len(rows), _ROWS_PER_INSERT):
        warehouse.insert(table, *rows[start : start + _ROWS_PER_INSERT])
