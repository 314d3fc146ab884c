{{ config(materialized='table') }}

with periods as (
    select
        *,
        min(case when is_deleted then 1 else 0 end) over (partition by source_name, id) = 1 as is_retired,
        max(_loaded_at) over (partition by source_name, id) as last_synced_at
    from ({{ fivetran_rows('zendesk', 'schedule', {
        'id': 'id',
        'name': 'name',
        'time_zone': 'time_zone',
        'created_at': 'created_at::timestamp',
        'start_time': 'start_time::integer',
        'end_time': 'end_time::integer',
    }) }}) as listed
),

schedules as (
    select
        source_name,
        id,
        is_retired as is_deleted,
        max(name) as name,
        max(time_zone) as time_zone,
        min(created_at) as created_at,
        max(last_synced_at) as _loaded_at,
        {{ array_json(
            json_object_text({'start_time': 'start_time', 'end_time': 'end_time'}), 'start_time, end_time'
        ) }} as interval_list
    from periods
    -- Changed hours leave deleted rows behind.
    where not is_deleted or (is_retired and _loaded_at = last_synced_at)
    group by source_name, id, is_retired
),

holidays as (
    {{ fivetran_rows('zendesk', 'schedule_holiday', {
        'id': 'id', 'schedule_id': 'schedule_id', 'name': 'name', 'start_date': 'start_date', 'end_date': 'end_date',
    }) }}
),

records as (
    select
        {{ as_record('schedules', 'id', {
            'name': 'name', 'time_zone': 'time_zone', 'created_at': 'created_at', 'intervals': ['interval_list'],
        }) }}
    from schedules
    union all
    select
        {{ as_record(
            'holidays', "schedule_id || ' ' || coalesce(id, start_date || ' ' || end_date)",
            {'name': 'name', 'start_date': 'start_date', 'end_date': 'end_date'}, 'schedule_id'
        ) }}
    from holidays
)

select
    source_name as source,
    {{ as_type("'zendesk'", 'text') }} as vendor,
    stream,
    id,
    parent_id,
    updated_at as source_updated_at,
    is_deleted,
    false as is_gone,
    payload,
    _loaded_at
from records
