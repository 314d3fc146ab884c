, counted as (
    select
        account_pk,
        count(case when created_at_utc >= windows.since and created_at_utc < windows.until then 1 end) as created,
        count(case when is_open then 1 end) as open_tickets
    from tickets
    cross join windows
    where not windows.is_before and windows.period_name <> 'weeks'
    group by account_pk
)

select
    coalesce(accounts.name, accounts.account_key) as account_name,
    accounts.renewal_date,
    counted.created,
    counted.open_tickets
from counted
inner join {dim_account} as accounts on counted.account_pk = accounts.account_key
order by counted.created desc, accounts.account_key
