"""Brands, forms, parents, what comes with a rating, and messaging transcripts."""

import pytest

from tests.support.site import VENDORS, pick
from tests.support.stories import utc
from tests.vendors.zendesk.connectors import worked
from ticket_assets.sandbox.world import REASON

pytestmark = pytest.mark.skipif("zendesk" not in VENDORS, reason="needs zendesk")
MEASURES = ("first_response_minutes_calendar", "agent_reply_count")


def assert_details(marts, source):
    tickets = marts.where("fct_ticket", source_name=source)
    for ticket in tickets:
        number = int(ticket["external_id"])
        assert (ticket["brand"], ticket["form"]) == (
            ("Acme", "Acme Pro")[number % 2],
            ("Question", "Fault", "Billing")[number % 3],
        )
    assert {(t["csat_score"], t["csat_comment"], t["csat_reason"]) for t in tickets} == {
        (None, None, None),
        (1, "Thank you.", None),
        (0, "I had to ask twice.", REASON),
    }


def test_the_api_gives_brands_forms_and_the_words_of_ratings(conformance):
    assert_details(conformance.later, "zendesk")


def test_airbyte_gives_them_too(imported):
    assert_details(imported, "zendesk_airbyte")


def test_a_survey_gives_its_first_free_text_and_the_label_of_its_reason(imported):
    expected = {"csat_raw": "4", "csat_comment": "Call [phone]", "csat_reason": "Slow"}
    assert pick(imported.tickets["zendesk_rated_four"], expected) == expected


def test_a_parent_is_the_problem_or_else_the_ticket_followed_up(imported):
    names = ("incident", "follow_up", "both", "merged_into")
    parents = [imported.tickets[f"zendesk_linked_{name}"]["parent_ticket_pk"] for name in names]
    assert parents == ["zendesk_linked_problem", "zendesk_linked_closed", "zendesk_linked_problem", None]


def test_fivetran_gives_both_kinds_of_parent(imported):
    parents = [imported.tickets[f"zendesk_late_{n}"]["parent_ticket_pk"] for n in (worked.LIVE_CHAT, worked.SURVEYED)]
    assert parents == [f"zendesk_late_{worked.RATED}", f"zendesk_late_{worked.RESCHEDULED}"]


@pytest.mark.parametrize(
    ("source", "key"), [("zendesk_linked", "side"), ("zendesk_late", str(worked.SIDE)), ("zendesk_linked", "900")]
)
def test_a_side_conversations_ticket_is_internal_by_the_api_fivetran_and_an_export(imported, source, key):
    assert imported.one("bridge_ticket_xref", source_name=source, external_id=key)["disposition"] == "internal"
    assert f"{source}_{key}" not in imported.tickets


def test_a_side_conversations_ticket_that_is_counted_has_its_parent(imported):
    assert imported.tickets["zendesk_sides_side"]["parent_ticket_pk"] == "zendesk_sides_problem"


@pytest.mark.parametrize(
    ("ticket_pk", "expected"),
    [
        ("zendesk_linked_closed", (True, None)),
        ("zendesk_linked_problem", (False, None)),
        ("zendesk_linked_incident", (None, None)),
        ("zendesk_linked_follow_up", (True, None)),  # only an event tells of the newer survey
        ("zendesk_linked_both", (True, "good")),  # the rating was saved apart, and the ticket is offered again
        (f"zendesk_late_{worked.RATED}", (True, "bad")),
        (f"zendesk_late_{worked.RESCHEDULED}", (True, None)),
        (f"zendesk_late_{worked.LIVE_CHAT}", (False, None)),
        (f"zendesk_late_{worked.LATE}", (None, None)),
        ("zendesk_linked_901", (True, None)),
        ("zendesk_linked_902", (False, None)),
        ("zendesk_linked_903", (True, "bad")),
    ],
)
def test_an_offer_of_a_rating_is_told_and_is_no_rating(imported, ticket_pk, expected):
    ticket = imported.tickets[ticket_pk]
    assert (ticket["is_csat_offered"], ticket["csat_raw"]) == expected
    assert (ticket["csat_score"] is None) == (ticket["csat_raw"] is None)


def test_a_transcript_is_timed_from_the_tickets_creation_to_the_first_person(imported):
    ticket = imported.tickets["zendesk_bots_logged"]
    assert tuple(ticket[name] for name in MEASURES) == (7, 2)
    assert ticket["first_response_at_utc"] == utc("2026-11-03 09:07:10")
    events = imported.events("zendesk_bots_logged", "comment_public")
    assert [(event["body_text"], event["actor_is_bot"]) for event in events] == [
        ("Hello!", True),
        ("A person, please.", False),
        ("One moment.", True),
        ("Here I am.", False),
        (None, False),
        ("The whole transcript.", True),
    ]


def test_a_transcript_that_lacks_the_reply_which_zendesk_timed_is_not_relied_on(imported):
    assert tuple(imported.tickets["zendesk_bots_short"][name] for name in MEASURES) == (4, 3)


@pytest.mark.parametrize(
    ("name", "expected"), [("current", (7, 1)), ("outdated", (6, 3)), ("changed_since_import", (6, 3))]
)
def test_a_log_counts_only_if_it_was_read_for_the_tickets_present_version(imported, name, expected):
    assert tuple(imported.tickets[f"zendesk_logs_{name}"][measure] for measure in MEASURES) == expected


@pytest.mark.parametrize(("name", "expected"), [("live_chat", (7, 1)), ("answered_early", (6, 3))])
def test_a_live_chat_that_was_answered_before_its_ticket_has_zendesks_own_figures(imported, name, expected):
    assert tuple(imported.tickets[f"zendesk_logs_{name}"][measure] for measure in MEASURES) == expected


@pytest.mark.parametrize(("name", "expected"), [("chat_ended", (5, 2)), ("chat_under_way", (6, 1))])
def test_airbytes_copy_of_a_chat_counts_only_if_it_was_read_after_the_chat(imported, name, expected):
    """The history has replies after 5 and 8 minutes. Zendesk's own figures are one reply, after 6."""
    assert tuple(imported.tickets[f"zendesk_gaps_{name}"][measure] for measure in MEASURES) == expected


@pytest.mark.parametrize("ticket_pk", ["zendesk_gaps_chat_ended", f"zendesk_late_{worked.MESSAGING}"])
def test_both_connectors_take_the_same_messages_of_a_chat_for_a_bots(imported, ticket_pk):
    """In each, a trigger writes at 09:01, Zendesk's bot under an agent's id at 09:02, and nobody at 09:04."""
    events = [event for event in imported.events(ticket_pk, "comment_public") if event["occurred_at_utc"].hour == 9]
    is_bot = {event["occurred_at_utc"].minute: event["actor_is_bot"] for event in events}
    assert [is_bot[minute] for minute in (0, 1, 2, 4)] == [False, True, True, True]
