"""Seeded help desks with a known truth, as arrays.

Each has quiet weekends, months of different lengths, busy and bad days, themes that flare up, groups that have always
differed, and a team and a field that mostly follow the theme and the channel.

python -m tests.report.why.stories [STORIES] measures how often `why` is right.
"""

import sys
from collections import Counter

import numpy as np

from ticket_assets.report.why.cohorts import Cohorts, Outcome
from ticket_assets.report.why.explanation import explain
from ticket_assets.report.why.metrics import METRICS
from ticket_assets.report.why.sample import Calendar, Dimension

SHARES = {
    "source": [0.6, 0.3, 0.1],
    "channel": [0.45, 0.25, 0.2, 0.1],
    "priority": [0.15, 0.55, 0.2, 0.1],
    "brand": [0.7, 0.3],
    "theme": [0.2] * 5,
    "account": 1 / np.arange(1, 61) / (1 / np.arange(1, 61)).sum(),
    "hour": [1 / 12] * 12,
}
FOLLOWS = {"team": "theme", "field:Area": "channel"}
PLANTED = [("source", 1), ("channel", 2), ("priority", 2), ("brand", 1), ("theme", 3), ("account", 0)]
PLANTED += [("team", 1), ("field:Area", 1)]
PLOTS = ("within", "mix", "nothing")


def story(seed, metric, plot, a_day=90, lengths=None):
    """The cohorts, and the dimension and group in which something was planted."""
    random = np.random.default_rng([seed, list(METRICS).index(metric), PLOTS.index(plot)])
    name, code = PLANTED[seed % len(PLANTED)]
    before, now = lengths or [(28, 31), (31, 30), (31, 28), (28, 28)][seed // len(PLANTED) % 4]
    places = np.arange(before + now)
    calendar = Calendar(places >= before, (places + seed) % 7, np.ones(len(places)))
    # Four times as many are drawn as are kept, so that a group can grow.
    rates = 4 * a_day * np.where(calendar.weekdays < 5, 1, 0.25) * random.gamma(40, 1 / 40, len(places))
    days = np.repeat(places, random.poisson(rates))
    codes = {key: random.choice(len(shares), len(days), p=shares) for key, shares in SHARES.items()}
    for follower, leader in FOLLOWS.items():
        strays = random.integers(len(SHARES[leader]), size=len(days))
        codes[follower] = np.where(random.random(len(days)) < 0.75, codes[leader], strays)
    is_member, is_now = codes[name] == code, days >= before
    odds = random.gamma(15, 1 / 15, (len(places), 5))[days, codes["theme"]]
    if plot == "mix":
        share = is_member.mean()
        odds *= np.where(
            is_now, np.where(is_member, share + 0.3, 0.7 - share) / np.where(is_member, share, 1 - share), 1
        )
    elif plot == "within" and metric == "tickets_created":
        odds *= np.where(is_member & is_now, 2.2, 1)
    kept = random.random(len(days)) < odds / 4
    days, is_member, is_now = days[kept], is_member[kept], is_now[kept]
    codes = {key: values[kept] for key, values in codes.items()}

    trouble = random.normal(size=len(days)) + random.normal(0, 0.15, len(places))[days]
    trouble += random.normal(0, 0.1, (len(places), 5))[days, codes["team"]]
    trouble += sum(random.normal(0, 0.1, 60)[values] for values in codes.values())
    trouble += {"within": 1.2 * (is_member & is_now), "mix": 1.4 * is_member, "nothing": 0}[plot]
    ages = (np.where(is_now, before + now, before) - days - random.random(len(days))) * 24 * 60
    dimensions = [Dimension(key, [None, *map(str, range(60))], values + 1) for key, values in codes.items()]
    outcomes = {metric: _outcome(metric, trouble, ages, random.random(len(days)))}
    return Cohorts(np.arange(len(days)).astype(str), is_now, days, calendar, dimensions, outcomes), (name, str(code))


def _outcome(metric, trouble, ages, luck):
    if METRICS[metric].is_duration:
        minutes = np.round(np.exp(trouble) * (60 if metric == "first_response" else 1500))
        return Outcome(np.where(minutes <= ages, minutes, np.nan), ages)
    values, known = {
        "tickets_created": (np.ones(len(ages)), 1),
        "sla_attainment": (trouble < 1, 0.8),
        "escalation_rate": (trouble > 1.3, 1),
        "csat": (np.clip(np.round(3.6 - 1.2 * trouble), 0, 4) / 4, 0.4),
    }[metric]
    return Outcome(np.where(luck < known, values, np.nan))


def tally(metric, plot, stories, **options):
    """In how many stories any cause was named, and in how many the planted one came first, as what it was."""
    counts = Counter()
    for seed in range(stories):
        cohorts, planted = story(seed, metric, plot, **options)
        causes = explain(cohorts, METRICS[metric]).verdict.causes
        counts["named"] += bool(causes)
        counts["right"] += bool(causes) and (causes[0].dimension, causes[0].group, causes[0].kind) == (*planted, plot)
    return counts


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    for metric in METRICS:
        within, mix, nothing = (tally(metric, plot, count) for plot in PLOTS)
        print(
            f"{metric}: planted cause first {within['right'] / count:.1%}, mix called one {mix['right'] / count:.1%}, "
            f"a cause with nothing planted {nothing['named'] / count:.1%}"
        )
