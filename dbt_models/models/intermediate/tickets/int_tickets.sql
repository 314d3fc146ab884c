{{ config(materialized='ephemeral') }}

with themes as (
    select
        held.ticket_pk,
        tags.theme,
        row_number() over (
            partition by held.ticket_pk order by tags.theme_number nulls last, lower(tags.theme), tags.tag_id
        ) as place
    from {{ draft('stored_ticket_tags') }} as held
    inner join {{ draft('stored_tags') }} as tags on held.source_name = tags.source_name and held.tag_id = tags.tag_id
    where tags.theme is not null and {{ in_measure_batch('held.ticket_pk') }}
),

response_clocks as (
    select
        *,
        row_number() over (partition by ticket_pk order by started_at_utc nulls last, sla_pk) as place
    from {{ ref('int_ticket_sla') }}
    where metric = 'first_response'
),

resolution_clocks as (
    select
        *,
        row_number() over (
            partition by ticket_pk
            order by
                case when overrides_vendor then 1 when basis = 'vendor' then 2 else 3 end,
                case metric when 'resolution' then 1 else 2 end,
                started_at_utc desc nulls last,
                sla_pk desc
        ) as place
    from {{ ref('int_ticket_sla') }}
    where metric in ('resolution', 'requester_wait')
),

clocks as (
    select
        ticket_pk,
        case
            when count(case when is_breached then 1 end) > 0 then true
            when count(is_breached) > 0 and count(case when is_in_doubt then 1 end) = 0 then false
        end as is_sla_breached,
        min(breached_at_utc) as first_breached_at,
        count(stopped_at_utc) < count(*) as has_open_clock
    from {{ ref('int_ticket_sla') }}
    group by ticket_pk
),

rules as (
    select source_name, count(distinct rule_name) as rule_count
    from {{ source('config', 'escalation_rules') }}
    group by source_name
),

unknown_rules as (
    select ticket_pk, count(*) as rule_count, count(case when is_in_doubt then 1 end) as doubt_count
    from {{ ref('int_ticket_escalations') }}
    where has_fired is null
    group by ticket_pk
),

escalations as (
    select
        ticket_pk,
        {{ sorted_array('rule_name') }} as reasons,
        case when count(fired_at) = count(*) then min(fired_at) end as escalated_at
    from {{ ref('int_ticket_escalations') }}
    where has_fired
    group by ticket_pk
),

coming_schedules as (
    select distinct ticket_pk from {{ ref('int_batch_schedules') }}
    where valid_from > (select as_of from {{ source('config', 'run') }})
)

{% set has_verdict -%}
tickets.handled_by <> 'bot'
and rules.rule_count > coalesce(unknown_rules.rule_count, 0)
and (escalations.ticket_pk is not null or coalesce(unknown_rules.doubt_count, 0) = 0)
{%- endset %}

select
    tickets.ticket_pk,
    tickets.source_system,
    tickets.ticket_id as external_id,
    coalesce(tickets.ticket_number, tickets.ticket_id) as external_number,
    accounts.account_key as account_pk,
    accounts.planhat_company_id,
    tickets.requester_email,
    {{ pk('tickets.source_name', 'tickets.assignee_id') }} as assignee_user_pk,
    {{ mask('tickets.subject') }} as subject,
    tickets.status_raw,
    tickets.status_conformed,
    tickets.priority_raw,
    tickets.priority_conformed,
    tickets.channel,
    tickets.ticket_type as type,
    case when {{ has_verdict }} then escalations.ticket_pk is not null end as is_escalated,
    themes.theme,
    tickets.tags_raw,
    tickets.created_at as created_at_utc,
    tickets.first_response_at as first_response_at_utc,
    tickets.first_assigned_at as first_assignment_at_utc,
    tickets.resolved_at as resolved_at_utc,
    tickets.closed_at as closed_at_utc,
    durations.first_response_minutes_calendar,
    durations.first_response_minutes_business,
    durations.total_resolution_minutes_calendar,
    durations.total_resolution_minutes_business,
    durations.business_minute_aging,
    response_clock.target_minutes as sla_first_response_target_minutes,
    response_clock.is_breached as sla_first_response_breached,
    resolution_clock.target_minutes as sla_resolution_target_minutes,
    resolution_clock.is_breached as sla_resolution_breached,
    tickets.reopen_count,
    tickets._loaded_at,
    tickets.updated_at as _source_updated_at,
    tickets.source_name,
    {{ pk('tickets.source_name', 'tickets.requester_id') }} as requester_user_pk,
    {{ pk('tickets.source_name', 'tickets.team_id') }} as team_pk,
    durations.schedule_pk,
    tickets.ticket_url,
    tickets.channel_raw,
    coalesce(accounts.match_method, 'unresolved') as account_match_method,
    coalesce(accounts.confidence, 0) as account_match_confidence,
    case when {{ has_verdict }} then coalesce(escalations.reasons, {{ empty_array() }}) end
        as escalation_reasons,
    coalesce(tickets.first_resolved_at, case when tickets.reopen_count = 0 then tickets.resolved_at end)
        as first_resolved_at_utc,
    tickets.agent_reply_count,
    tickets.assignee_change_count,
    case when tickets.handled_by <> 'bot' then tickets.is_resolved and tickets.agent_reply_count <= 1 end
        as is_one_touch,
    durations.requester_wait_minutes_calendar,
    durations.requester_wait_minutes_business,
    durations.agent_wait_minutes_calendar,
    durations.agent_wait_minutes_business,
    durations.on_hold_minutes_calendar,
    durations.on_hold_minutes_business,
    tickets.csat_raw,
    tickets.csat_score,
    clocks.is_sla_breached,
    tickets.handled_by,
    tickets.handed_over_at as handed_over_at_utc,
    tickets.brand,
    tickets.form,
    {{ mask('tickets.csat_comment') }} as csat_comment,
    tickets.csat_reason,
    tickets.mailbox,
    {{ pk('tickets.source_name', 'nullif(tickets.parent_ticket_id, tickets.ticket_id)') }} as parent_ticket_pk,
    tickets.is_csat_offered,
    tickets.bot_outcome,
    tickets.bot_csat_score,
    case when tickets.first_response_at is not null then tickets.first_wait_team_pk end as first_response_team_pk,
    tickets.team_change_count,
    clocks.first_breached_at as first_breached_at_utc,
    escalations.escalated_at as escalated_at_utc,
    -- The columns from here on are for other models, and are not in fct_ticket.
    tickets.origin_source_name,
    tickets.first_asked_at,
    tickets.first_agent_user_pk,
    tickets.first_wait_team_pk,
    durations.response_schedule_pk,
    accounts.entity_type as account_entity_type,
    accounts.source_id as account_source_id,
    accounts.evidence as account_evidence,
    -- A ticket is ageing if a later as_of may change its measures with no new data.
    {{ is_unresolved('tickets.status_conformed') }}
    or coalesce(clocks.has_open_clock, false)
    or coming_schedules.ticket_pk is not null as is_ageing
from {{ ref('int_batch_tickets') }} as tickets
left join {{ ref('int_ticket_durations') }} as durations on tickets.ticket_pk = durations.ticket_pk
left join {{ ref('int_ticket_accounts') }} as accounts on tickets.ticket_pk = accounts.ticket_pk
left join response_clocks as response_clock
    on tickets.ticket_pk = response_clock.ticket_pk and response_clock.place = 1
left join resolution_clocks as resolution_clock
    on tickets.ticket_pk = resolution_clock.ticket_pk and resolution_clock.place = 1
left join clocks on tickets.ticket_pk = clocks.ticket_pk
left join rules on tickets.source_name = rules.source_name
left join unknown_rules on tickets.ticket_pk = unknown_rules.ticket_pk
left join escalations on tickets.ticket_pk = escalations.ticket_pk
left join themes on tickets.ticket_pk = themes.ticket_pk and themes.place = 1
left join coming_schedules on tickets.ticket_pk = coming_schedules.ticket_pk
