{#
    Reads Fivetran's and Airbyte's tables where they are. A model that does so is a table, never a view: on
    PostgreSQL a view would stop the connector from altering or replacing its own table.

    The var `connected` lists the sources that a connector syncs, each as {name, vendor, connector, database, schema,
    staging, spellings}. One dbt source, such as `fivetran_zendesk`, stands for all of a connector and vendor, and
    gives the lineage. Where each one's tables are, and their columns, is read from config.connector_columns.
#}

{% macro connected(connector, vendor=none) %}
    {%- set sources = var('connected', []) | selectattr('connector', 'eq', connector) | list %}
    {%- do return(sources | selectattr('vendor', 'eq', vendor) | list if vendor else sources) %}
{% endmacro %}


{#
    The rows of config.connector_columns, by source and lower-case table name. They are asked for once in each call of
    dbt, and kept in `graph`, which is all that its models share.
#}
{% macro connector_catalog() %}
    {%- set catalog = source('config', 'connector_columns') %}
    {%- if not execute or catalog.is_cte %}{% do return({}) %}{% endif %}
    {%- if graph.get('connector_catalog', [none])[0] != invocation_id %}
        {%- set tables = {} %}
        {%- for row in rows_of(
            catalog,
            'select schema_name, table_name, column_name, data_type, read_as, source_name from ' ~ catalog
            ~ ' order by read_as'
        ) %}
            {%- set table = tables.setdefault((row[5], row[1].lower()), {'path': [row[0], row[1]], 'columns': {}}) %}
            {%- do table.columns.update({
                row[4]: {'name': row[2], 'sql': 'synced.' ~ adapter.quote(row[2]), 'type': row[3]},
            }) %}
        {%- endfor %}
        {%- do graph.update({'connector_catalog': [invocation_id, tables]}) %}
    {%- endif %}
    {%- do return(graph['connector_catalog'][1]) %}
{% endmacro %}


{# One source's table, as {relation, columns: {lower-case name: {name, sql, type}}}. None if it cannot be read. #}
{% macro connector_table(connection, table) %}
    {%- set declared = source(connection.connector ~ '_' ~ connection.vendor, table) %}
    {%- set found = connector_catalog().get((connection.name, table)) %}
    {%- if not found or connection.name in var('unreadable_sources', []) %}{% do return(none) %}{% endif %}
    {%- set path = [] %}
    {%- for name in [connection.database or declared.database] + found.path if name %}
        {%- do path.append(adapter.quote(name)) %}
    {%- endfor %}
    {%- do return({'relation': path | join('.') ~ ' as synced', 'columns': found.columns}) %}
{% endmacro %}


{% macro is_text_column(column) %}
    {%- do return('[' not in column.type and ('char' in column.type or column.type in ('text', 'string'))) %}
{% endmacro %}


{% macro is_fractional_column(column) %}
    {%- do return('[' not in column.type and column.type.startswith(('double', 'float', 'numeric', 'decimal'))) %}
{% endmacro %}


{# The type of a custom field that only its column describes, from a `data_type` of config.connector_columns. #}
{% macro column_field_type(data_type) -%}
    case
        when {{ data_type }} like '%[%' then 'text'
        when {{ data_type }} like 'bool%' then 'boolean'
        when {{ data_type }} = 'date' then 'date'
        when {{ data_type }} like '%time%' then 'timestamp'
        when {{ data_type }} like '%int%' or left({{ data_type }}, 3) in ('dou', 'flo', 'rea', 'num', 'dec')
            then 'number'
        else 'text'
    end
{%- endmacro %}


{# Redshift cannot cast a boolean to text. #}
{% macro boolean_text(value) %}
    {%- do return('case ' ~ value ~ " when true then 'true' when false then 'false' end") %}
{% endmacro %}


{# A column of `connector_table` as one of the contract's types, whatever type the connector gave it. #}
{% macro connector_value(found, name, kind='text') %}
    {%- set column = found.columns.get(name) %}
    {%- if not column %}
        {%- set value = 'null' %}
    {%- elif is_text_column(column) %}
        {%- set value = try_parse(column.sql, kind) %}
    {%- elif 'with time zone' in column.type %}
        {%- set value = to_utc(column.sql) %}
    {%- elif kind == 'timestamp' and 'int' in column.type %}
        {%- set value = from_epoch_seconds(column.sql) %}
    {%- elif kind == 'text' and column.type in ('bool', 'boolean') %}
        {%- set value = boolean_text(column.sql) %}
    {%- elif kind == 'text' and column.type in ('json', 'super') %}
        {%- set value = json_written(column.sql) %}
    {%- elif kind == 'text' and is_fractional_column(column) %}
        {%- set value = plain_number(column.sql, as_type(column.sql, 'text')) %}
    {%- else %}
        {%- set value = column.sql %}
    {%- endif %}
    {%- do return(as_type(value, kind)) %}
{% endmacro %}


{#
    A Fivetran table's present rows from every source of a vendor, with source_name, is_deleted and _loaded_at.
    `fields` is {alias: 'column::kind'}. A column that Fivetran left out is null, and a table that it left out is empty.
    `superseded` keeps history mode's earlier rows. A call block, given the table and its source, adds columns.
    `ticket` names the column that holds a ticket's id, to keep only the rows of the batch.
    `listed` is (column, stream), to keep only the rows of the records that a copy must build again.
#}
{% macro fivetran_rows(vendor, table, fields, superseded=false, ticket=none, listed=none) %}
    {%- set is_narrowed = listed and reads_changes(vendor ~ '_fivetran') %}
    {%- if ticket %}{% do ref('int_read_batch') %}{% endif %}
    {%- for connection in connected('fivetran', vendor) %}
        {%- set found = connector_table(connection, table) or {'columns': {}} %}
{{ 'union all' if not loop.first }}
select
    {{ as_type("'" ~ connection.name ~ "'", 'text') }} as source_name,
        {%- for alias, spec in fields.items() %}
            {%- set name, _, kind = spec.partition('::') %}
            {%- set value = connector_value(found, name, kind or 'text') %}
    {{ fivetran_redacted(connection, table, found, name, value) }} as {{ alias }},
        {%- endfor %}
    {{ caller(found, connection) ~ ',' if caller }}
    coalesce({{ connector_value(found, '_fivetran_deleted', 'boolean') }}, false) as is_deleted,
    {{ connector_value(found, '_fivetran_synced', 'timestamp') }} as _loaded_at
        {%- if found.relation %}
from {{ found.relation }}
where {{ 'true' if superseded else 'coalesce(' ~ connector_value(found, '_fivetran_active', 'boolean') ~ ', true)' }}
            {%- if ticket %}
    and {{ connector_in_batch(connection, found, ticket) }}
            {%- endif %}
            {%- if is_narrowed %}
    and {{ is_listed(vendor ~ '_fivetran', connection, listed[1], connector_value(found, listed[0])) }}
            {%- endif %}
        {%- else %}
from {{ source('config', 'run') }}
where 1 = 0
        {%- endif %}
    {%- endfor %}
{% endmacro %}


{# A column of `connector_table` as JSON text. One that `is_nested` holds JSON, even if its type is text. #}
{% macro column_json(column, is_nested=false) %}
    {%- if is_nested and is_text_column(column) %}{% do return('nullif(' ~ column.sql ~ ", '')") %}{% endif %}
    {#- Some sources declare every number as fractional, and an id must not gain a ".0". #}
    {%- if is_fractional_column(column) %}{% do return(plain_number(column.sql, json_written(column.sql))) %}{% endif %}
    {%- do return(json_written(column.sql, column.type)) %}
{% endmacro %}


{# An object of some columns of an Airbyte row, in JSON text. #}
{% macro airbyte_columns(found, feed, names) %}
    {%- set members = {} %}
    {%- for name in names if name in found.columns %}
        {%- do members.update({name: [column_json(found.columns[name], is_nested=(name in feed.nested))]}) %}
    {%- endfor %}
    {%- do return(json_object_text(members)) %}
{% endmacro %}


{# An Airbyte row as the API's record, in JSON text. #}
{% macro airbyte_payload(found, feed, named_fields) %}
    {%- set spellings = {} %}
    {%- for name in named_fields + feed.spellings %}{% do spellings.update({name.lower(): name}) %}{% endfor %}
    {%- set members = {} %}
    {%- set unread = ('_airbyte', feed.flattened or '_airbyte') %}
    {%- for name, column in found.columns.items() if not name.startswith(unread) and name == column.name.lower() %}
        {%- set key = spellings.get(name, name if column.name.isupper() else column.name) %}
        {%- do members.update({key: [column_json(column, is_nested=(name in feed.nested))]}) %}
    {%- endfor %}
    {%- do return(json_object_text(members)) %}
{% endmacro %}


{# JSON text from {key: an expression, written as a string; [an expression that is JSON text]; or another such dict}. #}
{% macro json_object_text(members) %}
    {%- set parts = [] %}
    {%- for key, value in members.items() %}
        {%- set text = json_object_text(value) if value is mapping else value[0] if value is not string
            else json_written(as_type(value, 'text')) %}
        {%- do parts.append("'\"" ~ key ~ "\":' || coalesce(" ~ text ~ ", 'null')") %}
    {%- endfor %}
    {#- A function takes at most 100 arguments on PostgreSQL, and a long chain of || is too deep for DuckDB. #}
    {%- set lists = [] %}
    {%- for batch in parts | batch(50) %}{% do lists.append(comma_joined(batch)) %}{% endfor %}
    {%- do return("'{' || " ~ (lists | join(" || ',' || ") or "''") ~ " || '}'") %}
{% endmacro %}


{# Whether a row of a `connector_table` is the batch's. Integer ids are compared as such, so that blocks are skipped. #}
{% macro connector_in_batch(connection, found, name) %}
    {%- set kind = 'integer' if 'int' in found.columns.get(name).type else 'text' %}
    {{- connector_value(found, name, kind) }} in (
        select {{ try_parse('ticket_id', kind) }} from {{ ref('int_read_batch') }}
        where source_name = '{{ connection.name }}'
    )
{% endmacro %}


{# The hour, counted from 1970, in which a connector synced a row. A row with no sync time is in hour 0. #}
{% macro sync_hour(synced_at) -%}
    coalesce({{ floor_div(epoch_seconds(synced_at), 3600) }}, 0)
{%- endmacro %}


{# The rows of a Fivetran table that may be new since the last finished build, however late they were committed. #}
{% macro newly_synced(vendor, table, fields) %}
select present.*
from ({{ fivetran_rows(vendor, table, fields, superseded=true) }}) as present
inner join {{ ref('stg_all__resynced_hours') }} as hours
    on present.source_name = hours.source_name and {{ sync_hour('present._loaded_at') }} = hours.sync_hour
where
    hours.table_name = '{{ table }}'
    {#- The join implies this, but a warehouse can test it before it converts a row's other columns. #}
    and coalesce(present._loaded_at, {{ from_epoch_seconds('0') }}) >= (
        select {{ from_epoch_seconds('min(sync_hour) * 3600') }} from {{ ref('stg_all__resynced_hours') }}
    )
{% endmacro %}
