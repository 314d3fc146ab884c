{{ config(materialized='ephemeral') }}

-- Deleted, internal and excluded tickets are not counted.
with tickets as (
    select
        states.*,
        not states.is_deleted and not states.is_internal and xref.origin_pk is null as is_counted
    from {{ ref('int_ticket_states') }} as states
    left join {{ ref('int_ticket_xref') }} as xref
        on states.ticket_pk = xref.origin_pk and xref.disposition = 'excluded'
),

uses as (
    select
        {{ joined(['source_name', "'status'", 'status_raw', 'map_scope', 'status_alias', 'status_category']) }}
            as value_key,
        ticket_pk
    from tickets
    {% for kind in ['priority', 'channel', 'type'] %}
    union all
    select {{ joined(['source_name', "'" ~ kind ~ "'", kind ~ '_raw', 'null', 'null', 'null']) }}, ticket_pk
    from tickets
    {% endfor %}
    {% for side in ['from', 'to'] %}
    union all
    select {{ side }}_unmapped_key, ticket_pk from {{ ref('int_events') }}
    where {{ side }}_unmapped_key is not null
    {% endfor %}
    union all
    select {{ joined(['source_name', "'sla_metric'", 'metric_raw', 'null', 'null', 'null']) }}, ticket_pk
    from {{ ref('int_clock_terms') }}
    where metric = 'other'
)

select distinct
    uses.ticket_pk,
    tickets.is_counted,
    mapped.source_name,
    mapped.kind,
    mapped.raw_value,
    mapped.alias,
    mapped.scope,
    mapped.conformed
from uses
inner join {{ ref('int_mapped_values') }} as mapped on uses.value_key = mapped.value_key
inner join tickets on uses.ticket_pk = tickets.ticket_pk
where not mapped.is_mapped
