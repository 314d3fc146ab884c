with stays as (
    select
        stays.*,
        stays.ended_at as counted_to,
        xref.source_name
    from {{ ref('int_stays') }} as stays
    inner join {{ ref('int_ticket_xref') }} as xref on stays.ticket_pk = xref.origin_pk and xref.disposition = 'live'
    where {{ in_read_scope('stays.ticket_pk') }}
)

select
    ticket_pk, stay_number, source_name, team_pk, assignee_user_pk, started_at, ended_at, next_at, taking_team_pk,
    schedule_pk, calendar_seconds, business_seconds
from ({{ timed_periods('stays', ref('int_ticket_schedules')) }}) as timed
