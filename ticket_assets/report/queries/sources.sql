-- What each source can tell, from all of its tickets.
select
    source_name,
    max(_as_of) as as_of,
    min(created_at_utc) as first_created_at,
    count(case when is_chosen then 1 end) as chosen_tickets,
    {rates_sla} as rates_sla,
    {rates_escalation} as rates_escalation,
    count(case when is_work and csat_score is null then is_csat_offered end) > 0
    or count(case when is_work and is_csat_offered is null then 1 end) = 0 as rates_offers,
    max(accounts.account_count) as account_count
from (
    select *, status_conformed <> 'spam' and handled_by <> 'bot' as is_work, {chosen} as is_chosen
    from {fct_ticket} as published
) as every_ticket
cross join (select count(*) as account_count from {dim_account}) as accounts
group by source_name
