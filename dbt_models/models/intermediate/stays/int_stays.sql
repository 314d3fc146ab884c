-- A stay lasts while a ticket is unresolved and keeps its team and its assignee. So a resolution ends one, and a reopen
-- begins the next. A ticket that was created resolved has one stay, of no length.
with periods as (
    select
        periods.ticket_pk,
        periods.period_number,
        periods.started_at,
        case
            when {{ is_unresolved('periods.status_conformed') }} then coalesce(periods.ended_at, {{ end_of_time() }})
            else periods.started_at
        end as ended_at
    from {{ ref('int_status_periods') }} as periods
    inner join {{ ref('int_ticket_states') }} as tickets on periods.ticket_pk = tickets.ticket_pk
    inner join {{ ref('int_ticket_milestones') }} as milestones on periods.ticket_pk = milestones.ticket_pk
    where
        {{ is_peoples_work('tickets', 'milestones') }}
        and ({{ is_unresolved('periods.status_conformed') }} or periods.period_number = 1)
),

holders as (
    select * from {{ ref('int_holders') }}
),

pieces as (
    select
        periods.ticket_pk,
        teams.holder as team_pk,
        people.holder as assignee_user_pk,
        greatest(periods.started_at, teams.began_at, people.began_at) as started_at,
        least(periods.ended_at, teams.ended_at, people.ended_at) as ended_at,
        periods.period_number = 1 and greatest(teams.began_at, people.began_at) <= periods.started_at as is_first
    from periods
    inner join holders as teams on periods.ticket_pk = teams.ticket_pk and teams.event_type = 'team_change'
    inner join holders as people on periods.ticket_pk = people.ticket_pk and people.event_type = 'assignment_change'
),

{% set in_order = 'partition by ticket_pk order by started_at, ended_at' %}

compared as (
    select
        *,
        case
            when
                started_at = lag(ended_at) over ({{ in_order }})
                and coalesce(team_pk, '') = coalesce(lag(team_pk) over ({{ in_order }}), '')
                and coalesce(assignee_user_pk, '') = coalesce(lag(assignee_user_pk) over ({{ in_order }}), '')
                then 0
            else 1
        end as is_new,
        lead(started_at) over ({{ in_order }}) as next_at
    from pieces
    where started_at < ended_at or is_first
),

stays as (
    select
        ticket_pk,
        {{ as_type('stay_number', 'integer') }} as stay_number,
        team_pk,
        assignee_user_pk,
        min(started_at) as started_at,
        nullif(max(ended_at), {{ end_of_time() }}) as ended_at,
        max(coalesce(next_at, {{ end_of_time() }})) as next_at
    from (select *, sum(is_new) over ({{ in_order }} rows unbounded preceding) as stay_number from compared) as numbered
    group by ticket_pk, stay_number, team_pk, assignee_user_pk
)

select
    stays.*,
    takers.holder as taking_team_pk
from stays
left join holders as takers
    on
        stays.ticket_pk = takers.ticket_pk
        and stays.ended_at = takers.began_at
        and takers.event_type = 'team_change'
        and stays.team_pk is null
