select * from {{ ref('int_clock_teams') }}
where {{ in_measure_batch() }}
