{{ incremental_by_record() }}

{% set fields = {
    'case_number': 'CaseNumber',
    'subject': 'Subject',
    'description': 'Description',
    'status': 'Status',
    'priority': 'Priority',
    'origin': 'Origin',
    'case_type': 'Type',
    'record_type_id': 'RecordTypeId',
    'master_id': 'MasterRecordId',
    'parent_case_id': 'ParentId',
    'is_closed': 'IsClosed::boolean',
    'is_escalated': 'IsEscalated::boolean',
    'is_stopped': 'IsStopped::boolean',
    'owner_id': 'OwnerId',
    'account_id': 'AccountId',
    'contact_id': 'ContactId',
    'contact_email': 'ContactEmail',
    'supplied_email': 'SuppliedEmail',
    'business_hours_id': 'BusinessHoursId',
    'created_by_id': 'CreatedById',
    'modified_by_id': 'LastModifiedById',
    'created_at': 'CreatedDate::timestamp',
    'closed_at': 'ClosedDate::timestamp!',
    'stopped_at': 'StopStartDate::timestamp',
    'sla_exited_at': 'SlaExitDate::timestamp!',
} %}

select
    source_name, record_id, _seq, _loaded_at, source_updated_at, is_deleted, {{ fields | join(', ') }},
    lower(trim(coalesce(contact_email, supplied_email))) as requester_email,
    coalesce(description, supplied_email, origin) is not null as shows_a_request
from ({{ raw_records('sfdc', 'cases', fields) }}) as records
