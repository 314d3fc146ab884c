from datetime import timedelta

import pytest

from tests.connectors.intercom import worked
from tests.connectors.intercom.shapes import conversation_row
from tests.connectors.stories import SourceOracle
from tests.connectors.tables import SYNCED, airbyte, fivetran
from tests.support.site import VENDORS, Site, pick
from tests.support.stories import utc
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.skipif("intercom" not in VENDORS, reason="intercom is left out of this run")
both = pytest.mark.parametrize("source", ["ic_ab", "ic_ft"])
FIRST, REPLIES = "first_response_minutes_calendar", "agent_reply_count"


@both
@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("UNANSWERED", {FIRST: None, REPLIES: 0, "reopen_count": 0}),
        ("OPERATOR_FIRST", {FIRST: 25, REPLIES: 1, "tags_raw": ["kept"], "sla_first_response_breached": True}),
        ("TICKETED", {FIRST: 10, "status_conformed": "open", "agent_wait_minutes_calendar": None}),
        ("PART_GONE", {FIRST: 15, REPLIES: 2}),
        ("CUT_SHORT", {FIRST: None, REPLIES: None, "reopen_count": None}),
    ],
)
def test_hand_worked_conversations(imported, source, case, expected):
    assert pick(imported.tickets[f"{source}_{getattr(worked, case)}"], expected) == expected


@both
def test_a_team_is_not_taken_for_a_teammate(imported, source):
    ticket = imported.tickets[f"{source}_{worked.TEAM_HELD}"]
    assert (ticket["assignee_user_pk"], ticket["team_pk"]) == (None, f"{source}_70")


@both
def test_the_summary_clock_stops_at_the_first_reply(imported, source):
    clock = imported.one("fct_ticket_sla", ticket_pk=f"{source}_{worked.OPERATOR_FIRST}")
    assert (clock["stopped_at_utc"], clock["target_minutes"]) == (utc("2026-03-03 09:25"), None)


@both
def test_a_body_keeps_its_quotes(imported, source):
    assert imported.events(f"{source}_{worked.TICKETED}", "comment_public")[-1]["body_text"] == 'Say "hi" \\ bye'


@both
def test_whether_the_priority_was_raised_is_unknown(imported, source):
    assert imported.site.rows(
        "select distinct has_fired from intermediate.int_ticket_escalations "
        f"where ticket_pk like '{source}%' and rule_name = 'priority_raised_to'"
    ) == [{"has_fired": None}]


def test_fivetrans_deleted_conversations_are_not_published(imported):
    assert not {f"ic_ft_{worked.DELETED}", f"ic_ft_{worked.SOFT_DELETED}"} & set(imported.tickets)
    xref = imported.one("bridge_ticket_xref", source_name="ic_ft", external_id=worked.SOFT_DELETED)
    assert xref["disposition"] == "deleted"


@pytest.mark.parametrize("source", ["intercom_airbyte", "intercom_fivetran"])
def test_the_stories_keep_their_assignee_and_tags(imported, source):
    oracle = SourceOracle(source)
    for story in oracle.live():
        told, ours = oracle.api.tickets[story.id], imported.tickets[oracle.pk(story.id)]
        assert ours["assignee_user_pk"] == (told.assignee_id and f"{source}_{told.assignee_id}")
        assert ours["tags_raw"] == sorted(told.tags)


def test_both_connectors_give_each_requester_the_same_company(imported):
    def companies(source):
        rows = imported.site.rows(
            "select user_id, organizations.name, organizations.account_external_id as ids "
            "from staging.stg_all__users as users inner join staging.stg_all__organizations as organizations "
            f"using (source_name, organization_id) where source_name = '{source}'"
        )
        return {row["user_id"]: (row["name"], row["ids"].strip(";")) for row in rows}

    assert any("001" in ids for _, ids in companies("intercom_fivetran").values())
    assert companies("intercom_fivetran") == companies("intercom_airbyte")


@pytest.mark.slow
def test_a_second_run_follows_the_connectors_changes(tmp_path):
    site = Site(
        tmp_path,
        {
            "sources": {
                name: {"vendor": "intercom", "connector": name, "schema": name} for name in ("fivetran", "airbyte")
            }
        },
    )

    def ticket(*parts):
        listed = {"ticket_parts": list(parts), "total_count": len(parts)}
        return {"id": "9", "created_at": 1, "updated_at": 1, "category": "Customer", "ticket_state": "submitted"} | {
            "ticket_parts": listed
        }

    def build(by_fivetran, by_airbyte, synced):
        with Warehouse(site.settings) as warehouse:
            fivetran(warehouse, "fivetran", by_fivetran, synced)
            airbyte(warehouse, "airbyte", by_airbyte, synced)
        outcome = site.cli("dbt", "run", "--select", "+base_intercom__conversations", "+base_intercom__parts")
        assert outcome.status == 0, outcome.output
        return {
            (row["source_name"], row["record_id"]): row
            for model in ("conversations", "parts")
            for row in site.rows(f"select * from staging.base_intercom__{model}")
        }

    before = build(worked.FIVETRAN, worked.AIRBYTE | {"tickets": [ticket(worked.part(91, "09:00"))]}, SYNCED)
    later = SYNCED + timedelta(hours=1)
    kept = [row for row in worked.FIVETRAN["conversation_history"] if row["id"] == worked.OPERATOR_FIRST]
    closed = conversation_row(worked.conversation(worked.UNANSWERED, state="closed"))
    changes = {
        "conversation_history": [closed, *({**row, "_fivetran_synced": SYNCED} for row in kept)],
        "tag": [{"id": "1", "name": "renamed"}],
    }
    after = build(changes, {"tickets": [ticket(worked.part(92, "09:30"))]}, later)
    assert after["fivetran", worked.UNANSWERED]["state"] == "closed"
    assert "renamed" in str(after["fivetran", worked.OPERATOR_FIRST]["tags"])
    assert after["fivetran", worked.TICKETED]["is_deleted"]
    assert [after["airbyte", f"ticket:9:{number}"]["is_deleted"] for number in (91, 92)] == [False, False]
    for unchanged in (("fivetran", "22"), ("airbyte", "22")):
        assert after[unchanged] == before[unchanged]
