"""The interface that each warehouse implements. Engines import their drivers lazily, since these are optional."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

from ticket_assets.config.settings import Settings
from ticket_assets.warehouse.tables import Condition, Row, Table, among


class Result(NamedTuple):
    names: list[str]
    rows: list[Row]


class Execute(Protocol):
    def __call__(self, sql: str, /, *parameters: Any) -> Result:
        """Runs and commits one statement, whose parameters are marked `%s`."""


class Column(NamedTuple):
    """The names are as the warehouse spells them, and the type is in lower case."""

    database: str
    schema: str
    table: str
    name: str
    type: str


class Limits(NamedTuple):
    """What one record may hold, in bytes."""

    record: int = 15 * 2**20  # under Snowflake's limit on text
    string: int | None = None


class SessionCheck(NamedTuple):
    """A query that shows whether the user's sessions have a setting that the models rely on."""

    sql: str
    answers: list[str]
    """What its one value may be, in lower case."""
    fault: str
    """What any other answer means, and the fix. `{user}` stands for the warehouse's user."""


class Engine(ABC):
    """One warehouse's connection, loads, types and dbt profile. Each `schema` argument already has its prefix."""

    requires: ClassVar[tuple[str, ...]] = ()
    """The packages that come with the extra named after this warehouse."""
    types: ClassVar[Mapping[str, str]] = {
        "text": "text",
        "integer": "bigint",
        "float": "float8",
        "boolean": "boolean",
        "timestamp": "timestamp",
        "date": "date",
        "array": "text[]",
    }
    """The warehouse's name for each of the models' types."""
    epoch_seconds: ClassVar[str] = "cast(floor(extract(epoch from {})) as bigint)"
    """SQL for a timestamp, with or without a zone, as whole seconds since 1970."""
    array_text: ClassVar[str] = "cast({} as text)"
    """SQL for an array as text, in the warehouse's own notation."""
    now: ClassVar[str] = "current_timestamp"
    """SQL for the time by the server's clock."""
    limits: ClassVar[Limits] = Limits()
    probes: ClassVar[tuple[SessionCheck, ...]] = ()
    """`doctor` runs them, and so does the dialect's `prepare_dialect` before each build."""
    is_exclusive: ClassVar[bool] = False
    """Whether an open connection locks out dbt and other programs, so that each step must close its own."""
    writes_parquet: ClassVar[bool] = False
    """Whether `copy ... to` writes a Parquet file on this machine."""
    shares_session: ClassVar[bool] = False
    """Whether no other process can connect until this one ends, so that dbt must run in it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    @abstractmethod
    def location(self) -> str:
        """Where the data is, in words that hold no secret."""

    @property
    def file(self) -> Path | None:
        """The file or folder that holds the data, if that is on this machine."""
        return None

    @property
    @abstractmethod
    def profile(self) -> dict[str, Any]:
        """dbt's target, less its schema, threads and secrets."""

    @property
    def profile_secrets(self) -> dict[str, str]:
        """Profile entries that reach dbt through the environment, and are never written to disk."""
        return {}

    def dagster_resources(self) -> dict[str, object]:
        """Connections to this warehouse that the user's own assets can use."""
        return {}

    def around_dbt(self) -> AbstractContextManager[object]:
        """A context manager that is held while dbt runs in this process."""
        return nullcontext()

    @property
    def errors(self) -> tuple[type[Exception], ...]:
        """What a failed connection, statement or load raises."""
        return (OSError,)

    @abstractmethod
    def connect(self) -> AbstractContextManager[Execute]: ...

    @abstractmethod
    def load(self, execute: Execute, schema: str, data: Mapping[Table, Sequence[Row]]) -> None:
        """Bulk-load rows into tables that exist."""

    @abstractmethod
    def column_types(self, table: Table) -> dict[str, str]:
        """The type to create each column with, so that `load` can fill it."""

    def expect_many_loads(self, execute: Execute) -> None:
        """Lets a warehouse put off, until this connection has closed, the upkeep that would follow each load."""
        return

    def looking_up(self, column: str, keys: Sequence[str]) -> Iterator[Condition]:
        """Conditions that match the keys, as few as the warehouse allows, since each costs a table scan."""
        return among(column, keys)

    def delete(self, execute: Execute, name: str, condition: str, *parameters: Any) -> None:
        execute(f"delete from {name} where {condition}", *parameters)

    def update(self, execute: Execute, name: str, values: Mapping[str, Any], condition: str, *parameters: Any) -> None:
        assignments = ", ".join(f"{column} = {'null' if value is None else '%s'}" for column, value in values.items())
        given = (value for value in values.values() if value is not None)
        execute(f"update {name} set {assignments} where {condition}", *given, *parameters)

    def purge(self) -> None:
        """Removes what deleted rows have left in `file`. Call it with the lock held and no connection open."""
        return

    def columns(self, execute: Execute, schema: str, database: str | None = None) -> list[Column]:
        """The columns of a schema named in any case, each table's in order. A schema that is missing has none."""
        found = execute(
            "select table_catalog, table_schema, table_name, column_name, lower(data_type) "
            f"from {self.column_catalog(schema, database)} where lower(table_schema) = lower(%s) "
            "order by 1, 2, 3, ordinal_position",
            schema,
        )
        return [Column(*row) for row in found.rows if (database or row[0]).lower() == row[0].lower()]

    def column_catalog(self, schema: str, database: str | None) -> str:
        return "information_schema.columns"

    def connector_database(self, name: str | None) -> str | None:
        """What dbt is to call the database that a source's settings name, if a query can reach another one."""
        return None

    def quote(self, *names: str) -> str:
        """A dotted name from parts that are spelled as `columns` gives them."""
        return ".".join('"' + name.replace('"', '""') + '"' for name in names)

    def try_lock(self, execute: Execute, name: str) -> bool:
        """Take a lock that spans machines and ends with this connection. False if another holds it."""
        raise NotImplementedError

    @property
    def locks_across_machines(self) -> bool:
        return type(self).try_lock is not Engine.try_lock

    @property
    def needs_lease(self) -> bool:
        """Whether neither a lock of the server's nor a file beside the data keeps two machines apart."""
        return not self.locks_across_machines and self.file is None
