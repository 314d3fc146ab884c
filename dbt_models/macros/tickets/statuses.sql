{% macro is_resolved(status) -%}
    ({{ status }} in ('resolved', 'closed'))
{%- endmacro %}


{# Spam is neither resolved nor unresolved. #}
{% macro is_unresolved(status) -%}
    ({{ status }} in ('new', 'open', 'pending', 'on_hold', 'other'))
{%- endmacro %}


{% macro priority_rank(priority) -%}
    (case {{ priority }} when 'low' then 1 when 'normal' then 2 when 'high' then 3 when 'urgent' then 4 end)
{%- endmacro %}


{# Spam and bots' conversations stay in `fct_ticket`, and out of every figure of people's work. #}
{% macro is_peoples_work(ticket, milestones=none) -%}
    ({{ ticket }}.status_conformed <> 'spam' and {{ milestones or ticket }}.handled_by <> 'bot')
{%- endmacro %}


{# The conformed statuses, as `value`, in which each configured policy's clocks stand still. #}
{% macro pausing_statuses() %}
select distinct source_name, policy_number, value
from {{ source('config', 'sla_policy_values') }}
where setting = 'pause_statuses'
{% endmacro %}


{# Adds to a relation of periods, with `counted_to`, their length under the schedule in force at that instant. #}
{% macro timed_periods(periods, schedules, calendar=none) %}
    {%- set scheduled %}(
    select
        periods.*,
        schedules.schedule_pk,
        {{ seconds_between('periods.started_at', 'periods.counted_to') }} as calendar_seconds
    from {{ periods }} as periods
    {{ join_schedule('schedules', schedules, 'periods.ticket_pk', 'periods.counted_to') }}
    ){% endset %}
    {{- with_business_seconds(scheduled, 'schedule_pk', 'started_at', 'counted_to', 'business_seconds', calendar) }}
{% endmacro %}


{#
    Some columns of stored status periods or stays, with their lengths at `as_of`. One that has not ended has no stored
    length, since it keeps growing.
#}
{% macro periods_at(as_of, periods, columns, schedules, calendar=none) %}
    {%- set kept = 'ticket_pk, source_name, started_at, ended_at, ' ~ columns %}
    {%- set current %}(
    select {{ kept }}, {{ not_before('instants.as_of', 'started_at') }} as counted_to
    from {{ periods }} as stays
    cross join (select {{ as_of }} as as_of) as instants
    where ended_at is null
    ){% endset %}
select {{ kept }}, schedule_pk, calendar_seconds, business_seconds from {{ periods }} as ended
where ended_at is not null
union all
select {{ kept }}, schedule_pk, calendar_seconds, business_seconds
from ({{ timed_periods(current, schedules, calendar) }}) as running
{% endmacro %}


{#
    The sources in a relation of tickets whose only SLA verdicts are breaches, beside tickets with none. Such a vendor
    shows which tickets missed a target and not which had one, and that gives no rate.
#}
{% macro sources_with_only_breaches(tickets) -%}
    select source_name
    from {{ tickets }} as judged
    where {{ is_peoples_work('judged') }}
    group by source_name
    having count(case when not is_sla_breached then 1 end) = 0 and count(is_sla_breached) < count(*)
{%- endmacro %}


{# A stored ticket that the help desk holds, but of which no mart but `bridge_ticket_xref` may tell. #}
{% macro is_left_out(ticket) -%}
    {{ ticket }}.disposition in ('excluded', 'internal')
{%- endmacro %}
