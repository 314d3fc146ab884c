{{ incremental_by_record() }}

{% set fields = {
    'subject': 'subject',
    'status': 'status',
    'priority': 'priority',
    'channel': 'source',
    'ticket_type': 'type',
    'requester_id': 'requester_id',
    'requester_name': 'requester.name',
    'requester_email': 'requester.email',
    'responder_id': 'responder_id',
    'group_id': 'group_id',
    'company_id': 'company_id',
    'product_id': 'product_id',
    'email_config_id': 'email_config_id',
    'form_id': 'form_id',
    'association_type': 'association_type',
    'associated_id': 'associated_tickets_list.0',
    'is_spam': 'spam::boolean',
    'is_escalated': 'is_escalated::boolean',
    'fr_escalated': 'fr_escalated::boolean',
    'nr_escalated': 'nr_escalated::boolean',
    'created_at': 'created_at::timestamp',
    'fr_due_by': 'fr_due_by::timestamp!',
    'due_by': 'due_by::timestamp!',
    'nr_due_by': 'nr_due_by::timestamp!',
    'first_responded_at': 'stats.first_responded_at::timestamp!',
    'agent_responded_at': 'stats.agent_responded_at::timestamp!',
    'requester_responded_at': 'stats.requester_responded_at::timestamp!',
    'status_updated_at': 'stats.status_updated_at::timestamp',
    'reopened_at': 'stats.reopened_at::timestamp!',
    'pending_since': 'stats.pending_since::timestamp!',
    'tags': 'tags::json',
    'custom_fields': 'custom_fields::json',
} %}

select
    source_name,
    record_id,
    _seq,
    _loaded_at,
    source_updated_at,
    is_deleted,
    {{ fields | join(', ') }},
    coalesce(description_text, description_html) as description,
    description_text is null as description_is_html,
    stats is not null as has_stats,
    tenth_conversation_id is not null as has_full_embed,
    -- A reopening may leave the earlier resolution's times in place.
    case
        when status not in ('4', '5') then null
        when {{ is_unreadable('resolved_at') }} or {{ is_unreadable('reopened_at') }} then {{ unreadable_time() }}
        when resolved_at >= coalesce(reopened_at, resolved_at) then resolved_at
        when status = '5' and closed_at >= coalesce(reopened_at, closed_at) then closed_at
        else status_updated_at
    end as resolved_at,
    case when closed_at >= coalesce(reopened_at, closed_at) then closed_at end as closed_at
from ({{ raw_records('freshdesk', 'tickets', dict(
    fields,
    description_text='description_text',
    description_html='description',
    stats='stats::json',
    tenth_conversation_id='conversations.9.id',
    resolved_at='stats.resolved_at::timestamp!',
    closed_at='stats.closed_at::timestamp!',
)) }}) as records
