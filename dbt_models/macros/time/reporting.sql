{# The day of an instant in the reporting zone, counted from 1970. The query must join `config.reporting`. #}
{% macro local_day(instant) -%}
    {{ floor_div(epoch_seconds(to_local(instant, 'reporting.time_zone')), 86400) }}
{%- endmacro %}


{# The Monday of an instant's week, as a `local_day`. Day 0 was a Thursday. #}
{% macro local_week(instant) -%}
    ({{ floor_div(local_day(instant) ~ ' + 3', 7) }} * 7 - 3)
{%- endmacro %}


{% macro date_of(day) -%}
    {{ as_type(from_epoch_seconds(as_type(day, 'integer') ~ ' * 86400'), 'date') }}
{%- endmacro %}


{#
    A median takes two steps, since not every warehouse has an aggregate for it. Select `median_input` for each row,
    then group by the same partition and take `median_minutes` of that.
#}
{% macro median_input(column, partition) %}
    {%- do return(adapter.dispatch('median_input')(column, partition)) %}
{% endmacro %}


{% macro median_minutes(column) %}
    {%- do return(adapter.dispatch('median_minutes')(column)) %}
{% endmacro %}


{% macro default__median_input(column, partition) %}{{ middle_values(column, partition) }}{% endmacro %}


{% macro default__median_minutes(column) %}{{ mean_minutes(column) }}{% endmacro %}


{#
    Keeps a value only on the middle one or two rows of its partition, so that its `mean_minutes` is the median.
    Tied rows hold the same value, so their order cannot matter.
#}
{% macro middle_values(column, partition) -%}
    case
        when 2 * row_number() over (partition by {{ partition }} order by {{ column }} nulls last)
            - count({{ column }}) over (partition by {{ partition }}) between 0 and 2 then {{ column }}
    end
{%- endmacro %}


{% macro mean_minutes(column) -%}
    {{ minutes('avg(' ~ as_type(column, 'float') ~ ') * 60') }}
{%- endmacro %}


{# The mean, rounded to four places so that the order of floating-point addition cannot change it. #}
{% macro mean_score(column) -%}
    {{ as_type('floor(avg(' ~ column ~ ') * 10000 + 0.500001) / 10000', 'float') }}
{%- endmacro %}


{# How many rows a condition holds for; null where it is known for none. #}
{% macro count_true(condition) -%}
    {{ as_type('sum(case when ' ~ condition ~ ' then 1 when not (' ~ condition ~ ') then 0 end)', 'integer') }}
{%- endmacro %}


{#
    The spans for which a source lacks tickets, because they are before its start_date. `from_at` is null in one that
    has no beginning. Up to a cut-over, a source's tickets come from the one that it replaced.
#}
{% macro unread_spans() -%}
select source_name, from_at, read_from
from (
    select synced.source_name, min(migrations.cutover_at) as from_at, synced.read_from
    from {{ ref('int_synced_sources') }} as synced
    left join {{ source('config', 'migrations') }} as migrations on synced.source_name = migrations.source_name
    group by synced.source_name, synced.read_from
    union all
    select migrations.source_name, {{ as_type('null', 'timestamp') }}, synced.read_from
    from {{ ref('int_synced_sources') }} as synced
    inner join {{ source('config', 'migrations') }} as migrations on synced.source_name = migrations.replaced_name
) as starts
where read_from > coalesce(from_at, {{ from_epoch_seconds('0') }})
{%- endmacro %}


{# The same spans as `local_week`s, from the first to the last that each touches. #}
{% macro partly_read_weeks() -%}
select
    spans.source_name,
    coalesce({{ local_week('spans.from_at') }}, 0) as first_week,
    {{ local_week(add_minutes('spans.read_from', -1)) }} as last_week
from ({{ unread_spans() }}) as spans
cross join {{ source('config', 'reporting') }} as reporting
{%- endmacro %}
