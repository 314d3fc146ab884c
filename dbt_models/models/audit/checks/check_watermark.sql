-- Checks, in one row, that each stream has a watermark that has not moved back, and that no source is stale.
with retired as (
    select source_name from {{ source('config', 'source_options') }}
    where option_name = 'retired' and value = 'true'
),

marks as (
    select * from {{ ref('watermarks') }}
    where source_name not in (select source_name from retired)
),

problems as (
    select
        case when highest_watermark is null then 'a stream has no watermark' else 'a watermark moved back' end
            as problem,
        source_name || ' ' || stream as sample_key
    from marks
    where coalesce(watermark < highest_watermark, true)
    union all
    select 'the last sync skipped a stream that it used to read', source_name || ' ' || stream
    from marks
    where was_skipped and watermark is not null
    union all
    -- The age is in the sample, since an alert is sent again whenever the problem's words change.
    {% set age = seconds_between('synced.synced_at', 'run.started_at') %}
    {% set hours = as_type('floor(' ~ age ~ ' / 3600)', 'integer') %}
    {% set limit = regex_replace(as_type(check_setting('threshold'), 'text'), '[.]0$', "''") %}
    select
        'a source was not read for over ' || {{ limit }} || ' hours',
        synced.source_name || ' (' || {{ as_type(hours, 'text') }} || ' hours)'
    from {{ ref('int_synced_sources') }} as synced
    cross join {{ source('config', 'run') }} as run
    where
        synced.connector <> 'import'
        and synced.source_name not in (select source_name from retired)
        and {{ age }} > {{ check_setting('threshold') }} * 3600
)

{{ check_no_problems('problems') }}
