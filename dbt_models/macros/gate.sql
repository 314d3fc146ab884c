{% macro verdict_table() %}
    {% do return(adapter.get_relation(target.database, var('schema_prefix') ~ 'audit', 'verdict')) %}
{% endmacro %}


{# Building any candidate empties the verdict, so a verdict that has rows is never older than what it judged. #}
{% macro withdraw_verdict() %}
    {%- if execute and flags.WHICH in ('build', 'run', 'seed', 'retry') %}
        {%- set candidates = [] %}
        {%- for id in selected_resources %}
            {%- set node = graph.nodes.get(id) %}
            {%- if node and node.resource_type in ('model', 'seed') and 'publish' not in node.tags %}
                {%- do candidates.append(id) %}
            {%- endif %}
        {%- endfor %}
        {%- if candidates and verdict_table() %}{{ delete_rows(verdict_table(), 'true') }}{% endif %}
    {%- endif %}
{% endmacro %}


{# Stops the gate, and every mart however it was selected, unless the current verdict allows publication. #}
{% macro require_verdict() %}
    {%- if execute %}
        {%- if flags.EMPTY or invocation_args_dict.get('sample') %}
            {%- do exceptions.raise_compiler_error('Publication held: --empty and --sample would replace the marts.') %}
        {%- endif %}
        {%- set rows = run_query('select check_name, blocks from ' ~ verdict_table()).rows if verdict_table() else [] %}
        {%- if not rows %}
            {%- do exceptions.raise_compiler_error(
                'Publication held: the candidates have not been checked since they were built. Use `ticket-assets run`.'
            ) %}
        {%- endif %}
        {%- for row in rows if row[1] %}
            {%- do exceptions.raise_compiler_error('Publication held: ' ~ row[0] ~ ' failed. See audit.verdict.') %}
        {%- endfor %}
    {%- endif %}
{% endmacro %}


{# Begins every mart, putting it behind the gate. #}
{% macro behind_gate() -%}
    -- depends_on: {{ ref('gate') }}
{% endmacro %}
