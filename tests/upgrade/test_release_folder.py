"""A folder that the earlier release made runs under today's code, with no manual step."""

import json
import shutil
from types import SimpleNamespace

import dagster as dg
import pytest

from tests.defs.desk import ORGANIZATIONS, land
from tests.privacy.planted import files_holding, holders
from tests.support.site import Site
from tests.upgrade.release import run_release
from tests.vendors.zendesk.builders import USERS, comment, opened, ticket, update
from ticket_assets.build.project import prepare_project
from ticket_assets.defs.instance import dagster_home
from ticket_assets.pipeline.inputs import input_tables

pytestmark = pytest.mark.slow

SETTINGS = {"sources": {"desk": {"vendor": "zendesk", "connector": "import"}}, "accounts": {"file": "accounts.csv"}}
AS_OF = ("--as-of", "2026-12-01T00:00:00Z")
ADA = {"id": 71, "role": "end-user", "name": "Ada Quillfeather", "email": "quillfeather@north.example"}
BO = {"id": 72, "role": "end-user", "name": "Bo Thistledown", "email": "thistledown@north.example"}
OF_ADA, OF_BO = ("quillfeather", "adamarker"), ("thistledown", "bomarker")
# A model of the user's own that has the name of one of ours, and one that has our columns.
USERS_OWN = {"staging.stg_hubspot__tickets": "1 as id", "intermediate.int_notes": "'desk' as source_name"}


def seats(value):
    return {"custom_fields": [{"id": 5, "value": value}]}


def saved_files(folder):
    """Ada asked ticket 1, and Bo ticket 2. Only a steward can give ticket 11 its account."""
    tickets = [
        ticket(1, requester_id=ADA["id"], organization_id=1, subject="adamarker", **seats("adamarker")),
        ticket(2, requester_id=BO["id"], organization_id=1, subject="bomarker", **seats("bomarker")),
        *(ticket(n, organization_id=1 + (n == 11), subject="Printer", **seats(f"{n} seats")) for n in range(3, 12)),
    ]
    events = [
        opened(1, by=ADA["id"], body="adamarker", status="open"),
        opened(2, by=BO["id"], body="bomarker", status="open"),
        *(opened(number, status="open") for number in range(3, 12)),
        *(update(number, "09:30", comment(body=f"Ask {BO['name']}.")) for number in range(1, 11)),
    ]
    for stream, records in {
        "tickets": tickets,
        "ticket_events": events,
        "users": [*USERS, ADA, BO],
        "organizations": ORGANIZATIONS,
        "ticket_fields": [{"id": 5, "title": "Seats", "type": "text"}],
    }.items():
        (path := folder / f"{stream}.json").write_text(json.dumps(records))
        yield stream, path


def relations(site):
    """Less dlt's record of its loads."""
    sql = "select table_schema || '.' || table_name as name, table_type from information_schema.tables"
    return {row["name"]: row["table_type"] for row in site.rows(sql) if "._dlt_" not in row["name"]}


def kinds_of_marts(site):
    return {kind for name, kind in relations(site).items() if name.startswith("marts.")}


def dagster_runs(site):
    with dg.DagsterInstance.from_config(str(dagster_home(site.settings))) as instance:
        return {run.run_id: (run.status, len(instance.all_logs(run.run_id))) for run in instance.get_runs()}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("released"), SETTINGS)
    (site.folder / "accounts.csv").write_text("account_id,name,domains\nNORTH,North,\nWEST,West Wind Kites,\n")
    run_release(
        tmp_path_factory.mktemp("code"),
        site,
        *(("import", "desk", *saved) for saved in saved_files(tmp_path_factory.mktemp("saved"))),
        ("erase", "--email", ADA["email"], "--yes"),
        ("run", *AS_OF),
        ("review", "approve", "desk", "2", "--by", "steward"),
    )
    for name, columns in {**USERS_OWN, "intermediate.int_events__dbt_tmp": "'bomarker' as body_text"}.items():
        site.rows(f"create table {name} as select {columns}")
    return SimpleNamespace(
        site=site,
        spare=Site(shutil.copytree(site.folder, tmp_path_factory.mktemp("spare") / "folder")),
        tables=site.snapshot(),
        relations=relations(site),
        erasures=site.rows("select * from raw_state.erasures order by all"),
        runs=dagster_runs(site),
    )


@pytest.fixture(scope="module")
def upgraded(released):
    site = released.site
    site.configure({**SETTINGS, "sources": {"renamed": SETTINGS["sources"]["desk"]}})
    site.run(*AS_OF, expect=3)
    held = SimpleNamespace(tables=site.snapshot(), kinds=kinds_of_marts(site))

    site.configure(SETTINGS)
    land(site, "ticket_fields", [{"id": 5, "title": "Licences", "type": "text"}])
    land(site, "users", [{**ADA, "notes": "adamarker"}])
    site.rows("create table store.stored_events__dbt_shape as select 1 as id")
    site.rows("insert into store.builds (build, status) select max(build) + 1, 'started' from store.builds")
    site.run(*AS_OF)
    return SimpleNamespace(site=site, held=held, tables=site.snapshot())


def test_a_held_first_run_leaves_the_mart_tables_as_they_were(released, upgraded):
    assert upgraded.held.kinds == {"BASE TABLE"}
    assert upgraded.held.tables.comparable() == released.tables.comparable()


def test_the_first_run_compares_with_the_tickets_that_the_release_published(upgraded):
    verdict = upgraded.held.tables.one("audit.verdict", check_name="shrinkage")
    assert (verdict["blocks"], verdict["detail"].partition(" would")[0]) == (True, "desk: 11 of 11 published tickets")


def test_the_marts_become_views_of_the_same_tickets(released, upgraded):
    assert kinds_of_marts(upgraded.site) == {"VIEW"}
    assert len(released.tables.tickets) == 11
    before, after = released.tables.tickets, upgraded.tables.tickets
    assert after.keys() == before.keys()
    changed = {(key, name) for key, row in before.items() for name, value in row.items() if after[key][name] != value}
    assert changed == {("desk_11", name) for name in ("account_pk", "account_match_method", "account_match_confidence")}
    events = [tables.comparable()["fct_conversation_event"] for tables in (released.tables, upgraded.tables)]
    assert events[0] == events[1] != []


def test_a_stewards_decision_holds(upgraded):
    match = upgraded.tables.one("bridge_account_xref", entity_type="organization", source_id="2")
    assert (match["reviewed_by"], upgraded.tables.tickets["desk_11"]["account_pk"]) == ("steward", "WEST")


def test_an_erasure_holds_against_a_new_import(released, upgraded):
    kept = upgraded.site.rows("select * from raw_state.erasures")  # the import adds other spellings of the name
    assert [row for row in released.erasures if row in kept] == released.erasures != []
    assert upgraded.tables.tickets["desk_1"]["subject"] == "[removed]"
    assert holders(upgraded.site, *OF_ADA) == set()


def test_a_custom_column_keeps_its_name_when_its_field_is_renamed(upgraded):
    field = upgraded.tables.one("dim_custom_field", field_id="5")
    assert (field["title"], field["column_name"]) == ("Licences", "custom_seats")
    assert upgraded.tables.one("fct_ticket_wide", ticket_pk="desk_3")["custom_seats"] == "3 seats"


def test_the_history_of_checks_and_of_runs_goes_on(released, upgraded):
    (first,) = released.runs
    assert upgraded.tables.where("audit.preflight", run_id=first) == released.tables.tables["audit.preflight"] != []
    runs = dagster_runs(upgraded.site)
    assert (len(runs), runs[first]) == (3, released.runs[first])
    assert {row["run_id"] for row in upgraded.tables.tables["audit.preflight"]} == runs.keys()


def test_no_table_is_left_over_and_the_users_own_stay(released, upgraded):
    settings = upgraded.site.settings
    phases = prepare_project(settings).phases
    schemas = ("staging", "intermediate", "store", "audit", "marts")
    expected = {
        *(f"{schema}.{name}" for schema in schemas for name in phases.tables(schema) if "_export__" not in name),
        *(f"{table.schema}.{table.name}" for table in input_tables(settings.vendors())),
        *("audit.preflight", "audit.account_review_queue", "audit.monthly_figures", "audit.restatements"),
        *("raw_state.custom_field_names", "raw_state.format", "raw_state.upkeep", "store.erasures"),
        *USERS_OWN,
    }
    assert {"intermediate.int_tickets", "intermediate.int_ticket_versions"} <= released.relations.keys() - expected
    assert relations(upgraded.site).keys() == expected


def test_a_person_is_erased_from_a_folder_that_has_no_store_yet(released):
    site = released.spare
    assert {"marts.fct_ticket_wide.custom_seats", "intermediate.int_tickets.subject"} <= holders(site, *OF_BO)
    outcome = site.cli("erase", "--email", BO["email"], "--yes")
    assert outcome.status == 0, outcome.output
    assert (holders(site, *OF_BO), files_holding(site.folder, *OF_BO)) == (set(), set())
    assert kinds_of_marts(site) == {"BASE TABLE"}
    assert "report.html was removed" in outcome.output  # it needs a column that the release's marts lack
    tables = site.snapshot()
    assert tables.tickets.keys() == released.tables.tickets.keys()
    assert {event["body_text"] for event in tables.events("desk_3", "comment_public")} == {"Help.", "Ask [removed]."}
