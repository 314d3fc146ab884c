-- Compares two publications. Each row has six figures for a source and a month, and `kind` says which:
--   kept      as they were last recorded
--   now       in the later publication
--   expected  as they would be if the earlier one's tickets had only gone on to be answered, resolved and so on
--   a cause   how many tickets differ from what was expected, in each measure, for that cause
-- Only the sources in which a finished month's ticket has changed are added up.
with pairs as (
    select
        coalesce(later.source_name, earlier.source_name) as source_name,
        coalesce(later.external_id, earlier.external_id) as external_id,
        coalesce(later.month_number, earlier.month_number) as month_number,
        later.ticket_pk,
        earlier.counted as old_counted,
        earlier.response as old_response,
        earlier.resolution as old_resolution,
        earlier.attained as old_attained,
        earlier.escalated as old_escalated,
        earlier.rating as old_rating,
        later.counted,
        later.response,
        later.resolution,
        later.attained,
        later.escalated,
        later.rating,
        later.first_response_at_utc,
        later.resolved_at_utc,
        later.first_breached_at_utc,
        later.escalated_at_utc,
        earlier.is_open as was_open,
        -- A publication may be newer than its data, so a ticket goes on from its last known update.
        least(earlier.updated_at, {earlier_as_of}) as known_until,
        later.updated_at > earlier.updated_at as is_updated,
        coalesce(not earlier.is_open and later.reopen_count > earlier.reopen_count, false) as has_new_reopen,
        coalesce(not earlier.is_open and (later.is_open or later.resolved_at_utc > earlier.updated_at), false)
            as is_resolution_undone,
        coalesce(later.source_name, earlier.source_name) in ({changed_sources}) as has_new_rules
    from ({retired}) as earlier
    full outer join ({added}) as later
        on earlier.ticket_pk = later.ticket_pk and earlier.month_number = later.month_number
),

reopens as (
    select
        pairs.*,
        (has_new_reopen or is_resolution_undone) and (not has_new_rules or is_updated) as is_reopened
    from pairs
),

-- An `old_` value gives way to the new one where the ticket simply went on.
expectations as (
    select
        reopens.*,
        case
            when old_counted = counted and old_response is null and first_response_at_utc > known_until then response
            else old_response
        end as expected_response,
        case
            when old_counted = counted and old_resolution is null and resolved_at_utc > known_until then resolution
            else old_resolution
        end as expected_resolution,
        case
            when old_counted is null or counted is null or is_reopened or old_attained = 0 or attained is null
                then old_attained
            when first_breached_at_utc > {earlier_as_of} then attained
            when has_new_rules then old_attained
            when was_open or first_breached_at_utc > known_until then attained
            else old_attained
        end as expected_attained,
        case
            when old_counted is null or counted is null or is_reopened or old_escalated = 1 or escalated is null
                then old_escalated
            when escalated_at_utc > {earlier_as_of} then escalated
            when has_new_rules then old_escalated
            when was_open or (escalated = 1 and coalesce(escalated_at_utc > known_until, true)) then escalated
            else old_escalated
        end as expected_escalated,
        -- Ratings are not dated.
        case
            when old_counted = counted and old_rating is null and (is_updated or not {is_upgrade}) then rating
            else old_rating
        end as expected_rating
    from reopens
),

changes as (
    select * from expectations
    where
        month_number < {first_unfinished}
        and (
            coalesce(old_counted, -1) <> coalesce(counted, -1)
            or coalesce(old_response, -1) <> coalesce(response, -1)
            or coalesce(old_resolution, -1) <> coalesce(resolution, -1)
            or coalesce(old_attained, -1) <> coalesce(attained, -1)
            or coalesce(old_escalated, -1) <> coalesce(escalated, -1)
            or coalesce(old_rating, -1) <> coalesce(rating, -1)
        )
),

fates as (
    select
        coalesce(later.source_name, earlier.source_name) as source_name,
        coalesce(later.ticket_id, earlier.ticket_id) as ticket_id,
        earlier.disposition as old_disposition,
        later.disposition,
        later.survivor_pk
    from {retired_states} as earlier
    full outer join {added_states} as later
        on earlier.source_name = later.source_name and earlier.ticket_id = later.ticket_id
),

survivors as (
    select distinct survivor_pk from fates
    where disposition in ('merged', 'migrated') and coalesce(old_disposition, '') <> disposition
),

causes as (
    select
        changes.*,
        case
            when fates.disposition = 'deleted' then 'deleted'
            when fates.disposition in ('merged', 'migrated') then 'merged'
            when fates.disposition = 'excluded' or fates.old_disposition = 'excluded' then 'settings'
            when fates.old_disposition is null and fates.disposition is not null then 'late data'
            when changes.is_reopened then 'reopened'
            when survivors.survivor_pk is not null then 'merged'
            when changes.has_new_rules then '{new_rules_cause}'
            -- A row that has left a connector's table leaves no state behind.
            when fates.old_disposition is not null and fates.disposition is null then 'deleted'
            else 'late data'
        end as cause
    from changes
    left join fates on changes.source_name = fates.source_name and changes.external_id = fates.ticket_id
    left join survivors on changes.ticket_pk = survivors.survivor_pk
),

kinds as (
    select true as is_now
    union all
    select false as is_now
),

counted_tickets as (
    select kinds.is_now, source_name, month_number, counted, response, resolution, attained, escalated, rating
    from ({unchanged}) as same
    cross join kinds
    where {is_summed}
    union all
    select true, source_name, month_number, counted, response, resolution, attained, escalated, rating
    from expectations
    where {is_summed}
    union all
    select
        false, source_name, month_number, old_counted, expected_response, expected_resolution, expected_attained,
        expected_escalated, expected_rating
    from expectations
    where {is_summed}
),

months as (
    select
        is_now,
        source_name,
        month_number,
        count(counted) as tickets,
        avg(middle_response) as response,
        avg(middle_resolution) as resolution,
        case when {rates_sla} then avg(cast(attained as {float})) end as sla_attainment,
        case when {rates_escalation} then avg(cast(escalated as {float})) end as escalation_rate,
        avg(rating) as rating
    from (
        select counted_tickets.*, {middle_response} as middle_response, {middle_resolution} as middle_resolution
        from counted_tickets
    ) as placed
    group by is_now, source_name, month_number
)

select
    case when is_now then 'now' else 'expected' end as kind,
    source_name,
    month_number,
    cast(tickets as {float}) as tickets_created,
    response as first_response,
    resolution,
    sla_attainment,
    escalation_rate,
    rating as csat
from months
union all
select
    cause,
    source_name,
    month_number,
    count(case when coalesce(old_counted, -1) <> coalesce(counted, -1) then 1 end),
    count(case when coalesce(expected_response, -1) <> coalesce(response, -1) then 1 end),
    count(case when coalesce(expected_resolution, -1) <> coalesce(resolution, -1) then 1 end),
    count(case when coalesce(expected_attained, -1) <> coalesce(attained, -1) then 1 end),
    count(case when coalesce(expected_escalated, -1) <> coalesce(escalated, -1) then 1 end),
    count(case when coalesce(expected_rating, -1) <> coalesce(rating, -1) then 1 end)
from causes
group by cause, source_name, month_number
union all
select
    'kept',
    source_name,
    cast(extract(year from ranked.month) * 12 + extract(month from ranked.month) - 1 as bigint),
    tickets_created,
    first_response,
    resolution,
    sla_attainment,
    escalation_rate,
    csat
from (
    select kept.*, row_number() over (partition by source_name, kept.month order by published_at desc) as place
    from {figures} as kept
) as ranked
where place = 1
