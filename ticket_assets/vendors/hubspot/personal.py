"""Where HubSpot's records hold personal data."""

import re
from collections.abc import Iterator
from zlib import crc32

from ticket_assets.extract.records import Record, dig
from ticket_assets.privacy.fields import ORGANIZATION, Deletion, Part, Personal, Who, values
from ticket_assets.vendors.hubspot.properties import is_custom
from ticket_assets.vendors.hubspot.streams import ASSOCIATIONS


def _placeholder(text: str, settings: object) -> str:
    """A placeholder with a 16-bit checksum, too short to restore the text.

    Staging recognizes copies of one message by their equal text, so different messages must stay different.
    """
    return text if re.fullmatch(r"\[removed \w{4}\]", text) else f"[removed {crc32(text.encode()) & 0xFFFF:04x}]"


def _linked(association: Record) -> str:
    """The kind of record that it links to. Our copy of Fivetran's names its ticket only as the row's parent."""
    return (ASSOCIATIONS.id_of({"from": {"id": "ticket"}, **association}) or "").rpartition(":")[2]


def _engagements(association: Record) -> Iterator[str]:
    if (kind := _linked(association)) in ("notes", "emails"):
        yield from (f"{kind}:{key}" for key in values(association, "to.*.toObjectId"))


def _writer(engagement: Record) -> object:
    """Who wrote a note or e-mail: its creator, else its owner. The owner of incoming mail is only its reader."""
    if dig(engagement, "properties.hs_email_direction") in ("INCOMING_EMAIL", "FORWARDED_EMAIL"):
        return None
    creator = dig(engagement, "properties.hs_created_by_user_id")
    return f"A-{creator}" if creator else dig(engagement, "properties.hubspot_owner_id")


def _sender(message: Record) -> object:
    """Who sent a message. An agent is known by `createdBy`, since they can send from a shared address."""
    creator = message.get("createdBy")
    is_an_agents = str(creator).startswith("A-") and message.get("direction") != "INCOMING"
    return creator if is_an_agents else next(iter(values(message, "senders.0.actorId")), None) or creator


def _user(owner: Record) -> object:
    """An owner's user id. `userId` is null once they have left."""
    return owner.get("userIdIncludingInactive") or owner.get("userId")


_ACTOR = Who("actorId", "deliveryIdentifier.value")
_CONTACT = Who(
    "id",
    "properties.email properties.hs_additional_emails",
    "properties.firstname properties.lastname",
    "V-",
    owns_addresses=True,
)
_OWNER_NAME = "firstName lastName"

PERSONAL = Personal(
    {
        "tickets": Part(
            ticket="{id}",
            requester=Who("contacts.0", prefix="V-"),  # Airbyte lists a record's links inside it
            bodies="properties.content properties.hs_last_csat_comment",
            excerpts="propertiesWithHistory.content.*.value",
            details="properties.subject propertiesWithHistory.subject.*.value",
            fields="properties.* propertiesWithHistory.*",
            is_field=lambda key, value: is_custom(key),
        ),
        "associations": Part(
            claims=_engagements,
            parts=(Part(when=lambda link: _linked(link) == "contacts", requester=Who("to.0.toObjectId", prefix="V-")),),
        ),
        "threads": Part(author=Who("associatedContactId", prefix="V-"), claims=lambda t: [f"threads:{t.get('id')}"]),
        "messages": Part(
            ticket="threads:{parent}",
            author=Who(_sender, "senders.0.deliveryIdentifier.value"),
            message="id",
            bodies="text richText",
            details="subject attachments",
            parts=(Part("senders.*", profile=_ACTOR), Part("recipients.*", profile=_ACTOR)),
        ),
        "notes": Part(
            ticket="notes:{id}", linked_to="tickets.*", author=Who(_writer), bodies="properties.hs_note_body"
        ),
        "emails": Part(
            ticket="emails:{id}",
            linked_to="tickets.*",
            author=Who(_writer, "properties.hs_email_from_email"),
            bodies="properties.hs_email_text properties.hs_email_html",
            details="properties.hs_email_subject",
        ),
        "properties": Part(defines="name label"),
        "contacts": Part(profile=_CONTACT),
        "owners": Part(
            parts=(
                Part(profile=Who("id", "email", _OWNER_NAME)),
                Part(profile=Who(_user, "email", _OWNER_NAME, "A-")),
            )
        ),
        "companies": ORGANIZATION,
    },
    keeps="actorId associatedcompanyid userId userIdIncludingInactive teams",
    placeholder=_placeholder,
    deletion=Deletion("contacts", restorable_days=90),
)
