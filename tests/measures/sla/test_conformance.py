"""The same stories give the same SLA verdicts and escalations, whichever vendor kept the clock."""

import pytest

from tests.support.conformance import CONTRACT_MINUTES
from tests.support.oracle import RESOLVED, minutes, naive, open_seconds
from tests.support.site import HELP_DESKS, pick
from tests.support.stories import EARLIER, LATER
from tests.support.verdicts import has_contract, verdicts

# A synthetic desk that has no clocks is given the same targets as configured policies.
every_desk = pytest.mark.parametrize("vendor", HELP_DESKS)


def plain_stories(oracle):
    """Vendors differ on what spam, the trash a new priority and an AI agent do to a clock."""
    unusual = ("spam", "delete", "priority")
    return [story for story in oracle.live() if not (oracle.steps(story, *unusual) or story.has_ai_agent)]


@every_desk
@pytest.mark.parametrize(("run", "now"), [("earlier", EARLIER), ("later", LATER)], ids=["first", "second"])
def test_breaches_and_escalations_equal_the_oracle(conformance, vendor, run, now):
    oracle, tickets = conformance.oracle(vendor, now), getattr(conformance, run).tickets
    right = {oracle.pk(story.id): verdicts(oracle, story) for story in oracle.live() if not oracle.steps(story, "spam")}
    assert {each["is_sla_breached"] for each in right.values()} == {True, False, None}
    assert {pk: pick(tickets[pk], columns) for pk, columns in right.items()} == right


@every_desk
def test_a_contract_outranks_the_vendors_clock_and_any_other_policy(conformance, vendor):
    oracle, ours, right = conformance.oracle(vendor), {}, {}
    for story in plain_stories(oracle):
        if (replies := oracle.replies(story)) and has_contract(oracle, story):
            clock = conformance.later.one("fct_ticket_sla", ticket_pk=oracle.pk(story.id), metric="first_response")
            ours[story.id] = (clock["policy_name"], clock["target_minutes"], clock["is_breached"])
            taken = (min(replies) - story.created_at).total_seconds()
            right[story.id] = ("contract", CONTRACT_MINUTES, taken > CONTRACT_MINUTES * 60)
    assert len({oracle.account(oracle.stories[key]) for key in right}) > 1
    assert {breached for *_, breached in right.values()} == {True, False}
    assert ours == right


@every_desk
@pytest.mark.parametrize(("run", "now"), [("earlier", EARLIER), ("later", LATER)], ids=["first", "second"])
def test_first_response_verdicts_equal_the_oracle(conformance, vendor, run, now):
    oracle, tickets = conformance.oracle(vendor, now), getattr(conformance, run).tickets
    world, ours, right = oracle.world, {}, {}
    for story in plain_stories(oracle):
        if (replies := oracle.replies(story)) and not has_contract(oracle, story):
            taken = open_seconds(world.hours, story.created_at, min(replies))
            right[story.id] = taken > world.sla_minutes[story.priority][0] * 60
            ours[story.id] = tickets[oracle.pk(story.id)]["sla_first_response_breached"]
    assert set(right.values()) == {True, False}
    assert ours == right


@pytest.mark.skipif("zendesk" not in HELP_DESKS, reason="needs zendesk")
@pytest.mark.parametrize(("metric", "stands_still"), [("resolution", ()), ("requester_wait", ("pending",))])
def test_zendesks_resolution_clocks_equal_the_oracle(conformance, metric, stands_still):
    oracle = conformance.oracle("zendesk")
    for story in plain_stories(oracle):
        moves = [*oracle.statuses(story), (LATER, None, None)]
        counted = sum(
            open_seconds(oracle.world.hours, start, moves[index + 1][0])
            for index, (start, _, status) in enumerate(moves[:-1])
            if status not in (*RESOLVED, *stands_still)
        )
        clock = conformance.later.one("fct_ticket_sla", ticket_pk=oracle.pk(story.id), metric=metric)
        target = oracle.world.sla_minutes[story.priority][1]
        assert (clock["elapsed_minutes"], clock["is_breached"]) == (minutes(counted), counted > target * 60), story.id


@every_desk
def test_each_breach_is_one_event(conformance, vendor):
    marts = conformance.later
    breached = marts.where("fct_ticket_sla", source_name=vendor, is_breached=True)
    events = [
        (event["ticket_pk"], event["to_value"], event["occurred_at_utc"])
        for event in marts.where("fct_conversation_event", event_type="sla_breach")
        if marts.tickets[event["ticket_pk"]]["source_name"] == vendor
    ]
    assert breached
    assert sorted(events) == sorted((row["ticket_pk"], row["metric"], row["breached_at_utc"]) for row in breached)


@every_desk
def test_each_snooze_is_a_pause_event(conformance, vendor):
    oracle = conformance.oracle(vendor)
    snoozes = [
        (oracle.pk(story.id), naive(instant))
        for story in oracle.live()
        for instant, status, _ in oracle.statuses(story)
        if status in oracle.api.STOPS_CLOCK_IN
    ]
    if not snoozes:
        pytest.skip("no status of this vendor stops the clock")
    events = conformance.later.where("fct_conversation_event", event_type="sla_clock_paused")
    assert set(snoozes) <= {(event["ticket_pk"], event["occurred_at_utc"]) for event in events}


@every_desk
def test_a_ticket_is_breached_if_any_of_its_clocks_is(conformance, vendor):
    marts = conformance.later
    verdicts = {ticket["ticket_pk"]: set() for ticket in marts.where("fct_ticket", source_name=vendor)}
    for clock in marts.where("fct_ticket_sla", source_name=vendor):
        if any(clock[column] is not None for column in ("is_breached", "target_minutes", "due_at_utc")):
            verdicts[clock["ticket_pk"]] |= {clock["is_breached"]}
    assert {pk: marts.tickets[pk]["is_sla_breached"] for pk in verdicts} == {
        pk: True if True in said else False if said == {False} else None for pk, said in verdicts.items()
    }
