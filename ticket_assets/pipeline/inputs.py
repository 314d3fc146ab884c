"""The tables that Python writes and dbt reads."""

from datetime import datetime

from ticket_assets.build.build_log import BUILDS
from ticket_assets.build.config_rows import config_rows, config_tables, write_config
from ticket_assets.build.config_rows.accounts import ACCOUNTS, without_erased_owners
from ticket_assets.build.config_rows.policies import without_erased_requesters
from ticket_assets.build.config_rows.sources import LACKS
from ticket_assets.build.field_registry import COLUMNS
from ticket_assets.build.links import REGROUPED
from ticket_assets.config.settings import Settings
from ticket_assets.extract.vendor import Vendor
from ticket_assets.landing.connector_tables import Inspection, inspect_tables
from ticket_assets.landing.tables import STATE_TABLES, raw_tables
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.storage_format import claim_format
from ticket_assets.warehouse.tables import Row, Table


def input_tables(vendors: list[Vendor]) -> list[Table]:
    return [
        *(table for vendor in vendors for table in raw_tables(vendor).values()),
        *STATE_TABLES,
        *config_tables(),
        COLUMNS,
        REGROUPED,
        BUILDS,
    ]


def prepare_inputs(
    warehouse: Warehouse,
    settings: Settings,
    run_id: str,
    as_of: datetime,
    *,
    verify: bool = False,
    connectors: Inspection | None = None,
) -> dict[Table, list[Row]]:
    """Returns the rows of the settings. A stream that was never loaded is an empty table."""
    connectors = connectors or inspect_tables(warehouse, settings)
    rows = config_rows(settings) | connectors.rows
    rows[LACKS] += connectors.lacks
    claim_format(warehouse)
    warehouse.ensure(input_tables(settings.vendors()))
    write_config(
        warehouse,
        settings,
        rows,
        run_id,
        as_of,
        verify=verify,
        redact=lambda: {
            ACCOUNTS: without_erased_owners(warehouse, rows[ACCOUNTS]),
            **without_erased_requesters(warehouse, rows),
        },
    )
    return rows
