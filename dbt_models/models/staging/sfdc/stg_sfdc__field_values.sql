with fields as (
    select source_name, field_id, field_type from {{ ref('stg_sfdc__fields') }}
),

namings as (
    {{ sfdc_field_names(ref('base_sfdc__custom_values'), 'fields') }}
),

entries as (
    select
        entries.source_name,
        entries.record_id as ticket_id,
        namings.field_id,
        entries.value_text,
        coalesce(fields.field_type = 'multi_select', false) as is_list
    from {{ ref('base_sfdc__custom_values') }} as entries
    inner join namings on entries.source_name = namings.source_name and entries.field_id = namings.given_id
    left join fields on namings.source_name = fields.source_name and namings.field_id = fields.field_id
),

final as (
    {{ with_choices_split('entries') }}
)

{{ conform('field_values', 'final') }}
