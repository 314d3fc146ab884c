"""An explanation in plain sentences."""

from ticket_assets.report.why.causes import FEWEST_TICKETS, Cause
from ticket_assets.report.why.explanation import Explanation
from ticket_assets.report.why.metrics import VOLUME

_TICKETS_OF = {
    "source": "tickets in {}",
    "team": "tickets with the team {}",
    "channel": "{} tickets",
    "priority": "tickets of {} priority",
    "brand": "tickets for the brand {}",
    "theme": "tickets about {}",
    "account": "tickets from {}",
    "hour": "tickets that arrived at {}",
    "part_of_day": "tickets that arrived at {}",
}
_CHANNELS = {"api": "API", "sms": "SMS", "other": "other channels'"}


def _duration(found: Explanation, minutes: float) -> str:
    """Both medians share the unit that suits the longer, unless the shorter is less than one of it."""
    known = [median for median in found.figures if median is not None]
    if max(known) >= 72 * 60 and min(known) >= 24 * 60:
        return f"{minutes / (24 * 60):.1f} calendar days"
    if max(known) >= 120 and min(known) >= 60:
        return f"{minutes / 60:,.1f} calendar hours"
    return f"{minutes:,.0f} calendar minute{'s' * (round(minutes) != 1)}"


def percent(share: float | None) -> str:
    return "unknown" if share is None else f"{share:.1%}".replace(".0%", "%")


def figure(found: Explanation, value: float | None) -> str:
    if value is not None and found.metric == VOLUME:
        return f"{value:,.0f}"
    return _duration(found, value) if value is not None and found.metric.is_duration else percent(value)


def amount(found: Explanation, change: float) -> str:
    """A change in what is decomposed, in tickets or in percentage points."""
    return f"{round(change):+,}" if found.metric == VOLUME else f"{round(change * 100, 1) + 0:+.1f}"


def outcome(found: Explanation) -> str:
    return found.metric.outcome.format(figure(found, found.figures[0]))


def decomposed(found: Explanation) -> str:
    if found.metric == VOLUME:
        return "the number of tickets"
    return f"the share of tickets that {outcome(found)}" if found.metric.outcome else "the mean rating"


def headline(found: Explanation) -> str:
    before, after = found.figures
    earlier, later = figure(found, before), figure(found, after)
    if before is None or after is None:
        return f"{found.metric.title} is {later}, and was {earlier} before."
    if earlier == later:
        return f"{found.metric.title} stayed at {later}."
    doubt = "" if found.verdict.is_beyond_chance or found.obstacle else ", which could be chance"
    if doubt and found.tickets_in_doubt:
        doubt += " or the earlier tickets' having had longer"
    if found.metric == VOLUME and not found.obstacle:
        growth = found.cohorts.calendar.growth(found.sample.days)
        if doubt and abs(growth - 1) > 0.01:
            doubt += " or the calendar"
        elif not doubt and (after > before) != (after > before * growth):
            doubt = f". For the periods' lengths and weekdays, that is {'fewer' if after > before else 'more'}"
    return f"{found.metric.title} {'rose' if after > before else 'fell'} from {earlier.split()[0]} to {later}{doubt}."


def is_contrary(found: Explanation) -> bool:
    """Whether a median and what is decomposed moved opposite ways, as when the slow tickets are still waiting."""
    before, after = found.figures
    return before is None or after is None or (after - before) * (found.change or 0) <= 0


def shares(found: Explanation) -> str:
    before, after = map(percent, found.decomposed)
    return f"Counting tickets that are still waiting, {after} {outcome(found)}, against {before} before."


def reason(found: Explanation, cause: Cause) -> str:
    """A sentence about the group, with its own figures."""
    part, title = found.part(cause), found.dimension(cause.dimension).field_title
    if title is None:
        name = _CHANNELS.get(cause.group, cause.group) if cause.dimension == "channel" else cause.group
        tickets = _TICKETS_OF[cause.dimension].format(name)
    else:
        tickets = f"tickets whose {title} is {cause.group}"
    subject = tickets[0].upper() + tickets[1:]
    before, after = found.tickets
    moved = f"went from {percent(part.tickets_before / before)} to {percent(part.tickets_after / after)} of the total"
    if found.metric == VOLUME:
        counts = f"went from {part.tickets_before:,} to {part.tickets_after:,}"
        if cause.kind == "mix":
            return f"The mix shifted: {tickets} {counts}, and others made up for most of that."
        return f"{subject} {counts}."
    if cause.kind == "mix":
        is_higher = (cause.effect > 0) == (part.tickets_after / after > part.tickets_before / before)
        when = "They" if part.tickets_before < FEWEST_TICKETS else "In the earlier period they"
        return f"The mix shifted: {tickets} {moved}. {when} {_tendency(found, is_higher)}."
    earlier, later = percent(part.value_before), percent(part.value_after)
    if not found.metric.outcome:
        return f"{subject} were rated {later}, against {earlier} before."
    return f"Of {tickets}, {later} {outcome(found)}, against {earlier} before."


def _tendency(found: Explanation, is_higher: bool) -> str:
    if found.metric.is_duration:
        done = "resolve" if found.metric.name == "resolution" else "get an answer"
        return f"were {'slower' if is_higher else 'quicker'} than others to {done}"
    if not found.metric.outcome:
        return f"were rated {'higher' if is_higher else 'lower'} than others"
    return f"{outcome(found)} {'more' if is_higher else 'less'} often than others"


def no_cause(found: Explanation) -> str:
    if found.obstacle:
        return found.obstacle
    if found.verdict.is_beyond_chance:
        return "No single kind of ticket accounts for it."
    return "No group moved beyond chance."


def notes(found: Explanation) -> list[str]:
    """What was left out, and what the calendar did."""
    cohorts, said = found.cohorts, []
    if cohorts.unread_sources:
        said.append(f"Left out, since the periods begin before their start_date: {', '.join(cohorts.unread_sources)}.")
    if blind := cohorts.outcomes[found.metric.name].blind_sources:
        lack = "time none of these tickets" if found.metric.is_duration else "can rule it out for no ticket"
        lack = "show no ticket that kept an SLA" if found.metric.name == "sla_attainment" else lack
        said.append(f"Left out, since they {lack}: {', '.join(blind)}.")
    if unknown := int((~found.is_counted).sum()):
        said.append(
            f"{unknown:,} of the {len(found.is_counted):,} tickets have no value, or none yet, and do not count."
        )
    if found.tickets_in_doubt:
        said.append(
            f"For {found.tickets_in_doubt:,} of the earlier tickets the breach or escalation has no date, and may "
            "have come later. Only what holds either way is named."
        )
    if (cohorts.calendar.covered < 1).any():
        said.append("The period is under way, so it is compared with as much of the earlier one.")
    if found.metric == VOLUME and not found.obstacle:
        expected = (cohorts.calendar.growth(found.sample.days) - 1) * found.tickets[0]
        if round(expected):
            said.append(f"The periods' lengths and weekdays alone would make a change of {amount(found, expected)}.")
    return said
