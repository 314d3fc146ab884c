{# Whether a row of `history` has the value that its ticket was created with, which can be stamped a moment later. #}
{% macro hubspot_is_opening(history, tickets) -%}
    {{ history }}.revision_number = 1 and {{ history }}.occurred_at <= {{ add_minutes(tickets ~ '.created_at', 1) }}
{%- endmacro %}
