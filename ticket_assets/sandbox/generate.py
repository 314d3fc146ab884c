"""A seeded world: tickets that arrive and are worked on to a working week's rhythm."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from ticket_assets.sandbox import people
from ticket_assets.sandbox.hours import Hours
from ticket_assets.sandbox.world import CustomField, Step, StepKind, Story, Team, World

_TOPICS = {
    "billing": ("Invoice shows the wrong amount", "Please update our card"),
    "login": ("Cannot sign in with SSO", "Password reset mail never arrives"),
    "outage": ("Dashboard is not loading", "API answers 502"),
    "export": ("CSV export is cut short", "How do I schedule an export?"),
    "onboarding": ("Adding a second workspace", "Importing our old data"),
}
_FIELDS = (
    CustomField(1, "Product area", "select", ("Reports", "Billing & plans", "API")),
    CustomField(2, "Seats affected", "number"),
    CustomField(3, "Needs follow-up?", "boolean"),
    CustomField(4, "Platforms", "multi_select", ("Web", "iOS", "Android")),
    CustomField(5, "Order reference", "text"),
    CustomField(6, "Go-live date", "date"),
)
_SLA_MINUTES = {"low": (480, 4800), "normal": (240, 2400), "high": (120, 960), "urgent": (60, 480)}
_HISTORY = timedelta(days=84)
_AI_AGENT_TAKES_ONE_IN = 12
_A_FIELD_CHANGES_ON_ONE_IN = 3
_CORRECTIONS = ((2, 12), (3, True), (4, ["Web", "Android"]), (5, "PO-3001"), (6, "2030-01-15"), (5, None))


class Pace(NamedTuple):
    """How many times as long as usual the agents take, and the share of ratings that are good."""

    answering: float = 1
    resolving: float = 1
    pleased: float = 0.85


class Wave(NamedTuple):
    """A share of a world's tickets that are about one topic, and arrive in the time up to the present."""

    topic: str
    share: float
    lasts: timedelta = _HISTORY


class Plot(NamedTuple):
    """How a world changes over time."""

    pace: Callable[[timedelta, str], Pace]
    """By a ticket's age and topic."""
    waves: tuple[Wave, ...] = ()


_STEADY = Plot(lambda *_: Pace())


def generate(seed: int, tickets: int, now: datetime, desk: str = "", plot: Plot = _STEADY) -> World:
    """Makes a world from a seed. Desks with the same seed share accounts and people, and differ in their tickets."""
    accounts = people.make_accounts(Random(seed), now)
    holidays = tuple(date(year, *day) for year in (now.year - 1, now.year, now.year + 1) for day in ((5, 1), (12, 25)))
    world = World(
        now=now,
        hours=Hours(holidays=holidays),
        people=people.make_people(accounts, now),
        organizations=people.make_organizations(accounts),
        teams={1: Team(1, "Support"), 2: Team(2, "Tier 2")},
        stories=[],
        fields={field.id: field for field in _FIELDS},
        accounts=accounts,
        sla_minutes=dict(_SLA_MINUTES),
    )
    random = Random(f"{seed} {desk}")
    customers = [person.id for person in world.people.values() if person.role == "customer"]
    random.shuffle(customers)
    # In turn, so that the share of tickets with no account stays low whatever the seed.
    customers.sort(key=lambda person: "holding" in (email := world.people[person].email or "") or "gmail" in email)
    problem_id = None
    waves = [wave for wave in plot.waves for _ in range(int(tickets * wave.share))]
    arrivals = [(_arrival(world, random, wave.lasts), wave.topic) for wave in waves]
    arrivals += [(_arrival(world, random, _HISTORY), "") for _ in range(tickets - len(waves))]
    for number, (created_at, topic) in enumerate(sorted(arrivals), start=1):
        story = _Author(world, random, created_at).story(number, customers[number % len(customers)], topic, plot)
        story = story if number % _A_FIELD_CHANGES_ON_ONE_IN else _with_field_change(story)
        if story.type == "incident":
            story = replace(story, parent_id=problem_id)
        problem_id = number if story.type == "problem" else problem_id
        world.stories.append(story if number % _AI_AGENT_TAKES_ONE_IN else _with_ai_agent(story))
    return world


def _with_field_change(story: Story) -> Story:
    """The agent who takes the ticket corrects one of its custom fields."""
    key, value = _CORRECTIONS[story.id // _A_FIELD_CHANGES_ON_ONE_IN % len(_CORRECTIONS)]
    place = next((place for place, step in enumerate(story.steps, start=1) if step.kind == "status"), None)
    if place is None or story.fields.get(key) == value:
        return story
    correction = replace(story.steps[place - 1], kind="field", value=(key, value))
    return replace(story, steps=(*story.steps[:place], correction, *story.steps[place:]))


def _with_ai_agent(story: Story) -> Story:
    """Gives the story to the AI agent, which resolves every other ticket and hands the rest over."""

    def after(seconds: int, kind: StepKind, value: Any = None) -> Step:
        return Step(story.created_at + timedelta(seconds=seconds), kind, people.BOT_ID, value)

    opening = [step for step in story.steps if step.at == story.created_at]
    answer = after(10, "message", "I found an article that should answer this.")
    rest = [after(60, "hand_over"), *story.steps[len(opening) :]]
    if story.id // _AI_AGENT_TAKES_ONE_IN % 2:
        rest = [after(600, "status", "resolved")]
    return replace(story, steps=(*opening, answer, *rest), has_ai_agent=True)


def _arrival(world: World, random: Random, within: timedelta) -> datetime:
    while True:
        instant = world.now - timedelta(seconds=random.randint(300, int(within.total_seconds())))
        if world.hours.between(instant, instant + timedelta(seconds=1)) or random.random() < 0.12:
            return instant.replace(microsecond=0)


class _Author:
    """Writes one story, step by step."""

    def __init__(self, world: World, random: Random, start: datetime) -> None:
        self._world = world
        self._random = random
        self._at = start
        self._steps: list[Step] = []
        self._agent = random.choice(people.AGENT_IDS)
        self._pace = Pace()

    def story(self, number: int, requester: int, topic: str, plot: Plot) -> Story:
        random = self._random
        topic = topic or random.choice(list(_TOPICS))
        self._pace = plot.pace(self._world.now - self._at, topic)
        subject = random.choice(_TOPICS[topic])
        priority = random.choices(list(_SLA_MINUTES), (2, 10, 3, 1))[0]
        self._add(
            "message", requester, f"{subject}. Order 20{number:05d}; call +1 202-555-0143 or mail it@corp.example."
        )
        self._add("tag", None, topic)
        if self._chance(0.3):
            self._add("message", people.BOT_ID, "Thanks! These articles may help while you wait.")
        self._unfold(number, requester, priority)
        story = Story(number, subject, requester, tuple(self._steps), priority=priority, team_id=1)
        return replace(
            story,
            channel=random.choice(("email", "email", "email", "portal", "portal", "phone", "api")),
            type=random.choice(("question", "incident", "problem", "task", None)),
            fields={field.id: self._value(field) for field in _FIELDS if self._chance(0.6)},
        )

    def _unfold(self, number: int, requester: int, priority: str) -> None:
        self._work(20)
        fate = self._random.random()
        if fate < 0.02:
            self._add(self._random.choice(("spam", "delete")), self._agent)
        elif fate < 0.05 and number > 1:
            self._add("merge", self._agent, self._random.randint(max(1, number - 20), number - 1))
        elif fate < 0.98:
            self._add("assign", self._agent, self._agent)
            self._add("status", self._agent, "open")
            self._answer(priority)
            self._resolve(requester)

    def _answer(self, priority: str) -> None:
        if self._chance(0.3):
            self._work(10)
            self._add("note", self._agent, "Checked the logs & found the request.")
        if self._chance(0.95):
            self._work(_SLA_MINUTES[priority][0] / 4 * self._pace.answering)
            self._add("message", self._agent, "Thanks for writing. I am looking into it now.")
        if self._chance(0.12):
            self._work(60)
            self._add("status", self._agent, "on_hold")
            self._add("team", self._agent, 2)
            if priority != "urgent":
                self._add("priority", self._agent, "urgent")
            self._add("tag", self._agent, "escalated")
            self._work(240)
            self._agent = self._random.choice([agent for agent in people.AGENT_IDS if agent != self._agent])
            self._add("assign", self._agent, self._agent)
            self._add("status", self._agent, "open")
            if self._chance(0.4):
                self._work(30)
                self._add("untag", self._agent, "escalated")

    def _resolve(self, requester: int) -> None:
        if self._chance(0.4):
            self._work(30)
            self._add("status", self._agent, "pending")
            if self._chance(0.1):
                return
            self._customer_writes(requester, "Here are the details you asked for.")
            self._work(60)
            self._add("message", self._agent, "That helps. A fix is on its way.")
        self._work(300 * self._pace.resolving)
        self._add("status", self._agent, "resolved")
        if self._chance(0.1):
            self._customer_writes(requester, "It is happening again.")
            self._work(400)
            self._add("status", self._agent, "resolved")
        if self._chance(0.35):
            self._wait(200)
            self._add("rate", requester, self._chance(self._pace.pleased))
        self._at += timedelta(days=4)
        self._add("status", None, "closed")

    def _customer_writes(self, requester: int, text: str) -> None:
        self._wait(600)
        self._add("message", requester, text)
        self._add("status", requester, "open")

    def _value(self, field: CustomField) -> Any:
        choices: dict[str, tuple[Any, ...]] = {
            "select": field.options,
            "multi_select": (list(field.options[:1]), list(field.options[1:])),
            "number": (1, 5, 40),
            "boolean": (True, False),
            "text": ("PO-1042", "PO-2077"),
            "date": ((self._at + timedelta(days=30)).date().isoformat(),),
        }
        return self._random.choice(choices[field.kind])

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _span(self, typical_minutes: float) -> timedelta:
        return timedelta(seconds=90 + int(self._random.lognormvariate(0, 1) * typical_minutes * 60))

    def _wait(self, typical_minutes: float) -> None:
        self._at += self._span(typical_minutes)

    def _work(self, typical_minutes: float) -> None:
        self._at = self._world.hours.after(self._at, self._span(typical_minutes))

    def _add(self, kind: StepKind, actor: int | None, value: Any = None) -> None:
        self._steps.append(Step(self._at, kind, actor, value))
