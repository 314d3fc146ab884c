-- What each ticket adds to its month's figures. Spam and bots' tickets add nothing.
select
    ticket_pk,
    source_name,
    external_id,
    {month_number} as month_number,
    case when is_counted then 1 end as counted,
    case when is_counted then first_response_minutes_calendar end as response,
    case when is_counted then total_resolution_minutes_calendar end as resolution,
    case when is_counted and is_sla_breached then 0 when is_counted and not is_sla_breached then 1 end as attained,
    case when is_counted and is_escalated then 1 when is_counted and not is_escalated then 0 end as escalated,
    case when is_counted then csat_score end as rating,
    status_conformed not in ('resolved', 'closed') as is_open,
    reopen_count,
    first_response_at_utc,
    resolved_at_utc,
    first_breached_at_utc,
    escalated_at_utc,
    coalesce(_source_updated_at, created_at_utc) as updated_at
from (
    select given.*, status_conformed <> 'spam' and handled_by <> 'bot' as is_counted
    from {tickets} as given
    where {condition}
) as marked
