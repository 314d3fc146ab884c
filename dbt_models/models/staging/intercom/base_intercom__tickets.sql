{{ incremental_by_record() }}

{% set fields = {
    'ticket_number': 'ticket_id',
    'created_at': 'created_at::epoch_seconds',
    'updated_at': 'updated_at::epoch_seconds',
    'category': 'category',
    'type_category': 'ticket_type.category',
    'type_id': 'ticket_type.id',
    'type_name': 'ticket_type.name',
    'state_category': 'ticket_state.category',
    'bare_state': 'ticket_state',
    'is_open': 'open::boolean',
    'snoozed_until': 'snoozed_until::epoch_seconds',
    'admin_id': 'admin_assignee_id',
    'team_id': 'team_assignee_id',
    'contact_id': 'contacts.contacts.0.id',
    'title': 'ticket_attributes._default_title_',
    'description': 'ticket_attributes._default_description_',
    'parts_listed': 'ticket_parts.total_count::integer',
    'links': 'linked_objects.data::json',
} %}

select
    source_name, record_id, _seq, _loaded_at, is_deleted, {{ fields | join(', ') }},
    -- Up to API 2.11 the state is a bare string.
    coalesce(state_category, case when bare_state not like '%:%' then bare_state end) as state,
    lower(coalesce(category, type_category, '')) in ('back-office', 'tracker') as is_internal,
    lower(coalesce(category, type_category, '')) = 'tracker' as is_tracker
from ({{ raw_records('intercom', 'tickets', fields) }}) as records
