"""The demo's plot, read from its stories without a build."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from ticket_assets import vendors
from ticket_assets.report.findings import findings_in
from ticket_assets.report.why.cohorts import Cohorts, Outcome
from ticket_assets.report.why.explanation import explain
from ticket_assets.report.why.metrics import METRICS
from ticket_assets.report.why.sample import Calendar, Dimension
from ticket_assets.sandbox.generate import generate
from ticket_assets.sandbox.plot import BILLING_WAVE
from ticket_assets.sandbox.replay import replay


def last_four_weeks(now, seed=1):
    first_day, rows = now.date() - timedelta(days=55), []
    for desk in vendors.help_desks():
        for ticket in replay(generate(seed, 100, now, desk, BILLING_WAVE)).values():
            story, day = ticket.story, (ticket.created_at.date() - first_day).days
            if day < 0 or ticket.is_spam or ticket.is_deleted or ticket.merged_into or story.has_ai_agent:
                continue
            seen_at = now if day >= 28 else now - timedelta(days=28)
            spans = [
                (at - story.created_at) / timedelta(minutes=1) if at and at <= seen_at else np.nan
                for at in (seen_at, next(iter(ticket.replies), None), ticket.solved_at)
            ]
            groups = (desk, story.channel, ticket.priority, story.steps[1].value, str(story.requester_id // 3))
            rows.append((day, *spans, *groups, str(story.created_at.hour)))
    days, ages, answered, resolved, *groups = map(np.array, zip(*rows, strict=True))
    names = ("source", "channel", "priority", "theme", "account", "hour")
    outcomes = dict.fromkeys(METRICS, Outcome(np.full(len(days), np.nan)))
    outcomes |= {"first_response": Outcome(answered, ages), "resolution": Outcome(resolved, ages)}
    outcomes |= {"tickets_created": Outcome(np.ones(len(days)))}
    calendar = Calendar(np.arange(56) >= 28, (np.arange(56) + first_day.weekday()) % 7, np.ones(56))
    return Cohorts(days.astype(str), days >= 28, days, calendar, list(map(Dimension.of, names, groups)), outcomes)


def tells_the_story(cohorts):
    firsts = [explain(cohorts, METRICS[name]).verdict.causes[:1] for name in ("tickets_created", "first_response")]
    is_billing = [[(cause.group, cause.kind) for cause in first] for first in firsts] == [[("billing", "within")]] * 2
    verdicts = {finding.metric: finding.is_better for finding in findings_in(cohorts)}
    return is_billing and verdicts == {"tickets_created": None, "first_response": False, "resolution": True}


@pytest.mark.parametrize("now", ["2027-01-04T07:00", "2027-05-12T13:00", "2027-08-29T22:00"])
def test_billing_tickets_surge_and_wait_while_resolution_improves(now):
    assert tells_the_story(last_four_weeks(datetime.fromisoformat(now).replace(tzinfo=UTC)))
