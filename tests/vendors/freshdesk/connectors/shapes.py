"""A synthetic desk as Fivetran's tables, with the columns of its schema diagram and release notes."""

from datetime import datetime

from ticket_assets.sandbox.freshdesk import directory, ratings, tickets

_TICKET = (
    "id subject description description_text status priority source type requester_id responder_id group_id company_id "
    "spam deleted is_escalated fr_escalated created_at updated_at fr_due_by due_by product_id email_config_id"
)
_STATS = "first_responded_at resolved_at closed_at reopened_at pending_since status_updated_at"
_CONVERSATION = "id ticket_id body body_text private incoming source created_at updated_at"


def _columns(names, record, prefix=""):
    def typed(name, value):
        return datetime.fromisoformat(value) if value and name.endswith(("_at", "_by", "_since")) else value

    return {prefix + name: typed(name, record.get(name)) for name in names.split()}


def _custom(record):
    return {f"custom_{name}": value for name, value in record["custom_fields"].items()}


def fivetran_tables(api):
    world, people = api.world, api.world.people.values()
    records = [tickets.ticket_record(world, ticket, ["description", "stats"]) for ticket in api.tickets.values()]
    messages = [found for thread in tickets.conversations_by_ticket(world, api.tickets).values() for found in thread]
    rated = [rating for ticket in api.tickets.values() for rating in ratings.rating_records(ticket)]
    companies = list(map(directory.company_record, world.organizations.values()))
    hours, policies = directory.hours_record(world), directory.policy_records(world)
    week = {f"{day}_{end}": time for day, shift in hours["business_hours"].items() for end, time in shift.items()}
    return {
        "ticket": [_columns(_TICKET, t) | _columns(_STATS, t["stats"], "stats_") | _custom(t) for t in records],
        "ticket_tag": [
            {"ticket_id": t["id"], "index": index, "tag": tag} for t in records for index, tag in enumerate(t["tags"])
        ],
        "conversation": [_columns(_CONVERSATION, found) | {"contact_id": found["user_id"]} for found in messages],
        "agent": [
            {"id": person.id, "contact_name": person.name, "contact_email": person.email}
            for person in people
            if directory.is_agent(world, person)
        ],
        "contact": [
            _columns("id name email company_id updated_at", directory.contact_record(person))
            for person in people
            if not directory.is_agent(world, person)
        ],
        "company": [_columns("id name", company) | _custom(company) for company in companies],
        "company_domain": [{"company_id": c["id"], "domain": domain} for c in companies for domain in c["domains"]],
        "group": [{"id": team.id, "name": team.name} for team in world.teams.values()],
        "product": directory.PRODUCT_RECORDS,
        "email_config": directory.EMAIL_CONFIG_RECORDS,
        "status_lookup": [
            {"id": int(key), "label_for_agents": labels[0]}
            for key, labels in directory.field_records(world)[0]["choices"].items()
        ],
        "business_hour": [_columns("id name is_default time_zone", hours) | week],
        "sla_policy": [_columns("id name active position", policy) for policy in policies],
        "sla_policy_target": [
            {"sla_policy_id": policy["id"], "priority": int(key.removeprefix("priority_")), **target}
            for policy in policies
            for key, target in policy["sla_target"].items()
        ],
        "satisfaction_rating": [
            _columns("id ticket_id feedback created_at updated_at", rating) | {"contact_id": rating["user_id"]}
            for rating in rated
        ],
        "satisfaction_rating_value": [
            {"satisfaction_rating_id": rating["id"], "survey_question_id": question, "value": str(value)}
            for rating in rated
            for question, value in rating["ratings"].items()
        ],
    }
