"""Whether a story's ticket is breached and escalated, from the story alone, by each vendor's documented rules."""

from datetime import timedelta
from itertools import pairwise

from tests.support.conformance import CONTRACT_MINUTES, contract_account
from tests.support.oracle import RESOLVED, open_seconds
from ticket_assets.sandbox.people import lineage

FIRST_RESPONSE, RESOLUTION = 0, 1
CONFIGURED = ("front", "helpscout")
"""These have no clocks of their own."""


def has_contract(oracle, story):
    account = oracle.account(story)
    return bool(account) and contract_account(oracle.world) in lineage(account, oracle.world.accounts)


def _priorities(oracle, story, until):
    return [story.priority, *(step.value for step in oracle.steps(story, "priority") if step.at <= until)]


def _is_over(oracle, story, clock, spans):
    """Whether the open time of these spans is over the target, which each vendor takes from its own instant."""
    latest = dict.fromkeys(("freshdesk", "hubspot", "jsm"), oracle.now)
    set_at = {"intercom": story.created_at, **latest}.get(oracle.vendor, spans[-1][1])
    target = oracle.world.sla_minutes[_priorities(oracle, story, set_at)[-1]][clock]
    return sum(open_seconds(oracle.world.hours, *span) for span in spans) > target * 60


def _began(oracle, story):
    waits_for_people = oracle.vendor in ("zendesk", "intercom", *CONFIGURED)
    return (waits_for_people and oracle.handed_over_at(story)) or story.created_at


def _unresolved(oracle, story, stands_still=()):
    """The spans from each opening to the next resolution, less those in the given statuses."""
    began, spans = _began(oracle, story), []
    for (start, told, conformed), (end, *_) in pairwise([*oracle.statuses(story), (oracle.now,)]):
        if conformed not in RESOLVED and told not in stands_still and end >= began:
            joins = spans and spans[-1][1] == start
            spans.append((spans.pop()[0] if joins else max(start, began), end))
    return spans


def _is_answered_late(oracle, story):
    spans = _unresolved(oracle, story)
    ended = min(oracle.replies(story), default=spans[0][1])
    if has_contract(oracle, story):
        return ended - (oracle.handed_over_at(story) or story.created_at) > timedelta(minutes=CONTRACT_MINUTES)
    if oracle.vendor == "hubspot":  # its own status decides, and only a reply completes that
        ended = min(oracle.replies(story), default=oracle.now)
    return _is_over(oracle, story, FIRST_RESPONSE, [(spans[0][0], ended)])


def _is_resolved_late(oracle, story):
    spans = _unresolved(oracle, story, ("pending", "on_hold") if oracle.vendor == "freshdesk" else ())
    one_deadline = [[(spans[0][0], spans[-1][1])]]
    clocks = {
        "intercom": [spans[:1]],  # until the first close
        "jsm": [[span] for span in spans],  # a reopen starts another
        "hubspot": one_deadline,
        "sfdc": one_deadline,
    }
    return any(_is_over(oracle, story, RESOLUTION, clock) for clock in clocks.get(oracle.vendor, [spans]))


def is_breached(oracle, story):
    if oracle.handled_by(story) == "bot" or oracle.is_deleted(story):
        return None
    return _is_answered_late(oracle, story) or _is_resolved_late(oracle, story)


def _flags(oracle, story):
    return [step for step in oracle.steps(story, "tag", "untag") if step.value == "escalated"]


def is_escalated(oracle, story):
    """Under the vendor's default rules."""
    if oracle.handled_by(story) == "bot":
        return None
    first, *raised = [oracle.api.PRIORITY_AS.get(each, each) for each in _priorities(oracle, story, oracle.now)]
    priority = [first, *raised][-1]
    assigned = [step for step in oracle.steps(story, "assign") if step.value]
    passed_on = [after.at for before, after in pairwise(assigned) if before.value != after.value]
    holds = [at for at, _, conformed in oracle.statuses(story) if conformed == "on_hold"]
    tags = [step.kind for step in _flags(oracle, story)]
    if oracle.vendor == "sfdc" and not tags:  # only from its first recorded change is the flag known to be tracked
        tracked = (step.at <= story.created_at for each in oracle.stories.values() for step in _flags(oracle, each))
        return False if any(tracked) else None
    breached = is_breached(oracle, story)
    rules = {
        "zendesk": ["urgent" in raised, breached, any(at >= hold for at in passed_on for hold in holds)],
        "intercom": [{"high", "urgent"} & set(raised), breached],
        "jsm": [priority == "urgent", breached],
        "hubspot": [priority in ("high", "urgent"), passed_on],
        "freshdesk": [_is_resolved_late(oracle, story)],
        "sfdc": [tags],
        "helpscout": [tags[-1:] == ["tag"]],
        "front": [],
    }
    return any(rules[oracle.vendor])


def verdicts(oracle, story):
    return {"is_sla_breached": is_breached(oracle, story), "is_escalated": is_escalated(oracle, story)}
