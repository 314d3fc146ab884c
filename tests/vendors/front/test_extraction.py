import json
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from itertools import islice
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.stories import EARLIER, LATER, at, step, story, world_of
from ticket_assets.errors import InputError, SourceError
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.records import Gone
from ticket_assets.landing.importer import import_files
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import api_for
from ticket_assets.sandbox.people import FORMER_AGENT_ID
from ticket_assets.sandbox.server import serve
from ticket_assets.vendors.front import VENDOR
from ticket_assets.warehouse.client import Warehouse

EMPTY = Response(200, {"_results": []})


class Desk:
    """The real extractor over HTTP, landing in memory."""

    def __init__(self, api, block):
        self.api, self.block, self.state = api, block, {}
        self.held, self.parents, self.gone = defaultdict(dict), {}, set()

    def live_ids(self, stream, parent_id=None):
        keys = (key for key in self.held[stream.name] if (stream.name, key) not in self.gone)
        return {key for key in keys if parent_id in (None, self.parents[stream.name, key])}

    def as_landed(self, stream, record):
        return record

    def latest(self, stream, ids):
        return {key: self.held[stream.name][key] for key in ids if key in self.held[stream.name]}

    def identified(self, stream, records):
        return list(filter(stream.id_of, records))

    def changed(self, stream, records):
        return [record for record in records if self.held[stream.name].get(record["id"]) != record]

    def sync(self, *, sweep=False, stop_after=None, **settings):
        self.api.requests.clear()
        settings = VENDOR.settings(**{**self.block, **settings})
        with closing(VENDOR.connect(settings)) as http:
            ctx = SyncContext(settings, http, self, self.state, sweep)
            for item in islice(VENDOR.sync(ctx), stop_after):
                name = item.stream.name
                if isinstance(item, Gone):
                    self.gone.update((name, key) for key in item.ids)
                    continue
                for record in item.records:
                    self.held[name][record["id"]], self.parents[name, record["id"]] = record, item.parent_id
                    self.gone.discard((name, record["id"]))
        self.state = json.loads(json.dumps(self.state))
        return ctx.warnings

    def calls(self, path):
        return [request for request in self.api.requests if request.path == path]

    def answer(self, ending, response):
        self.api.interfere = lambda request: response if request.path.endswith(ending) else None


@pytest.fixture
def desk():
    api = api_for("front", world_of([]))
    api.world.organizations = {1: api.world.organizations[1]}
    del api.world.people[FORMER_AGENT_ID]
    with serve(api) as block:
        yield Desk(api, block)


def tell(desk, *stories):
    desk.api.world.stories = list(stories)


@pytest.mark.slow
def test_one_archive_among_5000_old_conversations_costs_a_few_calls(desk):
    tell(desk, story(1, step("03-26 10:00", "status", value="resolved")), *map(story, range(2, 5001)))
    desk.sync()
    assert len(desk.held["events"]) == len(desk.held["conversations"]) == 5000  # all in one instant
    assert (len(desk.calls("/events")), len(desk.calls("/conversations"))) == (334, 50)
    desk.api.world.now = LATER
    desk.sync()
    assert desk.held["conversations"]["cnv_1"]["status"] == "archived"
    assert len(desk.api.requests) == 8


def test_an_edit_while_paging_skips_and_deletes_nothing(desk):
    edit = step("03-24 12:00:30", "tag", value="edited")
    tell(desk, *(story(number, *([edit] if number in (1, 230) else [])) for number in range(1, 231)))
    desk.sync()

    def edit_after_page_one(request):
        if request.path == "/conversations" and "page_token" in request.query:
            desk.api.world.now = EARLIER + timedelta(minutes=1)

    desk.api.interfere = edit_after_page_one
    desk.sync(sweep=True)
    assert len(desk.calls("/conversations/cnv_1")) == 1  # it jumped to a page that was already read
    assert (len(desk.held["conversations"]), desk.gone) == (230, set())
    desk.sync()
    assert {key for key, held in desk.held["conversations"].items() if held["tags"]} == {"cnv_1", "cnv_230"}


def test_an_edit_while_the_feed_is_read_skips_nothing(desk):
    tell(desk, story(1, step("03-24 12:00:30", "tag", value="edited")), *map(story, range(2, 41)))

    def edit_after_page_one(request):
        if "page_token" in request.query:
            desk.api.world.now = EARLIER + timedelta(minutes=1)

    desk.api.interfere = edit_after_page_one
    desk.sync()
    assert (len(desk.held["conversations"]), len(desk.held["events"])) == (40, 41)


def test_a_change_that_shows_late_is_in_the_next_run(desk):
    late = step("03-24 11:59:58", "status", value="resolved", visible_at=at("03-24 12:00:30"))
    tell(desk, story(1, late), story(2, opened="03-24 11:59:59"))
    desk.sync()
    assert desk.held["conversations"]["cnv_1"]["status"] == "unassigned"
    desk.api.world.now += timedelta(hours=1)
    desk.sync()
    assert desk.held["conversations"]["cnv_1"]["status"] == "archived"
    assert len(desk.held["events"]) == 3


def test_a_stale_embed_does_not_undo_a_later_state(desk):
    tell(desk, story(1, opened="03-24 11:58"))
    desk.sync()
    (event,) = desk.held["events"].values()
    older = {**event["conversation"], "status": "archived", "updated_at": event["emitted_at"] - 5}
    desk.answer("/events", Response(200, {"_results": [{**event, "id": "evt_2", "conversation": older}]}))
    desk.sync()
    assert (desk.held["conversations"]["cnv_1"]["status"], len(desk.held["events"])) == ("unassigned", 2)


def test_a_backfill_that_keeps_being_stopped_ends_with_everything(desk):
    tell(desk, *map(story, range(1, 221)))
    desk.api.imported = set(range(1, 21))
    runs = 0
    while not desk.state.get("has_listed"):
        desk.sync(stop_after=45)
        runs += 1
        assert runs < 15
    assert runs > 3
    assert [len(desk.held[name]) for name in ("conversations", "events", "messages")] == [220, 200, 20]


def test_an_expired_page_link_restarts_the_pass(desk):
    tell(desk, *map(story, range(1, 41)))
    desk.sync(stop_after=20)
    stale = dict(parse_qsl(urlsplit(desk.state["cursors"]["events"]["pass"]["resume"]).query))
    desk.api.interfere = lambda request: Response(400) if len(desk.calls("/events")) == 1 else None
    desk.sync()
    assert desk.calls("/events")[0].query == stale
    assert len(desk.held["events"]) == 40


def test_history_before_the_start_date_is_read_to_its_end(desk):
    chatter = (step(f"{10 + n // 60}:{n % 60:02d}", "message") for n in range(130))
    tell(desk, story(1, *chatter, step("03-20 10:00", "message")), story(2))
    desk.sync(start_date=date(2026, 3, 10))
    assert (list(desk.held["conversations"]), len(desk.held["events"])) == (["cnv_1"], 132)


def test_the_sweep_finds_purges_unannounced_merges_and_imports(desk):
    tell(desk, story(1), story(2, step("03-26 10:00", "merge", value=3)), story(3), story(4, step("10:00", "delete")))
    desk.sync()
    tell(desk, *desk.api.world.stories, story(5, step("09:30", "message"), step("09:40", "note")))
    desk.api.world.now, desk.api.purged, desk.api.imported = LATER, {1}, {3, 5}
    desk.sync(sweep=True)
    assert desk.gone == {("conversations", "cnv_1")}
    assert list(desk.held["redirects"].values()) == [
        {"id": "cnv_2", "survivor_id": "cnv_3", "found_at": "2026-04-08T12:00:00Z"}
    ]
    assert (len(desk.held["messages"]), len(desk.held["comments"])) == (2, 1)
    desk.sync(sweep=True)
    asked = [request.path for request in desk.api.requests if "/cnv_" in request.path]
    assert asked == ["/conversations/cnv_5/comments"]  # the one conversation that has a comment to lose


def test_an_empty_page_with_a_link_is_not_the_end_and_a_loop_is_an_error(desk):
    tell(desk, story(1))
    onward = Response(200, {"_results": [], "_pagination": {"next": f"{desk.api.base_url}/events?limit=15"}})
    desk.api.interfere = lambda request: onward if "q[after]" in request.query else None
    desk.sync()
    assert len(desk.held["events"]) == 1
    desk.answer("/events", onward)
    with pytest.raises(SourceError, match="cannot end"):
        desk.sync()


def test_empty_and_unauthenticated_answers_delete_nothing(desk):
    tell(desk, story(1))
    desk.sync()
    watermark = desk.state["cursors"]["events"]["watermark"]
    desk.api.world.now, desk.api.purged = LATER, {1}
    with pytest.raises(SourceError, match="credentials were refused"):
        desk.sync(sweep=True, token="expired")
    desk.answer("", EMPTY)
    with pytest.raises(SourceError, match="sees nothing"):
        desk.sync(sweep=True)
    desk.answer("/conversations", EMPTY)
    assert "came back empty" in desk.sync(sweep=True)[0]
    assert (desk.gone, desk.state["cursors"]["events"]["watermark"]) == (set(), watermark)


def test_forbidden_endpoints_warn_or_name_their_scope(desk):
    tell(desk, story(1), story(2))
    desk.api.imported = {1}
    desk.answer(("/accounts", "cnv_1/messages"), Response(403))
    (accounts,) = desk.sync()
    assert "accounts:read" in accounts
    assert not desk.held["messages"]
    desk.answer("/statuses", Response(404))
    assert desk.sync() == []
    assert len(desk.held["messages"]) == 1
    desk.answer("/events", Response(403))
    with pytest.raises(SourceError, match=r"events:\*:read"):
        desk.sync()


def test_conversations_that_an_older_journal_lists_as_unread_are_read(desk):
    tell(desk, story(1))
    desk.sync()
    desk.state["unread"] = {"cnv_1": True}
    desk.sync()
    assert (len(desk.held["messages"]), desk.state.get("unread")) == (1, None)


def test_those_that_are_still_forbidden_fail_no_sync(desk):
    tell(desk, story(1))
    desk.sync()
    desk.state["unread"] = {f"cnv_old{number}": True for number in range(100)}
    desk.api.interfere = lambda request: Response(403) if "cnv_old" in request.path else None
    desk.sync()
    assert (len(desk.held["unread"]), desk.gone, desk.state.get("unread")) == (100, set(), None)


def test_one_accounts_failing_contacts_are_tried_again(desk):
    tell(desk, story(1))
    desk.answer("/acc_1/contacts", Response(500))
    desk.sync(max_attempts=1)
    assert (list(desk.held["accounts"]), list(desk.held["unread"])) == (["acc_1"], ["account_contacts/acc_1"])
    desk.answer("/acc_1/contacts", None)
    desk.sync()
    assert (len(desk.held["account_contacts"]), desk.gone) == (2, {("unread", "account_contacts/acc_1")})


def test_a_file_of_another_stream_is_refused(extraction):
    front = extraction("front", world_of([]))
    path = front.site.folder / "events.json"
    path.write_text(json.dumps({"_results": [{"id": "evt_1"}]}))
    settings = front.site.settings
    with Warehouse(settings) as warehouse, pytest.raises(InputError, match="holds no conversations"):
        import_files(warehouse, settings.source("front"), "conversations", [path])


@pytest.mark.parametrize(
    ("settings", "tags"),
    [
        ({}, ["SLA breach", "sla-breached"]),
        ({"breach_tag": None}, []),
        ({"breach_tag": "late"}, ["late"]),
        ({"escalation": {"tags": ["vip"]}}, ["SLA breach", "sla-breached", "vip"]),
        ({"escalation": {"tags": []}}, []),
    ],
)
def test_the_breach_tag_escalates_beside_listed_tags(settings, tags):
    assert VENDOR.settings(**settings).escalation_rules().tags == tags


def test_no_escalation_tags_also_switches_off_a_removed_breach_tag():
    assert not VENDOR.settings(escalation={"tags": []}).escalation_rules().native
