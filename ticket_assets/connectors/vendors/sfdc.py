"""Salesforce Service Cloud's tables."""

from typing import Any

from ticket_assets.connectors.feed import AirbyteFeed
from ticket_assets.vendors.sfdc import streams as sfdc


def object_feed(sobject: sfdc.SObject, needs: str, **more: Any) -> AirbyteFeed:
    """Each object is a table of its own name, with its fields as columns."""
    parent = str(sobject.stream.parent).lower() if sobject.stream.parent else None
    return AirbyteFeed(
        sobject.name.lower(),
        ("id", *needs.lower().split(), *([parent] if parent else [])),
        stream=sobject.stream.name,
        parent=parent,
        updated_at=(sobject.stamp or sfdc.MODIFIED).lower(),
        deleted=("isdeleted", "true"),
        spellings=("Id", *sobject.fields, *sobject.extras),
        **more,
    )


_AIRBYTE = (
    object_feed(sfdc.CASES, "Status CreatedDate LastModifiedDate IsDeleted", required=True),
    object_feed(sfdc.USERS, "UserType", required=True),
    object_feed(sfdc.HISTORY, "Field OldValue NewValue CreatedDate", required=True),
    object_feed(sfdc.COMMENTS, "IsPublished CreatedById CreatedDate", required=True),
    object_feed(sfdc.EMAILS, "Incoming Status CreatedById CreatedDate", only_rows=("parentid", "500%")),
    object_feed(sfdc.MILESTONES, "MilestoneTypeId StartDate TargetDate"),
    object_feed(sfdc.MILESTONE_TYPES, "Name"),
    object_feed(sfdc.TOPIC_ASSIGNMENTS, "TopicId", only_rows=("entityid", "500%")),
    object_feed(sfdc.TOPICS, "Name"),
    object_feed(sfdc.CONTACTS, ""),
    object_feed(sfdc.ACCOUNTS, "Name"),
    object_feed(sfdc.QUEUES, "Type", only_rows=("type", "queue")),
    object_feed(sfdc.STATUSES, "IsClosed"),
    object_feed(sfdc.BUSINESS_HOURS, "TimeZoneSidKey IsDefault"),
    object_feed(sfdc.HOLIDAYS, "Name"),
)

FEEDS = {"airbyte": _AIRBYTE}
REFUSED = {"fivetran": "no public list of its Case columns was found"}
