"""Finds the text that mentions an erased person, in the connector tables that staging reads with no copy."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from ticket_assets.build.build_log import BuildLog
from ticket_assets.config.settings import Source
from ticket_assets.extract.feeds import Feed, FreeText
from ticket_assets.extract.times import epoch_seconds, parse_instant
from ticket_assets.landing.envelope import digest_of
from ticket_assets.privacy.erasures import Erasures
from ticket_assets.privacy.stored.redact_rows import APPLY_ERASURES, RedactionProgress
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.engines.base import Column
from ticket_assets.warehouse.tables import Row

_ROWS_PER_PAGE = 20_000
_OVERLAP_SECONDS = 6 * 3600  # a row is stamped when it is read, and shows when its sync ends


def find_connector_mentions(
    warehouse: Warehouse, source: Source, erasures: Erasures, progress: RedactionProgress
) -> None:
    """Records the ids of such rows for staging to filter, since SQL cannot search text for a name's hash."""
    block = source.settings
    feeds = source.vendor.connectors.feeds.get(block.connector, ())
    if not (erasures.keys("address") and (searched := [(feed, text) for feed in feeds for text in feed.free_text])):
        return
    catalog = warehouse.catalog(block.schema_name or "", block.database)
    for feed, text in searched:
        columns = {column.name.lower(): column for column in catalog if column.table.lower() == feed.table}
        names = sorted(name for name in columns if fnmatchcase(name, text.columns))
        needed = {feed.needs[0], *filter(None, (text.timed_by, text.only_rows and text.only_rows[0]))}
        if not (names and needed <= columns.keys()):
            continue
        task = " ".join(filter(None, (feed.table, text.columns, text.timed_by, source.name)))
        rules = digest_of(f"{erasures.digest(source.name)} {names}".encode())
        latest = done = progress.done_through(task, APPLY_ERASURES, rules)
        may_be_built = False
        for row_id, at, instant, *texts in _synced_since(warehouse, feed, text, columns, names, done):
            latest = max(latest, int(at))
            for name, written in zip(names, texts, strict=True):
                if not isinstance(written, str):
                    continue
                key = _key(feed, text, name, row_id, instant)
                is_new = key not in erasures.keys(text.kind, source.name)
                if is_new and erasures.without_addresses(erasures.without_mentions(written)) != written:
                    erasures.add(text.kind, source.name, [key])
                    may_be_built = may_be_built or not done or at <= done
        if may_be_built:
            BuildLog(warehouse).outdate()
        erasures.save()
        progress.note(task, APPLY_ERASURES, latest, rules)


def _key(feed: Feed, text: FreeText, column: str, row_id: object, instant: object) -> str:
    key = str(row_id).removesuffix(".0")
    if instant is not None and (at := parse_instant(str(instant))):
        key += f" {epoch_seconds(at)}"
    return f"{feed.table} {column} {key}" if text.kind == "text" else key


def _synced_since(
    warehouse: Warehouse, feed: Feed, text: FreeText, columns: Mapping[str, Column], names: list[str], since: int
) -> Iterator[Row]:
    """Each row's id, its sync time, its `timed_by` and its texts."""
    quote = warehouse.engine.quote
    quoted = {name: quote(column.name) for name, column in columns.items()}
    key, stamp = columns[feed.needs[0]], columns.get("_fivetran_synced")
    synced = "0"
    if stamp and stamp.type.startswith(("timestamp", "datetime")):
        synced = f"coalesce({warehouse.engine.epoch_seconds.format(quote(stamp.name))}, 0)"
    chosen = [
        quote(key.name),
        synced,
        quoted[text.timed_by] if text.timed_by else "null",
        *map(quoted.__getitem__, names),
    ]
    select = (
        f"select {', '.join(chosen)} from {quote(key.database, key.schema, key.table)} "
        f"where {quote(key.name)} is not null and {synced} >= {since - _OVERLAP_SECONDS}"
    )
    if text.only_rows:
        column, *starts = text.only_rows
        tests = (f"left({quoted[column]}, {len(start)}) = '{start}'" for start in starts)
        select += f" and ({' or '.join(tests)})"
    return _in_pages(warehouse, select, quote(key.name))


def _in_pages(warehouse: Warehouse, select: str, key: str) -> Iterator[Row]:
    """The rows of a query whose first column is `key`. Rows may share one, so a page's last key is read by itself."""
    order = f"order by {key} limit {_ROWS_PER_PAGE}"
    page = warehouse.query(f"{select} {order}")
    while len(page) == _ROWS_PER_PAGE:
        last = page[-1][0]
        yield from (row for row in page if row[0] != last)
        last = last if isinstance(last, str) else int(last)
        yield from warehouse.query(f"{select} and {key} = %s", last)
        page = warehouse.query(f"{select} and {key} > %s {order}", last)
    yield from page
