-- The targets that the period's tickets were held to. A policy's name is left out, since it may name other customers.
select
    outcomes.source_name,
    clocks.metric,
    clocks.target_minutes,
    clocks.is_business_hours,
    count(*) as clock_count,
    count(case when clocks.state = 'met' then 1 end) as met,
    count(case when clocks.is_breached then 1 end) as missed
from outcomes
inner join {fct_ticket_sla} as clocks on outcomes.ticket_pk = clocks.ticket_pk
where not outcomes.is_before and outcomes.period_name <> 'weeks'
    -- The others time work inside the desk.
    and clocks.metric not in ('agent_work', 'group_ownership', 'other')
group by outcomes.source_name, clocks.metric, clocks.target_minutes, clocks.is_business_hours
order by clocks.metric, coalesce(clocks.target_minutes, -1), clocks.is_business_hours
