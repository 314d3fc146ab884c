"""The `warehouse` block. Each type has a module here, and one of the same name in `warehouse/engines`."""

from typing import Annotated

from pydantic import Field

from ticket_assets.config.warehouse.bigquery import BigQuerySettings
from ticket_assets.config.warehouse.databricks import DatabricksSettings
from ticket_assets.config.warehouse.duckdb import DuckDbSettings
from ticket_assets.config.warehouse.postgres import PostgresSettings
from ticket_assets.config.warehouse.redshift import RedshiftSettings
from ticket_assets.config.warehouse.snowflake import SnowflakeSettings
from ticket_assets.config.warehouse.spark import SparkSettings

AnyWarehouse = Annotated[
    DuckDbSettings
    | PostgresSettings
    | SnowflakeSettings
    | DatabricksSettings
    | SparkSettings
    | BigQuerySettings
    | RedshiftSettings,
    Field(discriminator="type"),
]
