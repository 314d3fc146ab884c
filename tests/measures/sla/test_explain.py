import pytest

from tests.support.site import Site
from tests.vendors.zendesk import fixtures as zendesk


def explain(marts, ticket_pk):
    outcome = marts.site.cli("explain", ticket_pk)
    assert outcome.status == 0, outcome.output
    return outcome.output


def assert_in_order(text, *parts):
    rest = text
    for part in parts:
        assert part in rest, f"{part!r} is missing, or out of order, in:\n{text}"
        rest = rest.partition(part)[2]


@pytest.mark.parametrize(
    ("ticket_pk", "parts"),
    [
        (
            "sla_policy_exchange",
            [
                "[not a response: the opening message]",
                "[not a response: written by the requester or another customer]",
                '09:10:00  message from Agent (agent): "Text."  [FIRST RESPONSE]',
                "12:00:00  SLA breached: next_response",
                "10 calendar and 10 business minutes",
                "Tue 2026-11-03  09:00-09:10",
                "next_response: breached (a configured clock, policy standard)",
                "target 60, elapsed 120",
                "sla_breach: fired (next_response) at Tue 2026-11-03 12:00:00",
                "Unresolved: nothing matched",
            ],
        ),
        (
            "sla_policy_holiday",
            [
                "no human agent has replied",
                "Not resolved; 6,480 business minutes old",
                "Tue 2026-11-10  16:00-17:00\n    Thu 2026-11-12  09:00-17:00",
                "and 7 more open days",
                "Tue 2026-12-01  09:00-12:00",
                "Holiday, not counted: 2026-11-11",
            ],
        ),
        (
            "sla_policy_tiered",
            [
                "Who had it",
                "unassigned: Tue 2026-11-10 16:00:00 to Tue 2026-11-10 16:30:00 (30 calendar and 30 business minutes)",
                "Tier 2, ",
                "Waits for an answer",
                "(60 calendar and 60 business minutes), answered by Agent, with Tier 2",
                "3: since Fri 2026-11-13 09:00:00, not answered",
                ", when it breached",
            ],
        ),
        ("sla_bare_trial", ["Excluded. It matches rule 2 of sources.sla_bare.exclude", "tags: qa, test"]),
        ("sla_policy_by_account", ["a contract with its account", "policy key, which outranks"]),
        ("sla_policy_ignored", ["[not a response: a private note]"]),
        ("sla_policy_weekend", ["none: it was closed throughout"]),
        ("sla_policy_outbound", ["the clock has not started"]),
        ("sla_policy_outbound_answered", ["it starts the response clock", "[FIRST RESPONSE]"]),
        ("sla_policy_no_history", ["Unknown: the messages", "waits are unknown", "reassigned: cannot be judged"]),
        ("sla_policy_by_account", ["Key customer", "by email_domain with confidence 0.8", "sla-key.example"]),
        ("sla_policy_by_tag", ["policy '; drop table {{ x }}"]),
        ("sla_policy_moved_up", ["assigned team -> Tier 2", "teams: fired (tier 2)"]),
        (
            "sla_vendor_resumed",
            ["the vendor's clock requester_wait_time", "paused   Tue 2026-11-03 10:00:00 to Tue 2026-11-03 14:00:00"],
        ),
        (f"zendesk_{zendesk.RULE_REPLY}", ["[not a response: sent by a bot or a rule]"]),
        (
            f"zendesk_{zendesk.MESSAGING}",
            ["This is the vendor's own figure", "first_response_minutes_calendar: ours 3, the vendor's 3"],
        ),
    ],
)
def test_it_says_how_each_number_came_about(marts, ticket_pk, parts):
    text = explain(marts, ticket_pk)
    assert_in_order(text, *parts)
    assert "not published" not in text


def test_a_merged_ticket_is_explained_by_its_survivor(marts):
    text = explain(marts, "sla_policy_duplicate")
    assert_in_order(text, "sla_policy_original\n", "sla_policy_duplicate went into", "alters no measure", "merged into")


@pytest.mark.parametrize(
    ("ticket_pk", "message"),
    [
        ("x' or '1'='1", "No ticket has the key"),
        ("holiday", "Did you mean sla_policy_holiday?"),
        ("sla_vendor_deleted", "was deleted at the vendor"),
    ],
)
def test_a_ticket_that_is_not_live_is_an_input_error(marts, ticket_pk, message):
    outcome = marts.site.cli("explain", ticket_pk)
    assert (outcome.status, message in outcome.output) == (2, True), outcome.output


def test_before_any_run_it_says_to_run(tmp_path):
    outcome = Site(tmp_path, {"sources": {"zendesk": {"connector": "import"}}}).cli("explain", "zendesk_1")
    assert (outcome.status, "ticket-assets run" in outcome.output) == (2, True), outcome.output
