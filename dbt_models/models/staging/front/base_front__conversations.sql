{{ incremental_by_record() }}

{% if connected('airbyte', 'front') %}
-- Airbyte's list leaves out a conversation's type and ticket status. The copy inside its latest event has them.
with events as (
    select source_name, record_id, ticket_id, emitted_at, _seq from {{ ref('base_front__events') }}
    where source_name in (select source_name from {{ source('config', 'sources') }} where connector = 'airbyte')
),

new_events as (
    {{ newly_parsed('events') }}
),

arrivals as (
    select source_name, record_id, _seq
    from ({{ raw_versions('front', 'conversations', only_new=is_incremental()) }}) as versions
    union all
    select source_name, ticket_id, _seq from new_events
    where ticket_id is not null
    {% if is_incremental() %}
    union all
    -- The event that a conversation was read from may have moved to another.
    select kept.source_name, kept.record_id, new_events._seq
    from {{ this }} as kept
    inner join new_events on kept.source_name = new_events.source_name and kept.carrier_id = new_events.record_id
    {% endif %}
),

touched as (
    select source_name, record_id, max(_seq) as _seq from arrivals
    group by source_name, record_id
),

listed as (
    select
        versions.*,
        row_number() over (partition by versions.source_name, versions.record_id order by versions._seq desc) as newest
    from ({{ raw_versions('front', 'conversations') }}) as versions
    inner join touched on versions.source_name = touched.source_name and versions.record_id = touched.record_id
),

latest_events as (
    select
        events.source_name,
        events.record_id,
        events.ticket_id,
        row_number() over (
            partition by events.source_name, events.ticket_id
            order by events.emitted_at desc, length(events.record_id) desc, events.record_id desc
        ) as newest
    from events
    inner join touched on events.source_name = touched.source_name and events.ticket_id = touched.record_id
),

carriers as (
    select
        versions.*,
        latest_events.ticket_id
    from ({{ raw_versions('front', 'events') }}) as versions
    inner join latest_events
        on versions.source_name = latest_events.source_name and versions.record_id = latest_events.record_id
    where latest_events.newest = 1
),

copies as (
    select source_name, record_id, _seq, _loaded_at, is_deleted, payload, {{ as_type('null', 'text') }} as carrier_id
    from listed
    where newest = 1
    union all
    select source_name, ticket_id, _seq, _loaded_at, is_deleted, {{ json_source('conversation') }}, record_id
    from ({{ parse_json('carriers', 'payload', {'conversation': 'conversation::json'}) }}) as parsed
),

ranked as (
    select
        *,
        row_number() over (partition by source_name, record_id order by is_deleted, carrier_id nulls last) as place
    from copies
),

documents as (
    select
        touched.source_name, touched.record_id, touched._seq, ranked._seq as copy_seq, ranked.carrier_id,
        ranked._loaded_at, ranked.is_deleted, ranked.payload
    from touched
    left join ranked
        on touched.source_name = ranked.source_name and touched.record_id = ranked.record_id and ranked.place = 1
)
{% else %}
with documents as (
    select *, _seq as copy_seq, {{ as_type('null', 'text') }} as carrier_id
    from ({{ raw_records('front', 'conversations') }}) as listed
)
{% endif %}

select
    source_name,
    record_id,
    _seq,
    copy_seq,
    carrier_id,
    -- It was known only from events that have all moved to other conversations.
    copy_seq is null as is_gone,
    _loaded_at,
    is_deleted,
    kind,
    is_private,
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
    'is_private': 'is_private::boolean',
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
