{{ config(materialized='ephemeral') }}

-- Of the evidence for one entity, that with the lowest `tier_order` decides.
{% set most_subdomains = 5 %}

with entities as (
    select * from {{ ref('int_account_entities') }}
),

clues as (
    select * from {{ ref('int_customer_clues') }}
),

domains as (
    select
        source_name,
        entity_type,
        source_id,
        {{ domain_of('address') }} as domain
    from ({{ split_rows('entities', 'domains', 'address') }}) as addresses
),

parents as (
    {% for labels in range(most_subdomains + 1) %}
    {{ 'union all' if not loop.first }}
    select distinct
        source_name,
        domain,
        {{ regex_replace('domain', '^([^.]+\\.){' ~ labels ~ '}', "''") }} as parent
    from domains
    {% endfor %}
),

decisions as (
    select * from {{ ref('int_account_decisions') }}
),

-- What the accounts and the stewards say of each domain, or of a parent of it.
claims as (
    select
        parents.source_name,
        parents.domain,
        parents.parent,
        'listed' as claim,
        clues.customer_key,
        {{ as_type('null', 'text') }} as reviewed_by,
        {{ as_type('null', 'timestamp') }} as reviewed_at
    from parents
    inner join clues on clues.kind = 'domain' and parents.parent = clues.clue
    union all
    select
        parents.source_name,
        parents.domain,
        parents.parent,
        decisions.decision,
        decisions.customer_key,
        decisions.reviewed_by,
        decisions.reviewed_at
    from parents
    inner join decisions on parents.source_name = decisions.source_name and parents.parent = decisions.source_id
    where decisions.entity_type = 'domain'
),

-- A linked domain counts as one that the account lists. The longest parent decides, and of two as long, the link.
ranked_claims as (
    select
        *,
        row_number() over (
            partition by source_name, domain, case when claim in ('listed', 'link') then 'account' else claim end
            order by length(parent) desc, case claim when 'link' then 1 else 2 end
        ) as place,
        max(case when claim = 'reject' then length(parent) else 0 end)
            over (partition by source_name, domain, customer_key) as rejected_length
    from claims
),

found as (
    select
        ids.source_name,
        ids.entity_type,
        ids.source_id,
        'external_id' as match_method,
        1 as tier_order,
        clues.customer_key,
        ids.given_id as evidence,
        {{ as_type('null', 'text') }} as reviewed_by,
        {{ as_type('null', 'timestamp') }} as reviewed_at
    from ({{ split_rows('entities', 'account_external_id', 'given_id') }}) as ids
    inner join clues on clues.kind = 'id' and {{ id_key('ids.given_id') }} = clues.clue
    union all
    select
        domains.source_name,
        domains.entity_type,
        domains.source_id,
        case nearest.claim when 'listed' then 'email_domain' when 'link' then 'manual' else 'ignored' end,
        case nearest.claim when 'ignore' then 4 else 2 end,
        nearest.customer_key,
        case nearest.claim when 'listed' then domains.domain else nearest.parent end,
        nearest.reviewed_by,
        nearest.reviewed_at
    from domains
    inner join ranked_claims as nearest
        on domains.source_name = nearest.source_name and domains.domain = nearest.domain and nearest.place = 1
    where
        (nearest.customer_key is not null and length(nearest.parent) > nearest.rejected_length)
        -- An organization may be a customer although it lists an ignored domain, such as a free-mail one.
        or (nearest.claim = 'ignore' and domains.entity_type = 'requester')
)

select found.*
from found
where not exists (
    select 1 from decisions
    where
        decisions.source_name = found.source_name
        and decisions.entity_type = found.entity_type
        and decisions.source_id = found.source_id
        and decisions.customer_key = found.customer_key
        and decisions.decision = 'reject'
)
union all
select
    source_name,
    entity_type,
    source_id,
    case decision when 'link' then 'manual' else 'name_fuzzy' end,
    case decision when 'link' then 0 else 3 end,
    customer_key,
    decision,
    reviewed_by,
    reviewed_at
from decisions
where decision in ('link', 'approve') and entity_type <> 'domain'
