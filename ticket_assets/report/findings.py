"""The few sentences that the report opens with."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime

from ticket_assets.report.periods import Period
from ticket_assets.report.slices import Slice
from ticket_assets.report.why import words
from ticket_assets.report.why.cohorts import Cohorts, read_cohorts
from ticket_assets.report.why.explanation import Explanation, explain
from ticket_assets.report.why.metrics import METRICS, VOLUME
from ticket_assets.warehouse.client import Warehouse

_MOST_FINDINGS = 4


@dataclass(frozen=True)
class Finding:
    metric: str
    sentence: str
    is_better: bool | None
    """None for the number of tickets, which is neither."""
    examples: list[str]
    """Values of `ticket_pk`."""
    is_overall: bool
    """The figure itself changed beyond chance, and not only one group's."""


def top_findings(
    warehouse: Warehouse, period: Period, as_of: datetime, time_zone: str, chosen: Slice, no_news: Container[str] = ()
) -> list[Finding]:
    """What changed beyond chance since the period before, the clearest first. It sends two statements."""
    return findings_in(read_cohorts(warehouse, period, as_of, time_zone, chosen), no_news)


def findings_in(cohorts: Cohorts, no_news: Container[str] = ()) -> list[Finding]:
    """Of a metric in `no_news`, only a group's change is told."""
    explained = [explain(cohorts, metric) for metric in METRICS.values()]
    explained.sort(key=lambda found: -max([found.verdict.score, *(cause.score for cause in found.verdict.causes)]))
    findings = [finding for found in explained if (finding := _finding(found, no_news))]
    # One trouble shows in several metrics, and must not crowd out the good news, nor the reverse.
    leading = {finding.is_better: finding for finding in reversed(findings)}.values()
    kept = sorted(findings, key=lambda finding: finding not in leading)[:_MOST_FINDINGS]
    return [finding for finding in findings if finding in kept]


def _finding(found: Explanation, no_news: Container[str]) -> Finding | None:
    metric = found.metric
    is_real = found.verdict.is_beyond_chance and metric.name not in no_news
    cause = next((one for one in found.verdict.causes if metric != VOLUME or one.kind == "within"), None)
    if found.change is None or not (cause or is_real):
        return None
    direction = cause.effect if cause and not is_real else found.change
    sentences = [words.headline(found)] if is_real else []
    if is_real and metric.is_duration and words.is_contrary(found):
        sentences.append(words.shares(found))
    if cause is None:
        sentences.append(words.no_cause(found))
    elif is_real and metric != VOLUME and cause.effect * direction < 0:
        sentences += ["One group went the other way.", words.reason(found, cause)]
    else:
        sentences.append(words.reason(found, cause))
    if found.cohorts.unread_sources:
        sentences.append("This leaves out help desks whose history does not go back far enough.")
    is_better = None if metric.more_is_better is None else (direction > 0) == metric.more_is_better
    return Finding(metric.name, " ".join(sentences), is_better, found.examples(cause), bool(is_real))
