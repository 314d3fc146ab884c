from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.stories import AGENT, CUSTOMER, EARLIER, LATER, at, step, story, world_of
from tests.vendors.freshdesk.memory import Memory
from ticket_assets.errors import SourceError
from ticket_assets.extract.children import UNREAD
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.world import Organization, Step, Story

LIST = "/api/v2/tickets"
OLD = EARLIER - timedelta(days=200)


def opened(number, instant, *steps):
    return Story(number, "Subject", CUSTOMER, (Step(instant, "message", CUSTOMER, "Help."), *steps))


def archived(number):
    return opened(number, OLD, Step(OLD, "message", AGENT, "Done."), Step(OLD, "status", AGENT, "closed"))


def bulk(seconds, **settings):
    """Ticket n was last updated `seconds[n - 1]` after 09:00."""
    start = at("09:00")
    stories = [opened(number, start + timedelta(seconds=second)) for number, second in enumerate(seconds, start=1)]
    return Memory(replace(world_of(stories), sla_minutes={}, fields={}), **settings)


def answer(api, path, response):
    api.interfere = lambda request: response if request.path.startswith(path) else None


def test_old_archived_spam_and_trashed_tickets_all_load_and_a_quiet_run_is_cheap(extraction):
    recent, old = (opened(days, EARLIER - timedelta(days=days)) for days in (5, 90))
    others = [archived(4), story(6, step("10:00", "spam")), story(7, step("10:00", "delete"))]
    desk = extraction("freshdesk", world_of([recent, old, *others]))
    desk.api.throttle_every = 7
    desk.sync()
    assert set(desk.live("tickets")) == {"4", "5", "6", "90"}
    assert [row["id"] for row in desk.rows("tickets") if row["is_deleted"]] == ["7"]
    assert [record["body_text"] for record in desk.live("conversations").values()] == ["Done."]
    desk.api.throttle_every = 0
    desk.api.world.now += timedelta(hours=1)
    quiet = desk.sync()
    assert (dict(quiet.rows), quiet.calls, quiet.warnings) == ({}, 21, ())


def test_a_refused_key_fails_and_changes_nothing(extraction):
    desk = extraction("freshdesk", world_of([story(1)]), api_key="wrong")
    assert "Check api_key" in desk.sync(expect="failed").error
    assert desk.state() == {}


@pytest.mark.slow
def test_more_tickets_than_300_pages_hold_with_ties_at_the_limit():
    desk = bulk([29_990 if 29_990 <= n <= 30_010 else n for n in range(1, 30_051)])
    desk.sync()
    assert len(desk.live()) == 30_050
    assert {request.query["page"] for request in desk.api.requests if request.path == LIST} == {"1"}


@pytest.mark.parametrize("inclusive", [True, False])
def test_a_bulk_edit_that_spans_pages(inclusive):
    desk = bulk([0] * 30 + [1] * 250 + [2] * 120 + [9])
    desk.api.bound_is_inclusive = inclusive
    desk.sync()
    assert len(desk.live()) == 401
    assert sum(request.path.endswith("/conversations") for request in desk.api.requests) == 401


def test_a_tie_longer_than_the_list_fails_loudly(monkeypatch):
    monkeypatch.setattr("ticket_assets.vendors.freshdesk.ticket_list._LAST_PAGE", 2)
    desk = bulk([0] * 250)
    desk.api.last_page = 2
    with pytest.raises(SourceError, match="More tickets were updated at 2026-03-03T09:00:00Z"):
        desk.sync()
    assert "watermark" not in desk.state["cursors"]["tickets"]
    desk.state["earliest_start"] = "1970-01-01T00:00:00+00:00"
    desk.settings = desk.settings.model_copy(update={"start_date": at("03-04 00:00").date()})  # as the message says
    desk.sync()
    assert "watermark" in desk.state["cursors"]["tickets"]


@pytest.mark.parametrize("request_number", [2, 3, 4])
@pytest.mark.parametrize(("seconds", "edited"), [(range(350), 50), ([0] * 350, 300)], ids=["apart", "tied"])
def test_an_edit_to_a_ticket_on_page_one_skips_no_other(seconds, edited, request_number):
    desk = bulk(seconds)
    world = desk.api.world

    def edit(request):
        if request.path == LIST and sum(seen.path == LIST for seen in desk.api.requests) == request_number:
            noted = story(edited, step("15:00", "note"))
            world.stories = [noted if other.id == edited else other for other in world.stories]

    desk.api.interfere = edit
    desk.sync()
    assert len(desk.live()) == 350
    assert len(desk.live("conversations")) == 1


@pytest.mark.parametrize("is_silent", [False, True], ids=["ticket updated", "ticket unchanged"])
def test_a_note_that_shows_only_after_the_run_is_in_the_next(is_silent):
    late = step("03-24 11:59:58", "note", visible_at=at("03-24 12:00:30"), is_silent=is_silent)
    desk = Memory(world_of([story(1, late, opened="03-24 11:59:50"), story(2, opened="03-24 12:00")]))
    desk.sync()
    assert not desk.live("conversations")
    desk.api.world.now += timedelta(hours=1)
    desk.sync()
    assert list(desk.live("conversations")) == [1001]


def test_a_backfill_that_is_stopped_again_and_again_loses_nothing():
    answered = [story(number, step("10:00", "message"), opened=f"09:{number:02d}") for number in (3, 4, 30, 31)]
    desk = Memory(world_of([*answered, *map(archived, (1, 2, 7, 8, 27, 33))]))
    runs = next(run for run in range(1, 60) if desk.sync(stop_after=4 + run // 2) is not None)
    assert runs > 5
    assert set(desk.live()) == {1, 2, 3, 4, 7, 8, 27, 30, 31, 33}
    assert {record["ticket_id"] for record in desk.live("conversations").values()} == set(desk.live())


def test_what_the_archive_search_leaves_out_is_reported():
    desk = Memory(world_of([story(1), story(100)]))
    (warning,) = desk.sync()
    assert "numbers 7 to 94 were not looked up" in warning


def test_a_forbidden_archive_is_reported_and_read_once_it_is_allowed():
    desk = Memory(world_of([archived(1), story(2)]))
    answer(desk.api, f"{LIST}/archived", Response(403))
    (warning,) = desk.sync()
    assert warning.startswith("Skipped archived tickets")
    desk.api.interfere = lambda request: None
    assert desk.sync() == []
    assert set(desk.live()) == {1, 2}


def test_the_sweep_finds_silent_changes_and_permanent_deletions():
    solved = story(1, step("03-25 09:00", "status", value="resolved", is_silent=True))
    noted = story(2, step("03-25 09:00", "note", is_silent=True))
    newest = story(6, opened="03-20 09:00")
    desk = Memory(world_of([solved, noted, story(3), story(4, step("09:30", "note")), archived(5), newest]))
    desk.sync()
    desk.api.world.now = LATER
    desk.api.world.stories = [solved, noted, story(4, step("09:30", "note", value="Redacted.")), archived(5), newest]
    desk.sync()
    assert (desk.live()[1]["status"], 3 in desk.live()) == (2, True)
    assert desk.sync(sweep=True, stop_after=5) is None
    desk.sync()
    assert {key: ticket["status"] for key, ticket in desk.live().items()} == {1: 4, 2: 2, 4: 2, 5: 5, 6: 2}
    bodies = {key: record["body_text"] for key, record in desk.live("conversations").items()}
    assert bodies == {2001: "Some text.", 4001: "Redacted.", 5001: "Done."}
    assert "sweep" not in desk.state


def test_sweeps_take_archived_tickets_in_turn_and_find_the_deleted_ones(monkeypatch):
    monkeypatch.setattr("ticket_assets.vendors.freshdesk.sweep.LOOK_UPS_A_SWEEP", 2)
    desk = Memory(world_of([*map(archived, (1, 2, 3)), story(4)]))
    desk.sync()
    desk.api.world.stories = [archived(2), story(4)]
    left = []
    for _ in range(3):
        desk.sync(sweep=True)
        left.append(set(desk.live()))
    assert left == [{2, 3, 4}, {2, 4}, {2, 4}]


def test_since_reads_the_conversations_of_unchanged_tickets_again():
    desk = Memory(world_of([story(1, step("03-25 09:00", "note", is_silent=True))]))
    desk.sync()
    desk.api.world.now = LATER
    desk.sync(since=at("08:00"))
    assert list(desk.live("conversations")) == [1001]


def test_empty_lists_delete_nothing():
    desk = Memory(world_of([story(1, step("09:30", "note"))]))
    desk.sync()
    answer(desk.api, f"{LIST}/1/conversations", Response(200, []))
    assert "were kept" in desk.sync(sweep=True)[0]
    desk.api.world.stories = []
    assert "all were kept" in desk.sync(sweep=True)[0]
    assert (list(desk.live()), list(desk.live("conversations"))) == ([1], [1001])


def test_a_deleted_note_goes_but_a_moved_one_and_a_restored_ticket_stay():
    loser = story(2, step("09:10", "message"), step("03-25 09:00", "merge", value=1))
    restored = story(3, step("10:00", "delete"), step("03-25 09:00", "restore"))
    survivor = story(1, step("09:20", "note"), step("09:30", "note"))
    desk = Memory(world_of([survivor, loser, restored]))
    desk.sync()
    assert set(desk.live()) == {1, 2}
    desk.api.world.now = LATER
    retagged = replace(loser, steps=(*loser.steps, step("03-26 09:00", "tag")))
    desk.api.world.stories = [replace(survivor, steps=survivor.steps[:2]), retagged, restored]
    desk.sync()
    assert set(desk.live()) == {1, 2, 3}
    assert {key: record["ticket_id"] for key, record in desk.live("conversations").items()} == {
        1001: 1,
        2001: 1,
        2002: 2,
    }


@pytest.mark.parametrize("bound", ["updated_since", "_updated_since"])
def test_a_new_contact_and_company_arrive_with_their_ticket(bound):
    desk = Memory(world_of([story(1, opened="03-24 12:30")]))
    world = desk.api.world
    desk.api.contacts_bound = bound
    desk.sync()
    world.now += timedelta(hours=1)
    world.organizations[99] = Organization(99, "New")
    world.people[CUSTOMER] = replace(world.people[CUSTOMER], organization_id=99, left_at=world.now)
    desk.sync()
    assert desk.live("contacts")[CUSTOMER]["company_id"] == desk.live("companies")[99]["id"]


@pytest.mark.parametrize(
    ("path", "body", "problem"),
    [
        ("/api/v2/agents/me", {"id": 1, "ticket_scope": 2}, "sees only some tickets"),
        ("/api/v2/agents/me", {}, "whose API key"),
        (LIST, {"require_login": True}, "is not a list"),
        (LIST, [{"id": n, "updated_at": f"2026-03-0{n}T00:00:00Z"} for n in (2, 1)], "order of update"),
    ],
)
def test_an_answer_that_could_hide_tickets_is_an_error(path, body, problem):
    desk = Memory(world_of([story(1)]))
    answer(desk.api, path, Response(200, body))
    with pytest.raises(SourceError, match=problem):
        desk.sync()
    assert not desk.live()


def test_a_list_of_names_is_a_warning_if_the_role_forbids_it_but_not_if_the_plan_lacks_it():
    desk = Memory(world_of([story(1)]))
    answer(desk.api, "/api/v2/products", Response(403, {"code": "require_feature"}))
    assert desk.sync() == []
    answer(desk.api, "/api/v2/products", Response(403, {"code": "access_denied"}))
    (warning,) = desk.sync()
    assert warning.startswith("Skipped products")


def test_only_a_ticket_with_a_parent_is_read_by_itself_and_a_failure_is_tried_again():
    desk = Memory(world_of([story(1), story(2, parent_id=1), story(3, opened="03-20 09:00")]))
    desk.api.interfere = lambda request: Response(403) if request.path == f"{LIST}/2" else None
    desk.sync()
    assert (set(desk.live()), desk.live_ids(UNREAD)) == ({1, 2, 3}, {"associations/2"})
    desk.api.interfere = lambda request: None
    desk.sync()
    assert desk.live("associations") == {2: {"id": 2, "associated_tickets_list": [1]}}
    assert desk.live_ids(UNREAD) == set()


def test_a_plan_without_surveys_is_a_warning():
    desk = Memory(world_of([story(1)]))
    answer(desk.api, "/api/v2/surveys", Response(403))
    (warning,) = desk.sync()
    assert warning.startswith("Skipped satisfaction ratings")


@pytest.mark.parametrize("bound", ["created_after", "created_since"])
def test_the_newer_surveys_are_read_to_their_end_and_an_unanswered_one_is_no_fault(bound):
    rated = [story(number, step("10:00", "rate", value=True)) for number in range(1, 131)]
    desk = Memory(world_of([*rated, story(131, step("03-25 09:00", "rate", value=False))]))
    desk.api.responses_bound = bound
    for now, count in ((EARLIER, 130), (LATER, 131)):
        desk.api.world.now = now
        assert desk.sync() == []
        assert len(desk.records["survey_responses"]) == count
    assert (len(desk.records["csat_surveys"]), desk.live("satisfaction_ratings")) == (2, {})


def test_an_account_needs_only_one_survey_system():
    older, newer = (Memory(world_of([story(1, step("10:00", "rate", value=True))])) for _ in range(2))
    older.api.has_newer_surveys = False
    answer(newer.api, "/api/v2/surveys", Response(403, {"code": "require_feature"}))
    assert older.sync() == newer.sync() == []
    assert (len(older.live("satisfaction_ratings")), len(newer.records["survey_responses"])) == (1, 1)


def test_conversations_that_are_not_found_are_unread_until_their_ticket_is_deleted():
    desk = Memory(world_of([story(1, step("03-25 09:00", "delete")), story(2, step("10:00", "spam")), story(3)]))
    desk.api.interfere = lambda request: (
        Response(404) if any(desk.api.reads_children_of(request, number) for number in (1, 2)) else None
    )
    desk.sync()
    assert desk.live_ids(UNREAD) == {"conversations/1"}
    desk.api.world.now = LATER
    desk.sync()
    assert desk.live_ids(UNREAD) == set()


def test_one_archived_ticket_that_fails_holds_back_no_other_and_is_tried_again(extraction):
    desk = extraction("freshdesk", world_of([*map(archived, (1, 2, 3)), story(4)]), max_attempts=1)
    answer(desk.api, f"{LIST}/archived/2", Response(500))
    assert "will be tried again: archived_tickets/2" in desk.sync().warnings[0]
    assert set(desk.live("tickets")) == {"1", "3", "4"}
    desk.api.interfere = lambda request: None
    assert desk.sync().warnings == ()
    assert set(desk.live("tickets")) == {"1", "2", "3", "4"}


def test_a_ticket_that_a_sweep_cannot_look_up_is_kept_and_stops_no_other_deletion(extraction):
    desk = extraction("freshdesk", world_of(map(story, (1, 2, 3))), max_attempts=1)
    desk.sync()
    desk.api.world.stories = [story(3)]
    desk.api.interfere = lambda request: Response(500) if request.path == f"{LIST}/1" else None
    assert "Skipped ticket 1 until the next sweep" in desk.sync(sweep=True).warnings[0]
    assert set(desk.live("tickets")) == {"1", "3"}


@pytest.mark.parametrize(("ending", "status"), [("satisfaction/surveys", 500), ("/responses", 400)])
def test_surveys_that_cannot_be_read_are_a_warning_and_are_tried_again(extraction, ending, status):
    desk = extraction("freshdesk", world_of([story(1, step("10:00", "rate", value=True))]), max_attempts=1)
    desk.api.interfere = lambda request: Response(status) if request.path.endswith(ending) else None
    assert "will be tried again" in desk.sync().warnings[0]
    desk.api.interfere = lambda request: None
    assert desk.sync().warnings == ()
    assert len(desk.live("survey_responses")) == 1


def test_an_archive_that_fails_for_every_number_ends_the_search(extraction):
    desk = extraction("freshdesk", world_of([*map(story, range(1, 31)), archived(32)]), max_attempts=1)
    answer(desk.api, f"{LIST}/archived", Response(500))
    assert "5 ticket numbers in a row" in desk.sync(expect="failed").error
    assert len({request.path for request in desk.api.requests if "/archived/" in request.path}) == 5
    desk.api.interfere = lambda request: None
    assert desk.sync().warnings == ()
    assert (len(desk.live("tickets")), desk.live("unread")) == (31, {})
