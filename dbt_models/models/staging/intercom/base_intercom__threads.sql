{{ config(materialized='table') }}

{% set part_cap = 500 %}

with conversations as (
    select * from {{ ref('base_intercom__conversations') }}
),

parts as (
    select source_name, owner_type, owner_id, part_id, part_type, ticket_state from {{ ref('base_intercom__parts') }}
),

tickets as (
    select
        *,
        -- Up to API 2.11 the state is a bare string.
        coalesce(state_category, case when bare_state not like '%:%' then bare_state end) as state,
        lower(coalesce(category, type_category, '')) in ('back-office', 'tracker') as is_internal
    from {{ ref('base_intercom__tickets') }}
),

twins as (
    -- Airbyte leaves out a conversation's `ticket`. A ticket with an id of its own still shares its parts.
    select
        theirs.source_name,
        theirs.owner_id as conversation_id,
        min(tickets.record_id) as ticket_record_id
    from tickets
    inner join {{ source('config', 'sources') }} as sources
        on tickets.source_name = sources.source_name and sources.connector = 'airbyte'
    inner join parts as ours
        on tickets.source_name = ours.source_name and tickets.record_id = ours.owner_id and ours.owner_type = 'ticket'
    inner join parts as theirs
        on ours.source_name = theirs.source_name and ours.part_id = theirs.part_id
    where theirs.owner_type = 'conversation' and not tickets.is_internal
    group by theirs.source_name, theirs.owner_id
),

candidates as (
    -- Internal work that a customer's conversation points to is another thread, not the same one.
    select
        tickets.source_name,
        tickets.record_id as ticket_record_id,
        conversations.record_id as conversation_id,
        row_number() over (
            partition by tickets.source_name, tickets.record_id
            order by
                case when conversations.record_id = tickets.record_id then 2 else 1 end,
                conversations.created_at nulls last,
                conversations.record_id
        ) as place
    from conversations
    left join twins
        on conversations.source_name = twins.source_name and conversations.record_id = twins.conversation_id
    inner join tickets
        on
            conversations.source_name = tickets.source_name
            and coalesce(conversations.linked_ticket_id, twins.ticket_record_id, conversations.record_id)
            = tickets.record_id
    where conversations.record_id = tickets.record_id or not tickets.is_internal
),

pairs as (
    select
        conversations.source_name,
        conversations.record_id as thread_id,
        conversations.record_id as conversation_id,
        candidates.ticket_record_id
    from conversations
    left join candidates
        on
            conversations.source_name = candidates.source_name
            and conversations.record_id = candidates.conversation_id
            and candidates.place = 1
    union all
    select tickets.source_name, tickets.record_id, null, tickets.record_id
    from tickets
    left join candidates
        on tickets.source_name = candidates.source_name and tickets.record_id = candidates.ticket_record_id
    left join conversations
        on tickets.source_name = conversations.source_name and tickets.record_id = conversations.record_id
    where candidates.conversation_id is null and conversations.record_id is null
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
        tickets.record_id as ticket_record_id,
        nullif(pairs.ticket_record_id, pairs.thread_id) as alias_id,
        coalesce(conversations.is_deleted, tickets.is_deleted) as is_deleted,
        tickets.is_internal,
        tickets.ticket_number,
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
        coalesce(conversations.contact_id, tickets.contact_id) as contact_id,
        coalesce(conversations.created_at, tickets.created_at) as created_at,
        {% for name in ['updated_at', '_loaded_at'] %}
        coalesce({{ not_before('conversations.' ~ name, 'tickets.' ~ name) }}, tickets.{{ name }}) as {{ name }},
        {% endfor %}
        conversations.first_contact_reply_at,
        coalesce(conversation_parts.part_count, 0) as parts_held,
        conversations.parts_type is not null
        or conversation_parts.part_count is not null
        or coalesce(sources.connector = 'airbyte' and conversations.parts_counted <= 1, false) as has_parts,
        -- Airbyte has only the count in the statistics, which may include the first message.
        case when sources.connector = 'airbyte' then conversations.parts_counted - 1 else conversations.parts_listed end
            as parts_listed,
        conversations.parts_counted,
        coalesce(ticket_parts.part_count, 0) < {{ part_cap }} and tickets.parts_listed is not null
            as has_all_ticket_parts,
        coalesce(ticket_parts.state_count, 0) > 0 as has_state_parts,
        -- A connector's conversation does not name its ticket's state, so only its parts show that it has one.
        sources.connector in ('airbyte', 'fivetran')
        and tickets.record_id is null
        and coalesce(conversation_parts.move_count, 0) > 0 as has_unread_ticket
    from pairs
    inner join {{ source('config', 'sources') }} as sources on pairs.source_name = sources.source_name
    left join conversations
        on pairs.source_name = conversations.source_name and pairs.conversation_id = conversations.record_id
    left join tickets as linked
        on conversations.source_name = linked.source_name and conversations.linked_ticket_id = linked.record_id
    left join tickets
        on
            pairs.source_name = tickets.source_name
            and pairs.ticket_record_id = tickets.record_id
            and (not tickets.is_deleted or pairs.conversation_id is null)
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
