{{ config(materialized='table') }}

-- Intercom says that Fin took part and how that ended, but not when people took over. That is read from the parts.
{% set thread = 'partition by source_name, thread_id' %}

with threads as (
    select
        threads.source_name,
        threads.thread_id,
        threads.has_all_parts,
        conversations.first_admin_reply_at,
        -- `routed_to_team` is what earlier API versions call `escalated`.
        coalesce(
            conversations.fin_outcome in ('escalated', 'routed_to_team', 'procedure_handoff')
            or conversations.sales_agent_outcome = 'escalated_to_support',
            false
        ) as is_passed_on,
        coalesce(conversations.fin_outcome in ('assumed_resolution', 'confirmed_resolution'), false) as is_resolved,
        coalesce(conversations.fin_outcome = 'confirmed_resolution', false) as is_confirmed,
        coalesce(threads.state = 'closed', false) as is_closed
    from {{ ref('base_intercom__threads') }} as threads
    inner join {{ ref('base_intercom__conversations') }} as conversations
        on threads.source_name = conversations.source_name and threads.conversation_id = conversations.record_id
    where
        coalesce(conversations.fin_participated, conversations.fin_outcome is not null)
        or conversations.sales_agent_participated
),

bots as (
    {{ intercom_bots() }}
),

parts as (
    select
        parts.source_name,
        parts.thread_id,
        parts.created_at,
        row_number() over (
            partition by parts.source_name, parts.thread_id order by parts.created_at, parts.part_number, parts.part_id
        ) as place,
        parts.from_ai_agent,
        parts.message_type = 'comment_public' and parts.actor_role = 'bot' as is_bots_message,
        parts.message_type = 'comment_public' and parts.actor_role = 'customer' as is_customers_message,
        parts.actor_role = 'agent' and authors.user_id is null as is_teammates,
        parts.message_type = 'comment_public' and parts.actor_role = 'agent' and authors.user_id is null as is_reply,
        parts.assigned_type in ('admin', 'team', 'nobody_admin') and assignees.user_id is null as is_assignment,
        -- Balanced assignment is a bot's too, but takes a conversation from a queue in which it already waited.
        parts.actor_role = 'bot' and parts.part_type <> 'message_strategy_assignment' as is_routing
    from {{ ref('base_intercom__timeline') }} as parts
    inner join threads on parts.source_name = threads.source_name and parts.thread_id = threads.thread_id
    left join bots as authors on parts.source_name = authors.source_name and parts.author_id = authors.user_id
    left join bots as assignees on parts.source_name = assignees.source_name and parts.assigned_id = assignees.user_id
    where not parts.is_copy and parts.created_at is not null
),

marked as (
    -- A connector's parts do not say which bot wrote them, so there every bot's message is taken for Fin's.
    select
        *,
        case
            when count(case when from_ai_agent then 1 end) over ({{ thread }}) > 0 then from_ai_agent
            else is_bots_message
        end as is_fins
    from parts
),

started as (
    select
        *,
        coalesce(min(case when is_fins then place end) over ({{ thread }}), 0) as fin_starts
    from marked
),

taken as (
    select
        *,
        min(case when place > fin_starts and (is_reply or is_assignment) then place end) over ({{ thread }})
            as people_start
    from started
),

answered as (
    select
        *,
        max(case when is_fins and is_bots_message and coalesce(place < people_start, true) then place end)
            over ({{ thread }}) as fins_last_message
    from taken
),

turns as (
    select
        source_name,
        thread_id,
        count(case when is_reply then 1 end) as reply_count,
        count(case when is_teammates then 1 end) as teammate_part_count,
        count(case when is_reply and place < fin_starts then 1 end) as replies_before_fin,
        max(case when place = people_start then created_at end) as taken_at,
        max(case when place = people_start and is_routing then created_at end) as routed_at,
        max(case when is_fins and coalesce(place < people_start, true) then created_at end) as fin_left_at,
        min(case
            when is_customers_message and place > fins_last_message and coalesce(place < people_start, true)
                then created_at
        end) as left_unanswered_at
    from answered
    group by source_name, thread_id
),

judged as (
    select
        threads.*,
        threads.is_passed_on
        or coalesce(turns.reply_count, 0) > 0
        -- A workflow may file what Fin ended under a team, which is no hand-over.
        or (
            turns.taken_at is not null
            and not (
                threads.is_closed
                and (threads.is_resolved or (turns.teammate_part_count = 0 and coalesce(threads.has_all_parts, false)))
            )
        )
        -- Fin may give up in silence. The customer then waits for people from the message that it left unanswered.
        or (turns.left_unanswered_at is not null and not threads.is_closed and not threads.is_confirmed)
        or (threads.first_admin_reply_at is not null and not coalesce(threads.has_all_parts, false)) as is_handed_over,
        case
            when threads.is_passed_on then coalesce(turns.routed_at, turns.fin_left_at, turns.taken_at)
            when threads.is_confirmed then turns.taken_at
            else coalesce(turns.routed_at, turns.left_unanswered_at, turns.taken_at)
        end as passed_at
    from threads
    left join turns on threads.source_name = turns.source_name and threads.thread_id = turns.thread_id
    -- A conversation that a teammate answered before Fin joined it is people's work.
    where coalesce(turns.replies_before_fin, 0) = 0
)

select
    source_name,
    thread_id,
    case when is_handed_over then 'bot_then_human' else 'bot' end as handled_by,
    case when is_handed_over and has_all_parts then passed_at end as handed_over_at
from judged
