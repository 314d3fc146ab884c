select
    customers.*,
    parents.ancestor_key as parent_account_key,
    tops.ancestor_key as top_account_key
from {{ ref('int_customers') }} as customers
left join {{ ref('int_account_ancestors') }} as parents
    on customers.customer_key = parents.customer_key and parents.is_parent_account
left join {{ ref('int_account_ancestors') }} as tops
    on customers.customer_key = tops.customer_key and tops.is_top_account
