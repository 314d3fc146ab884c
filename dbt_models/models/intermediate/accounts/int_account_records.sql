{% set longest_chain = 20 %}

with recursive walk {{ recursive_columns(['account_id', 'reached_id', 'steps']) }} as (
    select account_id, survivor_id as reached_id, 1 as steps
    from {{ ref('stg_all__accounts') }}
    where survivor_id is not null
    union all
    select walk.account_id, accounts.survivor_id, walk.steps + 1
    from walk
    inner join {{ ref('stg_all__accounts') }} as accounts on walk.reached_id = accounts.account_id
    where accounts.survivor_id is not null and walk.steps < {{ longest_chain }}
),

salesforce as (
    select * from {{ ref('stg_all__accounts') }}
),

records as (
    select
        'salesforce' as origin,
        account_id,
        name,
        domains,
        {{ as_type('null', 'text') }} as planhat_company_id,
        arr,
        renewal_date,
        arr_currency,
        parent_id,
        owner,
        owner_email,
        tier,
        coalesce(is_deleted, false) or survivor_id is not null as is_gone
    from salesforce
    union all
    select
        'file',
        account_id,
        name,
        domains,
        planhat_company_id,
        arr,
        renewal_date,
        arr_currency,
        parent_id,
        owner,
        {{ as_type('null', 'text') }},
        tier,
        false
    from {{ source('config', 'accounts') }}
),

survivors as (
    select
        walk.account_id,
        min(walk.reached_id) as account_key
    from walk
    inner join salesforce on walk.reached_id = salesforce.account_id
    where salesforce.survivor_id is null and not coalesce(salesforce.is_deleted, false)
    group by walk.account_id
)

select
    coalesce(survivors.account_key, records.account_id) as account_key,
    records.account_id,
    records.origin,
    records.name,
    records.domains,
    records.planhat_company_id,
    records.arr,
    records.renewal_date,
    records.arr_currency,
    records.parent_id,
    records.owner,
    records.owner_email,
    records.tier
from records
left join survivors on records.account_id = survivors.account_id
where survivors.account_key is not null or not records.is_gone
