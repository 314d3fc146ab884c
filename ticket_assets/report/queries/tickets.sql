-- Begins the page's queries, before `outcomes`. `conversations` are the chosen tickets, and `tickets` people's work.
with scopes as (
    -- The scope '' stands for all sources.
    {scopes}
),

windows as (
    {windows}
),

conversations as (
    select
        ticket_pk,
        source_name,
        external_id,
        external_number,
        subject,
        ticket_url,
        status_conformed,
        priority_conformed,
        channel,
        theme,
        -- Each source's tickets with no team count as a team of their own.
        coalesce(team_pk, source_name) as team_key,
        account_pk,
        planhat_company_id,
        account_match_method,
        handled_by,
        bot_outcome,
        -- A ticket with no date still belongs to all time.
        case when created_at_utc > {dawn} then created_at_utc else {dawn} end as created_at_utc,
        first_response_at_utc,
        resolved_at_utc,
        reopen_count,
        first_breached_at_utc,
        escalated_at_utc,
        first_response_minutes_calendar,
        first_response_minutes_business,
        total_resolution_minutes_calendar,
        total_resolution_minutes_business,
        business_minute_aging,
        is_sla_breached,
        is_escalated,
        escalation_reasons,
        csat_score,
        is_csat_offered,
        status_conformed not in ('resolved', 'closed') as is_open,
        {created_hour} as created_hour
    from {fct_ticket} as published
    where status_conformed <> 'spam' and {chosen}
),

tickets as (
    select * from conversations where handled_by <> 'bot'
),

