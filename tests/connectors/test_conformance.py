"""The stories give the oracle's numbers through a connector's tables too."""

import pytest

from tests.connectors.stories import NOW, SourceOracle, custom_values
from tests.connectors.tables import SYNCED
from tests.support import stories
from tests.support.oracle import RESOLVED, minutes, naive, open_seconds
from tests.support.site import VENDORS, pick
from tests.vendors.hubspot.connectors.oracle import HubSpotAirbyte
from tests.vendors.intercom.connectors.oracle import IntercomConnector
from tests.vendors.zendesk.connectors.oracle import ZendeskFivetran
from ticket_assets import vendors

PAIRS = [f"{name}_{way}" for name in vendors.help_desks() for way in vendors.get(name).connectors.feeds]
ORACLES = {
    "hubspot_airbyte": HubSpotAirbyte,
    "intercom_fivetran": IntercomConnector,
    "intercom_airbyte": IntercomConnector,
    "zendesk_fivetran": ZendeskFivetran,
}
# Salesforce and HubSpot move a merged ticket's messages to the survivor, so the reply at 09:05 may be either's.
UNKNOWN_AFTER_A_MERGE = dict.fromkeys(
    ("first_response_at_utc", "first_response_minutes_calendar", "first_response_minutes_business", "agent_reply_count")
)
DIFFERENCES = {
    source: {stories.SURVIVOR: UNKNOWN_AFTER_A_MERGE}
    for source in ("sfdc_airbyte", "sfdc_fivetran", "hubspot_airbyte", "hubspot_fivetran")
}
DIFFERENCES |= {
    source: {stories.OUTLIVES: stories.CLOSED_BY_A_MERGE} for source in ("intercom_airbyte", "intercom_fivetran")
}


def oracles(*sources):
    built = [source for source in sources if source.partition("_")[0] in VENDORS]
    found = [ORACLES.get(source, SourceOracle)(source) for source in built]
    return pytest.mark.parametrize("oracle", found, ids=built)


every_source = oracles(*PAIRS)
zendesk = oracles("zendesk_fivetran", "zendesk_airbyte")


@every_source
def test_exactly_the_live_tickets_are_published(imported, oracle):
    published = {row["ticket_pk"] for row in imported.where("fct_ticket", source_name=oracle.source)}
    assert published == {oracle.pk(story.id) for story in oracle.live()}


@every_source
def test_measures_equal_the_oracle(imported, oracle):
    changed = DIFFERENCES.get(oracle.source, {})
    wrong = [
        (story.id, column, ours, right)
        for story in oracle.live()
        for column, right in {"subject": story.subject, **oracle.ticket(story), **changed.get(story.id, {})}.items()
        if (ours := imported.tickets[oracle.pk(story.id)][column]) != right
    ]
    assert not wrong, f"{len(wrong)} wrong; (story, column, ours, right): {wrong[:8]}"


@every_source
def test_what_a_ticket_was_about_equals_the_oracle(imported, oracle):
    right = {oracle.pk(story.id): oracle.details(story) for story in oracle.live()}
    assert {pk: pick(imported.tickets[pk], columns) for pk, columns in right.items()} == right


@every_source
def test_each_message_is_published_once(imported, oracle):
    events = imported.events(oracle.pk(stories.LONG_THREAD), "comment_public")
    assert [event["body_text"] for event in events] == ["Some text."] * 132


@every_source
def test_a_merged_ticket_points_to_its_survivor(imported, oracle):
    loser = imported.one(
        "bridge_ticket_xref", source_name=oracle.source, external_id=oracle.api.external_id(stories.LOSER)
    )
    merged = ("live", stories.LOSER) if "merges" in oracle.lacks else ("merged", stories.SURVIVOR)
    assert (loser["disposition"], loser["ticket_pk"]) == (merged[0], oracle.pk(merged[1]))


@every_source
def test_the_watermark_is_the_connectors_own_sync_time(imported, oracle):
    assert {row["watermark"] for row in imported.where("audit.watermarks", source_name=oracle.source)} == {
        naive(SYNCED)
    }


@oracles("freshdesk_fivetran", "jsm_fivetran", "hubspot_fivetran", "hubspot_airbyte")
def test_tags_and_teams_are_named(imported, oracle):
    ours, right = {}, {}
    for story in oracle.live():
        ticket, told = imported.tickets[oracle.pk(story.id)], oracle.api.tickets[story.id]
        teams = [team["name"] for team in imported.where("dim_team", team_pk=ticket["team_pk"])]
        ours[story.id] = (ticket["tags_raw"], teams)
        right[story.id] = (sorted(told.tags), [oracle.world.teams[told.team_id].name] if told.team_id else [])
    assert any(tags for tags, _ in right.values())
    assert ours == right


@pytest.mark.parametrize("vendor", [vendor for vendor in ("hubspot", "sfdc") if vendor in VENDORS])
def test_both_connectors_give_the_same_clocks(imported, vendor):
    columns = ("metric", "started_at_utc", "due_at_utc", "stopped_at_utc", "is_breached", "target_minutes")
    fivetran, airbyte = (
        {
            row["sla_pk"].replace(source, ""): [row[name] for name in columns]
            for row in imported.where("fct_ticket_sla", source_name=source)
            if imported.tickets[row["ticket_pk"]]["status_conformed"] != "spam"
        }
        for source in (f"{vendor}_fivetran", f"{vendor}_airbyte")
    )
    assert {clock[4] for clock in fivetran.values()} >= {True, False}
    assert fivetran == {key: airbyte.get(key) for key in fivetran}


@oracles("jsm_fivetran", "hubspot_fivetran")
def test_both_connectors_give_the_same_custom_fields(imported, oracle):
    fivetran, airbyte = (
        {story.id: custom_values(imported, oracle.pk(story.id).replace("fivetran", way)) for story in oracle.live()}
        for way in ("fivetran", "airbyte")
    )
    assert {"select", "multi_select", "number", "date"} <= {
        kind for row in fivetran.values() for kind, _ in row.values()
    }
    assert fivetran == airbyte


@zendesk
def test_clocks_equal_the_oracle(imported, oracle):
    hours, ours, right = oracle.world.hours, {}, {}
    for story in oracle.live():
        if oracle.handled_by(story) == "bot":
            assert not imported.where("fct_ticket_sla", ticket_pk=oracle.pk(story.id))
        if oracle.steps(story, "spam", "delete", "priority") or oracle.handled_by(story) == "bot":
            continue
        began = oracle.handed_over_at(story) or story.created_at
        moves = [(max(at, began), *rest) for at, *rest in (*oracle.statuses(story), (NOW, None, None))]
        waited = sum(
            open_seconds(hours, start, moves[index + 1][0])
            for index, (start, _, status) in enumerate(moves[:-1])
            if status not in (*RESOLVED, "pending")
        )
        ends = [*oracle.replies(story), *(at for at, _, status in moves if status in RESOLVED), NOW]
        counted = {"first_response": open_seconds(hours, began, min(ends)), "requester_wait": waited}
        for (metric, seconds), target in zip(counted.items(), oracle.world.sla_minutes[story.priority], strict=True):
            clock = imported.one("fct_ticket_sla", ticket_pk=oracle.pk(story.id), metric=metric)
            ours[story.id, metric] = (clock["elapsed_minutes"], clock["is_breached"])
            right[story.id, metric] = (minutes(seconds), seconds > target * 60)
    assert {breached for _, breached in right.values()} == {True, False}
    assert ours == right
