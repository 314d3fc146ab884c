{# An 18-character Salesforce id means the same in any letter case; a 15-character one does not. #}
{% macro id_key(id) -%}
    (case when length(trim({{ id }})) = 18 then lower(trim({{ id }})) else trim({{ id }}) end)
{%- endmacro %}


{% macro match_confidence(method) -%}
    {{ as_type(
        'case ' ~ method ~ " when 'external_id' then 1.0 when 'email_domain' then 0.8 when 'name_fuzzy' then 0.6"
        ~ " when 'manual' then 0.5 else 0.0 end",
        'float'
    ) }}
{%- endmacro %}


{# What may give a ticket its account, best first: each kind of entity, with the ticket's id for it. #}
{% macro account_entities(tickets) %}
    {%- do return([
        ('ticket', tickets ~ '.ticket_id'),
        ('organization', tickets ~ '.organization_id'),
        ('requester', 'coalesce(' ~ tickets ~ '.requester_id, ' ~ tickets ~ '.requester_email)'),
    ]) %}
{% endmacro %}


{#
    The customers of the tickets that a query lists. The best tier wins. Within a tier: the ticket's own evidence, then
    its organization's, then its requester's, and then the same of the ticket that it was imported from. With no
    customer, the first of those that is ignored or conflicting says whether the ticket is ignored or has no row.
#}
{% macro ticket_accounts(ticket_pks) %}
with tickets as (
    select
        coalesce(heir_pk, members.ticket_pk) as ticket_pk,
        coalesce(moves_ago, 0) as moves_ago,
        source_name,
        ticket_id,
        organization_id,
        requester_id,
        requester_email
    from {{ draft('stored_ticket_states') }} as members
    where coalesce(heir_pk, members.ticket_pk) in ({{ ticket_pks }})
),

candidates as (
    {% for entity_type, source_id in account_entities('tickets') %}
    {{ 'union all' if not loop.first }}
    select
        tickets.ticket_pk,
        {{ loop.index }} + 3 * tickets.moves_ago as entity_order,
        xref.*
    from tickets
    inner join {{ draft('stored_account_xref') }} as xref
        on
            tickets.source_name = xref.source_name
            and xref.entity_type = '{{ entity_type }}'
            and {{ source_id }} = xref.source_id
    where
        (xref.match_method <> 'unresolved' or xref.is_conflicting)
        {% if entity_type == 'requester' %}
        -- An account that was rejected for the organization does not come back through its people's addresses,
        -- which are tier 2.
        and not exists (
            select 1 from {{ draft('stored_account_decisions') }} as decisions
            where
                decisions.source_name = tickets.source_name
                and decisions.entity_type = 'organization'
                and decisions.source_id = tickets.organization_id
                and decisions.customer_key = case when xref.tier_order = 2 then xref.customer_key end
                and decisions.decision = 'reject'
        )
        {% endif %}
    {% endfor %}
),

ranked as (
    select
        *,
        row_number() over (
            partition by ticket_pk
            order by case when customer_key is not null then tier_order end nulls last, entity_order
        ) as place
    from candidates
)

select ticket_pk, customer_key, account_key, planhat_company_id, match_method, confidence, entity_type, source_id, evidence
from ranked
where place = 1 and match_method <> 'unresolved'
{% endmacro %}


{# The `customer_key` of a stored ticket. Null if it has no account or company. #}
{% macro customer_of(ticket) -%}
    coalesce({{ ticket }}.account_pk, 'planhat:' || {{ ticket }}.planhat_company_id)
{%- endmacro %}


{# Each id, in lower case, by which a setting may name a customer: its own, and those of the accounts above it. #}
{% macro customer_ids() %}
    {%- for column in ['ancestor_key', 'ancestor_planhat_company_id'] %}
{{ 'union all' if not loop.first }}
select customer_key, lower(trim({{ column }})) as account_id, generations
from {{ draft('stored_account_ancestors') }} as ancestors
    {%- endfor %}
{% endmacro %}
