"""Ratings, as each of Freshdesk's two survey systems spells them."""

from collections.abc import Iterator

from ticket_assets.extract.records import Record
from ticket_assets.extract.times import iso
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import REASON, REMARKS

ANSWERED_SURVEY, UNANSWERED_SURVEY = (f"00000000-0000-4000-8000-00000000000{number}" for number in (1, 2))


def survey_records() -> list[Record]:
    questions = [
        {"id": "Q_1", "type": "range", "question_identifier": "CSAT", "scale": {"min": 1, "max": 5}},
        {"id": "Q_2", "type": "range", "scale": {"min": 0, "max": 10}},
        {"id": "Q_3", "choices": [{"value": "slow", "label": REASON}]},
        {"id": "Q_4", "multiline": True},
    ]
    return [{"id": key, "state": "ACTIVE", "questions": questions} for key in (ANSWERED_SURVEY, UNANSWERED_SURVEY)]


def rating_records(ticket: Ticket) -> Iterator[Record]:
    """The ticket's ratings in the older survey system."""
    for change in ticket.changes:
        if change.step.kind == "rate":
            ratings = {"default_question": 103 if change.step.value else -103}
            at = iso(change.step.at)
            given = {"user_id": ticket.story.requester_id, "ratings": ratings, "feedback": REMARKS[change.step.value]}
            yield {"id": change.id, "ticket_id": ticket.id, **given, "created_at": at, "updated_at": at}


def response_records(ticket: Ticket) -> Iterator[Record]:
    for rating in rating_records(ticket):
        is_good = rating.pop("ratings")["default_question"] > 0
        values = {"Q_2": 3, "Q_1": 5 if is_good else 1, "Q_3": None if is_good else "slow"}
        values["Q_4"] = rating.pop("feedback")
        answers = [{"question_id": key, "value": value} for key, value in values.items() if value]
        yield {**rating, "id": str(rating["id"]), "survey_id": ANSWERED_SURVEY, "answers": answers}
