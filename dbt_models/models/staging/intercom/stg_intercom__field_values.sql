{% set instant = try_parse('texts.value_text', 'epoch_seconds') %}

with attribute_values as (
    select * from {{ ref('base_intercom__values') }}
),

texts as (
    select
        source_name,
        thread_id,
        name,
        choice_index,
        -- A file is known by its name.
        coalesce(
            {{ json_text(json_member('choice', "'name'")) }},
            {{ json_text('choice') }},
            {{ json_text('attribute_value') }}
        ) as value_text
    from ({{ json_elements('attribute_values', 'attribute_value', 'choice', outer=true) }}) as elements
),

final as (
    select
        texts.source_name,
        texts.thread_id as ticket_id,
        texts.name as field_id,
        texts.choice_index as value_index,
        coalesce(
            case when fields.field_type = 'timestamp' then {{ instant_text(instant) }} end,
            texts.value_text
        ) as value_text
    from texts
    inner join {{ ref('stg_intercom__fields') }} as fields
        on texts.source_name = fields.source_name and texts.name = fields.field_id
)

{{ conform('field_values', 'final') }}
