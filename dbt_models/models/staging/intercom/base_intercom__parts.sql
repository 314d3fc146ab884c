{{ incremental_by_record() }}

{% set fields = {
    'part_id': 'id',
    'part_type': 'part_type',
    'created_at': 'created_at::epoch_seconds',
    'body': 'body',
    'attachment': 'attachments.0',
    'is_redacted': 'redacted::boolean',
    'author_id': 'author.id',
    'author_type': 'author.type',
    'author_name': 'author.name',
    'author_email': 'author.email',
    'from_ai_agent': 'author.from_ai_agent::boolean',
    'assigned_type': 'assigned_to.type',
    'assigned_id': 'assigned_to.id',
    'state': 'state',
    'ticket_state': 'ticket_state',
    'previous_ticket_state': 'previous_ticket_state',
    'priority': 'event_details.current_priority',
    'previous_priority': 'event_details.previous_priority',
    'attribute_name': 'event_details.attribute.name',
    'attribute_value': 'event_details.value.name',
    'previous_attribute_value': 'event_details.value.previous',
    'ticket_attribute_name': 'updated_attribute_data.attribute.label',
    'ticket_attribute_value': 'updated_attribute_data.value.label',
    'sla_name': 'event_details.sla_name',
    'missed_target': 'event_details.sla_target_type',
    'sla_targets': 'event_details.sla_definition::json',
    'tags_added': 'event_details.tags_added::json',
    'tags_removed': 'event_details.tags_removed::json',
} %}

select
    source_name,
    record_id,
    _seq,
    _loaded_at,
    is_deleted,
    case when record_id like 'ticket:%' then 'ticket' else 'conversation' end as owner_type,
    parent_id as owner_id,
    {{ fields | join(', ') }}
from ({{ raw_records('intercom', 'parts', fields) }}) as records
