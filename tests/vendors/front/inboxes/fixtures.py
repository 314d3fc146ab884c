"""Shared and private inboxes, through `import`, Airbyte and the export."""

from tests.connectors.stories import airbyte_source
from tests.connectors.tables import airbyte, only
from tests.vendors.front.builders import conversation, event, history, inbound

_RULES = {"exclude": [{"mailboxes": ["inb_2", "recruiting"]}]}
SETTINGS = {
    "sources": {
        "fr_inboxes": {"vendor": "front", **_RULES},
        "fr_inboxes_ab": airbyte_source("front", "ab_fr_inboxes", **_RULES),
        "fr_inboxes_all": {"vendor": "front", "include_private": True},
    }
}
_INBOXES = [
    {"id": f"inb_{number}", "name": name, "is_private": name == "Ada"}
    for number, name in enumerate(("Support", "Sales", "Recruiting", "Ada"), start=1)
]
_EXPORT = """\
Message ID,Conversation API ID,Direction,Status,Inbox,Message Date
1,cnv_sheet_shared,Inbound,archived,Support,2026-03-03 09:00:00
2,cnv_sheet_by_id,Inbound,archived,Sales,2026-03-03 09:00:00
3,cnv_sheet_by_name,Inbound,archived,Recruiting,2026-03-03 09:00:00
4,cnv_sheet_private,Inbound,archived,Ada,2026-03-03 09:00:00
5,cnv_sheet_unlisted,Inbound,archived,Billing,2026-03-03 09:00:00
"""


def _through(name, inboxes, **more):
    """It arrives in inb_1, and is moved to each of these in turn."""
    moves = (event("move", f"10:0{place}", [{"id": f"inb_{key}"}]) for place, key in enumerate(inboxes))
    return history(conversation(name, **more), inbound(), *moves)


_HISTORIES = [
    _through("shared", [], is_private=False),
    _through("by_id", [2], is_private=False),
    _through("by_name", [3], is_private=False),
    _through("moved_back", [3, 4, 1], is_private=False),
    _through("private", [9], is_private=True),
    _through("unmarked", [4]),
]
_EVENTS = [each for told in _HISTORIES for each in told]
_EVENTLESS = conversation("eventless", is_private=True)


def load(importer):
    for source in ("fr_inboxes", "fr_inboxes_all"):
        importer.records(source, "inboxes", _INBOXES)
        importer.records(source, "events", _EVENTS)
        importer.records(source, "conversations", [_EVENTLESS])
        importer.export(source, _EXPORT, "UTC")


def write_tables(warehouse):
    listed = only("id status created_at is_private", [_EVENTLESS, *(told[0]["conversation"] for told in _HISTORIES)])
    airbyte(warehouse, "ab_fr_inboxes", {"conversations": listed, "events": _EVENTS, "inboxes": _INBOXES})
