{# Joins, as `alias`, the last of a ticket's stays to begin before an instant, or else its first. #}
{% macro join_stay(alias, stays, ticket_pk, instant) -%}
left join {{ stays }} as {{ alias }}
    on {{ alias }}.ticket_pk = {{ ticket_pk }}
    and ({{ alias }}.started_at < {{ instant }} or {{ alias }}.stay_number = 1)
    and {{ alias }}.next_at >= {{ instant }}
{%- endmacro %}


{#
    The team that held a ticket up to an instant, from its `join_stay`. So a team that replies and passes the ticket on
    in one update has the reply. If no team held it, the one that took it at that instant has.
#}
{% macro team_at(alias, instant) -%}
    coalesce({{ alias }}.team_pk, case when {{ alias }}.ended_at = {{ instant }} then {{ alias }}.taking_team_pk end)
{%- endmacro %}


{# Whether a message that nobody answered awaited a reply. One left on a ticket that stays resolved does not. #}
{% macro awaited_reply(asked_at, ticket) -%}
    (not {{ ticket }}.is_resolved or {{ ticket }}.resolved_at >= {{ asked_at }})
{%- endmacro %}


{# The columns of `fct_ticket_reply`. A first wait is kept with its ticket, so that it has the ticket's own minutes. #}
{% macro ticket_replies(tickets, later_waits) %}
select
    ticket_pk,
    {{ as_type(1, 'integer') }} as reply_number,
    source_name,
    first_asked_at as asked_at_utc,
    first_response_at_utc as replied_at_utc,
    first_response_at_utc is null and {{ is_unresolved('status_conformed') }} as is_waiting,
    first_response_minutes_calendar as wait_minutes_calendar,
    first_response_minutes_business as wait_minutes_business,
    first_agent_user_pk as agent_user_pk,
    first_wait_team_pk as team_pk
from {{ tickets }} as tickets
where first_asked_at is not null
union all
select
    ticket_pk, reply_number, source_name, asked_at, replied_at, is_waiting, minutes_calendar, minutes_business,
    agent_user_pk, team_pk
from {{ later_waits }} as waits
{% endmacro %}
