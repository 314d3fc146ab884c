{{ config(materialized='ephemeral') }}

with tiers as (
    select
        source_name,
        entity_type,
        source_id,
        min(match_method) as match_method,
        tier_order,
        coalesce(min(customer_key) <> max(customer_key), false) as is_conflicting,
        min(customer_key) as customer_key,
        {{ string_list('evidence', 'evidence', ', ') }} as evidence,
        max(reviewed_by) as reviewed_by,
        max(reviewed_at) as reviewed_at,
        row_number() over (partition by source_name, entity_type, source_id order by tier_order) as place
    from {{ ref('int_account_evidence') }}
    group by source_name, entity_type, source_id, tier_order
),

matched as (
    select
        entities.source_name,
        entities.entity_type,
        entities.source_id,
        entities.name,
        customers.customer_key,
        customers.account_key,
        customers.planhat_company_id,
        case
            when customers.customer_key is not null then tiers.match_method
            when ignores.decision is not null or tiers.match_method = 'ignored' then 'ignored'
            else 'unresolved'
        end as match_method,
        tiers.tier_order,
        case when ignores.decision is null then tiers.evidence end as evidence,
        {% for column in ['reviewed_by', 'reviewed_at'] %}
        case when ignores.decision is null then tiers.{{ column }} else ignores.{{ column }} end as {{ column }},
        {% endfor %}
        entities.domains,
        entities.is_left_out,
        coalesce(tiers.is_conflicting, false) as is_conflicting
    from {{ ref('int_account_entities') }} as entities
    left join tiers
        on
            entities.source_name = tiers.source_name
            and entities.entity_type = tiers.entity_type
            and entities.source_id = tiers.source_id
            and tiers.place = 1
    left join {{ ref('int_customers') }} as customers
        on tiers.customer_key = customers.customer_key and not tiers.is_conflicting
    -- Ignoring the entity itself also settles a conflict, which ignoring its domain does not.
    left join {{ ref('int_account_decisions') }} as ignores
        on
            entities.source_name = ignores.source_name
            and entities.entity_type = ignores.entity_type
            and entities.source_id = ignores.source_id
            and ignores.decision = 'ignore'
            and customers.customer_key is null
)

select
    *,
    {{ match_confidence('match_method') }} as confidence
from matched
