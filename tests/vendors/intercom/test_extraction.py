"""The extractor against the sandbox. All but the last test land in memory, which is many times cheaper."""

import json
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.support.stories import CUSTOMER, EARLIER, LATER, OPEN, at, step, story, world_of
from ticket_assets.errors import SourceError
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import Gone
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.intercom import API
from ticket_assets.sandbox.intercom.api import error
from ticket_assets.sandbox.intercom.records import company_id, contact_id
from ticket_assets.sandbox.server import serve
from ticket_assets.vendors.intercom import VENDOR

SEARCH = "/conversations/search"


class Desk:
    def __init__(self, api, block):
        self.api, self.block, self.state = api, block, {}
        self.held = defaultdict(dict)

    def live_ids(self, stream, parent_id=None):
        return {key for key, record in self.held[stream.name].items() if parent_id in (None, stream.parent_of(record))}

    def as_landed(self, stream, record):
        return record

    def latest(self, stream, ids):
        return {key: self.held[stream.name][key] for key in ids if key in self.held[stream.name]}

    def changed(self, stream, records):
        return [record for record in records if self.held[stream.name].get(stream.id_of(record)) != record]

    def identified(self, stream, records):
        return [record for record in records if stream.id_of(record)]

    def sync(self, now=None, stop_after=None, **options):
        """Returns the warnings. `stop_after` is a number of conversations."""
        self.api.world.now = now or self.api.world.now
        self.api.requests.clear()
        settings = VENDOR.settings(**self.block)
        with closing(VENDOR.connect(settings)) as http:
            ctx = SyncContext(settings, http, self, self.state, **options)
            for item in VENDOR.sync(ctx):
                held = self.held[item.stream.name]
                if isinstance(item, Gone):
                    for key in item.ids:
                        held.pop(key, None)
                else:
                    held.update({item.stream.id_of(record): record for record in item.records})
                if len(self.held["conversations"]) == stop_after:
                    break
        return ctx.warnings

    def answer(self, path, response):
        self.api.interfere = lambda request: response if request.path == path else None

    def asked(self, path):
        return [request for request in self.api.requests if request.path == path]

    def bodies(self):
        return [part["body"] for part in self.held["parts"].values() if part["body"]]

    @property
    def watermark(self):
        return self.state["cursors"]["conversations"]["watermark"]


@pytest.fixture
def desk():
    with ExitStack() as servers:

        def start(*stories, now=EARLIER, **settings):
            api = API(world_of(stories, now))
            return Desk(api, {**servers.enter_context(serve(api)), **settings})

        yield start


def tied(count):
    return [story(number) for number in range(1, count + 1)]


def test_tied_timestamps_load_past_a_page_through_throttling_and_then_cost_few_calls(desk):
    desk = desk(*tied(160), story(999, opened="03-20 09:00"))
    desk.api.throttle_every = 50
    desk.sync()
    assert len(desk.held["conversations"]) == 161
    desk.api.throttle_every = 0
    desk.sync(EARLIER + timedelta(hours=1))
    assert len(desk.api.requests) == 12


def test_an_edit_during_paging_skips_nothing(desk):
    """99 is on the first page and 1 on the second, from which its edit moves it out of the walk's way."""
    edit = step("03-24 12:01", "message", value="Edit.")
    desk = desk(*(story(n, edit) if n in (1, 99) else story(n) for n in range(1, 161)))

    def edit_before_page_two(request):
        if request.path == SEARCH and "starting_after" in request.body["pagination"]:
            desk.api.world.now = EARLIER + timedelta(minutes=2)

    desk.api.interfere = edit_before_page_two
    desk.sync()
    assert set(desk.held["conversations"]) == {str(n) for n in range(2, 161)}
    desk.sync()
    assert (len(desk.held["conversations"]), desk.bodies()) == (160, ["<p>Edit.</p>"] * 2)


def test_a_part_older_than_the_window_in_which_its_conversation_shows_loads_once(desk):
    late = step("10:01", "message", value="Late.", is_silent=True)
    desk = desk(story(1, late, step("03-10 10:12", "tag", value="a")), story(2, opened="03-10 10:10"), now=at("10:00"))
    for now in ("10:00", "03-10 10:11"):
        desk.sync(at(now))
        desk.answer(SEARCH, Response(200, {"conversations": [desk.api._records("conversations").get("2", {})]}))
    assert desk.bodies() == []
    desk.answer(None, None)
    for now in ("03-10 10:20", "03-10 10:30"):
        desk.sync(at(now))
    assert desk.bodies() == ["<p>Late.</p>"]


def test_a_change_that_shows_late_is_in_the_next_run_even_across_midnight(desk):
    late = step("23:59:58", "message", value="Late.", visible_at=at("03-04 00:10"))
    desk = desk(story(1, late), story(2, opened="03-04 00:01"), now=at("03-04 00:09"))
    desk.sync()
    assert desk.bodies() == []
    desk.sync(at("03-04 01:00"))
    assert desk.bodies() == ["<p>Late.</p>"]


def test_a_second_change_in_the_same_second_is_read_although_the_header_is_unchanged(desk):
    first = step("11:59:58", "message", value="One.")
    desk = desk(story(1, first, replace(first, value="Two.", visible_at=at("12:00:30"))), now=at("12:00"))
    desk.sync()
    desk.answer(SEARCH, Response(200, {"conversations": [desk.held["conversations"]["1"]]}))
    desk.sync(at("13:00"))
    assert desk.bodies() == ["<p>One.</p>", "<p>Two.</p>"]


def test_start_date_keeps_its_first_day_and_nothing_before(desk):
    desk = desk(story(1, opened="03-02 23:59"), story(2, opened="00:00"), start_date=date(2026, 3, 3))
    desk.sync()
    assert set(desk.held["conversations"]) == {"2"}


@pytest.mark.parametrize("is_stale", [False, True])
def test_a_stopped_backfill_resumes_and_reads_no_conversation_twice(desk, is_stale):
    desk = desk(*tied(155))
    desk.sync(stop_after=152)
    if is_stale:
        desk.state["cursors"]["conversations"]["pass"]["resume"]["after"] = "expired"
    desk.sync()
    details = [request for request in desk.api.requests if request.path.removeprefix("/conversations/").isdigit()]
    assert (len(desk.held["conversations"]), len(details), len(desk.asked(SEARCH))) == (155, 3, 3 if is_stale else 1)


def test_pages_shrink_on_gateway_timeouts(desk):
    desk = desk(*tied(3), max_attempts=1)
    desk.api.interfere = lambda r: Response(504) if r.path == SEARCH and r.body["pagination"]["per_page"] > 40 else None
    desk.sync()
    assert len(desk.held["conversations"]) == 3


@pytest.mark.parametrize(
    ("path", "answer", "message"),
    [
        (SEARCH, error(401, "unauthorized", "Access Token Invalid"), "Check token"),
        (SEARCH, error(403, "forbidden", "No"), "Read conversations"),
        (SEARCH, Response(200, {}), "no 'conversations' list"),
        (SEARCH, Response(200, {"conversations": [], "pages": {"next": {"starting_after": "x"}}}), "no new cursor"),
        ("/office_hours_schedules", error(401, "token_revoked", "Revoked"), "Check token"),
        ("/conversations/1", error(401, "unauthorized", "Access Token Invalid"), "Check token"),
        ("/tickets/search", error(403, "forbidden", "No"), "Read tickets"),
    ],
)
def test_a_bad_answer_fails_clearly_and_deletes_nothing(desk, path, answer, message):
    desk = desk(story(1, OPEN, type="task"))
    desk.sync()
    watermark = desk.watermark
    desk.answer(path, answer)
    with pytest.raises(SourceError, match=message):
        desk.sync(LATER, sweep=True, since=at("08:00"))
    assert (set(desk.held["conversations"]), set(desk.held["tickets"]), desk.watermark) == ({"1"}, {"1"}, watermark)


def test_an_empty_search_deletes_nothing_and_leaves_the_watermark(desk):
    desk = desk(story(1))
    desk.sync()
    watermark = desk.watermark
    desk.answer(SEARCH, Response(200, {"conversations": []}))
    assert "came back empty" in desk.sync(LATER, sweep=True)[0]
    assert (set(desk.held["conversations"]), desk.watermark) == ({"1"}, watermark)


@pytest.mark.parametrize("path", ["/tickets/search", "/office_hours_schedules", "/conversations/deleted"])
def test_what_the_plan_forbids_is_skipped_with_a_warning(desk, path):
    desk = desk(story(1))
    desk.answer(path, error(403, "api_plan_restricted", "Not on this plan"))
    (warning,) = desk.sync()
    assert path in warning
    assert set(desk.held["conversations"]) == {"1"}


def test_office_hours_without_their_scope_are_a_warning_and_are_not_read_beside_a_schedule(desk):
    desk = desk(story(1))
    desk.answer("/office_hours_schedules", error(401, "token_unauthorized", "Not authorized to access resource"))
    (warning,) = desk.sync()
    assert "read_write_office_hours" in warning
    assert set(desk.held["conversations"]) == {"1"}
    desk.block["schedule"] = "office"
    assert (desk.sync(), desk.asked("/office_hours_schedules")) == ([], [])


def test_the_documents_own_errors_are_understood(desk, samples):
    def sample(name):
        return json.loads((samples / f"intercom/{name}.json").read_text(encoding="utf-8"))

    desk = desk(*tied(2))
    desk.answer("/conversations/2", Response(404, sample("conversations_id_404")))
    desk.sync()
    assert (set(desk.held["conversations"]), desk.held["unread"]) == ({"1"}, {})
    desk.answer("/tags", Response(401, sample("conversations_401")))
    with pytest.raises(SourceError, match="Check token"):
        desk.sync()


@pytest.mark.parametrize(
    ("path", "stream"),
    [
        (f"/contacts/{contact_id(CUSTOMER)}", "merged_contacts"),
        (f"/companies/{company_id(1)}", "companies"),
        ("/office_hours_schedules/1/office_hours_exceptions", "office_hours_exceptions"),
    ],
)
def test_one_contact_company_or_schedule_that_fails_stops_nothing_and_is_read_later(desk, path, stream):
    desk = desk(story(1), max_attempts=1)
    desk.api.merged_contacts[CUSTOMER] = 104
    desk.state["scrolled_at"] = EARLIER.replace(year=2100).isoformat()
    desk.answer(path, Response(500))
    desk.sync()
    before = len(desk.held[stream])
    assert set(desk.held["conversations"]) == {"1"}
    assert [note["ticket_id"] for note in desk.held["unread"].values()] == [None]
    desk.answer(None, None)
    desk.sync()
    assert (desk.held["unread"], len(desk.held[stream]) > before) == ({}, True)


def test_doctor_opens_no_scroll_that_would_shut_out_a_sync(desk):
    desk = desk(story(1))
    settings = VENDOR.settings(**desk.block)
    with closing(VENDOR.connect(settings)) as http:
        probe = Probe(settings, http)
        VENDOR.check_access(probe)
    assert (probe.findings, len(desk.asked("/companies/scroll")), desk.api._scrolled) == ([], 1, None)


def test_a_conversation_deleted_between_search_and_detail_is_passed_over(desk):
    desk = desk(*tied(2))
    desk.answer("/conversations/2", error(404, "not_found", "Resource Not Found"))
    desk.sync()
    assert set(desk.held["conversations"]) == {"1"}


def test_deletions_are_read_past_a_page_but_old_ones_only_once(desk):
    doomed = [story(n, step("03-26 10:00", "delete")) for n in range(1, 66)]
    desk = desk(*doomed, story(98, step("04-02 10:00", "delete")), story(99))
    desk.sync()
    desk.sync(LATER)
    assert set(desk.held["conversations"]) == {"99"}
    desk.sync()
    assert len(desk.asked("/conversations/deleted")) == 1


def test_the_sweep_finds_silent_changes_and_tickets_that_no_list_reports(desk):
    rated = story(1, OPEN, step("03-26 10:00", "rate", CUSTOMER, True, is_silent=True), type="task")
    desk = desk(rated, story(5, OPEN, step("03-26 10:00", "delete"), type="task"), story(6, opened="03-20 09:00"))
    desk.sync()
    desk.sync(LATER)
    assert (desk.held["conversations"]["1"]["conversation_rating"], len(desk.held["tickets"])) == (None, 2)
    desk.sync(sweep=True)
    assert (desk.held["conversations"]["1"]["conversation_rating"]["rating"], set(desk.held["tickets"])) == (5, {"1"})


def test_a_merged_requester_is_followed_once(desk):
    desk = desk(*tied(2))
    desk.api.merged_contacts[CUSTOMER] = 104
    desk.sync()
    assert desk.held["merged_contacts"][contact_id(CUSTOMER)]["merged_into"] == contact_id(104)
    assert len(desk.asked(f"/contacts/{contact_id(CUSTOMER)}")) == 1


def test_a_scroll_that_lost_a_page_starts_again(desk):
    desk = desk()
    desk.api.scroll_size = 10

    def lose_page_two(request):
        if request.path == "/companies/scroll" and len(desk.asked(request.path)) == 2:
            desk.api._scroll(request)
            return Response(500)
        return None

    desk.api.interfere = lose_page_two
    assert desk.sync() == []
    assert len(desk.held["companies"]) == 30
    assert {r.path for r in desk.api.requests if r.path.startswith("/companies")} == {"/companies/scroll"}


def test_while_the_scroll_is_taken_companies_are_fetched_singly(desk):
    desk = desk()
    desk.answer("/companies/scroll", error(400, "scroll_exists", "scroll already exists for this workspace"))
    assert "scroll" in desk.sync()[0]
    assert len(desk.held["companies"]) == 30


def test_parts_outlive_the_cap_in_the_warehouse(extraction):
    chatter = [step(f"03-{25 + n // 300} {9 + n % 300 // 60:02d}:{n % 60:02d}", "note") for n in range(500)]
    desk = extraction("intercom", world_of([story(1, step("09:07", "message", value="First."), *chatter)]))
    desk.sync()
    desk.api.world.now = LATER
    assert "limit of 500 parts" in desk.sync().warnings[0]
    assert "First." not in str(desk.live("conversations"))
    assert [part["body"] for part in desk.live("parts").values()].count("<p>First.</p>") == 1
