"""The engines of BigQuery and Redshift, and the queries that Python sends through them, with no account."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pytest

from tests.support.site import VENDORS, Site
from tests.warehouses.rendered.adapters import BLOCKS, engine_class
from tests.warehouses.rendered.bigquery_types import tables_of
from tests.warehouses.rendered.commands import sent_by_commands
from tests.warehouses.rendered.translation import checked
from ticket_assets import vendors
from ticket_assets.errors import InputError, WarehouseError
from ticket_assets.landing.envelope import to_version
from ticket_assets.landing.tables import STATE_TABLES, raw_tables
from ticket_assets.pipeline.inputs import input_tables
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.engines import engine_for

pytestmark = pytest.mark.warehouses
TICKETS = raw_tables(vendors.get("zendesk"))["tickets"]
CATALOG = {
    **dict.fromkeys(("table_catalog", "table_schema", "table_name", "column_name", "data_type"), "string"),
    "ordinal_position": "int64",
}
KEY = {"private_key": "damaged", "client_email": "dbt@example.com", "token_uri": "http://127.0.0.1/token"}


def settings_for(kind, folder):
    return Site(folder, {"warehouse": {"type": kind, **BLOCKS[kind]}}).settings


def spelled_for(kind, sql):
    """The commands ran on DuckDB, whose engine has its own way to count seconds, write an array and name a float."""
    sql = sql.replace(" as float8)", f" as {engine_class(kind).types['float']})")
    for name, column in (("epoch_seconds", r"([\w.`]+)"), ("array_text", "(escalation_reasons)")):
        pattern = re.escape(getattr(engine_class("duckdb"), name)).replace(re.escape("{}"), column)
        sql = re.sub(pattern, getattr(engine_class(kind), name).format(r"\1"), sql)
    return sql


@pytest.fixture(scope="module")
def commands(imported, tmp_path_factory):
    if "zendesk" not in VENDORS:
        pytest.skip("TICKET_ASSETS_TEST_VENDORS leaves out Zendesk")
    return sent_by_commands(imported.site, tmp_path_factory.mktemp("commands") / "site")


@pytest.mark.parametrize("kind", BLOCKS)
def test_the_queries_of_the_commands_break_no_rule(commands, kind):
    assert len(commands.sent) > 100
    for sql in {spelled_for(kind, sql) for sql, _ in commands.sent}:
        checked(kind, (sql.replace("`", '"') if kind == "redshift" else sql).replace("%s", "null"))


@pytest.fixture
def bigquery(tmp_path):
    """A warehouse whose client library is a mock."""
    (tmp_path / "key.json").write_text(json.dumps(KEY))
    with (
        patch("google.cloud.bigquery.Client.from_service_account_info") as opened,
        Warehouse(settings_for("bigquery", tmp_path)) as warehouse,
    ):
        yield SimpleNamespace(warehouse=warehouse, query=opened.return_value.query_and_wait)


def test_bigquerys_analyzer_takes_what_python_sends(commands, bigquery, new_analyzer):
    warehouse, bigquery.query.return_value = bigquery.warehouse, MagicMock(schema=[])
    tables = [*input_tables([vendors.get("zendesk")]), *STATE_TABLES]
    warehouse.ensure(tables)
    for sql, parameters in commands.sent:
        warehouse.query(spelled_for("bigquery", sql).replace("`tickets`.", "`standin`."), *parameters)
    with patch.object(warehouse, "columns", return_value={"older": {"source": "string"}}):
        warehouse.ensure([replace(TICKETS, name="older")])  # as when a release adds columns

    with Warehouse(commands.site.settings) as built:
        known = tables_of(built) | {"raw_zendesk.older": {"source": "string"}}
    known |= {f"{table.schema}.INFORMATION_SCHEMA.COLUMNS": CATALOG for table in tables}
    analyzer, refusals = new_analyzer(known), []
    for (sql,), options in bigquery.query.call_args_list:
        types = [parameter.type_.lower() for parameter in options["job_config"].query_parameters]
        if reason := analyzer.refusal(sql, types):
            refusals.append(reason)
    assert not refusals, "\n".join(refusals)


def test_bigquery_is_sent_typed_parameters_and_gives_times_without_a_zone(bigquery):
    noon = datetime(2026, 3, 1, 12, tzinfo=UTC)
    bigquery.query.return_value = MagicMock(schema=[SimpleNamespace(name="At")], __iter__=lambda _: iter([(noon,)]))
    rows = bigquery.warehouse.records("select %s, %s, %s, %s, %s", "it's %s", None, True, 1, noon.replace(tzinfo=None))
    assert rows == [{"at": noon.replace(tzinfo=None)}]
    (sql,), options = bigquery.query.call_args
    assert sql == "select ?, null, ?, ?, ?"
    given = [(parameter.type_, parameter.value) for parameter in options["job_config"].query_parameters]
    assert given == [("STRING", "it's %s"), ("BOOL", True), ("INT64", 1), ("TIMESTAMP", noon)]


def test_a_null_parameter_is_never_an_operand_of_equals(bigquery, new_analyzer):
    bigquery.query.return_value = MagicMock(schema=[])
    analyzer = new_analyzer({"d.t": {"a": "string", "b": "string"}})
    assert "cannot be literal NULL" in analyzer.refusal("select a from d.t where a = null")
    bigquery.warehouse.update("d.t", {"b": None}, "a = %s or b = %s", None, "x")
    (sql,) = bigquery.query.call_args.args
    assert sql == "update d.t set b = null where a in (null) or b = ?"
    assert analyzer.refusal(sql, ["string"]) is None


def test_a_missing_dataset_has_no_tables_and_a_refusal_is_explained(bigquery):
    from google.api_core.exceptions import Forbidden, NotFound

    bigquery.query.side_effect = NotFound("no dataset")
    assert bigquery.warehouse.columns("marts") == {}
    assert "`standin`.`marts`.INFORMATION_SCHEMA.COLUMNS" in bigquery.query.call_args.args[0]
    bigquery.query.side_effect = Forbidden("no role")
    with pytest.raises(WarehouseError, match=r"BigQuery project standin failed.*no role"):
        bigquery.warehouse.columns("marts")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read"),
        ("{", "is not a service"),
        ('{"client_id": 1}', "is not a service"),
        (json.dumps(KEY), "damaged"),
    ],
)
def test_a_bad_key_is_named_and_no_other_is_looked_for(tmp_path, content, message):
    if content:
        (tmp_path / "key.json").write_text(content)
    with patch("google.auth.default") as others, pytest.raises(InputError, match=message):
        Warehouse(settings_for("bigquery", tmp_path)).__enter__()
    others.assert_not_called()


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("bigquery", {"payload": "STRING", "id": "STRING", "_loaded_at": "TIMESTAMP"}),
        ("redshift", {"payload": "super", "id": "varchar(max)", "_loaded_at": "timestamp without time zone"}),
    ],
)
def test_dlt_takes_the_settings_and_the_raw_tables_have_its_types(tmp_path, kind, expected):
    (tmp_path / "key.json").write_text(json.dumps(KEY))
    engine = engine_for(settings_for(kind, tmp_path))
    assert expected.items() <= engine.column_types(TICKETS).items()
    with patch("google.auth.default", side_effect=AssertionError):
        assert engine.pipeline("trial", "dev_raw_state").sql_client().database_name == "standin"


def test_redshift_is_sent_long_payloads_whole_in_statements_that_it_takes(tmp_path):
    payloads = [json.dumps({"id": number, "notes": ["é" * 9000] * 18}) for number in range(12)]
    rows = [("zendesk", "1", None, None, False, payload, "", "", None, 1) for payload in payloads]
    execute = MagicMock()
    engine_for(settings_for("redshift", tmp_path)).load(execute, "raw_zendesk", {TICKETS: rows})
    statements = [call.args for call in execute.call_args_list]
    assert [payload for _, *values in statements for payload in values[5::10]] == payloads
    for sql, *values in statements:
        assert sql.count("json_parse(%s)") * 10 == sql.count("%s") == len(values)
        assert 2 * sum(len(str(value).encode()) for value in values) < 16_000_000
        checked("redshift", sql.replace("%s", "null"))


def test_a_string_too_long_for_redshift_is_kept_in_parts_and_a_larger_record_is_cut():
    stream, limits = vendors.get("zendesk").stream("tickets"), engine_class("redshift").limits
    fits = {"id": 1, "notes": ["a" * 65_535] * 2}
    version, problem = to_version(stream, fits, None, limits)
    assert (json.loads(version.payload), problem) == (fits, None)

    version, problem = to_version(stream, {"id": 1, "notes": ["🙂" * 16_384]}, None, limits)
    parts = json.loads(version.payload)["notes"][0]["_parts"]
    assert "".join(parts) == "🙂" * 16_384
    assert max(len(part.encode()) for part in parts) <= 65_535
    assert problem.reason.startswith("repaired: a text of over 65,535 bytes")

    version, problem = to_version(stream, {"id": 1, "notes": "a " * 2**20}, None, limits)
    assert (version.id, problem.reason) == ("1", "cut: larger than 1 MiB, so its longest texts were shortened")
    assert len(version.payload) < 2**20


@pytest.mark.parametrize(
    ("vendor", "stream", "holding", "is_counted"),
    [
        ("jsm", "comments", lambda tree: {"body": tree}, True),
        ("jsm", "issues", lambda tree: {"fields": {"description": tree}}, True),
        ("jsm", "issues", lambda tree: {"fields": {"customfield_1": tree}}, True),
        ("jsm", "issues", lambda tree: {"fields": {"worklog": tree}}, False),
        ("front", "events", lambda tree: {"conversation": tree}, True),
    ],
)
def test_an_object_too_long_for_redshift_to_read_as_text_is_counted(vendor, stream, holding, is_counted):
    record = {"id": "1", **holding({"type": "doc", "content": [{"text": "a" * 40_000}] * 2})}
    declared = vendors.get(vendor).stream(stream)
    version, problem = to_version(declared, record, "7", engine_class("redshift").limits)
    assert json.loads(version.payload) == record
    assert (problem and problem.reason) == (
        "kept: an object of over 65,535 bytes is read as null" if is_counted else None
    )
    assert to_version(declared, record, "7")[1] is None
