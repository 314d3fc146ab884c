{#
    Models in `intermediate/by_ticket` recompute a ticket whole when its `_version` changes, and keep the rest.
    Each compares its own rows with `int_ticket_versions`, so one that missed a run catches up by itself.
#}
{% macro drop_stale_tickets(versions_model='int_ticket_versions') %}
    {%- set versions = ref(versions_model) %}
    {%- set is_stale %}
not exists (
    select 1 from {{ versions }} as versions
    where versions.ticket_pk = kept.ticket_pk and versions._version = kept._version
)
    {%- endset %}
    {%- if is_incremental() %}{{ delete_rows(this, is_stale) }}{% endif %}
{% endmacro %}


{# The tickets that this model must compute. #}
{% macro stale_tickets() %}
    {{- clustered_by(['ticket_pk']) }}
select tickets.*, versions._version
from {{ ref('int_ticket_states') }} as tickets
inner join {{ ref('int_ticket_versions') }} as versions on tickets.ticket_pk = versions.ticket_pk
    {%- if is_incremental() %}
where not exists (select 1 from {{ this }} as kept where kept.ticket_pk = tickets.ticket_pk)
    {%- endif %}
{% endmacro %}
