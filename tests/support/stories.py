"""Short ways to write stories, and the hand-worked ones that every vendor must get right."""

from dataclasses import replace
from datetime import UTC, datetime

from ticket_assets.sandbox.generate import generate
from ticket_assets.sandbox.people import BOT_ID, FORMER_AGENT_ID
from ticket_assets.sandbox.world import Step, Story

AGENT, OTHER_AGENT, CUSTOMER, COLLEAGUE, FREE_MAILER = 1, 2, 103, 104, 100
PRODUCT_AREA = 1
# Berlin's clocks change on 29 March, between the two.
EARLIER = datetime(2026, 3, 24, 12, tzinfo=UTC)
LATER = datetime(2026, 4, 8, 12, tzinfo=UTC)


def utc(text):
    """A warehouse timestamp: UTC without a zone."""
    return datetime.fromisoformat(text)


def at(text):
    """`09:30` is on Tuesday 3 March 2026; `03-26 09:30` is in that year. UTC, when the office opens 08:00-16:00."""
    return datetime.fromisoformat(f"2026-{text}" if " " in text else f"2026-03-03 {text}").replace(tzinfo=UTC)


def step(when, kind, actor=AGENT, value="Some text.", **options):
    return Step(at(when), kind, actor, value, **options)


def story(number, *steps, opened="09:00", by=CUSTOMER, **options):
    return Story(number, f"Story {number}", CUSTOMER, (step(opened, "message", by), *steps), team_id=1, **options)


def world_of(stories, now=EARLIER):
    return replace(generate(1, 0, LATER), stories=list(stories), now=now)


OPEN = step("09:01", "status", value="open")
NOTE_THEN_REPLY, FORMER_AGENT, REOPENED, NO_REPLY, BOT_FIRST, LATE_SOLVE = range(9001, 9007)
LOSER, SURVIVOR, DELETED, SPAM, LATE_VISIBLE, COLLEAGUE_FIRST, LONG_THREAD = range(9007, 9014)
BOT_ALONE, BOT_HOLDS, HANDED_OVER, OUTLIVES, DELETED_SURVIVOR, TRIAL_USER = range(9014, 9020)
# OUTLIVES in Intercom. Its survivor is deleted before the merge is read, so it is known only to be closed by a merge,
# which is no resolution.
CLOSED_BY_A_MERGE = {"status_conformed": "closed", "is_one_touch": False} | dict.fromkeys(
    (
        *("resolved_at_utc", "business_minute_aging"),
        *("total_resolution_minutes_calendar", "total_resolution_minutes_business"),
    )
)
BOT_ANSWERS = step("09:00:10", "message", BOT_ID)

WORKED = [
    story(NOTE_THEN_REPLY, step("03-24 09:10", "note"), step("03-24 13:00", "message"), opened="03-24 09:00"),
    story(FORMER_AGENT, step("09:30", "message", FORMER_AGENT_ID)),
    story(
        REOPENED,
        *(OPEN, step("09:20", "message"), step("10:00", "status", value="resolved")),
        *(step("11:00", "message", CUSTOMER), step("11:00", "status", CUSTOMER, "open")),
    ),
    story(NO_REPLY, OPEN, step("10:15", "status", value="resolved")),
    story(
        BOT_FIRST,
        step("09:00:20", "message", BOT_ID),
        OPEN,
        step("09:10", "message"),
        step("11:00", "status", BOT_ID, "resolved"),
    ),
    story(
        LATE_SOLVE,
        step("03-27 15:05", "status", value="open"),
        step("03-30 08:00", "status", value="resolved"),
        opened="03-27 15:00",
    ),
    story(LOSER, OPEN, step("09:05", "message"), step("03-26 14:00", "merge", value=SURVIVOR)),
    story(SURVIVOR, OPEN, step("09:45", "message", OTHER_AGENT)),
    story(OUTLIVES, OPEN, step("03-26 15:00", "merge", value=DELETED_SURVIVOR)),
    story(DELETED_SURVIVOR, OPEN, step("03-27 10:00", "delete")),
    story(DELETED, OPEN, step("03-26 10:00", "delete")),
    story(SPAM, step("03-26 10:00", "spam")),
    story(LATE_VISIBLE, step("03-24 11:59:58", "message", visible_at=at("03-24 12:00:30")), opened="03-24 11:00"),
    story(
        COLLEAGUE_FIRST,
        *(step("09:05", "message", COLLEAGUE), step("09:50", "message")),
        step("09:50", "field", value=(PRODUCT_AREA, "Billing & plans")),
        step("03-26 11:00", "field", OTHER_AGENT, (PRODUCT_AREA, "API")),
        fields={PRODUCT_AREA: "Reports"},
    ),
    story(
        BOT_ALONE,
        *(BOT_ANSWERS, step("09:05", "status", BOT_ID, "resolved"), step("09:10", "rate", CUSTOMER, True)),
        has_ai_agent=True,
    ),
    story(BOT_HOLDS, BOT_ANSWERS, OPEN, has_ai_agent=True),
    story(
        HANDED_OVER,
        *(BOT_ANSWERS, OPEN, step("09:40", "hand_over", BOT_ID), step("09:42", "message")),
        has_ai_agent=True,
    ),
    replace(story(TRIAL_USER, OPEN, step("09:15", "message"), by=FREE_MAILER), requester_id=FREE_MAILER),
    story(
        LONG_THREAD,
        step("09:07", "message"),
        *(step(f"{10 + n // 60}:{n % 60:02d}", "message", CUSTOMER) for n in range(130)),
    ),
]
