"""Where Jira's records hold personal data."""

import re
from dataclasses import replace
from typing import Any

from ticket_assets.extract.records import Record, dig
from ticket_assets.privacy.fields import ORGANIZATION, Deletion, Part, Personal, Who, values
from ticket_assets.vendors.jsm.streams import RATING_COMMENT, RATING_COMMENTS

_PERSON = Who("accountId", "emailAddress", "displayName")


def _people(*paths: str) -> tuple[Part, ...]:
    return tuple(Part(path, lambda found: "accountId" in found, profile=_PERSON) for path in paths)


def _is_typed_in(key: str, value: Any) -> bool:
    """Whether a custom value was typed in. Others hold SLA clocks, the team, organizations and participants."""
    first = value[0] if isinstance(value, list) and value else value
    return not isinstance(first, dict) or dig(first, "type") == "doc"


def _changes_typed_text(item: Record) -> bool:
    """Whether a changelog item holds free text. Values that have ids are choices, teams or organizations."""
    is_typed = item.get("fieldtype") == "custom" and not (item.get("from") or item.get("to"))
    return is_typed or item.get("field") in ("summary", "Attachment")


def _changes_a_date(item: Record) -> bool:
    """A custom date stands where a choice's id does."""
    sides = (str(item.get(side)) for side in ("from", "to"))
    return item.get("fieldtype") == "custom" and any(re.match(r"\d{4}-\d\d-\d\d(T|$)", side) for side in sides)


def _may_name_someone(item: Record) -> bool:
    """False for statuses and priorities. Measures need their names, even one that matches an erased name."""
    return item.get("field") not in ("status", "priority")


def _key(issue: Record) -> list[str]:
    return [key for key in values(issue, "key") if isinstance(key, str)]


def _former_keys(changelog: Record) -> list[str]:
    """An issue that moves to another project gets a new key. What was synced under the old one may stay."""
    keys = (item.get("fromString") for item in values(changelog, "items.*") if dig(item, "field") == "Key")
    return [key for key in keys if isinstance(key, str)]


_COMMENT = Part(
    author=Who("author.accountId", "author.emailAddress"),
    message="id",
    bodies="body renderedBody",
    parts=_people("author", "updateAuthor"),
)
_CHANGELOG = Part(
    parts=(
        *_people("author"),
        *(
            Part("items.*", _may_name_someone, profile=Who(side, name=""), details=f"{side}String")
            for side in ("from", "to")
        ),
        Part("items.*", _changes_typed_text, details="*String"),
        Part("items.*", _changes_a_date, details="from* to*"),
        Part("items.*", lambda item: item.get("field") in ("description", "Comment"), excerpts="from* to*"),
        Part("items.*", _may_name_someone, mentions="*String"),
    )
)

PERSONAL = Personal(
    {
        "issues": Part(
            ticket="{id}",
            claims=_key,
            requester=Who("fields.reporter.accountId", "fields.reporter.emailAddress"),
            bodies=f"fields.description renderedFields.description properties.{RATING_COMMENT}.comment",
            excerpts="renderedFields.comment.comments.*.body fields.worklog.worklogs.*.comment",
            details="fields.summary fields.environment fields.attachment.*.filename renderedFields",
            fields="fields.customfield_*",
            is_field=_is_typed_in,
            parts=(
                *_people("fields.*", "fields.*.*", "fields.attachment.*.author", "fields.worklog.worklogs.*.*"),
                *(
                    Part(at, copy_of="id", details="fields.summary")
                    for at in ("fields.parent", "fields.subtasks.*", "fields.issuelinks.*.*wardIssue")
                ),
                replace(_COMMENT, at="fields.comment.comments.*"),
                replace(_COMMENT, at="fields.comment.*"),
                replace(_CHANGELOG, at="changelog.histories.*"),
            ),
        ),
        "comments": _COMMENT,
        "changelogs": replace(_CHANGELOG, claims=_former_keys),
        RATING_COMMENTS.name: Part(ticket="{id}", bodies="value.comment"),
        "fields": Part(defines="id name"),
        "users": Part(profile=_PERSON),
        "organizations": ORGANIZATION,
    },
    keeps="accountId accountType",
    deletion=Deletion(renamed_to="Former user", nobody="unknown"),
)
