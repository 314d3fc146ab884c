with tag_priorities as (
    select
        tags.ticket_pk,
        tags.name,
        maps.conformed,
        row_number() over (
            partition by tags.ticket_pk
            order by
                case when maps.precedence <= 2 then 1 else 2 end,
                {{ priority_rank('maps.conformed') }} desc,
                tags.name
        ) as place
    from {{ ref('int_ticket_tags') }} as tags
    inner join {{ ref('int_value_maps') }} as maps
        on tags.source_name = maps.source_name and maps.kind = 'priority' and lower(tags.name) = maps.raw_value
),

{% set vendor_minutes = [
    'vendor_first_response_minutes_calendar', 'vendor_first_response_minutes_business',
    'vendor_resolution_minutes_calendar', 'vendor_resolution_minutes_business',
    'vendor_requester_wait_minutes_calendar', 'vendor_requester_wait_minutes_business',
    'vendor_agent_wait_minutes_calendar', 'vendor_agent_wait_minutes_business',
    'vendor_on_hold_minutes_calendar', 'vendor_on_hold_minutes_business',
] %}

unread as (
    -- An imported ticket lacks whatever the tickets that it continues lack.
    select coalesce(stints.heir_pk, {{ pk('noted.source_name', 'noted.ticket_id') }}) as ticket_pk
    from {{ ref('stg_all__unread_tickets') }} as noted
    left join {{ ref('int_migration_stints') }} as stints
        on {{ pk('noted.source_name', 'noted.ticket_id') }} = stints.member_pk
    union distinct
    select heir_pk from {{ ref('int_migration_stints') }}
    where drops_messages
),

tickets as (
    select
        staged.*,
        {{ pk('staged.source_name', 'staged.ticket_id') }} as ticket_pk,
        {{ if_possible('staged.created_at', 'staged._loaded_at') }} as possible_created_at,
        unread.ticket_pk is not null as has_unread_children
    from {{ ref('int_migrated_tickets') }} as staged
    left join unread on {{ pk('staged.source_name', 'staged.ticket_id') }} = unread.ticket_pk
)

select
    tickets.ticket_pk,
    sources.vendor as source_system,
    tickets.origin_source_name,
    {% for name in contract_columns('tickets') if name not in (
        'priority_raw', 'requester_email', 'organization_id', 'created_at', 'updated_at'
    ) %}
    {% if name in ('has_history', 'has_messages') %}
    coalesce(tickets.{{ name }}, false) and not tickets.has_unread_children as {{ name }},
    {% elif name.startswith('is_') and name not in ('is_escalated_native', 'is_csat_offered') %}
    coalesce(tickets.{{ name }}, false) as {{ name }},
    {% elif name in vendor_minutes %}
    case
        when tickets.possible_created_at is not null and tickets.{{ name }} between 0 and {{ longest_minutes() }}
            then tickets.{{ name }}
    end as {{ name }},
    {% else %}
    tickets.{{ name }},
    {% endif %}
    {% endfor %}
    tickets.possible_created_at as created_at,
    {{ if_possible('tickets.updated_at', 'tickets._loaded_at') }} as updated_at,
    tickets.has_unread_children,
    coalesce(
        {% for name in vendor_minutes %}
        tickets.{{ name }} not between 0 and {{ longest_minutes() }}{{ ' or' if not loop.last else ',' }}
        {% endfor %}
        false
    ) as has_impossible_duration,
    coalesce(requesters.email, nullif(lower(trim(tickets.requester_email)), '')) as requester_email,
    coalesce(tickets.organization_id, requesters.organization_id) as organization_id,
    case
        when tickets.is_spam then 'spam'
        when tickets.is_trashed then 'closed'
        else coalesce(statuses.conformed, 'other')
    end as status_conformed,
    coalesce(tickets.priority_raw, tag_priorities.name) as priority_raw,
    coalesce(priorities.conformed, tag_priorities.conformed, 'normal') as priority_conformed,
    coalesce(channels.conformed, 'other') as channel,
    ticket_types.conformed as ticket_type
from tickets
inner join {{ source('config', 'sources') }} as sources on tickets.source_name = sources.source_name
left join {{ ref('int_users') }} as requesters
    on tickets.source_name = requesters.source_name and tickets.requester_id = requesters.user_id
left join tag_priorities
    on tickets.ticket_pk = tag_priorities.ticket_pk and tag_priorities.place = 1 and tickets.priority_from_tags
{{ join_mapped(
    'statuses', 'tickets.source_name', "'status'", 'tickets.status_raw',
    'tickets.map_scope', 'tickets.status_alias', 'tickets.status_category'
) }}
{{ join_mapped('priorities', 'tickets.source_name', "'priority'", 'tickets.priority_raw') }}
{{ join_mapped('channels', 'tickets.origin_source_name', "'channel'", 'tickets.channel_raw') }}
{{ join_mapped('ticket_types', 'tickets.source_name', "'type'", 'tickets.type_raw') }}
