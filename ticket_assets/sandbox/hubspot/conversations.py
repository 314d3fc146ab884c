"""Where HubSpot keeps what was written: in a thread, as notes and logged e-mails, or in both."""

from collections.abc import Iterator
from html import escape

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.hubspot.catalog import INBOX, crm_object, owner_id, stamp, user_id
from ticket_assets.sandbox.replay import Change, Ticket
from ticket_assets.sandbox.world import World


def has_thread(ticket: Ticket) -> bool:
    """A ticket taken by telephone has only its description, and the e-mails logged on it later."""
    story = ticket.story
    return story.channel != "phone" or story.has_ai_agent or any(step.kind == "spam" for step in story.steps)


def thread_id(ticket: Ticket) -> str:
    return str(5_000_000 + ticket.id)


def _in_thread(ticket: Ticket, change: Change) -> bool:
    """Agents write private text both as thread comments and as notes."""
    return has_thread(ticket) and (change.step.kind == "message" or (change.step.kind == "note" and change.id % 2 == 0))


def thread(ticket: Ticket, survivor_id: int) -> Record:
    latest = max(change.step.at for change in ticket.changes if _in_thread(ticket, change))
    return {
        "id": thread_id(ticket),
        "createdAt": stamp(ticket.created_at),
        "latestMessageTimestamp": stamp(latest),
        "status": "CLOSED" if ticket.solved_at else "OPEN",
        "inboxId": INBOX["id"],
        "associatedContactId": str(ticket.story.requester_id),
        "spam": ticket.is_spam,
        "archived": False,
        "threadAssociations": {"associatedTicketId": str(survivor_id)},
    }


def messages(world: World, ticket: Ticket) -> list[Record]:
    """A thread's messages and system events, newest first."""
    shared = {"conversationsThreadId": thread_id(ticket), "archived": False}
    opened = {"id": f"opened{ticket.id}", "type": "THREAD_STATUS_CHANGE", "createdAt": stamp(ticket.created_at)}
    written = [{**shared, **_message(world, ticket, change)} for change in ticket.changes if _in_thread(ticket, change)]
    return [*reversed(written), {**shared, **opened, "createdBy": "S-hubspot", "newStatus": "OPEN"}]


def _message(world: World, ticket: Ticket, change: Change) -> Record:
    step = change.step
    person, role = step.actor_id or 0, world.role_of(step.actor_id)
    bot = f"L-{person}" if ticket.story.has_ai_agent else f"B-{person}"  # the customer agent, or a scripted chat bot
    actor = {"agent": f"A-{user_id(person)}", "customer": f"V-{person}", "bot": bot}.get(role or "", "S-hubspot")
    record = {
        "id": f"{change.id:032x}",
        "type": "COMMENT",
        "createdAt": stamp(step.at),
        "createdBy": actor,
        "senders": [{"actorId": actor}],
        "text": step.value,
        "richText": f"<div>{escape(step.value)}</div>",
    }
    if step.kind == "message":
        direction, status = ("INCOMING", "RECEIVED") if role == "customer" else ("OUTGOING", "SENT")
        record.update(type="MESSAGE", direction=direction, status={"statusType": status})
        if direction == "OUTGOING" and ticket.story.channel == "email":
            requester = world.people[ticket.story.requester_id]
            address = {"type": "HS_EMAIL_ADDRESS", "value": requester.email}
            record["recipients"] = [{"actorId": f"V-{requester.id}", "deliveryIdentifier": address}]
    return record


def notes(ticket: Ticket) -> Iterator[Record]:
    for change in ticket.changes:
        if (step := change.step).kind == "note" and not _in_thread(ticket, change):
            properties = {"hs_note_body": f"<p>{escape(step.value)}</p>", "hubspot_owner_id": owner_id(step.actor_id)}
            yield crm_object(change.id, {**properties, "hs_timestamp": stamp(step.at)})


def emails(world: World, ticket: Ticket) -> Iterator[Record]:
    """The e-mails of a thread are logged as well."""
    if has_thread(ticket) and ticket.story.channel != "email":
        return
    for change in ticket.changes[0 if has_thread(ticket) else 1 :]:
        if (step := change.step).kind == "message":
            role = world.role_of(step.actor_id)
            properties = {
                "hs_email_direction": "INCOMING_EMAIL" if role == "customer" else "EMAIL",
                "hs_email_text": step.value,
                "hs_email_from_email": world.people[step.actor_id].email if step.actor_id else None,
                "hs_email_to_email": None if role == "customer" else world.people[ticket.story.requester_id].email,
                "hs_timestamp": stamp(step.at),
                "hubspot_owner_id": owner_id(step.actor_id) if role == "agent" else None,
            }
            yield crm_object(change.id, properties)
