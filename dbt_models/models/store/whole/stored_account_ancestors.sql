select
    customer_key,
    ancestor_key,
    ancestor_planhat_company_id,
    generations
from {{ ref('int_account_ancestors') }}
