"""Erasure, redaction and compaction in the raw tables, with records written by hand and no dbt."""

import io
import json
import re
from unittest.mock import patch

import pytest

from tests.privacy.planted import holders
from tests.support.site import ROOT, Site
from ticket_assets import vendors
from ticket_assets.extract.times import utc_now
from ticket_assets.landing.importer import import_files
from ticket_assets.pipeline.inputs import prepare_inputs
from ticket_assets.privacy.erasure_file import erasure_file
from ticket_assets.privacy.fields import Part
from ticket_assets.privacy.stored.raw_cleanup import compact_raw, redact_raw
from ticket_assets.warehouse.client import Warehouse

ADA = {"id": 7, "name": "Ada van Quill", "email": "ada@acme.example", "role": "end-user", "phone": "+44 555 0100"}
TICKET = {"id": 1, "status": "open", "requester_id": 7, "subject": "secret subject", "description": "secret"}


def comment(key, ticket_id, author_id, body):
    return {"id": key, "ticket_id": ticket_id, "author_id": author_id, "body": body}


class Desk(Site):
    def __init__(self, folder, vendor="zendesk", **settings):
        super().__init__(folder, {"sources": {vendor: {"connector": "import"}}, **settings})
        self.vendor = vendor

    def land(self, stream, *records, parent=None):
        (path := self.folder / "saved.json").write_text(json.dumps(records))
        with Warehouse(self.settings) as warehouse:
            return import_files(warehouse, self.settings.source(self.vendor), stream, [path], parent)

    def tidy(self, *, sweep=False):
        with Warehouse(self.settings) as warehouse:
            redact_raw(warehouse, self.settings, sweep=sweep)
            if sweep:
                compact_raw(warehouse, self.settings)

    def erase(self, *flags, answer=""):
        with patch("sys.stdin", io.StringIO(answer)):
            return self.cli("erase", "--email", ADA["email"], *flags)

    def payloads(self, stream):
        rows = self.rows(f"select payload from raw_{self.vendor}.{stream} order by _seq")
        return [json.loads(row["payload"]) for row in rows]

    def format(self):
        return self.rows("select max(version) as version from raw_state.format")[0]["version"]


@pytest.mark.slow
def test_erasure_asks_survives_a_kill_and_holds_against_imports(tmp_path):
    desk = Desk(tmp_path)
    namesake = {"id": 8, "name": "Ada van Quill", "email": "not-ada@acme.example", "role": "end-user"}
    desk.land("users", ADA, namesake)
    desk.land("tickets", TICKET)
    others = comment(12, 2, 8, "Ask Ada van Quill's team,\nada@acme.example, not mary-ada@acme.example.")
    desk.land("ticket_comments", comment(11, 2, 7, "secret"), others, comment(None, 1, 9, "secret"))
    desk.rows("drop table raw_state.erasures")  # as format 1 was released

    for answer in ("n\n", ""):
        declined = desk.erase(answer=answer)
        assert (declined.status, "Nothing was erased" in declined.output) == (2, True), declined.output
    assert re.search(r"raw_zendesk.ticket_comments +2", declined.output)
    assert (desk.format(), desk.rows("select * from raw_state.erasures"), desk.payloads("users")[0]) == (1, [], ADA)

    with patch("ticket_assets.privacy.stored.raw_rows.RawRows.delete", side_effect=SystemExit(137)):
        assert desk.erase("--yes").status == 137
    assert len(desk.payloads("tickets")) == 2
    assert desk.erase(answer="y\n").status == 0

    user, kept = desk.payloads("users")
    assert re.fullmatch(r"erased-[0-9a-f]{16}@acme.example", user["email"])
    assert (user, kept) == ({**ADA, "name": None, "phone": None, "email": user["email"]}, namesake)
    assert desk.payloads("tickets") == [{**TICKET, "subject": "[removed]", "description": "[removed]"}]
    assert [found["body"] for found in desk.payloads("ticket_comments")] == [
        "[removed]",
        f"Ask [removed]'s team,\n{user['email']}, not mary-ada@acme.example.",
    ]
    assert (desk.format(), len(desk.rows("select * from raw_state.rejects"))) == (2, 1)
    assert holders(desk, "ada@", "quill", schemas="raw_state") == holders(desk, "secret") == set()
    assert not desk.land("users", ADA).rows

    # She signs up again, and her ticket lands before anything says that it is hers.
    desk.land("tickets", {**TICKET, "id": 3, "requester_id": 70})
    desk.land("users", {**ADA, "id": 70})
    desk.tidy()
    assert holders(desk, "secret", "555 0100") == set()


@pytest.mark.parametrize("given", ["ada", "Ada <ada@acme.example>", "%@acme.example", "a@b.example,c@d.example"])
def test_erase_takes_only_one_plain_address(tmp_path, given):
    outcome = Desk(tmp_path).cli("erase", "--email", given, "--yes")
    assert (outcome.status, "one plain address" in outcome.output) == (2, True)


def test_a_deleted_comment_loses_its_text_and_regains_it_if_restored(tmp_path):
    desk = Desk(tmp_path, "sfdc")
    note = {"Id": "00a1", "ParentId": "5001", "CommentBody": "secret", "IsDeleted": False}
    desk.land("case_comments", note, {**note, "Id": "00a2", "CommentBody": "kept"})
    desk.land("case_comments", {**note, "IsDeleted": True})
    desk.tidy()
    assert holders(desk, "secret") == set()
    desk.land("case_comments", note)
    desk.tidy(sweep=True)
    assert [found["CommentBody"] for found in desk.payloads("case_comments")] == ["[removed]", "kept", "secret"]


def test_a_stale_copy_that_is_read_again_does_not_undo_a_redaction(tmp_path):
    desk = Desk(tmp_path)
    child = {"id": 11, "body": "card secret", "html_body": "<p>card secret</p>"}
    event = {"id": 10, "ticket_id": 1, "child_events": [child]}
    desk.land("tickets", {**TICKET, "subject": "A card"})
    desk.land("ticket_events", event)
    desk.land("ticket_audits", {"id": 10, "ticket_id": 1, "events": [{"id": 11, "body": "card ▇▇▇"}]})
    desk.tidy()
    assert not desk.land("ticket_events", event).rows
    assert holders(desk, "secret") == set()
    assert desk.payloads("ticket_events")[-1]["child_events"][0]["body"] == "card ▇▇▇"


def test_compaction_keeps_each_role_that_a_user_has_had(tmp_path):
    desk = Desk(tmp_path)
    for number, role in enumerate(("agent", "agent", "end-user", "end-user")):
        desk.land("users", {**ADA, "role": role, "notes": number})
    desk.tidy()
    assert len(desk.payloads("users")) == 4
    desk.tidy(sweep=True)
    assert [user["notes"] for user in desk.payloads("users")] == [0, 2, 3]


def test_a_stream_whose_versions_are_read_declares_its_history():
    only_ids_or_latest = {
        *(("freshdesk", "agents"), ("helpscout", "system_users"), ("sfdc", "topics")),
        *(("front", "events"), ("front", "comments"), ("front", "conversations")),
    }
    models = "".join(path.read_text() for path in (ROOT / "dbt_models").rglob("*.sql"))
    read = {
        *re.findall(r"raw_(?:versions|history)\('(\w+)', '(\w+)'", models),
        ("sfdc", "case_comments"),
        ("sfdc", "email_messages"),
    }
    declared = {(name, s.name) for name in vendors.names() for s in vendors.get(name).streams if s.history != "latest"}
    assert read - only_ids_or_latest == declared


def test_dropping_bodies_keeps_what_tells_of_a_merge_and_lands_nothing_twice(tmp_path):
    desk = Desk(tmp_path, "freshdesk", personal_data={"drop_bodies": True})
    merge = "This ticket is closed and merged into ticket #42"
    notes = [
        {"id": key, "ticket_id": 1, "body_text": text} for key, text in enumerate((f"{merge}. secret", "secret", ""), 1)
    ]
    desk.land("conversations", *notes)
    assert [note["body_text"] for note in desk.payloads("conversations")] == [merge, "[removed]", ""]
    assert not desk.land("conversations", *notes).rows


@pytest.mark.parametrize(
    ("vendor", "record"),
    [
        ("intercom", {"conversation_rating": {"remark": "secret"}, "ai_agent": {"rating_remark": "secret"}}),
        ("helpscout", {"_embedded": {"threads": [{"id": 2, "rating": {"comments": "secret"}}]}}),
    ],
)
def test_dropping_bodies_reaches_ratings_comments_that_an_earlier_release_kept(tmp_path, vendor, record):
    desk = Desk(tmp_path, vendor, personal_data={"drop_bodies": True})
    with patch.dict(vendors.get(vendor).personal.streams, conversations=Part()):
        desk.land("conversations", {"id": 1, **record})
        desk.tidy()
    assert "secret" in str(desk.payloads("conversations"))
    desk.tidy()
    assert holders(desk, "secret") == set()


def test_an_erased_persons_conversation_keeps_its_brand_and_loses_their_remark(tmp_path):
    desk = Desk(tmp_path, "intercom")
    desk.land("contacts", {"id": "c1", "email": ADA["email"]})
    said = {"conversation_rating": {"remark": "secret"}, "custom_attributes": {"Brand": "Pro", "Phone": "secret"}}
    desk.land("conversations", {"id": 1, "contacts": {"contacts": [{"id": "c1"}]}, **said})
    assert desk.erase("--yes").status == 0
    assert desk.payloads("conversations")[0]["custom_attributes"] == {"Brand": "Pro", "Phone": None}
    assert holders(desk, "secret") == set()


def test_an_erased_persons_ticket_keeps_the_id_that_joins_it_to_its_original(tmp_path):
    desk = Desk(tmp_path)
    replaces = {"source": "front", "id_field": "Old ID", "cutover": "2026-03-16T08:00:00Z"}
    desk.configure(
        {"sources": {"front": {"connector": "import"}, "zendesk": {"connector": "import", "replaces": replaces}}}
    )
    desk.land("users", ADA)
    desk.land("ticket_fields", {"id": 5, "title": "Old id"}, {"id": 6, "title": "Phone"})
    assert desk.erase("--yes").status == 0
    desk.land("tickets", {**TICKET, "custom_fields": [{"id": 5, "value": "cnv_1"}, {"id": 6, "value": "secret"}]})
    assert [field["value"] for field in desk.payloads("tickets")[0]["custom_fields"]] == ["cnv_1", None]


def test_an_erasure_outlasts_a_restore_of_the_raw_schemas(tmp_path):
    desk = Desk(tmp_path)
    desk.land("users", ADA)
    desk.land("tickets", TICKET)
    desk.tidy()
    listed = desk.rows("select schema_name, table_name from duckdb_tables where schema_name like 'raw%'")
    tables = [".".join(row.values()) for row in listed]
    desk.rows("; ".join(f"create table backup_{n} as from {table}" for n, table in enumerate(tables)))
    assert desk.erase("--yes").status == 0
    erased, register = desk.payloads("users"), desk.rows("from raw_state.erasures order by all")

    desk.rows("; ".join(f"create or replace table {table} as from backup_{n}" for n, table in enumerate(tables)))
    assert desk.payloads("users") == [ADA]
    desk.tidy()
    assert desk.payloads("users") == erased != [ADA]
    assert "secret" not in str(desk.payloads("tickets"))
    assert (desk.rows("from raw_state.erasures order by all"), desk.format()) == (register, 2)

    desk.rows("drop table store.erasures")
    desk.tidy()
    assert desk.rows("from store.erasures order by all") == register


@pytest.mark.slow
def test_a_table_that_was_restored_alone_is_redacted_before_the_next_build(tmp_path):
    desk = Desk(tmp_path)
    desk.land("users", ADA)
    desk.rows("create table backup as from raw_zendesk.users")
    assert desk.erase("--yes").status == 0
    erased, restore = desk.payloads("users"), "create or replace table raw_zendesk.users as from backup"

    desk.rows(restore)
    desk.tidy()
    assert desk.payloads("users") == erased != [ADA]

    # An earlier release did not note which rows it had redacted.
    unnoted = "delete from raw_state.upkeep where task = 'rewritten'"
    for statements in (f"{restore}; {unnoted}", unnoted, restore):
        desk.rows(statements)
        desk.tidy()
        assert desk.payloads("users") == erased


def test_a_jira_issue_loses_its_copies_of_an_erased_issues_summary(tmp_path):
    desk = Desk(tmp_path, "jsm")
    theirs, other = ({"id": key, "fields": {"summary": text}} for key, text in (("1", "secret"), ("3", "kept")))
    links = [{"inwardIssue": theirs}, {"outwardIssue": theirs}, {"outwardIssue": other}]
    reported = {"id": "1", "fields": {"reporter": {"accountId": "7", "emailAddress": ADA["email"]}}}
    desk.land("issues", {"id": "2", "fields": {"parent": theirs, "subtasks": [theirs], "issuelinks": links}}, reported)
    assert desk.erase("--yes").status == 0
    fields = desk.payloads("issues")[0]["fields"]
    assert (fields["parent"]["id"], fields["issuelinks"][2], "secret" in str(fields)) == ("1", links[2], False)


def test_a_rule_holds_an_erased_address_as_its_pseudonym(tmp_path):
    desk, rule = Desk(tmp_path), {"requester_emails": [ADA["email"].title()]}
    policy = {"name": "Hers", "when": rule, "first_response_minutes": 5}
    desk.configure({"sources": {"zendesk": {"connector": "import", "exclude": [rule], "sla_policies": [policy]}}})
    desk.land("users", ADA)
    values = "select value from config.exclusions union all select value from config.sla_policy_values"

    def write_settings():
        with Warehouse(desk.settings) as warehouse:
            prepare_inputs(warehouse, desk.settings, "run", utc_now(), verify=True)

    write_settings()
    assert desk.erase("--yes").status == 0
    erased = desk.rows(values)
    write_settings()
    assert desk.rows(values) == erased == [{"value": desk.payloads("users")[0]["email"]}] * 2


def test_the_folder_keeps_one_warehouses_erasures_as_private_hashes(tmp_path):
    desk = Desk(tmp_path)
    desk.land("users", ADA)
    assert desk.erase("--yes").status == 0
    file, erased = erasure_file(desk.settings), desk.payloads("users")
    kept = file.read_text()
    assert re.fullmatch(r"((salt|address|name|name_start|phone) [0-9a-f]+\n)+", kept)
    assert file.stat().st_mode & 0o777 == 0o600

    file.unlink()
    desk.tidy()
    assert file.read_text() == kept

    desk.settings.resolve(desk.settings.warehouse.path).unlink()
    desk.land("users", ADA)
    assert desk.payloads("users") == erased != [ADA]

    file.write_text(re.sub(r"salt \w+", "salt 0123", kept))
    refused = desk.erase("--yes")
    assert (refused.status > 0, "erasures of another warehouse" in " ".join(refused.output.split())) == (True, True)

    other = Desk(tmp_path, warehouse={"path": "other.duckdb"})
    other.land("users", ADA)
    assert other.payloads("users") == [ADA]
    assert erasure_file(Desk(tmp_path, warehouse={"schema_prefix": "dev_"}).settings) != file


BORN = "1815-12-10"
_DATE_SET = {"fieldtype": "custom", "fieldId": "customfield_1", "to": BORN, "toString": "10/Dec/15"}
_ATTRIBUTE_SET = [
    {"id": "1", "event_details": {"attribute": {"name": "Born"}, "value": {"name": BORN, "previous": BORN}}},
    {"id": "2", "updated_attribute_data": {"attribute": {"label": "Born"}, "value": {"id": BORN, "label": BORN}}},
]
EARLIER_VALUES = {
    "jsm": {
        "issues": {
            "id": "1",
            "fields": {"reporter": {"accountId": "7", "emailAddress": ADA["email"]}},
            "changelog": {"histories": [{"id": "5", "created": 1772528400, "items": [_DATE_SET]}]},
        }
    },
    "hubspot": {
        "contacts": {"id": "7", "properties": {"email": ADA["email"]}},
        "tickets": {"id": "1", "contacts": ["7"], "propertiesWithHistory": {"born": [{"value": BORN}]}},
    },
    "intercom": {
        "contacts": {"id": "7", "email": ADA["email"]},
        "conversations": {
            "id": "1",
            "contacts": {"contacts": [{"id": "7"}]},
            "conversation_parts": {"conversation_parts": _ATTRIBUTE_SET},
        },
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("vendor", EARLIER_VALUES)
def test_erasure_removes_the_earlier_values_of_custom_fields(tmp_path, vendor):
    desk = Desk(tmp_path, vendor)
    for stream, record in EARLIER_VALUES[vendor].items():
        desk.land(stream, record)
    assert holders(desk, BORN, schemas="raw%")
    assert desk.erase("--yes").status == 0
    assert holders(desk, BORN, "10/dec", schemas="raw%") == set()
