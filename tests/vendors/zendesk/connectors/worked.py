"""Fivetran's tables, by hand. Times are UTC, and on Tuesday 3 March 2026 unless they have a date."""

from datetime import UTC, datetime, timedelta

LATE, MESSAGING, NO_TRANSCRIPT, LIVE_CHAT, RATED, RESCHEDULED, SURVEYED, SIDE = range(1, 9)
CUSTOMER, AGENT, DEMOTED, PROMOTED, BYSTANDER = range(5, 10)
ADDRESS, NAME = "ida@worked.example", "Ida Marchbanks"
_SURVEY = {"survey_id": "S", "survey_version": 2}


def at(time):
    return datetime.fromisoformat(f"2026-{time}" if "-" in time else f"2026-03-03 {time}").replace(tzinfo=UTC)


def _ticket(number, status="new", created="09:00", **values):
    times = {"created_at": at(created), "updated_at": at("03-06 09:00")}
    return {"id": number, "status": status, "subject": "Help", "requester_id": CUSTOMER, **times, **values}


def _comment(number, ticket, time, by, **values):
    return {"id": number, "ticket_id": ticket, "created": at(time), "public": True, "user_id": by, **values}


def changed(ticket, time, **values):
    return [{"ticket_id": ticket, "updated": at(time), "field_name": k, "value": v} for k, v in values.items()]


def said(chat, time, actor, message="Hello.", **values):
    row = {"chat_id": chat, "created_at": at(time), "actor_id": str(actor), "message": message}
    return {**row, "type": "ChatMessage", **values}


def _logged(number, time, kind, source_id, description):
    row = {"id": number, "created_at": at(time), "source_type": kind, "source_id": source_id}
    return {**row, "change_description": description}


def _target(since, metric, priority, minutes):
    row = {"sla_policy_id": 7, "sla_policy_updated_at": at(since), "metric": metric, "priority": priority}
    return {**row, "target": minutes, "business_hours": False}


def _synced_as_it_happened(row, column):
    return {**row, "_fivetran_synced": row[column] + timedelta(minutes=15)}


def _conversations():
    """LATE has a 60-minute target, and is answered after three days."""
    late = changed(LATE, "09:00", status="new", first_reply_time='{"minutes":60,"in_business_hours":false}')
    custom = {
        "custom_categorie_l_2": "cat_b",
        "custom_gadgets": '["d_w","d_i"]',
        "custom_is_vip_": True,
        "custom_weight": 2.5,
        "custom_priority": 'A "privatemarker": 4111 1111 1111 1111',
        "custom_crm": "001000000000WRKAAA",
    }
    return {
        "ticket": [
            _synced_as_it_happened(_ticket(LATE, merged_ticket_ids=[]), "updated_at"),
            _ticket(MESSAGING, via_channel="native_messaging", priority="normal", requester_id=BYSTANDER),
            _ticket(NO_TRANSCRIPT, via_channel="web", from_messaging_channel=True, custom_status_id=1),
            _ticket(LIVE_CHAT, via_channel="chat", problem_id=RATED),
            _ticket(RATED, "solved", custom_status_id=2, ticket_form_id=1, priority="high", **custom),
            _ticket(RESCHEDULED, "solved", "08:00", custom_gadgets="[]"),
            _ticket(SURVEYED, requester_id=BYSTANDER, custom_priority=f"Ask {NAME}", custom_weight=3.0)
            | {"via_followup_source_id": RESCHEDULED},
            _ticket(SIDE, via_channel="side_conversation", requester_id=AGENT),
        ],
        "ticket_comment": [
            _synced_as_it_happened(_comment(10, LATE, "09:00", CUSTOMER), "created"),
            _synced_as_it_happened(_comment(11, LATE, "03-06 09:00", AGENT), "created"),
            _comment(20, MESSAGING, "09:00", BYSTANDER),
            _comment(21, MESSAGING, "09:03", AGENT, via_channel="chat_transcript"),
            _comment(30, NO_TRANSCRIPT, "09:00", CUSTOMER),
            _comment(50, RATED, "09:00", CUSTOMER),
            _comment(51, RATED, "09:10", PROMOTED),
            _comment(52, RATED, "09:20", DEMOTED),
            _comment(53, RATED, "03-05 09:00", DEMOTED),
            _comment(54, RATED, "03-05 09:30", PROMOTED),
        ],
        "ticket_field_history": [
            *(_synced_as_it_happened(row, "updated") for row in late),
            *changed(RATED, "09:00", status="new", priority="normal"),
            *changed(RATED, "10:00", status="pending", priority="high"),
            *changed(RATED, "11:00", status="solved", satisfaction_score="offered"),
            *changed(RATED, "11:30", satisfaction_score="good", satisfaction_comment="Fine."),
            *changed(RATED, "12:00", satisfaction_score="bad", satisfaction_reason_code="6"),
            *changed(RATED, "12:00", satisfaction_comment="A privatemarker. Call +44 20 7946 0958."),
            *changed(RATED, "13:00", satisfaction_score="offered"),
            *changed(RESCHEDULED, "08:00", status="new"),
            *changed(RESCHEDULED, "03-05 18:00", status="solved", satisfaction_score="offered"),
            *changed(LIVE_CHAT, "09:00", satisfaction_score="unoffered"),
            *changed(SURVEYED, "12:00", satisfaction_score="bad", satisfaction_comment=f"Blame {NAME}."),
        ],
        "ticket_chat": [{"chat_id": "a", "ticket_id": MESSAGING}, {"chat_id": "b", "ticket_id": LIVE_CHAT}],
        "ticket_chat_event": [
            said("a", "03-02 15:00", AGENT, is_history_context=True),
            said("a", "08:30", AGENT),
            said("a", "08:59", BYSTANDER),
            said("a", "09:01", "__trigger"),
            said("a", "09:02", AGENT, original_message={"source": {"type": "zd:answerBot"}}),
            said("a", "09:04", ""),
            said("a", "09:05", AGENT, type="ChatJoin"),
            said("a", "09:07", f"agent:{AGENT}", f"I will ask {NAME}."),
            said("a", "09:10", BYSTANDER, "It is 4111 1111 1111 1111."),
            said("a", "09:12", CUSTOMER, "My privatemarker too."),
            said("a", "09:30", AGENT, None, type="ChatFileAttachment"),
            said("b", "08:40", CUSTOMER),
            said("b", "08:41", AGENT, "Your privatemarker is mended."),
        ],
        "user": [
            {"id": CUSTOMER, "role": "end-user", "name": NAME, "email": ADDRESS},
            *({"id": number, "role": "agent"} for number in (AGENT, PROMOTED)),
            *({"id": number, "role": "end-user"} for number in (DEMOTED, BYSTANDER)),
        ],
    }


def _lists():
    fields = {
        30: ("Priority", "priority"),
        31: ("Catégorie (L2)", "tagger"),
        32: ("Gadgets", "multiselect"),
        33: ("Is VIP?", "checkbox"),
        35: ("CRM", "text"),
    }
    options = [(31, "cat_b", "Billing"), (32, "d_w", "Web"), (32, "d_i", "iOS")]
    return {
        "ticket_custom_field": [{"id": key, "title": title, "type": kind} for key, (title, kind) in fields.items()],
        "ticket_field_option": [{"ticket_custom_field_id": f, "value": v, "name": name} for f, v, name in options],
        "ticket_custom_status": [
            {"id": 1, "agent_label": "New", "default": True},
            {"id": 2, "agent_label": "Refunded", "default": False},
        ],
        "ticket_form_history": [
            {"id": 1, "name": name, "updated_at": at(time)} for name, time in (("Returns", "10:00"), ("Old", "08:00"))
        ],
    }


def _surveys():
    answer = {"survey_response_id": "R", "type": "rating_scale"}
    return {
        "ticket_csat_survey": [{"survey_response_id": "R", "ticket_id": SURVEYED, **_SURVEY}],
        "csat_survey_answer": [
            {**answer, "question_id": "A", "rating": 1, "rating_category": "bad"},
            {**answer, "question_id": "B", "rating": 4, "rating_category": "good"},
            {**answer, "question_id": "C", "type": "open_ended", "value": f"Thank {NAME}."},
        ],
        "csat_survey_question": [{"question_id": "A", "sub_type": "other", **_SURVEY}],
        "csat_survey_rating_option": [{"question_id": "B", "rating": rating, **_SURVEY} for rating in range(1, 6)],
    }


def _policies():
    return {
        "ticket_sla_policy": [
            {"ticket_id": ticket, "sla_policy_id": 7, "policy_applied_at": at("09:00")}
            for ticket in (LATE, MESSAGING, RATED)
        ],
        "sla_policy_history": [{"id": 7, "title": "Gold", "updated_at": at("01-01 00:00")}],
        "sla_policy_metric_history": [
            _target("01-01 00:00", "first_reply_time", "normal", 999),
            _target("02-01 00:00", "first_reply_time", "normal", 5),
            _target("02-01 00:00", "first_reply_time", "high", 1),
            _target("02-01 00:00", "next_reply_time", "normal", 30),
            _target("02-01 00:00", "total_resolution_time", "high", 100),
            _target("04-01 00:00", "first_reply_time", "normal", 999),
        ],
    }


def _audit_log():
    """The office opens 09:00 to 17:00 on weekdays. Before Thursday it opened for less, and before Wednesday too."""
    ruby = '{:mon=&amp;gt;{}, :tue=&amp;gt;{"09:00"=&amp;gt;"10:00", "13:15"=&amp;gt;"15:00"}}'
    json = '{"wed":{"10:00":"12:00"}}'.replace('"', "&quot;")
    workweek = "zendesk/business_hours/workweek"
    office = {"id": 1, "time_zone": "UTC", "created_at": at("01-01 00:00")}
    return {
        "schedule": [{**office, "start_time": day * 1440 + 540, "end_time": day * 1440 + 1020} for day in range(1, 6)],
        "audit_log": [
            _logged(1, "01-01 00:00", workweek, 1, f"Workweek changed from {{}} to {json}"),
            _logged(2, "01-01 00:05", workweek, 1, f"Workweek changed from {json} to {ruby}"),
            _logged(3, "03-04 00:00", workweek, 1, f"Workweek changed from {ruby} to {json}"),
            _logged(4, "03-05 00:00", workweek, 1, f"Workweek changed from {json} to {ruby}"),
            _logged(
                5, "03-04 00:00", "user", DEMOTED, "Support role changed from Staff to not set\\nTalk role changed"
            ),
            _logged(
                6,
                "03-04 00:00",
                "user",
                PROMOTED,
                f"Name changed from {NAME}\nSupport role changed from not set to Admin\nTalk role changed to not set",
            ),
        ],
    }


def tables():
    return _conversations() | _lists() | _surveys() | _policies() | _audit_log()
