{#
    DuckDB replaces a table or view inside a transaction, so dbt's way (build beside it, rename both, drop the old one)
    adds nothing but an eighth of a small run's time.
#}
{% macro duckdb_replace(kind) %}
    {%- set relation = this.incorporate(type=kind) %}
    {%- set existing = load_cached_relation(this) %}
    {{ run_hooks(pre_hooks) }}
    {% call statement('main') %}
        {% if existing and kind == 'table' and this | string in compiled_code and var('unreadable_sources', []) %}
        {#- It carries over some of its own rows; see `with_unreadable_rows`. #}
        {% set beside = make_intermediate_relation(relation) %}
        {{ create_table_as(false, beside, compiled_code) }};
        drop {{ existing.type }} {{ existing }};
        alter table {{ beside }} rename to {{ relation.identifier }}
        {% else %}
        {% if existing %}drop {{ existing.type }} if exists {{ existing }};{% endif %}
        {{ create_table_as(false, relation, compiled_code)
            if kind == 'table' else create_view_as(relation, compiled_code) }}
        {% endif %}
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {%- do adapter.commit() %}
    {%- if kind == 'table' and var('batch', 1) > 1 and target.threads == 1 %}
        {#-
            Only a checkpoint frees the blocks of the last batch's table. Without one, the file would grow to hold two
            batches. It fails while another model writes, and it may rewrite stored rows, which must stay compressed.
        #}
        {%- do run_query('reset disabled_compression_methods; checkpoint') %}
    {%- endif %}
    {%- do return({'relations': [relation]}) %}
{% endmacro %}

{% materialization table, adapter='duckdb' %}
    {%- do return(duckdb_replace('table')) %}
{% endmaterialization %}

{% materialization view, adapter='duckdb' %}
    {%- do return(duckdb_replace('view')) %}
{% endmaterialization %}
