-- An account's open tickets, and then the period's others, newest first.
, listed as (
    select tickets.*, count(*) over () as ticket_count
    from tickets
    cross join windows
    where not windows.is_before and windows.period_name <> 'weeks'
        and (is_open or (created_at_utc >= windows.since and created_at_utc < windows.until))
)

select
    coalesce(external_number, external_id) as ticket_number,
    substring(subject, 1, 200) as subject,
    created_at_utc,
    is_open,
    priority_conformed,
    first_response_minutes_calendar,
    first_response_minutes_business,
    total_resolution_minutes_calendar,
    total_resolution_minutes_business,
    is_sla_breached,
    ticket_count
from listed
order by is_open desc, created_at_utc desc, ticket_pk
limit 200
