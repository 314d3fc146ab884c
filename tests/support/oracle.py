"""What the marts must say about a story, worked out from the story alone, in plain Python."""

from datetime import timedelta
from functools import cache
from itertools import pairwise
from zoneinfo import ZoneInfo

from ticket_assets import vendors
from ticket_assets.sandbox.world import REASON, REMARKS

RESOLVED = ("resolved", "closed")
QUARTER = 900
WAITS = {"requester_wait": ("new", "open", "on_hold"), "agent_wait": ("pending",), "on_hold": ("on_hold",)}
BOT_OUTCOMES = {
    ("intercom", "bot"): "assumed_resolution",
    ("intercom", "bot_then_human"): "escalated",
    ("hubspot", "bot_then_human"): "ESCALATED",
}


def minutes(seconds):
    return int((seconds + 30) // 60)


def naive(instant):
    return instant and instant.replace(tzinfo=None)


@cache
def _is_open(hours, instant):
    local = instant.astimezone(ZoneInfo(hours.time_zone))
    return local.weekday() < 5 and local.date() not in hours.holidays and hours.opens <= local.time() < hours.closes


@cache
def open_seconds(hours, start, end):
    """Counted a quarter of an hour at a time, by reading the wall clock."""
    total = 0
    while start < end:
        quarter = start - timedelta(seconds=start.timestamp() % QUARTER)
        following = min(end, quarter + timedelta(seconds=QUARTER))
        total += (following - start).total_seconds() * _is_open(hours, quarter)
        start = following
    return total


class Oracle:
    """A vendor differs only by what it declares that it lacks, and by which statuses it has."""

    def __init__(self, vendor, api, now, is_excluded=lambda story: False):
        self.is_excluded = is_excluded
        self.vendor, self.api, self.world, self.now = vendor, api, api.world, now
        self.lacks = vendors.get(vendor).lacks
        self.stories = {story.id: story for story in api.world.stories if story.created_at <= now}

    def pk(self, story_id):
        return f"{self.vendor}_{self.api.external_id(story_id)}"

    def name_of(self, person_id):
        """A teammate's name or, where this source cannot tell it, their key."""
        return self.world.people[person_id].name

    def steps(self, story, *kinds):
        return [step for step in story.steps if (step.visible_at or step.at) <= self.now and step.kind in kinds]

    def is_deleted(self, story):
        """Where there is no spam flag, spam is deleted."""
        kinds = ("delete", "restore", *(["spam"] if "spam" in self.lacks else []))
        last = self.steps(story, *kinds)[-1:]
        return "deletions" not in self.lacks and bool(last) and last[0].kind != "restore"

    def survivor(self, story):
        merges = [] if "merges" in self.lacks else self.steps(story, "merge")
        onward = self.survivor(self.stories[merges[-1].value]) if merges else story
        return story if self.api.KEEPS_MERGED and self.is_deleted(onward) and not self.is_deleted(story) else onward

    def live(self):
        gone = (lambda story: False) if self.api.KEEPS_TRASH else self.is_deleted
        survivors = (story for story in self.stories.values() if self.survivor(story) is story)
        return [story for story in survivors if not gone(story) and not self.is_excluded(story)]

    def account(self, story):
        domain = self.world.people[story.requester_id].email.partition("@")[2].removeprefix("eu.")
        return next((account for account in self.world.accounts if domain in account.domains), None)

    def statuses(self, story):
        """(instant, the story's status, the conformed status), from creation."""
        moves = [(story.created_at, "new"), *((step.at, step.value) for step in self.steps(story, "status"))]
        moves += [(step.at, "closed") for step in self.steps(story, "merge") if self.api.KEEPS_MERGED]
        return [(instant, status, self.api.STATUS_AS.get(status, status)) for instant, status in moves]

    def replies(self, story):
        return [
            step.at
            for step in self.steps(story, "message")[1:]
            if self.world.role_of(step.actor_id) == "agent" and step.actor_id != story.requester_id
        ]

    def handled_by(self, story):
        if not story.has_ai_agent or "ai_agents" in self.lacks:
            return "human"
        return "bot_then_human" if self.steps(story, "hand_over") else "bot"

    def handed_over_at(self, story):
        return self.steps(story, "hand_over")[0].at if self.handled_by(story) == "bot_then_human" else None

    def known_waits(self, story, waits):
        """Those of a story's waits, and as much of each, as this source can tell."""
        return waits

    def ratings(self, story):
        """The rating of people's work, and the bot's own. A vendor that cannot tell them apart has only the first."""
        given = next((float(step.value) for step in self.steps(story, "rate")), None)
        is_bots = self.handled_by(story) == "bot" and "bot_ratings" not in vendors.get(self.vendor).lacks
        return (None, given) if is_bots else (given, None)

    def is_csat_offered(self, story):
        """A survey goes out when a ticket is first resolved. Only Zendesk says that none has."""
        if "csat_offers" in self.lacks or (self.vendor, self.handled_by(story)) == ("intercom", "bot"):
            return None
        was_resolved = any(step.value in RESOLVED for step in self.steps(story, "status"))
        return was_resolved or (False if self.vendor == "zendesk" else None)

    def details(self, story):
        """What the ticket was about, and what the customer said of it. Each is null where the vendor lacks it."""
        ticket = self.api.tickets[story.id]
        rating, bots_rating = self.ratings(story)
        told = {
            "brand": ("brands", story.brand),
            "form": ("forms", self.api.form_of(ticket)),
            "mailbox": ("mailboxes", self.api.mailbox_of(ticket)),
            "parent_ticket_pk": ("parents", (parent := self.api.parent_of(ticket)) and self.pk(parent)),
            "csat_comment": ("csat_comments", REMARKS.get(rating)),
            "csat_reason": ("csat_reasons", REASON if rating == 0 else None),
            "bot_outcome": ("bot_outcomes", BOT_OUTCOMES.get((self.vendor, self.handled_by(story)))),
            "bot_csat_score": ("bot_ratings", bots_rating),
        }
        known = {column: None if needs in self.lacks else value for column, (needs, value) in told.items()}
        return known | {"is_csat_offered": self.is_csat_offered(story)}

    def ticket(self, story):
        hours, created = self.world.hours, story.created_at
        statuses = self.statuses(story)
        turns = [
            (after[0], after[2] in RESOLVED)
            for before, after in pairwise(statuses)
            if (before[2] in RESOLVED) != (after[2] in RESOLVED)
        ]
        status = statuses[-1][2]
        is_spam = "spam" not in self.lacks and bool(self.steps(story, "spam"))
        if is_spam or self.is_deleted(story):
            return {"status_conformed": "spam" if is_spam else "closed", "resolved_at_utc": None}

        resolved_at = turns[-1][0] if status in RESOLVED else None
        replies = self.replies(story)
        replied_at = min(replies, default=None)
        periods = [
            (start, end, told, conformed)
            for (start, told, conformed), (end, _, _) in pairwise([*statuses, (self.now, None, None)])
        ]
        aged_to = resolved_at or self.now
        stopped = sum(
            open_seconds(hours, start, min(end, aged_to))
            for start, end, told, _ in periods
            if told in self.api.STOPS_CLOCK_IN
        )
        age = minutes(open_seconds(hours, created, aged_to) - stopped)
        has_history = "status_history" not in self.lacks
        expected = {
            "created_at_utc": naive(created),
            "status_conformed": status,
            "requester_email": self.world.people[story.requester_id].email.lower(),
            "first_response_at_utc": naive(replied_at),
            "first_response_minutes_calendar": replied_at and minutes((replied_at - created).total_seconds()),
            "first_response_minutes_business": replied_at and minutes(open_seconds(hours, created, replied_at)),
            "resolved_at_utc": naive(resolved_at),
            "total_resolution_minutes_calendar": resolved_at and minutes((resolved_at - created).total_seconds()),
            "total_resolution_minutes_business": resolved_at and age,
            "business_minute_aging": age,
            "reopen_count": sum(not resolves for _, resolves in turns) if has_history else None,
            "agent_reply_count": len(replies),
            "is_one_touch": None if self.handled_by(story) == "bot" else status in RESOLVED and len(replies) <= 1,
            "handled_by": self.handled_by(story),
            "handed_over_at_utc": naive(self.handed_over_at(story)),
        }
        for wait, counted in WAITS.items():
            spans = [(start, end) for start, end, _, conformed in periods if conformed in counted]
            calendar = sum((end - start).total_seconds() for start, end in spans)
            business = sum(open_seconds(hours, start, end) for start, end in spans)
            expected[f"{wait}_minutes_calendar"] = minutes(calendar) if has_history else None
            expected[f"{wait}_minutes_business"] = minutes(business) if has_history else None
        moved_since_hand_over = statuses[-1][0] > (self.handed_over_at(story) or self.now)
        if moved_since_hand_over and "status_history" in vendors.get(self.vendor).lacks:
            # The later change overwrote the time of the hand-over, unless a sync came between them.
            del expected["handed_over_at_utc"]
        if "priority" not in self.lacks:
            priority = [story.priority, *(step.value for step in self.steps(story, "priority"))][-1]
            expected["priority_conformed"] = self.api.PRIORITY_AS.get(priority, priority)
        if "assignment_history" not in self.lacks:
            expected["first_assignment_at_utc"] = naive(
                min((step.at for step in self.steps(story, "assign")), default=None)
            )
        if "csat" not in self.lacks:
            expected["csat_score"] = self.ratings(story)[0]
        return expected
