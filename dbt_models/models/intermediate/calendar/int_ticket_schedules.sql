{% set earliest, latest = dawn_of_time(), end_of_time() %}

with schedules as (
    select distinct
        schedule_pk,
        deleted_at
    from {{ ref('int_schedule_windows') }}
),

candidates as (
    select distinct
        source_name,
        schedule_pk,
        default_rank,
        deleted_at,
        coalesce(valid_from, added_at, {{ earliest }}) as valid_from,
        {{ not_after('coalesce(valid_to, ' ~ latest ~ ')', 'deleted_at') }} as valid_to
    from {{ ref('int_schedule_windows') }}
    where default_rank is not null
),

-- The instants at which a source's default may have changed. One that is merely unmarked stays until another is marked.
turns as (
    select source_name, {{ earliest }} as turned_at, true as may_leave_none from {{ source('config', 'sources') }}
    union distinct
    select source_name, deleted_at, true from candidates
    where deleted_at is not null
    union distinct
    select source_name, valid_from, false from candidates
    union distinct
    select source_name, valid_to, false from candidates
),

contenders as (
    select
        turns.source_name,
        turns.turned_at,
        coalesce(candidates.schedule_pk, '24x7') as schedule_pk,
        row_number() over (
            partition by turns.source_name, turns.turned_at order by candidates.default_rank, candidates.schedule_pk
        ) as place
    from turns
    left join candidates
        on
            turns.source_name = candidates.source_name
            and turns.turned_at >= candidates.valid_from
            and turns.turned_at < candidates.valid_to
    where turns.may_leave_none or candidates.schedule_pk is not null
),

winners as (
    select
        *,
        lag(schedule_pk) over (partition by source_name order by turned_at) as former_pk
    from contenders
    where place = 1
),

defaults as (
    select
        source_name,
        schedule_pk,
        turned_at as valid_from,
        coalesce(lead(turned_at) over (partition by source_name order by turned_at), {{ latest }}) as valid_to
    from winners
    where former_pk is null or former_pk <> schedule_pk
),

changes as (
    select
        coalesce(forerunner_pk, ticket_pk) as ticket_pk,
        occurred_at,
        {{ pk('source_name', 'from_value') }} as from_pk,
        {{ pk('source_name', 'to_value') }} as to_pk,
        row_number() over (
            partition by events.ticket_pk, forerunner_pk order by {{ event_order('events') }}
        ) as place
    from {{ ref('int_events') }} as events
    where event_type = 'schedule_change' and occurred_at is not null
),

tickets as (
    -- An export does not say in which hours its durations were counted. Only a configured schedule replaces those.
    select * from {{ ref('int_ticket_states') }}
    where
        not coalesce(is_exported, false)
        or source_name in (select source_name from {{ source('config', 'sources') }} where schedule_pk is not null)
),

named as (
    select
        tickets.ticket_pk,
        tickets.source_name,
        0 as place,
        {{ earliest }} as valid_from,
        case
            when changes.ticket_pk is null then {{ pk('tickets.source_name', 'tickets.schedule_id') }}
            else changes.from_pk
        end as schedule_pk
    from tickets
    left join changes on tickets.ticket_pk = changes.ticket_pk and changes.place = 1
    union all
    select tickets.ticket_pk, tickets.source_name, changes.place, changes.occurred_at, changes.to_pk
    from changes
    inner join tickets on changes.ticket_pk = tickets.ticket_pk
),

-- A named schedule that was never read has no calendar, and so no business time, unless the source has none at all.
assigned as (
    select
        named.ticket_pk,
        named.source_name,
        coalesce(
            sources.schedule_pk,
            schedules.schedule_pk,
            case when scheduled.source_name is not null then named.schedule_pk end
        ) as schedule_pk,
        sources.schedule_pk is not null as is_configured,
        case when sources.schedule_pk is null then schedules.deleted_at end as deleted_at,
        named.valid_from,
        coalesce(
            lead(named.valid_from) over (partition by named.ticket_pk order by named.valid_from, named.place),
            {{ latest }}
        ) as valid_to
    from named
    inner join {{ source('config', 'sources') }} as sources on named.source_name = sources.source_name
    left join schedules on named.schedule_pk = schedules.schedule_pk
    left join (select distinct source_name from candidates) as scheduled on named.source_name = scheduled.source_name
),

spans as (
    select ticket_pk, schedule_pk, is_configured, valid_from, {{ not_after('valid_to', 'deleted_at') }} as valid_to
    from assigned
    where schedule_pk is not null
    union all
    select
        assigned.ticket_pk,
        defaults.schedule_pk,
        false,
        greatest({{ not_before('assigned.valid_from', 'assigned.deleted_at') }}, defaults.valid_from),
        least(assigned.valid_to, defaults.valid_to)
    from assigned
    inner join defaults on assigned.source_name = defaults.source_name
    where assigned.schedule_pk is null or assigned.deleted_at is not null
)

-- Across a migration, each help desk's schedule is in force for as long as the ticket was there.
select
    coalesce(stints.heir_pk, spans.ticket_pk) as ticket_pk,
    spans.schedule_pk,
    spans.is_configured,
    {{ not_before('spans.valid_from', 'stints.from_at') }} as valid_from,
    {{ not_after('spans.valid_to', 'stints.until_at') }} as valid_to
from spans
left join {{ ref('int_migration_stints') }} as stints on spans.ticket_pk = stints.member_pk
where spans.valid_from < spans.valid_to and (stints.successor_pk is null or stints.until_at is not null)
