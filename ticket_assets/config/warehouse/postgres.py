from typing import Literal

from pydantic import Field, SecretStr

from ticket_assets.config.warehouse.base import WarehouseSettings


class PostgresSettings(WarehouseSettings):
    type: Literal["postgres"]
    host: str = Field(description="The server.")
    port: int = Field(5432, description="Its port.")
    database: str = Field(description="An existing database.")
    user: str = Field(description="A role that may create schemas in it.")
    password: SecretStr = Field(SecretStr(""), description="The role's password.")
    sslmode: str = Field("prefer", description="As in libpq.")
