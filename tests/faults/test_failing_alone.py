"""Whole runs in which a source lacks its secret or a table."""

from datetime import timedelta

import pytest

from tests.connectors.tables import SYNCED, airbyte, fivetran
from tests.connectors.test_tables import AIRBYTE, COMMENTS, FIVETRAN, OTHERS, TICKET, USER
from tests.privacy.planted import holders
from tests.support.receiver import alert_receiver
from tests.support.site import Site
from ticket_assets.extract.times import iso
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow


def test_sources_that_lack_a_secret_or_a_table_keep_their_tickets_and_stop_no_other(tmp_path):
    connected = {"lost": "fivetran", "copied": "airbyte", "sound": "fivetran", "new": "fivetran", "heir": "fivetran"}
    sources = {
        name: {"vendor": "zendesk", "connector": tool, "schema": f"by_{name}"} for name, tool in connected.items()
    }
    sources["heir"]["replaces"] = {"source": "lost", "id_field": "external_id", "cutover": iso(SYNCED)}
    sources["secretless"] = {"vendor": "zendesk", "base_url": "http://127.0.0.1:9"}
    accounts = {"salesforce": {"connector": "fivetran", "schema": "crm"}}
    tables = {
        **FIVETRAN,
        "ticket": [TICKET, *OTHERS],
        "ticket_comment": COMMENTS,
        "user": [
            USER,
            {"id": 6, "role": "agent"},
            {**USER, "id": 7, "name": "Ada Quill", "email": "ada@quill.example"},
        ],
        "group": [{"id": 1, "name": "Support"}],
    }
    crm = {"account": [{"id": "001000000000001AAA", "name": "Acme"}]}
    edited = {"ticket": [{**TICKET, "subject": "Edited", "_fivetran_synced": SYNCED + timedelta(hours=1)}, *OTHERS]}
    imports = [{**TICKET, "id": 10 + n, "external_id": str(n)} for n in (2, 4)]
    as_of = ("--as-of", iso(SYNCED + timedelta(hours=2)))

    def rows_of(marts, *names):
        return {
            table: sorted(repr(row) for row in rows if row.get("source_name") in names)
            for table, rows in marts.tables.items()
            if "." not in table
        }

    with alert_receiver() as receiver:
        checks = {"bridge_resolution": {"severity": "warn"}}
        alerts = {"urls": [receiver.url], "warnings": False}
        site = Site(tmp_path, {"sources": sources, "accounts": accounts, "alerts": alerts, "checks": checks})
        with Warehouse(site.settings) as warehouse:
            for schema, held in (("by_lost", tables), ("by_sound", tables), ("crm", crm)):
                fivetran(warehouse, schema, held)
            fivetran(warehouse, "by_heir", {**FIVETRAN, "ticket": imports[:1]})
            airbyte(warehouse, "by_copied", AIRBYTE)
        said = site.run(*as_of, expect=1).output
        assert ("secretless needs" in said, "no readable table in by_new" in said) == (True, True)
        assert "view of the past" not in said
        before = site.snapshot()
        assert len(before.tickets) == 11
        assert before.one("bridge_ticket_xref", source_name="lost", external_id="2")["disposition"] == "migrated"

        with Warehouse(site.settings) as warehouse:
            for table in ("by_lost.ticket_comment", "by_copied.tickets", "crm.account"):
                warehouse.query(f"drop table {table}")
            for schema in ("by_lost", "by_sound"):
                fivetran(warehouse, schema, edited)
            fivetran(warehouse, "by_heir", {"ticket": [{**imports[0], "subject": "Edited"}, imports[1]]})
        said = site.run("--sweep", *as_of, expect=1).output
        assert "Published to" in said, said
        during = site.snapshot()
        assert during.tickets["sound_1"]["subject"] == "Edited"
        assert rows_of(during, "lost", "copied", "heir") == rows_of(before, "lost", "copied", "heir")
        assert "The tickets of heir stay as they were" in " ".join(said.split())
        assert ["001000000000001AAA" in row.values() for row in during.tables["dim_account"]] == [True]
        assert all(f"source {name}" in str(receiver.alerts) for name in ("lost", "copied", "new", "secretless"))

        # As if an upgrade had added the column.
        site.rows("alter table store.stored_ticket_states rename column subject to set_aside")
        assert "needs more of them" in " ".join(site.run("--full-refresh", *as_of, expect=1).output.split())
        site.rows("alter table store.stored_ticket_states rename column set_aside to subject")

        site.rows("update by_sound.ticket set subject = 'Refreshed' where id = 2")
        said = site.run("--full-refresh", *as_of, expect=1).output
        refreshed = site.snapshot()
        assert refreshed.tickets["sound_2"]["subject"] == "Refreshed", said
        assert rows_of(refreshed, "lost", "copied", "heir") == rows_of(before, "lost", "copied", "heir")
        assert refreshed.tables["dim_account"] == before.tables["dim_account"]

        assert site.cli("erase", "--email", "ada@quill.example", "--yes").status == 0
        assert {place.partition(".")[0] for place in holders(site, "ada quill", "ada@")} == {"by_lost", "by_sound"}

        with Warehouse(site.settings) as warehouse:
            fivetran(warehouse, "by_lost", {"ticket_comment": COMMENTS})
            fivetran(warehouse, "crm", crm)
            airbyte(warehouse, "by_copied", AIRBYTE)
        site.run(*as_of, expect=1)
        after = site.snapshot()
    assert after.tickets["lost_1"]["subject"] == "Edited"
    assert after.tickets["lost_3"]["first_response_minutes_calendar"] == 5
    assert (after.tickets["heir_12"]["subject"], len(after.tickets)) == ("Edited", 11)
    assert after.one("bridge_ticket_xref", source_name="lost", external_id="4")["ticket_pk"] == "heir_14"
    assert rows_of(after, "copied") == rows_of(before, "copied")


def test_every_connector_builds_before_it_has_a_table(tmp_path):
    sources = {
        vendor: {"connector": "fivetran", "schema": "absent"} for vendor in ("hubspot", "intercom", "jsm", "sfdc")
    }
    site = Site(tmp_path, {"sources": {**sources, "zendesk": {"connector": "airbyte", "schema": "desk"}}})
    with Warehouse(site.settings) as warehouse:
        airbyte(warehouse, "desk", AIRBYTE)
    site.run(expect=1)
    assert set(site.snapshot().tickets) == {"zendesk_1", "zendesk_2", "zendesk_3"}
