"""Where Help Scout's records hold personal data."""

from dataclasses import replace

from ticket_assets.extract.records import Record, dig
from ticket_assets.privacy.fields import ORGANIZATION, Deletion, Part, Personal, Who


def _user_id(person: Record) -> str | None:
    """A person's id as staging spells it. Customers and users are numbered apart, and 0 and 1 mean nobody."""
    key = dig(person, "id")
    if dig(person, "type") == "customer":
        return f"customer_{key}" if key else None
    return None if key in (0, 1, None) else str(key)


_FULL_NAME = "firstName lastName"
_CUSTOMER = Who("id", "email", "first last", "customer_")
_PEOPLE = (
    *(
        Part(at, profile=Who(_user_id, "email", "first last"))
        for at in ("createdBy", "assignee", "assignedTo", "closedByUser")
    ),
    *(Part(at, profile=_CUSTOMER) for at in ("customer", "primaryCustomer")),
)
_THREAD = Part(
    author=Who(_user_id, "email", of="createdBy"),
    message="id",
    bodies="body plaintext",
    details="_embedded.attachments",
    mentions="action.text",
    parts=(*_PEOPLE, Part("rating", bodies="comments")),
)

PERSONAL = Personal(
    {
        "conversations": Part(
            ticket="{id}",
            requester=Who("primaryCustomer.id", "primaryCustomer.email", prefix="customer_"),
            excerpts="preview",
            details="subject",
            fields="customFields.*.value customFields.*.text",
            parts=(*_PEOPLE, replace(_THREAD, at="_embedded.threads.*")),
        ),
        "threads": _THREAD,
        "customers": Part(profile=Who("id", "_embedded.emails.*.value", _FULL_NAME, "customer_")),
        "users": Part(profile=Who("id", "email", _FULL_NAME)),
        "organizations": ORGANIZATION,
    },
    keeps="organizationId organization",
    deletion=Deletion("customers"),
)
