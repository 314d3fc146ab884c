{#
    JSON is SUPER, since text ends at 65,535 bytes. Only a column can be navigated, never an expression.
    A cast from SUPER gives null where it fails, which stands in for try_cast.
#}

{# Stops a build whose session would misread the data. The engine's Python lists the probes, for `doctor` too. #}
{% macro redshift__prepare_dialect() %}
    {%- for probe in (var('probes') if execute else []) %}
        {%- if run_query(probe.sql).rows[0][0] | string | lower not in probe.answers %}
            {%- do exceptions.raise_compiler_error(probe.fault.replace('{user}', target.user)) %}
        {%- endif %}
    {%- endfor %}
{% endmacro %}

{% macro redshift_try_cast(text, type) -%}
    cast(cast({{ as_type(text, 'text') }} as super) as {{ type }})
{%- endmacro %}

{% macro redshift__try_parse(expression, kind) %}
    {%- if kind == 'timestamp' %}
        case when {{ expression }} ~ '^[12][0-9]{3}-'
            then {{ to_utc(redshift_try_cast(expression, 'timestamptz')) }} end
    {%- elif kind == 'date' %}
        case when {{ expression }} ~ '^[12][0-9]{3}-'
            then {{ redshift_try_cast('left(' ~ expression ~ ', 10)', 'date') }} end
    {%- elif kind in ('epoch_seconds', 'epoch_millis') %}
        {%- set seconds = redshift_try_cast(expression, 'float8') ~ (' / 1000' if kind == 'epoch_millis' else '') %}
        case when {{ seconds }} between 0 and 32503680000 then
            timestamp '1970-01-01 00:00:00' + cast(round({{ seconds }} * 1000) as bigint) * interval '1 millisecond'
        end
    {%- else %}
        case when {{ expression }} ~ {{ backslashed(number_pattern()) }} then
            {%- set number = redshift_try_cast('trim(' ~ expression ~ ')', 'float8') %}
            {%- if kind == 'integer' %}
            coalesce(
                {{ redshift_try_cast('trim(' ~ expression ~ ')', 'bigint') }},
                case when abs({{ number }}) < 9e18 then cast(round({{ number }}) as bigint) end
            )
            {%- else %}
            {{ number }}
            {%- endif %}
        end
    {%- endif %}
{% endmacro %}

{% macro redshift__json_document(text) %}
    case when can_json_parse({{ text }}) then json_parse({{ text }}) end
{% endmacro %}

{% macro redshift__parse_json(relation, column, specs) %}
select
    documents.*
    {%- for spec in specs %},
        {%- set value = 'documents.' ~ column ~ json_path(spec.path)[1:] %}
        {%- if spec.kind == 'json' %}
    case when json_typeof({{ value }}) <> 'null' then {{ value }} end as {{ spec.name }}
        {%- else %}
    {{ try_parse(json_text(value), spec.kind) }} as {{ spec.name }}
        {%- endif %}
    {%- endfor %}
from {{ relation }} as documents
{% endmacro %}

{% macro redshift__json_elements(relation, column, alias, outer) %}
select documents.*, _element as {{ alias }}, _place + 1 as {{ alias }}_index
from {{ relation }} as documents
{{- ' left join' if outer else ',' }} documents.{{ column }} as _element at _place{{ ' on true' if outer }}
{% endmacro %}

{% macro redshift__json_entries(relation, column, key_alias, value_alias) %}
select documents.*, {{ as_type('_key', 'text') }} as {{ key_alias }}, _value as {{ value_alias }}
from {{ relation }} as documents, unpivot documents.{{ column }} as _value at _key
{% endmacro %}

{# Navigation needs a constant key. Any other reads the object as text, which fails the build if it is too long. #}
{% macro redshift__json_member(expression, key) %}
    {%- if modules.re.fullmatch("'[\\w.-]+'", key) and modules.re.fullmatch('[\\w."-]+', expression) %}
    {{ expression }}."{{ key[1:-1] }}"
    {%- else %}
    cast(case when {{ key }} is not null then
        nullif(json_extract_path_text(json_serialize({{ expression }}), {{ key }}, true), '')
    end as super)
    {%- endif %}
{% endmacro %}

{# SUPER does not tell a null member from a missing one. This also finds the key in a nested object. #}
{% macro redshift__json_has(expression, key) %}
    strpos({{ json_source(expression) }}, '"{{ key }}":') > 0
{% endmacro %}

{% macro redshift__json_text(expression) %}
    (case json_typeof({{ expression }})
        when 'string' then {{ as_type(expression, 'text') }} else nullif({{ json_source(expression) }}, 'null')
    end)
{% endmacro %}

{# Null, and never a part, where the text would be too long. #}
{% macro redshift__json_source(expression) %}
    (case when json_size({{ expression }}) <= 65535 then json_serialize({{ expression }}) end)
{% endmacro %}

{# Dates and times have no cast to SUPER. #}
{% macro redshift__json_writable(expression, type) %}
    {{ as_type(expression, 'text') if 'time' in type or 'date' in type else expression }}
{% endmacro %}

{% macro redshift__json_written(expression) %}
    json_serialize(cast({{ expression }} as super))
{% endmacro %}

{# The list stays among the columns, since only a column can be unnested. #}
{% macro redshift__split_rows(relation, column, alias) %}
select lists.*, {{ as_type('_part', 'text') }} as {{ alias }}
from (
    select *, split_to_array({{ regex_replace(column, '[;,\\s]+', "','") }}, ',') as _{{ alias }}_parts
    from {{ relation }} as texts
) as lists, lists._{{ alias }}_parts as _part
where {{ as_type('_part', 'text') }} <> ''
{% endmacro %}

{# POSIX mode has no (?i), so this asks for Perl's, in which only \A and \z are sure to ignore line breaks. #}
{% macro redshift__regex_replace(expression, pattern, replacement) %}
    {%- set anchored = modules.re.sub('(?<![\\[\\\\])\\^', '\\\\A', modules.re.sub('(?<!\\\\)\\$', '\\\\z', pattern)) %}
    regexp_replace({{ expression }}, {{ backslashed(anchored) }}, {{ backslashed_groups(replacement) }}, 1, 'p')
{% endmacro %}

{# `extract(epoch ...)` and `dateadd` count in 32 bits, which end in 2038. #}
{% macro redshift__epoch_seconds(instant) %}
    datediff(second, timestamp '1970-01-01 00:00:00', {{ instant }})
{% endmacro %}

{% macro redshift__from_epoch_seconds(seconds) %}
    (timestamp '1970-01-01 00:00:00' + cast({{ seconds }} as bigint) * interval '1 second')
{% endmacro %}

{% macro redshift__to_local(instant, zone) %}
    convert_timezone('UTC', {{ zone }}, {{ instant }})
{% endmacro %}

{#
    A boolean has no cast to text, and `fnv_hash` takes every type but SUPER, which must come as text. Many values are
    hashed in groups, to keep the expression shallow.
#}
{% macro redshift__row_hash(expressions) %}
    {%- if expressions | length > 50 %}
        {%- set groups = [] %}
        {%- for group in expressions | batch(50) %}{% do groups.append(row_hash(group)) %}{% endfor %}
        {%- do return(row_hash(groups)) %}
    {%- endif %}
    farmfingerprint64(
    {%- for value in expressions -%}
        coalesce(cast(fnv_hash({{ value }}) as varchar(20)), ''){{ " || '|' || " if not loop.last }}
    {%- endfor -%}
    )
{% endmacro %}

{% macro redshift__string_list(expression, order_by, separator) %}
    listagg({{ expression }}, '{{ separator }}') within group (order by {{ order_by }})
{% endmacro %}

{# There is no aggregate that makes an array, so the values are joined by a unit separator and split again. #}
{% macro redshift__sorted_array(expression) %}
    split_to_array({{ string_list(expression, expression, '\x1f') }}, '{{ "\x1f" }}')
{% endmacro %}

{% macro redshift__empty_array() %}
    array()
{% endmacro %}

{% macro redshift__comma_joined(expressions) %}
    ({{ expressions | join(" || ',' || ") }})
{% endmacro %}

{% macro redshift__clustered_by(columns) %}
    {%- do config(sort=columns) %}
{% endmacro %}

{% macro redshift__view_grants(relation) %}
select
    privilege_type,
    cast(null as varchar(127)) as column_name,
    case identity_type
        when 'public' then 'public'
        when 'user' then quote_ident(identity_name)
        else identity_type || ' ' || quote_ident(identity_name)
    end as grantee
from svv_relation_privileges
where namespace_name = '{{ relation.schema }}' and relation_name = '{{ relation.identifier }}'
    and privilege_type = 'SELECT'
{% endmacro %}

{# dbt would otherwise take this project's macro for PostgreSQL, whose settings Redshift lacks. #}
{% macro redshift__create_table_as(temporary, relation, sql) %}
{{ dbt.redshift__create_table_as(temporary, relation, sql) }}
{% endmacro %}
