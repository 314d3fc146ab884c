"""What Spark and Databricks share."""

TYPES = {
    "text": "string",
    "integer": "bigint",
    "float": "double",
    "boolean": "boolean",
    "timestamp": "timestamp_ntz",
    "date": "date",
    "array": "array<string>",
}
SESSION_ZONE = {"spark.sql.session.timeZone": "UTC"}
"""The dialect's macros cast between timestamps with and without a zone, which is done in the session's."""


def backticked(*names: str) -> str:
    return ".".join("`" + name.replace("`", "``") + "`" for name in names)


def standard_type(name: str) -> str:
    """Spark's plain `timestamp` has a zone, which the models tell from the standard name."""
    return "timestamp with time zone" if name == "timestamp" else name
