{#
    Orders one ticket's rows of `int_events`. Each reader sorts only the few that it needs: numbering them all in
    `int_events` doubles the cost of building it.
#}
{% macro event_order(alias) -%}
    case when {{ alias }}.is_opening then 1 else 2 end,
    {{ alias }}.occurred_at nulls last,
    {{ alias }}.sequence nulls last,
    length({{ alias }}.event_pk),
    {{ alias }}.event_pk
{%- endmacro %}
