from pathlib import Path
from typing import Literal, Self

from pydantic import Field, SecretStr, model_validator

from ticket_assets.config.warehouse.base import WarehouseSettings
from ticket_assets.extract.values import Origin

_UNQUOTED = r"^[A-Za-z_][A-Za-z0-9_$]{0,254}$"


class SnowflakeSettings(WarehouseSettings):
    type: Literal["snowflake"]
    account: str = Field(pattern=r"^[A-Za-z0-9_.-]+$", description="The account identifier, as in `myorg-myaccount`.")
    user: str = Field(pattern=r"^[\w.@+-]+$", description="The login name of a user that has a key pair.")
    role: str = Field(pattern=_UNQUOTED, description="A role that may create schemas in the database.")
    warehouse: str = Field(pattern=_UNQUOTED, description="The virtual warehouse that runs the queries.")
    database: str = Field(pattern=_UNQUOTED, description="An existing database.")
    private_key: SecretStr | None = Field(None, description="The user's private key: PEM text, or that in base64.")
    private_key_path: Path | None = Field(None, description="The key's PEM file, instead of `private_key`.")
    private_key_passphrase: SecretStr | None = Field(None, description="The key's passphrase, if it is encrypted.")
    query_tag: str = Field(
        "ticket-assets", pattern=r"^[\w .:/=-]{1,200}$", description="Marks every query in the query history."
    )
    base_url: Origin | None = Field(
        None, description="The account's address, if `account` does not give it, as with PrivateLink."
    )

    @model_validator(mode="after")
    def _one_key(self) -> Self:
        if self.private_key and self.private_key_path:
            raise ValueError("give private_key or private_key_path, not both")
        if "snowflakecomputing" in self.account.lower():
            raise ValueError("account is the identifier alone, without .snowflakecomputing.com")
        return self
