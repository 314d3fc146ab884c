select
    ticket_pk,
    stay_number,
    source_name,
    team_pk,
    assignee_user_pk,
    started_at as started_at_utc,
    ended_at as ended_at_utc,
    ended_at is null as is_current,
    {% for basis in ['calendar', 'business'] %}
    {{ minutes(basis ~ '_seconds') }} as minutes_{{ basis }},
    {% endfor %}
    schedule_pk
from ({{ periods_at(
    published_as_of(), published('stored_stays'), 'stay_number, team_pk, assignee_user_pk',
    published('stored_ticket_schedules'), published('stored_calendar')
) }}) as stays
