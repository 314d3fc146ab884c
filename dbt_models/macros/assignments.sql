{# Each assignment to a user, with the last user who had the ticket before, even if it lay unassigned between. #}
{% macro assignments() %}
select
    ticket_pk,
    occurred_at,
    is_inferred,
    to_value,
    change_number = 1 and from_value is null as is_first_ever,
    coalesce(lag(to_value) over (partition by ticket_pk order by change_number), from_value) as earlier_assignee
from (
    select
        events.*,
        row_number() over (partition by events.ticket_pk order by {{ event_order('events') }}) as change_number
    from {{ ref('int_events') }} as events
    where events.event_type = 'assignment_change'
) as assignment_events
where to_value is not null
{% endmacro %}
