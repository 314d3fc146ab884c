import pytest

from tests.support.site import pick
from tests.support.stories import utc
from tests.vendors.hubspot import fixtures


def at(time):
    return utc(f"2026-11-02 {time}")


def staged(imported, family, columns, where="true"):
    sql = f"select {columns} from staging.stg_all__{family} where source_name = 'hubspot' and {where} order by all"
    return [tuple(row.values()) for row in imported.site.rows(sql)]


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        (fixtures.MINTED, {"first_response_minutes_calendar": 40, "agent_reply_count": 1}),
        (fixtures.KEEPER, {"first_response_minutes_calendar": 45, "agent_reply_count": 1}),
        (fixtures.NOT_REPLIES, {"first_response_minutes_calendar": 120, "agent_reply_count": 1}),
        (fixtures.FORMER_AGENT, {"first_response_minutes_calendar": 30}),
        (fixtures.LOGGED, {"first_response_minutes_calendar": 35, "requester_email": "pat@elsewhere.example"}),
        (fixtures.LOGGED, {"account_pk": fixtures.ACCOUNT, "account_match_method": "external_id"}),
        (fixtures.NO_MESSAGES, {"first_response_minutes_calendar": 25, "agent_reply_count": None}),
        (
            fixtures.LONG_HISTORY,
            {"reopen_count": 1, "first_resolved_at_utc": at("09:30"), "resolved_at_utc": at("11:00")},
        ),
        (fixtures.MIGRATED, {"total_resolution_minutes_calendar": 45, "reopen_count": None}),
        (fixtures.REOPENED, {"reopen_count": 1, "resolved_at_utc": None, "status_conformed": "open"}),
        (fixtures.SOLVED, {"status_conformed": "resolved", "is_one_touch": True, "first_response_at_utc": None}),
        (fixtures.CUSTOM_STAGE, {"status_raw": "With vendor", "status_conformed": "on_hold"}),
        (fixtures.SPAM, {"status_conformed": "spam"}),
        (fixtures.FIELDS, {"priority_conformed": "urgent", "type": "request", "channel": "portal", "csat_score": 0.5}),
        (fixtures.FIELDS, {"tags_raw": ["802", "billing"], "assignee_change_count": 1}),
    ],
)
def test_answers_worked_by_hand(imported, key, expected):
    assert pick(imported.tickets[f"hubspot_{key}"], expected) == expected


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        (fixtures.LABELLED, {"requester_email": fixtures.PAT, "type": "problem"}),
        (fixtures.FORWARDED, {"first_response_minutes_calendar": 30, "agent_reply_count": 1, "type": "incident"}),
        (fixtures.FORWARDED, {"csat_raw": "2", "csat_score": None}),
        (fixtures.SUPPLIER, {"first_response_minutes_calendar": 120, "agent_reply_count": 1}),
        (fixtures.SUPPLIER_THREAD, {"first_response_minutes_calendar": 120, "agent_reply_count": 1}),
        (fixtures.COLLEAGUE, {"first_response_minutes_calendar": 25}),
        (fixtures.NEW_ADDRESS, {"first_response_minutes_calendar": 15}),
        (fixtures.OUTBOUND, {"first_response_at_utc": None, "agent_reply_count": 0}),
        (fixtures.DELETED_STAGE, {"total_resolution_minutes_calendar": 180, "requester_wait_minutes_calendar": None}),
        (fixtures.GAP, {"resolved_at_utc": at("11:30"), "reopen_count": None, "agent_wait_minutes_calendar": None}),
        (fixtures.TRANSLATED, {"status_conformed": "pending", "requester_wait_minutes_calendar": 60}),
        (fixtures.EARLY_REPLY, {"first_response_minutes_calendar": None}),
        (fixtures.MALFORMED, {"first_response_minutes_calendar": 35, "reopen_count": None}),
        (fixtures.WROTE_AGAIN, {"is_sla_breached": True}),
        (fixtures.AI_ALONE, {"handled_by": "bot", "handed_over_at_utc": None, "is_one_touch": None}),
        (fixtures.AI_ESCALATED, {"handed_over_at_utc": at("09:40"), "first_response_minutes_calendar": 42}),
        (fixtures.AI_REASSIGNED, {"handled_by": "bot_then_human", "handed_over_at_utc": at("09:20")}),
        (fixtures.AI_REASSIGNED, {"assignee_change_count": 0, "is_escalated": False}),
        (fixtures.CLOSED_WAITING, {"status_conformed": "closed", "resolved_at_utc": at("10:00")}),
        (fixtures.AI_OVERTAKEN, {"handled_by": "bot_then_human", "handed_over_at_utc": at("09:42")}),
        (fixtures.UNDATED_ESCALATION, {"handled_by": "bot_then_human", "handed_over_at_utc": None}),
        (fixtures.FORM_MAILER, {"first_response_minutes_calendar": 20, "agent_reply_count": 2}),
        (fixtures.PASSED_ON, {"first_response_minutes_calendar": 20, "agent_reply_count": 2}),
        (fixtures.ONLY_OUTSIDE, {"first_response_minutes_calendar": None, "agent_reply_count": None}),
        (fixtures.AI_QUICK_OWNER, {"handled_by": "bot_then_human", "handed_over_at_utc": at("09:00:50")}),
        (fixtures.AI_OWNED, {"handled_by": "human"}),
        (fixtures.AI_OWNED_CLOSED, {"handled_by": "bot"}),
        (fixtures.AI_LATE, {"handled_by": "human"}),
        (fixtures.CHAT_BOT, {"handled_by": "human"}),
    ],
)
def test_odd_tickets_worked_by_hand(imported, key, expected):
    assert pick(imported.tickets[f"hubspot_odd_{key}"], expected) == expected


def test_a_forwarded_email_is_the_customers_only_if_it_is_from_their_address(imported):
    events = [e for e in imported.events(f"hubspot_odd_{fixtures.FORWARDED}") if e["event_type"].startswith("comment")]
    assert [(event["event_type"], event["actor_user_pk"]) for event in events[1:3]] == [
        ("comment_public", "hubspot_odd_V-501"),
        ("comment_private", "hubspot_odd_31"),
    ]


def test_a_suppliers_answer_is_as_private_as_the_mail_to_them(imported):
    events = imported.events(f"hubspot_odd_{fixtures.SUPPLIER_THREAD}", "comment_private")
    assert [event["occurred_at_utc"] for event in events] == [at("09:10"), at("09:15"), at("09:20")]


def test_a_customers_message_is_public_whatever_its_delivery_status(imported):
    assert len(imported.events(f"hubspot_odd_{fixtures.COLLEAGUE}", "comment_public")) == 3


def test_a_stage_that_was_deleted_before_the_first_sync_is_counted_as_unmapped(imported):
    row = imported.one("audit.unmapped_values", source_name="hubspot_odd", raw_value="555")
    assert (row["treated_as"], row["ticket_count"]) == ("other", 1)


@pytest.mark.parametrize(
    ("survivor", "losers"),
    [
        (fixtures.MINTED, (fixtures.PRIMARY, fixtures.SECONDARY)),
        (fixtures.KEEPER, (fixtures.ABSORBED, fixtures.NEVER_LOADED)),
    ],
    ids=["new id", "kept id"],
)
def test_a_merge_leaves_one_live_ticket_with_every_message(imported, survivor, losers):
    rows = imported.where("bridge_ticket_xref", ticket_pk=f"hubspot_{survivor}")
    dispositions = {int(row["external_id"]): row["disposition"] for row in rows}
    assert dispositions == {survivor: "live", **dict.fromkeys(losers, "merged")}
    assert not {f"hubspot_{loser}" for loser in losers} & set(imported.tickets)
    assert len(imported.events(f"hubspot_{survivor}", "comment_public")) == 4


def test_a_merge_is_dated_by_the_survivors_history(imported):
    merges = imported.events(f"hubspot_{fixtures.MINTED}", "merge")
    assert [(event["occurred_at_utc"], event["actor_user_pk"]) for event in merges] == [(at("11:00"), "hubspot_31")] * 2


def test_an_archived_ticket_leaves_the_facts(imported):
    row = imported.one("bridge_ticket_xref", source_name="hubspot", external_id=str(fixtures.ARCHIVED))
    assert row["disposition"] == "deleted"
    assert f"hubspot_{fixtures.ARCHIVED}" not in imported.tickets


def test_a_ticket_with_no_thread_has_its_description_notes_and_sent_emails(imported):
    events = [e for e in imported.events(f"hubspot_{fixtures.LOGGED}") if e["event_type"].startswith("comment")]
    assert [(event["event_type"], event["body_text"]) for event in events] == [
        ("comment_public", "Help."),
        ("comment_private", "R&D knows."),
        ("comment_public", "Mailed at 09:20."),
        ("comment_public", "Mailed at 09:35."),
    ]


def test_a_deactivated_agent_is_known_by_their_owner_id(imported):
    reply = imported.events(f"hubspot_{fixtures.FORMER_AGENT}", "comment_public")[-1]
    assert (reply["actor_user_pk"], reply["actor_is_agent"]) == ("hubspot_39", True)
    assert imported.one("dim_user", user_pk="hubspot_39")["is_active"] is False


def test_tag_changes_are_the_differences_between_revisions(imported):
    changes = staged(imported, "conversations", "occurred_at, to_value, from_value", "event_type like 'tag%'")
    assert changes == [
        (at("09:10"), "billing", None),
        (at("09:10"), "new", None),
        (at("09:20"), "802", None),
        (at("09:20"), None, "new"),
    ]


def test_the_stage_dimension_shows_each_stages_status_and_keeps_removed_stages(imported):
    stages = imported.where("dim_hubspot_pipeline_stage", source_name="hubspot")
    assert {row["stage_id"]: (row["status_conformed"], row["is_mapped"], row["is_closed"]) for row in stages} == {
        "1": ("new", True, False),
        "2": ("pending", True, False),
        "3": ("open", True, False),
        "4": ("closed", True, True),
        "71": ("on_hold", True, False),
        "72": ("open", False, False),
        "73": ("resolved", True, True),
        "74": ("closed", False, True),
    }


def test_sla_clocks_and_pauses(imported):
    columns = "ticket_id, clock_id, due_at, stopped_at, elapsed_minutes, is_breached, is_paused"
    assert staged(imported, "sla_clocks", columns) == [
        ("12", "time_to_close", at("17:00"), at("11:00"), None, False, False),
        ("12", "time_to_first_response", at("10:00"), at("10:30"), 90, True, False),
        ("13", "time_to_close", None, None, None, False, True),
    ]
    assert staged(imported, "sla_pauses", "paused_at, resumed_at") == [(at("09:10"), at("09:20")), (at("09:40"), None)]


def test_custom_fields_are_split_only_at_semicolons(imported):
    fields = [("platforms", "multi_select"), ("remark", "text"), ("seats", "number")]
    assert staged(imported, "fields", "field_id, field_type") == fields
    values = [("platforms", 1, "Web, mobile"), ("platforms", 2, "Desk top"), ("seats", None, "12")]
    assert staged(imported, "field_values", "field_id, value_index, value_text") == values
    assert staged(imported, "field_options", "option_value, label") == [("Desk top", "Desktop"), ("Web, mobile", "Web")]


def test_the_recorded_ticket(imported, samples):
    expected = {
        "subject": "test ticket",
        "created_at_utc": utc("2024-11-07 10:07:53.620"),
        "_source_updated_at": utc("2024-11-12 15:59:09.800"),
        "status_raw": "1",
        "status_conformed": "new",
        "priority_conformed": "high",
        "assignee_user_pk": None,
        "reopen_count": None,
        "agent_reply_count": None,
    }
    assert pick(imported.tickets["hubspot_recorded_16174569112"], expected) == expected


def test_the_recorded_people_and_pipeline(imported, samples):
    assert len(imported.where("dim_user", source_name="hubspot_recorded")) == 7 + 6
    stages = imported.where("dim_hubspot_pipeline_stage", source_name="hubspot_recorded")
    assert (len(stages), [row["stage_id"] for row in stages if row["is_closed"]]) == (8, ["other"])


def test_a_pipeline_is_excluded_by_id_or_name(imported):
    rows = imported.where("bridge_ticket_xref", source_name="hubspot_pipelines", disposition="excluded")
    assert {row["external_id"] for row in rows} == {"1", "2"}


def test_a_ticket_has_the_names_of_its_first_brand_its_pipeline_and_its_threads_inbox(imported):
    tickets = [imported.tickets[f"hubspot_pipelines_{key}"] for key in (3, 4)]
    assert [(row["brand"], row["form"], row["mailbox"]) for row in tickets] == [
        ("Hub Pro", "Support", "Help desk"),
        (None, "Support", None),
    ]


def test_an_owner_with_no_history_gives_no_stays(imported):
    stays = [imported.where("fct_ticket_assignment", ticket_pk=f"hubspot_pipelines_{key}") for key in (3, 4)]
    assert list(map(len, stays)) == [0, 1]


def test_an_escalation_is_the_customer_agents_only_outcome(imported):
    keys = (f"hubspot_odd_{fixtures.UNDATED_ESCALATION}", "hubspot_pipelines_4")
    assert [imported.tickets[key]["bot_outcome"] for key in keys] == ["ESCALATED", None]
