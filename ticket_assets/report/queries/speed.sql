-- Percentiles, which cannot be added up, for each scope in each window and week. Every run pays for them, so next
-- response is only by week, and teams have only first response, in the shorter periods.
-- A `cell` is ten times the number of a window or week, plus a measure's place in `_CELLS`. One number is far quicker
-- to group and sort by than several names.
, placed as (
    select *, 10 * case {window_numbers} else cast(floor((created_hour + 72) / 168) as bigint) end as first_cell
    from outcomes
),

spans as (
    select
        first_cell as cell, source_name as part,
        first_response_minutes_calendar as on_calendar, first_response_minutes_business as in_business
    from placed
    where was_answered
    union all
    select placed.first_cell + 4, placed.source_name, replies.wait_minutes_calendar, replies.wait_minutes_business
    from placed
    inner join {fct_ticket_reply} as replies on placed.ticket_pk = replies.ticket_pk
    where placed.period_name = 'weeks' and replies.reply_number > 1
    union all
    select first_cell + 2, source_name, resolution_calendar, resolution_business
    from placed
    where was_resolved
    union all
    select first_cell + 6, team_key, first_response_minutes_calendar, first_response_minutes_business
    from placed
    where was_answered and not is_before and period_name not in ('weeks', '52w', 'all')
),

timed as (
    select
        cell + clocks.place as cell,
        part,
        case when clocks.place = 0 then on_calendar else in_business end as exact_minutes
    from spans
    cross join (select 0 as place union all select 1 as place) as clocks
),

tallies as (
    select
        cell,
        part,
        -- A week's point is only drawn, and rounding it by under a fiftieth leaves far fewer values to sort.
        case
            when cell < 10 * {window_count} or exact_minutes < 300 then exact_minutes
            when exact_minutes < 3000 then exact_minutes + 5 - mod(exact_minutes + 5, 10)
            else exact_minutes + 50 - mod(exact_minutes + 50, 100)
        end as minutes,
        count(exact_minutes) as tally
    from timed
    group by 1, 2, 3
),

scoped as (
    select cell, minutes, tally, case when scopes.is_total and mod(cell, 10) < 6 then '' else part end as part
    from tallies
    cross join scopes
    where tally > 0 and (scopes.is_total or mod(cell, 10) < 6)
),

ordered as (
    -- In order of minutes and counting from 0, a row's spans have the places from `first_place` on.
    select
        *,
        sum(tally) over (partition by cell, part order by minutes rows unbounded preceding) - tally as first_place,
        sum(tally) over (
            partition by cell, part order by minutes rows between unbounded preceding and unbounded following
        ) - 1 as last_place
    from scoped
),

weighed as (
    -- An interpolated percentile is the two values around its place, each weighed by its nearness.
    select
        *,
        least(1, last_place * 0.5 - first_place + 1, first_place + tally - last_place * 0.5) as median_weight,
        least(1, last_place * 0.9 - first_place + 1, first_place + tally - last_place * 0.9) as p90_weight,
        power(last_place + 1, 0.5) * 0.98 as reach
    from ordered
)

select
    cell,
    part,
    cast(sum(tally) as bigint) as span_count,
    sum(case when median_weight > 0 then minutes * median_weight end) as median,
    sum(case when p90_weight > 0 then minutes * p90_weight end) as p90,
    -- The ends of the median's 95 percent interval.
    min(case when first_place + tally > last_place * 0.5 - reach then minutes end) as median_low,
    max(case when first_place - 1 < last_place * 0.5 + reach then minutes end) as median_high
from weighed
group by cell, part
