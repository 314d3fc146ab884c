"""Fin, teams that no part names, tickets closed while waiting and threads with no first message, by every route."""

import pytest

from tests.support.site import pick
from tests.support.stories import utc
from tests.vendors.intercom.cases import CASES, PREVIEWS

pytestmark = pytest.mark.parametrize("source", ["ic_cases", "ic_cases_ab", "ic_cases_ft"])


@pytest.mark.parametrize(("record", "expected"), CASES, ids=[record["id"] for record, _ in CASES])
def test_answers_worked_by_hand(imported, source, record, expected):
    assert pick(imported.tickets[f"{source}_{record['id']}"], expected) == expected


def test_previews_are_internal(imported, source):
    for record in PREVIEWS:
        xref = imported.one("bridge_ticket_xref", source_name=source, external_id=record["id"])
        assert xref["disposition"] == "internal"


def test_a_move_to_a_team_that_no_part_names_is_inferred(imported, source):
    events = imported.events(f"{source}_unnamed_move", "assignment_change")
    assert [event["occurred_at_utc"] for event in events if event["is_inferred"]] == [utc("2026-03-03 09:10")]
    assert not any(event["is_inferred"] for event in imported.events(f"{source}_named_team"))


def test_a_linked_tracker_is_the_parent_of_a_conversation_or_a_ticket(imported, source):
    parents = [imported.tickets[f"{source}_{key}"]["parent_ticket_pk"] for key in ("tracked", "tracked_ticket")]
    assert parents == [f"{source}_outage"] * 2
    assert imported.one("bridge_ticket_xref", source_name=source, external_id="outage")["disposition"] == "internal"
