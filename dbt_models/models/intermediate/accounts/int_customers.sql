with records as (
    select
        own.*,
        parents.account_key as parent_key
    from {{ ref('int_account_records') }} as own
    left join {{ ref('int_account_ids') }} as parents on {{ id_key('own.parent_id') }} = parents.lookup_key
),

companies as (
    select * from {{ ref('stg_all__companies') }}
),

accounts as (
    select
        account_key,
        -- The accounts file is kept by a data steward, so it outranks Salesforce.
        {% for column in ['name', 'planhat_company_id', 'arr', 'renewal_date', 'parent_key', 'owner', 'tier'] %}
        coalesce(max(case when origin = 'file' then {{ column }} end), max({{ column }})) as {{ column }},
        {% endfor %}
        -- A currency comes from the record that gave the amount, and an address from the one that gave the name.
        {% for column, lead_column in {'arr_currency': 'arr', 'owner_email': 'owner'}.items() %}
        case
            when count(case when origin = 'file' then {{ lead_column }} end) > 0
                then max(case when origin = 'file' then {{ column }} end)
            else max(case when {{ lead_column }} is not null then {{ column }} end)
        end as {{ column }},
        {% endfor %}
        min(origin) as origin
    from records
    where account_id = account_key
    group by account_key
),

company_ids as (
    {{ split_rows('companies', 'external_id', 'known_as') }}
),

links as (
    select
        company_ids.company_id,
        min(ids.account_key) as account_key
    from company_ids
    inner join {{ ref('int_account_ids') }} as ids on {{ id_key('company_ids.known_as') }} = ids.lookup_key
    group by company_ids.company_id
    having count(distinct ids.account_key) = 1
),

linked as (
    select
        accounts.*,
        coalesce(accounts.planhat_company_id, chosen.company_id) as company_id
    from accounts
    left join (select account_key, min(company_id) as company_id from links group by account_key) as chosen
        on accounts.account_key = chosen.account_key
),

customers as (
    select
        linked.account_key as customer_key,
        linked.account_key,
        linked.company_id as planhat_company_id,
        {% for column in ['name', 'arr', 'renewal_date', 'owner', 'tier'] %}
        coalesce(linked.{{ column }}, companies.{{ column }}) as {{ column }},
        {% endfor %}
        linked.arr_currency,
        case when linked.owner is null then companies.owner_email else linked.owner_email end as owner_email,
        linked.origin,
        linked.parent_key,
        companies.parent_id as parent_company_id
    from linked
    left join companies on linked.company_id = companies.company_id
    union all
    select
        'planhat:' || company_id,
        {{ as_type('null', 'text') }},
        company_id,
        name,
        arr,
        renewal_date,
        owner,
        tier,
        {{ as_type('null', 'text') }},
        owner_email,
        'planhat',
        {{ as_type('null', 'text') }},
        parent_id
    from companies
    where
        not exists (select 1 from linked where linked.company_id = companies.company_id)
        and not exists (select 1 from links where links.company_id = companies.company_id)
),

company_customers as (
    select planhat_company_id as company_id, min(customer_key) as customer_key
    from customers
    group by planhat_company_id
)

select
    customers.customer_key,
    customers.account_key,
    customers.planhat_company_id,
    customers.name,
    customers.arr,
    customers.renewal_date,
    customers.origin,
    customers.arr_currency,
    nullif(customers.owner, '[removed]') as owner,
    customers.owner_email,
    customers.tier,
    nullif(coalesce(customers.parent_key, company_customers.customer_key, links.account_key), customers.customer_key)
        as parent_key
from customers
left join company_customers on customers.parent_company_id = company_customers.company_id
left join links on customers.parent_company_id = links.company_id
