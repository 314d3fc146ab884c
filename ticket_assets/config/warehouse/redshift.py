from typing import Literal

from pydantic import Field, SecretStr

from ticket_assets.config.warehouse.base import WarehouseSettings


class RedshiftSettings(WarehouseSettings):
    type: Literal["redshift"]
    host: str = Field(description="The endpoint of the cluster or the serverless workgroup.")
    port: int = Field(5439, description="Its port.")
    database: str = Field(description="An existing database.")
    user: str = Field(description="A database user that may create schemas in it.")
    password: SecretStr = Field(SecretStr(""), description="The user's password.")
    sslmode: Literal["disable", "require", "verify-ca", "verify-full"] = Field("require", description="As in libpq.")
