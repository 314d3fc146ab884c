from dataclasses import replace
from datetime import datetime, time, timedelta
from importlib import import_module

import pytest
from zenpy import Zenpy

from tests.support.stories import CUSTOMER, EARLIER, LATER, OPEN, at, step, story, world_of
from ticket_assets.privacy.stored.raw_cleanup import compact_raw
from ticket_assets.sandbox.api import Response
from ticket_assets.vendors.zendesk import endpoints
from ticket_assets.warehouse.client import Warehouse


def paths(run):
    return [request.path.removeprefix("/api/v2/") for request in run.api.requests]


def bulk_edited(count, together):
    """Tickets opened a second apart, then all solved within `together` seconds."""
    world = world_of([])
    for number in range(1, count + 1):
        solved = replace(
            step("15:00", "status", value="resolved"), at=at("15:00") + timedelta(seconds=number % together)
        )
        told = story(number, solved)
        world.stories.append(
            replace(told, steps=(replace(told.steps[0], at=at("09:00") + timedelta(seconds=number)), solved))
        )
    return replace(world, sla_minutes={})


@pytest.mark.slow
def test_tickets_and_events_that_share_a_second_all_load(extraction):
    run = extraction("zendesk", bulk_edited(2500, together=1))
    run.sync()
    assert len(run.live("tickets")) == 2500
    assert len(run.live("ticket_events")) < len(run.live("ticket_events") | run.live("ticket_audits")) == 5000


def test_a_quiet_run_costs_fourteen_calls_and_one_for_each_schedule(extraction):
    run = extraction("zendesk", world_of([story(1)]))
    run.sync()
    run.sync()
    holidays = [path for path in paths(run) if path.endswith("/holidays")]
    assert len(paths(run)) - len(holidays) == 14
    assert len(holidays) == len(run.live("schedules")) > 0


def test_an_export_that_gives_no_new_position_fails_loudly(extraction):
    run = extraction("zendesk", world_of([story(1)]))
    page = Response(200, {"ticket_events": [{"id": 1}], "end_of_stream": False, "end_time": None})
    run.api.interfere = lambda request: page if request.path.endswith("/ticket_events") else None
    assert "ticket_events export cannot advance" in run.sync(expect="failed").error


def test_a_time_export_pages_through_ties_that_fit_a_page(extraction):
    run = extraction("zendesk", bulk_edited(1200, together=20))
    run.sync()
    assert (len(run.live("tickets")), len(run.live("ticket_events"))) == (1200, 2400)


def test_a_system_update_and_a_late_change_arrive_on_the_next_run(extraction):
    silent = step("03-25 10:00", "status", None, "resolved", is_silent=True)
    late = step("03-24 11:57:58", "message", visible_at=EARLIER + timedelta(minutes=2))
    run = extraction("zendesk", world_of([story(1, silent), story(2, late), story(3, step("03-24 11:58:50", "note"))]))
    run.sync()
    run.api.world.now = LATER
    run.sync()
    assert run.live("tickets")["1"]["status"] == "solved"
    assert run.live("tickets")["1"]["updated_at"] == "2026-03-03T09:00:00Z"
    assert "2001" in run.live("ticket_events")


def test_a_backfill_resumes_after_a_failure_and_renews_its_token(extraction):
    run = extraction("zendesk", bulk_edited(1200, together=20), max_attempts=2)
    run.api.interfere = lambda request: Response(500) if "cursor" in request.query else None
    run.sync(expect="failed")
    assert len(run.live("tickets")) == 1000

    run.api.interfere = lambda request: run.api.tokens.clear() if len(run.api.requests) == 3 else None
    run.sync()
    assert "cursor" in run.api.requests[1].query
    assert paths(run).count("/oauth/tokens") == 2
    assert len(run.rows("tickets")) == 1200


def test_since_reads_again_without_moving_the_watermark_back(extraction):
    run = extraction("zendesk", world_of([story(1, step("03-20 10:00", "note"))]))
    run.sync()
    watermark = run.state()["cursors"]["tickets"]["watermark"]
    run.sync(since=at("01-01 00:00"))
    assert run.api.requests[1].query["start_time"] == str(int(at("01-01 00:00").timestamp()))
    assert run.state()["cursors"]["tickets"]["watermark"] == watermark


def test_since_still_holds_in_the_run_that_resumes_it(extraction):
    run = extraction("zendesk", world_of([story(1, step("03-20 10:00", "note"))]), max_attempts=1)
    run.sync()
    run.api.interfere = lambda request: Response(500) if request.path.endswith("/users/cursor") else None
    run.sync(since=at("01-01 00:00"), expect="failed")
    run.api.interfere = lambda request: None
    for rereads in (["ticket_metric_events"], []):
        run.sync()
        since = str(int(at("01-01 00:00").timestamp()))
        assert [r.path.rpartition("/")[2] for r in run.api.requests if r.query.get("start_time") == since] == rereads


def test_a_ticket_older_than_the_start_date_gets_its_whole_history(extraction):
    old = story(1, step("09:30", "message"), step("03-20 10:00", "note"))
    run = extraction("zendesk", world_of([old, story(2)]), start_date="2026-03-10")
    run.sync()
    assert (set(run.live("tickets")), set(run.live("ticket_audits"))) == ({"1"}, {"1000", "1001", "1002", "1999"})


def test_refused_exports_fall_back_on_the_lists(extraction):
    silent = step("03-25 10:00", "status", None, "resolved", is_silent=True)
    stories = [story(1, silent), story(2, OPEN, step("03-25 10:00", "delete")), story(3)]
    run = extraction(
        "zendesk", world_of(stories), client_id=None, email="admin@support-team.example", api_token="synthetic-secret"
    )
    run.api.allows_exports = False
    assert "archived tickets" in run.sync().warnings[0]
    run.api.world.now = LATER
    run.sync()
    assert {key: ticket["status"] for key, ticket in run.live("tickets").items()} == {"1": "solved", "3": "new"}
    assert [path for path in paths(run) if path.endswith("audits")] == ["tickets/1/audits"]


def test_a_redaction_makes_the_ticket_be_read_again(extraction):
    run = extraction("zendesk", world_of([story(1)]))
    run.sync()
    redaction = {
        "id": 5,
        "ticket_id": 1,
        "child_events": [{"event_type": "CommentRedactionEvent", "comment_id": 10000}],
    }
    page = Response(200, {"ticket_events": [redaction], "end_of_stream": True})
    run.api.interfere = lambda request: page if request.path.endswith("/ticket_events") else None
    run.sync()
    assert "1000" in run.live("ticket_audits")


def test_an_empty_update_is_read_again_only_if_a_person_made_it(extraction):
    made_private = step("03-25 10:00", "make_private")
    run = extraction("zendesk", world_of([story(1, made_private), story(2, opened="03-25 09:00")]))
    run.sync()
    run.api.world.now = LATER
    run.sync()
    applied = run.live("ticket_events")["2999"]
    assert (applied["child_events"], applied["updater_id"], applied["via"]) == ([], -1, "SLA")
    assert [path for path in paths(run) if path.endswith("audits")] == ["tickets/1/audits"]


def test_an_ai_agents_ticket_has_its_events_and_its_deletion_is_listed(extraction):
    told = story(1, step("10:00", "status", None, "resolved"), step("03-25 10:00", "delete"), has_ai_agent=True)
    run = extraction("zendesk", world_of([told]))
    run.sync()
    assert set(run.live("ticket_events")) == {"1000", "1001"}
    run.api.allows_exports, run.api.world.now = False, LATER
    assert "AI agents' tickets" in run.sync().warnings[0]
    assert run.live("tickets") == {}


@pytest.mark.parametrize("has_ai_agent", [True, False])
def test_events_that_were_read_without_ai_agents_are_caught_up_once(extraction, monkeypatch, has_ai_agent):
    stories = [story(1), story(2, opened="03-10 09:00", has_ai_agent=has_ai_agent), story(3, opened="03-20 09:00")]
    run = extraction("zendesk", world_of(stories), max_attempts=1)
    with monkeypatch.context() as earlier:
        earlier.delitem(endpoints.EVENT_EXPORT.params, "support_type_scope")
        earlier.setattr(import_module("ticket_assets.vendors.zendesk.sync"), "_go_back_for_ai_agents", lambda ctx: None)
        run.sync()
    assert ("2000" in run.live("ticket_events")) != has_ai_agent

    def starts():
        asked = (request.query for request in run.api.requests if "comment_events" in request.query.values())
        return [int(query["start_time"]) for query in asked]

    run.api.interfere = lambda request: Response(500) if "comment_events" in request.query.values() else None
    run.sync(expect="failed")
    run.api.interfere = lambda request: None
    run.sync()
    assert "2000" in run.live("ticket_events")
    assert starts() == [at("03-10 09:00" if has_ai_agent else "03-20 08:50").timestamp()]
    run.sync()
    assert starts() == [at("03-20 08:50").timestamp()]


def logged_messages(run):
    return [key for key in run.live("conversation_log") if not key.endswith("/_read")]


def test_a_transcript_is_read_when_its_ticket_changes_and_under_since(extraction):
    chats = [story(1, step("03-25 10:00", "message"), channel="chat"), story(2, channel="chat"), story(3)]
    run = extraction("zendesk", world_of(chats))

    def read(**options):
        run.sync(**options)
        return sorted(path.split("/")[1] for path in paths(run) if path.endswith("/conversation_log"))

    assert (read(), read()) == (["1", "2"], [])
    run.api.world.now = LATER
    assert (read(), read(since=at("01-01 00:00"))) == (["1"], ["1", "2"])
    assert len(logged_messages(run)) == 3


@pytest.mark.parametrize("status", [None, 403, 404, 500])
def test_a_logs_receipt_follows_its_ticket_only_when_the_log_is_read(extraction, status):
    """The ticket changes with no new message, so the receipt is all that there is to land."""
    chats = [story(1, step("03-25 10:00", "status", value="pending"), channel="chat"), story(2), story(3)]
    run = extraction("zendesk", world_of(chats), max_attempts=1)

    def is_current():
        read_for = datetime.fromisoformat(run.live("conversation_log")["1/_read"]["created_at"])
        return read_for.timestamp() == run.live("tickets")["1"]["generated_timestamp"]

    run.sync()
    assert is_current()
    run.api.world.now = LATER
    run.api.interfere = lambda request: Response(status) if status and request.path.endswith("_log") else None
    run.sync()
    assert is_current() == (status is None)
    run.api.interfere = lambda request: None
    run.sync()
    assert is_current() == (status in (None, 500))  # a failure is tried again


def test_a_sync_that_stops_within_a_page_reads_no_transcript_twice(extraction):
    run = extraction("zendesk", world_of([story(n, channel="chat") for n in (1, 2, 3)]), max_attempts=1)
    run.api.interfere = lambda request: Response(401) if request.path.endswith("/3/conversation_log") else None
    run.sync(expect="failed")
    run.api.interfere = lambda request: None
    run.sync()
    assert [path for path in paths(run) if path.endswith("_log")] == ["tickets/3/conversation_log"]
    assert len(run.live("tickets")) == len(logged_messages(run)) == 3


def test_a_forbidden_transcript_is_asked_for_once_and_a_failed_one_again(extraction):
    run = extraction("zendesk", world_of([story(n, channel="chat") for n in (1, 2, 3)]), max_attempts=1)
    run.api.interfere = lambda request: Response(403) if request.path.endswith("_log") else None
    assert run.sync().warnings[0].startswith("Skipped messaging transcripts")
    assert len([path for path in paths(run) if path.endswith("_log")]) == 1

    run.api.interfere = lambda request: Response(500) if request.path.endswith("/2/conversation_log") else None
    assert "transcripts/2" in run.sync(since=at("01-01 00:00")).warnings[0]
    run.api.interfere = lambda request: None
    run.sync()
    assert (len(logged_messages(run)), run.live("unread")) == (3, {})


def test_a_surveys_scale_is_read_once_even_for_responses_that_are_no_longer_listed(extraction):
    rated = [story(number, step("10:00", "rate", CUSTOMER, True)) for number in (2, 4)]
    run = extraction("zendesk", world_of(rated))
    run.api.interfere = lambda request: Response(404, {}) if "/surveys/" in request.path else None
    assert run.sync().warnings[0].startswith("Skipped a survey's rating scale")
    assert len(run.live("survey_responses")) == 2

    none = Response(200, {"survey_responses": []})
    run.api.interfere = lambda request: none if request.path.endswith("/survey_responses") else None
    run.sync()
    assert set(run.live("surveys")) == {"01SURVEY/3"}
    run.api.interfere = lambda request: None
    run.sync()
    assert not [path for path in paths(run) if "/surveys/" in path]


def test_one_schedules_holidays_stop_nothing(extraction):
    run = extraction("zendesk", world_of([story(1)]), max_attempts=1)
    run.sync()
    run.api.interfere = lambda request: Response(500) if request.path.endswith("/holidays") else None
    assert "holidays/1" in run.sync().warnings[0]
    assert len(run.live("holidays")) == 6


def test_a_deleted_holiday_is_removed_and_a_forbidden_list_is_only_a_warning(extraction):
    run = extraction("zendesk", world_of([story(1)]))
    run.sync()
    assert len(run.live("holidays")) == 6
    run.api.world.hours = replace(run.api.world.hours, holidays=())
    run.api.interfere = lambda request: Response(403) if "slas" in request.path else None
    assert run.sync().warnings[0].startswith("Skipped SLA policies")
    assert len(run.live("holidays")) == 6  # until a later run lacks them too
    run.sync()
    assert (len(run.live("holidays")), len(run.live("sla_policies"))) == (0, 1)


def test_compaction_keeps_the_hours_and_holidays_that_were_once_in_force(extraction):
    run = extraction("zendesk", world_of([story(1)]))
    run.sync()
    run.api.world.hours = replace(run.api.world.hours, holidays=(), closes=time(13))
    run.sync()
    run.sync()  # which confirms that the holidays are gone
    with Warehouse(run.site.settings) as warehouse:
        compact_raw(warehouse, run.site.settings)
    assert len({row["payload"] for row in run.rows("schedules")}) == 2
    assert [row["is_deleted"] for row in run.rows("holidays")] == [False] * 6 + [True] * 6


def test_a_gateway_timeout_lowers_the_page_size(extraction):
    run = extraction("zendesk", world_of([story(1)]), max_attempts=1)
    run.api.interfere = lambda request: Response(504) if request.query.get("per_page") == "1000" else None
    run.sync()
    assert set(run.live("tickets")) == {"1"}


def test_a_wrong_secret_is_named_and_not_shown(extraction):
    error = extraction("zendesk", world_of([]), client_secret="hunter2").sync(expect="failed").error
    assert "client_id and client_secret" in error
    assert "hunter2" not in error


@pytest.mark.filterwarnings("ignore")
def test_a_public_client_can_read_the_sandbox(extraction, monkeypatch):
    run = extraction("zendesk", world_of([story(number, OPEN) for number in range(1, 121)]))
    monkeypatch.setenv("ZENPY_FORCE_NETLOC", run.api.base_url.removeprefix("http://"))
    monkeypatch.setenv("ZENPY_FORCE_SCHEME", "http")
    client = Zenpy(subdomain="acme", email="admin@support-team.example", token="synthetic-secret")
    assert [ticket.id for ticket in client.tickets()] == list(range(1, 121))
    assert [event["type"] for event in list(client.tickets.audits(ticket=5))[1].events] == ["Change"]
