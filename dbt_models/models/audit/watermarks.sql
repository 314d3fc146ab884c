with syncs as (
    select
        syncs.source as source_name,
        {{ json_document('syncs.state') }} as state,
        row_number() over (partition by syncs.source order by syncs.step desc) as place
    from {{ source('raw_state', 'syncs') }} as syncs
    inner join {{ source('config', 'sources') }} as sources
        on syncs.source = sources.source_name and syncs.vendor = sources.vendor
    where syncs.status = 'completed'
),

states as (
    {{ parse_json('syncs', 'state', {'cursors': 'cursors::json'}) }}
),

cursors as (
    {{ json_entries('states', 'cursors', 'stream', 'entry') }}
),

marks as (
    select
        source_name,
        stream,
        max(case when place = 1 then watermark end) as watermark,
        max(watermark) as highest_watermark,
        count(case when place = 1 then unfinished_from end) > 0 as was_skipped
    from ({{ parse_json('cursors', 'entry', {
        'watermark': 'watermark::timestamp',
        'unfinished_from': 'pass.start',
    }) }}) as parsed
    group by source_name, stream
)

select
    streams.source_name,
    streams.stream,
    marks.watermark,
    marks.highest_watermark,
    marks.was_skipped,
    synced.synced_at
from {{ source('config', 'incremental_streams') }} as streams
inner join {{ ref('int_synced_sources') }} as synced
    on streams.source_name = synced.source_name and synced.connector = 'api'
left join marks on streams.source_name = marks.source_name and streams.stream = marks.stream
union all
select
    tracked.source_name,
    tracked.table_name,
    tracked.watermark,
    tracked.highest_watermark,
    false,
    synced.synced_at
from {{ source('config', 'connector_tables') }} as tracked
inner join {{ ref('int_synced_sources') }} as synced on tracked.source_name = synced.source_name
where tracked.is_required
