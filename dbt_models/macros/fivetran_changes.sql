{#
    Makes Fivetran staging incremental. A ticket's version is a hash of the sync times of its rows, so a row that is
    added, removed or synced again changes it, however late it arrives.
#}

{#
    The whole of `base_<vendor>_fivetran__versions`. `tables` is {table: [ticket id column, author id column]}; the
    author is optional. `roles` is a relation of source_name, user_id and role, if staging looks authors up in one.
#}
{% macro fivetran_versions(vendor, tables, roles=none) %}
    {{- config(materialized='table') }}
select
    {{ pk('source_name', 'ticket_id') }} as ticket_pk,
    source_name,
    ticket_id,
    {{ row_hash(['sum(row_mark)', 'count(*)']) }} as _version
from (
    {%- for table, columns in tables.items() %}
        {%- set has_roles = roles and columns | length > 1 %}
    {{ 'union all' if not loop.first }}
    select
        present.source_name,
        present.ticket_id,
        {{ row_hash([loop.index, 'present._loaded_at', 'present.is_deleted'] + (['roles.role'] if has_roles else [])) }}
            as row_mark
    from ({{ fivetran_rows(vendor, table, dict(zip(['ticket_id', 'user_id'], columns))) }}) as present
        {%- if has_roles %}
    left join {{ roles }} as roles on present.source_name = roles.source_name and present.user_id = roles.user_id
        {%- endif %}
    {%- endfor %}
) as marked
group by source_name, ticket_id
{% endmacro %}


{# Makes a staging model incremental, and selects the tickets that it must compute. It keeps ticket_pk and _version. #}
{% macro resynced_tickets(vendor) %}
    {%- set versions = 'base_' ~ vendor ~ '_fivetran__versions' %}
    {{- config(
        materialized='incremental',
        incremental_strategy='append',
        pre_hook="{{ drop_stale_tickets('" ~ versions ~ "') }}"
    ) }}
    {{- clustered_by(['ticket_pk']) }}
select tickets.*
from {{ ref(versions) }} as tickets
    {%- if is_incremental() %}
where not exists (select 1 from {{ this }} as kept where kept.ticket_pk = tickets.ticket_pk)
    {%- endif %}
{% endmacro %}
