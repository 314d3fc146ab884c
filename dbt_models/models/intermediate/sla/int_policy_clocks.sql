{{ config(materialized='ephemeral') }}

-- A policy may apply only to some accounts, and tickets get their accounts in a later phase. So a clock has a row for
-- each policy that may apply, up to the first that applies whatever the account.
with policies as (
    select
        policies.*,
        contracts.source_name is not null as names_accounts
    from {{ source('config', 'sla_policies') }} as policies
    left join (
        select distinct source_name, policy_number from {{ source('config', 'sla_policy_values') }}
        where setting = 'accounts'
    ) as contracts on policies.source_name = contracts.source_name and policies.policy_number = contracts.policy_number
),

tickets as (
    select
        tickets.ticket_pk,
        tickets.origin_source_name,
        tickets.created_at,
        tickets.priority_conformed,
        tickets.team_id,
        milestones.is_resolved,
        milestones.resolved_at,
        milestones.handled_by,
        milestones.handed_over_at
    from {{ ref('int_ticket_states') }} as tickets
    inner join {{ ref('int_ticket_milestones') }} as milestones on tickets.ticket_pk = milestones.ticket_pk
    where
        tickets.origin_source_name in (select source_name from policies)
        and tickets.status_conformed <> 'spam'
        and not tickets.is_trashed
),

spans as (
    select
        waits.ticket_pk,
        case when waits.reply_number = 1 then 'first_response' else 'next_response' end as metric,
        case
            when waits.reply_number = 1 then 'first_response'
            else 'next_response_' || {{ as_type('waits.replies_before', 'text') }}
        end as clock_id,
        -- Nobody owes a reply while a bot has the conversation, and a reply that is itself the hand-over times nothing.
        case
            when waits.reply_number > 1 or tickets.handled_by = 'human' then waits.asked_at
            when tickets.handed_over_at >= waits.replied_at then null
            when tickets.handed_over_at is not null then {{ not_before('waits.asked_at', 'tickets.handed_over_at') }}
        end as started_at,
        waits.replied_at as answered_at
    from {{ ref('int_waits') }} as waits
    inner join tickets on waits.ticket_pk = tickets.ticket_pk
    union all
    select ticket_pk, 'resolution', 'resolution', created_at, null
    from tickets
),

clocks as (
    select
        spans.ticket_pk,
        tickets.origin_source_name as source_name,
        spans.metric,
        spans.clock_id,
        spans.started_at,
        coalesce(spans.answered_at, tickets.resolved_at) as stopped_at
    from spans
    inner join tickets on spans.ticket_pk = tickets.ticket_pk
    where
        spans.started_at is not null
        and (spans.answered_at is not null or {{ awaited_reply('spans.started_at', 'tickets') }})
),

later_changes as (
    -- A stopped clock keeps the priority and team that it had when it stopped, read from the next change's old value.
    select
        clocks.ticket_pk,
        clocks.clock_id,
        events.event_type,
        events.from_value,
        events.from_conformed,
        row_number() over (
            partition by clocks.ticket_pk, clocks.clock_id, events.event_type order by {{ event_order('events') }}
        ) as place
    from clocks
    inner join {{ ref('int_events') }} as events
        on clocks.ticket_pk = events.ticket_pk and clocks.stopped_at < events.occurred_at
    where events.event_type in ('priority_change', 'team_change') and not events.is_opening
),

settled as (
    select
        clocks.ticket_pk,
        clocks.clock_id,
        clocks.source_name,
        case
            when priority_change.ticket_pk is null then tickets.priority_conformed
            else coalesce(priority_change.from_conformed, 'normal')
        end as priority_conformed,
        case when team_change.ticket_pk is null then tickets.team_id else team_change.from_value end as team_id
    from clocks
    inner join tickets on clocks.ticket_pk = tickets.ticket_pk
    {% for change in ['priority_change', 'team_change'] %}
    left join later_changes as {{ change }}
        on
            clocks.ticket_pk = {{ change }}.ticket_pk
            and clocks.clock_id = {{ change }}.clock_id
            and {{ change }}.event_type = '{{ change }}'
            and {{ change }}.place = 1
    {% endfor %}
),

traits as (
    {% for setting, column in [('priorities', 'priority_conformed'), ('teams', 'team_id')] %}
    select
        ticket_pk, clock_id, source_name,
        {{ as_type("'" ~ setting ~ "'", 'text') }} as setting, {{ column }} as trait
    from settled
    union all
    {% endfor %}
    select settled.ticket_pk, settled.clock_id, settled.source_name, 'teams', teams.name
    from settled
    inner join {{ ref('int_teams') }} as teams
        on settled.source_name = teams.source_name and settled.team_id = teams.external_id
    union all
    select settled.ticket_pk, settled.clock_id, settled.source_name, others.setting, others.value
    from settled
    inner join {{ ref('int_ticket_traits') }} as others on settled.ticket_pk = others.ticket_pk
    where others.setting not in ('priorities', 'teams', 'accounts')
),

conditions_met as (
    select
        traits.ticket_pk,
        traits.clock_id,
        listed.policy_number,
        count(distinct listed.setting) as condition_count
    from traits
    inner join {{ source('config', 'sla_policy_values') }} as listed
        on
            traits.source_name = listed.source_name
            and traits.setting = lower(listed.setting)
            and lower(trim(traits.trait)) = lower(listed.value)
    group by traits.ticket_pk, traits.clock_id, listed.policy_number
),

matched as (
    select
        clocks.*,
        policies.policy_number,
        policies.name as policy_name,
        policies.is_business_hours,
        case clocks.metric
            when 'first_response' then policies.first_response_minutes
            when 'next_response' then policies.next_response_minutes
            when 'resolution' then policies.resolution_minutes
        end as target_minutes,
        policies.names_accounts,
        policies.overrides_vendor,
        min(case when not policies.names_accounts then policies.policy_number end)
            over (partition by clocks.ticket_pk, clocks.clock_id) as first_sure_number
    from clocks
    inner join policies on clocks.source_name = policies.source_name
    left join conditions_met
        on
            clocks.ticket_pk = conditions_met.ticket_pk
            and clocks.clock_id = conditions_met.clock_id
            and policies.policy_number = conditions_met.policy_number
    where
        policies.condition_count
        = coalesce(conditions_met.condition_count, 0) + case when policies.names_accounts then 1 else 0 end
)

select
    ticket_pk,
    clock_id,
    metric,
    policy_number,
    policy_name,
    names_accounts,
    overrides_vendor,
    target_minutes,
    is_business_hours,
    started_at,
    stopped_at
from matched
where policy_number <= coalesce(first_sure_number, policy_number)
