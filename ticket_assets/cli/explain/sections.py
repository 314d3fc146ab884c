"""The parts of an explanation, as lines of plain text."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from ticket_assets.cli.explain.holders import named, stays, waits
from ticket_assets.cli.explain.hours import open_hours
from ticket_assets.cli.explain.ticket_record import ExcludedTicket, Record, TicketRecord
from ticket_assets.cli.explain.timeline import figure, moment, span, spoken, timeline

_COMPARED = {
    "first_response_at_utc": "vendor_first_response_at",
    "first_response_minutes_calendar": "vendor_first_response_minutes_calendar",
    "first_response_minutes_business": "vendor_first_response_minutes_business",
    "resolved_at_utc": "vendor_resolved_at",
    "total_resolution_minutes_calendar": "vendor_resolution_minutes_calendar",
    "total_resolution_minutes_business": "vendor_resolution_minutes_business",
    "reopen_count": "vendor_reopen_count",
    "agent_reply_count": "vendor_reply_count",
}
_GAPS = {
    "has_unread_children": "The vendor would not give its messages or history, or they were too large to keep.",
    "has_misdated_reply": "A reply has an impossible time, so its first response is unknown.",
    "mixed_reply_at": "A merge left replies on it that may be another ticket's, so its reply count is unknown.",
    "has_misdated_status": "A change of status has an impossible time, so its waits are unknown.",
    "has_history_hole": "Its status history has a hole, so its waits are unknown.",
    "has_time_in_other": "It spent time in a status that maps to other, so its waits are unknown. See status_map.",
    "has_impossible_time": "Its response or resolution has an impossible time, which is left null.",
}
_BOTS = "The vendor's AI agent has handled it alone, so it is in no figure of people's work."


def sections(record: TicketRecord | ExcludedTicket) -> list[tuple[str, Iterator[str]]]:
    if isinstance(record, ExcludedTicket):
        return [(record.asked_for, _exclusion(record))]
    return [
        (record.ticket["ticket_pk"], _summary(record)),
        ("Timeline", timeline(record)),
        ("First response", _first_response(record)),
        ("Resolution and ageing", _resolution(record)),
        ("Who had it", stays(record)),
        ("Waits for an answer", waits(record)),
        ("SLA clocks", _clocks(record)),
        ("Escalation", _escalation(record)),
        ("Account", _account(record)),
        ("Beside the vendor's own figures", _vendor_figures(record)),
    ]


def _exclusion(ticket: ExcludedTicket) -> Iterator[str]:
    matching = "It" if ticket.matching_pk == ticket.asked_for else f"It went into {ticket.matching_pk}, which"
    yield f"Excluded. {matching} matches rule {ticket.rule_number} of sources.{ticket.source_name}.exclude:"
    for setting, rows in groupby(ticket.conditions, key=itemgetter(0)):
        yield f"  {setting}: {', '.join(value for _, value in rows)}"
    yield "It is in no mart but bridge_ticket_xref, and comes back when no rule matches it."


def _summary(record: TicketRecord) -> Iterator[str]:
    ticket = record.ticket
    if record.asked_for != ticket["ticket_pk"]:
        yield f"{record.asked_for} went into this ticket, and has no measures of its own."
    if record.imported_from:
        yield f"Imported from {', '.join(record.imported_from)}; the importer's copies are left out."
    yield from filter(None, (ticket["subject"], ticket["ticket_url"]))
    yield (
        f"Status {ticket['status_conformed']} (the vendor's: {ticket['status_raw'] or 'none'}), "
        f"priority {ticket['priority_conformed']}, channel {ticket['channel']}."
    )
    if ticket["handled_by"] == "bot":
        yield _BOTS
    elif ticket["handled_by"] == "bot_then_human":
        time = ticket["handed_over_at_utc"]
        yield f"The vendor's AI agent handed it over to people at {moment(time) if time else 'an unknown time'}."
    if ticket["created_at_utc"] is None:
        yield "Its creation time cannot be read, or is impossible, so it has no durations."
    yield from (text for gap, text in _GAPS.items() if record.state[gap])
    yield f"Read as of {moment(ticket['_as_of'])}. Times are UTC unless a zone is named."
    if not record.is_published:
        yield "The last build was not published, so the marts may hold older figures. See audit.verdict."


def _first_response(record: TicketRecord) -> Iterator[str]:
    ticket, milestones = record.ticket, record.state
    start, end = milestones["response_clock_started_at"], ticket["first_response_at_utc"]
    if ticket["created_at_utc"] is None:
        yield "Unknown: nothing says when the customer began to wait."
    elif start is None:
        yield "None: an agent opened the ticket and the customer has not written, so the clock has not started."
    elif end is None and milestones["messages_tell"]:
        yield "None: no human agent has replied in public."
    elif end is None:
        yield "Unknown: the messages on record cannot tell, and no figure of the vendor's can stand in."
    else:
        yield f"{_both(ticket, 'first_response')}, from {moment(start)} to {moment(end)}."
        if milestones["uses_vendor_response"]:
            yield "This is the vendor's own figure, since the messages on record cannot tell."
        elif ticket["response_schedule_pk"]:
            yield from open_hours(record.schedules[ticket["response_schedule_pk"]], start, end)


def _resolution(record: TicketRecord) -> Iterator[str]:
    ticket = record.ticket
    start, end = ticket["created_at_utc"], ticket["resolved_at_utc"]
    age = ticket["business_minute_aging"]
    if start is None:
        yield "Unknown: nothing says when it began."
    elif end:
        yield f"{_both(ticket, 'total_resolution')}, from {moment(start)} to {moment(end)}."
    elif record.state["is_resolved"]:
        yield "Resolved, but nothing on record says when."
    elif ticket["status_conformed"] in ("spam", "closed"):
        yield "None: spam and the trash are not resolutions, and do not age."
    else:
        yield f"Not resolved; {figure(age)} business minutes old."
    if ticket["schedule_pk"] is None and record.state["is_exported"]:
        yield "Its export does not say which hours count, so any business minutes are the vendor's own."
    elif age is not None and ticket["schedule_pk"]:
        yield from open_hours(record.schedules[ticket["schedule_pk"]], start, end or ticket["_as_of"])
    for period in record.periods:
        if period["stops_clock"]:
            yield f"Snoozed, and left out of business minutes: {span(period['started_at'], period['ended_at'])}."
        if period["is_reopen"]:
            yield f"Reopened at {moment(period['started_at'])}; only the latest resolution counts."
    if record.state["is_exported"]:
        yield "An export has no status history, so any waits are the vendor's own."
    elif not record.state["has_whole_history"]:
        yield "Its whole status history is not on record, so its waits are unknown."
        return
    for wait in ("requester_wait", "agent_wait", "on_hold"):
        yield f"{spoken(wait).capitalize()}: {_both(ticket, wait)}."


def _both(ticket: Record, measure: str) -> str:
    calendar, business = (figure(ticket[f"{measure}_minutes_{basis}"]) for basis in ("calendar", "business"))
    return f"{calendar} calendar and {business} business minutes"


def _clocks(record: TicketRecord) -> Iterator[str]:
    for clock in record.clocks:
        owner = f"the vendor's clock {clock['metric_raw']}" if clock["basis"] == "vendor" else "a configured clock"
        owner = "a contract with its account, or one above it" if clock["names_accounts"] else owner
        policy = f", policy {clock['policy_name']}" if clock["policy_name"] else ""
        policy += ", which outranks any clock of the vendor's" if clock["overrides_vendor"] else ""
        yield f"{clock['metric']}: {clock['state'] or 'not judged'} ({owner}{policy})"
        unit = {
            True: f"business minutes on {clock['schedule_pk']}",
            False: "minutes",
            None: "minutes; the vendor does not say which hours count",
        }[clock["is_business_hours"]]
        yield f"  target {figure(clock['target_minutes'])}, elapsed {figure(clock['elapsed_minutes'])} ({unit})"
        names = [name for name in ("started", "due", "breached", "stopped") if clock[f"{name}_at_utc"]]
        yield from (f"  {name:<8} {moment(clock[f'{name}_at_utc'])}" for name in names)
        if team := named(record, "team", clock["team_pk"]):
            yield f"  held by  {team}, when it {'breached' if clock['is_breached'] else 'stopped'}"
        for pause in record.pauses:
            if pause["sla_pk"] == clock["sla_pk"]:
                yield f"  paused   {span(pause['paused_at'], pause['resumed_at'])}"
    if record.ticket["handled_by"] == "bot":
        yield "None: a bot's conversation has no clocks."
    elif not record.clocks:
        yield "None: the vendor reports no clock, and no configured policy sets one."


def _escalation(record: TicketRecord) -> Iterator[str]:
    yield {True: "Escalated.", False: "Not escalated.", None: "Unknown: a rule cannot be judged, or none applies."}[
        record.ticket["is_escalated"]
    ]
    for rule in record.escalations:
        unknown = "cannot be judged from what is on record" if rule.get("is_in_doubt") else "does not apply"
        outcome = {True: "fired", False: "did not fire", None: unknown}
        evidence = f" ({rule['evidence']})" if rule["evidence"] else ""
        time = f" at {moment(rule['fired_at'])}" if rule["fired_at"] else ""
        yield f"{rule['rule_name']}: {outcome[rule['has_fired']]}{evidence}{time}"


def _account(record: TicketRecord) -> Iterator[str]:
    ticket = record.ticket
    if ticket["account_match_method"] == "unresolved":
        yield "Unresolved: nothing matched, or the evidence conflicts. See `ticket-assets review list`."
        return
    if ticket["account_match_method"] == "ignored":
        who = f"{ticket['account_entity_type']} {ticket['account_source_id']}"
        who = f"the domain {ticket['account_evidence']}, of {who}," if ticket["account_evidence"] else who
        yield f"Ignored: a steward marked {who} as not a customer, so the ticket is left out of the match rate."
        return
    yield f"{record.account_name or 'Unnamed'} ({ticket['account_pk'] or ticket['planhat_company_id']})"
    yield (
        f"Matched by {ticket['account_match_method']} with confidence {ticket['account_match_confidence']:g}, "
        f"on {ticket['account_entity_type']} {ticket['account_source_id']}"
        + (f": {ticket['account_evidence']}" if ticket["account_evidence"] else ".")
    )


def _vendor_figures(record: TicketRecord) -> Iterator[str]:
    given = {ours: record.state[theirs] for ours, theirs in _COMPARED.items() if record.state[theirs] is not None}
    for column, theirs in given.items():
        show = moment if column.endswith("_utc") else figure
        ours, reason = record.ticket[column], record.differences.get(column)
        line = f"{column}: ours {'none' if ours is None else show(ours)}, the vendor's {show(theirs)}"
        yield f"{line} ({reason})" if reason else line
    verdicts = {measure: reason for measure, reason in record.differences.items() if measure.startswith("sla_")}
    for measure, reason in sorted(verdicts.items()):
        yield f"{measure}: " + (f"our arithmetic gives another verdict ({reason})" if reason else "the same verdict")
    if not given and not verdicts:
        yield "The vendor gives none for this ticket."
