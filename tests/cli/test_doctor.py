import re
from datetime import UTC, datetime

import duckdb
import pytest
from filelock import FileLock

from tests.support.postgres import free_port, postgres_server
from tests.support.site import Site
from ticket_assets import vendors
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import write_accounts
from ticket_assets.sandbox.generate import generate
from ticket_assets.warehouse.client import Warehouse

IMPORTED = {"sources": {"zendesk": {"connector": "import"}}}
EMPTY_LISTS = {key: [] for key in ("users", "organizations", "ticket_events", "ticket_metric_events", "audits")}


@pytest.fixture
def desk(extraction):
    return lambda vendor, **settings: extraction(vendor, generate(1, 12, datetime(2026, 3, 2, tzinfo=UTC)), **settings)


def doctor(site, expect=0):
    outcome = site.cli("doctor")
    assert outcome.status == expect, outcome.output
    return " ".join(outcome.output.split())


def with_a_desk(source):
    """An account source alone is not a whole configuration."""
    if source.vendor not in vendors.help_desks():
        source.site.configure({**IMPORTED, "accounts": {source.vendor: source.block}})
    return source.site


def answer(source, pattern, response):
    source.api.interfere = lambda r: response if re.search(pattern, f"{r.path} {r.query.get('q', '')}") else None


@pytest.mark.parametrize("vendor", vendors.names())
def test_a_sound_source_passes_in_a_few_calls_and_lands_nothing(desk, vendor):
    source = desk(vendor)
    output = doctor(with_a_desk(source))
    assert "Failures: 0. Warnings: 0." in output
    assert f"(calls: {len(source.api.requests)})" in output
    assert len(source.api.requests) <= 40
    assert not list(source.site.folder.glob("*.duckdb"))
    if vendor in vendors.help_desks():
        assert re.search(r"account ids passed .* sampled values, in use", output)
        assert re.search(r"backfill note (No count is given|1\d tickets|[89] tickets)", output), output


@pytest.mark.parametrize("vendor", vendors.names())
def test_a_wrong_credential_fails_once_and_is_not_shown(desk, vendor):
    source = desk(vendor)
    secret = next(names[-1] for names in vendors.get(vendor).settings.credentials if names[-1] in source.block)
    source.configure(**{secret: "hunter2"})
    output = doctor(with_a_desk(source), expect=1)
    assert re.search(f"sign-in failed .*refused.*{secret}", output)
    assert "hunter2" not in output
    assert len(source.api.requests) <= 2


@pytest.mark.parametrize(
    ("vendor", "path", "status", "fix"),
    [
        ("zendesk", "/users", 1, "users failed .* Grant the `read` scope"),
        ("zendesk", "/incremental/", 0, "archived tickets warning .* of an admin"),
        ("freshdesk", "/agents ", 1, "agents failed .* Administrator role"),
        ("freshdesk", "/sla_policies", 0, "sla policies warning .* Administrator role"),
        ("intercom", "/conversations/search|/tags", 1, "'Read conversations' .* tags warning .* 'Read tags'"),
        ("hubspot", "/owners|/threads", 1, "crm.objects.owners.read.* conversations warning .*conversations.read"),
        ("hubspot", "/emails", 0, "logged e-mails warning .*sales-email-read"),
        ("front", "/comments|/tags", 1, "`comments:read` .* `tags:read`"),
        ("helpscout", "/customers", 1, "customers failed .* every inbox"),
        ("jsm", "/servicedesk ", 1, "service desks failed .*read:servicedesk-request"),
        ("planhat", "/companies", 1, "View on Company"),
    ],
)
def test_each_missing_scope_is_named_and_only_a_required_one_fails(desk, vendor, path, status, fix):
    source = desk(vendor)
    answer(source, path, Response(403, {}))
    assert re.search(fix, doctor(with_a_desk(source), expect=status))


def test_salesforce_names_hidden_objects_and_fields(desk):
    source = desk("sfdc")
    source.api.hidden = {"CaseMilestone", "Case.Origin"}
    assert re.search("without Origin.*CaseMilestone warning", doctor(source.site))
    source.api.hidden = {"CaseHistory"}
    assert re.search("CaseHistory failed .* Read on Case", doctor(source.site, expect=1))


@pytest.mark.parametrize(
    ("response", "fix"),
    [
        (Response(302, {}, {"Location": "/elsewhere"}), "never followed"),
        (Response(200, b"<html>"), "Check base_url"),
        (
            Response(200, {**EMPTY_LISTS, "tickets": [{"id": 1}], "ticket": {"metric_events": 7}}),
            "something unexpected",
        ),
        (Response(503, {}), "Try again in a few minutes"),
    ],
)
def test_an_odd_answer_fails_with_its_fix(desk, response, fix):
    source = desk("zendesk")
    answer(source, "/api/v2", response)
    assert fix in doctor(source.site, expect=1)
    assert "/elsewhere" not in [request.path for request in source.api.requests]


def test_one_failure_stops_no_other_test_and_bad_settings_outrank_it(desk):
    source = desk("intercom")
    closed = {"base_url": f"http://127.0.0.1:{free_port()}", "api_key": "k", "retry_seconds": 0}
    source.site.configure({"sources": {"freshdesk": closed, "intercom": source.block, "front": {}}})
    output = doctor(source.site, expect=2)
    assert "Check base_url and the network" in output
    assert "TICKET_ASSETS__SOURCES__FRONT__TOKEN" in output
    assert "Signed in" in output
    assert source.site.cli("doctor", "--source", "intercom").status == 0


def test_a_field_of_account_ids_that_is_not_in_use_is_proposed(desk):
    source = desk("zendesk", account_id_field="other")
    organization = {"id": 1, "organization_fields": {"billing": "C-7", "tier": "gold"}}
    answer(source, "v2/organizations", Response(200, {"organizations": [organization]}))
    assert "No sampled field looks like one" in doctor(source.site)
    (source.site.folder / "a.csv").write_text("account_id,name,domains\nC-7,Acme,acme.example\n")
    source.site.configure({"sources": {"zendesk": source.block}, "accounts": {"file": "a.csv"}})
    output = doctor(source.site)
    assert 'field billing: 1 of 1 sampled values. To match by id, set account_id_field: "billing"' in output
    assert "C-7" not in output


def test_the_estimate_follows_the_count_and_the_tightest_limit(desk):
    source = desk("zendesk", exports_per_minute=10)
    answer(source, "/count", Response(200, {"count": {"value": 1_500_000}}))
    expected = "1,500,000 tickets: about 48,000 calls and 80.0 hours, at 10 calls a minute, over 107 runs."
    assert expected in doctor(source.site)


def test_the_accounts_file_is_read(tmp_path):
    site = Site(tmp_path, {**IMPORTED, "accounts": {"file": "a.csv"}})
    assert "is missing. Create it" in doctor(site, expect=2)
    (tmp_path / "a.csv").write_text("colour\nred\n")
    assert re.search("accounts file failed .*account_id", doctor(site, expect=2))
    accounts = generate(1, 0, datetime(2026, 3, 2, tzinfo=UTC)).accounts
    write_accounts(tmp_path / "a.csv", accounts)
    assert f"accounts file passed {len(accounts)} accounts" in doctor(site)
    (tmp_path / "a.csv").write_text("id,name,parent_id,Region\nA1,Acme,A9,EU\n")
    assert re.search("were not used: 'Region'.*parents of 1 accounts are not in the file, such as 'A9'", doctor(site))


def test_landed_tables_are_counted_and_left_as_they_were(desk):
    source = desk("planhat")
    source.sync()
    site = with_a_desk(source)
    everything = "select schema_name from information_schema.schemata order by 1"
    before = site.rows(everything), site.rows("select * from raw_state.syncs")
    output = doctor(site)
    assert f"Raw rows: {len(source.rows('companies'))} companies, 3 users. Last completed sync" in output
    assert "zendesk tables note Nothing has landed yet" in output
    assert (site.rows(everything), site.rows("select * from raw_state.syncs")) == before
    answer(source, "/companies", Response(403, {}))
    source.sync(expect="failed")
    source.api.interfere = lambda request: None
    assert "The latest sync failed" in doctor(site)


def test_a_lost_ticket_table_fails(tmp_path):
    site = Site(tmp_path, IMPORTED)
    (tmp_path / "t.json").write_text('{"tickets": [{"id": 1}]}')
    assert site.cli("import", "zendesk", "tickets", tmp_path / "t.json").status == 0
    assert "Raw rows: 1 tickets." in doctor(site)
    with duckdb.connect(tmp_path / "tickets.duckdb") as database:
        database.execute("drop table raw_zendesk.tickets")
    assert "--since" in doctor(site, expect=1)


def test_an_unusable_or_busy_warehouse_is_reported(tmp_path):
    site = Site(tmp_path, {**IMPORTED, "warehouse": {"path": "absent/t.duckdb"}})
    assert "Create it, or change `path`" in doctor(site, expect=1)
    site.configure(IMPORTED)
    (tmp_path / "tickets.duckdb").write_text("not a database")
    assert "Check the `warehouse` settings" in doctor(site, expect=1)
    with FileLock(tmp_path / ".tickets.duckdb.lock"):
        assert "A run is using it" in doctor(site)


@pytest.mark.warehouses
def test_a_role_that_cannot_create_schemas_is_told_what_to_grant(tmp_path):
    with postgres_server() as block:
        site = Site(tmp_path, {**IMPORTED, "warehouse": block})
        assert "permissions passed" in doctor(site)
        with Warehouse(site.settings) as warehouse:
            warehouse.query("create role reader login")
        site.configure({**IMPORTED, "warehouse": {**block, "user": "reader"}})
        assert "permissions failed Grant the warehouse user" in doctor(site, expect=1)


def test_each_connectors_tables_are_tested_apart(tmp_path):
    sources = {name: {"vendor": "zendesk", "connector": "fivetran", "schema": name} for name in ("lost", "kept")}
    site = Site(tmp_path, {"sources": sources})
    assert "the database that the connector fills" in doctor(site, expect=1)
    with duckdb.connect(tmp_path / "tickets.duckdb") as database:
        database.execute("create schema kept")
        for feed in vendors.get("zendesk").connectors.feeds["fivetran"]:
            columns = ", ".join(f'1 as "{name}"' for name in feed.needs)
            synced = "timestamp '2026-03-02' as _fivetran_synced"
            database.execute(f'create table kept."{feed.table}" as select {columns}, {synced}')
    output = doctor(site, expect=2)
    assert re.search("kept tables passed Rows from fivetran: 1 ticket,.* lost tables failed .* Check `schema`", output)
