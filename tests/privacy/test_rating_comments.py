"""What a customer wrote with a rating goes as their messages do, where the vendor keeps it on the ticket."""

import json

import pytest

from tests.privacy.test_raw import ADA, Desk

JIRA = {
    "id": "1",
    "fields": {"reporter": {"accountId": "ada", "emailAddress": ADA["email"]}},
    "properties": {"service-request-feedback-comment": {"comment": "secret"}},
}
RECORDS = {
    "jsm": {"issues": JIRA},
    "hubspot": {
        "tickets": {"id": "1", "properties": {"hs_last_csat_comment": "secret"}},
        "contacts": {"id": "7", "properties": {"email": ADA["email"]}},
        "associations": {"from": {"id": "1"}, "to": [{"toObjectId": 7, "associationTypes": [{"typeId": 16}]}]},
    },
}


@pytest.mark.parametrize("vendor", RECORDS)
@pytest.mark.parametrize("drop_bodies", [False, True])
def test_a_ratings_comment_is_dropped_with_bodies_or_erased_with_its_requester(tmp_path, vendor, drop_bodies):
    desk = Desk(tmp_path, vendor, personal_data={"drop_bodies": drop_bodies})
    for stream, record in RECORDS[vendor].items():
        desk.land(stream, record)
    tickets = next(iter(RECORDS[vendor]))
    assert ("secret" in json.dumps(desk.payloads(tickets))) is not drop_bodies
    if not drop_bodies:
        assert desk.erase("--yes").status == 0
        assert "secret" not in json.dumps(desk.payloads(tickets))
