{{ config(materialized='ephemeral') }}

-- Time with no team in between does not hide a change, and a move to another help desk is none.
with teams as (
    select * from {{ ref('int_holders') }}
    where event_type = 'team_change'
),

moves as (
    select
        ticket_pk,
        holder <> lag(holder) over (partition by member_pk order by began_at) as is_change
    from teams
    where holder is not null and ticket_pk in (select ticket_pk from teams where ended_at < {{ end_of_time() }})
)

select
    known.ticket_pk,
    coalesce(changes.change_count, 0) as team_change_count
from (
    select ticket_pk from teams
    group by ticket_pk
    having count(case when not is_recorded then 1 end) = 0
) as known
left join (select ticket_pk, count(*) as change_count from moves where is_change group by ticket_pk) as changes
    on known.ticket_pk = changes.ticket_pk
