from typing import Any, cast

import dlt

from ticket_assets.config.warehouses import DatabricksSettings
from ticket_assets.warehouse.engines.base import Column, Execute
from ticket_assets.warehouse.engines.dlt_engine import DltEngine
from ticket_assets.warehouse.engines.spark_sql import SESSION_ZONE, TYPES, backticked, standard_type


class Databricks(DltEngine):
    requires = ("dbt-databricks",)
    types = TYPES
    array_text = "cast({} as string)"
    epoch_seconds = "unix_seconds(cast({} as timestamp))"

    @property
    def _block(self) -> DatabricksSettings:
        return cast(DatabricksSettings, self.settings.warehouse)

    @property
    def location(self) -> str:
        return f"Databricks catalog {self._block.catalog} at {self._block.host}"

    @property
    def profile(self) -> dict[str, Any]:
        target = self._block.model_dump(include={"type", "host", "http_path", "catalog"})
        return target | {"session_properties": dict(SESSION_ZONE)}

    @property
    def profile_secrets(self) -> dict[str, str]:
        return {"token": self._block.token.get_secret_value()}

    @property
    def errors(self) -> tuple[type[Exception], ...]:
        from databricks.sql.exc import Error

        return (Error, *super().errors)

    def destination(self) -> Any:
        block = self._block
        credentials = {
            "server_hostname": block.host,
            "http_path": block.http_path,
            "catalog": block.catalog,
            "access_token": block.token.get_secret_value(),
            "session_configuration": dict(SESSION_ZONE),
        }
        # dlt otherwise keeps each loaded file, and the personal data in it, in a volume.
        return dlt.destinations.databricks(credentials, keep_staged_files=False)

    def columns(self, execute: Execute, schema: str, database: str | None = None) -> list[Column]:
        found = super().columns(execute, schema, database)
        return [column._replace(type=standard_type(column.type)) for column in found]

    def column_catalog(self, schema: str, database: str | None) -> str:
        """The catalog with `full_data_type`, since `data_type` calls a bigint `long` and omits array elements."""
        return (
            "(select table_catalog, table_schema, table_name, column_name, full_data_type as data_type, "
            f"ordinal_position from {self.quote(database or self._block.catalog)}.information_schema.columns) as known"
        )

    def connector_database(self, name: str | None) -> str | None:
        return name and name.lower()

    def quote(self, *names: str) -> str:
        return backticked(*names)


ENGINE = Databricks
