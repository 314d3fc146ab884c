{# Whether a ticket came by one of its source's `internal_channels`. Exports write them as words. #}
{% macro has_internal_channel(source_name, channel) -%}
    coalesce({{ pk(source_name, "replace(lower(" ~ channel ~ "), ' ', '_')") }} in (
        select {{ pk('listed.source_name', "replace(lower(listed.value), ' ', '_')") }}
        from {{ source('config', 'source_options') }} as listed
        where listed.option_name = 'internal_channels'
    ), false)
{%- endmacro %}
