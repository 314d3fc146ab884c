{{ config(materialized='table') }}

-- The audit log dates a change of hours exactly, and reaches back before the first sync. Where it does not tell of a
-- change, that is dated by the sync that brought it.
{% set schedule = 'source_name, schedule_id' %}
{% set columns = 'name, time_zone, default_rank, deleted_at, added_at, start_minute, end_minute' %}

with seen as (
    select * from ({{ zendesk_schedule_periods() }}) as periods
    -- A version that was seen during a sync was never in force.
    where coalesce(valid_from < valid_to, true)
),

versions_seen as (
    select distinct
        {{ schedule }}, name, time_zone, default_rank, created_at, deleted_at, added_at, valid_from, valid_to
    from seen
),

logged as (
    select
        versions.source_name, versions.schedule_id, versions.name, versions.time_zone, versions.default_rank,
        versions.deleted_at, versions.added_at,
        {{ zendesk_week_minute('entries.start_time') }} as start_minute,
        {{ zendesk_week_minute('entries.start_time') }} + entries.end_time - entries.start_time as end_minute,
        entries.changed_at,
        versions.created_at,
        -- Of the changes in one second, only the first ended hours that had been in force.
        rank() over (
            partition by entries.source_name, entries.schedule_id, entries.changed_at
            order by length(entries.entry_id), entries.entry_id
        ) as place
    from {{ ref('base_zendesk_fivetran__former_hours') }} as entries
    inner join versions_seen as versions
        on
            entries.source_name = versions.source_name
            and entries.schedule_id = versions.schedule_id
            and coalesce(entries.changed_at > versions.valid_from, true)
            and coalesce(entries.changed_at <= versions.valid_to, true)
),

unlogged as (
    select seen.*
    from seen
    left join logged
        on
            seen.source_name = logged.source_name
            and seen.schedule_id = logged.schedule_id
            and logged.changed_at > seen._loaded_at
            and logged.changed_at <= seen.valid_to
    where seen.valid_to is not null and logged.schedule_id is null
),

ended as (
    select {{ schedule }}, {{ columns }}, changed_at
    from (
        select {{ schedule }}, {{ columns }}, changed_at, created_at from logged
        where place = 1
        union all
        select {{ schedule }}, {{ columns }}, valid_to, created_at from unlogged
    ) as former
    -- The first hours cover all earlier time too, so those that a schedule had while it was being set up are skipped.
    where coalesce(changed_at > {{ add_minutes('created_at', 1440) }}, true)
    union all
    select {{ schedule }}, {{ columns }}, valid_to from seen
    where valid_to is null
),

final as (
    select
        *,
        changed_at as valid_to,
        max(previous_at) over (partition by {{ schedule }}, changed_at) as valid_from
    from (
        select
            ended.*,
            nullif(
                lag(changed_at) over (partition by {{ schedule }} order by changed_at nulls last), changed_at
            ) as previous_at
        from ended
    ) as ordered
    where not ({{ is_unreadable_source('source_name') }})
)

{{ conform('schedules', 'final', has=['added_at']) }}
{{ with_unreadable_rows('zendesk_fivetran', 'schedules') }}
