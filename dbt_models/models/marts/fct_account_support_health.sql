{{ config(meta={'row_for_each': 'stored_customers'}) }}

{# Each period's bounds, in days before as_of. #}
{% set periods = {'30d': (0, 30), 'prior_30d': (30, 60), '90d': (0, 90), 'prior_90d': (90, 180)} %}
{% set scopes = {'': 'is_own', 'rollup_': 'is_rollup'} %}
{% set counts = ['tickets_created', 'tickets_breached', 'tickets_escalated', 'csat_count'] %}
{% set averages = [
    'first_response_median_minutes_calendar', 'first_response_median_minutes_business', 'csat_score_mean'
] %}

with tickets as (
    select
        {{ customer_of('facts') }} as customer_key,
        {{ seconds_between('facts.created_at_utc', 'shown.as_of') }} as age_seconds,
        {{ is_unresolved('facts.status_conformed') }} as is_open,
        facts.is_sla_breached,
        facts.is_escalated,
        facts.first_response_minutes_calendar,
        facts.first_response_minutes_business,
        facts.csat_score
    from {{ published('stored_tickets') }} as facts
    cross join {{ ref('publication') }} as shown
    where {{ is_peoples_work('facts') }}
),

ancestors as (
    select * from {{ published('stored_account_ancestors') }} as pairs
),

parents as (
    select distinct ancestor_key from ancestors where generations > 0
),

pools as (
    -- The pools that each customer's tickets count in. For a customer with no children, one serves as both.
    select
        ancestors.customer_key,
        ancestors.ancestor_key as pool_key,
        true as is_own,
        parents.ancestor_key is null as is_rollup
    from ancestors
    left join parents on ancestors.ancestor_key = parents.ancestor_key
    where ancestors.generations = 0
    union all
    select ancestors.customer_key, ancestors.ancestor_key, false, true
    from ancestors
    inner join parents on ancestors.ancestor_key = parents.ancestor_key
),

periods as (
    {% for name, (nearest, furthest) in periods.items() %}
    {{ 'union all' if not loop.first }}
    select {{ loop.index }} as period_number, {{ nearest * 86400 }} as min_age, {{ furthest * 86400 }} as max_age
    {% endfor %}
),

cohorts as (
    select
        {% for basis in ['calendar', 'business'] %}
        {{ median_input(
            'tickets.first_response_minutes_' ~ basis, 'pools.pool_key, pools.is_own, periods.period_number'
        ) }} as {{ basis }}_minutes,
        {% endfor %}
        pools.pool_key,
        pools.is_own,
        pools.is_rollup,
        periods.period_number,
        tickets.is_sla_breached,
        tickets.is_escalated,
        tickets.csat_score
    from tickets
    inner join pools on tickets.customer_key = pools.customer_key
    cross join periods
    where tickets.age_seconds >= periods.min_age and tickets.age_seconds < periods.max_age
),

figures as (
    select
        pool_key,
        is_own,
        is_rollup,
        period_number,
        count(*) as tickets_created,
        {{ count_true('is_sla_breached') }} as tickets_breached,
        {{ count_true('is_escalated') }} as tickets_escalated,
        count(csat_score) as csat_count,
        {{ median_minutes('calendar_minutes') }} as first_response_median_minutes_calendar,
        {{ median_minutes('business_minutes') }} as first_response_median_minutes_business,
        {{ mean_score('csat_score') }} as csat_score_mean
    from cohorts
    group by pool_key, is_own, is_rollup, period_number
),

recent as (
    select
        {% for prefix, is_counted in scopes.items() %}
        {% for period in periods %}
        {% set is_theirs = is_counted ~ ' and period_number = ' ~ loop.index %}
        {% for name in counts + averages %}
        max(case when {{ is_theirs }} then {{ name }} end) as {{ prefix }}{{ name }}_{{ period }},
        {% endfor %}
        {% endfor %}
        {% endfor %}
        pool_key
    from figures
    group by pool_key
),

backlog as (
    select
        {% for prefix, is_counted in scopes.items() %}
        count(case when pools.{{ is_counted }} then 1 end) as {{ prefix }}open_tickets,
        max(case when pools.{{ is_counted }} then {{ not_before('tickets.age_seconds', 0) }} end)
            as {{ prefix }}age_seconds,
        {% endfor %}
        pools.pool_key
    from tickets
    inner join pools on tickets.customer_key = pools.customer_key
    where tickets.is_open
    group by pools.pool_key
),

reporting as (
    -- Any account may have had tickets among those that a source did not read.
    select
        {% for period, (nearest, furthest) in periods.items() %}
        count(case
            when
                {{ seconds_between('coverage.unread_to', 'shown.as_of') }} < {{ furthest * 86400 }}
                and coalesce(
                    {{ seconds_between('coverage.unread_from', 'shown.as_of') }} >= {{ nearest * 86400 }}, true
                )
                then 1
        end) = 0 as is_whole_{{ period }},
        {% endfor %}
        max(coverage.time_zone) as time_zone,
        max(shown.as_of) as as_of
    from {{ published('stored_coverage') }} as coverage
    cross join {{ ref('publication') }} as shown
)

select
    customers.account_key,
    customers.planhat_company_id,
    customers.name as account_name,
    customers.parent_account_key,
    customers.top_account_key,
    customers.owner,
    customers.tier,
    customers.arr,
    customers.arr_currency,
    customers.renewal_date,
    {{ floor_div(epoch_seconds(as_type('customers.renewal_date', 'timestamp')), 86400) }}
    - {{ local_day('reporting.as_of') }} as days_to_renewal,
    {% for prefix in scopes %}
    coalesce(backlog.{{ prefix }}open_tickets, 0) as {{ prefix }}open_tickets,
    {{ floor_div('backlog.' ~ prefix ~ 'age_seconds', 86400) }} as {{ prefix }}oldest_open_days,
    {% for period in periods %}
    {% for name in counts + averages %}
    case
        when not reporting.is_whole_{{ period }} then null
        {% if name in counts %}
        when recent.{{ prefix }}tickets_created_{{ period }} is null then 0
        {% endif %}
        else recent.{{ prefix }}{{ name }}_{{ period }}
    end as {{ prefix }}{{ name }}_{{ period }},
    {% endfor %}
    {% endfor %}
    {% endfor %}
    reporting.as_of as _as_of
from {{ published('stored_customers') }} as customers
cross join reporting
left join backlog on customers.customer_key = backlog.pool_key
left join recent on customers.customer_key = recent.pool_key
