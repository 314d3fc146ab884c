"""Salesforce Service Cloud's tables."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from pydantic.alias_generators import to_snake

from ticket_assets.extract.feeds import AirbyteFeed, Availability, Connectors, Embedded
from ticket_assets.vendors.sfdc import streams as sfdc


def object_feed(sobject: sfdc.SObject, needs: str, spell: Callable[[str], str], **more: Any) -> AirbyteFeed:
    """A connector's table for an object, with its fields as columns. `spell` is the connector's naming rule."""
    parent = spell(str(sobject.stream.parent)) if sobject.stream.parent else None
    return AirbyteFeed(
        spell(sobject.name),
        ("id", *map(spell, needs.split()), *([parent] if parent else [])),
        stream=sobject.stream.name,
        parent=parent,
        updated_at=spell(sobject.stamp or sfdc.MODIFIED),
        deleted=(spell("IsDeleted"), "true"),
        spellings=("Id", *sobject.fields, *sobject.extras),
        **more,
    )


def _feeds(spell: Callable[[str], str]) -> tuple[AirbyteFeed, ...]:
    feed = partial(object_feed, spell=spell)
    return (
        feed(sfdc.CASES, "Status CreatedDate LastModifiedDate IsDeleted", required=True),
        feed(sfdc.USERS, "UserType", required=True),
        feed(sfdc.HISTORY, "Field OldValue NewValue CreatedDate", required=True),
        feed(sfdc.COMMENTS, "IsPublished CreatedById CreatedDate", required=True),
        feed(
            sfdc.EMAILS,
            "Incoming Status CreatedById CreatedDate",
            only_rows=(spell("ParentId"), "500%"),
            holds="replies",
            implied_by=("case", "origin", "email"),
        ),
        feed(sfdc.MILESTONES, "MilestoneTypeId StartDate TargetDate"),
        feed(sfdc.MILESTONE_TYPES, "Name"),
        feed(sfdc.TOPIC_ASSIGNMENTS, "TopicId", only_rows=(spell("EntityId"), "500%")),
        feed(sfdc.TOPICS, "Name"),
        feed(sfdc.CONTACTS, ""),
        feed(sfdc.ACCOUNTS, "Name"),
        feed(sfdc.QUEUES, "Type", only_rows=("type", "queue")),
        feed(sfdc.STATUSES, "IsClosed"),
        feed(sfdc.RECORD_TYPES, "Name SobjectType", only_rows=(spell("SobjectType"), "case")),
        feed(sfdc.BUSINESS_HOURS, "TimeZoneSidKey IsDefault", holds="hours"),
        feed(sfdc.HOLIDAYS, "Name", holds="hours"),
        feed(sfdc.PROFILES, "Name"),
    )


# Airbyte's account of the fields of every object. The row of Case stands for its describe.
_DESCRIBES = AirbyteFeed(
    "describe",
    ("name", "fields"),
    only_rows=("name", "case"),
    nested=("fields",),
    embedded=Embedded(sfdc.FIELDS.name, "fields", id="name"),
    row_bytes=2**20,
)

CONNECTORS = Connectors(
    availability=Availability(date(2026, 12, 26), fivetran=True, airbyte_certified=True),
    feeds={"fivetran": _feeds(to_snake), "airbyte": (*_feeds(str.lower), _DESCRIBES)},
)
