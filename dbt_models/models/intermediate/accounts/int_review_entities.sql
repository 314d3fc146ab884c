{{ config(tags=['summarize', 'timeless']) }}

with tickets as (
    select states.*
    from {{ draft('stored_ticket_states') }} as states
    inner join {{ draft('stored_tickets') }} as measured on states.ticket_pk = measured.ticket_pk
    cross join {{ source('config', 'bridge') }} as bridge
    where
        bridge.has_accounts
        -- A ticket that is ignored for its requester would still be resolved by a decision on its organization.
        and measured.account_match_method in ('unresolved', 'ignored')
        and {{ is_peoples_work('measured') }}
),

waiting as (
    select
        source_name,
        'organization' as entity_type,
        organization_id as source_id,
        {{ as_type('null', 'text') }} as email,
        count(*) as ticket_count
    from tickets
    group by source_name, organization_id
    union all
    -- A requester who has an organization is best resolved through it.
    select source_name, 'requester', coalesce(requester_id, requester_email), max(requester_email), count(*)
    from tickets
    where organization_id is null
    group by source_name, coalesce(requester_id, requester_email)
)

select
    xref.source_name,
    xref.entity_type,
    xref.source_id,
    xref.name,
    waiting.email,
    xref.domains,
    xref.is_conflicting,
    coalesce(xref.evidence, xref.domains) as evidence,
    coalesce(waiting.ticket_count, 0) as ticket_count
from {{ draft('stored_account_xref') }} as xref
cross join {{ source('config', 'bridge') }} as bridge
left join waiting
    on
        xref.source_name = waiting.source_name
        and xref.entity_type = waiting.entity_type
        and xref.source_id = waiting.source_id
where
    bridge.has_accounts
    and xref.match_method = 'unresolved'
    and (xref.entity_type = 'organization' or waiting.ticket_count > 0)
