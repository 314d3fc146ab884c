{{ config(materialized='view') }}

{% set is_of_a_bot = "(rated_bots.user_id is not null or coalesce(fin.handled_by, '') = 'bot')" %}
{% set rating = 'case when not ' ~ is_of_a_bot ~ ' then conversations.rating end' %}
{% set bot_rating = 'coalesce(conversations.fin_rating, case when ' ~ is_of_a_bot ~ ' then conversations.rating end)' %}

with threads as (
    select * from {{ ref('base_intercom__threads') }}
),

workspaces as (
    -- Where the workspace is not known, as through a connector, `_` opens the one that the reader is signed in to.
    select
        sources.source_name,
        max(
            'https://app.' || case
                when records.region in ('EU', 'Europe') or sources.base_url like '%.eu.intercom.%' then 'eu.'
                when records.region in ('AU', 'Australia') or sources.base_url like '%.au.intercom.%' then 'au.'
                else ''
            end || 'intercom.com/a/inbox/' || coalesce(records.record_id, '_')
        ) as inbox_url
    from {{ source('config', 'sources') }} as sources
    left join ({{ raw_records('intercom', 'me', {'region': 'app.region'}) }}) as records
        on sources.source_name = records.source_name
    group by sources.source_name
),

named_attributes as (
    -- Intercom keeps a conversation's brand among its attributes.
    select
        given.source_name,
        given.thread_id,
        max(case when given.name = sources.account_id_field then {{ json_text('given.attribute_value') }} end)
            as account_external_id,
        max(case when lower(given.name) = 'brand' then {{ json_text('given.attribute_value') }} end) as brand
    from {{ ref('base_intercom__values') }} as given
    inner join {{ source('config', 'sources') }} as sources on given.source_name = sources.source_name
    where given.name = sources.account_id_field or lower(given.name) = 'brand'
    group by given.source_name, given.thread_id
),

link_lists as (
    {% for model, owner_id in [('conversations', 'conversation_id'), ('tickets', 'ticket_record_id')] %}
    {{ 'union all' if not loop.first }}
    select threads.source_name, threads.thread_id, owners.links
    from threads
    inner join {{ ref('base_intercom__' ~ model) }} as owners
        on threads.source_name = owners.source_name and threads.{{ owner_id }} = owners.record_id
    {% endfor %}
),

trackers as (
    select source_name, thread_id, min(linked_id) as tracker_id
    from ({{ intercom_links('link_lists') }}) as parsed
    where lower(linked_category) = 'tracker'
    group by source_name, thread_id
),

snoozed as (
    select distinct
        source_name,
        thread_id
    from {{ ref('base_intercom__statuses') }}
    where status = 'snoozed'
),

unpaired_losers as (
    -- A merge closed these, which is no resolution. They stay, since nothing tells which conversation they went into.
    select distinct parts.source_name, parts.thread_id
    from {{ ref('base_intercom__timeline') }} as parts
    left join {{ ref('base_intercom__merges') }} as merged
        on parts.source_name = merged.source_name and parts.thread_id = merged.ticket_id
    where parts.part_type = 'merged_secondary_conversation' and merged.ticket_id is null
),

final as (
    select
        threads.source_name,
        threads.thread_id as ticket_id,
        coalesce(threads.ticket_number, threads.thread_id) as ticket_number,
        workspaces.inbox_url || '/inbox/conversation/' || threads.thread_id as ticket_url,
        coalesce(
            nullif(threads.ticket_title, ''),
            nullif(conversations.title, ''),
            case
                when conversations.source_subject like '<p%</p>' then {{ html_to_text('conversations.source_subject') }}
                else nullif(conversations.source_subject, '')
            end
        ) as subject,
        {{ intercom_status('threads.state', 'threads.ticket_state') }} as status_raw,
        conversations.priority as priority_raw,
        coalesce(conversations.source_type, conversations.initial_channel) as channel_raw,
        case when not threads.is_internal then threads.type_name end as type_raw,
        named_attributes.brand,
        coalesce(ticket_types.name, threads.type_name) as form,
        threads.type_id as form_id,
        coalesce(trackers.tracker_id, tracked.tracker_id) as parent_ticket_id,
        threads.requester_id,
        threads.admin_id as assignee_id,
        threads.team_id,
        conversations.company_id as organization_id,
        named_attributes.account_external_id,
        threads.created_at,
        threads.updated_at,
        threads.is_deleted,
        threads.is_internal or conversations.fin_source in ('fin_preview', 'workflow_preview') as is_internal,
        losers.thread_id is not null and threads.state = 'closed' as is_trashed,
        threads.has_all_parts
        and not threads.has_unread_ticket
        and (threads.ticket_state is null or threads.ticket_state = 'submitted' or threads.has_state_parts)
            as has_history,
        threads.has_all_parts as has_messages,
        fin.handled_by,
        fin.handed_over_at,
        conversations.fin_outcome as bot_outcome,
        {{ rating }} as csat_raw,
        {% for name, stars in [('csat_score', rating), ('bot_csat_score', bot_rating)] %}
        case when {{ stars }} between 1 and 5 then ({{ stars }} - 1) / 4.0 end as {{ name }},
        {% endfor %}
        case when not {{ is_of_a_bot }} then nullif(trim(conversations.rating_remark), '') end as csat_comment,
        case
            when {{ is_of_a_bot }} then null
            when conversations.rating_asked_at is not null or conversations.rating is not null then true
        end as is_csat_offered,
        conversations.first_admin_reply_at as vendor_first_response_at,
        {{ minutes(seconds_between('conversations.first_contact_reply_at', 'conversations.first_admin_reply_at')) }}
            as vendor_first_response_minutes_calendar,
        {{ minutes('conversations.time_to_admin_reply') }} as vendor_first_response_minutes_business,
        -- Intercom's statistics follow closing, not a ticket's state, and do not say that they leave out snoozes.
        case
            when threads.ticket_state is null and threads.state = 'closed'
                then {{ minutes(
                    seconds_between('conversations.first_contact_reply_at', 'conversations.last_close_at')
                ) }}
        end as vendor_resolution_minutes_calendar,
        case
            when threads.ticket_state is null and threads.state = 'closed' and snoozed.thread_id is null
                then {{ minutes('conversations.time_to_last_close') }}
        end as vendor_resolution_minutes_business,
        conversations.first_assignment_at as vendor_first_assigned_at,
        case when not threads.has_state_parts then conversations.first_close_at end as vendor_first_resolved_at,
        case when threads.state = 'closed' then conversations.last_close_at end as vendor_resolved_at,
        case when not threads.has_state_parts then conversations.count_reopens end as vendor_reopen_count,
        threads._loaded_at
    from threads
    left join {{ ref('base_intercom__conversations') }} as conversations
        on threads.source_name = conversations.source_name and threads.conversation_id = conversations.record_id
    left join {{ ref('base_intercom__fin') }} as fin
        on threads.source_name = fin.source_name and threads.thread_id = fin.thread_id
    left join workspaces on threads.source_name = workspaces.source_name
    left join ({{ intercom_bots() }}) as rated_bots
        on conversations.source_name = rated_bots.source_name and conversations.rated_id = rated_bots.user_id
    left join ({{ intercom_type_names() }}) as ticket_types
        on threads.source_name = ticket_types.source_name and threads.type_id = ticket_types.type_id
    left join named_attributes
        on threads.source_name = named_attributes.source_name and threads.thread_id = named_attributes.thread_id
    left join trackers on threads.source_name = trackers.source_name and threads.thread_id = trackers.thread_id
    left join ({{ intercom_tracked() }}) as tracked
        on threads.source_name = tracked.source_name and threads.thread_id = tracked.thread_id
    left join unpaired_losers as losers
        on threads.source_name = losers.source_name and threads.thread_id = losers.thread_id
    left join snoozed on threads.source_name = snoozed.source_name and threads.thread_id = snoozed.thread_id
)

{{ conform('tickets', 'final', has=[
    'brand', 'form', 'form_id', 'parent_ticket_id', 'handled_by', 'handed_over_at', 'bot_outcome', 'bot_csat_score',
    'csat_comment', 'is_csat_offered',
], lacks=[
    'status_alias', 'status_category', 'map_scope', 'priority_from_tags', 'requester_email', 'mailbox_id',
    'schedule_id', 'is_spam', 'is_escalated_native', 'vendor_closed_at', 'vendor_reply_count',
]) }}
