"""Where HubSpot's records hold personal data."""

import re
from collections.abc import Iterator
from zlib import crc32

from ticket_assets.extract.personal import Part, Personal, Who, values
from ticket_assets.extract.records import Record
from ticket_assets.vendors.hubspot.properties import is_custom
from ticket_assets.vendors.hubspot.streams import ASSOCIATIONS


def _remains(text: str, settings: object) -> str:
    """Staging knows copies of one message by their equal text. 16 bits tell them apart, and cannot restore it."""
    return text if re.fullmatch(r"\[removed \w{4}\]", text) else f"[removed {crc32(text.encode()) & 0xFFFF:04x}]"


def _linked(association: Record) -> str:
    return (ASSOCIATIONS.id_of(association) or "").rpartition(":")[2]


def _engagements(association: Record) -> Iterator[str]:
    if (kind := _linked(association)) in ("notes", "emails"):
        yield from (f"{kind}:{key}" for key in values(association, "to.*.toObjectId"))


def _sender(email: Record) -> object:
    """The owner of an incoming e-mail is its reader."""
    properties = email.get("properties") or {}
    return properties.get("hs_email_direction") != "INCOMING_EMAIL" and properties.get("hubspot_owner_id")


_ACTOR = Who("actorId", "deliveryIdentifier.value")
_OWNER_NAME = "firstName lastName"

PERSONAL = Personal(
    {
        "tickets": Part(
            ticket="{id}",
            bodies="properties.content",
            echoes="propertiesWithHistory.content.*.value",
            details="properties.subject propertiesWithHistory.subject.*.value",
            fields="properties.*",
            is_field=lambda key, value: is_custom(key),
        ),
        "associations": Part(
            claims=_engagements,
            parts=(Part(when=lambda link: _linked(link) == "contacts", requester=Who("to.0.toObjectId", prefix="V-")),),
        ),
        "threads": Part(author=Who("associatedContactId", prefix="V-"), claims=lambda t: [f"threads:{t.get('id')}"]),
        "messages": Part(
            ticket="threads:{parent}",
            author=Who("senders.0.actorId", "senders.0.deliveryIdentifier.value"),
            message="id",
            bodies="text richText",
            details="subject attachments",
            parts=(Part("senders.*", profile=_ACTOR), Part("recipients.*", profile=_ACTOR)),
        ),
        "notes": Part(ticket="notes:{id}", author=Who("properties.hubspot_owner_id"), bodies="properties.hs_note_body"),
        "emails": Part(
            ticket="emails:{id}",
            author=Who(_sender, "properties.hs_email_from_email"),
            bodies="properties.hs_email_text properties.hs_email_html",
            details="properties.hs_email_subject",
        ),
        "properties": Part(defines="name label"),
        "contacts": Part(profile=Who("id", "properties.email", "properties.firstname properties.lastname", "V-")),
        "owners": Part(
            parts=(
                Part(profile=Who("id", "email", _OWNER_NAME)),
                Part(profile=Who("userId", "email", _OWNER_NAME, "A-")),
            )
        ),
    },
    keeps="actorId associatedcompanyid userId userIdIncludingInactive teams",
    remains=_remains,
)
