"""Where Intercom's records hold personal data."""

from dataclasses import replace

from ticket_assets.extract.records import Record, dig
from ticket_assets.privacy.fields import ORGANIZATION, Deletion, Part, Personal, Who


def _changes_the_description(update: Record) -> bool:
    return bool(dig(update, "attribute.label") == "_default_description_")


_PERSON = Who("id", "email")
_REQUESTER = Who("contacts.contacts.0.id")
_CONTACTS = Part("contacts.contacts.*", profile=_PERSON)
_PART = Part(
    author=Who("author.id", "author.email"),
    message="id",
    bodies="body",
    details="attachments url subject email_message_metadata event_details.value updated_attribute_data.value",
    parts=(
        Part("author", profile=_PERSON),
        Part("assigned_to", profile=_PERSON),
        Part("updated_attribute_data", _changes_the_description, excerpts="value.id value.label"),
    ),
)


def _is_brand(attribute: object) -> bool:
    """Exclusions and policies go by the brand, so it outlives an erasure."""
    return str(attribute).lower() == "brand"


PERSONAL = Personal(
    {
        "conversations": Part(
            ticket="{id}",
            requester=_REQUESTER,
            details="title first_contact_reply.url",
            fields="custom_attributes.* ticket.custom_attributes.*",
            is_field=lambda key, value: not _is_brand(key),
            parts=(
                replace(_PART, at="source", message=None),
                replace(_PART, at="conversation_parts.conversation_parts.*"),
                _CONTACTS,
                replace(ORGANIZATION, at="company"),
                Part("conversation_rating", author=Who("contact.id"), bodies="remark"),
                Part("ai_agent", bodies="rating_remark"),
                Part("conversation_rating.contact", profile=_PERSON),
            ),
        ),
        "tickets": Part(
            ticket="{id}",
            requester=_REQUESTER,
            bodies="ticket_attributes._default_description_",
            details="ticket_attributes._default_title_",
            fields="ticket_attributes.*",
            is_field=lambda key, value: not key.startswith("_default_") and not _is_brand(key),
            parts=(replace(_PART, at="ticket_parts.ticket_parts.*"), _CONTACTS),
        ),
        "parts": _PART,
        "contacts": Part(profile=_PERSON),
        "admins": Part(profile=_PERSON),
        "me": Part(profile=_PERSON),
        "companies": ORGANIZATION,
    },
    keeps="companies app team_ids",
    deletion=Deletion("contacts"),
)
