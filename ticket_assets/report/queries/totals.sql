-- Sums, which may be added up over sources and teams. The window `weeks` is cut by week, and the others by team.
, placed as (
    select
        *,
        case when period_name = 'weeks' then floor((created_hour + 72) / 168) end as week_number,
        case when period_name <> 'weeks' then team_key end as team_part
    from outcomes
),

summed as (
    select
        period_name,
        is_before,
        source_name,
        week_number,
        team_part,
        count(*) as tickets,
        count(was_breached) as sla_known,
        count(case when not was_breached then 1 end) as sla_kept,
        count(case when is_breach_in_doubt then 1 end) as sla_undated,
        count(was_escalated) as escalation_known,
        count(case when was_escalated then 1 end) as escalated,
        count(case when is_escalation_in_doubt then 1 end) as escalation_undated,
        count(rating) as rated,
        coalesce(sum(rating), 0) as rating_sum,
        coalesce(sum(rating * rating), 0) as rating_squares,
        -- Offers are not dated either, and follow the resolution.
        count(case when is_csat_offered and (was_resolved or resolved_at_utc is null) then 1 end) as offered,
        count(case when is_csat_offered then rating end) as offers_rated
    from placed
    group by period_name, is_before, source_name, week_number, team_part
)

select summed.*, teams.name as team_name
from summed
left join {dim_team} as teams on summed.team_part = teams.team_pk
