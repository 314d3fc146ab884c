{# The versions of a connector's settings, which `stored_connector_history` keeps. #}

{# Where tables are read in place, the models that give their schedules and holidays as a copy would. #}
{% macro in_place_settings() %}
    {%- set models = [] %}
    {%- for folder in var('connected', []) | map(attribute='staging') | reject('in', var('vendors')) | unique %}
        {%- do models.append(ref('base_' ~ folder ~ '__settings')) %}
    {%- endfor %}
    {%- do return(models) %}
{% endmacro %}


{# The schema in which each source's tables were last read. #}
{% macro connector_schemas() %}
select distinct source_name, lower(schema_name) as schema_name from {{ source('config', 'connector_columns') }}
{% endmacro %}


{# The versions that were seen in those schemas. Any other may be another account's. #}
{% macro connector_history() -%}
(
    select history.*
    from {{ draft('stored_connector_history') }} as history
    inner join ({{ connector_schemas() }}) as schemas_read
        on history.source = schemas_read.source_name and history.schema_name = schemas_read.schema_name
)
{%- endmacro %}
