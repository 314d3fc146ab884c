"""A world's people, queues, fields and hours, as Salesforce's objects."""

from datetime import UTC, datetime
from zlib import crc32

from ticket_assets.extract.records import Record
from ticket_assets.extract.salesforce_ids import long_id
from ticket_assets.sandbox.replay import SOLVED
from ticket_assets.sandbox.sfdc.org import Table, stamps
from ticket_assets.sandbox.world import FORMS, World

STATUSES = {
    "new": "New",
    "open": "Working",
    "pending": "Waiting on Customer",
    "on_hold": "On Hold",
    "resolved": "Resolved",
    "closed": "Closed",
}
PRIORITIES = {"low": "Low", "normal": "Medium", "high": "High", "urgent": "Critical"}
STAMPS = "CreatedDate LastModifiedDate SystemModstamp"
FOUNDED = datetime(2020, 1, 6, 9, tzinfo=UTC)
ACCOUNT_FIELDS = f"IsDeleted MasterRecordId Name Website {STAMPS}"
HOURS_NAME = "Support hours"
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_USER_TYPES = {"agent": "Standard", "bot": "Standard", "customer": "CspLitePortal"}
_PROFILES = {"agent": "Standard User", "bot": "Einstein Agent User", "customer": "Customer Community User"}
_FIELD_TYPES = {"text": "string", "number": "double", "select": "picklist", "multi_select": "multipicklist"}


def sf_id(prefix: str, number: int) -> str:
    """The last three characters record which of the first fifteen are capitals."""
    case = sum(1 << place for place, letter in enumerate(prefix) if letter.isupper())
    return f"{prefix}{number:012d}{chr(ord('A') + case)}AA"


CASE_USER = sf_id("005", 0)
HOURS_ID = sf_id("01m", 1)


def topic_id(name: str) -> str:
    return sf_id("0TO", crc32(name.encode()))


def record_type_id(name: str) -> str:
    return sf_id("012", FORMS.index(name))


def _profile_id(role: str) -> str:
    return sf_id("00e", list(_PROFILES).index(role))


def field_name(field_id: int) -> str:
    return f"Field_{field_id}__c"


def account_id(world: World, organization_id: int | None) -> str | None:
    """An organization that holds no Salesforce id stands for a duplicate account, which the account source lacks."""
    if organization_id is None:
        return None
    typed = world.organizations[organization_id].account_id
    return long_id(typed.strip()) if typed else sf_id("001", organization_id)


def custom_fields(world: World) -> list[Record]:
    return [
        {
            "name": field_name(field.id),
            "label": field.title,
            "type": _FIELD_TYPES.get(field.kind, field.kind),
            "custom": True,
            "calculated": False,
            "picklistValues": [{"active": True, "label": option, "value": option} for option in field.options],
        }
        for field in world.fields.values()
    ]


def people(world: World) -> dict[str, Table]:
    requesters = {story.requester_id for story in world.stories}
    users = [{"Id": CASE_USER, "Name": "Automated Process", "UserType": "AutomatedProcess", **stamps(FOUNDED)}]
    contacts = []
    for person in world.people.values():
        common = {"Name": person.name, "Email": person.email and person.email.lower()}
        contact_id = sf_id("003", person.id)
        users.append(
            {
                "Id": sf_id("005", person.id),
                "UserType": _USER_TYPES[person.role],
                "ProfileId": _profile_id(person.role),
                "IsActive": not world.has_left(person),
                "ContactId": contact_id if person.role == "customer" else None,
                **common,
                **stamps(FOUNDED, person.left_at if world.has_left(person) else None),
            }
        )
        if person.role == "customer" or person.id in requesters:
            account = account_id(world, person.organization_id)
            contacts.append({"Id": contact_id, "IsDeleted": False, "AccountId": account, **common, **stamps(FOUNDED)})
    accounts = [
        {
            "Id": account_id(world, organization.id),
            "IsDeleted": False,
            "Name": organization.name,
            "Website": next(iter(organization.domains), None),
            **stamps(FOUNDED),
        }
        for organization in world.organizations.values()
    ]
    return {
        "User": Table(f"Name Email UserType IsActive ContactId ProfileId {STAMPS}", users),
        "Profile": Table("Name", [{"Id": _profile_id(role), "Name": name} for role, name in _PROFILES.items()]),
        "Contact": Table(f"IsDeleted MasterRecordId Name Email AccountId {STAMPS}", contacts),
        "Account": Table(ACCOUNT_FIELDS, accounts),
    }


def lists(world: World) -> dict[str, Table]:
    hours = world.hours
    groups = [{"Id": sf_id("00G", team.id), "Name": team.name, "Type": "Queue"} for team in world.teams.values()]
    statuses = [
        {"Id": sf_id("01J", n), "ApiName": name, "MasterLabel": name, "IsClosed": key in SOLVED, "IsDefault": n == 0}
        for n, (key, name) in enumerate(STATUSES.items())
    ]
    week = {
        f"{day}{edge}Time": f"{at:%H:%M:%S}.000Z" if day in _DAYS[:5] else None
        for day in _DAYS
        for edge, at in (("Start", hours.opens), ("End", hours.closes))
    }
    holidays = [
        {"Id": sf_id("0C0", n), "Name": f"{day:%d %B}", "ActivityDate": str(day), "IsAllDay": True}
        for n, day in enumerate(hours.holidays)
    ]
    tags = {step.value for story in world.stories for step in story.steps if step.kind == "tag"}
    return {
        "Group": Table("Name Type", [*groups, {"Id": sf_id("00G", 0), "Name": None, "Type": "Organization"}]),
        "CaseStatus": Table("ApiName MasterLabel IsClosed IsDefault", statuses),
        "RecordType": Table(
            "Name SobjectType",
            [
                *({"Id": record_type_id(name), "Name": name, "SobjectType": "Case"} for name in FORMS),
                {"Id": sf_id("012", len(FORMS)), "Name": "Partner", "SobjectType": "Account"},
            ],
        ),
        "MilestoneType": Table(
            "Name", [{"Id": sf_id("557", n), "Name": name} for n, name in enumerate(("First Response", "Resolution"))]
        ),
        "Topic": Table("Name", [{"Id": topic_id(name), "Name": name} for name in tags]),
        "BusinessHours": Table(
            f"Name IsDefault TimeZoneSidKey {' '.join(week)}",
            [{"Id": HOURS_ID, "Name": HOURS_NAME, "IsDefault": True, "TimeZoneSidKey": hours.time_zone, **week}],
        ),
        "Holiday": Table(
            "Name ActivityDate IsAllDay StartTimeInMinutes EndTimeInMinutes IsRecurrence RecurrenceType "
            "RecurrenceStartDate RecurrenceEndDateOnly RecurrenceInterval RecurrenceDayOfMonth "
            "RecurrenceDayOfWeekMask RecurrenceInstance RecurrenceMonthOfYear CreatedDate",
            holidays,
        ),
    }
