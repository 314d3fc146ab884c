from pathlib import Path
from typing import Literal

from pydantic import Field

from ticket_assets.config.warehouse.base import WarehouseSettings


class SparkSettings(WarehouseSettings):
    type: Literal["spark"]
    path: Path = Field(Path("tickets.spark"), description="The folder that holds the tables and their metastore.")
    properties: dict[str, str | int | bool] = Field(
        {}, description="Spark properties, as in `spark.driver.memory: 8g`. They are written to dbt's profile."
    )
