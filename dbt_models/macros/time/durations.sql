{# The later, or earlier, of two values; null if the first is. Warehouses disagree on nulls in greatest and least. #}
{% macro not_before(value, floor) -%}
    (case when {{ value }} < {{ floor }} then {{ floor }} else {{ value }} end)
{%- endmacro %}

{% macro not_after(value, ceiling) -%}
    (case when {{ value }} > {{ ceiling }} then {{ ceiling }} else {{ value }} end)
{%- endmacro %}


{# Integer division, rounded down. #}
{% macro floor_div(dividend, divisor) -%}
    {{ as_type('floor((' ~ dividend ~ ') / ' ~ as_type(divisor, 'float') ~ ')', 'integer') }}
{%- endmacro %}


{#
    Seconds as minutes, rounded to the nearest, with halves up. Down to -60 seconds is clock skew and gives 0; anything
    lower, or impossibly long, gives null.
#}
{% macro minutes(seconds) -%}
    (case
        when ({{ seconds }}) between -60 and 0 then 0
        when ({{ seconds }}) between 0 and {{ longest_minutes() * 60 }} then {{ floor_div(seconds ~ ' + 30', 60) }}
    end)
{%- endmacro %}


{% macro seconds_between(earlier, later) -%}
    ({{ epoch_seconds(later) }} - {{ epoch_seconds(earlier) }})
{%- endmacro %}


{# An instant plus a number of minutes. Null if the number is too large to be real. #}
{% macro add_minutes(instant, count) -%}
    (case
        when ({{ count }}) between -{{ longest_minutes() }} and {{ longest_minutes() }}
            then {{ from_epoch_seconds(epoch_seconds(instant) ~ ' + (' ~ count ~ ') * 60') }}
    end)
{%- endmacro %}


{# A time is impossible before 1990, over a day after its record was loaded, or over a minute before its start. #}

{# The instant, or null if it is impossible. `start` is what it must not precede, if anything. #}
{% macro if_possible(instant, loaded_at, start=none) -%}
    (case
        when {{ instant }} >= {{ as_type("'1990-01-01'", 'timestamp') }}
            and coalesce({{ seconds_between(loaded_at, instant) }} <= 86400, true)
            {%- if start %} and not {{ predates(instant, start) }}{% endif %}
            then {{ instant }}
    end)
{%- endmacro %}


{# Stands for a time that is given but cannot be read. It is impossible, so what rests on it is null and is counted. #}
{% macro unreadable_time() -%}
    {{ as_type("'1970-01-01'", 'timestamp') }}
{%- endmacro %}

{% macro is_unreadable(instant) -%}
    coalesce({{ instant }} = {{ unreadable_time() }}, false)
{%- endmacro %}

{% macro if_readable(instant) -%}
    nullif({{ instant }}, {{ unreadable_time() }})
{%- endmacro %}


{# Whether an instant is before a start, by more than the minute that clocks may disagree. #}
{% macro predates(instant, start) -%}
    coalesce({{ seconds_between(instant, start) }} > 60, false)
{%- endmacro %}


{# No duration is longer than the calendar, which runs from 1990 to 2100. A longer one has overflowed somewhere. #}
{% macro longest_minutes() %}
    {%- do return(110 * 366 * 1440) %}
{% endmacro %}


{# The bounds of a span that has no start, or no end. #}
{% macro dawn_of_time() -%}
    {{ as_type("'1000-01-01'", 'timestamp') }}
{%- endmacro %}

{% macro end_of_time() -%}
    {{ as_type("'9000-01-01'", 'timestamp') }}
{%- endmacro %}
