"""Conversations that must come out alike through `import`, Airbyte and Fivetran, with answers worked by hand."""

from tests.support.stories import at
from tests.vendors.intercom.builders import (
    AGENT,
    BOT,
    CUSTOMER,
    OPERATOR,
    conversation,
    moved,
    part,
    reply,
    ticket,
    when,
)

POLICIES = {
    "sla_policies": [{"name": "all", "first_response_minutes": 30, "business_hours": False}],
    "escalation": {"teams": ["Tier 2"]},
}
TEAMS = [{"id": "7", "name": "Tier 1"}, {"id": "72", "name": "Tier 2"}]
FIN = {**BOT, "from_ai_agent": True}
RESPONSE, BREACHED = "first_response_minutes_calendar", "sla_first_response_breached"


def assigned(time, kind, key, by=BOT, part_type="assignment", body=None):
    return part(time, part_type, by, body, assigned_to={"type": kind, "id": key})


def with_fin(key, outcome, *parts, source_type="workflow", **more):
    """Fin answers at once, and the customer gives it 2 out of 5."""
    fin = {"source_type": source_type, "resolution_state": outcome, "rating": 2}
    return conversation(key, reply("09:00:10", FIN), *parts, ai_agent_participated=True, ai_agent=fin, **more)


def unanswered():
    """A workflow assigns a team before Fin answers, and the customer writes twice afterwards."""
    return assigned("09:00:01", "team", "7"), reply("09:05", CUSTOMER), reply("09:20", CUSTOMER)


def closed_by(author, time="09:05"):
    return part(time, "close", author)


def handed_over(time):
    return {"handled_by": "bot_then_human", "handed_over_at_utc": at(time).replace(tzinfo=None)}


def linked(**categories):
    return {"data": [{"type": "ticket", "id": key, "category": category} for key, category in categories.items()]}


def survey(rated, **answer):
    return {"created_at": when("10:00"), "teammate": rated, **answer}


_FINS = {"handled_by": "bot", "bot_csat_score": 0.25} | dict.fromkeys(
    ("handed_over_at_utc", "csat_score", BREACHED, "is_one_touch")
)
_PEOPLES_RATING = dict.fromkeys(("csat_score", "csat_comment", "is_csat_offered"))
_WAITING = (moved("09:00", "submitted", "submitted"), moved("10:00", "submitted", "waiting_on_customer"))
_CLOSE = part("03-06 09:00", "close")

CASES = [
    (with_fin("fin_alone", "confirmed_resolution", closed_by(FIN), state="closed"), _FINS),
    (with_fin("fin_assumes", "assumed_resolution"), {"bot_outcome": "assumed_resolution"}),
    (
        with_fin("fin_surveyed", None, conversation_rating=survey(None, rating=2, remark="Hm.")),
        {**_PEOPLES_RATING, "bot_csat_score": 0.25, "bot_outcome": None},
    ),
    (
        conversation("chatbot_rated", conversation_rating=survey(OPERATOR, rating=5, remark="Quick.")),
        {**_PEOPLES_RATING, "bot_csat_score": 1.0},
    ),
    (conversation("not_surveyed"), {**_PEOPLES_RATING, "bot_csat_score": None, "brand": None, "form": None}),
    (conversation("survey_ignored", conversation_rating=survey(AGENT)), {**_PEOPLES_RATING, "is_csat_offered": True}),
    (
        conversation("remarked", conversation_rating=survey(AGENT, rating=4, remark="Ask cus@buyer.example")),
        {"csat_score": 0.75, "csat_comment": "Ask [email]", "is_csat_offered": True, "bot_csat_score": None},
    ),
    (conversation("blank_remark", conversation_rating=survey(AGENT, rating=4, remark="")), {"csat_comment": None}),
    (conversation("tracked", linked_objects=linked(chore="Back-office", outage="Tracker")), {"form": None}),
    (conversation("untracked", linked_objects=linked(chore="Back-office")), {"parent_ticket_pk": None}),
    (conversation("branded", custom_attributes={"Brand": "Acme Pro"}), {"brand": "Acme Pro"}),
    (with_fin("fin_holds", None, assigned("09:00", "team", "7"), assigned("09:01", "admin", OPERATOR["id"])), _FINS),
    (
        with_fin("fin_filed", "assumed_resolution", assigned("09:04", "team", "7"), closed_by(FIN), state="closed"),
        _FINS,
    ),
    (
        with_fin("fin_routes", "escalated", assigned("09:40", "team", "7"), reply("09:42")),
        {**handed_over("09:40"), RESPONSE: 42, BREACHED: False, "csat_score": None, "csat_raw": None},
    ),
    (
        with_fin("fin_leaves", "escalated", reply("09:10", FIN), assigned("12:00", "admin", "1", AGENT, body="Hi.")),
        {**handed_over("09:10"), RESPONSE: 180, BREACHED: True},
    ),
    (
        with_fin(
            "fin_queues",
            "procedure_handoff",
            reply("09:10", FIN),
            assigned("12:00", "admin", "1", part_type="message_strategy_assignment"),
        ),
        handed_over("09:10"),
    ),
    (with_fin("fin_silent", "negative_feedback", *unanswered()), {**handed_over("09:05"), BREACHED: True}),
    (
        with_fin(
            "fin_silent_taken",
            "negative_feedback",
            *unanswered(),
            reply("17:00"),
            closed_by(AGENT, "17:01"),
            state="closed",
        ),
        {**handed_over("09:05"), BREACHED: True},
    ),
    (with_fin("fin_answers_again", None, *unanswered(), reply("09:21", FIN)), _FINS),
    (with_fin("fin_thanked", "confirmed_resolution", *unanswered()), _FINS),
    (with_fin("fin_thanked_taken", "confirmed_resolution", *unanswered(), reply("17:00")), handed_over("17:00")),
    (with_fin("fin_silent_closed", None, *unanswered(), closed_by(FIN, "09:30"), state="closed"), _FINS),
    (
        with_fin("fin_abandoned", None, assigned("09:04", "nobody_admin", None), closed_by(FIN), state="closed"),
        _FINS,
    ),
    (with_fin("fin_shelved", None, assigned("09:04", "team", "7"), closed_by(FIN), state="closed"), _FINS),
    (
        with_fin("teammate_closes", None, assigned("09:04", "team", "7"), closed_by(AGENT), state="closed"),
        handed_over("09:04"),
    ),
    (with_fin("fin_older", "routed_to_team"), {**handed_over("09:00:10"), BREACHED: True}),
    (with_fin("fin_interrupted", "assumed_resolution", reply("09:50")), {**handed_over("09:50"), "csat_score": None}),
    (
        with_fin("both_rated", "escalated", reply("09:42"), conversation_rating={"rating": 5, "teammate": AGENT}),
        {"handled_by": "bot_then_human", "csat_score": 1.0, "bot_csat_score": 0.25, "bot_outcome": "escalated"},
    ),
    (
        with_fin("bot_rated", "escalated", reply("09:42"), conversation_rating={"rating": 5, "teammate": BOT}),
        {"handled_by": "bot_then_human", "csat_score": None},
    ),
    (
        with_fin("fin_joins_late", "assumed_resolution", reply("09:00:05")),
        {"handled_by": "human", "csat_score": None},
    ),
    (conversation("auto_reply", reply("09:00:10", BOT), ai_agent_participated=False), {"handled_by": "human"}),
    (
        conversation("unnamed_team", assigned("09:10", "admin", "1"), admin_assignee_id=1, team_assignee_id=72),
        {"escalation_reasons": ["sla_breach", "teams"]},
    ),
    (
        conversation(
            "unnamed_move",
            *(assigned("09:01", "team", "7"), reply("09:05")),
            *(assigned("09:10", "admin", "1"), assigned("09:20", "admin", "2")),
            admin_assignee_id=2,
            team_assignee_id=72,
        ),
        {"escalation_reasons": ["teams"]},
    ),
    (
        conversation(
            "named_team",
            *(assigned("09:01", "team", "7"), reply("09:05"), assigned("09:10", "admin", "1")),
            admin_assignee_id=1,
            team_assignee_id=7,
        ),
        {"is_escalated": False},
    ),
    (
        conversation("closed_waiting", *_WAITING, _CLOSE, state="closed"),
        {"status_conformed": "resolved", "total_resolution_minutes_calendar": 3 * 1440},
    ),
    (conversation("never_asked", reply("10:00"), source=None), {RESPONSE: None, BREACHED: None}),
    (
        conversation("greeted", reply("09:00:10", BOT), part("09:30", "note", body="Hm."), reply("10:00"), source=None),
        {RESPONSE: None},
    ),
    (
        conversation("asked_later", reply("10:00"), reply("11:00", CUSTOMER), reply("11:20"), source=None),
        {RESPONSE: 20, BREACHED: False},
    ),
]
PREVIEWS = [with_fin(kind, None, source_type=kind) for kind in ("fin_preview", "workflow_preview")]
RECORDS = {
    "conversations": [
        record | {"statistics": {"count_conversation_parts": record["conversation_parts"]["total_count"]}}
        for record in (*(record for record, _ in CASES), *PREVIEWS)
    ],
    "tickets": [
        ticket("closed_waiting", "waiting_on_customer", *_WAITING, _CLOSE, open=False),
        ticket("tracked_ticket", "submitted", linked_objects=linked(outage="Tracker")),
        ticket("outage", "submitted", category="Tracker", linked_objects=linked(tracked=None)),
        ticket("chore", "submitted", category="Back-office", linked_objects=linked(tracked=None, untracked=None)),
    ],
    "admins": [AGENT, OPERATOR],
    "teams": TEAMS,
}
