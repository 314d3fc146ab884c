{{ config(materialized='ephemeral') }}

{% set parsed_as = {'number': 'float', 'boolean': 'boolean', 'date': 'date', 'timestamp': 'timestamp'} %}

with fields as (
    select source_name, field_id, min(field_type) as field_type
    from {{ ref('stg_all__fields') }}
    group by source_name, field_id
),

choices as (
    select xref.ticket_pk, given.source_name, given.field_id, given.value_index, given.value_text
    from {{ ref('stg_all__field_values') }} as given
    inner join {{ ref('int_ticket_xref') }} as xref
        on given.source_name = xref.source_name and given.ticket_id = xref.external_id and xref.disposition = 'live'
),

-- Values are parsed after they are masked, so a card in a number field gives no number.
{{ published_values('choices', 'ticket_pk') }},

typed as (
    select
        gathered.*,
        {% for field_type, kind in parsed_as.items() %}
        case when fields.field_type = '{{ field_type }}' then {{ try_parse('gathered.value_raw', kind) }} end
            as value_{{ field_type }},
        {% endfor %}
        fields.field_type
    from gathered
    left join fields on gathered.source_name = fields.source_name and gathered.field_id = fields.field_id
)

select
    *,
    case field_type
        {% for field_type in parsed_as %}
        when '{{ field_type }}' then value_{{ field_type }} is not null
        {% endfor %}
        else true
    end as is_valid
from typed
