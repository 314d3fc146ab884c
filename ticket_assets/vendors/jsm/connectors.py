"""Jira Service Management's tables."""

from datetime import date

from ticket_assets.extract.feeds import AirbyteFeed, Availability, Connectors, Embedded, Feed
from ticket_assets.vendors.jsm.streams import RATING_COMMENT, RATING_COMMENTS

_AIRBYTE = (
    AirbyteFeed(
        "issues",
        ("id", "key", "fields", "changelog", "updated"),
        required=True,
        updated_at="updated",
        nested=("fields", "changelog", "properties"),
        embedded=Embedded("changelogs", "changelog.histories", "created::timestamp"),
    ),
    # Without jsdPublic, a note would pass for a reply.
    AirbyteFeed(
        "issue_comments",
        ("id", "issueid", "author", "created", "jsdpublic"),
        required=True,
        stream="comments",
        parent="issueid",
        updated_at="updated",
        nested=("author", "body", "visibility"),
        spellings=("jsdPublic",),
    ),
    AirbyteFeed(
        "issue_changelogs",
        ("id", "issueid", "created", "items"),
        stream="changelogs",
        parent="issueid",
        updated_at="created",
        nested=("author", "items"),
    ),
    # Its `issueId` holds the key.
    AirbyteFeed(
        "issue_properties",
        ("issueid", "key", "value"),
        stream="channels",
        only_rows=("key", "request.channel.type"),
        shares_ids=True,
        other_streams={RATING_COMMENTS.name: RATING_COMMENT},
        nested=("value",),
    ),
    AirbyteFeed("issue_fields", ("id", "name", "schema"), required=True, stream="fields", nested=("schema",)),
    AirbyteFeed(
        "workflow_statuses",
        ("id", "name"),
        stream="statuses",
        nested=("statuscategory",),
        spellings=("statusCategory", "untranslatedName"),
    ),
)

_FIVETRAN = (
    Feed("issue", ("id", "key", "project", "status", "created", "updated"), required=True),
    Feed("comment", ("id", "issue_id", "author_id", "created", "is_public"), required=True),
    Feed("issue_field_history", ("issue_id", "field_id", "time", "value"), required=True),
    Feed("project", ("id", "key", "project_type_key"), required=True, picked_by="projects"),
    Feed("status", ("id", "name", "status_category_id"), required=True),
    Feed("field", ("id", "name"), required=True),
    Feed("issue_multiselect_history", ("issue_id", "field_id", "time")),
    Feed("issue_property", ("issue_id", "key", "value")),
    Feed("issue_link", ("issue_id", "related_issue_id", "relationship")),
    Feed("sla", ("issue_id", "sla_id", "start_time", "is_ongoing_cycle", "breached")),
    Feed("user", ("id",)),
    Feed("user_group", ("user_id", "group_name")),
    Feed("project_role_actor", ("id", "project_role_id")),
    *(
        Feed(table, ("id", "name"))
        for table in ("priority", "issue_type", "team", "organization", "field_option", "request_type", "project_role")
    ),
)

CONNECTORS = Connectors(
    availability=Availability(date(2026, 12, 26), fivetran=True, airbyte_certified=True),
    feeds={"fivetran": _FIVETRAN, "airbyte": _AIRBYTE},
    own_streams=(RATING_COMMENTS,),
)
