"""What a run copies and reads after a connector has synced again, and what is left for the sweep.

Each source also has a row that is edited or removed with no new sync time. That the run leaves it alone shows that it
did not build the record, and that the sweep writes nothing else shows that the run missed nothing.
"""

from dataclasses import dataclass
from datetime import timedelta

import pytest

from tests.connectors.stories import api_of
from tests.connectors.tables import SYNCED, airbyte, fivetran
from tests.support.site import VENDORS, Site, Snapshot
from tests.support.stories import at, utc
from tests.vendors.freshdesk.connectors import worked as freshdesk
from tests.vendors.helpscout.connectors import worked as helpscout
from tests.vendors.hubspot.connectors import worked as hubspot
from tests.vendors.intercom.connectors import worked as intercom
from tests.vendors.jsm.connectors import fixtures as jira_stories
from tests.vendors.jsm.connectors import worked as jsm
from tests.vendors.sfdc.builders import sid
from tests.vendors.sfdc.connectors import worked as sfdc
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow

AGAIN = {"_fivetran_synced": SYNCED + timedelta(hours=1)}
LATE = {"_fivetran_synced": SYNCED - timedelta(days=1)}
OTHER_CASE, QUIET_CASE, GONE_CASE, MOVED_EMAIL = sid("500", 3), sid("500", 4), sid("500", 5), sid("02s", 1)


def edited(rows, changes, key="id"):
    """`changes` has new values by key, or None for a row that is removed."""
    return [row | changes.get(row[key], {}) for row in rows if changes.get(row[key], {}) is not None]


@dataclass
class Resync:
    first: dict
    second: dict
    """The tables that differ. Each must keep a value in every column, or the column goes, and all is read again."""
    written: dict
    """The ids, by stream, that the run writes to the copy."""
    listed: set
    swept: dict
    """What the sweep writes: rows edited with no sync time, and deleted messages, less their text."""


def intercom_fivetran():
    tables = intercom.FIVETRAN
    moves = tables["ticket_part_history"]
    conversations = {intercom.UNANSWERED: {"state": "closed", **AGAIN}, intercom.TICKETED: None}
    return Resync(
        tables,
        {
            "conversation_history": edited(tables["conversation_history"], conversations),
            "conversation_part_history": edited(tables["conversation_part_history"], {"81": {"body": "Edited"}}),
            "tag": edited(tables["tag"], {"1": {"name": "renamed", **AGAIN}}),
            "admin": [row | AGAIN for row in tables["admin"]],
            "ticket_part_history": [*moves, moves[0] | {"id": "112", "ticket_state": "resolved", **LATE}],
        },
        written={
            "conversations": {intercom.UNANSWERED, intercom.OPERATOR_FIRST, intercom.TICKETED},
            "tags": {"1"},
            "admins": {"11", "12"},
            "tickets": {intercom.WAITING},
            "parts": {f"ticket:{intercom.WAITING}:112"},
        },
        listed={intercom.UNANSWERED, intercom.OPERATOR_FIRST, intercom.TICKETED, intercom.WAITING},
        swept={"parts": {"81"}},
    )


def intercom_airbyte():
    def ticket(part):
        parts = {"ticket_parts": [part], "total_count": 1}
        stamps = dict.fromkeys(("created_at", "updated_at"), part["created_at"])
        return {"id": "9", "category": "Customer", "ticket_state": "submitted", "ticket_parts": parts, **stamps}

    tables = intercom.AIRBYTE
    appended = ticket(intercom.part(92, "09:30")) | {"_airbyte_extracted_at": AGAIN["_fivetran_synced"]}
    first = [ticket(intercom.part(91, "09:00"))]
    return Resync(
        tables | {"tickets": first},
        {
            "tickets": [*first, appended],
            "conversations": edited(tables["conversations"], {intercom.UNANSWERED: None}),
            "conversation_parts": edited(tables["conversation_parts"], {"81": {"body": "Edited"}, "82": None}),
        },
        written={"tickets": {"9"}, "parts": {"ticket:9:92"}, "conversations": {intercom.UNANSWERED}},
        listed={"9", intercom.UNANSWERED},
        swept={"parts": {"81", "82"}},
    )


def jsm_airbyte():
    """Only the properties are synced again: the first issue's comment is edited, and the second's is dropped."""

    def comment(issue, text):
        return {"issueId": issue["key"], "key": "service-request-feedback-comment", "value": {"comment": text}}

    tables = jira_stories.airbyte_tables(api_of("jsm"))
    first, second, third = tables["issues"][:3]
    channels = [row for row in tables["issue_properties"] if row["key"] == "request.channel.type"]
    again = comment(first, "Ask bo@x.example") | {"_airbyte_extracted_at": AGAIN["_fivetran_synced"]}
    return Resync(
        tables | {"issue_properties": [*channels, *(comment(issue, "Fine.") for issue in (first, second, third))]},
        {"issue_properties": [*channels, again, comment(third, "Fine.")]},
        written={"rating_comments": {first["key"], second["key"]}},
        listed={first["id"], second["id"]},
        swept={"rating_comments": {second["key"]}},
    )


def jsm_fivetran():
    issues = [*edited(jsm.FIVETRAN["issue"], {3: {"work_type": 7}}), jsm.FIVETRAN["issue"][1] | {"id": 6}]
    tables = jsm.FIVETRAN | {"issue": issues, "issue_type": [*jsm.FIVETRAN["issue_type"], {"id": 7, "name": "Bug"}]}
    return Resync(
        tables,
        {
            "issue": edited(issues, {6: None}),
            "comment": edited(tables["comment"], {4: None, 6: {"created": at("09:45"), **LATE}}),
            "issue_field_history": edited(tables["issue_field_history"], {2: None}, "issue_id"),
            "status": [row | AGAIN for row in tables["status"]],
            "issue_type": edited(tables["issue_type"], {5: AGAIN, 7: {"name": "Problem", **AGAIN}}),
        },
        written={"issues": {"3", "6"}, "comments": {"4", "6"}, "statuses": {"1", "6"}},
        listed={"1", "3", "6"},
        swept={"changelogs": {"2_assignee_1"}, "comments": {"4"}},
    )


def sfdc_fivetran():
    more = [sfdc.FIVETRAN["case"][1] | {"id": key} for key in (OTHER_CASE, QUIET_CASE, GONE_CASE)]
    tables = sfdc.FIVETRAN | {"case": [*sfdc.FIVETRAN["case"], *more]}
    return Resync(
        tables,
        {
            "case": edited(tables["case"], {QUIET_CASE: {"subject": "Edited"}, GONE_CASE: None}),
            "email_message": edited(tables["email_message"], {MOVED_EMAIL: {"parent_id": OTHER_CASE, **AGAIN}}),
        },
        written={"cases": {GONE_CASE}, "email_messages": {MOVED_EMAIL}, "former_parents": {MOVED_EMAIL}},
        listed={sfdc.KEPT, OTHER_CASE, GONE_CASE},
        swept={"cases": {QUIET_CASE}},
    )


def hubspot_fivetran():
    tables = hubspot.FIVETRAN
    emails = tables["engagement_email"]
    return Resync(
        tables,
        {
            "ticket": edited(tables["ticket"], {2: {"property_subject": "Edited"}}),
            "engagement_email": [*emails, emails[1] | {"engagement_id": 99, **LATE}],
            "ticket_company": [*tables["ticket_company"], {"ticket_id": 1, "company_id": 8, "type_id": 339, **AGAIN}],
            "conversation_message_recipient": edited(
                tables["conversation_message_recipient"],
                {"a": {"delivery_identifier_value": "pat@fivetran-worked.example", **AGAIN}},
                "message_id",
            ),
        },
        written={"emails": {"99"}, "associations": {"1:223:99", "1:339:8"}, "companies": {"8"}, "messages": {"a"}},
        listed={"1", "3"},
        swept={"tickets": {"2"}, "emails": {"1"}},
    )


def freshdesk_fivetran():
    tables = freshdesk.FIVETRAN
    late = freshdesk.conversation(41, freshdesk.WAITING, "09:40") | LATE
    return Resync(
        tables,
        {
            "ticket": edited(tables["ticket"], {freshdesk.QUIET: {"subject": "Edited"}, freshdesk.PURGED: None}),
            "conversation": [*edited(tables["conversation"], {31: None}), late],
            "satisfaction_rating_value": [
                row | {"value": "103"} | AGAIN for row in tables["satisfaction_rating_value"]
            ],
            "agent": [row | AGAIN for row in tables["agent"]],
        },
        written={"tickets": {"5"}, "conversations": {"31", "41"}, "satisfaction_ratings": {"1"}, "agents": {"11"}},
        listed={"1", "2", "3", "5"},
        swept={"tickets": {"4"}, "conversations": {"31"}},
    )


def helpscout_fivetran():
    tables = helpscout.FIVETRAN
    late = helpscout.thread(helpscout.SPLIT, 403, "10:20", "message", "10:00") | LATE
    return Resync(
        tables,
        {
            "conversation_history": edited(tables["conversation_history"], {helpscout.MIXED: {"subject": "Edited"}}),
            "conversation_thread_history": [*tables["conversation_thread_history"], late],
            "tag_history": edited(tables["tag_history"], {2: {"name": "renamed", **AGAIN}, 1: AGAIN}),
        },
        written={"conversations": {"1"}, "threads": {"403"}},
        listed={"1", "4"},
        swept={"conversations": {"6"}},
    )


RESYNCS = {
    make.__name__: make()
    for make in (
        freshdesk_fivetran,
        helpscout_fivetran,
        intercom_fivetran,
        intercom_airbyte,
        jsm_airbyte,
        jsm_fivetran,
        sfdc_fivetran,
        hubspot_fivetran,
    )
    if make.__name__.partition("_")[0] in VENDORS
}
every_source = pytest.mark.parametrize("source", RESYNCS)


def needs(vendor):
    return pytest.mark.skipif(vendor not in VENDORS, reason=f"{vendor} is left out of this run")


@dataclass
class Run:
    copied: dict
    """The copies' rows, by source and then by key."""
    listed: list
    marts: Snapshot

    def written_since(self, earlier, source):
        found = {}
        for key, row in self.copied[source].items():
            if row["_seq"] != earlier.copied[source].get(key, {}).get("_seq"):
                found.setdefault(row["stream"], set()).add(row["id"])
        return found


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    blocks = {name: dict(zip(("vendor", "connector"), name.split("_"), strict=True), schema=name) for name in RESYNCS}
    site = Site(tmp_path_factory.mktemp("site"), {"sources": blocks})

    def run(tables, *flags):
        with Warehouse(site.settings) as warehouse:
            for name, resync in RESYNCS.items():
                (airbyte if name.endswith("airbyte") else fivetran)(warehouse, name, tables(resync))
        site.run(*flags)
        copied = {}
        for name in RESYNCS:
            copy = f"staging.base_{'airbyte' if name.endswith('airbyte') else name}__records"
            rows = site.rows(f"select * from {copy} where source = %s", name)
            copied[name] = {row["record_key"]: row for row in rows}
        return Run(copied, site.rows("select * from intermediate.int_work_list"), site.snapshot())

    return run(lambda resync: resync.first), run(lambda resync: resync.second), run(lambda _: {}, "--sweep")


@every_source
def test_only_what_was_synced_again_or_has_left_is_copied(runs, source):
    assert runs[1].written_since(runs[0], source) == RESYNCS[source].written


@every_source
def test_only_the_touched_tickets_are_read(runs, source):
    assert {row["ticket_id"] for row in runs[1].listed if row["source_name"] == source} == RESYNCS[source].listed


@every_source
def test_the_sweep_copies_only_what_changed_with_no_sync_time(runs, source):
    assert runs[2].written_since(runs[1], source) == RESYNCS[source].swept


@needs("intercom")
def test_intercoms_changes_are_published(runs):
    tickets, copied = runs[1].marts.tickets, runs[2].copied["intercom_airbyte"]
    assert tickets[f"intercom_fivetran_{intercom.UNANSWERED}"]["status_raw"] == "closed"
    assert tickets[f"intercom_fivetran_{intercom.OPERATOR_FIRST}"]["tags_raw"] == ["deleted", "renamed"]
    assert not {f"intercom_fivetran_{intercom.TICKETED}", f"intercom_airbyte_{intercom.UNANSWERED}"} & set(tickets)
    assert [copied[f"intercom_airbyte parts ticket:9:{number}"]["is_deleted"] for number in (91, 92)] == [False, False]


@needs("jsm")
def test_jiras_rows_that_change_or_vanish_are_published(runs):
    replies = runs[1].marts.events("jsm_fivetran_1", "comment_public")
    assert replies[-1]["occurred_at_utc"] == utc("2026-03-03 09:45")
    assert (
        runs[1].marts.one("bridge_ticket_xref", source_name="jsm_fivetran", external_id="6")["disposition"] == "deleted"
    )
    assert [len(run.marts.events("jsm_fivetran_2", "assignment_change")) for run in runs] == [1, 1, 0]


@needs("jsm")
def test_a_ratings_comment_that_changes_without_its_issue_is_published(runs):
    keys = [f"jsm_airbyte_{issue['id']}" for issue in RESYNCS["jsm_airbyte"].first["issues"][:3]]
    comments = [[run.marts.tickets[key]["csat_comment"] for key in keys] for run in runs[:2]]
    assert comments == [["Fine."] * 3, ["Ask [email]", None, "Fine."]]


@needs("sfdc")
def test_an_email_that_moves_leaves_its_former_case(runs):
    replies = [
        [run.marts.tickets[f"sfdc_fivetran_{key}"]["agent_reply_count"] for key in (sfdc.KEPT, OTHER_CASE)]
        for run in runs
    ]
    assert replies == [[1, 0], [0, 1], [0, 1]]
    assert runs[2].marts.tickets[f"sfdc_fivetran_{QUIET_CASE}"]["subject"] == "Edited"
