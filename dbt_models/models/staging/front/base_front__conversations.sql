{% set has_airbyte = connected('airbyte', 'front') %}
{{ config(materialized='table') if has_airbyte else incremental_by_record() }}

with listed as (
    {{ raw_records('front', 'conversations') }}
),

{% if has_airbyte %}
-- Airbyte's list leaves out a conversation's type and ticket status. The copy inside its latest event has them.
latest_events as (
    select
        source_name,
        record_id,
        ticket_id,
        row_number() over (
            partition by source_name, ticket_id order by emitted_at desc, length(record_id) desc, record_id desc
        ) as newest
    from {{ ref('base_front__events') }}
    where ticket_id is not null
),

carriers as (
    select
        events.*,
        latest_events.ticket_id
    from ({{ raw_versions('front', 'events') }}) as events
    inner join latest_events
        on events.source_name = latest_events.source_name and events.record_id = latest_events.record_id
    inner join {{ source('config', 'sources') }} as sources on events.source_name = sources.source_name
    where latest_events.newest = 1 and sources.connector = 'airbyte'
),

copies as (
    select source_name, record_id, _seq, _loaded_at, is_deleted, payload, 2 as preference from listed
    union all
    select source_name, ticket_id, _seq, _loaded_at, is_deleted, {{ json_source('conversation') }}, 1
    from ({{ parse_json('carriers', 'payload', {'conversation': 'conversation::json'}) }}) as parsed
),
{% endif %}

documents as (
    {% if has_airbyte %}
    select *
    from (
        select *, row_number() over (partition by source_name, record_id order by is_deleted, preference) as place
        from copies
    ) as ranked
    where place = 1
    {% else %}
    select * from listed
    {% endif %}
)

select
    source_name,
    record_id,
    _seq,
    _loaded_at,
    is_deleted,
    kind,
    subject,
    status,
    status_id,
    status_category,
    status = 'archived' and reminder is not null as is_snoozed,
    ticket_number,
    assignee_id,
    recipient_handle,
    recipient_link,
    created_at,
    updated_at,
    tags,
    custom_fields
from ({{ parse_json('documents', 'payload', {
    'kind': 'type',
    'subject': 'subject',
    'status': 'status',
    'status_id': 'status_id',
    'status_category': 'status_category',
    'reminder': 'scheduled_reminders.0::json',
    'ticket_number': 'ticket_ids.0',
    'assignee_id': 'assignee.id',
    'recipient_handle': 'recipient.handle',
    'recipient_link': 'recipient._links.related.contact',
    'created_at': 'created_at::epoch_seconds',
    'updated_at': 'updated_at::epoch_seconds',
    'tags': 'tags::json',
    'custom_fields': 'custom_fields::json',
}) }}) as records
