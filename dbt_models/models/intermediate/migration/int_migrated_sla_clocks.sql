-- A clock belongs to the desk in whose stint it started, so an import starts none. One that was open at the handover
-- keeps its target and runs on, and what its vendor made of the abandoned ticket afterwards is ignored.
with clocks as (
    select
        clocks.*,
        stints.heir_pk,
        stints.heir_source_name,
        stints.heir_id,
        stints.until_at,
        coalesce(stints.moves_ago > 0, false) as is_inherited,
        stints.until_at is not null and coalesce(clocks.stopped_at > stints.until_at, true) as runs_on,
        metrics.conformed as metric
    from {{ ref('stg_all__sla_clocks') }} as clocks
    {{ join_stint('clocks') }}
    {{ join_mapped('metrics', 'clocks.source_name', "'sla_metric'", 'clocks.metric_raw') }}
    where {{ in_stint('clocks.started_at') }}
),

replies as (
    select
        clocks.source_name,
        clocks.ticket_id,
        clocks.clock_id,
        min(messages.occurred_at) as replied_at
    from clocks
    inner join {{ ref('int_messages') }} as messages
        on clocks.heir_pk = messages.ticket_pk and clocks.started_at <= messages.occurred_at
    where clocks.runs_on and messages.message_kind = 'reply'
    group by clocks.source_name, clocks.ticket_id, clocks.clock_id
)

select
    coalesce(clocks.heir_source_name, clocks.source_name) as source_name,
    coalesce(clocks.heir_id, clocks.ticket_id) as ticket_id,
    case when clocks.is_inherited then {{ pk('clocks.source_name', 'clocks.clock_id') }} else clocks.clock_id end
        as clock_id,
    clocks.source_name as origin_source_name,
    clocks.ticket_id as origin_ticket_id,
    clocks.clock_id as origin_clock_id,
    case when clocks.runs_on then clocks.until_at end as handed_over_at,
    clocks.metric as conformed_metric,
    clocks.metric_raw,
    clocks.policy_name,
    clocks.target_minutes,
    clocks.is_business_hours,
    clocks.schedule_id,
    clocks.started_at,
    case when not (clocks.runs_on and coalesce(clocks.is_paused, false)) then clocks.due_at end as due_at,
    case
        when not clocks.runs_on then clocks.stopped_at
        when clocks.metric in ('first_response', 'next_response') then replies.replied_at
        when coalesce(clocks.metric, 'other') not in ('resolution', 'requester_wait') then clocks.until_at
    end as stopped_at,
    case when not clocks.runs_on or clocks.breached_at <= clocks.until_at then clocks.breached_at end as breached_at,
    case when not clocks.runs_on then clocks.elapsed_minutes end as elapsed_minutes,
    clocks.is_paused and not clocks.runs_on as is_paused,
    {% for verdict in ['is_breached', 'reported_breach'] %}
    case
        when not clocks.runs_on or (clocks.{{ verdict }} and clocks.breached_at <= clocks.until_at)
            then clocks.{{ verdict }}
    end as {{ verdict }},
    {% endfor %}
    clocks._loaded_at
from clocks
left join replies
    on
        clocks.source_name = replies.source_name
        and clocks.ticket_id = replies.ticket_id
        and clocks.clock_id = replies.clock_id
