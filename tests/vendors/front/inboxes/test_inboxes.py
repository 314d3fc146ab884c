import pytest

from tests.support.site import VENDORS

pytestmark = pytest.mark.skipif("front" not in VENDORS, reason="front is left out of this run")
READ = {
    **dict.fromkeys(("shared", "moved_back"), "live"),
    **dict.fromkeys(("by_id", "by_name"), "excluded"),
    **dict.fromkeys(("private", "unmarked", "eventless"), "internal"),
}
EXPORTED = {
    **dict.fromkeys(("sheet_shared", "sheet_unlisted"), "live"),
    **dict.fromkeys(("sheet_by_id", "sheet_by_name"), "excluded"),
    "sheet_private": "internal",
}


def dispositions(imported, source):
    rows = imported.where("bridge_ticket_xref", source_name=source)
    return {row["external_id"].removeprefix("cnv_"): row["disposition"] for row in rows}


@pytest.mark.parametrize(("source", "expected"), [("fr_inboxes", READ | EXPORTED), ("fr_inboxes_ab", READ)])
def test_private_conversations_are_internal_and_inboxes_are_excluded_by_id_or_name(imported, source, expected):
    assert dispositions(imported, source) == expected


def test_private_conversations_count_when_asked_for(imported):
    assert dispositions(imported, "fr_inboxes_all") == dict.fromkeys(READ | EXPORTED, "live")


def test_the_mailbox_is_the_name_of_the_present_inbox(imported):
    expected = {"moved_back": "Support", "by_id": "Sales", "private": None, "sheet_unlisted": "Billing"}
    assert {key: imported.tickets[f"fr_inboxes_all_cnv_{key}"]["mailbox"] for key in expected} == expected
