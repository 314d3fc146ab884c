import pytest

from tests.accounts import fixtures

CONFIDENCE = {
    "external_id": 1.0,
    "email_domain": 0.8,
    "name_fuzzy": 0.6,
    "manual": 0.5,
    "unresolved": 0.0,
    "ignored": 0.0,
}


@pytest.mark.parametrize("case", fixtures.CASES)
def test_each_kind_of_evidence_reaches_the_ticket(imported, case):
    *_, account, method = fixtures.CASES[case]
    ticket = imported.tickets[f"bridge_{fixtures.NUMBERS[case]}"]
    assert (ticket["account_pk"], ticket["account_match_method"]) == (account, method)
    assert ticket["account_match_confidence"] == CONFIDENCE[method]


def test_every_organization_and_requester_is_listed_resolved_or_not(imported):
    rows = imported.where("bridge_account_xref", source_name="bridge")
    assert sum(row["entity_type"] == "requester" for row in rows) == len(fixtures.CASES)
    assert sum(row["entity_type"] == "organization" for row in rows) == sum(
        bool(case[0]) for case in fixtures.CASES.values()
    )


@pytest.mark.parametrize(
    ("case", "reason", "account"),
    [
        ("similar name, not approved", "similar_name", fixtures.WEST),
        ("similar name, rejected", "unresolved", None),
        ("conflicting ids", "conflicting", None),
        ("free mail", "unresolved", None),
        ("ignored domain, unmatched organization", "unresolved", None),
    ],
)
def test_the_review_queue(imported, case, reason, account):
    row = imported.one("audit.account_review_queue", source_name="bridge", source_id=str(fixtures.NUMBERS[case]))
    assert (row["reason"], row["account_key"], row["ticket_count"]) == (reason, account, 1)


def test_ignored_tickets_leave_the_rate_and_are_counted_beside_it(imported):
    verdict = imported.one("audit.verdict", check_name="bridge_resolution", source_name="bridge")
    assert verdict["detail"] == "9 of 14 tickets have an account; 4 more ignored as not customers"
    assert verdict["value"] == pytest.approx(9 / 14)


def test_the_queue_has_the_addresses_of_requesters_who_are_not_ignored(imported):
    rows = imported.where("audit.account_review_queue", source_name="bridge", entity_type="requester")
    assert {row["email"] for row in rows} == {"a@gmail.com", "undone@gmail.com"}


def test_an_ignore_is_not_reported_as_naming_an_unknown_account(imported):
    verdict = imported.one("audit.verdict", check_name="unreadable_records", source_name=None)
    assert "unknown account" not in (verdict["detail"] or "")
