"""Tickets worked by hand. Short times are on Tuesday 3 November 2026; as_of is Tuesday 1 December, 12:00."""

from itertools import count

from tests.vendors.zendesk import builders
from tests.vendors.zendesk.builders import AGENT, CUSTOMER, change, comment, opened, ticket, update

OTHER_AGENT, MANAGER, KEY_CUSTOMER = 3, 4, 5
FRONT_LINE, TIER_2, BILLING = 10, 20, 30
_ids = count(1)


def when(time):
    """Also `11-07 10:00`, in 2026."""
    return f"2026-{time.replace(' ', 'T')}:00Z" if " " in time else builders.when(time)


class Desk:
    """Gathers one source's records. Each ticket's id is its name."""

    def __init__(self):
        self.tickets, self.events, self.metric_events = [], [], []

    def add(self, name, *steps, at="09:00", by=CUSTOMER, clocks=(), start=None, **fields):
        """A step is (time, what): `reply`, `ask`, `note`, a status, or {field: value}. `start` has the first values."""
        state = {"status": "new", **(start or {})}
        self.events.append(opened(name, when(at), by, **state))
        messages = {"reply": comment(), "ask": comment(fields.get("requester_id", CUSTOMER))}
        messages["note"] = comment(public=False)
        for time, what in steps:
            if isinstance(what, str) and what in messages:
                self.events.append(update(name, when(time), messages[what], by=messages[what]["author_id"]))
                continue
            ((field, value),) = ({"status": what} if isinstance(what, str) else what).items()
            self.events.append(update(name, when(time), change(state.get(field), **{field: value})))
            state[field] = value
        self.tickets.append(ticket(name, created=when(at), **state, **fields))
        self.metric_events += [{"id": next(_ids), "ticket_id": name, **event} for clock in clocks for event in clock]


def clock(metric, *events, instance=1):
    """An event is (time, type), or (time, type, its other keys)."""
    return [
        {"metric": metric, "instance_id": instance, "time": when(time), "type": kind, **dict(*more)}
        for time, kind, *more in events
    ]


def target(time, minutes, business=False, key="sla"):
    return time, f"apply_{key}", {key: {"target": minutes, "business_hours": business, "policy": {"title": "Gold"}}}


def started(minutes, time="09:00", **options):
    return (time, "activate"), target(time, minutes, **options)


def vendor_desk():
    """Open 09:00 to 18:00."""
    desk = Desk()

    def reply_clock(name, *events, steps=(), **options):
        desk.add(name, *steps, clocks=[clock("reply_time", *events)], **options)

    today = "12-01 09:00"
    weekend = (*started(60, "11-07 10:00", business=True), ("11-08 11:00", "fulfill"))
    desk.add(
        "weekend",
        *(("11-08 11:00", "reply"), ("11-08 11:00", "solved")),
        at="11-07 10:00",
        clocks=[clock("reply_time", *weekend), clock("resolution_time", *weekend)],
    )
    reply_clock("ignored", *started(540, business=True), steps=[("11-05 10:00", "note"), ("11-06 10:00", "open")])
    reply_clock("due_tonight", *started(540, today, business=True), at=today)
    reply_clock("due_now", *started(180, today), at=today)
    reply_clock("raised", *started(480), target("09:10", 60), ("11:00", "fulfill"))
    reply_clock("raised_afterwards", *started(480), ("11:00", "fulfill"), target("11:30", 60))
    reply_clock("on_the_dot", *started(60), ("10:00", "fulfill"))
    reply_clock("breach_event", *started(60), ("09:45", "breach"), ("09:50", "fulfill"))
    reply_clock("breach_withdrawn", *started(60), ("09:20", "breach", {"deleted": True}), ("09:30", "fulfill"))
    reply_clock("breach_overtaken", *started(60), ("10:00", "breach"), ("09:30", "fulfill"))
    reply_clock("breach_ahead", *started(240, today), ("12-01 14:00", "breach"), at=today)
    reply_clock("verdict_only", ("10:00", "breach"))
    own_figure = ("12:00", "update_status", {"status": {"calendar": 180, "business": 20}})
    reply_clock("own_figure", *started(60, business=True), ("12:00", "fulfill"), own_figure)
    reply_clock("left_open", *started(60), steps=[("09:30", "solved")])
    reply_clock("deleted", *started(60), steps=[("09:30", "deleted")])
    reply_clock("no_policy", ("09:00", "measure"), ("09:00", "activate"), ("09:30", "fulfill"))
    reply_clock("also_configured", *started(600), ("10:00", "fulfill"), steps=[("10:00", "reply")], tags=["covered"])

    def wait_clock(name, *events, steps=()):
        desk.add(name, *steps, clocks=[clock("requester_wait_time", *started(120), *events)])

    wait_clock("paused", ("10:00", "pause"), ("11:00", "breach"), steps=[("10:00", "pending")])
    wait_clock("paused_at_target", ("11:00", "pause"))
    wait_clock("paused_too_late", ("11:30", "pause"))
    wait_clock("resumed", ("10:00", "pause"), ("10:30", "pause"), ("14:00", "activate"), ("14:30", "fulfill"))
    desk.add(
        "reopened",
        *(("10:00", "solved"), ("13:00", "open"), ("14:30", "solved")),
        clocks=[
            clock("resolution_time", *started(120), ("10:00", "fulfill")),
            clock("resolution_time", *started(120, "13:00"), ("14:30", "fulfill"), instance=2),
        ],
    )
    metrics = ("resolution", "requester_wait", "agent_work", "periodic_update", "pausable_update", "reply", "novel")
    desk.add(
        "every_metric",
        clocks=[
            *(clock(f"{name}_time", *started(100 + n), ("09:30", "fulfill")) for n, name in enumerate(metrics)),
            clock("reply_time", *started(10, "10:00"), ("11:00", "fulfill"), instance=2),
            clock("group_ownership_time", *started(45, key="group_sla"), ("09:30", "fulfill")),
        ],
    )
    return desk


def policy_desk():
    """Open 09:00 to 17:00, but not on Wednesday 11 November."""
    desk = Desk()
    add, std = desk.add, ["standard"]
    add("weekend", ("11-08 11:00", "reply"), ("11-08 11:00", "solved"), at="11-07 10:00", tags=std)
    add("ignored", ("11-05 10:00", "note"), tags=std)
    add("holiday", at="11-10 16:00", tags=std)
    add("raised", ("09:10", {"priority": "urgent"}), ("11:00", "reply"), tags=std)
    add("pending", ("09:30", "reply"), ("10:00", "pending"), tags=std)
    add("outbound", by=AGENT, tags=std)
    add("outbound_answered", ("13:00", "ask"), ("13:20", "reply"), by=AGENT, tags=std)
    add(
        "exchange",
        *(("09:05", "ask"), ("09:10", "reply"), ("10:00", "ask"), ("10:20", "ask"), ("10:25", "note")),
        *(("10:30", "reply"), ("10:35", "reply"), ("11:00", "ask"), ("13:00", "reply"), ("14:00", "solved")),
        ("15:00", "ask"),
        tags=std,
    )
    add("messaging", tags=std, via={"channel": "native_messaging"})
    desk.tickets.append(ticket("no_history", "pending", tags=std))

    add(
        "manual",
        *(("11-10 16:30", "note"), ("11-10 16:30", "open"), ("11-12 10:00", "reply"), ("11-12 10:00", "pending")),
        *(("11-12 13:00", "ask"), ("11-12 13:00", "open"), ("11-12 14:00", "reply"), ("11-12 14:00", "solved")),
        *(("11-13 09:00", "ask"), ("11-13 09:00", "open"), ("11-13 11:00", "solved")),
        at="11-10 16:00",
        tags=["manual"],
    )
    add(
        "tiered",
        *(("11-10 16:30", {"assignee_id": AGENT}), ("11-10 16:30", "open"), ("11-12 10:00", "reply")),
        *(("11-12 13:00", "ask"), ("11-12 13:00", {"group_id": TIER_2}), ("11-12 13:00", {"assignee_id": OTHER_AGENT})),
        *(("11-12 14:00", "reply"), ("11-12 14:00", "solved")),
        *(("11-13 09:00", "ask"), ("11-13 09:00", "open"), ("11-13 11:00", "solved")),
        at="11-10 16:00",
        start={"group_id": FRONT_LINE},
        tags=["manual"],
    )
    add("original")
    add("duplicate", ("09:05", "reply"))
    add("by_channel", via={"channel": "voice"})
    add("by_team", start={"group_id": BILLING})
    add("by_account", by=KEY_CUSTOMER, requester_id=KEY_CUSTOMER)
    add("by_tag", tags=["O'Brien {{ 1 }}"])
    add("half_matched", start={"priority": "urgent"})

    add("calm", ("09:10", "reply"), ("09:20", "solved"), start={"assignee_id": AGENT}, tags=std)
    add("raised_to_high", ("09:10", {"priority": "high"}), start={"priority": "low"})
    add("moved_up", ("09:10", {"group_id": TIER_2}), ("09:20", {"group_id": FRONT_LINE}))
    add("to_manager", ("09:10", {"assignee_id": MANAGER}), ("09:20", {"assignee_id": None}))
    add("tagged", tags=["escalated"])
    mine = {"assignee_id": AGENT}
    add("passed_on", ("09:10", {"assignee_id": None}), ("09:20", {"assignee_id": OTHER_AGENT}), start=mine)
    add("held_then_passed", ("09:10", "hold"), ("09:15", "open"), ("09:20", {"assignee_id": OTHER_AGENT}), start=mine)
    return desk
