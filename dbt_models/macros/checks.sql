{#
    Ends a model in `audit/checks`. The relation has a row for the whole warehouse (source_name is null) and may have
    one for each source, with: status (passed, failed or skipped), severity (error or warn), value, threshold, detail
    and sample_keys.
#}
{% macro check_result(relation) %}
select
    {{ as_type("'" ~ model.name.removeprefix('check_') ~ "'", 'text') }} as check_name,
    {%- for name, kind in [
        ('source_name', 'text'), ('status', 'text'), ('severity', 'text'), ('value', 'float'), ('threshold', 'float'),
        ('detail', 'text'), ('sample_keys', 'text'),
    ] %}
    {{ as_type(name, kind) }} as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
from {{ relation }}
{% endmacro %}


{# This check's `severity` or `threshold`, from the settings. #}
{% macro check_setting(column) -%}
    (
        select max({{ column }}) from {{ source('config', 'checks') }}
        where check_name = '{{ model.name.removeprefix("check_") }}'
    )
{%- endmacro %}


{# Ends a check that fails on any row of a relation of (problem, sample_key). #}
{% macro check_no_problems(relation) %}
    {%- set ranked %}(
    select
        problem,
        sample_key,
        row_number() over (partition by problem order by sample_key) as place,
        count(*) over (partition by problem) as total
    from {{ relation }}
    ) as ranked{% endset %}
    {#- The samples have a select of their own, since Redshift allows only one order of aggregation in each. #}
    {%- set summary %}(
select
    {{ as_type('null', 'text') }} as source_name,
    case when count(*) = 0 then 'passed' else 'failed' end as status,
    {{ check_setting('severity') }} as severity,
    count(*) as value,
    0 as threshold,
    {{ string_list(
        "case when place = 1 then problem || ': ' || " ~ as_type('total', 'text') ~ ' end', 'problem', '; '
    ) }} as detail,
    (select {{ string_list('sample_key', 'sample_key', ', ') }} from {{ ranked }} where place <= 5) as sample_keys
from {{ ranked }}
    ) as summary{% endset %}
    {{ check_result(summary) }}
{% endmacro %}


{# Whether a column holds one of some names of our own. Null counts as empty text. #}
{% macro is_among(column, names) -%}
    (coalesce({{ column }}, '') in ('{{ names | join("', '") }}'))
{%- endmacro %}


{# The reason that `vendor_reconciliation` gives when a schedule from the settings explains a difference. #}
{% macro schedule_override_reason() -%}
    'a configured schedule outranks that of the vendor'
{%- endmacro %}


{#
    For the whole warehouse and for each source: the `total` rows of a relation of tickets, how many are `good` by a
    boolean column, their `share`, and `sample_keys` of the others. Rows that meet `is_aside` count only in `aside`.
#}
{% macro ticket_shares(relation, is_good, is_aside='false') %}
    {%- set counts %}(
    select
        source_name,
        count(case when not {{ is_aside }} then 1 end) as total,
        count(case when {{ is_good }} and not {{ is_aside }} then 1 end) as good,
        count(case when {{ is_aside }} then 1 end) as aside
    from {{ relation }}
    group by source_name
    ){% endset %}
    {%- set samples %}(
    select source_name, ticket_pk
    from (
        select source_name, ticket_pk, row_number() over (partition by source_name order by ticket_pk) as place
        from {{ relation }}
        where not {{ is_good }} and not {{ is_aside }}
    ) as ranked
    where place <= 5
    ){% endset %}
select *, {{ as_type('good', 'float') }} / nullif(total, 0) as share
from (
    select
        {{ as_type('null', 'text') }} as source_name,
        {{ as_type('coalesce(sum(total), 0)', 'integer') }} as total,
        {{ as_type('coalesce(sum(good), 0)', 'integer') }} as good,
        {{ as_type('coalesce(sum(aside), 0)', 'integer') }} as aside,
        (select {{ string_list('ticket_pk', 'ticket_pk', ', ') }} from {{ samples }} as samples) as sample_keys
    from {{ counts }} as counts
    union all
    select counts.source_name, counts.total, counts.good, counts.aside, listed.sample_keys
    from {{ counts }} as counts
    left join (
        select source_name, {{ string_list('ticket_pk', 'ticket_pk', ', ') }} as sample_keys
        from {{ samples }} as samples
        group by source_name
    ) as listed on counts.source_name = listed.source_name
) as totals
{% endmacro %}
