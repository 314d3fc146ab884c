with organizations as (
    {{ raw_records('front', 'accounts', {
        'name': 'name',
        'external_id': 'external_id',
        'domain_names': 'domains::json',
        'custom_fields': 'custom_fields::json',
    }) }}
),

final as (
    {{ listed_organizations('organizations') }}
)

{{ conform('organizations', 'final') }}
