"""The `warehouse` block. Each type has a module here, and one of the same name in `warehouse/engines`."""

from typing import Annotated

from pydantic import Field

from ticket_assets.config.warehouse.duckdb import DuckDbSettings
from ticket_assets.config.warehouse.postgres import PostgresSettings

AnyWarehouse = Annotated[
    DuckDbSettings | PostgresSettings,
    Field(discriminator="type"),
]
