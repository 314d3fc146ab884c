{{ config(materialized='ephemeral') }}

with tickets as (
    select
        tickets.*,
        -- Tickets of no account share a row, so that each week adds up to the whole.
        coalesce({{ customer_of('tickets') }}, '') as customer_key,
        {{ local_week('tickets.created_at_utc') }} as created_week,
        {{ local_week('tickets.resolved_at_utc') }} as resolved_week
    from {{ draft('stored_tickets') }} as tickets
    cross join {{ source('config', 'reporting') }} as reporting
    where {{ is_peoples_work('tickets') }}
),

breaches_only as (
    {{ sources_with_only_breaches(draft('stored_tickets')) }}
),

cohorts as (
    select
        {% for basis in ['calendar', 'business'] %}
        {{ median_input('first_response_minutes_' ~ basis, 'customer_key, created_week') }} as {{ basis }}_minutes,
        {% endfor %}
        tickets.*,
        tickets.is_sla_breached and breaches_only.source_name is not null as spoils_rate
    from tickets
    left join breaches_only on tickets.source_name = breaches_only.source_name
    where tickets.created_week is not null
),

created as (
    select
        customer_key,
        created_week as week_number,
        count(*) as tickets_created,
        count(case when {{ is_unresolved('status_conformed') }} then 1 end) as tickets_still_open,
        case when count(case when spoils_rate then 1 end) = 0 then count(is_sla_breached) end as tickets_with_sla,
        {{ count_true('is_sla_breached') }} as tickets_breached,
        {{ count_true('is_escalated') }} as tickets_escalated,
        {{ median_minutes('calendar_minutes') }} as median_calendar,
        {{ median_minutes('business_minutes') }} as median_business,
        count(csat_score) as csat_count,
        {{ mean_score('csat_score') }} as csat_score_mean
    from cohorts
    group by customer_key, created_week
),

resolved as (
    select
        customer_key,
        resolved_week as week_number,
        count(*) as tickets_resolved
    from tickets
    where resolved_week is not null
    group by customer_key, resolved_week
),

weeks as (
    select customer_key, week_number from created
    union distinct
    select customer_key, week_number from resolved
),

partial_weeks as (
    -- Any account may have had tickets among those that a source did not read.
    select distinct weeks.week_number
    from weeks
    cross join ({{ partly_read_weeks() }}) as unread
    where weeks.week_number between unread.first_week and unread.last_week
)

select
    {{ date_of('weeks.week_number') }} as week_start,
    customers.account_key as account_pk,
    customers.planhat_company_id,
    customers.name as account_name,
    customers.arr,
    customers.renewal_date,
    {% for name, figure in {
        'tickets_created': 'coalesce(created.tickets_created, 0)',
        'tickets_resolved': 'coalesce(resolved.tickets_resolved, 0)',
        'tickets_still_open': 'coalesce(created.tickets_still_open, 0)',
        'tickets_with_sla': 'case when created.week_number is null then 0 else created.tickets_with_sla end',
        'tickets_breached': 'created.tickets_breached',
        'tickets_escalated': 'created.tickets_escalated',
        'first_response_median_minutes_calendar': 'created.median_calendar',
        'first_response_median_minutes_business': 'created.median_business',
        'csat_count': 'coalesce(created.csat_count, 0)',
        'csat_score_mean': 'created.csat_score_mean',
    }.items() %}
    case when partial_weeks.week_number is null then {{ figure }} end as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
from weeks
left join created on weeks.customer_key = created.customer_key and weeks.week_number = created.week_number
left join resolved on weeks.customer_key = resolved.customer_key and weeks.week_number = resolved.week_number
left join {{ draft('stored_customers') }} as customers on weeks.customer_key = customers.customer_key
left join partial_weeks on weeks.week_number = partial_weeks.week_number
