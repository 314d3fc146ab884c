-- The first wait is the one that the first response ends. Each later one runs from the customer's oldest unanswered
-- message to the next reply.
with tickets as (
    select
        milestones.*,
        tickets.created_at,
        {{ is_unresolved('tickets.status_conformed') }} as is_unresolved
    from {{ ref('int_ticket_states') }} as tickets
    inner join {{ ref('int_ticket_milestones') }} as milestones on tickets.ticket_pk = milestones.ticket_pk
    where {{ is_peoples_work('tickets', 'milestones') }}
),

messages as (
    select
        *,
        {% for name, counted in [('replies', "message_kind = 'reply'"), ('first_responses', 'is_first_response')] %}
        count(case when {{ counted }} then 1 end) over (
            partition by ticket_pk order by message_number rows between unbounded preceding and 1 preceding
        ) as {{ name }}_before{{ ',' if not loop.last }}
        {% endfor %}
    from {{ ref('int_messages') }}
    where message_kind in ('customer', 'reply')
),

exchanges as (
    select
        ticket_pk,
        replies_before,
        min(case when message_kind = 'customer' then occurred_at end) as asked_at,
        max(case when message_kind = 'reply' then occurred_at end) as replied_at,
        max(case when message_kind = 'reply' then agent_user_pk end) as agent_user_pk
    from messages
    where first_responses_before > 0 and ticket_pk in (select ticket_pk from tickets where messages_tell)
    group by ticket_pk, replies_before
),

waits as (
    select
        tickets.ticket_pk,
        1 as reply_number,
        0 as replies_before,
        tickets.response_clock_started_at as asked_at,
        tickets.first_response_at as replied_at,
        replies.agent_user_pk
    from tickets
    left join {{ ref('int_messages') }} as replies
        on
            tickets.ticket_pk = replies.ticket_pk
            and tickets.first_response_at = replies.occurred_at
            and replies.is_first_response
    -- Where nothing tells whether there was a reply, there is no row.
    where
        tickets.response_clock_started_at is not null
        and (tickets.messages_tell or tickets.first_response_at is not null or tickets.agent_reply_count = 0)
    union all
    select
        ticket_pk,
        1 + row_number() over (partition by ticket_pk order by replies_before),
        replies_before,
        asked_at,
        replied_at,
        agent_user_pk
    from exchanges
    where asked_at is not null
)

{% set instant = 'coalesce(waits.replied_at, ' ~ end_of_time() ~ ')' %}

select
    waits.*,
    waits.replied_at is null and tickets.is_unresolved as is_waiting,
    {{ team_at('stays', instant) }} as team_pk
from waits
inner join tickets on waits.ticket_pk = tickets.ticket_pk
{{ join_stay('stays', ref('int_stays'), 'waits.ticket_pk', instant) }}
where
    waits.replied_at is not null
    or waits.asked_at = tickets.created_at
    or {{ awaited_reply('waits.asked_at', 'tickets') }}
