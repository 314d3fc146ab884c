"""The synthetic site's definitions, and how it spells people, times and text."""

from collections.abc import Mapping
from datetime import datetime, timedelta, timezone
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.people import BOT_ID
from ticket_assets.sandbox.world import World

USER_ZONE = timezone(timedelta(hours=-8))
"""The API user's, in which Jira writes times and reads the dates of a query."""
PROJECTS = {"10000": "SUP", "10001": "TO"}
PROJECT_NAMES = {"10000": "Support desk", "10001": "Tech ops"}
PRIORITIES = {"low": ("4", "Low"), "normal": ("3", "Medium"), "high": ("2", "High"), "urgent": ("1", "Highest")}
STATUSES = {
    "new": ("10000", "To Do", "new"),
    "open": ("10001", "Waiting for support", "indeterminate"),
    "pending": ("10002", "Waiting for customer", "indeterminate"),
    "on_hold": ("10003", "On Hold", "indeterminate"),
    "resolved": ("5", "Resolved", "done"),
    "closed": ("6", "Closed", "done"),
}
FRENCH = {
    "To Do": "À faire",
    "Waiting for support": "En attente de support",
    "Waiting for customer": "En attente du client",
    "Resolved": "Résolu",
    "Closed": "Fermé",
    "Low": "Basse",
    "Medium": "Moyenne",
    "High": "Haute",
    "Highest": "La plus haute",
}
TEAM, ORGANIZATIONS, PARTICIPANTS, SATISFACTION, FIRST_RESPONSE, RESOLUTION, ACCOUNT_ID, REQUEST_TYPE = (
    f"customfield_{number}" for number in range(10001, 10009)
)
_DESK = "com.atlassian.servicedesk:"
_CORE = "com.atlassian.jira.plugin.system.customfieldtypes:"
_BUILT_IN = {
    TEAM: ("Team", "team", _CORE + "atlassian-team"),
    ORGANIZATIONS: ("Organizations", "array", _DESK + "sd-customer-organizations"),
    PARTICIPANTS: ("Request participants", "array", _DESK + "sd-request-participants"),
    SATISFACTION: ("Satisfaction", "sd-feedback", _DESK + "sd-request-feedback"),
    FIRST_RESPONSE: ("Time to first response", "sd-servicelevelagreement", _DESK + "sd-sla-field"),
    RESOLUTION: ("Time to resolution", "sd-servicelevelagreement", _DESK + "sd-sla-field"),
    ACCOUNT_ID: ("Salesforce Account ID", "string", _CORE + "textfield"),
    REQUEST_TYPE: ("Request Type", "sd-customerrequesttype", _DESK + "vp-origin"),
}
_KINDS = {
    "text": ("string", _CORE + "textfield"),
    "number": ("number", _CORE + "float"),
    "boolean": ("option", _CORE + "radiobuttons"),
    "date": ("date", _CORE + "datepicker"),
    "select": ("option", _CORE + "select"),
    "multi_select": ("array", _CORE + "multiselect"),
}
_ACCOUNT_TYPES = {"agent": "atlassian", "customer": "customer", "bot": "app"}


def issue_id(story_id: int) -> str:
    return str(10_000 + story_id)


def field_id(number: int) -> str:
    return f"customfield_{10100 + number}"


def account_id(person_id: int) -> str:
    return f"712020:{person_id:08d}"


def local_time(instant: datetime) -> str:
    return instant.astimezone(USER_ZONE).strftime("%Y-%m-%dT%H:%M:%S.000%z")


def millis(instant: datetime) -> int:
    return int(instant.timestamp() * 1000)


def user(world: World, person_id: int | None) -> Record:
    """Some customers hold an Atlassian account, as agents do. None is the automation app."""
    if person_id is None:
        return {"accountId": "557058:automation", "accountType": "app", "displayName": "Automation", "active": True}
    person = world.people[person_id]
    has_account = person.role == "customer" and person.id % 4 == 0
    return {
        "accountId": account_id(person.id),
        "accountType": "atlassian" if has_account else _ACCOUNT_TYPES[person.role],
        "displayName": person.name,
        "emailAddress": person.email,
        "active": not world.has_left(person),
    }


def user_record(world: World, person_id: int) -> Record:
    """As the user endpoint sends it. Issues and comments embed less."""
    return {**user(world, person_id), **({"appType": "agent"} if person_id == BOT_ID else {})}


def document(text: str) -> Record:
    """The first word is bold, so that the text is split over nodes."""
    first, space, rest = text.partition(" ")
    nodes: list[Record] = [{"type": "text", "text": first, "marks": [{"type": "strong"}]}]
    nodes += [{"type": "text", "text": space + rest}] if space else []
    return {"type": "doc", "version": 1, "content": [{"type": "paragraph", "content": nodes}]}


def status(name: str) -> Record:
    number, label, category = STATUSES[name]
    return {"id": number, "name": label, "statusCategory": {"key": category}}


def listed_status(name: str) -> Record:
    return {**status(name), "untranslatedName": STATUSES[name][1]}


def translated(value: Any, names: Mapping[str, str]) -> Any:
    """Names are translated wherever they stand, but a changelog's strings are not."""
    if isinstance(value, dict):
        return {key: names.get(item, item) if key == "name" else translated(item, names) for key, item in value.items()}
    return [translated(item, names) for item in value] if isinstance(value, list) else value


def field_records(world: World) -> list[Record]:
    own = {field_id(field.id): (field.title, *_KINDS[field.kind]) for field in world.fields.values()}
    return [
        {"id": key, "name": name, "custom": True, "schema": {"type": kind, "custom": custom}}
        for key, (name, kind, custom) in {**_BUILT_IN, **own}.items()
    ]
