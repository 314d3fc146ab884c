"""Salesforce's raw tables, and the objects and fields behind them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from ticket_assets.extract.records import Record, Stream, dig
from ticket_assets.extract.times import iso

MODIFIED = "LastModifiedDate"
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True)
class SObject:
    name: str
    stream: Stream
    fields: tuple[str, ...]
    extras: tuple[str, ...]
    """Fields that only some orgs have. An object with any is described before it is queried."""
    stamp: str | None
    """The field that its watermark follows. With none, it is read whole each time."""
    where: tuple[str, ...]
    access: str
    """What lets the run-as user read it."""
    most_rows: int | None
    """The LIMIT that every query for it must have."""

    def changed_since(self, stamp: str, start: datetime) -> tuple[str, ...]:
        return (*self.where, f"{stamp} >= {iso(start)}")


def _sobject(
    name: str,
    table: str,
    description: str,
    fields: str,
    extras: str = "",
    *,
    stamp: str | None = MODIFIED,
    parent: str | None = None,
    where: tuple[str, ...] = (),
    optional: bool = False,
    access: str | None = None,
    most_rows: int | None = None,
    history: Literal["latest", "parents", "all"] = "latest",
) -> SObject:
    def record_id(record: Record) -> Any:
        """The record's id, or None if it is of another object. A saved query may lack Id, so the URL is tried."""
        if dig(record, "attributes.type") not in (name, None):
            return None
        if dig(record, "deletedDate"):
            return record.get("id")
        return dig(record, "Id") or str(dig(record, "attributes.url") or "").rpartition("/")[2]

    stream = Stream(
        table,
        description,
        keys=("records", "deletedRecords"),
        id=record_id,
        updated_at=lambda record: record.get(stamp or MODIFIED) or record.get("deletedDate"),
        parent=parent,
        needs_parent=parent is not None,
        deleted=lambda record: record.get("IsDeleted") is True or "deletedDate" in record,
        holds_tickets=name == "Case",
        incremental=stamp is not None and not optional,
        history=history,
    )
    names = (*fields.split(), *([stamp] if stamp else []), *([parent] if parent else []))
    access = access or f"Read on {'Case' if parent else name}"
    return SObject(name, stream, names, tuple(extras.split()), stamp, where, access, most_rows)


CASES = _sobject(
    "Case",
    "cases",
    "Cases with their custom fields, including those in the recycle bin.",
    "IsDeleted CaseNumber Subject Description Status Priority Origin Type IsClosed ClosedDate IsEscalated OwnerId "
    "AccountId ContactId ContactEmail SuppliedEmail CreatedDate CreatedById LastModifiedById",
    "MasterRecordId ParentId RecordTypeId BusinessHoursId IsStopped StopStartDate SlaExitDate",
)
COMMENTS = _sobject(
    "CaseComment",
    "case_comments",
    "Published and internal comments.",
    "IsDeleted IsPublished CommentBody CreatedById CreatedDate",
    parent="ParentId",
    history="parents",
)
EMAILS = _sobject(
    "EmailMessage",
    "email_messages",
    "E-mails on cases, drafts included.",
    "IsDeleted Incoming Status MessageDate TextBody HtmlBody FromAddress ToAddress CcAddress BccAddress "
    "CreatedById CreatedDate",
    "AutomationType IsBounced",
    parent="ParentId",
    history="parents",
    where=("ParentId != null",),
    optional=True,
)
HISTORY = _sobject(
    "CaseHistory",
    "case_history",
    "Changes to the tracked fields of cases.",
    "Field DataType OldValue NewValue CreatedById",
    stamp="CreatedDate",
    parent="CaseId",
)
MILESTONES = _sobject(
    "CaseMilestone",
    "case_milestones",
    "SLA clocks.",
    "IsDeleted MilestoneTypeId StartDate TargetDate CompletionDate IsCompleted IsViolated TargetResponseInMins",
    "ElapsedTimeInMins BusinessHoursId",
    parent="CaseId",
    optional=True,
)
TOPIC_ASSIGNMENTS = _sobject(
    "TopicAssignment",
    "topic_assignments",
    "The topics on cases, which serve as tags.",
    "IsDeleted TopicId CreatedById",
    stamp="CreatedDate",
    parent="EntityId",
    where=("EntityKeyPrefix = '500'",),
    optional=True,
    most_rows=1100,  # Only a user with View All Data may ask for more.
)
USERS = _sobject(
    "User", "users", "Agents, portal users and automation.", "Name Email UserType IsActive", "ContactId ProfileId"
)
PROFILES = _sobject(
    "Profile",
    "profiles",
    "The names of users' profiles, which tell Agentforce's users from people.",
    "Name",
    stamp=None,
    access="View All Profiles",
)
CONTACTS = _sobject("Contact", "contacts", "Customers.", "IsDeleted Name Email AccountId", "MasterRecordId")
ACCOUNTS = _sobject(
    "Account", "accounts", "Accounts, merged and deleted ones included.", "IsDeleted Name Website", "MasterRecordId"
)
QUEUES = _sobject("Group", "queues", "Queues, which serve as teams.", "Name", stamp=None, where=("Type = 'Queue'",))
STATUSES = _sobject(
    "CaseStatus", "case_statuses", "Statuses, and which close.", "ApiName MasterLabel IsClosed IsDefault", stamp=None
)
RECORD_TYPES = _sobject(
    "RecordType",
    "record_types",
    "The record types of Case, which serve as forms.",
    "Name",
    stamp=None,
    where=("SobjectType = 'Case'",),
)
MILESTONE_TYPES = _sobject("MilestoneType", "milestone_types", "The names of SLA clocks.", "Name", stamp=None)
TOPICS = _sobject("Topic", "topics", "The names of topics.", "Name", stamp=None)
BUSINESS_HOURS = _sobject(
    "BusinessHours",
    "business_hours",
    "Weekly opening hours.",
    "Name IsDefault TimeZoneSidKey " + " ".join(f"{day}StartTime {day}EndTime" for day in WEEKDAYS),
    stamp=None,
    history="all",
)
HOLIDAYS = _sobject(
    "Holiday",
    "holidays",
    "Holidays, with their rules of recurrence.",
    "Name ActivityDate IsAllDay StartTimeInMinutes EndTimeInMinutes IsRecurrence RecurrenceType RecurrenceStartDate "
    "RecurrenceEndDateOnly RecurrenceInterval RecurrenceDayOfMonth RecurrenceDayOfWeekMask RecurrenceInstance "
    "RecurrenceMonthOfYear CreatedDate",
    stamp=None,
    history="all",
)
FIELDS = Stream(
    "case_fields", "The fields of Case, from its describe.", keys=("fields",), id="name", updated_at=None, history="all"
)

CHILDREN = (COMMENTS, EMAILS, HISTORY, MILESTONES, TOPIC_ASSIGNMENTS)
CONVERSATION = (COMMENTS, EMAILS, HISTORY)
"""The children without which a case's measures are unknown."""
LISTS = (QUEUES, STATUSES, RECORD_TYPES, MILESTONE_TYPES, TOPICS, BUSINESS_HOURS, HOLIDAYS, PROFILES)
STREAMS = (*(sobject.stream for sobject in (CASES, *CHILDREN, USERS, CONTACTS, ACCOUNTS, *LISTS)), FIELDS)
