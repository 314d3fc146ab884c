{# The name and type of each custom column. These become SQL, so a row that was edited by hand is refused. #}
{% macro wide_columns(placements) %}
    {%- set safe = 'custom_[a-z0-9_]+ (text|number|boolean|date|timestamp)' %}
    {%- set columns = [] %}
    {%- if execute %}
        {%- for name, kind in rows_of(
            placements, 'select distinct column_name, column_type from ' ~ placements ~ ' where column_type is not null'
        ) %}
            {%- if not modules.re.fullmatch(safe, name ~ ' ' ~ kind) %}
                {%- do exceptions.raise_compiler_error(
                    'A custom column has an unsafe name. Correct it in raw_state.custom_field_names.'
                ) %}
            {%- endif %}
            {%- do columns.append((name, kind)) %}
        {%- endfor %}
    {%- endif %}
    {%- do return(columns | sort) %}
{% endmacro %}


{#
    A custom column's name in the store, which includes its type. A change of type then adds a column, and leaves the
    published one intact until the next publication.
#}
{% macro stored_column(name, kind) %}
    {%- do return(kind[:6] ~ name.removeprefix('custom')) %}
{% endmacro %}


{# The `field_options` of `raw_records` whose `choices` is a JSON array of objects, each with a `value` and a label. #}
{% macro listed_options(relation, label_path) %}
    {#- Given `raw_history`, an option that was removed keeps its last label, for the tickets that hold it. #}
select source_name, field_id, option_value, label
from (
    select
        source_name,
        record_id as field_id,
        option_value,
        label,
        rank() over (partition by source_name, record_id, option_value order by _seq desc) as newest
    from ({{ parse_json('(' ~ json_elements(relation, 'choices', 'choice') ~ ')', 'choice', {
        'option_value': 'value',
        'label': label_path,
    }) }}) as choices
) as ranked
where newest = 1
{% endmacro %}


{#
    The `field_values` of rows whose `value_text`, where `is_list`, holds choices that are parted by semicolons.
    `keys` are the columns that tell one value of a field from another.
#}
{% macro with_choices_split(relation, keys='ticket_id') %}
    {#- Spaces and commas are hidden from the split. #}
    {%- set lists %}(
    select source_name, {{ keys }}, field_id, replace(replace(value_text, ' ', chr(1)), ',', chr(2)) as choices
    from {{ relation }}
    where is_list
    ){% endset %}
select source_name, {{ keys }}, field_id, {{ as_type('null', 'integer') }} as value_index, value_text
from {{ relation }}
where not is_list
union all
select
    source_name,
    {{ keys }},
    field_id,
    row_number() over (
        partition by source_name, {{ keys }}, field_id
        order by {{ dbt.position("';' || choice || ';'", "';' || choices || ';'") }}, choice
    ),
    replace(replace(choice, chr(1), ' '), chr(2), ',')
from ({{ split_rows(lists, 'choices', 'choice') }}) as parts
{% endmacro %}


{#
    Labels and masks the rows of `with_choices_split`, and joins each value's choices again. It gives CTEs, of which the
    last, `gathered`, has source_name, field_id, the `keys`, value_raw and value_text. An empty value has no row.
#}
{% macro published_values(relation, keys) %}
unmasked_fields as (
    select distinct fields.source_name, fields.field_id
    from {{ ref('stg_all__fields') }} as fields
    inner join {{ source('config', 'source_options') }} as listed on fields.source_name = listed.source_name
    where
        listed.option_name = 'unmasked_field'
        and lower(trim(listed.value)) in ('*', lower(fields.field_id), lower(trim(fields.title)))
),

labels as (
    select source_name, field_id, option_value, min(label) as label
    from {{ ref('stg_all__field_options') }}
    group by source_name, field_id, option_value
),

labelled as (
    select
        given.*,
        labels.label,
        labels.option_value is not null as is_choice,
        unmasked_fields.field_id is null as is_masked
    from {{ relation }} as given
    left join labels
        on
            given.source_name = labels.source_name
            and given.field_id = labels.field_id
            and given.value_text = labels.option_value
    left join unmasked_fields
        on given.source_name = unmasked_fields.source_name and given.field_id = unmasked_fields.field_id
    where given.value_text <> '' and given.field_id is not null
),

masked as (
    select
        {{ keys }},
        source_name,
        field_id,
        value_index,
        case
            when is_choice or not is_masked then value_text
            when {{ fails_card_check('value_text') }} then value_text
            else {{ mask('value_text', contacts=false) }}
        end as value_text,
        case when is_masked then {{ mask('label', contacts=false) }} else label end as label
    from labelled
),

gathered as (
    select
        {{ keys }},
        source_name,
        field_id,
        {{ string_list('value_text', 'value_index, value_text', '; ') }} as value_raw,
        {{ string_list('coalesce(label, value_text)', 'value_index, value_text', '; ') }} as value_text
    from masked
    group by {{ keys }}, source_name, field_id
)
{%- endmacro %}


{# A JSON array of texts, written out, as choices that are parted by semicolons. #}
{% macro listed_choices(text) %}
    {%- do return(regex_replace_each(text, [('",\\s*"', "';'"), ('^\\["|"\\]$', "''")])) %}
{% endmacro %}


{# An instant as `field_values` has it, in ISO 8601. #}
{% macro instant_text(instant) -%}
    replace(substring({{ as_type(instant, 'text') }}, 1, 19), ' ', 'T')
{%- endmacro %}
