import pytest

from tests.connectors.stories import SourceOracle
from tests.support.site import VENDORS, pick
from tests.support.stories import utc
from tests.vendors.intercom.connectors import worked

pytestmark = pytest.mark.skipif("intercom" not in VENDORS, reason="intercom is left out of this run")
both = pytest.mark.parametrize("source", ["ic_ab", "ic_ft"])
FIRST, REPLIES = "first_response_minutes_calendar", "agent_reply_count"


@both
@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("UNANSWERED", {FIRST: None, REPLIES: 0, "reopen_count": 0}),
        ("OPERATOR_FIRST", {FIRST: 25, REPLIES: 1, "is_sla_breached": True}),
        ("TICKETED", {FIRST: 10, "status_conformed": "open", "agent_wait_minutes_calendar": None}),
        ("PART_GONE", {FIRST: 15, REPLIES: 2}),
        ("CUT_SHORT", {FIRST: 35, REPLIES: None, "reopen_count": None}),
        ("NO_PARTS", {FIRST: None, REPLIES: None, "reopen_count": None}),
        ("ONLY_A_FILE", {FIRST: 12, REPLIES: 1}),
        ("WAITING", {"status_conformed": "pending", "requester_wait_minutes_calendar": 20, "subject": "Cannot pay"}),
        ("WAITING", {"external_number": "1011", "type": "problem"}),
        ("UNANSWERED", {"ticket_url": "https://app.eu.intercom.com/a/inbox/_/inbox/conversation/1"}),
    ],
)
def test_hand_worked_conversations(imported, source, case, expected):
    assert pick(imported.tickets[f"{source}_{getattr(worked, case)}"], expected) == expected


@both
def test_a_tracker_ticket_is_internal(imported, source):
    assert (
        imported.one("bridge_ticket_xref", source_name=source, external_id=worked.TRACKER)["disposition"] == "internal"
    )


@both
def test_a_tickets_attributes_have_their_names_types_and_labels(imported, source):
    found = imported.where("fct_ticket_custom_field", ticket_pk=f"{source}_{worked.WAITING}")
    assert {row["field_id"]: (row["value_text"], row["value_number"]) for row in found} == {
        "Seats (paid)": ("12", 12),
        "Severity": ("Sev 1", None),
        "CRM Account": ("acme-7", None),
    }


def test_a_column_that_nothing_defines_is_a_text_field(imported):
    field = imported.one("dim_custom_field", source_name="ic_ft", field_id="cx_score")
    assert (field["field_type"], field["ticket_count"]) == ("text", 1)


def test_fivetran_gives_a_conversations_company_and_a_contacts_account_id(imported):
    assert imported.site.rows(
        "select record_id, company_id from staging.base_intercom__conversations "
        "where source_name = 'ic_ft' and company_id is not null"
    ) == [{"record_id": worked.ONLY_A_FILE, "company_id": "co1"}]
    assert imported.site.rows(
        "select account_external_id from staging.stg_all__users where source_name = 'ic_ft' and user_id = 'c1'"
    ) == [{"account_external_id": "acme-8"}]


def test_both_connectors_give_the_same_figures_to_reconcile(imported):
    fivetran, airbyte = (
        {
            (row["ticket_pk"].removeprefix(source), row["measure"]): (row["our_value"], row["vendor_value"])
            for row in imported.where("audit.vendor_reconciliation", source_name=source)
        }
        for source in ("intercom_fivetran", "intercom_airbyte")
    )
    assert len({measure for _, measure in fivetran}) == 5
    assert fivetran == airbyte


def test_fivetran_gives_the_stories_fields_their_titles(imported):
    titles = {field.title for field in SourceOracle("intercom_fivetran").world.fields.values()}
    fields = imported.where("dim_custom_field", source_name="intercom_fivetran")
    assert {row["field_id"] for row in fields} == {*titles, "brand"}
    assert any(row["field_type"] == "number" and row["ticket_count"] for row in fields)
    assert not any(row["invalid_count"] for row in fields)


@both
def test_a_tag_taken_off_is_gone_and_one_deleted_from_the_workspace_stays(imported, source):
    expected = ["deleted", "kept"] if source == "ic_ft" else ["kept"]
    assert imported.tickets[f"{source}_{worked.OPERATOR_FIRST}"]["tags_raw"] == expected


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
        "select distinct has_fired from store.stored_escalations "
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
