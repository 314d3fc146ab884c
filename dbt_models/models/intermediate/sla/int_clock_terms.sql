with tickets as (
    select
        tickets.*,
        -- When a ticket that is resolved, spam or in the trash left the queue.
        case
            when not {{ is_unresolved('tickets.status_conformed') }}
                then coalesce(milestones.resolved_at, latest.started_at, tickets.updated_at)
        end as ended_at,
        milestones.is_resolved and milestones.resolved_at is null
        and (milestones.has_impossible_time or coalesce(gaps.has_misdated_status, false)) as has_impossible_end,
        coalesce(gaps.has_history_hole or gaps.has_misdated_status or gaps.has_unread_children, false)
            as has_unknown_pauses
    from {{ ref('int_ticket_states') }} as tickets
    inner join {{ ref('int_ticket_xref') }} as xref on tickets.ticket_pk = xref.origin_pk and xref.disposition = 'live'
    inner join {{ ref('int_ticket_milestones') }} as milestones on tickets.ticket_pk = milestones.ticket_pk
    left join {{ ref('int_status_periods') }} as latest
        on tickets.ticket_pk = latest.ticket_pk and latest.ended_at is null
    left join {{ ref('int_ticket_gaps') }} as gaps on tickets.ticket_pk = gaps.ticket_pk
    where milestones.handled_by <> 'bot'
),

reported as (
    select
        clocks.*,
        tickets.ticket_pk,
        tickets.ended_at,
        {{ pk('clocks.origin_source_name', 'clocks.schedule_id') }} as vendor_schedule_pk,
        coalesce(metrics.conformed, 'other') as metric,
        -- A clock may be put together from rows that were loaded days apart, so its times are judged against now.
        {% for name in ['started_at', 'stopped_at'] %}
        (clocks.{{ name }} is not null and {{ if_possible('clocks.' ~ name, 'run.started_at') }} is null) or
        {% endfor %}
        {{ predates('clocks.stopped_at', 'clocks.started_at') }}
        or {{ is_unreadable('clocks.due_at') }}
        or {{ is_unreadable('clocks.breached_at') }}
        or (clocks.stopped_at is null and tickets.has_impossible_end) as has_impossible_time
    from {{ ref('int_migrated_sla_clocks') }} as clocks
    inner join tickets on clocks.source_name = tickets.source_name and clocks.ticket_id = tickets.ticket_id
    cross join {{ source('config', 'run') }} as run
    {{ join_mapped('metrics', 'clocks.origin_source_name', "'sla_metric'", 'clocks.metric_raw') }}
),

lowered as (
    -- A vendor may keep a breach of a target that a lower priority has since replaced.
    select
        reported.ticket_pk as lowered_pk,
        reported.clock_id as lowered_clock_id,
        min(events.occurred_at) as lowered_at
    from reported
    inner join {{ ref('int_events') }} as events
        on reported.ticket_pk = events.ticket_pk and reported.started_at <= events.occurred_at
    where
        reported.reported_breach
        and events.event_type = 'priority_change'
        and {{ priority_rank('events.to_conformed') }} < {{ priority_rank('events.from_conformed') }}
    group by reported.ticket_pk, reported.clock_id
),

clocks as (
    select
        ticket_pk || '_sla_' || clock_id as sla_pk,
        ticket_pk,
        clock_id,
        'vendor' as basis,
        metric,
        metric_raw,
        {{ as_type('null', 'integer') }} as policy_number,
        policy_name,
        false as names_accounts,
        false as overrides_vendor,
        target_minutes,
        is_business_hours,
        named.schedule_pk as vendor_schedule_pk,
        started_at,
        -- A clock left open ends with its ticket, unless it may be one that times what follows a resolution.
        coalesce(stopped_at, case when metric <> 'other' then {{ not_before('ended_at', 'started_at') }} end)
            as stopped_at,
        is_paused as stands_still,
        not has_impossible_time and is_countable as is_countable,
        has_impossible_time,
        {% for name in ['due_at', 'breached_at', 'elapsed_minutes'] %}
        case when not has_impossible_time then {{ name }} end as vendor_{{ name }},
        {% endfor %}
        is_breached as vendor_is_breached,
        reported_breach,
        _loaded_at,
        lowered.lowered_at as priority_lowered_at
    from reported
    left join (select distinct schedule_pk from {{ ref('int_schedule_windows') }}) as named
        on reported.vendor_schedule_pk = named.schedule_pk
    left join lowered on reported.ticket_pk = lowered.lowered_pk and reported.clock_id = lowered.lowered_clock_id
    union all
    select
        configured.ticket_pk || '_policy_' || configured.clock_id,
        configured.ticket_pk,
        configured.clock_id,
        'config',
        configured.metric,
        null,
        configured.policy_number,
        configured.policy_name,
        configured.names_accounts,
        configured.overrides_vendor,
        configured.target_minutes,
        configured.is_business_hours,
        null,
        configured.started_at,
        configured.stopped_at,
        pausing.value is not null,
        not tickets.has_unknown_pauses or pausable.source_name is null,
        false,
        null,
        null,
        null,
        null,
        null,
        null,
        null
    from {{ ref('int_policy_clocks') }} as configured
    inner join tickets on configured.ticket_pk = tickets.ticket_pk
    left join ({{ pausing_statuses() }}) as pausing
        on
            tickets.origin_source_name = pausing.source_name
            and configured.policy_number = pausing.policy_number
            and tickets.status_conformed = pausing.value
    left join (select distinct source_name, policy_number from ({{ pausing_statuses() }}) as statuses) as pausable
        on tickets.origin_source_name = pausable.source_name and configured.policy_number = pausable.policy_number
    left join (select distinct ticket_pk, metric from reported) as timed
        on configured.ticket_pk = timed.ticket_pk and configured.metric = timed.metric
    where timed.ticket_pk is null or configured.overrides_vendor
)

select
    clocks.sla_pk,
    clocks.ticket_pk,
    clocks.clock_id,
    clocks.basis,
    clocks.metric,
    clocks.metric_raw,
    clocks.policy_number,
    clocks.policy_name,
    clocks.names_accounts,
    clocks.overrides_vendor,
    clocks.target_minutes,
    clocks.is_business_hours,
    clocks.vendor_schedule_pk,
    clocks.started_at,
    clocks.stopped_at,
    clocks.stands_still,
    clocks.is_countable,
    clocks.has_impossible_time,
    clocks.vendor_due_at,
    clocks.vendor_breached_at,
    clocks.vendor_elapsed_minutes,
    clocks.vendor_is_breached,
    clocks.reported_breach,
    clocks.priority_lowered_at,
    tickets.source_name,
    tickets.origin_source_name,
    tickets.ticket_id,
    tickets.updated_at as ticket_updated_at,
    coalesce(clocks._loaded_at, tickets._loaded_at) as _loaded_at
from clocks
inner join tickets on clocks.ticket_pk = tickets.ticket_pk
