{{ config(materialized='ephemeral') }}

{% set instant = 'coalesce(clocks.breached_at_utc, clocks.stopped_at_utc)' %}

with stays as (
    select * from {{ draft('stored_stays') }} as stays
    where {{ in_measure_batch() }}
)

select
    clocks.*,
    {{ team_at('stays', instant) }} as team_pk
from {{ ref('int_ticket_sla') }} as clocks
{{ join_stay('stays', 'stays', 'clocks.ticket_pk', instant) }}
