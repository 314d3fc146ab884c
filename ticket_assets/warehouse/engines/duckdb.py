from functools import cached_property
from pathlib import Path
from typing import Any, cast

import dlt

from ticket_assets.config.warehouse.duckdb import DuckDbSettings
from ticket_assets.warehouse.engines.through_dlt import DltEngine


class DuckDb(DltEngine):
    @property
    def _block(self) -> DuckDbSettings:
        return cast(DuckDbSettings, self.settings.warehouse)

    @property
    def file(self) -> Path:
        return self.settings.resolve(self._block.path)

    @property
    def location(self) -> str:
        return str(self.file)

    @property
    def profile(self) -> dict[str, Any]:
        options = {"TimeZone": "UTC", "preserve_insertion_order": False, "autoinstall_known_extensions": False}
        # Compressing text takes a third of a large build's CPU. Without it the file is about three times the size.
        options["disabled_compression_methods"] = "" if self._block.compress_text else "dict_fsst,fsst,zstd"
        if self._block.memory_limit:
            options["memory_limit"] = self._block.memory_limit
        return {"type": "duckdb", "path": self.location, "settings": options}

    def destination(self) -> Any:
        return self._destination

    @cached_property
    def _destination(self) -> Any:
        """dlt otherwise resolves its configuration at each look at the capabilities: a third of a small load."""
        destination: Any = dlt.destinations.duckdb(self.location)
        resolved, ask = destination.configuration(destination.spec(), accept_partial=True), destination.capabilities
        destination.capabilities = lambda config=None, naming=None: ask(config or resolved, naming)
        return destination


ENGINE = DuckDb
