, counted as (
    select
        case when scopes.is_total then '' else source_name end as scope_name,
        coalesce(account_pk, planhat_company_id) as account_id,
        count(*) as open_tickets,
        count(case when is_sla_breached or is_escalated then 1 end) as at_risk,
        sum(case when is_sla_breached then 1 when not is_sla_breached then 0 end) as breached,
        sum(case when is_escalated then 1 when not is_escalated then 0 end) as escalated
    from tickets
    cross join scopes
    where is_open and coalesce(account_pk, planhat_company_id) is not null
    group by 1, 2
),

ranked as (
    select
        counted.*,
        coalesce(accounts.name, counted.account_id) as account_name,
        accounts.arr,
        accounts.arr_currency,
        accounts.renewal_date,
        row_number() over (
            partition by counted.scope_name
            order by counted.at_risk desc, coalesce(accounts.arr, -1) desc, counted.account_id
        ) as place
    from counted
    left join {dim_account} as accounts on counted.account_id = accounts.account_key
    where counted.at_risk > 0
)

select scope_name, account_name, open_tickets, at_risk, breached, escalated, arr, arr_currency, renewal_date
from ranked
where place <= {listed}
order by scope_name, place
