"""A Service Cloud org with statuses, record types and a priority of its own."""

from collections.abc import Mapping
from typing import Any, ClassVar

from ticket_assets.sandbox.api import Request
from ticket_assets.sandbox.sfdc import setup
from ticket_assets.sandbox.sfdc.cases import Case
from ticket_assets.sandbox.sfdc.org import OrgApi, Table
from ticket_assets.sandbox.sfdc.setup import STAMPS

_CONTENT = {"CommentBody", "TextBody", "NewValue"}


class ServiceCloudApi(OrgApi):
    TEAM_REPLACES_ASSIGNEE: ClassVar = True

    def settings(self) -> dict[str, Any]:
        return {
            **super().settings(),
            "status_map": {setup.STATUSES["resolved"]: "resolved"},
            "holidays": {setup.HOURS_NAME: "all"},
        }

    def external_id(self, story_id: int) -> str:
        return setup.sf_id("500", story_id)

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        """One query reads many cases' children. It counts if its answer would hold this one's messages or history."""
        query = self.query_of(request)
        if not query or _CONTENT.isdisjoint(query.fields):
            return False
        return any(
            self.external_id(story_id) in (row.get("ParentId"), row.get("CaseId")) for row in self.matches(query)
        )

    def tables(self) -> Mapping[str, Table]:
        cases = [Case(self.world, self.tickets, ticket) for ticket in self.tickets.values()]
        messages = [message for case in cases for message in case.messages()]
        return {
            "Case": Table(
                "IsDeleted MasterRecordId CaseNumber Subject Description Status Priority Origin Type IsClosed "
                "ClosedDate IsEscalated OwnerId AccountId ContactId ContactEmail SuppliedEmail BusinessHoursId "
                f"ParentId RecordTypeId CreatedById LastModifiedById {STAMPS}",
                (case.record() for case in cases),
                setup.custom_fields(self.world),
            ),
            "CaseComment": Table(
                f"IsDeleted ParentId IsPublished CommentBody CreatedById {STAMPS}",
                (message for message in messages if "CommentBody" in message),
            ),
            "EmailMessage": Table(
                "IsDeleted ParentId Incoming Status MessageDate TextBody HtmlBody FromAddress ToAddress CcAddress "
                f"BccAddress IsBounced AutomationType CreatedById {STAMPS}",
                (message for message in messages if "Incoming" in message),
            ),
            "CaseHistory": Table(
                "CaseId Field DataType OldValue NewValue CreatedById CreatedDate",
                (row for case in cases for row in case.history()),
            ),
            "CaseMilestone": Table(
                "IsDeleted CaseId MilestoneTypeId BusinessHoursId StartDate TargetDate TargetResponseInMins "
                f"CompletionDate IsCompleted IsViolated ElapsedTimeInMins {STAMPS}",
                (row for case in cases for row in case.milestones()),
            ),
            "TopicAssignment": Table(
                "IsDeleted EntityId EntityKeyPrefix TopicId CreatedById CreatedDate SystemModstamp",
                (row for case in cases for row in case.topics()),
            ),
            **setup.people(self.world),
            **setup.lists(self.world),
        }
