"""The synthetic Zendesk's records, in Fivetran's and Airbyte's tables."""

import json
import re
from datetime import UTC, datetime, timedelta

from tests.connectors.tables import SYNCED
from ticket_assets.sandbox.zendesk import records
from ticket_assets.sandbox.zendesk.clocks import metric_events
from ticket_assets.sandbox.zendesk.history import audits, exported_event
from ticket_assets.sandbox.zendesk.messaging import chat_history

_SLA_FIELDS = {"reply_time": "first_reply_time", "requester_wait_time": "requester_wait_time"}
_at = datetime.fromisoformat


def _ticket_record(world, ticket):
    """Airbyte has no survey responses, so in a ticket's record every rating is of the older kind."""
    return records.ticket_record(world, ticket) | {"satisfaction_rating": records.rating_record(ticket, ticket.rating)}


def _api_records(api):
    world, tickets = api.world, api.tickets.values()
    return {
        "tickets": [_ticket_record(world, ticket) for ticket in tickets],
        "ticket_audits": [audit for ticket in tickets for audit in audits(world, ticket)],
        "ticket_metrics": [records.metric_set(world, ticket) for ticket in tickets],
        "ticket_metric_events": [event for ticket in tickets for event in metric_events(world, ticket)],
        "users": [records.user_record(world, person) for person in world.people.values()],
        "organizations": [records.organization_record(found) for found in world.organizations.values()],
        "groups": [{"id": team.id, "name": team.name, "deleted": False} for team in world.teams.values()],
        "ticket_fields": [records.field_record(field) for field in world.fields.values()],
        "brands": records.BRAND_RECORDS,
        "ticket_forms": records.FORM_RECORDS,
        "schedules": [records.schedule_record(world)],
    }


def _is_listed(api, audit):
    """Only an audit names the survivor of a merge or holds a chat, so those are spared."""
    ticket = api.tickets[audit["ticket_id"]]
    is_archived = ticket.status == "closed" and ticket.id % 2 == 0
    is_spared = ticket.merged_into is not None or records.is_messaging(ticket)
    return is_spared or not (is_archived or audit["id"] % 7 == 3)


def airbyte_tables(api):
    """In append mode: each ticket also has a row from an earlier sync, and each audit was read twice.

    The list of audits skips some, and all of an archived ticket's. The event export has them.
    """
    tables = _api_records(api)
    earlier = {"_airbyte_extracted_at": SYNCED - timedelta(days=1), "status": "new", "subject": "Superseded"}
    tickets = [{**t, "created_at": _at(t["created_at"])} for t in tables["tickets"]]
    return tables | {
        "tickets": [*tickets, *({**ticket, **earlier} for ticket in tickets)],
        "ticket_audits": [audit for audit in tables["ticket_audits"] if _is_listed(api, audit)] * 2,
        "ticket_events": list(map(exported_event, tables["ticket_audits"])),
    }


def _custom_column(field, value):
    typed = float(value) if value is not None and field.kind == "number" else value
    return "custom_" + re.sub("[^a-z0-9]", "_", field.title.lower()), typed


def _ticket(api, record):
    kept = ("id", "subject", "status", "priority", "type", "requester_id", "assignee_id", "group_id", "organization_id")
    is_soft_deleted = record["status"] == "deleted" and record["id"] % 2 == 1
    return {
        **{name: record[name] for name in kept},
        **({"status": "open", "_fivetran_deleted": True} if is_soft_deleted else {}),
        **{name: record[name] for name in ("brand_id", "ticket_form_id", "problem_id", "from_messaging_channel")},
        **dict(_custom_column(api.world.fields[entry["id"]], entry["value"]) for entry in record["custom_fields"]),
        "via_channel": "email",
        "support_type": record["support_type"],
        "created_at": _at(record["created_at"]),
        "updated_at": _at(record["updated_at"]),
        "merged_ticket_ids": json.dumps([t.id for t in api.tickets.values() if t.merged_into == record["id"]]),
    }


def _history(found):
    for update in found["ticket_audits"]:
        when = {"ticket_id": update["ticket_id"], "updated": _at(update["created_at"]), "user_id": update["author_id"]}
        for event in update["events"]:
            if event.get("field_name") not in (None, "tags"):
                value = "on-hold" if event["value"] == "hold" and update["ticket_id"] % 2 else event["value"]
                value = json.dumps(value) if isinstance(value, list) else value
                yield {**when, "field_name": event["field_name"], "value": value}
    for event in found["ticket_metric_events"]:
        if event["type"] == "apply_sla" and event["metric"] in _SLA_FIELDS:
            when = {"ticket_id": event["ticket_id"], "updated": _at(event["time"])}
            terms = {"minutes": event["sla"]["target"], "in_business_hours": True}
            yield {**when, "field_name": _SLA_FIELDS[event["metric"]], "value": json.dumps(terms)}


def _tag_history(found):
    for update in found["ticket_audits"]:
        when = {"ticket_id": update["ticket_id"], "updated": _at(update["created_at"]), "user_id": update["author_id"]}
        for event in (event for event in update["events"] if event.get("field_name") == "tags"):
            for tag in sorted(set(event["value"]) ^ set(event["previous_value"])):
                yield {**when, "tag": tag, "tagged": tag in event["value"]}


def _older_ratings(api):
    for ticket in api.tickets.values():
        for solved_at in ticket.solves[:1]:
            yield {"ticket_id": ticket.id, "updated": solved_at, "field_name": "satisfaction_score", "value": "offered"}
        if ticket.rating is not None and not records.survey_responses(ticket):
            given = records.rating_record(ticket, ticket.rating)
            values = {
                "score": given["score"],
                "comment": given["comment"],
                "reason_code": "0" if ticket.rating else "5",
            }
            when = {"ticket_id": ticket.id, "updated": ticket.first("rate"), "user_id": ticket.story.requester_id}
            yield from ({**when, "field_name": f"satisfaction_{name}", "value": text} for name, text in values.items())


def _surveys(api):
    survey = {"survey_id": records.SURVEY["id"], "survey_version": records.SURVEY["version"]}
    responses = {found["id"]: found for ticket in api.tickets.values() for found in records.survey_responses(ticket)}
    options = [(asked["id"], option) for asked in records.SURVEY["questions"] for option in asked.get("options", ())]
    return {
        "ticket_csat_survey": [
            {"survey_response_id": key, "ticket_id": int(found["subjects"][0]["id"]), **survey}
            for key, found in responses.items()
        ],
        "csat_survey_answer": [
            {
                **{name: answer.get(name) for name in ("type", "rating", "rating_category", "value")},
                "survey_response_id": key,
                "question_id": answer["question"]["id"],
                "selections_option_id": answer.get("selections", [{}])[0].get("option_id"),
            }
            for key, found in responses.items()
            for answer in found["answers"]
        ],
        "csat_survey_rating_option": [
            {"question_id": key, **option, **survey} for key, option in options if "rating" in option
        ],
        "csat_survey_closed_ended_option": [
            {"option_id": option["id"], "label_value": option["label"]["value"], **survey}
            for _, option in options
            if "label" in option
        ],
    }


def _chats(api):
    chats = [ticket for ticket in api.tickets.values() if records.is_messaging(ticket)]
    return {
        "ticket_chat": [{"chat_id": f"c.{ticket.id}", "ticket_id": ticket.id} for ticket in chats],
        "ticket_chat_event": [
            {
                **{name: entry[name] for name in ("chat_index", "type", "actor_id", "message")},
                "chat_id": f"c.{ticket.id}",
                "created_at": datetime.fromtimestamp(entry["timestamp"] / 1000, UTC),
            }
            for ticket in chats
            for entry in chat_history(api.world, ticket)
        ],
    }


def fivetran_tables(api):
    found = _api_records(api)
    (schedule,) = found["schedules"]
    office = {"id": 1, "name": schedule["name"], "time_zone": schedule["time_zone"]}
    tables = {
        "ticket": [_ticket(api, record) for record in found["tickets"]],
        "ticket_comment": [
            {
                "id": change.id,
                "ticket_id": ticket.id,
                "created": change.step.at,
                "public": change.step.kind == "message",
                "user_id": change.step.actor_id or -1,
                "body": change.step.value,
            }
            for ticket in api.tickets.values()
            for change in ticket.changes
            if change.step.kind == "note" or (change.step.kind == "message" and not records.is_messaging(ticket))
        ],
        "ticket_field_history": [*_history(found), *_older_ratings(api)],
        "ticket_tag_history": list(_tag_history(found)),
        "ticket_custom_field": [{**field, "custom_field_options": None} for field in found["ticket_fields"]],
        "ticket_field_option": [
            {**option, "ticket_custom_field_id": field["id"]}
            for field in found["ticket_fields"]
            for option in field["custom_field_options"]
        ],
        "group": found["groups"],
        "brand": records.BRAND_RECORDS,
        "ticket_form_history": [{**form, "updated_at": _at(records.LONG_AGO)} for form in records.FORM_RECORDS],
        "ticket_tag": [
            {"ticket_id": ticket["id"], "tag": tag} for ticket in found["tickets"] for tag in ticket["tags"]
        ],
        "user": [{**user, "user_fields": None} for user in found["users"]],
        "organization": [
            {"id": org.id, "name": org.name, "custom_crm_id": org.account_id}
            for org in api.world.organizations.values()
        ],
        "domain_name": [
            {"organization_id": org["id"], "domain_name": domain}
            for org in found["organizations"]
            for domain in org["domain_names"]
        ],
        "schedule": [
            *({**office, **period, "_fivetran_deleted": False} for period in schedule["intervals"]),
            {**office, "start_time": 0, "end_time": 10080, "_fivetran_deleted": True},
        ],
        "schedule_holiday": [{**day, "schedule_id": 1} for day in records.holiday_records(api.world)],
    }
    return tables | {name: rows for name, rows in (_surveys(api) | _chats(api)).items() if rows}
