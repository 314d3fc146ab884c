-- Each of `tickets` in each of `windows` that it was created in, with what had become of it by that window's `seen_at`.
-- A ticket that stood resolved then, and has been reopened since, is timed by its stays. The mart times the stays that
-- have not ended as it is read, so they are left out.
stays_then as (
    select
        windows.period_name,
        stays.ticket_pk,
        stays.period_number,
        stays.minutes_calendar,
        -- Whether a snooze stops the business clock depends on the help desk.
        case when coalesce(stays.status_raw, '') <> 'snoozed' then stays.minutes_business end as minutes_business,
        max(case when stays.status_conformed not in ('resolved', 'closed') then stays.period_number end)
            over (partition by windows.period_name, stays.ticket_pk) as last_open
    from {fct_ticket_status_period} as stood
    inner join windows on stood.started_at_utc <= windows.seen_at and stood.ended_at_utc > windows.seen_at
    inner join {fct_ticket_status_period} as stays
        on stood.ticket_pk = stays.ticket_pk and stood.period_number >= stays.period_number
    where
        windows.is_before
        and stood.started_at_utc >= windows.since
        and stood.status_conformed in ('resolved', 'closed')
        and stood.ended_at_utc is not null
        and stays.ended_at_utc is not null
),

undone as (
    select
        period_name,
        ticket_pk,
        case when count(minutes_calendar) = count(*) then cast(sum(minutes_calendar) as bigint) end as on_calendar,
        case when count(minutes_business) = count(*) then cast(sum(minutes_business) as bigint) end as in_business
    from stays_then
    where period_number <= last_open
    group by period_name, ticket_pk
),

seen as (
    select
        tickets.*,
        windows.period_name,
        windows.is_before,
        windows.seen_at,
        coalesce(tickets.resolved_at_utc <= windows.seen_at, false) as is_done_with,
        undone.ticket_pk is not null and tickets.reopen_count > 0 as is_undone,
        undone.on_calendar as undone_calendar,
        undone.in_business as undone_business
    from tickets
    inner join windows on tickets.created_at_utc >= windows.since and tickets.created_at_utc < windows.until
    left join undone on tickets.ticket_pk = undone.ticket_pk and windows.period_name = undone.period_name
),

outcomes as (
    select
        seen.*,
        coalesce(first_response_at_utc <= seen_at, false) as was_answered,
        coalesce(is_done_with or is_undone, false) as was_resolved,
        case when is_done_with then total_resolution_minutes_calendar when is_undone then undone_calendar end
            as resolution_calendar,
        case when is_done_with then total_resolution_minutes_business when is_undone then undone_business end
            as resolution_business,
        is_sla_breached and coalesce(first_breached_at_utc <= seen_at, true) as was_breached,
        is_escalated and coalesce(escalated_at_utc <= seen_at, true) as was_escalated,
        -- What has no date may have come later, unless the ticket was done with.
        is_before and not is_done_with and is_sla_breached and first_breached_at_utc is null as is_breach_in_doubt,
        is_before and not is_done_with and is_escalated and escalated_at_utc is null as is_escalation_in_doubt,
        -- Ratings are not dated, and most follow the resolution closely.
        case when is_done_with or is_undone or resolved_at_utc is null then csat_score end as rating
    from seen
)
