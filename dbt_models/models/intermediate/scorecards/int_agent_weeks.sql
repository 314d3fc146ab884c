{{ config(materialized='ephemeral') }}

with tickets as (
    select * from {{ draft('stored_tickets') }} as tickets
    where {{ is_peoples_work('tickets') }}
),

messages as (
    -- What an agent wrote on a ticket that was later merged is still their work.
    select
        messages.actor_user_pk as user_pk,
        messages.source_name,
        {{ local_week('messages.occurred_at_utc') }} as week_number,
        tickets.ticket_pk,
        case when messages.message_kind = 'note' then 'note' else 'reply' end as message_kind,
        messages.is_first_response
        and coalesce(messages.heir_pk, messages.original_ticket_pk) = tickets.ticket_pk
        and messages.occurred_at_utc = tickets.first_response_at_utc as is_first_response,
        tickets.first_response_minutes_calendar,
        tickets.first_response_minutes_business
    from {{ draft('stored_events') }} as messages
    inner join tickets on messages.ticket_pk = tickets.ticket_pk
    cross join {{ source('config', 'reporting') }} as reporting
    where
        messages.message_kind in ('reply', 'note', 'merged_in')
        and messages.speaks_as in ('agent', 'merged_in')
        and messages.actor_is_agent
        and messages.actor_user_pk is not null
),

written as (
    select
        user_pk,
        source_name,
        week_number,
        count(case when message_kind = 'reply' then 1 end) as reply_count,
        count(case when message_kind = 'note' then 1 end) as note_count,
        count(distinct case when message_kind = 'reply' then ticket_pk end) as tickets_replied,
        count(case when is_first_response then 1 end) as first_response_count
    from messages
    group by user_pk, source_name, week_number
),

responded as (
    select
        user_pk,
        source_name,
        week_number,
        {{ median_minutes('calendar_minutes') }} as median_calendar,
        {{ median_minutes('business_minutes') }} as median_business
    from (
        select
            {% for basis in ['calendar', 'business'] %}
            {{ median_input('first_response_minutes_' ~ basis, 'user_pk, source_name, week_number') }}
                as {{ basis }}_minutes,
            {% endfor %}
            user_pk,
            source_name,
            week_number
        from messages
        where is_first_response
    ) as middles
    group by user_pk, source_name, week_number
),

resolutions as (
    select
        tickets.*,
        {{ local_week('tickets.resolved_at_utc') }} as week_number
    from tickets
    cross join {{ source('config', 'reporting') }} as reporting
    where tickets.resolved_at_utc is not null and tickets.assignee_user_pk is not null
),

resolved as (
    select
        assignee_user_pk as user_pk,
        source_name,
        week_number,
        count(*) as tickets_resolved,
        {{ count_true('is_one_touch') }} as tickets_one_touch,
        {{ count_true('reopen_count > 0') }} as tickets_reopened,
        {{ count_true('sla_resolution_breached') }} as tickets_resolved_late,
        count(csat_score) as csat_count,
        {{ mean_score('csat_score') }} as csat_score_mean
    from resolutions
    group by assignee_user_pk, source_name, week_number
),

weeks as (
    select user_pk, source_name, week_number from written
    union distinct
    select user_pk, source_name, week_number from resolved
),

sources_with_messages as (
    select distinct source_name from {{ draft('stored_ticket_states') }} as states
    where has_messages
),

partial_weeks as (
    select distinct weeks.source_name, weeks.week_number
    from weeks
    inner join ({{ partly_read_weeks() }}) as unread on weeks.source_name = unread.source_name
    where weeks.week_number between unread.first_week and unread.last_week
)

select
    {{ date_of('weeks.week_number') }} as week_start,
    weeks.user_pk,
    weeks.source_name,
    {% for measure in ['reply_count', 'note_count', 'tickets_replied', 'first_response_count'] %}
    case
        when partial_weeks.week_number is null
            then coalesce(written.{{ measure }}, case when sources_with_messages.source_name is not null then 0 end)
    end as {{ measure }},
    {% endfor %}
    {% for name, figure in {
        'first_response_median_minutes_calendar': 'responded.median_calendar',
        'first_response_median_minutes_business': 'responded.median_business',
        'tickets_resolved': 'coalesce(resolved.tickets_resolved, 0)',
        'tickets_one_touch': 'resolved.tickets_one_touch',
        'tickets_reopened': 'resolved.tickets_reopened',
        'tickets_resolved_late': 'resolved.tickets_resolved_late',
        'csat_count': 'coalesce(resolved.csat_count, 0)',
        'csat_score_mean': 'resolved.csat_score_mean',
    }.items() %}
    case when partial_weeks.week_number is null then {{ figure }} end as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
from weeks
{% for part in ['written', 'responded', 'resolved'] %}
left join {{ part }}
    on
        weeks.user_pk = {{ part }}.user_pk
        and weeks.source_name = {{ part }}.source_name
        and weeks.week_number = {{ part }}.week_number
{% endfor %}
left join sources_with_messages on weeks.source_name = sources_with_messages.source_name
left join partial_weeks
    on weeks.source_name = partial_weeks.source_name and weeks.week_number = partial_weeks.week_number
