"""A first publication is held, a steward decides, and the next run, an incremental one, publishes."""

import csv
import io
from types import SimpleNamespace

import pytest

from tests.defs.desk import land, small_desk
from tests.vendors.zendesk.builders import ticket

pytestmark = pytest.mark.slow
ADDRESSES = {112: "ada@gmail.com", 113: "bo@gmail.com", 114: "cy@eu.kites.example", 115: "di@yahoo.com"}


@pytest.fixture(scope="module")
def steward(tmp_path_factory):
    """Tickets 1 to 10 have an account, 11 is of organization 2, and 112 to 115 are their requesters'."""
    site = small_desk(tmp_path_factory.mktemp("reviewing"))
    land(site, "tickets", [ticket(number, requester_id=number, organization_id=None) for number in ADDRESSES])
    land(site, "users", [{"id": number, "role": "end-user", "email": email} for number, email in ADDRESSES.items()])
    (site.folder / "account_decisions.csv").write_text(
        "source_name,entity_type,source_id,account_key,decision,reviewed_by,reviewed_at\ndesk,requester,115,,ignore,,\n"
    )

    def review(*arguments):
        outcome = site.cli("review", *arguments)
        assert outcome.status == 0, outcome.output
        return outcome.output

    def waiting():
        return {row["source_id"]: row["email"] for row in csv.DictReader(io.StringIO(review("list", "--csv")))}

    held = site.run(expect=3).output
    found = {text: review("search", text) for text in ("wind", "West Wynd Kites", "nobody")}
    listed, at_first = review("list"), waiting()
    review("ignore", "desk", "@GMail.com")
    review("link", "desk", "kites.example", "WEST")
    after_domains = waiting()
    (site.folder / "filled.csv").write_text(review("list", "--csv").replace("\n,", "\nIgnore,"))
    review("apply", site.folder / "filled.csv")
    review("link", "desk", "113", "EAST")
    review("ignore", "desk", "115", "--undo")
    at_last = waiting()
    published = site.run().output
    return SimpleNamespace(**locals(), tables=site.snapshot())


def words(output):
    return " ".join(output.split())


def test_accounts_are_found_while_the_first_publication_is_held(steward):
    assert "(10 of 14; 1 more ignored as not customers)" in words(steward.held)
    assert [("WEST" in said, "NORTH" in said) for said in steward.found.values()] == [
        *((True, False), (True, False), (False, False))
    ]


def test_the_queue_shows_addresses_and_hides_what_is_decided_with_no_run(steward):
    assert steward.at_first == {"2": "", **{str(number): ADDRESSES[number] for number in (112, 113, 114)}}
    assert "ada@gmail.com" in steward.listed
    assert (steward.after_domains, steward.at_last) == ({"2": ""}, {})


def test_each_decision_reaches_its_tickets_in_an_incremental_run(steward):
    tickets = (steward.tables.tickets[f"desk_{number}"] for number in (11, *ADDRESSES))
    assert [(each["account_match_method"], each["account_pk"]) for each in tickets] == [
        *(("ignored", None), ("ignored", None), ("manual", "EAST"), ("manual", "WEST"), ("unresolved", None))
    ]
    assert "(12 of 13; 2 more ignored" in words(steward.published)
    assert steward.waiting() == {"115": "di@yahoo.com"}


@pytest.mark.parametrize(("key", "who"), [("11", "organization 2"), ("112", "the domain gmail.com, of requester 112,")])
def test_explain_says_why_a_ticket_is_ignored(steward, key, who):
    said = words(steward.site.cli("explain", f"desk_{key}").output)
    assert f"Ignored: a steward marked {who} as not a customer" in said


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("ignore", "desk", "gmial.com"), "add --type domain"),
        (("ignore", "desk", "com", "--type", "domain"), "is not a domain"),
        (("ignore", "desk", "112", "--undo"), "none to undo"),
        (("link", "desk", "gmail.com", "WEST"), "is a free-mail domain"),
    ],
)
def test_an_unsound_decision_is_refused(steward, arguments, message):
    outcome = steward.site.cli("review", *arguments)
    assert (outcome.status, message in words(outcome.output)) == (2, True), outcome.output
