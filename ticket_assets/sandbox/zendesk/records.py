"""Tickets, people and settings in Zendesk's shapes."""

from datetime import datetime
from typing import Any

from slugify import slugify

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import epoch_seconds, iso
from ticket_assets.sandbox.hours import whole_minutes
from ticket_assets.sandbox.replay import SOLVED, Ticket
from ticket_assets.sandbox.world import BRANDS, FORMS, REASON, REMARKS, CustomField, Organization, Person, World

STATUSES = {"on_hold": "hold", "resolved": "solved"}
LONG_AGO = "2020-01-01T00:00:00Z"
_CHANNELS = {"portal": "web", "phone": "voice", "chat": "native_messaging"}
_FIELD_TYPES = {"select": "tagger", "multi_select": "multiselect", "number": "integer", "boolean": "checkbox"}
_QUESTION = {"id": "01QUESTION", "type": "rating_scale_numeric", "sub_type": "customer_satisfaction"}
BRAND_RECORDS = [{"id": key, "name": name} for key, name in enumerate(BRANDS, start=1)]
FORM_RECORDS = [{"id": key, "name": name} for key, name in enumerate(FORMS, start=1)]
_WHY = {"id": "01WHY", "type": "closed_ended"}
_ANYTHING_ELSE = {"id": "01ELSE", "type": "open_ended"}
SURVEY = {
    "id": "01SURVEY",
    "version": 3,
    "questions": [
        {**_QUESTION, "options": [{"rating": rating} for rating in range(1, 6)]},
        {**_WHY, "options": [{"id": "01SLOW", "label": {"type": "static", "value": REASON}}]},
        _ANYTHING_ELSE,
    ],
    "updated_at": LONG_AGO,
}


def is_gone(ticket: Ticket) -> bool:
    return ticket.is_deleted or ticket.is_spam


def is_messaging(ticket: Ticket) -> bool:
    return ticket.story.channel == "chat" or ticket.story.has_ai_agent


def rating_record(ticket: Ticket, is_good: bool | None) -> Record:
    if is_good is None:
        return {"score": "offered" if ticket.solves else "unoffered"}
    reason = "No reason provided" if is_good else REASON
    return {"score": "good" if is_good else "bad", "comment": REMARKS[is_good], "reason": reason}


def is_with_ai_agent(ticket: Ticket, at: datetime) -> bool:
    handed_over_at = ticket.first("hand_over")
    return ticket.story.has_ai_agent and (handed_over_at is None or at < handed_over_at)


def ticket_record(world: World, ticket: Ticket) -> Record:
    story = ticket.story
    status = "deleted" if is_gone(ticket) else "closed" if ticket.merged_into else ticket.status
    is_bots = is_with_ai_agent(ticket, world.now)
    rating = None if _is_surveyed(ticket) else ticket.rating
    return {
        "id": ticket.id,
        "subject": story.subject,
        "description": story.steps[0].value,
        "status": "open" if is_bots and status == "new" else STATUSES.get(status, status),
        "priority": ticket.priority,
        "type": story.type,
        "via": {"channel": _CHANNELS.get(story.channel, story.channel), "source": {"from": {}, "to": {}, "rel": None}},
        "requester_id": story.requester_id,
        "assignee_id": ticket.assignee_id,
        "group_id": ticket.team_id,
        "organization_id": world.people[story.requester_id].organization_id,
        "tags": [*ticket.tags, *(["closed_by_merge"] if ticket.merged_into else [])],
        "custom_fields": [
            {"id": f.id, "value": stored_value(f, ticket.fields.get(f.id))} for f in world.fields.values()
        ],
        "satisfaction_rating": rating_record(ticket, rating),
        "brand_id": 1 + BRANDS.index(story.brand),
        "ticket_form_id": 1 + FORMS.index(story.form),
        "problem_id": story.parent_id,
        "from_messaging_channel": is_messaging(ticket),
        "support_type": "ai_agent" if is_bots else "agent",
        "created_at": iso(ticket.created_at),
        "updated_at": iso(ticket.updated_at),
        "generated_timestamp": epoch_seconds(ticket.changed_at),
    }


def _is_surveyed(ticket: Ticket) -> bool:
    """Every other ticket is rated in the newer survey, which leaves `satisfaction_rating` alone."""
    return ticket.id % 2 == 0


def survey_responses(ticket: Ticket) -> list[Record]:
    """The list names each answer's question, without its options."""
    if ticket.rating is None or not _is_surveyed(ticket):
        return []
    rating = {"rating": 5, "rating_category": "good"} if ticket.rating else {"rating": 1, "rating_category": "bad"}
    why = {"type": "closed_ended", "selections": [{"option_id": "01SLOW", "type": "predefined"}]}
    response = {
        "id": f"{ticket.id:026d}",
        "responder_id": ticket.story.requester_id,
        "subjects": [{"id": str(ticket.id), "type": "ticket", "zrn": f"zen:ticket:{ticket.id}"}],
        "survey": {"id": SURVEY["id"], "version": SURVEY["version"], "state": "enabled"},
        "answers": [
            {"type": "rating_scale", "question": _QUESTION, **rating},
            {"question": _WHY, **({"type": "skipped"} if ticket.rating else why)},
            {"type": "open_ended", "question": _ANYTHING_ELSE, "value": REMARKS[ticket.rating]},
        ],
    }
    return [response]


def stored_value(field: CustomField, value: Any) -> Any:
    if value is None or field.kind in ("boolean", "text", "date"):
        return value
    return [slugify(label) for label in value] if isinstance(value, list) else slugify(str(value))


def metric_set(world: World, ticket: Ticket) -> Record:
    def minutes_to(instant: datetime | None) -> dict[str, int | None]:
        if instant is None:
            return {"calendar": None, "business": None}
        business = world.hours.between(ticket.created_at, instant)
        return {"calendar": whole_minutes(instant - ticket.created_at), "business": whole_minutes(business)}

    assigned_at = ticket.first("assign")
    return {
        "id": 900_000_000 + ticket.id,
        "ticket_id": ticket.id,
        "reopens": ticket.reopens,
        "replies": len(ticket.replies),
        "initially_assigned_at": assigned_at and iso(assigned_at),
        "solved_at": iso(ticket.solves[-1]) if ticket.status in SOLVED else None,
        "reply_time_in_minutes": minutes_to(min(ticket.replies, default=None)),
        "first_resolution_time_in_minutes": minutes_to(min(ticket.solves, default=None)),
        "full_resolution_time_in_minutes": minutes_to(ticket.solved_at),
        "updated_at": iso(ticket.updated_at),
    }


def user_record(world: World, person: Person) -> Record:
    has_left = world.has_left(person)
    return {
        "id": person.id,
        "name": person.name,
        "email": person.email,
        # A bot signs in as an agent like any other.
        "role": "end-user" if person.role == "customer" or has_left else "agent",
        "active": True,
        "organization_id": person.organization_id,
        "user_fields": {},
        "updated_at": iso(person.left_at) if person.left_at and has_left else LONG_AGO,
    }


def organization_record(organization: Organization) -> Record:
    return {
        "id": organization.id,
        "name": organization.name,
        "external_id": None,
        "domain_names": list(organization.domains),
        "organization_fields": {"salesforce_account_id": organization.account_id},
        "deleted_at": None,
        "updated_at": LONG_AGO,
    }


def field_record(field: CustomField) -> Record:
    options = [{"name": label, "value": slugify(label)} for label in field.options]
    kind = _FIELD_TYPES.get(field.kind, field.kind)
    return {"id": field.id, "title": field.title, "type": kind, "active": True, "custom_field_options": options}


def schedule_record(world: World) -> Record:
    opens, closes = (at.hour * 60 + at.minute for at in (world.hours.opens, world.hours.closes))
    intervals = [{"start_time": day * 1440 + opens, "end_time": day * 1440 + closes} for day in range(1, 6)]
    return {
        "id": 1,
        "name": "Office",
        "time_zone": world.hours.rails_zone,
        "intervals": intervals,
        "created_at": LONG_AGO,
    }


def holiday_records(world: World) -> list[Record]:
    return [
        {"id": day.toordinal(), "name": "Holiday", "start_date": day.isoformat(), "end_date": day.isoformat()}
        for day in world.hours.holidays
    ]
