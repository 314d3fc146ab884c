{% macro duckdb__try_parse(expression, kind) %}
    {%- if kind == 'timestamp' %}
        case when regexp_matches({{ expression }}, '^[12][0-9]{3}-') then
            cast(try(make_timestamp(epoch_us(try_cast({{ expression }} as timestamptz)))) as timestamp)
        end
    {%- elif kind == 'date' %}
        case when regexp_matches({{ expression }}, '^[12][0-9]{3}-')
            then try_cast(left({{ expression }}, 10) as date) end
    {%- elif kind in ('epoch_seconds', 'epoch_millis') %}
        {%- set seconds = 'try_cast(' ~ expression ~ ' as double)' ~ (' / 1000' if kind == 'epoch_millis' else '') %}
        case when {{ seconds }} between 0 and 32503680000 then
            make_timestamp(cast({{ seconds }} * 1000 as bigint) * 1000)
        end
    {%- else %}
        case when regexp_full_match({{ expression }}, '\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?\s*')
        then
            try_cast({{ expression }} as {{ var('types')[kind] }})
        end
    {%- endif %}
{% endmacro %}

{% macro duckdb_paths(specs) -%}
    [{% for spec in specs -%}
        '{{ json_path(spec.path) }}'
        {{- ', ' if not loop.last }}
    {%- endfor %}]
{%- endmacro %}

{# One call with every path parses the document once; a call for each path is ten times slower. #}
{% macro duckdb__parse_json(relation, column, specs) %}
    {%- set scalars = specs | rejectattr('kind', 'eq', 'json') | list %}
    {%- set nested = specs | selectattr('kind', 'eq', 'json') | list %}
select
    * exclude (_scalars, _nested)
    {%- for spec in scalars %},
    {{ try_parse('_scalars[' ~ loop.index ~ ']', spec.kind) }} as {{ spec.name }}
    {%- endfor %}
    {%- for spec in nested %},
    cast(nullif(cast(_nested[{{ loop.index }}] as text), 'null') as json) as {{ spec.name }}
    {%- endfor %}
from (
    select
        *,
        {{ 'json_extract_string(' ~ column ~ ', ' ~ duckdb_paths(scalars) ~ ')' if scalars else 'null' }} as _scalars,
        {{ 'json_extract(' ~ column ~ ', ' ~ duckdb_paths(nested) ~ ')' if nested else 'null' }} as _nested
    from {{ relation }} as documents
) as extracted
{% endmacro %}

{% macro duckdb__json_elements(relation, column, alias, outer) %}
    {%- set elements = 'case when len(_elements) > 0 then _elements else [null] end' if outer else '_elements' %}
select
    * exclude (_elements),
    unnest({{ elements }}) as {{ alias }},
    unnest(range(1, len(_elements) + 1)) as {{ alias }}_index
from (select *, json_extract({{ column }}, '$[*]') as _elements from {{ relation }} as documents) as extracted
{% endmacro %}

{% macro duckdb__json_entries(relation, column, key_alias, value_alias) %}
select
    *,
    unnest(json_keys({{ column }})) as {{ key_alias }},
    unnest(json_extract({{ column }}, '$.*')) as {{ value_alias }}
from {{ relation }} as documents
{% endmacro %}

{% macro duckdb__json_member(expression, key) %}
    json_extract({{ expression }}, '/' || replace(replace({{ key }}, '~', '~0'), '/', '~1'))
{% endmacro %}

{% macro duckdb__json_text(expression) %}
    json_extract_string({{ expression }}, '$')
{% endmacro %}

{% macro duckdb__split_rows(relation, column, alias) %}
select *, unnest(regexp_extract_all({{ column }}, '[^;,\s]+')) as {{ alias }}
from {{ relation }} as lists
{% endmacro %}

{% macro duckdb__regex_replace(expression, pattern, replacement) %}
    regexp_replace({{ expression }}, '{{ pattern.replace("'", "''") }}', {{ replacement }}, 'g')
{% endmacro %}

{% macro duckdb__epoch_seconds(instant) %}
    cast(floor(epoch({{ instant }})) as bigint)
{% endmacro %}

{% macro duckdb__from_epoch_seconds(seconds) %}
    make_timestamp(cast({{ seconds }} as bigint) * 1000000)
{% endmacro %}

{% macro duckdb__joined(expressions) %}
    concat({{ expressions | join(", '|', ") }})
{% endmacro %}

{% macro duckdb__row_hash(expressions) %}
    hash({{ expressions | join(', ') }})
{% endmacro %}

{% macro duckdb__may_match(expression, patterns) %}
    regexp_matches({{ expression }}, '(?:{{ patterns | join(')|(?:') | replace("'", "''") }})')
{% endmacro %}

{# Looking up a zone for each row is slow, and most installations report in UTC. #}
{% macro duckdb__to_local(instant, zone) %}
    (case when {{ zone }} = 'UTC' then {{ instant }}
        else timezone({{ zone }}, make_timestamptz(epoch_us({{ instant }}))) end)
{% endmacro %}

{# DuckDB has an aggregate for the median, which spares sorting every row. #}
{% macro duckdb__median_input(column, partition) %}{{ column }}{% endmacro %}

{% macro duckdb__median_minutes(column) -%}
    {{ minutes('median(' ~ as_type(column, 'float') ~ ') * 60') }}
{%- endmacro %}
