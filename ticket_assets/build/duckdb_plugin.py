"""A dbt-duckdb plugin, which sets the memory limit once, when dbt opens the file.

Among the profile's `settings` it would be set before every model. Each time, DuckDB hands its spare memory back to the
system, and getting that back costs more than many of the models do.
"""

from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self._memory_limit = plugin_config["memory_limit"]

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        conn.execute("set memory_limit = ?", [self._memory_limit])
