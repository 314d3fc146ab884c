{# Zendesk's schedules and holidays, which Fivetran's tables give in the API's shape too. #}

{# A row for each weekly period of each version of a schedule, with its `_loaded_at` and `created_at`. #}
{% macro zendesk_schedule_periods() %}
with records as (
    {{ raw_history('zendesk', 'schedules', {
        'name': 'name',
        'rails_zone': 'time_zone',
        'created_at': 'created_at::timestamp',
        'intervals': 'intervals::json',
    }) }}
),

schedules as (
    select
        *,
        -- The API marks no default; Zendesk's is the first schedule that was made.
        dense_rank() over (partition by source_name order by created_at, length(record_id), record_id) as default_rank
    from ({{ with_added_at('records', 'created_at') }}) as dated
),

intervals as (
    {{ parse_json('(' ~ json_elements('schedules', 'intervals', 'period') ~ ')', 'period', {
        'start_time': 'start_time::integer',
        'end_time': 'end_time::integer',
    }) }}
)

select
    intervals.source_name,
    intervals.record_id as schedule_id,
    intervals.name,
    coalesce(zones.iana_name, intervals.rails_zone) as time_zone,
    intervals.default_rank,
    intervals.valid_from,
    intervals.valid_to,
    intervals.deleted_at,
    intervals.added_at,
    intervals.created_at,
    intervals._loaded_at,
    {{ zendesk_week_minute('intervals.start_time') }} as start_minute,
    {{ zendesk_week_minute('intervals.start_time') }} + intervals.end_time - intervals.start_time as end_minute
from intervals
left join {{ ref('rails_time_zones') }} as zones on intervals.rails_zone = zones.rails_name
where intervals.start_time is not null and intervals.end_time is not null
{% endmacro %}


{% macro zendesk_holidays() %}
with records as (
    {{ raw_history('zendesk', 'holidays', {
        'name': 'name',
        'start_date': 'start_date::date',
        'end_date': 'end_date::date',
    }) }}
),

final as (
    select
        source_name,
        parent_id as schedule_id,
        name,
        start_date as starts_at,
        {{ add_minutes(as_type('end_date', 'timestamp'), 1440) }} as ends_at,
        coalesce(valid_from, added_at) as valid_from,
        coalesce(valid_to, deleted_at) as valid_to
    from ({{ with_added_at('records') }}) as dated
)

{{ conform('holidays', 'final', lacks=['is_open']) }}
{% endmacro %}
