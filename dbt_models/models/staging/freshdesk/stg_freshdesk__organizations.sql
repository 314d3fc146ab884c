with companies as (
    {{ raw_records('freshdesk', 'companies', {
        'name': 'name',
        'domain_names': 'domains::json',
        'custom_fields': 'custom_fields::json',
    }) }}
),

domains as (
    {{ listed_domains('companies', 'domain_names') }}
),

final as (
    select
        companies.source_name,
        companies.record_id as organization_id,
        companies.name,
        domains.domains,
        {{ freshdesk_account_id('companies') }} as account_external_id
    from companies
    inner join {{ source('config', 'sources') }} as sources on companies.source_name = sources.source_name
    left join domains on companies.source_name = domains.source_name and companies.record_id = domains.record_id
)

{{ conform('organizations', 'final') }}
