{{ config(materialized='view') }}

{% set began_within_seconds = 10 %}

with conversations as (
    select
        *,
        case
            when status in ('deleted', 'spam') then status
            else coalesce(status_category, case when is_snoozed then 'snoozed' else status end)
        end as standing
    from {{ ref('base_front__conversations') }}
    where not is_gone and {{ in_batch('record_id') }}
),

spans as (
    select
        source_name,
        ticket_id,
        min(emitted_at) as began_at,
        max(emitted_at) as latest_at,
        max(case when kind = 'outbound' then 1 else 0 end) = 1 as has_outbound
    from {{ ref('base_front__events') }}
    where {{ in_batch('ticket_id') }}
    group by source_name, ticket_id
),

inboxes as (
    {{ front_inboxes() }}
),

replayed as (
    select
        source_name,
        ticket_id,
        max(case when is_last then status end) as status,
        max(case when is_unreadable then 1 else 0 end) = 1 as has_gap
    from {{ ref('base_front__states') }}
    group by source_name, ticket_id
),

lifted_breaches as (
    -- The escalation rule for tags sees only those that a conversation still has.
    select source_name, ticket_id
    from {{ ref('base_front__goal_tags') }}
    where breach_tag is not null and {{ in_batch('ticket_id') }}
    group by source_name, ticket_id
    having count(case when kind = 'held' then 1 end) = 0
),

losers_posts as (
    select source_name, ticket_id, max(_loaded_at) as _loaded_at
    from {{ ref('base_front__posts') }}
    group by source_name, ticket_id
),

dated_merges as (
    -- A loser whose messages were still reported as its own after the merge shows that they were kept apart.
    select
        merged.*,
        losers.created_at as began_at,
        merged.merged_at as moved_at,
        count(case when posts._loaded_at > merged.merged_at then 1 end)
            over (partition by merged.source_name, merged.survivor_id, merged.merged_at) > 0 as is_sorted
    from {{ ref('stg_front__merges') }} as merged
    left join {{ ref('base_front__conversations') }} as losers
        on merged.source_name = losers.source_name and merged.ticket_id = losers.record_id
    left join losers_posts as posts on merged.source_name = posts.source_name and merged.ticket_id = posts.ticket_id
),

mixed as (
    {{ mixed_by_merges(ref('stg_front__conversations'), 'dated_merges') }}
),

joined as (
    select
        conversations.*,
        statuses.name as status_name,
        firsts.message_type,
        coalesce(firsts.is_opening, false) and in_doubt.ticket_id is null as has_messages,
        mixed.mixed_reply_at,
        -- The main recipient can change with each message, so the first sender outranks it.
        case
            when firsts.sender_handle is not null then firsts.actor_id
            else {{ regex_replace('conversations.recipient_link', '^.*/', "''") }}
        end as requester_id,
        coalesce(firsts.sender_handle, conversations.recipient_handle) as requester_handle,
        inboxes.inbox_id,
        teams.name as mailbox,
        -- Older records do not say whether they are private, but their inbox may.
        coalesce(conversations.is_private, teams.is_internal, false) and included.source_name is null as is_kept_out,
        spans.latest_at,
        handling.handled_by,
        handling.handed_over_at,
        lifted.ticket_id is not null as is_escalated_native,
        (
            {{ seconds_between('conversations.created_at', 'spans.began_at') }} <= {{ began_within_seconds }}
            or (spans.has_outbound and firsts.is_opening and not firsts.is_inbound)
        )
        and not coalesce(replayed.has_gap or mixed.has_mixed_history, false)
        -- Events that do not lead to the present status have left something out.
        and (
            replayed.status = conversations.standing
            or (
                coalesce(replayed.status, 'open') in ('open', 'assigned', 'unassigned')
                and conversations.standing in ('open', 'assigned', 'unassigned')
            )
        ) as has_history,
        {{ json_text(json_member('conversations.custom_fields', 'sources.account_id_field')) }} as account_external_id
    from conversations
    inner join {{ source('config', 'sources') }} as sources on conversations.source_name = sources.source_name
    left join ({{ raw_records('front', 'statuses', {'name': 'name'}) }}) as statuses
        on conversations.source_name = statuses.source_name and conversations.status_id = statuses.record_id
    left join {{ ref('base_front__posts') }} as firsts
        on conversations.source_name = firsts.source_name and conversations.record_id = firsts.ticket_id
            and firsts.is_first
    left join ({{ tickets_in_doubt(ref('base_front__asides')) }}) as in_doubt
        on conversations.source_name = in_doubt.source_name and conversations.record_id = in_doubt.ticket_id
    left join spans on conversations.source_name = spans.source_name and conversations.record_id = spans.ticket_id
    left join mixed on conversations.source_name = mixed.source_name and conversations.record_id = mixed.ticket_id
    left join inboxes
        on conversations.source_name = inboxes.source_name and conversations.record_id = inboxes.ticket_id
    left join {{ ref('stg_front__teams') }} as teams
        on inboxes.source_name = teams.source_name and inboxes.inbox_id = teams.team_id
    left join ({{ front_including_private() }}) as included on conversations.source_name = included.source_name
    left join replayed
        on conversations.source_name = replayed.source_name and conversations.record_id = replayed.ticket_id
    left join {{ ref('base_front__ai_handling') }} as handling
        on conversations.source_name = handling.source_name and conversations.record_id = handling.ticket_id
    left join lifted_breaches as lifted
        on conversations.source_name = lifted.source_name and conversations.record_id = lifted.ticket_id
),

final as (
    select
        source_name,
        record_id as ticket_id,
        coalesce(ticket_number, record_id) as ticket_number,
        'https://app.frontapp.com/open/' || record_id as ticket_url,
        subject,
        case when standing = status_category then coalesce(status_name, standing) else standing end as status_raw,
        standing as status_alias,
        true as priority_from_tags,
        message_type as channel_raw,
        requester_id,
        case when requester_handle like '%_@_%' then requester_handle end as requester_email,
        assignee_id,
        inbox_id as team_id,
        inbox_id as mailbox_id,
        mailbox,
        account_external_id,
        created_at,
        {{ not_before('coalesce(updated_at, created_at)', 'latest_at') }} as updated_at,
        is_deleted,
        kind in ('discussion', 'task') or is_kept_out as is_internal,
        status = 'spam' as is_spam,
        status = 'deleted' as is_trashed,
        has_history,
        has_messages,
        mixed_reply_at,
        handled_by,
        handed_over_at,
        is_escalated_native,
        _loaded_at
    from joined
)

{{ conform('tickets', 'final', has=['mailbox', 'handled_by', 'handed_over_at', 'mixed_reply_at'], lacks=[
    'status_category', 'map_scope', 'priority_raw', 'type_raw', 'organization_id', 'schedule_id',
    'csat_raw', 'csat_score', 'vendor_first_response_at',
    'vendor_first_response_minutes_calendar', 'vendor_first_response_minutes_business',
    'vendor_resolution_minutes_calendar', 'vendor_resolution_minutes_business', 'vendor_first_assigned_at',
    'vendor_first_resolved_at', 'vendor_resolved_at', 'vendor_closed_at', 'vendor_reopen_count', 'vendor_reply_count',
]) }}
