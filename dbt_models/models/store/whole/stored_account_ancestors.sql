select
    customer_key,
    customer_key as ancestor_key,
    planhat_company_id as ancestor_planhat_company_id,
    {{ as_type(0, 'integer') }} as generations
from {{ ref('int_customers') }}
