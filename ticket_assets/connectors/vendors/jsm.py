"""Jira Service Management's tables."""

from ticket_assets.connectors.feed import AirbyteFeed, Embedded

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
    AirbyteFeed("issue_fields", ("id", "name", "schema"), required=True, stream="fields", nested=("schema",)),
    AirbyteFeed(
        "workflow_statuses",
        ("id", "name"),
        stream="statuses",
        nested=("statuscategory",),
        spellings=("statusCategory",),
    ),
)


FEEDS = {"airbyte": _AIRBYTE}
