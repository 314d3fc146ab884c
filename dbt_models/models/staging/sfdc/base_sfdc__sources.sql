{{ config(materialized='table') }}

with histories as (
    select
        source_name,
        min(case when field_name = 'Status' then occurred_at end) as status_tracked_at,
        min(case when field_name = 'IsEscalated' then occurred_at end) as escalation_tracked_at,
        min(case when is_owner_change then occurred_at end) as owner_tracked_at
    from {{ ref('base_sfdc__history') }}
    group by source_name
),

messages as (
    select
        source_name,
        count(case when is_email then 1 end) > 0 as has_emails,
        count(case when is_public then 1 end) > 0 as has_public_messages
    from {{ ref('base_sfdc__messages') }}
    group by source_name
),

ai_agents as (
    select distinct source_name from {{ ref('base_sfdc__users') }}
    where is_ai_agent
)

select
    sources.source_name,
    histories.status_tracked_at,
    histories.escalation_tracked_at,
    histories.owner_tracked_at,
    coalesce(messages.has_emails, false) as has_emails,
    coalesce(messages.has_public_messages, false) as has_public_messages,
    ai_agents.source_name is not null as has_ai_agents
from {{ source('config', 'sources') }} as sources
left join histories on sources.source_name = histories.source_name
left join messages on sources.source_name = messages.source_name
left join ai_agents on sources.source_name = ai_agents.source_name
where sources.vendor = 'sfdc'
