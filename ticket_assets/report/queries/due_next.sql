, running as (
    select
        case when scopes.is_total then '' else tickets.source_name end as scope_name,
        tickets.source_name,
        coalesce(tickets.external_number, tickets.external_id) as ticket_number,
        tickets.subject,
        tickets.ticket_url,
        tickets.priority_conformed,
        clocks.metric,
        clocks.due_at_utc,
        row_number() over (
            partition by case when scopes.is_total then '' else tickets.source_name end
            order by clocks.due_at_utc, clocks.sla_pk
        ) as place
    from {fct_ticket_sla} as clocks
    inner join tickets on clocks.ticket_pk = tickets.ticket_pk
    cross join scopes
    where clocks.state = 'running' and clocks.due_at_utc is not null
)

select
    scope_name,
    source_name,
    ticket_number,
    substring(subject, 1, 200) as subject,
    ticket_url,
    priority_conformed,
    metric,
    due_at_utc
from running
where place <= {listed}
order by scope_name, place
