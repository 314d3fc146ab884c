-- Each help desk that a ticket has been in has its own teams and people, so each `member` is read alone.
{% set in_order = 'partition by events.member_pk, events.event_type order by ' ~ event_order('events') %}

with members as (
    {% for event_type, column, capability in [
        ('team_change', 'team_id', 'team_history'), ('assignment_change', 'assignee_id', 'assignment_history'),
    ] %}
    {{ 'union all' if not loop.first }}
    select
        tickets.ticket_pk as member_pk,
        coalesce(stints.heir_pk, tickets.ticket_pk) as ticket_pk,
        {{ as_type("'" ~ event_type ~ "'", 'text') }} as event_type,
        {{ pk('tickets.source_name', 'tickets.' ~ column) }} as holder_now,
        tickets.updated_at,
        stints.from_at,
        stints.until_at,
        lacks.source_name is null and not tickets.is_holder_untracked as is_recorded
    from {{ ref('int_ticket_states') }} as tickets
    left join {{ ref('int_migration_stints') }} as stints on tickets.ticket_pk = stints.member_pk
    left join (select distinct source_name, capability from {{ source('config', 'source_lacks') }}) as lacks
        on tickets.source_name = lacks.source_name and lacks.capability = '{{ capability }}'
    where stints.successor_pk is null or stints.until_at is not null
    {% endfor %}
),

events as (
    select
        *,
        coalesce(forerunner_pk, ticket_pk) as member_pk,
        case when is_opening then {{ dawn_of_time() }} else occurred_at end as changed_at
    from {{ ref('int_events') }}
    where event_type in ('team_change', 'assignment_change')
),

changes as (
    select
        member_pk,
        event_type,
        changed_at,
        from_conformed,
        to_conformed,
        row_number() over ({{ in_order }}) as place,
        lag(to_conformed) over ({{ in_order }}) as previous_holder,
        coalesce(lead(changed_at) over ({{ in_order }}), {{ end_of_time() }}) as next_at
    from events
),

spans as (
    select
        members.*,
        case when members.is_recorded then members.holder_now end as holder,
        {{ dawn_of_time() }} as began_at,
        {{ end_of_time() }} as ended_at,
        members.event_type = 'assignment_change' and not members.is_recorded as is_hole
    from members
    left join changes
        on members.member_pk = changes.member_pk and members.event_type = changes.event_type and changes.place = 1
    where changes.member_pk is null or not members.is_recorded
    union all
    select members.*, changes.from_conformed, {{ dawn_of_time() }}, changes.changed_at, false
    from members
    inner join changes on members.member_pk = changes.member_pk and members.event_type = changes.event_type
    where members.is_recorded and changes.place = 1 and changes.changed_at > {{ dawn_of_time() }}
    union all
    select
        members.*,
        changes.to_conformed,
        changes.changed_at,
        changes.next_at,
        -- A change is missing if this one leaves another holder than the last entered, or if the history ends with
        -- another holder than the ticket has. A history that was fetched after the ticket may rightly do so.
        changes.changed_at is null
        or coalesce(changes.place > 1 and changes.from_conformed <> coalesce(changes.previous_holder, ''), false)
        or (
            changes.next_at = {{ end_of_time() }}
            and members.until_at is null
            and coalesce(changes.to_conformed, '') <> coalesce(members.holder_now, '')
            and not {{ predates('members.updated_at', 'changes.changed_at') }}
        )
    from members
    inner join changes on members.member_pk = changes.member_pk and members.event_type = changes.event_type
    where members.is_recorded
),

clipped as (
    select
        spans.ticket_pk,
        spans.member_pk,
        spans.event_type,
        spans.is_recorded,
        spans.holder,
        spans.is_hole,
        {{ not_before(not_before('spans.began_at', 'spans.from_at'), 'tickets.created_at') }} as began_at,
        {{ not_after('spans.ended_at', 'spans.until_at') }} as ended_at
    from spans
    inner join {{ ref('int_ticket_states') }} as tickets on spans.ticket_pk = tickets.ticket_pk
    inner join {{ ref('int_ticket_milestones') }} as milestones on spans.ticket_pk = milestones.ticket_pk
    where milestones.has_whole_history and tickets.created_at is not null
),

holes as (
    select distinct ticket_pk, event_type from clipped
    where is_hole
)

select clipped.ticket_pk, clipped.member_pk, clipped.event_type, is_recorded, holder, began_at, ended_at
from clipped
left join holes on clipped.ticket_pk = holes.ticket_pk and clipped.event_type = holes.event_type
where clipped.began_at < clipped.ended_at and holes.ticket_pk is null
