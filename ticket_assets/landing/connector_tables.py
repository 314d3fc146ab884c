"""Inspects Fivetran's and Airbyte's tables, and records their columns and sync times for staging to read."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from ticket_assets.config.settings import Settings, Source
from ticket_assets.config.values import IDENTIFIER
from ticket_assets.errors import InputError, WarehouseError
from ticket_assets.extract.feeds import SYNC_COLUMNS, Feed
from ticket_assets.extract.times import naive_utc, parse_instant
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row, Table

COLUMNS = Table(
    "config",
    "connector_columns",
    "The columns found in Fivetran's and Airbyte's tables, as the warehouse spells them.",
    dict.fromkeys(("source_name", "schema_name", "table_name", "column_name", "data_type", "read_as"), "text"),
)
MARKS = Table(
    "config",
    "connector_tables",
    "How far Fivetran or Airbyte has synced each table.",
    {
        "source_name": "text",
        "table_name": "text",
        "is_required": "bool",
        "row_count": "bigint",
        "watermark": "timestamp",
        "highest_watermark": "timestamp",
        "sync_checksum": "bigint",
    },
)
SKIPS = Table(
    "config",
    "connector_skips",
    "The optional tables of Fivetran or Airbyte that cannot be read, and what their source lacks for it.",
    dict.fromkeys(("source_name", "table_name", "problem", "capability"), "text"),
)
_GONE = "was read before, and is now missing, empty or hidden from the warehouse's user"

_Extent = tuple[int, datetime | None, int]


class _UnreadableTableError(InputError):
    """A fault of the table and not of the settings, so that an optional one can be skipped."""


@dataclass
class _Found:
    path: tuple[str, str, str]
    columns: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Each column's own spelling and its type, by its lower-case name."""


def connected_sources(settings: Settings) -> list[Source]:
    return [source for source in settings.all_sources() if source.settings.connector in SYNC_COLUMNS]


@dataclass(frozen=True)
class Inspection:
    rows: dict[Table, list[Row]]
    """For `COLUMNS`, `MARKS` and `SKIPS`. A source with a problem keeps its last good run's, with no `row_count`."""
    problems: dict[str, str | None]
    """By source, why its tables cannot be read, or None if they can."""

    @property
    def warnings(self) -> list[str]:
        return [
            f"{source}: the optional table {table} is skipped, and what rests on it is null. {problem}"
            for source, table, problem, _ in self.rows[SKIPS]
        ]

    @property
    def lacks(self) -> list[Row]:
        """The capabilities that skipped tables take away, each with its source."""
        return sorted({(source, capability) for source, _, _, capability in self.rows[SKIPS] if capability})


def inspect_tables(
    warehouse: Warehouse, settings: Settings, only: Sequence[Source] = (), *, accept_shrinkage: bool = False
) -> Inspection:
    """With `accept_shrinkage`, a table that has gone counts from now on as never synced, unless measures rest on it."""
    sources = only or connected_sources(settings)
    earlier, skipped = (stored(warehouse, table) if sources else [] for table in (MARKS, SKIPS))
    highest = {(row[0], row[1]): row[5] for row in earlier}
    # Most warehouses hide a table that the user may not read, so only an earlier sight of it shows the loss.
    expected = [row for row in earlier if row[4]] + [row for row in skipped if _GONE in row[2]]
    rows: dict[Table, list[Row]] = {COLUMNS: [], MARKS: [], SKIPS: []}
    problems: dict[str, str | None] = {}
    for source in sources:
        seen = {row[1] for row in expected if row[0] == source.name}
        if accept_shrinkage:
            seen &= {feed.table for feed in _feeds(source) if feed.holds}
        try:
            tables, skips = _inspect(warehouse, source, seen)
        except InputError as error:
            problems[source.name] = f"{source.name}: {error}"
            rows[MARKS] += [(*row[:3], None, *row[4:]) for row in earlier if row[0] == source.name]
            rows[COLUMNS] += [row for row in stored(warehouse, COLUMNS) if row[0] == source.name]
            rows[SKIPS] += [row for row in skipped if row[0] == source.name]
            continue
        problems[source.name] = None
        rows[SKIPS] += skips
        for feed, found, (count, mark, checksum) in tables:
            peak = max(filter(None, (mark, highest.get((source.name, feed.table)))), default=None)
            rows[MARKS].append((source.name, feed.table, feed.required, count, mark, peak, checksum))
            rows[COLUMNS] += [(source.name, *found.path[1:], *column, name) for name, column in found.columns.items()]
    return Inspection(rows, problems)


def stored(warehouse: Warehouse, table: Table) -> list[Row]:
    """What `inspect_tables` found in the last run."""
    if not (present := warehouse.columns(table.schema).get(table.name)):
        return []
    columns = ", ".join(name if name in present else f"null as {name}" for name in table.columns)
    return warehouse.query(f"select {columns} from {warehouse.name_of(table)}")


def _tables(warehouse: Warehouse, source: Source) -> dict[str, _Found]:
    block = source.settings
    tables: dict[str, _Found] = {}
    for database, schema, table, column, kind in warehouse.catalog(block.schema_name or "", block.database):
        if re.fullmatch(IDENTIFIER, column):
            found = tables.setdefault(table.lower(), _Found((database, schema, table)))
            if found.path == (database, schema, table):
                found.columns[column.lower()] = (column, kind)
    return tables


def _feeds(source: Source) -> Sequence[Feed]:
    return source.vendor.connectors.feeds[source.settings.connector]


def _place(source: Source) -> str:
    return ".".join(filter(None, (source.settings.database, source.settings.schema_name)))


def _inspect(
    warehouse: Warehouse, source: Source, expected: Collection[str]
) -> tuple[list[tuple[Feed, _Found, _Extent]], list[Row]]:
    """The tables to read, and the rows of `SKIPS`. `expected` names the tables whose absence is a loss."""
    tables, place, tool = _tables(warehouse, source), _place(source), source.settings.connector.capitalize()
    if not tables:
        raise InputError(
            f"{warehouse.engine.location} has no readable table in {place}. Check `schema`, that {tool} has synced "
            "to this database, and that the warehouse's user may read it."
        )
    usable, skips = [], []
    for feed in _feeds(source):
        found = tables.get(feed.table)
        try:
            if found and _is_synced(warehouse, source, feed, tables):
                usable.append((feed, found, _extent(warehouse, source, feed, found)))
                _require_picked(warehouse, source, feed, found)
            elif feed.required:
                raise InputError(f"the table {place}.{feed.table} is missing. Have {tool} sync it.")
            elif feed.table in expected:
                way_on = f"Have {tool} sync it" if feed.holds else "If that is meant, run once with --accept-shrinkage"
                raise _UnreadableTableError(f"{place}.{feed.table} {_GONE}. {way_on}.")
            elif feed.implied_by and _has_value(warehouse, tables, *feed.implied_by):
                raise _UnreadableTableError(
                    "{}.{} is missing or empty, though {}.{} has the value {}. Have {} sync it.".format(
                        place, feed.table, *feed.implied_by, tool
                    )
                )
        except _UnreadableTableError as error:
            if feed.required:
                raise
            skips.append((source.name, feed.table, str(error), feed.holds))
    return usable, skips


def _is_synced(warehouse: Warehouse, source: Source, feed: Feed, tables: dict[str, _Found]) -> bool:
    """Raises if it is, but lacks a column. Adds to its entry the columns that settings name."""
    found = tables[feed.table]
    longest = warehouse.engine.limits.string
    if (longest and feed.row_bytes > longest) or (feed.only_with and feed.only_with not in found.columns):
        return False
    chosen, connector = _chosen_columns(source, feed, tables), source.settings.connector
    needed = (*feed.needs, SYNC_COLUMNS[connector])
    if missing := [name for name in (*needed, *chosen.values()) if name not in found.columns]:
        # A connector leaves out the columns that have never had a value.
        if not feed.required and not _select(warehouse, found, "1", "limit 1"):
            return False
        raise (_UnreadableTableError if missing[0] in needed else InputError)(
            f"{_place(source)}.{feed.table} has no column {', '.join(missing)}. Have {connector.capitalize()} sync "
            "it, and check `connector` and `schema`."
        )
    found.columns |= {option: found.columns[name] for option, name in chosen.items()}
    return True


def _select(warehouse: Warehouse, found: _Found, columns: str, ending: str = "") -> list[Row]:
    try:
        return warehouse.query(f"select {columns} from {warehouse.engine.quote(*found.path)} {ending}")
    except WarehouseError as error:
        warehouse.query("select 1")  # raises if it is the connection that failed
        # The database's own words can quote a row, and differ each time, so the message leaves them out.
        raise _UnreadableTableError(
            f"{'.'.join(found.path[1:])} cannot be queried. Check that the warehouse's user may select from it."
        ) from error


def _has_value(warehouse: Warehouse, tables: dict[str, _Found], table: str, column: str, value: str) -> bool:
    if not (spelling := tables[table].columns.get(column)):
        return False
    found = _select(warehouse, tables[table], f"distinct {warehouse.engine.quote(spelling[0])}")
    return any(str(each).lower() == value for (each,) in found)


def _require_picked(warehouse: Warehouse, source: Source, feed: Feed, found: _Found) -> None:
    """Checks that the names in the `picked_by` setting exist. A misspelt one would silently drop tickets."""
    if not feed.picked_by or not (picked := getattr(source.settings, feed.picked_by)):
        return
    quote = warehouse.engine.quote
    columns = ", ".join(quote(found.columns[name][0]) for name in ("key", "id"))
    rows = _select(warehouse, found, columns)
    known = {str(value).lower() for row in rows for value in row}
    if unknown := [name for name in picked if name.lower() not in known]:
        raise InputError(
            f"`{feed.picked_by}` names {', '.join(unknown)}, but {'.'.join(found.path[1:])} has "
            f"{', '.join(sorted({str(key) for key, _ in rows}))}."
        )


def _chosen_columns(source: Source, feed: Feed, tables: dict[str, _Found]) -> dict[str, str]:
    """The columns of this table that settings name, by the setting.

    One named only by a default may be absent. One that several tables may hold is asked of the last, if none has it.
    """
    chosen = {}
    for option in feed.options:
        # A number is the id of a ticket's field, which staging looks up.
        if not (name := getattr(source.settings, option)) or name.isdigit():
            continue
        holders = [other.table for other in _feeds(source) if option in other.options and other.table in tables]
        columns = {table: _column_for(name, tables[table]) for table in holders}
        is_lost = option in source.settings.model_fields_set and not any(columns.values())
        if column := columns[feed.table] or (is_lost and feed.table == holders[-1] and name.lower()):
            chosen[option] = column
    return chosen


def _column_for(name: str, found: _Found) -> str | None:
    """The column of this name, or else the one that Fivetran made of the API's field of this name."""
    if name.lower() in found.columns:
        return name.lower()
    letters = re.sub("[^a-z0-9]", "", name.lower())
    alike = [column for column in found.columns if column.replace("_", "") in (letters, f"custom{letters}")]
    return alike[0] if len(alike) == 1 else None


def _extent(warehouse: Warehouse, source: Source, feed: Feed, found: _Found) -> _Extent:
    """The number of rows, the newest sync time, and a checksum of them all.

    A connector stamps a row before it commits it, so a late update may change only the checksum.
    """
    engine, key = warehouse.engine, found.columns[feed.needs[0]][0]
    name, kind = found.columns[SYNC_COLUMNS[source.settings.connector]]
    synced = engine.quote(name)
    summed = f"sum({engine.epoch_seconds.format(synced)})" if "time" in kind else f"count(distinct {synced})"
    ((count, keyed, newest, checksum),) = _select(
        warehouse, found, f"count(*), count({engine.quote(key)}), max({synced}), {summed}"
    )
    if keyed < count:
        raise _UnreadableTableError(
            f"{count - keyed} rows of {'.'.join(found.path[1:])} have no {key}. Sync the table afresh."
        )
    mark = parse_instant(str(newest))
    return count, mark and naive_utc(mark), int(checksum or 0)
