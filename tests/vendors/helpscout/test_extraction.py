from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.stories import CUSTOMER, EARLIER, LATER, at, step, story, world_of
from ticket_assets.errors import SourceError
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.records import Page
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import api_for
from ticket_assets.sandbox.server import serve
from ticket_assets.sandbox.world import Organization, Person
from ticket_assets.vendors.helpscout import VENDOR

LIST = "/v2/conversations"
CHATTER = [step(f"10:{n:02d}", "message", CUSTOMER) for n in range(28)]


class Memory:
    """Stands in for the warehouse where only what is read matters."""

    def __init__(self, stories, **settings):
        self.api, self.settings, self.state = api_for("helpscout", world_of(stories)), settings, {}
        self.records = {stream.name: {} for stream in VENDOR.streams}

    def live_ids(self, stream, parent_id=None):
        return set()

    def latest(self, stream, ids):
        return {key: self.records[stream.name][key] for key in ids}

    def identified(self, stream, records):
        return list(filter(stream.id_of, records))

    def changed(self, stream, records):
        return [record for record in records if self.records[stream.name].get(record["id"]) != record]

    def sync(self):
        self.api.requests.clear()
        with serve(self.api) as block:
            settings = VENDOR.settings(**{**block, **self.settings})
            with closing(VENDOR.connect(settings)) as http:
                ctx = SyncContext(settings, http, self, self.state)
                for page in VENDOR.sync(ctx):
                    if isinstance(page, Page):
                        self.records[page.stream.name].update({record["id"]: record for record in page.records})
        return ctx

    def numbers(self):
        return {record["number"] for record in self.records["conversations"].values()}

    def on_call(self, path, count, act):
        """`act` runs before the call of that number to the path, and may return its answer."""

        def interfere(request):
            return act() if request.path == path and len(calls(self.api, path)) == count else None

        self.api.interfere = interfere


def calls(api, suffix):
    return [request for request in api.requests if request.path.endswith(suffix)]


def spread(count):
    return [story(n, opened=f"{9 + n // 60:02d}:{n % 60:02d}") for n in range(1, count + 1)]


def tied(count):
    return [story(n) for n in range(1, count + 1)]


def add_step(api, number, added):
    stories = api.world.stories
    api.world.stories = [replace(one, steps=(*one.steps, added)) if one.id == number else one for one in stories]


def live_numbers(desk):
    return {record["number"] for record in desk.live("conversations").values()}


def test_every_status_loads_though_the_default_is_active():
    statuses = ("open", "pending", "resolved", "resolved", "resolved")
    stories = [story(n, step("10:00", "status", value=status)) for n, status in enumerate(statuses, start=1)]
    desk = Memory([*stories, story(6, step("10:00", "spam"))])
    desk.sync()
    loaded = sorted(record["status"] for record in desk.records["conversations"].values())
    assert loaded == ["active", "closed", "closed", "closed", "pending", "spam"]


def test_long_histories_and_chats_are_read_to_their_end_and_others_cost_no_call():
    chat = story(2, *CHATTER[:4], channel="chat")
    desk = Memory([story(1, step("09:07", "message"), *CHATTER), chat, story(3)])
    desk.sync()
    threads = desk.records["threads"].values()
    assert len(threads) == 30 + 5 + 1
    assert [thread["createdAt"] for thread in threads if thread["type"] == "message"] == ["2026-03-03T09:07:00Z"]
    assert [request.query.get("page") for request in calls(desk.api, "/threads")] == [None, "2", None]


def test_threads_can_always_be_fetched():
    desk = Memory(spread(30), always_fetch_threads=True)
    desk.sync()
    assert len(calls(desk.api, "/threads")) == 30


@pytest.mark.parametrize("stories", [spread, tied])
@pytest.mark.parametrize("kind", ["message", "delete", "spam"])
def test_a_change_to_an_early_conversation_during_paging_skips_no_other(stories, kind):
    desk = Memory(stories(80))
    desk.on_call(LIST, 3, lambda: add_step(desk.api, 3, step("03-24 12:00", kind)))
    desk.sync()
    assert desk.numbers() == set(range(1, 81))


def test_an_edit_during_paging_arrives_with_the_next_run():
    desk = Memory(spread(60))
    desk.on_call(LIST, 2, lambda: add_step(desk.api, 3, step("03-24 12:00", "message")))
    desk.sync()
    desk.api.interfere, desk.api.world.now = lambda request: None, LATER
    desk.sync()
    assert len(desk.records["threads"]) == 61


def test_ties_that_span_many_pages_all_load():
    desk = Memory([story(n, opened="09:00" if n <= 10 else "10:00" if n <= 510 else "11:00") for n in range(1, 531)])
    desk.sync()
    assert len(desk.numbers()) == 530
    assert len(calls(desk.api, LIST)) <= 25


def test_paging_ends_whole_if_the_creation_filter_is_ignored():
    desk = Memory(spread(110))
    desk.api.interfere = lambda request: request.query.pop("query", None) and None
    desk.sync()
    assert (len(desk.numbers()), len(calls(desk.api, LIST))) == (110, 7)


def test_a_change_that_becomes_visible_after_a_run_is_in_the_next():
    desk = Memory([story(1, step("03-24 11:59:58", "message", visible_at=at("03-24 12:00:30")))])
    desk.sync()
    assert len(desk.records["threads"]) == 1
    desk.api.world.now += timedelta(hours=1)
    desk.sync()
    assert len(desk.records["threads"]) == 2


def test_a_backfill_resumes_and_its_watermark_is_when_it_first_began():
    desk = Memory(spread(100), max_attempts=1)
    desk.on_call(LIST, 3, lambda: Response(500))
    with pytest.raises(SourceError, match="500"):
        desk.sync()
    add_step(desk.api, 1, step("03-24 13:00", "message"))
    desk.api.interfere, desk.api.world.now = lambda request: None, LATER
    desk.sync()
    assert calls(desk.api, LIST)[0].query["query"] == "(createdAt:[2026-03-03T09:49:00Z TO *])"
    assert (len(desk.numbers()), desk.state["cursors"]["conversations"]["watermark"]) == (100, EARLIER.isoformat())
    desk.sync()
    assert len(desk.records["threads"]) == 101


def test_a_quiet_hour_costs_nine_calls():
    desk = Memory(spread(100))
    desk.sync()
    desk.api.world.now += timedelta(hours=1)
    assert desk.sync().http.calls == 9


def test_a_customers_new_organization_is_read_at_once():
    desk = Memory([story(1)])
    desk.sync()
    world = desk.api.world
    world.organizations[77] = Organization(77, "Newcomer")
    world.people[777] = Person(777, "New Customer", "new@newcomer.example", "customer", 77)
    world.stories.append(replace(story(2, opened="03-24 12:30", by=777), requester_id=777))
    world.now += timedelta(hours=1)
    desk.sync()
    assert desk.records["organizations"][77]["name"] == "Newcomer"


def test_an_expired_token_is_renewed_and_a_429_is_waited_out():
    desk = Memory(spread(60))
    desk.api.throttle_every = 5
    desk.on_call(LIST, 1, desk.api.tokens.clear)
    desk.sync()
    assert len(desk.numbers()) == 60
    assert len(calls(desk.api, "/token")) >= 2


def test_a_wrong_secret_names_the_settings():
    with pytest.raises(SourceError, match="client_id and client_secret"):
        Memory([], client_secret="wrong").sync()


@pytest.mark.parametrize(
    ("path", "answer", "message"),
    [
        (LIST, Response(403), "access to every inbox"),
        (LIST, Response(200, {}), "no 'conversations' list"),
        (LIST, Response(200, {"_embedded": {"conversations": []}, "_links": {"next": {"href": LIST}}}), "empty page"),
        ("/v2/mailboxes", Response(200, {"page": {"totalElements": 0}}), "no inbox"),
    ],
)
def test_a_refused_or_odd_answer_fails_and_leaves_no_watermark(path, answer, message):
    desk = Memory([story(1)])
    desk.on_call(path, 1, lambda: answer)
    with pytest.raises(SourceError, match=message):
        desk.sync()
    assert "watermark" not in desk.state.get("cursors", {}).get("conversations", {})


def test_an_endpoint_outside_the_plan_is_skipped_with_a_warning():
    desk = Memory([story(1)])
    desk.on_call("/v2/teams", 1, lambda: Response(403))
    (warning,) = desk.sync().warnings
    assert warning.startswith("Skipped teams")
    assert desk.records["organizations"]


def test_a_sweep_finds_deletions_merges_and_ratings_and_then_lands_nothing(extraction):
    stories = [
        story(1, step("09:30", "message"), step("03-25 10:00", "rate", CUSTOMER, True), channel="chat"),
        story(2, step("03-25 10:00", "delete"), step("04-09 10:00", "restore")),
        story(3, step("03-25 10:00", "merge", value=4)),
        story(4),
    ]
    desk = extraction("helpscout", world_of(stories))
    desk.sync()
    desk.api.world.now = LATER
    desk.sync(sweep=True)
    assert (live_numbers(desk), desk.state()["vendor_total"]) == ({1, 4}, 2)
    assert desk.live("redirects")["3000000003"]["location"].endswith("/3000000004")
    assert [thread["rating"] for thread in desk.live("threads").values() if "rating" in thread] == [
        {"rating": "great", "comments": "Thank you."}
    ]
    desk.api.world.now += timedelta(hours=1)
    assert not desk.sync(sweep=True).rows
    desk.api.world.now += timedelta(days=1)
    desk.sync()
    assert live_numbers(desk) == {1, 2, 4}


def test_an_inbox_whose_fields_fail_stops_nothing(extraction):
    desk = extraction("helpscout", world_of([story(1)]), max_attempts=1)
    desk.api.interfere = lambda request: Response(500) if request.path.endswith("/fields") else None
    assert "fields/700" in desk.sync().warnings[0]
    assert live_numbers(desk) == {1}
    desk.api.interfere = lambda request: None
    assert (desk.sync().warnings, len(desk.live("fields"))) == ((), 6)


def test_an_empty_list_or_a_lost_inbox_deletes_nothing(extraction):
    desk = extraction("helpscout", world_of([story(1), story(2)]))
    desk.sync()
    desk.api.world.stories = []
    assert "came back empty" in desk.sync(sweep=True).warnings[0]
    desk.api.world.stories = [story(1)]
    other = Response(200, {"_embedded": {"mailboxes": [{"id": 8}]}})
    desk.api.interfere = lambda request: other if request.path == "/v2/mailboxes" else None
    assert "inbox 700 can no longer be read" in desk.sync(sweep=True).warnings[-1]
    assert live_numbers(desk) == {1, 2}


def test_an_interrupted_sweep_resumes_and_asks_only_for_what_is_missing(extraction):
    desk = extraction("helpscout", world_of(spread(60)), max_attempts=1)
    desk.sync()
    add_step(desk.api, 2, step("03-24 11:00", "delete"))
    desk.api.interfere = lambda request: Response(500) if "query" in request.query else None
    desk.sync("failed", sweep=True)
    desk.api.interfere = lambda request: None
    desk.sync(sweep=True)
    assert live_numbers(desk) == set(range(1, 61)) - {2}
    assert [request.path for request in desk.api.requests if f"{LIST}/" in request.path] == [f"{LIST}/3000000002"]
    assert "sweep" not in desk.state()
