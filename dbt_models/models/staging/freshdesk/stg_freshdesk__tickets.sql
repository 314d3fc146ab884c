{{ config(materialized='view') }}

with threads as (
    select
        source_name,
        ticket_id,
        count(*) as message_count,
        min(case when is_public then created_at end) as first_public_at,
        max(case when is_public then created_at end) as last_public_at
    from {{ ref('base_freshdesk__messages') }}
    group by source_name, ticket_id
),

teams as (
    -- Deleting business hours moves their groups to others. A resolved ticket keeps those that its group had then.
    {{ raw_history('freshdesk', 'groups', {'business_hour_id': 'business_hour_id'}) }}
),

names as (
    {{ freshdesk_names() }}
),

associations as (
    {{ raw_records('freshdesk', 'associations', {'associated_id': 'associated_tickets_list.0'}, ticket='record_id') }}
),

unplaced as (
    -- A ticket's stats date its own first and last reply.
    select events.*
    from {{ ref('stg_freshdesk__conversations') }} as events
    inner join {{ ref('base_freshdesk__tickets') }} as tickets
        on events.source_name = tickets.source_name and events.ticket_id = tickets.record_id
    where not coalesce(events.occurred_at in (tickets.first_responded_at, tickets.agent_responded_at), false)
),

dated_merges as (
    -- Where a loser's stats show one reply at most, that one has gone back to it.
    select
        merged.*,
        coalesce(losers.first_responded_at, losers.created_at) as began_at,
        merged.merged_at as moved_at,
        coalesce(
            losers.has_stats and (
                losers.first_responded_at is null or losers.first_responded_at = losers.agent_responded_at
            ),
            false
        ) as is_sorted
    from {{ ref('stg_freshdesk__merges') }} as merged
    left join {{ ref('base_freshdesk__tickets') }} as losers
        on merged.source_name = losers.source_name and merged.ticket_id = losers.record_id
),

mixed as (
    {{ mixed_by_merges('unplaced', 'dated_merges') }}
),

final as (
    select
        tickets.source_name,
        tickets.record_id as ticket_id,
        tickets.record_id as ticket_number,
        sources.base_url || '/a/tickets/' || tickets.record_id as ticket_url,
        tickets.subject,
        tickets.status as status_raw,
        statuses.label as status_alias,
        tickets.priority as priority_raw,
        tickets.channel as channel_raw,
        tickets.ticket_type as type_raw,
        brand_names.name as brand,
        form_names.name as form,
        tickets.form_id,
        mailbox_names.name as mailbox,
        tickets.email_config_id as mailbox_id,
        -- A child's list holds its parent, and a related ticket's its tracker. Their own lists hold those below them.
        case
            when tickets.association_type in ('2', '4') then coalesce(tickets.associated_id, associations.associated_id)
        end as parent_ticket_id,
        tickets.requester_id,
        tickets.requester_email,
        tickets.responder_id as assignee_id,
        tickets.group_id as team_id,
        tickets.company_id as organization_id,
        teams.business_hour_id as schedule_id,
        {{ freshdesk_account_id('tickets') }} as account_external_id,
        tickets.created_at,
        tickets.source_updated_at as updated_at,
        tickets.is_deleted,
        tickets.is_spam,
        false as has_history,
        case
            -- `include=conversations` stops at ten.
            when tickets.has_full_embed and threads.message_count <= 10 then false
            when tickets.first_responded_at is not null
                then
                    threads.first_public_at <= {{ add_minutes('tickets.first_responded_at', 1) }}
                    and threads.last_public_at >= {{ add_minutes('tickets.first_responded_at', -1) }}
            else tickets.has_stats or threads.message_count > 0
        end as has_messages,
        mixed.mixed_reply_at,
        hand_overs.handled_by,
        hand_overs.handed_over_at,
        tickets.is_escalated as is_escalated_native,
        ratings.rating as csat_raw,
        ratings.score as csat_score,
        ratings.remark as csat_comment,
        ratings.reason as csat_reason,
        tickets.first_responded_at as vendor_first_response_at,
        case when tickets.reopened_at is null then tickets.resolved_at end as vendor_first_resolved_at,
        tickets.resolved_at as vendor_resolved_at,
        tickets.closed_at as vendor_closed_at,
        tickets._loaded_at
    from {{ ref('base_freshdesk__tickets') }} as tickets
    inner join {{ source('config', 'sources') }} as sources on tickets.source_name = sources.source_name
    left join {{ ref('base_freshdesk__statuses') }} as statuses
        on tickets.source_name = statuses.source_name and tickets.status = statuses.status
    left join threads on tickets.source_name = threads.source_name and tickets.record_id = threads.ticket_id
    left join mixed on tickets.source_name = mixed.source_name and tickets.record_id = mixed.ticket_id
    left join associations
        on tickets.source_name = associations.source_name and tickets.record_id = associations.record_id
    {% for list_name, id in [('brand', 'product_id'), ('mailbox', 'email_config_id'), ('form', 'form_id')] %}
    left join names as {{ list_name }}_names
        on
            tickets.source_name = {{ list_name }}_names.source_name
            and tickets.{{ id }} = {{ list_name }}_names.record_id
            and {{ list_name }}_names.list_name = '{{ list_name }}'
    {% endfor %}
    left join teams
        on
            tickets.source_name = teams.source_name
            and tickets.group_id = teams.record_id
            and (teams.valid_from is null or coalesce(tickets.resolved_at >= teams.valid_from, true))
            and (teams.valid_to is null or tickets.resolved_at < teams.valid_to)
    left join {{ ref('base_freshdesk__ratings') }} as ratings
        on tickets.source_name = ratings.source_name and tickets.record_id = ratings.ticket_id
    left join {{ ref('base_freshdesk__hand_overs') }} as hand_overs
        on tickets.source_name = hand_overs.source_name and tickets.record_id = hand_overs.ticket_id
    where {{ in_batch('tickets.record_id', 'tickets.source_name') }}
)

{{ conform('tickets', 'final', has=[
    'handled_by', 'handed_over_at', 'mixed_reply_at', 'brand', 'form', 'form_id', 'mailbox', 'parent_ticket_id',
    'csat_comment', 'csat_reason',
], lacks=[
    'status_category', 'map_scope', 'priority_from_tags', 'is_internal', 'is_trashed',
    'vendor_first_response_minutes_calendar', 'vendor_first_response_minutes_business',
    'vendor_resolution_minutes_calendar', 'vendor_resolution_minutes_business', 'vendor_first_assigned_at',
    'vendor_reopen_count', 'vendor_reply_count',
]) }}
