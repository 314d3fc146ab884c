{# Spellings that several warehouses share. #}

{% macro default__prepare_dialect() %}{% endmacro %}

{% macro default__clustered_by(columns) %}{% endmacro %}

{% macro default__delete_rows(relation, condition) %}
    delete from {{ relation }} as kept where {{ condition }}
{% endmacro %}

{% macro default__json_source(expression) %}
    {{ as_type(expression, 'text') }}
{% endmacro %}

{% macro default__string_list(expression, order_by, separator) %}
    string_agg({{ expression }}, '{{ separator }}' order by {{ order_by }})
{% endmacro %}

{% macro default__sorted_array(expression) %}
    array_agg({{ expression }} order by {{ expression }} collate "C")
{% endmacro %}

{% macro default__empty_array() %}
    cast(array[] as {{ var('types')['array'] }})
{% endmacro %}

{% macro default__to_local(instant, zone) %}
    timezone({{ zone }}, timezone('UTC', {{ instant }}))
{% endmacro %}

{% macro default__to_utc(instant) %}
    timezone('UTC', {{ instant }})
{% endmacro %}

{% macro default__json_written(expression) %}
    {{ as_type('to_json(' ~ expression ~ ')', 'text') }}
{% endmacro %}

{% macro default__joined(expressions) %}
    (
    {%- for expression in expressions -%}
        coalesce({{ as_type(expression, 'text') }}, ''){{ " || '|' || " if not loop.last }}
    {%- endfor -%}
    )
{% endmacro %}

{% macro default__row_hash(expressions) %}
    {{ text_hash(joined(expressions)) }}
{% endmacro %}

{% macro default__may_match(expression, patterns) %}true{% endmacro %}
