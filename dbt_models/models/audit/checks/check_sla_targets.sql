-- Checks, in one row, that sources have tickets with SLA targets, and that each policy applies to a ticket.
-- Some vendors give a due time and no target in minutes; either will do.
with targeted as (
    select distinct source_name
    from {{ draft('stored_sla_clocks') }} as clocks
    where target_minutes is not null or due_at_utc is not null
),

problems as (
    select distinct
        'a source has no ticket with an SLA target' as problem,
        source_name as sample_key
    from {{ draft('stored_tickets') }} as tickets
    where
        {{ is_peoples_work('tickets') }}
        and source_name not in (select source_name from targeted)
        and source_name not in (
            select source_name from {{ source('config', 'source_lacks') }}
            where capability = 'sla_clocks'
        )
    union all
    select 'a policy applies to no ticket', policies.source_name || ': ' || policies.name
    from {{ source('config', 'sla_policies') }} as policies
    left join (
        select distinct origin_source_name, policy_number from {{ draft('stored_sla_clocks') }} as clocks
    ) as used on policies.source_name = used.origin_source_name and policies.policy_number = used.policy_number
    where
        used.policy_number is null
        -- One with no target is there to keep its tickets from the policies after it.
        and coalesce(policies.first_response_minutes, policies.next_response_minutes, policies.resolution_minutes) > 0
        and policies.source_name in (select origin_source_name from {{ draft('stored_tickets') }} as tickets)
)

{{ check_no_problems('problems') }}
