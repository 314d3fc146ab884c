with resynced as (
    {{ resynced_tickets('zendesk') }}
),

comments as (
    {{ fivetran_rows('zendesk', 'ticket_comment', {
        'comment_id': 'id',
        'ticket_id': 'ticket_id',
        'actor_id': 'user_id',
        'is_public': 'public::boolean',
        'body': 'body',
        'occurred_at': 'created::timestamp',
    }) }}
),

history as (
    select * from {{ ref('base_zendesk_fivetran__history') }}
),

tickets as (
    select * from {{ ref('base_zendesk_fivetran__tickets') }}
),

agents as (
    select * from {{ ref('base_zendesk_fivetran__roles') }}
    where role = 'agent'
),

events as (
    select
        resynced.*,
        comments.comment_id as event_id,
        case when comments.is_public then 'comment_public' else 'comment_private' end as event_type,
        comments.occurred_at,
        comments.actor_id,
        false as is_opening,
        comments.body,
        {{ as_type('null', 'text') }} as from_value,
        {{ as_type('null', 'text') }} as to_value,
        comments._loaded_at
    from comments
    inner join resynced on comments.source_name = resynced.source_name and comments.ticket_id = resynced.ticket_id
    where not comments.is_deleted
    union all
    select
        resynced.*,
        history.field_name || '_' || {{ as_type(epoch_seconds('history.occurred_at'), 'text') }}
        || case
            when {{ epoch_seconds('history.previous_at') }} = {{ epoch_seconds('history.occurred_at') }}
                then '_' || {{ as_type('history.place', 'text') }}
            else ''
        end,
        case history.field_name
            when 'status' then 'status_change'
            when 'priority' then 'priority_change'
            when 'assignee_id' then 'assignment_change'
            when 'group_id' then 'team_change'
            else 'schedule_change'
        end,
        history.occurred_at,
        history.actor_id,
        -- The values at creation can be stamped a moment after it.
        history.place = 1 and {{ seconds_between('tickets.created_at', 'history.occurred_at') }} <= 5,
        null,
        history.previous_value,
        history.new_value,
        history._loaded_at
    from history
    inner join resynced on history.ticket_pk = resynced.ticket_pk
    inner join tickets on history.source_name = tickets.source_name and history.ticket_id = tickets.ticket_id
    where
        history.field_name in ('status', 'priority', 'assignee_id', 'group_id', 'schedule_id')
        and coalesce(history.new_value, '') <> coalesce(history.previous_value, '')
),

final as (
    select
        events.*,
        case when events.actor_id = '-1' then 'system' when agents.user_id is not null then 'agent' end as actor_role,
        false as body_is_html
    from events
    left join agents on events.source_name = agents.source_name and events.actor_id = agents.user_id
)

{{ conform('conversations', 'final', lacks=[
    'sequence', 'from_alias', 'from_category', 'to_alias', 'to_category', 'stops_clock', 'is_trashed', 'is_inferred',
], resynced=true) }}
