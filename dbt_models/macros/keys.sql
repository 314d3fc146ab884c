{# The key of a ticket, user, team or schedule across sources. Null when the id is. #}
{% macro pk(source_name, id) -%}
    ({{ source_name }} || '_' || {{ id }})
{%- endmacro %}


{# Joins `int_mapped_values` as `alias`, which then has `conformed`. #}
{% macro join_mapped(alias, source_name, kind, raw, scope='null', other_name='null', category='null') -%}
left join {{ ref('int_mapped_values') }} as {{ alias }}
    on {{ alias }}.value_key = {{ joined([source_name, kind, raw, scope, other_name, category]) }}
{%- endmacro %}


{# The users that the settings name as bots. #}
{% macro listed_bots() %}
select distinct source_name, value as user_id
from {{ source('config', 'source_options') }}
where option_name = 'bot_user_ids'
{% endmacro %}
