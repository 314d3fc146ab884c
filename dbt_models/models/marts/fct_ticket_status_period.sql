select
    ticket_pk,
    {{ as_type('period_number', 'integer') }} as period_number,
    source_name,
    status_raw,
    status_conformed,
    started_at as started_at_utc,
    ended_at as ended_at_utc,
    ended_at is null as is_current,
    {% for basis in ['calendar', 'business'] %}
    case when has_whole_history then {{ minutes(basis ~ '_seconds') }} end as minutes_{{ basis }},
    {% endfor %}
    schedule_pk,
    is_inferred
from ({{ periods_at(
    published_as_of(), published('stored_status_periods'),
    'period_number, status_raw, status_conformed, is_inferred, has_whole_history',
    published('stored_ticket_schedules'), published('stored_calendar')
) }}) as periods
