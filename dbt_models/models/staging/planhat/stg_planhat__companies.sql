with companies as (
    select *
    from ({{ raw_records('planhat', 'companies', {
        'name': 'name',
        'crm_id': 'sourceId',
        'tenant_id': 'externalId',
        'domain_list': 'domains::json',
        'web': 'web',
        'annual': 'arr::float',
        'monthly': 'mrr::float',
        'renewal_date': 'renewalDate::date',
        'days_to_renewal': 'renewalDaysFromNow::integer',
        'org_path': 'orgPath',
        'owner_id': 'owner',
        'custom_values': 'custom::json',
    }) }}) as records
    where not is_deleted
),

owners as (
    {{ raw_records('planhat', 'users', {'first_name': 'firstName', 'last_name': 'lastName', 'email': 'email'}) }}
),

tiered as (
    select companies.source_name, companies.record_id, companies.custom_values, chosen.value as tier_field
    from companies
    inner join {{ source('config', 'source_options') }} as chosen
        on companies.source_name = chosen.source_name and chosen.option_name = 'tier_field'
),

tiers as (
    select source_name, record_id, min({{ json_text('field_value') }}) as tier
    from ({{ json_entries('tiered', 'custom_values', 'field_name', 'field_value') }}) as entries
    -- Fivetran keeps only the letters and digits of a field's name.
    where field_name = tier_field or {{ name_letters('field_name') }} = nullif({{ name_letters('tier_field') }}, '')
    group by source_name, record_id
),

domains as (
    {{ listed_domains('companies', 'domain_list') }}
),

{% if connected('airbyte', 'planhat') %}
-- Airbyte's companies have only the days to their renewal. The licence that is as many days from its own has the date.
licenses as (
    select source as source_name, {{ json_document('payload') }} as payload from {{ ref('base_airbyte__records') }}
    where vendor = 'planhat' and stream = 'licenses' and not is_deleted
),

renewals as (
    select source_name, company_id, days_to_renewal, min(renewal_date) as renewal_date
    from ({{ parse_json('licenses', 'payload', {
        'company_id': 'companyId',
        'days_to_renewal': 'renewalDaysFromNow::integer',
        'renewal_date': 'renewalDate::date',
    }) }}) as parsed
    group by source_name, company_id, days_to_renewal
    having min(renewal_date) = max(renewal_date)
),
{% else %}
renewals as (
    {{ no_rows({'source_name': 'text', 'company_id': 'text', 'days_to_renewal': 'integer', 'renewal_date': 'date'}) }}
),
{% endif %}

ids as (
    select
        source_name,
        record_id,
        -- sourceId may be a HubSpot or Pipedrive id, which could equal an unrelated id in a help desk.
        case when trim(crm_id) like '001%' and length(trim(crm_id)) in (15, 18) then trim(crm_id) end as salesforce_id,
        -- Ids are split at separators, and a piece of one could match another company's.
        case when {{ regex_replace('trim(tenant_id)', '[;,]|\\s', "''") }} = trim(tenant_id) then trim(tenant_id) end
            as tenant_id
    from companies
),

suffixed as (
    -- The three characters that lengthen a Salesforce id record which of the first fifteen are capitals.
    select
        *,
        case when length(salesforce_id) = 15 then
            {% for start in [1, 6, 11] %}
            {{ '||' if not loop.first }} substring('ABCDEFGHIJKLMNOPQRSTUVWXYZ012345', 1
                {% for place in range(5) %}
                + case when ascii(substring(salesforce_id, {{ start + place }}, 1)) between 65 and 90
                    then {{ 2 ** place }} else 0 end
                {% endfor %}, 1)
            {% endfor %}
            else ''
        end as suffix
    from ids
),

final as (
    select
        companies.source_name,
        companies.record_id as company_id,
        companies.name,
        coalesce(nullif(domains.domains, ''), companies.web) as domains,
        coalesce(suffixed.tenant_id, '') || ';' || coalesce(suffixed.salesforce_id || suffixed.suffix, '')
            as external_id,
        coalesce(companies.annual, companies.monthly * 12) as arr,
        coalesce(companies.renewal_date, renewals.renewal_date) as renewal_date,
        -- The path lists ids of 24 characters from the top of the group down. The last but its own is its parent's.
        nullif(right(
            {{ regex_replace("replace(companies.org_path, companies.record_id, '')", '[^0-9a-f]', "''") }}, 24
        ), '') as parent_id,
        nullif(trim(coalesce(owners.first_name, '') || ' ' || coalesce(owners.last_name, '')), '') as owner,
        lower(owners.email) as owner_email,
        tiers.tier
    from companies
    left join owners on companies.source_name = owners.source_name and companies.owner_id = owners.record_id
    left join tiers on companies.source_name = tiers.source_name and companies.record_id = tiers.record_id
    inner join suffixed on companies.source_name = suffixed.source_name and companies.record_id = suffixed.record_id
    left join domains on companies.source_name = domains.source_name and companies.record_id = domains.record_id
    left join renewals
        on
            companies.source_name = renewals.source_name
            and companies.record_id = renewals.company_id
            and companies.days_to_renewal = renewals.days_to_renewal
)

{{ conform('companies', 'final') }}
