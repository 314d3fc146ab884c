with clocks as (
    select
        clocks.*,
        clocks.stopped_at is null and (coalesce(clocks.stands_still, false) or lasting.sla_pk is not null) as is_paused,
        lasting.paused_at
    from {{ ref('int_sla_clocks') }} as clocks
    left join {{ ref('int_sla_pauses') }} as lasting on clocks.sla_pk = lasting.sla_pk and lasting.resumed_at is null
),

timed as (
    -- A clock that has been paused since an unknown time cannot be counted.
    select
        clocks.*,
        {{ minutes('timings.elapsed_seconds') }} as counted_minutes,
        timings.elapsed_seconds as counted_seconds,
        timings.due_at as counted_due_at,
        case when clocks.is_paused or clocks.stopped_at is not null
            then timings.elapsed_seconds > clocks.target_minutes * 60
        end as ended_over_target,
        case when clocks.is_paused or clocks.stopped_at is not null then clocks.vendor_elapsed_minutes end
            as reported_minutes
    from clocks
    left join {{ ref('int_sla_timings') }} as timings
        on clocks.sla_pk = timings.sla_pk and not (clocks.is_paused and clocks.paused_at is null)
),

dated as (
    select
        *,
        coalesce(
            vendor_due_at,
            case when stopped_at is null and not is_paused and vendor_breached_at >= counted_to
                then vendor_breached_at
            end,
            counted_due_at,
            case when not is_paused or vendor_is_breached then vendor_breached_at end
        ) as due_at
    from timed
),

judged as (
    -- A clock that ran out exactly at closing time is at its target, not over it, until the next opening.
    select
        *,
        case
            when vendor_is_breached then true
            when vendor_is_breached is null and vendor_breached_at < paused_at then true
            when not is_countable and due_at is null then null
            -- A vendor moves its deadline when the clock resumes, so until then the deadline says nothing.
            when is_paused and coalesce(vendor_due_at, vendor_breached_at) is not null then false
            -- The business time before the pause is unknown, and no vendor judges this clock.
            when is_paused and basis <> 'vendor' and paused_at is not null and counted_seconds is null
                then due_at < paused_at
            when is_paused
                then coalesce(
                    vendor_is_breached, reported_minutes > target_minutes, ended_over_target, due_at < paused_at, false
                )
            when stopped_at is not null and vendor_is_breached is not null then vendor_is_breached
            when vendor_breached_at < counted_to then true
            else coalesce(
                vendor_due_at < counted_to,
                reported_minutes > target_minutes,
                ended_over_target,
                case when due_at = counted_due_at and counted_seconds = target_minutes * 60 then false end,
                due_at < counted_to,
                counted_minutes > target_minutes,
                vendor_is_breached
            )
        end as is_breached,
        coalesce(vendor_breached_at, case when due_at <= coalesce(stopped_at, due_at) then due_at end)
            as known_breach_at
    from dated
)

select
    sla_pk,
    ticket_pk,
    source_name,
    metric,
    metric_raw,
    basis,
    policy_name,
    target_minutes,
    case
        when reported_minutes is not null then reported_minutes
        -- We count more than the target, but the clock is not breached: the vendor left out time that we cannot see.
        when counted_minutes > target_minutes and not is_breached then null
        -- Our count leads to another deadline than the vendor's, so it misses a pause or a holiday.
        when abs({{ seconds_between('counted_due_at', 'vendor_due_at') }}) > 60 then null
        else counted_minutes
    end as elapsed_minutes,
    counted_seconds,
    is_business_hours,
    schedule_pk,
    {{ if_readable('started_at') }} as started_at_utc,
    due_at as due_at_utc,
    {{ if_readable('stopped_at') }} as stopped_at_utc,
    case when is_breached then coalesce(known_breach_at, {{ if_readable('stopped_at') }}, ticket_updated_at) end
        as breached_at_utc,
    known_breach_at is null as is_breach_time_inferred,
    is_breached,
    case
        when is_breached then 'breached'
        when is_paused then 'paused'
        when stopped_at is null then 'running'
        when not is_breached then 'met'
    end as state,
    _loaded_at,
    origin_source_name,
    policy_number,
    names_accounts,
    overrides_vendor,
    -- It has no verdict, though it had something to be judged by. One with nothing to be judged by cannot be breached.
    is_breached is null
    and (target_minutes is not null or due_at is not null or coalesce(has_impossible_time, false)) as is_in_doubt
from judged
