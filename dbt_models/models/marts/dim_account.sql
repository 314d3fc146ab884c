select
    account_key,
    name,
    planhat_company_id,
    arr,
    renewal_date,
    parent_account_key,
    top_account_key,
    owner,
    tier,
    arr_currency
from {{ published('stored_customers') }} as customers
where account_key is not null
