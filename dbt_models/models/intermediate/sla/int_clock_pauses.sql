{{ config(materialized='ephemeral') }}

with clocks as (
    select * from {{ ref('int_clock_terms') }}
),

pauses as (
    select
        clocks.sla_pk,
        clocks.ticket_pk,
        clocks.policy_number,
        clocks.started_at,
        clocks.stopped_at,
        pauses.paused_at,
        pauses.resumed_at,
        false as is_inferred
    from clocks
    inner join {{ ref('int_migrated_sla_pauses') }} as pauses
        on
            clocks.source_name = pauses.source_name
            and clocks.ticket_id = pauses.ticket_id
            and clocks.clock_id = pauses.clock_id
    where clocks.basis = 'vendor' and not {{ is_unreadable('clocks.started_at') }}
    union all
    select
        clocks.sla_pk,
        clocks.ticket_pk,
        clocks.policy_number,
        clocks.started_at,
        clocks.stopped_at,
        periods.started_at,
        periods.ended_at,
        periods.is_inferred
    from clocks
    inner join {{ ref('int_status_periods') }} as periods on clocks.ticket_pk = periods.ticket_pk
    left join ({{ pausing_statuses() }}) as pausing
        on
            clocks.origin_source_name = pausing.source_name
            and clocks.policy_number = pausing.policy_number
            and periods.status_conformed = pausing.value
    where
        clocks.basis = 'config'
        -- With no history, a ticket's status is only assumed to date from its creation.
        and not (periods.is_assumed and periods.period_number = 1)
        and (
            pausing.value is not null
            or not {{ is_unresolved('periods.status_conformed') }}
            or (periods.stops_clock and clocks.metric = 'resolution')
        )
),

{% set never = end_of_time() %}

clipped as (
    select
        sla_pk,
        ticket_pk,
        policy_number,
        {{ not_before('pauses.paused_at', 'started_at') }} as paused_at,
        {{ not_after('coalesce(pauses.resumed_at, ' ~ never ~ ')', 'stopped_at') }} as resumed_at,
        is_inferred
    from pauses
),

compared as (
    select
        *,
        max(resumed_at) over (
            partition by sla_pk, policy_number order by paused_at, resumed_at
            rows between unbounded preceding and 1 preceding
        ) as paused_until
    from clipped
    where paused_at < resumed_at
),

joined as (
    -- Pauses that touch or overlap are one.
    select
        *,
        sum(case when paused_at <= paused_until then 0 else 1 end) over (
            partition by sla_pk, policy_number order by paused_at, resumed_at, paused_until nulls first
            rows between unbounded preceding and current row
        ) as pause_number
    from compared
),

spans as (
    select
        sla_pk,
        ticket_pk,
        policy_number,
        {{ as_type('pause_number', 'integer') }} as pause_number,
        min(paused_at) as paused_at,
        nullif(max(resumed_at), {{ never }}) as resumed_at,
        max(case when is_inferred then 1 else 0 end) = 1 as is_inferred
    from joined
    group by sla_pk, ticket_pk, policy_number, pause_number
)

select
    spans.*,
    -- No pause event is written for a resolution that was later reopened, or for a snooze, which has its own.
    stops.ticket_pk is null as is_event
from spans
left join (
    select distinct ticket_pk, started_at from {{ ref('int_status_periods') }}
    where stops_clock or not {{ is_unresolved('status_conformed') }}
) as stops on spans.ticket_pk = stops.ticket_pk and spans.paused_at = stops.started_at
