-- The daily backlog knows no brand or account, so a slice's is added up from its tickets' stays in open statuses.
, stays as (
    select tickets.source_name, periods.started_at_utc, periods.ended_at_utc
    from {fct_ticket_status_period} as periods
    inner join tickets on periods.ticket_pk = tickets.ticket_pk
    where periods.status_conformed not in ('resolved', 'closed', 'spam')
),

moves as (
    select source_name, floor(({started_hour} + 72) / 168) as week_number, 1 as step from stays
    union all
    select source_name, floor(({ended_hour} + 72) / 168), -1 from stays where ended_at_utc is not null
)

select source_name, week_number, sum(step) as steps
from moves
where week_number is not null
group by source_name, week_number
