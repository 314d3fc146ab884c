"""The figures that can be explained."""

from dataclasses import dataclass

from ticket_assets.errors import InputError


@dataclass(frozen=True)
class Metric:
    name: str
    title: str
    more_is_better: bool | None
    counted: str
    """The tickets that have a value."""
    outcome: str = ""
    """What is true of the share of tickets that is decomposed. `{}` stands for the earlier median."""
    is_duration: bool = False


VOLUME = Metric("tickets_created", "The number of new tickets", None, "tickets")
METRICS = {
    metric.name: metric
    for metric in (
        VOLUME,
        Metric(
            "first_response", "The median first response", False, "timed tickets", "waited over {} for an answer", True
        ),
        Metric("resolution", "The median time to resolve", False, "timed tickets", "took over {} to resolve", True),
        Metric("sla_attainment", "SLA attainment", True, "tickets with an SLA", "kept their SLA"),
        Metric(
            "escalation_rate", "The escalation rate", False, "tickets known to be escalated or not", "were escalated"
        ),
        Metric("csat", "Customer satisfaction", True, "rated tickets"),
    )
}


def metric_named(name: str) -> Metric:
    if name not in METRICS:
        raise InputError(f"'{name}' is not a metric. Choose one of {', '.join(METRICS)}.")
    return METRICS[name]
