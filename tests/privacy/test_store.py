"""What erasures, redactions and compaction do to the store, and to the next build's work."""

import shutil
from hashlib import md5
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from tests.defs.desk import land
from tests.privacy.planted import files_holding, holders
from tests.support.site import Site
from tests.vendors.zendesk.builders import USERS, comment, opened, ticket, update
from ticket_assets.errors import WarehouseError
from ticket_assets.privacy.erase import Erasure
from ticket_assets.privacy.erasures import Erasures
from ticket_assets.privacy.stored.raw_cleanup import redact_raw
from ticket_assets.privacy.stored.redact_rows import RedactionProgress
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow

SETTINGS = {"sources": {"desk": {"vendor": "zendesk", "connector": "import"}}, "accounts": {"file": "accounts.csv"}}
ADA = {"id": 71, "role": "end-user", "name": "Ada Quillfeather", "email": "quillfeather@north.example"}
BO = {"id": 72, "role": "end-user", "name": "Bo Thistledown", "email": "thistledown@north.example"}
ADAS, BOS, REDACTED, MOVED_FROM, MOVED_TO, UNTOUCHED, ADAS_NEXT = range(1, 8)
OF_BO = ("thistledown", "bomarker")


def asked_by(person, number, text):
    return ticket(number, requester_id=person["id"], subject=text, custom_fields=[{"id": 5, "value": text}])


@pytest.fixture(scope="module")
def hourly(tmp_path_factory):
    """Two runs after Ada's erasure. Between them she writes again, one message is redacted and another is moved."""
    site = Site(tmp_path_factory.mktemp("store"), SETTINGS)
    (site.folder / "accounts.csv").write_text("account_id,name,domains\nNORTH,North,north.example;customer.example\n")
    (site.folder / "account_decisions.csv").write_text(
        f"source,entity_type,source_id,account,decision,reviewed_by\ndesk,requester,{BO['email']},NORTH,no,{BO['name']}\n"
    )
    others = [ticket(number, custom_fields=[{"id": 5, "value": f"For {BO['name']}"}]) for number in range(3, 7)]
    card, moved = opened(REDACTED, body="My card is oldsecret."), update(MOVED_FROM, "09:30", comment(body="Moved."))
    land(site, "users", [*USERS, ADA, BO])
    land(site, "ticket_fields", [{"id": 5, "title": "Notes", "type": "text"}])
    land(site, "tickets", [asked_by(ADA, ADAS, "adamarker"), asked_by(BO, BOS, "bomarker"), *others])
    edit = update(BOS, "09:40", {"event_type": "Change", "custom_ticket_fields": {"5": "bomarker"}})
    land(site, "ticket_events", [opened(BOS, by=BO["id"], body="bomarker"), edit, card, moved])
    assert site.cli("erase", "--email", ADA["email"], "--yes").status == 0
    site.run()
    old_text = holders(site, "oldsecret")

    # The reply lands before anything shows whose ticket it is on, so it is redacted only afterwards.
    land(site, "ticket_events", [update(ADAS_NEXT, "09:30", comment(body="You wrote: adamarker"))])
    land(site, "tickets", [asked_by(ADA, ADAS_NEXT, "adamarker")])
    card["child_events"][0]["body"] = "My card is gone."
    land(site, "ticket_events", [card, {**moved, "ticket_id": MOVED_TO}])
    site.run("--sweep")
    return SimpleNamespace(site=site, old_text=old_text, moved=moved, tables=site.snapshot())


def bodies(tables, number):
    return [event["body_text"] for event in tables.events(f"desk_{number}", "comment_public")]


def test_an_erased_persons_new_ticket_makes_no_build_start_over_or_read_other_tickets(hourly):
    listed = {int(row["ticket_id"]) for row in hourly.site.rows("select ticket_id from intermediate.int_work_list")}
    assert listed == {ADAS_NEXT, REDACTED, MOVED_FROM, MOVED_TO}
    assert (bodies(hourly.tables, ADAS_NEXT), holders(hourly.site, "adamarker")) == (["[removed]"], set())


def test_a_redacted_text_leaves_the_store_when_its_successor_is_published(hourly):
    assert "store.stored_events.body_text" in hourly.old_text
    assert (bodies(hourly.tables, REDACTED), holders(hourly.site, "oldsecret")) == (["My card is gone."], set())


def test_compaction_does_not_hide_the_ticket_that_a_message_left(hourly):
    assert (bodies(hourly.tables, MOVED_FROM), bodies(hourly.tables, MOVED_TO)) == ([], ["Moved."])
    assert len(hourly.site.rows("select 1 from raw_zendesk.ticket_events where id = %s", str(hourly.moved["id"]))) == 1


def test_redacting_a_row_that_was_already_read_makes_the_next_build_start_over(hourly, tmp_path):
    site = Site(shutil.copytree(hourly.site.folder, tmp_path / "copy"))
    last_step = "select status from store.builds order by build desc, recorded_at desc limit 1"
    land(site, "tickets", [asked_by(ADA, REDACTED, "Now hers")])
    with Warehouse(site.settings) as warehouse:
        redact_raw(warehouse, site.settings)
    assert site.rows(last_step) == [{"status": "outdated"}] != hourly.site.rows(last_step)


def test_a_run_erases_again_after_the_whole_warehouse_is_restored_even_if_the_first_one_stops(hourly, tmp_path):
    site = Site(shutil.copytree(hourly.site.folder, tmp_path / "copy"))
    file = site.settings.resolve(site.settings.warehouse.path)
    # As if an export had named Bo as an agent too, with no id.
    by_name = "export-" + md5(BO["name"].lower().encode(), usedforsecurity=False).hexdigest()[:16]
    site.rows(
        f"insert into store.stored_users select * replace ('{by_name}' as user_id, 'desk_{by_name}' as user_pk, "
        f"null as email) from store.stored_users where user_id = '{BO['id']}' and _until is null"
    )
    digests = f"select digest from store.stored_lookups where label = 'person' and user_id = '{BO['id']}'"
    theirs = (*OF_BO, by_name, site.rows(digests)[0]["digest"])
    site.configure({**SETTINGS, "custom_models": "models"})
    (site.folder / "models").mkdir()
    (site.folder / "models/everyone.sql").write_text(
        "{{ config(materialized='incremental') }} select name from {{ ref('dim_user') }}"
    )
    site.rows("create schema custom; create table custom.everyone as select name from marts.dim_user")
    site.rows(  # an earlier version of someone else's ticket, with a rating that it has since lost
        "insert into store.stored_tickets select * replace (0 as _from, 1 as _until, 'bomarker' as csat_comment) "
        f"from store.stored_tickets where ticket_pk = 'desk_{UNTOUCHED}' and _until is null"
    )
    backup = file.read_bytes()
    with Warehouse(site.settings) as warehouse:
        erasure = Erasure(warehouse, site.settings, BO["email"])
        erasure.plan()
        erasure.carry_out()
    assert holders(site, *theirs, schemas="store") == {"store.stored_tickets.csat_comment"}

    file.write_bytes(backup)
    assert all(holders(site, text, schemas="store") for text in theirs)
    with patch("ticket_assets.pipeline.build._begin", side_effect=WarehouseError("Stopped.")):
        assert "Stopped." in site.cli("run").output
    assert holders(site, *OF_BO, schemas="raw%") == set()
    site.run()
    assert (holders(site, *theirs), files_holding(site.folder, *OF_BO)) == (set(), set())
    after = site.snapshot()
    assert (after.tickets.keys(), bodies(after, BOS)) == (hourly.tables.tickets.keys(), ["[removed]"])
    with Warehouse(site.settings) as warehouse:
        assert Erasures(warehouse).forgotten == RedactionProgress(warehouse).leftovers() == set()


def test_every_version_of_a_stored_row_is_erased_and_marked_as_edited(hourly):
    site = hourly.site
    holding = {place.split(".")[1] for place in holders(site, *OF_BO, schemas="store")}
    assert holding >= {
        *("stored_users", "stored_events", "stored_ticket_states", "stored_tickets"),
        *("stored_field_values", "stored_field_rows", "stored_account_xref", "stored_account_decisions"),
        "stored_field_changes",
    }
    for table in holding:  # a superseded version of each row, and a killed build's draft
        for versions in ("0 as _from, 1 as _until", "99 as _from"):
            rows = f"select * replace ({versions}) from store.{table} where _until is null and _from < 99"
            site.rows(f"insert into store.{table} {rows}")
    # As if a publication had been killed while it replaced an earlier release's tables with views.
    site.rows("delete from store.builds where status = 'exposed'")
    before = {table: site.rows(f"select * from store.{table}") for table in holding}

    with Warehouse(site.settings) as warehouse:
        erasure = Erasure(warehouse, site.settings, BO["email"])
        erasure.plan()
        erasure.carry_out()

    assert (holders(site, *OF_BO, schemas="store"), holders(site, *OF_BO, schemas="marts")) == (set(), set())
    edited = [row for table in holding for row in site.rows(f"select * from store.{table}") if row not in before[table]]
    assert {row["_hash"] for row in edited} == {0}
    assert site.snapshot().one("fct_ticket_wide", ticket_pk=f"desk_{UNTOUCHED}")["custom_notes"] == "For [removed]"
