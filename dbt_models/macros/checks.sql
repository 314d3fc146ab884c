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
    {{ string_list("case when place = 1 then problem || ': ' || " ~ as_type('total', 'text') ~ ' end', 'problem', '; ') }}
        as detail,
    (select {{ string_list('sample_key', 'sample_key', ', ') }} from {{ ranked }} where place <= 5) as sample_keys
from {{ ranked }}
    ) as summary{% endset %}
    {{ check_result(summary) }}
{% endmacro %}


{# Whether a column holds one of some names of our own. Null counts as empty text. #}
{% macro is_among(column, names) -%}
    (coalesce({{ column }}, '') in ('{{ names | join("', '") }}'))
{%- endmacro %}


{# A reason that durations and SLA verdicts share in `vendor_reconciliation`. #}
{% macro schedule_outranks() -%}
    'a configured schedule outranks that of the vendor'
{%- endmacro %}


{#
    For the whole warehouse and for each source: the `total` rows of a relation of tickets, how many are `good` by a
    boolean column, their `share`, and `sample_keys` of the others.
#}
{% macro ticket_shares(relation, is_good) %}
    {%- for source_name in ['null', 'source_name'] %}
{{ 'union all' if not loop.first }}
select
    {{ as_type(source_name, 'text') }} as source_name,
    count(*) as total,
    count(case when is_good then 1 end) as good,
    {{ as_type('count(case when is_good then 1 end)', 'float') }} / nullif(count(*), 0) as share,
    {{ string_list('case when not is_good and place <= 5 then ticket_pk end', 'ticket_pk', ', ') }} as sample_keys
from (
    select
        source_name,
        ticket_pk,
        {{ is_good }} as is_good,
        row_number() over (partition by source_name, {{ is_good }} order by ticket_pk) as place
    from {{ relation }}
) as ranked
{{ 'group by ranked.source_name' if not loop.first }}
    {%- endfor %}
{% endmacro %}
