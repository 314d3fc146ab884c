with organizations as (
    {{ raw_records('zendesk', 'organizations', {
        'name': 'name',
        'external_id': 'external_id',
        'domain_names': 'domain_names::json',
        'custom_fields': 'organization_fields::json',
    }) }}
),

domains as (
    {{ listed_domains('organizations', 'domain_names') }}
),

final as (
    select
        organizations.source_name,
        organizations.record_id as organization_id,
        organizations.name,
        domains.domains,
        coalesce(organizations.external_id, '') || ';'
        || coalesce({{ json_text(json_member('organizations.custom_fields', 'sources.account_id_field')) }}, '')
            as account_external_id
    from organizations
    inner join {{ source('config', 'sources') }} as sources on organizations.source_name = sources.source_name
    left join domains on organizations.source_name = domains.source_name and organizations.record_id = domains.record_id
)

{{ conform('organizations', 'final') }}
