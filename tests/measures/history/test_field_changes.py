"""Custom fields' changes equal the stories', through every API and connector."""

import re
from typing import NamedTuple

import pytest

from tests.connectors.stories import SourceOracle
from tests.connectors.test_conformance import ORACLES, PAIRS
from tests.support import stories
from tests.support.oracle import naive
from tests.support.site import HELP_DESKS
from tests.support.stories import utc

RECORD_INITIAL_VALUES = ("zendesk", "hubspot")


class Desk(NamedTuple):
    oracle: object
    marts: object
    source: str

    def changes(self, **where):
        rows = self.marts.where("fct_ticket_field_change", source_name=self.source, **where)
        return sorted(rows, key=lambda row: row["change_number"])

    def actor(self, row):
        """Vendors differ on who sets a ticket's first values."""
        return None if row["is_initial"] else self.marts.one("dim_user", user_pk=row["actor_user_pk"])["name"]


@pytest.fixture(params=[*HELP_DESKS, *(pair for pair in PAIRS if pair.partition("_")[0] in HELP_DESKS)])
def desk(request, conformance, imported):
    if (source := request.param) in HELP_DESKS:
        return Desk(conformance.oracle(source), conformance.later, source)
    return Desk(ORACLES.get(source, SourceOracle)(source), imported, source)


def plain(value):
    """A value without what vendors spell differently: a checkbox, 5.0, a date's midnight and a list's separator."""
    text = "; ".join(value) if isinstance(value, list) else str(value)
    text = re.sub(r"\.0$|[T ]00:00:00.*", "", re.sub("[;,] ?", "; ", text))
    return {"Yes": "True", "true": "True", "No": "False", "false": "False"}.get(text, text)


def told(oracle, story):
    """Each change as (time, actor, earlier value, new value)."""
    held = dict(story.fields)
    if oracle.vendor in RECORD_INITIAL_VALUES:
        yield from ((naive(story.created_at), None, plain(None), plain(value)) for value in held.values())
    for step in oracle.steps(story, "field"):
        key, value = step.value
        yield naive(step.at), oracle.world.people[step.actor_id].name, plain(held.get(key)), plain(value)
        held[key] = value


def test_field_changes_equal_the_oracle(desk):
    live = [] if "field_history" in desk.oracle.lacks else desk.oracle.live()
    right = [(desk.oracle.pk(story.id), *change) for story in live for change in told(desk.oracle, story)]
    ours = [
        (row["ticket_pk"], row["changed_at_utc"], desk.actor(row), plain(row["from_value"]), plain(row["to_value"]))
        for row in desk.changes()
    ]
    assert not live or sum(actor is not None for _, _, actor, _, _ in right) > 10
    assert sorted(ours, key=str) == sorted(right, key=str)


def test_a_fields_last_change_leads_to_its_present_value(desk):
    last = {(row["ticket_pk"], row["field_id"], row["column_name"]): row["to_value"] for row in desk.changes()}
    present = {
        (row["ticket_pk"], row["field_id"], row["column_name"]): row["value_text"]
        for row in desk.marts.where("fct_ticket_custom_field", source_name=desk.source)
    }
    assert {key: plain(value) for key, value in last.items()} == {key: plain(present.get(key)) for key in last}


def test_a_product_area_that_was_corrected_twice(desk):
    right = [
        (utc("2026-03-03 09:00"), None, "Reports", True),
        (utc("2026-03-03 09:50"), "Reports", "Billing & plans", False),
        (utc("2026-03-26 11:00"), "Billing & plans", "API", False),
    ][desk.oracle.vendor not in RECORD_INITIAL_VALUES :]
    rows = desk.changes(ticket_pk=desk.oracle.pk(stories.COLLEAGUE_FIRST))
    ours = [(row["changed_at_utc"], row["from_value"], row["to_value"], row["is_initial"]) for row in rows]
    assert ours == ([] if "field_history" in desk.oracle.lacks else right)
