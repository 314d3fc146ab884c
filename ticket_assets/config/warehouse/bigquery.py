from pathlib import Path
from typing import Literal

from pydantic import Field

from ticket_assets.config.warehouse.base import WarehouseSettings


class BigQuerySettings(WarehouseSettings):
    type: Literal["bigquery"]
    project: str = Field(pattern=r"^[\w.:-]+$", description="The project's id.")
    location: str = Field("US", pattern=r"^[A-Za-z0-9-]+$", description="Where the datasets are, as in `europe-west2`.")
    key_file: Path = Field(description="The JSON key of a service account that may run jobs and create datasets.")
