"""Calls dbt in this process. That saves its start-up on each call, and a killed run leaves no dbt behind."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner, dbtRunnerResult

from ticket_assets.errors import WarehouseError
from ticket_assets.transform.ctes import inject_ctes
from ticket_assets.warehouse.engines.base import Engine

LEAST_MEGABYTES = 750
_QUIETLY = ("--no-use-colors", "--log-level-file", "none", "--log-format", "text")


@dataclass(frozen=True)
class Build:
    seconds: dict[str, float]
    """How long each model or seed that was built took, by unique id, parents first."""
    errors: list[str]


class Dbt:
    def __init__(self, directory: Path, engine: Engine) -> None:
        self._directory = str(directory)
        self._engine = engine
        self._manifest: Any = None

    def parse(self, *, write_manifest: bool = False) -> None:
        outcome = self._invoke(["parse", "--write-json" if write_manifest else "--no-write-json"], None)
        if not outcome.success:
            raise WarehouseError(f"dbt could not parse the project: {outcome.exception}")
        self._manifest = outcome.result

    def build(self, names: Sequence[str], *, full_refresh: bool, on_built: Callable[[str], None]) -> Build:
        """On DuckDB it is first tried in little memory; see `duckdb__prepare_dialect`."""
        with patch.dict(os.environ, DBT_LEAST_MEGABYTES=str(LEAST_MEGABYTES)):
            first = self._build(names, full_refresh, on_built)
        if not any("Out of Memory" in error for error in first.errors):
            return first
        done = {unique_id.rpartition(".")[2] for unique_id in first.seconds}
        rest = self._build([name for name in names if name not in done], full_refresh, on_built)
        return Build(first.seconds | rest.seconds, rest.errors)

    def _build(self, names: Sequence[str], full_refresh: bool, on_built: Callable[[str], None]) -> Build:
        def listen(event: Any) -> None:
            if event.info.name in ("LogModelResult", "LogSeedResult"):
                on_built(event.data.node_info.node_name)

        if self._manifest is None:
            self.parse()
        _forget_compiled(self._manifest)
        flags = ["--no-write-json", *(["--full-refresh"] if full_refresh else [])]
        outcome = self._invoke(["build", *flags, "--select", *names], self._manifest, listen)
        results: Any = outcome.result or []
        built = [result for result in results if result.status == "success" and result.node.name in names]
        errors = [result.message for result in results if result.status in ("error", "fail")]
        if not outcome.success and not errors:
            errors.append(str(outcome.exception or "dbt stopped without saying why."))
        return Build({result.node.unique_id: result.execution_time for result in built}, errors)

    def command(self, arguments: Sequence[str]) -> int:
        """Run dbt's own command line, as a user would, and return its exit status."""
        own = {"DBT_PROJECT_DIR": self._directory, "DBT_PROFILES_DIR": self._directory}
        if self._engine.shares_session:
            with patch.dict(os.environ, own), self._engine.around_dbt():
                outcome = dbtRunner().invoke(list(arguments))
            if outcome.exception:
                print(outcome.exception, file=sys.stderr)
                return 2
            return 0 if outcome.success else 1
        program = "from dbt.cli.main import cli; cli(prog_name='ticket-assets dbt')"
        return subprocess.run([sys.executable, "-c", program, *arguments], env=os.environ | own, check=False).returncode

    def _invoke(self, arguments: list[str], manifest: Any, *listeners: Callable[[Any], None]) -> dbtRunnerResult:
        # Spelled out, so that the DBT_* variables of another project cannot redirect this one.
        place = ["--project-dir", self._directory, "--profiles-dir", self._directory, "--profile", "ticket_assets"]
        place += ["--target", "warehouse", "--target-path", "target"]
        try:
            with patch("dbt.compilation.inject_ctes_into_sql", inject_ctes), self._engine.around_dbt():
                outcome = dbtRunner(manifest, list(listeners)).invoke([*arguments, *place, *_QUIETLY])
        finally:
            # dbt-duckdb otherwise keeps the file open, and locked, until the process ends.
            DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]
        if isinstance(outcome.exception, KeyboardInterrupt):
            raise outcome.exception
        return outcome


def _forget_compiled(manifest: Any) -> None:
    """dbt marks a node once it has inlined its ephemeral parents, and would leave them out of a second attempt."""
    for node in manifest.nodes.values():
        if getattr(node, "extra_ctes_injected", False):
            node.compiled, node.extra_ctes_injected, node.extra_ctes = False, False, []
            node._pre_injected_sql = None
