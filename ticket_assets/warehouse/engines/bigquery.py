import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from typing import Any, ClassVar, cast

import dlt

from ticket_assets.config.warehouses import BigQuerySettings
from ticket_assets.errors import InputError
from ticket_assets.extract.times import naive_utc
from ticket_assets.warehouse.engines.base import Column, Execute, Result
from ticket_assets.warehouse.engines.dlt_engine import DltEngine

_KEY_FIELDS = ("private_key", "client_email", "token_uri")
_NULL = "\0"
_PARAMETER_TYPES = {bool: "BOOL", int: "INT64", float: "FLOAT64", datetime: "TIMESTAMP", date: "DATE", str: "STRING"}


class BigQuery(DltEngine):
    requires = ("dbt-bigquery",)
    array_text = "to_json_string({})"
    epoch_seconds = "unix_seconds(cast({} as timestamp))"
    types: ClassVar[Mapping[str, str]] = {
        "text": "string",
        "integer": "int64",
        "float": "float64",
        "boolean": "bool",
        "timestamp": "timestamp",  # dlt cannot load a DATETIME from Parquet, and the two types do not compare
        "date": "date",
        "array": "array<string>",
    }

    @property
    def _block(self) -> BigQuerySettings:
        return cast(BigQuerySettings, self.settings.warehouse)

    @property
    def location(self) -> str:
        return f"BigQuery project {self._block.project}"

    @property
    def profile(self) -> dict[str, Any]:
        access = {"method": "service-account", "keyfile": str(self.settings.resolve(self._block.key_file))}
        return self._block.model_dump(include={"type", "project", "location"}) | access

    @property
    def errors(self) -> tuple[type[Exception], ...]:
        from google.api_core.exceptions import GoogleAPIError
        from google.auth.exceptions import GoogleAuthError

        return (GoogleAPIError, GoogleAuthError, *super().errors)

    def _key(self) -> dict[str, str]:
        """Reads and checks the key file, since dlt would fill a gap from any other credentials that it found."""
        path = self.settings.resolve(self._block.key_file)
        try:
            content = json.loads(path.read_bytes())
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}. Check warehouse.key_file.") from None
        except ValueError:
            content = None
        if not isinstance(content, dict) or not all(content.get(name) for name in _KEY_FIELDS):
            raise InputError(f"{path} is not a service account's JSON key. Check warehouse.key_file.")
        return {"project_id": self._block.project, **{name: content[name] for name in _KEY_FIELDS}}

    def destination(self) -> Any:
        key: Any = self._key()  # dlt takes a mapping, though it does not say so
        return dlt.destinations.bigquery(key, location=self._block.location)

    @contextmanager
    def connect(self) -> Iterator[Execute]:
        """Connects with Google's client. dlt's connection refuses a null parameter and sends a time as a DATETIME."""
        from google.cloud.bigquery import Client, QueryJobConfig

        block = self._block
        try:
            client = Client.from_service_account_info(self._key(), project=block.project, location=block.location)
        except ValueError:
            raise InputError(f"The private key in {block.key_file} is damaged. Create another key.") from None

        def execute(sql: str, /, *parameters: Any) -> Result:
            marked, given = _bound(sql, parameters)
            found = client.query_and_wait(marked, job_config=QueryJobConfig(query_parameters=given))
            rows = [tuple(naive_utc(cell) if isinstance(cell, datetime) else cell for cell in row) for row in found]
            return Result([field.name for field in found.schema], rows)

        with closing(client):
            yield execute

    def columns(self, execute: Execute, schema: str, database: str | None = None) -> list[Column]:
        from google.api_core.exceptions import NotFound

        try:
            return super().columns(execute, schema, database)
        except NotFound:
            return []

    def column_catalog(self, schema: str, database: str | None) -> str:
        """Each dataset has its own INFORMATION_SCHEMA."""
        return f"{self.quote(database or self._block.project, schema)}.INFORMATION_SCHEMA.COLUMNS"

    def connector_database(self, name: str | None) -> str | None:
        return name

    def quote(self, *names: str) -> str:
        return ".".join("`" + re.sub(r"[`\\]", r"\\\g<0>", name) + "`" for name in names)


def _bound(sql: str, parameters: Sequence[Any]) -> tuple[str, list[Any]]:
    """Converts `%s` parameters to BigQuery's typed ones. A null has no type, so it is written into the SQL.

    BigQuery refuses `= null`, and takes `in (null)`, which means the same.
    """
    from google.cloud.bigquery import ScalarQueryParameter

    given = [
        ScalarQueryParameter(
            None,
            next(name for kind, name in _PARAMETER_TYPES.items() if isinstance(value, kind)),
            value.replace(tzinfo=value.tzinfo or UTC) if isinstance(value, datetime) else value,
        )
        for value in parameters
        if value is not None
    ]
    marked = sql % tuple(_NULL if value is None else "?" for value in parameters) if parameters else sql
    return marked.replace(f" = {_NULL}", " in (null)").replace(_NULL, "null"), given


ENGINE = BigQuery
