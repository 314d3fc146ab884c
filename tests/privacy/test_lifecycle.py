"""One warehouse of every vendor, through a redaction, a compaction, an erasure and dropping bodies."""

from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.connectors.tables import airbyte, fivetran
from tests.privacy import planted
from tests.privacy.planted import OF_OTHERS, OF_THE_PERSON, files_holding, holders
from tests.support.site import HELP_DESKS, Site
from tests.support.stories import CUSTOMER, LATER, at
from tests.vendors.intercom.connectors import shapes as intercom
from tests.vendors.zendesk.connectors import shapes as zendesk
from ticket_assets.extract.times import iso
from ticket_assets.landing.sync import sync_source
from ticket_assets.privacy.stored.raw_cleanup import compact_raw
from ticket_assets.sandbox.desks import ACCOUNTS_FILE, api_for, serve_all, write_accounts
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow

_CONNECTORS = {
    "zendesk_fivetran": (fivetran, zendesk.fivetran_tables),
    "zendesk_airbyte": (airbyte, zendesk.airbyte_tables),
    "intercom_fivetran": (fivetran, lambda api: intercom.fivetran_tables(intercom.story_records(api))),
}
CONNECTED = [name for name in _CONNECTORS if name.partition("_")[0] in HELP_DESKS]
SOURCES = [*HELP_DESKS, *CONNECTED]
# These list only what is new, and the sandbox gives an edited message no new time.
_REREAD = ("front", "sfdc")
_PERSONAL = ("subject", "requester_email", "body_text", "csat_comment", "name", "email", "_loaded_at")
_CUSTOM = ("fct_ticket_wide", "fct_ticket_custom_field", "fct_ticket_field_change", "dim_custom_field")
_LENIENT = {"bridge_resolution": {"severity": "warn"}}


def ours(places):
    return {place for place in places if not place.startswith("synced_")}


def sync(site, apis, **options):
    with Warehouse(site.settings) as warehouse:
        for name in apis:
            since = {"since": at("01-01 00:00")} if name in _REREAD else {}
            result = sync_source(warehouse, site.settings.source(name), **{**since, **options})
            assert result.status == "completed", result


def connectors_sync(site, apis):
    with Warehouse(site.settings) as warehouse:
        for name in CONNECTED:
            vendor, (write, tables_of) = name.partition("_")[0], _CONNECTORS[name]
            world = apis[vendor].world
            stories = [story for story in world.stories if story.id != planted.REDACTED]
            tables = tables_of(api_for(vendor, replace(world, stories=stories, now=max(world.now, LATER))))
            write(warehouse, f"synced_{name}", {table: rows for table, rows in tables.items() if rows})


def raw_rows(site):
    tables = site.rows(
        "select schema_name || '.' || table_name as name from duckdb_tables() where schema_name like 'raw%'"
    )
    counts = " + ".join(f"(select count(*) from {t['name']})" for t in tables if "raw_state" not in t["name"])
    return site.rows(f"select {counts} as held")[0]["held"]


@pytest.fixture(scope="module")
def life(tmp_path_factory):
    folder, seen = tmp_path_factory.mktemp("privacy"), SimpleNamespace()
    apis = seen.apis = {vendor: api_for(vendor, planted.planted_world()) for vendor in HELP_DESKS}
    address = seen.address = planted.address_in(planted.planted_world())
    write_accounts(folder / ACCOUNTS_FILE, planted.planted_world().accounts)
    decisions = folder / "account_decisions.csv"
    account = planted.planted_world().accounts[1].id
    decisions.write_text(
        f"source,entity_type,source_id,account,decision\n{SOURCES[0]},requester,{address},{account},no\n"
    )
    with serve_all(apis) as settings:
        for name in CONNECTED:
            vendor, _, connector = name.partition("_")
            settings["sources"][name] = {"vendor": vendor, "connector": connector, "schema": f"synced_{name}"}
        site = seen.site = Site(folder, {**settings, "checks": _LENIENT})
        connectors_sync(site, apis)
        sync(site, apis)
        seen.old_text_at_first = holders(site, planted.OLD_TEXT, schemas="raw%")

        for api in apis.values():
            api.world.now = LATER
            planted.redact(api)
        sync(site, apis, sweep=True)
        site.run("--no-extract", "--as-of", iso(LATER))
        seen.old_text, seen.before = holders(site, planted.OLD_TEXT), site.snapshot()
        seen.person_at_first = holders(site, *OF_THE_PERSON)

        seen.uncompacted = raw_rows(site)
        with Warehouse(site.settings) as warehouse:
            compact_raw(warehouse, site.settings)
        seen.compacted = raw_rows(site)

        # A ticket that only the candidates will have, since a check now fails.
        for api in apis.values():
            api.world.now = LATER + timedelta(hours=1)
            planted.add_story(api, planted.UNPUBLISHED, CUSTOMER, "Held")
        sync(site, apis)
        week = {"source": SOURCES[0], "week": "2026-03-02", "tickets_created": 999}
        site.configure({**settings, "checks": {**_LENIENT, "known_good_weeks": [week]}})
        (folder / ".ticket_assets" / "old.log").write_text(f"Sample keys: {address}")
        site.rows("update audit.preflight set sample_keys = %s", f"zendesk {address.lower()}")
        site.rows("create table staging.base_front__posts__dbt_tmp as select 'privatemarker' as body")
        seen.files_at_first = files_holding(folder, *OF_THE_PERSON)
        seen.erasure = site.cli("erase", "--email", f" {address.upper()} ", "--yes")
        assert seen.erasure.status == 0, seen.erasure.output
        seen.person_erased, seen.erased = holders(site, *OF_THE_PERSON), site.snapshot()
        seen.files = files_holding(folder, *OF_THE_PERSON)
        seen.candidates = site.rows("select ticket_pk, body_text from store.stored_events where _until is null")

        for api in apis.values():
            planted.add_story(api, planted.AFTERWARDS, planted.PERSON, "A new privatemarker")
        sync(site, apis, sweep=True, since=at("01-01 00:00"))
        connectors_sync(site, apis)
        seen.person_reread = holders(site, *OF_THE_PERSON, schemas="raw%")

        site.configure({**settings, "checks": _LENIENT, "personal_data": {"drop_bodies": True}})
        site.run("--no-extract", "--as-of", iso(LATER))
        seen.last = site.snapshot()
    return seen


def pk(life, source, story):
    return f"{source}_{life.apis[source.partition('_')[0]].external_id(story)}"


@pytest.mark.parametrize("vendor", HELP_DESKS)
def test_a_redacted_message_keeps_only_its_new_text(life, vendor):
    assert any(place.startswith(f"raw_{vendor}.") for place in life.old_text_at_first)
    assert not {place for place in life.old_text if vendor in place or not place.startswith(("raw", "staging"))}
    bodies = [event["body_text"] or "" for event in life.before.events(pk(life, vendor, planted.REDACTED))]
    assert sum(planted.NEW_TEXT in body for body in bodies) == 3


def test_an_erased_person_is_in_no_table_and_no_file(life):
    schemas = {place.partition(".")[0] for place in life.person_at_first}
    assert schemas >= {*(f"raw_{name}" for name in HELP_DESKS), "staging", "intermediate", "store", "marts", "config"}
    database = life.site.settings.warehouse.path.name
    assert {database, "account_decisions.csv"} <= life.files_at_first
    # A connector's own tables are in the same file.
    assert (ours(life.person_erased), life.files - ({database} if CONNECTED else set())) == (set(), set())
    assert (life.site.folder / "report.html").exists()


def test_a_connectors_own_tables_are_left_alone_and_named(life):
    assert life.person_erased == life.person_at_first - ours(life.person_at_first)
    for name in CONNECTED:
        assert f"synced_{name} is filtered on read and never written" in life.erasure.output


def test_erasing_alters_held_marts_without_publishing(life):
    assert life.erased.where("audit.verdict", check_name="known_good_week", blocks=True)
    held = {pk(life, vendor, planted.UNPUBLISHED) for vendor in HELP_DESKS}
    assert held <= {event["ticket_pk"] for event in life.candidates}
    assert figures(life.erased) == figures(life.before)


def figures(snapshot):
    marts = snapshot.comparable(without=_PERSONAL)
    return {name: rows for name, rows in marts.items() if name not in _CUSTOM}


@pytest.mark.parametrize("source", SOURCES)
def test_other_peoples_text_stays(life, source):
    mention = f"A {OF_OTHERS}: ask [removed], or write to [email]."
    rebuilt = "[removed]" if source == "zendesk_fivetran" else mention  # SQL can only remove a mention whole
    for events, text in ((life.erased.tables["fct_conversation_event"], mention), (life.candidates, rebuilt)):
        bodies = {event["body_text"] for event in events if event["ticket_pk"] == pk(life, source, planted.JOINED)}
        assert bodies >= {text, "Some text."}
    assert life.erased.tickets[pk(life, source, planted.JOINED)]["subject"] == f"Story {planted.JOINED}"


def test_reading_everything_again_does_not_bring_the_person_back(life):
    assert (life.person_reread, ours(holders(life.site, *OF_THE_PERSON))) == (set(), set())


@pytest.mark.parametrize("source", SOURCES)
def test_their_tickets_keep_their_account_under_one_pseudonym(life, source):
    was, erased = (marts.tickets[pk(life, source, planted.THEIRS)] for marts in (life.before, life.erased))
    assert was["requester_email"] == life.address.lower()
    assert erased["requester_email"].startswith("erased-")
    for story in (planted.THEIRS, planted.AFTERWARDS):
        ticket = life.last.tickets[pk(life, source, story)]
        assert (ticket["account_pk"], ticket["account_match_method"]) == (was["account_pk"], "email_domain")
        assert (ticket["requester_email"], ticket["subject"]) == (erased["requester_email"], "[removed]")


def test_dropped_bodies_are_nowhere(life):
    assert ours(holders(life.site, OF_OTHERS, planted.NEW_TEXT, "some text")) == set()
    assert {event["body_text"] for event in life.last.tables["fct_conversation_event"]} == {None}
    was, now = ({row["csat_comment"] for row in marts.tables["fct_ticket"]} for marts in (life.before, life.last))
    assert was & now == {None} != was


def test_a_full_rebuild_after_compaction_erasure_and_dropping_bodies_has_the_same_figures(life):
    assert life.compacted < life.uncompacted
    new = {pk(life, source, story) for source in SOURCES for story in (planted.UNPUBLISHED, planted.AFTERWARDS)}
    tables = {
        name: [row for row in life.last.tables[name] if row["ticket_pk"] not in new]
        for name, rows in life.last.tables.items()
        if rows and "ticket_pk" in rows[0]
    }
    rebuilt, before = figures(type(life.last)(tables)), figures(life.before)
    assert len(rebuilt) >= 6
    assert {name: set(rows) ^ set(before[name]) for name, rows in rebuilt.items() if rows != before[name]} == {}
