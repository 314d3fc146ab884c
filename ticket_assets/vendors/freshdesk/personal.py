"""Where Freshdesk's records hold personal data."""

import re
from dataclasses import replace

from ticket_assets.extract.records import Record
from ticket_assets.privacy.fields import ORGANIZATION, REMOVED, Deletion, Part, Personal, Who
from ticket_assets.vendors.freshdesk.client import FreshdeskSettings


def _placeholder(text: str, settings: FreshdeskSettings) -> str:
    """Keeps the opening words of Freshdesk's own merge notes, which are the only record of a merge."""
    openings = "|".join(map(re.escape, (*settings.merge_notes, "Merged from ticket")))
    note = re.match(rf"\s*({openings})[^0-9]{{0,3}}[0-9]*", text, re.IGNORECASE)
    return note[0] if note else REMOVED


def _is_written(answer: Record) -> bool:
    """Whether a survey answer is free text, and not a point on a scale."""
    return not re.fullmatch(r"-?\d{1,3}", str(answer.get("value")))


_CONVERSATION = Part(
    author=Who("user_id", "from_email"),
    message="id",
    bodies="body body_text structured_body",
    details="attachments",
)

PERSONAL = Personal(
    {
        "tickets": Part(
            ticket="{id}",
            requester=Who("requester_id", "requester.email"),
            bodies="description description_text structured_description",
            details="subject attachments",
            fields="custom_fields.*",
            parts=(Part("requester", profile=Who("id", "email")), replace(_CONVERSATION, at="conversations.*")),
        ),
        "conversations": _CONVERSATION,
        "ticket_fields": Part(defines="id name label"),
        "contacts": Part(profile=Who("id", "email other_emails.*")),
        "agents": Part(profile=Who("id", "contact.email", "contact.name")),
        "satisfaction_ratings": Part(author=Who("user_id"), bodies="feedback"),
        "survey_responses": Part(author=Who("user_id"), parts=(Part("answers.*", _is_written, bodies="value"),)),
        "companies": ORGANIZATION,
    },
    placeholder=_placeholder,
    deletion=Deletion("contacts", staff="agents"),
)
