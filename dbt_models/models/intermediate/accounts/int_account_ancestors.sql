{% set most_generations = 99 %}

with recursive walk {{ recursive_columns(['customer_key', 'ancestor_key', 'steps']) }} as (
    select customer_key, parent_key as ancestor_key, 1 as steps
    from {{ ref('int_customers') }}
    where parent_key is not null
    union all
    select walk.customer_key, above.parent_key, walk.steps + 1
    from walk
    inner join {{ ref('int_customers') }} as above on walk.ancestor_key = above.customer_key
    where
        above.parent_key is not null
        and walk.ancestor_key <> walk.customer_key
        and walk.steps < {{ most_generations }}
),

pairs as (
    select customer_key, ancestor_key, min(steps) as generations
    from walk
    where ancestor_key <> customer_key
    group by customer_key, ancestor_key
    union all
    select customer_key, customer_key, 0 from {{ ref('int_customers') }}
),

lineages as (
    select
        pairs.*,
        ancestors.account_key as ancestor_account_key,
        ancestors.planhat_company_id as ancestor_planhat_company_id,
        cycles.customer_key as key_in_cycle
    from pairs
    inner join {{ ref('int_customers') }} as ancestors on pairs.ancestor_key = ancestors.customer_key
    left join (select customer_key from walk where ancestor_key = customer_key) as cycles
        on pairs.ancestor_key = cycles.customer_key
),

ranked as (
    -- A Planhat company that has no account is passed over. A cycle has no top, so its first key stands for one.
    select
        lineages.*,
        row_number() over (
            partition by customer_key
            order by case when ancestor_account_key is null or generations = 0 then 1 else 0 end, generations
        ) as from_below,
        row_number() over (
            partition by customer_key
            order by case when ancestor_account_key is null then 1 else 0 end, key_in_cycle nulls last, generations desc
        ) as from_above
    from lineages
)

select
    customer_key,
    ancestor_key,
    ancestor_planhat_company_id,
    {{ as_type('generations', 'integer') }} as generations,
    from_below = 1 and generations > 0 and ancestor_account_key is not null as is_parent_account,
    from_above = 1 and ancestor_account_key is not null as is_top_account
from ranked
