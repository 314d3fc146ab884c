"""What a customer wrote with a rating goes as their messages do, wherever the vendor keeps it."""

import json

import pytest

from tests.privacy.test_raw import ADA, Desk
from tests.support.site import Site
from ticket_assets.landing.tables import STATE_TABLES
from ticket_assets.privacy.erasures import Erasures
from ticket_assets.privacy.redactor import Redactor
from ticket_assets.privacy.stored.connector_copies import CopiedRows
from ticket_assets.privacy.stored.redact_rows import redact_stored
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Table

JIRA = {
    "id": "1",
    "fields": {"reporter": {"accountId": "ada", "emailAddress": ADA["email"]}},
    "properties": {"service-request-feedback-comment": {"comment": "secret"}},
}
RECORDS = {
    "jsm": {"issues": JIRA},
    "hubspot": {
        "tickets": {"id": "1", "properties": {"hs_last_csat_comment": "secret"}},
        "contacts": {"id": "7", "properties": {"email": ADA["email"]}},
        "associations": {"from": {"id": "1"}, "to": [{"toObjectId": 7, "associationTypes": [{"typeId": 16}]}]},
    },
}


@pytest.mark.parametrize("vendor", RECORDS)
@pytest.mark.parametrize("drop_bodies", [False, True])
def test_a_ratings_comment_is_dropped_with_bodies_or_erased_with_its_requester(tmp_path, vendor, drop_bodies):
    desk = Desk(tmp_path, vendor, personal_data={"drop_bodies": drop_bodies})
    for stream, record in RECORDS[vendor].items():
        desk.land(stream, record)
    tickets = next(iter(RECORDS[vendor]))
    assert ("secret" in json.dumps(desk.payloads(tickets))) is not drop_bodies
    if not drop_bodies:
        assert desk.erase("--yes").status == 0
        assert "secret" not in json.dumps(desk.payloads(tickets))


COPY = Table(
    "staging",
    "base_airbyte__records",
    "The columns that redaction reads.",
    dict.fromkeys(("record_key", "source", "stream", "id", "parent_id", "payload"), "text")
    | {"source_updated_at": "timestamp", "_loaded_at": "timestamp", "is_deleted": "bool", "_seq": "bigint"},
)


@pytest.mark.parametrize(("drop_bodies", "kept"), [(False, ["SD-2"]), (True, [])])
def test_airbytes_comments_go_under_an_issues_present_and_former_keys(tmp_path, drop_bodies, kept):
    sources = {"jsm": {"connector": "airbyte", "schema": "jira"}}
    settings = Site(tmp_path, {"sources": sources, "personal_data": {"drop_bodies": drop_bodies}}).settings
    records = [
        ("issues", "1", None, {"key": "SD-1", "fields": JIRA["fields"]}),
        ("issues", "2", None, {"key": "SD-2", "fields": {"reporter": {"accountId": "bo"}}}),
        ("changelogs", "9", "1", {"items": [{"field": "Key", "fromString": "HR-5", "toString": "SD-1"}]}),
        *(("rating_comments", key, None, {"value": {"comment": "secret"}}) for key in ("SD-1", "HR-5", "SD-2")),
    ]
    copied = [
        (f"jsm {stream} {key}", "jsm", stream, key, parent, json.dumps(record), None, None, False, 1)
        for stream, key, parent, record in records
    ]
    with Warehouse(settings) as warehouse:
        warehouse.ensure([*STATE_TABLES, COPY])
        warehouse.replace({COPY: copied})
        source, erasures = settings.source("jsm"), Erasures(warehouse)
        if not drop_bodies:
            erasures.add_address(ADA["email"])
        rows = CopiedRows(warehouse, source, COPY.name)
        redact_stored(Redactor(source, erasures), rows, 0, rows.rewrite)
        left = warehouse.query(f"select id from {warehouse.name_of(COPY)} where payload like %s", "%secret%")
    assert [key for (key,) in left] == kept
