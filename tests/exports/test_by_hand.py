"""The marts of the hand-written samples."""

import pytest

from tests.support.site import VENDORS, pick
from tests.support.stories import utc

TICKETS = {
    # The JSON export has it too, from when it was still open.
    "zendesk_sheet_700001": {
        "subject": "Paper jam, call [phone]",
        "status_raw": "solved",
        "status_conformed": "resolved",
        "priority_conformed": "high",
        "channel": "email",
        "type": "incident",
        "tags_raw": ["printer", "vip"],
        "requester_email": "ada@quill.example",
        "requester_user_pk": "zendesk_sheet_360012345678",
        "team_pk": "zendesk_sheet_55",
        "ticket_url": "https://quill.zendesk.com/agent/tickets/700001",
        "created_at_utc": utc("2026-03-13 15:30"),
        "first_response_at_utc": utc("2026-03-13 16:15"),
        "resolved_at_utc": utc("2026-03-16 09:05"),
        "first_response_minutes_business": 30,
        "total_resolution_minutes_calendar": 3936,  # the file's own, which has the seconds; the times are 3,935 apart
        "total_resolution_minutes_business": 95,
        "requester_wait_minutes_calendar": 1200,
        "requester_wait_minutes_business": 80,
        "agent_wait_minutes_calendar": None,
        "schedule_pk": None,
        "reopen_count": 1,
        "agent_reply_count": 2,
        "csat_score": 1.0,
    },
    "zendesk_sheet_700002": {
        "created_at_utc": utc("2026-07-01 07:00"),
        "priority_raw": None,
        "channel": "portal",
        "assignee_user_pk": None,
        "first_response_minutes_calendar": None,
        "business_minute_aging": None,
        "csat_raw": None,
        "is_sla_breached": None,
        "is_escalated": None,
    },
    "zendesk_sheet_700003": {"subject": "As synced", "status_conformed": "pending", "priority_raw": None},
    # These two are from the JSON export. In the second, Zendesk timed something other than the agent's reply.
    "zendesk_sheet_700004": {
        "schedule_pk": None,
        "first_response_minutes_calendar": 45,
        "first_response_minutes_business": 30,
        "total_resolution_minutes_calendar": 3935,
        "total_resolution_minutes_business": 95,
        "requester_wait_minutes_calendar": 1200,
        "requester_wait_minutes_business": 80,
        "agent_wait_minutes_business": 15,
        "on_hold_minutes_business": None,
    },
    "zendesk_sheet_700005": {
        "first_response_minutes_calendar": 45,
        "first_response_minutes_business": None,
        "business_minute_aging": None,
    },
    "freshdesk_sheet_700001": {
        "status_raw": "5",
        "brand": "Quill Post",
        "priority_conformed": "urgent",
        "tags_raw": ["late parcel", "vip"],
        "first_response_minutes_calendar": 20,
        "resolved_at_utc": utc("2026-03-19 10:00"),
        "closed_at_utc": utc("2026-03-21 10:00"),
        "total_resolution_minutes_business": 26 * 60 + 30,
        "sla_first_response_breached": False,
        "sla_resolution_breached": True,
        "reopen_count": None,
    },
    "freshdesk_sheet_700002": {
        "brand": None,
        "first_response_minutes_business": None,
        "total_resolution_minutes_business": None,
        "team_pk": None,
        "sla_first_response_breached": None,
    },
    "jsm_sheet_700001": {
        "external_number": "SD-7",
        "form": "Get help",
        "mailbox": "Sheet project",
        "parent_ticket_pk": "jsm_sheet_700000",
        "csat_score": 0.75,
        "status_conformed": "resolved",
        "requester_email": "ada@quill.example",
        "assignee_user_pk": "jsm_sheet_5b10ac8d",
        "tags_raw": ["remote", "vpn"],
        "created_at_utc": utc("2026-10-21 07:12"),
        "total_resolution_minutes_calendar": 27 * 60,
        "total_resolution_minutes_business": None,
        "first_response_at_utc": None,
        "sla_first_response_breached": True,
        "sla_resolution_breached": False,
    },
    "hubspot_sheet_700001": {
        "form": "Sheet returns",
        "csat_comment": "Slow. Ask [email]",
        "status_conformed": "closed",
        "requester_email": "ada@quill.example",
        "first_response_at_utc": utc("2026-03-13 16:35:40"),
        "first_response_minutes_calendar": 66,
        "total_resolution_minutes_calendar": 26 * 60,
    },
    # Of 500Ab, 00000 and XyZ12, the capitals are at places 3; none; and 0 and 2. Those give letters 8, 0 and 5.
    "sfdc_sheet_500Ab00000XyZ12IAF": {
        "external_number": "00001026",
        "form": "Warranty",
        "parent_ticket_pk": "sfdc_sheet_500Ab00000XyZ11IAF",
        "status_conformed": "closed",
        "created_at_utc": utc("2026-07-06 07:00"),
        "total_resolution_minutes_calendar": 7 * 1440 + 90,
    },
    "intercom_sheet_700001": {
        "created_at_utc": utc("2026-03-13 15:30"),
        "handled_by": "bot",
        "resolved_at_utc": None,
        "bot_csat_score": 0.75,  # a chatbot's 4 of 5
        "csat_score": None,
    },
    "intercom_sheet_700002": {
        "handled_by": "bot_then_human",
        "bot_outcome": "Escalated",
        "bot_csat_score": 0.25,  # Fin's 2 of 5, and not the chatbot's 3
        "csat_score": 1.0,
        "csat_comment": None,
        "form": "Bug report",
        "first_response_minutes_calendar": 26,
    },
    "front_sheet_cnv_zz": {
        "status_conformed": "resolved",
        "priority_conformed": "urgent",
        "first_response_minutes_calendar": 25,
        "agent_reply_count": 1,
        "resolved_at_utc": None,
    },
    # Its first row answers a message from before the export's period, and is the only one that is rated.
    "front_sheet_cnv_100": {
        **dict.fromkeys(("created_at_utc", "first_response_at_utc", "agent_reply_count", "requester_email")),
        "csat_score": 0.25,
        "csat_comment": "Slow.",
    },
    "helpscout_sheet_700001": {"subject": "Rückruf", "total_resolution_minutes_calendar": 75},
}
zendesk = pytest.mark.skipif("zendesk" not in VENDORS, reason="Zendesk is not built")


@pytest.mark.parametrize("key", [key for key in TICKETS if key.partition("_")[0] in VENDORS])
def test_a_ticket_has_the_values_worked_by_hand(imported, key):
    assert pick(imported.tickets[key], TICKETS[key]) == TICKETS[key]


@zendesk
def test_other_columns_are_custom_fields_and_take_the_apis_id_by_their_title(imported):
    rows = imported.where("fct_ticket_custom_field", ticket_pk="zendesk_sheet_700001")
    assert {row["field_id"]: (row["value_text"], row["value_number"], row["value_boolean"]) for row in rows} == {
        "66": ("Gold", None, None),
        "sheet refund": ("12.5", 12.5, None),
        "sheet gift": ("true", None, True),
    }
    assert imported.where("fct_ticket_custom_field", ticket_pk="zendesk_sheet_700003") == []


@zendesk
def test_a_ticket_that_a_newer_row_replaces_keeps_the_json_exports_comments(imported):
    assert len(imported.events("zendesk_sheet_700001", "comment_public")) == 2


@zendesk
def test_an_export_is_the_old_desk_in_a_migration(imported):
    old = imported.one("bridge_ticket_xref", source_name="left_sheet")
    assert (old["disposition"], old["ticket_pk"]) == ("migrated", "joined_sheet_1")
    right = {
        "created_at_utc": utc("2026-03-13 15:30"),
        "first_response_minutes_calendar": 45,
        "first_response_minutes_business": 30,
        "resolved_at_utc": utc("2026-03-16 09:05"),
        "total_resolution_minutes_business": 95,
    }
    assert pick(imported.tickets["joined_sheet_1"], right) == right


@pytest.mark.skipif("intercom" not in VENDORS, reason="Intercom is not built")
def test_what_was_written_with_a_bots_rating_is_no_custom_field(imported):
    assert imported.where("fct_ticket_custom_field", ticket_pk="intercom_sheet_700002") == []


@pytest.mark.skipif("front" not in VENDORS, reason="Front is not built")
def test_a_message_in_two_inboxes_is_published_once(imported):
    events = imported.events("front_sheet_cnv_zz", "comment_public")
    assert [event["body_text"] for event in events] == ["Any news?", "We got it.", "Tomorrow."]
