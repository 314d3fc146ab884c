"""The stories give the oracle's numbers through an export too, but for what its layout says that it cannot tell."""

from contextlib import ExitStack

import pytest

from tests.connectors.stories import SourceOracle
from tests.exports.fixtures import EXPORTING, SCHEDULED
from tests.exports.samples import ZONE
from tests.exports.stories import export_of, exported
from tests.support.oracle import RESOLVED, minutes, open_seconds
from ticket_assets import vendors
from ticket_assets.cli.exports import opened

every_desk = pytest.mark.parametrize("vendor", EXPORTING)


def lacks_of(vendor, folder):
    (path := folder / "export.csv").write_text(export_of(vendor), encoding="utf-8")
    with ExitStack() as stack:
        (sheet,) = opened([path], stack, None, ZONE, None).sheets
    return vendors.get(vendor).export.lacks(sheet.header.names, has_schedule=vendor in SCHEDULED)


def expected(oracle, story, lacks):
    vendor, nulls = oracle.vendor, {column for lack in lacks for column in lack.nulls}
    nulls |= {column.replace("_calendar", "_business") for column in nulls}
    right = {"subject": story.subject, **oracle.ticket(story), "handed_over_at_utc": None} | dict.fromkeys(nulls)
    right["is_csat_offered"] = oracle.is_csat_offered(story) if vendor == "zendesk" else None
    if vendor == "intercom":
        right["bot_csat_score"] = oracle.ratings(story)[1]
    is_resolved = right["status_conformed"] in RESOLVED
    if vendor in ("intercom", "front") and right["status_conformed"] == "pending":  # no ticket statuses
        right["status_conformed"] = "open"
    if vendor == "intercom" and is_resolved:  # snoozes count
        solved_at = oracle.api.tickets[story.id].solved_at
        right["total_resolution_minutes_business"] = minutes(
            open_seconds(oracle.world.hours, story.created_at, solved_at)
        )
    if is_resolved or vendor not in SCHEDULED:
        right["business_minute_aging"] = right["total_resolution_minutes_business"]
    if is_resolved and "agent_reply_count" in nulls:
        right["is_one_touch"] = None
    if vendor == "zendesk":  # it gives the minutes, which are compared, and not the second
        del right["first_response_at_utc"]
    return right


@every_desk
def test_every_exported_ticket_is_published_under_the_apis_key(imported, vendor):
    oracle = SourceOracle(f"{vendor}_export")
    published = {row["ticket_pk"] for row in imported.where("fct_ticket", source_name=oracle.source)}
    assert published == {oracle.pk(ticket.id) for ticket in exported(vendor)}
    assert len(published) > 60


@every_desk
def test_measures_equal_the_oracle(imported, vendor, tmp_path):
    oracle, lacks = SourceOracle(f"{vendor}_export"), lacks_of(vendor, tmp_path)
    if any("ai_agent" in lack.told_by for lack in lacks):
        oracle.lacks = {*oracle.lacks, "ai_agents"}
    wrong = [
        (ticket.id, column, ours, right)
        for ticket in exported(vendor)
        for column, right in expected(oracle, ticket.story, lacks).items()
        if (ours := imported.tickets[oracle.pk(ticket.id)][column]) != right
    ]
    assert not wrong, f"{len(wrong)} wrong; (story, column, ours, right): {wrong[:8]}"


@every_desk
def test_assignees_are_named(imported, vendor):
    oracle = SourceOracle(f"{vendor}_export")
    names = {row["user_pk"]: row["name"] for row in imported.where("dim_user", source_name=oracle.source)}
    ours = [names.get(imported.tickets[oracle.pk(ticket.id)]["assignee_user_pk"]) for ticket in exported(vendor)]
    assert ours == [ticket.assignee_id and oracle.world.people[ticket.assignee_id].name for ticket in exported(vendor)]
