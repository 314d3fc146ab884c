from typing import Literal

from pydantic import Field, SecretStr

from ticket_assets.config.warehouse.base import WarehouseSettings


class DatabricksSettings(WarehouseSettings):
    type: Literal["databricks"]
    host: str = Field(pattern=r"^[A-Za-z0-9_.-]+$", description="The workspace's host name, without `https://`.")
    http_path: str = Field(pattern=r"^[\w/=?.-]+$", description="The HTTP path of a SQL warehouse or a cluster.")
    catalog: str = Field(pattern=r"^[a-z0-9_-]+$", description="An existing Unity Catalog catalog, in lower case.")
    token: SecretStr = Field(SecretStr(""), description="An access token of a principal that may create schemas in it.")
