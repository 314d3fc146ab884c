import json
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.stories import EARLIER, LATER, OPEN, at, step, story, world_of
from ticket_assets.errors import SourceError
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.records import Page
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import api_for
from ticket_assets.sandbox.server import serve
from ticket_assets.vendors.hubspot import VENDOR


class Memory:
    """Syncs into dictionaries, which costs far less than a warehouse."""

    def __init__(self, api, block):
        self.api, self.block, self.state = api, block, {}
        self.live, self.parents = defaultdict(dict), {}

    def live_ids(self, stream, parent_id=None):
        return {key for key in self.live[stream.name] if parent_id in (None, self.parents[stream.name, key])}

    def changed(self, stream, records):
        return [record for record in records if self.live[stream.name].get(stream.id_of(record)) != record]

    def identified(self, stream, records):
        return list(records)

    def latest(self, stream, ids):
        return {key: self.live[stream.name][key] for key in ids if key in self.live[stream.name]}

    def sync(self, now=None, **options):
        self.api.world.now = now or self.api.world.now
        self.api.requests.clear()
        settings = VENDOR.settings(**self.block)
        self.state = json.loads(json.dumps(self.state))
        with closing(VENDOR.connect(settings)) as http:
            ctx = SyncContext(settings, http, self, self.state, **options)
            for item in VENDOR.sync(ctx):
                name = item.stream.name
                if isinstance(item, Page):
                    for record in item.records:
                        self.live[name][item.stream.id_of(record)] = record
                        self.parents[name, item.stream.id_of(record)] = item.stream.parent_of(record)
                else:
                    for key in item.ids:
                        self.live[name].pop(key, None)
        return ctx

    def property(self, key, name):
        return self.live["tickets"][str(key)]["properties"][name]

    def texts(self):
        return [message["text"] for message in self.live["messages"].values() if "text" in message]

    def answer(self, ending, response):
        self.api.interfere = lambda request: response if request.path.endswith(ending) else None


@pytest.fixture
def desk():
    api = api_for("hubspot", world_of([]))
    with serve(api) as block:

        def start(stories, **settings):
            api.world.stories = list(stories)
            return Memory(api, {**block, **settings})

        yield start


def calls(count, **options):
    """Tickets with no thread, which cost no call of their own."""
    return [story(number, channel="phone", **options) for number in range(1, count + 1)]


@pytest.mark.slow
def test_more_tickets_than_a_search_returns_can_share_one_time(desk):
    hubspot = desk(calls(10_050))
    hubspot.api.world.sla_minutes = {}
    hubspot.sync()
    assert len(hubspot.live["tickets"]) == 10_050
    assert not any("after" in request.body for request in hubspot.api.requests if request.path.endswith("search"))


def test_a_search_that_does_not_advance_fails(desk):
    hubspot = desk(calls(1))
    hubspot.answer("search", Response(200, {"results": [{"id": "1"}], "paging": {"next": {"after": "1"}}}))
    with pytest.raises(SourceError, match="did not go on in order"):
        hubspot.sync()


def test_an_edit_during_paging_skips_nothing_and_is_read_next_time(desk):
    """The last ticket changes hours after the first, so a watermark of the newest change seen would pass it."""
    edits = {1: "03-24 12:01", 250: "03-24 15:00"}
    stories = [
        story(n, *([step(edits[n], "priority", value="high")] if n in edits else []), channel="phone")
        for n in range(1, 251)
    ]
    hubspot = desk(stories)

    def edit(request):
        if request.path.endswith("search") and hubspot.live["tickets"]:
            hubspot.api.world.now = at("03-24 15:30")

    hubspot.api.interfere = edit
    hubspot.sync()
    assert len(hubspot.live["tickets"]) == 250
    assert [hubspot.property(key, "hs_ticket_priority") for key in edits] == ["MEDIUM", "HIGH"]
    hubspot.sync()
    assert hubspot.property(1, "hs_ticket_priority") == "HIGH"


def test_changes_that_show_after_the_run_are_in_the_next(desk):
    late = {"visible_at": at("03-24 12:20")}
    hidden = step("03-24 11:59:58", "message", value="Late.", **late)
    hubspot = desk(
        [
            story(1, step("03-24 11:59:58", "status", value="open", **late)),
            story(2, hidden, step("03-24 11:59:59", "message")),
        ]
    )
    hubspot.sync()
    assert (hubspot.property(1, "hs_pipeline_stage"), hubspot.texts().count("Late.")) == ("1", 0)
    hubspot.sync(LATER)
    assert (hubspot.property(1, "hs_pipeline_stage"), hubspot.texts().count("Late.")) == ("3", 1)


def test_a_failed_backfill_resumes_and_keeps_its_first_start_as_the_watermark(desk):
    hubspot = desk(calls(250))
    hubspot.api.interfere = lambda request: (
        Response(400) if len(hubspot.live["tickets"]) == 200 and (request.path.endswith("tickets/batch/read")) else None
    )
    with pytest.raises(SourceError):
        hubspot.sync()
    hubspot.api.interfere = lambda request: None
    hubspot.sync(LATER)
    assert len(hubspot.live["tickets"]) == 250
    assert sum(request.path.endswith("tickets/batch/read") for request in hubspot.api.requests) == 1
    assert hubspot.state["cursors"]["tickets"]["watermark"] == EARLIER.isoformat()


def test_a_deleted_ticket_leaves_and_returns_when_restored_in_silence(extraction):
    deleted = story(1, OPEN, step("03-25 10:00", "delete"), step("04-09 10:00", "restore", is_silent=True))
    hubspot = extraction("hubspot", world_of([deleted, story(2)]))
    seen = []
    for now in (EARLIER, LATER, LATER + timedelta(days=2)):
        hubspot.api.world.now = now
        hubspot.sync()
        seen.append(set(hubspot.live("tickets")))
    assert seen == [{"1", "2"}, {"2"}, {"1", "2"}]


def test_a_merge_is_seen_on_the_survivor_and_the_loser_keeps_its_links(desk):
    hubspot = desk([story(1), story(2, step("09:10", "note"), step("03-26 14:00", "merge", value=1))])
    hubspot.sync()
    hubspot.sync(LATER)
    assert hubspot.property(1, "hs_merged_object_ids") == "2"
    assert {"1:notes", "2:notes"} <= set(hubspot.live["associations"])
    assert {hubspot.parents["threads", key] for key in hubspot.live["threads"]} == {"1"}


def test_the_sweep_finds_what_no_watermark_shows(desk):
    hubspot = desk(
        [story(1, opened="03-24 10:00"), story(2), story(3), story(4, step("03-25 09:00", "spam", is_silent=True))]
    )
    hubspot.api.unindexed = {"3"}
    hubspot.sync()
    world = hubspot.api.world
    world.stories = [told for told in world.stories if told.id != 2]
    world.people[103] = replace(world.people[103], email="renamed@acme.example")

    def seen():
        return (
            set(hubspot.live["tickets"]),
            hubspot.property(1, "hs_time_to_first_response_sla_status"),
            hubspot.live["threads"]["5000004"]["spam"],
            hubspot.live["contacts"]["103"]["properties"]["email"] == "renamed@acme.example",
        )

    hubspot.sync(LATER)
    assert seen() == ({"1", "2", "4"}, "0", False, False)
    hubspot.sync(sweep=True)
    assert seen() == ({"1", "3", "4"}, "1", True, True)
    assert hubspot.state["vendor_total"] == 3


def test_the_next_run_finishes_an_interrupted_sweep(desk):
    hubspot = desk(calls(150))
    hubspot.sync()
    hubspot.api.world.stories = calls(149)
    hubspot.api.interfere = lambda request: Response(400) if "after" in request.query else None
    with pytest.raises(SourceError):
        hubspot.sync(sweep=True)
    hubspot.api.interfere = lambda request: None
    hubspot.sync()
    assert (len(hubspot.live["tickets"]), hubspot.state["vendor_total"], "sweep" in hubspot.state) == (149, 149, False)


def test_empty_and_unauthenticated_answers_delete_nothing(desk):
    hubspot = desk([story(1)])
    hubspot.sync()
    hubspot.api.world.stories = []
    assert "came back empty" in hubspot.sync(sweep=True).warnings[0]
    hubspot.block["token"] = "expired"
    with pytest.raises(SourceError, match="Check token"):
        hubspot.sync(LATER, sweep=True)
    assert set(hubspot.live["tickets"]) == {"1"}
    assert hubspot.state["cursors"]["tickets"]["watermark"] == EARLIER.isoformat()


@pytest.mark.parametrize("errors", [[{"category": "INTERNAL_ERROR"}], []], ids=["failed", "empty"])
def test_a_batch_that_fails_in_part_fails_the_sync(desk, errors):
    hubspot = desk([story(1)])
    hubspot.answer("tickets/batch/read", Response(207, {"results": [], "errors": errors}))
    with pytest.raises(SourceError, match="only part of a batch"):
        hubspot.sync()
    assert "watermark" not in hubspot.state["cursors"]["tickets"]


def test_a_missing_scope_is_named_and_fails_only_a_required_read(desk):
    hubspot = desk([story(1)])
    forbidden = Response(403, {"category": "MISSING_SCOPES"})
    hubspot.answer("tickets/search", forbidden)
    with pytest.raises(SourceError, match="`tickets` scope"):
        hubspot.sync()
    hubspot.answer(("threads", "emails/batch/read"), forbidden)
    emails, threads = hubspot.sync().warnings
    assert ("sales-email-read" in emails, "conversations.read" in threads) == (True, True)
    assert set(hubspot.live["tickets"]) == {"1"}


def test_the_recorded_refusal_of_a_scope_marks_no_ticket_as_unread(desk, samples):
    hubspot = desk([story(1), story(2)])
    recorded = json.loads((samples / "hubspot/error_missing_scopes.json").read_text())
    hubspot.answer("/2026-09/emails/batch/read", Response(403, recorded))
    (warning,) = hubspot.sync().warnings
    assert ("sales-email-read" in warning, hubspot.live["unread"]) == (True, {})


def test_a_company_link_with_a_label_of_the_accounts_own_leaves_the_contacts(desk):
    hubspot = desk([story(1)])
    hubspot.sync()
    contacts, companies = (hubspot.live["associations"][f"1:{kind}"]["to"] for kind in ("contacts", "companies"))
    assert [end["toObjectId"] for end in contacts] == [103]
    assert [label["typeId"] for label in companies[0]["associationTypes"]] == [16, 26, 339]


def refusing(hubspot, ending, key, when=lambda body: True):
    def interfere(request):
        is_asked = request.path.endswith(ending) and {"id": key} in request.body["inputs"]
        return Response(500) if is_asked and when(request.body) else None

    hubspot.api.interfere = interfere


def test_a_ticket_whose_history_fails_lands_without_it_until_it_can_be_read(desk):
    hubspot = desk(calls(4), max_attempts=1)
    refusing(hubspot, "/tickets/batch/read", "2", lambda body: body["propertiesWithHistory"])
    hubspot.sync()
    tickets = hubspot.live["tickets"]
    assert {key for key in tickets if "propertiesWithHistory" not in tickets[key]} == {"2"}
    assert (len(tickets), set(hubspot.live["unread"])) == (4, {"history/2"})
    refusing(hubspot, "/tickets/batch/read", "none")
    hubspot.sync(LATER)
    assert ("propertiesWithHistory" in tickets["2"], hubspot.live["unread"]) == (True, {})


def test_one_contact_that_cannot_be_read_does_not_stop_the_sweep(desk):
    hubspot = desk(calls(1), max_attempts=1)
    hubspot.sync()
    refusing(hubspot, "/2026-09/contacts/batch/read", "103")
    hubspot.sync(LATER, sweep=True)
    assert ("sweep" in hubspot.state, set(hubspot.live["unread"])) == (False, {"contacts/1", "contacts edits/103"})


def test_an_endpoint_that_fails_for_every_ticket_is_not_asked_about_each(desk):
    hubspot = desk(calls(50), max_attempts=1)
    hubspot.answer("tickets/companies/batch/read", Response(503))
    with pytest.raises(SourceError, match="503"):
        hubspot.sync()
    assert sum(request.path.endswith("tickets/companies/batch/read") for request in hubspot.api.requests) == 2


def test_a_property_that_the_account_lacks_is_reported(desk):
    hubspot = desk([story(1)])
    definitions = hubspot.api.portal.definitions
    definitions[:] = [found for found in definitions if found["name"] != "hs_time_to_close_sla_status"]
    assert "hs_time_to_close_sla_status" in hubspot.sync().warnings[0]


def test_messages_and_links_are_read_to_their_end(desk):
    replies = [step(f"{10 + n // 60}:{n % 60:02d}", "message") for n in range(130)]
    hubspot = desk([story(1, *replies)], api_version="v3")
    hubspot.sync()
    assert len(hubspot.texts()) == len(hubspot.live["emails"]) == 131
    assert len(hubspot.live["associations"]["1:emails"]["to"]) == 131


def test_a_ticket_from_before_the_start_date_brings_its_old_thread(desk):
    old = story(1, step("09:30", "message", value="Old reply."), step("03-20 10:00", "status", value="closed"))
    hubspot = desk([old, story(2)], start_date="2026-03-10")
    hubspot.sync(sweep=True)
    assert (set(hubspot.live["tickets"]), "Old reply." in hubspot.texts()) == ({"1"}, True)


def test_a_quiet_run_costs_eight_calls(desk):
    hubspot = desk(story(number) for number in range(1, 30))
    hubspot.sync()
    assert hubspot.sync(LATER).http.calls == 8


def test_the_recorded_association_batch_is_no_failure(desk, samples):
    hubspot = desk([story(1)])
    recorded = json.loads((samples / "hubspot/associations_batch_read.json").read_text())
    hubspot.answer("tickets/companies/batch/read", Response(207, recorded))
    hubspot.sync()
    assert hubspot.live["associations"]["501:other"]["to"][0]["toObjectId"] == 29022297485


def test_brands_are_asked_for_when_a_new_one_is_met_and_in_a_sweep(desk):
    hubspot = desk(calls(2))

    def asked(**options):
        hubspot.sync(**options)
        return sum("/business-units/" in request.path for request in hubspot.api.requests)

    assert [asked(), asked(since=at("03-01 00:00")), asked(sweep=True)] == [1, 0, 1]
    assert {brand["name"] for brand in hubspot.live["brands"].values()} == {"Acme", "Acme Pro"}
