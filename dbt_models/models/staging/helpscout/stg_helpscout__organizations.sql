with organizations as (
    {{ raw_records('helpscout', 'organizations', {
        'name': 'name',
        'website': 'website',
        'domain_list': 'domains::json',
    }) }}
),

domains as (
    {{ listed_domains('organizations', 'domain_list') }}
),

final as (
    select
        organizations.source_name,
        organizations.record_id as organization_id,
        organizations.name,
        coalesce(domains.domains, organizations.website) as domains
    from organizations
    left join domains on organizations.source_name = domains.source_name and organizations.record_id = domains.record_id
    union all
    select source_name, organization_id, min(trim(organization_name)), null
    from {{ ref('base_helpscout__customers') }}
    where organization_id like 'name%'
    group by source_name, organization_id
)

{{ conform('organizations', 'final', lacks=['account_external_id']) }}
