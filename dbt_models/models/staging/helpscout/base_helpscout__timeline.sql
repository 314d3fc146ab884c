{{ config(materialized='table') }}

{% set own = 'partition by source_name, ticket_id, is_merged_in' %}
{% set in_order = own ~ ' order by created_at, length(thread_id), thread_id' %}

with bots as (
    select distinct
        source_name,
        record_id
    from ({{ raw_versions('helpscout', 'system_users') }}) as versions
),

threads as (
    select
        threads.source_name,
        coalesce(moved.ticket_id, threads.parent_id) as ticket_id,
        threads.record_id as thread_id,
        threads.created_at,
        threads._loaded_at,
        threads.kind,
        case
            when threads.kind = 'lineitem' then null
            -- Forwards go to a third party and a bounced reply reaches nobody, so like notes they answer no one.
            when threads.kind in ('note', 'forwardparent', 'forwardchild') then 'comment_private'
            when threads.kind = 'customer' or threads.author_type = 'customer' then 'comment_public'
            when threads.state = 'bounced' then 'comment_private'
            when threads.kind in ('message', 'reply', 'chat', 'beaconchat', 'phone') then 'comment_public'
            when threads.kind is not null then 'comment_private'
        end as comment_type,
        -- Ids 0 and 1 are placeholders for nobody.
        case
            when threads.author_type = 'customer' then 'customer_' || threads.author_id
            when threads.author_id not in ('0', '1') then threads.author_id
        end as actor_id,
        case
            when threads.kind = 'customer' or threads.author_type = 'customer' then 'customer'
            when threads.author_type = 'system_user' or bots.record_id is not null then 'bot'
            when threads.author_id in ('0', '1') or threads.action_type = 'automatic-workflow' then 'system'
            when threads.source_type = 'workflows' and coalesce(threads.action_type, '') <> 'manual-workflow'
                then 'system'
            when threads.author_type in ('user', 'team') or threads.kind in ('message', 'reply', 'note') then 'agent'
        end as actor_role,
        nullif(nullif(lower(threads.status), 'nochange'), '') as status,
        threads.assigned_id is not null as states_assignee,
        case when threads.assigned_type = 'team' or teams.team_id is not null then threads.assigned_id end as team_id,
        case
            when threads.assigned_type = 'team' or teams.team_id is not null then null
            when threads.assigned_id not in ('0', '1') then threads.assigned_id
        end as assignee_id,
        nullif(replace(lower(threads.rating), ' ', '_'), '') as rating,
        nullif(trim(threads.rating_comment), '') as rating_comment
    from {{ ref('base_helpscout__threads') }} as threads
    left join {{ ref('base_helpscout__moved_threads') }} as moved
        on threads.source_name = moved.source_name and threads.record_id = moved.record_id
    left join bots on threads.source_name = bots.source_name and threads.author_id = bots.record_id
    left join {{ ref('stg_helpscout__teams') }} as teams
        on threads.source_name = teams.source_name and threads.assigned_id = teams.team_id
    where
        {{ in_batch('coalesce(moved.ticket_id, threads.parent_id)', 'threads.source_name') }}
        and not threads.is_deleted
        -- The reference spells the state of a held reply both ways.
        and coalesce(threads.state, '') not in ('draft', 'review', 'underreview', 'scheduled')
        and not (threads.kind = 'lineitem' and coalesce(threads.action_type, '') = 'merged')
),

dated as (
    -- A thread that is older than its conversation came with a merge, even if nothing marks it.
    select
        threads.*,
        {{ predates('threads.created_at', 'conversations.created_at') }} as is_merged_in
    from threads
    left join {{ ref('base_helpscout__conversations') }} as conversations
        on threads.source_name = conversations.source_name and threads.ticket_id = conversations.record_id
),

numbered as (
    select
        *,
        row_number() over ({{ in_order }}) as place,
        case when status is null then 0 else 1 end as has_status,
        case when comment_type is null then 0 else 1 end as is_comment
    from dated
)

-- A thread may repeat the status and assignee or leave them out, so each is compared with the last that was stated.
select
    *,
    row_number() over ({{ own }}, is_comment order by place) as place_in_kind,
    lag(status) over ({{ own }}, has_status order by place) as earlier_status,
    lag(assignee_id) over ({{ own }}, states_assignee order by place) as earlier_assignee_id,
    lag(team_id) over ({{ own }}, states_assignee order by place) as earlier_team_id
from numbered
