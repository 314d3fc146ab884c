"""A project with synthetic help desks, and the things that can happen to it.

Each mishap is a context manager. A run is made while it lasts, and it yields the exit status that the run must have.
"""

import random
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

from tests.support.oracle import Oracle
from tests.support.site import Site
from tests.support.stories import EARLIER, LATER
from ticket_assets.extract.times import iso
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import api_for
from ticket_assets.sandbox.generate import generate
from ticket_assets.sandbox.server import serve
from ticket_assets.sandbox.world import Step
from ticket_assets.warehouse.client import Warehouse

PUBLISHED, SOURCE_FAILED, HELD = 0, 1, 3
RUN_EVERY = timedelta(hours=37)


def settled_world(seed):
    """An API may hold back its last few minutes, so no story acts just before a run."""
    world = generate(seed, tickets=100, now=LATER)
    gap = (RUN_EVERY - timedelta(minutes=10), timedelta(0))

    def is_settled(story):
        return all(gap[0] > (step.at - EARLIER) % RUN_EVERY > gap[1] for step in story.steps)

    return replace(world, stories=list(filter(is_settled, world.stories)), now=EARLIER)


class Project:
    def __init__(self, folder, apis, settings, seed):
        self.chance, self.apis, self.settings = random.Random(seed), apis, settings
        self.site, self.now, self.erased = Site(folder, settings), EARLIER, set()
        self.others = [name for name in settings["sources"] if name != "zendesk"]

    def pass_time(self):
        self.move_to(self.now + RUN_EVERY)

    def move_to(self, now):
        self.now = now
        for api in self.apis.values():
            api.world.now = now

    def run(self, *more):
        return self.site.cli("run", "--sweep", "--as-of", iso(self.now), *more)

    def back_up_raw(self):
        with Warehouse(self.site.settings) as warehouse:
            warehouse.query(f"create schema if not exists {self.site.settings.warehouse.schema_prefix}trial")
            self.backups = {
                warehouse.name(schema, table): warehouse.name("trial", f"{schema}_{table}")
                for schema in (f"raw_{name}" for name in ("state", *self.apis))
                for table in warehouse.columns(schema)
            }
            for table, backup in self.backups.items():
                warehouse.query(f"create table {backup} as select * from {table}")

    @contextmanager
    def _with_sources(self, **sources):
        """A source that is None is left out."""
        blocks = {name: block for name, block in (self.settings["sources"] | sources).items() if block}
        self.site.configure({**self.settings, "sources": blocks})
        yield
        self.site.configure(self.settings)

    def _with_source(self, name, **settings):
        return self._with_sources(**{name: self.settings["sources"][name] | settings})

    @contextmanager
    def another_account(self):
        with serve(api_for("zendesk", generate(99, 5, self.now))) as block, self._with_sources(zendesk=block):
            yield SOURCE_FAILED

    @contextmanager
    def raw_restored(self):
        with Warehouse(self.site.settings) as warehouse:
            for table, backup in self.backups.items():
                warehouse.delete(table, "true")
                warehouse.query(f"insert into {table} select * from {backup}")
        yield PUBLISHED

    @contextmanager
    def sources_renamed(self, names=None):
        blocks = {name: self.settings["sources"][name] for name in names or self.others}
        renamed = {f"old_{name}": block | {"vendor": name, "retired": True} for name, block in blocks.items()}
        with self._with_sources(**dict.fromkeys(blocks), **renamed):
            yield HELD

    @contextmanager
    def start_date_moved(self):
        with self._with_source(self.chance.choice(list(self.apis)), start_date=self.now.date().isoformat()):
            yield PUBLISHED

    @contextmanager
    def secret_lost(self):
        with self._with_source("zendesk", client_secret=None):
            yield SOURCE_FAILED

    @contextmanager
    def holidays_tidied(self):
        """For good, and only those that have passed."""
        self._shorten("holidays", lambda days: [day for day in days if day["end_date"] >= self.now.date().isoformat()])
        yield PUBLISHED

    @contextmanager
    def short_list(self):
        before = self._shorten("ticket_fields", lambda fields: fields[:1])
        yield PUBLISHED
        self.apis["zendesk"].handle = before

    @contextmanager
    def deleted_in_bulk(self):
        """They are restored an hour after the run."""
        world = self.apis["zendesk"].world
        deleted, restored = (
            Step(self.now - timedelta(hours=1), "delete", 1),
            Step(self.now + timedelta(hours=1), "restore", 1),
        )

        def is_finished(story):
            return story.steps[-1].at < deleted.at and not {"delete", "spam", "merge"} & {
                step.kind for step in story.steps
            }

        world.stories = [
            replace(s, steps=(*s.steps, deleted, restored)) if is_finished(s) else s for s in world.stories
        ]
        yield HELD

    @contextmanager
    def person_erased(self):
        world = self.apis["zendesk"].world
        address = world.people[self.chance.choice(world.stories).requester_id].email.lower()
        outcome = self.site.cli("erase", "--email", address, "--yes")
        assert outcome.status == 0, outcome.output
        self.erased.add(address)
        yield PUBLISHED

    def _shorten(self, listed, shorten):
        api = self.apis["zendesk"]
        handle = api.handle

        def shortened(request):
            response = handle(request)
            if not isinstance(response.body, dict) or listed not in response.body:
                return response
            return Response(response.status, {**response.body, listed: shorten(response.body[listed])})

        api.handle = shortened
        return handle


MISHAPS = [
    *(Project.another_account, Project.raw_restored, Project.sources_renamed, Project.start_date_moved),
    *(Project.secret_lost, Project.holidays_tidied, Project.short_list, Project.deleted_in_bulk, Project.person_erased),
]


def differences(project, marts):
    """(ticket, column, ours, the oracle's), and the tickets that only one of them has."""
    expected = {}
    for vendor in project.settings["sources"]:
        oracle = Oracle(vendor, project.apis[vendor], project.now)
        expected |= {oracle.pk(story.id): oracle.ticket(story) for story in oracle.live()}
    found = sorted(expected.keys() ^ marts.tickets.keys())
    for pk in expected.keys() & marts.tickets.keys():
        for column, right in expected[pk].items():
            ours = marts.tickets[pk][column]
            if not (ours.startswith("erased-") if right in project.erased else ours == right):
                found.append((pk, column, ours, right))
    return found


def custom_columns(marts):
    return {row["column_name"] for row in marts.where("dim_custom_field", source_name="zendesk", is_active=True)}
