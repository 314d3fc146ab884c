with terms as (
    select * from {{ draft('stored_clock_terms') }} as terms
    where {{ in_measure_batch() }}
),

contracts as (
    -- The policies that name the account of a ticket, or one above it.
    select accounts.ticket_pk, listed.source_name, listed.policy_number, min(ids.generations) as generations
    from {{ source('config', 'sla_policy_values') }} as listed
    inner join ({{ customer_ids() }}) as ids on lower(listed.value) = ids.account_id
    inner join {{ ref('int_ticket_accounts') }} as accounts on ids.customer_key = accounts.customer_key
    where listed.setting = 'accounts'
    group by accounts.ticket_pk, listed.source_name, listed.policy_number
),

ranked as (
    -- The nearest account's contract comes first. One that sets no target for a metric leaves that to the next policy.
    select
        terms.sla_pk,
        terms.ticket_pk,
        terms.metric,
        terms.policy_number,
        row_number() over (partition by terms.sla_pk order by contracts.generations nulls last, terms.policy_number)
            as place
    from terms
    left join contracts
        on
            terms.ticket_pk = contracts.ticket_pk
            and terms.origin_source_name = contracts.source_name
            and terms.policy_number = contracts.policy_number
    where
        terms.basis = 'config'
        and terms.target_minutes is not null
        and (not terms.names_accounts or contracts.ticket_pk is not null)
),

counted as (
    select
        terms.*,
        coalesce(terms.stopped_at, {{ not_before('run.as_of', 'terms.started_at') }}) as counted_to,
        run.as_of
    from terms
    cross join {{ source('config', 'run') }} as run
    left join ranked on terms.sla_pk = ranked.sla_pk and terms.policy_number = ranked.policy_number
    -- Where the vendor times a metric, only the policies that override its clock have rows.
    left join (select distinct ticket_pk, metric from ranked) as configured
        on terms.ticket_pk = configured.ticket_pk and terms.metric = configured.metric
    where ranked.place = 1 or (terms.basis = 'vendor' and configured.ticket_pk is null)
)

select
    counted.sla_pk,
    counted.ticket_pk,
    counted.basis,
    counted.metric,
    counted.metric_raw,
    counted.policy_number,
    counted.policy_name,
    counted.names_accounts,
    counted.overrides_vendor,
    counted.target_minutes,
    counted.is_business_hours,
    counted.started_at,
    counted.stopped_at,
    counted.stands_still,
    counted.is_countable,
    counted.has_impossible_time,
    counted.vendor_due_at,
    counted.vendor_breached_at,
    counted.vendor_elapsed_minutes,
    counted.vendor_is_breached,
    counted.reported_breach,
    counted.priority_lowered_at,
    counted.source_name,
    counted.origin_source_name,
    counted.ticket_updated_at,
    counted._loaded_at,
    case
        -- Without knowing which hours count, there is no schedule to count in.
        when counted.is_business_hours is null then null
        when not counted.is_business_hours then '24x7'
        when schedules.is_configured then schedules.schedule_pk
        else coalesce(counted.vendor_schedule_pk, schedules.schedule_pk)
    end as schedule_pk,
    counted.counted_to,
    counted.as_of
from counted
{{ join_schedule('schedules', ref('int_batch_schedules'), 'counted.ticket_pk', 'counted.counted_to') }}
