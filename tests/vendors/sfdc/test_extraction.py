"""Most of these drive the extractor over HTTP and keep its records in memory, since a landed sync takes seconds."""

import json
import re
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest
import requests
from simple_salesforce import Salesforce, SalesforceMalformedRequest

from tests.support.stories import EARLIER, OPEN, at, step, story, world_of
from ticket_assets.errors import InputError, SourceError
from ticket_assets.extract.children import UNREAD
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import Gone
from ticket_assets.extract.times import utc_now
from ticket_assets.landing.importer import import_files
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.sfdc.org import refused
from ticket_assets.sandbox.sfdc.setup import sf_id
from ticket_assets.sandbox.world import CustomField
from ticket_assets.vendors.sfdc import VENDOR, streams
from ticket_assets.vendors.sfdc.client import Org
from ticket_assets.warehouse.client import Warehouse


class Memory:
    def __init__(self, run):
        self.api, self.block = run.api, run.block
        self.records, self.state, self.warnings = defaultdict(dict), {}, []

    def live_ids(self, stream, parent_id=None):
        live = {key: record for key, record in self.records[stream.name].items() if not record.get("IsDeleted")}
        return {key for key, record in live.items() if parent_id in (None, stream.parent_of(record))}

    def identified(self, stream, records):
        return records

    def latest(self, stream, ids):
        return {key: self.records[stream.name][key] for key in ids}

    def cases(self):
        return {int(key[3:15]) for key in self.live_ids(streams.CASES.stream)}

    def sync(self, stop_after=None, **options):
        """Returns how many records changed, by stream. `stop_after` counts pages of cases."""
        settings, changed = VENDOR.settings(**self.block), Counter()
        self.api.requests.clear()
        self.warnings, pages = [], 0
        with closing(VENDOR.connect(settings)) as http:
            for item in VENDOR.sync(SyncContext(settings, http, self, self.state, warnings=self.warnings, **options)):
                kept = self.records[item.stream.name]
                records = [kept[key] | {"IsDeleted": True} for key in item.ids] if type(item) is Gone else item.records
                changed[item.stream.name] += sum(kept.get(item.stream.id_of(r)) != r for r in records)
                kept.update({item.stream.id_of(record): record for record in records})
                pages += item.stream is streams.CASES.stream
                if pages == stop_after:
                    break
        return +changed


@pytest.fixture
def org(extraction):
    def start(stories, page_size=100, **settings):
        memory = Memory(extraction("sfdc", world_of(stories), **settings))
        memory.api.page_size = page_size
        return memory

    return start


def tied(count):
    return [story(number) for number in range(1, count + 1)]


def case_id(number):
    return sf_id("500", number)


def asks_for(request, sobject):
    return f" FROM {sobject} " in request.query.get("q", "")


def is_later_page(request):
    return "/query/" in request.path


def edited(when):
    return {"Subject": "Edited", "LastModifiedDate": when, "SystemModstamp": when}


def test_a_run_that_stops_between_tied_cases_resumes_without_duplicates(extraction):
    run = extraction("sfdc", world_of(tied(3)))
    run.api.page_size = 2
    run.api.interfere = lambda request: Response(500) if is_later_page(request) else None
    run.sync("failed")
    assert len(run.rows("cases")) == 2
    run.api.page_size, run.api.interfere = 100, lambda request: None
    run.sync()
    assert [row["id"] for row in run.rows("cases")] == [case_id(number) for number in (1, 2, 3)]
    assert run.state()["cursors"]["cases"]["watermark"] == at("09:00").isoformat()


def test_thousands_of_cases_share_a_second(org):
    run = org(tied(2050), page_size=2000)
    run.sync()
    assert len(run.cases()) == len(run.records["email_messages"]) == 2050


def test_edits_during_paging_skip_nothing_and_arrive_by_the_next_run(org):
    run = org(tied(6), page_size=2)

    def edit(request):
        if is_later_page(request) and not run.api.edits:
            run.api.world.now += timedelta(hours=2)
            run.api.edits = {case_id(1): edited(at("03-24 12:01")), case_id(4): edited(at("03-24 13:59"))}

    run.api.interfere = edit
    run.sync()
    assert run.cases() == {1, 2, 3, 4, 5, 6}
    run.api.page_size = 100
    assert run.sync() == {"cases": 1}
    assert run.records["cases"][case_id(1)]["Subject"] == "Edited"


def test_a_resumed_backfill_goes_on_from_its_place_and_then_catches_up(org):
    run = org(tied(6), page_size=2)
    run.sync(stop_after=2)
    run.api.page_size, run.api.edits = 100, {case_id(1): edited(EARLIER)}
    run.sync()
    first = next(request for request in run.api.requests if asks_for(request, "Case"))
    assert f"Id > '{case_id(2)}'" in first.query["q"]
    assert run.cases() == {1, 2, 3, 4, 5, 6}
    assert run.records["cases"][case_id(1)]["Subject"] == "Edited"


def test_a_change_that_shows_after_a_later_one_is_read(org):
    late = step("03-24 11:59:58", "status", value="open", visible_at=at("03-24 12:00:30"))
    run = org([story(1, late), story(2, step("03-24 11:59:59", "status", value="open"))])
    run.sync()
    run.api.world.now += timedelta(hours=1)
    assert run.sync() == {"cases": 1, "case_history": 1, "case_milestones": 1}
    assert run.records["cases"][case_id(1)]["Status"] == "Working"


def test_the_sweep_loads_a_backdated_case_with_its_history(org):
    steps = story(2, OPEN, step("09:30", "message"), step("09:40", "note")).steps
    migrated = [replace(s, at=s.at.replace(year=2025), visible_at=at("03-24 13:00")) for s in steps]
    run = org([story(1, step("09:10", "note")), replace(story(2), steps=tuple(migrated))])
    run.sync(sweep=True)
    run.api.world.now += timedelta(hours=2)
    assert run.sync() == {}
    loaded = {"cases": 1, "email_messages": 2, "case_comments": 1, "case_history": 2, "case_milestones": 2}
    assert run.sync(sweep=True) == loaded
    assert run.records["cases"][case_id(2)]["LastModifiedDate"] == "2025-03-03T09:01:00.000+0000"
    assert run.state["vendor_total"] == 2


def test_the_sweep_finds_silent_changes_and_lands_nothing_else(org):
    silent = step("03-24 13:00", "priority", value="high", is_silent=True)
    run = org([story(1, step("09:05", "message"), silent), story(2, opened="03-20 09:00")])
    run.sync(sweep=True)
    run.api.world.now += timedelta(hours=2)
    run.api.edits = {case_id(2): {"SystemModstamp": run.api.world.now}}
    assert "cases" not in run.sync()
    assert run.sync(sweep=True) == {"cases": 1}
    assert run.records["cases"][case_id(1)]["Priority"] == "High"


def test_a_case_from_before_the_start_date_comes_whole_once_it_changes(org):
    old = story(1, step("09:30", "message"), step("03-24 13:00", "status", value="open"))
    run = org([old, story(2)], start_date=date(2026, 3, 10))
    run.sync(sweep=True)
    assert run.cases() == set()
    run.api.world.now += timedelta(hours=2)
    run.sync(sweep=True)
    assert (run.cases(), len(run.live_ids(streams.EMAILS.stream)), len(run.records["case_history"])) == ({1}, 2, 2)


def test_deletions_merges_restores_and_an_emptied_recycle_bin(org):
    gone, back = step("03-24 13:00", "delete"), step("03-25 13:00", "restore")
    merged, purged = step("03-24 13:00", "merge", value=4), step("03-26 09:00", "delete")
    run = org(
        [
            story(1, gone, back),
            story(2, merged),
            story(3, purged),
            story(4, step("04-20 09:00", "status", value="open")),
        ]
    )
    run.sync()
    run.api.world.now = at("03-24 14:00")
    run.sync()
    assert (run.cases(), run.records["cases"][case_id(2)]["MasterRecordId"]) == ({3, 4}, case_id(4))
    run.api.world.now = at("04-21 09:00")
    run.sync()
    assert run.cases() == {1, 3, 4}
    run.sync(sweep=True)
    assert run.cases() == {1, 4}


@pytest.mark.parametrize(("total", "lost"), [(3, 3), (30, 20)])
def test_lost_access_deletes_nothing(org, total, lost):
    run = org(tied(total))
    run.sync()
    run.api.hidden = {case_id(number) for number in range(1, lost + 1)}
    assert run.sync(sweep=True) == {}
    assert f"{lost} Case records are no longer visible" in run.warnings[0]
    assert run.state["cursors"]["cases"]["watermark"] == at("09:00").isoformat()


def test_a_quiet_run_costs_the_same_whatever_the_history(org):
    run = org([*tied(250), story(999, opened="03-20 09:00")])
    run.sync()
    run.api.page_size = 110
    assert (run.sync(), len(run.api.requests), run.warnings) == ({}, 24, [])


def test_wide_field_lists_are_split_and_rejoined(org):
    run = org([replace(story(n), fields={1: "first", 1500: f"last {n}"}) for n in (1, 2, 3)])
    run.api.world.fields = {n: CustomField(n, f"Field {n}", "text") for n in range(1, 1501)}
    run.sync()
    found = run.records["cases"][case_id(3)]
    assert (found["Field_1__c"], found["Field_1500__c"], found["Subject"]) == ("first", "last 3", "Story 3")


def with_formulas(run, count):
    """Makes `count` custom fields, all of them formulas."""
    run.api.world.fields = {n: CustomField(n, f"Field {n}", "text") for n in range(1, count + 1)}
    for field in run.api.cached("tables", run.api.tables)["Case"].custom:
        field["calculated"] = True


def test_a_query_with_too_many_formulas_is_halved_once_for_all_its_pages(org):
    run = org([replace(story(n), fields={1: "first", 150: f"last {n}"}) for n in range(1, 8)], page_size=3)
    with_formulas(run, 150)
    run.sync()
    found = [(case["Field_1__c"], case["Field_150__c"], case["Subject"]) for case in run.records["cases"].values()]
    assert found == [("first", f"last {n}", f"Story {n}") for n in range(1, 8)]
    queries = [request.query["q"] for request in run.api.requests if asks_for(request, "Case")]
    too_many = [query.split()[1] for query in queries if query.count("__c") > 40]
    assert len(too_many) == len(set(too_many)) > 0


def test_a_field_that_is_too_complicated_alone_is_named(org):
    run = org(tied(1))
    run.api.interfere = lambda r: (
        refused(400, "QUERY_TOO_COMPLICATED") if "Field_1__c" in r.query.get("q", "") else None
    )
    with pytest.raises(SourceError, match="only Field_1__c too complicated"):
        run.sync()


def test_topics_are_read_within_their_limit_without_view_all_data(org):
    tagged = [story(n, *(step("09:10", "tag", value=f"topic {k}") for k in range(50))) for n in range(1, 24)]
    run = org(tagged, page_size=2000)
    run.api.granted = {"api", "API Enabled", "Read on Case", "Read on Contact", "Read on Account", "View All Profiles"}
    run.sync(sweep=True)
    assert (len(run.live_ids(streams.TOPIC_ASSIGNMENTS.stream)), run.warnings) == (1150, [])


def test_doctor_sends_the_text_of_a_syncs_queries(org):
    def sent():
        queries = {request.query.get("q", "") for request in run.api.requests}
        return {re.sub(r"\d{4}-[\d-]+T[\d:]+Z", "", query) for query in queries}

    run = org([story(1, opened="03-24 11:00")])
    with_formulas(run, 60)
    run.sync()
    by_a_sync = sent()
    run.api.requests.clear()
    run.api.edits = {case_id(1): edited(utc_now())}
    settings = VENDOR.settings(**run.block)
    with closing(VENDOR.connect(settings)) as http:
        probe = Probe(settings, http)
        VENDOR.check_access(probe)
    assert (by_a_sync - sent(), probe.findings) == (set(), [])


def test_one_unreadable_case_among_many_costs_few_calls_and_stalls_no_sweep(org):
    run = org(tied(64), max_attempts=1, retry_seconds=0)
    run.api.interfere = lambda request: Response(500) if run.api.reads_children_of(request, 40) else None
    run.sync()
    assert sum(asks_for(request, "EmailMessage") for request in run.api.requests) == 15
    run.sync(sweep=True)
    assert len(run.records["email_messages"]) == len(run.records["case_history"]) == 63
    assert run.live_ids(UNREAD) == {f"email_messages/{case_id(40)}", f"case_history/{case_id(40)}"}

    run.api.interfere = lambda request: None
    run.sync()
    assert (len(run.records["email_messages"]), run.live_ids(UNREAD)) == (64, set())


def test_a_used_up_quota_is_not_blamed_on_a_case(org):
    run = org(tied(2), max_attempts=1, retry_seconds=0)

    def trouble(request):
        if " IN (" in request.query.get("q", ""):
            return refused(403, "REQUEST_LIMIT_EXCEEDED")
        return Response(500) if run.api.reads_children_of(request, 1) else None

    run.api.interfere = trouble
    with pytest.raises(SourceError, match="API calls are used up"):
        run.sync()
    assert run.live_ids(UNREAD) == set()


def test_emails_may_be_absent_but_may_not_vanish(org):
    run = org(tied(1))
    run.api.hidden = {"EmailMessage"}
    run.sync()
    assert run.warnings[0].startswith("Skipped email_messages")
    run.api.hidden = set()
    run.sync()
    run.api.hidden = {"EmailMessage"}
    with pytest.raises(SourceError, match="NOT_FOUND for EmailMessage"):
        run.sync()


def test_a_token_that_is_not_for_the_rest_api_names_the_scope(org):
    run = org([])
    body = [{"message": "This session is not valid for use with the REST API", "errorCode": "INVALID_SESSION_ID"}]
    run.api.interfere = lambda request: Response(401, body) if request.method == "GET" else None
    with pytest.raises(SourceError, match="OAuth scope `api`"):
        run.sync()


def test_timeouts_lost_locators_and_expired_sessions_are_survived(org):
    run = org(tied(250))

    def trouble(request):
        if asks_for(request, "Case") and not request.query["q"].endswith("LIMIT 200"):
            return refused(400, "QUERY_TIMEOUT")
        if is_later_page(request) and run.api.token != "renewed":
            run.api.token = "renewed"
            run.api.locators.clear()
        return None

    run.api.interfere = trouble
    run.sync()
    assert len(run.cases()) == 250


def test_missing_features_fields_and_holiday_links_are_warned_of(org):
    run = org(tied(1), holidays={"Nights": "Yule"}, account_id_field="Nope__c")
    run.api.hidden = {"CaseMilestone", "MilestoneType", "Case.Type"}
    run.sync()
    assert run.cases() == {1}
    expected = ("Nope__c", "without Type", "Skipped case_milestones", "Skipped milestone_types", "'Nights'", "'Yule'")
    assert [part in warning for part, warning in zip(expected, run.warnings, strict=True)] == [True] * 6


@pytest.mark.parametrize(
    ("sobject", "response", "message"),
    [
        ("CaseHistory", refused(400, "INVALID_TYPE"), "Read on Case"),
        ("CaseMilestone", refused(403, "REQUEST_LIMIT_EXCEEDED"), "API calls are used up"),
        ("Case", refused(401, "INVALID_SESSION_ID"), "credentials were refused"),
        ("Case", refused(400, "QUERY_TIMEOUT"), "QUERY_TIMEOUT"),
        ("Case", Response(200, {}), "no 'records' list"),
        ("Case", Response(200, {"done": False, "records": []}), "no new nextRecordsUrl"),
    ],
)
def test_a_bad_answer_fails_the_sync_and_sets_no_watermark(org, sobject, response, message):
    run = org(tied(1))
    run.api.interfere = lambda request: response if asks_for(request, sobject) else None
    with pytest.raises(SourceError, match=message):
        run.sync()
    assert "watermark" not in list(run.state["cursors"].values())[-1]


def test_a_wrong_secret_is_named(org):
    with pytest.raises(SourceError, match="Check client_id and client_secret"):
        org([], client_secret="wrong").sync()


def test_the_last_of_the_daily_quota_is_left_to_others(org):
    run = org(tied(1))
    run.api.daily_calls, run.api.calls_used = 100, 90
    with pytest.raises(SourceError, match="95 of its 100"):
        run.sync()


def test_recorded_pages_errors_and_describe(org, samples):
    def recorded(name, status=200):
        return Response(status, json.loads((samples / "sfdc" / f"{name}.json").read_text()))

    run = org([])
    described = recorded("sobjects_Case_describe")
    faults = [recorded("error_expired_session", 401)]

    def replay(request):
        if request.path.endswith("/Case/describe"):
            return faults.pop() if faults else described
        return recorded("query_error_invalid_type", 400) if asks_for(request, "MilestoneType") else None

    run.api.interfere = replay
    run.sync()
    query = next(request.query["q"] for request in run.api.requests if asks_for(request, "Case"))
    assert set(query.split()[1].split(",")) <= {field["name"] for field in described.body["fields"]}
    assert [warning.partition(":")[0] for warning in run.warnings] == ["Skipped milestone_types"]

    first, last = recorded("query_first_page"), recorded("query_last_page")
    run.api.interfere = lambda request: last if request.path.endswith("/01gD") else first if request.query else None
    settings = VENDOR.settings(**run.block)
    with closing(VENDOR.connect(settings)) as http:
        pages = Org(http, settings)._answers(streams.CASES, "SELECT Text_Label FROM Whizbang")
        assert [page[0]["Text_Label"] for page in pages] == ["First Page", "Last Page"]


def test_another_object_is_not_imported_as_cases(extraction, tmp_path):
    saved = tmp_path / "contacts.json"
    saved.write_text(json.dumps({"records": [{"attributes": {"type": "Contact"}, "Id": sf_id("003", 1)}]}))
    settings = extraction("sfdc", world_of([])).site.settings
    with Warehouse(settings) as warehouse, pytest.raises(InputError, match="holds no cases"):
        import_files(warehouse, settings.source("sfdc"), "cases", [saved])


def test_simple_salesforce_reads_the_sandbox(org):
    api = org([*tied(4), story(5, step("03-20 10:00", "delete"))], page_size=2).api

    class PlainHttp(requests.Session):
        """The client always spells its URLs with https."""

        def request(self, method, url, **options):
            return super().request(method, url.replace("https://", "http://", 1), **options)

    with PlainHttp() as session:
        client = Salesforce(instance_url=api.base_url, session_id=api.token, version="62.0", session=session)
        soql = "SELECT Id, CaseNumber FROM Case ORDER BY Id"
        assert [case["CaseNumber"] for case in client.query_all(soql)["records"]] == [f"{n:08d}" for n in (1, 2, 3, 4)]
        assert client.query_all(soql, include_deleted=True)["totalSize"] == 5
        assert client.api_usage["api-usage"].total == api.daily_calls
        assert "Field_1__c" in [field["name"] for field in client.Case.describe()["fields"]]
        deleted = client.Case.deleted(EARLIER - timedelta(days=10), EARLIER)["deletedRecords"]
        assert [record["id"] for record in deleted] == [case_id(5)]
        with pytest.raises(SalesforceMalformedRequest, match="INVALID_FIELD"):
            client.query("SELECT EntitlementId FROM Case")
