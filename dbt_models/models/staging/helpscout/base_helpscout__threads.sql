{{ incremental_by_record() }}

{% set fields = {
    'kind': 'type',
    'status': 'status',
    'state': 'state',
    'action_type': 'action.type',
    'original_id': 'action.associatedEntities.originalConversation',
    'source_type': 'source.type',
    'author_id': 'createdBy.id',
    'author_type': 'createdBy.type',
    'author_first': 'createdBy.first',
    'author_last': 'createdBy.last',
    'author_email': 'createdBy.email',
    'assigned_id': 'assignedTo.id',
    'assigned_type': 'assignedTo.type',
    'assigned_first': 'assignedTo.first',
    'assigned_last': 'assignedTo.last',
    'assigned_email': 'assignedTo.email',
    'rating': 'rating.rating',
    'rating_comment': 'rating.comments',
    'body': 'body',
    'created_at': 'createdAt::timestamp',
} %}

select source_name, record_id, _seq, _loaded_at, parent_id, is_deleted, {{ fields | join(', ') }}
from ({{ raw_records('helpscout', 'threads', fields) }}) as records
