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
    }) }}) as records
    where not is_deleted
),

domains as (
    {{ listed_domains('companies', 'domain_list') }}
),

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
        companies.renewal_date
    from companies
    inner join suffixed on companies.source_name = suffixed.source_name and companies.record_id = suffixed.record_id
    left join domains on companies.source_name = domains.source_name and companies.record_id = domains.record_id
)

{{ conform('companies', 'final') }}
