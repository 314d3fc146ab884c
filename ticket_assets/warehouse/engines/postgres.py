from typing import Any, cast

import dlt

from ticket_assets.config.warehouse.postgres import PostgresSettings
from ticket_assets.warehouse.engines.base import Execute
from ticket_assets.warehouse.engines.through_dlt import DltEngine


class Postgres(DltEngine):
    requires = ("dbt-postgres",)
    file_format = "csv"

    @property
    def _block(self) -> PostgresSettings:
        return cast(PostgresSettings, self.settings.warehouse)

    @property
    def location(self) -> str:
        return f"PostgreSQL database {self._block.database} at {self._block.host}:{self._block.port}"

    @property
    def profile(self) -> dict[str, Any]:
        return self._block.model_dump(include={"type", "host", "port", "database", "user", "sslmode"})

    @property
    def profile_secrets(self) -> dict[str, str]:
        return {"password": self._block.password.get_secret_value()}

    def destination(self) -> Any:
        block = self._block
        credentials = block.model_dump(include={"host", "port", "database"}) | self.profile_secrets
        credentials |= {"username": block.user, "query": {"sslmode": block.sslmode}}
        return dlt.destinations.postgres(credentials, create_indexes=False)

    def try_lock(self, execute: Execute, name: str) -> bool:
        return bool(execute("select pg_try_advisory_lock(hashtext(%s))", name).rows[0][0])


ENGINE = Postgres
