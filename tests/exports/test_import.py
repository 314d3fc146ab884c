import json
import zipfile

import pytest

from tests.exports.samples import FRESHDESK, FRONT, SFDC, ZENDESK, ZONE
from tests.support.site import Site
from ticket_assets.build.field_columns import CustomField, lay_out
from ticket_assets.config.reporting import CustomFields
from ticket_assets.landing.exports import importer


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, {"sources": {name: {"connector": "import"} for name in ("zendesk", "sfdc", "front")}})


def give(site, text, source="zendesk", stream="export", zone=ZONE):
    (path := site.folder / "given.csv").write_text(text, encoding="utf-8")
    return site.cli("import", source, stream, path, "--time-zone", zone, "--date-order", "dmy")


def test_a_repeated_import_adds_nothing_and_an_older_row_is_left_out(site):
    assert "Landed 3 export rows, 3 custom fields" in give(site, ZENDESK).output
    assert "nothing new" in give(site, ZENDESK).output
    older = give(site, ZENDESK.replace("16:30,2026-03-16 10:05", "16:30,2026-03-15 10:05")).output
    assert ("1 records were older" in older, "nothing new" in older) == (True, True)


def test_importing_again_puts_a_wrong_zone_right(site):
    give(site, ZENDESK, zone="UTC")
    output = give(site, ZENDESK).output
    assert ("Landed 3 export rows" in output, "older" in output) == (True, False)
    latest = site.rows("select payload from raw_zendesk.export where id = '700001' order by _seq")[-1]
    assert json.loads(latest["payload"])["cells"]["created_at"][2] == "2026-03-13T15:30:00Z"


def test_rows_whose_tickets_the_api_has_are_counted_as_unused(site):
    give(site, json.dumps([{"id": 700002, "status": "open"}]), stream="tickets")
    assert "1 rows are not used" in give(site, ZENDESK).output


def test_a_row_is_used_if_it_is_newer_than_the_json_exports_ticket(site):
    # The rows of 700001 and 700002 were last updated in March and in July.
    ticket = {"status": "open", "comments": [], "updated_at": "2026-05-01T00:00:00Z"}
    give(site, "\n".join(json.dumps({"id": key, **ticket}) for key in (700001, 700002)))
    assert "1 rows are not used" in give(site, ZENDESK).output


def test_a_row_that_a_later_file_repeats_outlasts_a_file_from_between_the_two(site):
    for month, status in (("01", "Working"), ("03", "Working"), ("02", "Escalated")):
        rows = f"500Ab00000XyZ12,1,15/01/2026 09:00,{status}\n500Ab00000XyZ{month},2,20/{month}/2026 09:00,New\n"
        output = give(site, f"Case ID,Case Number,Date/Time Opened,Status\n{rows}", "sfdc").output
    assert "1 records were older" in output
    assert "Escalated" not in str(site.rows("select payload from raw_sfdc.export"))


def test_a_corrected_zone_replaces_messages_that_have_no_id(site):
    text = "".join(line.partition(",")[2] for line in FRONT.replace("10:00:05", "10:00:00").splitlines(keepends=True))
    give(site, text, "front", zone="UTC")
    give(site, text, "front")
    rows = site.rows("select id, payload from raw_front.export order by _seq")
    latest = {row["id"]: json.loads(row["payload"])["cells"]["created_at"][2][11:16] for row in rows}
    assert sorted(latest.values()) == ["09:00", "09:00", "09:00", "09:25", "10:00", "10:10", "10:15"]


def test_with_no_update_time_the_file_with_the_later_times_is_the_newer(site):
    give(site, SFDC, "sfdc")
    assert "1 records were older" in give(site, SFDC.replace('"13/07/2026 10:30"', '""'), "sfdc").output


def test_a_file_that_fails_after_some_loads_leaves_nothing(site, monkeypatch):
    monkeypatch.setattr(importer, "CHECKPOINT_BYTES", 1500)
    outcome = give(site, ZENDESK.replace("700003,Bo Marsh,360012345679", "700003,Bo Marsh,3.60012E+11"))
    assert (outcome.status, "row 4" in outcome.output) == (2, True)
    assert [row["status"] for row in site.rows("select status from raw_state.syncs")] == ["loading"]
    assert site.rows("select * from raw_zendesk.export") == []


@pytest.mark.parametrize(
    ("text", "stream", "message"),
    [
        (ZENDESK, "tickets", "is a CSV or Excel export from Zendesk, not saved responses of tickets"),
        (FRESHDESK, "export", "is an export from Freshdesk, not Zendesk"),
    ],
    ids=["stream", "vendor"],
)
def test_a_file_given_to_the_wrong_place_is_named_for_what_it_is(site, text, stream, message):
    outcome = give(site, text, stream=stream)
    assert (outcome.status, message in outcome.output) == (2, True), outcome.output


def test_a_zipped_json_export_lands_in_the_apis_streams_and_is_refused_as_one_of_them(site):
    ticket = {"id": 1, "status": "open", "requester": {"id": 5, "name": "Ada"}, "comments": [{"id": 9, "body": "Hi"}]}
    member, archive = site.folder / "export_2026_07_06_1_1", site.folder / "export.zip"
    member.write_text(json.dumps({"ticket": ticket}) + "\n")
    with zipfile.ZipFile(archive, "w") as packed:
        packed.write(member, member.name)
    for path in (member, archive):
        refused = site.cli("import", "zendesk", "tickets", path)
        assert (refused.status, "is a JSON export from Zendesk" in refused.output) == (2, True)
        assert f"ticket-assets import zendesk export {path}" in refused.output
    assert "1 users, 1 ticket_comments, 1 tickets" in site.cli("import", "zendesk", "export", archive).output


def test_dropped_bodies_never_land(tmp_path):
    site = Site(tmp_path, {"sources": {"front": {"connector": "import"}}, "personal_data": {"drop_bodies": True}})
    give(site, FRONT, "front")
    payloads = [json.loads(row["payload"]) for row in site.rows("select payload from raw_front.export")]
    assert [payload["cells"]["body"] for payload in payloads] == [["Extract", "[removed]"]] * 7
    comments = [payload["cells"].get("rating_comment") for payload in payloads]
    assert list(filter(None, comments)) == [["Survey comment", "[removed]"]]


def test_the_apis_field_takes_over_the_column_of_the_exported_field_with_its_title():
    field = CustomField("zendesk", "66", "Plan", "select", True, 1)
    layout = lay_out([field], {("zendesk", "plan"): "custom_plan"}, CustomFields(), published={"custom_plan"})
    assert layout.new_names == {field.key: "custom_plan"}
