with waits as (
    select
        waits.*,
        waits.asked_at as started_at,
        waits.replied_at as counted_to,
        xref.source_name
    from {{ ref('int_waits') }} as waits
    inner join {{ ref('int_ticket_xref') }} as xref on waits.ticket_pk = xref.origin_pk and xref.disposition = 'live'
    where waits.reply_number > 1 and {{ in_read_scope('waits.ticket_pk') }}
)

select
    ticket_pk,
    reply_number,
    source_name,
    asked_at,
    replied_at,
    is_waiting,
    {% for basis in ['calendar', 'business'] %}
    {{ minutes(basis ~ '_seconds') }} as minutes_{{ basis }},
    {% endfor %}
    agent_user_pk,
    team_pk
from ({{ timed_periods('waits', ref('int_ticket_schedules')) }}) as timed
