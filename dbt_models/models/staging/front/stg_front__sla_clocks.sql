-- Front shows a breach only as a tag. Taking the tag off, as a late reply may, does not undo the breach.
with sightings as (
    select source_name, ticket_id, name, {{ as_type('null', 'timestamp') }} as tagged_at
    from {{ ref('stg_front__ticket_tags') }}
    union all
    select source_name, ticket_id, target_name, case when kind = 'tag' then emitted_at end
    from {{ ref('base_front__events') }}
    where kind in ('tag', 'untag')
),

breaches as (
    select
        sightings.source_name,
        sightings.ticket_id,
        min(settings.value) as policy_name,
        min(sightings.tagged_at) as breached_at
    from sightings
    inner join {{ source('config', 'source_options') }} as settings
        on
            sightings.source_name = settings.source_name
            and settings.option_name = 'breach_tag'
            and lower(trim(sightings.name)) = lower(trim(settings.value))
    group by sightings.source_name, sightings.ticket_id
),

replies as (
    select
        source_name,
        ticket_id,
        min(written_at) as replied_at
    from {{ ref('base_front__posts') }}
    where is_public and actor_role = 'agent' and not is_opening and not is_merged_in
    group by source_name, ticket_id
),

final as (
    select
        breaches.source_name,
        breaches.ticket_id,
        'breach_tag' as clock_id,
        'first_response' as metric_raw,
        breaches.policy_name,
        conversations.created_at as started_at,
        replies.replied_at as stopped_at,
        breaches.breached_at,
        true as is_breached,
        conversations._loaded_at
    from breaches
    inner join {{ ref('base_front__conversations') }} as conversations
        on breaches.source_name = conversations.source_name and breaches.ticket_id = conversations.record_id
    left join replies on breaches.source_name = replies.source_name and breaches.ticket_id = replies.ticket_id
)

{{ conform('sla_clocks', 'final', lacks=[
    'target_minutes', 'is_business_hours', 'schedule_id', 'due_at', 'elapsed_minutes', 'is_paused',
]) }}
