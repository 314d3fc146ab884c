{{ incremental_by_record() }}

{% set fields = {
    'url': 'url',
    'record_created_at': 'createdAt::timestamp',
    'properties': 'properties::json',
    'contact_ids': 'contacts::json',
    'company_ids': 'companies::json',
    'subject': 'properties.subject',
    'content': 'properties.content',
    'created_at': 'properties.createdate::timestamp',
    'pipeline_id': 'properties.hs_pipeline',
    'stage_id': 'properties.hs_pipeline_stage',
    'priority': 'properties.hs_ticket_priority',
    'channel': 'properties.source_type',
    'category': 'properties.hs_ticket_category',
    'owner_id': 'properties.hubspot_owner_id',
    'team_id': 'properties.hubspot_team_id',
    'inbox_id': 'properties.hs_inbox_id',
    'brand_ids': 'properties.hs_all_assigned_business_unit_ids',
    'creator_id': 'properties.created_by',
    'primary_company_id': 'properties.hs_primary_company_id',
    'is_outbound': 'properties.hs_outbound_ticket::boolean',
    'ai_status': 'properties.hs_customer_agent_ticket_status',
    'ai_escalated_at': 'properties.hs_customer_agent_escalated_time::timestamp',
    'thread_id': 'properties.hs_conversations_originating_thread_id',
    'tag_ids': 'properties.hs_tag_ids',
    'merged_ids': 'properties.hs_merged_object_ids',
    'rating': 'properties.hs_last_csat_rating',
    'rating_comment': 'properties.hs_last_csat_comment',
    'first_message_at': 'properties.hs_first_agent_message_sent_at::timestamp!',
    'first_email_at': 'properties.first_agent_reply_date::timestamp!',
    'last_received_at': 'properties.hs_last_message_received_at::timestamp!',
    'last_sent_at': 'properties.hs_last_message_sent_at::timestamp!',
    'closed_at': 'properties.closed_date::timestamp!',
    'last_closed_at': 'properties.hs_last_closed_date::timestamp!',
    'close_ms': 'properties.time_to_close::float',
    'close_business_ms': 'properties.hs_time_to_close_in_operating_hours::float',
    'first_response_business_ms': 'properties.hs_time_to_first_response_in_operating_hours::float',
    'pause_status': 'properties.hs_sla_pause_status',
    'first_response_status': 'properties.hs_time_to_first_response_sla_status',
    'first_response_due_at': 'properties.hs_time_to_first_response_sla_at::timestamp!',
    'next_response_status': 'properties.hs_time_to_next_response_sla_status',
    'next_response_due_at': 'properties.hs_time_to_next_response_sla_at::timestamp!',
    'close_status': 'properties.hs_time_to_close_sla_status',
    'close_due_at': 'properties.hs_time_to_close_sla_at::timestamp!',
} %}

select
    source_name,
    record_id,
    _seq,
    _loaded_at,
    source_updated_at,
    is_deleted,
    -- A cleared property is an empty string.
    {% for name, path in fields.items() if not name.endswith('created_at') %}
    {% if '::' in path %}{{ name }}{% else %}nullif({{ name }}, '') as {{ name }}{% endif %},
    {% endfor %}
    coalesce(created_at, record_created_at) as created_at,
    -- One figure covers only conversations, and the other only e-mail.
    coalesce({{ not_after('first_message_at', 'first_email_at') }}, first_email_at) as first_response_at
from ({{ raw_records('hubspot', 'tickets', fields) }}) as records
