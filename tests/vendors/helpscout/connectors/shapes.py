"""A synthetic desk as Fivetran's tables, with the columns of its schema diagram."""

from datetime import datetime
from itertools import chain

from ticket_assets.extract.records import dig
from ticket_assets.sandbox.helpscout import records
from ticket_assets.sandbox.helpscout.conversations import conversation

_RATING_IDS = {"great": 1, "okay": 2, "not_good": 3}


def _time(text):
    return text and datetime.fromisoformat(text)


def _thread(thread):
    author = thread["createdBy"]
    return {
        **{name: thread.get(name) for name in ("id", "type", "status", "state", "body")},
        "created_at": _time(thread["createdAt"]),
        "created_by_type": author["type"],
        f"created_by_{author['type']}_id": author["id"],
        "assigned_to_id": dig(thread, "assignedTo.id"),
        "action_type": dig(thread, "action.type"),
        "source_type": dig(thread, "source.type"),
    }


def _version(found):
    """One version of a conversation, as rows by table."""
    record, updated_at = found.record, _time(found.threads[0]["createdAt"])
    version = {"conversation_id": record["id"], "conversation_updated_at": updated_at}
    return {
        "conversation_history": [
            {
                **{name: record[name] for name in ("id", "number", "subject", "status", "state", "type", "threads")},
                **{f"source_{name}": value for name, value in record.get("source", {}).items()},
                "updated_at": updated_at,
                "created_at": _time(record["createdAt"]),
                "closed_at": _time(record.get("closedAt")),
                "mailbox_id": record["mailboxId"],
                "primary_customer_id": record["primaryCustomer"]["id"],
            }
        ],
        "conversation_thread_history": [_thread(thread) | version for thread in found.threads],
        "conversation_tag_history": [{"tag_id": tag["id"], **version} for tag in record.get("tags", ())],
        "happiness_rating": [
            {"conversation_id": record["id"], "thread_id": thread["id"], "rating_id": _RATING_IDS[rating]}
            | {"rating_comment": thread["rating"]["comments"]}
            for thread in found.threads
            if (rating := dig(thread, "rating.rating"))
        ],
    }


def fivetran_tables(api):
    world, people = api.world, api.world.people.values()
    present = api._conversations
    merged = (ticket for ticket in api.tickets.values() if ticket.merged_into and not api._survivor(ticket).is_deleted)
    synced = [*present.values(), *(conversation(world, ticket, []) for ticket in merged)]
    versions = list(map(_version, synced))
    tags = {tag["id"]: tag["tag"] for found in synced for tag in found.record.get("tags", ())}
    customers = [records.customer_record(world, person) for person in people if person.role == "customer"]
    users = [records.user_record(person) for person in people if person.role == "agent"]
    dated = {"updated_at": records.SET_UP_AT}

    def named(person):
        return {"id": person["id"], "first_name": person["firstName"], "last_name": person["lastName"], **dated}

    return {
        **{table: list(chain.from_iterable(version[table] for version in versions)) for table in versions[0]},
        "tag_history": [{"id": key, "name": name, **dated} for key, name in tags.items()],
        "customer_history": [named(found) | {"organization": found.get("organization")} for found in customers],
        "customer_email_history": [
            {"customer_id": found["id"], "customer_updated_at": records.SET_UP_AT, **email}
            for found in customers
            for email in found["_embedded"]["emails"]
        ],
        "user_history": [named(found) | {"email": found["email"]} for found in users],
        "mailbox_history": [
            {"id": records.MAILBOX_ID, "name": "Old name", "updated_at": records.SET_UP_AT.replace(year=2019)},
            {"id": records.MAILBOX_ID, "name": records.MAILBOX_NAME, **dated},
        ],
        "team_history": [
            {"id": records.team_record(world, key)["id"], "first_name": team.name, **dated}
            for key, team in world.teams.items()
        ],
    }
