"""People and messages that a vendor deletes for good leave the raw tables at the next sweep."""

import re
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

import pytest

from tests.privacy import planted
from tests.privacy.planted import holders
from tests.privacy.test_raw import ADA, TICKET, Desk, comment
from tests.support.site import HELP_DESKS, Site
from ticket_assets.extract.records import Gone
from ticket_assets.extract.times import utc_now
from ticket_assets.landing.lander import Lander
from ticket_assets.landing.sync import sync_source
from ticket_assets.privacy.redactor import Redactor
from ticket_assets.privacy.stored.raw_cleanup import compact_raw, redact_raw
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import api_for, serve_all
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow


def among_desks(*names):
    return pytest.mark.parametrize("vendor", [name for name in names if name in HELP_DESKS])


@contextmanager
def swept_desk(folder, vendor):
    """Yields a site, its help desk, and a function that sweeps it."""
    world = planted.planted_world()
    world.stories = [story for story in world.stories if story.id in (planted.THEIRS, planted.REDACTED)]
    api = api_for(vendor, world)
    with serve_all({vendor: api}) as settings:
        site = Site(folder, {**settings, "accounts": {}})

        def sweep():
            with Warehouse(site.settings) as warehouse:
                result = sync_source(warehouse, site.settings.source(vendor), sweep=True)
                assert result.status == "completed", result
                redact_raw(warehouse, site.settings, sweep=True)
                compact_raw(warehouse, site.settings)
            return result

        sweep()
        yield site, api, sweep


def without(body, is_deleted):
    if isinstance(body, list):
        return [without(item, is_deleted) for item in body if not is_deleted(item)]
    if not isinstance(body, dict):
        return body
    kept = {key: without(item, is_deleted) for key, item in body.items()}
    if "total_count" in kept and "conversation_parts" in kept:
        kept["total_count"] = len(kept["conversation_parts"])
    if kept.get("results") == [] != body["results"]:  # HubSpot says why a batch is empty
        kept["errors"] = [{"category": "OBJECT_NOT_FOUND"}]
    return kept


def days_later(days):
    return patch("ticket_assets.privacy.stored.deleted_people.utc_now", lambda: utc_now() + timedelta(days=days))


def delete(api, paths, is_deleted):
    """Takes the records out of the lists that are served under these paths."""
    handle = api.handle

    def answer(request):
        response = handle(request)
        if not any(path in request.path for path in paths):
            return response
        return Response(response.status, without(response.body, is_deleted), response.headers)

    api.handle = answer


@among_desks("freshdesk", "front", "helpscout", "hubspot", "intercom")
def test_a_contact_who_is_no_longer_found_loses_their_profile_and_live_tickets_keep_their_text(tmp_path, vendor):
    with swept_desk(tmp_path, vendor) as (site, api, sweep):
        assert holders(site, "quillfeather")
        delete(api, ("/contacts", "/customers"), lambda item: "Quillfeather" in str(item))
        if vendor != "hubspot":
            api.interfere = lambda request: (
                Response(404, {"type": "error.list"})
                if request.method == "GET" and re.search("/(contacts|customers)/", request.path)
                else None
            )
        sweep()
        if vendor == "hubspot":
            assert holders(site, "quillfeather")
            with days_later(91):
                sweep()
        assert holders(site, "quillfeather") == set()
        assert holders(site, "privatemarker")
        assert len(site.rows("select 1 from raw_state.erasures where kind = 'deleted_user'")) == 1
        assert not sweep().rows


@among_desks("front", "intercom")
def test_a_comment_that_leaves_its_conversation_loses_its_text(tmp_path, vendor):
    with swept_desk(tmp_path, vendor) as (site, api, sweep):
        text = "and a second privatemarker"
        assert holders(site, text)
        delete(api, ("/conversations/",), lambda item: isinstance(item, dict) and text in str(item.get("body")).lower())
        api.world.now += planted.stories.LATER - planted.stories.EARLIER
        later = planted.step("04-08 11:00", "message", value="Anything else?")
        api.world.stories = [replace(story, steps=(*story.steps, later)) for story in api.world.stories]
        sweep()
        assert holders(site, text) == set()
        assert holders(site, "her privatemarker again")
        sweep()
        assert holders(site, text) == set()


def test_a_permanently_deleted_zendesk_user_loses_profile_and_text_in_every_version(tmp_path):
    desk = Desk(tmp_path)
    suspended = {"id": 8, "name": "Bob Stone", "active": False, "role": "end-user"}
    desk.land("users", ADA, suspended)
    desk.land("tickets", TICKET)
    desk.land("ticket_comments", comment(11, 2, 7, "secret"), comment(12, 2, 8, "kept"))
    desk.land("users", {**ADA, "name": "Permanently Deleted User", "email": None, "phone": None, "active": False})
    desk.tidy(sweep=True)
    assert holders(desk, "quill", "ada@", "555 0100", "secret") == set()
    assert [found["body"] for found in desk.payloads("ticket_comments")] == ["[removed]", "kept"]
    desk.land("users", anew := {**ADA, "id": 70})
    assert [user for user in desk.payloads("users") if user["name"]] == [suspended, anew]


def test_a_closed_jira_account_leaves_the_issues_that_were_not_read_again(tmp_path):
    desk = Desk(tmp_path, "jsm")
    ada = {"accountId": "a1", "emailAddress": ADA["email"], "displayName": ADA["name"], "active": True}
    closed = {"accountId": "a1", "displayName": "Former user", "active": False}
    issues = [{"id": key, "fields": {"reporter": who, "summary": "kept"}} for key, who in (("1", ada), ("2", closed))]
    desk.land("issues", *issues)
    desk.tidy(sweep=True)
    assert holders(desk, "quill", "ada@") == set()
    assert [issue["fields"]["summary"] for issue in desk.payloads("issues")] == ["kept", "kept"]


def test_a_deleted_salesforce_contact_goes_once_out_of_the_recycle_bin_and_their_cases_keep_their_text(tmp_path):
    desk = Desk(tmp_path, "sfdc")
    ada = {"Id": "0031", "Name": ADA["name"], "Email": ADA["email"], "IsDeleted": False}
    desk.land("contacts", ada)
    desk.land("cases", {"Id": "1", "ContactId": "0031", "Subject": "secret", "IsDeleted": True})
    desk.land("contacts", {**ada, "IsDeleted": True})
    desk.land("contacts", merged := {"Id": "0032", "Name": "Bob Stone", "IsDeleted": True, "MasterRecordId": "0033"})
    with days_later(14):
        desk.tidy(sweep=True)
    assert holders(desk, "quill")
    with days_later(16):
        desk.tidy(sweep=True)
    assert holders(desk, "quill", "ada@") == set()
    assert desk.payloads("cases")[0]["Subject"] == "secret"
    desk.land("contacts", ada)
    desk.tidy(sweep=True)
    assert (desk.payloads("contacts"), holders(desk, "deleted_user")) == ([merged, ada], set())


@pytest.mark.parametrize(
    ("stream", "record"), [("contacts", {"id": 8, "other_emails": [ADA["email"]]}), ("agents", {"id": 7})]
)
def test_a_contact_who_was_merged_or_became_an_agent_is_not_deleted(tmp_path, stream, record):
    desk = Desk(tmp_path, "freshdesk")
    desk.land("contacts", ADA)
    desk.land(stream, record)
    with Warehouse(desk.settings) as warehouse:
        lander = Lander(warehouse, source := desk.settings.source("freshdesk"), "sweep")
        lander.add(Gone(source.vendor.stream("contacts"), ["7"]))
        lander.flush("completed", {})
    desk.tidy(sweep=True)
    assert desk.payloads("contacts")[-1] == ADA


def test_one_more_deleted_contact_has_only_their_own_rows_read(tmp_path):
    desk = Desk(tmp_path, "sfdc")
    desk.land("cases", {"Id": "5001", "ContactId": "0039", "Subject": "kept"})
    for key in ("003A", "003B"):
        desk.land("contacts", {"Id": key, "Name": ADA["name"], "IsDeleted": True})
        with days_later(16), patch.object(Redactor, "redacted", autospec=True, side_effect=Redactor.redacted) as read:
            desk.tidy(sweep=True)
    assert {call.args[2].id for call in read.call_args_list} == {"003B"}
    assert holders(desk, "quill") == set()


@among_desks("front")
def test_a_comment_outlives_one_short_list_and_returns_when_listed_again(tmp_path, vendor):
    with swept_desk(tmp_path, vendor) as (site, api, sweep):
        text, asked, handle = "and a second privatemarker", set(), api.handle

        def empty_at_first(request):
            is_first = request.path.endswith("/comments") and request.path not in asked
            asked.add(request.path)
            return Response(200, {"_results": []}) if is_first else handle(request)

        api.handle = empty_at_first
        sweep()
        assert holders(site, text)
        delete(api, ("/comments",), lambda item: True)
        sweep()
        assert holders(site, text) == set()
        api.handle = handle
        sweep()
        assert holders(site, text)


@among_desks("intercom")
def test_a_part_keeps_its_text_if_the_list_is_shorter_than_its_count(tmp_path, vendor):
    with swept_desk(tmp_path, vendor) as (site, api, sweep):
        text, handle = "and a second privatemarker", api.handle

        def short(request):
            response = handle(request)
            if parts := response.body.get("conversation_parts"):
                parts["conversation_parts"] = [p for p in parts["conversation_parts"] if text not in str(p).lower()]
            return response

        api.handle = short
        api.world.now += planted.stories.LATER - planted.stories.EARLIER
        later = planted.step("04-08 11:00", "message", value="Anything else?")
        api.world.stories = [replace(story, steps=(*story.steps, later)) for story in api.world.stories]
        sweep()
        assert holders(site, "anything else?")
        assert holders(site, text)


@among_desks("hubspot")
def test_a_contact_who_answers_with_a_survivor_is_not_deleted(tmp_path, vendor):
    with swept_desk(tmp_path, vendor) as (site, api, sweep):
        handle = api.handle

        def merged(request):
            response = handle(request)
            is_read = "/objects/" in request.path and "/contacts/batch/read" in request.path
            for record in response.body["results"] if is_read else ():
                record["id"] = f"9{record['id']}"
            return response

        api.handle = merged
        sweep()
        found = site.rows("select id, is_deleted from raw_hubspot.contacts")
        assert "9777" in {row["id"] for row in found}
        assert [row["is_deleted"] for row in found if row["id"] == "777"] == [False]
