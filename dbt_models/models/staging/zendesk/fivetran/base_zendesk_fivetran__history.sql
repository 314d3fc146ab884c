{{ config(materialized='table') }}

with recorded as (
    {{ fivetran_rows('zendesk', 'ticket_field_history', {
        'ticket_id': 'ticket_id',
        'field_name': 'field_name',
        'new_value': 'value',
        'actor_id': 'user_id',
        'via': 'via_channel',
        'occurred_at': 'updated::timestamp',
    }, ticket='ticket_id') }}
),

schedules as (
    {{ fivetran_rows('zendesk', 'ticket_schedule', {
        'ticket_id': 'ticket_id',
        'schedule_id': 'schedule_id',
        'occurred_at': 'created_at::timestamp',
    }, ticket='ticket_id') }}
),

tags as (
    {{ fivetran_rows('zendesk', 'ticket_tag_history', {
        'ticket_id': 'ticket_id',
        'tag_name': 'tag',
        'is_added': 'tagged::boolean',
        'actor_id': 'user_id',
        'via': 'via_channel',
        'occurred_at': 'updated::timestamp',
    }, ticket='ticket_id') }}
),

entries as (
    select
        source_name,
        ticket_id,
        -- Asking for a rating does not withdraw the last one.
        case
            when field_name = 'satisfaction_score' and new_value like '%offered' then 'satisfaction_offer'
            else field_name
        end as field_name,
        case
            when field_name = 'satisfaction_comment'
                then {{ redacted_body('new_value', 'ticket_field_history', 'value', 'ticket_id') }}
            -- An unset value can appear as "0".
            else nullif(nullif(new_value, '0'), '')
        end as new_value,
        actor_id,
        via,
        occurred_at,
        _loaded_at
    from recorded
    where
        not is_deleted
        and field_name in (
            'status', 'priority', 'assignee_id', 'group_id', 'sla_policy',
            'first_reply_time', 'next_reply_time', 'requester_wait_time', 'agent_work_time', 'total_resolution_time',
            'satisfaction_score', 'satisfaction_comment', 'satisfaction_reason_code'
        )
        -- Deleting and restoring are not moves between statuses.
        and not (field_name = 'status' and coalesce(new_value, 'deleted') = 'deleted')
        and not (field_name = 'satisfaction_score' and new_value is null)
    union all
    select source_name, ticket_id, 'schedule_id', schedule_id, null, null, occurred_at, _loaded_at
    from schedules
    where not is_deleted
    union all
    select
        source_name, ticket_id, case when is_added then 'tag_added' else 'tag_removed' end, tag_name, actor_id, via,
        occurred_at, _loaded_at
    from tags
    where not is_deleted and is_added is not null
)

{% set in_order -%}
    partition by entries.source_name, entries.ticket_id, entries.field_name
    order by entries.occurred_at, entries._loaded_at, entries.new_value
{%- endset %}

select
    entries.*,
    case when entries.actor_id = '-1' or entries.via = 'rule' then 'system' else roles.role end as actor_role,
    {{ zendesk_fivetran_is_at_creation('tickets.created_at', 'entries.occurred_at') }} as is_at_creation,
    row_number() over ({{ in_order }}) as place,
    lag(entries.new_value) over ({{ in_order }}) as previous_value,
    lag(entries.occurred_at) over ({{ in_order }}) as previous_at,
    lead(entries.occurred_at) over ({{ in_order }}) as ended_at
from entries
left join {{ ref('base_zendesk_fivetran__tickets') }} as tickets
    on entries.source_name = tickets.source_name and entries.ticket_id = tickets.ticket_id
{{ zendesk_fivetran_join_roles('entries') }}
