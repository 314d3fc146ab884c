{{ config(tags=['match']) }}

with tickets as (
    -- Those that are left out need an account too, since a rule under `exclude` can name one.
    select
        source_name,
        ticket_id,
        organization_id,
        requester_id,
        requester_email,
        account_external_id,
        case when {{ is_left_out('tickets') }} then 1 else 0 end as left_out
    from {{ draft('stored_ticket_states') }} as tickets
),

organizations as (
    select * from {{ ref('stg_all__organizations') }}
),

requesters as (
    select
        source_name,
        coalesce(requester_id, requester_email) as source_id,
        max(requester_email) as email,
        min(left_out) = 1 as is_left_out
    from tickets
    where coalesce(requester_id, requester_email) is not null
    group by source_name, coalesce(requester_id, requester_email)
)

select
    source_name,
    'organization' as entity_type,
    organization_id as source_id,
    name,
    account_external_id,
    domains,
    false as is_left_out
from organizations
union all
select
    source_name,
    'organization',
    organization_id,
    {{ as_type('null', 'text') }},
    {{ as_type('null', 'text') }},
    {{ as_type('null', 'text') }},
    min(left_out) = 1
from tickets
where
    organization_id is not null
    and not exists (
        select 1 from organizations
        where
            organizations.source_name = tickets.source_name and organizations.organization_id = tickets.organization_id
    )
group by source_name, organization_id
union all
select
    requesters.source_name,
    'requester',
    requesters.source_id,
    users.name,
    users.account_external_id,
    {{ domain_of('requesters.email') }},
    requesters.is_left_out
from requesters
left join {{ ref('int_users') }} as users
    on requesters.source_name = users.source_name and requesters.source_id = users.user_id
union all
select source_name, 'ticket', ticket_id, null, account_external_id, null, left_out = 1
from tickets
where account_external_id <> ''
