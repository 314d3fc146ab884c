{{ config(materialized='ephemeral') }}

with periods as (
    select * from {{ draft('stored_status_periods') }} as periods
    where {{ in_measure_batch() }}
)

{{ periods_at(
    '(select as_of from ' ~ source('config', 'run') ~ ')', 'periods', 'status_conformed, stops_clock',
    ref('int_batch_schedules')
) }}
