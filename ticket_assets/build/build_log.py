"""The log of builds, in `store.builds`. Each step, even a publication, is one inserted row, and so is atomic."""

from dataclasses import astuple, dataclass, replace
from datetime import datetime
from typing import Literal

from ticket_assets.extract.times import naive_utc, utc_now
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table

Status = Literal["outdated", "started", "checked", "published", "restated", "exposing", "exposed"]
"""A step of a build.

`outdated` makes the next build start from scratch. `started` and `checked` enclose a build, and `published` makes the
marts show it. `restated` says that its monthly figures are recorded. `exposing` and `exposed` enclose the recreation
of the marts' views.
"""

BUILDS = Table(
    "store",
    "builds",
    "Each step of each build. The marts show the last build that is published.",
    {
        "build": "bigint",
        "status": "text",
        "run_id": "text",
        "as_of": "timestamp",
        "code": "text",
        "inputs": "text",
        "views": "text",
        "has_sound_spine": "bool",
        "is_held": "bool",
        "recorded_at": "timestamp",
        "loads": "text",
        "rules": "text",
    },
)


@dataclass(frozen=True)
class Step:
    """One row of the log."""

    build: int = 0
    status: str = ""
    run_id: str | None = None
    as_of: datetime | None = None
    code: str | None = None
    """The digest of the SQL that built it."""
    inputs: str | None = None
    """The digest of the build's inputs, except `as_of`."""
    views: str | None = None
    """The digest of what the marts' views are made from."""
    has_sound_spine: bool = False
    """Whether the `join_spine` check passed."""
    is_held: bool = True
    """Whether a blocking check failed, so that the build must not be published."""
    recorded_at: datetime | None = None
    loads: str | None = None
    """On a `started` step, the ids of the last loads that the build reads, between spaces."""
    rules: str | None = None
    """The release and the settings that it was built with; see `restatements/rules.py`."""


class BuildLog:
    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        warehouse.ensure([BUILDS])
        rows = warehouse.query(
            f"select {', '.join(BUILDS.columns)} from (select steps.*, row_number() over "
            f"(partition by status order by build desc) as place from {warehouse.name_of(BUILDS)} as steps) as ranked "
            "where place = 1"
        )
        self._last = {row[1]: Step(*row) for row in rows}

    def last(self, status: Status) -> Step:
        return self._last.get(status, Step())

    @property
    def highest(self) -> int:
        return max((step.build for step in self._last.values()), default=0)

    def record(self, status: Status, step: Step) -> Step:
        self._last[status] = replace(step, status=status, recorded_at=naive_utc(utc_now()))
        self._warehouse.insert(BUILDS, astuple(self._last[status]))
        return self._last[status]

    def begin(self, status: Literal["outdated", "started"], loads: str | None = None) -> int:
        """Records a step under the next build number, and returns that number."""
        return self.record(status, Step(self.highest + 1, loads=loads)).build

    def outdate(self) -> None:
        """Makes the next build start over. Call it before changing a raw row in place, which no work list can see."""
        if self.last("outdated").build <= self.last("checked").build:
            self.begin("outdated")


def stored_tables(warehouse: Warehouse) -> set[str]:
    """The names of the versioned tables in the `store` schema, including those that older code left."""
    tables = warehouse.columns("store").items()
    return {name for name, columns in tables if "__dbt_" not in name and {"_hash", "_from", "_until"} <= columns.keys()}


def held_at(warehouse: Warehouse, model: str, build: int) -> str:
    """A subquery for a stored model's rows as of one build. It mirrors the dbt macro that does the same."""
    return (
        f"(select * from {warehouse.name('store', model)} where _from <= {build} and coalesce(_until > {build}, true))"
    )
