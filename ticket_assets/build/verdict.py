"""The checks' results: `audit.verdict` for the latest build, and their history in `audit.preflight`."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

from ticket_assets.build.dbt import FailedTest
from ticket_assets.config.checks import Checks
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table

HISTORY = Table(
    "audit",
    "preflight",
    "The history of every check, by run and source. It survives full refreshes.",
    {
        **dict.fromkeys(("check_name", "source_name", "status", "severity"), "text"),
        "value": "double",
        "threshold": "double",
        "detail": "text",
        "sample_keys": "text",
        "blocks": "bool",
        "run_id": "text",
        "checked_at": "timestamp",
        "as_of": "timestamp",
    },
)
_SAMPLES = 5


@dataclass(frozen=True)
class CheckResult:
    check_name: str
    source_name: str | None
    """None for the warehouse as a whole."""
    status: str
    severity: str
    value: float | None
    threshold: float | None
    detail: str | None
    sample_keys: str | None
    blocks: bool

    @property
    def is_unset(self) -> bool:
        """It failed only because the settings give it nothing to compare with."""
        return (self.detail or "").startswith("not reconciled")


def read_verdict(warehouse: Warehouse) -> list[CheckResult]:
    """The latest build's check results, or none if nothing has been built."""
    if "verdict" not in warehouse.columns("audit"):
        return []
    columns = ", ".join(column.name for column in fields(CheckResult))
    rows = warehouse.query(f"select {columns} from {warehouse.name('audit', 'verdict')}")
    return sorted((CheckResult(*row) for row in rows), key=lambda row: (row.check_name, row.source_name or ""))


def add_join_spine(warehouse: Warehouse, checks: Checks, failed: Sequence[FailedTest]) -> None:
    """Adds the result of dbt's data tests to the verdict. The first column of each test's rows is a key or a value."""
    samples = [
        str(row[0])
        for test in failed
        for row in warehouse.query(f"select * from ({test.sql}) as failures order by 1 limit {_SAMPLES}")
    ]
    severity = checks.join_spine.severity
    result = CheckResult(
        check_name="join_spine",
        source_name=None,
        status="failed" if failed else "passed",
        severity=severity,
        value=float(sum(test.failures for test in failed)),
        threshold=0.0,
        detail="; ".join(sorted(f"{test.name}: {test.failures}" for test in failed)) or None,
        sample_keys=", ".join(sorted(set(samples))) or None,
        blocks=bool(failed) and severity == "error",
    )
    values = astuple(result)
    marks = ", ".join("null" if value is None else "%s" for value in values)
    warehouse.query(
        f"insert into {warehouse.name('audit', 'verdict')} select {marks}, run_id, started_at, as_of "
        f"from {warehouse.name('config', 'run')}",
        *(value for value in values if value is not None),
    )


def keep_verdict(warehouse: Warehouse) -> None:
    """Appends the latest results to the history, once for each run."""
    warehouse.ensure([HISTORY])
    columns, history = ", ".join(HISTORY.columns), warehouse.name_of(HISTORY)
    warehouse.query(
        f"insert into {history} ({columns}) select {columns} from {warehouse.name('audit', 'verdict')} "
        f"where run_id not in (select run_id from {history})"
    )
