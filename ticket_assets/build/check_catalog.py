"""The pre-flight checks in words: when each holds, what it found, and what to do. Their SQL is in `models/audit`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ticket_assets.build.verdict import CheckResult

_SHARE = re.compile(r"(?P<counts>\d+ of \d+) (?P<what>tickets .*?)(?P<aside>(; \d+ more .*)?)")
"""The detail of a check whose value is a share of tickets."""


@dataclass(frozen=True)
class Check:
    evidence: tuple[str, str] | None
    """The audit table that shows what it found, if it has one."""
    holds_when: str
    next_step: str
    title: str
    if_failed: str
    """With `title`, what the report tells a support lead."""


CHECKS = {
    "join_spine": Check(
        None,
        "Keys are unique and not null, values are accepted ones, both foreign keys are valid, and each ticket's "
        "status is that of its current status period.",
        "Look the sample keys up in the store schema. Two sources whose names and ids join to the same key "
        "need other names; otherwise try `run --full-refresh`, and report it if it stays.",
        "Each ticket is counted once, and its records fit together",
        "Some records are repeated or contradict each other, so counts could be wrong.",
    ),
    "conservation": Check(
        None,
        "Every raw ticket id is accounted for once, and the live ones are exactly those about to be published.",
        "For imported tickets, see audit.migrations. Otherwise run with --full-refresh, which rebuilds every model "
        "from the raw tables. If it stays, look the sample keys up in the raw tables and report it.",
        "No ticket was lost on the way from the help desk",
        "Some tickets that were read are not accounted for, so counts could be too low.",
    ),
    "shrinkage": Check(
        None,
        "No published ticket would vanish with no recorded reason, and no source would have too many deleted at once.",
        "Look for a source that was renamed or removed, another project that writes to these schemas, lost access at "
        "the vendor, or a connector's table that is skipped or being refilled. If the tickets should go, run once "
        "with --accept-shrinkage.",
        "No tickets have vanished since the last update",
        "Tickets that were here before are gone, and someone must confirm that they should be.",
    ),
    "bridge_resolution": Check(
        None,
        "More than the set share of tickets have an account or a Planhat company. Spam, bots' and ignored tickets are "
        "left out.",
        "Work through `ticket-assets review list`, where `review ignore` marks who is not a customer, add the missing "
        "ids or domains to your accounts, or lower checks.bridge_resolution.min.",
        "Enough tickets are matched to a customer account",
        "Too many tickets have no account, so figures by account are too low.",
    ),
    "known_good_week": Check(
        ("audit", "known_good_weeks"),
        "The figures typed in from the vendor's dashboard are within their tolerance of ours.",
        "Compare audit.known_good_weeks with the dashboard's week, zone and filters, then read that week's tickets "
        "in audit.vendor_reconciliation.",
        "A sample week agrees with the help desk's own dashboard",
        "The week's figures differ from those that were noted from the dashboard.",
    ),
    "vendor_reconciliation": Check(
        ("audit", "vendor_reconciliation"),
        "Tickets agree within a minute with the vendor's own figures, or have a named reason, and totals agree.",
        "Run `ticket-assets explain` on a sample key. Check bot_user_ids and the schedule; for a total, run --sweep.",
        "Ticket times and totals agree with the help desk's own",
        "Some times or totals differ from the help desk's, for no known reason.",
    ),
    "watermark": Check(
        ("audit", "watermarks"),
        "Each incremental stream has a watermark that never moved back, and each source is fresh.",
        "Read the source's latest messages in raw_state.syncs, fix what they name, and run it again.",
        "Every help desk was read recently",
        "A help desk has not been read lately, so its newest tickets and replies may be missing.",
    ),
    "sla_targets": Check(
        None,
        "A source whose vendor has SLA clocks has tickets with targets, and each policy applies to a ticket.",
        "Grant the scope for SLA data, name its clocks in sla_metric_map, or give the source sla_policies. "
        "For a policy, check its conditions, its place in the list and overrides_vendor.",
        "SLA targets are known",
        "Targets are missing, or a policy applies to no ticket, so attainment may leave tickets out.",
    ),
    "unmapped_values": Check(
        ("audit", "unmapped_values"),
        "Every status, priority, channel and type is named by a map.",
        "Add the values in audit.unmapped_values to the source's status_map, priority_map, channel_map or type_map.",
        "Every status, priority, channel and type is recognized",
        "Some are new to this report, so their tickets may be in the wrong group.",
    ),
    "unreadable_records": Check(
        None,
        "No record was set aside, cut, repaired or of a new type, every date, time zone and connector's table could be "
        "read, and no ticket has an impossible time, unread messages, a hole in its history or time in an unmapped "
        "status.",
        "Run `ticket-assets explain` on a ticket's key, and look other keys up in raw_state.rejects. Correct them at "
        "the vendor, and delete the rows of raw_state.rejects that you have dealt with. For an imported ticket, see "
        "audit.migrations, and for a skipped table, config.connector_skips.",
        "Every record could be read in full",
        "Some records were incomplete or damaged, so a few tickets may be missing or lack a time.",
    ),
}


def headline(result: CheckResult) -> str:
    """The figure that a check found, and the threshold that it was held to."""
    value, threshold, detail = result.value, result.threshold, result.detail or ""
    if result.status == "skipped" or value is None or threshold is None:
        return detail
    if share := _SHARE.fullmatch(detail):
        needed = "more than" if result.check_name == "bridge_resolution" else "at least"
        # Rounded down, so that a share that falls just short does not read as enough.
        percent = math.floor(value * 1000 + 1e-9) / 10
        bar = f"; {needed} {threshold * 100:g}% is needed" if threshold else ""
        return f"{percent:.1f}% of {share['what']}{bar} ({share['counts']}{share['aside']})"
    if result.check_name == "known_good_week" or result.source_name or (result.check_name == "shrinkage" and value):
        return f"{detail}; all must" if detail.endswith("figures agree") else detail  # it gives both figures
    if not value:
        return "No problem was found"
    return f"{value:,.0f} {'problem was' if value == 1 else 'problems were'} found, and none is allowed: {detail}"


def held_message(verdict: Sequence[CheckResult]) -> str:
    """Why publication is held, then what to do, then examples."""
    lines = ["Publication held, so the marts are as they were."]
    for name, result in sorted({row.check_name: row for row in reversed(verdict) if row.blocks}.items()):
        samples = f" For example: {result.sample_keys}." if result.sample_keys else ""
        where = f" for {result.source_name}" if result.source_name else ""
        lines.append(f"{name} failed{where}: {headline(result)}. {CHECKS[name].next_step}{samples}")
    return "\n".join(lines)
