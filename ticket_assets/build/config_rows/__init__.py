"""The `config` tables. Each module here exposes `TABLES`, so users' text reaches SQL only as rows."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache

from ticket_assets.accounts.lost_decisions import require_decisions_file
from ticket_assets.build.digests import digest_of
from ticket_assets.config.settings import Settings
from ticket_assets.extract.times import naive_utc, utc_now
from ticket_assets.landing.connector_tables import COLUMNS, MARKS, SKIPS
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row, Table

Rows = Callable[[Settings], Iterable[Row]]

RUN = Table(
    "config",
    "run",
    "The one instant at which this run reads ageing and open clocks, and a digest of the other tables.",
    {"run_id": "text", "started_at": "timestamp", "as_of": "timestamp", "digest": "text"},
)


@cache
def _builders() -> dict[Table, Rows]:
    modules = (importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {table: rows for module in modules for table, rows in module.TABLES.items()}


def config_tables() -> list[Table]:
    return [*_builders(), COLUMNS, MARKS, SKIPS, RUN]


def config_rows(settings: Settings) -> dict[Table, list[Row]]:
    """The settings as table rows. Raises `InputError` for an unreadable file before anything is written."""
    return {table: list(rows(settings)) for table, rows in _builders().items()}


def write_config(
    warehouse: Warehouse,
    settings: Settings,
    rows: dict[Table, list[Row]],
    run_id: str,
    as_of: datetime,
    *,
    verify: bool = False,
    redact: Callable[[], dict[Table, list[Row]]] = dict,
) -> None:
    """Stores the rows, and this run's row in `config.run`.

    Rows whose digest is that of the last run are not compared or written again, unless `verify` is set. If they
    are written, the tables that `redact` gives take the place of those in `rows`.
    """
    digest = digest_of((table.name, [*table.columns], digest_of(each)) for table, each in rows.items())
    run = warehouse.name_of(RUN)
    is_current = warehouse.query(f"select digest from {run}") == [(digest,)]
    if not is_current:
        require_decisions_file(warehouse, settings)
    warehouse.delete(run, "true")
    if verify or not is_current:
        warehouse.replace(rows | redact())
    warehouse.insert(RUN, (run_id, naive_utc(utc_now()), naive_utc(as_of), digest))
