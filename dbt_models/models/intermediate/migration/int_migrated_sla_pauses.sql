{{ config(materialized='ephemeral') }}

with clocks as (
    select * from {{ ref('int_migrated_sla_clocks') }}
),

reported as (
    select
        clocks.source_name,
        clocks.ticket_id,
        clocks.clock_id,
        pauses.paused_at,
        pauses.resumed_at,
        clocks.handed_over_at is not null and coalesce(pauses.resumed_at > clocks.handed_over_at, true) as was_lasting,
        clocks.handed_over_at
    from clocks
    inner join {{ ref('stg_all__sla_pauses') }} as pauses
        on
            clocks.origin_source_name = pauses.source_name
            and clocks.origin_ticket_id = pauses.ticket_id
            and clocks.origin_clock_id = pauses.clock_id
    where coalesce(pauses.paused_at <= clocks.handed_over_at, true)
)

-- A pause that lasts at the handover ends with the status that the ticket was then in.
select
    reported.source_name,
    reported.ticket_id,
    reported.clock_id,
    reported.paused_at,
    case when reported.was_lasting then periods.ended_at else reported.resumed_at end as resumed_at
from reported
left join {{ ref('int_status_periods') }} as periods
    on
        {{ pk('reported.source_name', 'reported.ticket_id') }} = periods.ticket_pk
        and reported.handed_over_at >= periods.started_at
        and coalesce(reported.handed_over_at < periods.ended_at, true)
union all
select clocks.source_name, clocks.ticket_id, clocks.clock_id, periods.started_at, periods.ended_at
from clocks
inner join {{ ref('int_status_periods') }} as periods
    on {{ pk('clocks.source_name', 'clocks.ticket_id') }} = periods.ticket_pk
where
    periods.started_at > clocks.handed_over_at
    and (
        not {{ is_unresolved('periods.status_conformed') }}
        or (periods.status_conformed = 'pending' and clocks.conformed_metric = 'requester_wait')
    )
