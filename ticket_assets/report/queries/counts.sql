-- The panels that only count, as one statement. `label` and `place` are whatever each panel counts by.
, chosen_periods as (
    select tickets.*, windows.period_name
    from tickets
    inner join windows on created_at_utc >= windows.since and created_at_utc < windows.until
    where not windows.is_before and windows.period_name <> 'weeks'
),

counted as (
    select
        'themes' as panel, period_name, source_name, theme as label, 0 as place,
        case when is_escalated then 1 when not is_escalated then 0 end as mark
    from chosen_periods
    union all
    select 'bridge', period_name, source_name, account_match_method, 0, 0
    from chosen_periods
    union all
    select 'arrivals', period_name, source_name, '', mod(created_hour + 72, 168), 0
    from chosen_periods
    where created_at_utc > {dawn}
    union all
    select
        'bots', windows.period_name, source_name, handled_by, 0,
        case
            when bot_outcome is null and not is_open then 1
            when replace(replace(lower(bot_outcome), '_', ' '), 'resolution', 'resolved')
                in ('resolved', 'assumed resolved', 'confirmed resolved') then 1
            else 0
        end
    from conversations
    inner join windows on created_at_utc >= windows.since and created_at_utc < windows.until
    where handled_by <> 'human' and not windows.is_before and windows.period_name <> 'weeks'
    union all
    select 'created', 'weeks', source_name, handled_by, floor((created_hour + 72) / 168), 0
    from conversations
    union all
    select 'reasons', 'weeks', source_name, {reasons}, floor((created_hour + 72) / 168), 0
    from tickets
    where is_escalated
    union all
    select 'resolved', 'weeks', source_name, '', floor(({resolved_hour} + 72) / 168), 0
    from tickets
    where resolved_at_utc is not null
    union all
    select
        'ageing', '', source_name, channel,
        case
            when business_minute_aging < 8 * 60 then 0
            when business_minute_aging < 40 * 60 then 1
            when business_minute_aging < 160 * 60 then 2
            when business_minute_aging is not null then 3
            else 4
        end,
        case when is_sla_breached then 1 when not is_sla_breached then 0 end
    from tickets
    where is_open
)

select
    panel, period_name, source_name, label, cast(place as bigint) as place,
    count(*) as ticket_count, count(mark) as known, count(case when mark = 1 then 1 end) as marked
from counted
group by panel, period_name, source_name, label, place
union all
select
    'backlog', '', source_name, '',
    cast(extract(year from backlog_date) * 10000 + extract(month from backlog_date) * 100 as bigint)
    + cast(extract(day from backlog_date) as bigint),
    case when count(ticket_count) = count(*) then cast(sum(ticket_count) as bigint) end, 0, 0
from {fct_backlog_daily}
group by source_name, backlog_date
