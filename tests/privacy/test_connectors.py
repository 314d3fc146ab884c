"""An erasure holds against what a connector syncs afterwards."""

import json
import re
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.connectors.tables import SYNCED, airbyte, fivetran
from tests.privacy import planted
from tests.support.site import HELP_DESKS, Site
from tests.support.stories import LATER, step
from tests.vendors.freshdesk.connectors import fixtures as freshdesk
from tests.vendors.freshdesk.connectors import shapes as freshdesk_shapes
from tests.vendors.front.connectors import fixtures as front
from tests.vendors.helpscout.connectors import fixtures as helpscout
from tests.vendors.helpscout.connectors import shapes as helpscout_shapes
from tests.vendors.hubspot.connectors import shapes as hubspot
from tests.vendors.intercom.connectors import shapes as intercom
from tests.vendors.jsm.connectors import fixtures as jsm_fixtures
from tests.vendors.jsm.connectors import shapes as jsm
from tests.vendors.sfdc.connectors import fixtures as sfdc
from tests.vendors.zendesk.connectors import shapes as zendesk
from ticket_assets import vendors
from ticket_assets.extract.times import iso
from ticket_assets.sandbox.desks import api_for
from ticket_assets.sandbox.world import REMARKS
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow

_PAIRS = {
    "zendesk_fivetran": (zendesk.fivetran_tables, "user"),
    "zendesk_airbyte": (zendesk.airbyte_tables, "users"),
    "intercom_fivetran": (lambda api: intercom.fivetran_tables(intercom.story_records(api)), "contact_history"),
    "intercom_airbyte": (lambda api: intercom.airbyte_tables(intercom.story_records(api)), "contacts"),
    "hubspot_fivetran": (hubspot.fivetran_tables, "contact"),
    "hubspot_airbyte": (hubspot.airbyte_tables, "contacts"),
    "jsm_fivetran": (jsm.fivetran_tables, "user"),
    "jsm_airbyte": (jsm_fixtures.airbyte_tables, "issues"),  # Jira's people come only inside other records
    "freshdesk_airbyte": (freshdesk.airbyte_tables, "contacts"),
    "freshdesk_fivetran": (freshdesk_shapes.fivetran_tables, "contact"),
    "helpscout_fivetran": (helpscout_shapes.fivetran_tables, "customer_email_history"),
    "front_airbyte": (front.airbyte_tables, "contacts"),
    "helpscout_airbyte": (helpscout.airbyte_tables, "customers"),
    "sfdc_fivetran": (sfdc.fivetran_tables, "contact"),
    "sfdc_airbyte": (sfdc.airbyte_tables, "Contact"),
}
"""Each source's tables, and the one that holds its contacts."""
PAIRS = {name: pair for name, pair in _PAIRS.items() if name.partition("_")[0] in HELP_DESKS}
ERASED, AGAIN, DELETED = "gone@elsewhere.example", SYNCED + timedelta(hours=1), "A deletedmarker"


def write(site, name, tables):
    with Warehouse(site.settings) as warehouse:
        (airbyte if name.endswith("airbyte") else fivetran)(warehouse, name, {t: r for t, r in tables.items() if r})


def readdressed(row, old):
    def respelled(value):
        if not isinstance(value, str | dict | list):
            return value
        return json.loads(re.sub(re.escape(old), ERASED, json.dumps(value), flags=re.IGNORECASE))

    stamps = dict.fromkeys(("_fivetran_synced", "_airbyte_extracted_at"), AGAIN)
    return {name: respelled(value) for name, value in row.items()} | stamps if old.lower() in str(row).lower() else row


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """An address is erased. A contact gains it before the second run, and the third is a sweep."""
    world = planted.planted_world(LATER)
    kept = (planted.THEIRS, planted.JOINED, planted.REDACTED)
    theirs, *others = (story for story in world.stories if story.id in kept)
    rated = replace(theirs, steps=(*theirs.steps, step("03-26 11:00", "rate", planted.PERSON, False)))
    world = replace(world, stories=[rated, *others])
    blocks = {name: dict(zip(("vendor", "connector"), name.split("_"), strict=True), schema=name) for name in PAIRS}
    site = Site(tmp_path_factory.mktemp("connectors"), {"sources": blocks})
    tables = {name: tables_of(api_for(blocks[name]["vendor"], world)) for name, (tables_of, _) in PAIRS.items()}
    stamp = {name: "_airbyte_extracted_at" if name.endswith("airbyte") else "_fivetran_synced" for name in PAIRS}

    def run(*flags):
        site.run("--as-of", iso(LATER), *flags)
        return site.snapshot()

    if "jsm_fivetran" in PAIRS:
        max(tables["jsm_fivetran"]["comment"], key=lambda row: row["issue_id"])["body"] = DELETED
    if "zendesk_fivetran" in PAIRS:
        tables["zendesk_fivetran"]["ticket_tag"].append({"ticket_id": planted.JOINED, "tag": ERASED})
        history = tables["zendesk_fivetran"]["ticket_field_history"]
        next(row for row in history if str(row["value"]).startswith("For "))["value"] = f"For {ERASED}"
    for name in PAIRS:
        write(site, name, tables[name])
    assert site.cli("erase", "--email", ERASED, "--yes").status == 0
    seen = SimpleNamespace(site=site, first=run())

    for name, (_, contacts) in PAIRS.items():
        rows = [readdressed(row, planted.address_in(world)) for row in tables[name][contacts]]
        others = set(stamp.values()) - {stamp[name]}
        write(site, name, {contacts: [{k: v for k, v in row.items() if k not in others} for row in rows]})
    if "zendesk_fivetran" in PAIRS:
        site.rows(
            "insert into zendesk_fivetran.ticket_comment select * replace (id + 500 as id, %s as body, %s as "
            "_fivetran_synced) from zendesk_fivetran.ticket_comment where body like %s",
            f"A latemarker for {ERASED}",
            AGAIN,
            "Never send%",
        )
        site.rows(
            "insert into zendesk_fivetran.ticket_tag by name select %s as ticket_id, %s as tag, %s as _fivetran_synced",
            planted.REDACTED,
            ERASED.title(),
            AGAIN,
        )
    seen.second = run()
    seen.holders = planted.holders(site, ERASED)
    seen.holders_of_remark = planted.holders(site, REMARKS[False].lower())
    seen.reasons = {row["reason"] for row in site.rows("select reason from intermediate.int_work_list")}

    if "jsm_fivetran" in PAIRS:
        site.rows("delete from jsm_fivetran.comment where body like %s", f"%{DELETED}%")
        seen.deleted_at_first = planted.holders(site, DELETED.lower(), schemas="staging")
        run("--sweep")
    return seen


def texts(marts, source):
    events = [row["body_text"] for row in marts.tables["fct_conversation_event"] if row["ticket_pk"].startswith(source)]
    return " ".join(filter(None, (*events, *(row["subject"] for row in marts.where("fct_ticket", source_name=source)))))


@pytest.mark.parametrize("source", PAIRS)
def test_a_contact_who_gains_an_erased_address_loses_their_earlier_text(runs, source):
    assert "privatemarker" in texts(runs.first, source)
    # There, a message on someone else's ticket is tied to its sender only by the address that they had before.
    unlinked = "So is my privatemarker." if source == "hubspot_airbyte" else ""
    assert "privatemarker" not in texts(runs.second, source).replace(unlinked, "")
    assert "Some text." in texts(runs.second, source)
    assert "everything" not in runs.reasons


@pytest.mark.skipif("zendesk_fivetran" not in PAIRS, reason="zendesk is left out of this run")
def test_a_mention_that_fivetran_syncs_after_the_erasure_is_removed(runs):
    first, second = (marts.events(f"zendesk_fivetran_{planted.REDACTED}") for marts in (runs.first, runs.second))
    assert len(second) == len(first) + 1
    assert "latemarker" not in texts(runs.second, "zendesk_fivetran")


@pytest.mark.skipif("zendesk_fivetran" not in PAIRS, reason="zendesk is left out of this run")
def test_a_tag_that_is_an_erased_address_becomes_its_pseudonym(runs):
    billing, pseudonym = runs.first.tickets[f"zendesk_fivetran_{planted.JOINED}"]["tags_raw"]
    assert billing == "billing"
    assert re.fullmatch(r"erased-[0-9a-f]{16}@elsewhere\.example", pseudonym)
    assert runs.second.tickets[f"zendesk_fivetran_{planted.REDACTED}"]["tags_raw"] == [pseudonym]


@pytest.mark.parametrize("source", PAIRS)
def test_a_contact_who_gains_an_erased_address_loses_their_fields_history(runs, source):
    vendor, _, way = source.partition("_")
    first, second = (str(m.where("fct_ticket_field_change", source_name=source)) for m in (runs.first, runs.second))
    assert ("earlier privatemarker" in first) == ("field_history" not in vendors.get(vendor).lacks_through(way))
    assert "privatemarker" not in second


@pytest.mark.skipif("zendesk_fivetran" not in PAIRS, reason="zendesk is left out of this run")
def test_an_earlier_value_that_names_an_erased_person_is_removed_from_fivetrans_history(runs):
    rows = runs.first.where("fct_ticket_field_change", ticket_pk=f"zendesk_fivetran_{planted.JOINED}")
    assert {(row["from_value"], row["to_value"]) for row in rows} == {(None, "[removed]"), ("[removed]", None)}


@pytest.mark.parametrize("source", PAIRS)
def test_a_contact_who_gains_an_erased_address_loses_their_ratings_comment(runs, source):
    vendor, _, way = source.partition("_")
    first, second = (str(marts.where("fct_ticket", source_name=source)) for marts in (runs.first, runs.second))
    assert (REMARKS[False] in first) == ("csat_comments" not in vendors.get(vendor).lacks_through(way))
    assert REMARKS[False] not in second


def test_no_copy_of_a_connectors_records_keeps_their_ratings_comment(runs):
    assert not {place for place in runs.holders_of_remark if "__records." in place}


def test_only_the_connectors_own_tables_hold_the_address(runs):
    assert {place.partition(".")[0] for place in runs.holders} == set(PAIRS), sorted(runs.holders)


def test_every_pair_is_tested():
    pairs = {f"{name}_{connector}" for name in HELP_DESKS for connector in vendors.get(name).connectors.feeds}
    assert set(PAIRS) == pairs


@pytest.mark.skipif("jsm_fivetran" not in PAIRS, reason="jsm is left out of this run")
def test_a_sweep_removes_the_last_text_of_a_deleted_row(runs):
    assert "staging.base_jsm_fivetran__records.payload" in runs.deleted_at_first
    assert not planted.holders(runs.site, DELETED.lower(), schemas="staging")
