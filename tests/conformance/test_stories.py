"""One story, every vendor, the same numbers."""

import pytest

from tests.support import stories
from tests.support.conformance import TESTER
from tests.support.site import HELP_DESKS, VENDORS, pick
from tests.support.stories import EARLIER, LATER
from ticket_assets.extract.times import iso

every_desk = pytest.mark.parametrize("vendor", HELP_DESKS)
both_runs = pytest.mark.parametrize(("run", "now"), [("earlier", EARLIER), ("later", LATER)], ids=["first", "second"])


@every_desk
@both_runs
def test_exactly_the_live_tickets_are_published(conformance, vendor, run, now):
    oracle = conformance.oracle(vendor, now)
    published = {row["ticket_pk"] for row in getattr(conformance, run).where("fct_ticket", source_name=vendor)}
    assert published == {oracle.pk(story.id) for story in oracle.live()}


@every_desk
@both_runs
def test_measures_equal_the_oracle(conformance, vendor, run, now):
    oracle, tickets = conformance.oracle(vendor, now), getattr(conformance, run).tickets
    changed = {stories.OUTLIVES: stories.CLOSED_BY_A_MERGE} if (vendor, run) == ("intercom", "later") else {}
    wrong = [
        (story.id, column, tickets[oracle.pk(story.id)][column], right)
        for story in oracle.live()
        for column, right in (oracle.ticket(story) | changed.get(story.id, {})).items()
        if tickets[oracle.pk(story.id)][column] != right
    ]
    assert not wrong, f"{len(wrong)} wrong; (story, column, ours, right): {wrong[:8]}"


@every_desk
def test_what_a_ticket_was_about_equals_the_oracle(conformance, vendor):
    oracle = conformance.oracle(vendor)
    right = {oracle.pk(story.id): oracle.details(story) for story in oracle.live()}
    assert {pk: pick(conformance.later.tickets[pk], columns) for pk, columns in right.items()} == right


@every_desk
def test_each_message_is_published_once_as_masked_plain_text(conformance, vendor):
    oracle = conformance.oracle(vendor)
    for story in oracle.live():
        pk = oracle.pk(story.id)
        for kind, event_type in (("message", "comment_public"), ("note", "comment_private")):
            events = [event for event in conformance.later.events(pk, event_type) if event["original_ticket_pk"] == pk]
            texts = [
                step.value.replace("+1 202-555-0143", "[phone]").replace("it@corp.example", "[email]")
                for step in oracle.steps(story, kind)
            ]
            # A vendor may keep the messages of a merged ticket only on its survivor, or note the merge on both.
            losers = [other for other in oracle.stories.values() if oracle.steps(other, "merge")]
            if "merges" in oracle.lacks or not any(story is oracle.survivor(other) for other in losers):
                assert sorted(event["body_text"] for event in events) == sorted(texts), story.id


@every_desk
def test_tickets_resolve_to_their_requesters_accounts(conformance, vendor):
    oracle = conformance.oracle(vendor)
    for story in oracle.live():
        account = oracle.account(story)
        assert conformance.later.tickets[oracle.pk(story.id)]["account_pk"] == (account and account.id), story.id


@every_desk
def test_an_excluded_ticket_is_in_no_mart_but_the_bridge(conformance, vendor):
    oracle, marts = conformance.oracle(vendor), conformance.later
    stories = [each for each in oracle.stories.values() if oracle.is_excluded(each) and not oracle.is_deleted(each)]
    assert len({story.requester_id for story in stories}) > 1
    for story in stories:
        row = marts.one("bridge_ticket_xref", source_name=vendor, external_id=oracle.api.external_id(story.id))
        assert (row["disposition"], row["ticket_pk"]) == ("excluded", None)
    keys = {oracle.pk(story.id) for story in stories}
    for table, rows in marts.tables.items():
        assert not [row for row in rows if {row.get("ticket_pk"), row.get("original_ticket_pk")} & keys], table
    listed = marts.where("bridge_account_xref", source_name=vendor, entity_type="requester")
    testers = {row["external_id"] for row in marts.where("dim_user", email=oracle.world.people[TESTER].email.lower())}
    assert testers
    assert listed
    assert not testers & {row["source_id"] for row in listed}


@every_desk
@pytest.mark.parametrize(
    ("story", "run", "expected"),
    [
        (stories.NOTE_THEN_REPLY, "earlier", {"first_response_at_utc": None}),
        (stories.NOTE_THEN_REPLY, "later", {"first_response_minutes_calendar": 240}),
        (stories.FORMER_AGENT, "later", {"first_response_minutes_calendar": 30}),
        (stories.REOPENED, "later", {"resolved_at_utc": None, "total_resolution_minutes_calendar": None}),
        (stories.NO_REPLY, "later", {"is_one_touch": True, "first_response_minutes_calendar": None}),
        (stories.BOT_FIRST, "later", {"first_response_minutes_calendar": 10, "total_resolution_minutes_calendar": 120}),
        # Friday 16:00 to Monday 10:00 in Berlin, over the change to summer time.
        (stories.LATE_SOLVE, "later", {"total_resolution_minutes_business": 120}),
        (stories.SURVIVOR, "later", {"first_response_minutes_calendar": 45, "agent_reply_count": 1}),
        (stories.LATE_VISIBLE, "later", {"first_response_minutes_calendar": 60}),
        (stories.COLLEAGUE_FIRST, "later", {"first_response_minutes_calendar": 50}),
        (stories.LONG_THREAD, "later", {"first_response_minutes_calendar": 7}),
    ],
)
def test_answers_worked_by_hand(conformance, vendor, story, run, expected):
    ticket = getattr(conformance, run).tickets[conformance.oracle(vendor).pk(story)]
    assert pick(ticket, expected) == expected


@every_desk
def test_a_reopen_is_counted_or_unknown(conformance, vendor):
    oracle = conformance.oracle(vendor)
    reopens = conformance.later.tickets[oracle.pk(stories.REOPENED)]["reopen_count"]
    assert reopens == (None if "status_history" in oracle.lacks else 1)


@every_desk
def test_a_merged_ticket_points_to_its_survivor(conformance, vendor):
    oracle, marts = conformance.oracle(vendor), conformance.later
    loser = marts.one("bridge_ticket_xref", source_name=vendor, external_id=oracle.api.external_id(stories.LOSER))
    if "merges" in oracle.lacks:
        assert loser["disposition"] == "live"
    else:
        assert (loser["disposition"], loser["ticket_pk"]) == ("merged", oracle.pk(stories.SURVIVOR))
        assert len(marts.events(oracle.pk(stories.SURVIVOR), "merge")) == 1


@every_desk
def test_a_merged_ticket_that_the_vendor_keeps_outlives_its_deleted_survivor(conformance, vendor):
    key = conformance.oracle(vendor).api.external_id(stories.OUTLIVES)
    loser = conformance.later.one("bridge_ticket_xref", source_name=vendor, external_id=key)
    # Jira has no merges, and Front keeps the survivor in its trash.
    expected = {"sfdc": "deleted", "hubspot": "deleted", "helpscout": "deleted", "front": "merged"}
    assert loser["disposition"] == expected.get(vendor, "live")


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_second_run_adds_nothing(conformance, vendor):
    result = conformance.repeated[vendor]
    assert (result.status, dict(result.rows)) == ("completed", {})


@pytest.mark.slow
def test_the_incremental_result_equals_a_full_rebuild(conformance):
    conformance.site.run("--no-extract", "--full-refresh", "--as-of", iso(LATER))
    assert conformance.site.snapshot().comparable() == conformance.later.comparable()


@every_desk
def test_every_difference_from_the_vendors_own_figures_has_a_named_reason(conformance, vendor):
    assert conformance.later.where("audit.vendor_reconciliation", source_name=vendor, reason="unexplained") == []


def test_watermarks_totals_and_records_are_sound(conformance):
    failed = conformance.later.where("audit.verdict", status="failed")
    sound = ("watermark", "vendor_reconciliation", "unreadable_records")
    assert [row for row in failed if row["check_name"] in sound] == []
