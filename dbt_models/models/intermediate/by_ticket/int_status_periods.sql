with tickets as (
    {{ stale_tickets() }}
),

{% set in_order = 'partition by events.ticket_pk order by ' ~ event_order('events') %}

changes as (
    select
        events.*,
        row_number() over ({{ in_order }}) as change_number,
        lead(events.occurred_at) over ({{ in_order }}) is null as is_last
    from {{ ref('int_events') }} as events
    inner join tickets on events.ticket_pk = tickets.ticket_pk
    where events.event_type = 'status_change' and events.to_conformed is not null and events.occurred_at is not null
),

openings as (
    -- The status at creation, where no event states it.
    select
        tickets.ticket_pk,
        case
            when earliest.ticket_pk is not null then earliest.from_value
            when tickets.has_history or not {{ is_resolved('tickets.status_conformed') }} then tickets.status_raw
        end as status_raw,
        case
            when earliest.ticket_pk is not null then coalesce(earliest.from_conformed, 'open')
            when tickets.has_history or not {{ is_resolved('tickets.status_conformed') }} then tickets.status_conformed
            else 'open'
        end as status_conformed,
        earliest.ticket_pk is null and tickets.has_history and tickets.is_trashed as is_trashed,
        not tickets.has_history as is_assumed
    from tickets
    left join changes as earliest on tickets.ticket_pk = earliest.ticket_pk and earliest.change_number = 1
    where not coalesce(earliest.is_opening, false)
),

moves as (
    select
        ticket_pk,
        0 as change_number,
        {{ as_type('null', 'timestamp') }} as occurred_at,
        status_raw,
        status_conformed,
        false as stops_clock,
        is_trashed,
        is_assumed as is_inferred,
        is_assumed
    from openings
    union all
    select
        ticket_pk,
        change_number,
        case when not is_opening then occurred_at end,
        to_value,
        to_conformed,
        stops_clock,
        is_trashed,
        is_inferred,
        false
    from changes
    union all
    -- Where the history stops short of the ticket's present status, a last move is assumed.
    select
        tickets.ticket_pk,
        1000000000,
        {{ not_before(
            'coalesce(case when ' ~ is_resolved('tickets.status_conformed')
            ~ ' then coalesce(tickets.vendor_resolved_at, tickets.vendor_closed_at) end, tickets.updated_at)',
            'latest.occurred_at'
        ) }},
        tickets.status_raw,
        tickets.status_conformed,
        false,
        tickets.is_trashed,
        true,
        true
    from tickets
    left join changes as latest on tickets.ticket_pk = latest.ticket_pk and latest.is_last
    left join openings on tickets.ticket_pk = openings.ticket_pk
    where
        tickets.status_conformed <> coalesce(latest.to_conformed, openings.status_conformed)
        and coalesce(tickets.updated_at >= latest.occurred_at, tickets.updated_at is not null)
),

started as (
    select
        moves.*,
        tickets._version,
        {{ not_before('coalesce(moves.occurred_at, tickets.created_at)', 'tickets.created_at') }} as started_at,
        -- Spam and the trash are neither side of a resolution, so a move is judged against the status before them.
        case
            when {{ is_unresolved('moves.status_conformed') }} then 'unresolved'
            when {{ is_resolved('moves.status_conformed') }} and not moves.is_trashed then 'resolved'
        end as side
    from moves
    inner join tickets on moves.ticket_pk = tickets.ticket_pk
    where tickets.created_at is not null
),

compared as (
    select
        *,
        {% for side in ['resolved', 'unresolved'] %}
        coalesce(max(case when side = '{{ side }}' then change_number end) over (
            partition by ticket_pk order by change_number rows between unbounded preceding and 1 preceding
        ), -1) as last_{{ side }},
        {% endfor %}
        row_number() over (partition by ticket_pk order by change_number) as period_number,
        lead(started_at) over (partition by ticket_pk order by change_number) as ended_at
    from started
)

select
    ticket_pk,
    period_number,
    status_raw,
    status_conformed,
    started_at,
    ended_at,
    stops_clock,
    is_trashed,
    is_inferred,
    is_assumed,
    coalesce(side = 'resolved' and last_unresolved >= last_resolved, false) as is_resolution,
    coalesce(side = 'unresolved' and last_resolved > last_unresolved, false) as is_reopen,
    _version
from compared
