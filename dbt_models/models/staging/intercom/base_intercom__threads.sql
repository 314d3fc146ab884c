{{ config(materialized='table') }}

{% set part_cap = 500 %}
{% set is_connected = "sources.connector in ('airbyte', 'fivetran')" %}

with pairs as (
    select * from {{ ref('base_intercom__pairs') }}
    where {{ in_batch('thread_id') }}
),

conversations as (
    select * from {{ ref('base_intercom__conversations') }}
    where {{ in_batch('record_id') }}
),

parts as (
    select source_name, owner_type, owner_id, part_type, ticket_state from {{ ref('base_intercom__parts') }}
    where {{ pk('source_name', 'owner_id') }} in (
        select {{ pk('source_name', 'conversation_id') }} from pairs
        union all
        select {{ pk('source_name', 'ticket_record_id') }} from pairs
    )
),

held as (
    select
        source_name,
        owner_type,
        owner_id,
        count(*) as part_count,
        count(ticket_state) as state_count,
        count(case when part_type like 'ticket_state_updated%' then 1 end) as move_count
    from parts
    group by source_name, owner_type, owner_id
),

joined as (
    select
        pairs.source_name,
        pairs.thread_id,
        pairs.conversation_id,
        pairs.ticket_record_id,
        pairs.alias_id,
        coalesce(conversations.is_deleted, tickets.is_deleted) as is_deleted,
        tickets.is_internal,
        tickets.ticket_number,
        tickets.type_id,
        tickets.type_name,
        tickets.title as ticket_title,
        tickets.description,
        tickets.created_at as ticket_created_at,
        coalesce(tickets.state, case when linked.record_id is null then conversations.linked_ticket_state end)
            as ticket_state,
        coalesce(
            conversations.state,
            case when not tickets.is_open then 'closed' when tickets.snoozed_until is not null then 'snoozed' end
        ) as state,
        nullif(coalesce(conversations.admin_id, tickets.admin_id), '0') as admin_id,
        nullif(coalesce(conversations.team_id, tickets.team_id), '0') as team_id,
        pairs.contact_id,
        pairs.requester_id,
        coalesce(conversations.created_at, tickets.created_at) as created_at,
        {% for name in ['updated_at', '_loaded_at'] %}
        coalesce({{ not_before('conversations.' ~ name, 'tickets.' ~ name) }}, tickets.{{ name }}) as {{ name }},
        {% endfor %}
        conversations.first_contact_reply_at,
        coalesce(conversation_parts.part_count, 0) as parts_held,
        conversations.parts_type is not null
        or conversation_parts.part_count is not null
        or coalesce({{ is_connected }} and conversations.parts_counted <= 1, false) as has_parts,
        -- A connector has only the count in the statistics, which may include the first message.
        case when {{ is_connected }} then conversations.parts_counted - 1 else conversations.parts_listed end
            as parts_listed,
        conversations.parts_counted,
        coalesce(ticket_parts.part_count, 0) < {{ part_cap }} and tickets.parts_listed is not null
            as has_all_ticket_parts,
        coalesce(ticket_parts.state_count, 0) > 0 as has_state_parts,
        -- A connector's conversation does not name its ticket's state, so only its parts show that it has moved.
        {{ is_connected }}
        and coalesce(ticket_parts.state_count, 0) = 0
        and coalesce(conversation_parts.move_count, 0) > 0 as has_unread_ticket
    from pairs
    inner join {{ source('config', 'sources') }} as sources on pairs.source_name = sources.source_name
    left join conversations
        on pairs.source_name = conversations.source_name and pairs.conversation_id = conversations.record_id
    left join {{ ref('base_intercom__tickets') }} as linked
        on conversations.source_name = linked.source_name and conversations.linked_ticket_id = linked.record_id
    left join {{ ref('base_intercom__tickets') }} as tickets
        on pairs.source_name = tickets.source_name and pairs.ticket_record_id = tickets.record_id
    left join held as conversation_parts
        on
            pairs.source_name = conversation_parts.source_name
            and pairs.conversation_id = conversation_parts.owner_id
            and conversation_parts.owner_type = 'conversation'
    left join held as ticket_parts
        on
            tickets.source_name = ticket_parts.source_name
            and tickets.record_id = ticket_parts.owner_id
            and ticket_parts.owner_type = 'ticket'
)

select
    *,
    -- Only the newest parts are sent, so a thread at the cap is whole only if earlier loads make up its count.
    case
        when not has_parts then has_all_ticket_parts
        when parts_held < {{ part_cap }} then parts_held >= coalesce(parts_listed, parts_counted, 0)
        else coalesce(parts_held >= parts_counted and parts_counted > {{ part_cap }}, false)
    end as has_all_parts
from joined
