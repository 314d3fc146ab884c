with organizations as (
    {{ raw_records('zendesk', 'organizations', {
        'name': 'name',
        'external_id': 'external_id',
        'domain_names': 'domain_names::json',
        'custom_fields': 'organization_fields::json',
    }) }}
),

final as (
    {{ listed_organizations('organizations') }}
)

{{ conform('organizations', 'final') }}
