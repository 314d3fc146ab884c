-- Each of `tickets` in each of `windows` that it was created in, with what had become of it by that window's `seen_at`.
outcomes as (
    select
        tickets.*,
        windows.period_name,
        windows.is_before,
        windows.seen_at,
        coalesce(tickets.first_response_at_utc <= windows.seen_at, false) as was_answered,
        coalesce(tickets.resolved_at_utc <= windows.seen_at, false) as was_resolved,
        tickets.is_sla_breached and coalesce(tickets.first_breached_at_utc <= windows.seen_at, true) as was_breached,
        tickets.is_escalated and coalesce(tickets.escalated_at_utc <= windows.seen_at, true) as was_escalated,
        -- Ratings are not dated, and most follow the resolution closely.
        case when coalesce(tickets.resolved_at_utc <= windows.seen_at, true) then tickets.csat_score end as rating
    from tickets
    inner join windows on tickets.created_at_utc >= windows.since and tickets.created_at_utc < windows.until
)
